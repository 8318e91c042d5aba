//! The monsters, who are grumpy and never frightening.

use serde::{Deserialize, Serialize};

use crate::table::table;

pub struct MonsterRow {
    pub name: &'static str,
    pub hearts: u16,
    /// The HP that its bump, or its fire, takes.
    pub harm: u16,
    /// The hearts that landing on it takes. With 0, nobody lands on it.
    pub landing: u16,
    /// In cells a second: after someone, and after being bopped.
    pub chase: f32,
    pub cross: f32,
    pub gait: Gait,
    /// In cells, from its feet.
    pub radius: f32,
    pub height: f32,
    /// Of each hundred that come out, by day and by night. Blobs are the rest.
    pub percent: [u8; 2],
    /// One that leads others is too heavy to knock back, and mends a heart at a time once left alone this long.
    pub mends_after_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walks,
    /// High over land and water, and darts down.
    Flies,
    /// Under a mound, and pops up.
    Burrows,
    /// Low over land and lava, and breathes fire.
    Floats,
}

/// What a monster is seen to be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Antic {
    /// Standing about or going somewhere.
    #[default]
    Roaming,
    /// Only a mound shows.
    Underground,
    /// The warning before it strikes. It may be on the move.
    WindingUp,
    /// It has just bumped someone, or is breathing fire.
    Striking,
    Bopped,
    Popped,
    /// These three are King Grumble's: in his bubble, about to come down hard, and seeing stars after it.
    Shielded,
    Stomping,
    Dazed,
}

const WALKER: MonsterRow = MonsterRow {
    name: "",
    hearts: 3,
    harm: 20,
    landing: 0,
    chase: 3.4,
    cross: 6.5,
    gait: Gait::Walks,
    radius: 0.45,
    height: 0.85,
    percent: [0, 0],
    mends_after_ms: None,
};

table! {
    Monster: MonsterRow {
        Blob { name: "Blob", landing: 3, ..WALKER }
        Bruiser {
            name: "Big Bruiser", hearts: 6, harm: 40, landing: 3, chase: 3.6, cross: 4.6,
            radius: 0.7, height: 1.25, percent: [0, 20], ..WALKER
        }
        Spiky { name: "Spiky", hearts: 4, chase: 4.2, radius: 0.5, height: 1.0, percent: [20, 25], ..WALKER }
        Mosquito {
            name: "Giant Mosquito", hearts: 2, chase: 5.2, gait: Gait::Flies,
            radius: 0.65, height: 1.2, percent: [12, 20], ..WALKER
        }
        Spider {
            name: "Giant Spider", hearts: 4, landing: 2, chase: 5.2,
            radius: 0.8, height: 0.7, percent: [8, 16], ..WALKER
        }
        Mole { name: "Mr. Mole", landing: 3, chase: 5.4, gait: Gait::Burrows, percent: [10, 14], ..WALKER }
        LavaGhost { name: "Lava Ghost", harm: 30, chase: 2.4, cross: 3.4, gait: Gait::Floats, height: 1.1, ..WALKER }
        Knight {
            name: "Grumble Knight", hearts: 8, harm: 40, landing: 2, chase: 4.6, cross: 6.6,
            radius: 0.6, height: 1.2, ..WALKER
        }
        Golem {
            name: "Stone Golem", hearts: 12, harm: 60, landing: 2, chase: 3.2, cross: 4.4,
            radius: 0.9, height: 1.7, ..WALKER
        }
        Queen {
            name: "Queen Mosquito", hearts: 14, harm: 40, chase: 5.0, cross: 6.4, gait: Gait::Flies,
            radius: 0.98, height: 1.8, mends_after_ms: Some(4_000), ..WALKER
        }
        // He goes from `chase` to `cross` as each third of his hearts goes.
        King {
            name: "King Grumble", hearts: 18, chase: 3.0, cross: 4.6,
            radius: 1.3, height: 2.55, mends_after_ms: Some(8_000), ..WALKER
        }
    }
}
