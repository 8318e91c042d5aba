//! Where each player is. A page moves its own body and reports it; the host checks, and puts a cheat back.

use std::f32::consts::TAU;

use glam::{IVec3, Vec3, Vec3Swizzles};
use isles_voxels::{HEIGHT, body, drive};
use isles_wire::codec::Malformed;
use isles_wire::{Lane, Millis};
use serde::{Deserialize, Serialize};

use super::strides::STRIDE;
use crate::about::{self, About};
use crate::allowance::{self, Rate};
use crate::{Audience, Brief, Island, Outcome, Point, Refusal, Row, Rules, Slot, Spot, fleet, seats};

/// Travel is counted in these, so that a slow walk still costs something.
const STEPS_PER_CELL: f32 = 16.0;
/// A quarter over the speed of flight, with a few seconds in hand for reports that are late or lost.
const TRAVEL: Rate = {
    let per_second = (body::FLY_SPEED * 1.25 * STEPS_PER_CELL) as u32;
    Rate::new("travel", per_second, per_second * 4)
};
const CEILING: f32 = 2.0 * HEIGHT as f32;
/// What the host adds to a reach, since it sees each body a little late.
pub(crate) const REACH_SLACK: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Standing,
    Walking,
    Running,
    Airborne,
    Swimming,
    Flying,
    Sitting,
    Lying,
}

impl Stance {
    const ALL: [Stance; 8] = {
        use Stance::*;
        [Standing, Walking, Running, Airborne, Swimming, Flying, Sitting, Lying]
    };

    /// On a seat or a bed, where the host and not the page says where the body is.
    pub fn is_resting(self) -> bool {
        matches!(self, Stance::Sitting | Stance::Lying)
    }
}

/// A heading, in 256ths of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yaw(u8);

impl Yaw {
    pub fn of(radians: f32) -> Yaw {
        Yaw((radians / TAU * 256.0).round() as i32 as u8)
    }

    pub fn radians(self) -> f32 {
        f32::from(self.0) / 256.0 * TAU
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "PackedBody", into = "PackedBody")]
pub struct Body {
    pub feet: Point,
    pub yaw: Yaw,
    pub stance: Stance,
}

#[derive(Serialize, Deserialize)]
struct PackedBody([u8; 7]);

/// Of x, y, z, yaw and stance. A place is in range up to twice an island's width and its ceiling.
const BITS: [u32; 5] = [15, 14, 15, 8, 4];

/// A part that is too big for its bits is cut down to the most that they hold.
pub(super) fn pack<const BYTES: usize>(parts: [u16; 5], bits: [u32; 5]) -> [u8; BYTES] {
    let parts = parts.into_iter().zip(bits);
    let word = parts.rfold(0, |word, (part, bits)| word << bits | u64::from(part).min((1 << bits) - 1));
    std::array::from_fn(|at| word.to_le_bytes()[at])
}

pub(super) fn unpack<const BYTES: usize>(bytes: [u8; BYTES], bits: [u32; 5]) -> [u16; 5] {
    let mut word = bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
    bits.map(|bits| {
        let part = word & ((1 << bits) - 1);
        word >>= bits;
        part as u16
    })
}

impl Body {
    pub(super) fn parts(self) -> [u16; 5] {
        let Point([x, y, z]) = self.feet;
        [x, y, z, self.yaw.0.into(), self.stance as u16]
    }

    pub(super) fn of_parts([x, y, z, yaw, stance]: [u16; 5]) -> Result<Body, Malformed> {
        let stance = *Stance::ALL.get(usize::from(stance)).ok_or(Malformed)?;
        Ok(Body { feet: Point([x, y, z]), yaw: Yaw(yaw as u8), stance })
    }
}

impl From<Body> for PackedBody {
    fn from(body: Body) -> PackedBody {
        PackedBody(pack(body.parts(), BITS))
    }
}

impl TryFrom<PackedBody> for Body {
    type Error = Malformed;

    fn try_from(PackedBody(bytes): PackedBody) -> Result<Body, Malformed> {
        Body::of_parts(unpack(bytes, BITS))
    }
}

impl Row for Body {
    type Key = Slot;
    const NAME: &'static str = "bodies";
    const AUDIENCE: Audience = Audience::Everyone;
    const LANE: Lane = Lane::Unreliable;
    const BRIEF: Option<Brief> = Some(STRIDE);

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

/// A body as the host last placed it, or as its page reports it. The count tells a report from before that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub count: u16,
    pub body: Body,
}

