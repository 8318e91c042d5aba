//! The blocks of the road, the pads, the gate, the Star Stone and the towers. Pages add models to them.

use glam::{IVec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell};
use isles_island::Spot;
use isles_voxels::{Grid, HEIGHT};

use super::road::{HEADROOM, NARROW, Road, WIDE, square, squares_apart};
use super::towers::Level;

pub(super) const PAD_MIDDLE: BlockId = BlockId::BRICK_YELLOW;
/// From a trunk to the edge of its crown, at most.
const CROWN: i32 = 4;

type Cells = Vec<(IVec3, Cell)>;

/// The y of a column's ground, under any tree.
pub(super) fn ground_under(grid: &Grid, column: IVec3) -> i32 {
    grid.column(column.x, column.z).iter().rposition(|cell| cell.def().natural).map_or(0, |y| y as i32)
}

/// Later ones take the place of earlier ones.
pub(super) fn cells(grid: &Grid, road: &Road) -> Cells {
    let mut cells = Cells::new();
    fell_trees(grid, road, &mut cells);
    for (middle, half) in road.plots() {
        for column in square(middle, half) {
            // On a slope, a column goes with the nearest step.
            let nearest =
                road.steps.iter().map(|step| step.cell()).min_by_key(|step| (step - column).xz().length_squared());
            let (at, block) = match nearest.filter(|&step| squares_apart(step, column) <= NARROW) {
                Some(step) => (column.with_y(step.y), BlockId::PEBBLES),
                None if middle == road.gate().cell() => (column, BlockId::BRICK_PURPLE),
                None if middle == road.stone.cell() => (column, BlockId::BRICK_YELLOW),
                None if column == middle => (column, PAD_MIDDLE),
                None if (column - middle).element_sum() % 2 == 0 => (column, BlockId::BRICK_SKY),
                None => (column, BlockId::BRICK_WHITE),
            };
            pave(grid, at, block, &mut cells);
        }
    }
    let across = road.way_out().zyx() * WIDE;
    for foot in [road.gate().cell() + across, road.gate().cell() - across] {
        cells.extend((0..HEADROOM).map(|up| (foot + IVec3::Y * up, Cell::of(BlockId::BRICK_PURPLE))));
    }
    cells.push((road.stone.cell(), Cell::of(BlockId::STAR_BLOCK)));
    cells
}

pub(super) fn tower(pad: Spot, level: Level) -> Cells {
    const STOREYS: [BlockId; 3] = [BlockId::BRICK_SKY, BlockId::BRICK_PINK, BlockId::BRICK_YELLOW];
    let storey = |(up, block): (u8, BlockId)| {
        (pad.cell() + IVec3::Y * i32::from(up), if up < level.0 { Cell::of(block) } else { Cell::AIR })
    };
    (0..).zip(STOREYS).map(storey).collect()
}

/// Fills up to it, and clears all that is over it.
fn pave(grid: &Grid, at: IVec3, block: BlockId, cells: &mut Cells) {
    let heights = (ground_under(grid, at) + 1).min(at.y - 1)..HEIGHT;
    cells.extend(heights.map(|y| (at.with_y(y), if y < at.y { Cell::of(block) } else { Cell::AIR })));
}

/// A tree that would hang over the road goes whole. Each leaf is taken to be the nearest trunk's.
fn fell_trees(grid: &Grid, road: &Road, cells: &mut Cells) {
    let side = grid.side() as i32;
    let mut columns: Vec<IVec3> = (0..side * side).map(|index| IVec3::new(index % side, 0, index / side)).collect();
    let mut is_near = vec![false; columns.len()];
    for at in road.plots().flat_map(|(middle, half)| square(middle.with_y(0), half + 2 * CROWN)) {
        is_near.get_mut((at.z * side + at.x) as usize).into_iter().for_each(|near| *near = true);
    }
    columns.retain(|at| is_near[(at.z * side + at.x) as usize]);
    columns.iter_mut().for_each(|at| at.y = ground_under(grid, *at) + 1);
    let trunks: Vec<IVec3> = columns.iter().copied().filter(|&at| grid.get(at).is_solid()).collect();
    for at in columns {
        let nearest = trunks.iter().min_by_key(|&trunk| (trunk - at).xz().length_squared());
        if nearest.is_some_and(|&trunk| squares_apart(trunk, at) <= CROWN && road.is_near(trunk, CROWN - 1)) {
            let tree = (at.y..HEIGHT).map(|y| at.with_y(y)).filter(|&at| is_of_a_tree(grid.get(at)));
            cells.extend(tree.map(|at| (at, Cell::AIR)));
        }
    }
}

fn is_of_a_tree(cell: Cell) -> bool {
    use isles_catalog::Tab::{Candy, Nature};
    cell.is_solid() && (cell.def().fruit || matches!(cell.def().tab, Some(Nature | Candy)))
}
