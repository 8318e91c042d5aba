//! What the open list says of an island's quest.

use serde::{Deserialize, Serialize};

/// An island's `Quest` as JSON. They are two types because bincode cannot read a tagged one, which a later kind needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Headway {
    Adventure {
        freed: u8,
        camps: u8,
        is_won: bool,
    },
    Defense {
        wave: u8,
        is_won: bool,
    },
    /// A later build's.
    #[serde(other)]
    Unknown,
}
