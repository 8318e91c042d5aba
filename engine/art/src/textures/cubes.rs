//! The patterns of cubes: bold, simple shapes, as if printed on plastic. Studs and bevels are the shader's.

use std::f32::consts::TAU;

use glam::{Vec2, Vec2Swizzles, vec2};
use isles_catalog::{Block, Pattern, Rgb};

use super::image::{spokes, tile_distance};
use super::{Image, TEXTURE_SIDE, sweets};
use crate::colour::{WHITE, darker, lighter, mix};

pub(super) fn blank(colour: Rgb) -> Image {
    Image::filled(TEXTURE_SIDE, TEXTURE_SIDE, colour, 255)
}

/// `None` where the top is like the sides.
pub(crate) fn top(block: &Block) -> Option<Image> {
    let mut image = blank(block.colour);
    match block.pattern {
        Pattern::Turf | Pattern::Leaves | Pattern::Needles | Pattern::SnowyNeedles => {}
        Pattern::Frosting => sweets::sprinkles(&mut image, 1.0),
        Pattern::Trampoline => mat(&mut image, block),
        Pattern::Furrows => furrows(&mut image, block),
        Pattern::Bark => {
            for (ring, radius) in [0.42, 0.31, 0.27, 0.16, 0.12].into_iter().enumerate() {
                let colour = if ring % 2 == 0 { block.accent } else { mix(block.accent, block.colour, 0.45) };
                image.dot(Vec2::splat(0.5), radius, colour);
            }
        }
        _ => return None,
    }
    Some(image)
}

/// `None` where the bottom is like the top.
pub(super) fn bottom(block: &Block) -> Option<Image> {
    matches!(block.pattern, Pattern::Turf | Pattern::SnowyNeedles | Pattern::Frosting).then(|| blank(block.accent))
}

/// Points spread evenly but without a visible order, clear of the edges.
pub(super) fn scatter(count: u8) -> impl Iterator<Item = (u8, Vec2)> {
    (0..count).map(|index| (index, (vec2(0.754_878, 0.569_84) * f32::from(index) + 0.13).fract() * 0.76 + 0.12))
}

pub(super) fn turf(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    for (index, at) in scatter(9).filter(|(_, at)| at.y > 0.62) {
        image.dot(at, 0.03 + 0.012 * f32::from(index % 3), darker(block.accent, 0.16));
    }
    for (drop, colour) in [(0.045, darker(block.accent, 0.3)), (0.0, block.colour)] {
        image.paint(Vec2::ZERO, Vec2::ONE, colour, |point| {
            (point.y - drop - 0.42 - 0.11 * (point.x * TAU * 1.5).sin().abs()) * 0.8
        });
    }
}

pub(super) fn speckles(image: &mut Image, block: &Block) {
    for (index, at) in scatter(9) {
        let colour = if index % 3 == 0 { lighter(block.colour, 0.25) } else { block.accent };
        image.dot(at, 0.022 + 0.008 * f32::from(index % 4), colour);
    }
}

/// Crystals set in stone.
pub(super) fn gems(image: &mut Image, block: &Block) {
    const CRYSTALS: [(Vec2, f32, f32); 5] = [
        (vec2(0.27, 0.3), 0.22, -0.45),
        (vec2(0.74, 0.7), 0.23, 0.4),
        (vec2(0.76, 0.22), 0.14, 0.6),
        (vec2(0.22, 0.77), 0.15, -0.7),
        (vec2(0.51, 0.5), 0.08, 0.0),
    ];
    scatter(9).for_each(|(_, at)| image.dot(at.yx(), 0.025, darker(block.colour, 0.15)));
    let [stone, gem] = [block.colour, block.accent];
    for (centre, size, lean) in CRYSTALS {
        // A socket, and then facets: each is so large, and on one side of a line through the middle.
        for (scale, side, colour) in [
            (1.2, Vec2::ZERO, darker(stone, 0.55)),
            (1.0, Vec2::ZERO, darker(gem, 0.4)),
            (1.0, Vec2::X, gem),
            (1.0, Vec2::ONE * 0.7, lighter(gem, 0.15)),
            (0.55, Vec2::ZERO, lighter(gem, 0.45)),
        ] {
            image.paint(centre - 1.3 * size, centre + 1.3 * size, colour, |point| {
                let local = Vec2::from_angle(-lean).rotate(point - centre);
                let outside =
                    (local.x.abs() - 0.55 * size * scale).max((local.abs().element_sum() - size * scale) * 0.7);
                if side == Vec2::ZERO { outside } else { outside.max(local.dot(side)) }
            });
        }
        let glint = centre - size * 0.35;
        spokes(4).for_each(|out| image.taper(glint, glint + out * size * 0.45, [size * 0.09, 0.0], WHITE));
    }
}

