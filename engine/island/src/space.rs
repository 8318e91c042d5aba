//! Places as rows and commands hold them: small whole numbers, so that no peer can send a NaN or an overflow.

use glam::{IVec3, Vec3};
use serde::{Deserialize, Serialize};

/// A cell of an island of any size. It may still lie outside a smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot([u8; 3]);

impl Spot {
    /// The spot at `cell`, or the nearest that there is.
    pub fn of(cell: IVec3) -> Spot {
        Spot(cell.to_array().map(|along| along.clamp(0, 255) as u8))
    }

    pub fn cell(self) -> IVec3 {
        IVec3::from_array(self.0.map(i32::from))
    }

    pub fn centre(self) -> Vec3 {
        self.cell().as_vec3() + 0.5
    }

    /// Where feet stand in this cell.
    pub fn floor(self) -> Vec3 {
        self.cell().as_vec3() + Vec3::new(0.5, 0.0, 0.5)
    }
}

/// A position, to the nearest 64th of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub(crate) [u16; 3]);

impl Point {
    const STEPS_PER_CELL: f32 = 64.0;
    /// The most that one is out by, along each axis.
    pub(crate) const ROUNDING: f32 = 0.5 / Self::STEPS_PER_CELL;

    pub fn of(position: Vec3) -> Point {
        Point(position.to_array().map(|along| (along * Self::STEPS_PER_CELL).round() as u16))
    }

    pub fn position(self) -> Vec3 {
        Vec3::from_array(self.0.map(f32::from)) / Self::STEPS_PER_CELL
    }
}
