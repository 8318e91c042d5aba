//! The island's ways to the list of keys.

use isles_ui::widgets::{Tone, push};
use isles_ui::{Button, t};

use crate::page::{Nook, Page, key_list};

pub fn install(page: &'static Page) {
    let window = move || key_list::window(page, by_mouse);
    page.ui.hud.add(Button::keys_only(t("Keyboard shortcuts"), &key_list::KEYS).opens(window()));
    page.hooks.add(Nook::MenuButtons, move || {
        push("⌨️", t("Keyboard shortcuts"), Tone::Plain, move || page.ui.windows.open_further(window()))
            .flag("hidden", move || page.ui.touch.get())
    });
}

fn by_mouse() -> Vec<(&'static str, &'static str)> {
    vec![
        (t("Use the tool"), t("Click, or hold")),
        (t("Pick up a block"), t("Right click")),
        (t("Copy a block"), t("Middle click")),
        (t("Look around"), t("Drag")),
        (t("Zoom"), t("Wheel")),
    ]
}
