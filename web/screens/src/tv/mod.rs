//! Watching TV: the set, its channels, and flipping between them.

mod tube;

use std::cell::{Cell, RefCell};

use isles_art::shows::{self, Outlook, SHOWS, Studio};
use isles_art::sound::Sound;
use isles_catalog::{BlockId, Count};
use isles_features::tv;
use isles_island::players::Player;
use isles_island::sky::{self, Weather};
use isles_profile::Tally;
use isles_session::browser;
use isles_terrain::Kind;
use isles_ui::widgets::{emoji, icon_button};
use isles_ui::{El, Face, Icon, Window, dom, el, fill, t};
use isles_wire::Millis;
use sycamore::prelude::*;

use crate::page::Page;
use crate::page::skies::{arc, weather_label};
use tube::Tube;

const SET: Icon =
    Icon(r#"<path d="M3 8h18v12H3zM8 3l4 5 4-5"/><path class="solid" stroke-width="1" d="M10 11.5v5l4.5-2.5z"/>"#);
const BACK: Icon = Icon(r#"<path class="solid" d="M16 6v12L6 12z"/>"#);
const ON: Icon = Icon(r#"<path class="solid" d="M8 6v12l10-6z"/>"#);
/// Its name in the profile.
const LAST_WATCHED: &str = "tv_channel";
const STATIC: Millis = Millis(300);
/// Frames are no closer than the first, or than the second where nobody is looking.
const FRAME_GAPS: [Millis; 2] = [Millis(14), Millis(250)];

/// From 0, though the set shows it from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Channel(u8);

impl Channel {
    const COUNT: u8 = SHOWS.len() as u8;

    fn numbered(number: u8) -> Option<Channel> {
        (1..=Channel::COUNT).contains(&number).then(|| Channel(number - 1))
    }

    fn next(self) -> Channel {
        Channel((self.0 + 1) % Channel::COUNT)
    }

    fn previous(self) -> Channel {
        Channel((self.0 + Channel::COUNT - 1) % Channel::COUNT)
    }

    fn show(self) -> &'static shows::Show {
        &SHOWS[usize::from(self.0)]
    }
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/tv.css"));
    page.hooks.action(tv::WATCH, Face { icon: SET, name: t("Watch TV") });
    page.pastime(tv::action, |page, _, cell| {
        Window::new("📺", t("TV"), move || set(page)).class(match cell.block() {
            BlockId::RETRO_TV => "tv retro",
            BlockId::WALL_TV => "tv flat",
            _ => "tv",
        })
    });
}

fn set(page: &'static Page) -> El {
    let channel = create_signal(Channel(page.session.profile().part::<u8>(LAST_WATCHED).unwrap_or(0) % Channel::COUNT));
    let flip = move |to: Channel| {
        if to != channel.get() {
            channel.set(to);
            page.change_profile(|profile| profile.set_part(LAST_WATCHED, &to.0));
            page.earn(Tally::Did(Count::Channels), 1);
        }
    };
    page.ui.windows.take_keys(move |code, is_down| {
        let to = match code {
            "ArrowLeft" => Some(channel.get().previous()),
            "ArrowRight" => Some(channel.get().next()),
            _ => code.trim_start_matches("Digit").trim_start_matches("Numpad").parse().ok().and_then(Channel::numbered),
        };
        to.filter(|_| is_down).map(flip).is_some()
    });
    let caption = move || [el("p", "").text(&format!("{} · {}", channel.get().0 + 1, t(channel.get().show().name)))];
    let screen = el("button", "tv-screen")
        .named(t("Change channel"))
        .child(picture(page, channel))
        .on_click(move || flip(channel.get().next()));
    let preset = |preset: Channel| {
        el("button", "preset")
            .named(t(preset.show().name))
            .state("aria-pressed", move || channel.get() == preset)
            .child(emoji(preset.show().emoji))
            .child(el("small", "").text(&(preset.0 + 1).to_string()))
            .on_click(move || flip(preset))
    };
    let controls = el("div", "tv-controls")
        .child(icon_button(BACK, t("Channel before"), move || flip(channel.get().previous())))
        .children((0..Channel::COUNT).map(Channel).map(preset))
        .child(icon_button(ON, t("Next channel"), move || flip(channel.get().next())));
    let caption = el("div", "tv-caption").attr("role", "status").children_with(caption);
    el("div", "tv-set").child(screen).child(caption).child(controls)
}

fn picture(page: &'static Page, channel: Signal<Channel>) -> El {
    let canvas = el("canvas", "").decorative();
    let tube = RefCell::new(Tube::new(canvas.node()));
    let (tuned, painted_at) = (Cell::new(None), Cell::new(Millis(0)));
    let (gap, is_calm) =
        (FRAME_GAPS[usize::from(browser::is_in_a_hurry())], dom::media_matches("(prefers-reduced-motion: reduce)"));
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
        for sound in channel.show().sounds(after_s.max(time_s - 0.5), time_s) {
            page.audio.hush_music();
            page.audio.play_at(sound, 0.7, 1.0);
        }
        tube.paint(&channel.show().frame(time_s, &studio(page)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_channels_go_round_both_ways_and_only_their_numbers_are_channels() {
        let from = |step: fn(Channel) -> Channel| std::iter::successors(Some(Channel(0)), move |&it| Some(step(it)));
        assert_eq!(from(Channel::next).take(6).map(|it| it.0).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 0]);
        assert_eq!(from(Channel::previous).take(6).map(|it| it.0).collect::<Vec<_>>(), [0, 4, 3, 2, 1, 0]);
        assert_eq!([0, 1, 5, 6].map(Channel::numbered), [None, Some(Channel(0)), Some(Channel(4)), None]);
    }
}
