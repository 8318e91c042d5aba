//! What is in the air: clouds, a volcano's smoke, shooting stars, and the roofs that keep rain off.

use std::f32::consts::TAU;

use glam::{Affine3A, IVec2, Quat, Vec3};
use isles_art::{Piece, Placed};
use isles_catalog::{Cell, Rgb, Shape, rgb};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::cast::{Cast, Pass, Shine};

const FAIR_CLOUDS: f32 = 26.0;
const MOST_CLOUDS: u8 = 80;
const CLOUD_TURN_S: f32 = 1800.0;
const PUFFS: u8 = 7;
const PUFF_LIFE_S: f32 = 14.0;
const SMOKE: Rgb = rgb(0xf2e6ee);
const STAR_FLIGHT_S: f32 = 2.4;
const STAR_TRAIL: u8 = 24;
const STARLIGHT: Rgb = rgb(0xffee88);
/// Rain falls in a square of this many columns, ahead of the camera.
pub const SHOWER_SIDE: i32 = 32;

/// They wheel slowly round the island, most of them far and low, where a camera that looks down still sees them.
pub(crate) fn clouds(cast: &mut Cast, island_side: u32, overcast: f32, time_s: f32) {
    let half = island_side as f32 / 2.0;
    let count = FAIR_CLOUDS + (f32::from(MOST_CLOUDS) - FAIR_CLOUDS) * overcast;
    for index in 0..MOST_CLOUDS {
        let spread = |step: f32| (f32::from(index) * step).fract();
        let (far, high, big) = (spread(0.7549), spread(0.414), spread(0.5698));
        let turn = Quat::from_rotation_y((spread(0.618) + time_s / CLOUD_TURN_S) * TAU);
        let height = SEA_LEVEL as f32 + 30.0 + 40.0 * high + 50.0 * (1.0 - far).powi(3);
        let centre = Vec3::new(half, height, half) + turn * Vec3::Z * (half + 70.0 + 400.0 * far);
        let grown = ((count - f32::from(index)) / 6.0).clamp(0.0, 1.0) * (1.0 + 0.8 * overcast);
        let flipped = turn * Quat::from_rotation_y(f32::from(index % 2) * TAU / 2.0);
        puff(cast, centre, Vec3::splat((11.0 + 16.0 * far) * (0.75 + 0.5 * big) * grown), flipped, [255; 3]);
    }
}

pub(crate) fn smoke(cast: &mut Cast, crater: Vec3, time_s: f32) {
    for index in 0..PUFFS {
        let age = (time_s / PUFF_LIFE_S + f32::from(index) / f32::from(PUFFS)).fract();
        let drift = Vec3::new(9.0 * age * age + (f32::from(index) * 2.4).sin() * 2.0 * age, 24.0 * age, 0.0);
        let size = (1.6 + 5.0 * age) * (age * 12.0).min(1.0) * (1.0 - age.powi(6));
        let turn = Quat::from_rotation_y(f32::from(index) * 2.4 + age);
        puff(cast, crater + drift, Vec3::new(0.8, 1.2, 1.1) * size, turn, SMOKE);
    }
}

fn puff(cast: &mut Cast, centre: Vec3, size: Vec3, turn: Quat, tint: Rgb) {
    if size.x > 0.0 && cast.sees(centre, 1.6 * size.max_element(), f32::INFINITY) {
        let place = Affine3A::from_scale_rotation_translation(size, turn, centre);
        cast.add(Pass::Aloft, Placed { piece: Piece::Cloud, place, tint }, Shine::DAYLIGHT);
    }
}

pub(crate) struct ShootingStar {
    from: Option<Vec3>,
    towards: Vec3,
    /// It lands at 1, and its trail a little later.
    age: f32,
}

impl ShootingStar {
    pub fn new(towards: Vec3) -> ShootingStar {
        ShootingStar { from: None, towards, age: 0.0 }
    }

    /// Returns whether there is any of it left.
    pub fn fly(&mut self, cast: &mut Cast, forward: Vec3, dt_s: f32) -> bool {
        // A slow frame must not use it up unseen.
        self.age += dt_s.min(0.2) / STAR_FLIGHT_S;
        // It starts low and ahead of the camera, so that it is seen wherever it lands.
        let ahead = forward.with_y(0.0).normalize_or(Vec3::Z);
        let from = *self.from.get_or_insert(cast.eye + ahead * 90.0 + ahead.cross(Vec3::Y) * 35.0 + Vec3::Y * 6.0);
        for behind in (0..STAR_TRAIL).map(|index| f32::from(index) / f32::from(STAR_TRAIL)) {
            let left = 1.0 - self.age + 0.2 * behind;
            if (0.0..1.0).contains(&left) {
                let centre = self.towards.lerp(from, left) + Vec3::Y * 12.0 * left * (1.0 - left);
                let size = if behind == 0.0 { 2.2 } else { 1.1 * (1.0 - behind) } * (0.5 + left);
                let spin = Quat::from_rotation_z(left * 9.0 + behind * 20.0);
                let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), spin, centre);
                cast.add(Pass::Solid, Placed { piece: Piece::Sparkle, place, tint: STARLIGHT }, Shine::DAYLIGHT);
            }
        }
        self.age < 1.2
    }
}

/// One pixel for each column of a shower, row by row from `corner`. Red is the height at which rain stops.
pub fn roofs(grid: &Grid, corner: IVec2) -> Vec<[u8; 4]> {
    let stops = |cell: &Cell| *cell != Cell::AIR && matches!(cell.def().shape, Shape::Cube | Shape::Liquid);
    let roof = |index: i32| {
        let column = grid.column(corner.x + index % SHOWER_SIDE, corner.y + index / SHOWER_SIDE);
        [column.iter().rposition(stops).unwrap_or(SEA_LEVEL as usize) as u8 + 1, 0, 0, 0]
    };
    (0..SHOWER_SIDE * SHOWER_SIDE).map(roof).collect()
}
