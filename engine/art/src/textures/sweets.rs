//! The patterns of candy.

use glam::{Vec2, vec2};
use isles_catalog::{Block, rgb};

use super::Image;
use super::cubes::{blank, scatter};
use crate::colour::{WHITE, darker, lighter};

const SPRINKLES: [u32; 5] = [0xffffff, 0x6fcdf7, 0xffe45c, 0x8fe08a, 0xb48cf5];

/// Over the top `share` of the image.
pub(super) fn sprinkles(image: &mut Image, share: f32) {
    for (index, at) in scatter((11.0 * share) as u8 + 1) {
        let (at, half) = (at * vec2(1.0, share), Vec2::from_angle(f32::from(index) * 1.3) * 0.03);
        image.stroke(at - half, at + half, 0.018, rgb(SPRINKLES[usize::from(index) % SPRINKLES.len()]));
    }
}

/// It drips over a sponge with a layer of cream.
pub(super) fn frosting(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    image.tile(vec2(-0.1, 0.7), vec2(1.1, 0.81), 0.0, lighter(block.accent, 0.8));
    for (drop, colour) in [(0.035, darker(block.accent, 0.25)), (0.0, block.colour)] {
        image.tile(vec2(-0.1, -0.1), vec2(1.1, 0.3 + drop), 0.0, colour);
        for (x, length) in [(0.12, 0.42), (0.37, 0.3), (0.62, 0.52), (0.87, 0.34)] {
            image.taper(vec2(x, 0.2), vec2(x, length + drop), [0.115, 0.08], colour);
        }
    }
    image.stroke(vec2(0.59, 0.42), vec2(0.59, 0.51), 0.016, lighter(block.colour, 0.6));
    sprinkles(image, 0.32);
}

pub(super) fn cookie(image: &mut Image, block: &Block) {
    *image = blank(darker(block.colour, 0.14));
    image.tile(Vec2::splat(0.04), Vec2::splat(0.96), 0.22, block.colour);
    for (index, at) in scatter(7) {
        let lean = Vec2::from_angle(f32::from(index) * 2.1) * 0.025;
        image.taper(at - lean, at + lean, [0.062, 0.042], block.accent);
        image.dot(at - 0.018, 0.014, lighter(block.accent, 0.3));
    }
}

pub(super) fn candy_cane(image: &mut Image, block: &Block) {
    for (shift, half_width) in [(0.0, 0.2), (0.5, 0.035)] {
        image.paint(Vec2::ZERO, Vec2::ONE, block.accent, |point| {
            (((point.element_sum() * 2.0 + shift).fract() - 0.5).abs() - half_width) * 0.35
        });
    }
}

pub(super) fn chocolate(image: &mut Image, block: &Block) {
    *image = blank(darker(block.accent, 0.2));
    for low in [vec2(0.0, 0.0), vec2(0.5, 0.0), vec2(0.0, 0.5), vec2(0.5, 0.5)] {
        image.tile(low + 0.02, low + 0.48, 0.05, block.accent);
        image.tile(low + 0.02, low + 0.43, 0.05, lighter(block.colour, 0.16));
        image.tile(low + 0.07, low + 0.43, 0.04, block.colour);
    }
}

pub(super) fn gummy(image: &mut Image, block: &Block) {
    for step in 1..=6_u8 {
        let inset = Vec2::splat(0.045 * f32::from(step));
        image.tile(inset, 1.0 - inset, 0.2, lighter(block.colour, 0.06 * f32::from(step)));
    }
    for (index, at) in scatter(8) {
        image.dot(at, 0.014 + 0.008 * f32::from(index % 3), block.accent);
    }
    image.stroke(vec2(0.15, 0.34), vec2(0.3, 0.16), 0.035, WHITE);
}
