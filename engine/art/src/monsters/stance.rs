//! How a monster holds itself, and the face that it pulls.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use isles_catalog::{Antic, Monster};

use super::Grump;
use super::design::Going;
use crate::{Eye, Mouth};

pub(super) const BOPPED_S: f32 = 0.3;
pub(super) const BURSTS_S: f32 = 0.34;
pub(super) const POPPED_S: f32 = 0.5;
pub(super) const STOMP_S: f32 = 0.9;
const CROUCH_S: f32 = 0.3;
pub(super) const BREATH_S: f32 = 0.6;

pub(super) struct Stance {
    shift: Vec3,
    /// About its middle, in radians: forward, round and sideways.
    turn: Vec3,
    /// Taller and thinner above 0, and squashed below.
    stretch: f32,
    pub size: f32,
    /// Through its stride, in radians, while it is on the move.
    pub stride: Option<f32>,
    /// How far its arms are thrown up, from 0 to 1.
    pub arms: f32,
    /// How red it has gone, from 0 to 1.
    pub flush: f32,
    pub eye: Eye,
    /// A smile is worn upside down.
    pub mouth: Mouth,
    /// The slope of its brows, in radians. Below 0 it looks sorry for itself.
    pub frown: f32,
    /// How far one brow is lifted, from 0 to 1.
    pub cocked: f32,
}

