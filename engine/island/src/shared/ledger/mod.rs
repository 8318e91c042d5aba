//! Who changed each cell, when, and what it held before: enough to take back anybody's work.
//!
//! It hears every [`Edited`], so a feature that changes cells has nothing to do. Drawings, and what was sent away,
//! have ledgers of their own, which the same steps take back.

mod farewells;
mod marks;
mod names;
mod room;
mod steps;
mod strokes;

use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use farewells::{FarewellId, Leaver, MOST_FAREWELLS, Recalled, say_farewell, welcome_back};
use marks::{Mark, Stack};
use names::{Hand, Palette};
pub use room::{CAPACITY, load};
pub use steps::{MOST_STEPS, Scope, Share, Step, Stepped, cells_in, shares, take_back, undo};
pub use strokes::adopt as adopt_strokes;
pub(crate) use strokes::record as record_strokes;

use crate::edits::{self, Cause, Edited, Gathered};
use crate::{Audience, Change, Island, Phase, Row, Rules, Slot, players};

/// How far back the owner's own work is remembered, by the island's clock.
pub const REWIND_MINUTES: u8 = 60;
const ONE_GO: Millis = Millis(10_000);

/// Visitors have changed the island with its owner away, and the owner has yet to say what is to become of that.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Unseen {
    since: Millis,
}

impl Row for Unseen {
    type Key = ();
    const NAME: &'static str = "ledger-unseen";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

/// The time in which one player's changes to one place count as one. It never spans the owner's leaving.
struct Go {
    end: Millis,
    unseen_since: Option<Millis>,
}

impl Go {
    fn ending(island: &Island, end: Millis) -> Go {
        Go { end, unseen_since: island.get::<Unseen>(&()).map(|unseen| unseen.since) }
    }

    fn holds(&self, earlier: Millis) -> bool {
        self.end.since(earlier) < ONE_GO && self.is_as_seen(earlier)
    }

    /// Whether the owner was there both then and at the end, or at neither.
    fn is_as_seen(&self, earlier: Millis) -> bool {
        self.unseen_since.is_none_or(|since| earlier >= since || self.end < since)
    }
}

pub(crate) fn register(rules: &mut Rules) {
    marks::register(rules);
    names::register(rules);
    strokes::register(rules);
    rules.table::<farewells::Farewell>();
    rules.table::<Step>();
    rules.table::<Unseen>();
    rules.on(record);
    rules.on(strike_out);
    rules.tick(Phase::Tidy, room::sweep);
}

fn record(island: &mut Island, edited: &Edited) {
    let plain = edited.changes.iter().map(|it| Change { before: it.before.plain(), after: it.after.plain(), ..*it });
    let changes: Vec<Change> = plain.filter(|it| !edits::same_thing(it.before, it.after)).collect();
    if changes.is_empty() {
        return;
    }
    let Some((hand, when)) = answerable(island) else { return };
    let go = Go::ending(island, when);
    let mut palette = Palette::of(island);
    let spots: Vec<_> = changes.iter().map(|change| change.at).collect();
    marks::revise(island, &spots, &mut |index, stack| {
        let Change { before, after, .. } = changes[index];
        match stack.last().copied() {
            Some(top) if top.is_live() && top.hand == hand && go.holds(top.when) => {
                stack.pop_if(|_| palette.cell(top.before).is_some_and(|first| edits::same_thing(first, after)));
            }
            top => {
                room::thin(stack);
                let when = top.map_or(when, |top| top.when.max(when));
                stack.extend(palette.code(before).map(|before| Mark::new(hand, when, before)));
            }
        }
    });
    palette.store(island);
    room::make(island);
}

/// Whose work the edit in hand is, and from when. A tree is as old as its sprout, and is its planter's.
fn answerable(island: &mut Island) -> Option<(Hand, Millis)> {
    match island.cause {
        Cause::Nature => None,
        Cause::Cell(at) => {
            let last = marks::at(island, at).iter().rfind(|mark| mark.is_live());
            Some(last.map_or((Hand::OWNER, Millis(0)), |mark| (mark.hand, mark.when)))
        }
        Cause::Player(slot) => Some((sign(island, slot)?, island.clock())),
    }
}

fn sign(island: &mut Island, slot: Slot) -> Option<Hand> {
    if players::owner(island).is_none() && island.get::<Unseen>(&()).is_none() {
        island.put((), Unseen { since: island.clock() });
    }
    names::sign(island, slot)
}

/// What has gone into a basket is never put back to be gathered again.
fn strike_out(island: &mut Island, &Gathered { at, was, left }: &Gathered) {
    if marks::at(island, at).is_empty() {
        return;
    }
    let mut palette = Palette::of(island);
    let Some(spent) = palette.code(left) else { return };
    marks::revise(island, &[at], &mut |_, stack: &mut Stack| {
        for mark in stack.iter_mut() {
            if palette.cell(mark.before).is_some_and(|before| before.block() == was.block()) {
                mark.before = spent;
            }
        }
    });
    palette.store(island);
}
