//! What a type declares in order to be kept in an island's store.

use isles_wire::Lane;
use isles_wire::codec::Malformed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Brief;

/// A player's number for the length of one visit. One byte, since every moving body is sent with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(pub u8);

/// Whose pages hold a table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// The one that [`Row::player`] names.
    Player,
    Host,
    /// For what changes all the time, and can be out of date at no cost: an heir is not told of each change.
    HostAlone,
}

pub trait Row: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// `()` for a table of one row.
    type Key: Clone + Ord + Serialize + DeserializeOwned + 'static;

    /// Also the name of its section in the island file.
    const NAME: &'static str;
    const VERSION: u16 = 1;
    const AUDIENCE: Audience;
    /// How changes to a row travel. Its coming, its going and its value at rest are always reliable.
    const LANE: Lane = Lane::Reliable;
    /// For a table whose changes are much of a host's traffic. Decoding and encoding a row must give the same bytes.
    const BRIEF: Option<Brief> = None;
    const SAVED: bool = false;
    /// Whether the island opens without this section if it is nonsense, instead of not at all.
    const EXPENDABLE: bool = false;

    /// The player whose row this is. It goes when they leave.
    fn player(_key: &Self::Key) -> Option<Slot> {
        None
    }

    /// Whether a row read from a file or a peer makes sense.
    fn is_sound(&self) -> bool {
        true
    }

    /// Reads a section written when [`Row::VERSION`] was lower.
    fn upgrade(_version: u16, _section: &[u8]) -> Result<Vec<(Self::Key, Self)>, Malformed> {
        Err(Malformed)
    }
}
