//! The title's card for the isle: today's stage and how it is going, or why it cannot be reached.

use isles_catalog::Monster;
use isles_island::quests::Stage;
use isles_play::stages;
use isles_session::errands::company::{Listing, OpenIslands};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, el, fill, t};
use isles_wire::Headway;

use crate::page::{Page, headway, thumbnails, words_for_why};

pub(super) fn view(page: &'static Page) -> El {
    let heard = page.follow(&OpenIslands {});
    let listing =
        create_selector(move || heard.get_clone()?.ok()?.islands.into_iter().find(|listing| listing.stage.is_some()));
    let stage = create_selector(move || listing.with(|listing| listing.as_ref()?.stage));
    let scene = move || {
        let kind = stages::kind(stage.get().map_or(stages::FIRST, Stage));
        [thumbnails::land(kind), thumbnails::monster(Monster::King)]
    };
    let news = move || match (listing.get_clone(), heard.get_clone()) {
        (Some(listing), _) => facts(&listing),
        (None, None) => Vec::new(),
        (None, Some(Ok(_))) => {
            vec![el("p", "").text(t("The isle is asleep. Ask a grown-up to wake it up."))]
        }
        (None, Some(Err(why))) => vec![el("p", "").text(words_for_why(why).1)],
    };
    // It outlasts the news, so that a press is never lost to a player coming or going.
    let go = push("⛵", t("Set sail!"), Tone::Go, move || {
        listing.get_clone().into_iter().for_each(|listing| page.sail_to_the_isle(listing.code))
    });
    el("section", "panel isle-card")
        .named(t("Adventure Isle"))
        .class_if("asleep", move || stage.get().is_none() && heard.with(Option::is_some))
        .child(el("div", "isle-scene").children_with(scene))
        .child(el("div", "isle-news").child(el("h2", "").text(t("Adventure Isle"))).children_with(news))
        .child(go.flag("hidden", move || stage.get().is_none()))
}

fn facts(listing: &Listing) -> Vec<El> {
    let mut trail = el("div", "isle-trail").child(el("b", "").text(&headway::stage_name(listing.stage.unwrap_or(1))));
    if let Some(quest @ Headway::Adventure { freed, camps, .. }) = listing.quest {
        let stop = |camp| el("span", if camp < freed { "freed" } else { "" }).child(emoji("🚩"));
        let words = headway::in_words(quest).map(|(_, words)| words).unwrap_or_default();
        let stops = el("span", "stops").attr("role", "img").named(&words);
        trail = trail.child(stops.children((0..camps).map(stop)).child(el("span", "freed").child(emoji("🏰"))));
    }
    let crowd = match listing.players {
        0 => t("King Grumble is waiting for you!").to_owned(),
        players => fill(t("{} playing now. Join in!"), &players.to_string()),
    };
    vec![trail, el("p", "").text(&crowd)]
}
