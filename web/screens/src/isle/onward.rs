//! A stage that is over: the count to the next one, and the sailing.

use isles_art::sound::Sound;
use isles_features::isle::Onward;
use isles_island::quests::{self, Stage};
use isles_play::stages;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, dom, el, fill, t};

use crate::page::{Nook, Page, headway, thumbnails};

pub(super) fn install(page: &'static Page) {
    let way = page.select(|island, _| quests::stage(island).zip(island.get::<Onward>(&()).copied()));
    let seconds_left = create_selector(move || {
        page.ticked.track();
        let (_, onward) = way.get()?;
        page.session.with_island(|_, _, replica| onward.at.since(replica.clock(browser::now())).0.div_ceil(1_000))
    });
    // In a task of its own, since leaving changes what the caller is reading.
    let sail = move || {
        dom::spawn(async move {
            if let Some((_, onward)) = way.get_untracked() {
                page.audio.play(Sound::Whisk);
                page.sail_to_the_isle(onward.code);
            }
        })
    };
    create_effect(move || {
        if seconds_left.get() == Some(0) {
            sail();
        }
    });
    page.hooks.add(Nook::OverIsland, move || {
        let card = move |(here, onward)| card(here, onward, seconds_left, sail);
        el("div", "onward").children_with(move || way.get().map(card))
    });
}

fn card(here: Stage, onward: Onward, seconds_left: ReadSignal<Option<u64>>, sail: impl Fn() + 'static) -> El {
    let (sign, news) = match onward.is_conquered {
        true => ("🏆", fill(t("Stage {} conquered!"), &here.0.to_string())),
        false => ("🌅", t("A new day, a new isle!").to_owned()),
    };
    let port = |stage: Stage| {
        el("span", "port")
            .child(thumbnails::land(stages::kind(stage)))
            .child(el("b", "").text(&headway::stage_name(stage.0)))
    };
    let left = move || seconds_left.get().unwrap_or(0);
    let sea = el("span", "crossing")
        .attr_with("style", move || Some(format!("--left:{}", left())))
        .child(emoji("⛵"))
        .child(el("small", "").text_with(move || fill(t("Sailing in {}"), &left().to_string())));
    el("div", "panel")
        .child(el("h2", "").attr("role", "status").child(emoji(sign)).text(&news))
        .child(el("div", "voyage").child(port(here)).child(sea).child(port(onward.stage)))
        .child(push("⛵", t("Sail now"), Tone::Go, sail))
}
