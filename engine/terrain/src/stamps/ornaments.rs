//! Stamps to look at.

use isles_catalog::BlockId as B;

use crate::sketch::{Sketch, either, ring};

pub(super) fn rainbow(sketch: &mut Sketch) {
    const BANDS: [B; 5] = [B::BRICK_PURPLE, B::BRICK_SKY, B::BRICK_LIME, B::BRICK_YELLOW, B::BRICK_RED];
    sketch.shape([-6, 0, -1], [6, 8, 0], &|x, y, _| {
        BANDS.get(usize::try_from(ring(x, (y - 2).max(0)) - 2).ok()?).copied()
    });
    for x in [-5, -3, 3, 5] {
        sketch.ball([x, 0, 0], 2, B::CLOUD);
    }
}

pub(super) fn heart(sketch: &mut Sketch) {
    let rows = [
        "  ###   ###  ",
        " #ooo# #ooo# ",
        "#o..oo#ooooo#",
        "#o.ooooooooo#",
        "#ooooooooooo#",
        " #ooooooooo# ",
        "  #ooooooo#  ",
        "   #ooooo#   ",
        "    #ooo#    ",
        "     #o#     ",
        "      #      ",
    ];
    for z in -1..=0 {
        sketch.picture(z, &rows, &[(b'#', B::BRICK_RED), (b'o', B::BRICK_PINK), (b'.', B::BRICK_WHITE)]);
    }
}

pub(super) fn star(sketch: &mut Sketch) {
    let rows = [
        "      *      ",
        "     ###     ",
        "     ###     ",
        "    #####    ",
        "*###########*",
        " ####e#e#### ",
        "  ##c###c##  ",
        "   ##mmm##   ",
        "   #######   ",
        "  #### ####  ",
        "  ##     ##  ",
        "  *       *  ",
    ];
    let face = [(b'e', B::BRICK_CHARCOAL), (b'c', B::BRICK_PINK), (b'm', B::BRICK_ORANGE)];
    for z in -1..=0 {
        sketch.picture(z, &rows, &[(b'#', B::BRICK_YELLOW), (b'*', B::STAR_BLOCK)]);
        sketch.picture(z, &rows, &face);
    }
}

pub(super) fn snowman(sketch: &mut Sketch) {
    sketch.ball([0, 2, 0], 12, B::SNOW);
    sketch.ball([0, 8, 0], 8, B::SNOW);
    sketch.shape([-2, 5, -2], [2, 5, 2], &|x, _, z| (ring(x, z) <= 2).then_some(B::BRICK_RED));
    sketch.fill([2, 3, 3], [2, 5, 3], B::BRICK_RED);
    sketch.pair([1, 9, 2], B::BRICK_CHARCOAL);
    sketch.fill([0, 8, 3], [0, 8, 4], B::BRICK_ORANGE);
    sketch.pair([2, 8, 2], B::BRICK_PINK);
    sketch.put([0, 1, 3], B::BRICK_CHARCOAL);
    sketch.put([0, 3, 3], B::BRICK_CHARCOAL);
    for at in [[4, 3, 0], [5, 3, 0], [5, 4, 0], [6, 4, 0], [6, 5, 0]] {
        sketch.pair(at, B::BRICK_BROWN);
    }
    sketch.shape([-2, 11, -2], [2, 14, 2], &|x, y, z| {
        either(y == 12, B::BRICK_RED, B::BRICK_CHARCOAL).filter(|_| ring(x, z) <= if y == 11 { 2 } else { 1 })
    });
}

/// Side on, so that its sails show.
pub(super) fn boat(sketch: &mut Sketch) {
    sketch.shape([-6, 0, -2], [6, 2, 2], &|x, y, z| {
        let room = (4 + y - x.abs()).min(1 + y.min(1)) - z.abs();
        match (y, room) {
            (_, ..0) => None,
            (0, _) => Some(B::BRICK_BLUE),
            (1, 0) => Some(B::BRICK_RED),
            (1, _) => Some(B::PLANKS),
            _ => either(room == 0, B::BRICK_WHITE, B::AIR),
        }
    });
    sketch.shape([-5, 5, 0], [4, 11, 0], &|x, y, _| match x {
        ..=0 if y - x <= 11 => either(y % 3 == 1, B::BRICK_SKY, B::BRICK_WHITE),
        1.. if y + x <= 9 => Some(B::BRICK_YELLOW),
        _ => None,
    });
    sketch.fill([0, 2, 0], [0, 12, 0], B::TRUNK);
    sketch.fill([1, 12, 0], [2, 12, 0], B::BRICK_RED);
    sketch.furnish([-3, 2, 0], B::BENCH, isles_catalog::Facing::East);
}

pub(super) fn lamp_post(sketch: &mut Sketch) {
    sketch.put([0, 0, 0], B::BRICK_TEAL);
    sketch.fill([0, 1, 0], [0, 3, 0], B::FENCE);
    sketch.put([0, 4, 0], B::LAMP);
    sketch.put([0, 5, 0], B::BRICK_TEAL);
}
