//! The colours that a look picks.

use isles_catalog::{Rgb, rgb};
use isles_profile::Look;

const SHIRTS: [u32; 16] = [
    0xf04a42, 0x3f86f0, 0xffd035, 0xf77fbe, 0x9560e6, 0xff9430, 0x25c7b7, 0xfbf8f0, 0x5cc8fa, 0x2fae57, 0xc6aaf7,
    0xd8327f, 0xb4e04a, 0xff7f6b, 0x2f4fb0, 0x7fe8c0,
];
const SKINS: [u32; 6] = [0xf8c994, 0xffdfc4, 0xf0b584, 0xd89a66, 0xb57648, 0x8a5636];
const HAIRS: [u32; 10] =
    [0x7a4626, 0x352a33, 0xf5c64f, 0xe06a2c, 0x54331f, 0xb57a3c, 0xf78cc0, 0x5b8ff0, 0x9a6be0, 0xf1e6cf];
const SHORTS: [u32; 4] = [0x3b62b8, 0x4b4670, 0x2f8aa8, 0x7d5bb5];

pub(super) struct Colours {
    pub shirt: Rgb,
    pub shorts: Rgb,
    pub skin: Rgb,
    pub hair: Rgb,
}

impl Colours {
    pub fn of(look: Look) -> Colours {
        let look = look.tidied();
        Colours {
            shirt: shirt_colour(look),
            hair: rgb(HAIRS[usize::from(look.hair_colour)]),
            skin: rgb(SKINS[usize::from(look.skin)]),
            shorts: rgb(SHORTS[usize::from(look.shorts)]),
        }
    }
}

pub fn shirt_colour(look: Look) -> Rgb {
    rgb(SHIRTS[usize::from(look.tidied().shirt)])
}
