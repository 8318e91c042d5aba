//! A camp and the castle, each drawn from its flag with its gate towards +z.

use isles_catalog::BlockId as B;

use super::{BANK, Fort};
use crate::sketch::{Sketch, either, ring};

pub(super) fn draw(fort: Fort) -> Sketch {
    let (mut sketch, radius) = (Sketch::default(), fort.radius());
    sketch.shape([-radius, -1, -radius], [radius, -1, radius], &|x, _, z| (ring(x, z) <= radius).then_some(B::GLOOM));
    match fort {
        Fort::Camp => camp(&mut sketch, radius),
        Fort::Castle => castle(&mut sketch, radius),
    }
    sketch.fill([-1, 0, radius - 1], [1, 2, radius + BANK], B::AIR);
    sketch.fill([-1, -1, radius], [1, -1, radius + BANK], B::PEBBLES);
    sketch
}

fn camp(sketch: &mut Sketch, radius: i32) {
    sketch.shape([-radius, 0, -radius], [radius, 1, radius], &|x, _, z| (ring(x, z) == radius).then_some(B::TRUNK));
    for [x, z] in [[5, 5], [7, 0], [5, -5], [0, -7]] {
        sketch.pair([x, 2, z], B::TRUNK);
        sketch.pair([x, 3, z], if x == z.abs() { B::LAMP } else { B::BRICK_PURPLE });
    }
    let gate = [" *   * ", "p#   #p", " #   # ", " #   # "];
    sketch.picture(radius, &gate, &[(b'#', B::TRUNK), (b'p', B::BRICK_PURPLE), (b'*', B::LAMP)]);
    for at in [[-3, 0, -5], [-2, 0, -6], [5, 0, -3]] {
        sketch.put(at, B::HAY);
    }
    for at in [[3, 0, -5], [4, 0, -4], [-6, 0, 1], [-5, 0, 3], [5, 0, 3], [-4, 0, -4]] {
        sketch.put(at, B::MUSHROOM);
    }
}

fn castle(sketch: &mut Sketch, radius: i32) {
    sketch.shape([-radius, 0, -radius], [radius, 3, radius], &|x, y, z| {
        (ring(x, z) == radius && (y < 3 || (x + z) % 2 == 0)).then_some(if y < 3 {
            B::STONE
        } else {
            B::BRICK_LAVENDER
        })
    });
    for place in [[7, 8], [-7, 8], [7, -8], [-7, -8]] {
        sketch.add(place, isles_catalog::Facing::South, &tower);
    }
    let gate = [
        "   y y y   ", //
        "l  yy*yy  l",
        "###########",
        "####   ####",
        "p##     ##p",
        "p*#     #*p",
        "p##     ##p",
        "###     ###",
        "###     ###",
    ];
    let inks = [
        (b'#', B::STONE),
        (b'l', B::BRICK_LAVENDER),
        (b'p', B::BRICK_PURPLE),
        (b'y', B::BRICK_YELLOW),
        (b'*', B::LAMP),
    ];
    sketch.fill([-2, 0, radius], [2, 3, radius], B::AIR);
    sketch.picture(radius, &gate, &inks);
    sketch.picture(
        1 - radius,
        &["y * y", "yyyyy", "yrrry", "yrrry", "yrrry"],
        &[&inks[..], &[(b'r', B::BRICK_RED)]].concat(),
    );
    sketch
        .shape([-2, 0, 2 - radius], [2, 0, 2 - radius], &|x, _, _| either(x.abs() == 2, B::BRICK_YELLOW, B::BRICK_RED));
    sketch.pair([radius, 2, 0], B::LAMP);
}

fn tower(sketch: &mut Sketch) {
    sketch.shape([-2, -3, -2], [2, 11, 2], &|x, y, z| match (y, ring(x, z)) {
        (4, 2) if x * z == 0 => Some(B::LAMP),
        (..=5, ..=2) => Some(B::STONE),
        (6, ..=2) => Some(B::BRICK_LAVENDER),
        (7, ..=2) | (8, ..=1) | (10, 0) => Some(B::BRICK_PURPLE),
        (9, ..=1) if x * z == 0 => Some(B::BRICK_PURPLE),
        (11, 0) => Some(B::BRICK_YELLOW),
        _ => None,
    });
}
