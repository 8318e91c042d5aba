//! The mining bomb: it fizzes, pops, and leaves a round hole in the natural ground.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count};
use isles_island::edits::{self, Cause, Edited};
use isles_island::players::Player;
use isles_island::timers::{self, Due};
use isles_island::{Audience, Island, Phase, Row, Rules, Spot, about, handiwork, rewards};
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

pub const FUSE: Millis = Millis(2_500);
pub const RADIUS: f32 = 2.4;
const BOOM_LASTS: Millis = Millis(1_000);

/// Who laid the bomb in this cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Layer(PlayerId);

impl Row for Layer {
    type Key = Spot;
    const NAME: &'static str = "bomb-layers";
    const AUDIENCE: Audience = Audience::Host;
}

/// One has just gone off here, at this time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boom(pub Millis);

impl Row for Boom {
    type Key = Spot;
    const NAME: &'static str = "booms";
    const AUDIENCE: Audience = Audience::Everyone;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Layer>();
    rules.table::<Boom>();
    rules.on(light_fuses);
    rules.on(pop);
    rules.tick(Phase::Tidy, |island| {
        island.remove_where::<Boom>(|island, _, boom| boom.0 + BOOM_LASTS < island.clock())
    });
}

fn light_fuses(island: &mut Island, edited: &Edited) {
    let layer = edits::doer(island).and_then(|slot| island.get::<Player>(&slot)).map(|player| Layer(player.id));
    for change in &edited.changes {
        if change.before.block() == BlockId::MINING_BOMB {
            island.remove::<Layer>(change.at);
        }
        if change.after.block() == BlockId::MINING_BOMB {
            timers::set(island, change.at, FUSE);
            layer.into_iter().for_each(|layer| island.put(change.at, layer));
        }
    }
}

/// With its layer gone it only goes bang, since there is nobody to have its jewels or to answer for its hole.
fn pop(island: &mut Island, &Due(at): &Due) {
    if island.grid().get(at.cell()).block() != BlockId::MINING_BOMB || about::count_change(island).is_err() {
        return;
    }
    let layer = island.get::<Layer>(&at);
    let by = island.rows::<Player>().iter().find(|(_, player)| layer == Some(&Layer(player.id))).map(|&(slot, _)| slot);
    edits::follow_on(island, &[(at.cell(), Cell::AIR)]);
    island.put(at, Boom(island.clock()));
    let Some(by) = by else { return };
    let is_ground = |&at: &IVec3| island.grid().get(at).is_diggable() && handiwork::is_wild(island, at);
    let hole: Vec<_> = edits::ball(island, at.cell(), RADIUS).filter(is_ground).map(|at| (at, Cell::AIR)).collect();
    if edits::because_of(island, Cause::Player(by), |island| edits::edit_undoably(island, by, &hole)).is_ok() {
        rewards::count(island, by, Count::Blasts, 1);
    }
}
