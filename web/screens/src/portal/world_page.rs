//! One world's page: what it is, and the ways in.

use isles_session::errands::instances::Enter;
use isles_session::errands::portal::{AboutWorld, WorldPage};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, heading, push, typed};
use isles_ui::{El, Window, el, t, t_as};
use isles_wire::WorldId;

use super::{instances, links};
use crate::page::{Page, nothing_but, words_for_why, world_cards};

pub(super) fn window(page: &'static Page, world: WorldId) -> Window {
    let body = move || {
        let (heard, is_turned) = (page.follow(&AboutWorld { world }), create_signal(false));
        el("div", "world-page").children_with(move || match heard.get_clone() {
            None => Vec::new(),
            Some(Err(why)) => nothing_but(words_for_why(why)),
            Some(Ok(about)) => {
                [poster(page, &about, is_turned), words(page, &about)].into_iter().chain(rooms(page, &about)).collect()
            }
        })
    };
    Window::new("🌍", t("World"), body).class("portal")
}

/// With a cover, a press turns it over to the screenshot.
fn poster(page: &'static Page, about: &WorldPage, is_turned: Signal<bool>) -> El {
    let pictures = world_cards::pictures(page, &about.card);
    if about.card.cover.is_none() {
        return el("div", "world-poster").child(pictures);
    }
    el("button", "world-poster")
        .named(t("Peek inside"))
        .state("aria-pressed", move || is_turned.get())
        .child(pictures.child(el("span", "peek").child(emoji("👀"))))
        .on_click(move || is_turned.set(!is_turned.get()))
}

fn words(page: &'static Page, about: &WorldPage) -> El {
    let (card, world) = (&about.card, about.card.world);
    let enter = move || page.enter_world(Enter { world, instance: None });
    let way_in = match about.saved {
        _ if card.is_multiplayer && about.instances.is_empty() => None,
        Some(_) => Some(push("👣", t("Continue"), Tone::Go, enter)),
        None => Some(push("🚀", t_as("go in", "Enter"), Tone::Go, enter)),
    };
    let title =
        el("div", "").child(el("h3", "").child(typed("", world_cards::name(card)))).child(world_cards::byline(card));
    el("div", "world-facts")
        .child(title)
        .child(world_cards::badges(card))
        .children((!card.about.is_empty()).then(|| el("p", "").attr("dir", "auto").text(&card.about)))
        .child(el("div", "row").children(way_in).children(links::button(page, about, None)))
}

fn rooms(page: &'static Page, about: &WorldPage) -> Option<El> {
    about.card.is_multiplayer.then(|| {
        let hint = (about.instances.len() > 1).then(|| heading("🚪", t("To meet a friend, enter the same instance")));
        el("div", "stack world-rooms").children(hint).child(instances::list(page, about, true))
    })
}
