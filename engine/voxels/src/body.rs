//! How a player's body, or a mount's or a pet's, moves through the grid. Units are cells and seconds.

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_catalog::Shape;

use crate::build::SKIN;
use crate::{Build, Bulk, Grid, Water};

pub const RADIUS: f32 = 0.3;
pub const HEIGHT: f32 = 1.5;
pub const EYES: f32 = 1.3;
pub const WALK_SPEED: f32 = 4.6;
pub const RUN_SPEED: f32 = 7.0;
pub const SWIM_SPEED: f32 = 3.0;
pub const WADE_SPEED: f32 = 1.5;
pub const FLY_SPEED: f32 = 9.0;
pub const FLY_CLIMB_SPEED: f32 = 7.0;
pub const JUMP_SPEED: f32 = 8.7;
/// Out of the water and onto a bank one cell above it.
pub const LEAP_SPEED: f32 = 10.8;
pub const FIRST_BOUNCE_SPEED: f32 = 12.5;
/// The fastest that a body ever rises.
pub const TOP_BOUNCE_SPEED: f32 = 21.0;
pub const FALL_SPEED: f32 = 30.0;
/// The invisible roof, which feet never pass.
pub const CEILING: f32 = crate::HEIGHT as f32 + 6.0;

const GRAVITY: f32 = 26.0;
/// A trampoline gives back this share of a fall, or all of it and a boost while jump is held.
const BOUNCE_KEEPS: f32 = 0.75;
const BOUNCE_BOOST: f32 = 2.5;
const WEAKEST_BOUNCE: f32 = 4.0;
const HOP_SPEED: f32 = 7.8;
const FLOAT_SPEED: f32 = 1.6;
const AIR_ACCELERATION: f32 = 16.0;
const WATER_ACCELERATION: f32 = 22.0;
const FLY_ACCELERATION: f32 = 30.0;
/// Water this much short of a body's draft already lifts it off its feet.
const BOBBING: f32 = 0.2;
pub(crate) const LONGEST_STEP_S: f32 = 0.25;
/// Short enough that the fastest fall cannot skip a cell.
pub(crate) const SLICE_S: f32 = 1.0 / 90.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub build: Build,
    /// Between the feet.
    pub position: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
    pub swimming: bool,
    /// Set it to take off; landing clears it.
    pub flying: bool,
    /// In the air from a trampoline.
    pub bouncing: bool,
    /// Down has been pressed since the last bounce, so there will be no next one.
    pub braced: bool,
}

