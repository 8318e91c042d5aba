//! Places with something to do in them.

use isles_catalog::BlockId as B;
use isles_catalog::Facing::{East, North, South, West};

use crate::sketch::{Sketch, either, ring};

pub(super) fn arcade(sketch: &mut Sketch) {
    sketch.plot(4, 4, 4, B::CHECKED_TILES);
    sketch.shape([-4, 0, -4], [4, 4, 4], &|x, y, z| match (x.abs() == 4, z.abs() == 4, y) {
        (false, false, 4) => either(x.abs() == 3 || z.abs() == 3, B::BRICK_LAVENDER, B::GLASS),
        (true, true, 4) => Some(B::STAR_BLOCK),
        (_, _, 4) => Some(B::BRICK_PURPLE),
        (true, true, _) => either(y % 2 == 0, B::BRICK_PINK, B::BRICK_YELLOW),
        (false, _, _) if z > -4 => None,
        (_, _, 3) => Some(B::BRICK_TEAL),
        _ => Some(B::WALLPAPER_STARS),
    });
    sketch.shape([-4, 3, 5], [4, 3, 5], &|x, _, _| either(x % 2 == 0, B::BRICK_PINK, B::BRICK_WHITE));
    // A game pad, for its sign.
    let sign = [" ####### ", "##+###r##", "#+++#b#*#", "##+###g##", "###   ###", "", "", "", "", ""];
    let inks = [
        (b'#', B::BRICK_WHITE),
        (b'+', B::BRICK_CHARCOAL),
        (b'r', B::BRICK_RED),
        (b'b', B::BRICK_BLUE),
        (b'g', B::BRICK_GREEN),
        (b'*', B::STAR_BLOCK),
    ];
    sketch.picture(3, &sign, &inks);
    let (blobs, pairs) = (B::ARCADE_BLOBS, B::ARCADE_PAIRS);
    for (z, left, right) in [(-1, blobs, pairs), (1, pairs, blobs), (3, blobs, pairs)] {
        sketch.furnish([-3, 0, z], left, East);
        sketch.furnish([3, 0, z], right, West);
    }
    sketch.fill([-1, 0, -3], [1, 0, -3], B::GASHAPON);
    sketch.fill([0, 0, -1], [0, 0, 3], B::CARPET_PINK);
    sketch.put([0, 2, -4], B::STAR_BLOCK);
    sketch.pair([3, 0, -3], B::POTTED_PLANT);
}

pub(super) fn school(sketch: &mut Sketch) {
    let roof = |x: i32| 7 - (x.abs() + 1) / 2;
    sketch.plot(5, 5, 4, B::WOOD_FLOOR);
    sketch.shape([-5, 0, -5], [5, 6, 5], &|x, y, z| {
        let (is_side, is_end) = (x.abs() == 5, z.abs() == 5);
        let is_window =
            (y == 1 || y == 2) && if is_side { z != 0 && z.abs() < 4 } else { z == 5 && (2..4).contains(&x.abs()) };
        match () {
            () if y >= roof(x) => None,
            () if is_side && is_end => Some(B::BRICK_WHITE),
            () if z == -5 && y > 0 => Some(B::WALLPAPER_DOTS),
            () if is_side || is_end => either(is_window, B::GLASS, B::BRICK_WALL),
            () => Some(B::AIR),
        }
    });
    sketch.shape([-6, 4, -6], [6, 7, 6], &|x, y, z| {
        let is_skylight = (3..5).contains(&x.abs()) && z.abs() < 3;
        let tile = if z.abs() == 6 { B::BRICK_WHITE } else { B::BRICK_BLUE };
        either(is_skylight, B::GLASS, tile).filter(|_| y == roof(x))
    });
    // A belfry, with a lamp for its bell.
    sketch.shape([-1, 7, 3], [1, 11, 5], &|x, y, z| match (x.abs() + (z - 4).abs(), y) {
        (_, 7) => Some(B::BRICK_WHITE),
        (2, 8 | 9) => Some(B::FENCE),
        (0, 9) => Some(B::LAMP),
        (_, 10) | (0, 11) => Some(B::BRICK_RED),
        _ => None,
    });
    sketch.put([0, 4, 5], B::STAR_BLOCK);
    sketch.fill([-1, 0, 5], [1, 2, 5], B::BRICK_WHITE);
    sketch.fill([0, 0, 5], [0, 1, 5], B::BLUE_DOOR);
    sketch.fill([-5, -1, 6], [5, -1, 6], B::GRASS);
    sketch.fill([-1, -1, 6], [1, -1, 6], B::PEBBLES);
    sketch.fill([-1, 0, 6], [1, 2, 6], B::AIR);
    sketch.pair([2, 0, 6], B::SUNFLOWER);
    sketch.pair([3, 0, 6], B::TULIP);

    sketch.fill([-2, 1, -4], [2, 1, -4], B::CHALKBOARD);
    for (x, z) in [-3, -1, 1, 3].into_iter().flat_map(|x| [(x, -1), (x, 1)]) {
        sketch.furnish([x, 0, z], B::SCHOOL_DESK, North);
    }
    for z in [-3, 2] {
        sketch.put([0, 5, z], B::LAMP);
        sketch.put([0, 6, z], B::FENCE);
    }
    sketch.pair([4, 0, -4], B::BOOKSHELF);
    sketch.pair([4, 2, -4], B::PICTURE_FRAME);
    sketch.furnish([-4, 0, 3], B::PIANO, East);
    sketch.furnish([4, 0, 3], B::DRAWING_BOARD, West);
    sketch.pair([4, 0, 4], B::POTTED_PLANT);
    sketch.fill([0, 0, -2], [0, 0, 4], B::CARPET_GREEN);
}

