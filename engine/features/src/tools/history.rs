//! Each player's own Undo and Redo.

use isles_island::edits::{Gathered, Undoable, same_thing};
use isles_island::{Audience, Change, Command, Island, Outcome, Refusal, Row, Rules, Slot, edits};
use serde::{Deserialize, Serialize};

pub const EDITS_KEPT: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Pile {
    Done,
    Undone,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct StepKey {
    by: Slot,
    pile: Pile,
    number: u32,
}

/// One edit with all that followed from it. On either pile, taking it means putting `before` back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Step(Vec<Change>);

impl Row for Step {
    type Key = StepKey;
    const NAME: &'static str = "edit-history";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &StepKey) -> Option<Slot> {
        Some(key.by)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Undo;

impl Command for Undo {
    const NAME: &'static str = "undo";
    const SHOWS_AT_ONCE: bool = true;
}

#[derive(Serialize, Deserialize)]
pub struct Redo;

impl Command for Redo {
    const NAME: &'static str = "redo";
    const SHOWS_AT_ONCE: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Step>();
    rules.on(record);
    rules.on(strike_out);
    rules.command(|island, by, Undo| take_back(island, by, Pile::Done, Pile::Undone));
    rules.command(|island, by, Redo| take_back(island, by, Pile::Undone, Pile::Done));
}

pub fn can_undo(island: &Island, by: Slot) -> bool {
    !keys(island, by, Pile::Done).is_empty()
}

pub fn can_redo(island: &Island, by: Slot) -> bool {
    !keys(island, by, Pile::Undone).is_empty()
}

fn record(island: &mut Island, Undoable { by, changes }: &Undoable) {
    for key in keys(island, *by, Pile::Undone) {
        island.remove::<Step>(key);
    }
    put_on(island, *by, Pile::Done, changes.clone());
}

fn put_on(island: &mut Island, by: Slot, pile: Pile, changes: Vec<Change>) {
    if changes.is_empty() {
        return;
    }
    let earlier = keys(island, by, pile);
    if earlier.len() >= EDITS_KEPT {
        island.remove::<Step>(earlier[0]);
    }
    let number = earlier.last().map_or(0, |last| last.number.saturating_add(1));
    island.put(StepKey { by, pile, number }, Step(changes));
}

/// Cells that anyone has changed since are left as they are.
fn take_back(island: &mut Island, by: Slot, from: Pile, to: Pile) -> Outcome {
    let key = keys(island, by, from).pop().ok_or(Refusal::NOTHING_TO_DO)?;
    let changes = island.get::<Step>(&key).map_or(&[][..], |step| &step.0);
    let untouched = changes.iter().filter(|change| same_thing(island.grid().get(change.at.cell()), change.after));
    let cells: Vec<_> = untouched.map(|change| (change.at.cell(), change.before)).collect();
    island.remove::<Step>(key);
    let mark = island.mark();
    edits::restore(island, by, &cells)?;
    island.spread_facts();
    put_on(island, by, to, island.cell_changes_since(mark));
    Ok(())
}

/// The owner can put back what a player dug up. Once that has been gathered, Undo must not bring it again.
fn strike_out(island: &mut Island, &Gathered { at, was, left }: &Gathered) {
    let holds_it = |(key, Step(changes)): &(StepKey, Step)| {
        let found = changes.binary_search_by_key(&at, |change| change.at).ok()?;
        (changes[found].before.block() == was.block()).then_some((*key, found))
    };
    for (key, found) in island.rows::<Step>().iter().filter_map(holds_it).collect::<Vec<_>>() {
        island.update(key, |step: &mut Step| step.0[found].before = left);
    }
}

/// Oldest first.
fn keys(island: &Island, by: Slot, pile: Pile) -> Vec<StepKey> {
    island.rows::<Step>().iter().map(|(key, _)| *key).filter(|key| key.by == by && key.pile == pile).collect()
}
