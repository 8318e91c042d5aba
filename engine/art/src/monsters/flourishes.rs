//! What goes on around a monster: its warning mark, steam, stars, dirt and flames.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{Antic, Monster, Rgb, rgb};

use super::design::WISP;
use super::stance::{BREATH_S, BURSTS_S, POPPED_S, ease};
use super::{Grump, MonsterPart};
use crate::colour::WHITE;
use crate::{Charm, FigurePart, Piece, Placed};

/// How far the ghost's flames reach, in cells, and how far to each side.
const REACH: f32 = 4.5;
const SPREAD: f32 = PI / 6.0;
/// Nothing like a dragon's orange.
const FLAMES: [Rgb; 4] = [rgb(0x35dcf0), rgb(0x8f7bff), rgb(0xc8fbff), rgb(0x3f8cff)];

/// `size` is the body's, which the mound shares when it is popped.
pub(super) fn add(grump: &Grump, size: f32, time_s: f32, pieces: &mut Vec<Placed>) {
    let (row, since_s) = (grump.kind.def(), grump.antic_s);
    let mut add = |piece, at: Vec3, turn: Quat, size: f32, tint: Rgb| {
        if size > 0.005 {
            let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, at);
            pieces.push(Placed { piece, place, tint });
        }
    };
    let round = |nth: u8, of: u8, start: f32| Quat::from_rotation_y(start + f32::from(nth) / f32::from(of) * TAU);
    let is_under = grump.antic == Antic::Underground;
    if is_under || grump.kind == Monster::Mole {
        let is_digging = is_under && grump.speed > 0.0;
        let heave = (time_s * if is_digging { 18.0 } else { 3.0 }).sin();
        let size = size.min(1.0) * (1.0 + 0.04 * heave);
        add(Piece::Monster(MonsterPart::Mound), Vec3::ZERO, Quat::from_rotation_y(0.12 * heave), size, WHITE);
        let is_bursting = grump.antic == Antic::WindingUp;
        for nth in 0..7 * u8::from(is_digging || is_bursting) {
            let (age, flung) =
                if is_bursting { (since_s / 0.5, 1.0) } else { ((time_s * 2.5 + f32::from(nth) * 0.43).fract(), 0.4) };
            let at = round(nth, 7, 0.4) * vec3(0.0, 0.2 + 3.6 * flung * age * (1.0 - age), 0.25 + flung * age);
            let turn = Quat::from_rotation_x(7.0 * age + f32::from(nth));
            add(Piece::Cube, at, turn, size * 0.12 * (1.0 - age.powi(4)), rgb(0x9a6238));
        }
    }
    match grump.antic {
        Antic::WindingUp => {
            let size = (1.2 + ease(since_s, 0.12)) * (1.0 + 0.08 * (time_s * 25.0).sin());
            let at = vec3(0.0, row.height * 1.35 + 0.4, -0.25);
            add(Piece::Figure(FigurePart::Charm(Charm::Gasp)), at, Quat::IDENTITY, size, rgb(0xff3345));
        }
        Antic::Striking if grump.kind == Monster::LavaGhost => {
            let (front, strength) = (since_s / 0.14, 1.0 - ease(since_s - BREATH_S + 0.12, 0.12));
            for nth in 0..45_u8 {
                let (lane, age) = (f32::from(nth % 9) / 4.0 - 1.0, (since_s * 2.4 + f32::from(nth) * 0.618).fract());
                let (size, way) = (0.3 + 0.55 * age, Quat::from_rotation_y(lane * SPREAD * 0.9));
                // Each leaves the mouth, and its tip ends at the edge of what the fire harms.
                let at = way * vec3(0.0, 0.42 + 0.3 * age * (f32::from(nth / 9 % 3) - 0.5), age * (REACH - 1.1))
                    + Vec3::Z * 0.5;
                let size = if age > front { 0.0 } else { size * strength };
                add(WISP, at, way * Quat::from_rotation_x(FRAC_PI_2 - 0.8 * age), size, FLAMES[usize::from(nth % 4)]);
            }
        }
        Antic::Bopped => {
            for nth in 0..4 {
                let turn = round(nth, 4, time_s * 9.0);
                add(Piece::Star, turn * vec3(0.0, row.height * 0.9, row.radius * 0.85), turn, 0.13, rgb(0xffd23f));
            }
        }
        Antic::Popped if since_s > BURSTS_S => {
            let age = (since_s - BURSTS_S) / (POPPED_S - BURSTS_S);
            for nth in 0..6 {
                let out = vec3(0.0, row.height * (0.4 + 0.5 * f32::from(nth % 2)), row.radius * (0.7 + age));
                add(Piece::Puff, round(nth, 6, 0.0) * out, Quat::IDENTITY, 0.35 * (1.0 - age), WHITE);
            }
        }
        Antic::Roaming if grump.is_cross => {
            // Steam from its ears.
            for nth in 0..4_u8 {
                let (age, side) = ((time_s * 2.0 + f32::from(nth / 2) * 0.5).fract(), f32::from(nth % 2) * 2.0 - 1.0);
                let at = vec3(side * (0.32 + 0.3 * age), row.height * 0.8 + 0.4 * age, 0.0);
                add(Piece::Puff, at, Quat::IDENTITY, 0.14 * (age * PI).sin(), WHITE);
            }
        }
        _ => {}
    }
}
