//! The player's own name and look.

use isles_island::players::RenameMe;
use isles_session::browser::roll;
use isles_ui::widgets::{Tone, emoji, emoji_button, push};
use isles_ui::{el, t};
use isles_wire::text::tidy_name;

use crate::page::{Naming, Nook, Page};

pub fn install(page: &'static Page) {
    let rename = move |typed: String| {
        let name = tidy_name(&typed).unwrap_or_else(|| Naming::player().roll());
        page.send(&RenameMe(name.clone()));
        page.change_profile(|profile| profile.name = name);
        page.ui.windows.close();
    };
    let window = move || Naming::player().window(page.session.profile().name, rename);
    page.hooks.add(Nook::TitleCorner, move || {
        let name = el("button", "push")
            .named(t("My name"))
            .child(el("bdi", "").text_with(move || page.profile.with(|profile| profile.name.clone())))
            .child(emoji("✏️"))
            .on_click(move || page.ui.windows.open(window()));
        let dress = move || page.change_profile(|profile| profile.set_look(isles_profile::Look::rolled(roll() as u32)));
        el("div", "row").child(name).child(emoji_button("👕", t("New look"), dress))
    });
    page.hooks.add(Nook::MenuButtons, move || {
        push("📛", t("My name"), Tone::Plain, move || page.ui.windows.open_further(window()))
    });
}
