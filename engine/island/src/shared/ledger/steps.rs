//! Taking back a part of the ledger in one step, and undoing such steps.

use isles_catalog::{BlockId, Cell, Shape};
use isles_wire::limits::NAME_CHARS;
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::marks::{self, Mark};
use super::names::{Builder, Hand, Palette};
use super::{REWIND_MINUTES, Unseen, farewells, strokes};
use crate::edits::{self, Cause};
use crate::players::Player;
use crate::{Audience, Island, Outcome, Refusal, Row, Spot};

/// The steps that can be undone, the latest first.
pub const MOST_STEPS: usize = 8;
const BLOCKS_SHOWN: usize = 3;

/// A part of the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    Visitor(PlayerId),
    /// Everybody's work, for up to [`REWIND_MINUTES`].
    LastMinutes(u8),
    /// Visitors' work since [`Unseen`] began.
    Unseen,
}

/// A step that can still be undone. Every page holds them, to say why things have vanished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub scope: Scope,
    /// The visitor's, if it was one visitor's work.
    pub name: String,
}

impl Row for Step {
    /// From 1.
    type Key = u32;
    const NAME: &'static str = "ledger-steps";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.name.chars().count() <= NAME_CHARS
    }
}

/// A fact: a step has been taken or undone.
pub struct Stepped;

/// What one visitor has done, in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub player: Player,
    pub built: u32,
    pub dug: u32,
    /// What they built with most.
    pub blocks: Vec<BlockId>,
    /// How many drawings they changed.
    pub drawings: u32,
    /// Animals and vehicles.
    pub sent_away: u32,
}

impl Share {
    fn size(&self) -> u32 {
        self.built + self.dug + self.drawings + self.sent_away
    }
}

/// The marks of some hands from some time on.
pub(super) struct Selection {
    hands: std::ops::RangeInclusive<Hand>,
    since: Millis,
}

/// How one cell goes back: the marks from `from` up are taken back, which leaves `to` there.
#[derive(Clone, Copy)]
struct Cut {
    from: usize,
    to: Cell,
}

impl Selection {
    fn of(island: &Island, scope: Scope) -> Option<Selection> {
        match scope {
            Scope::Visitor(id) => builder(island, id).map(|&(hand, _)| Selection::only(hand)),
            Scope::LastMinutes(minutes) => (1..=REWIND_MINUTES).contains(&minutes).then(|| Selection {
                hands: Hand::OWNER..=Hand::NOBODY,
                since: island.clock().since(Millis(u64::from(minutes) * 60_000)),
            }),
            Scope::Unseen => {
                island.get::<Unseen>(&()).map(|unseen| Selection { hands: Hand(1)..=Hand::NOBODY, since: unseen.since })
            }
        }
    }

    pub fn only(hand: Hand) -> Selection {
        Selection { hands: hand..=hand, since: Millis(0) }
    }

    pub fn holds(&self, hand: Hand, when: Millis) -> bool {
        self.hands.contains(&hand) && when >= self.since
    }

    /// A change is taken back only if the cell still is, or is again, as that change left it.
    fn cut(&self, palette: &Palette, stack: &[Mark], now: Cell) -> Option<Cut> {
        let (mut cut, mut after) = (Cut { from: stack.len(), to: now }, now);
        for (index, mark) in stack.iter().enumerate().rev().filter(|(_, mark)| mark.is_live()) {
            let Some(before) = palette.cell(mark.before) else { break };
            if self.holds(mark.hand, mark.when) && edits::same_thing(after, cut.to) {
                cut = Cut { from: index, to: before };
            }
            after = before;
        }
        (!edits::same_thing(cut.to, now)).then_some(cut)
    }

    fn cuts(&self, island: &Island, palette: &Palette) -> Vec<(Spot, Cut)> {
        let cut = |(at, stack): (Spot, _)| Some((at, self.cut(palette, stack, island.grid().get(at.cell()))?));
        marks::all(island).filter_map(cut).collect()
    }
}

