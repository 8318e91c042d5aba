//! Rows on the move, packed for the unreliable lane: those of one table and size share a heading.

use isles_wire::Millis;
use isles_wire::codec::Malformed;
use serde::{Deserialize, Serialize};

use super::changes::Value;
use super::{Changes, RowChange, RowId};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    clock: Millis,
    runs: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
struct Run {
    heading: Heading,
    /// A bit for each key, where they are all small numbers like players' slots. Otherwise 0.
    small_keys: u64,
    /// Keys and rows in turn, or else only the rows, in order of key.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Heading {
    table: u16,
    key_bytes: u16,
    row_bytes: u16,
    is_brief: bool,
}

impl Run {
    fn fold_keys(&mut self) {
        if self.heading.key_bytes != 1 || self.heading.row_bytes == 0 {
            return;
        }
        let mut pairs: Vec<&[u8]> = self.bytes.chunks(1 + usize::from(self.heading.row_bytes)).collect();
        let bits = pairs.iter().try_fold(0, |bits, pair| Some(bits | 1_u64.checked_shl(pair[0].into())?));
        if let Some(bits) = bits {
            isles_wire::sort_by_key(&mut pairs, |pair| pair[0]);
            (self.small_keys, self.bytes) = (bits, pairs.iter().flat_map(|pair| &pair[1..]).copied().collect());
        }
    }

    fn unfolded(self) -> Result<Run, Malformed> {
        let (row_bytes, bits) = (usize::from(self.heading.row_bytes), self.small_keys);
        if bits == 0 {
            return Ok(self);
        }
        if self.heading.key_bytes != 1 || row_bytes == 0 || self.bytes.len() != row_bytes * bits.count_ones() as usize {
            return Err(Malformed);
        }
        let pairs = (0..u64::BITS as u8).filter(|key| bits >> key & 1 == 1).zip(self.bytes.chunks(row_bytes));
        let bytes = pairs.flat_map(|(key, row)| [key].into_iter().chain(row.iter().copied())).collect();
        Ok(Run { heading: self.heading, small_keys: 0, bytes })
    }
}

impl Snapshot {
    /// `None` if it would be empty. A row that does not fit in `most_bytes` waits for its next change, or its rest.
    pub fn of<'a>(clock: Millis, rows: impl Iterator<Item = &'a RowChange>, most_bytes: usize) -> Option<Snapshot> {
        /// More than the clock, or any run's heading, takes.
        const HEADING_BYTES: usize = 24;
        let (mut runs, mut used) = (Vec::<Run>::new(), HEADING_BYTES);
        for RowChange { id: RowId { table, key }, row: value, .. } in rows {
            let (Value::Whole(row) | Value::Brief(row)) = value else { continue };
            let is_brief = matches!(value, Value::Brief(_));
            let heading = Heading { table: *table, key_bytes: key.len() as u16, row_bytes: row.len() as u16, is_brief };
            let at = runs.iter().position(|run| run.heading == heading).unwrap_or(runs.len());
            let is_new = at == runs.len();
            used += key.len() + row.len() + if is_new { HEADING_BYTES } else { 0 };
            if used > most_bytes {
                break;
            }
            runs.extend(is_new.then(|| Run { heading, small_keys: 0, bytes: Vec::new() }));
            runs[at].bytes.extend(key.iter().chain(row));
        }
        runs.iter_mut().for_each(Run::fold_keys);
        (!runs.is_empty()).then_some(Snapshot { clock, runs })
    }

    pub fn unpack(self) -> Result<Changes, Malformed> {
        let mut rows = Vec::new();
        for run in self.runs {
            let Run { heading: Heading { table, key_bytes, row_bytes, is_brief }, bytes, .. } = run.unfolded()?;
            let stride = usize::from(key_bytes) + usize::from(row_bytes);
            if bytes.len().checked_rem(stride) != Some(0) {
                return Err(Malformed);
            }
            let pairs = bytes.chunks(stride).map(|pair| pair.split_at(key_bytes.into()));
            let value = if is_brief { Value::Brief } else { Value::Whole };
            rows.extend(pairs.map(|(key, row)| RowChange::heard(RowId { table, key: key.into() }, value(row.into()))));
        }
        Ok(Changes { clock: self.clock, cells: Vec::new(), rows })
    }
}
