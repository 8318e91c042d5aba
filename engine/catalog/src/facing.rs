//! The four ways that a block can be turned.

use std::f32::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

/// In order of yaw, where forward is `(sin yaw, 0, cos yaw)`. South is +z and east is +x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    #[default]
    South,
    East,
    North,
    West,
}

impl Facing {
    pub const ALL: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

    /// The step in x and z that the front points to.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Facing::South => (0, 1),
            Facing::East => (1, 0),
            Facing::North => (0, -1),
            Facing::West => (-1, 0),
        }
    }

    pub fn yaw(self) -> f32 {
        f32::from(self as u8) * FRAC_PI_2
    }

    pub const fn opposite(self) -> Facing {
        Facing::ALL[(self as usize + 2) % 4]
    }

    pub fn nearest(dx: f32, dz: f32) -> Facing {
        match (dx.abs() > dz.abs(), dx > 0.0, dz < 0.0) {
            (true, true, _) => Facing::East,
            (true, false, _) => Facing::West,
            (false, _, true) => Facing::North,
            (false, _, false) => Facing::South,
        }
    }
}
