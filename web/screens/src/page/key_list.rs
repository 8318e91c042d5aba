//! The list of keys, read from the buttons that are on screen.

use isles_ui::{El, Key, Window, el, t};

use super::{Nook, Page};

pub(crate) const KEYS: [Key; 2] = [Key::Typed('?'), Key::At("KeyK")];

/// `by_mouse` gives what else can be done, and how.
pub(crate) fn window(page: &'static Page, by_mouse: fn() -> Vec<(&'static str, &'static str)>) -> Window {
    let body = move || el("div", "stack").child(list(page, by_mouse())).children(page.hooks.fill(Nook::KeyList));
    Window::new("⌨️", t("Keyboard shortcuts"), body).class("wide").key(KEYS[0])
}

fn list(page: &Page, by_mouse: Vec<(&'static str, &'static str)>) -> El {
    let by_mouse = by_mouse.into_iter().map(|(name, way)| (name, vec![way.to_owned()]));
    el("dl", "facts columns").children(page.ui.key_list().into_iter().chain(by_mouse).map(|(name, keys)| {
        let keys = el("dd", "").children(keys.iter().map(|key| el("kbd", "").text(key)));
        el("div", "").child(el("dt", "").text(name)).child(keys)
    }))
}
