//! The basket: what has been gathered, and taking something out of it to plant.

use isles_catalog::{Item, Sort};
use isles_play::Event;
use isles_profile::Tally;
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};
use sycamore::prelude::*;

use crate::page::{Nook, Page, Toy};

const BASKET: Icon = Icon(
    r##"<path d="M6 11a6 7.5 0 0 1 12 0"/><path class="solid" d="M2.5 11.5h19l-2.3 9H4.8z"/>
    <path stroke="#3d2e4f" stroke-width="1.4" d="M8.5 14.5l.4 3.5M12 14.5V18M15.5 14.5l-.4 3.5"/>"##,
);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/basket.css"));
    let window = Window::new("🧺", t("Basket"), move || contents(page)).class("basket");
    page.ui.hud.add(Button::new(Place::Spare, BASKET, t("Basket")).keys(&[Key::At("KeyI")]).opens(window));

    let latest = create_signal(None::<(Item, u32)>);
    page.on_event(move |event| match *event {
        Event::Earned(Tally::Gained(item), amount) => latest.set(Some((item, amount))),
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

fn contents(page: &'static Page) -> El {
    let thing = |&item: &Item| match item.def().sort {
        Sort::Treasure | Sort::Jewel { .. } | Sort::Flowers => {
            el("div", "toy").child(page.item_picture(item)).child(el("span", "").text(t(item.def().name)))
        }
        Sort::Fruit { .. } | Sort::Vegetable { .. } => page.toy_button(Toy::Seed(item)),
    };
    el("div", "stack").child(el("div", "toys").children(Item::ALL.iter().map(thing))).child(
        el("p", "note")
            .text(t("Tap a fruit or a vegetable. Then tap the ground to plant it, or an animal to feed it.")),
    )
}
