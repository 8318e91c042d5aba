//! The title screen, over the circling island.

use isles_art::sound::Sound;
use isles_ui::{dom, el, t};

use crate::page::{Nook, Page, realms};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/title.css"));
    let is_shut = move || !page.may_play();
    page.hooks.add(Nook::OverTitle, move || {
        let ways = el("div", "ways")
            .child(el("div", "ways-to-play").children(page.hooks.fill(Nook::WaysToPlay)))
            .children(page.hooks.fill(Nook::WayToTheIsle));
        let turn_to = move |realm| {
            page.audio.play(Sound::Whisk);
            page.enter(realm);
        };
        el("div", "title")
            .class_if("adventurous", move || page.is_on_the_isles_side())
            .child(el("h1", "logo").named(t("Little Isles")).markup(include_str!("../style/logo.svg")))
            .child(el("div", "title-corner").flag("hidden", is_shut).children(page.hooks.fill(Nook::TitleCorner)))
            .child(el("div", "title-buttons").children(page.hooks.fill(Nook::TitleButtons)))
            .child(realms::switch(page.realm, turn_to).flag("hidden", is_shut))
            .child(ways.flag("hidden", is_shut))
            .child(el("div", "ways-in").flag("hidden", move || !is_shut()).children(page.hooks.fill(Nook::WaysIn)))
    });
}
