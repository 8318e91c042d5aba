//! Picture Pairs' sixteen cards.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_features::arcade::pairs::{CARDS, Card, FACES, Face, Pairs};
use isles_features::arcade::{Press, Screen};
use isles_island::Slot;
use isles_island::rounds::Stage;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el, fill, t};

use super::{Cabinet, Parts};
use crate::page::shirt_style;

const ACROSS: usize = 4;
#[rustfmt::skip]
const PICTURES: [(&str, &str); FACES as usize] = [
    ("🐰", "Bunny"), ("🐸", "Frog"), ("🦊", "Fox"), ("🐳", "Whale"), ("🐙", "Octopus"), ("🦄", "Unicorn"), ("🐝", "Bee"),
    ("🐧", "Penguin"), ("🦋", "Butterfly"), ("🍓", "Strawberry"), ("🍉", "Watermelon"), ("🍄", "Mushroom"),
    ("🌻", "Sunflower"), ("🌈", "Rainbow"), ("🚀", "Rocket"), ("⛵", "Boat"), ("🎈", "Balloon"), ("🍦", "Ice cream"),
    ("💎", "Diamond"), ("🥕", "Carrot"),
];

pub(super) fn parts(cabinet: Cabinet) -> Parts {
    let cards: Vec<El> = (0..CARDS).map(|card| cabinet.card(card)).collect();
    let nodes: Vec<_> = cards.iter().map(El::node).collect();
    cabinet.page.ui.windows.take_keys(move |code, is_down| {
        let ways = [("ArrowRight", 1), ("ArrowLeft", CARDS - 1), ("ArrowDown", ACROSS), ("ArrowUp", CARDS - ACROSS)];
        let Some((_, step)) = ways.into_iter().find(|&(key, _)| key == code && is_down) else { return false };
        let focused = nodes.iter().position(|node| node.matches(":focus") == Ok(true));
        nodes[focused.map_or(0, |card| (card + step) % CARDS)].focus().is_ok()
    });
    let turn = create_selector(move || cabinet.pairs(|game| Some(game.turn)));
    let is_alone = create_selector(move || cabinet.players.with(|players| players.len() < 2));
    let is_over = create_selector(move || cabinet.stage() == Some(Stage::Result));
    let words = move || {
        let (picture, words) = match turn.get() {
            _ if is_over.get() => ("🎉", t("All found!").to_owned()),
            _ if is_alone.get() => ("🔎", t("Find the pairs!").to_owned()),
            turn if turn == cabinet.me => ("👉", t("Your turn!").to_owned()),
            turn => ("⏳", fill(t("{}'s turn"), &cabinet.name_of(turn))),
        };
        [emoji(picture), el("span", "arcade-turn").text(&words)]
    };
    let status = el("div", "arcade-status").attr("role", "status").children_with(words);
    let field = el("div", "cards").class_if("not-mine", move || turn.get() != cabinet.me).children(cards);
    Parts { status, field, outcome: Box::new(move || cabinet.winner()) }
}

fn picture(Face(face): Face) -> (&'static str, &'static str) {
    PICTURES[usize::from(face % FACES)]
}

impl Cabinet {
    fn pairs<T>(self, read: impl FnOnce(&Pairs) -> Option<T>) -> Option<T> {
        self.read(|machine| if let Screen::Pairs(game) = &machine.screen { read(game) } else { None })
    }

    fn name_of(self, slot: Option<Slot>) -> String {
        let players = self.players.get_clone();
        players.into_iter().find(|(other, _)| Some(*other) == slot).map(|(_, player)| player.name).unwrap_or_default()
    }

    fn card(self, place: usize) -> El {
        let page = self.page;
        let card = create_selector(move || self.pairs(|game| Some(game.cards[place])).unwrap_or(Card::Down));
        // It keeps its picture while it turns back.
        let (shown, before) = (create_signal(""), Cell::new(card.get_untracked()));
        create_effect(on(card, move || {
            if let Card::Up(face) | Card::Found(face, _) = card.get() {
                shown.set(picture(face).0);
            }
            match (before.replace(card.get()), card.get()) {
                (Card::Down, Card::Up(_)) => page.audio.play(Sound::Pluck),
                (Card::Down, Card::Found(..)) => page.audio.play(Sound::Sparkle),
                (Card::Up(_) | Card::Found(..), Card::Down) => page.audio.play(Sound::Swish),
                _ => {}
            }
        }));
        let name = move || {
            let name = fill(t("Card {}"), &(place + 1).to_string());
            let (Card::Up(face) | Card::Found(face, _)) = card.get() else { return Some(name) };
            Some(format!("{name}: {}", t(picture(face).1)))
        };
        let finders_shirt = move || {
            let Card::Found(_, Some(finder)) = card.get() else { return None };
            self.players.with(|all| all.iter().find(|(slot, _)| *slot == finder).map(|(_, it)| shirt_style(it.look)))
        };
        el("button", "pair-card")
            .attr_with("aria-label", name)
            .attr_with("style", finders_shirt)
            .class_if("up", move || card.get() != Card::Down)
            .class_if("found", move || matches!(card.get(), Card::Found(..)))
            .child(el("span", "back").decorative().text("★"))
            .child(el("span", "front emoji").decorative().text_with(move || shown.get().to_owned()))
            .on_click(move || page.send(&Press::Flip(place as u8)))
    }

    fn winner(self) -> El {
        let scores = self.read(|machine| Some(machine.players.clone())).unwrap_or_default();
        let most = scores.iter().map(|score| score.points).max();
        let best: Vec<Slot> =
            scores.iter().filter(|score| Some(score.points) == most).map(|score| score.slot).collect();
        let words = match best[..] {
            _ if scores.len() < 2 => t("You found them all!").to_owned(),
            [only] if Some(only) == self.me => t("You found the most!").to_owned(),
            [only] => fill(t("{} found the most!"), &self.name_of(Some(only))),
            _ => t("It's a tie!").to_owned(),
        };
        el("div", "").child(el("b", "arcade-big").child(emoji("🏆"))).child(el("p", "").text(&words))
    }
}
