//! A multiplayer world's instances as rows, and the picker for a player who has found no room.

use isles_session::errands::Why;
use isles_session::errands::instances::Enter;
use isles_session::errands::portal::{AboutWorld, InstanceRow, WorldPage};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, typed};
use isles_ui::{El, Window, dom, el, fill, t, t_as};
use isles_wire::WorldId;

use super::links;
use crate::page::{Page, nothing_but, words_for_why};

/// More would not fit beside the name.
const MOST_SEATS_DRAWN: u8 = 8;

pub(super) fn list(page: &'static Page, about: &WorldPage, has_links: bool) -> El {
    let rows = about.instances.iter().map(|instance| {
        let link = links::button(page, about, Some(instance)).filter(|_| has_links);
        row(page, about, instance, link)
    });
    let none = about.instances.is_empty().then(|| nothing_but(words_for_why(Why::NoInstance)));
    el("div", "instance-rows")
        .attr("role", "group")
        .named(t("Instances"))
        .children(rows)
        .children(none.into_iter().flatten())
}

fn row(page: &'static Page, about: &WorldPage, instance: &InstanceRow, link: Option<El>) -> El {
    let wish = Enter { world: about.card.world, instance: Some(instance.instance) };
    let seat = |number: u8| el("i", if u32::from(number) < instance.players { "taken" } else { "" });
    let seats =
        (about.max_users <= MOST_SEATS_DRAWN).then(|| el("span", "seats").children((0..about.max_users).map(seat)));
    let count = el("small", "").children(seats).text(&format!("{}/{}", instance.players, about.max_users));
    let is_home = about.saved == Some(instance.instance);
    let home = is_home.then(|| el("small", "").child(emoji("⭐")).text(t("Your save")));
    let way_in = match instance.is_full {
        true => el("b", "instance-full").text(t("Full")),
        false => push("🚪", t_as("go in", "Enter"), Tone::Go, move || page.enter_world(wish))
            .named(&fill(t("Enter {}"), &instance.name)),
    };
    el("div", if is_home { "person instance-row playing" } else { "person instance-row" })
        .child(el("span", "grow").child(typed("", &instance.name)).child(count).children(home))
        .children(link)
        .child(way_in)
}

pub(super) fn offer_others_when_full(page: &'static Page) {
    create_effect(move || {
        let Some(world) = page.worlds.full.get() else { return };
        dom::spawn(async move {
            page.worlds.full.set(None);
            let window = Window::new("🚪", t("Pick an instance"), move || picker(page, world));
            if !page.ui.windows.is_open(&window) {
                page.ui.windows.open_further(window);
            }
        });
    });
}

/// It follows the keeper, so a place can be taken as soon as somebody leaves.
fn picker(page: &'static Page, world: WorldId) -> El {
    let heard = page.follow(&AboutWorld { world });
    let choices = move || match heard.get_clone() {
        None => Vec::new(),
        Some(Err(why)) => nothing_but(words_for_why(why)),
        Some(Ok(about)) => {
            let words = match about.instances.iter().any(|instance| !instance.is_full) {
                true => t("That one was full. Pick one with room! Each keeps its own progress."),
                false => t("Every instance is full. Wait for someone to leave, or ask the author to add one."),
            };
            vec![el("p", "note").attr("role", "status").text(words), list(page, &about, false)]
        }
    };
    let cancel = push("✋", t("Cancel"), Tone::Plain, move || page.ui.windows.back());
    el("div", "stack").children_with(choices).child(el("div", "row centred").child(cancel))
}
