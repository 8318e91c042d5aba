//! A TV's own channels, painted and heard.

use std::cell::{Cell, RefCell};

use isles_art::shows::{self, Outlook, SHOWS, Studio};
use isles_art::sound::Sound;
use isles_island::players::Player;
use isles_island::sky::{self, Weather};
use isles_session::browser;
use isles_terrain::Kind;
use isles_ui::signals::*;
use isles_ui::{El, dom, el, fill, t};
use isles_wire::Millis;

use super::tube::Tube;
use crate::page::Page;
use crate::page::skies::{arc, weather_label};

const STATIC: Millis = Millis(300);
/// Frames are no closer than the first, or than the second where nobody is looking.
const FRAME_GAPS: [Millis; 2] = [Millis(14), Millis(250)];

pub(super) fn picture(page: &'static Page, channel: Signal<usize>) -> El {
    let canvas = el("canvas", "").decorative();
    let tube = RefCell::new(Tube::new(canvas.node()));
    let (tuned, painted_at) = (Cell::new(None), Cell::new(Millis(0)));
    let (gap, is_calm) = (FRAME_GAPS[usize::from(browser::is_in_a_hurry())], page.ui.calm.get_untracked());
    create_effect(on((page.ticked, page.drawn, channel), move || {
        let (now, channel, mut tube) = (browser::now(), channel.get(), tube.borrow_mut());
        let Some(tube) = tube.as_mut().filter(|_| !dom::document().hidden()) else { return };
        let begins = match tuned.get() {
            Some((shown, _)) if shown == channel && now.since(painted_at.get()) < gap => return,
            Some((shown, begins)) if shown == channel => begins,
            _ => {
                page.audio.play(Sound::Static);
                tube.forget_actors();
                tuned.set(Some((channel, now + STATIC)));
                now + STATIC
            }
        };
        let (before, time_s) = (painted_at.replace(now), now.since(begins).seconds());
        if now < begins {
            return tube.paint(&shows::static_noise(if is_calm { 0 } else { (now.0 / 50) as u32 }));
        }
        // What was missed while the page was hidden stays missed.
        let after_s = if before < begins { -0.01 } else { before.since(begins).seconds() };
        for sound in SHOWS[channel].sounds(after_s.max(time_s - 0.5), time_s) {
            page.audio.hush_music();
            page.audio.play_at(sound, 0.7, 1.0);
        }
        tube.paint(&SHOWS[channel].frame(time_s, &studio(page)));
    }));
    canvas
}

fn studio(page: &Page) -> Studio {
    let studio = page.session.with_island(|island, me, replica| {
        let (clock, weather, climate) = (replica.clock(browser::now()), sky::weather(island), sky::climate(island));
        let (hour, (picture, outlook)) = (sky::hour(island, clock), weather_label(weather, climate));
        let time = format!("{}:{}0", hour as u32, (hour * 2.0) as u32 % 2 * 3);
        let report = fill(&fill(t("It is {}. Outside: {}"), &time), outlook);
        Studio {
            viewer: island.get::<Player>(&me).map(|me| me.look).unwrap_or_default(),
            arc: arc(hour),
            is_night: sky::is_night(island, clock),
            sky: match (weather, climate) {
                (Weather::Clear, _) => Outlook::Clear,
                (Weather::Cloudy, _) => Outlook::Cloudy,
                (Weather::Rainbow, _) => Outlook::Rainbow,
                (Weather::Wet, Kind::Snowy | Kind::Candy) => Outlook::Falling(picture),
                (Weather::Wet, _) => Outlook::Falling("💧"),
            },
            headline: format!("{report} {picture}"),
        }
    });
    studio.unwrap_or_default()
}