fn builder(island: &Island, id: PlayerId) -> Option<&(Hand, Builder)> {
    island.rows::<Builder>().iter().find(|(_, builder)| builder.0.id == id)
}

/// How many cells [`take_back`] would change, or change the drawing of, and how many it would call back.
pub fn cells_in(island: &Island, scope: Scope) -> u32 {
    let Some(selection) = Selection::of(island, scope) else { return 0 };
    let (cuts, mut redrawn) = (selection.cuts(island, &Palette::of(island)), strokes::places(island, &selection));
    redrawn.retain(|at| cuts.iter().all(|(cut, _)| cut != at));
    (cuts.len() + redrawn.len() + farewells::hands(island, Some(&selection)).len()) as u32
}

/// Each visitor's part of `scope`, or without one, what could be taken back of each alone. The biggest comes first.
pub fn shares(island: &Island, scope: Option<Scope>) -> Vec<Share> {
    let (palette, whole) = (Palette::of(island), scope.and_then(|scope| Selection::of(island, scope)));
    if scope.is_some() && whole.is_none() {
        return Vec::new();
    }
    // By hand's number: how many cells were dug, and how many were built of each block.
    let mut tallies = vec![(0, Vec::<(u32, BlockId)>::new()); 1 << u8::BITS];
    for (at, stack) in marks::all(island) {
        let now = island.grid().get(at.cell());
        let (mut after, mut counted) = (now, Vec::new());
        for (index, mark) in stack.iter().enumerate().rev().filter(|(_, mark)| mark.is_live()) {
            let alone = Selection::only(mark.hand);
            let cut = whole.as_ref().unwrap_or(&alone).cut(&palette, stack, now);
            if cut.is_some_and(|cut| cut.from <= index) && !counted.contains(&mark.hand) {
                counted.push(mark.hand);
                let (dug, built) = &mut tallies[usize::from(mark.hand.0)];
                // Water that has run into a hole is still a hole.
                let was_solid = palette.cell(mark.before).is_some_and(Cell::is_solid);
                match built.iter_mut().find(|(_, block)| *block == after.block()) {
                    _ if after == Cell::AIR || was_solid && after.def().shape == Shape::Liquid => *dug += 1,
                    Some((count, _)) => *count += 1,
                    None => built.push((1, after.block())),
                }
            }
            after = palette.cell(mark.before).unwrap_or(after);
        }
    }
    let (drawers, senders) = (strokes::hands(island, whole.as_ref()), farewells::hands(island, whole.as_ref()));
    let mut shares: Vec<Share> = Vec::new();
    for (hand, Builder(player)) in island.rows::<Builder>() {
        let (dug, mut of_each) = std::mem::take(&mut tallies[usize::from(hand.0)]);
        let built = of_each.iter().map(|(count, _)| count).sum();
        let most_used = || (0..of_each.len()).max_by_key(|&at| of_each[at].0).map(|at| of_each.remove(at).1);
        let blocks = std::iter::from_fn(most_used).take(BLOCKS_SHOWN).collect();
        let [drawings, sent_away] = [&drawers, &senders].map(|all| all.iter().filter(|&it| it == hand).count() as u32);
        let player = Player { look: player.look.tidied(), ..player.clone() };
        shares.push(Share { player, built, dug, blocks, drawings, sent_away });
    }
    shares.retain(|share| share.size() > 0);
    isles_wire::sort_by_key(&mut shares, |share| std::cmp::Reverse(share.size()));
    shares
}

