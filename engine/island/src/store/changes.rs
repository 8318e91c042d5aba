//! What is derived from the store: the net changes since they were last taken, and whole portraits.

use std::collections::BTreeMap;
use std::rc::Rc;

use isles_catalog::Cell;
use isles_wire::codec::{self, Malformed};
use isles_wire::{Lane, Millis};
use serde::{Deserialize, Serialize};

use super::{Audience, Island, Row, Slot, runs};
use crate::{Rules, Spot};

/// One cell, before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub at: Spot,
    pub before: Cell,
    pub after: Cell,
}

impl Change {
    /// Not just the same block turned, or in another state.
    pub fn is_replacement(&self) -> bool {
        self.before.block() != self.after.block()
    }

    /// It has only swung, grown, turned, or got wet or dry.
    pub fn is_the_same_thing(&self) -> bool {
        let (before, after) = (self.before.block(), self.after.block());
        before == after || before.is_farmland() && after.is_farmland()
    }

    /// Whether all that these do is carry one thing to another cell, as a rolling chair does.
    pub fn are_a_move(changes: &[Change]) -> bool {
        matches!(changes, [one, other] if !one.is_the_same_thing()
            && (one.before.block(), one.after.block()) == (other.after.block(), other.before.block()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RowId {
    pub(super) table: u16,
    pub(super) key: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Value {
    Gone,
    Whole(Vec<u8>),
    /// As its table's [`Brief`](super::Brief) has it.
    Brief(Vec<u8>),
}

/// A row's new value, or its removal. Only the sender knows who is to hear of it, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowChange {
    pub id: RowId,
    pub(super) row: Value,
    #[serde(skip)]
    pub(super) brief: Option<Vec<u8>>,
    #[serde(skip, default = "host_only")]
    pub(super) audience: Audience,
    #[serde(skip)]
    pub(super) player: Option<Slot>,
    #[serde(skip, default = "reliable")]
    pub lane: Lane,
}

impl RowChange {
    pub fn belongs_to(&self, slot: Slot) -> bool {
        self.player == Some(slot)
    }

    /// For those who have been told of this row all along.
    pub fn abridge(&mut self) {
        if let Some(brief) = self.brief.take() {
            self.row = Value::Brief(brief);
        }
    }

    pub(super) fn heard(id: RowId, row: Value) -> RowChange {
        RowChange { id, row, brief: None, audience: host_only(), player: None, lane: reliable() }
    }
}

fn host_only() -> Audience {
    Audience::Host
}

fn reliable() -> Lane {
    Lane::Reliable
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Slot),
    /// One who is no player.
    Onlooker,
    /// The next host, who must hold everything.
    Heir,
}

impl Viewer {
    pub fn sees(self, change: &RowChange) -> bool {
        match (self, change.audience) {
            (Viewer::Heir, _) | (_, Audience::Everyone) => true,
            (Viewer::Player(slot), Audience::Player) => change.player == Some(slot),
            (Viewer::Player(_), Audience::Host | Audience::HostAlone) | (Viewer::Onlooker, _) => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    pub clock: Millis,
    pub cells: Vec<(Spot, Cell)>,
    pub rows: Vec<RowChange>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.rows.is_empty()
    }

    /// Without what an heir can do without.
    pub fn into_bequest(mut self) -> Changes {
        self.rows.retain(|row| row.audience != Audience::HostAlone);
        self
    }

    pub fn seen_by(&self, viewer: Viewer) -> Changes {
        let rows = self.rows.iter().filter(|row| viewer.sees(row)).cloned().collect();
        Changes { clock: self.clock, cells: self.cells.clone(), rows }
    }
}

/// All that one viewer may know of an island.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portrait {
    clock: Millis,
    #[serde(with = "serde_bytes")]
    packed_cells: Vec<u8>,
    rows: Vec<RowChange>,
}

impl Island {
    /// Empties the journal: what it held can no longer be rolled back.
    pub fn take_changes(&mut self) -> Changes {
        let cells = self.cell_changes_since(0).into_iter().map(|change| (change.at, change.after)).collect();
        let mut rows = Vec::new();
        for (index, table) in self.tables.iter_mut().enumerate() {
            table.take_changes(index as u16, &mut rows);
        }
        self.journal.clear();
        Changes { clock: self.clock, cells, rows }
    }

    pub fn rows_seen_by(&self, viewer: Viewer) -> Vec<RowChange> {
        let mut rows = Vec::new();
        for (index, table) in self.tables.iter().enumerate() {
            table.describe_all(index as u16, &mut rows);
        }
        rows.retain(|row| viewer.sees(row));
        rows
    }

    /// The key of the row that has changed, if that is one of `R`'s.
    pub fn key_of<R: Row>(&self, change: &RowChange) -> Option<R::Key> {
        let is_ours = self.tables.get(usize::from(change.id.table))?.kind.name == R::NAME;
        is_ours.then(|| codec::decode(&change.id.key).ok())?
    }

    pub fn portrait(&self, viewer: Viewer) -> Portrait {
        let packed_cells = isles_save::pack(&runs::encode(&self.grid, |cell| cell.0));
        Portrait { clock: self.clock, packed_cells, rows: self.rows_seen_by(viewer) }
    }

    pub fn from_portrait(rules: Rc<Rules>, portrait: Portrait) -> Result<Island, Malformed> {
        let cells = isles_save::unpack(&portrait.packed_cells, isles_save::UNPACKED_BYTES).map_err(|_| Malformed)?;
        let mut island = Island::empty(rules, runs::decode(&cells, |number| Some(Cell(number)))?);
        island.apply(&Changes { clock: portrait.clock, cells: Vec::new(), rows: portrait.rows }, Lane::Reliable)?;
        Ok(island)
    }

    /// Takes the host's word, past the journal: roll any guesses back first.
    pub fn apply(&mut self, changes: &Changes, lane: Lane) -> Result<(), Malformed> {
        self.clock = self.clock.max(changes.clock);
        for &(at, cell) in &changes.cells {
            if !self.grid.contains(at.cell()) {
                return Err(Malformed);
            }
            self.grid.set(at.cell(), cell);
        }
        for change in &changes.rows {
            self.tables.get_mut(usize::from(change.id.table)).ok_or(Malformed)?.apply(change, lane)?;
        }
        Ok(())
    }

    /// The net change to each cell written since the journal had `mark` entries.
    pub fn cell_changes_since(&self, mark: usize) -> Vec<Change> {
        let mut first: BTreeMap<Spot, Cell> = BTreeMap::new();
        for write in &self.journal[mark..] {
            if let super::Write::Cell { at, before } = *write {
                first.entry(at).or_insert(before);
            }
        }
        let changes = first.into_iter().map(|(at, before)| Change { at, before, after: self.grid.get(at.cell()) });
        changes.filter(|change| change.before != change.after).collect()
    }
}
