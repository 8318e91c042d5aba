//! The Portal: the Great Wild World, each world's page, the Saves page, and share links.

mod instances;
mod links;
mod saves;
mod world_page;

use isles_session::errands::portal::{WildWorlds, WorldCard};
use isles_ui::widgets::{self, Tone, push};
use isles_ui::{El, Window, dom, el, fill, t};

use crate::page::{Nook, Page, nothing_but, words_for_why, world_cards};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/portal.css"));
    let open =
        move || page.ui.windows.open(Window::new("🌍", t("Great Wild World"), move || wilds(page)).class("portal"));
    page.hooks.add(Nook::WaysToPlay, move || push("🌍", t("Worlds"), Tone::Plain, open).attr("data-tone", "wild"));
    instances::offer_others_when_full(page);
    links::follow(page);
}

fn wilds(page: &'static Page) -> El {
    let heard = page.follow(&WildWorlds {});
    let cards = move || match heard.get_clone() {
        None => Vec::new(),
        Some(Err(why)) => nothing_but(words_for_why(why)),
        Some(Ok(wild)) if wild.worlds.is_empty() => nothing_but(("🌱", t("No worlds yet. Yours could be the first!"))),
        Some(Ok(wild)) => wild.worlds.iter().map(|card| door(page, card)).collect(),
    };
    let own = el("div", "row portal-ways").children(page.hooks.fill(Nook::Portal)).child(push(
        "💾",
        t("Saves"),
        Tone::Sky,
        move || page.ui.windows.open_further(saves::window(page)),
    ));
    let list = el("div", "world-cards").attr("role", "group").named(t("Public worlds")).children_with(cards);
    el("div", "stack").child(own).child(list)
}

fn door(page: &'static Page, card: &WorldCard) -> El {
    let world = card.world;
    widgets::card("world-door", &fill(t("Open {}"), world_cards::name(card)))
        .child(world_cards::card(page, card))
        .on_click(move || page.ui.windows.open_further(world_page::window(page, world)))
}
