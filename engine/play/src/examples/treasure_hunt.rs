//! Three clues lead to a key, the key into a castle, and the castle to a garden of gems by night.

use isles_catalog::BlockId as B;

use super::*;

const PATHS: &[Fill] = &[([0, -1, -2], [1, -1, 17], B::SAND), ([0, -1, 6], [13, -1, 7], B::SAND)];
const GARDEN: &[Fill] = &[
    ([0, -1, -6], [9, -1, 13], B::BRICK_LAVENDER),
    ([0, -1, -2], [0, -1, 13], B::STAR_BLOCK),
    ([10, 0, -6], [10, 1, 13], B::ICE),
    ([7, 0, 2], [7, 2, 2], B::CANDY_CANE),
    ([7, 3, 2], [7, 3, 2], B::LAMP),
    ([7, 0, 11], [7, 2, 11], B::CANDY_CANE),
    ([7, 3, 11], [7, 3, 11], B::LAMP),
    ([4, 0, 4], [6, 0, 8], B::BRICK_TEAL),
    ([4, 1, 6], [6, 1, 8], B::BRICK_SKY),
    ([3, 0, 0], [3, 0, 0], B::LOLLIPOP),
    ([8, 0, 7], [8, 0, 7], B::GUMDROP),
];

pub(super) fn make(maker: &mut Maker) {
    maker.title("Captain's Treasure", "Follow the clues, find the key, and see what the captain hid in the castle.");
    let (key, gem, treasure) = (maker.item("🔑", "Key"), maker.item("💎", "Gem"), maker.item("🏆", "Trophy"));
    let meadow = maker.scene("Clue Meadow", Time::AlwaysDay, 8);
    maker.mirror(PATHS);
    maker.stamp(&[
        ([14, 0, 12], Stamp::Rainbow),
        ([-12, 0, 7], Stamp::Snowman),
        ([-14, 0, 22], Stamp::BigTree),
        ([14, 0, 24], Stamp::Pine),
        ([-8, 0, -6], Stamp::Picnic),
        ([3, 0, 14], Stamp::LampPost),
        ([-3, 0, 14], Stamp::LampPost),
    ]);
    maker.castle(18);
    maker.sow_flowers();
    let early = "This clue makes no sense yet. Look in your journal, or read the captain's note.";
    let clues = [
        (
            "Captain's note",
            [-1, 0, 3],
            "Ahoy! My treasure is locked away. Your first clue waits under the rainbow.",
            "",
        ),
        (
            "Rainbow clue",
            [13, 0, 11],
            "Well found! Now ask someone cold, with a carrot for a nose.",
            r#"read("Captain's note")"#,
        ),
        (
            "Snowman clue",
            [-10, 0, 7],
            "Brrr! The key is behind the big tree beside the castle.",
            r#"read("Rainbow clue")"#,
        ),
    ];
    for (name, at, text, after) in clues {
        maker.piece(name, at, sign(text), [after, if after.is_empty() { "" } else { early }]);
        maker.step(write(text));
    }
    maker.piece(
        "Hidden key",
        [-14, 0, 26],
        pickup(key),
        [r#"read("Snowman clue")"#, "No peeking! Follow all the clues first."],
    );
    maker.step(write("I have the key. Now for the castle door!"));
    let locked = [r#"has("Key")"#, "It is locked. The captain's note says where to start looking."];
    maker.piece("Locked door", [0, 0, 18], Kind::Door { is_automatic: false }, locked);
    maker.piece("Magic carpet", [0, 0, 23], PLATE, [r#"has("Key")"#, ""]);
    // The next id that is drawn is the garden's.
    maker.step(Effect::Change { scene: isles_worlds::Id(maker.world.last_id + 1) });

    maker.scene("Starlight Garden", Time::AlwaysNight, 8);
    maker.mirror(GARDEN);
    maker.stamp(&[([0, 0, 26], Stamp::Star)]);
    maker.castle(14);
    maker.piece(
        "Garden note",
        [-1, 0, 3],
        sign("Find three gems. Each lights a lamp, and three lamps open the door."),
        ALWAYS,
    );
    maker.step(write("Three gems open the treasure room."));
    let gems = [([5, 2, 7], [2, 0, 12]), ([-5, 2, 7], [-2, 0, 12]), ([8, 0, -4], [0, 5, 14])];
    for (nth, (at, lamp)) in (1..).zip(gems) {
        maker.piece(&format!("Gem {nth}"), at, pickup(gem), ALWAYS);
        maker.piece(&format!("Lamp {nth}"), lamp, AUTOMATIC_LAMP, [&format!(r#"count("Gem") >= {nth}"#), ""]);
    }
    maker.piece("Treasure door", [0, 0, 14], AUTOMATIC_DOOR, [r#"count("Gem") >= 3"#, "It wants three gems."]);
    maker.piece("Treasure", [0, 0, 19], pickup(treasure), ALWAYS);
    maker.step(show("You found the captain's treasure. Hooray!"));
    maker.step(write("The treasure is mine!"));
    maker.piece("Way back", [-6, 0, -3], PLATE, ALWAYS);
    maker.step(Effect::Change { scene: meadow });
}
