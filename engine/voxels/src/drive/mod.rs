//! How a vehicle moves. Unlike a body it goes the way that it faces, and comes round to where its driver points.

mod rails;

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};
use isles_catalog::{Going, Vehicle};

use crate::body::{self, Body, Intent, LONGEST_STEP_S, SLICE_S, Stepped};
use crate::{Build, Grid, Water};
use rails::OnRails;

/// Of its speed: a flier's on the ground, and anything's on wheels in the water.
const LABOURING: f32 = 0.4;
/// A mine cart's speeds off the rails.
const CREEPING: (f32, f32) = (1.8, 2.6);
/// Slower than this, running into something makes no sound.
const SOFTEST_BUMP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drive {
    pub kind: Vehicle,
    /// Its position is the middle of the floor.
    pub body: Body,
    pub yaw: f32,
    /// The way that it faces. Only a mine cart goes backwards.
    pub speed: f32,
    rails: Option<OnRails>,
    was_pushed: bool,
}

/// The fastest that it ever goes across the ground.
pub fn top_speed(kind: Vehicle) -> f32 {
    if kind.def().going == Going::Rails { rails::FASTEST } else { kind.def().run }
}

/// The shorter way round from one yaw to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// How far its nose is up, in radians: with the rails, or with the ground under its two ends.
pub fn pitch(grid: &Grid, kind: Vehicle, floor: Vec3, yaw: f32) -> f32 {
    let (ahead, reach) = (Vec3::new(yaw.sin(), 0.0, yaw.cos()), kind.def().reach);
    match kind.def().going {
        Going::Rails => OnRails::under(grid, floor, ahead).map_or(0.0, |rails| rails.place().1.y.asin()),
        Going::Wheels => {
            let is_solid =
                |end: f32, up: f32| grid.get((floor + ahead * end + Vec3::Y * up).floor().as_ivec3()).is_solid();
            let level = |end| f32::from(is_solid(end, 0.5) && !is_solid(end, 1.5)) - f32::from(!is_solid(end, -0.5));
            ((level(reach) - level(-reach)) / (2.0 * reach)).atan().clamp(-0.3, 0.3)
        }
        Going::Water | Going::Air { .. } | Going::Round { .. } => 0.0,
    }
}

/// Where a boat's floor would be, if there is water under all of it and room above.
pub fn afloat(grid: &Grid, kind: Vehicle, near: Vec3) -> Option<Vec3> {
    let (row, probe) = (kind.def(), near + Vec3::Y * 0.1);
    let floor = near.with_y(Water::under(grid, probe)?.surface - row.draft);
    Build::driven(kind).bulk.fits(grid, floor).then_some(floor)
}

impl Drive {
    pub fn at(kind: Vehicle, floor: Vec3, yaw: f32) -> Drive {
        let body = Body { build: Build::driven(kind), ..Body::at(floor) };
        Drive { kind, body, yaw, speed: 0.0, rails: None, was_pushed: false }
    }

    pub fn is_on_rails(&self) -> bool {
        self.rails.is_some()
    }

    /// Moves it on by `dt_s`, or by a quarter of a second if that is less.
    pub fn step(&mut self, grid: &Grid, intent: &Intent, dt_s: f32) -> Stepped {
        let heading = if intent.heading.is_finite() { intent.heading.clamp_length_max(1.0) } else { Vec2::ZERO };
        let intent = Intent { heading: if heading.length() > 0.05 { heading } else { Vec2::ZERO }, ..*intent };
        let dt_s = dt_s.clamp(0.0, LONGEST_STEP_S);
        let slices = (dt_s / SLICE_S).ceil();
        (0..slices as u32).fold(Stepped::default(), |all, _| all.and(self.advance(grid, &intent, dt_s / slices)))
    }

    fn ahead(&self) -> Vec3 {
        Vec3::new(self.yaw.sin(), 0.0, self.yaw.cos())
    }

    fn advance(&mut self, grid: &Grid, intent: &Intent, dt_s: f32) -> Stepped {
        let row = self.kind.def();
        let top = if intent.run { row.run } else { row.walk };
        match row.going {
            Going::Round { .. } => Stepped::default(),
            Going::Wheels => self.roll(grid, intent, if self.body.swimming { top * LABOURING } else { top }, dt_s),
            Going::Rails => rails::advance(self, grid, intent, top, dt_s)
                .unwrap_or_else(|| self.roll(grid, intent, if intent.run { CREEPING.1 } else { CREEPING.0 }, dt_s)),
            Going::Water => self.sail(grid, intent, top, dt_s),
            Going::Air { climb } if self.body.flying || intent.jump => self.fly(grid, intent, top, climb, dt_s),
            Going::Air { .. } => {
                let stepped = self.roll(grid, intent, top * LABOURING, dt_s);
                // Over the edge of a cliff it takes to the air.
                self.body.flying = self.body.velocity.y < -9.0;
                stepped
            }
        }
    }

