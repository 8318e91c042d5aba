//! The packed corner of a quad, as it goes to the GPU.

use bytemuck::{Pod, Zeroable};
use glam::IVec3;
use isles_catalog::BlockId;

/// The way that a side of a cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    East,
    West,
    Up,
    Down,
    South,
    North,
}

impl Face {
    pub const ALL: [Face; 6] = [Face::East, Face::West, Face::Up, Face::Down, Face::South, Face::North];

    pub const fn normal(self) -> IVec3 {
        [IVec3::X, IVec3::NEG_X, IVec3::Y, IVec3::NEG_Y, IVec3::Z, IVec3::NEG_Z][self as usize]
    }
}

/// Four in a row make a quad, anticlockwise from outside, cut along the line from first to third.
///
/// ```text
/// place:  31..28  27..25  24..16  15..7  6..0
///                 face    z       x      y
/// paint:  31..26  25..16  15..14  13..12    11..6  5..0
///                 block           openness  sun    lamp
/// ```
/// A plant's corners use the face bits for [`Vertex::sprite_corner`], and all hold the plant's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    place: u32,
    paint: u32,
}

/// The low half of [`Vertex`]'s paint.
pub(super) type Shade = u16;

/// Light is in quarters of a level, being the sum of the four cells that meet at a corner.
pub(super) const fn shade(openness: u16, sun: u16, lamp: u16) -> Shade {
    openness << 12 | sun << 6 | lamp
}

impl Vertex {
    /// What [`Vertex::sun`] and [`Vertex::lamp`] give at their brightest.
    pub const FULL_LIGHT: u8 = 60;

    #[inline]
    pub(super) fn new(at: IVec3, face: u32, block: BlockId, shade: Shade) -> Vertex {
        Vertex {
            place: face << 25 | (at.z as u32) << 16 | (at.x as u32) << 7 | at.y as u32,
            paint: u32::from(block.0) << 16 | u32::from(shade),
        }
    }

    pub fn position(self) -> IVec3 {
        IVec3::new((self.place >> 7 & 511) as i32, (self.place & 127) as i32, (self.place >> 16 & 511) as i32)
    }

    /// `None` can only come of a plant's corner.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get((self.place >> 25) as usize).copied()
    }

    /// 0 to 3 go round one of a plant's two crossed quads, and 4 to 7 round the other.
    pub fn sprite_corner(self) -> u8 {
        (self.place >> 25) as u8
    }

    pub fn block(self) -> BlockId {
        BlockId((self.paint >> 16) as u16)
    }

    /// 3 in the open, down to 0 in the corner between two walls.
    pub fn openness(self) -> u8 {
        (self.paint >> 12 & 3) as u8
    }

    pub fn sun(self) -> u8 {
        (self.paint >> 6 & 63) as u8
    }

    pub fn lamp(self) -> u8 {
        (self.paint & 63) as u8
    }
}
