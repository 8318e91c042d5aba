//! Stepping stones, a beam and clouds over a pool, with two checkpoints.

use isles_catalog::BlockId as B;

use super::*;

const POOL: &[Fill] = &[
    ([0, -4, 2], [9, -1, 47], B::BRICK_WHITE),
    ([0, -2, 3], [8, -1, 46], B::AIR),
    ([0, -3, 3], [8, -3, 46], B::WATER),
    ([0, -1, -3], [3, -1, 3], B::CHECKED_TILES),
    ([0, -3, 14], [2, -1, 16], B::BRICK_WHITE),
    ([0, -3, 26], [2, -1, 28], B::BRICK_WHITE),
    ([0, -3, 38], [2, 2, 42], B::BRICK_YELLOW),
    ([0, 2, 38], [2, 2, 42], B::CHECKED_TILES),
    ([2, 3, 42], [2, 6, 42], B::CANDY_CANE),
    ([0, 7, 42], [2, 7, 42], B::STAR_BLOCK),
];
const COURSE: &[Fill] = &[
    ([-1, -3, 5], [0, -1, 6], B::BRICK_RED),
    ([1, -3, 8], [2, -1, 9], B::BRICK_ORANGE),
    ([-1, -3, 11], [0, -1, 12], B::BRICK_YELLOW),
    ([0, -1, 17], [0, -1, 19], B::BRICK_LIME),
    ([0, -1, 19], [-3, -1, 19], B::BRICK_GREEN),
    ([-3, -1, 19], [-3, -1, 22], B::BRICK_TEAL),
    ([-3, -1, 22], [1, -1, 22], B::BRICK_SKY),
    ([1, -1, 22], [1, -1, 24], B::BRICK_PURPLE),
    ([0, 0, 30], [1, 0, 31], B::CLOUD),
    ([-3, 1, 32], [-2, 1, 33], B::CLOUD),
    ([-2, 2, 35], [-1, 2, 36], B::CLOUD),
];

pub(super) fn make(maker: &mut Maker) {
    maker
        .title("Rainbow Run", "Hop, balance and climb to the finish. Splash, and you go back to your last checkpoint!");
    maker.scene("Splash Pool", Time::AlwaysDay, 22);
    maker.stamp(&[([0, 0, 49], Stamp::Rainbow), ([15, 0, 8], Stamp::BigTree), ([-15, 0, 12], Stamp::BigTree)]);
    maker.stamp(&[([15, 0, 34], Stamp::Heart), ([-15, 0, 34], Stamp::Star)]);
    maker.mirror(POOL);
    maker.fill(COURSE);
    maker.sow_flowers();
    let (checkpoint, splashes) = (maker.variable("checkpoint", false), maker.variable("splashes", false));
    let medal = maker.item("🏅", "Medal");
    maker.piece(
        "How to play",
        [-2, 0, 2],
        sign("Jump to the stars at the far end. Step on both checkpoints on the way!"),
        ALWAYS,
    );
    let start = maker.piece("Start", [0, 0, 0], PLATE, ALWAYS);
    let mut places = vec![start];
    for (nth, z) in [(1, 15), (2, 27)] {
        places.push(maker.piece(
            &format!("Checkpoint {nth}"),
            [0, 0, z],
            PLATE,
            [&format!("[.checkpoint] = {}", nth - 1), ""],
        ));
        maker.step(set(checkpoint, &nth.to_string()));
        maker.step(show("Checkpoint [.checkpoint]!"));
        maker.piece(&format!("Lamp {nth}"), [2, 0, z + 1], AUTOMATIC_LAMP, [&format!("[.checkpoint] >= {nth}"), ""]);
    }
    maker.piece("Skipped", [0, 3, 40], Kind::Zone { size: [3, 2, 3], is_shown: false }, ["[.checkpoint] < 2", ""]);
    maker.step(show("You missed a checkpoint! Jump in the pool to go back."));
    places.push(maker.piece("Finish", [0, 3, 40], PLATE, ["[.checkpoint] = 2", ""]));
    maker.step(set(checkpoint, "3"));
    maker.step(Effect::Give { item: medal, count: 1 });
    maker.step(show("You made it! Splashes: [.splashes]"));
    maker.step(write("I finished the Rainbow Run. Splashes: [.splashes]"));
    maker.piece("Go again", [0, 3, 42], Kind::Button, ALWAYS);
    [set(checkpoint, "0"), set(splashes, "0"), Effect::Move { to: start }].into_iter().for_each(|it| maker.step(it));
    maker.piece("Water", [0, -3, 24], Kind::Zone { size: [17, 2, 44], is_shown: false }, ALWAYS);
    maker.step(set(splashes, "[.splashes] + 1"));
    for (nth, to) in places.into_iter().enumerate() {
        maker.step_if(&format!("[.checkpoint] = {nth}"), Effect::Move { to });
    }
}
