//! The tile that water is drawn from: a net of light in red, and a slow swell in green.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};

use super::{Image, TEXTURE_SIDE};

/// Meshes of the net along one side of the tile.
const MESHES: i32 = 4;

pub(super) fn ripples() -> Image {
    let pixels = (0..TEXTURE_SIDE * TEXTURE_SIDE).map(|index| {
        let at = vec2((index % TEXTURE_SIDE) as f32, (index / TEXTURE_SIDE) as f32) / TEXTURE_SIDE as f32;
        let wave = |across: f32, down: f32, phase: f32| (at.dot(vec2(across, down)) * TAU + phase).sin();
        let swell = wave(1.0, 2.0, 0.0) + wave(3.0, -1.0, 1.0) + 0.7 * wave(-2.0, 5.0, 2.0) + 0.6 * wave(6.0, 3.0, 4.0);
        let bent = at * MESHES as f32 + 0.07 * vec2(wave(1.0, 6.0, 0.5), wave(7.0, -2.0, 2.0));
        [(net(bent) * 255.0) as u8, (127.5 + 36.0 * swell) as u8, 0, 255]
    });
    Image { width: TEXTURE_SIDE, height: TEXTURE_SIDE, pixels: pixels.collect() }
}

/// Bright wherever two or more scattered points are about equally near.
fn net(at: Vec2) -> f32 {
    let distances: [f32; 9] = std::array::from_fn(|index| {
        let mesh = at.floor().as_ivec2() + IVec2::new(index as i32 % 3, index as i32 / 3) - 1;
        let number = mesh.rem_euclid(IVec2::splat(MESHES)).dot(IVec2::new(1, MESHES)) as f32;
        at.distance(mesh.as_vec2() + 0.15 + 0.7 * (vec2(0.754_878, 0.569_84) * number * number).fract())
    });
    let nearest = distances.into_iter().fold(f32::MAX, f32::min);
    let crowding: f32 = distances.into_iter().map(|distance| (1.0 - (distance - nearest) * 4.0).max(0.0).powi(2)).sum();
    ((crowding - 1.35) * 2.4).clamp(0.0, 1.0)
}
