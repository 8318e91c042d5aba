mod doors;
mod kids;
mod pictures;

use glam::Vec3;
use isles_art::Placed;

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
