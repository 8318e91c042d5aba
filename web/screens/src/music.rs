//! The island's own music, composed a bar ahead, and the rain.

use std::cell::Cell;

use isles_art::sound::{self, Mood, Note, Voice};
use isles_island::Island;
use isles_island::sky::{self, Weather};
use isles_session::browser;
use isles_terrain::Kind;
use isles_ui::dom;
use isles_ui::signals::*;
use isles_wire::Millis;

use crate::page::{Channel, Page};

/// Far enough ahead to outlast a slow frame.
const AHEAD_S: f64 = 0.6;

pub fn install(page: &'static Page) {
    let (seed, bars, next_bar_s) = (browser::roll() as u32, Cell::new(0), Cell::new(0.0));
    create_effect(move || {
        page.ticked.track();
        let is_wanted =
            page.audio.volume(Channel::Music) > 0.0 && !page.has_own_music.get() && !dom::document().hidden();
        let Some(speaker) = page.audio.speaker().filter(|_| is_wanted) else { return };
        let now_s = speaker.context.current_time();
        if next_bar_s.get() > now_s + AHEAD_S {
            return;
        }
        let heard = page.session.with_island(|island, _, replica| surroundings(island, replica.clock(browser::now())));
        let (mood, is_raining) = heard.unwrap_or((Mood::Sunny, false));
        let mut bar = sound::bar(mood, seed, bars.replace(bars.get() + 1));
        bar.notes.extend(is_raining.then(|| Note::new(Voice::Whoosh, 104, 2.0 * bar.lasts_s).loud(0.03)));
        let at_s = next_bar_s.get().max(now_s);
        next_bar_s.set(at_s + f64::from(bar.lasts_s));
        _ = speaker.record(&bar.notes).and_then(|bar| speaker.start(&bar, Channel::Music, at_s, 1.0, 1.0));
    });
}

fn surroundings(island: &Island, clock: Millis) -> (Mood, bool) {
    let mood = match sky::climate(island) {
        _ if sky::is_night(island, clock) => Mood::Night,
        Kind::Sunny | Kind::Flat | Kind::FunPark | Kind::Racing => Mood::Sunny,
        Kind::Snowy => Mood::Snowy,
        Kind::Candy => Mood::Candy,
        Kind::Volcano => Mood::Volcano,
    };
    (mood, sky::weather(island) == Weather::Wet && sky::climate(island) != Kind::Snowy)
}
