//! A player's HP. Running out of it costs nothing but the walk back.

use glam::Vec3;
use isles_catalog::Gear;
use isles_profile::levels;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::allowance::{self, Rate};
use crate::bodies::{self, Body};
use crate::players::Player;
use crate::{Audience, Command, Island, Phase, Row, Rules, Slot, seats, steering};

/// Nothing hurts again this soon.
pub const SAFE_FOR: Millis = Millis(1_600);
const FIRST_HP: u16 = 100;
const HP_A_LEVEL: u16 = 5;
const MENDS: u16 = 20;
const MENDS_EVERY: Millis = Millis(6_000);
const LEVELLING: Rate = Rate::new("levelling", 1, 8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    Bump,
    Fire,
    Lava,
}

/// It holds what is missing, so that a new level brings its HP at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Health {
    levels_gained: u8,
    lost: u16,
    mends_at: Millis,
    spared_until: Millis,
    pub last_hurt: Option<Hurt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hurt {
    pub at: Millis,
    pub harm: Harm,
    pub sent_home: bool,
}

impl Row for Health {
    type Key = Slot;
    const NAME: &'static str = "health";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

impl Health {
    pub fn of(island: &Island, slot: Slot) -> Health {
        island.get(&slot).copied().unwrap_or_default()
    }

    pub fn level(self) -> u32 {
        u32::from(self.levels_gained) + 1
    }

    pub fn most(self) -> u16 {
        FIRST_HP + HP_A_LEVEL * u16::from(self.levels_gained)
    }

    pub fn left(self) -> u16 {
        self.most().saturating_sub(self.lost)
    }
}

/// The profile is the player's own, so their page says.
#[derive(Serialize, Deserialize)]
pub struct MyLevel(pub u32);

impl Command for MyLevel {
    const NAME: &'static str = "my-level";
    const SHOWS_AT_ONCE: bool = true;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Health>();
    rules.command(|island, by, MyLevel(level)| {
        allowance::spend(island, by, LEVELLING, 1)?;
        island.put(by, Health { levels_gained: (level.clamp(1, levels::TOP) - 1) as u8, ..Health::of(island, by) });
        Ok(())
    });
    rules.tick(Phase::Tidy, |island| {
        let now = island.clock();
        while let Some(&(slot, was)) = island.rows::<Health>().iter().find(|(_, it)| it.lost > 0 && it.mends_at <= now)
        {
            island.put(slot, Health { lost: was.lost.saturating_sub(MENDS), mends_at: now + MENDS_EVERY, ..was });
        }
    });
}

pub fn is_safe_for_now(island: &Island, slot: Slot) -> bool {
    let (health, now) = (Health::of(island, slot), island.clock());
    now < health.spared_until || health.last_hurt.is_some_and(|hurt| now < hurt.at + SAFE_FOR)
}

/// Nothing hurts them for this long, though they have not been hurt.
pub fn spare(island: &mut Island, slot: Slot, span: Millis) {
    island.put(slot, Health { spared_until: island.clock() + span, ..Health::of(island, slot) });
}

/// Knocks them away from `from`, or sends them home with all their HP.
pub fn hurt(island: &mut Island, slot: Slot, harm: Harm, hp: u16, from: Option<Vec3>) {
    let has_the_suit = island.get::<Player>(&slot).is_some_and(|player| player.look.outfit.has(Gear::FireSuit));
    let hp = match harm {
        Harm::Lava if has_the_suit => return,
        Harm::Fire if has_the_suit => hp / 2,
        _ => hp,
    };
    let Some(&body) = island.get::<Body>(&slot).filter(|_| !is_safe_for_now(island, slot)) else { return };
    let (was, at) = (Health::of(island, slot), island.clock());
    let sent_home = hp >= was.left();
    let lost = if sent_home { 0 } else { was.lost + hp };
    island.put(slot, Health { lost, mends_at: at + MENDS_EVERY, last_hurt: Some(Hurt { at, harm, sent_home }), ..was });
    if sent_home {
        seats::stand_up(island, slot);
        bodies::put_under_the_sky_at_start(island, slot);
    } else {
        bodies::shove(island, slot, from.map(|from| steering::bearing(from, body.feet.position())));
    }
}

pub fn heal_everyone(island: &mut Island) {
    for (slot, was) in island.rows::<Health>().to_vec() {
        island.put(slot, Health { lost: 0, ..was });
    }
}
