//! Playing on without the host: the owner's switches, the wait for a new host, and a word to whoever takes over.

use isles_features::keep_open::{self, AlwaysOpen, KeepOpen};
use isles_island::acting;
use isles_session::Waiting;
use isles_session::errands::caretaker::AnyCaretaker;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, switch};
use isles_ui::{El, dom, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/handover.css"));
    let stays_open = page.select(|island, _| keep_open::stays_open(island));
    page.hooks.add(Nook::IslandRules, move || {
        let choose = move |on| page.send(&KeepOpen(on));
        switch("🏕️", t("Keep the island open when I leave"), move || stays_open.get(), choose)
    });
    page.hooks.add(Nook::IslandRules, move || always_open(page));
    let waiting = create_selector(move || page.status.get().waiting);
    page.hooks.add(Nook::Warnings, move || {
        el("div", "waiting").attr("role", "status").children_with(move || waiting.get().map(|why| sign(page, why)))
    });
    let is_acting = page.select(acting::is_acting);
    create_effect(on(is_acting, move || {
        if is_acting.get() {
            page.ui.toasts.say("🗝️", t("You are looking after the island now."));
        }
    }));
}

/// It is offered only where there is a dedicated host, but can always be turned off.
fn always_open(page: &'static Page) -> El {
    let (is_on, caretaker) =
        (page.select(|island, _| keep_open::is_always_open(island)), page.follow(&AnyCaretaker {}));
    let is_running = move || caretaker.with(|heard| matches!(heard, Some(Ok(it)) if it.is_running));
    switch("🏮", t("Always open to my friends"), move || is_on.get(), move |on| page.send(&AlwaysOpen(on)))
        .flag("hidden", move || !is_on.get() && !is_running())
}

fn sign(page: &'static Page, why: Waiting) -> El {
    let (words, advice) = match why {
        Waiting::ForAHost => (t("Waiting for the island…"), t("You can keep building.")),
        Waiting::ForTheKeeper => (t("Waiting for the keeper…"), t("Ask a grown-up to check the Wi-Fi.")),
    };
    let words = el("span", "grow").child(el("strong", "").text(words)).child(el("small", "").text(advice));
    let leave = (why == Waiting::ForTheKeeper).then(|| push("🚪", t("Leave"), Tone::Plain, move || page.leave()));
    el("div", "panel").child(el("span", "waiting-boat").child(emoji("⛵"))).child(words).children(leave)
}
