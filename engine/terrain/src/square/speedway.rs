//! The race track, and what stands round it.

use glam::{IVec2, Vec3};
use isles_catalog::{BlockId as B, Facing, Vehicle};
use isles_voxels::Grid;

use super::REACH;
use super::fittings::{balloon, bench, lamp_posts, pennant, rainbow};
use super::oval::{HALF_STRAIGHT, Oval, aside};
use crate::parked::Parked;
use crate::sketch::{Sketch, either};

const KARTS: usize = 4;

pub(super) fn draw(sketch: &mut Sketch) {
    sketch.shape([-REACH, -1, -REACH], [REACH, -1, REACH], &|x, _, z| surface(x, z));
    sketch.add([0, -10], Facing::West, &gantry);
    sketch.add([0, 17], Facing::North, &grandstand);
    sketch.add([0, 1], Facing::North, &podium);
    sketch.add([-10, 0], Facing::North, &trophy);
    for (column, string, colour) in [([9, -1], 3, B::BRICK_RED), ([12, 1], 5, B::BRICK_SKY)] {
        balloon(sketch, column, string, colour);
    }
    lamp_posts(sketch, &[[-12, -17], [12, -17], [-14, 17], [14, 17], [-22, -13], [22, -13], [-22, 13], [22, 13]]);
    [[-10, -22], [7, -22]].into_iter().for_each(|column| sketch.add(column, Facing::South, &bench));
    for (nth, (x, z)) in (0..).zip([(-22, -22), (22, -22), (-22, 22), (22, 22)]) {
        let front = if x < 0 { Facing::South } else { Facing::North };
        sketch.add([x, z], front, &|part| pennant(part, rainbow(nth * 2)));
    }
}

fn chequer(one: i32, other: i32) -> Option<B> {
    either((one + other) % 2 == 0, B::BRICK_WHITE, B::BRICK_CHARCOAL)
}

fn surface(x: i32, z: i32) -> Option<B> {
    match aside(IVec2::new(x, z).as_vec2()).abs() - Oval::HALF_WIDTH {
        ..=0.0 if x.abs() <= 1 && z < 0 => chequer(x, z),
        ..=0.0 => Some(B::RACE_TRACK),
        ..=1.0 => either(kerb_stripe(x, z) % 2 == 0, B::BRICK_RED, B::BRICK_WHITE),
        _ if x.abs() <= 13 && z < -14 => either(x.abs() < 13 && z > -REACH, B::BRICK_TAN, B::BRICK_WHITE),
        _ if x.abs() <= 12 && z > 14 => Some(B::BRICK_TAN),
        _ => None,
    }
}

/// Round a bend the stripes fan out from its middle.
fn kerb_stripe(x: i32, z: i32) -> i32 {
    match x.abs() - HALF_STRAIGHT as i32 {
        ..=0 => (x.abs() + 1) / 2,
        past => {
            (if z.abs() + past > 10 { 20 * past / (past + z.abs()) + 1 } else { 8 * past / (past + z.abs()) }) / 2 + 1
        }
    }
}

/// It spans the track along x, and its lights face the grid.
fn gantry(sketch: &mut Sketch) {
    for y in 0..8 {
        sketch.pair([5, y, 0], if y % 2 == 0 { B::BRICK_RED } else { B::BRICK_WHITE });
    }
    sketch.pair([5, 8, 0], B::LAMP);
    sketch.shape([-4, 6, 0], [4, 7, 0], &|x, y, _| chequer(x, y));
    for (x, light) in [(-2, B::BRICK_RED), (0, B::BRICK_YELLOW), (2, B::BRICK_GREEN)] {
        sketch.put([x, 8, 0], light);
    }
}

/// Four rows of benches, with steps up the middle and at each end, under a striped roof.
fn grandstand(sketch: &mut Sketch) {
    for (row, colour) in (0..).zip([B::BRICK_SKY, B::BRICK_YELLOW, B::BRICK_PINK, B::BRICK_LIME]) {
        let z = -2 * row;
        sketch.fill([-10, -1, z - 1], [10, row - 1, z], colour);
        for x in (-8..=8).filter(|x: &i32| x.abs() > 1) {
            sketch.furnish([x, row, z - 1], B::BENCH, Facing::South);
        }
    }
    sketch.shape([-11, 7, -7], [11, 8, -2], &|x, y, z| {
        either((x + 13) / 3 % 2 == 0, B::BRICK_RED, B::BRICK_WHITE).filter(|_| (y == 7) == (z == -2 || z == -7))
    });
    (3..7).for_each(|y| sketch.pair([10, y, -7], B::BRICK_WHITE));
    [0, 5, 10].into_iter().for_each(|x| sketch.pair([x, 7, -6], B::LAMP));
}

/// Gold, silver and bronze, each a step from the next.
fn podium(sketch: &mut Sketch) {
    sketch.fill([-5, -1, -2], [5, -1, 3], B::CHECKED_TILES);
    sketch.fill([-1, 0, -1], [1, 2, 0], B::BRICK_YELLOW);
    sketch.put([0, 1, 0], B::STAR_BLOCK);
    sketch.fill([-4, 0, -1], [-2, 1, 0], B::BRICK_GRAY);
    sketch.fill([-4, 0, 1], [-2, 0, 1], B::BRICK_WHITE);
    sketch.fill([2, 0, -1], [4, 0, 0], B::BRICK_ORANGE);
    [-2, 0, 3].into_iter().for_each(|z| sketch.pair([5, 0, z], B::POTTED_PLANT));
}

fn trophy(sketch: &mut Sketch) {
    let cup = ["#######", "# #*# #", " ##### ", "  ###  ", "   #   ", "  ###  ", " bbbbb "];
    sketch.picture(0, &cup, &[(b'#', B::BRICK_YELLOW), (b'*', B::STAR_BLOCK), (b'b', B::BRICK_BLUE)]);
}

pub(super) fn karts(grid: &Grid) -> Vec<Parked> {
    let oval = Oval::on(grid.side());
    let kart = |place| {
        let (along, aside) = oval.grid_place(place);
        let (floor, yaw) = oval.at(along, aside);
        let is_on_track = grid.get((floor - Vec3::Y).floor().as_ivec3()).block() == B::RACE_TRACK;
        is_on_track.then_some(Parked { kind: Vehicle::Kart, floor, yaw })
    };
    (0..KARTS).filter_map(kart).collect()
}
