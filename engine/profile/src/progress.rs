//! All that a player has done and gathered: counts, the basket, coins, gear, toys and stickers. XP follows.
//!
//! Everything is a total that only grows, kept apart for each device and by name. So copies can be merged with no
//! clock, and what a later build counts survives in this one.

use std::collections::{BTreeMap, BTreeSet};

use isles_catalog::{CapsuleToy, Count, Gear, Item, Sort, Sticker};
use serde::{Deserialize, Serialize};

use crate::levels::Level;

pub const BASKET_HOLDS: u64 = 999;
pub const PURSE_HOLDS: u64 = 99_999;
const STICKER_XP: u64 = 25;
/// Of each vegetable, so that a new player can start a garden.
const FIRST_VEGETABLES: u64 = 3;
/// No child gets this far, and XP cannot overflow below it.
const MOST_COUNTED: u64 = 10_000_000;
/// On a device, what the keeper has told of the others stands under this name, followed by theirs.
const ELSEWHERE: &str = "elsewhere";
/// Any further ones are told as one sum, since a browser that is wiped daily is a new device daily.
const DEVICES_TOLD_APART: usize = 16;
/// Of totals on one device, and of stickers.
pub const MOST_KINDS: usize = 512;
pub const MOST_DEVICES: usize = 2048;
const KEY_BYTES: usize = 64;

/// One of a player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tally {
    Did(Count),
    Gained(Item),
    Spent(Item),
    /// Won, or paid by the shop.
    CoinsGained,
    /// One for each swing of a weapon that lands.
    Wore(Gear),
    CoinsSpent,
    Bought(Gear),
    /// The wear that has been taken off a weapon.
    Mended(Gear),
    Toy(CapsuleToy),
}

