//! What is counted over a player's whole life, and the XP that each is worth.

use crate::table::table;

pub struct CountRow {
    /// Its name in profiles, which never changes.
    pub key: &'static str,
    pub xp_per_hundred: u64,
    /// Beyond this many it earns no more, so that nobody levels up by leaning on a key.
    pub xp_cap: u64,
}

const UNCAPPED: CountRow = CountRow { key: "", xp_per_hundred: 0, xp_cap: u64::MAX };

table! {
    Count: CountRow {
        Steps { key: "steps", xp_per_hundred: 5, ..UNCAPPED }
        BlocksPlaced { key: "blocks_placed", xp_per_hundred: 100, ..UNCAPPED }
        BlocksPicked { key: "blocks_picked", xp_per_hundred: 50, ..UNCAPPED }
        BlocksPainted { key: "blocks_painted", xp_per_hundred: 50, ..UNCAPPED }
        Hills { key: "hills", xp_per_hundred: 200, ..UNCAPPED }
        Furniture { key: "furniture", xp_per_hundred: 200, ..UNCAPPED }
        Stamps { key: "stamps", xp_per_hundred: 500, ..UNCAPPED }
        Bounces { key: "bounces", xp_per_hundred: 50, xp_cap: 400 }
        Flights { key: "flights", ..UNCAPPED }
        Swims { key: "swims", ..UNCAPPED }
        Doors { key: "doors", ..UNCAPPED }
        Naps { key: "naps", ..UNCAPPED }
        ChairRolls { key: "chair_rolls", ..UNCAPPED }
        Fruit { key: "fruit", xp_per_hundred: 200, ..UNCAPPED }
        Sprouts { key: "sprouts", xp_per_hundred: 300, ..UNCAPPED }
        Sowings { key: "sowings", xp_per_hundred: 200, ..UNCAPPED }
        Waterings { key: "waterings", ..UNCAPPED }
        Harvests { key: "harvests", xp_per_hundred: 100, ..UNCAPPED }
        Shells { key: "shells", xp_per_hundred: 300, ..UNCAPPED }
        StarPieces { key: "star_pieces", xp_per_hundred: 1000, ..UNCAPPED }
        Rainbows { key: "rainbows", ..UNCAPPED }
        LinesSaid { key: "lines_said", xp_per_hundred: 100, xp_cap: 200 }
        Emotes { key: "emotes", ..UNCAPPED }
        Photos { key: "photos", ..UNCAPPED }
        Visits { key: "visits", xp_per_hundred: 1000, ..UNCAPPED }
        Guests { key: "guests", xp_per_hundred: 1000, ..UNCAPPED }
        CampOuts { key: "camp_outs", xp_per_hundred: 1000, ..UNCAPPED }
        TeaParties { key: "tea_parties", xp_per_hundred: 1000, xp_cap: 100 }
        Petted { key: "petted", xp_per_hundred: 200, xp_cap: 500 }
        Fed { key: "fed", xp_per_hundred: 300, ..UNCAPPED }
        Rides { key: "rides", xp_per_hundred: 500, ..UNCAPPED }
        AnimalsInvited { key: "animals_invited", ..UNCAPPED }
        Drives { key: "drives", xp_per_hundred: 500, ..UNCAPPED }
        Drilled { key: "drilled", xp_per_hundred: 20, ..UNCAPPED }
        Railed { key: "railed", ..UNCAPPED }
        Mown { key: "mown", ..UNCAPPED }
        RidesTogether { key: "rides_together", ..UNCAPPED }
        TakeOffs { key: "take_offs", ..UNCAPPED }
        FunRides { key: "fun_rides", xp_per_hundred: 500, ..UNCAPPED }
        Jewels { key: "jewels", xp_per_hundred: 1000, ..UNCAPPED }
        Diamonds { key: "diamonds", xp_per_hundred: 5000, ..UNCAPPED }
        Blasts { key: "blasts", ..UNCAPPED }
        Laps { key: "laps", xp_per_hundred: 1000, ..UNCAPPED }
        Races { key: "races", xp_per_hundred: 1500, ..UNCAPPED }
        RacesWon { key: "races_won", xp_per_hundred: 2500, ..UNCAPPED }
        Sales { key: "sales", ..UNCAPPED }
        Purchases { key: "purchases", ..UNCAPPED }
        ArcadeBlobs { key: "arcade_blobs", xp_per_hundred: 100, xp_cap: 2_000 }
        ArcadePairs { key: "arcade_pairs", xp_per_hundred: 300, ..UNCAPPED }
        ArcadeRounds { key: "arcade_rounds", xp_per_hundred: 1000, ..UNCAPPED }
        HideAndSeeks { key: "hide_and_seeks", xp_per_hundred: 1000, ..UNCAPPED }
        HidersFound { key: "hiders_found", xp_per_hundred: 500, ..UNCAPPED }
        StayedHidden { key: "stayed_hidden", xp_per_hundred: 1500, ..UNCAPPED }
        Capsules { key: "capsules", xp_per_hundred: 200, xp_cap: 500 }
        NewToys { key: "new_toys", xp_per_hundred: 1000, ..UNCAPPED }
        NewFigures { key: "new_figures", xp_per_hundred: 1000, ..UNCAPPED }
        Notes { key: "notes", xp_per_hundred: 10, xp_cap: 1_000 }
        Songs { key: "songs", xp_per_hundred: 1000, xp_cap: 200 }
        Channels { key: "channels", xp_per_hundred: 100, xp_cap: 200 }
        RightAnswers { key: "right_answers", xp_per_hundred: 500, ..UNCAPPED }
        Classes { key: "classes", xp_per_hundred: 1000, ..UNCAPPED }
        PerfectClasses { key: "perfect_classes", xp_per_hundred: 2500, ..UNCAPPED }
        Dishes { key: "dishes", xp_per_hundred: 1500, ..UNCAPPED }
        Strokes { key: "strokes", xp_per_hundred: 50, xp_cap: 400 }
        Monsters { key: "monsters", xp_per_hundred: 500, ..UNCAPPED }
        FriendsHelped { key: "friends_helped", xp_per_hundred: 2000, ..UNCAPPED }
        Camps { key: "camps", xp_per_hundred: 5000, ..UNCAPPED }
        Queens { key: "queens", xp_per_hundred: 6000, ..UNCAPPED }
        Kings { key: "kings", xp_per_hundred: 20_000, ..UNCAPPED }
        Tamings { key: "tamings", xp_per_hundred: 5000, ..UNCAPPED }
        Towers { key: "towers", xp_per_hundred: 1000, ..UNCAPPED }
        Defenses { key: "defenses", xp_per_hundred: 20_000, ..UNCAPPED }
    }
}
