//! What a column of ground is made of. Layers are even, so that it saves as a handful of runs.

use isles_catalog::{BlockId, Cell};
use isles_voxels::{HEIGHT, SEA_LEVEL};

/// The lowest turf; everything lower is beach.
pub(crate) const MEADOW: i32 = SEA_LEVEL + 2;
const SOIL_DEPTH: usize = 3;

/// The blocks that a kind of island is built from.
pub(crate) struct Palette {
    pub turf: BlockId,
    /// Takes the turf's place in patches, most of all near the start.
    pub patches: BlockId,
    pub soil: BlockId,
    pub rock: BlockId,
    /// The step between the sand and the turf.
    pub dune: BlockId,
    /// A mountain's sides, in stripes two cells high.
    pub slopes: &'static [BlockId],
    pub summit: BlockId,
    pub sea: BlockId,
    /// The top layer of a pond.
    pub pond: BlockId,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    Turf,
    Patch,
    Pond,
    Slope,
    Summit,
    Lava,
}

impl Ground {
    pub const ALL: [Ground; 6] =
        [Ground::Turf, Ground::Patch, Ground::Pond, Ground::Slope, Ground::Summit, Ground::Lava];
}

impl Palette {
    pub fn column(&self, ground: Ground, height: i32) -> [Cell; HEIGHT as usize] {
        let (top, soil) = match ground {
            _ if height == MEADOW - 1 => (self.dune, BlockId::SAND),
            _ if height < MEADOW => (BlockId::SAND, BlockId::SAND),
            Ground::Turf | Ground::Pond => (self.turf, self.soil),
            Ground::Patch => (self.patches, self.soil),
            Ground::Summit => (self.summit, self.summit),
            Ground::Lava => (BlockId::LAVA, BlockId::LAVA),
            Ground::Slope => (self.rock, self.rock),
        };
        let height = height as usize;
        let mut column = [BlockId::AIR; HEIGHT as usize];
        column[..SEA_LEVEL as usize].fill(self.sea);
        column[SEA_LEVEL as usize] = if ground == Ground::Pond { self.pond } else { self.sea };
        column[..height].fill(self.rock);
        column[height.saturating_sub(if ground == Ground::Lava { 1 } else { SOIL_DEPTH })..height].fill(soil);
        column[height] = top;
        if ground == Ground::Slope {
            (MEADOW as usize..=height).for_each(|y| column[y] = self.slopes[y / 2 % self.slopes.len()]);
        }
        column[0] = BlockId::MAGIC_FLOOR;
        column.map(Cell::of)
    }
}
