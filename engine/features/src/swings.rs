//! A punch, or a swing of a toy weapon, for everyone to see.

use glam::{IVec3, Vec3};
use isles_catalog::{Cell, Gear, Line};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::Body;
use isles_island::players::Player;
use isles_island::{Audience, Command, Island, Outcome, Row, Rules, Slot, edits, rewards, steering};
use isles_profile::Tally;
use serde::{Deserialize, Serialize};

const SWINGING: Rate = Rate::new("swings", 3, 3);
/// How far ahead of its thrower a Bomb Rod pops, and how far round that it is felt.
const THROW: f32 = 3.5;
const POP_RADIUS: f32 = 2.0;

/// How many a player has made, wrapping round. Pages show one whenever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swings(pub u8);

impl Row for Swings {
    type Key = Slot;
    const NAME: &'static str = "swings";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Swing;

impl Command for Swing {
    const NAME: &'static str = "swing";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Swings>();
    rules.command(swing);
}

fn swing(island: &mut Island, by: Slot, Swing: Swing) -> Outcome {
    allowance::spend(island, by, SWINGING, 1)?;
    island.put(by, Swings(island.get::<Swings>(&by).map_or(0, |made| made.0).wrapping_add(1)));
    if let Some(middle) = pop_of(island, by) {
        shake_out_jewels(island, by, middle);
    }
    Ok(())
}

/// Where a swing of this player's would pop, if they hold the Bomb Rod.
pub fn pop_of(island: &Island, slot: Slot) -> Option<IVec3> {
    let has_the_rod = island.get::<Player>(&slot)?.look.outfit.worn(Line::Weapons) == Some(Gear::BombRod);
    let body = island.get::<Body>(&slot).filter(|_| has_the_rod)?;
    Some((body.feet.position() + Vec3::Y * 0.5 + steering::heading(body.yaw.radians()) * THROW).floor().as_ivec3())
}

/// Plain stone stays. Where the thrower may not build, it only pops.
fn shake_out_jewels(island: &mut Island, by: Slot, middle: IVec3) {
    let cells = edits::ball(island, middle, POP_RADIUS).map(|at| (at, island.grid().get(at)));
    let is_a_gem_rock = |(_, cell): &(IVec3, Cell)| cell.def().precious && cell.def().natural;
    let stones: Vec<_> = cells.filter(is_a_gem_rock).map(|(at, cell)| (at, cell.plain())).collect();
    if !stones.is_empty() && edits::edit(island, by, &stones).is_ok() {
        rewards::add(island, by, Tally::Wore(Gear::BombRod), 1);
    }
}
