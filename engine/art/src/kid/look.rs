//! The colours and hair that a look's number picks.

use isles_catalog::{Rgb, rgb};

const SHIRTS: [u32; 16] = [
    0xf04a42, 0x3f86f0, 0xffd035, 0xf77fbe, 0x9560e6, 0xff9430, 0x25c7b7, 0xfbf8f0, 0x5cc8fa, 0x2fae57, 0xc6aaf7,
    0xd8327f, 0xb4e04a, 0xff7f6b, 0x2f4fb0, 0x7fe8c0,
];
const SKINS: [u32; 6] = [0xf8c994, 0xffdfc4, 0xf0b584, 0xd89a66, 0xb57648, 0x8a5636];
const HAIRS: [u32; 10] =
    [0x7a4626, 0x352a33, 0xf5c64f, 0xe06a2c, 0x54331f, 0xb57a3c, 0xf78cc0, 0x5b8ff0, 0x9a6be0, 0xf1e6cf];
const SHORTS: [u32; 4] = [0x3b62b8, 0x4b4670, 0x2f8aa8, 0x7d5bb5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HairStyle {
    Short,
    Spiky,
    Curly,
    Bob,
    Long,
    Ponytail,
    Pigtails,
    Bun,
}

impl HairStyle {
    pub const ALL: [HairStyle; 8] = {
        use HairStyle::*;
        [Short, Spiky, Curly, Bob, Long, Ponytail, Pigtails, Bun]
    };
}

pub(super) struct Look {
    pub shirt: Rgb,
    pub shorts: Rgb,
    pub skin: Rgb,
    pub hair: Rgb,
    pub hair_style: HairStyle,
}

impl Look {
    /// Above the shirt's four bits, the number is read as digits of one choice after another.
    pub fn of(look: u32) -> Look {
        let mut rest = (look >> 4) as usize;
        let mut choose = |choices: usize| {
            let chosen = rest % choices;
            rest /= choices;
            chosen
        };
        Look {
            shirt: shirt_colour(look),
            hair_style: HairStyle::ALL[choose(HairStyle::ALL.len())],
            hair: rgb(HAIRS[choose(HAIRS.len())]),
            skin: rgb(SKINS[choose(SKINS.len())]),
            shorts: rgb(SHORTS[choose(SHORTS.len())]),
        }
    }
}

pub fn shirt_colour(look: u32) -> Rgb {
    rgb(SHIRTS[look as usize % SHIRTS.len()])
}
