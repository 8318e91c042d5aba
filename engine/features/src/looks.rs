//! Changing how you look while on an island.

use isles_island::allowance::{self, Rate};
use isles_island::players::{MayRename, Player};
use isles_island::{Command, Island, Outcome, Rules, Slot};
use isles_profile::{Look, Pet};
use serde::{Deserialize, Serialize};

const CHANGING: Rate = Rate::new("changing-look", 2, 5);

#[derive(Serialize, Deserialize)]
pub struct ChangeMe(pub Look);

impl Command for ChangeMe {
    const NAME: &'static str = "change-me";
}

pub fn register(rules: &mut Rules) {
    rules.command(change);
}

fn change(island: &mut Island, by: Slot, ChangeMe(look): ChangeMe) -> Outcome {
    allowance::spend(island, by, CHANGING, 1)?;
    let may_rename = island.ask(&MayRename(by)).is_ok();
    island.update(by, |player: &mut Player| {
        let name = if may_rename { look.pet.name } else { player.look.pet.name };
        player.look = Look { pet: Pet { name, ..look.pet }, ..look }.tidied();
    });
    Ok(())
}
