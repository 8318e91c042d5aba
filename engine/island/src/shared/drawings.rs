//! The drawings on boards and in frames, which players draw and the ledger takes back.

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_profile::drawing::{Colour, Dot, Drawing, HEIGHT, WIDTH};
use serde::{Deserialize, Serialize};

use crate::{Audience, Island, Refusal, Row, Rules, Spot, ledger};

pub const MOST_DRAWINGS: usize = 64;
pub const TOO_MANY_DRAWINGS: Refusal = Refusal::new("too-many-drawings");

const SIDE: usize = 8;
pub(crate) const TILES: u8 = (WIDTH * HEIGHT / (SIDE * SIDE)) as u8;

/// A board or frame, and a tile's place on it, in rows from the top left.
pub type TileAt = (Spot, u8);

/// A square of a drawing, two dots to a byte, so that a stroke sends only what it touched. Blank ones have no row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile([u8; SIDE * SIDE / 2]);

impl Row for Tile {
    type Key = TileAt;
    const NAME: &'static str = "drawings";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        (0..SIDE * SIDE).all(|index| self.colour(index).exists())
    }
}

impl Tile {
    fn of(colour: impl Fn(usize) -> Colour) -> Tile {
        Tile(std::array::from_fn(|pair| colour(2 * pair).0 | colour(2 * pair + 1).0 << 4))
    }

    fn colour(&self, index: usize) -> Colour {
        Colour(self.0[index / 2] >> (index % 2 * 4) & 15)
    }

    /// Without the change from `before` to `after`, but for the dots that have been drawn over since.
    pub(crate) fn without(self, before: Tile, after: Tile) -> Tile {
        Tile::of(|index| if self.colour(index) == after.colour(index) { before } else { self }.colour(index))
    }

    /// With the dots that changed from `before` to `after`.
    pub(crate) fn with(self, before: Tile, after: Tile) -> Tile {
        Tile::of(|index| if before.colour(index) == after.colour(index) { self } else { after }.colour(index))
    }

    /// Whether no dot of the change from `before` to `after` has been drawn over.
    pub(crate) fn shows_all_of(self, before: Tile, after: Tile) -> bool {
        (0..SIDE * SIDE).all(|index| [self, before].iter().any(|tile| tile.colour(index) == after.colour(index)))
    }
}

/// A fact: the board or frame that has just been put down here came with this drawing on it.
pub struct Brought(pub Spot, pub Drawing);

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Tile>();
}

pub fn can_hold_one(cell: Cell) -> bool {
    matches!(cell.block(), BlockId::DRAWING_BOARD | BlockId::PICTURE_FRAME)
}

pub fn on(island: &Island, at: Spot) -> Drawing {
    let mut drawing = Drawing::default();
    for &((_, place), tile) in tiles_of(island.rows::<Tile>(), at).iter().filter(|((_, place), _)| *place < TILES) {
        (0..SIDE * SIDE).for_each(|index| drawing.set(dot(place, index), tile.colour(index)));
    }
    drawing
}

/// One drawing's, out of all the rows.
pub fn tiles_of<R>(rows: &[(TileAt, R)], at: Spot) -> &[(TileAt, R)] {
    &rows[rows.partition_point(|((spot, _), _)| *spot < at)..rows.partition_point(|((spot, _), _)| *spot <= at)]
}

/// The boards and frames that have a drawing.
pub fn places(island: &Island) -> Vec<Spot> {
    let rows = island.rows::<Tile>();
    let spot_of = |row: usize| rows.get(row).map(|&((at, _), _)| at);
    let each = std::iter::successors(spot_of(0), |&last| spot_of(rows.partition_point(|((at, _), _)| *at <= last)));
    each.filter(|at| can_hold_one(island.grid().get(at.cell()))).take(MOST_DRAWINGS).collect()
}

/// Each one's cell and text, for a copy of the island's blocks.
pub fn texts(island: &Island) -> Vec<(IVec3, String)> {
    places(island).into_iter().map(|at| (at.cell(), on(island, at).to_text())).collect()
}

pub fn has_room_for(island: &Island, at: Spot) -> bool {
    !tiles_of(island.rows::<Tile>(), at).is_empty() || places(island).len() < MOST_DRAWINGS
}

/// Somebody's work, which the ledger notes. Gives how many tiles have changed.
pub fn write(island: &mut Island, at: Spot, drawing: &Drawing) -> u32 {
    let replaced = replace(island, at, drawing);
    ledger::record_strokes(island, &replaced);
    replaced.len() as u32
}

/// For a drawing that goes and comes back with its board. To the ledger it has been there all along.
pub fn show(island: &mut Island, at: Spot, drawing: &Drawing) {
    replace(island, at, drawing);
}

fn replace(island: &mut Island, at: Spot, drawing: &Drawing) -> Vec<(TileAt, Tile)> {
    let mut replaced = Vec::new();
    for place in 0..TILES {
        let (before, after) = (tile(island, (at, place)), Tile::of(|index| drawing.get(dot(place, index))));
        if before != after {
            set_tile(island, (at, place), after);
            replaced.push(((at, place), before));
        }
    }
    replaced
}

pub(crate) fn tile(island: &Island, at: TileAt) -> Tile {
    island.get(&at).copied().unwrap_or_default()
}

pub(crate) fn set_tile(island: &mut Island, at: TileAt, tile: Tile) {
    if tile == Tile::default() { island.remove::<Tile>(at) } else { island.put(at, tile) }
}

fn dot(place: u8, index: usize) -> Dot {
    let (left, top) = (usize::from(place) * SIDE % WIDTH, usize::from(place) * SIDE / WIDTH * SIDE);
    Dot((left + index % SIDE) as u8, (top + index / SIDE) as u8)
}
