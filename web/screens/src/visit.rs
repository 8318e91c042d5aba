//! Visit a friend: by the keypad, or by an address with `?code=`.

use std::cell::Cell;

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{Window, dom, el, t};

use crate::page::code_pictures::{DIGITS, code_in_link};
use crate::page::{Keypad, Nook, Page};

pub fn install(page: &'static Page) {
    let hint = t("Tap the code from your friend's screen.");
    let keypad = Keypad { label: t("Island code"), digits: DIGITS, hint, go: ("⛵", t("Go")) };
    let go = move |digits: String| digits.parse().into_iter().for_each(|code| page.visit(code));
    let body = move || el("div", "visit").children(page.hooks.fill(Nook::Visiting)).child(keypad.view(go));
    let window = move || Window::new("⛵", t("Visit a friend"), body).class("keypad-window");
    page.hooks.add(Nook::WaysToPlay, move || {
        push("⛵", t("Visit a friend"), Tone::Sky, move || page.ui.windows.open(window()))
    });
    // An invitation waits in the address until the player has logged in.
    let is_waiting = Cell::new(true);
    create_effect(move || {
        if page.may_play() && is_waiting.replace(false) {
            dom::spawn(async move { follow_invitation(page) });
        }
    });
}

fn follow_invitation(page: &'static Page) {
    let query = dom::window().location().search().unwrap_or_default();
    match code_in_link(&query).map(str::parse) {
        Some(Ok(code)) => page.visit(code),
        Some(Err(_)) => page.ui.windows.tell("🔎", t("That link has no six-digit code. Ask your friend for it again.")),
        None => {}
    }
}
