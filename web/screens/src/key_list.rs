//! The list of keys, read from the buttons themselves.

use isles_ui::widgets::{Tone, push};
use isles_ui::{Button, El, Key, Window, el, t};

use crate::page::{Nook, Page};

const KEYS: [Key; 2] = [Key::Typed('?'), Key::At("KeyK")];

pub fn install(page: &'static Page) {
    let window = move || Window::new("⌨️", t("Keyboard shortcuts"), move || list(page)).class("wide").key(KEYS[0]);
    page.ui.hud.add(Button::keys_only(t("Keyboard shortcuts"), &KEYS).opens(window()));
    page.hooks.add(Nook::MenuButtons, move || {
        push("⌨️", t("Keyboard shortcuts"), Tone::Plain, move || page.ui.windows.open_further(window()))
    });
}

fn list(page: &Page) -> El {
    let mouse = [
        (t("Use the tool"), t("Click, or hold")),
        (t("Pick up a block"), t("Right click")),
        (t("Copy a block"), t("Middle click")),
        (t("Look around"), t("Drag")),
        (t("Zoom"), t("Wheel")),
    ];
    let rows = page.ui.hud.key_list().into_iter().chain(mouse.map(|(name, way)| (name, vec![way.to_owned()])));
    el("dl", "facts columns").children(rows.map(|(name, keys)| {
        let keys = el("dd", "").children(keys.iter().map(|key| el("kbd", "").text(key)));
        el("div", "").child(el("dt", "").text(name)).child(keys)
    }))
}