impl Body {
    pub fn at(position: Vec3) -> Body {
        Body { position, ..Body::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// The world's x and z, at most 1 long.
    pub heading: Vec2,
    pub run: bool,
    pub jump: bool,
    pub down: bool,
    /// Steps are not hopped without a jump.
    pub stops_at_steps: bool,
}

/// What happened in a step that is worth a sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepped {
    pub jumped: bool,
    pub bounced: bool,
    pub landed_speed: Option<f32>,
    pub splashed: bool,
    /// A vehicle has run into something.
    pub bumped: bool,
}

impl Stepped {
    pub fn and(self, later: Stepped) -> Stepped {
        Stepped {
            jumped: self.jumped || later.jumped,
            bounced: self.bounced || later.bounced,
            landed_speed: self.landed_speed.or(later.landed_speed),
            splashed: self.splashed || later.splashed,
            bumped: self.bumped || later.bumped,
        }
    }
}

/// Moves the body on by `dt_s`, or by a quarter of a second if that is less.
pub fn step(grid: &Grid, body: &mut Body, intent: &Intent, dt_s: f32) -> Stepped {
    let mut stepped = Stepped::default();
    if dt_s.is_nan() || dt_s <= 0.0 {
        return stepped;
    }
    let heading = if intent.heading.is_finite() { intent.heading.clamp_length_max(1.0) } else { Vec2::ZERO };
    let intent = Intent { heading, ..*intent };
    if !body.velocity.is_finite() {
        body.velocity = Vec3::ZERO;
    }
    body.velocity = body.velocity.clamp(Vec3::splat(-FALL_SPEED), Vec3::splat(FALL_SPEED));
    if !body.build.bulk.fits(grid, body.position) {
        body.position = nearest_room(grid, body.build.bulk, body.position);
        body.velocity = Vec3::ZERO;
    }
    let dt_s = dt_s.min(LONGEST_STEP_S);
    let slices = (dt_s / SLICE_S).ceil();
    for _ in 0..slices as u32 {
        advance(grid, body, &intent, dt_s / slices, &mut stepped);
    }
    stepped
}

/// Whether a player standing at `feet` is partly inside `cell`.
pub fn overlaps(feet: Vec3, cell: IVec3) -> bool {
    Build::PERSON.bulk.overlaps(feet, cell)
}

/// Whether a player standing at `feet` is within the invisible walls and clear of everything solid.
pub fn fits(grid: &Grid, feet: Vec3) -> bool {
    Build::PERSON.bulk.fits(grid, feet)
}

fn advance(grid: &Grid, body: &mut Body, intent: &Intent, dt_s: f32, stepped: &mut Stepped) {
    let swimming = !body.flying && is_wet(grid, body.position, body.build.draft - BOBBING);
    stepped.splashed |= swimming && !body.swimming && body.velocity.y < -2.0;
    body.swimming = swimming;

    if let Some(speed) = take_off_speed(grid, body, intent) {
        body.velocity.y = speed;
        body.bouncing = speed == FIRST_BOUNCE_SPEED;
        stepped.bounced |= body.bouncing;
        stepped.jumped |= intent.jump && !body.flying && !body.bouncing;
    }
    let before = body.velocity;
    let (speed, acceleration) = pace(grid, body, intent);
    let across = before.xz().move_towards(intent.heading * speed, acceleration * dt_s);
    body.velocity = Vec3::new(across.x, rising_speed(grid, body, intent, dt_s), across.y);
    // The mean of both speeds makes a jump the same height however time is sliced.
    let travel = (before + body.velocity) * 0.5 * dt_s;

    for axis in [0, 2] {
        let is_too_shallow = is_too_shallow(grid, body, body.position + Vec3::AXES[axis] * travel[axis]);
        if is_too_shallow || !slide(grid, body.build.bulk, &mut body.position, axis, travel[axis]) {
            body.velocity[axis] = 0.0;
        }
    }
    let stopped = !slide(grid, body.build.bulk, &mut body.position, 1, travel.y);
    let landed = stopped && travel.y < 0.0;
    body.braced |= intent.down;
    if landed && let Some(speed) = bounce_speed(grid, body, intent) {
        (body.velocity.y, body.bouncing, body.on_ground, stepped.bounced) = (speed, true, false, true);
        return;
    }
    if landed || body.swimming || body.flying {
        (body.bouncing, body.braced) = (false, false);
    }
    if landed && !body.on_ground && body.velocity.y < -1.0 {
        stepped.landed_speed = Some(-body.velocity.y);
    }
    if stopped {
        body.velocity.y = 0.0;
    }
    body.on_ground = landed;
    body.flying &= !landed;
}

/// For a swimmer. Its corners keep over the water too, or a leap could end on the edge of a bank.
fn is_too_shallow(grid: &Grid, body: &Body, to: Vec3) -> bool {
    let Some(depth) = body.build.needs_depth else { return false };
    let (water, reach) = (|place: Vec3| Water::under(grid, place + Vec3::Y * 0.1), body.build.bulk.radius);
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| Vec3::new(x, 0.0, z) * reach);
    let dry_corners = |feet: Vec3| corners.iter().filter(|&&corner| water(feet + corner).is_none()).count();
    !water(to).is_some_and(|water| water.holds(depth)) || dry_corners(to) > dry_corners(body.position)
}

fn is_on_a_trampoline(grid: &Grid, feet: Vec3) -> bool {
    grid.get((feet - Vec3::Y * 0.5).floor().as_ivec3()).def().bouncy
}

