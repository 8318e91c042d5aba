//! The fun park's plaza. Its two rides are vehicles, and only their paving is drawn here.

use glam::IVec3;
use isles_catalog::{BlockId as B, Facing, Vehicle};
use isles_voxels::Grid;

use super::fittings::{balloon, bench, lamp_posts, pennant, rainbow};
use super::{REACH, coaster, origin};
use crate::parked::Parked;
use crate::sketch::{Sketch, either, ring};
use crate::stamps::Stamp;

const FOUNTAIN: [i32; 2] = [0, -2];
const BOUNCY_CASTLE: [i32; 2] = [-15, 12];
const ARCADE: [i32; 2] = [-15, -18];
const FERRIS_WHEEL: [i32; 2] = [0, 17];
const MERRY_GO_ROUND: [i32; 2] = [-14, -6];
/// Under the middle of each ride.
const RIDE_MARK: B = B::BRICK_YELLOW;

pub(super) fn draw(sketch: &mut Sketch) {
    sketch.shape([-REACH, -1, -REACH], [REACH, -1, REACH], &|x, _, z| paving(x, z));
    railings(sketch);
    sketch.add([0, -REACH], Facing::South, &gate);
    sketch.add(FOUNTAIN, Facing::South, &|part| Stamp::Fountain.draw(part));
    sketch.add(BOUNCY_CASTLE, Facing::East, &|part| Stamp::BouncyCastle.draw(part));
    sketch.add(ARCADE, Facing::East, &|part| Stamp::VideoArcade.draw(part));
    coaster::draw(sketch);
    lamp_posts(sketch, &[[-6, -9], [6, -9], [-6, 5], [6, 5], [-7, -20], [7, -20], [-21, -12], [-21, 1], [9, 12]]);
    for (column, front) in [([-5, 9], Facing::North), ([5, 9], Facing::North), ([9, 0], Facing::West)] {
        sketch.add(column, front, &bench);
    }
    sketch.add([-22, -6], Facing::East, &bench);
    sketch.add([7, -15], Facing::West, &bench);
    for (column, string, colour) in
        [([17, 1], 4, B::BRICK_RED), ([18, 7], 7, B::BRICK_YELLOW), ([17, 13], 10, B::BRICK_PURPLE)]
    {
        balloon(sketch, column, string, colour);
    }
    for (x, front, colour) in [(-REACH, Facing::South, B::BRICK_RED), (REACH, Facing::North, B::BRICK_BLUE)] {
        [-REACH, REACH].into_iter().for_each(|z| sketch.add([x, z], front, &|part| pennant(part, colour)));
    }
}

fn paving(x: i32, z: i32) -> Option<B> {
    let from = |[middle_x, middle_z]: [i32; 2]| ring(x - middle_x, z - middle_z);
    let is_chequer = (x + z) % 2 == 0;
    match (from(FOUNTAIN), from(MERRY_GO_ROUND)) {
        _ if x.abs().max(z.abs()) == REACH && x.abs() > 3 => Some(B::BRICK_WHITE),
        (5, _) => Some(B::BRICK_WHITE),
        (round @ 6..=8, _) => Some([B::BRICK_SKY, B::BRICK_TEAL, B::BRICK_YELLOW][round as usize - 6]),
        (_, 0..=4) => Some(RIDE_MARK),
        (_, 5) => either(is_chequer, B::BRICK_RED, B::BRICK_WHITE),
        _ if x.abs() <= 7 && (z - FERRIS_WHEEL[1]).abs() <= 3 => either(is_chequer, B::BRICK_ORANGE, RIDE_MARK),
        // A rainbow leads from the gate to the Ferris wheel.
        _ if x.abs() <= 3 && z < FERRIS_WHEEL[1] => Some(rainbow(x + 3)),
        _ if x > coaster::WEST && x < coaster::EAST && z.abs() < coaster::END => Some(B::BRICK_LIME),
        _ => either(((x + 25) / 3 + (z + 25) / 3) % 2 == 0, B::BRICK_WHITE, B::BRICK_LAVENDER),
    }
}

/// With a way out in the middle of each side.
fn railings(sketch: &mut Sketch) {
    for front in Facing::ALL {
        sketch.add([0, 0], front, &|side| {
            for x in 3..REACH {
                side.pair([x, 0, REACH], if x % 6 == 3 { rainbow(x / 3 + front as i32) } else { B::FENCE });
            }
        });
    }
}

fn gate(sketch: &mut Sketch) {
    sketch.fill([-3, 0, 0], [3, 0, 0], B::AIR);
    sketch.shape([-7, 0, 0], [7, 10, 0], &|x, y, _| {
        let band = usize::try_from(ring(x, (y - 3).max(0)) - 4).ok()?;
        [B::BRICK_SKY, B::BRICK_LIME, B::BRICK_YELLOW, B::BRICK_RED].get(band).copied()
    });
    sketch.put([0, 11, 0], B::STAR_BLOCK);
    for x in [-6, 6] {
        sketch.fill([x - 2, 0, 0], [x + 2, 0, 1], B::CLOUD);
        sketch.fill([x - 1, 1, 0], [x + 1, 1, 1], B::CLOUD);
    }
}

pub(super) fn vehicles(grid: &Grid) -> Vec<Parked> {
    let mut vehicles = coaster::cars(grid);
    // The wheel's cabins look out over the plaza.
    for (ride, [x, z], front) in
        [(Vehicle::FerrisWheel, FERRIS_WHEEL, Facing::North), (Vehicle::MerryGoRound, MERRY_GO_ROUND, Facing::South)]
    {
        let cell = origin(grid.side()) + IVec3::new(x, 0, z);
        if grid.get(cell - IVec3::Y).block() == RIDE_MARK {
            vehicles.push(Parked::in_cell(ride, cell, front));
        }
    }
    vehicles
}
