//! The ledger of drawings: for each tile, who changed it, when, and from what.
//!
//! A step takes back only the dots that still are as they were left, so it spares what others have drawn since.

use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::names::Hand;
use super::steps::Selection;
use super::{Go, answerable, room};
use crate::drawings::{self, MOST_DRAWINGS, TILES, Tile, TileAt};
use crate::{Audience, Island, Phase, Row, Rules, Spot};

const DEEPEST: usize = 6;
/// As many as the island's own drawings can have. Boards that have gone take up room here too.
const MOST_ROWS: usize = MOST_DRAWINGS * TILES as usize;

/// What the tile became is in the next layer, or on the island.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Layer {
    /// [`Hand::NOBODY`]'s are never taken back.
    hand: Hand,
    when: Millis,
    before: Tile,
    /// The step that took this change back, or that made it if it is nobody's. 0 if there is none to undo.
    step: u32,
}

/// Oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Layers(Vec<Layer>);

impl Row for Layers {
    type Key = TileAt;
    const NAME: &'static str = "ledger-drawings";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.0.len() <= DEEPEST && self.0.iter().all(|layer| layer.before.is_sound())
    }
}

/// The rows of one board or frame. There is at least one.
type Board = [(TileAt, Layers)];
/// Which layers are to be taken back.
type Choice<'a> = &'a dyn Fn(&Layer) -> bool;

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Layers>();
    rules.tick(Phase::Tidy, sweep);
}

/// Notes that these tiles have just been changed from these.
pub(crate) fn record(island: &mut Island, replaced: &[(TileAt, Tile)]) {
    if replaced.is_empty() {
        return;
    }
    let (hand, when) = answerable(island).unwrap_or((Hand::NOBODY, island.clock()));
    let go = Go::ending(island, when);
    for &(at, before) in replaced {
        let (mut layers, now) = (layers_at(island, at), drawings::tile(island, at));
        match layers.last().copied() {
            Some(top) if top.hand == hand && top.step == 0 && go.holds(top.when) => {
                layers.pop_if(|top| top.before == now);
            }
            _ => push(island, &mut layers, Layer { hand, when, before, step: 0 }),
        }
        store(island, at, layers);
    }
    make_room(island);
}

/// The owner has put another drawing here. Taking back a visitor must not let the old one show through it.
pub fn adopt(island: &mut Island, at: Spot) {
    for (at, Layers(mut layers)) in drawings::tiles_of(island.rows::<Layers>(), at).to_vec() {
        for layer in &mut layers {
            if layer.step != 0 {
                layer.disown();
            } else if layer.hand.is_a_visitors() {
                layer.hand = Hand::OWNER;
            }
        }
        store(island, at, layers);
    }
}

/// This hand's number is about to be somebody else's.
pub(super) fn disown(island: &mut Island, hand: Hand) {
    revise(island, &|layer| layer.hand == hand, Layer::disown);
}

/// What the step took back stays so for good.
pub(super) fn forget(island: &mut Island, step: u32) {
    revise(island, &|layer| layer.step == step, Layer::disown);
}

/// The boards and frames that [`take_back`] would change.
pub(super) fn places(island: &Island, selection: &Selection) -> Vec<Spot> {
    boards(island).filter(|board| would_change(island, board, selection)).map(spot_of).collect()
}

/// A hand for each drawing in which it has something to take back: with all of `whole`, or without one, by itself.
pub(super) fn hands(island: &Island, whole: Option<&Selection>) -> Vec<Hand> {
    let mut hands = Vec::new();
    for board in boards(island) {
        let mut tried = Vec::new();
        for layer in board.iter().flat_map(|(_, layers)| &layers.0) {
            let alone = Selection::only(layer.hand);
            let selection = whole.unwrap_or(&alone);
            if layer.is_in(selection) && !tried.contains(&layer.hand) {
                tried.push(layer.hand);
                hands.extend(would_change(island, board, selection).then_some(layer.hand));
            }
        }
    }
    hands
}

