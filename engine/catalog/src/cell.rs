//! What one place in the grid holds.

use serde::{Deserialize, Serialize};

use crate::{Block, BlockId, Facing, Shape};

/// ```text
/// 15      12 11    10 9            0
/// [  state  ][facing][    block    ]
/// ```
/// The lowest state bit says that a door is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u16);

const BLOCK_BITS: u16 = BlockId::LIMIT - 1;
const FACING_SHIFT: u16 = 10;
const FACING_BITS: u16 = 0b11 << FACING_SHIFT;
const OPEN_BIT: u16 = 1 << 12;

impl Cell {
    pub const AIR: Cell = Cell::of(BlockId::AIR);

    #[inline]
    pub const fn of(block: BlockId) -> Cell {
        Cell(block.0 & BLOCK_BITS)
    }

    #[inline]
    pub const fn block(self) -> BlockId {
        BlockId(self.0 & BLOCK_BITS)
    }

    /// The same facing and state on another block.
    pub const fn with_block(self, block: BlockId) -> Cell {
        Cell(self.0 & !BLOCK_BITS | block.0 & BLOCK_BITS)
    }

    #[inline]
    pub fn def(self) -> &'static Block {
        self.block().def()
    }

    pub const fn facing(self) -> Facing {
        Facing::ALL[((self.0 & FACING_BITS) >> FACING_SHIFT) as usize]
    }

    pub const fn with_facing(self, facing: Facing) -> Cell {
        Cell(self.0 & !FACING_BITS | (facing as u16) << FACING_SHIFT)
    }

    pub const fn is_open(self) -> bool {
        self.0 & OPEN_BIT != 0
    }

    pub const fn with_open(self, open: bool) -> Cell {
        Cell(if open { self.0 | OPEN_BIT } else { self.0 & !OPEN_BIT })
    }

    /// Whether it stops a body.
    #[inline]
    pub fn is_solid(self) -> bool {
        match self.def().shape {
            Shape::Cube | Shape::Furniture => true,
            Shape::Door => !self.is_open(),
            Shape::Empty | Shape::Liquid | Shape::Plant => false,
        }
    }

    /// A known block, with no facing or state that it cannot have.
    pub fn is_valid(self) -> bool {
        let block = self.def();
        let facing = if block.turns { FACING_BITS } else { 0 };
        let state = if block.shape == Shape::Door { OPEN_BIT } else { 0 };
        self.block().is_known() && self.0 & !(BLOCK_BITS | facing | state) == 0
    }
}
