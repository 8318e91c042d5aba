//! The vehicles that an island starts with.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::{Going, Vehicle};
use isles_island::about::About;
use isles_island::fleet::{Motion, Stand};
use isles_island::{Island, sky, steering};
use isles_voxels::{SEA_LEVEL, Water};

use super::garage::berth;

const ON_LAND: [Vehicle; 7] = {
    use Vehicle::*;
    [Car, Scooter, Digger, Bus, Mower, Helicopter, Balloon]
};
/// From the start, in cells: in sight of a newcomer, and not under their first blocks.
const NEAREST: u32 = 15;
/// Between any two.
const APART: f32 = 7.0;
const WAYS: u32 = 64;

pub(super) fn bring_the_first(island: &mut Island) {
    let Some(start) = About::of(island).map(|about| about.start.floor()) else { return };
    for parked in isles_terrain::built_in_vehicles(sky::climate(island), island.grid()) {
        super::add(island, parked.kind, Stand { floor: parked.floor, yaw: parked.yaw });
    }
    for (turn, kind) in (0..).zip(ON_LAND) {
        if let Some(stand) = on_land(island, kind, start, 0.5 + turn as f32 * TAU / ON_LAND.len() as f32) {
            super::add(island, kind, stand);
        }
    }
    for kind in Vehicle::ALL.iter().copied().filter(|kind| kind.def().going == Going::Water) {
        if let Some(stand) = off_the_beach(island, kind, start) {
            super::add(island, kind, stand);
        }
    }
}

fn is_apart(island: &Island, place: Vec3) -> bool {
    island.rows::<Motion>().iter().all(|(_, other)| steering::apart(other.to.0.position(), place) >= APART)
}

/// On level natural ground under the sky, as near as can be, and off a fun park's or a race track's square.
fn on_land(island: &Island, kind: Vehicle, start: Vec3, first_way: f32) -> Option<Stand> {
    let grid = island.grid();
    let square = isles_terrain::square(sky::climate(island), grid.side());
    let try_at = |(distance, way): (u32, u32)| {
        let way = first_way + way as f32 * TAU / WAYS as f32;
        let column = (start + steering::heading(way) * distance as f32).floor().as_ivec3();
        let ground = column.with_y(grid.ground_height(column.x, column.z));
        let floor = ground.as_vec3() + Vec3::new(0.5, 1.0, 0.5);
        let is_on_the_square =
            square.is_some_and(|(low, high)| column.xz().cmpge(low - 3).all() && column.xz().cmple(high + 3).all());
        let is_open = grid.get(ground).def().natural && ground.y > SEA_LEVEL && !is_on_the_square;
        let reach = kind.def().reach.round() as i32;
        let is_level = |[x, z]: [i32; 2]| grid.ground_height(ground.x + x * reach, ground.z + z * reach) == ground.y;
        // Side on to a newcomer, it shows what it is.
        let yaw = ((way / (PI / 2.0)).round() + 1.0) * PI / 2.0;
        let ahead = steering::heading(yaw).round().as_ivec3().xz();
        let suits = is_open && is_level(ahead.into()) && is_level((-ahead).into()) && is_apart(island, floor);
        suits.then(|| berth(island, kind, Stand { floor, yaw })).flatten().filter(|stand| stand.floor.y == floor.y)
    };
    (NEAREST..grid.side() / 2).flat_map(|distance| (0..WAYS).map(move |way| (distance, way))).find_map(try_at)
}

/// Coming in from the open sea, so that it is never left in a pond. It faces out.
fn off_the_beach(island: &Island, kind: Vehicle, start: Vec3) -> Option<Stand> {
    let (grid, half) = (island.grid(), island.grid().side() / 2);
    let middle = Vec3::new(half as f32, SEA_LEVEL as f32 + 0.5, half as f32);
    let landing = |way: u32| {
        let yaw = way as f32 * TAU / WAYS as f32;
        let inwards = (0..half - 1).rev().map(|distance| middle + steering::heading(yaw) * distance as f32);
        let sea: Vec<Vec3> = inwards.take_while(|&place| Water::under(grid, place).is_some()).collect();
        let mut outwards = sea.into_iter().rev().take(8).filter(|&floor| is_apart(island, floor));
        outwards.find_map(|floor| berth(island, kind, Stand { floor, yaw }))
    };
    (0..WAYS).filter_map(landing).min_by(|one, other| one.floor.distance(start).total_cmp(&other.floor.distance(start)))
}
