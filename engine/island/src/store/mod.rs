//! The store: cells, the clock and typed tables, with a journal of every write.

mod brief;
mod changes;
mod row;
pub(crate) mod runs;
mod snapshot;
mod table;

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::rc::Rc;

use glam::IVec3;
use isles_catalog::Cell;
use isles_voxels::Grid;
use isles_wire::Millis;
use isles_wire::codec::Malformed;

pub use brief::Brief;
pub use changes::{Change, Changes, Portrait, RowChange, RowId, Viewer};
pub use row::{Audience, Row, Slot};
pub use snapshot::Snapshot;
pub(crate) use table::Table;
use table::{Rewrite, Typed};

use crate::edits::{self, Cause};
use crate::{CommandId, Outcome, Rules, Spot, about};

/// Facts can cause facts. More than this in one go is two features answering each other for ever.
const MOST_FACTS: usize = 10_000;

#[derive(Clone, Copy)]
enum Write {
    Cell {
        at: Spot,
        before: Cell,
    },
    /// The table keeps the old value.
    Row {
        table: usize,
    },
}

pub struct Island {
    rules: Rc<Rules>,
    grid: Grid,
    clock: Millis,
    pub(crate) tables: Vec<Table>,
    /// Each table's place, in order of type.
    places: Vec<(TypeId, usize)>,
    journal: Vec<Write>,
    facts: VecDeque<Box<dyn Any>>,
    /// Of the work in hand. Between commands and ticks it is always nature.
    pub(crate) cause: Cause,
}

impl Island {
    pub(crate) fn empty(rules: Rc<Rules>, grid: Grid) -> Island {
        let tables: Vec<Table> = rules.tables.iter().map(|make| make()).collect();
        let mut places: Vec<(TypeId, usize)> = Vec::new();
        for (place, table) in tables.iter().enumerate() {
            let kind = table.typed().type_id();
            places.insert(places.partition_point(|(other, _)| *other < kind), (kind, place));
        }
        let (journal, facts) = (Vec::new(), VecDeque::new());
        Island { rules, grid, clock: Millis(0), tables, places, journal, facts, cause: Cause::Nature }
    }

    pub fn rules(&self) -> &Rc<Rules> {
        &self.rules
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How long the island has been open, over its whole life.
    pub fn clock(&self) -> Millis {
        self.clock
    }

    pub fn pass_time(&mut self, span: Millis) {
        self.clock += span;
    }

    pub fn get<R: Row>(&self, key: &R::Key) -> Option<&R> {
        self.table::<R>().get(key)
    }

    /// In order of key.
    pub fn rows<R: Row>(&self) -> &[(R::Key, R)] {
        &self.table::<R>().0
    }

    pub fn put<R: Row>(&mut self, key: R::Key, row: R) {
        self.write(key, Some(row));
    }

    pub fn remove<R: Row>(&mut self, key: R::Key) {
        self.write::<R>(key, None);
    }

    pub fn remove_where<R: Row>(&mut self, goes: impl Fn(&Island, &R::Key, &R) -> bool) {
        let gone = self.rows::<R>().iter().filter(|(key, row)| goes(self, key, row)).map(|(key, _)| key.clone());
        gone.collect::<Vec<_>>().into_iter().for_each(|key| self.remove::<R>(key));
    }

    /// Changes a row, if it is there.
    pub fn update<R: Row>(&mut self, key: R::Key, change: impl FnOnce(&mut R)) {
        if let Some(mut row) = self.get::<R>(&key).cloned() {
            change(&mut row);
            self.put(key, row);
        }
    }

    /// Queues a fact for the features that listen for its type. They hear it once the work in hand is done.
    pub fn announce<F: 'static>(&mut self, fact: F) {
        self.facts.push_back(Box::new(fact));
    }

