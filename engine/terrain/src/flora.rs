//! Scatters trees, boulders, flowers and shells over bare ground.

use glam::{IVec2, IVec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::dice::Dice;
use crate::kind::Size;
use crate::mine::Mine;
use crate::noise::Noise;
use crate::recipes::{Landmark, Recipe, Trees};
use crate::relief::{CLEARING, Relief, from_start};
use crate::square;
use crate::strata::MEADOW;
use crate::trees::{self, Tree};

/// From the start. They leave the camera a clear line behind a newcomer, who looks along z.
const FRUIT_TREES: [IVec2; 4] = [IVec2::new(7, 8), IVec2::new(-7, 8), IVec2::new(8, -6), IVec2::new(-8, -6)];
/// From the centre, outside the way in to a square.
const ORCHARD: [IVec2; 4] = [IVec2::new(11, -29), IVec2::new(-11, -29), IVec2::new(19, -29), IVec2::new(-19, -29)];
const SHELLS: u32 = 14;
const FLOES: u32 = 22;
const SNOWMAN: IVec2 = IVec2::new(3, 19);
const TREE_LINE: i32 = SEA_LEVEL + 14;
const TREE_SPACING: i32 = 6;
const TRIES_EACH: u32 = 300;

struct Gardener<'a> {
    grid: &'a mut Grid,
    relief: &'a Relief,
    recipe: &'a Recipe,
    fruit: BlockId,
    dice: &'a mut Dice,
    /// Trees and boulders, which keep their distance from each other and from the ways in to the mines.
    taken: Vec<IVec2>,
    /// High in woods and low in meadows.
    woods: Noise,
}

pub(crate) fn plant(
    grid: &mut Grid,
    relief: &Relief,
    mines: &[Mine],
    recipe: &Recipe,
    size: Size,
    fruit: BlockId,
    dice: &mut Dice,
) {
    let woods = Noise::new(dice, 34.0);
    let taken = mines.iter().flat_map(Mine::way_in).collect();
    let mut gardener = Gardener { grid, relief, recipe, fruit, dice, taken, woods };
    let trees = match recipe.trees {
        Trees::PerCozyArea(count) => size.scale(count),
        Trees::InAll(count) => count,
    };
    gardener.plant_start();
    gardener.add_landmarks(size);
    gardener.scatter(trees - FRUIT_TREES.len() as u32, &Gardener::tree);
    gardener.scatter(size.scale(recipe.boulders), &Gardener::boulder);
    gardener.scatter(size.scale(recipe.flower_clumps), &Gardener::flower_clump);
    gardener.scatter(size.scale(recipe.tufts), &|g, column| g.sow(column, recipe.tuft, recipe.palette.patches));
    gardener.scatter(size.scale(SHELLS), &|g, column| g.sow(column, BlockId::SHELL, BlockId::SAND));
}

impl Gardener<'_> {
    fn plant_start(&mut self) {
        let offsets = if self.recipe.square.is_some() { ORCHARD } else { FRUIT_TREES };
        for (offset, &flower) in offsets.into_iter().zip(self.recipe.flowers.iter().cycle()) {
            let column = self.relief.centre() + offset;
            self.grow(Tree::Fruit(self.fruit), column);
            self.taken.push(column);
            self.sow_around(column, flower);
        }
    }

    fn add_landmarks(&mut self, size: Size) {
        match self.recipe.landmark {
            Landmark::None | Landmark::Cone => {}
            Landmark::Cherries => self.relief.peaks.iter().for_each(|&peak| self.put(peak, trees::cherry())),
            Landmark::Winter => {
                let mirror = IVec2::new((self.relief.centre().x - self.relief.peaks[0].x).signum(), 1);
                let column = self.relief.centre() + SNOWMAN * mirror;
                self.put(column, trees::snowman());
                self.taken.push(column);
                self.scatter(size.scale(FLOES), &Gardener::floe);
            }
        }
    }

    fn grow(&mut self, tree: Tree, column: IVec2) {
        let cells = tree.grow(self.dice);
        self.put(column, cells);
    }

    /// Stands cells on the ground, wherever there is air for them.
    fn put(&mut self, column: IVec2, cells: Vec<(IVec3, Cell)>) {
        for (offset, cell) in cells {
            let at = self.relief.above(column) + offset;
            if self.grid.get(at) == Cell::AIR {
                self.grid.set(at, cell);
            }
        }
    }

    fn floe(&mut self, column: IVec2) -> bool {
        let from_wall = self.relief.centre().x - (column - self.relief.centre()).abs().max_element();
        let placed = from_wall > 4 && self.relief.height(column) < SEA_LEVEL - 5 && self.claim(column, 7);
        let reach = self.dice.among(1..=6);
        for offset in (0..25).map(|index| IVec2::new(index % 5 - 2, index / 5 - 2)) {
            if placed && offset.length_squared() <= reach {
                let at = column + offset;
                self.grid.set(IVec3::new(at.x, SEA_LEVEL, at.y), Cell::of(BlockId::ICE));
            }
        }
        placed
    }

    /// Offers random columns to `place` until it has taken `count` of them.
    fn scatter(&mut self, count: u32, place: &dyn Fn(&mut Self, IVec2) -> bool) {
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
        let foot = self.relief.above(column);
        let palette = &self.recipe.palette;
        let on_turf = self.is_bare(column, palette.turf) || self.is_bare(column, palette.patches);
        if !wooded || !on_turf || !(MEADOW + 1..=TREE_LINE).contains(&foot.y) || !self.claim(column, TREE_SPACING) {
            return false;
        }
        let tree = if self.dice.percent(if foot.y > SEA_LEVEL + 7 { 70 } else { 10 }) {
            self.recipe.upland
        } else {
            self.dice.pick(self.recipe.lowland)
        };
        self.grow(if matches!(tree, Tree::Fruit(_)) { Tree::Fruit(self.fruit) } else { tree }, column);
        if self.dice.percent(25) {
            let beside = self.dice.near(column, 2);
            self.sow(beside, BlockId::MUSHROOM, palette.patches);
        }
        true
    }

    fn boulder(&mut self, column: IVec2) -> bool {
        let placed = self.is_bare(column, BlockId::SAND) && self.claim(column, 4);
        if placed {
            let cells = trees::boulder(self.recipe.boulder, self.dice);
            self.put(column, cells);
        }
        placed
    }

    fn flower_clump(&mut self, column: IVec2) -> bool {
        let placed = self.woods.at(column.as_vec2()) < 0.2 && self.is_bare(column, self.recipe.palette.patches);
        if placed {
            let flower = self.dice.pick(self.recipe.flowers);
            self.sow_around(column, flower);
        }
        placed
    }

    fn sow_around(&mut self, column: IVec2, flower: BlockId) {
        for _ in 0..8 {
            let near = self.dice.near(column, 2);
            self.sow(near, flower, self.recipe.palette.patches);
        }
    }

    /// Leaves the first few steps from the start bare, for building on, and the whole of a square.
    fn sow(&mut self, column: IVec2, plant: BlockId, soil: BlockId) -> bool {
        let offset = column - self.relief.centre();
        let is_on_square = self.recipe.square.is_some() && offset.abs().max_element() <= square::REACH;
        let placed = self.is_bare(column, soil) && offset.length_squared() > 16 && !is_on_square;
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
        let free = from_start(self.recipe, (column - self.relief.centre()).as_vec2()) > CLEARING + 6.0
            && self.taken.iter().all(|other| other.distance_squared(column) >= spacing * spacing);
        if free {
            self.taken.push(column);
        }
        free
    }
}
