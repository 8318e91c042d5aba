//! All that a player has done and gathered: counts, the basket and stickers. XP follows from them.
//!
//! Everything is a total that only grows, kept apart for each device and by name. So copies can be merged with no
//! clock, and what a later build counts survives in this one.

use std::collections::{BTreeMap, BTreeSet};

use isles_catalog::{Count, Item, Sort, Sticker};
use serde::{Deserialize, Serialize};

use crate::levels::Level;

pub const BASKET_HOLDS: u64 = 999;
const STICKER_XP: u64 = 25;
/// Of each vegetable, so that a new player can start a garden.
const FIRST_VEGETABLES: u64 = 3;
/// No child gets this far, and XP cannot overflow below it.
const MOST_COUNTED: u64 = 10_000_000;

/// One of a player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tally {
    Did(Count),
    Gained(Item),
    Spent(Item),
}

impl Tally {
    fn key(self) -> String {
        match self {
            Tally::Did(count) => count.def().key.to_owned(),
            Tally::Gained(item) => format!("gained.{}", item.def().key),
            Tally::Spent(item) => format!("spent.{}", item.def().key),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    devices: BTreeMap<String, BTreeMap<String, u64>>,
    stickers: BTreeSet<String>,
}

impl Progress {
    pub fn count(&self, count: Count) -> u64 {
        self.total(Tally::Did(count)).min(MOST_COUNTED)
    }

    pub fn in_basket(&self, item: Item) -> u64 {
        let first = if matches!(item.def().sort, Sort::Vegetable { .. }) { FIRST_VEGETABLES } else { 0 };
        let gained = self.total(Tally::Gained(item)).saturating_add(first);
        gained.saturating_sub(self.total(Tally::Spent(item))).min(BASKET_HOLDS)
    }

    pub fn has(&self, sticker: &Sticker) -> bool {
        self.stickers.contains(&sticker.key())
    }

    pub fn xp(&self) -> u64 {
        let hundredths = |&count: &Count| self.count(count).min(count.def().xp_cap) * count.def().xp_per_hundred;
        Count::ALL.iter().map(hundredths).sum::<u64>() / 100 + STICKER_XP * self.stickers.len() as u64
    }

    pub fn level(&self) -> Level {
        Level::of(self.xp())
    }

    /// Adds to a total, as far as the basket allows, and gives the stickers that this has won.
    pub fn earn(&mut self, device: &str, tally: Tally, amount: u64) -> Vec<Sticker> {
        let amount = match tally {
            Tally::Did(_) => amount,
            Tally::Gained(item) => amount.min(BASKET_HOLDS - self.in_basket(item)),
            Tally::Spent(item) => amount.min(self.in_basket(item)),
        };
        self.add(device, tally.key(), amount);
        let is_won = |sticker: &&Sticker| {
            tally == Tally::Did(sticker.count) && self.count(sticker.count) >= sticker.needs && !self.has(sticker)
        };
        let won: Vec<Sticker> = Sticker::ALL.iter().filter(is_won).copied().collect();
        self.stickers.extend(won.iter().map(Sticker::key));
        won
    }

    /// Adds what was done between `before` and `after`, which is how two tabs on one device both keep their play.
    pub fn add_between(&mut self, before: &Progress, after: &Progress) {
        for (device, totals) in &after.devices {
            for (key, total) in totals {
                let earlier = before.devices.get(device).and_then(|totals| totals.get(key)).copied().unwrap_or(0);
                self.add(device, key.clone(), total.saturating_sub(earlier));
            }
        }
        self.stickers.extend(after.stickers.iter().cloned());
    }

    fn add(&mut self, device: &str, key: String, amount: u64) {
        if amount > 0 {
            let total = self.devices.entry(device.to_owned()).or_default().entry(key).or_default();
            *total = total.saturating_add(amount);
        }
    }

    fn total(&self, tally: Tally) -> u64 {
        let key = tally.key();
        self.devices.values().filter_map(|totals| totals.get(&key)).fold(0, |sum, &total| sum.saturating_add(total))
    }
}
