//! The pet that goes everywhere with a player.

use isles_wire::limits::NAME_CHARS;
use isles_wire::manners;
use isles_wire::text::tidy_name;
use serde::{Deserialize, Serialize};

use crate::look::choices;

choices!(PetKind {
    None "none" "No pet", Puppy "puppy" "Puppy", Kitten "kitten" "Kitten", Bunny "bunny" "Bunny",
    Hamster "hamster" "Hamster", Piglet "piglet" "Piglet", Duckling "duckling" "Duckling", Parrot "parrot" "Parrot",
    BabyDragon "baby_dragon" "Baby dragon",
});

impl PetKind {
    /// Every kind but none.
    pub fn real() -> impl Iterator<Item = PetKind> + Clone {
        PetKind::ALL[1..].iter().copied()
    }

    /// How many it comes in. Art has their colours.
    pub fn coats(self) -> u8 {
        match self {
            PetKind::None => 0,
            PetKind::Piglet | PetKind::Duckling => 4,
            PetKind::Bunny | PetKind::Hamster | PetKind::Parrot => 5,
            PetKind::Puppy | PetKind::Kitten | PetKind::BabyDragon => 6,
        }
    }

    pub fn flies(self) -> bool {
        matches!(self, PetKind::Parrot | PetKind::BabyDragon)
    }
}

/// The default is no pet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pet {
    pub kind: PetKind,
    pub coat: u8,
    pub name: PetName,
}

impl Pet {
    /// In a coat that its kind comes in.
    pub fn tidied(self) -> Pet {
        match self.kind.coats() {
            0 => Pet::default(),
            coats => Pet { coat: if self.coat < coats { self.coat } else { 0 }, ..self },
        }
    }
}

/// Always tidy and polite, and perhaps empty. It is held in place so that a look can be copied.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct PetName {
    bytes: [u8; 4 * NAME_CHARS],
    length: u8,
}

impl PetName {
    /// Empty for one that is invisible or overlong.
    pub fn typed(typed: &str) -> PetName {
        let polite = tidy_name(typed).map(|name| manners::mask(&name)).unwrap_or_default();
        let mut name = PetName { length: polite.len() as u8, ..PetName::default() };
        name.bytes[..polite.len()].copy_from_slice(polite.as_bytes());
        name
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..usize::from(self.length)]).expect("it was copied from a string")
    }
}

impl Default for PetName {
    fn default() -> PetName {
        PetName { bytes: [0; _], length: 0 }
    }
}

impl std::fmt::Debug for PetName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.as_str().fmt(out)
    }
}

impl From<String> for PetName {
    fn from(typed: String) -> PetName {
        PetName::typed(&typed)
    }
}

impl From<PetName> for String {
    fn from(name: PetName) -> String {
        name.as_str().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Look;

    fn stored(pet: &str) -> Pet {
        serde_json::from_str::<Look>(&format!(r#"{{"pet": {pet}}}"#)).unwrap().tidied().pet
    }

    #[test]
    fn a_look_keeps_a_pet_with_any_name_in_a_coat_that_its_kind_has() {
        for name in ["🐶", "초코", "<b>Rex</b>", &"🦴".repeat(NAME_CHARS)] {
            let pet = Pet { kind: PetKind::Puppy, coat: 5, name: PetName::typed(name) };
            assert_eq!((stored(&serde_json::to_string(&pet).unwrap()), pet.name.as_str()), (pet, name));
        }
        assert_eq!(stored(r#"{"kind": "piglet", "coat": 5}"#), Pet { kind: PetKind::Piglet, ..Pet::default() });
    }

    #[test]
    fn a_kind_that_there_is_not_is_no_pet_and_a_name_is_tidied_as_a_players_is() {
        assert_eq!(stored(r#"{"kind": "tiger", "coat": 1, "name": "Tig"}"#), Pet::default());
        assert_eq!(PetName::typed("  Sir \n Woof ").as_str(), "Sir Woof");
        assert_eq!(PetName::typed(&"a".repeat(NAME_CHARS + 1)).as_str(), "");
        assert!(!PetName::typed("shit").as_str().contains("shit"));
    }
}
