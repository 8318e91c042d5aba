//! One ordered table, with a journal of its writes.
//!
//! Each row type's copy of generic code goes into the page. So only [`Typed`] knows the type, and all else works on
//! encoded rows.

use std::any::Any;

use isles_wire::Lane;
use isles_wire::codec::{self, Malformed};

use super::changes::{RowChange, RowId, Value};
use super::{Audience, Brief, Row, Slot};

/// How many rows a file or a host may put in one table.
const MOST_ROWS: usize = 65_536;

/// A row type's declarations, for code that does not know the type.
#[derive(Clone, Copy)]
pub(crate) struct TableKind {
    pub name: &'static str,
    pub version: u16,
    pub saved: bool,
    pub expendable: bool,
    audience: Audience,
    lane: Lane,
    brief: Option<Brief>,
}

/// A row, or the lack of one, under a key.
#[derive(Clone)]
pub(super) struct Encoded {
    key: Vec<u8>,
    row: Option<Vec<u8>>,
    player: Option<Slot>,
}

pub(super) struct Rewrite {
    before: Option<Vec<u8>>,
    after: Encoded,
}

/// What to do with the key, and perhaps the row, that come next in some bytes.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Remove,
    Put,
    /// Only if there is a row under the key.
    Update,
    /// A row that this table held before, which needs no check.
    Restore,
}

trait Rows: Any {
    fn count(&self) -> usize;
    fn empty(&mut self);
    fn encoded(&self, at: usize) -> Encoded;
    /// Only for a table with a [`Brief`], so that the page has no such code for the rest.
    fn place_of(&self, key: &[u8]) -> Option<usize>;
    fn read(&mut self, bytes: &mut &[u8], step: Step) -> Result<(), Malformed>;
    /// An older section, as this version would have written it.
    fn upgrade(&self, version: u16, section: &[u8]) -> Result<Vec<u8>, Malformed>;
}

/// A sorted vector, not a tree: tables are small.
pub(super) struct Typed<R: Row>(pub Vec<(R::Key, R)>);

impl<R: Row> Typed<R> {
    fn find(&self, key: &R::Key) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.cmp(key))
    }

    pub fn get(&self, key: &R::Key) -> Option<&R> {
        self.find(key).ok().map(|at| &self.0[at].1)
    }

    pub fn write(&mut self, key: R::Key, row: Option<R>) -> Rewrite {
        let rewrite = Rewrite { before: self.get(&key).map(codec::encode), after: Self::encode(&key, row.as_ref()) };
        self.replace(key, row);
        rewrite
    }

    fn replace(&mut self, key: R::Key, row: Option<R>) {
        match (self.find(&key), row) {
            (Ok(at), Some(row)) => self.0[at].1 = row,
            (Ok(at), None) => drop(self.0.remove(at)),
            (Err(at), Some(row)) => self.0.insert(at, (key, row)),
            (Err(_), None) => {}
        }
    }

    fn encode(key: &R::Key, row: Option<&R>) -> Encoded {
        Encoded { key: codec::encode(key), row: row.map(codec::encode), player: R::player(key) }
    }
}

impl<R: Row> Rows for Typed<R> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn empty(&mut self) {
        self.0.clear();
    }

    fn encoded(&self, at: usize) -> Encoded {
        Self::encode(&self.0[at].0, Some(&self.0[at].1))
    }

    fn place_of(&self, key: &[u8]) -> Option<usize> {
        if const { R::BRIEF.is_some() } { self.find(&codec::decode(key).ok()?).ok() } else { None }
    }

    fn read(&mut self, bytes: &mut &[u8], step: Step) -> Result<(), Malformed> {
        let key: R::Key = codec::take(bytes)?;
        let row: Option<R> = if step == Step::Remove { None } else { Some(codec::take(bytes)?) };
        if step != Step::Restore && row.as_ref().is_some_and(|row| !row.is_sound()) {
            return Err(Malformed);
        }
        if step != Step::Update || self.get(&key).is_some() {
            self.replace(key, row);
        }
        Ok(())
    }

    fn upgrade(&self, version: u16, section: &[u8]) -> Result<Vec<u8>, Malformed> {
        if R::VERSION == 1 { Err(Malformed) } else { Ok(codec::encode(&R::upgrade(version, section)?)) }
    }
}

pub(crate) struct Table {
    pub kind: TableKind,
    rows: Box<dyn Rows>,
    journal: Vec<Rewrite>,
}

impl Table {
    pub fn of<R: Row>() -> Table {
        let kind = TableKind {
            name: R::NAME,
            version: R::VERSION,
            saved: R::SAVED,
            expendable: R::EXPENDABLE,
            audience: R::AUDIENCE,
            lane: R::LANE,
            brief: R::BRIEF,
        };
        Table { kind, rows: Box::new(Typed::<R>(Vec::new())), journal: Vec::new() }
    }

    /// Its [`Typed`].
    pub(super) fn typed(&self) -> &dyn Any {
        self.rows.as_ref()
    }

    pub(super) fn typed_mut(&mut self) -> &mut dyn Any {
        self.rows.as_mut()
    }

