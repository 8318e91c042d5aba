//! The CTB workers' office, which can be watched with no login.

use isles_features::office::{self, NO_BUILDING, ONLY_WATCHING};
use isles_session::Access;
use isles_session::errands::ctb::TheOffice;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    page.hooks.reason(NO_BUILDING, "🏢", t("Nobody builds in the office. Have a look round!"));
    page.hooks.reason(ONLY_WATCHING, "👀", t("You are only watching. Log in to talk."));
    let is_there = page.select(|island, _| office::is_the_office(island));
    create_effect(move || page.hand.is_put_away.set(is_there.get()));
    let needs_login = create_selector(move || page.status.get().access == Access::NeedsLogin);
    let way_in = move || {
        let heard = page.follow(&TheOffice {});
        let code = create_selector(move || heard.get_clone()?.ok()?.code);
        let go = move || code.get().into_iter().for_each(|code| page.visit(code));
        push("🤖", t("Watch the AI workers"), Tone::Sky, go).flag("hidden", move || code.get().is_none())
    };
    page.hooks.add(Nook::WaysIn, move || {
        el("div", "row centred").children_with(move || needs_login.get().then(|| untrack(way_in)))
    });
}
