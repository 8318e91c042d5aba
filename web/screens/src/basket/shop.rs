//! The shop's two tabs: selling what is in the basket, and buying gear and vegetables.

use isles_catalog::{Gear, Item, Line};
use isles_profile::Realm;
use isles_profile::shop::{Deal, NoDeal, PACKET, packet_price};
use isles_ui::widgets::{emoji, heading, nothing};
use isles_ui::{El, el, fill, t};

use super::till::{Till, coins, gear_picture};

pub(super) fn selling(till: Till) -> El {
    let is_held = |&item: &Item| till.page.progress.with(|progress| progress.in_basket(item) > 0);
    let sales: Vec<_> = Item::ALL.iter().copied().filter(is_held).map(|item| sale(till, item)).collect();
    let empty = sales.is_empty().then(|| nothing("🧺", t("Your basket is empty. Pick fruit, or dig for jewels!")));
    el("div", "toys selling").children(sales).children(empty)
}

/// One of the thing on one button, and a heap of it on the other.
fn sale(till: Till, item: Item) -> El {
    let name = t(item.def().name);
    let button = |label: &'static str, deal: Deal, heap: usize| {
        let offer = till.offer(deal);
        till.button("push deal", &fill(label, name), deal)
            .child(el("span", "heap").children((0..heap).map(|_| till.page.item_icon(item))))
            .child(el("span", "coins").text_with(move || format!("+{}", offer.get().0)))
    };
    el("div", "toy sale")
        .child(el("div", "").child(till.page.item_picture(item)).child(el("span", "").text(name)))
        .child(button(t("Sell one: {}"), Deal::SellOne(item), 1))
        .child(button(t("Sell all: {}"), Deal::SellAll(item), 3))
}

pub(super) fn buying(till: Till) -> El {
    let aisle = |(picture, name): (&str, &str), wares: Vec<El>| {
        el("section", "").child(heading(picture, name)).child(el("div", "wares").children(wares))
    };
    let lines = [
        (Line::Shoes, ("🏃", t("Run faster"))),
        (Line::Skates, ("💨", t("Roll along"))),
        (Line::Wings, ("☁️", t("Fly faster"))),
        (Line::Suit, ("🌋", t("Brave the lava"))),
        (Line::Weapons, ("💥", t("Bop harder"))),
    ];
    let gear = lines.map(|(line, label)| aisle(label, line.gear().map(|gear| ware(till, gear)).collect()));
    let seeds = Item::ALL.iter().filter_map(|&item| Some(packet(till, item, packet_price(item)?))).collect();
    let can_plant = till.page.realm.get() == Realm::Build;
    el("div", "aisles").children(gear).children(can_plant.then(|| aisle(("🌱", t("Five to plant")), seeds)))
}

fn ware(till: Till, gear: Gear) -> El {
    let (name, offer) = (t(gear.def().name), till.offer(Deal::Buy(gear)));
    let tag = move || match offer.get() {
        (_, Err(NoDeal::AlreadyOwned)) => [el("span", "").text("✓")],
        (price, _) => [coins(price)],
    };
    let is_unlocked = move || !matches!(offer.get().1, Err(NoDeal::OutOfOrder(_)));
    till.button("toy ware", &fill(t("Buy: {}"), name), Deal::Buy(gear))
        .child(el("span", "padlock").flag("hidden", is_unlocked).child(emoji("🔒")))
        .child(gear_picture(gear))
        .child(el("span", "").text(name))
        .child(perk(gear))
        .child(el("span", "tag").children_with(tag))
}

/// How good it is, to count: a heart for each that a bop takes, or an arrow for each level of speed.
fn perk(gear: Gear) -> El {
    let (perk, row) = (el("span", "perk").decorative(), gear.def());
    match row.weapon {
        Some(weapon) => perk.text(&"♥".repeat(weapon.hearts.into())),
        None if row.speed > 1.0 => {
            perk.attr("data-speed", "").text(&"➤".repeat(row.line.gear().filter(|&other| other <= gear).count()))
        }
        None => perk,
    }
}

fn packet(till: Till, item: Item, price: u64) -> El {
    let name = t(item.def().name);
    till.button("toy ware", &fill(t("Buy five: {}"), name), Deal::BuySeeds(item))
        .child(till.page.item_picture(item))
        .child(el("span", "").text(&format!("{name} ×{PACKET}")))
        .child(el("span", "tag").child(coins(price)))
}
