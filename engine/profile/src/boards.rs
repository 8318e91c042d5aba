//! What players are ranked by.

use isles_catalog::Count;

use crate::{Progress, Realm};

pub struct Board {
    /// Its name in messages and in the keeper's database, which never changes.
    pub key: &'static str,
    pub emoji: &'static str,
    /// In English.
    pub name: &'static str,
    pub score: fn(&Progress) -> u64,
}

impl Realm {
    /// Each is scored from this realm's progress alone.
    pub fn boards(self) -> &'static [Board] {
        match self {
            Realm::Build => BUILD,
            Realm::Isle => ISLE,
        }
    }

    pub fn of_board(key: &str) -> Option<Realm> {
        Realm::ALL.into_iter().find(|realm| realm.boards().iter().any(|board| board.key == key))
    }
}

const BUILD: &[Board] = &[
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

const ISLE: &[Board] = &[
    Board { key: "isle.monsters", emoji: "👾", name: "Monsters", score: |done| done.count(Count::Monsters) },
    Board { key: "isle.camps", emoji: "🚩", name: "Camps", score: |done| done.count(Count::Camps) },
    Board { key: "isle.kings", emoji: "👑", name: "Kings", score: |done| done.count(Count::Kings) },
    Board { key: "isle.stickers", emoji: "⭐", name: "Stickers", score: |done| done.stickers() as u64 },
    Board { key: "isle.steps", emoji: "👟", name: "Steps", score: |done| done.count(Count::Steps) },
    Board { key: "isle.xp", emoji: "✨", name: "XP", score: Progress::xp },
];
