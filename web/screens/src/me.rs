//! The player's own name and look.

use isles_island::names;
use isles_island::players::RenameMe;
use isles_session::browser::random;
use isles_ui::widgets::{Tone, emoji, emoji_button, field, push};
use isles_ui::{El, Window, el, t};
use isles_wire::limits::NAME_CHARS;
use isles_wire::text::tidy_name;
use sycamore::prelude::*;

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    let window = move || Window::new("📛", t("My name"), move || form(page)).class("above-keyboard");
    page.hooks.add(Nook::TitleCorner, move || {
        let name = el("button", "push")
            .named(t("My name"))
            .child(el("bdi", "").text_with(move || page.profile.with(|profile| profile.name.clone())))
            .child(emoji("✏️"))
            .on_click(move || page.ui.windows.open(window()));
        let dress = move || page.change_profile(|profile| profile.look = u32::from_le_bytes(random()));
        el("div", "row").child(name).child(emoji_button("👕", t("New look"), dress))
    });
    page.hooks.add(Nook::MenuButtons, move || {
        push("📛", t("My name"), Tone::Plain, move || page.ui.windows.open_further(window()))
    });
}

fn rolled_name() -> String {
    names::for_player(u64::from_le_bytes(random()))
}

fn form(page: &'static Page) -> El {
    let typed = create_signal(page.session.profile().name);
    let done = move || {
        let name = typed.with(|typed| tidy_name(typed)).unwrap_or_else(rolled_name);
        page.send(&RenameMe(name.clone()));
        page.change_profile(|profile| profile.name = name);
        page.ui.windows.close();
    };
    let naming = el("div", "row").child(field(t("My name"), typed, NAME_CHARS, done).focused()).child(emoji_button(
        "🎲",
        t("Roll a name"),
        move || typed.set(rolled_name()),
    ));
    el("div", "stack").child(naming).child(push("👍", t("Done"), Tone::Go, done))
}
