//! Walks a ray through the grid cell by cell.

use glam::{IVec3, Vec3};
use isles_catalog::Cell;

use crate::Grid;

/// Longer than the diagonal of the biggest island.
const LONGEST_REACH: f32 = 512.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub cell: IVec3,
    /// Points out of the face that was struck.
    pub normal: IVec3,
    pub distance: f32,
}

/// The first cell within `reach` that `stops` the ray. The cell that it starts in is not asked.
pub fn cast_ray(grid: &Grid, from: Vec3, direction: Vec3, reach: f32, stops: impl Fn(Cell) -> bool) -> Option<Hit> {
    let direction = direction.try_normalize()?;
    if !from.is_finite() || from.abs().max_element() > 1e6 || reach.is_nan() {
        return None;
    }
    let reach = reach.min(LONGEST_REACH);
    let mut cell = from.floor().as_ivec3();
    let step = direction.signum().as_ivec3();
    let per_cell = direction.abs().recip();
    let to_wall = (cell.as_vec3() + step.max(IVec3::ZERO).as_vec3() - from).abs();
    let mut crossing = Vec3::select(per_cell.is_finite_mask(), to_wall * per_cell, Vec3::INFINITY);
    loop {
        let axis = crossing.min_position();
        let distance = crossing[axis];
        if distance > reach {
            return None;
        }
        cell[axis] += step[axis];
        crossing[axis] += per_cell[axis];
        if grid.contains(cell) && stops(grid.get(cell)) {
            return Some(Hit { cell, normal: IVec3::AXES[axis] * -step[axis], distance });
        }
    }
}
