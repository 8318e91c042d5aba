//! The kinds and sizes of island that a player chooses between.

use serde::{Deserialize, Serialize};

use crate::recipes::{CANDY, FLAT, FUN_PARK, RACING, Recipe, SNOWY, SUNNY, VOLCANO};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Sunny,
    Snowy,
    Candy,
    Volcano,
    Flat,
    FunPark,
    Racing,
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::Sunny, Kind::Snowy, Kind::Candy, Kind::Volcano, Kind::FunPark, Kind::Racing, Kind::Flat];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        self.recipe().key
    }

    pub fn from_key(key: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.key() == key)
    }

    /// Whether its sea is lava, so that no rain falls and no water lasts.
    pub fn is_scorching(self) -> bool {
        self == Kind::Volcano
    }

    pub(crate) fn recipe(self) -> &'static Recipe {
        match self {
            Kind::Sunny => &SUNNY,
            Kind::Snowy => &SNOWY,
            Kind::Candy => &CANDY,
            Kind::Volcano => &VOLCANO,
            Kind::Flat => &FLAT,
            Kind::FunPark => &FUN_PARK,
            Kind::Racing => &RACING,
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

    pub(crate) fn mountains(self) -> usize {
        self as usize + 1
    }

    /// How many of a thing fit, given how many a Cozy island has.
    pub(crate) fn scale(self, on_cozy: u32) -> u32 {
        scale(self.side(), on_cozy)
    }
}

pub(crate) fn scale(side: u32, on_cozy: u32) -> u32 {
    on_cozy * side.pow(2) / Size::Cozy.side().pow(2)
}
