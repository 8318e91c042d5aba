//! What sets each kind of island apart.

use isles_catalog::BlockId;

use crate::square::{self, Square};
use crate::strata::Palette;
use crate::trees::Tree;

/// Counts are for each Cozy island's worth of area.
pub(crate) struct Recipe {
    pub key: &'static str,
    pub palette: Palette,
    /// How deeply bays cut into the coast, as a share of the island's radius.
    pub bays: f32,
    /// 0 for a round island, 1 for a square one with rounded corners.
    pub squareness: f32,
    /// The height of rolling ground, in cells.
    pub roll: f32,
    /// The height of its mountains; 0 for none.
    pub peaks: f32,
    pub landmark: Landmark,
    /// What is built on a level square round the centre.
    pub square: Option<&'static Square>,
    pub knolls: u32,
    pub ponds: u32,
    pub boulders: u32,
    pub boulder: BlockId,
    pub trees: Trees,
    /// Picked from evenly. A fruit tree here stands for one with the island's own fruit.
    pub lowland: &'static [Tree],
    pub upland: Tree,
    pub flowers: &'static [BlockId],
    pub flower_clumps: u32,
    pub tuft: BlockId,
    pub tufts: u32,
}

/// What the island is known by from afar.
#[derive(PartialEq)]
pub(crate) enum Landmark {
    None,
    /// The first mountain is a volcano.
    Cone,
    /// One on top of each mountain.
    Cherries,
    /// A snowman near the start, and floes in the sea.
    Winter,
}

/// The four fruit trees at the start count towards either.
pub(crate) enum Trees {
    PerCozyArea(u32),
    InAll(u32),
}

const FRUIT_TREE: Tree = Tree::Fruit(BlockId::APPLE_LEAVES);

pub(crate) const SUNNY: Recipe = Recipe {
    key: "sunny",
    palette: Palette {
        turf: BlockId::GRASS,
        patches: BlockId::GRASS,
        soil: BlockId::DIRT,
        rock: BlockId::STONE,
        dune: BlockId::SAND,
        slopes: &[BlockId::STONE],
        summit: BlockId::SNOW,
        sea: BlockId::WATER,
        pond: BlockId::WATER,
    },
    bays: 0.3,
    squareness: 0.35,
    roll: 6.0,
    peaks: 18.0,
    landmark: Landmark::None,
    square: None,
    knolls: 1,
    ponds: 2,
    boulders: 7,
    boulder: BlockId::STONE,
    trees: Trees::PerCozyArea(70),
    lowland: &[Tree::Oak, Tree::Oak, Tree::Oak, FRUIT_TREE, Tree::Blossom],
    upland: Tree::Pine,
    flowers: &[BlockId::TULIP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::PINK_FLOWER, BlockId::SUNFLOWER],
    flower_clumps: 34,
    tuft: BlockId::TALL_GRASS,
    tufts: 130,
};

pub(crate) const SNOWY: Recipe = Recipe {
    key: "snowy",
    palette: Palette {
        turf: BlockId::SNOW,
        patches: BlockId::SNOW,
        dune: BlockId::SNOW,
        slopes: &[BlockId::STONE, BlockId::ICE, BlockId::STONE],
        pond: BlockId::ICE,
        ..SUNNY.palette
    },
    peaks: 24.0,
    landmark: Landmark::Winter,
    boulder: BlockId::ICE,
    lowland: &[Tree::SnowyPine, Tree::SnowyPine, Tree::SnowyPine, Tree::SnowyPine, Tree::Pine],
    upland: Tree::SnowyPine,
    flowers: &[BlockId::BLUEBELL, BlockId::PINK_FLOWER],
    tuft: BlockId::MUSHROOM,
    tufts: 10,
    ..SUNNY
};

pub(crate) const CANDY: Recipe = Recipe {
    key: "candy",
    palette: Palette {
        turf: BlockId::FROSTING,
        patches: BlockId::FROSTING,
        soil: BlockId::COOKIE,
        rock: BlockId::CHOCOLATE,
        dune: BlockId::COOKIE,
        slopes: &[BlockId::CHOCOLATE, BlockId::CHOCOLATE, BlockId::COOKIE],
        ..SUNNY.palette
    },
    landmark: Landmark::Cherries,
    boulders: 12,
    boulder: BlockId::GUMMY,
    lowland: &[Tree::Candy, Tree::Candy, Tree::Candy, Tree::Cane],
    upland: Tree::Candy,
    flowers: &[BlockId::LOLLIPOP, BlockId::GUMDROP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::DAISY],
    tuft: BlockId::LOLLIPOP,
    tufts: 14,
    ..SUNNY
};

pub(crate) const VOLCANO: Recipe = Recipe {
    key: "volcano",
    palette: Palette {
        turf: BlockId::BASALT,
        patches: BlockId::GRASS,
        soil: BlockId::BASALT,
        rock: BlockId::BASALT,
        dune: BlockId::SAND,
        slopes: &[BlockId::BASALT],
        summit: BlockId::STONE,
        sea: BlockId::LAVA,
        pond: BlockId::LAVA,
    },
    landmark: Landmark::Cone,
    ponds: 1,
    boulder: BlockId::BASALT,
    lowland: &[Tree::Palm, Tree::Palm, Tree::Dead],
    upland: Tree::Dead,
    flowers: &[BlockId::SUNFLOWER, BlockId::TULIP, BlockId::PINK_FLOWER],
    tufts: 60,
    ..SUNNY
};

pub(crate) const FLAT: Recipe = Recipe {
    key: "flat",
    bays: 0.04,
    squareness: 1.0,
    roll: 0.0,
    peaks: 0.0,
    knolls: 0,
    ponds: 0,
    boulders: 0,
    trees: Trees::InAll(8),
    flower_clumps: 12,
    tufts: 30,
    ..SUNNY
};

pub(crate) const FUN_PARK: Recipe = Recipe {
    key: "fun_park",
    square: Some(&square::FUN_PARK),
    bays: 0.2,
    squareness: 0.6,
    peaks: 0.0,
    trees: Trees::PerCozyArea(50),
    lowland: &[Tree::Oak, Tree::Oak, FRUIT_TREE, Tree::Blossom, Tree::Blossom],
    ..SUNNY
};

pub(crate) const RACING: Recipe =
    Recipe { key: "racing", square: Some(&square::RACING), lowland: SUNNY.lowland, ..FUN_PARK };
