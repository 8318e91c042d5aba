//! The Monster Gashapon, which comes and goes on Adventure Isle. As at any gashapon, a turn is the player's own affair.

use std::ops::RangeInclusive;

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Facing};
use isles_island::beside::Action;
use isles_island::bodies::{self, Body};
use isles_island::edits::{self, MayChange};
use isles_island::fleet::Motion;
use isles_island::quests::{self, IsClear};
use isles_island::steering::{Dice, apart, heading};
use isles_island::{Audience, Island, Phase, Refusal, Row, Rules, Spot, chance, pastimes};
use isles_voxels::towards;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const GET_A_FIGURE: Action = Action("get-a-figure");
/// Why it cannot be picked up, built over or undermined.
pub const ONLY_VISITING: Refusal = Refusal::new("monster-gashapon");

/// These are in seconds.
const FIRST_COMES_AFTER: RangeInclusive<i32> = 45..=90;
const COMES_BACK_AFTER: RangeInclusive<i32> = 120..=240;
const STAYS: Millis = Millis(90_000);
const LOOKS_AGAIN_AFTER: Millis = Millis(2_000);
/// These are in cells.
const FROM_A_PLAYER: RangeInclusive<f32> = 7.0..=14.0;
const ABOVE_OR_BELOW_THEM: i32 = 4;
const OFF_A_VEHICLE: f32 = 4.0;
const PLACES_TRIED: usize = 24;

/// There while anyone is on the isle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// Nowhere, while it is away.
    pub at: Option<Spot>,
    /// When it next goes, or comes.
    pub until: Millis,
}

impl Row for Visit {
    type Key = ();
    const NAME: &'static str = "monster-gashapon";
    const AUDIENCE: Audience = Audience::Everyone;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Visit>();
    rules.usable(pastimes::usable(action));
    rules.tick(Phase::Tidy, come_and_go);
    rules.veto(|island, &MayChange(cell)| {
        ONLY_VISITING.unless(!standing(island).is_some_and(|at| [cell, cell + IVec3::Y].contains(&at.cell())))
    });
}

pub fn action(cell: Cell) -> Option<Action> {
    (cell.block() == BlockId::MONSTER_GASHAPON).then_some(GET_A_FIGURE)
}

pub fn standing(island: &Island) -> Option<Spot> {
    island.get::<Visit>(&())?.at
}

fn come_and_go(island: &mut Island) {
    if quests::stage(island).is_none() {
        return;
    }
    let (now, visit) = (island.clock(), island.get::<Visit>(&()).copied());
    let is_deserted = island.rows::<Body>().is_empty();
    if !is_deserted && visit.is_some_and(|visit| now < visit.until) {
        return;
    }
    if let Some(at) = standing(island) {
        edits::lay(island, &[(at.cell(), Cell::AIR)]);
    }
    let (at, lasts) = match visit {
        _ if is_deserted => return island.remove::<Visit>(()),
        None => (None, chance::wait(island, FIRST_COMES_AFTER)),
        Some(Visit { at: Some(_), .. }) => (None, chance::wait(island, COMES_BACK_AFTER)),
        Some(_) => put_down(island).map_or((None, LOOKS_AGAIN_AFTER), |at| (Some(at), STAYS)),
    };
    island.put((), Visit { at, until: now + lasts });
}

fn put_down(island: &mut Island) -> Option<Spot> {
    let mut dice = Dice::new([chance::draw(island), 0]);
    let (at, facing) = (0..PLACES_TRIED).find_map(|_| draw_a_place(island, &mut dice))?;
    edits::lay(island, &[(at.cell(), Cell::of(BlockId::MONSTER_GASHAPON).with_facing(facing))]);
    Some(at)
}

/// On dry ground under the sky, with room in front of it for a player to stand.
fn draw_a_place(island: &Island, dice: &mut Dice) -> Option<(Spot, Facing)> {
    let (grid, bodies) = (island.grid(), island.rows::<Body>());
    let feet = bodies.get(dice.roll() as u32 as usize % bodies.len().max(1))?.1.feet.position();
    let column =
        (feet + heading(dice.yaw()) * dice.between(*FROM_A_PLAYER.start(), *FROM_A_PLAYER.end())).floor().as_ivec3();
    let at = column.with_y(grid.ground_height(column.x, column.z) + 1);
    let place = at.as_vec3() + Vec3::new(0.5, 0.0, 0.5);
    let facing = Facing::nearest(feet.x - place.x, feet.z - place.z);
    let is_open = |at: IVec3| {
        grid.get(at - IVec3::Y).def().natural
            && grid.get(at) == Cell::AIR
            && grid.ground_height(at.x, at.z) < at.y
            && !bodies::anyone_in(island, at)
    };
    let suits = [at, at + towards(facing)].into_iter().all(is_open)
        && FROM_A_PLAYER.contains(&apart(place, feet))
        && (at.y - column.y).abs() <= ABOVE_OR_BELOW_THEM
        && island.rows::<Motion>().iter().all(|(_, vehicle)| apart(vehicle.to.0.position(), place) >= OFF_A_VEHICLE)
        && island.ask(&IsClear(place)).is_ok();
    suits.then_some((Spot::of(at), facing))
}
