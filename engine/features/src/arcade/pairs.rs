//! Picture Pairs: sixteen cards face down, turned up two at a time, in turns.

use isles_catalog::Count;
use isles_island::rounds::{FOR_EVER, Game};
use isles_island::{Audience, Island, Outcome, Refusal, Row, Slot, Spot, chance, rewards};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::{Machine, Score, Screen};

pub const GAME: Game = Game {
    name: "picture-pairs",
    machine: None,
    lining_up: Millis(0),
    counting: Millis(0),
    playing: FOR_EVER,
    result: FOR_EVER,
};
pub const CARDS: usize = 16;
/// How many faces there are to deal a board's eight from.
pub const FACES: u8 = 20;
pub const MISS_SHOWS: Millis = Millis(900);
/// Then the turn passes, so that nobody waits for a friend who has wandered off.
pub const TURN_LASTS: Millis = Millis(20_000);
pub const NOT_THEIR_TURN: Refusal = Refusal::new("not-their-turn");
/// In coins.
pub const PRIZE: u32 = 2;
pub const PRIZE_FOR_MOST: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Face(pub u8);

/// Every card's face, which never leaves the host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck(pub [Face; CARDS]);

impl Row for Deck {
    type Key = Spot;
    const NAME: &'static str = "arcade-decks";
    const AUDIENCE: Audience = Audience::Host;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Card {
    Down,
    Up(Face),
    /// With whoever found it, while they are at the machine.
    Found(Face, Option<Slot>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairs {
    pub cards: [Card; CARDS],
    pub turn: Slot,
    turn_ends: Millis,
}

impl Pairs {
    pub(super) fn deal(island: &mut Island, at: Spot, first: Slot) -> Pairs {
        let mut faces: [u8; FACES as usize] = std::array::from_fn(|face| face as u8);
        chance::shuffle(island, &mut faces);
        let mut deck: [u8; CARDS] = std::array::from_fn(|card| faces[card / 2]);
        chance::shuffle(island, &mut deck);
        island.put(at, Deck(deck.map(Face)));
        Pairs { cards: [Card::Down; CARDS], turn: first, turn_ends: island.clock() + TURN_LASTS }
    }

    /// Two cards are up that do not match.
    pub fn is_mid_miss(&self) -> bool {
        self.up().count() == 2
    }

    /// Before `leaver` is taken out of `players`.
    pub(super) fn see_off(&mut self, players: &[Score], leaver: Slot, now: Millis) {
        if self.turn == leaver {
            self.pass_turn(players, now);
        }
        for card in &mut self.cards {
            if let Card::Found(_, finder) = card {
                finder.take_if(|finder| *finder == leaver);
            }
        }
    }

    pub(super) fn run(&mut self, players: &[Score], now: Millis) {
        match now >= self.turn_ends {
            true if self.is_mid_miss() || players.len() > 1 => self.pass_turn(players, now),
            // Alone, a player may think for as long as they like.
            true => self.turn_ends = now + TURN_LASTS,
            false => {}
        }
    }

    fn up(&self) -> impl Iterator<Item = usize> {
        (0..CARDS).filter(|&card| matches!(self.cards[card], Card::Up(_)))
    }

    fn pass_turn(&mut self, players: &[Score], now: Millis) {
        self.cards.iter_mut().filter(|card| matches!(card, Card::Up(_))).for_each(|card| *card = Card::Down);
        let next = players.iter().skip_while(|player| player.slot != self.turn).nth(1).or(players.first());
        (self.turn, self.turn_ends) = (next.map_or(self.turn, |player| player.slot), now + TURN_LASTS);
    }
}

pub(super) fn flip(island: &mut Island, at: Spot, machine: &mut Machine, by: Slot, card: u8) -> Outcome {
    let (Screen::Pairs(game), Some(&Deck(faces))) = (&mut machine.screen, island.get(&at)) else {
        return Err(Refusal::NOTHING_TO_DO);
    };
    let (card, now) = (usize::from(card), island.clock());
    NOT_THEIR_TURN.unless(game.turn == by)?;
    Refusal::NOTHING_TO_DO.unless(game.cards.get(card) == Some(&Card::Down) && !game.is_mid_miss())?;
    let other = game.up().next();
    game.cards[card] = Card::Up(faces[card]);
    match other {
        None => game.turn_ends = now + TURN_LASTS,
        Some(other) if faces[other] != faces[card] => game.turn_ends = now + MISS_SHOWS,
        Some(other) => {
            [game.cards[card], game.cards[other]] = [Card::Found(faces[card], Some(by)); 2];
            super::score(&mut machine.players, by, 1);
            rewards::count(island, by, Count::ArcadePairs, 1);
            game.pass_turn(&machine.players, now);
            if !game.cards.contains(&Card::Down) {
                GAME.at(at).hurry(island, Millis(0));
            }
        }
    }
    Ok(())
}
