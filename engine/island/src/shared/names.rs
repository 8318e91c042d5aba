//! Rolled names, for those who cannot type one or typed nothing that shows.

const ADJECTIVES: &[&str] = &[
    "Sunny", "Happy", "Bouncy", "Sparkly", "Cozy", "Jolly", "Fluffy", "Twinkly", "Brave", "Giggly", "Lucky", "Merry",
    "Dreamy", "Zippy", "Golden", "Breezy", "Minty", "Peachy", "Starry", "Bubbly",
];
const ANIMALS: &[&str] = &[
    "Otter", "Bunny", "Panda", "Puffin", "Kitten", "Koala", "Fox", "Duckling", "Turtle", "Penguin", "Puppy", "Owl",
    "Dolphin", "Hedgehog", "Lamb", "Robin",
];
const PLACES: &[&str] =
    &["Cove", "Island", "Bay", "Meadow", "Lagoon", "Harbour", "Hills", "Shores", "Garden", "Haven", "Beach", "Isle"];
const BUILDS: &[&str] = &["Wonder", "Creation", "Marvel", "Surprise", "Treasure", "Invention", "Masterpiece", "Doodad"];

const CREATURES: &[&str] = &[
    "Clover", "Biscuit", "Pip", "Maple", "Pudding", "Pebble", "Waffles", "Daisy", "Mochi", "Peanut", "Bubbles",
    "Honey", "Button", "Cocoa", "Sprout", "Noodle", "Poppy", "Muffin", "Ziggy", "Pickle", "Willow", "Toffee",
    "Nibbles", "Sunny", "Marble", "Bean", "Jelly", "Olive", "Pepper", "Twinkle", "Dumpling", "Berry", "Doodle",
    "Ginger", "Hazel", "Kiwi", "Lulu", "Mango", "Nutmeg", "Popcorn", "Ripple", "Snowy", "Tofu", "Wiggles", "Acorn",
    "Bonbon", "Cookie", "Fizz",
];

/// For an animal or a pet.
pub fn for_creature(roll: u64) -> String {
    CREATURES[(roll % CREATURES.len() as u64) as usize].to_owned()
}

pub fn for_player(roll: u64) -> String {
    pair(roll, ANIMALS)
}

pub fn for_island(roll: u64) -> String {
    pair(roll, PLACES)
}

pub fn for_stamp(roll: u64) -> String {
    pair(roll, BUILDS)
}

fn pair(roll: u64, nouns: &[&str]) -> String {
    let (first, second) = (roll as u16, (roll >> 16) as u16);
    format!("{} {}", ADJECTIVES[usize::from(first) % ADJECTIVES.len()], nouns[usize::from(second) % nouns.len()])
}
