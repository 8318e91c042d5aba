//! What an animal knows when it makes up its mind, and what it decides.

use glam::Vec3;
use isles_catalog::{Act, Creature, Habit, Way};
use isles_island::Point;
use isles_island::bodies::Yaw;
use isles_island::creatures::{Course, Tenths};
use isles_island::steering::{self, Dice};
use isles_voxels::{Bulk, Grid};
use isles_wire::Millis;

use super::{air, habitat, land, sea};

/// In cells a second: enough to keep up with a friend who walks, and to catch one up who has run.
pub(super) const HURRY: f32 = 6.0;
/// A follower looks again for its friend after this many cells.
pub(super) const FOLLOWING_STRIDE: f32 = 4.0;
/// From a steed's flank to the middle of a player whom its head just clears, in cells.
const MUZZLE: f32 = 1.2;
/// Across any island.
pub(super) const ANYWHERE: f32 = 364.0;

pub(super) struct Mind<'a> {
    pub grid: &'a Grid,
    pub kind: Creature,
    pub at: Vec3,
    pub home: Vec3,
    pub last: Course,
    pub dice: Dice,
    pub is_bedtime: bool,
    /// The feet of the player who has fed it.
    pub friend: Option<Vec3>,
    /// The feet of a player who is beside it, or is making a fuss of it.
    pub company: Option<Vec3>,
    pub is_admired: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub to: Vec3,
    pub arc: f32,
    pub travel_s: f32,
    pub going: Act,
    pub rest_s: f32,
    pub then: Act,
    /// With none, it faces the way that it did.
    pub yaw: Option<f32>,
    /// It has reached its friend's head.
    pub perches: bool,
    /// Its old home is no more, and `to` is its new one.
    pub moves_house: bool,
}

impl Plan {
    pub fn then(self, then: Act, rest_s: f32) -> Plan {
        Plan { then, rest_s, ..self }
    }

    pub fn course(self, kind: Creature, from: Point, yaw: Yaw, now: Millis) -> Course {
        Course {
            kind,
            from,
            to: Point::of(self.to),
            arc: (self.arc * 8.0).round() as i8,
            yaw: self.yaw.map_or(yaw, Yaw::of),
            began: now,
            travel: Tenths::of(self.travel_s),
            going: self.going,
            // Or it would think in every tick.
            rest: Tenths::of(self.rest_s.max(0.2 - self.travel_s)),
            then: self.then,
            with: None,
        }
    }
}

impl Mind<'_> {
    pub fn plan(&mut self) -> Plan {
        match self.kind.def().way {
            Way::Walks | Way::Paddles => land::plan(self),
            Way::Flies => air::plan(self),
            Way::Swims => sea::plan(self),
        }
    }

    pub fn bulk(&self) -> Bulk {
        Bulk::of(self.kind)
    }

    pub fn is_built_in(&self) -> bool {
        !steering::slimmed(self.bulk()).fits(self.grid, self.at)
    }

    pub fn stay(&self, act: Act, rest_s: f32) -> Plan {
        let (perches, moves_house) = (false, false);
        Plan { to: self.at, arc: 0.0, travel_s: 0.0, going: act, rest_s, then: act, yaw: None, perches, moves_house }
    }

    pub fn sleep(&mut self) -> Plan {
        let rest_s = self.dice.between(6.0, 12.0);
        self.stay(Act::Sleep, rest_s)
    }

    pub fn watch(&self, player: Vec3, act: Act, rest_s: f32) -> Plan {
        // Face to face, a steed's muzzle would be in their head. So it stands side on, as if to be mounted.
        let is_close =
            self.kind.def().mount.is_some() && steering::apart(self.at, player) < self.kind.def().radius + MUZZLE;
        let aside = if is_close { std::f32::consts::FRAC_PI_2 } else { 0.0 };
        Plan { yaw: Some(steering::bearing(self.at, player) + aside), ..self.stay(act, rest_s) }
    }

    pub fn go(&self, to: Vec3, going: Act, speed: f32) -> Plan {
        let aside = if self.kind.has(Habit::Sidles) { std::f32::consts::FRAC_PI_2 } else { 0.0 };
        let yaw = (steering::apart(self.at, to) > 0.1).then(|| steering::bearing(self.at, to) + aside);
        Plan { to, travel_s: self.at.distance(to) / speed, yaw, ..self.stay(going, 0.0) }
    }

    /// `arc` is in eighths of a cell, as a course holds it.
    pub fn leap(&self, to: Vec3, arc: f32) -> Plan {
        Plan { arc, travel_s: 0.25 + 0.3 * arc.abs(), ..self.go(to, Act::Jump, 1.0) }
    }

    /// Out of a fix, to the nearest place that suits it.
    pub fn escape(&self, then: Act) -> Option<Plan> {
        let to = habitat::nearest(self.grid, self.kind, self.at, ANYWHERE)?;
        Some(Plan { moves_house: true, ..self.spring(to, then) })
    }

    /// By a leap if there is room for one, and else in a twinkle.
    pub fn spring(&self, to: Vec3, then: Act) -> Plan {
        let arc = (1.0 + (to.y - self.at.y).abs() / 2.0).ceil();
        let can_leap = self.at.distance(to) < 8.0 && steering::is_clear_arc(self.grid, self.bulk(), self.at, to, arc);
        let plan = if can_leap { self.leap(to, arc) } else { Plan { to, ..self.stay(then, 0.0) } };
        plan.then(then, 0.5)
    }

    /// The way that it feels like going: on, if it was only held up; homeward, if it has strayed; else any.
    pub fn fancy(&mut self) -> f32 {
        let (from, to) = (self.last.from.position(), self.last.to.position());
        if self.last.rest == Tenths(0) && steering::apart(from, to) > 0.1 {
            steering::bearing(from, to)
        } else if steering::apart(self.at, self.home) > 0.7 * self.kind.def().range {
            steering::bearing(self.at, self.home) + self.dice.between(-0.8, 0.8)
        } else {
            self.dice.yaw()
        }
    }

    /// Within its range, or at least no further out than it is.
    pub fn is_near_home(&self, place: Vec3) -> bool {
        steering::apart(place, self.home) <= self.kind.def().range.max(steering::apart(self.at, self.home))
    }

    /// The best of the moves that `try_way` finds, if it brings the animal nearer to `goal`.
    pub fn towards(&self, goal: Vec3, try_way: impl Fn(f32) -> Option<Plan>) -> Option<Plan> {
        let left = |plan: &Plan| steering::apart(plan.to, goal);
        let plans = steering::fan(steering::bearing(self.at, goal), 3).filter_map(try_way);
        plans
            .filter(|plan| left(plan) < steering::apart(self.at, goal) - 0.1)
            .min_by(|a, b| left(a).total_cmp(&left(b)))
    }

    /// How far it has to go to be at its friend's side.
    pub fn gap_to(&self, friend: Vec3) -> f32 {
        steering::apart(self.at, friend) - self.kind.def().radius - 1.3
    }
}