    /// It slows for a sharp turn.
    fn steer(&mut self, intent: &Intent, top: f32, dt_s: f32) {
        let row = self.kind.def();
        let mut wanted = 0.0;
        if intent.heading != Vec2::ZERO {
            let turn = turn_between(self.yaw, intent.heading.x.atan2(intent.heading.y));
            self.yaw += turn.clamp(-row.steering * dt_s, row.steering * dt_s);
            wanted = top * intent.heading.length() * (0.55 + 0.45 * turn.cos());
        }
        self.speed += (wanted - self.speed)
            .clamp(-row.drag.max(row.acceleration * wanted.min(1.0)) * dt_s, row.acceleration * dt_s);
    }

    /// It keeps its speed along a wall, and loses it against one.
    fn stop_if_blocked(&mut self, from: Vec3, dt_s: f32) -> Stepped {
        let is_blocked = (self.body.position - from).xz().length() < 0.3 * self.speed * dt_s;
        let bumped = is_blocked && self.speed > SOFTEST_BUMP;
        if is_blocked {
            self.speed = 0.0;
        }
        Stepped { bumped, ..Stepped::default() }
    }

    /// A long one's nose sticks out of its box.
    fn has_its_nose_at_a_wall(&self, grid: &Grid) -> bool {
        let (row, from) = (self.kind.def(), self.body.position);
        let nose = from + self.ahead() * (row.reach - 0.2);
        row.reach > 2.0
            && [0.5, 1.5, 2.5].iter().all(|&up| grid.get((nose + Vec3::Y * up).floor().as_ivec3()).is_solid())
    }

    fn roll(&mut self, grid: &Grid, intent: &Intent, top: f32, dt_s: f32) -> Stepped {
        self.steer(intent, top, dt_s);
        let (from, speed) = (self.body.position, if self.has_its_nose_at_a_wall(grid) { 0.0 } else { self.speed });
        self.body.build = Build { walk: speed, swim: speed, ..self.body.build };
        self.body.velocity = (self.ahead() * speed).with_y(self.body.velocity.y);
        let heading = if speed > 0.0 { self.ahead().xz() } else { Vec2::ZERO };
        let onwards = Intent { heading, stops_at_steps: intent.heading == Vec2::ZERO, ..Intent::default() };
        let stepped = body::step(grid, &mut self.body, &onwards, dt_s);
        // In a hop it leans on the step until it is over it.
        if self.body.on_ground || self.body.swimming { stepped.and(self.stop_if_blocked(from, dt_s)) } else { stepped }
    }

    fn sail(&mut self, grid: &Grid, intent: &Intent, top: f32, dt_s: f32) -> Stepped {
        let from = self.body.position;
        if afloat(grid, self.kind, from).is_none_or(|floor| from.y > floor.y + 0.5) {
            return self.roll(grid, &Intent::default(), 0.0, dt_s);
        }
        self.steer(intent, top, dt_s);
        let travel = self.ahead() * self.speed * dt_s * f32::from(!self.has_its_nose_at_a_wall(grid));
        for axis in [Vec3::ZERO, Vec3::X, Vec3::Z] {
            let is_level = |floor: &Vec3| axis == Vec3::ZERO || floor.y == self.body.position.y;
            let to = afloat(grid, self.kind, self.body.position + axis * travel).filter(is_level);
            self.body.position = to.unwrap_or(self.body.position);
        }
        (self.body.swimming, self.body.on_ground, self.body.velocity) = (true, false, Vec3::ZERO);
        self.stop_if_blocked(from, dt_s)
    }

    fn fly(&mut self, grid: &Grid, intent: &Intent, top: f32, climb: f32, dt_s: f32) -> Stepped {
        let bulk = self.body.build.bulk;
        if !bulk.fits(grid, self.body.position) {
            self.body.position = body::nearest_room(grid, bulk, self.body.position);
        }
        self.steer(intent, top, dt_s);
        let (from, rise) = (self.body.position, self.body.velocity.y);
        let wanted = (f32::from(intent.jump) - f32::from(intent.down)) * climb;
        let rise = rise + (wanted - rise).clamp(-2.5 * climb * dt_s, 2.5 * climb * dt_s);
        let travel = (self.ahead() * self.speed).with_y(rise) * dt_s;
        for axis in [0, 2] {
            body::slide(grid, bulk, &mut self.body.position, axis, travel[axis]);
        }
        let stopped = !body::slide(grid, bulk, &mut self.body.position, 1, travel.y);
        let is_wet = |water: Water| self.body.position.y <= water.surface - self.body.build.draft;
        let (swimming, on_ground) = (Water::under(grid, self.body.position).is_some_and(is_wet), stopped && rise < 0.0);
        let is_down = (swimming || on_ground) && !intent.jump;
        self.body.velocity = Vec3::Y * if stopped || is_down { 0.0 } else { rise };
        (self.body.flying, self.body.on_ground, self.body.swimming) =
            (!is_down, is_down && on_ground, is_down && swimming);
        let landed_speed = (is_down && on_ground && rise < -1.0).then_some(-rise);
        Stepped { landed_speed, splashed: is_down && swimming && rise < -1.0, ..self.stop_if_blocked(from, dt_s) }
    }
}
