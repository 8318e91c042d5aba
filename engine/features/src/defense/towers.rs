//! Building towers, and the bubbles that they blow.

use glam::Vec3;
use isles_catalog::Count;
use isles_island::edits::{self, Cause};
use isles_island::foes::{self, FoeId};
use isles_island::steering::apart;
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, bodies, rewards};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::{Defense, Pad, Road, paving, waves};

/// From a player's feet to the middle of a pad, in cells.
pub const BUILT_WITHIN: f32 = 4.5;
pub const BUBBLE_FLIES: Millis = Millis(350);

pub const TOO_FEW_BRICKS: Refusal = Refusal::new("too-few-bricks");
pub const FULLY_GROWN: Refusal = Refusal::new("tower-fully-grown");

/// Of the tower on a pad. It is as many blocks high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u8);

impl Level {
    pub const BARE: Level = Level(0);
    pub const TOP: Level = Level(3);

    /// The bricks that the next level takes, if there is one.
    pub fn price_to_grow(self) -> Option<u16> {
        [3, 5, 7].get(usize::from(self.0)).copied()
    }

    /// In cells.
    pub fn reach(self) -> f32 {
        5.0 + f32::from(self.0)
    }

    pub fn blows_every(self) -> Millis {
        match self.0 {
            0 | 1 => Millis(1_000),
            2 => Millis(700),
            _ => Millis(600),
        }
    }

    /// What each bubble takes.
    pub fn hearts(self) -> u16 {
        [0, 1, 1].get(usize::from(self.0)).copied().unwrap_or(2)
    }
}

/// A first level, or one more. It names the level, so that two friends' taps at once buy only one.
#[derive(Serialize, Deserialize)]
pub struct BuildTower(pub Pad, pub Level);

impl Command for BuildTower {
    const NAME: &'static str = "build-tower";
    const SHOWS_AT_ONCE: bool = true;
}

/// A tower's latest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bubble {
    pub at: FoeId,
    pub blown: Millis,
    pub is_flying: bool,
}

impl Row for Bubble {
    type Key = Pad;
    const NAME: &'static str = "bubbles";
    const AUDIENCE: Audience = Audience::Everyone;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Bubble>();
    rules.command(build);
    rules.tick(Phase::Tidy, blow);
}

/// The nearest, if a player here can build on it.
pub fn pad_beside(island: &Island, feet: Vec3) -> Option<Pad> {
    let near = Road::of(island)?.all_pads().filter(|(_, at)| at.floor().distance(feet) <= BUILT_WITHIN);
    near.min_by_key(|(_, at)| (at.floor().distance(feet) * 64.0) as u32).map(|(pad, _)| pad)
}

fn build(island: &mut Island, by: Slot, BuildTower(pad, level): BuildTower) -> Outcome {
    let at = Road::of(island).and_then(|road| road.pad(pad));
    let (at, mut defense) = at.zip(Defense::of(island).cloned()).ok_or(Refusal::NOTHING_TO_DO)?;
    bodies::check_reach(island, by, at, BUILT_WITHIN)?;
    let price = defense.tower(pad).price_to_grow().ok_or(FULLY_GROWN)?;
    Refusal::NOTHING_TO_DO.unless(level.0 == defense.tower(pad).0 + 1)?;
    defense.bricks = defense.bricks.checked_sub(price).ok_or(TOO_FEW_BRICKS)?;
    *defense.towers.get_mut(usize::from(pad.0)).ok_or(Refusal::NOTHING_TO_DO)? = level;
    defense.store(island);
    set_blocks(island, at, level);
    rewards::count(island, by, Count::Towers, 1);
    Ok(())
}

/// They are nobody's work, so no taking back or rewinding counts them.
pub(super) fn set_blocks(island: &mut Island, pad: Spot, level: Level) {
    edits::because_of(island, Cause::Nature, |island| edits::lay(island, &paving::tower(pad, level)));
}

/// Those on their way to a monster that has gone, whose id another may soon have.
pub(super) fn call_off_bubbles(island: &mut Island, gone: FoeId) {
    for (pad, bubble) in island.rows::<Bubble>().to_vec().into_iter().filter(|(_, bubble)| bubble.at == gone) {
        island.put(pad, Bubble { is_flying: false, ..bubble });
    }
}

fn blow(island: &mut Island) {
    let (Some(road), Some(defense), true) = (Road::of(island), Defense::of(island), waves::is_on(island)) else {
        return;
    };
    let towers: Vec<_> = road.all_pads().map(|(pad, at)| (pad, at, defense.tower(pad))).collect();
    let now = island.clock();
    let mut marchers = waves::marchers(island);
    for &(pad, _, level) in &towers {
        let Some(&bubble) = island.get::<Bubble>(&pad).filter(|bubble| bubble.is_flying) else { continue };
        // No tower wastes a bubble on one that is as good as popped.
        for target in marchers.iter_mut().filter(|marcher| marcher.id == bubble.at) {
            target.hearts = target.hearts.saturating_sub(level.hearts());
        }
        if now >= bubble.blown + BUBBLE_FLIES {
            island.put(pad, Bubble { is_flying: false, ..bubble });
            foes::sting(island, bubble.at, level.hearts());
        }
    }
    for (pad, at, level) in towers.into_iter().filter(|&(.., level)| level > Level::BARE) {
        if island.get::<Bubble>(&pad).is_some_and(|last| now < last.blown + level.blows_every()) {
            continue;
        }
        let in_reach = marchers.iter_mut().filter(|it| it.hearts > 0 && apart(it.feet, at.floor()) <= level.reach());
        if let Some(first) = in_reach.min_by_key(|marcher| marcher.arrives) {
            first.hearts = first.hearts.saturating_sub(level.hearts());
            island.put(pad, Bubble { at: first.id, blown: now, is_flying: true });
        }
    }
}
