//! A box and the cells in it that are not empty. Its front is +z, and y is up.

use glam::{IVec3, U16Vec3};
use isles_catalog::{Cell, Facing};
use isles_voxels::{Grid, HEIGHT};

use crate::Unfit;

pub const MOST_CELLS: usize = 4_000_000;
/// As far as MagicaVoxel's own world reaches.
pub const MOST_SIDE: i32 = 2_048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    size: IVec3,
    /// Never none, in order of place, and each place once. A scene can be wide and nearly empty.
    cells: Vec<([u16; 3], Cell)>,
    drawings: Drawings,
}

/// The text of each, and the cell that shows it.
type Drawings = Vec<(IVec3, String)>;

impl Model {
    /// Where a place is listed twice, the later cell counts.
    pub fn new(size: IVec3, cells: &mut dyn Iterator<Item = (IVec3, Cell)>) -> Result<Model, Unfit> {
        Unfit::TooBig.unless(size.max_element() <= MOST_SIDE)?;
        let mut filled = Vec::new();
        for (at, cell) in cells.filter(|&(_, cell)| cell != Cell::AIR) {
            Unfit::Damaged.unless(at.cmpge(IVec3::ZERO).all() && at.cmplt(size).all())?;
            Unfit::TooBig.unless(filled.len() < MOST_CELLS)?;
            filled.push((at.as_u16vec3().to_array(), cell));
        }
        Unfit::Empty.unless(!filled.is_empty())?;
        filled.reverse();
        filled.sort_by_key(|&(at, _)| at);
        filled.dedup_by_key(|&mut (at, _)| at);
        Ok(Model { size, cells: filled, drawings: Vec::new() })
    }

    /// One that has no block under it is left out.
    pub fn with_drawings(self, mut drawings: Drawings) -> Model {
        drawings.retain(|(at, _)| self.get(*at) != Cell::AIR);
        Model { drawings, ..self }
    }

    /// The cells from `low` to `high`, both included, with the side that is towards `front` as its front.
    pub fn cut(grid: &Grid, low: IVec3, high: IVec3, front: Facing, mut drawings: Drawings) -> Result<Model, Unfit> {
        let back_again = undoing(front);
        let (one, other) = (turn(low, back_again), turn(high, back_again));
        let (origin, size) = (one.min(other), (one - other).abs() + 1);
        let mut cells = places(size).map(|at| (at, turn_cell(grid.get(turn(origin + at, front)), back_again)));
        drawings.iter_mut().for_each(|(at, _)| *at = turn(*at, back_again) - origin);
        Ok(Model::new(size, &mut cells)?.with_drawings(drawings))
    }

    /// All of it, sea and floor too. Its front is the side that faces a newcomer.
    pub fn of_island(grid: &Grid, drawings: Drawings) -> Result<Model, Unfit> {
        let side = grid.side() as i32;
        Model::cut(grid, IVec3::ZERO, IVec3::new(side, HEIGHT, side) - 1, Facing::North, drawings)
    }

    pub fn size(&self) -> IVec3 {
        self.size
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = (IVec3, Cell)> + Clone + '_ {
        self.cells.iter().map(|&(at, cell)| (U16Vec3::from(at).as_ivec3(), cell))
    }

    pub fn drawings(&self) -> &[(IVec3, String)] {
        &self.drawings
    }

    /// Air, outside it too.
    pub fn get(&self, at: IVec3) -> Cell {
        let found = self.cells.binary_search_by_key(&at.to_array(), |(at, _)| at.map(i32::from));
        found.map_or(Cell::AIR, |place| self.cells[place].1)
    }

    /// The lowest corner and the size of the smallest box that holds its cells.
    pub fn bounds(&self) -> (IVec3, IVec3) {
        let (low, high) =
            self.cells().fold((self.size, IVec3::ZERO), |(low, high), (at, _)| (low.min(at), high.max(at)));
        (low, high - low + 1)
    }
}

/// Every place in a box, in a model's order.
pub(crate) fn places(size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.x).flat_map(move |x| (0..size.y).flat_map(move |y| (0..size.z).map(move |z| IVec3::new(x, y, z))))
}

/// Takes +z to `front`.
pub(crate) fn turn(at: IVec3, front: Facing) -> IVec3 {
    let (sin, cos) = front.step();
    IVec3::new(at.x * cos + at.z * sin, at.y, at.z * cos - at.x * sin)
}

fn undoing(front: Facing) -> Facing {
    Facing::ALL[(4 - front as usize) % 4]
}

pub(crate) fn turn_cell(cell: Cell, front: Facing) -> Cell {
    let facing = Facing::ALL[(cell.facing() as usize + front as usize) % 4];
    if cell.def().turns { cell.with_facing(facing) } else { cell }
}