    /// Whether anything changed, and so was journalled.
    pub(super) fn note(&mut self, rewrite: Rewrite) -> bool {
        (rewrite.before != rewrite.after.row).then(|| self.journal.push(rewrite)).is_some()
    }

    pub(super) fn undo_last(&mut self) {
        let Rewrite { before, after } = self.journal.pop().expect("the island's journal has an entry for each of ours");
        self.restore(&after.key, before.as_deref());
    }

    /// Removes a leaving player's rows, and says how many writes that journalled.
    pub(super) fn remove_player(&mut self, slot: Slot) -> usize {
        let theirs: Vec<Encoded> = self.all().filter(|row| row.player == Some(slot)).collect();
        let count = theirs.len();
        for Encoded { key, row, player } in theirs {
            self.restore(&key, None);
            self.journal.push(Rewrite { before: row, after: Encoded { key, row: None, player } });
        }
        count
    }

    /// Empties the journal into the net change of each row, in the order in which they were first written.
    pub(super) fn take_changes(&mut self, table: u16, out: &mut Vec<RowChange>) {
        let mut net: Vec<Rewrite> = Vec::new();
        let mut by_key: Vec<usize> = Vec::new();
        for rewrite in std::mem::take(&mut self.journal) {
            match by_key.binary_search_by(|&place| net[place].after.key.cmp(&rewrite.after.key)) {
                Ok(at) => net[by_key[at]].after = rewrite.after,
                Err(at) => {
                    by_key.insert(at, net.len());
                    net.push(rewrite);
                }
            }
        }
        for Rewrite { before, after } in net.into_iter().filter(|rewrite| rewrite.before != rewrite.after.row) {
            let lane = if before.is_some() && after.row.is_some() { self.kind.lane } else { Lane::Reliable };
            let shorten = || (self.kind.brief?.shorten)(before.as_ref()?, after.row.as_ref()?);
            out.push(RowChange { brief: shorten(), ..self.describe(table, after, lane) });
        }
    }

    pub(super) fn describe_all(&self, table: u16, out: &mut Vec<RowChange>) {
        out.extend(self.all().map(|row| self.describe(table, row, self.kind.lane)));
    }

    /// Takes the host's word for a row, without journalling it.
    pub(super) fn apply(&mut self, change: &RowChange, lane: Lane) -> Result<(), Malformed> {
        let key = &change.id.key;
        // An unreliable change can overtake its row's coming, or trail its going.
        let step = if lane == Lane::Reliable { Step::Put } else { Step::Update };
        match (&change.row, lane) {
            _ if self.rows.count() > MOST_ROWS => Err(Malformed),
            (Value::Gone, Lane::Reliable) => self.read_one(key, None, Step::Remove),
            (Value::Gone, Lane::Unreliable) => Ok(()),
            (Value::Whole(row), _) => self.read_one(key, Some(row), step),
            (Value::Brief(brief), _) => match self.rows.place_of(key).and_then(|at| self.rows.encoded(at).row) {
                Some(held) => {
                    let row = self.kind.brief.and_then(|it| (it.restore)(&held, brief)).ok_or(Malformed)?;
                    self.read_one(key, Some(&row), step)
                }
                None if lane == Lane::Unreliable => Ok(()),
                None => Err(Malformed),
            },
        }
    }

    /// As a `Vec<(Key, Row)>` is encoded.
    pub fn save(&self) -> Vec<u8> {
        let mut section = codec::encode(&(self.rows.count() as u64));
        for Encoded { key, row, .. } in self.all() {
            section.extend(key);
            section.extend(row.unwrap_or_default());
        }
        section
    }

    pub fn load(&mut self, version: u16, mut section: &[u8]) -> Result<(), Malformed> {
        if version != self.kind.version {
            return self.load(self.kind.version, &self.rows.upgrade(version, section)?);
        }
        let count: u64 = codec::take(&mut section)?;
        if count > MOST_ROWS as u64 {
            return Err(Malformed);
        }
        (0..count).try_for_each(|_| self.rows.read(&mut section, Step::Put))?;
        if section.is_empty() { Ok(()) } else { Err(Malformed) }
    }

    /// After a section that could not be loaded to its end.
    pub fn empty(&mut self) {
        self.rows.empty();
    }

    fn all(&self) -> impl Iterator<Item = Encoded> {
        (0..self.rows.count()).map(|at| self.rows.encoded(at))
    }

    fn describe(&self, table: u16, Encoded { key, row, player }: Encoded, lane: Lane) -> RowChange {
        let row = row.map_or(Value::Gone, Value::Whole);
        RowChange { id: RowId { table, key }, row, brief: None, audience: self.kind.audience, player, lane }
    }

    fn restore(&mut self, key: &[u8], row: Option<&[u8]>) {
        let step = if row.is_some() { Step::Restore } else { Step::Remove };
        self.read_one(key, row, step).expect("what a table has encoded, it can decode");
    }

    fn read_one(&mut self, key: &[u8], row: Option<&[u8]>, step: Step) -> Result<(), Malformed> {
        let joined = [key, row.unwrap_or_default()].concat();
        let mut rest = &joined[..];
        self.rows.read(&mut rest, step)?;
        if rest.is_empty() { Ok(()) } else { Err(Malformed) }
    }
}