impl Row for Placing {
    type Key = Slot;
    const NAME: &'static str = "placings";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

/// This player stays where they were put, as on a starting grid.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rooted;

impl Row for Rooted {
    type Key = Slot;
    const NAME: &'static str = "rooted";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

/// The latest push that this player's page is to give their body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shove {
    pub at: Millis,
    /// With none, it is straight up.
    pub way: Option<Yaw>,
}

impl Row for Shove {
    type Key = Slot;
    const NAME: &'static str = "shoves";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn shove(island: &mut Island, slot: Slot, way: Option<f32>) {
    island.put(slot, Shove { at: island.clock(), way: way.map(Yaw::of) });
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Shove>();
    rules.table::<Rooted>();
    rules.table::<Body>();
    rules.table::<Placing>();
}

/// Moves a player, whatever their page thinks.
pub fn place(island: &mut Island, slot: Slot, body: Body) {
    let count = island.get::<Placing>(&slot).map_or(0, |placing| placing.count.wrapping_add(1));
    island.put(slot, Placing { count, body });
    island.put(slot, body);
}

/// Stands a player in `cell`, or in the first place above it with room.
pub fn stand_at(island: &mut Island, slot: Slot, cell: IVec3, yaw: Yaw) {
    let mut feet = Spot::of(cell).floor();
    while feet.y < HEIGHT as f32 && !body::fits(island.grid(), feet) {
        feet.y += 1.0;
    }
    place(island, slot, Body { feet: Point::of(feet), yaw, stance: Stance::Standing });
}

/// Each slot has its own cell by the start, so that friends do not arrive inside each other.
pub fn put_at_start(island: &mut Island, slot: Slot) {
    const SPREAD: [(i32, i32); 8] = [(0, 0), (2, 0), (-2, 0), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -2)];
    let (dx, dz) = SPREAD.get(usize::from(slot.0)).copied().unwrap_or_else(|| {
        // The rest stand round those, taking the four sides of a square in turn.
        let later = i32::from(slot.0) - SPREAD.len() as i32;
        let along = later / 4 % 8 - 3;
        [(along, 4), (4, -along), (-along, -4), (-4, along)][later as usize % 4]
    });
    let start = island.get::<About>(&()).map_or(IVec3::ONE, |about| about.start.cell());
    let cell = if about::is_a_scene(island) { room_by(island, start) } else { start + IVec3::new(dx, 0, dz) };
    stand_at(island, slot, cell, Yaw::default());
}

/// That cell, or a free one next to it on the same floor. A world's walls and gaps are part of its puzzle.
fn room_by(island: &Island, cell: IVec3) -> IVec3 {
    let grid = island.grid();
    let is_floor = |at: IVec3| grid.get(at - IVec3::Y).is_solid() && body::fits(grid, Spot::of(at).floor());
    let mut near = [IVec3::ZERO, IVec3::X, IVec3::NEG_X, IVec3::NEG_Z, IVec3::Z].into_iter().map(|step| cell + step);
    near.find(|&at| is_floor(at) && !anyone_in(island, at)).unwrap_or(cell)
}

/// On top of whatever stands at the start or has been dug there, so that nobody can be shut in at home.
pub fn put_under_the_sky_at_start(island: &mut Island, slot: Slot) {
    put_at_start(island, slot);
    let body = island.get::<Body>(&slot).filter(|_| !about::is_a_scene(island));
    if let Some(at) = body.map(|body| body.feet.position().floor().as_ivec3()) {
        let above = island.grid().ground_height(at.x, at.z) + 1;
        stand_at(island, slot, at.with_y(at.y.max(above)), Yaw::default());
    }
}

/// Takes a page's word for where its player is, if they could have got there.
pub fn report(island: &mut Island, by: Slot, report: Placing) {
    let (Some(&placed), Some(&last)) = (island.get::<Placing>(&by), island.get::<Body>(&by)) else { return };
    if report.count != placed.count || report.body == last || last.stance.is_resting() {
        return;
    }
    let feet = report.body.feet.position();
    let inside = feet.xz().max_element() <= island.grid().side() as f32 && (1.0..=CEILING).contains(&feet.y);
    let (build, vehicle) = (seats::build_of(island, by), fleet::driven_by(island, by).map(|(_, kind)| kind));
    // Whatever is slower uses up the same allowance sooner.
    let cost = body::FLY_SPEED / vehicle.map_or(build.run.max(build.fly).max(build.swoop), drive::top_speed);
    let steps = (feet.xz().distance(last.feet.position().xz()) * STEPS_PER_CELL * cost).round() as u32;
    let can_fly = build.fly > 0.0 || vehicle.is_some_and(|kind| kind.flies());
    let has_strayed = island.get::<Rooted>(&by).is_some() && feet.xz().distance(placed.body.feet.position().xz()) > 1.1;
    let is_possible =
        !report.body.stance.is_resting() && (can_fly || report.body.stance != Stance::Flying) && !has_strayed;
    if inside && is_possible && allowance::spend(island, by, TRAVEL, steps).is_ok() {
        island.put(by, report.body);
    } else {
        place(island, by, last);
    }
}

/// From the middle of a player's body.
pub fn distance_to(body: &Body, point: Vec3) -> f32 {
    (body.feet.position() + Vec3::Y * body::HEIGHT / 2.0).distance(point)
}

pub fn check_reach(island: &Island, by: Slot, at: Spot, reach: f32) -> Outcome {
    let near = island.get::<Body>(&by).is_some_and(|body| distance_to(body, at.centre()) <= reach + REACH_SLACK);
    Refusal::TOO_FAR.unless(near)
}

/// A rider's mount, or a driver's vehicle, counts as part of them.
pub fn anyone_in(island: &Island, cell: IVec3) -> bool {
    island.rows::<Body>().iter().any(|&(slot, them)| {
        let mut bulk = seats::build_of(island, slot).bulk;
        // Or somebody who has walked right up to a door would be in it.
        bulk.radius -= Point::ROUNDING;
        bulk.overlaps(them.feet.position(), cell)
    })
}