    /// Lets the listeners hear every queued fact.
    pub fn spread_facts(&mut self) {
        let rules = Rc::clone(&self.rules);
        for _ in 0..MOST_FACTS {
            let Some(fact) = self.facts.pop_front() else { return };
            let kind = fact.as_ref().type_id();
            for (_, hear) in rules.listeners.iter().filter(|(heard, _)| *heard == kind) {
                hear(self, fact.as_ref());
            }
        }
        self.facts.clear();
    }

    /// Passes unless some feature vetoes it.
    pub fn ask<Q: 'static>(&self, question: &Q) -> Outcome {
        let mut judges = self.rules.vetoes.iter().filter(|(judged, _)| *judged == TypeId::of::<Q>());
        judges.try_for_each(|(_, judge)| judge(self, question))
    }

    /// Runs a player's command and all that follows from it, or none of it.
    pub fn obey(&mut self, by: Slot, id: CommandId, bytes: &[u8]) -> Result<Outcome, Malformed> {
        let rules = Rc::clone(&self.rules);
        let mark = self.mark();
        let run = rules.runner(id)?;
        let outcome = edits::because_of(self, Cause::Player(by), |island| run(island, by, bytes))?
            .and_then(|()| if self.changed_for_good_since(mark) { about::count_change(self) } else { Ok(()) });
        if outcome.is_err() {
            self.roll_back(mark);
        }
        Ok(outcome)
    }

    /// Runs every feature's share of one tick.
    pub fn tick(&mut self) {
        let rules = Rc::clone(&self.rules);
        for (_, work) in &rules.ticks {
            work(self);
            self.spread_facts();
        }
    }

    /// The journal's present length, to roll back to or to read from.
    pub fn mark(&self) -> usize {
        self.journal.len()
    }

    pub fn roll_back(&mut self, mark: usize) {
        self.facts.clear();
        for write in self.journal.split_off(mark).into_iter().rev() {
            match write {
                Write::Cell { at, before } => _ = self.grid.set(at.cell(), before),
                Write::Row { table } => self.tables[table].undo_last(),
            }
        }
    }

    /// Features write cells through [`crate::edits`].
    pub(crate) fn set_cell(&mut self, at: IVec3, cell: Cell) -> Option<Change> {
        if !self.grid.contains(at) || self.grid.get(at) == cell {
            return None;
        }
        let change = Change { at: Spot::of(at), before: self.grid.set(at, cell), after: cell };
        self.journal.push(Write::Cell { at: change.at, before: change.before });
        Some(change)
    }

    pub(crate) fn remove_rows_of(&mut self, slot: Slot) {
        for (table, rows) in self.tables.iter_mut().enumerate() {
            self.journal.extend(std::iter::repeat_n(Write::Row { table }, rows.remove_player(slot)));
        }
    }

    fn changed_for_good_since(&self, mark: usize) -> bool {
        self.journal[mark..].iter().any(|write| match *write {
            Write::Cell { .. } => true,
            Write::Row { table } => self.tables[table].kind.saved,
        })
    }

    fn write<R: Row>(&mut self, key: R::Key, row: Option<R>) {
        let table = self.place_of(TypeId::of::<Typed<R>>(), R::NAME);
        let typed: &mut Typed<R> = self.tables[table].typed_mut().downcast_mut().expect("the place was found by type");
        let rewrite = typed.write(key, row);
        self.note(table, rewrite);
    }

    fn note(&mut self, table: usize, rewrite: Rewrite) {
        if self.tables[table].note(rewrite) {
            self.journal.push(Write::Row { table });
        }
    }

    fn table<R: Row>(&self) -> &Typed<R> {
        let table = &self.tables[self.place_of(TypeId::of::<Typed<R>>(), R::NAME)];
        table.typed().downcast_ref().expect("the place was found by type")
    }

    fn place_of(&self, kind: TypeId, name: &str) -> usize {
        match self.places.binary_search_by_key(&kind, |(other, _)| *other) {
            Ok(at) => self.places[at].1,
            Err(_) => panic!("the table {name} has not been registered"),
        }
    }
}
