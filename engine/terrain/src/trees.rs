//! The shapes of trees and boulders.

use glam::{IVec3, Vec3, ivec3};
use isles_catalog::{BlockId, Cell};

use crate::dice::Dice;

const AROUND: [IVec3; 4] = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    Oak,
    Pine,
    SnowyPine,
    Blossom,
    /// Cotton candy on a candy cane.
    Candy,
    /// Holds the leaves that bear its fruit.
    Fruit(BlockId),
    /// A giant hooked candy cane.
    Cane,
    Palm,
    /// A bare trunk with stubby branches.
    Dead,
}

impl Tree {
    /// Offsets from the trunk's lowest cell, each once, the trunk first.
    pub fn cells(self, seed: u64) -> Vec<(IVec3, Cell)> {
        self.grow(&mut Dice::new(seed))
    }

    pub(crate) fn grow(self, dice: &mut Dice) -> Vec<(IVec3, Cell)> {
        let mut shape = Shape::default();
        match self {
            Tree::Oak => {
                let (trunk, radius) = dice.pick(&[(4, 2.5), (4, 2.5), (5, 2.9), (5, 3.3)]);
                shape.round_tree(trunk, radius, BlockId::LEAVES);
            }
            Tree::Blossom => shape.round_tree(4, dice.pick(&[2.5, 2.9]), BlockId::BLOSSOM),
            Tree::Fruit(fruiting) => shape.fruit_tree(fruiting),
            Tree::Pine => shape.pine(dice.percent(50), BlockId::PINE_LEAVES),
            Tree::SnowyPine => shape.pine(dice.percent(60), BlockId::SNOWY_LEAVES),
            Tree::Candy => shape.cotton_candy(dice),
            Tree::Cane => shape.cane(dice.among(5..=7), dice.pick(&AROUND)),
            Tree::Palm => shape.palm(dice.among(5..=7)),
            Tree::Dead => shape.dead(dice),
        }
        shape.0
    }
}

pub(crate) fn boulder(block: BlockId, dice: &mut Dice) -> Vec<(IVec3, Cell)> {
    let radius = dice.between(1.3, 2.3);
    let lean = Vec3::new(dice.between(-0.5, 0.5), -0.4, dice.between(-0.5, 0.5));
    let mut shape = Shape::default();
    shape.fill(IVec3::ZERO, block, &|offset| (offset - lean).length() <= radius);
    shape.0
}

pub(crate) fn cherry() -> Vec<(IVec3, Cell)> {
    let mut shape = Shape::default();
    shape.fill(IVec3::Y * 2, BlockId::BRICK_RED, &|offset| offset.length() <= 2.5);
    for (out, up) in [(0, 5), (0, 6), (1, 6), (1, 7), (2, 7)] {
        shape.put(ivec3(out, up, 0), BlockId::BRICK_GREEN);
    }
    shape.0
}

/// It faces the start.
pub(crate) fn snowman() -> Vec<(IVec3, Cell)> {
    let mut shape = Shape::default();
    shape.snowman(IVec3::NEG_Z);
    shape.0
}

/// Whatever is put in a cell first stays there.
#[derive(Default)]
struct Shape(Vec<(IVec3, Cell)>);

impl Shape {
    fn put(&mut self, at: IVec3, block: BlockId) {
        if self.0.iter().all(|&(taken, _)| taken != at) {
            self.0.push((at, Cell::of(block)));
        }
    }

    fn pole(&mut self, height: i32, block: BlockId) {
        (0..height).for_each(|up| self.put(IVec3::Y * up, block));
    }

    /// Fills what `inside` accepts within three cells of `centre`.
    fn fill(&mut self, centre: IVec3, block: BlockId, inside: &dyn Fn(Vec3) -> bool) {
        let near = (-3..=3).flat_map(|z| (-3..=3).flat_map(move |x| (-3..=3).map(move |y| ivec3(x, y, z))));
        near.filter(|offset| inside(offset.as_vec3())).for_each(|offset| self.put(centre + offset, block));
    }

    fn round_tree(&mut self, trunk: i32, radius: f32, leaves: BlockId) {
        self.pole(trunk, BlockId::TRUNK);
        let inside = |offset: Vec3| offset.y >= -1.0 && (offset - Vec3::Y * 0.2).length() <= radius + 0.1;
        self.fill(IVec3::Y * trunk, leaves, &inside);
    }

