//! A castle whose door opens for two players on two plates.

use isles_catalog::BlockId as B;

use super::*;

/// Its left half, with the hole for its door.
const CASTLE: &[Fill] = &[
    ([0, -1, 0], [6, -1, 8], B::CHECKED_TILES),
    ([0, 0, 0], [6, 4, 8], B::BRICK_WHITE),
    ([0, 0, 0], [6, 0, 8], B::BRICK_LAVENDER),
    ([0, 4, 0], [6, 4, 8], B::BRICK_PINK),
    ([0, 0, 1], [5, 3, 7], B::AIR),
    ([0, 4, 2], [3, 4, 6], B::GLASS),
    ([0, 0, 0], [1, 2, 0], B::BRICK_YELLOW),
    ([0, 0, 0], [0, 1, 0], B::AIR),
    ([3, 1, 0], [3, 2, 0], B::GLASS),
    ([1, 5, 0], [1, 5, 0], B::BRICK_PINK),
    ([3, 5, 0], [3, 5, 0], B::BRICK_PINK),
    ([0, 3, 0], [0, 3, 0], B::STAR_BLOCK),
    ([5, 0, -1], [7, 6, 1], B::BRICK_LAVENDER),
    ([6, 4, -1], [6, 5, -1], B::LAMP),
    ([4, 7, -2], [8, 7, 2], B::BRICK_PURPLE),
    ([5, 8, -1], [7, 8, 1], B::BRICK_PURPLE),
    ([6, 9, 0], [6, 9, 0], B::BRICK_PURPLE),
    ([6, 10, 0], [6, 10, 0], B::STAR_BLOCK),
    ([0, -1, 0], [0, -1, 5], B::BRICK_RED),
    ([3, 0, 7], [3, 0, 7], B::FLOOR_LAMP),
];
const YARD: &[Fill] = &[
    ([0, -1, -2], [1, -1, 10], B::PEBBLES),
    ([2, -1, 3], [6, -1, 7], B::BRICK_WHITE),
    ([3, -1, 8], [3, -1, 9], B::BRICK_YELLOW),
    ([3, 0, 9], [3, 0, 9], B::BRICK_YELLOW),
];

impl Maker {
    /// Its door is `ahead` of the spawn point.
    pub(super) fn castle(&mut self, ahead: i8) {
        self.origin.z += i32::from(ahead);
        self.mirror(CASTLE);
        self.origin.z -= i32::from(ahead);
    }
}

pub(super) fn make(maker: &mut Maker) {
    maker.title("Better Together", "The castle opens only for two friends. Who will get the crown?");
    maker.scene("Two Plate Castle", Time::AlwaysDay, 8);
    maker.stamp(&[([0, 0, 24], Stamp::Rainbow), ([14, 0, 10], Stamp::BigTree), ([-14, 0, 10], Stamp::BigTree)]);
    maker.castle(11);
    maker.mirror(YARD);
    maker.sow_flowers();
    let (solved, crown) = (maker.variable("solved", true), maker.item("👑", "Crown"));
    let welcome = "This door takes two! Stand on both plates at the same time. Players here now: [._players]";
    maker.piece("Welcome", [-1, 0, 3], sign(welcome), ALWAYS);
    for (name, lamp, side) in [("Left plate", "Left lamp", 1), ("Right plate", "Right lamp", -1)] {
        maker.piece(name, [4 * side, 0, 5], PLATE, ["[._players] >= 2", "You need a friend for the other plate!"]);
        let both = r#"inside("Left plate") >= 1 and inside("Right plate") >= 1"#;
        maker.step_if(both, set(solved, "1"));
        maker.step_if(both, show("Click! The castle door swings open."));
        maker.piece(
            lamp,
            [3 * side, 1, 9],
            AUTOMATIC_LAMP,
            [&format!(r#"inside("{name}") >= 1 or [.solved] = 1"#), ""],
        );
    }
    maker.piece(
        "Castle door",
        [0, 0, 11],
        AUTOMATIC_DOOR,
        [r#"[.solved] = 1 or inside("Hall") >= 1"#, "Two players, two plates!"],
    );
    let medal = maker.item("🏅", "Medal");
    maker.piece("Hall", [0, 0, 15], Kind::Zone { size: [11, 2, 7], is_shown: false }, [r#"count("Medal") = 0"#, ""]);
    maker.step(Effect::Give { item: medal, count: 1 });
    maker.piece("Lock it again", [2, 0, 1], Kind::Button, ["[.solved] = 1", "This locks the castle for another go."]);
    maker.step(set(solved, "0"));
    maker.piece("Prize", [0, 0, 16], pickup(crown), ALWAYS);
    maker.step(show("The crown is yours! You could not have done it alone."));
    maker.step(write("We opened the castle together, and I found the crown."));
}
