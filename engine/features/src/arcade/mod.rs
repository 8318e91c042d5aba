//! Arcade machines. Everyone who is at one plays the same game, which starts when the first comes and ends with the last.

pub mod blobs;
pub mod pairs;

use isles_catalog::{BlockId, Cell, Count};
use isles_island::allowance::{self, Rate};
use isles_island::beside::Action;
use isles_island::rounds::{Game, Stage};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, pastimes, rewards};
use isles_profile::Tally;
use serde::{Deserialize, Serialize};

use blobs::Blobs;
use pairs::Pairs;

pub const PLAY: Action = Action("play-arcade");
const PRESSING: Rate = Rate::new("arcade", 10, 12);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// In the order that they came.
    pub players: Vec<Score>,
    pub screen: Screen,
}

impl Row for Machine {
    type Key = Spot;
    const NAME: &'static str = "arcade-machines";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub slot: Slot,
    pub points: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    Blobs(Blobs),
    Pairs(Pairs),
}

/// A hole, counted in rows from the top left.
#[derive(Serialize, Deserialize)]
pub struct Bop(pub u8);

impl Command for Bop {
    const NAME: &'static str = "arcade-bop";
    const SHOWS_AT_ONCE: bool = true;
}

#[derive(Serialize, Deserialize)]
pub enum Press {
    /// A card, counted in rows from the top left.
    Flip(u8),
    PlayAgain,
}

impl Command for Press {
    const NAME: &'static str = "arcade-press";
}

pub fn register(rules: &mut Rules) {
    rules.cell_table::<Machine>();
    rules.cell_table::<pairs::Deck>();
    rules.usable(pastimes::usable(action));
    rules.command(|island, by, Bop(hole)| play(island, by, |island, _, machine| blobs::bop(island, machine, by, hole)));
    rules.command(|island, by, press| {
        play(island, by, |island, at, machine| match press {
            Press::Flip(card) => pairs::flip(island, at, machine, by, card),
            Press::PlayAgain => start(island, at, by).map(|fresh| *machine = fresh),
        })
    });
    rules.tick(Phase::Move, run);
}

pub fn action(cell: Cell) -> Option<Action> {
    matches!(cell.block(), BlockId::ARCADE_BLOBS | BlockId::ARCADE_PAIRS).then_some(PLAY)
}

impl Machine {
    pub fn game(&self, at: Spot) -> Game {
        match self.screen {
            Screen::Blobs(_) => blobs::GAME.at(at),
            Screen::Pairs(_) => pairs::GAME.at(at),
        }
    }

    /// The coins that a player has won, once the game is over. Only watching wins none.
    pub fn prize(&self, points: u16) -> u32 {
        match &self.screen {
            _ if points == 0 => 0,
            Screen::Blobs(blobs) => blobs.prize(),
            Screen::Pairs(_) if self.players.iter().all(|other| other.points <= points) => pairs::PRIZE_FOR_MOST,
            Screen::Pairs(_) => pairs::PRIZE,
        }
    }
}

fn score(players: &mut [Score], by: Slot, points: u16) {
    players
        .iter_mut()
        .filter(|player| player.slot == by)
        .for_each(|player| player.points = player.points.saturating_add(points));
}

fn play(island: &mut Island, by: Slot, act: impl FnOnce(&mut Island, Spot, &mut Machine) -> Outcome) -> Outcome {
    let at = pastimes::check(island, by, action)?;
    allowance::spend(island, by, PRESSING, 1)?;
    let mut machine = island.get::<Machine>(&at).cloned().ok_or(Refusal::NOTHING_TO_DO)?;
    see_who_is_there(island, at, &mut machine);
    act(island, at, &mut machine)?;
    island.put(at, machine);
    Ok(())
}

fn start(island: &mut Island, at: Spot, by: Slot) -> Result<Machine, Refusal> {
    let screen = match island.grid().get(at.cell()).block() {
        BlockId::ARCADE_BLOBS => Screen::Blobs(Blobs::default()),
        _ => Screen::Pairs(Pairs::deal(island, at, by)),
    };
    let mut machine = Machine { players: vec![Score { slot: by, points: 0 }], screen };
    see_who_is_there(island, at, &mut machine);
    machine.game(at).open(island, by).map(|()| machine)
}

fn see_who_is_there(island: &Island, at: Spot, machine: &mut Machine) {
    let there: Vec<Slot> = pastimes::gathered_at(island, at).collect();
    for &slot in &there {
        if machine.players.iter().all(|player| player.slot != slot) {
            machine.players.push(Score { slot, points: 0 });
        }
    }
    while let Some(place) = machine.players.iter().position(|player| !there.contains(&player.slot)) {
        if let Screen::Pairs(pairs) = &mut machine.screen {
            pairs.see_off(&machine.players, machine.players[place].slot, island.clock());
        }
        machine.players.remove(place);
    }
}

fn run(island: &mut Island) {
    for (slot, pastimes::Attending(at)) in island.rows().to_vec() {
        if action(island.grid().get(at.cell())).is_some()
            && island.get::<Machine>(&at).is_none()
            && let Ok(machine) = start(island, at, slot)
        {
            island.put(at, machine);
        }
    }
    for (at, mut machine) in island.rows::<Machine>().to_vec() {
        see_who_is_there(island, at, &mut machine);
        let game = machine.game(at);
        if machine.players.is_empty() {
            game.clear_away(island);
            island.remove::<Machine>(at);
            island.remove::<pairs::Deck>(at);
            continue;
        }
        while let Some(stage) = game.advance(island) {
            if stage == Stage::Result {
                award(island, &machine);
            }
        }
        match &mut machine.screen {
            Screen::Blobs(blobs) => blobs.run(island, at, machine.players.len()),
            Screen::Pairs(pairs) => pairs.run(&machine.players, island.clock()),
        }
        island.put(at, machine);
    }
}

fn award(island: &mut Island, machine: &Machine) {
    for player in machine.players.iter().filter(|player| player.points > 0) {
        rewards::count(island, player.slot, Count::ArcadeRounds, 1);
        rewards::add(island, player.slot, Tally::CoinsGained, machine.prize(player.points));
    }
}