/// Takes back the strokes round `change_cells`, with which boards may go and others come back.
pub(super) fn take_back<T>(
    island: &mut Island,
    selection: &Selection,
    step: u32,
    change_cells: impl FnOnce(&mut Island) -> T,
) -> T {
    let is_chosen = |layer: &Layer| layer.is_in(selection);
    redraw(island, &is_chosen, step);
    let changed = change_cells(island);
    redraw(island, &is_chosen, step);
    changed
}

/// In the same way.
pub(super) fn undo(island: &mut Island, step: u32, change_cells: impl FnOnce(&mut Island)) {
    let is_chosen = |layer: &Layer| layer.hand == Hand::NOBODY && layer.step == step;
    redraw(island, &is_chosen, 0);
    change_cells(island);
    redraw(island, &is_chosen, 0);
    revise(island, &|layer| layer.step == step, |layer| layer.step = 0);
}

impl Layer {
    fn is_in(&self, selection: &Selection) -> bool {
        self.step == 0 && self.hand != Hand::NOBODY && selection.holds(self.hand, self.when)
    }

    fn disown(&mut self) {
        (self.hand, self.step) = (Hand::NOBODY, 0);
    }
}

fn would_change(island: &Island, board: &Board, selection: &Selection) -> bool {
    let is_changed = |(at, Layers(layers)): &(TileAt, Layers)| {
        let now = drawings::tile(island, *at);
        peel(now, layers, &|layer| layer.is_in(selection)).0 != now
    };
    board.iter().any(is_changed) && can_show(island, spot_of(board))
}

/// Takes back the chosen layers, as `step`. That is itself a layer.
fn redraw(island: &mut Island, is_chosen: Choice, step: u32) {
    for spot in boards(island).map(spot_of).collect::<Vec<_>>() {
        if !can_show(island, spot) {
            continue;
        }
        for (at, Layers(mut layers)) in drawings::tiles_of(island.rows::<Layers>(), spot).to_vec() {
            let before = drawings::tile(island, at);
            let (tile, wholly_back) = peel(before, &layers, is_chosen);
            // Or taking back and undoing by turns would push the visitor's own layers out.
            let is_undone = |top: &mut Layer| top.hand == Hand::NOBODY && is_chosen(top) && top.before == tile;
            let is_recorded = tile == before || layers.pop_if(is_undone).is_some();
            let marked = layers.iter_mut().enumerate().filter(|(index, _)| wholly_back.contains(index));
            marked.for_each(|(_, layer)| layer.step = step);
            if !is_recorded {
                push(island, &mut layers, Layer { hand: Hand::NOBODY, when: island.clock(), before, step });
            }
            store(island, at, layers);
            drawings::set_tile(island, at, tile);
        }
    }
}

/// The tile without the chosen layers, and which of those have left nothing behind. The rest lie under somebody
/// else's strokes, and can be taken back once those have been.
fn peel(now: Tile, layers: &[Layer], is_chosen: Choice) -> (Tile, Vec<usize>) {
    let (mut tile, mut after, mut wholly_back) = (now, now, Vec::new());
    for (index, layer) in layers.iter().enumerate().rev() {
        if is_chosen(layer) {
            wholly_back.extend(tile.shows_all_of(layer.before, after).then_some(index));
            tile = tile.without(layer.before, after);
        }
        after = layer.before;
    }
    (tile, wholly_back)
}

fn can_show(island: &Island, at: Spot) -> bool {
    drawings::can_hold_one(island.grid().get(at.cell())) && drawings::has_room_for(island, at)
}

