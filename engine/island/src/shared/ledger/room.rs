//! Keeps the ledger within its bounds, in such a way that a flood of edits costs only the record of that flood.

use isles_catalog::Shape;
use isles_wire::Millis;

use super::REWIND_MINUTES;
use super::marks::{self, Mark, Patch, Stack};
use super::names::{Hand, Palette};
use super::steps;
use crate::{Island, Spot};

/// The most that [`load`] may be: 110,000 changes side by side, or 41,000 far apart.
pub const CAPACITY: usize = 125_000;
/// Making room reads the whole ledger, so it makes plenty.
const EASED: usize = CAPACITY / 10 * 9;
/// When the ledger is full, what is older than this by the island's clock goes first.
const STALE: Millis = Millis(24 * 3_600_000);
const DEEPEST: usize = 8;

/// One for each mark and two for each row, which bounds both the bytes and the rows.
pub fn load(island: &Island) -> usize {
    marks::count(island) + 2 * island.rows::<Patch>().len()
}

/// By hand's number, the marks that are in force.
pub(super) fn held_by_each(island: &Island) -> Vec<usize> {
    let mut held = vec![0; 1 << u8::BITS];
    for (_, stack) in marks::all(island) {
        stack.iter().filter(|mark| mark.is_live()).for_each(|mark| held[usize::from(mark.hand.0)] += 1);
    }
    held
}

/// Whoever holds most gives way.
pub(super) fn make(island: &mut Island) {
    if load(island) <= CAPACITY {
        return;
    }
    let now = island.clock();
    marks::forget(island, &|stack, index| stack[index].is_live() && now.since(stack[index].when) > STALE);
    while load(island) > EASED {
        let held = held_by_each(island);
        let taken_back = marks::count(island).saturating_sub(held.iter().sum());
        let (hand, most) = (0..=u8::MAX).map(Hand).zip(held).max_by_key(|&(_, held)| held).unwrap_or((Hand::OWNER, 0));
        if taken_back > most && steps::forget_the_oldest(island) {
            continue;
        }
        if most == 0 {
            return marks::forget(island, &|_, _| true);
        }
        give_up(island, hand, (load(island) - EASED).max(CAPACITY / 100).min(most / 2));
    }
}

/// Drops more than `count` of one hand's marks, those first that a take-back misses least.
fn give_up(island: &mut Island, hand: Hand, count: usize) {
    let palette = Palette::of(island);
    let worth = |stack: &[Mark], index: usize| {
        let mark = Some(stack[index]).filter(|mark| mark.is_live() && mark.hand == hand)?;
        let is_wild =
            |cell: isles_catalog::Cell| cell.def().natural || matches!(cell.def().shape, Shape::Empty | Shape::Liquid);
        let class: u64 = match stack[..index].iter().rfind(|under| under.is_live()) {
            Some(under) if under.hand == hand => 0,
            None if palette.cell(mark.before).is_none_or(is_wild) => 1,
            _ => 2,
        };
        // A visitor keeps what they did first. The owner's marks serve only to rewind, so the latest are kept.
        let lateness = if hand == Hand::OWNER { mark.when.0 } else { !mark.when.0 };
        Some(class << 62 | lateness & u64::MAX >> 2)
    };
    let mut worths = Vec::new();
    for (_, stack) in marks::all(island) {
        worths.extend((0..stack.len()).filter_map(|index| worth(stack, index)));
    }
    isles_wire::sort_by_key(&mut worths, |&worth| worth);
    let dearest = worths.get(count).copied().unwrap_or(u64::MAX);
    marks::forget(island, &|stack, index| worth(stack, index).is_some_and(|worth| worth <= dearest));
}

/// Makes room in one cell's stack. Two changes in a row by one player become one, or else one in the middle goes.
pub(super) fn thin(stack: &mut Stack) {
    let live: Vec<usize> = (0..stack.len()).filter(|&index| stack[index].is_live()).collect();
    if live.len() >= DEEPEST {
        let repeat = live.windows(2).find(|pair| stack[pair[0]].hand == stack[pair[1]].hand);
        stack.remove(repeat.map_or(live[DEEPEST / 2], |pair| pair[1]));
    }
}

/// Looks through a few rows for the owner's marks that are too old to rewind, and that cover nobody else's.
pub(super) fn sweep(island: &mut Island) {
    let now = island.clock();
    let is_spent = |mark: &Mark| mark.is_live() && mark.hand == Hand::OWNER && is_beyond_rewinding(now, mark.when);
    let stacks = to_sweep(now, island.rows::<Patch>()).iter().flat_map(marks::stacks_in);
    let spots: Vec<Spot> = stacks.filter(|(_, stack)| is_spent(&stack[0])).map(|(at, _)| at).collect();
    marks::revise(island, &spots, &mut |_, stack| {
        stack.drain(..stack.iter().take_while(|mark| is_spent(mark)).count());
    });
}

/// This tick's few of `rows`.
pub(super) fn to_sweep<R>(now: Millis, rows: &[R]) -> &[R] {
    const ROWS_A_TICK: usize = 8;
    let first = crate::rules::hash(&now.0.to_le_bytes()) as usize % rows.len().max(1);
    &rows[first..rows.len().min(first + ROWS_A_TICK)]
}

pub(super) fn is_beyond_rewinding(now: Millis, when: Millis) -> bool {
    now.since(when).0 > u64::from(REWIND_MINUTES) * 60_000
}
