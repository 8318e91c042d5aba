//! Being at a piece of furniture that has a window of its own, like a piano or an arcade machine.

use isles_catalog::Cell;
use serde::{Deserialize, Serialize};

use crate::beside::{self, Action, Usable};
use crate::edits::Edited;
use crate::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, bodies, seats};

/// The cell that a player is busy at. It goes when they step away, end up out of reach, or the block goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attending(pub Spot);

impl Row for Attending {
    type Key = Slot;
    const NAME: &'static str = "attending";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StepAway;

impl Command for StepAway {
    const NAME: &'static str = "step-away";
    const SHOWS_AT_ONCE: bool = true;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Attending>();
    rules.command(|island, by, StepAway| {
        step_away(island, by);
        Ok(())
    });
    rules.on(|island, edited: &Edited| send_away(island, |_, _, at| edited.replaced(at)));
    rules.tick(Phase::Decide, |island| {
        send_away(island, |island, slot, at| bodies::check_reach(island, slot, at, beside::REACH).is_err());
    });
}

/// For furniture where using it only opens its window.
pub fn usable(action: fn(Cell) -> Option<Action>) -> Usable {
    Usable { action, reach: beside::REACH, run: attend }
}

pub fn attend(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    island.put(by, Attending(at));
    Ok(())
}

pub fn spot_of(island: &Island, slot: Slot) -> Option<Spot> {
    island.get::<Attending>(&slot).map(|attending| attending.0)
}

/// Everyone who is at this cell.
pub fn gathered_at(island: &Island, at: Spot) -> impl Iterator<Item = Slot> {
    island.rows::<Attending>().iter().filter(move |(_, attending)| attending.0 == at).map(|&(slot, _)| slot)
}

/// Where a player is playing, unless they are not at, and within reach of, a cell that has this action.
pub fn check(island: &Island, by: Slot, action: fn(Cell) -> Option<Action>) -> Result<Spot, Refusal> {
    let at = spot_of(island, by).filter(|at| action(island.grid().get(at.cell())).is_some()).ok_or(Refusal::TOO_FAR)?;
    bodies::check_reach(island, by, at, beside::REACH).map(|()| at)
}

/// One who sat down to play stands up.
pub fn step_away(island: &mut Island, slot: Slot) {
    if spot_of(island, slot).is_some_and(|at| seats::spot_of(island, slot) == Some(at)) {
        seats::stand_up(island, slot);
    }
    island.remove::<Attending>(slot);
}

fn send_away(island: &mut Island, is_over: impl Fn(&Island, Slot, Spot) -> bool) {
    for (slot, Attending(at)) in island.rows::<Attending>().to_vec() {
        if is_over(island, slot, at) {
            step_away(island, slot);
        }
    }
}
