//! A build's furniture, doors and plants, for a `.glb`.

use glam::{Affine3A, Vec3, vec2};
use isles_builds::Model;
use isles_builds::glb::{Corner, Mesh, Props};
use isles_catalog::{Block, Rgb, Shape};

use super::{Fit, Joins, is_modelled, prop_pieces, standing_in};
use crate::{Piece, Placed, textures};

/// How many strips high, and how many dots wide, a plant's picture is cut.
const DOTS: usize = 48;

pub fn props_of(model: &Model) -> Props {
    let (mut props, mut moulded) = (Props::default(), Vec::new());
    for (at, cell) in model.cells().filter(|&(_, cell)| is_modelled(cell) || cell.def().shape == Shape::Plant) {
        let swing = f32::from(cell.def().shape == Shape::Door && cell.is_open());
        let pieces = match is_modelled(cell) {
            true => prop_pieces(cell, Fit::at(&|at| model.get(at), at), swing, 0.0),
            false => vec![Placed {
                piece: Piece::Prop(cell.block(), Joins::default()),
                place: Affine3A::IDENTITY,
                tint: cell.def().colour,
            }],
        };
        for placed in pieces.into_iter().filter(|placed| placed.piece != Piece::Sparkle) {
            let mould = (placed.piece, placed.tint);
            let number = moulded.iter().position(|other| *other == mould).unwrap_or_else(|| {
                moulded.push(mould);
                props.meshes.push(match is_modelled(cell) {
                    true => mesh(cell.def().key, placed.piece, placed.tint),
                    false => cut_out(cell.def()),
                });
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

/// A plant that has only a picture: two crossed sheets of it, in strips of one colour, with a face on either side.
fn cut_out(plant: &'static Block) -> Mesh {
    let (picture, mut corners) = (textures::side(plant), Vec::new());
    for row in 0..DOTS {
        let dots: [_; DOTS] = std::array::from_fn(|dot| {
            let [red, green, blue, alpha] = picture.sample((vec2(dot as f32, row as f32) + 0.5) / DOTS as f32);
            (alpha >= 128).then_some([red, green, blue])
        });
        let (mut from, [low, high]) = (0, [row + 1, row].map(|edge| 1.0 - edge as f32 / DOTS as f32));
        for strip in dots.chunk_by(|one, next| one == next) {
            let [left, right] = [from, from + strip.len()].map(|edge| edge as f32 / DOTS as f32 - 0.5);
            from += strip.len();
            let Some(colour) = strip[0] else { continue };
            for along in [Vec3::X, Vec3::Z] {
                for (side, [one, other]) in [(1.0, [left, right]), (-1.0, [right, left])] {
                    let normal = along.cross(Vec3::Y) * side;
                    let round = [(one, low), (other, low), (other, high), (one, high)];
                    corners.extend(round.map(|(x, y)| Corner { position: along * x + Vec3::Y * y, normal, colour }));
                }
            }
        }
    }
    let indices = (0..corners.len() as u16 / 4).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| 4 * face + corner));
    Mesh { name: plant.key, indices: indices.collect(), corners }
}
