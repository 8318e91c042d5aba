//! Who is on the island: a list in the menu, and a word when a friend comes or goes.

use std::cell::RefCell;

use isles_island::players::Player;
use isles_island::{Slot, acting};
use isles_ui::widgets::{emoji, heading, typed};
use isles_ui::{el, fill, t};
use sycamore::prelude::*;

use crate::page::{Nook, Page, shirt_style};

#[derive(Clone, PartialEq)]
struct Present {
    slot: Slot,
    player: Player,
    badge: Option<&'static str>,
    is_me: bool,
}

pub fn install(page: &'static Page) {
    let here = page.select(|island, me| {
        let present = |(slot, player): &(Slot, Player)| Present {
            slot: *slot,
            player: player.clone(),
            badge: acting::keeps_order(island, *slot)
                .then(|| if acting::is_acting(island, *slot) { "🗝️" } else { "👑" }),
            is_me: *slot == me,
        };
        island.rows::<Player>().iter().map(present).collect::<Vec<_>>()
    });
    let before = RefCell::new(Vec::new());
    create_effect(move || {
        let now = here.get_clone();
        announce(page, &before.replace(now.clone()), &now);
    });
    page.hooks.add(Nook::MenuTop, move || {
        let chip = move |Present { player, badge, is_me, .. }| {
            let chip = el("li", "name-chip").attr("style", &shirt_style(player.look));
            let buttons = if is_me { Vec::new() } else { page.hooks.buttons_for(&player) };
            chip.child(typed("", &player.name)).children(badge.map(emoji)).children(buttons)
        };
        let list = el("ul", "name-chips")
            .named(t("Who is here"))
            .children_with(move || here.get_clone().into_iter().map(chip));
        el("div", "stack").child(heading("🧑‍🤝‍🧑", t("Who is here"))).child(list)
    });
}

fn announce(page: &Page, before: &[Present], now: &[Present]) {
    // This player's own coming and going is no news.
    if before.is_empty() || now.is_empty() {
        return;
    }
    let missing_from = |others: &[Present], one: &Present| {
        others.iter().all(|other| (other.slot, other.player.id) != (one.slot, one.player.id))
    };
    for gone in before.iter().filter(|one| missing_from(now, one)) {
        page.ui.toasts.say("👋", &fill(t("{} went home."), &gone.player.name));
    }
    for come in now.iter().filter(|one| missing_from(before, one)) {
        page.ui.toasts.say("🎉", &fill(t("{} is here!"), &come.player.name));
    }
}
