//! Scatters trees, boulders, flowers and shells over bare ground.

use glam::{IVec2, IVec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::dice::Dice;
use crate::kind::{Recipe, Size, Trees};
use crate::noise::Noise;
use crate::relief::{CLEARING, Relief};
use crate::trees::{self, Tree};

/// From the start. They leave the camera a clear line behind a newcomer, who looks along z.
const FRUIT_TREES: [IVec2; 4] = [IVec2::new(7, 8), IVec2::new(-7, 8), IVec2::new(8, -6), IVec2::new(-8, -6)];
const FLOWERS: [BlockId; 5] =
    [BlockId::TULIP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::PINK_FLOWER, BlockId::SUNFLOWER];
const TREE_SPACING: i32 = 6;
const TRIES_EACH: u32 = 200;

struct Gardener<'a> {
    grid: &'a mut Grid,
    relief: &'a Relief,
    dice: &'a mut Dice,
    /// Trees and boulders, which keep their distance from each other.
    taken: Vec<IVec2>,
    /// High in woods and low in meadows.
    woods: Noise,
}

pub(crate) fn plant(grid: &mut Grid, relief: &Relief, recipe: &Recipe, size: Size, dice: &mut Dice) {
    let woods = Noise::new(dice, 34.0);
    let mut gardener = Gardener { grid, relief, dice, taken: Vec::new(), woods };
    let trees = match recipe.trees {
        Trees::PerCozyArea(count) => size.scale(count),
        Trees::InAll(count) => count,
    };
    gardener.plant_start();
    gardener.scatter(trees - FRUIT_TREES.len() as u32, Gardener::tree);
    gardener.scatter(size.scale(recipe.boulders), Gardener::boulder);
    gardener.scatter(size.scale(recipe.flower_clumps), Gardener::flower_clump);
    gardener.scatter(size.scale(recipe.grass_tufts), |g, column| g.sow(column, BlockId::TALL_GRASS, BlockId::GRASS));
    gardener.scatter(size.scale(recipe.shells), |g, column| g.sow(column, BlockId::SHELL, BlockId::SAND));
}

impl Gardener<'_> {
    fn plant_start(&mut self) {
        for (offset, flower) in FRUIT_TREES.into_iter().zip(FLOWERS) {
            let column = self.relief.centre() + offset;
            Tree::Fruit.grow(self.grid, self.relief.above(column), self.dice);
            self.taken.push(column);
            self.sow_around(column, flower);
        }
    }

    /// Offers random columns to `place` until it has taken `count` of them.
    fn scatter(&mut self, count: u32, place: impl Fn(&mut Self, IVec2) -> bool) {
        let centre = self.relief.centre();
        for _ in 0..count {
            for _ in 0..TRIES_EACH {
                let column = self.dice.near(centre, centre.x - 1);
                if place(self, column) {
                    break;
                }
            }
        }
    }

    fn tree(&mut self, column: IVec2) -> bool {
        let wooded = self.woods.at(column.as_vec2()) > 0.05 || self.dice.percent(6);
        if !wooded || !self.is_bare(column, BlockId::GRASS) || !self.claim(column, TREE_SPACING) {
            return false;
        }
        let foot = self.relief.above(column);
        let tree = if self.dice.percent(if foot.y > SEA_LEVEL + 7 { 70 } else { 10 }) {
            Tree::Pine
        } else {
            self.dice.pick(&[Tree::Oak, Tree::Oak, Tree::Oak, Tree::Fruit, Tree::Blossom])
        };
        tree.grow(self.grid, foot, self.dice);
        if self.dice.percent(25) {
            let beside = self.dice.near(column, 2);
            self.sow(beside, BlockId::MUSHROOM, BlockId::GRASS);
        }
        true
    }

    fn boulder(&mut self, column: IVec2) -> bool {
        let placed = self.is_bare(column, BlockId::SAND) && self.claim(column, 4);
        if placed {
            trees::boulder(self.grid, self.relief.above(column), self.dice);
        }
        placed
    }

    fn flower_clump(&mut self, column: IVec2) -> bool {
        let placed = self.woods.at(column.as_vec2()) < 0.2 && self.is_bare(column, BlockId::GRASS);
        if placed {
            let flower = self.dice.pick(&FLOWERS);
            self.sow_around(column, flower);
        }
        placed
    }

    fn sow_around(&mut self, column: IVec2, flower: BlockId) {
        for _ in 0..8 {
            let near = self.dice.near(column, 2);
            self.sow(near, flower, BlockId::GRASS);
        }
    }

    /// Leaves the first few steps from the start bare, for building on.
    fn sow(&mut self, column: IVec2, plant: BlockId, soil: BlockId) -> bool {
        let placed = self.is_bare(column, soil) && column.distance_squared(self.relief.centre()) > 16;
        if placed {
            self.grid.set(self.relief.above(column), Cell::of(plant));
        }
        placed
    }

    fn is_bare(&self, column: IVec2, soil: BlockId) -> bool {
        let above = self.relief.above(column);
        self.grid.get(above) == Cell::AIR && self.grid.get(above - IVec3::Y).block() == soil
    }

    fn claim(&mut self, column: IVec2, spacing: i32) -> bool {
        let free = column.as_vec2().distance(self.relief.centre().as_vec2()) > CLEARING + 6.0
            && self.taken.iter().all(|other| other.distance_squared(column) >= spacing * spacing);
        if free {
            self.taken.push(column);
        }
        free
    }
}
