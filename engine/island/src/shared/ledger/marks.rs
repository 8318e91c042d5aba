//! How the ledger is kept: a stack of marks for each changed cell, oldest first, and a row for each 16 cells.
//!
//! A mark holds only what its cell was before. What it became is in the next mark, or on the island.

use glam::IVec3;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::names::{Coded, Hand};
use crate::{Audience, Island, Row, Rules, Spot};

/// Small, since a row is encoded and fed to the heir whole whenever one of its cells changes.
const PATCH: IVec3 = IVec3::new(2, 4, 2);
const PLACES: u8 = 16;
const MOST_IN_A_PATCH: usize = 2_048;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Mark {
    place: u8,
    pub hand: Hand,
    pub when: Millis,
    /// In the lowest of the marks that one step took back, this has changed places with the cell.
    pub before: Coded,
    /// The step that took it back, or 0.
    pub step: u32,
}

impl Mark {
    pub fn new(hand: Hand, when: Millis, before: Coded) -> Mark {
        Mark { place: 0, hand, when, before, step: 0 }
    }

    pub fn is_live(&self) -> bool {
        self.step == 0
    }
}

pub(super) type Stack = Vec<Mark>;

/// In order of place.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Patch(Vec<Mark>);

impl Row for Patch {
    /// Its lowest corner.
    type Key = Spot;
    const NAME: &'static str = "ledger";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.0.len() <= MOST_IN_A_PATCH
            && self.0.is_sorted_by_key(|mark| mark.place)
            && self.0.last().is_some_and(|last| last.place < PLACES)
    }
}

impl Patch {
    fn range(&self, place: u8) -> std::ops::Range<usize> {
        self.0.partition_point(|mark| mark.place < place)..self.0.partition_point(|mark| mark.place <= place)
    }
}

/// How many marks there are, so that no edit but the first has to count them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Total(u32);

impl Row for Total {
    type Key = ();
    const NAME: &'static str = "ledger-total";
    const AUDIENCE: Audience = Audience::Host;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Patch>();
    rules.table::<Total>();
}

pub(super) fn count(island: &Island) -> usize {
    let counted = || island.rows::<Patch>().iter().map(|(_, patch)| patch.0.len()).sum();
    island.get::<Total>(&()).map_or_else(counted, |total| total.0 as usize)
}

pub(super) fn at(island: &Island, at: Spot) -> &[Mark] {
    let (corner, place) = locate(at);
    island.get::<Patch>(&corner).map_or(&[], |patch| &patch.0[patch.range(place)])
}

pub(super) fn all(island: &Island) -> impl Iterator<Item = (Spot, &[Mark])> {
    island.rows::<Patch>().iter().flat_map(stacks_in)
}

pub(super) fn stacks_in((corner, patch): &(Spot, Patch)) -> impl Iterator<Item = (Spot, &[Mark])> {
    // A row under any other key comes from a garbled file, and could never be found again.
    let marks = if locate(*corner).0 == *corner { patch.0.as_slice() } else { &[] };
    marks.chunk_by(|one, next| one.place == next.place).map(move |stack| {
        let place = i32::from(stack[0].place);
        (Spot::of(corner.cell() + IVec3::new(place & 1, place >> 2, place >> 1 & 1)), stack)
    })
}

/// Has `change` rewrite the stack of each of `spots`, given its index. Neighbours in the list share one write.
pub(super) fn revise(island: &mut Island, spots: &[Spot], change: &mut dyn FnMut(usize, &mut Stack)) {
    let (mut total, mut index) = (count(island), 0);
    for together in spots.chunk_by(|&one, &next| locate(one).0 == locate(next).0) {
        let corner = locate(together[0]).0;
        let mut patch: Patch = island.get(&corner).cloned().unwrap_or_default();
        total = total.saturating_sub(patch.0.len());
        for &at in together {
            let place = locate(at).1;
            let range = patch.range(place);
            let mut stack = patch.0[range.clone()].to_vec();
            change(index, &mut stack);
            stack.iter_mut().for_each(|mark| mark.place = place);
            patch.0 = [&patch.0[..range.start], &stack, &patch.0[range.end..]].concat();
            index += 1;
        }
        total += patch.0.len();
        if patch.0.is_empty() { island.remove::<Patch>(corner) } else { island.put(corner, patch) }
    }
    if !spots.is_empty() {
        island.put((), Total(total as u32));
    }
}

/// Drops every mark that `is_unwanted`, given its stack and its index there. The mark under it takes on its change.
pub(super) fn forget(island: &mut Island, is_unwanted: &dyn Fn(&[Mark], usize) -> bool) {
    let has_any = |stack: &[Mark]| (0..stack.len()).any(|index| is_unwanted(stack, index));
    let spots: Vec<Spot> = all(island).filter(|(_, stack)| has_any(stack)).map(|(at, _)| at).collect();
    revise(island, &spots, &mut |_, stack| {
        *stack = (0..stack.len()).filter(|&index| !is_unwanted(stack, index)).map(|index| stack[index]).collect();
    });
}

fn locate(at: Spot) -> (Spot, u8) {
    let within = at.cell() % PATCH;
    (Spot::of(at.cell() - within), (within.x | within.z << 1 | within.y << 2) as u8)
}
