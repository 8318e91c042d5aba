//! The monsters. Each stands on the origin and looks along +z.

mod design;
mod flourishes;
mod parts;
mod stance;

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use isles_catalog::{Antic, Monster, Rgb, rgb};
use isles_terrain::Kind;

use crate::bits::{on_egg, vector};
use crate::colour::{WHITE, mix};
use crate::sound::Sound;
use crate::{BeastPart, FigurePart, Mouth, Piece, Placed};
use design::{Design, Limb, Motion};
pub use parts::MonsterPart;
use stance::{Stance, ease};

const BROW: Rgb = rgb(0x3a2545);
/// Brows and teeth are this rounded bar.
const BAR: Piece = Piece::Beast(BeastPart::Barrel);

/// One monster, as it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grump {
    pub kind: Monster,
    pub antic: Antic,
    /// How long it has been at that.
    pub antic_s: f32,
    /// In cells a second, and 0 while it stands.
    pub speed: f32,
    /// It has been bopped lately.
    pub is_cross: bool,
    /// For a player who would rather not see spiders and mosquitos.
    pub is_disguised: bool,
    pub climate: Kind,
}

impl Grump {
    /// Standing on a sunny island, at the most telling moment of its antic.
    pub fn new(kind: Monster, antic: Antic) -> Grump {
        let antic_s = match antic {
            Antic::Bopped => 0.05,
            Antic::Popped => 0.3,
            _ => 0.44,
        };
        Grump { kind, antic, antic_s, speed: 0.0, is_cross: false, is_disguised: false, climate: Kind::Sunny }
    }

    pub fn pieces(&self, time_s: f32) -> Vec<Placed> {
        let design = Design::of(self.kind, self.is_disguised);
        let (stance, out) = (Stance::of(self, &design.going, time_s), self.out_of_ground());
        let mut pieces = Vec::with_capacity(24);
        if out.min(stance.size) > 0.01 {
            let tint = mix(self.colour(design), design.flushed, stance.flush);
            pieces.push(Placed { piece: Piece::Monster(design.body), place: Affine3A::IDENTITY, tint });
            for limb in design.limbs {
                for &side in if limb.at[0] == 0 { &[1.0][..] } else { &[1.0, -1.0] } {
                    let place = limb_place(limb, side, &stance, time_s);
                    pieces.push(Placed { piece: limb.piece, place, tint: limb.tint.unwrap_or(tint) });
                }
            }
            face(design, &stance, &mut pieces);
            // He shrinks into his mound, or he would hang out under a thin floor.
            let wide = 0.5 + 0.5 * out.min(1.0);
            let place = Affine3A::from_scale(vec3(wide, out, wide))
                * stance.place(self.kind.def().height / 2.0)
                * Affine3A::from_scale(Vec3::splat(design.scale));
            pieces.iter_mut().for_each(|placed| *placed = placed.within(place));
        }
        flourishes::add(self, stance.size, time_s, &mut pieces);
        pieces
    }

    /// What is heard as its antic begins. A roaming one makes its sound now and then.
    pub fn sound(&self) -> Sound {
        let [roaming, warning] = Design::of(self.kind, self.is_disguised).voice;
        match self.antic {
            Antic::Roaming => roaming,
            Antic::Underground => Sound::Burrow,
            Antic::WindingUp => warning,
            Antic::Striking if self.kind == Monster::LavaGhost => Sound::GhostFire,
            Antic::Striking => Sound::Gloat,
            Antic::Bopped => Sound::Bonk,
            Antic::Popped => Sound::Burst,
            Antic::Shielded => roaming,
            Antic::Stomping => warning,
            Antic::Dazed => Sound::Stomp,
        }
    }

    fn colour(&self, design: &Design) -> Rgb {
        match (self.kind, self.climate) {
            (Monster::Blob, Kind::Snowy) => rgb(0x4aa8ff),
            (Monster::Blob, Kind::Candy) => rgb(0x62d957),
            _ => design.colour,
        }
    }