pub(super) fn bark(image: &mut Image, block: &Block) {
    for (index, at) in scatter(6) {
        let colour = if index % 3 == 0 { lighter(block.colour, 0.14) } else { darker(block.colour, 0.22) };
        let x = 0.12 + 0.152 * f32::from(index);
        image.stroke(vec2(x, (at.y - 0.25).max(0.08)), vec2(x, (at.y + 0.25).min(0.92)), 0.028, colour);
    }
}

/// Rows of round scales, each hanging over the one below.
pub(super) fn leaves(image: &mut Image, block: &Block) {
    let light = if block.fruit { lighter(block.colour, 0.12) } else { block.accent };
    for row in (-1..=2_i8).rev() {
        for column in 0..=2_i8 {
            let centre = vec2(f32::from(column) + if row % 2 == 0 { 0.0 } else { 0.5 }, f32::from(row) + 0.25) / 2.0;
            image.dot(centre + Vec2::Y * 0.035, 0.29, darker(block.colour, 0.13));
            image.dot(centre, 0.285, mix(block.colour, light, 0.6));
            image.dot(centre - Vec2::Y * 0.07, 0.27, block.colour);
        }
    }
}

pub(super) fn needles(image: &mut Image, block: &Block) {
    for (y, colour) in [
        (0.8, darker(block.colour, 0.15)),
        (0.72, block.accent),
        (0.58, block.colour),
        (0.3, block.accent),
        (0.16, block.colour),
    ] {
        image.paint(Vec2::ZERO, Vec2::ONE, colour, |point| {
            (point.y - y - 0.3 * ((point.x * 3.0).fract() - 0.5).abs()) * 0.7
        });
    }
}

pub(super) fn glints(image: &mut Image, block: &Block) {
    image.stroke(vec2(0.2, 0.46), vec2(0.46, 0.2), 0.035, block.accent);
    image.stroke(vec2(0.26, 0.6), vec2(0.4, 0.46), 0.018, block.accent);
    image.stroke(vec2(0.68, 0.82), vec2(0.82, 0.68), 0.02, block.accent);
}

pub(super) fn planks(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    for row in 0..3_u8 {
        let y = f32::from(row) / 3.0;
        let wood = lighter(block.colour, 0.06 * f32::from(row % 2));
        image.tile(vec2(-0.1, y + 0.01), vec2(1.1, y + 0.323), 0.02, wood);
        let grain = 0.15 + 0.2 * f32::from((row * 2) % 3);
        image.stroke(vec2(grain, y + 0.12), vec2(grain + 0.3, y + 0.12), 0.009, mix(wood, block.accent, 0.45));
        image.stroke(vec2(grain + 0.1, y + 0.21), vec2(grain + 0.26, y + 0.21), 0.009, mix(wood, block.accent, 0.45));
    }
}

pub(super) fn pebbles(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    for index in 0..9_u8 {
        let wobble = vec2(f32::from(index * 5 % 3), f32::from(index * 7 % 4) * 0.7) * 0.014 - 0.014;
        let centre = (vec2(f32::from(index % 3), f32::from(index / 3)) + 0.5) / 3.0 + wobble;
        let stone = lighter(block.colour, 0.12 * f32::from(index * 4 % 5) / 2.0);
        image.tile(centre - 0.15, centre + 0.15, 0.11, darker(stone, 0.12));
        image.tile(centre - 0.15, centre + vec2(0.135, 0.12), 0.11, stone);
    }
}

pub(super) fn masonry(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    for row in 0..4_u8 {
        for column in 0..3_u8 {
            let low = vec2(f32::from(column) / 2.0 - f32::from(row % 2) / 4.0, f32::from(row) / 4.0);
            let clay = lighter(block.colour, 0.06 * f32::from((row + column % 2 * 2) % 3));
            image.tile(low + 0.016, low + vec2(0.484, 0.234), 0.04, clay);
        }
    }
}

pub(super) fn pane(image: &mut Image, block: &Block) {
    *image = Image::filled(TEXTURE_SIDE, TEXTURE_SIDE, block.colour, 85);
    image.paint(Vec2::ZERO, Vec2::ONE, block.accent, |point| {
        -tile_distance(point, Vec2::splat(0.06), Vec2::splat(0.94), 0.1)
    });
    glints(image, block);
}

