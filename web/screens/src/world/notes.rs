//! What pieces say to the player: words on a card, and things that pop into the bag.

use std::cell::RefCell;

use isles_art::sound::Sound;
use isles_features::worlds::Notes;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, emoji_button, typed};
use isles_ui::{El, dom, el, fill, t};
use isles_worlds::Stack;
use isles_worlds::acts::Note;

use super::polite;
use crate::page::{Nook, Page, Playing, Screen};

/// A card stays long enough for a slow reader.
const LINGERS_MS: usize = 5_000;
const FOR_EACH_LETTER_MS: usize = 150;
/// As long as its animation, which calm motion leaves out.
const GAIN_STAYS_MS: usize = 3_200;

/// A picture, perhaps a title, and words.
type Line = (&'static str, String, String);

pub(super) fn install(page: &'static Page) {
    let notes = page.select(|island, me| island.get::<Notes>(&me).cloned().unwrap_or_default());
    let (card, gains) = (create_signal(Vec::<Line>::new()), create_signal(Vec::<(String, String)>::new()));
    let (seen, cards_shown, gains_shown) = (RefCell::new(Notes::default()), create_signal(0), create_signal(0));
    create_effect(on(notes, move || {
        let (Notes(before), Notes(now)) = (seen.replace(notes.get_clone()), notes.get_clone());
        let fresh: Vec<&Note> = now.iter().filter(|it| !before.contains(it)).map(|(.., note)| note).collect();
        fresh.iter().for_each(|note| page.audio.play(sound(note)));
        let (lines, gained): (Vec<_>, Vec<_>) = (
            fresh.iter().filter_map(|note| line(page, note)).collect(),
            fresh.iter().filter_map(|note| gain(note)).collect(),
        );
        let letters: usize = lines.iter().map(|(.., words)| words.chars().count()).sum();
        show_for_a_while((gains, gains_shown), gained, GAIN_STAYS_MS);
        show_for_a_while((card, cards_shown), lines, LINGERS_MS + letters * FOR_EACH_LETTER_MS);
    }));
    create_effect(move || {
        if page.screen.get() == Screen::Title {
            card.set(Vec::new());
            gains.set(Vec::new());
        }
    });
    page.hooks.add(Nook::OverIsland, move || {
        let chip = |(picture, words): (String, String)| el("p", "gain").child(emoji(&picture)).child(typed("", &words));
        let gained =
            el("div", "gains").children_with(move || gains.get_clone().into_iter().map(chip).collect::<Vec<_>>());
        let said = el("div", "world-says").children_with(move || view(card));
        el("div", "world-notes").attr("role", "log").named(t("World messages")).child(gained).child(said)
    });
}

/// `turn` counts what has been shown, so that an earlier timer clears nothing later.
fn show_for_a_while<T: 'static>((shown, turn): (Signal<Vec<T>>, Signal<u32>), fresh: Vec<T>, span_ms: usize) {
    if fresh.is_empty() {
        return;
    }
    let own_turn = turn.get().wrapping_add(1);
    turn.set(own_turn);
    shown.set(fresh);
    dom::after(span_ms as i32, move || {
        if turn.get() == own_turn {
            shown.set(Vec::new());
        }
    });
}

fn view(card: Signal<Vec<Line>>) -> Option<El> {
    let line = |(picture, title, words): Line| {
        let title = (!title.is_empty()).then(|| el("b", "").child(typed("", &title)));
        el("p", "").child(emoji(picture)).children(title).child(typed("", &words))
    };
    let lines = Some(card.get_clone()).filter(|lines| !lines.is_empty())?;
    let got_it = emoji_button("👍", t("Got it"), move || card.set(Vec::new()));
    Some(el("div", "panel").child(el("div", "grow").children(lines.into_iter().map(line))).child(got_it))
}

fn line(page: &Page, note: &Note) -> Option<Line> {
    let is_author = || {
        page.worlds.playing.get() == Some(Playing::TestRun)
            || page.worlds.entry.get_clone().is_some_and(|it| it.is_author)
    };
    let (picture, words) = match note {
        Note::Sign { name, text } => return Some(("📜", polite(name), polite(text))),
        Note::Said(text) => ("💬", polite(text)),
        Note::NotYet(text) if text.is_empty() => ("🔒", t("Not yet! Something else has to happen first.").to_owned()),
        Note::NotYet(text) => ("🔒", polite(text)),
        Note::GateShut if page.worlds.playing.get() == Some(Playing::TestRun) => {
            ("🌀", t("Gates stay shut in a Test Run. Publish to try this one.").to_owned())
        }
        Note::GateShut => ("🌀", t("This gate is shut just now.").to_owned()),
        Note::Loop(name) if is_author() => {
            ("🔁", fill(t("“{}” keeps setting itself off, so it was stopped. Look at what it does."), name))
        }
        Note::Loop(name) => ("🔁", fill(t("“{}” went round in circles. Tell this world's author."), &polite(name))),
        Note::Pressed | Note::Got(_) | Note::Gave(_) | Note::Wrote => return None,
    };
    Some((picture, String::new(), words))
}

fn gain(note: &Note) -> Option<(String, String)> {
    let of = |sign, it: &Stack| Some((it.picture.clone(), format!("{sign}{} {}", it.count, polite(&it.name))));
    match note {
        Note::Got(stack) => of('+', stack),
        Note::Gave(stack) => of('−', stack),
        Note::Wrote => Some(("📖".to_owned(), t("In your journal").to_owned())),
        _ => None,
    }
}

fn sound(note: &Note) -> Sound {
    match note {
        Note::Pressed => Sound::Clunk,
        Note::Sign { .. } | Note::Said(_) => Sound::Rustle,
        Note::NotYet(_) | Note::GateShut | Note::Loop(_) => Sound::NotQuite,
        Note::Got(_) => Sound::Jewel,
        Note::Gave(_) => Sound::Pop,
        Note::Wrote => Sound::Chalk,
    }
}