/// No limit on edits holds here: the ledger's own capacity bounds a step.
pub fn take_back(island: &mut Island, scope: Scope) -> Outcome {
    let mut palette = Palette::of(island);
    let selection = Selection::of(island, scope).ok_or(Refusal::NOTHING_TO_DO)?;
    let cuts = selection.cuts(island, &palette);
    let has_sent_away = !farewells::hands(island, Some(&selection)).is_empty();
    Refusal::NOTHING_TO_DO
        .unless(!cuts.is_empty() || has_sent_away || !strokes::places(island, &selection).is_empty())?;
    let step = island.rows::<Step>().last().map_or(1, |(last, _)| last.saturating_add(1));
    let changes = strokes::take_back(island, &selection, step, |island| put_back(island, &cuts));

    // What only followed from the step is marked too, so that undoing it brings that back as well.
    let (now, mut spots, mut replaced) = (island.clock(), Vec::new(), Vec::new());
    for &(at, cut) in &cuts {
        if let Ok(found) = changes.binary_search_by_key(&at, |change| change.at) {
            spots.push(at);
            replaced.push((Some(cut.from), changes[found].before));
        }
    }
    let mut note = |island: &mut Island, spots: &[Spot], replaced: &[(Option<usize>, Cell)]| {
        marks::revise(island, spots, &mut |index, stack| {
            let (from, Some(held)) = (replaced[index].0, palette.code(replaced[index].1)) else { return };
            let from = from.unwrap_or_else(|| {
                stack.push(Mark::new(Hand::NOBODY, now, held));
                stack.len() - 1
            });
            stack[from].before = held;
            stack[from..].iter_mut().filter(|mark| mark.is_live()).for_each(|mark| mark.step = step);
        });
    };
    note(island, &spots, &replaced);
    for change in changes.iter().filter(|change| !edits::same_thing(change.before, change.after)) {
        if marks::at(island, change.at).iter().all(|mark| mark.step != step) {
            note(island, &[change.at], &[(None, change.before)]);
        }
    }
    palette.store(island);
    farewells::recall(island, &selection);

    let visitor = if let Scope::Visitor(id) = scope { builder(island, id) } else { None };
    island.put(step, Step { scope, name: visitor.map(|(_, builder)| builder.0.name.clone()).unwrap_or_default() });
    if island.rows::<Step>().len() > MOST_STEPS {
        forget_the_oldest(island);
    }
    Ok(())
}

/// Undoes the latest step, but for the cells that anybody has changed since. Those whom it called back stay.
pub fn undo(island: &mut Island) -> Outcome {
    let &(step, _) = island.rows::<Step>().last().ok_or(Refusal::NOTHING_TO_DO)?;
    let mut palette = Palette::of(island);
    let cut = |(at, stack): (Spot, &[Mark])| {
        let from = stack.iter().position(|mark| mark.step == step)?;
        let to = palette.cell(stack[from].before)?;
        (!stack[from..].iter().any(Mark::is_live)).then_some((at, Cut { from, to }))
    };
    let cuts: Vec<(Spot, Cut)> = marks::all(island).filter_map(cut).collect();
    let spots: Vec<Spot> = cuts.iter().map(|&(at, _)| at).collect();
    let held: Vec<_> = spots.iter().map(|at| palette.code(island.grid().get(at.cell()))).collect();
    marks::revise(island, &spots, &mut |index, stack| {
        let lowest = &mut stack[cuts[index].1.from];
        lowest.before = held[index].unwrap_or(lowest.before);
        stack.iter_mut().filter(|mark| mark.step == step && mark.hand != Hand::NOBODY).for_each(|mark| mark.step = 0);
    });
    palette.store(island);
    strokes::undo(island, step, |island| drop(put_back(island, &cuts)));
    forget(island, step);
    Ok(())
}

/// Whether there was one.
pub(super) fn forget_the_oldest(island: &mut Island) -> bool {
    island.rows::<Step>().first().map(|&(oldest, _)| oldest).map(|oldest| forget(island, oldest)).is_some()
}

fn forget(island: &mut Island, step: u32) {
    marks::forget(island, &|stack, index| stack[index].step == step);
    strokes::forget(island, step);
    island.remove::<Step>(step);
}

/// Gives the changes, with all that followed from them. They are nobody's new work.
fn put_back(island: &mut Island, cuts: &[(Spot, Cut)]) -> Vec<crate::Change> {
    let mark = island.mark();
    let cells: Vec<_> = cuts.iter().map(|(at, cut)| (at.cell(), cut.to)).collect();
    edits::because_of(island, Cause::Nature, |island| edits::write(island, &cells, true));
    island.announce(Stepped);
    island.cell_changes_since(mark)
}
