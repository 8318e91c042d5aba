//! The title screen, over the circling island.

use isles_ui::{dom, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/title.css"));
    page.hooks.add(Nook::OverTitle, move || {
        el("div", "title")
            .child(el("h1", "logo").named(t("Little Isles")).markup(include_str!("../style/logo.svg")))
            .child(el("div", "title-corner").children(page.hooks.fill(Nook::TitleCorner)))
            .child(el("div", "title-buttons").children(page.hooks.fill(Nook::TitleButtons)))
            .child(el("div", "ways-to-play").children(page.hooks.fill(Nook::WaysToPlay)))
    });
}
