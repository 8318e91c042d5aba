//! Typed talk.

use isles_island::allowance::{self, Rate};
use isles_island::players::Player;
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot};
use isles_wire::Millis;
use isles_wire::limits::{NAME_CHARS, TALK_CHARS};
use isles_wire::text::tidy_talk;
use serde::{Deserialize, Serialize};

pub const LINES_KEPT: usize = 30;
pub const NOTHING_SAID: Refusal = Refusal::new("talk-empty-or-long");

const TALKING: Rate = Rate::new("talk", 1, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LineNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub by: Slot,
    /// As they were then: the speaker may since have gone.
    pub speaker: Player,
    pub text: String,
    pub said_at: Millis,
}

impl Row for Line {
    type Key = LineNumber;
    const NAME: &'static str = "talk";
    const AUDIENCE: Audience = Audience::Everyone;

    fn is_sound(&self) -> bool {
        self.text.chars().count() <= TALK_CHARS && self.speaker.name.chars().count() <= NAME_CHARS
    }
}

#[derive(Serialize, Deserialize)]
pub struct Say(pub String);

impl Command for Say {
    const NAME: &'static str = "say";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Line>();
    rules.command(say);
}

fn say(island: &mut Island, by: Slot, Say(typed): Say) -> Outcome {
    let text = tidy_talk(&typed).ok_or(NOTHING_SAID)?;
    allowance::spend(island, by, TALKING, 1)?;
    let speaker = island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.clone();
    let number = island.rows::<Line>().last().map_or(0, |(last, _)| last.0.saturating_add(1));
    island.put(LineNumber(number), Line { by, speaker, text, said_at: island.clock() });
    if let Some(oldest) = number.checked_sub(LINES_KEPT as u32) {
        island.remove::<Line>(LineNumber(oldest));
    }
    Ok(())
}
