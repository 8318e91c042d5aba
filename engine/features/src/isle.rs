//! What is different on Adventure Isle: nobody owns it or builds there, flying takes wings, and its players move on.

use isles_catalog::Line;
use isles_island::acting::MayAppoint;
use isles_island::edits::MayEdit;
use isles_island::players::Player;
use isles_island::quests::{self, Stage};
use isles_island::seats::MayFly;
use isles_island::{Audience, Island, Refusal, Row, Rules};
use isles_wire::{Code, Millis};
use serde::{Deserialize, Serialize};

pub const NO_BUILDING: Refusal = Refusal::new("no-building-on-the-isle");
pub const NEEDS_WINGS: Refusal = Refusal::new("needs-wings");

/// This stage is over. Its host says where the isle has gone on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Onward {
    pub code: Code,
    pub stage: Stage,
    /// When the players sail, by this island's clock.
    pub at: Millis,
    /// Otherwise a new day has begun.
    pub is_conquered: bool,
}

impl Row for Onward {
    type Key = ();
    const NAME: &'static str = "isle-onward";
    const AUDIENCE: Audience = Audience::Everyone;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Onward>();
    rules.veto(|island, MayEdit(_)| NO_BUILDING.unless(is_elsewhere(island)));
    rules.veto(|island, MayAppoint| Refusal::OWNER_ONLY.unless(is_elsewhere(island)));
    rules.veto(|island, MayFly(slot)| {
        let has_wings = || island.get::<Player>(slot).is_some_and(|it| it.look.outfit.worn(Line::Wings).is_some());
        NEEDS_WINGS.unless(is_elsewhere(island) || has_wings())
    });
}

fn is_elsewhere(island: &Island) -> bool {
    quests::stage(island).is_none()
}
