//! Rows on the move, packed for the unreliable lane: those of one table and size share a heading.

use isles_wire::Millis;
use isles_wire::codec::Malformed;
use serde::{Deserialize, Serialize};

use super::{Changes, RowChange, RowId};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    clock: Millis,
    runs: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
struct Run {
    heading: Heading,
    /// Keys and rows, in turn.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Heading {
    table: u16,
    key_bytes: u16,
    row_bytes: u16,
}

impl Snapshot {
    /// `None` if it would be empty. A row that does not fit in `most_bytes` waits for its next change, or its rest.
    pub fn of<'a>(clock: Millis, rows: impl Iterator<Item = &'a RowChange>, most_bytes: usize) -> Option<Snapshot> {
        /// More than the clock, or any run's heading, takes.
        const HEADING_BYTES: usize = 16;
        let (mut runs, mut used) = (Vec::<Run>::new(), HEADING_BYTES);
        for (RowId { table, key }, row) in rows.filter_map(|change| Some((&change.id, change.row.as_ref()?))) {
            let heading = Heading { table: *table, key_bytes: key.len() as u16, row_bytes: row.len() as u16 };
            let is_new = runs.last().is_none_or(|run| run.heading != heading);
            used += key.len() + row.len() + if is_new { HEADING_BYTES } else { 0 };
            if used > most_bytes {
                break;
            }
            runs.extend(is_new.then(|| Run { heading, bytes: Vec::new() }));
            runs.last_mut()?.bytes.extend(key.iter().chain(row));
        }
        (!runs.is_empty()).then_some(Snapshot { clock, runs })
    }

    pub fn unpack(self) -> Result<Changes, Malformed> {
        let mut rows = Vec::new();
        for Run { heading: Heading { table, key_bytes, row_bytes }, bytes } in self.runs {
            let stride = usize::from(key_bytes) + usize::from(row_bytes);
            if bytes.len().checked_rem(stride) != Some(0) {
                return Err(Malformed);
            }
            let pairs = bytes.chunks(stride).map(|pair| pair.split_at(key_bytes.into()));
            rows.extend(pairs.map(|(key, row)| RowChange::heard(RowId { table, key: key.into() }, row.into())));
        }
        Ok(Changes { clock: self.clock, cells: Vec::new(), rows })
    }
}
