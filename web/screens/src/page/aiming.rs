//! What a ray strikes, going by how things are drawn and not by their whole cells.

use glam::{IVec3, Vec3};
use isles_catalog::{Cell, Facing};
use isles_voxels::{Grid, Hit, cast_ray, towards};

/// How high above its cell's floor a thing can be struck.
fn height_of(cell: Cell) -> f32 {
    match cell.def() {
        block if block.flat && block.joins && !block.hangs() => block.seat.map_or(0.06, |seat| seat.height + 0.1),
        block if block.flat && block.precious => 0.7,
        block if block.modelled && block.states > 1 => 0.4 + 0.2 * f32::from(cell.state()),
        _ => 1.0,
    }
}

/// Like [`cast_ray`], but it passes over a carpet or a seedling that it does not touch. `way` is 1 long.
pub(super) fn strike(grid: &Grid, from: Vec3, way: Vec3, reach: f32, stops: impl Fn(Cell) -> bool) -> Option<Hit> {
    let mut flown = 0.0;
    loop {
        let hit = cast_ray(grid, from + way * flown, way, reach - flown, &stops)?;
        let hit = Hit { distance: flown + hit.distance, ..hit };
        let (top, entry) = (hit.cell.y as f32 + height_of(grid.get(hit.cell)), from + way * hit.distance);
        let comes_down_at = (from + way * ((top - from.y) / way.y)).floor().as_ivec3();
        if entry.y <= top + 1e-3 || way.y < 0.0 && comes_down_at == hit.cell {
            return Some(hit);
        }
        flown = hit.distance + 1e-3;
    }
}

/// How far along a ray it strikes a box that stands on `floor`, turned by `yaw`. `half` is half its size.
pub(crate) fn strike_box(from: Vec3, way: Vec3, floor: Vec3, yaw: f32, half: Vec3) -> Option<f32> {
    let back = glam::Quat::from_rotation_y(-yaw);
    let (from, way) = (back * (from - floor - Vec3::Y * half.y), back * way);
    let (one, other) = ((-half - from) / way, (half - from) / way);
    let (enters, leaves) = (one.min(other).max_element(), one.max(other).min_element());
    (0.0 < enters && enters <= leaves).then_some(enters)
}

/// The leaves whose fruit is in the ray's way. It hangs outside their cell.
pub(super) fn fruit_on_the_way(grid: &Grid, from: Vec3, way: Vec3, reach: f32) -> Option<IVec3> {
    /// A good deal more than a fruit, for small fingers.
    const RADIUS: f32 = 0.5;
    let passed = (0..(reach * 2.0) as u32).map(|half| (from + way * half as f32 / 2.0).floor().as_ivec3());
    let mut beside = passed.flat_map(|at| Facing::ALL.map(|side| at + towards(side)));
    beside.find(|&leaves| {
        let fruit =
            grid.get(leaves).has_fruit().then(|| isles_art::fruit_on(&|at| grid.get(at), leaves, 0.0)).flatten();
        fruit.is_some_and(|(_, fruit)| (Vec3::from(fruit.place.translation) - from).reject_from(way).length() < RADIUS)
    })
}

#[cfg(test)]
mod tests {
    use isles_catalog::BlockId;
    use isles_terrain::{Kind, Size, generate};

    use super::*;

    #[test]
    fn a_ray_passes_over_the_near_squares_of_a_carpet_and_over_a_seedling() {
        let mut grid = generate(Kind::Flat, Size::Cozy, 1).grid;
        (62..66).for_each(|z| _ = grid.set(IVec3::new(64, 23, z), Cell::of(BlockId::CARPET_RED)));
        grid.set(IVec3::new(64, 23, 66), Cell::of(BlockId::CARROT_PLANT));
        let eye = Vec3::new(64.5, 27.0, 58.0);
        let struck =
            |z| strike(&grid, eye, (Vec3::new(64.5, 23.0, z) - eye).normalize(), 99.0, |cell| cell != Cell::AIR);
        let cells = [64.6, 66.6, 68.5].map(|z| struck(z).unwrap().cell.to_array());
        assert_eq!(cells, [[64, 23, 64], [64, 23, 66], [64, 22, 68]]);
    }

    #[test]
    fn each_fruit_on_the_trees_by_the_start_is_picked_by_a_ray_through_it() {
        let land = generate(Kind::Sunny, Size::Cozy, 3);
        let near = (-12..=12).flat_map(|x| (0..9).flat_map(move |y| (-12..=12).map(move |z| IVec3::new(x, y, z))));
        let mut picked = 0;
        for leaves in near.map(|offset| land.start.as_ivec3() + offset) {
            let Some((hangs_in, fruit)) = isles_art::fruit_on(&|at| land.grid.get(at), leaves, 0.0) else { continue };
            // Along the side of the tree, so that the ray never enters the leaves.
            let way = (hangs_in - leaves).as_vec3().cross(Vec3::Y);
            let from = Vec3::from(fruit.place.translation) - way * 0.9;
            assert!(fruit_on_the_way(&land.grid, from, way, 2.0).is_some(), "at {leaves}");
            picked += 1;
        }
        assert!(picked >= 16);
    }
}