fn bounce_speed(grid: &Grid, body: &Body, intent: &Intent) -> Option<f32> {
    let fall = -body.velocity.y;
    let speed = if intent.jump { (fall + BOUNCE_BOOST).max(FIRST_BOUNCE_SPEED) } else { fall * BOUNCE_KEEPS };
    let bounces = !body.flying && !body.braced && speed >= WEAKEST_BOUNCE && is_on_a_trampoline(grid, body.position);
    bounces.then_some(speed.min(TOP_BOUNCE_SPEED))
}

/// The speed wanted across the ground, and how quickly it is reached.
fn pace(grid: &Grid, body: &Body, intent: &Intent) -> (f32, f32) {
    let on_foot = if intent.run { body.build.run } else { body.build.walk };
    if body.flying {
        (body.build.fly.max(if intent.run { body.build.swoop } else { 0.0 }), FLY_ACCELERATION)
    } else if body.swimming {
        let waist = body.position + Vec3::Y * (body.build.draft - BOBBING);
        let swim = if body.build.needs_depth.is_some() { on_foot } else { body.build.swim };
        (if grid.get(waist.floor().as_ivec3()).def().thick { WADE_SPEED } else { swim }, WATER_ACCELERATION)
    } else if body.on_ground {
        (on_foot, if intent.heading == Vec2::ZERO { body.build.drag } else { body.build.acceleration })
    } else {
        (on_foot, AIR_ACCELERATION)
    }
}

fn take_off_speed(grid: &Grid, body: &Body, intent: &Intent) -> Option<f32> {
    if body.flying {
        return body.on_ground.then_some(FLY_CLIMB_SPEED);
    }
    let Build { jump, draft, needs_depth, .. } = body.build;
    let jump = (intent.jump && jump > 0.0).then_some(jump);
    if body.swimming {
        let afloat = !is_wet(grid, body.position, draft + BOBBING) && body.velocity.y <= SWIM_SPEED;
        // A body that floats lower has that much further to climb.
        let lower = draft - Build::PERSON.draft;
        let climb = |(rise, speed): (f32, f32)| {
            step_ahead(grid, body, intent, rise + lower).map(|_| (speed * speed + 2.0 * GRAVITY * lower).sqrt())
        };
        let mut banks = [(1.0, JUMP_SPEED), (2.0, LEAP_SPEED)].into_iter().filter(|_| needs_depth.is_none());
        return (afloat && !intent.down).then(|| banks.find_map(climb).or(jump)).flatten();
    }
    if !body.on_ground {
        None
    } else if let Some(jump) = jump {
        Some(if is_on_a_trampoline(grid, body.position) && !intent.down { FIRST_BOUNCE_SPEED } else { jump })
    } else {
        let step = step_ahead(grid, body, intent, 1.0).filter(|_| !intent.stops_at_steps);
        step.is_some_and(|feet| is_in_a_cube(grid, body.build.bulk, feet)).then_some(HOP_SPEED)
    }
}

/// Furniture and doors are not steps: walking up to a chair must not end on top of it.
fn is_in_a_cube(grid: &Grid, bulk: Bulk, feet: Vec3) -> bool {
    let (low, high) = bulk.cells_touched(feet);
    let is_cube = |x, z| grid.get(IVec3::new(x, low.y, z)).def().shape == Shape::Cube;
    (low.z..=high.z).any(|z| (low.x..=high.x).any(|x| is_cube(x, z)))
}

/// Where the feet would meet something that they could stand on `rise` higher.
///
/// Looks further ahead the faster the body goes, so that a hop clears the step without a stumble.
fn step_ahead(grid: &Grid, body: &Body, intent: &Intent, rise: f32) -> Option<Vec3> {
    let way = intent.heading.try_normalize()?;
    let reach = 0.1 + 0.14 * body.velocity.xz().dot(way).max(0.0);
    let ahead = body.position + Vec3::new(way.x, 0.0, way.y) * reach;
    let up = Vec3::Y * (rise + 0.02);
    let fits = |feet| body.build.bulk.fits(grid, feet);
    (!fits(ahead) && fits(ahead + up) && fits(body.position + up)).then_some(ahead)
}

