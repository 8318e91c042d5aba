//! Saving as the player meets it: on hiding, to a file, and the warning when the device will not.

use isles_island::players;
use isles_session::{Role, Saving};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{dom, el, t};
use web_sys::Event;

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/saving.css"));
    // iOS may end a hidden page without another word.
    dom::listen(&dom::document(), "visibilitychange", move |_: Event| {
        if dom::document().hidden() {
            page.session.save_soon();
            page.session.back_up_now();
        }
    });
    dom::listen(&dom::window(), "pagehide", move |_: Event| page.session.save_soon());

    let is_owner = page.select(players::is_owner);
    page.hooks.add(Nook::MenuButtons, move || {
        push("💾", t("Save to a file"), Tone::Plain, move || page.save_to_a_file())
            .flag("hidden", move || page.status.get().role != Some(Role::Host) || !is_owner.get())
    });
    let failing = create_selector(move || page.status.with(|it| (it.saving == Saving::Failing, it.is_profile_failing)));
    page.hooks.add(Nook::Warnings, move || {
        el("div", "not-saved").attr("role", "alert").children_with(move || {
            let (island, profile) = failing.get();
            let rescue = island.then(|| push("💾", t("Save to a file"), Tone::Sun, move || page.save_to_a_file()));
            (island || profile).then(|| {
                el("div", "panel")
                    .child(emoji("⚠️"))
                    .child(el("span", "").text(t("Not saved! This device's storage is full or not answering.")))
                    .children(rescue)
            })
        })
    });
}
