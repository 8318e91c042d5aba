//! Settings: this player's own choices, on the title and in the menu. Features add its rows.

use isles_ui::widgets::{Tone, emoji_button, push};
use isles_ui::{Window, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    let rows = move || el("div", "stack").children(page.hooks.fill(Nook::Settings));
    let open = move || page.ui.windows.open_further(Window::new("⚙️", t("Settings"), rows));
    page.hooks.add(Nook::TitleButtons, move || emoji_button("⚙️", t("Settings"), open));
    page.hooks.add(Nook::MenuButtons, move || push("⚙️", t("Settings"), Tone::Plain, open));
}
