//! The animals and vehicles that players have sent away, so that a step can call them back.

use isles_wire::Millis;
use isles_wire::limits::NAME_CHARS;
use serde::{Deserialize, Serialize};

use super::names::Hand;
use super::steps::Selection;
use crate::bodies::Yaw;
use crate::{Audience, Island, Point, Row, Slot};

/// More than the animals and vehicles of the biggest island.
pub const MOST_FAREWELLS: usize = 256;

/// Kinds go by their keys.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Leaver {
    Animal { kind: String, name: String, at: Point },
    Vehicle { kind: String, paint: u8, at: (Point, Yaw) },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FarewellId(u32);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Farewell {
    hand: Hand,
    when: Millis,
    who: Leaver,
}

impl Row for Farewell {
    type Key = FarewellId;
    const NAME: &'static str = "ledger-farewells";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        match &self.who {
            Leaver::Animal { kind, name, .. } => kind.len() <= NAME_CHARS && name.chars().count() <= NAME_CHARS,
            Leaver::Vehicle { kind, .. } => kind.len() <= NAME_CHARS,
        }
    }
}

/// A fact: whichever feature has room for it brings it back, and says so with [`welcome_back`].
pub struct Recalled(pub FarewellId, pub Leaver);

pub fn say_farewell(island: &mut Island, by: Slot, who: Leaver) {
    let Some(hand) = super::sign(island, by) else { return };
    let id = FarewellId(island.rows::<Farewell>().last().map_or(0, |(last, _)| last.0.saturating_add(1)));
    island.put(id, Farewell { hand, when: island.clock(), who });
    if island.rows::<Farewell>().len() > MOST_FAREWELLS {
        drop_one(island);
    }
}

/// Of whoever holds most. As with cells, a visitor keeps what they did first, and the owner what they did last.
fn drop_one(island: &mut Island) {
    let (all, mut held) = (island.rows::<Farewell>(), [0_u32; 1 << u8::BITS]);
    all.iter().for_each(|(_, it)| held[usize::from(it.hand.0)] += 1);
    let Some(hand) = (0..=u8::MAX).max_by_key(|&hand| held[usize::from(hand)]).map(Hand) else { return };
    let mut theirs = all.iter().filter(|(_, it)| it.hand == hand).map(|&(id, _)| id);
    if let Some(id) = if hand == Hand::OWNER { theirs.next() } else { theirs.next_back() } {
        island.remove::<Farewell>(id);
    }
}

pub fn welcome_back(island: &mut Island, id: FarewellId) {
    island.remove::<Farewell>(id);
}

/// A hand for each one that it sent away.
pub(super) fn hands(island: &Island, whole: Option<&Selection>) -> Vec<Hand> {
    let all = island.rows::<Farewell>().iter().map(|(_, it)| it);
    all.filter(|it| whole.is_none_or(|whole| whole.holds(it.hand, it.when))).map(|it| it.hand).collect()
}

/// The first to have gone is the first to be offered room.
pub(super) fn recall(island: &mut Island, selection: &Selection) {
    for (id, Farewell { hand, when, who }) in island.rows::<Farewell>().to_vec() {
        if selection.holds(hand, when) {
            island.announce(Recalled(id, who));
        }
    }
}

pub(super) fn forget(island: &mut Island, hand: Hand) {
    island.remove_where::<Farewell>(|_, _, it| it.hand == hand);
}
