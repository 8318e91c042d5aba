//! The place over the island where games that are on put their signs.

use isles_island::rounds;
use isles_ui::{dom, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/rounds.css"));
    page.hooks.reason(rounds::ALREADY_ON, "🏁", t("One has started already."));
    page.hooks.reason(rounds::NOT_THEIRS_TO_STOP, "🏁", t("Only whoever started it can stop it."));
    page.hooks.add(Nook::OverIsland, move || el("div", "rounds left-of-map").children(page.hooks.fill(Nook::Rounds)));
}
