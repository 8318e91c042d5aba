//! A punch, or a swing of a toy weapon, for everyone to see, and what it lands on.

use glam::IVec3;
use isles_catalog::{Cell, Gear, Line, Weapon};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::Body;
use isles_island::edits::{self, Cause};
use isles_island::foes::Swung;
use isles_island::players::Player;
use isles_island::{
    Audience, Command, Island, Outcome, Phase, Row, Rules, Slot, about, dizziness, foes, rewards, seats,
};
use isles_profile::Tally;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

const SWINGING: Rate = Rate::new("swings", 3, 3);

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

/// A player's latest swing, as the host has to judge it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Landing {
    due: Millis,
    weapon: Option<Gear>,
    is_done: bool,
}

impl Row for Landing {
    type Key = Slot;
    const NAME: &'static str = "swings-landing";
    const AUDIENCE: Audience = Audience::Host;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Swings>();
    rules.table::<Landing>();
    rules.command(swing);
    rules.tick(Phase::Decide, land);
}

pub fn weapon_of(island: &Island, slot: Slot) -> Option<Gear> {
    island.get::<Player>(&slot)?.look.outfit.worn(Line::Weapons)
}

pub fn lands_after(weapon: Option<Gear>) -> Millis {
    Millis(weapon.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST).lands_ms)
}

fn swing(island: &mut Island, by: Slot, Swing: Swing) -> Outcome {
    dizziness::check_steady(island, by)?;
    allowance::spend(island, by, SWINGING, 1)?;
    island.put(by, Swings(island.get::<Swings>(&by).map_or(0, |made| made.0).wrapping_add(1)));
    // A steed does the bopping, and wears no weapon out.
    let weapon = weapon_of(island, by).filter(|_| seats::steed_of(island, by).is_none());
    let last = island.get::<Landing>(&by);
    if last.is_none_or(|last| last.is_done) {
        // Two that the network has squeezed together still land a whole swing apart.
        let earliest = last.map_or(Millis(0), |last| last.due + Millis(Weapon::SWING_MS));
        island.put(by, Landing { due: earliest.max(island.clock() + lands_after(weapon)), weapon, is_done: false });
    }
    Ok(())
}

fn land(island: &mut Island) {
    let now = island.clock();
    while let Some(&(by, landing)) = island.rows::<Landing>().iter().find(|(_, it)| !it.is_done && it.due <= now) {
        island.put(by, Landing { is_done: true, ..landing });
        let has_bopped = seats::steed_of(island, by).is_none() && foes::strike(island, by, landing.weapon);
        let has_mined = landing.weapon == Some(Gear::BombRod) && shake_out_jewels(island, by);
        if let Some(weapon) = landing.weapon.filter(|_| has_bopped || has_mined) {
            rewards::add(island, by, Tally::Wore(weapon), 1);
        }
        island.announce(Swung { by, weapon: landing.weapon, is_worn: has_bopped || has_mined });
    }
}

/// Where a Bomb Rod of this player's would pop.
pub fn pop_of(island: &Island, slot: Slot) -> Option<IVec3> {
    island.get::<Body>(&slot).map(|body| foes::bomb_pops_at(body).floor().as_ivec3())
}

/// Plain stone stays. Where the thrower may not build, it only pops.
fn shake_out_jewels(island: &mut Island, by: Slot) -> bool {
    let cells = pop_of(island, by).into_iter().flat_map(|middle| edits::ball(island, middle, foes::BOMB_RADIUS));
    let is_a_gem_rock = |(_, cell): &(IVec3, Cell)| cell.def().precious && cell.def().natural;
    let rocks = cells.map(|at| (at, island.grid().get(at))).filter(is_a_gem_rock);
    let stones: Vec<_> = rocks.map(|(at, cell)| (at, cell.plain())).collect();
    let dig = |island: &mut Island| about::count_change(island).and_then(|()| edits::edit(island, by, &stones));
    !stones.is_empty() && edits::because_of(island, Cause::Player(by), dig).is_ok()
}
