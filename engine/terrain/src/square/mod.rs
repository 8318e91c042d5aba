//! The level square in the middle of a Fun Park or a Racing island. What is on it is drawn from the island's centre.

mod coaster;
mod fittings;
mod oval;
mod park;
mod speedway;

use glam::{IVec2, IVec3};
use isles_catalog::Facing;
use isles_voxels::{Grid, SEA_LEVEL};

use crate::kind::Kind;
use crate::parked::Parked;
use crate::sketch::Sketch;
pub use oval::Oval;

/// From the centre to the last cell on each side.
pub(crate) const REACH: i32 = 24;
/// The y of whatever stands on it.
pub(crate) const FLOOR: i32 = SEA_LEVEL + 5;

pub(crate) struct Square {
    /// Where newcomers arrive, from the centre.
    pub start: IVec2,
    pub vehicles: fn(&Grid) -> Vec<Parked>,
    draw: fn(&mut Sketch),
}

pub(crate) const FUN_PARK: Square = Square { start: IVec2::new(0, -14), vehicles: park::vehicles, draw: park::draw };
/// The start is beside the karts, where the gantry's post is not in the way.
pub(crate) const RACING: Square =
    Square { start: IVec2::new(-3, -20), vehicles: speedway::karts, draw: speedway::draw };

impl Square {
    pub fn build(&self, grid: &mut Grid) {
        let mut sketch = Sketch::default();
        (self.draw)(&mut sketch);
        sketch.build(grid, origin(grid.side()), Facing::South);
    }
}

/// Its lowest and highest x and z, on the kinds of island that have one.
pub fn square(kind: Kind, side: u32) -> Option<(IVec2, IVec2)> {
    let centre = IVec2::splat(side as i32 / 2);
    kind.recipe().square.map(|_| (centre - REACH, centre + REACH))
}

fn origin(side: u32) -> IVec3 {
    IVec3::new(side as i32 / 2, FLOOR, side as i32 / 2)
}
