//! A player's HP. Running out of it costs nothing but the walk back.

use glam::Vec3;
use isles_catalog::Gear;
use isles_profile::levels;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::allowance::{self, Rate};
use crate::bodies::{self, Body};
use crate::players::Player;
use crate::{Audience, Command, Island, Phase, Row, Rules, Slot, dizziness, seats, steering};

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
            let mended = if dizziness::is_dizzy(island, slot) { 0 } else { MENDS };
            island.put(slot, Health { lost: was.lost.saturating_sub(mended), mends_at: now + MENDS_EVERY, ..was });
        }
    });
}

pub fn is_safe_for_now(island: &Island, slot: Slot) -> bool {
    let (health, now) = (Health::of(island, slot), island.clock());
    dizziness::is_dizzy(island, slot)
        || now < health.spared_until
        || health.last_hurt.is_some_and(|hurt| now < hurt.at + SAFE_FOR)
}

/// Nothing hurts them for this long, though they have not been hurt.
pub fn spare(island: &mut Island, slot: Slot, span: Millis) {
    island.put(slot, Health { spared_until: island.clock() + span, ..Health::of(island, slot) });
}

/// Knocks them away from `from`. With no HP left they are dizzy, or else go home.
pub fn hurt(island: &mut Island, slot: Slot, harm: Harm, hp: u16, from: Option<Vec3>) {
    let has_the_suit = island.get::<Player>(&slot).is_some_and(|player| player.look.outfit.has(Gear::FireSuit));
    let hp = match harm {
        Harm::Lava if has_the_suit => return,
        Harm::Fire if has_the_suit => hp / 2,
        _ => hp,
    };
    let Some(&body) = island.get::<Body>(&slot).filter(|_| !is_safe_for_now(island, slot)) else { return };
    let (was, at) = (Health::of(island, slot), island.clock());
    let (lost, last_hurt) = (was.lost.saturating_add(hp).min(was.most()), Some(Hurt { at, harm, sent_home: false }));
    island.put(slot, Health { lost, mends_at: at + MENDS_EVERY, last_hurt, ..was });
    if hp < was.left() {
        return bodies::shove(island, slot, from.map(|from| steering::bearing(from, body.feet.position())));
    }
    seats::stand_up(island, slot);
    // Nobody is left sitting in lava.
    if harm == Harm::Lava || !dizziness::begin(island, slot, body) {
        send_home(island, slot, harm);
    }
}

/// With all their HP.
pub fn send_home(island: &mut Island, slot: Slot, harm: Harm) {
    let last_hurt = Some(Hurt { at: island.clock(), harm, sent_home: true });
    island.put(slot, Health { lost: 0, last_hurt, ..Health::of(island, slot) });
    dizziness::end(island, slot);
    bodies::put_under_the_sky_at_start(island, slot);
}

pub(crate) fn revive(island: &mut Island, slot: Slot, percent: u16) {
    let (was, now) = (Health::of(island, slot), island.clock());
    let lost = was.most() - was.most() * percent / 100;
    island.put(slot, Health { lost, mends_at: now + MENDS_EVERY, spared_until: now + SAFE_FOR, ..was });
}

pub fn heal_everyone(island: &mut Island) {
    for (slot, was) in island.rows::<Health>().to_vec() {
        island.put(slot, Health { lost: 0, ..was });
    }
}
