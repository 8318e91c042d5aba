//! The gear that a player has on.

use isles_catalog::{Gear, Line};
use serde::{Deserialize, Serialize};

/// At most one piece on each part of the body. It is stored as a list of keys, and unknown ones are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<&str>")]
pub struct Outfit([Option<Gear>; 4]);

/// Skates are worn in place of shoes.
fn place_of(line: Line) -> usize {
    match line {
        Line::Shoes | Line::Skates => 0,
        Line::Wings => 1,
        Line::Suit => 2,
        Line::Weapons => 3,
    }
}

impl Outfit {
    pub fn of(gear: impl IntoIterator<Item = Gear>) -> Outfit {
        gear.into_iter().fold(Outfit::default(), Outfit::with)
    }

    /// In place of whatever was worn there.
    pub fn with(mut self, gear: Gear) -> Outfit {
        self.0[place_of(gear.def().line)] = Some(gear);
        self
    }

    pub fn without(self, gear: Gear) -> Outfit {
        Outfit(self.0.map(|worn| worn.filter(|&worn| worn != gear)))
    }

    pub fn worn(self, line: Line) -> Option<Gear> {
        self.0[place_of(line)].filter(|gear| gear.def().line == line)
    }

    pub fn has(self, gear: Gear) -> bool {
        self.0.contains(&Some(gear))
    }

    pub fn all(self) -> impl Iterator<Item = Gear> {
        self.0.into_iter().flatten()
    }
}

impl From<Vec<String>> for Outfit {
    fn from(keys: Vec<String>) -> Outfit {
        Outfit::of(keys.iter().filter_map(|key| Gear::by_key(key)))
    }
}

impl From<Outfit> for Vec<&str> {
    fn from(outfit: Outfit) -> Vec<&'static str> {
        outfit.all().map(|gear| gear.def().key).collect()
    }
}
