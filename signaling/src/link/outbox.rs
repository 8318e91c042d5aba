//! The sending half of the reliable lane: parts are kept until acknowledged, and resent from the oldest.

use std::collections::VecDeque;

use isles_wire::Millis;
use isles_wire::codec::{self, Malformed};
use isles_wire::limits::BACKLOG_BYTES;

use super::frame::{Frame, PART_BYTES, PartKind};

/// What may be on its way, unacknowledged. It also bounds every buffer beneath the link.
pub const WINDOW_BYTES: usize = 256 * 1024;
/// Working routes lose nothing, so a resend is a last resort, and waits longer each time.
const FIRST_PATIENCE: Millis = Millis(2_000);
const MOST_PATIENCE: Millis = Millis(8_000);

#[derive(Default)]
pub struct Outbox {
    /// Encoded parts; the first is numbered `acknowledged`.
    parts: VecDeque<Vec<u8>>,
    /// For each waiting message, the number after its last part, and its encoded size.
    messages: VecDeque<(u64, usize)>,
    waiting_bytes: usize,
    acknowledged: u64,
    /// One more than the highest number ever sent.
    reached: u64,
    flying_parts: usize,
    flying_bytes: usize,
    waiting_since: Millis,
    resends: u32,
}

impl Outbox {
    /// `last` is the kind of the message's final part.
    pub fn push(&mut self, last: PartKind, message: &[u8]) {
        let before = self.waiting_bytes;
        let mut rest = message;
        loop {
            let (bytes, after) = rest.split_at(rest.len().min(PART_BYTES));
            let kind = if after.is_empty() { last } else { PartKind::More };
            let part = codec::encode(&Frame::Part { number: self.next_number(), kind, bytes: bytes.to_vec() });
            self.waiting_bytes += part.len();
            self.parts.push_back(part);
            rest = after;
            if rest.is_empty() {
                break;
            }
        }
        self.messages.push_back((self.next_number(), self.waiting_bytes - before));
    }

    fn next_number(&self) -> u64 {
        self.acknowledged + self.parts.len() as u64
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// The largest message is not counted: a whole island on its way is no sign of a slow guest.
    pub fn has_fallen_behind(&self) -> bool {
        let largest = || self.messages.iter().map(|&(_, bytes)| bytes).max().unwrap_or(0);
        self.waiting_bytes > BACKLOG_BYTES && self.waiting_bytes - BACKLOG_BYTES > largest()
    }

    pub fn next_part(&mut self, now: Millis) -> Option<Vec<u8>> {
        let patience = Millis(FIRST_PATIENCE.0 << self.resends.min(8)).min(MOST_PATIENCE);
        if self.flying_parts > 0 && now.since(self.waiting_since) >= patience {
            self.resends += 1;
            self.rewind();
        }
        let part = self.parts.get(self.flying_parts).filter(|part| self.flying_bytes + part.len() <= WINDOW_BYTES)?;
        if self.flying_parts == 0 {
            self.waiting_since = now;
        }
        self.flying_parts += 1;
        self.flying_bytes += part.len();
        self.reached = self.reached.max(self.acknowledged + self.flying_parts as u64);
        Some(part.clone())
    }

    /// Takes everything unacknowledged to be lost.
    pub fn rewind(&mut self) {
        self.flying_parts = 0;
        self.flying_bytes = 0;
    }

    /// Fails on an acknowledgement of what was never sent.
    pub fn acknowledge(&mut self, parts_taken: u64, now: Millis) -> Result<(), Malformed> {
        if parts_taken > self.reached {
            return Err(Malformed);
        }
        while self.acknowledged < parts_taken {
            let part = self.parts.pop_front().expect("every part sent is kept until acknowledged");
            self.acknowledged += 1;
            self.waiting_bytes -= part.len();
            if self.flying_parts > 0 {
                self.flying_parts -= 1;
                self.flying_bytes -= part.len();
            }
            self.messages.pop_front_if(|&mut (end, _)| end <= self.acknowledged);
            self.waiting_since = now;
            self.resends = 0;
        }
        Ok(())
    }
}
