//! Bop-a-Blob's nine holes.

use isles_art::sound::Sound;
use isles_features::arcade::blobs::{Blob, Blobs, GAME, HOLES};
use isles_features::arcade::{Bop, Screen};
use isles_island::rounds::Stage;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el, fill, t};
use web_sys::{MouseEvent, PointerEvent};

use super::{Cabinet, Parts};

const BLOB: &str = include_str!("../../style/blob.svg");
/// As the holes lie, on each side of a keyboard.
const LETTERS: &str = "QWEASDZXC";
const NUMBER_PAD: &str = "789456123";
const BEST: &str = "bop-a-blob-best";

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Up,
    Bopped,
}

pub(super) fn parts(cabinet: Cabinet) -> Parts {
    let page = cabinet.page;
    page.ui.windows.take_keys(move |code, is_down| {
        let find = |prefix, keys: &str| keys.find(code.strip_prefix(prefix).filter(|key: &&str| key.len() == 1)?);
        let hole = find("Key", LETTERS).or_else(|| find("Numpad", NUMBER_PAD));
        hole.filter(|_| is_down).into_iter().for_each(|hole| cabinet.bop(hole as u8));
        // A letter that just misses them must not open some other window.
        hole.is_some() || code.starts_with("Key")
    });
    let score = create_selector(move || cabinet.blobs(|game| Some(game.score)).unwrap_or(0));
    let time_left = create_selector(move || match cabinet.round.get() {
        Some(round) if round.stage == Stage::Playing => page.seconds_left(round),
        Some(round) if round.stage == Stage::Result => 0,
        _ => GAME.playing.0 / 1_000,
    });
    let share_left = move || Some(format!("--full:{}%", time_left.get() * 100_000 / GAME.playing.0));
    let status = el("div", "arcade-status")
        .child(emoji("⭐"))
        .child(
            el("span", "arcade-score")
                .named(t("Score"))
                .children_with(move || [el("b", "").text(&score.get().to_string())]),
        )
        .child(el("span", "arcade-time").decorative().attr_with("style", share_left))
        .child(el("b", "").attr("role", "timer").text_with(move || time_left.get().to_string()));
    let field = el("div", "holes").children((0..HOLES).map(|hole| cabinet.hole(hole))).child(cabinet.count());
    Parts { status, field, outcome: Box::new(move || cabinet.tally()) }
}

impl Cabinet {
    fn blobs<T>(self, read: impl FnOnce(&Blobs) -> Option<T>) -> Option<T> {
        self.read(|machine| if let Screen::Blobs(game) = &machine.screen { read(game) } else { None })
    }

    fn blob_in(self, hole: u8) -> Option<Blob> {
        self.blobs(|game| game.blobs.iter().find(|blob| blob.hole == hole).copied())
    }

    fn bop(self, hole: u8) {
        if self.stage() == Some(Stage::Playing) {
            if self.blob_in(hole).is_none_or(|blob| blob.is_bopped) {
                self.page.audio.play_at(Sound::Thump, 0.4, 1.3);
            }
            self.page.send(&Bop(hole));
        }
    }

    fn count(self) -> El {
        let page = self.page;
        let left = create_selector(move || match self.round.get() {
            Some(round) if round.stage == Stage::Counting => Some(page.seconds_left(round)),
            _ => None,
        });
        let number = move || {
            if left.get().is_none() && untrack(|| self.stage()) == Some(Stage::Playing) {
                page.audio.play(Sound::Go);
            }
            left.get().map(|left| {
                page.audio.play(Sound::Beep);
                el("b", "arcade-big").text(&left.to_string())
            })
        };
        el("div", "arcade-cover")
            .flag("hidden", move || left.get().is_none())
            .child(el("p", "").text(t("Bop the blobs!")))
            .children_with(number)
            .child(el("p", "golden").child(el("span", "blob").markup(BLOB)).text("= 3"))
    }

    fn hole(self, hole: u8) -> El {
        let page = self.page;
        let showing = create_selector(move || match self.blob_in(hole) {
            Some(blob) if blob.is_bopped => Showing::Bopped,
            Some(blob) if blob.is_up(page.clock()) => Showing::Up,
            _ => Showing::Nothing,
        });
        // It keeps its colour on the way down.
        let is_golden = create_signal(false);
        create_effect(on(showing, move || {
            self.blob_in(hole).into_iter().for_each(|blob| is_golden.set(blob.is_golden));
            let pitch = 0.9 + f32::from(hole) * 0.04;
            match showing.get() {
                Showing::Up => page.audio.play_at(Sound::Blub, 0.5, pitch),
                Showing::Bopped if is_golden.get() => page.audio.play(Sound::Coin),
                Showing::Bopped => page.audio.play_at(Sound::Pop, 1.0, pitch),
                Showing::Nothing => {}
            }
        }));
        let name = move || {
            let name = if showing.get() == Showing::Up { t("Blob in hole {}") } else { t("Hole {}") };
            Some(fill(name, &(hole + 1).to_string()))
        };
        el("button", "hole")
            .attr_with("aria-label", name)
            .class_if("up", move || showing.get() == Showing::Up)
            .class_if("bopped", move || showing.get() == Showing::Bopped)
            .class_if("golden", move || is_golden.get())
            .child(el("span", "burrow").child(el("span", "blob").markup(BLOB)))
            .child(el("kbd", "").text(&LETTERS[hole.into()..=hole.into()]))
            .child(el("span", "mallet").child(emoji("🔨")))
            // A click comes too late, and only for one finger. One with no pointer is a key's or a screen reader's.
            .on("pointerdown", move |_: PointerEvent| self.bop(hole))
            .on("click", move |event: MouseEvent| _ = (event.detail() == 0).then(|| self.bop(hole)))
    }

    fn tally(self) -> El {
        let score = self.blobs(|game| Some(game.score)).unwrap_or(0);
        let best: u16 = self.page.session.profile().part(BEST).unwrap_or(0);
        let is_a_record = score > best && self.points_of(self.me) > 0;
        if is_a_record {
            self.page.change_profile(|profile| profile.set_part(BEST, &score));
        }
        let words =
            if is_a_record { t("Your best yet!").to_owned() } else { fill(t("Your best: {}"), &best.to_string()) };
        el("div", "")
            .child(el("b", "arcade-big").child(emoji("⭐")).text(&score.to_string()))
            .child(el("p", "").child(emoji("🏆")).text(" ").text(&words))
    }
}
