//! A build's furniture, doors and plants, for a `.glb`.

use glam::Vec3;
use isles_builds::Model;
use isles_builds::glb::{Corner, Mesh, Props};
use isles_catalog::{Rgb, Shape};

use super::{Fit, is_modelled, prop_pieces, standing_in};
use crate::Piece;

pub fn props_of(model: &Model) -> Props {
    let (mut props, mut moulded) = (Props::default(), Vec::new());
    for (at, cell) in model.cells().filter(|&(_, cell)| is_modelled(cell)) {
        let swing = f32::from(cell.def().shape == Shape::Door && cell.is_open());
        let pieces = prop_pieces(cell, Fit::at(&|at| model.get(at), at), swing, 0.0);
        for placed in pieces.into_iter().filter(|placed| placed.piece != Piece::Sparkle) {
            let mould = (placed.piece, placed.tint);
            let number = moulded.iter().position(|other| *other == mould).unwrap_or_else(|| {
                moulded.push(mould);
                props.meshes.push(mesh(cell.def().key, placed.piece, placed.tint));
                moulded.len() - 1
            });
            props.copies.push((number, standing_in(at, cell) * placed.place));
        }
        if props.copies.len() > Props::MOST_COPIES {
            break;
        }
    }
    props
}

fn mesh(name: &'static str, piece: Piece, tint: Rgb) -> Mesh {
    let model = piece.model();
    let corners = model.vertices.iter().map(|vertex| {
        let tinted = |part: usize| (u16::from(vertex.colour[part]) * u16::from(tint[part]) / 255) as u8;
        let colour = if vertex.tinted > 0 { [0, 1, 2].map(tinted) } else { vertex.colour };
        Corner { position: vertex.position.into(), normal: Vec3::from(vertex.normal).normalize_or(Vec3::Y), colour }
    });
    Mesh { name, corners: corners.collect(), indices: model.indices }
}
