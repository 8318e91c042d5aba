//! The player's own body, which their page moves without waiting for the host.

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::Vehicle;
use isles_island::bodies::{self, Placing, Shove, Stance, Yaw};
use isles_island::fleet::Stand;
use isles_island::{Point, steering};
use isles_voxels::body::{self, Body, Intent, Stepped};
use isles_voxels::drive::{Drive, turn_between};
use isles_voxels::{Build, Grid};
use isles_wire::Millis;

/// A page that stalls for longer than this loses the rest, rather than lurching.
const LONGEST_CATCH_UP: Millis = Millis(1_000);
const LONGEST_STEP_S: f32 = 0.25;
/// Radians a second.
const TURN_SPEED: f32 = 14.0;
/// A moving seat is followed smoothly: this share of the gap is closed in a second.
const GLIDE: f32 = 12.0;
/// Slower than this is standing still, in cells a second.
const CREEP: f32 = 0.3;
/// Taking off climbs for a moment, or touching the ground would end the flight at once.
const TAKE_OFF_S: f32 = 0.35;
/// In cells a second: along the ground, and up.
const KNOCK_BACK: (f32, f32) = (7.0, 6.0);

pub struct Walker {
    body: Body,
    yaw: f32,
    running: bool,
    /// While they drive, `body` and `yaw` follow it.
    drive: Option<Drive>,
    /// How and where the host has them resting, if it has.
    resting: Option<bodies::Body>,
    climb_for_s: f32,
    placings: u16,
    moved_until: Millis,
}

impl Walker {
    pub(super) fn new(now: Millis, placing: Placing) -> Walker {
        let mut body = Body::at(placing.body.feet.position());
        body.flying = placing.body.stance == Stance::Flying;
        body.on_ground = placing.body.stance == Stance::Standing;
        Walker {
            body,
            yaw: placing.body.yaw.radians(),
            running: false,
            drive: None,
            resting: Some(placing.body).filter(|body| body.stance.is_resting()),
            climb_for_s: 0.0,
            placings: placing.count,
            moved_until: now,
        }
    }

    pub fn feet(&self) -> Vec3 {
        self.body.position
    }

    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// Or lying.
    pub fn is_sitting(&self) -> bool {
        self.resting.is_some()
    }

    pub fn is_bouncing(&self) -> bool {
        self.body.bouncing
    }

    pub fn is_on_rails(&self) -> bool {
        self.drive.is_some_and(|drive| drive.is_on_rails())
    }

    pub fn stance(&self) -> Stance {
        if let Some(resting) = self.resting {
            return resting.stance;
        }
        let speed = self.drive.map_or(self.body.velocity.xz().length(), |drive| drive.speed.abs());
        match self.body {
            Body { flying: true, .. } => Stance::Flying,
            Body { swimming: true, .. } => Stance::Swimming,
            Body { on_ground: false, .. } => Stance::Airborne,
            _ if speed < CREEP => Stance::Standing,
            _ if self.running => Stance::Running,
            _ => Stance::Walking,
        }
    }

    /// The body as the host will hear of it.
    pub fn row(&self) -> bodies::Body {
        bodies::Body { feet: Point::of(self.body.position), yaw: Yaw::of(self.yaw), stance: self.stance() }
    }

    pub(super) fn placing(&self) -> Placing {
        Placing { count: self.placings, body: self.row() }
    }

    /// Goes where the host has put this player, if that is news.
    pub(super) fn obey(&mut self, placing: Placing) {
        if placing.count == self.placings {
            return;
        }
        let is_near = self.feet().distance(placing.body.feet.position()) < 1.0;
        if self.is_sitting() && placing.body.stance.is_resting() && is_near {
            (self.resting, self.placings) = (Some(placing.body), placing.count);
        } else {
            *self = Walker::new(self.moved_until, placing);
        }
    }

    /// After a change of link, `placing` has the host's last word on where this player is.
    pub(super) fn agree_with(&mut self, placing: Placing) {
        if placing.count != self.placings || placing.body.stance.is_resting() != self.is_sitting() {
            *self = Walker::new(self.moved_until, placing);
        }
    }

    pub(super) fn be_shoved(&mut self, shove: Shove) {
        self.body.velocity = match shove.way {
            Some(way) => (steering::heading(way.radians()) * KNOCK_BACK.0).with_y(KNOCK_BACK.1),
            None => self.body.velocity.with_y(body::JUMP_SPEED),
        };
        self.body.on_ground = false;
    }

    pub(super) fn set_flying(&mut self, flying: bool) {
        if self.body.build.fly > 0.0 {
            self.climb_for_s = if flying && self.body.on_ground { TAKE_OFF_S } else { 0.0 };
            self.body.flying = flying && !self.is_sitting();
        }
    }

    /// A passenger is wherever their seat is.
    pub(super) fn be_carried(&mut self, now: Millis, seat: Stand) {
        (self.body.position, self.yaw, self.moved_until) = (seat.floor, seat.yaw, self.moved_until.max(now));
    }

    pub(super) fn drive(&mut self, grid: &Grid, now: Millis, kind: Vehicle, intent: &Intent) -> Stepped {
        let mut drive = self.drive.filter(|drive| drive.kind == kind).unwrap_or_else(|| {
            let mut drive = Drive::at(kind, self.feet(), self.yaw);
            (drive.body.flying, drive.body.on_ground) = (self.body.flying && kind.flies(), self.body.on_ground);
            drive
        });
        let all =
            self.slices(now, intent).fold(Stepped::default(), |all, dt_s| all.and(drive.step(grid, intent, dt_s)));
        (self.body, self.yaw, self.drive) = (drive.body, drive.yaw, Some(drive));
        all
    }

    /// The time up to `now`, in steps.
    fn slices(&mut self, now: Millis, intent: &Intent) -> impl Iterator<Item = f32> + use<> {
        let left_s = now.since(self.moved_until).min(LONGEST_CATCH_UP).seconds();
        (self.moved_until, self.running) = (self.moved_until.max(now), intent.run);
        let count = (left_s / LONGEST_STEP_S).ceil();
        (0..count as u32).map(move |_| left_s / count)
    }

    pub(super) fn advance(&mut self, grid: &Grid, now: Millis, build: Build, intent: &Intent) -> Stepped {
        (self.body.build, self.drive) = (build, None);
        self.body.flying &= build.fly > 0.0;
        let mut all = Stepped::default();
        for dt_s in self.slices(now, intent) {
            if let Some(seat) = self.resting {
                let gap = self.feet().distance(seat.feet.position());
                self.body.position = self.feet().move_towards(seat.feet.position(), (0.1 + gap * GLIDE) * dt_s);
                self.turn_towards(seat.yaw.radians(), dt_s);
                continue;
            }
            let taking_off = self.body.flying && self.climb_for_s > 0.0;
            all =
                all.and(body::step(grid, &mut self.body, &Intent { jump: intent.jump || taking_off, ..*intent }, dt_s));
            if intent.heading.length() > 0.05 {
                self.turn_towards(intent.heading.x.atan2(intent.heading.y), dt_s);
            }
            self.climb_for_s = (self.climb_for_s - dt_s).max(0.0);
        }
        all
    }

    fn turn_towards(&mut self, yaw: f32, dt_s: f32) {
        let turn = turn_between(self.yaw, yaw);
        // The wider it is, the slower it comes round.
        let most = TURN_SPEED * dt_s * body::RADIUS / self.body.build.bulk.radius;
        self.yaw += turn.clamp(-most, most);
    }
}
