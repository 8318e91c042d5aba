//! One ordered table, with the old values of its journalled writes.

use std::any::Any;

use isles_wire::Lane;
use isles_wire::codec::{self, Malformed};

use super::changes::{RowChange, RowId};
use super::{Row, Slot};

/// How many rows a file or a host may put in one table.
const MOST_ROWS: usize = 65_536;

/// A row type's declarations, for code that does not know the type.
#[derive(Clone, Copy)]
pub(crate) struct TableKind {
    pub name: &'static str,
    pub version: u16,
    pub saved: bool,
}

/// A sorted vector, not a tree: tables are small, and each row type's copy of the code goes into the page.
pub(crate) struct Table<R: Row> {
    pub rows: Vec<(R::Key, R)>,
    before: Vec<(R::Key, Option<R>)>,
}

impl<R: Row> Default for Table<R> {
    fn default() -> Self {
        Table { rows: Vec::new(), before: Vec::new() }
    }
}

impl<R: Row> Table<R> {
    fn find(&self, key: &R::Key) -> Result<usize, usize> {
        self.rows.binary_search_by(|(other, _)| other.cmp(key))
    }

    pub fn get(&self, key: &R::Key) -> Option<&R> {
        self.find(key).ok().map(|at| &self.rows[at].1)
    }

    /// Whether anything changed, and so was journalled.
    pub fn write(&mut self, key: R::Key, row: Option<R>) -> bool {
        if self.get(&key) == row.as_ref() {
            return false;
        }
        let old = self.replace(key.clone(), row);
        self.before.push((key, old));
        true
    }

    fn replace(&mut self, key: R::Key, row: Option<R>) -> Option<R> {
        match (self.find(&key), row) {
            (Ok(at), Some(row)) => Some(std::mem::replace(&mut self.rows[at].1, row)),
            (Ok(at), None) => Some(self.rows.remove(at).1),
            (Err(at), Some(row)) => {
                self.rows.insert(at, (key, row));
                None
            }
            (Err(_), None) => None,
        }
    }

    fn describe(table: u16, key: &R::Key, row: Option<&R>, lane: Lane) -> RowChange {
        RowChange {
            id: RowId { table, key: codec::encode(key) },
            row: row.map(codec::encode),
            audience: R::AUDIENCE,
            player: R::player(key),
            lane,
        }
    }
}

pub(crate) trait AnyTable: Any {
    fn kind(&self) -> TableKind;
    fn undo_last(&mut self);
    /// Removes a leaving player's rows, and says how many writes that journalled.
    fn remove_player(&mut self, slot: Slot) -> usize;
    /// Empties the journal into the net change of each row.
    fn take_changes(&mut self, table: u16, out: &mut Vec<RowChange>);
    fn describe_all(&self, table: u16, out: &mut Vec<RowChange>);
    /// Takes the host's word for a row, without journalling it.
    fn apply(&mut self, change: &RowChange, lane: Lane) -> Result<(), Malformed>;
    fn save(&self) -> Vec<u8>;
    fn load(&mut self, version: u16, section: &[u8]) -> Result<(), Malformed>;
}

impl<R: Row> AnyTable for Table<R> {
    fn kind(&self) -> TableKind {
        TableKind { name: R::NAME, version: R::VERSION, saved: R::SAVED }
    }

    fn undo_last(&mut self) {
        let (key, old) = self.before.pop().expect("the island's journal has an entry for each of ours");
        self.replace(key, old);
    }

    fn remove_player(&mut self, slot: Slot) -> usize {
        let journalled = self.before.len();
        let theirs = self.rows.extract_if(.., |(key, _)| R::player(key) == Some(slot));
        self.before.extend(theirs.map(|(key, row)| (key, Some(row))));
        self.before.len() - journalled
    }

    fn take_changes(&mut self, table: u16, out: &mut Vec<RowChange>) {
        let mut seen: Vec<R::Key> = Vec::new();
        for (key, old) in std::mem::take(&mut self.before) {
            let Err(at) = seen.binary_search(&key) else { continue };
            let row = self.get(&key);
            if row != old.as_ref() {
                let lane = if row.is_some() && old.is_some() { R::LANE } else { Lane::Reliable };
                out.push(Self::describe(table, &key, row, lane));
            }
            seen.insert(at, key);
        }
    }

    fn describe_all(&self, table: u16, out: &mut Vec<RowChange>) {
        out.extend(self.rows.iter().map(|(key, row)| Self::describe(table, key, Some(row), R::LANE)));
    }

    fn apply(&mut self, change: &RowChange, lane: Lane) -> Result<(), Malformed> {
        let key: R::Key = codec::decode(&change.id.key)?;
        let row: Option<R> = change.row.as_deref().map(codec::decode).transpose()?;
        if row.as_ref().is_some_and(|row| !row.is_sound()) || self.rows.len() > MOST_ROWS {
            return Err(Malformed);
        }
        // An unreliable change can overtake its row's coming, or trail its going.
        if lane == Lane::Reliable || (row.is_some() && self.get(&key).is_some()) {
            self.replace(key, row);
        }
        Ok(())
    }

    fn save(&self) -> Vec<u8> {
        codec::encode(&self.rows)
    }

    fn load(&mut self, version: u16, section: &[u8]) -> Result<(), Malformed> {
        let rows: Vec<(R::Key, R)> =
            if version == R::VERSION { codec::decode(section)? } else { R::upgrade(version, section)? };
        if rows.len() > MOST_ROWS || !rows.iter().all(|(_, row)| row.is_sound()) {
            return Err(Malformed);
        }
        for (key, row) in rows {
            self.replace(key, Some(row));
        }
        Ok(())
    }
}
