//! A small picture, and smooth shapes to paint on it. Painting runs from 0 to 1, across and down.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use isles_catalog::Rgb;

/// Rows from the top, with straight (not premultiplied) alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub(crate) fn filled(width: usize, height: usize, [r, g, b]: Rgb, alpha: u8) -> Image {
        Image { width, height, pixels: vec![[r, g, b, alpha]; width * height] }
    }

    pub(crate) fn sample(&self, at: Vec2) -> [u8; 4] {
        let x = ((at.x * self.width as f32) as usize).min(self.width - 1);
        let y = ((at.y * self.height as f32) as usize).min(self.height - 1);
        self.pixels[y * self.width + x]
    }

    pub(crate) fn dot(&mut self, centre: Vec2, radius: f32, colour: Rgb) {
        self.stroke(centre, centre, radius, colour);
    }

    pub(crate) fn stroke(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Rgb) {
        self.taper(from, to, [radius; 2], colour);
    }

    /// A line with round ends whose radius changes along it.
    pub(crate) fn taper(&mut self, from: Vec2, to: Vec2, [start, end]: [f32; 2], colour: Rgb) {
        let (line, widest) = (to - from, start.max(end));
        self.paint(from.min(to) - widest, from.max(to) + widest, colour, |point| {
            let along = ((point - from).dot(line) / line.length_squared().max(1e-9)).clamp(0.0, 1.0);
            point.distance(from + line * along) - (start + (end - start) * along)
        });
    }

    /// An oval that reaches from one point to another.
    pub(crate) fn petal(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Rgb) {
        let (centre, axis) = (from.midpoint(to), (to - from).normalize_or(Vec2::X));
        let radii = vec2(from.distance(to) / 2.0, half_width);
        self.paint(centre - radii.max_element(), centre + radii.max_element(), colour, |point| {
            let local = vec2(axis.dot(point - centre), axis.perp_dot(point - centre)) / radii;
            (local.length() - 1.0) * radii.min_element()
        });
    }

    pub(crate) fn tile(&mut self, low: Vec2, high: Vec2, rounding: f32, colour: Rgb) {
        self.paint(low, high, colour, |point| tile_distance(point, low, high, rounding));
    }

    pub(crate) fn star(&mut self, centre: Vec2, radius: f32, colour: Rgb) {
        for out in spokes(5) {
            self.taper(centre, centre + out * radius * 0.9, [radius * 0.42, radius * 0.1], colour);
        }
    }

    /// Covers the points between `low` and `high` whose `distance` to the shape is negative.
    pub(crate) fn paint(&mut self, low: Vec2, high: Vec2, colour: Rgb, distance: impl Fn(Vec2) -> f32) {
        let size = vec2(self.width as f32, self.height as f32);
        let (low, high) = ((low * size - 1.0).as_usizevec2(), (high * size + 2.0).min(size).as_usizevec2());
        for y in low.y..high.y {
            for x in low.x..high.x {
                let cover = 0.5 - distance((vec2(x as f32, y as f32) + 0.5) / size) * size.x;
                if cover > 0.0 {
                    blend(&mut self.pixels[y * self.width + x], colour, cover.min(1.0));
                }
            }
        }
    }
}

pub(super) fn tile_distance(point: Vec2, low: Vec2, high: Vec2, rounding: f32) -> f32 {
    let beyond = (point - low.midpoint(high)).abs() - (high - low) / 2.0 + rounding;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - rounding
}

/// Evenly spaced directions, the first pointing up.
pub(super) fn spokes(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| Vec2::from_angle(f32::from(index) / f32::from(count) * TAU).rotate(Vec2::NEG_Y))
}

fn blend(pixel: &mut [u8; 4], colour: Rgb, cover: f32) {
    let beneath = f32::from(pixel[3]) / 255.0 * (1.0 - cover);
    for (old, new) in pixel.iter_mut().zip(colour) {
        *old = ((f32::from(*old) * beneath + f32::from(new) * cover) / (beneath + cover) + 0.5) as u8;
    }
    pixel[3] = ((beneath + cover) * 255.0 + 0.5) as u8;
}
