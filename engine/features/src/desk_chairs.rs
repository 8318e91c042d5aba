//! A desk chair rolls where its sitter steers. The host moves it, so that chair and sitter change cells in one step.

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_catalog::{Cell, Count, Facing};
use isles_island::bodies::{self, Body, Yaw};
use isles_island::edits::{self, Cause, MayEdit};
use isles_island::seats::{self, Seated};
use isles_island::{Audience, Command, Island, Phase, Point, Refusal, Row, Rules, Slot, Spot, about, rewards};
use isles_voxels::body;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

/// Cells a second, and cells a second each second.
pub const ROLL_SPEED: f32 = 2.8;
const PUSH: f32 = 8.0;
const DRAG: f32 = 3.0;
const RADIUS: f32 = 0.45;
/// Short enough that no step skips a cell.
const LONGEST_STEP: Millis = Millis(150);

/// The way that the sitter pushes, until they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Push(pub Option<Yaw>);

impl Command for Push {
    const NAME: &'static str = "push-chair";
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Rolling {
    push: Push,
    velocity: Vec2,
    moved_until: Millis,
}

impl Row for Rolling {
    type Key = Slot;
    const NAME: &'static str = "rolling";
    const AUDIENCE: Audience = Audience::Host;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }

    fn is_sound(&self) -> bool {
        self.velocity.length() <= 2.0 * ROLL_SPEED
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Rolling>();
    rules.command(|island, by, push: Push| {
        Refusal::NOTHING_TO_DO.unless(seats::is_steered(island, by))?;
        if push.0.is_some() {
            may_move_furniture(island, by)?;
        }
        let at_rest = Rolling { push, velocity: Vec2::ZERO, moved_until: island.clock() };
        island.put(by, Rolling { push, ..island.get(&by).copied().unwrap_or(at_rest) });
        Ok(())
    });
    rules.tick(Phase::Move, |island| {
        for (slot, rolling) in island.rows::<Rolling>().to_vec() {
            match roll(island, slot, rolling) {
                Some(rolling) => island.put(slot, rolling),
                None => island.remove::<Rolling>(slot),
            }
        }
    });
}

fn may_move_furniture(island: &Island, by: Slot) -> isles_island::Outcome {
    Refusal::READ_ONLY.unless(!about::is_read_only(island))?;
    island.ask(&MayEdit(by))
}

/// `None` once it has stopped, or its sitter has got up.
fn roll(island: &mut Island, slot: Slot, rolling: Rolling) -> Option<Rolling> {
    may_move_furniture(island, slot).ok().filter(|()| seats::is_steered(island, slot))?;
    let (home, body) = (seats::spot_of(island, slot)?, *island.get::<Body>(&slot)?);
    let dt_s = island.clock().since(rolling.moved_until).min(LONGEST_STEP).seconds();
    let way = rolling.push.0.map(|yaw| Vec2::new(yaw.radians().sin(), yaw.radians().cos()));
    let (wanted, acceleration) = way.map_or((Vec2::ZERO, DRAG), |way| (way * ROLL_SPEED, PUSH));
    let mut velocity = rolling.velocity.move_towards(wanted, acceleration * dt_s);
    let mut feet = body.feet.position();
    for (along, axis) in [(0, Vec3::X), (1, Vec3::Z)] {
        let moved = feet + axis * velocity[along] * dt_s;
        let leading_edge = (moved + axis * RADIUS.copysign(velocity[along])).floor().as_ivec3();
        let beneath = Point::of(moved).position().floor().as_ivec3();
        if [leading_edge, beneath].iter().all(|&at| at == home.cell() || is_clear(island, slot, at)) {
            feet = moved;
        } else {
            velocity[along] = 0.0;
        }
    }
    let rolled = Body { feet: Point::of(feet), yaw: rolling.push.0.unwrap_or(body.yaw), ..body };
    if rolled != body {
        edits::because_of(island, Cause::Player(slot), |island| carry_chair(island, slot, home, rolled));
        bodies::place(island, slot, rolled);
    }
    (way.is_some() || velocity != Vec2::ZERO).then_some(Rolling { velocity, moved_until: island.clock(), ..rolling })
}

/// Bare floor with headroom, and nobody else on it.
fn is_clear(island: &Island, sitter: Slot, at: IVec3) -> bool {
    let grid = island.grid();
    let is_in_the_way = |(other, them): &(Slot, Body)| *other != sitter && body::overlaps(them.feet.position(), at);
    edits::is_editable(island, at)
        && grid.get(at) == Cell::AIR
        && edits::has_ground_under(island, at)
        && !grid.get(at + IVec3::Y).is_solid()
        && !island.rows::<Body>().iter().any(is_in_the_way)
}

fn carry_chair(island: &mut Island, sitter: Slot, home: Spot, body: Body) {
    let to = body.feet.position().floor().as_ivec3();
    let way = Vec3::new(body.yaw.radians().sin(), 0.0, body.yaw.radians().cos()).xz();
    let before = island.grid().get(home.cell());
    let chair = before.with_facing(Facing::nearest(way.x, way.y));
    if to != home.cell() {
        island.put(sitter, Seated::In(Spot::of(to)));
        edits::follow_on(island, &[(home.cell(), Cell::AIR)]);
        rewards::count(island, sitter, Count::ChairRolls, 1);
    } else if chair == before {
        return;
    }
    edits::follow_on(island, &[(to, chair)]);
    _ = about::count_change(island);
}
