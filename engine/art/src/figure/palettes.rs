//! The colours that a look picks. Stored looks hold places in these lists, so none may move.

use isles_catalog::{Gear, Rgb, rgb};
use isles_profile::look::{self, Look, Species};

/// Each colour's name in English, and the colour as `0xRRGGBB`.
pub type Palette = [(&'static str, u32)];

pub const SHIRTS: [(&str, u32); look::SHIRTS as usize] = [
    ("Red", 0xf04a42),
    ("Blue", 0x3f86f0),
    ("Yellow", 0xffd035),
    ("Pink", 0xf77fbe),
    ("Purple", 0x9560e6),
    ("Orange", 0xff9430),
    ("Teal", 0x25c7b7),
    ("White", 0xfbf8f0),
    ("Sky blue", 0x5cc8fa),
    ("Green", 0x2fae57),
    ("Lavender", 0xc6aaf7),
    ("Raspberry", 0xd8327f),
    ("Lime", 0xb4e04a),
    ("Coral", 0xff7f6b),
    ("Navy", 0x2f4fb0),
    ("Mint", 0x7fe8c0),
];
pub const SKINS: [(&str, u32); look::SKINS as usize] = [
    ("Golden", 0xf8c994),
    ("Fair", 0xffdfc4),
    ("Peach", 0xf0b584),
    ("Tan", 0xd89a66),
    ("Brown", 0xb57648),
    ("Deep brown", 0x8a5636),
];
pub const HAIR_COLOURS: [(&str, u32); look::HAIR_COLOURS as usize] = [
    ("Brown", 0x7a4626),
    ("Black", 0x352a33),
    ("Blond", 0xf5c64f),
    ("Ginger", 0xe06a2c),
    ("Dark brown", 0x54331f),
    ("Light brown", 0xb57a3c),
    ("Pink", 0xf78cc0),
    ("Blue", 0x5b8ff0),
    ("Purple", 0x9a6be0),
    ("Silver", 0xf1e6cf),
];
pub const SHORTS: [(&str, u32); look::SHORTS as usize] =
    [("Denim", 0x3b62b8), ("Slate", 0x4b4670), ("Sea blue", 0x2f8aa8), ("Grape", 0x7d5bb5)];
pub const FURS: [(&str, u32); look::FURS as usize] = [
    ("White", 0xfffaf4),
    ("Cream", 0xffe6b8),
    ("Honey", 0xf2bd6c),
    ("Orange", 0xff8a33),
    ("Brown", 0xb0733f),
    ("Chocolate", 0x7d5238),
    ("Silver", 0xcfcbd6),
    ("Gray", 0x9ba3b5),
    ("Charcoal", 0x686478),
    ("Pink", 0xffb3c4),
    ("Green", 0x72d255),
    ("Mint", 0x7fe3d0),
    ("Lilac", 0xbfa0f5),
];
/// The jacket, the trousers, and the gloves and gaiters.
const FIRE_SUIT: [u32; 3] = [0xff7a2e, 0xf2622a, 0xffd23f];
const SOOT: u32 = 0x463f55;

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub shirt: Rgb,
    pub shorts: Rgb,
    /// Or fur.
    pub skin: Rgb,
    pub paws: Rgb,
    pub hair: Rgb,
}

impl Colours {
    pub fn of(look: Look) -> Colours {
        let look = look.tidied();
        let skin =
            if look.species.is_human() { SKINS[usize::from(look.skin)].1 } else { FURS[usize::from(look.fur)].1 };
        let colours = Colours {
            shirt: shirt_colour(look),
            hair: rgb(HAIR_COLOURS[usize::from(look.hair_colour)].1),
            skin: rgb(skin),
            paws: rgb(if look.species == Species::Panda { SOOT } else { skin }),
            shorts: rgb(SHORTS[usize::from(look.shorts)].1),
        };
        let [shirt, shorts, paws] = FIRE_SUIT.map(rgb);
        if look.outfit.has(Gear::FireSuit) { Colours { shirt, shorts, paws, ..colours } } else { colours }
    }
}

pub fn shirt_colour(look: Look) -> Rgb {
    rgb(SHIRTS[usize::from(look.tidied().shirt)].1)
}
