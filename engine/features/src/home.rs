//! Take me home: back to the start, from wherever a player is lost or shut in.

use isles_island::allowance::{self, Rate};
use isles_island::health::{self, Harm};
use isles_island::{Command, Rules, bodies, dizziness, seats};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct GoHome;

impl Command for GoHome {
    const NAME: &'static str = "go-home";
}

pub fn register(rules: &mut Rules) {
    rules.command(|island, by, GoHome| {
        allowance::spend(island, by, Rate::new("going-home", 1, 3), 1)?;
        seats::stand_up(island, by);
        match dizziness::is_dizzy(island, by) {
            true => health::send_home(island, by, Harm::Bump),
            false => bodies::put_under_the_sky_at_start(island, by),
        }
        Ok(())
    });
}
