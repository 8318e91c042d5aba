//! The figures that come out of capsules.

use crate::table::table;

pub struct CapsuleToyRow {
    /// Its name in profiles, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    pub rarity: Rarity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    Common,
    Rare,
    Super,
}

impl Rarity {
    pub const ALL: [Rarity; 3] = [Rarity::Common, Rarity::Rare, Rarity::Super];
}

table! {
    CapsuleToy: CapsuleToyRow {
        Dino { key: "dino", name: "Dino", rarity: Rarity::Common }
        Octopus { key: "octopus", name: "Octopus", rarity: Rarity::Common }
        Frog { key: "frog", name: "Frog", rarity: Rarity::Common }
        Robot { key: "robot", name: "Robot", rarity: Rarity::Common }
        Rocket { key: "rocket", name: "Rocket", rarity: Rarity::Common }
        Teddy { key: "teddy", name: "Teddy", rarity: Rarity::Common }
        Ghost { key: "ghost", name: "Ghost", rarity: Rarity::Common }
        Chick { key: "chick", name: "Chick", rarity: Rarity::Common }
        Unicorn { key: "unicorn", name: "Unicorn", rarity: Rarity::Rare }
        Whale { key: "whale", name: "Whale", rarity: Rarity::Rare }
        Saucer { key: "saucer", name: "Flying Saucer", rarity: Rarity::Rare }
        Penguin { key: "penguin", name: "Penguin", rarity: Rarity::Rare }
        LuckyCat { key: "lucky_cat", name: "Lucky Cat", rarity: Rarity::Rare }
        Turtle { key: "turtle", name: "Turtle", rarity: Rarity::Rare }
        Fox { key: "fox", name: "Fox", rarity: Rarity::Rare }
        GoldenDragon { key: "golden_dragon", name: "Golden Dragon", rarity: Rarity::Super }
        Phoenix { key: "phoenix", name: "Phoenix", rarity: Rarity::Super }
        Jellyfish { key: "jellyfish", name: "Jellyfish", rarity: Rarity::Super }
        Blob { key: "blob", name: "Blob", rarity: Rarity::Common }
        SnowBlob { key: "snow_blob", name: "Snow Blob", rarity: Rarity::Common }
        CandyBlob { key: "candy_blob", name: "Candy Blob", rarity: Rarity::Common }
        Mosquito { key: "mosquito", name: "Giant Mosquito", rarity: Rarity::Common }
        Spiky { key: "spiky", name: "Spiky", rarity: Rarity::Common }
        Bruiser { key: "bruiser", name: "Big Bruiser", rarity: Rarity::Rare }
        Spider { key: "spider", name: "Giant Spider", rarity: Rarity::Rare }
        Knight { key: "knight", name: "Grumble Knight", rarity: Rarity::Rare }
        Golem { key: "golem", name: "Stone Golem", rarity: Rarity::Super }
        King { key: "king", name: "King Grumble", rarity: Rarity::Super }
    }
}

impl CapsuleToy {
    /// Those of the gashapon in the toy box, and those of the Monster Gashapon.
    pub const TOYS: &[CapsuleToy] = CapsuleToy::ALL.split_at(CapsuleToy::Blob as usize).0;
    pub const FIGURES: &[CapsuleToy] = CapsuleToy::ALL.split_at(CapsuleToy::Blob as usize).1;
}
