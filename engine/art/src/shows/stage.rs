//! What scripts are written with.

use std::f32::consts::PI;

use glam::vec2;
use isles_catalog::{Act, Creature};
use isles_profile::{Emote, Look};

use super::{Mark, Shape};
use crate::{Beast, Breed, Framing, Portrait, Pose, Posture};

pub(super) const WHITE: u32 = 0xffffff;
/// Beasts are seen from the side and a little from the front, heading right.
const SIDE_ON: f32 = 0.95;

pub(super) struct Stage {
    pub time_s: f32,
    pub marks: Vec<Mark>,
}

/// From 0 up to 1, and always the same for one number.
pub(super) fn scatter(number: u32) -> f32 {
    let mixed = number.wrapping_add(7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65_536.0
}

pub(super) fn blend(from: u32, to: u32, share: f32) -> u32 {
    let part = |shift: u32| {
        let (from, to) = ((from >> shift & 255) as f32, (to >> shift & 255) as f32);
        ((from + (to - from) * share) as u32) << shift
    };
    part(16) | part(8) | part(0)
}

impl Mark {
    pub(super) fn turned(&mut self, turn: f32) -> &mut Mark {
        self.turn = turn;
        self
    }

    pub(super) fn faint(&mut self, opacity: f32) -> &mut Mark {
        self.opacity = opacity.clamp(0.0, 1.0);
        self
    }

    /// Below 1 it is squashed, and below 0 mirrored.
    pub(super) fn widened(&mut self, times: f32) -> &mut Mark {
        self.size.x *= times;
        self
    }
}

impl Stage {
    /// The value now, going smoothly from each (second, value) to the next.
    pub fn ease(&self, keys: &[(f32, f32)]) -> f32 {
        let next = keys.partition_point(|key| key.0 <= self.time_s);
        let ((began, from), (ends, to)) = (keys[next.max(1) - 1], keys[next.min(keys.len() - 1)]);
        let share = if ends > began { self.through(began, ends) } else { 0.0 };
        from + (to - from) * share * share * (3.0 - 2.0 * share)
    }

    /// From 0 to 1 between two moments.
    pub fn through(&self, from_s: f32, to_s: f32) -> f32 {
        ((self.time_s - from_s) / (to_s - from_s)).clamp(0.0, 1.0)
    }

    pub fn during(&self, from_s: f32, to_s: f32) -> bool {
        (from_s..to_s).contains(&self.time_s)
    }

    /// From 0 up to 1 and down again, so many times between two moments.
    pub fn hops(&self, from_s: f32, to_s: f32, count: f32) -> f32 {
        self.wave_at(self.through(from_s, to_s) * count * PI).abs()
    }

    pub fn wave(&self, pace: f32, phase: f32) -> f32 {
        self.wave_at(self.time_s * pace + phase)
    }

    #[inline(never)]
    fn wave_at(&self, radians: f32) -> f32 {
        radians.sin()
    }

    /// From 0 up to 1 over and over, out of step for each `number`.
    pub fn drift(&self, number: u32, per_s: f32) -> f32 {
        (scatter(number) + self.time_s * per_s).fract()
    }

    /// From the top of the screen to the bottom.
    pub fn wash(&mut self, top: u32, bottom: u32) {
        for band in (0..45_u8).map(f32::from) {
            self.slab(160.0, 4.0 * band + 3.0, 320.0, 6.0, blend(top, bottom, band / 44.0));
        }
    }

    pub fn slab(&mut self, x: f32, y: f32, width: f32, height: f32, colour: u32) -> &mut Mark {
        self.put(Shape::Slab, [x, y, width, height], colour)
    }

    pub fn oval(&mut self, x: f32, y: f32, width: f32, height: f32, colour: u32) -> &mut Mark {
        self.put(Shape::Oval, [x, y, width, height], colour)
    }

    pub fn text(&mut self, text: &str, x: f32, y: f32, size: f32) -> &mut Mark {
        self.put(Shape::Text(text.to_owned()), [x, y, size, size], WHITE)
    }

    pub fn cloud(&mut self, x: f32, y: f32, size: f32, colour: u32) {
        for (across, up, width, height) in [(0.0, 0.0, 1.0, 0.34), (-0.16, 0.13, 0.4, 0.4), (0.13, 0.16, 0.46, 0.48)] {
            self.oval(x + across * size, y - up * size, width * size, height * size, colour);
        }
    }

    /// These fly out from a point for a second and a half.
    pub fn burst(&mut self, emoji: &str, x: f32, y: f32, from_s: f32) {
        let share = self.through(from_s, from_s + 1.5);
        for ray in (0..7_u8).map(|ray| f32::from(ray) * 0.9) {
            let (across, up) = (self.wave_at(ray) * share.sqrt(), self.wave_at(ray + 1.6) * share.sqrt());
            self.text(emoji, x + 42.0 * across, y - 34.0 * up, 56.0 * share.sqrt() * (1.0 - share) * 0.6);
        }
    }

    pub fn beast(&mut self, (kind, coat): (Creature, u8), is_delighted: bool, x: f32, y: f32, size: f32) -> &mut Mark {
        let mut beast = Beast::new(Breed::Wild(kind), coat, Act::Stand);
        beast.is_delighted = is_delighted;
        let yaw = if matches!(kind, Creature::Crab | Creature::Octopus) { 0.2 } else { SIDE_ON };
        self.actor(Portrait { yaw, ..Portrait::of_beast(beast) }, x, y, size)
    }

    /// Its feet are at `y`. It acts back and forth through two seconds, at ten frames to each.
    pub fn figure(&mut self, look: Look, emote: Option<Emote>, x: f32, y: f32, size: f32) -> &mut Mark {
        let frame = (((self.time_s * 10.0) as i32 % 40 - 20).abs() - 10) as f32 * f32::from(emote.is_some());
        let still = Portrait::of(look, Framing::Whole);
        let acted =
            Portrait { posture: Posture::of(Pose::Stand, emote), time_s: still.time_s + 0.0967 * frame, ..still };
        self.actor(Portrait { yaw: 0.0, ..acted }, x, y - 0.44 * size, size)
    }

    pub fn actor(&mut self, portrait: Portrait, x: f32, y: f32, size: f32) -> &mut Mark {
        self.put(Shape::Actor(Box::new(portrait)), [x, y, size, size], WHITE)
    }

    #[inline(never)]
    fn put(&mut self, shape: Shape, [x, y, width, height]: [f32; 4], colour: u32) -> &mut Mark {
        let place = self.marks.len();
        self.marks.push(Mark { shape, middle: vec2(x, y), size: vec2(width, height), turn: 0.0, colour, opacity: 1.0 });
        &mut self.marks[place]
    }
}
