//! The owner's rule for how many may play at once.

use isles_features::player_limit::PlayerLimit;
use isles_island::players::MOST_PLAYERS;
use isles_ui::signals::*;
use isles_ui::widgets::{choice, heading};
use isles_ui::{el, t};

use crate::page::{Nook, Page};

const LIMITS: [(u8, &str); 5] = [(PlayerLimit::FEWEST, "2"), (4, "4"), (8, "8"), (16, "16"), (MOST_PLAYERS, "32")];

pub fn install(page: &'static Page) {
    page.hooks.add(Nook::IslandRules, move || {
        let rule = page.select(|island, _| PlayerLimit::of(island));
        let chosen = create_signal(rule.get());
        create_effect(move || chosen.set(rule.get()));
        let crowd = |limit: u8| el("span", "crowd").decorative().children((0..limit).map(|_| el("i", "")));
        let options = LIMITS.map(|(limit, name)| (PlayerLimit(limit), crowd(limit), name));
        // The click reaches the group after the option has heard it.
        let options = choice(t("Players at once"), chosen, options.into()).on_click(move || page.send(&chosen.get()));
        el("div", "stack").child(heading("🧑‍🤝‍🧑", t("Players at once"))).child(options)
    });
}