/// To make room, two changes in a row become one, or else one that is not a visitor's is left for good. What a visitor
/// covered is kept longest, and the owner's strokes are never put down to a visitor.
fn push(island: &Island, layers: &mut Vec<Layer>, layer: Layer) {
    layers.push(layer);
    if layers.len() <= DEEPEST {
        return;
    }
    let second_of_two = |are_alike: fn(Hand, Hand) -> bool| {
        let can_join = |(one, next): (&Layer, &Layer)| {
            are_alike(one.hand, next.hand)
                && one.step == next.step
                && Go::ending(island, next.when).is_as_seen(one.when)
        };
        layers.iter().zip(&layers[1..]).position(can_join).map(|first| first + 1)
    };
    let spare = second_of_two(|one, next| one == next).or((!layers[0].hand.is_a_visitors()).then_some(0));
    let of_two_visitors = second_of_two(|one, next| one.is_a_visitors() && next.is_a_visitors());
    let dropped = spare.or_else(|| leave_one_of_the_owners(layers)).or(of_two_visitors);
    layers.remove(dropped.unwrap_or(0));
}

/// Draws the owner's oldest change into the layers under it, as if it had always been there. Gives its index.
fn leave_one_of_the_owners(layers: &mut [Layer]) -> Option<usize> {
    let index = layers.windows(2).position(|pair| pair[0].hand == Hand::OWNER && pair[0].step == 0)?;
    let (before, after) = (layers[index].before, layers[index + 1].before);
    layers[..index].iter_mut().for_each(|under| under.before = under.before.with(before, after));
    Some(index)
}

/// Forgets whole boards, the stalest first, and last those where a visitor has covered somebody else's work.
fn make_room(island: &mut Island) {
    let covers_work = |(_, Layers(layers)): &(TileAt, Layers)| {
        let firsts = layers.chunk_by(|one, next| one.hand == next.hand).map(|run| run[0]);
        firsts.filter(|layer| layer.hand.is_a_visitors()).any(|layer| layer.before != Tile::default())
    };
    let worth = |board: &&Board| {
        let latest = board.iter().filter_map(|(_, layers)| layers.0.last()).map(|layer| layer.when).max();
        (board.iter().any(covers_work), latest)
    };
    // A change adds no more rows than this, and a garbled file must not keep the host here.
    for _ in 0..TILES {
        if island.rows::<Layers>().len() <= MOST_ROWS {
            return;
        }
        let least = boards(island).min_by_key(worth).map(spot_of);
        island.remove_where::<Layers>(|_, &(at, _), _| Some(at) == least);
    }
}

/// Looks through a few rows for layers that no step could reach any more.
fn sweep(island: &mut Island) {
    let now = island.clock();
    let is_spent =
        |layer: &Layer| layer.step == 0 && !layer.hand.is_a_visitors() && room::is_beyond_rewinding(now, layer.when);
    let due = room::to_sweep(now, island.rows::<Layers>()).iter().filter(|(_, it)| it.0.first().is_none_or(is_spent));
    for (at, Layers(layers)) in due.cloned().collect::<Vec<_>>() {
        store(island, at, layers.into_iter().skip_while(is_spent).collect());
    }
}

fn boards(island: &Island) -> impl Iterator<Item = &Board> {
    island.rows::<Layers>().chunk_by(|((one, _), _), ((next, _), _)| one == next)
}

fn spot_of(board: &Board) -> Spot {
    board[0].0.0
}

fn layers_at(island: &Island, at: TileAt) -> Vec<Layer> {
    island.get::<Layers>(&at).cloned().unwrap_or_default().0
}

fn store(island: &mut Island, at: TileAt, layers: Vec<Layer>) {
    if layers.is_empty() { island.remove::<Layers>(at) } else { island.put(at, Layers(layers)) }
}

fn revise(island: &mut Island, is_chosen: Choice, change: fn(&mut Layer)) {
    let chosen = island.rows::<Layers>().iter().filter(|(_, layers)| layers.0.iter().any(is_chosen));
    for (at, Layers(mut layers)) in chosen.cloned().collect::<Vec<_>>() {
        layers.iter_mut().filter(|layer| is_chosen(layer)).for_each(change);
        store(island, at, layers);
    }
}
