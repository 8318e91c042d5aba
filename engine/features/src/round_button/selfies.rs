//! A photo in place of a player's head, for as long as they are in the circle that they showed it to.

use isles_island::allowance::{self, Rate};
use isles_island::circles::{self, Circle};
use isles_island::players::Player;
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot};
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::Switches;

pub const SELFIE_PIXELS: u16 = 256;
/// It fits in one command.
pub const SELFIE_BYTES: usize = 15_000;
pub const IMAGE_OFF: Refusal = Refusal::new("image-off");
pub const NOT_A_SELFIE: Refusal = Refusal::new("not-a-selfie");
pub const SELFIE_TOO_SOON: Refusal = Refusal::new("selfie-too-soon");

/// How long the host keeps the selfie of a player who has gone, since they may only be reloading.
pub const SELFIE_WAITS: Millis = Millis(60_000);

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

/// The host's copy, which outlasts a visit.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Spare {
    shown_at: (Circle, Slot),
    selfie: Selfie,
    /// Set once its player has gone.
    until: Option<Millis>,
}

impl Row for Spare {
    type Key = PlayerId;
    const NAME: &'static str = "spare-selfies";
    const AUDIENCE: Audience = Audience::Host;

    fn is_sound(&self) -> bool {
        self.selfie.is_sound()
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
    rules.table::<Spare>();
    rules.command(show);
    rules.tick(Phase::Decide, take_down);
    rules.tick(Phase::Decide, put_back);
}

fn show(island: &mut Island, by: Slot, ShowMe(selfie): ShowMe) -> Outcome {
    let (circle, player) = (circles::of(island, by), player_in(island, by).ok_or(Refusal::NOTHING_TO_DO)?);
    let Some(selfie) = selfie else {
        island.remove::<Selfie>((circle, by));
        island.remove::<Spare>(player);
        return Ok(());
    };
    IMAGE_OFF.unless(Switches::of(island, circle).image)?;
    NOT_A_SELFIE.unless(selfie.is_sound())?;
    allowance::spend(island, by, POSING, SECONDS_APART).map_err(|_| SELFIE_TOO_SOON)?;
    put_up(island, player, (circle, by), selfie);
    Ok(())
}

fn player_in(island: &Island, slot: Slot) -> Option<PlayerId> {
    island.get::<Player>(&slot).map(|player| player.id)
}

fn put_up(island: &mut Island, player: PlayerId, shown_at: (Circle, Slot), selfie: Selfie) {
    island.put(shown_at, selfie.clone());
    island.put(player, Spare { shown_at, selfie, until: None });
}

fn take_down(island: &mut Island) {
    let has_ended =
        |island: &Island, (circle, slot)| circles::of(island, slot) != circle || !Switches::of(island, circle).image;
    island.remove_where::<Spare>(|island, &player, spare| {
        (is_up(island, player, spare) && has_ended(island, spare.shown_at))
            || !Switches::of(island, spare.shown_at.0).image
            || spare.until.is_some_and(|until| until <= island.clock())
    });
    island.remove_where::<Selfie>(|island, &shown_at, _| has_ended(island, shown_at));
}

fn is_up(island: &Island, player: PlayerId, spare: &Spare) -> bool {
    player_in(island, spare.shown_at.1) == Some(player) && island.get::<Selfie>(&spare.shown_at).is_some()
}

fn put_back(island: &mut Island) {
    let waiting = island.rows::<Spare>().iter().filter(|(player, spare)| !is_up(island, *player, spare));
    let waiting: Vec<_> = waiting.map(|(player, spare)| (*player, spare.shown_at.0, spare.until)).collect();
    for (player, circle, until) in waiting {
        let back = circles::members(island, circle)
            .find(|&slot| player_in(island, slot) == Some(player) && island.get::<Selfie>(&(circle, slot)).is_none());
        if let Some((slot, spare)) = back.zip(island.get::<Spare>(&player)) {
            put_up(island, player, (circle, slot), spare.selfie.clone());
        } else if until.is_none() {
            let until = Some(island.clock() + SELFIE_WAITS);
            island.update(player, |spare: &mut Spare| spare.until = until);
        }
    }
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