    fn fruit_tree(&mut self, fruiting: BlockId) {
        self.round_tree(4, 2.5, BlockId::LEAVES);
        for offset in [ivec3(2, 0, 1), ivec3(-1, -1, 2), ivec3(-2, 0, -1), ivec3(1, -1, -2)] {
            let pair = [offset, ivec3(offset.z, 1 + 2 * offset.y, offset.x)].map(|at| at + IVec3::Y * 4);
            self.0.iter_mut().filter(|(at, _)| pair.contains(at)).for_each(|(_, cell)| *cell = Cell::of(fruiting));
        }
    }

    /// `topping` lies on whatever is open to the sky.
    fn pine(&mut self, tall: bool, topping: BlockId) {
        let tiers: &[f32] =
            if tall { &[2.9, 2.3, 1.5, 2.3, 1.5, 1.0, 0.0, 0.0] } else { &[2.3, 1.5, 1.0, 1.5, 1.0, 0.0] };
        self.pole(3, BlockId::TRUNK);
        for (tier, &radius) in tiers.iter().enumerate() {
            let covered = tiers.get(tier + 1).copied().unwrap_or(-1.0);
            for (block, reach) in [(BlockId::PINE_LEAVES, covered.min(radius)), (topping, radius)] {
                self.fill(IVec3::Y * (tier as i32 + 2), block, &|offset| offset.y == 0.0 && offset.length() <= reach);
            }
        }
    }

    fn cotton_candy(&mut self, dice: &mut Dice) {
        let (stick, radius) = dice.pick(&[(4, 2.3), (5, 2.6), (5, 2.9)]);
        let floss = dice.pick(&[BlockId::COTTON_CANDY, BlockId::BLOSSOM, BlockId::CLOUD]);
        self.pole(stick, BlockId::CANDY_CANE);
        self.fill(IVec3::Y * (stick + 1), BlockId::COTTON_CANDY, &|at| at.y <= 0.0 && at.length() <= radius);
        self.fill(IVec3::Y * (stick + 1), floss, &|at| (at * Vec3::new(1.0, 0.85, 1.0)).length() <= radius);
    }

    fn cane(&mut self, height: i32, towards: IVec3) {
        self.pole(height, BlockId::CANDY_CANE);
        for (out, up) in [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (3, 0), (4, 0), (4, -1)] {
            self.put(towards * out + IVec3::Y * (height + up), BlockId::CANDY_CANE);
        }
    }

    fn palm(&mut self, height: i32) {
        self.pole(height, BlockId::TRUNK);
        self.put(IVec3::Y * height, BlockId::LEAVES);
        self.put(IVec3::Y * (height + 1), BlockId::LEAVES);
        for way in AROUND {
            for (out, up) in [(1, 0), (2, 0), (3, 0), (3, -1), (4, -1)] {
                self.put(way * out + IVec3::Y * (height + up), BlockId::LEAVES);
            }
            self.put(way + way.cross(IVec3::Y) + IVec3::Y * height, BlockId::LEAVES);
        }
    }

    fn dead(&mut self, dice: &mut Dice) {
        let (height, way) = (dice.among(4..=6), dice.pick(&AROUND));
        self.pole(height, BlockId::TRUNK);
        for (way, fork) in [(way, height - 2), (-way, height - 3)] {
            for (out, up) in [(1, 0), (2, 0), (2, 1)] {
                self.put(way * out + IVec3::Y * (fork + up), BlockId::TRUNK);
            }
        }
    }

    fn snowman(&mut self, facing: IVec3) {
        let (side, up) = (facing.cross(IVec3::Y), IVec3::Y);
        self.put(facing * 3 + up * 7, BlockId::BRICK_ORANGE);
        for coal in [side + up * 8, up * 8 - side, up * 3, up] {
            self.put(facing * 2 + coal, BlockId::BRICK_CHARCOAL);
        }
        for (out, height) in [(3, 3), (4, 3), (4, 4), (-3, 3), (-4, 3), (-4, 4)] {
            self.put(side * out + up * height, BlockId::TRUNK);
        }
        self.fill(up * 5, BlockId::BRICK_RED, &|at| at.y == 0.0 && at.length() <= 2.3);
        self.fill(up * 10, BlockId::BRICK_BLUE, &|at| at.y == 0.0 && at.length() <= 2.3);
        self.fill(up * 11, BlockId::BRICK_BLUE, &|at| at.y >= 0.0 && at.length() <= 1.8);
        self.fill(up * 8, BlockId::SNOW, &|at| (at + Vec3::Y * 0.5).length() <= 2.7);
        self.fill(up * 2, BlockId::SNOW, &|at| at.y.abs() <= 2.0 && at.length() <= 2.9);
    }
}
