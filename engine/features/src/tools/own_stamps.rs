//! Putting down a stamp of one's own. The host has no copy of it, so the command carries it whole.

use glam::IVec3;
use isles_builds::stamp::{OwnStamp, Packed};
use isles_catalog::{Cell, Count, Facing, Shape};
use isles_island::drawings::{self, Brought, MOST_DRAWINGS, TOO_MANY_DRAWINGS};
use isles_island::{Command, Island, Outcome, Refusal, Slot, Spot, bodies, edits, handiwork, rewards};
use isles_profile::drawing::Drawing;
use serde::{Deserialize, Serialize};

use super::stamps::{is_wild, origin};
use super::{BUILT_THERE, Face, Plan};

pub const NO_ROOM: Refusal = Refusal::new("no-room-for-the-stamp");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub at: Spot,
    pub face: Face,
    pub front: Facing,
}

#[derive(Serialize, Deserialize)]
pub struct PutOwnStamp(pub Packed, pub Placing);

impl Command for PutOwnStamp {
    const NAME: &'static str = "put-own-stamp";
    const SHOWS_AT_ONCE: bool = true;
}

impl Placing {
    /// The cells that it would change, the lowest first. It goes down whole or not at all.
    pub fn plan(self, island: &Island, stamp: &OwnStamp) -> Result<Plan, Refusal> {
        let grid = island.grid();
        edits::OUTSIDE.unless(grid.contains(self.at.cell()))?;
        let origin = origin(grid, self.at, self.face);
        let mut plan = Plan::new();
        for (offset, cell) in stamp.cells(self.front) {
            let (at, there) = (origin + offset, grid.get(origin + offset));
            let is_free = is_wild(island, at) || offset.y == -1 && there.def().shape == Shape::Cube;
            // Air only hollows out a hill. An arch can stand over the sea, or over what somebody has built.
            let is_spared =
                || !is_wild(island, at) || there.def().shape == Shape::Liquid || !edits::is_editable(island, at);
            if there == cell || cell == Cell::AIR && is_spared() {
                continue;
            }
            NO_ROOM.unless(at.y > 0 && grid.contains(at))?;
            edits::check_editable(island, at)?;
            BUILT_THERE.unless(is_free)?;
            edits::IN_A_PLAYER.unless(!edits::would_bury(island, at, cell))?;
            plan.push((at, cell));
        }
        if plan.len() > edits::MOST_CELLS {
            plan.retain(|&(_, cell): &(IVec3, Cell)| cell != Cell::AIR);
        }
        Refusal::NOTHING_TO_DO.unless(!plan.is_empty())?;
        Ok(plan)
    }

    /// A board that stands there already keeps its own.
    fn drawings(self, island: &Island, stamp: &OwnStamp, plan: &Plan) -> Vec<Brought> {
        let origin = origin(island.grid(), self.at, self.face);
        let brought = stamp.drawings(self.front).filter_map(|(offset, text)| {
            let &(at, _) = plan.iter().find(|&&(at, cell)| at == origin + offset && drawings::can_hold_one(cell))?;
            Some(Brought(Spot::of(at), Drawing::from_text(text)?))
        });
        brought.collect()
    }
}

pub(super) fn put_down(island: &mut Island, by: Slot, PutOwnStamp(packed, placing): PutOwnStamp) -> Outcome {
    island.ask(&edits::MayEdit(by))?;
    bodies::check_reach(island, by, placing.at, edits::REACH)?;
    let stamp = packed.unpack().map_err(|_| edits::UNKNOWN_BLOCK)?;
    let plan = placing.plan(island, &stamp)?;
    let brought = placing.drawings(island, &stamp, &plan);
    TOO_MANY_DRAWINGS.unless(brought.is_empty() || drawings::places(island).len() + brought.len() <= MOST_DRAWINGS)?;
    rewards::count(island, by, Count::Stamps, 1);
    handiwork::note(island, &plan);
    edits::edit_undoably(island, by, &plan)?;
    brought.into_iter().for_each(|it| island.announce(it));
    Ok(())
}
