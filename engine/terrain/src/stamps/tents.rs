//! The two tents. Cloth hangs over every cell of their floors.

use isles_catalog::{BlockId as B, Facing};

use crate::sketch::{Sketch, either, ring};

const WALL: i32 = 11;
const EAVES: i32 = 6;
/// The roof's height over each ring, from the pole outwards: steep at the top, and flaring to the eaves.
const ROOF: [i32; WALL as usize + 1] = [16, 15, 14, 12, 11, 10, 9, 8, 7, 7, 6, 6];

/// Which of sixteen stripes a column lies in, give or take its colour.
fn is_red_stripe(x: i32, z: i32) -> bool {
    let (far, near) = (x.abs().max(z.abs()), x.abs().min(z.abs()));
    5 * near <= far || 3 * near > 2 * far
}

pub(super) fn circus(sketch: &mut Sketch) {
    sketch.shape([-WALL, -1, -WALL], [WALL, ROOF[0], WALL], &|x, y, z| {
        let out = ring(x, z);
        let roof = *ROOF.get(out as usize)?;
        // Down to the next ring's height, so that no sky shows between the steps.
        let hem = ROOF.get(out as usize + 1).map_or(0, |&lower| lower.min(roof));
        match y {
            -1 => Some(match out {
                0..=3 => B::TRAMPOLINE,
                4 if (x + z) % 2 == 0 => B::STAR_BLOCK,
                4 => B::BRICK_RED,
                _ => B::SAND,
            }),
            _ if y > roof => None,
            _ if out == WALL && y == EAVES || out <= 1 && y >= hem => Some(B::CLOTH_YELLOW),
            _ if out == WALL && y == EAVES - 1 => either((x + z) % 2 == 0, B::CLOTH_BLUE, B::CLOTH_YELLOW),
            _ if y >= hem => either(is_red_stripe(x, z), B::CLOTH_RED, B::CLOTH_WHITE),
            _ => Some(B::AIR),
        }
    });
    benches(sketch);
    for (x, z) in [(6, 6), (6, -6), (8, 0), (0, 8), (0, -8)] {
        sketch.pair([x, 5, z], B::LAMP);
        sketch.pair([x, 6, z], B::CLOTH_YELLOW);
    }
    sketch.fill([-3, 0, WALL], [3, 4, WALL], B::CLOTH_BLUE);
    sketch.fill([-2, 0, WALL], [2, 2, WALL], B::AIR);
    sketch.fill([-1, 3, WALL], [1, 3, WALL], B::AIR);
    sketch.put([0, 5, WALL], B::STAR_BLOCK);
    sketch.fill([0, 17, 0], [0, 19, 0], B::BRICK_WHITE);
    sketch.shape([1, 18, 0], [3, 19, 0], &|x, y, _| (x + y < 22).then_some(B::BRICK_BLUE));
}

/// Three rows round the back and sides, each a step above the one before.
fn benches(sketch: &mut Sketch) {
    for (x, z) in (-WALL..=WALL).flat_map(|x| (-WALL..=3).map(move |z| (x, z))) {
        let row = ring(x, z) - 7;
        if (0..=3).contains(&row) && x.abs() > 1 {
            sketch.fill([x, 0, z], [x, row.min(2) - 1, z], B::PLANKS);
            if row < 3 {
                sketch.furnish([x, row, z], B::BENCH, Facing::nearest(-x as f32, -z as f32));
            }
        }
    }
}

pub(super) fn camping(sketch: &mut Sketch) {
    const HALF: i32 = 7;
    const RIDGE: i32 = 8;
    sketch.shape([-HALF, -1, -HALF], [HALF, RIDGE, HALF], &|x, y, z| match (x.abs() + y, z.abs() == HALF) {
        _ if y == -1 => either(x.abs() <= 1, B::PLANKS, B::BRICK_LIME),
        (slope, _) if slope > RIDGE => None,
        (RIDGE, _) => either(z % 7 == 0 || z.abs() == 3 || z.abs() == 4, B::CLOTH_YELLOW, B::CLOTH_ORANGE),
        _ if x.abs() == HALF => Some(B::CLOTH_ORANGE),
        (4, true) if z > 0 => Some(B::CLOTH_WHITE),
        (slope, true) if z < 0 || slope > 4 => Some(B::CLOTH_GREEN),
        _ => Some(B::AIR),
    });
    for z in [-5, -2, 1, 4] {
        for (x, feet) in [(-4, Facing::East), (-3, Facing::East), (3, Facing::West), (4, Facing::West)] {
            sketch.furnish([x, 0, z], B::SLEEPING_BAG, feet);
        }
    }
    for z in [-4, 0, 4] {
        sketch.put([0, 5, z], B::LAMP);
        sketch.fill([0, 6, z], [0, 7, z], B::FENCE);
    }
    for z in [-6, -3, 0, 3, 6] {
        sketch.pair([5, 0, z], B::FLOOR_LAMP);
    }
    // A pole with a pennant at each end.
    for z in [-HALF, HALF] {
        sketch.fill([0, RIDGE + 1, z], [0, RIDGE + 3, z], B::FENCE);
        sketch.fill([1, RIDGE + 3, z], [2, RIDGE + 3, z], B::BRICK_RED);
        sketch.put([1, RIDGE + 2, z], B::BRICK_RED);
    }
}
