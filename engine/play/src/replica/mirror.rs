//! A page's copy of the island. Its journal holds nothing but guesses, so rolling it all back leaves the host's word.

use std::collections::BTreeMap;

use isles_catalog::Cell;
use isles_island::{Change, Changes, Island, Outcome, Slot, Spot};
use isles_wire::Lane;
use isles_wire::codec::Malformed;

use super::Event;
use crate::protocol::{Order, Sequence};

pub(super) struct Mirror {
    island: Island,
    pub me: Slot,
    /// Commands on their way, and whether each is shown already.
    waiting: Vec<(Order, bool)>,
}

impl Mirror {
    pub fn new(island: Island, me: Slot) -> Mirror {
        Mirror { island, me, waiting: Vec::new() }
    }

    pub fn island(&self) -> &Island {
        &self.island
    }

    pub fn unanswered(&self) -> usize {
        self.waiting.len()
    }

    /// Notes a command about to be sent. One that is refused even here need not go.
    pub fn expect(&mut self, order: Order, shows_at_once: bool, events: &mut Vec<Event>) -> Outcome {
        if shows_at_once {
            let mark = self.island.mark();
            guess(&mut self.island, self.me, &order)?;
            report(self.island.cell_changes_since(mark), events);
            events.push(Event::Rows);
        }
        self.waiting.push((order, shows_at_once));
        Ok(())
    }

    /// Notes commands that are being sent once more.
    pub fn expect_again(&mut self, orders: impl Iterator<Item = (Order, bool)>) {
        self.waiting.extend(orders);
        self.guess_all();
    }

    /// `None` if there are more than `most`.
    pub fn changes_since(&self, earlier: &Mirror, most: usize) -> Option<Vec<Change>> {
        let (before, after) = (earlier.island.grid(), self.island.grid());
        let change = |at| Change { at: Spot::of(at), before: before.get(at), after: after.get(at) };
        Some(before.differences(after, most)?.into_iter().map(change).collect())
    }

    fn guess_all(&mut self) {
        for (order, _) in self.waiting.iter().filter(|(_, shows_at_once)| *shows_at_once) {
            // If it no longer works here, the host's answer will say why.
            _ = guess(&mut self.island, self.me, order);
        }
    }

    /// Takes in the host's changes. `confirmed` is shown the island as the host has it, with no guess on top.
    pub fn learn(
        &mut self,
        changes: &Changes,
        done: Option<Sequence>,
        events: &mut Vec<Event>,
        confirmed: impl FnOnce(&Island, &mut Vec<Event>),
    ) -> Result<(), Malformed> {
        let mut shown: BTreeMap<Spot, Cell> = BTreeMap::new();
        for change in self.island.cell_changes_since(0) {
            shown.insert(change.at, change.after);
        }
        for &(at, _) in &changes.cells {
            shown.entry(at).or_insert_with(|| self.island.grid().get(at.cell()));
        }
        self.island.roll_back(0);
        self.island.apply(changes, if done.is_some() { Lane::Reliable } else { Lane::Unreliable })?;
        confirmed(&self.island, events);

        self.waiting.retain(|(order, _)| done.is_none_or(|done| order.sequence > done));
        self.guess_all();
        for change in self.island.cell_changes_since(0) {
            shown.entry(change.at).or_insert(change.before);
        }
        let grid = self.island.grid();
        let seen = shown.into_iter().map(|(at, before)| Change { at, before, after: grid.get(at.cell()) });
        report(seen.filter(|change| change.before != change.after).collect(), events);
        Ok(())
    }
}

fn guess(island: &mut Island, me: Slot, order: &Order) -> Outcome {
    let mark = island.mark();
    island.put(me, order.body.body);
    let outcome = island.obey(me, order.command, &order.bytes).expect("this page encoded the command itself");
    outcome.inspect_err(|_| island.roll_back(mark))
}

fn report(changes: Vec<Change>, events: &mut Vec<Event>) {
    if !changes.is_empty() {
        events.push(Event::Cells(changes));
    }
}
