//! The menu. Features add its rows.

use isles_island::about::{About, RenameIsland};
use isles_island::players;
use isles_ui::widgets::{Tone, field, push};
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};
use isles_wire::limits::NAME_CHARS;
use sycamore::prelude::*;

use crate::page::{Nook, Page};

const MENU: Icon = Icon(r#"<path stroke-width="3" d="M4.5 6h15M4.5 12h15M4.5 18h15"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/menu.css"));
    let window = Window::new("🏝️", t("Menu"), move || rows(page)).class("menu");
    page.ui.hud.add(Button::new(Place::TopLeft, MENU, t("Menu")).keys(&[Key::ESCAPE]).opens(window));

    let is_owner = page.select(players::is_owner);
    page.hooks.add(Nook::MenuButtons, move || {
        let window = Window::new("✏️", t("Island name"), move || naming(page)).class("above-keyboard");
        push("✏️", t("Island name"), Tone::Plain, move || page.ui.windows.open_further(window.clone()))
            .flag("hidden", move || !is_owner.get())
    });
}

fn rows(page: &'static Page) -> El {
    let ways_out = el("div", "menu-buttons")
        .child(push("🚪", t("Leave island"), Tone::Stop, move || page.leave()))
        .child(push("🧱", t("Keep playing"), Tone::Go, move || page.ui.windows.close()));
    let state =
        el("div", "stack").children(page.hooks.fill(Nook::MenuTop)).children(page.hooks.fill(Nook::MenuSettings));
    let buttons = el("div", "stack")
        .child(el("div", "menu-buttons").children(page.hooks.fill(Nook::MenuButtons)))
        .child(ways_out);
    el("div", "halves").child(state).child(buttons)
}

fn naming(page: &'static Page) -> El {
    let name = page.watch(|island, _| island.get::<About>(&()).map(|about| about.name.clone()));
    let typed = create_signal(name.flatten().unwrap_or_default());
    let done = move || {
        page.send(&RenameIsland(typed.get_clone()));
        page.ui.windows.close();
    };
    el("div", "stack").child(field(t("Island name"), typed, NAME_CHARS, done).focused()).child(push(
        "👍",
        t("Done"),
        Tone::Go,
        done,
    ))
}
