//! The sending half of the unreliable lane.

use std::collections::VecDeque;

use isles_wire::{Millis, codec};

use super::frame::Frame;
use crate::Route;

const MOST_WAITING: usize = 8;
/// The relay is TCP and would deliver every stale snapshot, so it is given no more while this many are unseen...
const MOST_UNSEEN: u64 = 32;
/// ...but for one now and then, in case those were lost with another route.
const TRICKLE: Millis = Millis(1_000);

#[derive(Default)]
pub struct Snapshots {
    waiting: VecDeque<Vec<u8>>,
    sent: u64,
    sent_at: Millis,
    seen: u64,
}

impl Snapshots {
    pub fn push(&mut self, bytes: Vec<u8>) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(bytes);
    }

    pub fn note_seen(&mut self, number: u64) {
        self.seen = self.seen.max(number.min(self.sent));
    }

    pub fn next_frame(&mut self, route: Route, now: Millis) -> Option<Vec<u8>> {
        if route == Route::Relay {
            self.waiting.drain(..self.waiting.len().saturating_sub(1));
            if self.sent - self.seen >= MOST_UNSEEN && now.since(self.sent_at) < TRICKLE {
                return None;
            }
        }
        let bytes = self.waiting.pop_front()?;
        self.sent += 1;
        self.sent_at = now;
        Some(codec::encode(&Frame::Snapshot { number: self.sent, bytes }))
    }
}
