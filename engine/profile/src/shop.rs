//! Selling, buying and mending, and what a player may wear.

use isles_catalog::{Count, Gear, Item, Line, Sort, Sticker};

use crate::{BASKET_HOLDS, Look, Outfit, PURSE_HOLDS, Progress, Tally};

/// How many vegetables to plant are sold at once.
pub const PACKET: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    SellOne(Item),
    /// As many as the purse has room for.
    SellAll(Item),
    Buy(Gear),
    /// A packet of one vegetable.
    BuySeeds(Item),
    Mend(Gear),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeal {
    /// This many more are needed.
    TooFewCoins(u64),
    NotInBasket,
    /// This has to be bought first.
    OutOfOrder(Gear),
    AlreadyOwned,
    PurseFull,
    BasketFull,
    NotForSale,
    NothingToMend,
}

/// `None` for what is not a vegetable.
pub fn packet_price(item: Item) -> Option<u64> {
    matches!(item.def().sort, Sort::Vegetable { .. }).then_some(match item {
        Item::Corn => 15,
        Item::Pumpkin | Item::Watermelon => 20,
        _ => 8,
    })
}

impl Progress {
    /// The coins that would change hands, whether or not the deal can be made.
    pub fn price(&self, deal: Deal) -> u64 {
        match deal {
            Deal::SellOne(item) => item.def().price.into(),
            Deal::SellAll(item) => u64::from(item.def().price) * self.sellable(item),
            Deal::Buy(gear) => gear.def().price.into(),
            Deal::BuySeeds(item) => packet_price(item).unwrap_or(0),
            Deal::Mend(gear) => gear.def().weapon.map_or(0, |weapon| {
                (u64::from(gear.def().price) * self.wear(gear)).div_ceil(2 * u64::from(weapon.uses))
            }),
        }
    }

    pub fn may(&self, deal: Deal) -> Result<(), NoDeal> {
        match deal {
            Deal::SellOne(item) | Deal::SellAll(item) if self.in_basket(item) == 0 => Err(NoDeal::NotInBasket),
            Deal::SellOne(item) | Deal::SellAll(item) if self.sellable(item) == 0 => Err(NoDeal::PurseFull),
            Deal::SellOne(_) | Deal::SellAll(_) => Ok(()),
            Deal::Buy(gear) if self.owns(gear) => Err(NoDeal::AlreadyOwned),
            Deal::Buy(gear) => match gear.def().line.gear().find(|&next| !self.owns(next)) {
                Some(next) if next != gear => Err(NoDeal::OutOfOrder(next)),
                _ => self.affords(deal),
            },
            Deal::BuySeeds(item) if packet_price(item).is_none() => Err(NoDeal::NotForSale),
            Deal::BuySeeds(item) if self.in_basket(item) + PACKET > BASKET_HOLDS => Err(NoDeal::BasketFull),
            Deal::Mend(gear) if self.wear(gear) == 0 => Err(NoDeal::NothingToMend),
            Deal::BuySeeds(_) | Deal::Mend(_) => self.affords(deal),
        }
    }

    /// Gives the stickers that it has won. A refusal changes nothing.
    pub fn deal(&mut self, device: &str, deal: Deal) -> Result<Vec<Sticker>, NoDeal> {
        self.may(deal)?;
        let price = self.price(deal);
        let (sale, purchase) = (Some((Tally::Did(Count::Sales), 1)), Some((Tally::Did(Count::Purchases), 1)));
        let (goods, coins, counted) = match deal {
            Deal::SellOne(item) => ((Tally::Spent(item), 1), Tally::CoinsGained, sale),
            Deal::SellAll(item) => ((Tally::Spent(item), self.sellable(item)), Tally::CoinsGained, sale),
            Deal::Buy(gear) => ((Tally::Bought(gear), 1), Tally::CoinsSpent, purchase),
            Deal::BuySeeds(item) => ((Tally::Gained(item), PACKET), Tally::CoinsSpent, purchase),
            Deal::Mend(gear) => ((Tally::Mended(gear), u64::MAX), Tally::CoinsSpent, None),
        };
        let totals = [goods, (coins, price)].into_iter().chain(counted);
        Ok(totals.flat_map(|(tally, amount)| self.earn(device, tally, amount)).collect())
    }

    pub fn is_broken(&self, gear: Gear) -> bool {
        gear.def().weapon.is_some_and(|weapon| self.wear(gear) == u64::from(weapon.uses))
    }

    /// Those that are owned and not broken, cheapest first.
    pub fn usable_weapons(&self) -> Vec<Gear> {
        Line::Weapons.gear().filter(|&gear| self.owns(gear) && !self.is_broken(gear)).collect()
    }

    /// Only what is owned, and the best weapon that works in place of a broken one.
    pub fn tidy_outfit(&self, outfit: Outfit) -> Outfit {
        let working = |gear| if self.is_broken(gear) { self.usable_weapons().pop() } else { Some(gear) };
        Outfit::of(outfit.all().filter(|&gear| self.owns(gear)).filter_map(working))
    }

    /// As others are to see it. The look that is kept is left as it was chosen, because it can reach a device before
    /// the gear does, and so that a weapon is back in hand once it is mended.
    pub fn dress(&self, look: Look) -> Look {
        Look { outfit: self.tidy_outfit(look.outfit), ..look }
    }

    fn sellable(&self, item: Item) -> u64 {
        self.in_basket(item).min((PURSE_HOLDS - self.coins()) / u64::from(item.def().price.max(1)))
    }

    fn affords(&self, deal: Deal) -> Result<(), NoDeal> {
        match self.price(deal).saturating_sub(self.coins()) {
            0 => Ok(()),
            short => Err(NoDeal::TooFewCoins(short)),
        }
    }
}
