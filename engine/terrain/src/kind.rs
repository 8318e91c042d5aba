//! The kinds and sizes of island that a player chooses between.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Sunny,
    Flat,
}

/// What sets a kind apart. Counts are for each Cozy island's worth of area.
pub(crate) struct Recipe {
    key: &'static str,
    /// How deeply bays cut into the coast, as a share of the island's radius.
    pub bays: f32,
    /// 0 for a round island, 1 for a square one with rounded corners.
    pub squareness: f32,
    /// The height of rolling ground, in cells.
    pub roll: f32,
    pub knolls: u32,
    pub ponds: u32,
    pub boulders: u32,
    pub trees: Trees,
    pub flower_clumps: u32,
    pub grass_tufts: u32,
    pub shells: u32,
}

/// The four fruit trees at the start count towards either.
pub(crate) enum Trees {
    PerCozyArea(u32),
    InAll(u32),
}

const SUNNY: Recipe = Recipe {
    key: "sunny",
    bays: 0.3,
    squareness: 0.35,
    roll: 6.0,
    knolls: 2,
    ponds: 2,
    boulders: 7,
    trees: Trees::PerCozyArea(70),
    flower_clumps: 34,
    grass_tufts: 130,
    shells: 14,
};

const FLAT: Recipe = Recipe {
    key: "flat",
    bays: 0.04,
    squareness: 1.0,
    roll: 0.0,
    knolls: 0,
    ponds: 0,
    boulders: 0,
    trees: Trees::InAll(8),
    flower_clumps: 12,
    grass_tufts: 30,
    shells: 14,
};

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Sunny, Kind::Flat];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        self.recipe().key
    }

    pub fn from_key(key: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.key() == key)
    }

    pub(crate) fn recipe(self) -> &'static Recipe {
        match self {
            Kind::Sunny => &SUNNY,
            Kind::Flat => &FLAT,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    #[default]
    Cozy,
    Big,
    Huge,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Cozy, Size::Big, Size::Huge];

    pub const fn side(self) -> u32 {
        match self {
            Size::Cozy => 128,
            Size::Big => 192,
            Size::Huge => 256,
        }
    }

    pub fn from_side(side: u32) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.side() == side)
    }

    /// How many of a thing fit, given how many a Cozy island has.
    pub(crate) fn scale(self, on_cozy: u32) -> u32 {
        on_cozy * self.side().pow(2) / Size::Cozy.side().pow(2)
    }
}
