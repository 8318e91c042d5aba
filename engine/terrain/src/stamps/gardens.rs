//! Stamps that grow, and places to sit out of doors.

use isles_catalog::{BlockId as B, Cell, Facing};

use crate::sketch::{Sketch, either, ring};

pub(super) fn big_tree(sketch: &mut Sketch) {
    for (centre, radius_squared) in
        [([0, 9, 0], 18), ([-3, 7, 1], 8), ([3, 7, -1], 8), ([1, 7, 3], 6), ([-1, 7, -3], 6)]
    {
        sketch.ball(centre, radius_squared, B::LEAVES);
    }
    sketch.shape([-2, 0, -2], [2, 7, 2], &|x, y, z| {
        let out = x.abs() + z.abs();
        (out <= 1 || out == 2 && y == 0 || x * z == 0 && y == 5).then_some(B::TRUNK)
    });
    for at in [[-4, 8, 3], [4, 8, 1], [2, 11, 3], [-2, 12, 2], [0, 6, 5], [-4, 9, -1], [2, 11, -3]] {
        sketch.put(at, B::BLOSSOM);
    }
}

pub(super) fn pine(sketch: &mut Sketch) {
    const TIERS: [i32; 11] = [4, 3, 2, 3, 2, 1, 2, 1, 1, 0, 0];
    sketch.shape([-4, 2, -4], [4, 12, 4], &|x, y, z| (ring(x, z) <= TIERS[y as usize - 2]).then_some(B::PINE_LEAVES));
    sketch.fill([0, 0, 0], [0, 5, 0], B::TRUNK);
    sketch.put([0, 13, 0], B::STAR_BLOCK);
}

pub(super) fn fountain(sketch: &mut Sketch) {
    sketch.shape([-4, -1, -4], [4, 5, 4], &|x, y, z| match (ring(x, z), y) {
        (0..=4, -1) => Some(B::BRICK_SKY),
        (4, 0) | (0, 0..=2) | (2, 3) | (1, 2) => Some(B::BRICK_WHITE),
        (0, 3) => Some(B::LAMP),
        (1..=3, 0) | (1, 3) | (0, 4 | 5) => Some(B::WATER),
        (3, 1..=3) if x * z == 0 => Some(B::WATER),
        (0..=4, _) => Some(B::AIR),
        _ => None,
    });
}

fn fence_round(sketch: &mut Sketch, half_width: i32, half_depth: i32) {
    sketch.shape([-half_width, 0, -half_depth], [half_width, 0, half_depth], &|x, _, z| {
        let is_gate = z == half_depth && x == 0;
        (!is_gate && (x.abs() == half_width || z.abs() == half_depth)).then_some(B::FENCE)
    });
}

pub(super) fn flowers(sketch: &mut Sketch) {
    sketch.plot(4, 4, 3, B::GRASS);
    sketch.shape([-3, -1, -3], [3, 0, 4], &|x, y, z| match (x.signum(), z.signum(), y) {
        (0, _, -1) | (_, 0, -1) => Some(B::PEBBLES),
        (0, _, _) | (_, 0, _) | (_, _, -1) => None,
        _ if z == -3 => Some(B::SUNFLOWER),
        (1, 1, _) => Some(B::TULIP),
        (-1, 1, _) => Some(B::BLUEBELL),
        (1, _, _) => Some(B::DAISY),
        _ => Some(B::PINK_FLOWER),
    });
    fence_round(sketch, 4, 4);
    sketch.put([0, 0, -3], B::BENCH);
    sketch.shape([-1, 1, 4], [1, 3, 4], &|x, y, _| match y {
        3 => Some(B::BLOSSOM),
        _ => (x != 0).then_some(B::FENCE),
    });
}

pub(super) fn patch(sketch: &mut Sketch) {
    let rows = [
        (-3, B::CORN_PLANT),
        (-2, B::TOMATO_PLANT),
        (-1, B::CARROT_PLANT),
        (1, B::STRAWBERRY_PLANT),
        (2, B::PUMPKIN_PLANT),
        (3, B::WATERMELON_PLANT),
    ];
    sketch.plot(4, 3, 3, B::GRASS);
    fence_round(sketch, 4, 3);
    sketch.fill([0, -1, -1], [0, -1, 3], B::PEBBLES);
    for (x, crop) in rows {
        // Ripe at the front, so that there is something to pick at once, and younger further back.
        for (z, stage) in [(2, 3), (1, 2), (0, 2), (-1, 1), (-2, 1)] {
            sketch.put([x, -1, z], B::WET_FARMLAND);
            sketch.put_cell([x, 0, z], Cell::of(crop).with_state(stage));
        }
    }
    sketch.put([0, 0, -2], B::HAY);
    sketch.put([0, 1, -2], B::SCARECROW);
}

pub(super) fn picnic(sketch: &mut Sketch) {
    sketch.plot(3, 3, 4, B::GRASS);
    sketch.shape([-2, -1, -2], [2, -1, 2], &|x, _, z| either((x + z) % 2 == 0, B::BRICK_RED, B::BRICK_WHITE));
    for z in 0..=1 {
        sketch.put([0, 0, z], B::TABLE);
        sketch.furnish([-1, 0, z], B::BENCH, Facing::East);
        sketch.furnish([1, 0, z], B::BENCH, Facing::West);
    }
    sketch.put([2, 0, -2], B::HAY);
    sketch.pair([3, 0, 3], B::DAISY);
    sketch.pair([3, 0, -3], B::SUNFLOWER);
    sketch.fill([0, 0, -1], [0, 3, -1], B::FENCE);
    sketch.shape([-2, 4, -3], [2, 5, 1], &|x, y, z| {
        let out = ring(x, z + 1);
        either(x * (z + 1) == 0, B::BRICK_YELLOW, B::BRICK_WHITE).filter(|_| if y == 4 { out <= 2 } else { out <= 1 })
    });
}

pub(super) fn tea_party(sketch: &mut Sketch) {
    sketch.plot(3, 3, 3, B::GRASS);
    sketch.shape([-2, -1, -2], [2, -1, 2], &|x, _, z| {
        either(x.abs().max(z.abs()) == 2, B::BRICK_LAVENDER, B::WALLPAPER_STRIPES)
    });
    sketch.put([0, 0, 0], B::TEA_TABLE);
    for side in Facing::ALL {
        let (x, z) = side.step();
        sketch.furnish([x, 0, z], B::CHAIR, side.opposite());
    }
    sketch.pair([2, 0, -2], B::FLOOR_LAMP);
    sketch.pair([2, 0, 2], B::POTTED_PLANT);
    for along in -3..=3 {
        let flower = if along % 2 == 0 { B::PINK_FLOWER } else { B::DAISY };
        sketch.pair([3, 0, along], flower);
        sketch.put([along, 0, -3], flower);
    }
}
