//! The basket's window: what has been gathered, the shop, and the backpack.

mod backpack;
mod shop;
mod till;

use isles_catalog::{Item, Sort};
use isles_play::Event;
use isles_profile::Realm;
use isles_profile::Tally;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, emoji_button};
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, fill, t};

use crate::page::{Nook, Page, Toy};
use till::Till;

const BASKET: Icon = Icon(
    r##"<path d="M6 11a6 7.5 0 0 1 12 0"/><path class="solid" d="M2.5 11.5h19l-2.3 9H4.8z"/>
    <path stroke="#3d2e4f" stroke-width="1.4" d="M8.5 14.5l.4 3.5M12 14.5V18M15.5 14.5l-.4 3.5"/>"##,
);

#[derive(Clone, Copy, PartialEq)]
enum Pocket {
    Basket,
    Sell,
    Shop,
    Backpack,
}

impl Pocket {
    const ALL: [Pocket; 4] = [Pocket::Basket, Pocket::Sell, Pocket::Shop, Pocket::Backpack];

    fn label(self) -> (&'static str, &'static str) {
        match self {
            Pocket::Basket => ("🧺", t("Basket")),
            Pocket::Sell => ("💰", t("Sell")),
            Pocket::Shop => ("🛍️", t("Shop")),
            Pocket::Backpack => ("🎒", t("Backpack")),
        }
    }

    fn greeting(self, realm: Realm) -> &'static str {
        match self {
            Pocket::Basket if realm == Realm::Isle => t("All that you have found on the isle."),
            Pocket::Basket => t("Tap food to plant it or feed an animal, or a jewel to put it down."),
            Pocket::Sell => t("I pay coins for anything in your basket!"),
            Pocket::Shop => t("Hello! Tap what you would like to buy."),
            Pocket::Backpack => t("Tap your things to put them on or take them off."),
        }
    }
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/basket.css"));
    let window = Window::new("🧺", t("Basket"), move || contents(page, &Pocket::ALL, Pocket::Basket)).class("basket");
    page.ui.hud.add(Button::new(Place::Spare, BASKET, t("Basket")).keys(&[Key::At("KeyI")]).opens(window));
    for first in [Pocket::Shop, Pocket::Backpack] {
        let (picture, name) = first.label();
        let pockets = move || contents(page, &[Pocket::Shop, Pocket::Sell, Pocket::Backpack], first);
        let open = move || page.ui.windows.open(Window::new(picture, name, pockets).class("basket"));
        page.hooks.add(Nook::TitleButtons, move || {
            emoji_button(picture, name, open).flag("hidden", move || !page.may_play())
        });
    }

    let latest = create_signal(None::<(Item, u32)>);
    page.on_event(move |event| match *event {
        Event::Earned(Tally::Gained(item), amount) => latest.set(Some((item, amount))),
        Event::Earned(Tally::Wore(gear), _) if page.progress.with_untracked(|progress| progress.is_broken(gear)) => {
            page.ui.toasts.say("🔧", &fill(t("Your {} is worn out. Fix it in your backpack."), t(gear.def().name)));
        }
        Event::Welcomed => latest.set(None),
        _ => {}
    });
    let gathered = move || {
        let (item, amount) = latest.get()?;
        let said = format!("+{amount} {}", t(item.def().name));
        Some(el("p", "gathered").child(page.item_icon(item)).child(el("b", "").text(&said)))
    };
    page.hooks.add(Nook::OverIsland, move || el("div", "layer").attr("aria-live", "polite").children_with(gathered));
}

fn contents(page: &'static Page, pockets: &[Pocket], first: Pocket) -> El {
    let (open, till) = (create_signal(first), Till::new(page));
    let tab = |pocket: Pocket| {
        let (picture, name) = pocket.label();
        el("button", "")
            .attr("role", "tab")
            .state("aria-selected", move || open.get() == pocket)
            .child(emoji(picture))
            .child(el("span", "").text(name))
            .on_click(move || open.set(pocket))
    };
    // Built once for each tab, so that nothing moves under a finger as the basket empties.
    let inside = move || {
        let pocket = open.get();
        untrack(|| {
            till.say(pocket.greeting(page.realm.get()).to_owned());
            let inside = match pocket {
                Pocket::Basket => gathered(page),
                Pocket::Sell => shop::selling(till),
                Pocket::Shop => shop::buying(till),
                Pocket::Backpack => backpack::view(till, move || open.set(Pocket::Shop)),
            };
            [inside]
        })
    };
    el("div", "pockets")
        .child(el("div", "pocket-tabs").attr("role", "tablist").children(pockets.iter().copied().map(tab)))
        .child(till.purse())
        .child(el("div", "pocket").attr("role", "tabpanel").children_with(inside))
        .child(till.shopkeeper())
}

fn gathered(page: &'static Page) -> El {
    let thing = |&item: &Item| match item.def().sort {
        Sort::Treasure | Sort::Flowers => {
            el("div", "toy").child(page.item_picture(item)).child(el("span", "").text(t(item.def().name)))
        }
        Sort::Fruit { .. } | Sort::Vegetable { .. } | Sort::Jewel { .. } => page.toy_button(Toy::Seed(item)),
    };
    el("div", "toys").children(Item::ALL.iter().map(thing))
}
