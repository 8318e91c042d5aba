//! The vehicles that belong to something an island was made with.

use glam::{IVec3, Vec3};
use isles_catalog::{Facing, Vehicle};
use isles_voxels::Grid;

use crate::kind::Kind;
use crate::mine::Mine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parked {
    pub kind: Vehicle,
    /// The middle of its floor.
    pub floor: Vec3,
    /// Forward is `(sin yaw, 0, cos yaw)`.
    pub yaw: f32,
}

impl Parked {
    pub(crate) fn in_cell(kind: Vehicle, cell: IVec3, front: Facing) -> Parked {
        Parked { kind, floor: cell.as_vec3() + Vec3::new(0.5, 0.0, 0.5), yaw: front.yaw() }
    }
}

/// The mines' carts, a fun park's cars and rides, or a race track's karts. Those whose place is gone, or was never
/// built, are left out.
pub fn built_in_vehicles(kind: Kind, grid: &Grid) -> Vec<Parked> {
    let recipe = kind.recipe();
    let mines = if recipe.peaks > 0.0 { Mine::all_in(grid) } else { Vec::new() };
    let carts = mines.iter().map(|mine| Parked::in_cell(Vehicle::MineCart, mine.mouth(), mine.front.opposite()));
    let has_its_place = |parked: &Parked| {
        let cell = parked.floor.floor().as_ivec3();
        grid.get(cell - IVec3::Y).is_solid() && !grid.get(cell).is_solid() && !grid.get(cell + IVec3::Y).is_solid()
    };
    carts.chain(recipe.square.into_iter().flat_map(|square| (square.vehicles)(grid))).filter(has_its_place).collect()
}
