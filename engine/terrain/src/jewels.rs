//! Where gem rocks are: buried in veins, and a few in plain sight on the mountains.

use glam::{IVec2, IVec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::dice::Dice;
use crate::kind::scale;
use crate::relief::Relief;
use crate::strata::MEADOW;

/// All but the diamond's.
pub(crate) const COMMON_ROCKS: [BlockId; 4] =
    [BlockId::RUBY_ROCK, BlockId::SAPPHIRE_ROCK, BlockId::EMERALD_ROCK, BlockId::AMETHYST_ROCK];
const VEINS: u32 = 110;
const DIAMOND_PERCENT: u32 = 12;
/// Under the surface, in cells: two or three goes with the big pick.
const DEEPEST: i32 = 7;
const TRIES: usize = 100;
const AROUND: [IVec3; 6] = [IVec3::X, IVec3::Y, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Y, IVec3::NEG_Z];

/// The gem rocks to bury under an island's land, new or old, where nobody can see them. No two veins touch.
pub fn jewel_veins(grid: &Grid, seed: u64) -> Vec<(IVec3, Cell)> {
    let mut dice = Dice::new(!seed);
    let mut rocks: Vec<(IVec3, Cell)> = Vec::new();
    let count = scale(grid.side(), VEINS);
    for vein in 0..count {
        let is_diamond = vein * 100 < count * DIAMOND_PERCENT;
        let rock = if is_diamond { BlockId::DIAMOND_ROCK } else { COMMON_ROCKS[vein as usize % COMMON_ROCKS.len()] };
        let is_free = |&at: &IVec3| is_hidden(grid, at) && rocks.iter().all(|rock| rock.0.distance_squared(at) > 1);
        let Some(first) = (0..TRIES).find_map(|_| under_the_land(grid, &mut dice).filter(is_free)) else { continue };
        let mut cells = vec![first];
        for _ in 0..dice.among(0..=2) {
            let next = dice.pick(&cells) + dice.pick(&AROUND);
            if is_free(&next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        rocks.extend(cells.into_iter().map(|at| (at, Cell::of(rock))));
    }
    rocks
}

fn is_plain_ground(cell: Cell) -> bool {
    let block = cell.def();
    block.natural && block.is_opaque() && !block.precious
}

fn is_hidden(grid: &Grid, at: IVec3) -> bool {
    is_plain_ground(grid.get(at)) && AROUND.iter().all(|&step| is_plain_ground(grid.get(at + step)))
}

fn under_the_land(grid: &Grid, dice: &mut Dice) -> Option<IVec3> {
    let half = grid.side() as i32 / 2;
    let column = dice.near(IVec2::splat(half), half - 1);
    let top = grid.column(column.x, column.y).iter().rposition(|&cell| is_plain_ground(cell))? as i32;
    (top >= SEA_LEVEL).then(|| IVec3::new(column.x, top - dice.among(1..=DEEPEST), column.y))
}

/// One of each common kind, high on each mountain that has bare stone there.
pub(crate) fn stud_the_peaks(grid: &mut Grid, relief: &Relief, dice: &mut Dice) {
    for &peak in &relief.peaks {
        for rock in COMMON_ROCKS {
            let is_stony =
                |&at: &IVec3| at.y > MEADOW + 9 && [BlockId::STONE, BlockId::BASALT].contains(&grid.get(at).block());
            if let Some(at) = (0..TRIES).map(|_| relief.above(dice.near(peak, 11)) - IVec3::Y).find(is_stony) {
                grid.set(at, Cell::of(rock));
            }
        }
    }
}
