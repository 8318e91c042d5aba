//! The title screen, over the circling island.

use isles_ui::{dom, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/title.css"));
    let is_shut = move || !page.may_play();
    page.hooks.add(Nook::OverTitle, move || {
        el("div", "title")
            .child(el("h1", "logo").named(t("Little Isles")).markup(include_str!("../style/logo.svg")))
            .child(el("div", "title-corner").flag("hidden", is_shut).children(page.hooks.fill(Nook::TitleCorner)))
            .child(el("div", "title-buttons").children(page.hooks.fill(Nook::TitleButtons)))
            .child(el("div", "ways-to-play").flag("hidden", is_shut).children(page.hooks.fill(Nook::WaysToPlay)))
            .child(el("div", "ways-in").flag("hidden", move || !is_shut()).children(page.hooks.fill(Nook::WaysIn)))
    });
}
