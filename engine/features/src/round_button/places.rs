//! Who sits at which display, and so where a voice is played: never back into the room that it came from.

use isles_island::circles::{self, Circle, Display, DisplayId};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, allowance};
use isles_wire::LinkId;
use serde::{Deserialize, Serialize};

const MOST_KNOWN: usize = 16;
const ANSWERING: allowance::Rate = allowance::Rate::new("where-are-you", 2, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    At(DisplayId),
    Away,
}

/// A player's answer to "Where are you?". As a command, their new one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub at: Option<DisplayId>,
    /// The displays that they have been asked about, newest first.
    pub knows: Vec<DisplayId>,
}

impl Sitting {
    pub fn learn_of(&mut self, display: DisplayId) {
        self.knows.retain(|&known| known != display);
        self.knows.insert(0, display);
        self.knows.truncate(MOST_KNOWN);
    }
}

impl Row for Sitting {
    type Key = Slot;
    const NAME: &'static str = "sitting-at-displays";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }

    fn is_sound(&self) -> bool {
        self.knows.len() <= MOST_KNOWN
    }
}

impl Command for Sitting {
    const NAME: &'static str = "sit-at-display";
    const SHOWS_AT_ONCE: bool = true;
}

/// A display that is known to have no loudspeaker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Silent;

impl Row for Silent {
    type Key = (Circle, DisplayId);
    const NAME: &'static str = "silent-displays";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Serialize, Deserialize)]
pub struct MarkSilent(pub DisplayId, pub bool);

impl Command for MarkSilent {
    const NAME: &'static str = "mark-display-silent";
    const SHOWS_AT_ONCE: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Sitting>();
    rules.table::<Silent>();
    rules.command(|island, by, sitting: Sitting| {
        Refusal::NOTHING_TO_DO.unless(sitting.is_sound())?;
        allowance::spend(island, by, ANSWERING, 1).map(|()| island.put(by, sitting))
    });
    rules.command(mark);
}

fn mark(island: &mut Island, by: Slot, MarkSilent(id, is_silent): MarkSilent) -> Outcome {
    let circle = circles::of(island, by);
    let is_here = |island: &Island, id| circles::displays(island, circle).any(|(_, display)| display.id == id);
    Refusal::NOTHING_TO_DO.unless(is_here(island, id))?;
    allowance::spend(island, by, ANSWERING, 1)?;
    island.remove_where::<Silent>(|island, key, _| key.0 == circle && (key.1 == id || !is_here(island, key.1)));
    if is_silent {
        island.put((circle, id), Silent);
    }
    Ok(())
}

/// `None` while there is a display that they have yet to answer for.
pub fn place_of(island: &Island, slot: Slot) -> Option<Place> {
    let (nowhere, mut place) = (Sitting::default(), Place::Away);
    let sitting = island.get::<Sitting>(&slot).unwrap_or(&nowhere);
    for (_, Display { id, .. }) in circles::displays(island, circles::of(island, slot)) {
        sitting.knows.contains(&id).then_some(())?;
        if sitting.at == Some(id) {
            place = Place::At(id);
        }
    }
    Some(place)
}

pub fn has_sound(island: &Island, display: Display) -> bool {
    display.can_sound && island.get::<Silent>(&(Circle::Table(display.at), display.id)).is_none()
}

/// The phones and the displays that play a speaker's voice.
pub(super) fn listeners(island: &Island, speaker: Slot) -> (Vec<Slot>, Vec<LinkId>) {
    let (circle, mut phones, mut displays) = (circles::of(island, speaker), Vec::new(), Vec::new());
    let Some(own) = place_of(island, speaker) else { return (phones, displays) };
    for slot in circles::members(island, circle).filter(|&slot| slot != speaker) {
        match place_of(island, slot) {
            Some(Place::Away) => phones.push(slot),
            Some(Place::At(id)) if own != Place::At(id) => {
                match circles::displays(island, circle).find(|&(_, it)| it.id == id && has_sound(island, it)) {
                    Some((link, _)) => displays.extend((!displays.contains(&link)).then_some(link)),
                    None => phones.push(slot),
                }
            }
            Some(Place::At(_)) | None => {}
        }
    }
    (phones, displays)
}
