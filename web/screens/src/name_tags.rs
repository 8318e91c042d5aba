//! A name over each player.

use isles_island::Slot;
use isles_island::players::Player;
use isles_ui::widgets::typed;
use isles_ui::{el, t};

use crate::page::{Nook, Page, shirt_style};

pub fn install(page: &'static Page) {
    let players = page.select(|island, me| {
        island.rows::<Player>().iter().map(|(slot, player)| (*slot, player.clone(), *slot == me)).collect::<Vec<_>>()
    });
    let tag = move |(slot, player, is_me): (Slot, Player, bool)| {
        let name = if page.muted.with(|muted| muted.contains(&player.id)) { "🔇" } else { &player.name };
        let chip = el("span", "name-chip").attr("style", &shirt_style(player.look)).child(typed("", name));
        let chip =
            chip.flag("hidden", move || page.is_lost_in_a_crowd(slot) || page.hidden.with(|all| all.contains(&slot)));
        page.over_head(slot, if is_me { "name-tag mine" } else { "name-tag" }).attr("role", "listitem").child(chip)
    };
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer")
            .attr("role", "list")
            .named(t("Name tags"))
            .children_with(move || players.get_clone().into_iter().map(tag).collect::<Vec<_>>())
    });
}
