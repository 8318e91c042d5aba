//! The patterns of floors, wallpaper and tent cloth.

use glam::{Vec2, vec2};
use isles_catalog::{Block, rgb};

use super::Image;
use super::cubes::blank;
use super::image::spokes;
use crate::colour::{WHITE, darker, lighter, mix};

/// A half drop, so that a wall of them is evenly covered.
const MOTIFS: [Vec2; 2] = [vec2(0.25, 0.25), vec2(0.75, 0.75)];

/// Soft folds, and a stitched seam.
pub(super) fn cloth(image: &mut Image, block: &Block) {
    for x in [0.25, 0.75] {
        for (radius, share) in [(0.17, 0.05), (0.11, 0.1), (0.05, 0.15)] {
            image.stroke(vec2(x, 0.0), vec2(x, 1.0), radius, lighter(block.colour, share));
        }
    }
    image.stroke(vec2(0.5, 0.0), vec2(0.5, 1.0), 0.03, darker(block.colour, 0.12));
    for y in [0.06, 0.31, 0.56, 0.81] {
        image.stroke(vec2(0.5, y), vec2(0.5, y + 0.13), 0.012, lighter(block.colour, 0.65));
    }
}

pub(super) fn parquet(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    for index in 0..12_u8 {
        let (square, strip) = (index / 3, f32::from(index % 3) / 6.0);
        let (low, high) = (vec2(0.0, strip) + 0.007, vec2(0.5, strip + 1.0 / 6.0) - 0.007);
        let lay = |point: Vec2| if square % 3 == 0 { point } else { vec2(point.y, point.x) };
        let corner = vec2(f32::from(square % 2), f32::from(square / 2)) / 2.0;
        image.tile(
            corner + lay(low),
            corner + lay(high),
            0.015,
            lighter(block.colour, 0.06 * f32::from(index * 3 % 4)),
        );
    }
}

pub(super) fn checks(image: &mut Image, block: &Block) {
    *image = blank(mix(block.colour, block.accent, 0.4));
    for index in 0..4_u8 {
        let low = vec2(f32::from(index % 2), f32::from(index / 2)) / 2.0;
        image.tile(low + 0.008, low + 0.492, 0.04, if index % 3 == 0 { block.accent } else { block.colour });
        image.stroke(low + vec2(0.08, 0.18), low + vec2(0.18, 0.08), 0.012, WHITE);
    }
}

pub(super) fn stripes(image: &mut Image, block: &Block) {
    for x in [0.25, 0.75] {
        image.stroke(vec2(x, 0.0), vec2(x, 1.0), 0.11, block.accent);
        image.stroke(vec2(x, 0.0), vec2(x, 1.0), 0.016, darker(block.colour, 0.2));
    }
}

pub(super) fn dots(image: &mut Image, block: &Block) {
    for at in MOTIFS {
        image.dot(at, 0.12, block.accent);
        image.dot(at.with_x(1.0 - at.x), 0.06, rgb(0xffab7a));
    }
}

pub(super) fn flowers(image: &mut Image, block: &Block) {
    for at in MOTIFS {
        for out in spokes(5) {
            image.dot(at + out * 0.095, 0.066, block.accent);
        }
        image.dot(at, 0.052, rgb(0xfff0a0));
        let sprig = at.with_x(1.0 - at.x) + Vec2::Y * 0.05;
        for side in [-0.09, 0.09] {
            image.petal(sprig, sprig + vec2(side, -0.1), 0.03, rgb(0x7fd08a));
        }
    }
}

pub(super) fn stars(image: &mut Image, block: &Block) {
    for at in MOTIFS {
        image.star(at, 0.17, block.accent);
        image.star(at.with_x(1.0 - at.x), 0.07, WHITE);
    }
}
