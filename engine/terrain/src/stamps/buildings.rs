//! Stamps to go into, or onto.

use isles_catalog::BlockId as B;
use isles_catalog::Facing::{East, North, South, West};

use crate::sketch::{Sketch, either, ring};

pub(super) fn house(sketch: &mut Sketch) {
    sketch.plot(3, 4, 4, B::WOOD_FLOOR);
    sketch.shape([-3, 0, -3], [3, 6, 3], &|x, y, z| {
        let (is_side, is_end) = (x.abs() == 3, z.abs() == 3);
        let is_window = (y == 1 || y == 2) && if is_side { z.abs() <= 1 } else { x.abs() == 2 && z == 3 };
        match () {
            () if y + x.abs() > 6 => None,
            () if is_side && is_end => Some(B::PLANKS),
            () if is_side || is_end => either(is_window, B::GLASS, B::BRICK_YELLOW),
            () => Some(B::AIR),
        }
    });
    sketch.shape([-4, 3, -4], [4, 7, 4], &|x, y, z| {
        either(z.abs() == 4, B::BRICK_WHITE, B::BRICK_RED).filter(|_| y + x.abs() == 7)
    });
    sketch.put([0, 4, 3], B::GLASS);
    sketch.put([0, 5, 0], B::LAMP);
    sketch.put([0, 6, 0], B::PLANKS);
    sketch.fill([2, 5, -2], [2, 7, -2], B::BRICK_WALL);
    sketch.fill([0, 0, 3], [0, 1, 3], B::BLUE_DOOR);
    sketch.fill([-3, -1, 4], [3, -1, 4], B::GRASS);
    sketch.put([0, -1, 4], B::PEBBLES);
    sketch.pair([2, 0, 4], B::TULIP);
    sketch.pair([3, 0, 4], B::DAISY);

    sketch.fill([-2, 0, -2], [-2, 0, -1], B::BED);
    sketch.put([-1, 0, -2], B::FLOOR_LAMP);
    sketch.put([0, 0, -2], B::BOOKSHELF);
    sketch.put([0, 2, -2], B::PICTURE);
    sketch.put([2, 0, -2], B::FIREPLACE);
    sketch.furnish([2, 0, 0], B::SOFA, West);
    sketch.furnish([2, 0, 1], B::SOFA, West);
    sketch.put([2, 0, 2], B::POTTED_PLANT);
    sketch.put([-2, 0, 2], B::TABLE);
    sketch.put([-2, 0, 1], B::CHAIR);
    sketch.fill([0, 0, -1], [1, 0, 1], B::CARPET_RED);
}

pub(super) fn tower(sketch: &mut Sketch) {
    const DECK: i32 = 9;
    sketch.shape([-4, -1, -4], [4, DECK + 2, 4], &|x, y, z| match (ring(x, z), y) {
        (0..=3, -1) => Some(B::PEBBLES),
        (0..=3, DECK) => Some(B::PLANKS),
        (3, 4 | 5) if x == 0 || z == 0 => Some(B::GLASS),
        (3, ..DECK) => either(y == 2 || y == 7, B::BRICK_LAVENDER, B::BRICK_WHITE),
        (4, DECK..) => {
            either(y == DECK, B::BRICK_LAVENDER, B::BRICK_WHITE).filter(|_| y <= DECK + 1 || (x + z) % 2 == 0)
        }
        (0..=3, _) => Some(B::AIR),
        _ => None,
    });
    // A stair winds round the mast, and up through the deck.
    let round = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
    for (y, (x, z)) in (0..=DECK).zip(round.into_iter().cycle()) {
        sketch.fill([x, y + 1, z], [x, y + 3, z], B::AIR);
        sketch.put([x, y, z], B::PLANKS);
    }
    sketch.shape([0, 0, 0], [0, DECK + 6, 0], &|_, y, _| either(y % 5 == 2, B::LAMP, B::TRUNK));
    sketch.shape([1, DECK + 4, 0], [4, DECK + 6, 0], &|x, y, _| (x <= 2 || y == DECK + 5).then_some(B::BRICK_PINK));
    sketch.fill([0, 0, 3], [0, 1, 3], B::WALNUT_DOOR);
    sketch.fill([0, 0, 4], [0, 1, 4], B::AIR);
}

