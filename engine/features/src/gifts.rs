//! Giving one's own stamp to a friend on the island, who takes it or does not.

use isles_builds::stamp::Packed;
use isles_island::allowance::{self, Rate};
use isles_island::players::{MayRename, MayTalk, Player};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, chance, edits, names};
use isles_wire::limits::{NAME_CHARS, STAMP_BYTES};
use isles_wire::text::tidy_name;
use isles_wire::{Millis, PlayerId, manners};
use serde::{Deserialize, Serialize};

pub const NOT_HERE: Refusal = Refusal::new("friend-not-here");
pub const STILL_WAITING: Refusal = Refusal::new("gift-still-waiting");
pub const NOT_NOW: Refusal = Refusal::new("gift-not-now");

pub const MOST_WAITING: usize = 4;
/// How long a "no" holds.
pub const AFTER_A_NO: Millis = Millis(60_000);
/// Five at once, and then one every five seconds.
const GIVING: Rate = Rate::new("gifts", 1, 25);
const A_GIFT: u32 = 5;

/// The giver goes by their id, so that leaving and coming back gains them nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Between {
    pub to: Slot,
    pub from: PlayerId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    /// As they were then: they may since have gone.
    pub giver: Player,
    pub name: String,
    pub stamp: Packed,
}

impl Row for Gift {
    type Key = Between;
    const NAME: &'static str = "gifts";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Between) -> Option<Slot> {
        Some(key.to)
    }

    fn is_sound(&self) -> bool {
        self.giver.is_sound() && self.name.chars().count() <= NAME_CHARS && self.stamp.0.len() <= STAMP_BYTES
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Declined {
    until: Millis,
}

impl Row for Declined {
    type Key = Between;
    const NAME: &'static str = "gifts-declined";
    const AUDIENCE: Audience = Audience::Host;

    fn player(key: &Between) -> Option<Slot> {
        Some(key.to)
    }
}

/// For a giver: what came of the last of their gifts to be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub friend: Slot,
    pub is_taken: bool,
    at: Millis,
}

impl Row for Reply {
    type Key = Slot;
    const NAME: &'static str = "gift-replies";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Give {
    pub to: PlayerId,
    pub name: String,
    pub stamp: Packed,
}

impl Command for Give {
    const NAME: &'static str = "give-stamp";
}

/// The page has put it in its player's box already, if it is taken.
#[derive(Serialize, Deserialize)]
pub struct AnswerGift {
    pub from: PlayerId,
    pub is_taken: bool,
}

impl Command for AnswerGift {
    const NAME: &'static str = "answer-gift";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Gift>();
    rules.table::<Declined>();
    rules.table::<Reply>();
    rules.command(give);
    rules.command(answer);
}

pub fn waiting_for(island: &Island, slot: Slot) -> impl Iterator<Item = &Gift> {
    island.rows::<Gift>().iter().filter(move |(key, _)| key.to == slot).map(|(_, gift)| gift)
}

fn give(island: &mut Island, by: Slot, Give { to, name, stamp }: Give) -> Outcome {
    island.ask(&MayTalk(by))?;
    allowance::spend(island, by, GIVING, A_GIFT)?;
    let giver = island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.clone();
    let is_the_friend = |(_, player): &&(Slot, Player)| player.id == to && to != giver.id && !to.is_ai();
    let key = Between { to: island.rows::<Player>().iter().find(is_the_friend).ok_or(NOT_HERE)?.0, from: giver.id };
    NOT_NOW.unless(island.get::<Declined>(&key).is_none_or(|declined| declined.until <= island.clock()))?;
    STILL_WAITING.unless(island.get::<Gift>(&key).is_none() && waiting_for(island, key.to).count() < MOST_WAITING)?;
    stamp.unpack().map_err(|_| edits::UNKNOWN_BLOCK)?;
    // Where talk is only phrases, a name would be a way to type.
    let typed = tidy_name(&name).filter(|_| island.ask(&MayRename(by)).is_ok());
    let name = typed.map_or_else(|| names::for_stamp(chance::draw(island)), |name| manners::mask(&name));
    island.put(key, Gift { giver, name, stamp });
    Ok(())
}

fn answer(island: &mut Island, by: Slot, AnswerGift { from, is_taken }: AnswerGift) -> Outcome {
    let (key, now) = (Between { to: by, from }, island.clock());
    island.get::<Gift>(&key).ok_or(Refusal::NOTHING_TO_DO)?;
    island.remove::<Gift>(key);
    island.remove_where::<Declined>(|_, _, declined| declined.until <= now);
    if !is_taken {
        island.put(key, Declined { until: now + AFTER_A_NO });
    }
    if let Some(&(giver, _)) = island.rows::<Player>().iter().find(|(_, player)| player.id == from) {
        island.put(giver, Reply { friend: by, is_taken, at: now });
    }
    Ok(())
}
