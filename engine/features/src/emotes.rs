//! Waving, dancing and the rest, for everyone to see.

use glam::Vec3Swizzles;
use isles_catalog::Count;
use isles_island::allowance::{self, Rate};
use isles_island::bodies::Body;
use isles_island::{Audience, Command, Island, Outcome, Phase, Point, Refusal, Row, Rules, Slot, rewards};
use isles_profile::Emote;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

const ACTING: Rate = Rate::new("emotes", 1, 5);
/// Far enough that sliding to a stop is not walking off.
const WALKED_OFF: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoting {
    pub emote: Emote,
    until: Millis,
    began_at: Point,
}

impl Row for Emoting {
    type Key = Slot;
    const NAME: &'static str = "emoting";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ActOut(pub Emote);

impl Command for ActOut {
    const NAME: &'static str = "act-out";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Emoting>();
    rules.command(act_out);
    rules.tick(Phase::Tidy, end_those_over);
}

fn act_out(island: &mut Island, by: Slot, ActOut(emote): ActOut) -> Outcome {
    allowance::spend(island, by, ACTING, 1)?;
    let began_at = island.get::<Body>(&by).ok_or(Refusal::NOTHING_TO_DO)?.feet;
    let lasts = Millis(if matches!(emote, Emote::Dance | Emote::Sleepy) { 8_000 } else { 4_000 });
    island.put(by, Emoting { emote, until: island.clock() + lasts, began_at });
    rewards::count(island, by, Count::Emotes, 1);
    Ok(())
}

fn end_those_over(island: &mut Island) {
    for (slot, emoting) in island.rows::<Emoting>().to_vec() {
        let has_stayed = |body: &Body| (body.feet.position() - emoting.began_at.position()).xz().length() < WALKED_OFF;
        if island.clock() >= emoting.until || !island.get::<Body>(&slot).is_some_and(has_stayed) {
            island.remove::<Emoting>(slot);
        }
    }
}