pub(super) fn cooking(sketch: &mut Sketch) {
    sketch.plot(5, 4, 4, B::CHECKED_TILES);
    sketch.shape([-5, 0, -4], [5, 4, 4], &|x, y, z| match (x.abs() == 5, z.abs() == 4, y) {
        (false, false, 4) if x.abs() == 3 && z == 0 => Some(B::LAMP),
        (false, false, 4) => either(x.abs() > 2 && z.abs() < 3, B::GLASS, B::BRICK_WHITE),
        (_, _, 4) => Some(B::FROSTING),
        (false, false, _) => None,
        (true, true, _) => Some(B::CANDY_CANE),
        (_, _, 0) => Some(B::BRICK_TEAL),
        _ if z == -4 => Some(B::WALLPAPER_STRIPES),
        _ => either(y == 3, B::BRICK_WHITE, B::GLASS),
    });
    sketch.fill([-1, 0, 4], [1, 2, 4], B::AIR);
    sketch.shape([-5, 3, 5], [5, 3, 5], &|x, _, _| either(x % 2 == 0, B::BRICK_RED, B::BRICK_WHITE));
    // A cupcake, for its sign.
    sketch.shape([-3, 5, -3], [3, 11, 3], &|x, y, z| match (y, ring(x, z)) {
        (5 | 6, 0..=2) => either((x + z) % 2 == 0, B::BRICK_SKY, B::BRICK_WHITE),
        (7, 0..=3) => Some(B::COOKIE),
        (8, 0..=3) | (9, 0..=2) | (10, 0..=1) => either(y == 9, B::BRICK_WHITE, B::BRICK_PINK),
        (11, 0) => Some(B::BRICK_RED),
        _ => None,
    });
    for x in -3..=3 {
        sketch.put([x, 0, -3], if x % 2 == 0 { B::STOVE } else { B::COUNTER });
    }
    sketch.pair([4, 0, -3], B::FRIDGE);
    sketch.pair([2, 2, -3], B::PICTURE);
    for (x, front) in [(-4, East), (4, West)] {
        sketch.furnish([x, 0, -1], B::COUNTER, front);
        sketch.furnish([x, 0, 0], B::STOVE, front);
        sketch.furnish([x, 0, 1], B::COUNTER, front);
    }
    sketch.pair([4, 0, 3], B::POTTED_PLANT);
    sketch.fill([-1, 0, 0], [1, 0, 0], B::TABLE);
    for x in [-1, 1] {
        sketch.furnish([x, 0, 1], B::CHAIR, North);
    }
    sketch.furnish([0, 0, -1], B::CHAIR, South);
}
