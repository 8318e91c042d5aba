//! What there is to win on an island, for whoever lists it or keeps clear of it.

use glam::Vec3;
use isles_profile::Realm;
use isles_wire::Headway;
use serde::{Deserialize, Serialize};

use crate::{Audience, Island, Refusal, Row, Rules};

/// What a veto of [`IsClear`] answers.
pub const TAKEN: Refusal = Refusal::new("quest-ground");

/// A question for vetoes: whether this place is clear of monsters' camps and roads, for an animal or a machine.
pub struct IsClear(pub Vec3);

/// A fact: a quest has been laid out on a new island, and whatever lives where it is not clear must move.
pub struct Claimed;

/// How far along it is. The feature whose quest it is keeps this true, from its own saved rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quest {
    Adventure {
        freed: u8,
        camps: u8,
        is_won: bool,
    },
    /// The wave that is on, or comes next, from 1.
    Defense {
        wave: u8,
        is_won: bool,
    },
}

impl Row for Quest {
    type Key = ();
    const NAME: &'static str = "quest";
    const AUDIENCE: Audience = Audience::Everyone;
}

impl From<Quest> for Headway {
    fn from(quest: Quest) -> Headway {
        match quest {
            Quest::Adventure { freed, camps, is_won } => Headway::Adventure { freed, camps, is_won },
            Quest::Defense { wave, is_won } => Headway::Defense { wave, is_won },
        }
    }
}

/// Which stage of Adventure Isle this island is, from 1. No other island has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stage(pub u16);

impl Row for Stage {
    type Key = ();
    const NAME: &'static str = "isle-stage";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.0 > 0
    }
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Quest>();
    rules.table::<Stage>();
}

pub fn of(island: &Island) -> Option<Quest> {
    island.get(&()).copied()
}

pub fn stage(island: &Island) -> Option<Stage> {
    island.get(&()).copied()
}

pub fn realm(island: &Island) -> Realm {
    if stage(island).is_some() { Realm::Isle } else { Realm::Build }
}
