//! Selfies, floating emoji and talking, among those in one [`Circle`]. None of it is saved.

mod clip;
mod floor;
mod places;
mod selfies;

use isles_island::acting::MayAppoint;
use isles_island::allowance::{self, Rate};
use isles_island::circles::{self, Circle, Display};
use isles_island::players::Player;
use isles_island::post::{self, Letter};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, RowChange, Rules, Slot, Spot, Viewer};
use isles_profile::Look;
use isles_wire::codec;
use serde::{Deserialize, Serialize};

pub use clip::{Clip, Encoder, SAMPLES_PER_S};
pub use floor::{Floor, LONGEST_TURN, LetGo, SOMEBODY_IS_SPEAKING, Speak, TakeFloor, VOICE_OFF, WHERE_ARE_YOU};
pub use places::{MarkSilent, Place, Silent, Sitting, has_sound, place_of};
pub use selfies::{
    IMAGE_OFF, NOT_A_SELFIE, SELFIE_BYTES, SELFIE_PIXELS, SELFIE_TOO_SOON, SELFIE_WAITS, Selfie, ShowMe, is_a_selfie,
};

pub const EMOJI: [&str; 8] = ["👍", "😂", "😮", "😢", "😡", "🎉", "👏", "❤️"];
pub const HOST_SWITCHES: Refusal = Refusal::new("only-the-host-switches");

const FLOATING: Rate = Rate::new("floating-emoji", 1, 4);

/// As a command, the new choice of a circle's host. It lasts as long as the party does, or the island is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Switches {
    pub voice: bool,
    pub image: bool,
}

impl Switches {
    pub fn of(island: &Island, circle: Circle) -> Switches {
        island.get(&circle).copied().unwrap_or_default()
    }
}

impl Row for Switches {
    type Key = Circle;
    const NAME: &'static str = "voice-and-image";
    const AUDIENCE: Audience = Audience::Everyone;
}

impl Command for Switches {
    const NAME: &'static str = "switch-voice-and-image";
    const SHOWS_AT_ONCE: bool = true;
}

/// By its place in [`EMOJI`].
#[derive(Serialize, Deserialize)]
pub struct Float(pub u8);

impl Command for Float {
    const NAME: &'static str = "float-emoji";
}

/// What a [`Letter`] holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Passing {
    /// With the sender's look, for a display that does not show them.
    Emoji(Slot, u8, Look),
    Voice(Slot, Clip),
}

impl Passing {
    pub fn read(bytes: &[u8]) -> Option<Passing> {
        codec::decode(bytes).ok().filter(|passing| match passing {
            Passing::Emoji(_, place, look) => usize::from(*place) < EMOJI.len() && *look == look.tidied(),
            Passing::Voice(_, clip) => clip.is_sound(),
        })
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Switches>();
    rules.command(switch);
    rules.command(float);
    rules.tick(Phase::Decide, forget_parties_that_are_over);
    places::register(rules);
    selfies::register(rules);
    floor::register(rules);
}

/// Not where nobody keeps order: in a world, or on Adventure Isle.
pub fn can_be_switched_on(island: &Island) -> bool {
    island.ask(&MayAppoint).is_ok()
}

/// The rows of these that a table's displays are sent.
pub fn is_shown(island: &Island, at: Spot, change: &RowChange) -> bool {
    let circle = (island.key_of::<Switches>(change))
        .or_else(|| island.key_of::<Floor>(change))
        .or_else(|| Some(island.key_of::<Selfie>(change)?.0));
    let is_elsewhere = |link| island.get::<Display>(&link).is_some_and(|display| display.at != at);
    let is_a_display_here = island.key_of::<Display>(change).is_some_and(|link| !is_elsewhere(link));
    Viewer::Onlooker.sees(change) && (circle == Some(Circle::Table(at)) || is_a_display_here)
}

fn switch(island: &mut Island, by: Slot, chosen: Switches) -> Outcome {
    HOST_SWITCHES.unless(circles::is_host(island, by) && can_be_switched_on(island))?;
    let now = island.get::<Switches>(&circles::of(island, by)).copied().unwrap_or_default();
    if chosen.voice && !now.voice || chosen.image && !now.image {
        island.ask(&circles::MayGoLive(by))?;
    }
    allowance::spend(island, by, Rate::new("switching", 2, 10), 1)?;
    island.put(circles::of(island, by), chosen);
    Ok(())
}

fn float(island: &mut Island, by: Slot, Float(place): Float) -> Outcome {
    Refusal::NOTHING_TO_DO.unless(usize::from(place) < EMOJI.len())?;
    allowance::spend(island, by, FLOATING, 1).map_err(|_| Refusal::NOTHING_TO_DO)?;
    let (circle, look) = (circles::of(island, by), island.get::<Player>(&by).ok_or(Refusal::NOTHING_TO_DO)?.look);
    let letter = Letter {
        players: circles::members(island, circle).collect(),
        displays: circles::displays(island, circle).map(|(link, _)| link).collect(),
        bytes: codec::encode(&Passing::Emoji(by, place, look)),
    };
    post::send(island, letter);
    Ok(())
}

fn forget_parties_that_are_over(island: &mut Island) {
    let is_over = |island: &Island, circle| circle != Circle::Island && circles::members(island, circle).count() == 0;
    island.remove_where::<Switches>(|island, circle, _| is_over(island, *circle));
    island.remove_where::<Silent>(|island, (circle, _), _| is_over(island, *circle));
}
