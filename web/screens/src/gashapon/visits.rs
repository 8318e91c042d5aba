//! The Monster Gashapon's comings and goings.

use glam::Vec3;
use isles_art::sound::Sound;
use isles_catalog::Cell;
use isles_features::monster_gashapon::{self, Visit};
use isles_island::Spot;
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el, fill, t};
use isles_wire::Millis;

use crate::page::{Nook, Page};

pub(super) fn install(page: &'static Page) {
    page.hooks.reason(monster_gashapon::ONLY_VISITING, "🎁", t("The Monster Gashapon is only visiting. Leave it be!"));
    let visit = page.select(|island, _| island.get::<Visit>(&()).and_then(|visit| Some((visit.at?, visit.until))));
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").decorative().children_with(move || visit.get().map(|visit| tag(page, visit)))
    });
    page.hooks.add(Nook::OnTheMap, move || {
        el("div", "").children_with(move || visit.get().map(|(at, _)| page.map_pin(at.floor(), "🎁")))
    });
    let last_stood = create_signal(None::<Spot>);
    create_effect(move || visit.get().into_iter().for_each(|(at, _)| last_stood.set(Some(at))));
    page.on_event(move |event| {
        if *event == isles_play::Event::Welcomed {
            last_stood.set(None);
        }
    });
    page.on_new(page.select(|island, _| vec![monster_gashapon::standing(island)]), move |standing| {
        let Some(at) = standing.or(last_stood.get_untracked()) else { return };
        let (words, sound, burst) = match standing {
            Some(_) => (t("A Monster Gashapon has turned up! It will not stay long."), Sound::TaDa, Burst::Confetti),
            None => (t("The Monster Gashapon has gone. It will be back!"), Sound::Whisk, Burst::Boom),
        };
        page.ui.toasts.say("🎁", words);
        page.audio.play(sound);
        page.view.burst(at.cell(), Cell::AIR, burst);
    });
}

/// It shows through hills and trees, and says how long there is left.
fn tag(page: &'static Page, (at, until): (Spot, Millis)) -> El {
    let left = create_selector(move || until.since(page.clock()).0.div_ceil(1_000));
    let seconds = el("span", "").text_with(move || fill(t("{} s"), &left.get().to_string()));
    let tag = el("span", "beast-tag visit-tag").child(emoji("🎁")).child(seconds);
    page.over(Box::new(move || Some(at.floor() + Vec3::Y * 1.3))).child(tag)
}
