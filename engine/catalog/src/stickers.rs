//! Stickers: each is a threshold on a count.

use crate::Count::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub count: Count,
    pub needs: u64,
    pub emoji: &'static str,
    pub name: &'static str,
    /// How to earn it, with `{}` for the number.
    pub how: &'static str,
}

impl Sticker {
    pub const ALL: &[Sticker] = STICKERS;

    /// Its name in profiles.
    pub fn key(&self) -> String {
        format!("{}.{}", self.count.def().key, self.needs)
    }
}

#[rustfmt::skip]
const STICKERS: &[Sticker] = &[
    Sticker { count: BlocksPlaced, needs: 1, emoji: "🧱", name: "First Block", how: "Put down a block" },
    Sticker { count: BlocksPlaced, needs: 100, emoji: "🏠", name: "Builder", how: "Put down {} blocks" },
    Sticker { count: BlocksPlaced, needs: 1_000, emoji: "🏰", name: "Master Builder", how: "Put down {} blocks" },
    Sticker { count: BlocksPlaced, needs: 10_000, emoji: "🏙️", name: "City Maker", how: "Put down {} blocks" },
    Sticker { count: BlocksPlaced, needs: 100_000, emoji: "🌍", name: "World Maker", how: "Put down {} blocks" },
    Sticker { count: BlocksPicked, needs: 1, emoji: "🖐️", name: "Tidy Up", how: "Pick up a block" },
    Sticker { count: BlocksPainted, needs: 1, emoji: "🖍️", name: "Fresh Paint", how: "Paint a block" },
    Sticker { count: BlocksPainted, needs: 30, emoji: "🖌️", name: "Painter", how: "Paint {} blocks" },
    Sticker { count: BlocksPainted, needs: 500, emoji: "🎨", name: "Colour Splash", how: "Paint {} blocks" },
    Sticker { count: BlocksPainted, needs: 5_000, emoji: "🦚", name: "Colour Wizard", how: "Paint {} blocks" },
    Sticker { count: Hills, needs: 1, emoji: "⛰️", name: "Hill Maker", how: "Shape a hill" },
    Sticker { count: Furniture, needs: 1, emoji: "🛋️", name: "Home Sweet Home", how: "Put down some furniture" },
    Sticker { count: Stamps, needs: 1, emoji: "🪄", name: "Ta-da!", how: "Use a stamp" },
    Sticker { count: Steps, needs: 1_000, emoji: "👟", name: "Explorer", how: "Walk {} steps" },
    Sticker { count: Steps, needs: 50_000, emoji: "🥾", name: "Hiker", how: "Walk {} steps" },
    Sticker { count: Steps, needs: 500_000, emoji: "🧭", name: "Globetrotter", how: "Walk {} steps" },
    Sticker { count: Bounces, needs: 1, emoji: "🦘", name: "Boing!", how: "Bounce on a trampoline" },
    Sticker { count: Flights, needs: 1, emoji: "🕊️", name: "Up and Away", how: "Fly" },
    Sticker { count: Swims, needs: 1, emoji: "🐠", name: "Splash!", how: "Go for a swim" },
    Sticker { count: Doors, needs: 1, emoji: "🚪", name: "Knock Knock", how: "Open a door" },
    Sticker { count: Naps, needs: 1, emoji: "😴", name: "Sleepyhead", how: "Lie down in a bed" },
    Sticker { count: ChairRolls, needs: 1, emoji: "💺", name: "Wheee!", how: "Roll on a desk chair" },
    Sticker { count: Fruit, needs: 1, emoji: "🍒", name: "First Fruit", how: "Pick a fruit" },
    Sticker { count: Fruit, needs: 10, emoji: "🍎", name: "Fruit Picker", how: "Pick {} fruit" },
    Sticker { count: Fruit, needs: 500, emoji: "🧺", name: "Full Basket", how: "Pick {} fruit" },
    Sticker { count: Fruit, needs: 5_000, emoji: "🥧", name: "Orchard Keeper", how: "Pick {} fruit" },
    Sticker { count: Sprouts, needs: 1, emoji: "🌳", name: "Tree Friend", how: "Plant a tree" },
    Sticker { count: Sowings, needs: 1, emoji: "🌱", name: "Green Thumb", how: "Plant a vegetable" },
    Sticker { count: Waterings, needs: 1, emoji: "💧", name: "Drip Drop", how: "Water some farmland" },
    Sticker { count: Harvests, needs: 1, emoji: "🥕", name: "First Harvest", how: "Pick a ripe vegetable" },
    Sticker { count: Harvests, needs: 100, emoji: "🌽", name: "Farmer", how: "Pick {} ripe vegetables" },
    Sticker { count: Harvests, needs: 1_000, emoji: "🚜", name: "Big Farm", how: "Pick {} ripe vegetables" },
    Sticker { count: Harvests, needs: 10_000, emoji: "🏆", name: "Harvest Hero", how: "Pick {} ripe vegetables" },
    Sticker { count: Shells, needs: 1, emoji: "🐚", name: "Beachcomber", how: "Find a shell" },
    Sticker { count: StarPieces, needs: 1, emoji: "🌠", name: "Make a Wish", how: "Find a star piece at night" },
    Sticker { count: Rainbows, needs: 1, emoji: "🌈", name: "Rainbow Spotter", how: "See a rainbow after rain" },
    Sticker { count: LinesSaid, needs: 1, emoji: "💬", name: "Chatterbox", how: "Say something" },
    Sticker { count: Emotes, needs: 1, emoji: "💃", name: "Show Time", how: "Wave or dance" },
    Sticker { count: Photos, needs: 1, emoji: "📸", name: "Say Cheese", how: "Take a photo" },
    Sticker { count: Visits, needs: 1, emoji: "⛵", name: "Ahoy!", how: "Visit a friend's island" },
    Sticker { count: Guests, needs: 1, emoji: "🎈", name: "Welcome!", how: "Have a friend visit" },
    Sticker { count: CampOuts, needs: 1, emoji: "⛺", name: "Camp Out", how: "Be in a tent at night" },
    Sticker { count: TeaParties, needs: 1, emoji: "🫖", name: "Tea Party", how: "Sit at a tea table with a friend" },
    Sticker { count: Petted, needs: 1, emoji: "🐾", name: "Gentle Hands", how: "Pet an animal" },
    Sticker { count: Petted, needs: 10, emoji: "🐰", name: "Animal Friend", how: "Pet animals {} times" },
    Sticker { count: Petted, needs: 500, emoji: "💞", name: "Cuddle Champion", how: "Pet animals {} times" },
    Sticker { count: Petted, needs: 5_000, emoji: "🦄", name: "Animal Whisperer", how: "Pet animals {} times" },
    Sticker { count: Fed, needs: 1, emoji: "🍏", name: "Snack Time", how: "Feed an animal" },
    Sticker { count: Rides, needs: 1, emoji: "🐴", name: "Giddy-up!", how: "Ride an animal" },
    Sticker { count: AnimalsInvited, needs: 1, emoji: "🐣", name: "New Neighbour", how: "Invite an animal" },
    Sticker { count: Drives, needs: 1, emoji: "🚗", name: "Beep Beep!", how: "Drive something" },
    Sticker { count: Drilled, needs: 100, emoji: "🚧", name: "Tunnel Maker", how: "Drill {} blocks with a digger" },
    Sticker { count: Railed, needs: 100, emoji: "🛤️", name: "Clickety-clack", how: "Ride over {} rails" },
    Sticker { count: Mown, needs: 1, emoji: "💐", name: "Neat Stripes", how: "Mow the grass" },
    Sticker { count: RidesTogether, needs: 1, emoji: "🚌", name: "All Aboard!", how: "Ride with a friend" },
    Sticker { count: TakeOffs, needs: 1, emoji: "🚁", name: "Lift-off!", how: "Fly a helicopter or a balloon" },
    Sticker { count: FunRides, needs: 1, emoji: "🎠", name: "Round and Round", how: "Go on a fun park ride" },
    Sticker { count: Jewels, needs: 1, emoji: "⛏️", name: "Something Shiny", how: "Dig out a jewel" },
    Sticker { count: Jewels, needs: 10, emoji: "💍", name: "Miner", how: "Dig out {} jewels" },
    Sticker { count: Jewels, needs: 100, emoji: "💰", name: "Treasure Hunter", how: "Dig out {} jewels" },
    Sticker { count: Jewels, needs: 1_000, emoji: "👑", name: "Crown Jewels", how: "Dig out {} jewels" },
    Sticker { count: Diamonds, needs: 1, emoji: "💎", name: "Diamond!", how: "Dig out a diamond" },
    Sticker { count: Diamonds, needs: 10, emoji: "💠", name: "Dazzling", how: "Dig out {} diamonds" },
    Sticker { count: Diamonds, needs: 100, emoji: "🔮", name: "Diamond Mine", how: "Dig out {} diamonds" },
    Sticker { count: Blasts, needs: 1, emoji: "💥", name: "Kaboom!", how: "Set off a mining bomb" },
    Sticker { count: Laps, needs: 1, emoji: "⏱️", name: "First Lap", how: "Drive a lap of a race track" },
    Sticker { count: Laps, needs: 10, emoji: "🏎️", name: "Speedy", how: "Drive {} laps" },
    Sticker { count: Races, needs: 1, emoji: "🏁", name: "Racer", how: "Finish a race" },
    Sticker { count: RacesWon, needs: 1, emoji: "🥇", name: "Champion", how: "Win a race" },
    Sticker { count: Sales, needs: 1, emoji: "🪙", name: "Shopkeeper", how: "Sell something" },
    Sticker { count: Purchases, needs: 1, emoji: "🛍️", name: "Something New", how: "Buy something" },
];
