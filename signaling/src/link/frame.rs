//! What travels on a route. The same frames serve the relay and the data channels.

use isles_wire::limits::FRAME_BYTES;
use serde::{Deserialize, Serialize};

/// A frame's bytes, less room for its header.
pub const PART_BYTES: usize = FRAME_BYTES - 32;

/// Encoded by position: add variants at the end.
#[derive(Debug, Serialize, Deserialize)]
pub enum Frame {
    /// A piece of the reliable lane, numbered from 0.
    Part { number: u64, kind: PartKind, bytes: Vec<u8> },
    /// A message of the unreliable lane, numbered from 1.
    Snapshot { number: u64, bytes: Vec<u8> },
    /// Heartbeat and acknowledgement.
    Beat { parts_taken: u64, newest_snapshot: u64, hears_direct: bool },
    /// The sender has dropped the link, because the receiver fell behind or else sent junk.
    Abort { fell_behind: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartKind {
    /// The message goes on in the next part.
    More,
    Last,
    Signal,
    /// Numbered, so that it cannot overtake what was said before it.
    Goodbye,
}
