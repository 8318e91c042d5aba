//! What players are ranked by.

use isles_catalog::Count;

use crate::Progress;

pub struct Board {
    /// Its name in messages and in the keeper's database, which never changes.
    pub key: &'static str,
    pub emoji: &'static str,
    /// In English.
    pub name: &'static str,
    pub score: fn(&Progress) -> u64,
}

pub const BOARDS: &[Board] = &[
    Board { key: "stickers", emoji: "⭐", name: "Stickers", score: |done| done.stickers() as u64 },
    Board { key: "blocks", emoji: "🧱", name: "Blocks", score: |done| done.count(Count::BlocksPlaced) },
    Board { key: "animals", emoji: "🐾", name: "Animals", score: |done| done.count(Count::Petted) },
    Board {
        key: "treasures",
        emoji: "🐚",
        name: "Treasures",
        score: |done| done.count(Count::Shells) + done.count(Count::StarPieces) + done.count(Count::Jewels),
    },
    Board { key: "steps", emoji: "👟", name: "Steps", score: |done| done.count(Count::Steps) },
    Board { key: "xp", emoji: "✨", name: "XP", score: Progress::xp },
];
