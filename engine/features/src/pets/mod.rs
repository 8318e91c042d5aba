//! Pets. A pet is part of its owner's look and every page moves it for itself, so the host only passes on treats.

mod companion;

use isles_catalog::{Count, Item, Sort};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::{self, Body};
use isles_island::players::Player;
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, edits, rewards};
use isles_profile::PetKind;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use companion::{Companion, Owner, Whereabouts};

pub const NO_PET: Refusal = Refusal::new("no-pet");
pub const FRUIT_ONLY: Refusal = Refusal::new("pets-eat-fruit");

const TREATING: Rate = Rate::new("pets", 3, 10);
const TREAT_LASTS: Millis = Millis(2_500);

/// Pets this player's pet, or gives it a fruit from the basket.
#[derive(Serialize, Deserialize)]
pub struct Spoil {
    pub owner: Slot,
    pub fruit: Option<Item>,
}

impl Command for Spoil {
    const NAME: &'static str = "spoil-pet";
}

/// What a pet has just been given, by its owner's slot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Treat {
    pub by: Slot,
    pub fruit: Option<Item>,
    pub at: Millis,
}

impl Row for Treat {
    type Key = Slot;
    const NAME: &'static str = "pet-treats";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Treat>();
    rules.command(spoil);
    rules.tick(Phase::Tidy, |island| {
        for (owner, treat) in island.rows::<Treat>().to_vec() {
            if island.clock() >= treat.at + TREAT_LASTS {
                island.remove::<Treat>(owner);
            }
        }
    });
}

fn spoil(island: &mut Island, by: Slot, Spoil { owner, fruit }: Spoil) -> Outcome {
    NO_PET.unless(island.get::<Player>(&owner).is_some_and(|player| player.look.pet.kind != PetKind::None))?;
    FRUIT_ONLY.unless(fruit.is_none_or(|item| matches!(item.def().sort, Sort::Fruit { .. })))?;
    // The host knows only that it is somewhere near its owner.
    let near = Spot::of(island.get::<Body>(&owner).ok_or(NO_PET)?.feet.position().as_ivec3());
    bodies::check_reach(island, by, near, edits::REACH + companion::FURTHEST)?;
    allowance::spend(island, by, TREATING, 1)?;
    island.put(owner, Treat { by, fruit, at: island.clock() });
    fruit.into_iter().for_each(|fruit| rewards::take(island, by, fruit));
    rewards::count(island, by, if fruit.is_some() { Count::Fed } else { Count::Petted }, 1);
    Ok(())
}
