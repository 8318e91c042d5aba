//! The menu. Features add its rows.

use isles_island::about::RenameIsland;
use isles_island::players;
use isles_ui::widgets::{Tone, push};
use isles_ui::{Button, El, Key, Pad, Place, Window, dom, el, t};

use crate::page::icons::MENU;
use crate::page::{Naming, Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/menu.css"));
    let window = Window::new("🏝️", t("Menu"), move || rows(page)).class("menu");
    page.ui.hud.add(Button::new(Place::TopLeft, MENU, t("Menu")).keys(&[Key::ESCAPE]).pad(Pad::Start).opens(window));

    let is_owner = page.select(players::is_owner);
    let rules = move || el("div", "stack").children(page.hooks.fill(Nook::IslandRules));
    page.hooks.add(Nook::MenuButtons, move || {
        let open = move || page.ui.windows.open_further(Window::new("👑", t("Island rules"), rules));
        push("👑", t("Island rules"), Tone::Plain, open).flag("hidden", move || !is_owner.get())
    });
    let rename = move |typed| {
        page.send(&RenameIsland(typed));
        page.ui.windows.close();
    };
    page.hooks.add(Nook::MenuButtons, move || {
        let ask = move || page.ui.windows.open_further(Naming::island().window(page.island_name(), rename));
        push("✏️", t("Island name"), Tone::Plain, ask).flag("hidden", move || !is_owner.get())
    });
}

fn rows(page: &'static Page) -> El {
    let ways_out = el("div", "menu-buttons ways-out")
        .child(push("🚪", t("Leave island"), Tone::Stop, move || page.leave()))
        .child(push("🧱", t("Keep playing"), Tone::Go, move || page.ui.windows.close()));
    el("div", "stack")
        .children(page.hooks.fill(Nook::MenuTop))
        .child(el("div", "menu-buttons").children(page.hooks.fill(Nook::MenuButtons)))
        .child(ways_out)
}
