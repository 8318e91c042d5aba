//! What one place in the grid holds.

use serde::{Deserialize, Serialize};

use crate::{Block, BlockId, Facing, Shape};

/// ```text
/// 15      12 11    10 9            0
/// [  state  ][facing][    block    ]
/// ```
/// The state says that a door is open, that fruit has been picked, or how far a crop has grown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u16);

const BLOCK_BITS: u16 = BlockId::LIMIT - 1;
const FACING_SHIFT: u16 = 10;
const FACING_BITS: u16 = 0b11 << FACING_SHIFT;
const STATE_SHIFT: u16 = 12;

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

    pub const fn state(self) -> u8 {
        (self.0 >> STATE_SHIFT) as u8
    }

    pub const fn with_state(self, state: u8) -> Cell {
        Cell(self.0 & (BLOCK_BITS | FACING_BITS) | (state as u16) << STATE_SHIFT)
    }

    pub fn has_fruit(self) -> bool {
        self.def().fruit && self.state() == 0
    }

    pub const fn is_open(self) -> bool {
        self.state() == 1
    }

    pub const fn with_open(self, open: bool) -> Cell {
        self.with_state(open as u8)
    }

    /// Whether it stops a body.
    #[inline]
    pub fn is_solid(self) -> bool {
        match self.def().shape {
            Shape::Cube => true,
            Shape::Furniture => !self.def().flat,
            Shape::Door => !self.is_open(),
            Shape::Empty | Shape::Liquid | Shape::Plant => false,
        }
    }

    /// Whether the Hills tool, the digger and a bomb go through it. Snowy mountains have bands of ice.
    pub fn is_diggable(self) -> bool {
        self.def().natural || self.block() == BlockId::ICE
    }

    /// With no jewel in it: what a gem rock or a jewel is, wherever it would be copied or put back.
    pub fn plain(self) -> Cell {
        match self.def() {
            Block { precious: false, .. } => self,
            Block { natural: true, .. } => Cell::of(BlockId::STONE),
            _ => Cell::AIR,
        }
    }

    /// A known block, with no facing or state that it cannot have.
    pub fn is_valid(self) -> bool {
        let block = self.def();
        self.block().is_known() && (block.turns || self.0 & FACING_BITS == 0) && self.state() < block.states
    }
}
