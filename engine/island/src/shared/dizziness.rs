//! On an adventure, one who runs out of HP sits dizzy for a while, and a friend can help them up.

use isles_catalog::Count;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::beside::Action;
use crate::bodies::{self, Body, REACH_SLACK, Rooted, Stance};
use crate::quests::{self, Quest};
use crate::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, health, rewards};

pub const LASTS: Millis = Millis(10_000);
/// In cells.
const HELPED_FROM: f32 = 4.0;
const HELPED_TO_PERCENT: u16 = 60;

pub const HELP_UP: Action = Action("help-up");
pub const TOO_DIZZY: Refusal = Refusal::new("too-dizzy");
pub const OUT_OF_REACH: Refusal = Refusal::new("friend-out-of-reach");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dizzy {
    pub until: Millis,
}

impl Row for Dizzy {
    type Key = Slot;
    const NAME: &'static str = "dizzy";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct HelpUp(pub Slot);

impl Command for HelpUp {
    const NAME: &'static str = "help-up";
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Dizzy>();
    rules.command(help_up);
    rules.tick(Phase::Tidy, |island| {
        let now = island.clock();
        while let Some(&(slot, _)) = island.rows::<Dizzy>().iter().find(|(_, dizzy)| dizzy.until <= now) {
            health::send_home(island, slot, health::Harm::Bump);
        }
    });
}

pub fn is_dizzy(island: &Island, slot: Slot) -> bool {
    island.get::<Dizzy>(&slot).is_some()
}

pub fn check_steady(island: &Island, slot: Slot) -> Outcome {
    TOO_DIZZY.unless(!is_dizzy(island, slot))
}

/// A dizzy friend whom this player could help up.
pub(crate) fn friend_beside(island: &Island, slot: Slot, body: &Body) -> Option<Slot> {
    let mut dizzy = island.rows::<Dizzy>().iter().map(|&(friend, _)| friend);
    dizzy.find(|&friend| !is_dizzy(island, slot) && is_within(island, body, friend, HELPED_FROM))
}

fn is_within(island: &Island, body: &Body, friend: Slot, reach: f32) -> bool {
    island.get::<Body>(&friend).is_some_and(|it| it.feet.position().distance(body.feet.position()) <= reach)
}

/// Says whether it has sat them down, which it does only if somebody could come and help.
pub(crate) fn begin(island: &mut Island, slot: Slot, body: Body) -> bool {
    let has_a_friend = island.rows::<Body>().iter().any(|&(other, _)| other != slot && !is_dizzy(island, other));
    let can_be_helped = has_a_friend && matches!(quests::of(island), Some(Quest::Adventure { .. }));
    if can_be_helped {
        island.put(slot, Dizzy { until: island.clock() + LASTS });
        island.put(slot, Rooted);
        bodies::place(island, slot, Body { stance: Stance::Airborne, ..body });
    }
    can_be_helped
}

pub(crate) fn end(island: &mut Island, slot: Slot) {
    if is_dizzy(island, slot) {
        island.remove::<Dizzy>(slot);
        island.remove::<Rooted>(slot);
    }
}

fn help_up(island: &mut Island, by: Slot, HelpUp(friend): HelpUp) -> Outcome {
    check_steady(island, by)?;
    // Two friends may reach for them at once.
    if is_dizzy(island, friend) {
        let is_beside = |body| is_within(island, body, friend, HELPED_FROM + REACH_SLACK);
        OUT_OF_REACH.unless(island.get::<Body>(&by).is_some_and(is_beside))?;
        end(island, friend);
        health::revive(island, friend, HELPED_TO_PERCENT);
        rewards::count(island, by, Count::FriendsHelped, 1);
    }
    Ok(())
}
