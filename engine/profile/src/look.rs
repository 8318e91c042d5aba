//! How a player has chosen to look. Art owns the colours; a look holds their places in its palettes.

use serde::{Deserialize, Serialize};

pub const SKINS: u8 = 6;
pub const HAIR_COLOURS: u8 = 10;
pub const FURS: u8 = 13;
pub const SHIRTS: u8 = 16;
pub const SHORTS: u8 = 4;

/// An enum that is stored by key. Its first choice stands for any key that this build does not know.
macro_rules! choices {
    ($name:ident { $first:ident $first_key:literal, $($choice:ident $key:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(from = "String", into = "&str")]
        pub enum $name {
            #[default]
            $first,
            $($choice),*
        }

        impl $name {
            pub const ALL: &[$name] = &[$name::$first, $($name::$choice),*];
        }

        impl From<$name> for &str {
            fn from(choice: $name) -> &'static str {
                [$first_key, $($key),*][choice as usize]
            }
        }

        impl From<String> for $name {
            fn from(key: String) -> $name {
                $name::ALL.iter().copied().find(|&choice| <&str>::from(choice) == key).unwrap_or_default()
            }
        }
    };
}

choices!(Species {
    Kid "kid", GrownUp "grown_up", Bunny "bunny", Cat "cat", Bear "bear", Puppy "puppy", Fox "fox", Panda "panda",
    Frog "frog", Piggy "piggy", Mouse "mouse", Koala "koala", Alien "alien",
});
choices!(HairStyle {
    Short "short", Spiky "spiky", Curly "curly", Bob "bob", Long "long", Ponytail "ponytail", Pigtails "pigtails",
    Bun "bun",
});
choices!(Hat {
    None "none", Cap "cap", Flower "flower", Bow "bow", Party "party", Crown "crown", Beanie "beanie", Leaf "leaf",
    Sun "sun", Headphones "headphones",
});
choices!(Face {
    Plain "plain", Glasses "glasses", Moustache "moustache", Beard "beard", GlassesAndBeard "glasses_and_beard",
});

impl Species {
    pub fn is_human(self) -> bool {
        matches!(self, Species::Kid | Species::GrownUp)
    }
}

/// The default is how a kid starts out: short brown hair and golden skin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub species: Species,
    pub skin: u8,
    pub hair: HairStyle,
    pub hair_colour: u8,
    pub fur: u8,
    pub face: Face,
    pub hat: Hat,
    pub shirt: u8,
    pub shorts: u8,
}

impl Look {
    /// A kid, by any number: its digits are one choice after another. Stored profiles depend on their order.
    pub fn rolled(number: u32) -> Look {
        let mut rest = number;
        let mut choose = |choices: u8| {
            let chosen = rest % u32::from(choices);
            rest /= u32::from(choices);
            chosen as u8
        };
        Look {
            shirt: choose(16),
            hair: HairStyle::ALL[usize::from(choose(8))],
            hair_colour: choose(10),
            skin: choose(6),
            shorts: choose(4),
            ..Look::default()
        }
    }

    /// Without what its species cannot have, and with the default for a colour that there is not.
    pub fn tidied(self) -> Look {
        let is_human = self.species.is_human();
        let among = |chosen: u8, choices: u8, has_one: bool| if has_one && chosen < choices { chosen } else { 0 };
        Look {
            skin: among(self.skin, SKINS, is_human),
            hair: if is_human { self.hair } else { HairStyle::default() },
            hair_colour: among(self.hair_colour, HAIR_COLOURS, is_human),
            fur: among(self.fur, FURS, !is_human),
            face: if self.species == Species::GrownUp { self.face } else { Face::Plain },
            shirt: among(self.shirt, SHIRTS, true),
            shorts: among(self.shorts, SHORTS, true),
            ..self
        }
    }
}