/// From 0 at the start to 1 after `lasts_s`, gently at both ends.
pub(super) fn ease(since_s: f32, lasts_s: f32) -> f32 {
    let share = (since_s / lasts_s).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Up to 1 and back to 0 in `lasts_s`.
fn bump(since_s: f32, lasts_s: f32) -> f32 {
    (ease(since_s, lasts_s) * PI).sin().max(0.0)
}

impl Stance {
    pub fn of(grump: &Grump, going: &Going, time_s: f32) -> Stance {
        let cross = f32::from(u8::from(grump.is_cross));
        let mut stance = Stance {
            shift: Vec3::Y * going.hover * (time_s * 3.0).sin(),
            turn: Vec3::Z * 0.03 * cross * (time_s * 31.0).sin(),
            stretch: 0.025 * (time_s * 2.6).sin(),
            size: 1.0,
            stride: (grump.speed > 0.0).then_some(time_s * going.strides_per_s * TAU),
            arms: cross * (0.45 + 0.25 * (time_s * 16.0).sin()),
            flush: cross,
            eye: if time_s.rem_euclid(3.7) > 3.57 { Eye::Shut } else { Eye::Wide },
            mouth: Mouth::Smile,
            frown: 0.36 + 0.24 * cross,
            cocked: 0.0,
        };
        let since_s = grump.antic_s;
        match (grump.antic, stance.stride) {
            (Antic::Roaming | Antic::Underground, Some(stride)) => stance.go(going, stride),
            (Antic::Roaming | Antic::Underground, None) => stance.sulk(time_s.rem_euclid(6.0)),
            (Antic::Shielded, _) => {
                stance.sulk(time_s.rem_euclid(6.0));
                stance.shift.y += 0.45 + 0.12 * (time_s * 1.5).sin();
            }
            (Antic::Stomping, _) => stance.leap(since_s),
            (Antic::Dazed, _) => {
                stance.stretch = -0.16 - 0.3 * (1.0 - ease(since_s, 0.3));
                stance.turn = vec3((time_s * 5.0).cos(), 0.0, (time_s * 5.0).sin()) * 0.12;
                (stance.eye, stance.mouth, stance.frown, stance.arms) = (Eye::Shut, Mouth::Round, -0.4, 0.0);
            }
            (Antic::WindingUp, _) => stance.rear(since_s, grump.kind == Monster::LavaGhost, time_s),
            (Antic::Striking, _) if grump.kind == Monster::LavaGhost => stance.blow(since_s),
            (Antic::Striking, _) => stance.lunge(since_s),
            (Antic::Bopped, _) => {
                let share = (since_s / BOPPED_S).min(1.0);
                stance.stretch = -0.5 * (1.0 - share) * (share * 4.5 - 0.9).cos();
                (stance.eye, stance.mouth, stance.frown, stance.arms) = (Eye::Shut, Mouth::Round, -0.35, 0.6);
            }
            (Antic::Popped, _) => {
                stance.size = (1.0 + 0.6 * ease(since_s, BURSTS_S)) * (1.0 - ease(since_s - BURSTS_S, 0.06));
                stance.turn.z = 0.12 * (since_s * 45.0).sin();
                (stance.eye, stance.mouth, stance.frown, stance.arms) = (Eye::Wide, Mouth::Round, -0.4, 0.8);
            }
        }
        stance
    }

    /// `middle` is the height that it turns about. It squashes on to its feet.
    pub fn place(&self, middle: f32) -> Affine3A {
        let (tall, turn) = (1.0 + self.stretch, Quat::from_euler(EulerRot::YXZ, self.turn.y, self.turn.x, self.turn.z));
        let scale = vec3(tall.sqrt().recip(), tall, tall.sqrt().recip()) * self.size;
        let centre = self.shift + Vec3::Y * middle * tall * self.size.max(1.0);
        Affine3A::from_scale_rotation_translation(scale, turn, centre)
            * Affine3A::from_translation(Vec3::NEG_Y * middle)
    }

    fn go(&mut self, going: &Going, stride: f32) {
        let (side, up) = (stride.sin(), stride.sin().abs());
        self.shift.y += going.hop * up;
        self.stretch += going.squash * (1.7 * up - 1.0);
        self.turn += vec3(going.lean, going.wiggle * side, going.rock * side);
        if going.tumbles {
            // It slows at the top of each roll, so that its face is seen.
            self.turn.x += stride - stride.sin();
        }
    }

    /// It peers to each side with one brow up, and then turns up its nose.
    fn sulk(&mut self, beat_s: f32) {
        let (peer, huff) = (bump(beat_s - 1.5, 1.2) - bump(beat_s - 2.5, 1.2), bump(beat_s - 4.4, 1.4));
        self.turn += vec3(-0.25 * huff, 0.4 * peer + 0.5 * huff, 0.0);
        self.stretch += 0.08 * huff;
        self.cocked = peer.abs();
        if huff > 0.4 {
            self.eye = Eye::Shut;
        }
    }

    fn rear(&mut self, since_s: f32, draws_breath: bool, time_s: f32) {
        let reared = 0.3 + 0.7 * ease(since_s, if draws_breath { 0.6 } else { 0.18 });
        self.shift += vec3(0.02 * (time_s * 60.0).sin(), 0.1, -0.12) * reared;
        self.turn.x -= reared * if draws_breath { 0.55 } else { 0.35 };
        self.stretch += 0.14 * reared;
        self.size += 0.18 * reared;
        (self.eye, self.frown, self.arms) = (Eye::Wide, 0.62, reared);
        self.mouth = if draws_breath { Mouth::Round } else { Mouth::Grin };
    }

    /// He crouches, and is at the top of his jump late enough that it says when to jump too.
    fn leap(&mut self, since_s: f32) {
        let flown = ((since_s - CROUCH_S) / (STOMP_S - CROUCH_S)).clamp(0.0, 1.0);
        self.shift.y += 7.0 * flown * (1.0 - flown);
        self.stretch = 0.15 * (flown * PI).sin() - 0.3 * bump(since_s, CROUCH_S + 0.1);
        (self.eye, self.mouth, self.frown, self.arms) = (Eye::Wide, Mouth::Grin, 0.62, ease(since_s, 0.4));
    }

    fn blow(&mut self, since_s: f32) {
        let blowing = 1.0 - ease(since_s - BREATH_S + 0.15, 0.15);
        self.turn.x += 0.15 * blowing;
        self.shift.z += 0.2 * blowing;
        self.stretch -= 0.14 * blowing;
        (self.eye, self.mouth, self.frown, self.arms) = (Eye::Shut, Mouth::Round, 0.55, 0.5 * blowing);
    }

    /// And then a little dance, for it is very pleased with itself.
    fn lunge(&mut self, since_s: f32) {
        let lunge = bump(since_s + 0.06, 0.36);
        let gloat = ease(since_s - 0.25, 0.12) * (1.0 - ease(since_s - 0.88, 0.12));
        let jig = gloat * (since_s * 17.0).sin();
        self.shift += vec3(0.0, 0.1 * lunge + 0.13 * jig.abs(), 0.45 * lunge);
        self.turn += vec3(0.45 * lunge - 0.15 * gloat, 0.0, 0.2 * jig);
        (self.mouth, self.arms) = (Mouth::Grin, 0.5 * lunge + 0.7 * gloat + 0.3 * jig);
        if since_s > 0.3 {
            (self.eye, self.frown, self.cocked) = (Eye::Happy, 0.15, 1.0);
        }
    }
}
