//! Five jewels, each with a cut of its own.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use isles_catalog::BlockId;

use super::{Joins, twinkle};
use crate::colour::{darker, mix};
use crate::model::{Finish, Model};
use crate::{Piece, Placed};

/// An outline of (radius, height) in hundredths, how many sides it has, and how it is then stood up.
type Cut = (&'static [[i8; 2]], u16, Affine3A);

fn cut(block: BlockId) -> Option<Cut> {
    let upright = Affine3A::IDENTITY;
    let face_on = |roll: f32| {
        Affine3A::from_scale(vec3(0.85, 1.1, 1.0))
            * Affine3A::from_rotation_z(roll)
            * Affine3A::from_rotation_x(PI / 2.0)
    };
    Some(match block {
        BlockId::RUBY => (&[[0, -19], [15, -19], [27, -12], [35, 0], [27, 12], [15, 19], [0, 19]], 8, face_on(0.0)),
        BlockId::SAPPHIRE => (&[[0, -34], [18, -30], [28, -12], [22, 10], [0, 40]], 7, upright),
        BlockId::EMERALD => {
            (&[[0, -18], [22, -18], [34, -11], [42, 0], [34, 11], [22, 18], [0, 18]], 4, face_on(PI / 4.0))
        }
        BlockId::AMETHYST => (&[[0, -38], [18, -20], [24, 15], [0, 40]], 6, upright),
        BlockId::DIAMOND => (&[[0, -32], [20, -11], [38, 10], [23, 28], [0, 28]], 8, upright),
        _ => return None,
    })
}

pub(super) fn is_one(block: BlockId) -> bool {
    cut(block).is_some()
}

/// About its own middle. Each facet is flat and has its own shade, as if the light came through from behind.
pub(super) fn model(block: BlockId) -> Option<Model> {
    let (outline, sides, place) = cut(block)?;
    let outline: Vec<Vec2> = outline.iter().map(|point| Vec2::from(point.map(f32::from)) / 100.0).collect();
    let (mut smooth, mut model) = (Model::default(), Model::default());
    smooth.add_turned(&outline, sides, place, Finish { gloss: 230, glow: 130, ..Finish::plastic([0; 3]) });
    for triangle in smooth.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| smooth.vertices[usize::from(index)]);
        let [a, b, c] = corners.map(|corner| Vec3::from(corner.position));
        let normal = (b - a).cross(c - a).normalize();
        let light = 0.15 + 0.4 * normal.y + 0.45 * normal.dot(vec3(7.0, 3.0, 11.0)).sin();
        let (colour, accent) = (block.def().colour, block.def().accent);
        let colour = if light > 0.0 { mix(colour, accent, light) } else { darker(colour, -0.5 * light) };
        for mut corner in corners {
            (corner.normal, corner.colour) = (normal.into(), colour);
            model.indices.push(model.vertices.len() as u16);
            model.vertices.push(corner);
        }
    }
    Some(model)
}

pub(super) fn pieces(block: BlockId, time_s: f32) -> Vec<Placed> {
    let middle = Vec3::Y * (0.47 + 0.04 * (time_s * 2.2).sin());
    let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(0.15 + time_s * 1.1), middle);
    vec![
        Placed { piece: Piece::Prop(block, Joins::default()), place, tint: block.def().colour },
        twinkle(vec3(0.28, 0.74, 0.16), time_s),
        twinkle(vec3(-0.26, 0.3, 0.2), time_s + 0.7),
    ]
}
