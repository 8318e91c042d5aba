//! Small things that both squares are dressed with.

use isles_catalog::{BlockId as B, Facing};

use crate::sketch::Sketch;
use crate::stamps::Stamp;

pub(super) const RAINBOW: [B; 8] = [
    B::BRICK_RED,
    B::BRICK_ORANGE,
    B::BRICK_YELLOW,
    B::BRICK_LIME,
    B::BRICK_TEAL,
    B::BRICK_SKY,
    B::BRICK_PURPLE,
    B::BRICK_PINK,
];

pub(super) fn rainbow(band: i32) -> B {
    RAINBOW[band.rem_euclid(RAINBOW.len() as i32) as usize]
}

pub(super) fn lamp_posts(sketch: &mut Sketch, columns: &[[i32; 2]]) {
    columns.iter().for_each(|&column| sketch.add(column, Facing::South, &|post| Stamp::LampPost.draw(post)));
}

/// Three seats, with a pot at each end.
pub(super) fn bench(sketch: &mut Sketch) {
    (-1..=1).for_each(|x| sketch.furnish([x, 0, 0], B::BENCH, Facing::South));
    sketch.pair([2, 0, 0], B::POTTED_PLANT);
}

pub(super) fn balloon(sketch: &mut Sketch, [x, z]: [i32; 2], string: i32, colour: B) {
    sketch.fill([x, 0, z], [x, string - 1, z], B::FENCE);
    sketch.ball([x, string + 2, z], 2, colour);
    sketch.put([x, string, z], colour);
}

/// It flies towards +x.
pub(super) fn pennant(sketch: &mut Sketch, colour: B) {
    let rows = ["   *   ", "   |#  ", "   |###", "   |#  ", "   |   ", "   |   ", "   |   ", "   |   "];
    sketch.picture(0, &rows, &[(b'*', B::STAR_BLOCK), (b'|', B::BRICK_WHITE), (b'#', colour)]);
}
