//! Makes new islands. A seed fixes everything, on every platform: only whole numbers and exactly
//! rounded float operations are used, never `sin` or `powf`.

mod dice;
mod flora;
mod kind;
mod mountain;
mod noise;
mod recipes;
mod relief;
mod stamps;
mod strata;
mod trees;

use glam::Vec3;
use isles_catalog::BlockId;
use isles_voxels::Grid;

use dice::Dice;
pub use kind::{Kind, Size};
pub use mountain::crater;
use relief::Relief;
pub use trees::Tree;

const FRUITS: [BlockId; 5] = [
    BlockId::ORANGE_LEAVES,
    BlockId::APPLE_LEAVES,
    BlockId::PEACH_LEAVES,
    BlockId::PEAR_LEAVES,
    BlockId::CHERRY_LEAVES,
];
pub use stamps::Stamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Land {
    pub grid: Grid,
    /// Where a newcomer's feet go.
    pub start: Vec3,
}

pub fn generate(kind: Kind, size: Size, seed: u64) -> Land {
    let mut dice = Dice::new(seed);
    let recipe = kind.recipe();
    let relief = Relief::shape(recipe, size, &mut dice);
    let mut grid = relief.fill(&recipe.palette);
    let fruit = FRUITS[(seed % FRUITS.len() as u64) as usize];
    flora::plant(&mut grid, &relief, recipe, size, fruit, &mut dice);
    let start = relief.above(relief.centre()).as_vec3() + Vec3::new(0.5, 0.0, 0.5);
    Land { grid, start }
}