impl Tally {
    fn key(self) -> String {
        match self {
            Tally::Did(count) => count.def().key.to_owned(),
            Tally::Gained(item) => format!("gained.{}", item.def().key),
            Tally::Spent(item) => format!("spent.{}", item.def().key),
            Tally::CoinsGained => "gained.coins".to_owned(),
            Tally::CoinsSpent => "spent.coins".to_owned(),
            Tally::Bought(gear) => format!("bought.{}", gear.def().key),
            Tally::Wore(gear) => format!("wore.{}", gear.def().key),
            Tally::Mended(gear) => format!("mended.{}", gear.def().key),
            Tally::Toy(toy) => format!("toy.{}", toy.def().key),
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
        let owned = |toys: &[CapsuleToy]| toys.iter().filter(|&&toy| self.toys(toy) > 0).count() as u64;
        match count {
            // These have no totals of their own, which would count a toy again for each device that got it.
            Count::NewToys => owned(CapsuleToy::TOYS),
            Count::NewFigures => owned(CapsuleToy::FIGURES),
            _ => self.total(Tally::Did(count)).min(MOST_COUNTED),
        }
    }

    pub fn toys(&self, toy: CapsuleToy) -> u64 {
        self.total(Tally::Toy(toy)).min(BASKET_HOLDS)
    }

    pub fn in_basket(&self, item: Item) -> u64 {
        self.gained(item).saturating_sub(self.total(Tally::Spent(item))).min(BASKET_HOLDS)
    }

    pub fn coins(&self) -> u64 {
        self.income().saturating_sub(self.total(Tally::CoinsSpent)).min(PURSE_HOLDS)
    }

    pub fn owns(&self, gear: Gear) -> bool {
        self.total(Tally::Bought(gear)) > 0
    }

    /// How many of a weapon's uses are gone.
    pub fn wear(&self, gear: Gear) -> u64 {
        self.unmended(gear).min(self.uses(gear))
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

    /// Adds to a total, as far as the basket, the purse or the weapon allows, and gives the stickers that this has won.
    pub fn earn(&mut self, device: &str, tally: Tally, amount: u64) -> Vec<Sticker> {
        let amount = match tally {
            Tally::Did(_) | Tally::Toy(_) => amount,
            Tally::Gained(item) => {
                // Two devices may have spent the same one. Nobody is made to pay that back.
                let owed = self.total(Tally::Spent(item)).saturating_sub(self.gained(item));
                amount.min(BASKET_HOLDS - self.in_basket(item)).saturating_add(owed)
            }
            Tally::Spent(item) => amount.min(self.in_basket(item)),
            Tally::CoinsGained => {
                let owed = self.total(Tally::CoinsSpent).saturating_sub(self.income());
                amount.min(PURSE_HOLDS - self.coins()).saturating_add(owed)
            }
            Tally::CoinsSpent => amount.min(self.coins()),
            Tally::Bought(gear) => amount.min(u64::from(!self.owns(gear))),
            Tally::Wore(gear) => {
                // Two devices may have mended the same wear. The weapon is no better than new for that.
                let mended_twice = self.total(Tally::Mended(gear)).saturating_sub(self.total(tally));
                amount.min(self.uses(gear) - self.wear(gear)).saturating_add(mended_twice)
            }
            Tally::Mended(gear) => amount.min(self.unmended(gear)),
        };
        self.add(device, tally.key(), amount);
        let counted = match tally {
            Tally::Toy(toy) if CapsuleToy::FIGURES.contains(&toy) => Tally::Did(Count::NewFigures),
            Tally::Toy(_) => Tally::Did(Count::NewToys),
            _ => tally,
        };
        let is_won = |sticker: &&Sticker| {
            counted == Tally::Did(sticker.count) && self.count(sticker.count) >= sticker.needs && !self.has(sticker)
        };
        let won: Vec<Sticker> = Sticker::ALL.iter().filter(is_won).copied().collect();
        self.stickers.extend(won.iter().map(Sticker::key));
        won
    }

    /// Adds what was done between `before` and `after`, which is how two tabs on one device both keep their play.
    pub fn add_between(&mut self, before: &Progress, after: &Progress) {
        if !before.heard().eq(after.heard()) {
            self.hear(after);
        }
        for (device, totals) in after.devices.iter().filter(|(device, _)| !is_heard(device)) {
            for (key, total) in totals {
                self.add(device, key.clone(), total.saturating_sub(before.on(device, key)));
            }
        }
        self.stickers.extend(after.stickers.iter().cloned());
    }

    /// The larger of each device's totals, and every sticker. Merging the same again changes nothing.
    pub fn merge(&mut self, other: &Progress) {
        for (device, totals) in other.devices.iter().filter(|(device, _)| !is_heard(device)) {
            for (key, total) in totals {
                self.add(device, key.clone(), total.saturating_sub(self.on(device, key)));
            }
        }
        self.stickers.extend(other.stickers.iter().cloned());
    }

    /// What a device tells the keeper: all but what it has from the keeper.
    pub fn done_here(&self) -> Progress {
        let mut here = self.clone();
        here.devices.retain(|device, _| !is_heard(device));
        here
    }

    /// What the keeper answers to `here`: every sticker, and whatever each device has done beyond that.
    pub fn done_elsewhere(&self, here: &Progress) -> Progress {
        let mut elsewhere = Progress { devices: BTreeMap::new(), stickers: self.stickers.clone() };
        for (device, totals) in &self.devices {
            let name = [ELSEWHERE, if elsewhere.devices.len() < DEVICES_TOLD_APART { device } else { "" }].concat();
            for (key, total) in totals {
                elsewhere.add(&name, key.clone(), total.saturating_sub(here.on(device, key)));
            }
        }
        elsewhere
    }

    /// Takes the keeper's answer in place of its last one.
    pub fn hear(&mut self, elsewhere: &Progress) {
        self.devices.retain(|device, _| !is_heard(device));
        self.devices.extend(elsewhere.heard().map(|(device, totals)| (device.clone(), totals.clone())));
        self.stickers.extend(elsewhere.stickers.iter().cloned());
    }

    /// For a player whose keeper no longer knows them: all that it told becomes this device's to tell. Each total goes
    /// back under its own device, so it counts once however many devices tell it. The sum of the rest goes under `rest`.
    pub fn taken_over(&self, rest: &str) -> Progress {
        let mut all = self.done_here();
        for (name, totals) in self.heard() {
            let device = name.strip_prefix(ELSEWHERE).filter(|device| !device.is_empty()).unwrap_or(rest);
            totals.iter().for_each(|(key, &total)| all.add(device, key.clone(), total));
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.stickers.is_empty() && self.devices.values().all(BTreeMap::is_empty)
    }

    pub fn is_within_limits(&self) -> bool {
        let totals: BTreeSet<&String> = self.devices.values().flat_map(BTreeMap::keys).collect();
        let mut keys = totals.iter().copied().chain(&self.stickers).chain(self.devices.keys());
        totals.len().max(self.stickers.len()) <= MOST_KINDS
            && self.devices.len() <= MOST_DEVICES
            && keys.all(|key| key.len() <= KEY_BYTES)
    }

    /// Without counts that no child could reach, and stickers that do not exist or were not earned.
    pub fn believable(&self) -> Progress {
        let mut believed = Progress::default();
        let toys = CapsuleToy::ALL.iter().copied().map(Tally::Toy);
        let counted = Count::ALL.iter().copied().map(Tally::Did).chain(toys);
        for tally in counted.filter(|&tally| self.total(tally) <= MOST_COUNTED) {
            believed.add(ELSEWHERE, tally.key(), self.total(tally));
        }
        let earned = Sticker::ALL.iter().filter(|one| self.has(one) && believed.count(one.count) >= one.needs);
        believed.stickers = earned.map(Sticker::key).collect();
        believed
    }

    pub fn stickers(&self) -> usize {
        self.stickers.len()
    }

    fn heard(&self) -> impl Iterator<Item = (&String, &BTreeMap<String, u64>)> {
        self.devices.iter().filter(|(device, _)| is_heard(device))
    }

    fn on(&self, device: &str, key: &str) -> u64 {
        self.devices.get(device).and_then(|totals| totals.get(key)).copied().unwrap_or(0)
    }

    fn gained(&self, item: Item) -> u64 {
        let first = if matches!(item.def().sort, Sort::Vegetable { .. }) { FIRST_VEGETABLES } else { 0 };
        self.total(Tally::Gained(item)).saturating_add(first)
    }

    /// Gear that two devices have both bought is paid for once.
    fn income(&self) -> u64 {
        let refund =
            |&gear: &Gear| self.total(Tally::Bought(gear)).saturating_sub(1).saturating_mul(gear.def().price.into());
        Gear::ALL.iter().map(refund).fold(self.total(Tally::CoinsGained), u64::saturating_add)
    }

    fn uses(&self, gear: Gear) -> u64 {
        gear.def().weapon.filter(|_| self.owns(gear)).map_or(0, |weapon| weapon.uses.into())
    }

    fn unmended(&self, gear: Gear) -> u64 {
        self.total(Tally::Wore(gear)).saturating_sub(self.total(Tally::Mended(gear)))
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

fn is_heard(device: &str) -> bool {
    device.starts_with(ELSEWHERE)
}
