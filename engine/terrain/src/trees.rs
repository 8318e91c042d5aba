//! The shapes of trees and boulders.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;

use crate::dice::Dice;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tree {
    Oak,
    Pine,
    Blossom,
    Fruit,
}

impl Tree {
    /// `foot` is the lowest cell of the trunk.
    pub fn grow(self, grid: &mut Grid, foot: IVec3, dice: &mut Dice) {
        match self {
            Tree::Oak => {
                let (trunk, radius) = dice.pick(&[(3, 2.5), (3, 2.5), (4, 2.9), (4, 3.3)]);
                round_tree(grid, foot, trunk, radius, BlockId::LEAVES);
            }
            Tree::Blossom => {
                round_tree(grid, foot, 3, dice.pick(&[2.5, 2.9]), BlockId::BLOSSOM);
            }
            Tree::Fruit => {
                let crown = round_tree(grid, foot, 3, 2.5, BlockId::LEAVES);
                for offset in [IVec3::new(2, 0, 1), IVec3::new(-1, -1, 2), IVec3::new(-2, 0, -1), IVec3::new(1, -1, -2)]
                {
                    for at in [crown + offset, crown + IVec3::new(offset.z, 1 + 2 * offset.y.min(0), offset.x)] {
                        if grid.get(at).block() == BlockId::LEAVES {
                            grid.set(at, Cell::of(BlockId::APPLE_LEAVES));
                        }
                    }
                }
            }
            Tree::Pine => pine(grid, foot, dice.percent(50)),
        }
    }
}

pub(crate) fn boulder(grid: &mut Grid, foot: IVec3, dice: &mut Dice) {
    let radius = dice.between(1.3, 2.3);
    let lean = Vec3::new(dice.between(-0.5, 0.5), -0.4, dice.between(-0.5, 0.5));
    fill(grid, foot, BlockId::STONE, |offset| (offset - lean).length() <= radius);
}

/// Returns the middle of the crown.
fn round_tree(grid: &mut Grid, foot: IVec3, bare_trunk: i32, radius: f32, leaves: BlockId) -> IVec3 {
    let crown = foot + IVec3::Y * (bare_trunk + 1);
    trunk(grid, foot, bare_trunk + 1);
    fill(grid, crown, leaves, |offset| offset.y >= -1.0 && (offset - Vec3::Y * 0.2).length() <= radius + 0.1);
    crown
}

fn pine(grid: &mut Grid, foot: IVec3, tall: bool) {
    let tiers: &[f32] = if tall { &[2.9, 2.3, 1.5, 2.3, 1.5, 1.0, 0.0, 0.0] } else { &[2.3, 1.5, 1.0, 1.5, 1.0, 0.0] };
    trunk(grid, foot, 3);
    for (up, &radius) in (2..).zip(tiers) {
        fill(grid, foot + IVec3::Y * up, BlockId::PINE_LEAVES, |offset| offset.y == 0.0 && offset.length() <= radius);
    }
}

fn trunk(grid: &mut Grid, foot: IVec3, height: i32) {
    for up in 0..height {
        grid.set(foot + IVec3::Y * up, Cell::of(BlockId::TRUNK));
    }
}

/// Fills the air within three cells of `centre` that `inside` accepts.
fn fill(grid: &mut Grid, centre: IVec3, block: BlockId, inside: impl Fn(Vec3) -> bool) {
    for z in -3..=3 {
        for x in -3..=3 {
            for y in -3..=3 {
                let offset = IVec3::new(x, y, z);
                if inside(offset.as_vec3()) && grid.get(centre + offset) == Cell::AIR {
                    grid.set(centre + offset, Cell::of(block));
                }
            }
        }
    }
}