pub(super) fn lantern(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    image.tile(Vec2::splat(0.09), Vec2::splat(0.91), 0.16, block.colour);
    for step in 1..=10_u8 {
        image.dot(Vec2::splat(0.5), 0.39 - 0.022 * f32::from(step), mix(block.colour, WHITE, f32::from(step) / 10.5));
    }
}

pub(super) fn star(image: &mut Image, block: &Block) {
    image.star(vec2(0.5, 0.53), 0.43, mix(block.colour, block.accent, 0.4));
    image.star(vec2(0.5, 0.53), 0.34, block.accent);
}

pub(super) fn straw(image: &mut Image, block: &Block) {
    for (index, at) in scatter(26) {
        let colour = if index % 2 == 0 { lighter(block.colour, 0.4) } else { darker(block.colour, 0.16) };
        image.stroke(at - vec2(0.12, 0.012), at + vec2(0.12, 0.012 * f32::from(index % 3)), 0.013, colour);
    }
    for x in [0.26, 0.74] {
        image.stroke(vec2(x, 0.0), vec2(x, 1.0), 0.032, block.accent);
    }
}

pub(super) fn snowy_needles(image: &mut Image, block: &Block) {
    *image = blank(block.accent);
    needles(image, &Block { colour: block.accent, accent: lighter(block.accent, 0.22), ..*block });
    for (drop, colour) in [(0.04, mix(block.colour, block.accent, 0.45)), (0.0, block.colour)] {
        image.paint(Vec2::ZERO, Vec2::ONE, colour, |point| {
            (point.y - drop - 0.26 - 0.16 * (point.x * TAU).sin().abs()) * 0.7
        });
    }
    for at in [vec2(0.17, 0.7), vec2(0.5, 0.84), vec2(0.83, 0.66)] {
        image.dot(at, 0.035, block.colour);
    }
}

pub(super) fn lava(image: &mut Image, block: &Block) {
    for (index, at) in scatter(7) {
        let radius = 0.05 + 0.025 * f32::from(index % 3);
        image.dot(at, radius + 0.035, mix(block.colour, block.accent, 0.4));
        image.dot(at, radius, block.accent);
    }
}

pub(super) fn asphalt(image: &mut Image, block: &Block) {
    for (index, at) in scatter(30) {
        let colour = if index % 3 == 0 { darker(block.colour, 0.15) } else { lighter(block.accent, 0.08) };
        image.dot((at - 0.5) * 1.2 + 0.5, 0.012 + 0.004 * f32::from(index % 4), colour);
    }
}

/// A padded rim over a zigzag of springs.
pub(super) fn trampoline(image: &mut Image, block: &Block) {
    *image = blank(darker(block.colour, 0.75));
    for step in 0..8_u8 {
        let [from, to] = [step, step + 1].map(|step| vec2(f32::from(step) / 8.0, 0.3 + 0.5 * f32::from(step % 2)));
        image.stroke(from, to, 0.026, lighter(block.colour, 0.8));
    }
    image.tile(vec2(-0.1, 0.78), vec2(1.1, 1.1), 0.0, block.colour);
    for quarter in 0..4_u8 {
        let x = f32::from(quarter) / 4.0;
        let colour = if quarter % 2 == 0 { block.accent } else { block.colour };
        image.tile(vec2(x - 0.004, -0.1), vec2(x + 0.254, 0.34), 0.06, colour);
    }
}

fn mat(image: &mut Image, block: &Block) {
    let (middle, dark) = (Vec2::splat(0.5), darker(block.colour, 0.75));
    *image = blank(block.accent);
    image.dot(middle, 0.46, dark);
    for out in spokes(16) {
        image.stroke(middle + out * 0.36, middle + out * 0.445, 0.016, WHITE);
    }
    image.dot(middle, 0.38, block.colour);
    image.dot(middle, 0.27, lighter(block.colour, 0.3));
    image.dot(middle, 0.24, block.colour);
    image.star(middle, 0.19, WHITE);
}

fn furrows(image: &mut Image, block: &Block) {
    *image = blank(darker(block.accent, 0.15));
    for row in 0..4_u8 {
        let y = f32::from(row) / 4.0;
        image.tile(vec2(-0.1, y + 0.035), vec2(1.1, y + 0.215), 0.0, block.colour);
        image.tile(vec2(-0.1, y + 0.07), vec2(1.1, y + 0.12), 0.0, lighter(block.colour, 0.12));
        image.dot(vec2(0.15 + 0.23 * f32::from(row * 3 % 4), y + 0.16), 0.02, block.accent);
    }
}
