//! What the shop's tabs share: the purse, the shopkeeper's words, and the buttons that make a deal.

use isles_art::sound::Sound;
use isles_catalog::Gear;
use isles_profile::Look;
use isles_profile::look::{Hat, Species};
use isles_profile::shop::{Deal, NoDeal};
use isles_render::Portrait;
use isles_ui::signals::*;
use isles_ui::widgets::card_with;
use isles_ui::{El, el, fill, t};

use crate::page::{Page, portraits};

#[derive(Clone, Copy)]
pub(super) struct Till {
    pub page: &'static Page,
    said: Signal<String>,
}

impl Till {
    pub fn new(page: &'static Page) -> Till {
        Till { page, said: create_signal(String::new()) }
    }

    pub fn say(self, words: String) {
        self.said.set(words);
    }

    /// The number is made anew with each change, which makes it jingle.
    pub fn purse(self) -> El {
        let held = create_selector(move || self.page.progress.with(|progress| progress.coins()));
        el("div", "purse").attr("role", "status").named(t("Coins")).children_with(move || [coins(held.get())])
    }

    pub fn shopkeeper(self) -> El {
        let bear = Look { hat: Hat::Cap, ..Look::default().turned_into(Species::Bear) };
        let words = move || [el("p", "").text(&self.said.get_clone())];
        el("div", "shopkeeper")
            .child(portraits::head(bear))
            .child(el("div", "").attr("role", "status").children_with(words))
    }

    pub fn offer(self, deal: Deal) -> ReadSignal<(u64, Result<(), NoDeal>)> {
        create_selector(move || self.page.progress.with(|progress| (progress.price(deal), progress.may(deal))))
    }

    /// It is never disabled, so that a tap always gets its reason.
    pub fn button(self, class: &str, name: &str, deal: Deal) -> El {
        let (offer, answer) = (self.offer(deal), create_signal(None::<(bool, u8)>));
        let state = move || match offer.get().1 {
            Ok(()) => "open",
            Err(NoDeal::AlreadyOwned) => "owned",
            Err(NoDeal::OutOfOrder(_)) => "locked",
            Err(_) => "shut",
        };
        let shown = |(is_made, turn): (bool, u8)| format!("{}-{turn}", if is_made { "yes" } else { "no" });
        let price = move || Some(fill(t("Coins: {}"), &offer.get().0.to_string()));
        card_with(class, |button| button.named(name).attr_with("aria-description", price))
            .attr_with("data-offer", move || Some(state().to_owned()))
            .attr_with("data-answer", move || answer.get().map(shown))
            .on_click(move || answer.set(Some((self.strike(deal), answer.get().map_or(0, |(_, turn)| 1 - turn)))))
    }

    fn strike(self, deal: Deal) -> bool {
        let made = self.page.deal(deal);
        let (sound, words) = match (made, deal) {
            (Err(why), _) => (Sound::Refuse, words_for(why)),
            (Ok(()), Deal::SellOne(_) | Deal::SellAll(_)) => (Sound::Coin, t("Thank you! Here are your coins.").into()),
            (Ok(()), Deal::BuySeeds(_)) => (Sound::Coin, t("They are in your basket. Happy planting!").into()),
            (Ok(()), Deal::Mend(_)) => (Sound::Sparkle, t("Good as new!").into()),
            (Ok(()), Deal::Buy(gear)) => {
                self.page.wear(|outfit| outfit.with(gear));
                (Sound::TaDa, fill(t("{}: all yours! Have a look in your backpack."), t(gear.def().name)))
            }
        };
        self.page.audio.play(sound);
        self.say(words);
        made.is_ok()
    }
}

fn words_for(why: NoDeal) -> String {
    match why {
        NoDeal::TooFewCoins(1) => t("You need 1 more coin. Sell me something!").into(),
        NoDeal::TooFewCoins(short) => fill(t("You need {} more coins. Sell me something!"), &short.to_string()),
        NoDeal::OutOfOrder(first) => fill(t("Buy the {} first."), t(first.def().name)),
        NoDeal::NotInBasket => t("You have none left. Go and find some more!").into(),
        NoDeal::AlreadyOwned => t("You have that already. It is in your backpack.").into(),
        NoDeal::PurseFull => t("Your purse is full! Buy something first.").into(),
        NoDeal::BasketFull => t("Your basket has no room for more of those.").into(),
        NoDeal::NotForSale => t("Sorry, I do not sell that.").into(),
        NoDeal::NothingToMend => t("That is as good as new already.").into(),
    }
}

pub(super) fn coins(amount: u64) -> El {
    el("span", "coins").text(&amount.to_string())
}

pub(super) fn gear_picture(gear: Gear) -> El {
    portraits::still(&Portrait::of_gear(gear))
}
