//! Rounds of a game: line up, count, play, result. An island, or a machine, has one round of each at a time.

use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::edits::Edited;
use crate::players::Player;
use crate::rules::hash;
use crate::{Audience, Island, Outcome, Refusal, Row, Rules, Slot, Spot, acting};

pub const ALREADY_ON: Refusal = Refusal::new("round-already-on");
pub const NOT_THEIRS_TO_STOP: Refusal = Refusal::new("round-not-theirs");
/// For a stage that something other than time ends.
pub const FOR_EVER: Millis = Millis(u64::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    LiningUp,
    Counting,
    Playing,
    Result,
    /// Stopped, or nobody lined up. It is shown for as long as a result.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub stage: Stage,
    pub since: Millis,
    pub until: Millis,
    pub starter: PlayerId,
}

impl Row for Round {
    type Key = (u32, Option<Spot>);
    const NAME: &'static str = "rounds";
    const AUDIENCE: Audience = Audience::Everyone;
}

/// A feature declares one as a constant, and calls [`Game::advance`] in its tick.
#[derive(Clone, Copy)]
pub struct Game {
    /// It keeps this game's round apart from every other's.
    pub name: &'static str,
    /// `None` for the whole island's.
    pub machine: Option<Spot>,
    pub lining_up: Millis,
    pub counting: Millis,
    pub playing: Millis,
    pub result: Millis,
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Round>();
    rules.on(|island, edited: &Edited| {
        for (key, _) in island.rows::<Round>().to_vec() {
            if key.1.is_some_and(|machine| edited.replaced(machine)) {
                island.remove::<Round>(key);
            }
        }
    });
}

impl Game {
    /// The same game at one cell. Its round goes with that cell's block.
    pub fn at(self, machine: Spot) -> Game {
        Game { machine: Some(machine), ..self }
    }

    fn key(self) -> (u32, Option<Spot>) {
        (hash(self.name.as_bytes()), self.machine)
    }

    pub fn stage(self, island: &Island) -> Option<Stage> {
        self.round(island).map(|round| round.stage)
    }

    pub fn round(self, island: &Island) -> Option<Round> {
        island.get(&self.key()).copied()
    }

    pub fn is_on(self, island: &Island) -> bool {
        self.round(island).is_some_and(|round| !matches!(round.stage, Stage::Result | Stage::CalledOff))
    }

    /// Nobody need wait for the last result to go.
    pub fn open(self, island: &mut Island, by: Slot) -> Outcome {
        ALREADY_ON.unless(!self.is_on(island))?;
        let (starter, now) = (island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.id, island.clock());
        island.put(self.key(), Round { stage: Stage::LiningUp, since: now, until: now + self.lining_up, starter });
        Ok(())
    }

    /// It is for whoever started it, or keeps order on the island.
    pub fn may_stop(self, island: &Island, by: Slot) -> Outcome {
        let round = self.round(island).filter(|_| self.is_on(island)).ok_or(Refusal::NOTHING_TO_DO)?;
        let started_it = island.get::<Player>(&by).is_some_and(|player| player.id == round.starter);
        NOT_THEIRS_TO_STOP.unless(started_it || acting::keeps_order(island, by))
    }

    pub fn call_off(self, island: &mut Island) {
        self.enter(island, Stage::CalledOff, self.result);
    }

    /// Ends it with nothing left to show.
    pub fn clear_away(self, island: &mut Island) {
        island.remove::<Round>(self.key());
    }

    /// Has the present stage end no later than this from now.
    pub fn hurry(self, island: &mut Island, within: Millis) {
        let latest = island.clock() + within;
        island.update(self.key(), |round: &mut Round| round.until = round.until.min(latest));
    }

    /// Goes on to the next stage when it is time, and gives that stage.
    pub fn advance(self, island: &mut Island) -> Option<Stage> {
        let (stage, lasts) = match self.round(island).filter(|round| round.until <= island.clock())?.stage {
            Stage::LiningUp => (Stage::Counting, self.counting),
            Stage::Counting => (Stage::Playing, self.playing),
            Stage::Playing => (Stage::Result, self.result),
            Stage::Result | Stage::CalledOff => {
                self.clear_away(island);
                return None;
            }
        };
        self.enter(island, stage, lasts);
        Some(stage)
    }

    fn enter(self, island: &mut Island, stage: Stage, lasts: Millis) {
        let since = island.clock();
        island.update(self.key(), |round: &mut Round| *round = Round { stage, since, until: since + lasts, ..*round });
    }
}
