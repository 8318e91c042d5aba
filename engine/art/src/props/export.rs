//! A build's furniture, doors, plants and drawings, for a `.glb`.

use glam::{Affine3A, Vec2, Vec3, vec2};
use isles_builds::Model;
use isles_builds::glb::{Corner, Mesh, Props};
use isles_catalog::{Block, BlockId, Rgb, Shape};
use isles_profile::drawing::{Drawing, HEIGHT, WIDTH};

use super::{Fit, Joins, is_modelled, prop_pieces, standing_in};
use crate::{Piece, Placed, drawings, textures};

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
    for (at, text) in model.drawings() {
        let cell = model.get(*at);
        if let (BlockId::DRAWING_BOARD | BlockId::PICTURE_FRAME, Some(drawing)) =
            (cell.block(), Drawing::from_text(text))
        {
            props.copies.push((props.meshes.len(), standing_in(*at, cell) * drawings::sheet_on(cell.block())));
            props.meshes.push(sheet(&drawing));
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

/// A plant that has only a picture: two crossed sheets of it, with a face on either side.
fn cut_out(plant: &'static Block) -> Mesh {
    let (picture, mut corners) = (textures::side(plant), Vec::new());
    let dot = |across: usize, down: usize| picture.sample((vec2(across as f32, down as f32) + 0.5) / DOTS as f32);
    for (colour, mut round) in strips(DOTS, DOTS, &dot) {
        for side in [1.0, -1.0] {
            for along in [Vec3::X, Vec3::Z] {
                let normal = along.cross(Vec3::Y) * side;
                corners.extend(round.map(|at| Corner {
                    position: along * at.x + Vec3::Y * (at.y + 0.5),
                    normal,
                    colour,
                }));
            }
            round.reverse();
        }
    }
    of_rectangles(plant.key, corners)
}

/// The front of a unit cube around the origin.
fn sheet(drawing: &Drawing) -> Mesh {
    let image = drawings::image(drawing, 1);
    let strips = strips(WIDTH, HEIGHT, &|across, down| image.pixels[down * WIDTH + across]).into_iter();
    let corners =
        strips.flat_map(|(colour, round)| round.map(|at| Corner { position: at.extend(0.5), normal: Vec3::Z, colour }));
    of_rectangles("drawing", corners.collect())
}

/// Each run of one colour that is not clear, from the top, with its corners anticlockwise in a unit square around the origin.
fn strips(width: usize, height: usize, dot: &dyn Fn(usize, usize) -> [u8; 4]) -> Vec<(Rgb, [Vec2; 4])> {
    let mut strips = Vec::new();
    for row in 0..height {
        let solid = |[red, green, blue, alpha]: [u8; 4]| (alpha >= 128).then_some([red, green, blue]);
        let dots: Vec<_> = (0..width).map(|across| solid(dot(across, row))).collect();
        let (mut from, [low, high]) = (0, [row + 1, row].map(|edge| 0.5 - edge as f32 / height as f32));
        for strip in dots.chunk_by(|one, next| one == next) {
            let [left, right] = [from, from + strip.len()].map(|edge| edge as f32 / width as f32 - 0.5);
            from += strip.len();
            let round = [vec2(left, low), vec2(right, low), vec2(right, high), vec2(left, high)];
            strips.extend(strip[0].map(|colour| (colour, round)));
        }
    }
    strips
}

fn of_rectangles(name: &'static str, corners: Vec<Corner>) -> Mesh {
    let indices = (0..corners.len() as u16 / 4).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| 4 * face + corner));
    Mesh { name, indices: indices.collect(), corners }
}
