//! The roller coaster: one loop of rails round a rectangle, on a rainbow ribbon.

use std::ops::RangeInclusive;

use glam::IVec3;
use isles_catalog::{BlockId as B, Facing, Vehicle};
use isles_voxels::Grid;

use super::fittings::rainbow;
use super::origin;
use crate::parked::Parked;
use crate::sketch::{Sketch, either};

pub(super) const WEST: i32 = 12;
pub(super) const EAST: i32 = 22;
pub(super) const END: i32 = 20;
/// The height of each rail, from the corner before the station: the lift, the top, the big drop and two humps, and
/// the way home. A dip is two rails long, because a rail slopes only one way.
const HEIGHTS: [&str; 4] = [
    "0000000000000000000001234567888888888888",
    "8888888888",
    "8888765432111234555432100012333210000000",
    "0000000000",
];
const STATION: RangeInclusive<i32> = -16..=-6;
/// Along the station, the one nearest the lift first.
const CARS: [i32; 3] = [-7, -11, -15];

fn rails() -> impl Iterator<Item = IVec3> {
    let corners = [(WEST, -END), (WEST, END), (EAST, END), (EAST, -END)];
    corners.into_iter().zip(Facing::ALL).zip(HEIGHTS).flat_map(|(((x, z), way), heights)| {
        let (dx, dz) = way.step();
        (0..).zip(heights.bytes()).map(move |(nth, y)| IVec3::new(x + dx * nth, i32::from(y - b'0'), z + dz * nth))
    })
}

pub(super) fn draw(sketch: &mut Sketch) {
    for (nth, IVec3 { x, y, z }) in (0..).zip(rails()) {
        if (x + z) % 4 == 0 || (x == EAST && z.abs() == END) {
            sketch.fill([x, 0, z], [x, y - 1, z], B::BRICK_WHITE);
        }
        // Two deep, so that the steps of a slope hold on to each other.
        sketch.fill([x, (y - 2).max(-1), z], [x, y - 1, z], rainbow(nth / 2));
        sketch.put([x, y, z], B::RAILS);
    }
    station(sketch);
    for (x, colour) in [(15, B::BRICK_PINK), (17, B::BRICK_YELLOW), (19, B::BRICK_SKY)] {
        sketch.add([x, -END], Facing::East, &|part| hoop(part, 0, colour));
    }
    sketch.add([WEST, 12], Facing::South, &|part| hoop(part, 8, B::BRICK_RED));
    sketch.add([17, END], Facing::East, &|part| hoop(part, 8, B::BRICK_BLUE));
}

/// To ride through, round rails that are `height` up.
fn hoop(sketch: &mut Sketch, height: i32, colour: B) {
    sketch.fill([-2, height - 1, 0], [2, height - 1, 0], colour);
    (height..height + 4).for_each(|y| sketch.pair([2, y, 0], colour));
    sketch.fill([-1, height + 4, 0], [1, height + 4, 0], colour);
    sketch.put([0, height + 4, 0], B::STAR_BLOCK);
    sketch.pair([2, height + 4, 0], colour);
}

/// Its awning is over the far platform, so that it hides no car from the plaza and no rider from the camera.
fn station(sketch: &mut Sketch) {
    let (first, last) = STATION.into_inner();
    sketch.shape([WEST - 2, -1, first], [WEST + 4, -1, last], &|x, _, _| (x != WEST).then_some(B::PLANKS));
    sketch.shape([WEST + 2, 4, first], [WEST + 5, 5, last], &|x, y, z| {
        either(z % 2 == 0, B::BRICK_RED, B::BRICK_WHITE).filter(|_| (y == 5) == (WEST + 3..=WEST + 4).contains(&x))
    });
    for z in [first, last] {
        sketch.fill([WEST + 4, 0, z], [WEST + 4, 3, z], B::CANDY_CANE);
        sketch.put([WEST + 4, 4, z], B::LAMP);
    }
    (first + 2..last - 1).for_each(|z| sketch.furnish([WEST + 4, 0, z], B::BENCH, Facing::West));
}

/// None, unless the loop is whole.
pub(super) fn cars(grid: &Grid) -> Vec<Parked> {
    let origin = origin(grid.side());
    let is_whole = rails().all(|at| grid.get(origin + at).block() == B::RAILS);
    let car = |z| Parked::in_cell(Vehicle::MineCart, origin + IVec3::new(WEST, 0, z), Facing::South);
    CARS.into_iter().filter(|_| is_whole).map(car).collect()
}
