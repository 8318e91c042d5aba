//! The will on its way to one heir, no faster than the heir takes it.

use std::collections::VecDeque;

use isles_island::{Changes, Island, Viewer};
use isles_wire::net::Tenure;
use isles_wire::{LinkId, Millis, PageId, codec};

use super::Outgoing;
use crate::protocol::ToPage;
use crate::will::{self, Entry, Piece, PieceNumber, WILL_BYTES};

const PIECE_BYTES: usize = 15 * 1024;
/// The heir's own updates wait behind no more than this.
const WINDOW_BYTES: usize = 128 * 1024;
/// What a leaving host sends without waiting. A link takes 1 MiB.
const PARTING_BYTES: usize = 768 * 1024;
/// The island is sent afresh once its changes outweigh both it and this, so that a takeover has little to replay.
const CHANGES_BYTES: usize = 512 * 1024;
/// Even with no change: it carries the clock, and shows that the heir is awake.
const LONGEST_GAP: Millis = Millis(1_000);
const STALLED_AFTER: Millis = Millis(3_000);

/// Counts one host's ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Beat(pub u64);

/// One tick, as its host has just finished it.
pub(super) struct Moment<'a> {
    pub beat: Beat,
    /// There is always a first.
    pub islands: Vec<&'a Island>,
    /// Of each.
    pub changes: Vec<Changes>,
    /// The last tick at which an island was opened or closed.
    pub arranged: Beat,
}

impl Moment<'_> {
    pub fn clock(&self) -> Millis {
        self.islands[0].clock()
    }
}

pub(super) struct Feed {
    pub link: LinkId,
    pub page: PageId,
    /// The last tick that the heir holds, once it holds a whole island.
    pub held: Option<Beat>,
    /// Until the heir holds them. The first `flying` have been sent.
    pieces: VecDeque<Queued>,
    flying: usize,
    whole_bytes: Option<usize>,
    changes_bytes: usize,
    written_at: Millis,
    progress_at: Millis,
}

struct Queued {
    number: PieceNumber,
    completes: Option<Beat>,
    size: usize,
    /// Empty once sent.
    message: Vec<u8>,
}

impl Feed {
    pub fn new(link: LinkId, page: PageId, clock: Millis) -> Feed {
        let pieces = VecDeque::new();
        let (written_at, progress_at) = (clock, clock);
        Feed { link, page, held: None, pieces, flying: 0, whole_bytes: None, changes_bytes: 0, written_at, progress_at }
    }

    /// `last` numbers the pieces of all this host's feeds.
    pub fn write(&mut self, moment: &Moment, tenure: &Tenure, last: &mut PieceNumber) {
        let clock = moment.clock();
        let is_whole = moment.arranged == moment.beat
            || self.whole_bytes.is_none_or(|whole| self.changes_bytes > whole.max(CHANGES_BYTES));
        let (entry, bytes) = if is_whole {
            let portraits: Vec<_> = moment.islands.iter().map(|island| island.portrait(Viewer::Heir)).collect();
            (Entry::Whole(tenure.epoch), codec::encode(&portraits))
        } else if !moment.changes.iter().all(Changes::is_empty) || clock.since(self.written_at) >= LONGEST_GAP {
            (Entry::Tick, codec::encode(&moment.changes))
        } else {
            return;
        };
        let sealed = will::seal(tenure.key, *last, bytes);
        match entry {
            Entry::Whole(_) => (self.whole_bytes, self.changes_bytes) = (Some(sealed.len()), 0),
            Entry::Tick => self.changes_bytes += sealed.len(),
        }
        if self.pieces.is_empty() {
            self.progress_at = clock;
        }
        self.written_at = clock;
        let count = sealed.len().div_ceil(PIECE_BYTES);
        for (place, bytes) in sealed.chunks(PIECE_BYTES).enumerate() {
            last.0 += 1;
            let completes = (place + 1 == count).then_some(entry);
            let piece = Piece { number: *last, is_first: place == 0, completes, bytes: bytes.to_vec() };
            let message = codec::encode(&ToPage::Will(piece));
            let completes = completes.map(|_| moment.beat);
            self.pieces.push_back(Queued { number: *last, completes, size: message.len(), message });
        }
    }

    pub fn send(&mut self, is_parting: bool, out: &mut Vec<Outgoing>) {
        let window = if is_parting { PARTING_BYTES } else { WINDOW_BYTES };
        let mut used: usize = self.pieces.iter().take(self.flying).map(|piece| piece.size).sum();
        while let Some(piece) = self.pieces.get_mut(self.flying).filter(|_| used < window) {
            (used, self.flying) = (used + piece.size, self.flying + 1);
            out.push(Outgoing::reliably(self.link, std::mem::take(&mut piece.message)));
        }
    }

    /// A number that was never sent counts only for those that were.
    pub fn note_held(&mut self, number: PieceNumber, clock: Millis) {
        while let Some(piece) = self.pieces.pop_front_if(|piece| self.flying > 0 && piece.number <= number) {
            self.flying -= 1;
            self.held = piece.completes.or(self.held);
            self.progress_at = clock;
        }
    }

    pub fn is_stalled(&self, clock: Millis) -> bool {
        !self.pieces.is_empty() && clock.since(self.progress_at) >= STALLED_AFTER
    }

    pub fn has_overflowed(&self) -> bool {
        self.pieces.iter().map(|piece| piece.size).sum::<usize>() > WILL_BYTES
    }
}
