//! My login: who is logged in, and the ways out. For a guest it is the way in.

use std::cell::Cell;

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, corner_mark, emoji_button, push, typed};
use isles_ui::{Answer, El, Prompt, Window, el, fill, t};
use isles_wire::text::tidy_name;

use super::siblings::Siblings;
use super::{attempt, forms, log_out, ways_in};
use crate::page::{Nook, Page, Screen, portraits};

pub fn button(page: &'static Page, siblings: Siblings) -> El {
    let open =
        move || page.ui.windows.open(Window::new("🔑", t("My login"), move || body(page, siblings)).class("my-login"));
    let is_in = page.session.account().is_some();
    emoji_button("🔑", t("My login"), open).children(is_in.then(|| corner_mark("i", "logged-in", "✓")))
}

fn body(page: &'static Page, siblings: Siblings) -> El {
    let Some(account) = page.session.account().filter(|_| !page.session.is_orphaned()) else {
        let why = t("With a login, your islands and stickers are kept safe and come with you to any device.");
        return el("div", "stack").child(el("p", "note").text(why)).child(ways_in(page)).child(siblings.view());
    };
    let profile = page.session.profile();
    let name = el("bdi", "").text_with(move || page.profile.with(|profile| profile.name.clone()));
    let words = el("p", "grow")
        .child(name)
        .child(el("small", "").text(t("Username")).text(": ").child(typed("", &account.username)));
    let call_me = tidy_name(&account.username).filter(|name| *name != profile.name).map(|name| {
        let (label, shown) = (fill(t("Call me {}"), &name), name.clone());
        push("📛", &label, Tone::Plain, move || page.change_profile(|profile| profile.name.clone_from(&name)))
            .flag("hidden", move || page.profile.with(|profile| profile.name == shown))
    });
    let new_password = move || {
        let has_one = page.login().is_none_or(|login| login.has_password);
        page.ui.windows.open_further(forms::new_password(page, has_one));
    };
    let someone_else = move || attempt(page, async { Ok(page.session.switch_to(None).await?) });
    let buttons = el("div", "menu-buttons")
        .children(call_me)
        .child(push("🔒", t("New password"), Tone::Plain, new_password))
        .child(push("➕", t("Another player"), Tone::Sky, someone_else))
        .child(push("👋", t("Log out"), Tone::Stop, move || ask_before_logging_out(page)));
    el("div", "stack")
        .child(el("div", "row who-i-am").child(portraits::head(profile.look())).child(words))
        .children(page.hooks.fill(Nook::MyLogin))
        .child(buttons)
}

fn ask_before_logging_out(page: &'static Page) {
    let text = match page.session.is_in_step() {
        true => t("Log out? You will need your password, or a grown-up, to get back in."),
        false => t("Log out? What is not backed up yet will wait on this device until you log in here again."),
    };
    let answers = vec![
        Answer::new("💚", t("Stay"), Tone::Go, || {}),
        Answer::new("👋", t("Yes, log out"), Tone::Stop, move || log_out(page)),
    ];
    page.ui.windows.ask(Prompt { emoji: "👋", text: text.to_owned(), answers });
}

/// Once for each page load, and never over an island.
pub fn ask_for_a_missing_password(page: &'static Page) {
    let has_asked = Cell::new(false);
    create_effect(move || {
        let is_missing = page.login().is_some_and(|login| !login.has_password);
        if is_missing && page.screen.get() == Screen::Title && !has_asked.replace(true) {
            page.ui.windows.open(forms::new_password(page, false));
        }
    });
}
