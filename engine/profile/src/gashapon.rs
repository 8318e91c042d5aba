//! A turn of a capsule machine. The coins and the toys are the player's own, so their page draws the toy.

use isles_catalog::{CapsuleToy, Count, Rarity, Sticker};

use crate::{Progress, Tally};

#[derive(Clone, Copy, Debug)]
pub struct Gashapon {
    /// Of a turn, in coins.
    pub price: u64,
    pub toys: &'static [CapsuleToy],
    /// Of each toy, by its [`Rarity`].
    pub weights: [u64; 3],
}

/// This many more are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewCoins(pub u64);

impl Gashapon {
    pub const CAPSULE_TOYS: Gashapon = Gashapon { price: 5, toys: CapsuleToy::TOYS, weights: [10, 4, 1] };

    /// On a stage of Adventure Isle, counted from 1. Each makes the rare and the super likelier, up to a point.
    pub fn of_monsters(stage: u16) -> Gashapon {
        // The capsule toys' weights, in quarters.
        let later = u64::from(stage.saturating_sub(1));
        let weights = [40, (16 + 4 * later).min(3 * 16), (4 + 2 * later).min(8 * 4)];
        Gashapon { price: 10, toys: CapsuleToy::FIGURES, weights }
    }

    /// `roll` is any random number.
    pub fn draw(&self, roll: u64) -> CapsuleToy {
        let mut left = roll % self.weight(|_| true);
        for &toy in self.toys {
            match left.checked_sub(self.weights[toy.def().rarity as usize]) {
                Some(rest) => left = rest,
                None => return toy,
            }
        }
        self.toys[0]
    }

    /// How many turns in a hundred give a toy of this rarity, to the nearest.
    pub fn percent(&self, rarity: Rarity) -> u64 {
        let rounded = |rarity| (200 * self.weight(|other| other == rarity) / self.weight(|_| true)).div_ceil(2);
        // The three add up to a hundred, however they were rounded.
        if rarity == Rarity::Common { 100 - rounded(Rarity::Rare) - rounded(Rarity::Super) } else { rounded(rarity) }
    }

    fn weight(&self, counts: impl Fn(Rarity) -> bool) -> u64 {
        let rarities = self.toys.iter().map(|toy| toy.def().rarity);
        rarities.filter(|&rarity| counts(rarity)).map(|rarity| self.weights[rarity as usize]).sum()
    }
}

impl Progress {
    /// Pays and keeps the toy in one step, so that nothing can come between them. Gives the stickers won too.
    pub fn turn(
        &mut self,
        device: &str,
        machine: &Gashapon,
        roll: u64,
    ) -> Result<(CapsuleToy, Vec<Sticker>), TooFewCoins> {
        if self.coins() < machine.price {
            return Err(TooFewCoins(machine.price - self.coins()));
        }
        let toy = machine.draw(roll);
        self.earn(device, Tally::CoinsSpent, machine.price);
        let mut won = self.earn(device, Tally::Did(Count::Capsules), 1);
        won.extend(self.earn(device, Tally::Toy(toy), 1));
        Ok((toy, won))
    }
}
