//! Bop-a-Blob: blobs pop out of nine holes, sooner and sooner, and everyone bops them for one score.

use isles_catalog::Count;
use isles_island::rounds::{FOR_EVER, Game, Stage};
use isles_island::{Island, Outcome, Refusal, Slot, Spot, chance, rewards};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::{Machine, Screen};

pub const GAME: Game = Game {
    name: "bop-a-blob",
    machine: None,
    lining_up: Millis(0),
    counting: Millis(3_000),
    playing: Millis(30_000),
    result: FOR_EVER,
};
pub const HOLES: u8 = 9;
pub const MOST_UP: usize = 3;
pub const GOLDEN_WORTH: u16 = 3;
const GOLDEN_PERCENT: i32 = 18;
/// These two are at the start of a round, and at its end.
const GAP_MS: [u64; 2] = [1_000, 550];
const UP_MS: [u64; 2] = [1_150, 800];
/// A bop still counts this long after its blob went down, since it took time to get here.
const GRACE: Millis = Millis(300);
const POINTS_FOR_A_COIN: u16 = 10;
const MOST_COINS: u16 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blobs {
    pub blobs: Vec<Blob>,
    /// Everyone's together, and it keeps the points of those who have left.
    pub score: u16,
    next_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blob {
    pub hole: u8,
    pub is_golden: bool,
    pub down_at: Millis,
    pub is_bopped: bool,
}

impl Blob {
    pub fn is_up(self, clock: Millis) -> bool {
        !self.is_bopped && clock < self.down_at
    }

    pub fn worth(self) -> u16 {
        if self.is_golden { GOLDEN_WORTH } else { 1 }
    }
}

impl Blobs {
    pub(super) fn prize(&self) -> u32 {
        (self.score / POINTS_FOR_A_COIN).clamp(1, MOST_COINS).into()
    }

    /// One pops up for each player, so that friends need not fight over them.
    pub(super) fn run(&mut self, island: &mut Island, at: Spot, players: usize) {
        let Some(round) = GAME.at(at).round(island).filter(|round| round.stage == Stage::Playing) else {
            return self.blobs.clear();
        };
        let now = island.clock();
        self.blobs.retain(|blob| now < blob.down_at + GRACE);
        if now < self.next_at {
            return;
        }
        let played = now.since(round.since).min(GAME.playing).0;
        let wound_up = |[first, last]: [u64; 2]| Millis(first - (first - last) * played / GAME.playing.0);
        self.next_at = now + wound_up(GAP_MS);
        for _ in 0..players.min(MOST_UP.saturating_sub(self.blobs.iter().filter(|blob| blob.is_up(now)).count())) {
            let free: Vec<u8> = (0..HOLES).filter(|&hole| self.blobs.iter().all(|blob| blob.hole != hole)).collect();
            let Some(&hole) = free.get(chance::draw(island) as u32 as usize % free.len().max(1)) else { return };
            let is_golden = chance::among(island, 1..=100) <= GOLDEN_PERCENT;
            self.blobs.push(Blob { hole, is_golden, down_at: now + wound_up(UP_MS), is_bopped: false });
        }
    }
}

/// Missing is no mistake, and only uses up a press.
pub(super) fn bop(island: &mut Island, machine: &mut Machine, by: Slot, hole: u8) -> Outcome {
    let Screen::Blobs(game) = &mut machine.screen else { return Err(Refusal::NOTHING_TO_DO) };
    Refusal::NOTHING_TO_DO.unless(hole < HOLES)?;
    if let Some(blob) = game.blobs.iter_mut().find(|blob| blob.hole == hole && !blob.is_bopped) {
        blob.is_bopped = true;
        game.score = game.score.saturating_add(blob.worth());
        super::score(&mut machine.players, by, blob.worth());
        rewards::count(island, by, Count::ArcadeBlobs, 1);
    }
    Ok(())
}
