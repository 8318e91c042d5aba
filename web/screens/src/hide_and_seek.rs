//! Hide and seek: the seeker's count behind their hands, the sign that everyone watches, and the result.

use std::cell::Cell;

use glam::IVec3;
use isles_art::sound::Sound;
use isles_features::hide_and_seek::{self, FOR_A_FIND, FOR_STAYING_HIDDEN, GAME, HideAndSeek, Part};
use isles_island::Slot;
use isles_island::players::Player;
use isles_island::rounds::{Round, Stage};
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, typed};
use isles_ui::{El, dom, el, fill, t};

use crate::page::{Nook, Page, rounds, thumbnails};

/// Of the count and of the seeking, each second of which beeps.
const LAST_SECONDS: u64 = 5;
/// Any more hiders' faces would not fit on the sign.
const FACES_SHOWN: usize = 6;

#[derive(Clone, Copy)]
struct Playtime {
    page: &'static Page,
    round: ReadSignal<Option<Round>>,
    parts: ReadSignal<Vec<(Slot, Player, Part)>>,
    mine: ReadSignal<Option<Part>>,
    seconds_left: ReadSignal<u64>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/hide_and_seek.css"));
    page.hooks.reason(hide_and_seek::NOBODY_TO_HIDE, "🙈", t("Invite a friend first. Somebody has to hide!"));
    let round = page.select(|island, _| GAME.round(island));
    let game = Playtime {
        page,
        round,
        parts: page.select(|island, _| {
            let with_player = |&(slot, part): &(Slot, Part)| Some((slot, island.get::<Player>(&slot)?.clone(), part));
            island.rows().iter().filter_map(with_player).collect()
        }),
        mine: page.select(|island, me| island.get(&me).copied()),
        seconds_left: create_selector(move || round.get().map_or(0, |round| page.seconds_left(round))),
    };
    let start = move || {
        page.ui.windows.close();
        page.send(&HideAndSeek::Start);
    };
    page.hooks.add(Nook::MenuButtons, move || {
        push("🙈", t("Hide and seek"), Tone::Plain, start).flag("hidden", move || page.is_in_a_world())
    });
    page.hooks.add(Nook::Rounds, move || game.signs());

    let is_blind = create_selector(move || game.is_the_seeker() && game.stage() == Some(Stage::Counting));
    page.hooks.add(Nook::Curtain, move || el("div", "").children_with(move || is_blind.get().then(|| game.hands())));
    let hidden = page.select(|island, me| {
        let is_seeking = GAME.is_on(island) && hide_and_seek::seeker(island) == Some(me);
        if is_seeking { hide_and_seek::hiding(island) } else { Vec::new() }
    });
    create_effect(move || page.hidden.set(hidden.get_clone()));
    game.call_out();
}

impl Playtime {
    fn stage(self) -> Option<Stage> {
        self.round.get().map(|round| round.stage)
    }

    fn is_the_seeker(self) -> bool {
        matches!(self.mine.get(), Some(Part::Seeker { .. }))
    }

    fn stop_button(self) -> El {
        let may_stop = self.page.select(|island, me| GAME.may_stop(island, me).is_ok());
        let stop = push("✋", t("Stop"), Tone::Plain, move || self.page.send(&HideAndSeek::Stop));
        stop.flag("hidden", move || !may_stop.get())
    }

    fn hands(self) -> El {
        let number = move || Some(el("b", "").text(&self.seconds_left.get().to_string()));
        el("div", "no-peeking")
            .attr("role", "timer")
            .child(emoji("🙈"))
            .child(el("p", "").text(t("No peeking! Your friends are hiding.")))
            .children_with(number)
            .child(untrack(|| self.stop_button()))
    }

    fn signs(self) -> El {
        let stage = create_selector(move || self.stage());
        let sign = move || match stage.get()? {
            Stage::CalledOff => Some(rounds::sign("").child(emoji("🏳️")).text(t("Hide and seek has stopped."))),
            Stage::Result => Some(self.result()),
            stage => Some(self.progress(stage)),
        };
        let is_blind = move || self.is_the_seeker() && stage.get() == Some(Stage::Counting);
        el("div", "hide-and-seek").flag("hidden", is_blind).children_with(sign).child(self.stop_button())
    }

