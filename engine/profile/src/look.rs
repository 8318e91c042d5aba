//! How a player has chosen to look. Art owns the colours; a look holds their places in its palettes.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Outfit, Pet};

pub const SKINS: u8 = 6;
pub const HAIR_COLOURS: u8 = 10;
pub const FURS: u8 = 13;
pub const SHIRTS: u8 = 16;
pub const SHORTS: u8 = 4;

/// An enum that is stored by key. Its first choice stands for any key that this build does not know.
macro_rules! choices {
    ($name:ident { $first:ident $first_key:literal $first_name:literal, $($choice:ident $key:literal $called:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(from = "String", into = "&str")]
        pub enum $name {
            #[default]
            $first,
            $($choice),*
        }

        impl $name {
            pub const ALL: &[$name] = &[$name::$first, $($name::$choice),*];

            /// In English.
            pub fn name(self) -> &'static str {
                [$first_name, $($called),*][self as usize]
            }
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

pub(crate) use choices;

choices!(Species {
    Kid "kid" "Kid", GrownUp "grown_up" "Grown-up", Bunny "bunny" "Bunny", Cat "cat" "Cat", Bear "bear" "Bear",
    Puppy "puppy" "Puppy", Fox "fox" "Fox", Panda "panda" "Panda", Frog "frog" "Frog", Piggy "piggy" "Piggy",
    Mouse "mouse" "Mouse", Koala "koala" "Koala", Alien "alien" "Alien",
});
choices!(HairStyle {
    Short "short" "Short", Spiky "spiky" "Spiky", Curly "curly" "Curly", Bob "bob" "Bob", Long "long" "Long",
    Ponytail "ponytail" "Ponytail", Pigtails "pigtails" "Pigtails", Bun "bun" "Bun",
});
choices!(Hat {
    None "none" "No hat", Cap "cap" "Cap", Flower "flower" "Flower", Bow "bow" "Bow", Party "party" "Party hat",
    Crown "crown" "Crown", Beanie "beanie" "Beanie", Leaf "leaf" "Leaf", Sun "sun" "Sun hat",
    Headphones "headphones" "Headphones",
});
choices!(Face {
    Plain "plain" "Plain face", Glasses "glasses" "Glasses", Moustache "moustache" "Moustache", Beard "beard" "Beard",
    GlassesAndBeard "glasses_and_beard" "Glasses and beard",
});

impl Species {
    pub fn is_human(self) -> bool {
        matches!(self, Species::Kid | Species::GrownUp)
    }

    /// Its place among art's furs.
    pub fn natural_fur(self) -> u8 {
        match self {
            Species::Kid | Species::GrownUp | Species::Bunny | Species::Panda => 0,
            Species::Puppy => 1,
            Species::Cat => 2,
            Species::Fox => 3,
            Species::Bear => 4,
            Species::Mouse => 6,
            Species::Koala => 7,
            Species::Piggy => 9,
            Species::Frog => 10,
            Species::Alien => 11,
        }
    }
}

/// The default is how a kid starts out: short brown hair and golden skin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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
    pub pet: Pet,
    pub outfit: Outfit,
}

/// In JSON, a look without a pet or gear says nothing of them. A positional encoding cannot leave a field out.
impl Serialize for Look {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let says_pet = self.pet != Pet::default() || !out.is_human_readable();
        let says_outfit = self.outfit != Outfit::default() || !out.is_human_readable();
        let Look { species, skin, hair, hair_colour, fur, face, hat, shirt, shorts, pet, outfit } = self;
        let mut fields = out.serialize_struct("Look", 9 + usize::from(says_pet) + usize::from(says_outfit))?;
        fields.serialize_field("species", species)?;
        fields.serialize_field("skin", skin)?;
        fields.serialize_field("hair", hair)?;
        fields.serialize_field("hair_colour", hair_colour)?;
        fields.serialize_field("fur", fur)?;
        fields.serialize_field("face", face)?;
        fields.serialize_field("hat", hat)?;
        fields.serialize_field("shirt", shirt)?;
        fields.serialize_field("shorts", shorts)?;
        if says_pet {
            fields.serialize_field("pet", pet)?;
        }
        if says_outfit {
            fields.serialize_field("outfit", outfit)?;
        }
        fields.end()
    }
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

    /// An animal comes in its natural fur.
    pub fn turned_into(self, species: Species) -> Look {
        if species == self.species { self } else { Look { species, fur: species.natural_fur(), ..self } }
    }

    /// Anyone at all, by any number. About half are kids.
    pub fn surprising(number: u64) -> Look {
        let pick = |shift: u8, choices: usize| usize::from((number >> shift) as u8) % choices;
        let species = Species::ALL.get(pick(32, 2 * Species::ALL.len())).copied().unwrap_or_default();
        let (hat, face) = (Hat::ALL[pick(40, Hat::ALL.len())], Face::ALL[pick(48, Face::ALL.len())]);
        Look { hat, face, ..Look::rolled(number as u32).turned_into(species) }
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
            pet: self.pet.tidied(),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_look_comes_back_as_chosen_and_anything_unknown_as_a_kid_starts_out() {
        let chosen = Look { species: Species::GrownUp, face: Face::Moustache, hat: Hat::Sun, ..Look::rolled(12_345) };
        assert_eq!(serde_json::from_value::<Look>(serde_json::to_value(chosen).unwrap()).unwrap().tidied(), chosen);
        let newer = r#"{"species": "robot", "hair": "mohawk", "hat": "helmet", "skin": 99, "wings": true}"#;
        assert_eq!(serde_json::from_str::<Look>(newer).unwrap().tidied(), Look::default());
    }

    #[test]
    fn the_dice_can_give_every_species_and_an_animal_has_its_natural_fur() {
        let looks: Vec<_> = (0..256).map(|number| Look::surprising(number << 32)).collect();
        assert!(Species::ALL.iter().all(|&species| looks.iter().any(|look| look.species == species)));
        assert!(looks.iter().all(|look| look.fur == look.species.natural_fur()));
    }
}