pub(super) fn bouncy(sketch: &mut Sketch) {
    sketch.plot(5, 5, 7, B::BRICK_YELLOW);
    sketch.fill([-4, -1, -4], [4, -1, 4], B::TRAMPOLINE);
    sketch.shape([-5, 0, -5], [5, 3, 5], &|x, y, z| {
        let is_wall =
            x.abs().max(z.abs()) == 5 && if z == 5 { x.abs() > 2 && y < 2 } else { y < 3 || (x + z) % 2 != 0 };
        either(y % 2 == 0, B::BRICK_PINK, B::BRICK_YELLOW).filter(|_| is_wall)
    });
    for (x, z) in [(-5, -5), (5, -5), (-5, 5), (5, 5)] {
        sketch.shape([x - 1, 0, z - 1], [x + 1, 7, z + 1], &|at_x, y, at_z| match (
            (at_x - x).abs() + (at_z - z).abs(),
            y,
        ) {
            (0 | 1, 0..=4) => either(y % 2 == 0, B::BRICK_SKY, B::BRICK_WHITE),
            (_, 5) | (0, 6) => Some(B::BRICK_RED),
            (0, 7) => Some(B::STAR_BLOCK),
            _ => None,
        });
    }
}

/// It leads away from whoever puts it down.
pub(super) fn bridge(sketch: &mut Sketch) {
    for z in -6..=6_i32 {
        let deck = [2, 2, 2, 1, 1, 0, 0][z.unsigned_abs() as usize];
        sketch.fill([-2, deck + 1, z], [2, deck + 3, z], B::AIR);
        sketch.fill([-1, deck, z], [1, deck, z], B::PLANKS);
        sketch.pair([2, deck, z], B::BRICK_RED);
        sketch.pair([2, deck + 1, z], if z % 6 == 0 { B::BRICK_RED } else { B::FENCE });
        if z % 6 == 0 {
            sketch.pair([2, deck + 2, z], B::LAMP);
        }
        if z.abs() >= 5 {
            sketch.fill([-2, -1, z], [2, -1, z], B::PEBBLES);
        }
    }
}

pub(super) fn pyramid(sketch: &mut Sketch) {
    sketch.shape([-6, 0, -6], [6, 6, 6], &|x, y, z| match x.abs().max(z.abs()) + y {
        6 => either(y % 2 == 0, B::BRICK_YELLOW, B::BRICK_TAN),
        5 => Some(B::SAND),
        ..5 => Some(B::AIR),
        _ => None,
    });
    sketch.put([0, 6, 0], B::STAR_BLOCK);
    sketch.put([0, 0, -2], B::STAR_BLOCK);
    sketch.fill([-4, -1, -4], [4, -1, 4], B::BRICK_TAN);
    sketch.fill([-1, -1, 4], [1, 2, 6], B::BRICK_TEAL);
    sketch.fill([0, 0, 3], [0, 1, 6], B::AIR);
}

pub(super) fn office(sketch: &mut Sketch) {
    sketch.plot(5, 4, 4, B::WOOD_FLOOR);
    sketch.shape([-5, 0, -4], [5, 4, 4], &|x, y, z| match (x.abs() == 5, z.abs() == 4, y) {
        (false, false, 4) if x.abs() == 2 && z == 0 => Some(B::LAMP),
        (false, false, 4) => either(z.abs() == 3 || x.abs() == 4, B::BRICK_WHITE, B::GLASS),
        (_, _, 4) => Some(B::BRICK_BLUE),
        (false, false, _) => None,
        (true, true, _) | (_, _, 0) => Some(B::BRICK_WHITE),
        _ => either(z == -4, B::WALLPAPER_STRIPES, B::GLASS),
    });
    sketch.fill([-1, 0, 4], [1, 2, 4], B::BRICK_SKY);
    sketch.fill([0, 0, 4], [0, 1, 4], B::BLUE_DOOR);
    sketch.shape([-2, 2, 5], [2, 2, 5], &|x, _, _| either(x % 2 == 0, B::BRICK_ORANGE, B::BRICK_WHITE));
    // A briefcase, for its sign.
    let sign = [" ### ", " # # ", "ooooo", "oo*oo", "ooooo", "", "", "", "", ""];
    sketch.picture(4, &sign, &[(b'#', B::BRICK_CHARCOAL), (b'o', B::BRICK_BROWN), (b'*', B::STAR_BLOCK)]);
    for x in [-3, -1, 1, 3] {
        sketch.furnish([x, 0, -3], B::COMPUTER, South);
        sketch.furnish([x, 0, -2], B::DESK_CHAIR, North);
    }
    for (x, front) in [(-4, East), (4, West)] {
        sketch.furnish([x, 0, 1], B::COMPUTER, front);
        sketch.furnish([x - x.signum(), 0, 1], B::DESK_CHAIR, front.opposite());
    }
    sketch.put([0, 0, -3], B::BOOKSHELF);
    sketch.pair([2, 2, -3], B::PICTURE);
    sketch.pair([4, 0, 3], B::POTTED_PLANT);
}
