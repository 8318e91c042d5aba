//! The lap clock, and a race from the call to the result.

use isles_art::sound::Sound;
use isles_catalog::{Cell, Going};
use isles_features::races::{self, Entry, LAPS, LapClock, PRIZES, RACE, Race, Racer};
use isles_island::players::Player;
use isles_island::rounds::{Round, Stage};
use isles_island::{Island, Slot, fleet};
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, typed};
use isles_ui::{Button, El, Key, State, dom, el, fill, t};
use isles_wire::Millis;

use crate::page::{Nook, Page, rounds};

/// How long "GO!" stays up.
const GO_SHOWN: Millis = Millis(1_000);
/// Of the result. The player's own is shown as well, wherever they came.
const PLACES_SHOWN: usize = 4;

#[derive(Clone, Copy)]
struct Track {
    page: &'static Page,
    round: ReadSignal<Option<Round>>,
    mine: ReadSignal<Option<Entry>>,
    clock: ReadSignal<Millis>,
    is_ready: ReadSignal<bool>,
}

/// A line of the result.
#[derive(Clone, PartialEq)]
struct Placed {
    place: usize,
    name: String,
    is_me: bool,
    is_a_robot: bool,
    took: Option<Millis>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/races.css"));
    page.hooks.reason(races::KART_ONLY, "🏎️", t("Get in a go-kart at the track first."));
    let has_a_track = page.select(|island, _| races::oval(island).is_some());
    let each_tick = move || has_a_track.get().then(|| page.ticked.track());
    let tenths = move |clock: Millis| Millis(clock.0 / 100 * 100);
    let track = Track {
        page,
        round: page.select(|island, _| RACE.round(island)),
        mine: page.select(|island, me| island.get(&Racer::Player(me)).copied()),
        clock: create_selector(move || if has_a_track.get() { tenths(page.clock()) } else { Millis(0) }),
        is_ready: create_selector(move || {
            each_tick().and_then(|()| page.session.with_island(|island, me, _| races::is_ready(island, me)))
                == Some(true)
        }),
    };
    page.hooks.add(Nook::Rounds, move || track.signs());
    page.hooks.add(Nook::OverIsland, move || track.lights());
    let start = Button::keys_only(t("Start a race"), &[Key::At("KeyV")]).sharing();
    page.ui.hud.add(start.state(move || State::shown_if(track.may_start())).on_tap(move || page.send(&Race::Start)));
    track.make_a_noise();
}

fn time(span: Millis) -> String {
    let (minutes, seconds, tenths) = (span.0 / 60_000, span.0 / 1_000 % 60, span.0 / 100 % 10);
    if minutes > 0 { format!("{minutes}:{seconds:02}.{tenths}") } else { format!("{seconds}.{tenths}") }
}

fn medal(place: usize) -> El {
    ["🥇", "🥈", "🥉"]
        .get(place)
        .map_or_else(|| el("b", "race-place").text(&(place + 1).to_string()), |medal| emoji(medal))
}

fn result(island: &Island, me: Slot) -> Vec<Placed> {
    let placed = |(place, (racer, entry)): (usize, (Racer, Entry))| {
        let name = match racer {
            Racer::Player(slot) => island.get::<Player>(&slot).map_or("", |player| &player.name),
            Racer::Robot(number) => [t("Putt-putt"), t("Sparky"), t("Zoom")][usize::from(number) % 3],
        };
        let (is_me, is_a_robot) = (racer == Racer::Player(me), matches!(racer, Racer::Robot(_)));
        let place = entry.place.map_or(place, usize::from);
        Placed { place, name: name.to_owned(), is_me, is_a_robot, took: entry.took }
    };
    let all = races::standings(island).into_iter().enumerate().map(placed);
    all.filter(|it| it.place < PLACES_SHOWN || it.is_me).collect()
}

impl Track {
    fn stage(self) -> Option<Stage> {
        self.round.get().map(|round| round.stage)
    }

    fn may_start(self) -> bool {
        self.is_ready.get() && matches!(self.stage(), None | Some(Stage::Result | Stage::CalledOff))
    }

    fn seconds_left(self) -> u64 {
        self.round.get().map_or(0, |round| round.until.since(self.clock.get() + Millis(100)).0.div_ceil(1_000).max(1))
    }

    /// For those on the grid: the seconds to the start, and then 0 for a moment.
    fn countdown(self) -> Option<u64> {
        let round = self.round.get().filter(|_| self.mine.get().is_some())?;
        match round.stage {
            Stage::Counting => Some(self.seconds_left().min(3)),
            Stage::Playing if self.clock.get() < round.since + GO_SHOWN => Some(0),
            _ => None,
        }
    }

