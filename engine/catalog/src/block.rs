//! The fields of a block's row. The rows themselves are in `blocks`.

use serde::{Deserialize, Serialize};

use crate::blocks::{BLOCKS, UNKNOWN};

/// Red, green and blue, in sRGB.
pub type Rgb = [u8; 3];

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgb {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// A row's place in this build's table. Files name blocks by [`Block::key`] instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BlockId(pub u16);

impl BlockId {
    /// A cell has ten bits for its block.
    pub const LIMIT: u16 = 1024;

    /// An id past the table stands for a block from a newer build, and gets a solid placeholder.
    #[inline]
    pub fn def(self) -> &'static Block {
        BLOCKS.get(usize::from(self.0)).unwrap_or(&UNKNOWN)
    }

    pub fn is_known(self) -> bool {
        usize::from(self.0) < BLOCKS.len()
    }

    /// Wet or dry.
    pub fn is_farmland(self) -> bool {
        matches!(self, BlockId::FARMLAND | BlockId::WET_FARMLAND)
    }

    pub fn by_key(key: &str) -> Option<BlockId> {
        BlockId::all().find(|id| id.def().key == key)
    }

    /// Every known block, air first, in toy box order.
    pub fn all() -> impl ExactSizeIterator<Item = BlockId> + Clone {
        (0..BLOCKS.len() as u16).map(BlockId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// Its name in files, which never changes.
    pub key: &'static str,
    /// Its name for players, in English.
    pub name: &'static str,
    /// Where the toy box keeps it. Players cannot place a block that has no tab.
    pub tab: Option<Tab>,
    pub shape: Shape,
    /// Whether it has a front, kept in the cell's facing.
    pub turns: bool,
    /// How many values the cell's state can take.
    pub states: u8,
    pub seat: Option<Seat>,
    /// Furniture that is one long piece with its like beside it.
    pub joins: bool,
    /// Furniture that lies on a floor or hangs on a wall, and stops nobody.
    pub flat: bool,
    /// A plant that is drawn as a model, not a sprite.
    pub modelled: bool,
    /// It grows into a tree.
    pub sprouts: bool,
    /// It is used from the hand, and never put down.
    pub handheld: bool,
    /// It is only visiting, and is saved as air.
    pub fleeting: bool,
    pub bouncy: bool,
    /// A liquid that is slow to swim in.
    pub thick: bool,
    /// Whoever is under it is in a tent.
    pub cloth: bool,
    /// Ground that things grow in.
    pub soil: bool,
    /// The lamp light that it gives, up to 15.
    pub light: u8,
    /// Ground that things are settled on.
    pub natural: bool,
    /// A gem rock or a jewel. Nothing makes one but an island's first day, or a jewel out of a basket.
    pub precious: bool,
    /// A cube that light and sight pass through.
    pub clear: bool,
    pub studded: bool,
    /// Whether fruit in the accent colour hangs on its open sides, while the cell's state is 0.
    pub fruit: bool,
    pub pattern: Pattern,
    pub colour: Rgb,
    /// The second colour of its pattern.
    pub accent: Rgb,
}

impl Block {
    /// Whether it stops light and hides the faces that touch it.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        self.shape == Shape::Cube && !self.clear
    }

    /// Whether it is furniture for a wall, at the back of its cell.
    pub fn hangs(&self) -> bool {
        self.flat && self.turns && self.seat.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Cube,
    Liquid,
    /// Stands on the cell below, and is walked through.
    Plant,
    Door,
    Furniture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    /// Of the surface sat on, above the cell's floor.
    pub height: f32,
    /// How far behind the cell's middle its occupant is.
    pub set_back: f32,
    pub rest: Rest,
}

/// What its occupant does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Sit,
    /// Sits, and steers it about the floor.
    Roll,
    /// Lies, with their feet towards its front.
    Lie,
}

/// Which of art's drawings a block wears, in the block's own two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Turf,
    Speckles,
    Bark,
    Leaves,
    Needles,
    SnowyNeedles,
    Glints,
    Planks,
    Pebbles,
    Masonry,
    Pane,
    Lantern,
    Star,
    Straw,
    Tulip,
    Daisy,
    Bells,
    Posy,
    Sunflower,
    Blades,
    Mushroom,
    Shell,
    Lava,
    Asphalt,
    Trampoline,
    Cloth,
    Frosting,
    Cookie,
    CandyCane,
    Chocolate,
    Gummy,
    Furrows,
    Parquet,
    Checks,
    WallStripes,
    WallDots,
    WallFlowers,
    WallStars,
    Gems,
    /// No drawing: art has a model for the block.
    Model,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Bricks,
    Nature,
    Building,
    Candy,
    Plants,
    Farm,
    Home,
}

impl Tab {
    pub const ALL: [Tab; 7] = [Tab::Bricks, Tab::Nature, Tab::Building, Tab::Candy, Tab::Plants, Tab::Farm, Tab::Home];

    pub fn blocks(self) -> impl Iterator<Item = BlockId> + Clone {
        BlockId::all().filter(move |id| id.def().tab == Some(self))
    }
}
