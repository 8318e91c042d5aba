//! The owner's switches in the menu.

use isles_features::house_rules::{CLOSED_TO_FRIENDS, HouseRules, ONLY_OWNER_BUILDS};
use isles_island::players;
use isles_ui::widgets::switch;
use isles_ui::{el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    page.hooks.reason(CLOSED_TO_FRIENDS, "🔒", t("That island is closed to visitors. Ask your friend to open it."));
    page.hooks.reason(ONLY_OWNER_BUILDS, "👑", t("Only the owner builds on this island."));
    let (rules, is_owner) = (page.select(|island, _| HouseRules::of(island)), page.select(players::is_owner));
    page.hooks.add(Nook::IslandRules, move || {
        let let_visit = move |friends_visit| page.send(&HouseRules { friends_visit, ..rules.get() });
        let let_build = move |friends_build| page.send(&HouseRules { friends_build, ..rules.get() });
        el("div", "stack")
            .flag("hidden", move || !is_owner.get())
            .child(switch("⛵", t("Friends can visit"), move || rules.get().friends_visit, let_visit))
            .child(switch("🧱", t("Friends can build"), move || rules.get().friends_build, let_build))
    });
}
