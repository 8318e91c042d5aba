//! Talk: stock phrases, emoji, and typed lines with their rude words masked.

mod phrases;

use isles_catalog::Count;
use isles_island::allowance::{self, Rate};
use isles_island::circles::MayGoLive;
use isles_island::players::{self, MayRename, MayTalk, Player};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, rewards};
use isles_wire::limits::{NAME_CHARS, TALK_CHARS};
use isles_wire::text::tidy_talk;
use isles_wire::{Millis, manners};
use serde::{Deserialize, Serialize};

pub use phrases::{EMOJI, PHRASES};

pub const LINES_KEPT: usize = 30;
pub const NOTHING_SAID: Refusal = Refusal::new("talk-empty-or-long");

pub const PHRASES_ONLY: Refusal = Refusal::new("phrases-only");
pub const NAME_STAYS: Refusal = Refusal::new("name-stays");
const TALKING: Rate = Rate::new("talk", 1, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LineNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub by: Slot,
    /// As they were then: the speaker may since have gone.
    pub speaker: Player,
    pub said: Say,
    pub said_at: Millis,
}

impl Row for Line {
    type Key = LineNumber;
    const NAME: &'static str = "talk";
    const AUDIENCE: Audience = Audience::Everyone;

    fn is_sound(&self) -> bool {
        self.said.is_sound() && self.speaker.name.chars().count() <= NAME_CHARS
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Say {
    Typed(String),
    /// By its place in [`PHRASES`].
    Phrase(u8),
    /// By its place in [`EMOJI`].
    Emoji(u8),
}

impl Say {
    fn is_sound(&self) -> bool {
        match self {
            Say::Typed(text) => text.chars().count() <= TALK_CHARS,
            Say::Phrase(place) => usize::from(*place) < PHRASES.len(),
            Say::Emoji(place) => usize::from(*place) < EMOJI.len(),
        }
    }
}

impl Command for Say {
    const NAME: &'static str = "say";
}

/// As a command, the owner's new choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TalkRule {
    pub phrases_only: bool,
}

impl TalkRule {
    pub fn of(island: &Island) -> TalkRule {
        island.get(&()).copied().unwrap_or_default()
    }
}

impl Row for TalkRule {
    type Key = ();
    const NAME: &'static str = "talk-rule";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

impl Command for TalkRule {
    const NAME: &'static str = "set-talk-rule";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Line>();
    rules.table::<TalkRule>();
    rules.command(say);
    // Or a name would be a way to type.
    rules.veto(|island, &MayRename(by)| {
        NAME_STAYS.unless(!TalkRule::of(island).phrases_only || players::is_owner(island, by))
    });
    rules.veto(|island, &MayGoLive(by)| {
        PHRASES_ONLY.unless(!TalkRule::of(island).phrases_only || players::is_owner(island, by))
    });
    rules.command(|island, by, chosen: TalkRule| {
        Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
        island.put((), chosen);
        Ok(())
    });
}

fn say(island: &mut Island, by: Slot, mut said: Say) -> Outcome {
    island.ask(&MayTalk(by))?;
    if let Say::Typed(text) = &mut said {
        PHRASES_ONLY.unless(!TalkRule::of(island).phrases_only)?;
        *text = manners::mask(&tidy_talk(text).ok_or(NOTHING_SAID)?);
    }
    NOTHING_SAID.unless(said.is_sound())?;
    rewards::count(island, by, Count::LinesSaid, 1);
    allowance::spend(island, by, TALKING, 1)?;
    let speaker = island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.clone();
    let number = island.rows::<Line>().last().map_or(0, |(last, _)| last.0.saturating_add(1));
    island.put(LineNumber(number), Line { by, speaker, said, said_at: island.clock() });
    if let Some(oldest) = number.checked_sub(LINES_KEPT as u32) {
        island.remove::<Line>(LineNumber(oldest));
    }
    Ok(())
}
