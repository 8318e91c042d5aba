//! The window of an arcade machine: who is playing, the game, and how it ended.

mod blobs;
mod pairs;

use isles_art::sound::Sound;
use isles_catalog::{BlockId, Cell};
use isles_features::arcade::pairs::NOT_THEIR_TURN;
use isles_features::arcade::{self, Machine, Press, Score, Screen};
use isles_island::players::Player;
use isles_island::rounds::{Round, Stage};
use isles_island::{Slot, Spot};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, typed};
use isles_ui::{El, Face, Icon, Window, dom, el, t};

use crate::page::{Page, shirt_style, thumbnails};

const JOYSTICK: Icon = Icon(
    r#"<circle class="solid" cx="10" cy="5.5" r="2.6"/><path d="M10 8v8M17 14v2"/><path class="solid" d="M3.5 17h17v3h-17z"/>"#,
);
/// Children who are still bopping when a round ends must not start the next by it.
const TIME_TO_LOOK_MS: i32 = 1_200;

/// One machine, as this page sees it.
#[derive(Clone, Copy)]
struct Cabinet {
    page: &'static Page,
    at: Spot,
    me: Option<Slot>,
    machine: ReadSignal<Option<Machine>>,
    round: ReadSignal<Option<Round>>,
    players: ReadSignal<Vec<(Slot, Player)>>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/arcade.css"));
    page.hooks.action(arcade::PLAY, Face { icon: JOYSTICK, name: t("Play a game") });
    page.hooks.reason(NOT_THEIR_TURN, "⏳", t("Wait for your turn."));
    page.pastime(arcade::action, window);
}

fn window(page: &'static Page, at: Spot, cell: Cell) -> Window {
    let is_blobs = cell.block() == BlockId::ARCADE_BLOBS;
    let body = move || {
        let cabinet = Cabinet {
            page,
            at,
            me: page.session.with_island(|_, me, _| me),
            machine: page.select(move |island, _| island.get(&at).cloned()),
            round: page.select(move |island, _| island.get::<Machine>(&at)?.game(at).round(island)),
            players: page.select(move |island, _| {
                let scores = island.get::<Machine>(&at).map_or(&[][..], |machine| &machine.players);
                scores
                    .iter()
                    .filter_map(|score| Some((score.slot, island.get::<Player>(&score.slot)?.clone())))
                    .collect()
            }),
        };
        cabinet.view(if is_blobs { blobs::parts(cabinet) } else { pairs::parts(cabinet) })
    };
    let (picture, class) =
        if is_blobs { ("🔨", "arcade keeps-shape") } else { ("🃏", "arcade of-pairs keeps-shape") };
    Window::new(picture, t(cell.def().name), body).class(class)
}

/// What a game puts in the cabinet.
struct Parts {
    status: El,
    field: El,
    /// What the game came to.
    outcome: Box<dyn Fn() -> El>,
}

impl Cabinet {
    fn stage(self) -> Option<Stage> {
        self.round.get().map(|round| round.stage)
    }

    fn read<T>(self, read: impl FnOnce(&Machine) -> Option<T>) -> Option<T> {
        // From the island itself: when the round ends, the signal may not have caught up yet.
        self.machine.track();
        read(&self.page.session.with_island(|island, _, _| island.get(&self.at).cloned())??)
    }

    fn points_of(self, slot: Option<Slot>) -> u16 {
        let theirs = |score: &&Score| Some(score.slot) == slot;
        self.read(|machine| machine.players.iter().find(theirs).map(|score| score.points)).unwrap_or(0)
    }

    fn view(self, Parts { status, field, outcome }: Parts) -> El {
        let is_over = create_selector(move || self.stage() == Some(Stage::Result));
        let screen = el("div", "arcade-screen")
            .child(field.flag("inert", move || is_over.get()))
            .children_with(move || is_over.get().then(|| untrack(|| self.ending(outcome()))));
        let players = move || self.players.get_clone().into_iter().map(move |(slot, player)| self.chip(slot, &player));
        el("div", "cabinet").child(status).child(screen).child(el("ul", "arcade-players").children_with(players))
    }

    fn chip(self, slot: Slot, player: &Player) -> El {
        let has_the_turn =
            move |machine: &Machine| Some(matches!(&machine.screen, Screen::Pairs(game) if game.turn == slot));
        el("li", "")
            .attr("style", &shirt_style(player.look))
            .class_if("to-play", move || self.read(has_the_turn) == Some(true))
            .child(thumbnails::face(player.look))
            .child(typed("", &player.name))
            .child(el("b", "").text_with(move || self.points_of(Some(slot)).to_string()))
    }

    fn ending(self, outcome: El) -> El {
        let coins = self.read(|machine| Some(machine.prize(self.points_of(self.me)))).filter(|&coins| coins > 0);
        self.page.audio.play(Sound::Fanfare);
        let again =
            push("🔁", t("Play again"), Tone::Go, move || self.page.send(&Press::PlayAgain)).attr("disabled", "");
        let button = again.node();
        dom::after(TIME_TO_LOOK_MS, move || {
            _ = button.remove_attribute("disabled");
            _ = button.focus();
        });
        el("div", "arcade-cover ending")
            .attr("role", "status")
            .child(outcome)
            .children(coins.map(|coins| el("span", "prize").child(emoji("🪙")).text(&format!("+{coins}"))))
            .child(again)
    }
}
