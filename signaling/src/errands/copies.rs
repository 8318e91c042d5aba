//! The keeper's copies of a player's islands.

use isles_save::Versions;
use isles_wire::IslandId;
use isles_wire::net::Tenure;
use serde::{Deserialize, Serialize};

use super::Done;

/// The keeper's number for one copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CopyId(pub i64);

/// Attached: a PNG of `picture_bytes`, which may be none, and then the island's file. It is answered after the commit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepCopy {
    pub island: IslandId,
    pub name: String,
    pub side: u32,
    pub picture_bytes: u32,
    /// From a friend who has hosted the island under this tenure. The copy is then its owner's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minded: Option<Tenure>,
}
errand!(KeepCopy, "keep_copy", Done);

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyCopies {}
errand!(MyCopies, "my_copies", Holdings);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    /// For each island, the copies that no other has gone beyond.
    pub latest: Vec<Kept>,
    pub goodbyes: Vec<Goodbye>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub copy: CopyId,
    pub island: IslandId,
    pub versions: Versions,
    /// By the keeper's clock. It is shown, and decides nothing.
    pub kept_at_ms: u64,
    /// It came from a friend's page, and takes the place of none of the owner's until the owner builds on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_friends: bool,
}

/// The player has deleted this much of the island. A copy that has changed since is not touched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goodbye {
    pub island: IslandId,
    pub versions: Versions,
}
errand!(Goodbye, "goodbye", Done);

/// Every kept copy of one island, or with no island, the last of each that was deleted. The newest come first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptDays {
    pub island: Option<IslandId>,
}
errand!(KeptDays, "kept_days", Days);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Days {
    pub days: Vec<KeptDay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptDay {
    pub copy: CopyId,
    pub name: String,
    pub kept_at_ms: u64,
}

/// The answer has the island's file attached, or its picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchCopy {
    pub copy: CopyId,
    pub picture: bool,
}
errand!(FetchCopy, "fetch_copy", Done);