    /// How much of its height shows. The mole overshoots as he pops up.
    fn out_of_ground(&self) -> f32 {
        match (self.antic, self.kind) {
            (Antic::Underground, _) => 1.0 - ease(self.antic_s, 0.25),
            (Antic::WindingUp, Monster::Mole) => 1.3 * ease(self.antic_s, 0.14) - 0.3 * ease(self.antic_s - 0.14, 0.16),
            _ => 1.0,
        }
    }
}

/// A twin is turned the other way instead of being mirrored, which would show it inside out.
fn limb_place(limb: &Limb, side: f32, stance: &Stance, time_s: f32) -> Affine3A {
    let mut turn = (vector(limb.turn) + vector(limb.raised) * stance.arms) * 100.0;
    let (mut scale, mut spin) = (vector(limb.percent), Quat::IDENTITY);
    let (lift, reach) = stance.stride.map_or((0.0, 0.0), f32::sin_cos);
    match limb.motion {
        Motion::Swing(degrees) => turn.x += f32::from(degrees) * side * lift,
        Motion::Scuttle(first) => {
            let way = f32::from(first) * side;
            turn += vec3(-22.0 * (way * lift).max(0.0), 13.0 * way * reach, 0.0);
        }
        Motion::Flap => turn.z += 20.0 * (time_s * 70.0).sin(),
        Motion::Spin(per_s) => spin = Quat::from_rotation_y(time_s * f32::from(per_s)),
        Motion::Roll => spin = Quat::from_rotation_x(stance.stride.unwrap_or(0.0)),
        Motion::Flicker => scale.y *= 1.0 + 0.4 * stance.arms + 0.15 * (time_s * 13.0 + side).sin(),
    }
    let turn = turn * vec3(1.0, side, side) * (PI / 180.0);
    let turn = Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z) * spin;
    Affine3A::from_scale_rotation_translation(scale, turn, vector(limb.at) * vec3(side, 1.0, 1.0))
}

/// The figures' eyes and mouth, with two cross brows and one tooth.
fn face(design: &Design, stance: &Stance, pieces: &mut Vec<Placed>) {
    let ([middle, radii], size) = (design.head.map(vector), f32::from(design.face_percent) / 100.0);
    let on_head =
        |at: Vec3| Affine3A::from_translation(middle) * on_egg(at, radii) * Affine3A::from_scale(Vec3::splat(size));
    let mut add = |piece, place, tint| pieces.push(Placed { piece, place, tint });
    for side in [1.0, -1.0] {
        let eye = on_head(vector([design.eye[0], design.eye[1], 1]) * vec3(side, 1.0, 1.0));
        add(Piece::Figure(FigurePart::Eye(stance.eye)), eye, WHITE);
        let lift = stance.cocked * side.max(0.0) + (-2.0 * stance.frown).max(0.0);
        let slope = Quat::from_rotation_z(side * stance.frown * (1.0 - 0.8 * stance.cocked * side.max(0.0)));
        let (turn, at) =
            (slope * Quat::from_rotation_y(FRAC_PI_2), vec3(0.03 * side, 0.24 + 0.13 * lift, 0.01 - 0.06 * lift));
        add(BAR, eye * Affine3A::from_scale_rotation_translation(vec3(0.29, 0.28, 0.43), turn, at), BROW);
    }
    let (scale, roll, tooth) = match stance.mouth {
        Mouth::Smile => (vec3(1.0, 1.0, 1.3), PI, vec3(0.1, 0.08, 0.02)),
        Mouth::Grin => (vec3(1.2, 1.1, 1.3), 0.0, vec3(0.1, 0.01, 0.05)),
        Mouth::Round => (vec3(1.4, 1.2, 1.3), 0.0, vec3(0.04, 0.08, 0.05)),
    };
    let mouth = on_head(vector([0, design.mouth, 1]));
    let place = mouth * Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(roll), Vec3::ZERO);
    add(Piece::Figure(FigurePart::Mouth(stance.mouth)), place, WHITE);
    let upright = Quat::from_rotation_z(-0.15) * Quat::from_rotation_x(FRAC_PI_2);
    add(BAR, mouth * Affine3A::from_scale_rotation_translation(vec3(0.21, 0.16, 0.13), upright, tooth), WHITE);
}
