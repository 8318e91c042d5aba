//! A Volcano's wild dragon, and what any dragon does for its rider.
//!
//! A dragon is an animal. This feature keeps the wild one from being treated as one until it is tame.

mod lair;
mod steed;
mod wild;

use glam::Vec3;
use isles_island::creatures::{CreatureId, MayBe, Treated};
use isles_island::foes::{self, Swung};
use isles_island::{Audience, Island, Refusal, Row, Rules, Slot, seats, steering};
use isles_voxels::Grid;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use lair::Lair;
pub use steed::{STEED_HEARTS, Weariness};
pub use wild::{Mood, WILD_HEARTS};

pub const WILD: Refusal = Refusal::new("dragon-wild");
pub const RESTING: Refusal = Refusal::new("dragon-resting");
pub const LIVES_HERE: Refusal = Refusal::new("dragon-lives-here");

/// Rearing back, and then fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breath {
    pub rears: Millis,
    pub fires: Millis,
    pub ends: Millis,
    /// In cells, from the dragon's middle.
    pub reach: u8,
}

impl Row for Breath {
    type Key = CreatureId;
    const NAME: &'static str = "dragon-breaths";
    const AUDIENCE: Audience = Audience::Everyone;
}

impl Breath {
    fn new(now: Millis, [rearing, burning]: [Millis; 2], reach: u8) -> Breath {
        Breath { rears: now, fires: now + rearing, ends: now + rearing + burning, reach }
    }

    /// The flames fan out ahead of a dragon at `feet`, and stop at a wall.
    fn reaches(self, grid: &Grid, feet: Vec3, yaw: f32, place: Vec3) -> bool {
        let (way, to) = (steering::heading(yaw), place - feet);
        let (ahead, aside) = (to.dot(way), to.cross(way).y.abs());
        (0.0..=f32::from(self.reach)).contains(&ahead)
            && aside <= 0.9 + 0.18 * ahead
            && to.y.abs() <= 3.0
            && foes::is_in_sight(grid, feet, place)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Breath>();
    lair::register(rules);
    wild::register(rules);
    steed::register(rules);
    rules.on(|island, swung: &Swung| match seats::steed_of(island, swung.by) {
        Some(id) => steed::rear(island, id),
        None => wild::take_a_bop(island, swung),
    });
    rules.veto(|island, &MayBe(id, treated)| {
        WILD.unless(!is_wild(island, id))?;
        match treated {
            Treated::Ridden => RESTING.unless(!Weariness::of(island, id).is_spent()),
            Treated::SentAway => LIVES_HERE.unless(lair::dragon(island).is_none_or(|(native, _)| native != id)),
            Treated::Roaming | Treated::Petted => Ok(()),
        }
    });
}

pub fn is_wild(island: &Island, id: CreatureId) -> bool {
    island.get::<Mood>(&id).is_some_and(|mood| mood.hearts > 0)
}

/// Whether this player has a dragon to bop, or one to bop from.
pub fn is_in_play(island: &Island, slot: Slot) -> bool {
    seats::steed_of(island, slot).is_some()
        || island.rows::<Mood>().iter().any(|(_, mood)| mood.is_awake && mood.hearts > 0)
}
