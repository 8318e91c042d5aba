//! The sprites of plants: plump shapes with a deeper rim and a highlight, like moulded plastic.

use glam::{Vec2, vec2};
use isles_catalog::{Block, Rgb, rgb};

use super::image::spokes;
use super::{Image, TEXTURE_SIDE};
use crate::colour::{WHITE, darker, lighter, mix};

const STEM: Rgb = rgb(0x2f9e48);
const LEAF: Rgb = rgb(0x45bd52);
const ROOT: Vec2 = vec2(0.5, 1.0);
const RIM: f32 = 0.014;

/// Clear, but in the plant's own colour, which is what bleeds into its edges from afar.
pub(super) fn blank(block: &Block) -> Image {
    Image::filled(TEXTURE_SIDE, TEXTURE_SIDE, block.colour, 0)
}

fn plump(image: &mut Image, from: Vec2, to: Vec2, half_width: f32, colour: Rgb) {
    let along = (to - from).normalize() * RIM;
    image.petal(from - along, to + along, half_width + RIM, darker(colour, 0.3));
    image.petal(from, to, half_width, colour);
    image.petal(from.lerp(to, 0.45), from.lerp(to, 0.88), half_width * 0.4, lighter(colour, 0.25));
}

fn bead(image: &mut Image, centre: Vec2, radius: f32, colour: Rgb) {
    image.dot(centre, radius + RIM, darker(colour, 0.3));
    image.dot(centre, radius, colour);
    image.dot(centre - radius * 0.35, radius * 0.28, lighter(colour, 0.6));
}

fn stalk(image: &mut Image, top: Vec2) {
    image.stroke(ROOT, top, 0.03, STEM);
    plump(image, vec2(0.49, 0.96), vec2(0.22, 0.72), 0.07, LEAF);
    plump(image, vec2(0.51, 0.96), vec2(0.78, 0.72), 0.07, LEAF);
}

fn bloom(image: &mut Image, centre: Vec2, petals: u8, [radius, half_width, heart]: [f32; 3], block: &Block) {
    for out in spokes(petals) {
        plump(image, centre + out * heart * 0.3, centre + out * radius, half_width, block.colour);
    }
    bead(image, centre, heart, block.accent);
}

pub(super) fn tulip(image: &mut Image, block: &Block) {
    stalk(image, vec2(0.5, 0.5));
    plump(image, vec2(0.5, 0.58), vec2(0.5, 0.17), 0.12, block.accent);
    plump(image, vec2(0.54, 0.59), vec2(0.67, 0.21), 0.105, block.colour);
    plump(image, vec2(0.46, 0.59), vec2(0.33, 0.21), 0.105, block.colour);
}

pub(super) fn daisy(image: &mut Image, block: &Block) {
    stalk(image, vec2(0.5, 0.45));
    bloom(image, vec2(0.5, 0.42), 8, [0.27, 0.068, 0.085], block);
}

pub(super) fn posy(image: &mut Image, block: &Block) {
    stalk(image, vec2(0.5, 0.45));
    bloom(image, vec2(0.5, 0.43), 5, [0.26, 0.11, 0.075], block);
}

pub(super) fn sunflower(image: &mut Image, block: &Block) {
    let centre = vec2(0.5, 0.33);
    stalk(image, centre);
    bloom(image, centre, 12, [0.3, 0.058, 0.145], block);
    let ink = darker(block.accent, 0.9);
    for side in [-1.0, 1.0] {
        image.dot(centre + vec2(0.052 * side, -0.015), 0.018, ink);
        image.stroke(centre + vec2(0.045 * side, 0.048), centre + vec2(0.012 * side, 0.068), 0.009, ink);
    }
}

pub(super) fn bells(image: &mut Image, block: &Block) {
    stalk(image, vec2(0.5, 0.22));
    for top in [vec2(0.3, 0.43), vec2(0.7, 0.37), vec2(0.5, 0.16)] {
        image.stroke(vec2(0.5, top.y + 0.06), top - Vec2::Y * 0.02, 0.018, STEM);
        image.dot(top + Vec2::Y * 0.22, 0.032, block.accent);
        for x in [-0.08, 0.08, 0.0] {
            plump(image, top + Vec2::X * x * 0.25, top + vec2(x, 0.21), 0.058, block.colour);
        }
    }
}

pub(super) fn blades(image: &mut Image, block: &Block) {
    for (lean, height) in [(-0.33, 0.32), (0.34, 0.36), (-0.18, 0.5), (0.18, 0.47), (0.0, 0.6)] {
        let (foot, tip) = (ROOT + Vec2::X * lean * 0.35, ROOT + vec2(lean, -height));
        plump(image, foot + (foot - tip) * 0.3, tip, 0.055, mix(block.colour, block.accent, height));
    }
}

pub(super) fn mushroom(image: &mut Image, block: &Block) {
    image.taper(vec2(0.5, 0.93), vec2(0.5, 0.66), [0.125, 0.095], darker(block.accent, 0.2));
    image.taper(vec2(0.5, 0.93), vec2(0.5, 0.66), [0.11, 0.08], block.accent);
    for (grow, colour) in [(RIM, darker(block.colour, 0.35)), (0.0, block.colour)] {
        image.paint(Vec2::ZERO, Vec2::ONE, colour, |point| {
            let dome = vec2(point.distance(vec2(0.5, 0.68)) - 0.27, point.y - 0.68);
            dome.max(Vec2::ZERO).length() - 0.045 - grow
        });
    }
    for (centre, radius) in [(vec2(0.48, 0.49), 0.062), (vec2(0.32, 0.62), 0.048), (vec2(0.66, 0.6), 0.056)] {
        image.dot(centre, radius, WHITE);
    }
}

pub(super) fn shell(image: &mut Image, block: &Block) {
    let hinge = vec2(0.5, 0.97);
    image.tile(vec2(0.39, 0.9), vec2(0.61, 1.0), 0.04, darker(block.colour, 0.2));
    for rib in [-3_i8, 3, -2, 2, -1, 1, 0] {
        let out = Vec2::from_angle(f32::from(rib) * 0.33).rotate(Vec2::NEG_Y) * (0.36 - 0.015 * f32::from(rib.abs()));
        image.taper(hinge, hinge + out, [0.02 + RIM, 0.062 + RIM], darker(block.colour, 0.25));
        image.taper(hinge, hinge + out, [0.02, 0.062], if rib % 2 == 0 { block.colour } else { block.accent });
    }
}
