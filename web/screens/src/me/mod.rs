//! The player's own name and look.

mod wardrobe;

use std::cell::Cell;
use std::rc::Rc;

use isles_features::looks::ChangeMe;
use isles_island::players::{Player, RenameMe};
use isles_play::Event;
use isles_profile::Look;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, card, emoji, push};
use isles_ui::{El, Window, dom, el, t};
use isles_wire::Millis;
use isles_wire::text::tidy_name;

use crate::page::{Naming, Nook, Page};

/// Longer than the host wants between looks, so that trying on one hat after another is never refused.
const BETWEEN_LOOKS: Millis = Millis(600);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/me.css"));
    let look = create_selector(move || page.look());
    keep_friends_told(page, look);
    let close = move || page.ui.windows.close();
    let change = move || page.ui.windows.open_further(change_me(page, look));
    page.hooks.add(Nook::TitleCorner, move || {
        let change = push("👕", t("Change me"), Tone::Plain, change).named(t("Change me"));
        el("div", "row").child(name_button(page, close)).child(change)
    });
    page.hooks.add(Nook::MenuButtons, move || push("👕", t("Change me"), Tone::Plain, change));
    page.hooks.add(Nook::MenuButtons, move || push("📛", t("My name"), Tone::Plain, move || ask_name(page, close)));
}

fn change_me(page: &'static Page, look: ReadSignal<Look>) -> Window {
    let come_back = move || page.ui.windows.open(change_me(page, look));
    Window::new("👕", t("Change me"), move || wardrobe::view(page, look, name_button(page, come_back)))
        .class("dressing keeps-shape")
}

fn name_button(page: &'static Page, then: impl Fn() + Copy + 'static) -> El {
    card("push my-name", t("My name"))
        .child(el("bdi", "").text_with(move || page.profile.with(|profile| profile.name.clone())))
        .child(emoji("✏️"))
        .on_click(move || ask_name(page, then))
}

fn ask_name(page: &'static Page, then: impl Fn() + Copy + 'static) {
    let rename = move |typed: String| {
        let name = tidy_name(&typed).unwrap_or_else(|| Naming::player().roll());
        page.send(&RenameMe(name.clone()));
        page.change_profile(|profile| profile.name = name);
        then();
    };
    page.ui.windows.open_further(Naming::player().window(page.session.profile().name, rename));
}

/// Sends the profile's look whenever the island has another.
fn keep_friends_told(page: &'static Page, look: ReadSignal<Look>) {
    let on_the_island = page.select(|island, me| island.get::<Player>(&me).map(|player| player.look));
    let (on_its_way, quiet_until) = (Rc::new(Cell::new(None)), Cell::new(Millis(0)));
    let in_doubt = Rc::clone(&on_its_way);
    page.on_event(move |event| {
        if matches!(event, Event::Welcomed | Event::Refused(_)) {
            in_doubt.set(None);
        }
    });
    create_effect(on(page.ticked, move || {
        let (now, look) = (browser::now(), look.get());
        let differs = on_the_island.get().is_some_and(|seen| seen != look);
        if differs && now >= quiet_until.get() && on_its_way.replace(Some(look)) != Some(look) {
            quiet_until.set(now + BETWEEN_LOOKS);
            page.send(&ChangeMe(look));
        }
    }));
}