    fn progress(self, stage: Stage) -> El {
        let task = move || {
            let (picture, words) = match (self.mine.get(), stage) {
                (None, _) => ("👀", t("Friends are playing hide and seek")),
                (Some(Part::Seeker { .. }), _) => ("🔎", t("Find them!")),
                (Some(Part::Hiding), Stage::Counting) => ("🏃", t("Quick, hide!")),
                (Some(Part::Hiding), _) => ("🤫", t("Shh! Stay hidden")),
                (Some(Part::Found), _) => ("😆", t("You were found!")),
            };
            [emoji(picture), el("span", "").attr("role", "status").text(words)]
        };
        let time = move || match (self.seconds_left.get(), stage) {
            (left, Stage::Counting) => left.to_string(),
            (left, _) => format!("{}:{:02}", left / 60, left % 60),
        };
        let hiders = move || {
            let mut hiders = self.parts.get_clone();
            hiders.retain(|(.., part)| stage == Stage::Playing && !matches!(part, Part::Seeker { .. }));
            if hiders.len() > FACES_SHOWN {
                let found = hiders.iter().filter(|(.., part)| *part == Part::Found).count();
                return vec![el("b", "").text(&format!("{found}/{}", hiders.len()))];
            }
            let face = |(_, player, part): (Slot, Player, Part)| match part {
                Part::Found => el("span", "hider").child(thumbnails::face(player.look)),
                _ => el("span", "hider unfound").child(emoji("🤫")),
            };
            hiders.into_iter().map(face).collect()
        };
        rounds::sign("seek-sign")
            .children_with(task)
            .child(
                el("b", "seek-time").class_if("last", move || self.seconds_left.get() <= LAST_SECONDS).text_with(time),
            )
            .child(el("span", "hiders").decorative().children_with(hiders))
    }

    fn result(self) -> El {
        let lines = move || {
            let mut winners = self.parts.get_clone();
            winners.retain(|(.., part)| *part != Part::Found);
            let headline = if winners.len() > 1 { t("Time's up!") } else { t("Everyone is found!") };
            let line = |(_, player, part): (Slot, Player, Part)| {
                let (picture, coins) = match part {
                    Part::Seeker { finds } => ("🔎", u32::from(finds) * FOR_A_FIND),
                    _ => ("🤫", FOR_STAYING_HIDDEN),
                };
                el("p", "")
                    .child(thumbnails::face(player.look))
                    .child(typed("grow", &player.name))
                    .child(emoji(picture))
                    .child(el("span", "prize").child(emoji("🪙")).text(&format!("+{coins}")))
            };
            let headline = el("h3", "").child(emoji("🎉")).text(headline);
            [headline].into_iter().chain(winners.into_iter().take(FACES_SHOWN).map(line)).collect::<Vec<_>>()
        };
        el("div", "panel seek-result").attr("role", "status").children_with(lines)
    }

    fn call_out(self) {
        let page = self.page;
        let stage = create_selector(move || self.stage().filter(|_| self.mine.get().is_some()));
        let before = Cell::new(None);
        create_effect(on(stage, move || match (before.replace(stage.get()), stage.get()) {
            (_, Some(Stage::Counting)) => {
                page.audio.play(Sound::Hello);
                if page.ui.windows.covers_the_game() {
                    page.ui.toasts.say("🙈", t("Hide and seek has begun. Quick, hide!"));
                }
            }
            (Some(Stage::Counting), Some(Stage::Playing)) => {
                page.audio.play(Sound::Go);
                let how = if self.is_the_seeker() { t("Walk right up to a friend to find them.") } else { "" };
                page.ui.toasts.say("🐵", format!("{} {how}", t("Ready or not, here I come!")).trim_end());
            }
            (Some(_), Some(Stage::Result)) => page.audio.play(Sound::Fanfare),
            (Some(_), Some(Stage::CalledOff)) => page.audio.play(Sound::Goodbye),
            _ => {}
        }));
        create_effect(on(self.seconds_left, move || {
            if self.seconds_left.get() <= LAST_SECONDS && matches!(stage.get(), Some(Stage::Counting | Stage::Playing))
            {
                page.audio.play(Sound::Beep);
            }
        }));
        let found = page.select(|island, _| {
            island.rows::<Part>().iter().filter(|(_, part)| *part == Part::Found).map(|&(slot, _)| slot).collect()
        });
        page.on_new(found, move |&slot| {
            let Some(hider) = page.people().into_iter().find(|person| person.slot == slot) else { return };
            page.audio.play(Sound::Cheer);
            page.view.burst(hider.seen.feet.floor().as_ivec3() + IVec3::Y, isles_catalog::Cell::AIR, Burst::Confetti);
            if !hider.is_me && stage.get() == Some(Stage::Playing) {
                page.ui.toasts.say("🔎", &fill(t("{} is found!"), &hider.player.name));
            }
        });
    }
}