fn rising_speed(grid: &Grid, body: &Body, intent: &Intent, dt_s: f32) -> f32 {
    let now = body.velocity.y;
    let towards =
        |wanted: f32, acceleration: f32| now + (wanted - now).clamp(-acceleration * dt_s, acceleration * dt_s);
    if body.flying {
        let climb = FLY_CLIMB_SPEED * body.build.fly / FLY_SPEED;
        return towards((f32::from(intent.jump) - f32::from(intent.down)) * climb, FLY_ACCELERATION);
    }
    if !body.swimming || now > SWIM_SPEED {
        return (now - GRAVITY * dt_s).max(-FALL_SPEED);
    }
    let wanted = match (intent.down, is_wet(grid, body.position, body.build.draft), intent.jump) {
        (true, _, _) => -SWIM_SPEED,
        (false, true, true) => SWIM_SPEED,
        (false, true, false) => FLOAT_SPEED,
        (false, false, _) => 0.0,
    };
    // Water brakes a dive much harder than it slows a swimmer.
    towards(wanted, if now < -SWIM_SPEED { 5.0 * WATER_ACCELERATION } else { WATER_ACCELERATION })
}

fn is_wet(grid: &Grid, feet: Vec3, height: f32) -> bool {
    grid.get((feet + Vec3::Y * height).floor().as_ivec3()).def().shape == Shape::Liquid
}

/// Moves less than a cell along one axis. Returns false if it was stopped, flush with what stopped it.
pub(crate) fn slide(grid: &Grid, bulk: Bulk, feet: &mut Vec3, axis: usize, distance: f32) -> bool {
    let mut moved = *feet;
    moved[axis] += distance;
    let (behind, before) = if axis == 1 { (0.0, bulk.height) } else { (bulk.radius, bulk.radius) };
    // Probing a skin further keeps a resting body on the floor even in the shortest slice.
    let mut probe = moved;
    probe[axis] += if distance == 0.0 { 0.0 } else { SKIN.copysign(distance) };
    if bulk.fits(grid, probe) {
        *feet = moved;
        return true;
    }
    moved[axis] =
        if distance > 0.0 { (probe[axis] + before).floor() - before } else { (probe[axis] - behind).ceil() + behind };
    if (moved[axis] - feet[axis]).abs() <= distance.abs() + 2.0 * SKIN && bulk.fits(grid, moved) {
        *feet = moved;
    }
    false
}

/// Where a body that has been built in goes: into a cell beside it if one is free, or else straight up.
pub(crate) fn nearest_room(grid: &Grid, bulk: Bulk, feet: Vec3) -> Vec3 {
    let (side, radius) = (grid.side() as f32, bulk.radius);
    let feet = if feet.is_finite() { feet } else { Vec3::new(side / 2.0, 0.0, side / 2.0) };
    let feet = feet.min(Vec3::new(side - radius, CEILING, side - radius)).max(Vec3::new(radius, 0.0, radius));
    let centre = feet.floor() + Vec3::new(0.5, 0.0, 0.5);
    let centre = centre.min(Vec3::new(side - radius, CEILING, side - radius)).max(Vec3::new(radius, 0.0, radius));
    let close = [Vec3::ZERO, Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|offset| centre + offset);
    let beside = close.into_iter().chain([feet]).filter(|&place| bulk.fits(grid, place));
    beside
        .min_by(|a, b| a.distance_squared(feet).total_cmp(&b.distance_squared(feet)))
        .or_else(|| (2..=crate::HEIGHT).map(|up| centre + Vec3::Y * up as f32).find(|&place| bulk.fits(grid, place)))
        .unwrap_or(centre.with_y(crate::HEIGHT as f32))
}
