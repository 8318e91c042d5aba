//! While you were away: who built what, and whether the owner keeps it.

use isles_features::homecoming::{Meanwhile, Verdict};
use isles_session::KeeperState;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{El, Window, dom, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/homecoming.css"));
    let is_asked = page.select(|island, me| island.get::<Meanwhile>(&me).is_some());
    let open = move || {
        page.ui.windows.open(Window::new("💌", t("While you were away"), move || body(page)).class("homecoming"));
    };
    // Until the keeper has answered, this may be a copy that is about to give way to the one that friends are on.
    let is_settled = create_selector(move || {
        let status = page.status.get();
        status.waiting.is_none()
            && (status.code.is_some() || matches!(status.keeper, KeeperState::Away | KeeperState::Outdated))
    });
    create_effect(move || {
        if is_asked.get() && is_settled.get() {
            untrack(open);
        }
    });
    page.hooks.add(Nook::Notices, move || {
        let look_again = move || {
            page.send(&Verdict::LookAgain);
            open();
        };
        push("💌", t("While you were away"), Tone::Sun, look_again)
            .flag("hidden", move || !is_asked.get() || page.ui.windows.covers_the_game())
    });
}

fn body(page: &'static Page) -> El {
    let meanwhile = page.select(|island, me| island.get::<Meanwhile>(&me).map(|it| it.0.clone()).unwrap_or_default());
    let answer = move |verdict: Verdict| {
        page.ui.windows.close();
        page.send(&verdict);
    };
    let verdicts = el("div", "row verdicts")
        .child(push("⏪", t("Go back"), Tone::Sun, move || answer(Verdict::GoBack)))
        .child(push("👀", t("Look first"), Tone::Plain, move || page.ui.windows.close()))
        .child(push("💚", t("Keep it"), Tone::Go, move || answer(Verdict::KeepIt)));
    let rows = move || meanwhile.get_clone().into_iter().map(move |share| page.share_row(&share));
    el("div", "stack")
        .child(el("p", "note").text(t("Your friends played on! Keep what they did, or go back to how you left it?")))
        .child(el("ul", "people").children_with(rows))
        .child(verdicts)
}
