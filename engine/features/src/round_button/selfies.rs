//! A photo in place of a player's head, for as long as they are in the circle that they showed it to.

use isles_island::allowance::{self, Rate};
use isles_island::circles::{self, Circle};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot};
use serde::{Deserialize, Serialize};

use super::Switches;

pub const SELFIE_PIXELS: u16 = 256;
/// It fits in one command.
pub const SELFIE_BYTES: usize = 15_000;
pub const IMAGE_OFF: Refusal = Refusal::new("image-off");
pub const NOT_A_SELFIE: Refusal = Refusal::new("not-a-selfie");
pub const SELFIE_TOO_SOON: Refusal = Refusal::new("selfie-too-soon");

const SECONDS_APART: u32 = 3;
const POSING: Rate = Rate::new("selfies", 1, SECONDS_APART);

/// A JPEG.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selfie(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Row for Selfie {
    type Key = (Circle, Slot);
    const NAME: &'static str = "selfies";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Self::Key) -> Option<Slot> {
        Some(key.1)
    }

    fn is_sound(&self) -> bool {
        is_a_selfie(&self.0)
    }
}

/// With `None`, the player has their own head again.
#[derive(Serialize, Deserialize)]
pub struct ShowMe(pub Option<Selfie>);

impl Command for ShowMe {
    const NAME: &'static str = "show-me";
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Selfie>();
    rules.command(show);
    rules.tick(Phase::Decide, |island| {
        island.remove_where::<Selfie>(|island, &(circle, slot), _| {
            circles::of(island, slot) != circle || !Switches::of(island, circle).image
        });
    });
}

fn show(island: &mut Island, by: Slot, ShowMe(selfie): ShowMe) -> Outcome {
    let circle = circles::of(island, by);
    let Some(selfie) = selfie else {
        island.remove::<Selfie>((circle, by));
        return Ok(());
    };
    IMAGE_OFF.unless(Switches::of(island, circle).image)?;
    NOT_A_SELFIE.unless(selfie.is_sound())?;
    allowance::spend(island, by, POSING, SECONDS_APART).map_err(|_| SELFIE_TOO_SOON)?;
    island.put((circle, by), selfie);
    Ok(())
}

/// A whole JPEG that is small in bytes and in pixels, since a few bytes can claim to be a huge picture.
pub fn is_a_selfie(bytes: &[u8]) -> bool {
    let is_small = |side: [u8; 2]| (1..=SELFIE_PIXELS).contains(&u16::from_be_bytes(side));
    let Some(mut rest) = bytes.strip_prefix(&[0xFF, 0xD8]) else { return false };
    while let &[0xFF, marker, high, low, ref segment @ ..] = rest {
        match (marker, segment) {
            // The frame's header: baseline, extended or progressive.
            (0xC0..=0xC2, &[_, tall_high, tall_low, wide_high, wide_low, ..]) => {
                let is_whole = bytes.len() <= SELFIE_BYTES && bytes.ends_with(&[0xFF, 0xD9]);
                return is_whole && is_small([tall_high, tall_low]) && is_small([wide_high, wide_low]);
            }
            // Tables, and notes for other programs.
            (0xC4 | 0xDB | 0xDD | 0xE0..=0xEF | 0xFE, _) => {
                rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
            }
            _ => break,
        }
    }
    false
}