    fn signs(self) -> El {
        let page = self.page;
        let (stage, is_racing) =
            (create_selector(move || self.stage()), create_selector(move || self.mine.get().is_some()));
        let is_on_the_track = page.select(|island, me| {
            races::oval(island).is_some()
                && fleet::driven_by(island, me).is_some_and(|(_, kind)| kind.def().going == Going::Wheels)
        });
        let board = move || match stage.get() {
            Some(Stage::LiningUp) => Some(self.call()),
            Some(Stage::Counting | Stage::Playing) if is_racing.get() => Some(self.progress()),
            Some(Stage::Counting | Stage::Playing) => Some(sign().child(emoji("🏁")).text(t("A race is on!"))),
            Some(Stage::Result) => Some(self.result()),
            Some(Stage::CalledOff) => Some(sign().child(emoji("🏳️")).text(t("The race is off."))),
            None => is_on_the_track.get().then(|| self.lap_clock()),
        };
        let may_stop = page.select(|island, me| RACE.may_stop(island, me).is_ok());
        let may_start = create_selector(move || self.may_start());
        let buttons = move || match (may_start.get(), may_stop.get()) {
            (true, _) => Some(push("🏁", t("Race!"), Tone::Go, move || page.send(&Race::Start))),
            (_, true) => Some(push("✋", t("Stop"), Tone::Plain, move || page.send(&Race::Stop))),
            _ => None,
        };
        el("div", "race").children_with(board).children_with(buttons)
    }

    fn lights(self) -> El {
        let countdown = create_selector(move || self.countdown());
        let light = move || {
            countdown.get().map(|left| {
                let said = if left == 0 { t("GO!").to_owned() } else { left.to_string() };
                el("p", "race-light").attr("data-left", &left.to_string()).text(&said)
            })
        };
        el("div", "race-lights").attr("role", "status").children_with(light)
    }

    fn call(self) -> El {
        let words =
            move || if self.is_ready.get() { t("Get ready!") } else { t("A race! Hop in a go-kart!") }.to_owned();
        let left = el("b", "race-place").text_with(move || self.seconds_left().min(10).to_string());
        sign().attr("role", "status").child(emoji("🏎️")).child(el("span", "").text_with(words)).child(left.decorative())
    }

    fn lap_clock(self) -> El {
        let laps = self.page.select(|island, me| island.get::<LapClock>(&me).copied().unwrap_or_default());
        let running = move || time(laps.get().since.map_or(Millis(0), |since| self.clock.get().since(since)));
        let noted = move || {
            let note =
                |picture, name, lap: Millis| el("span", "race-note").named(name).child(emoji(picture)).text(&time(lap));
            let LapClock { last, best, .. } = laps.get();
            let last = last.filter(|&last| Some(last) != best).map(|last| note("🔁", t("Last lap"), last));
            last.into_iter().chain(best.map(|best| note("🏆", t("Best lap"), best))).collect::<Vec<_>>()
        };
        sign().child(emoji("⏱️")).child(el("b", "race-time").text_with(running)).children_with(noted)
    }

    fn progress(self) -> El {
        let place = create_selector(move || {
            self.clock.track();
            let find = |island: &Island, me| {
                races::standings(island).iter().position(|&(racer, _)| racer == Racer::Player(me))
            };
            self.page.session.with_island(|island, me, _| find(island, me)).flatten()
        });
        let lap = move || match self.mine.get().unwrap_or_default() {
            Entry { took: Some(_), .. } => t("Finished!").to_owned(),
            Entry { laps, .. } => fill(t("Lap {}"), &format!("{}/{LAPS}", laps + 1)),
        };
        let raced = move || {
            let started = self.round.get().filter(|round| round.stage == Stage::Playing);
            let so_far = started.map_or(Millis(0), |round| self.clock.get().since(round.since));
            time(self.mine.get().and_then(|mine| mine.took).unwrap_or(so_far))
        };
        sign()
            .children_with(move || place.get().map(medal))
            .child(el("span", "").text_with(lap))
            .child(el("b", "race-time").text_with(raced))
    }

    fn result(self) -> El {
        let all = self.page.select(result);
        let line = |Placed { place, name, is_me, is_a_robot, took }: Placed| {
            let prize = PRIZES.get(place).filter(|_| took.is_some() && !is_a_robot);
            el("li", if is_me { "mine" } else { "" })
                .child(medal(place))
                .child(typed("grow", &name))
                .children(is_a_robot.then(|| emoji("🤖")))
                .children(prize.map(|coins| el("span", "race-note").child(emoji("🪙")).text(&format!("+{coins}"))))
                .children(took.map(|took| el("b", "race-time").text(&time(took))))
        };
        el("ol", "panel race-result")
            .named(t("Race result"))
            .children_with(move || all.get_clone().into_iter().map(line).collect::<Vec<_>>())
    }

    fn make_a_noise(self) {
        let page = self.page;
        let countdown = create_selector(move || self.countdown());
        create_effect(on(countdown, move || {
            countdown
                .get()
                .into_iter()
                .for_each(|left| page.audio.play(if left == 0 { Sound::Go } else { Sound::Beep }));
        }));
        let is_called = create_selector(move || self.stage() == Some(Stage::LiningUp));
        let is_off = create_selector(move || self.stage() == Some(Stage::CalledOff));
        create_effect(on(is_off, move || _ = is_off.get().then(|| page.audio.play(Sound::Goodbye))));
        create_effect(on(is_called, move || _ = is_called.get().then(|| page.audio.play(Sound::Lap))));
        let has_finished = create_selector(move || self.mine.get().is_some_and(|mine| mine.took.is_some()));
        create_effect(on(has_finished, move || {
            if has_finished.get() {
                page.audio.play(Sound::Fanfare);
                page.view.burst(page.view.camera.get().target.floor().as_ivec3(), Cell::AIR, Burst::Confetti);
            }
        }));
    }
}

fn sign() -> El {
    rounds::sign("race-sign")
}
