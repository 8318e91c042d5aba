mod beasts;
mod camps;
mod defense;
mod doors;
mod dragon;
mod figures;
mod gear;
mod machines;
mod map;
mod mining;
mod monsters;
mod pastimes;
mod piano;
mod pictures;
mod pieces;
mod props;
mod shows;
mod sounds;
mod toys;

use glam::Vec3;
use isles_art::{Piece, Placed};

fn points(pieces: &[Placed]) -> Vec<Vec3> {
    let of_piece = |placed: &Placed| {
        let place = placed.place;
        placed.piece.model().vertices.into_iter().map(move |vertex| place.transform_point3(vertex.position.into()))
    };
    pieces.iter().flat_map(of_piece).collect()
}

/// The lowest and the highest corner of the box around some pieces.
fn bounds(pieces: &[Placed]) -> (Vec3, Vec3) {
    points(pieces).into_iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

#[track_caller]
fn assert_winds_outward(piece: Piece) {
    let model = piece.model();
    assert!(!model.indices.is_empty(), "{piece:?} has no model");
    for triangle in model.indices.as_chunks::<3>().0 {
        let corners = triangle.map(|index| model.vertices[usize::from(index)]);
        let [a, b, c] = corners.map(|corner| Vec3::from(corner.position));
        let outward: Vec3 = corners.iter().map(|corner| Vec3::from(corner.normal)).sum();
        assert!((b - a).cross(c - a).dot(outward) > 0.0, "{piece:?} is inside out at {a}");
    }
}

/// The height of the first thing that would be met on falling from `from`.
fn surface_under(pieces: &[Placed], from: Vec3) -> Option<f32> {
    let mut heights = Vec::new();
    for placed in pieces {
        let corners = points(&[*placed]);
        for triangle in placed.piece.model().indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| corners[usize::from(index)] - from);
            let normal = (b - a).cross(c - a);
            if normal.y > 1e-7 && [a.cross(b), b.cross(c), c.cross(a)].iter().all(|side| side.y > -1e-7) {
                heights.push(from.y + normal.dot(a) / normal.y);
            }
        }
    }
    heights.into_iter().filter(|&height| height < from.y).reduce(f32::max)
}
