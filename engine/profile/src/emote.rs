//! What a player can act out.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emote {
    Wave,
    Dance,
    Cheer,
    Love,
    Clap,
    Sleepy,
    Giggle,
    Surprise,
}

impl Emote {
    pub const ALL: [Emote; 8] = [
        Emote::Wave,
        Emote::Dance,
        Emote::Cheer,
        Emote::Love,
        Emote::Clap,
        Emote::Sleepy,
        Emote::Giggle,
        Emote::Surprise,
    ];

    /// In English.
    pub fn name(self) -> &'static str {
        ["Wave", "Dance", "Cheer", "Love", "Clap", "Sleepy", "Giggle", "Surprise"][self as usize]
    }
}
