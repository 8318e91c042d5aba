//! The table's menu, its settings, and the keys that open its windows.

use isles_island::pastimes::StepAway;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, heading, push};
use isles_ui::{Button, El, Key, Pad, Place, Window, el, t};

use super::Bands;
use super::Desk;
use super::{connect, games, party};
use crate::page::icons::MENU;
use crate::page::{Nook, Page, Screen, key_list};

/// A row of the menu: its picture, name and key, and the window that it leads to.
type Row = (&'static str, &'static str, Key, fn(&'static Desk) -> Window);

const SETTINGS_KEY: Key = Key::At("KeyP");

fn rows() -> Vec<Row> {
    vec![
        ("🧑‍🤝‍🧑", t("Party"), Key::At("KeyU"), party::window),
        ("🎲", t("Game"), Key::At("KeyI"), games::window),
        ("📺", t("Connect"), Key::At("KeyO"), connect::window),
        ("⚙️", t("Settings"), SETTINGS_KEY, settings),
    ]
}

pub(super) fn install(bands: &'static Bands) {
    let (desk, page) = (bands.desk, bands.desk.page);
    for (_, name, key, window) in rows() {
        bands.table.add(Button::keys_only(name, &[key]).opens(window(desk)));
    }
    let list = shortcuts(page).under(settings(desk).key(SETTINGS_KEY));
    bands.table.add(Button::keys_only(t("Keyboard shortcuts"), &key_list::KEYS).opens(list));
    let menu = Window::new("🃏", t("Menu"), move || body(desk));
    bands
        .table
        .add(Button::new(Place::TopLeft, MENU, t("Menu")).keys(&[Key::ESCAPE]).pad(Pad::Start).sharing().opens(menu));
    // The table's windows do not follow a player back to the island.
    create_effect(on(desk.is_open, move || {
        if !desk.is_open.get() && page.screen.get() == Screen::Island {
            page.ui.windows.close();
        }
    }));
}

fn body(desk: &'static Desk) -> El {
    let (page, windows) = (desk.page, &desk.page.ui.windows);
    let row = |(picture, name, key, window): Row| {
        let button = push(picture, name, Tone::Plain, move || windows.open_further(window(desk).key(key)));
        button.child(el("kbd", "").decorative().text(&key.label()))
    };
    let ways_out = el("div", "menu-buttons")
        .child(push("🏝️", t("Leave the table"), Tone::Sky, move || page.send(&StepAway)))
        .child(push("🚪", t("Leave island"), Tone::Stop, move || page.leave()));
    el("div", "stack table-menu")
        .child(el("div", "menu-buttons").children(rows().into_iter().map(row)))
        .child(ways_out)
        .child(push("🃏", t("Keep playing"), Tone::Go, move || windows.close()))
}

fn settings(desk: &'static Desk) -> Window {
    let page = desk.page;
    Window::new("⚙️", t("Settings"), move || {
        let open = move || page.ui.windows.open_further(shortcuts(page));
        el("div", "stack").children(page.hooks.fill(Nook::TableSettings)).child(heading("💡", t("Help"))).child(push(
            "⌨️",
            t("Keyboard shortcuts"),
            Tone::Plain,
            open,
        ))
    })
}

fn shortcuts(page: &'static Page) -> Window {
    key_list::window(page, || {
        vec![(t("Select"), t("Click")), (t("Carry, or look around"), t("Drag")), (t("Zoom"), t("Wheel"))]
    })
}
