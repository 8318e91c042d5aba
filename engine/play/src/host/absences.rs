//! Stays that have lost their link, and may come back over another.
//!
//! The player's place is held for a while. After that only enough is kept that nothing is done or given twice.

use isles_island::bodies::{self, Body};
use isles_island::players::{self, Dismissed};
use isles_island::{Audience, Island, Row, Slot, rewards};
use isles_profile::Tally;
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::links::Visit;
use crate::protocol::{Sequence, Ticket};

/// The oldest is forgotten first. It is more than an island holds, so a held place never is.
const MOST_ABSENCES: usize = 96;

pub(super) type Who = (PlayerId, Ticket);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Absence {
    pub done: Sequence,
    place: Place,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Place {
    Held { slot: Slot, until: Millis },
    Left { since: Millis, body: Option<Body>, earned: Vec<(Tally, u32)> },
}

impl Row for Absence {
    type Key = Who;
    const NAME: &'static str = "absences";
    const AUDIENCE: Audience = Audience::Host;
}

impl Absence {
    pub fn held_slot(&self) -> Option<Slot> {
        if let Place::Held { slot, .. } = self.place { Some(slot) } else { None }
    }

    /// For a player who has had to arrive anew.
    pub fn give_back(&self, island: &mut Island, slot: Slot) {
        let Place::Left { body, earned, .. } = &self.place else { return };
        earned.iter().for_each(|&(tally, total)| rewards::add(island, slot, tally, total));
        body.iter().filter(|body| !body.stance.is_resting()).for_each(|&body| bodies::place(island, slot, body));
    }
}

pub(super) fn begin(island: &mut Island, player: PlayerId, Visit { ticket, slot, done }: Visit, hold: Millis) {
    if hold == Millis(0) {
        return give_up_place(island, (player, ticket), slot, done);
    }
    island.put((player, ticket), Absence { done, place: Place::Held { slot, until: island.clock() + hold } });
}

pub(super) fn tick(island: &mut Island) {
    let is_over = |(who, absence): &(Who, Absence)| match absence.place {
        Place::Held { slot, until } if island.clock() >= until || island.get::<Dismissed>(&slot).is_some() => {
            Some((*who, slot, absence.done))
        }
        _ => None,
    };
    for (who, slot, done) in island.rows::<Absence>().iter().filter_map(is_over).collect::<Vec<_>>() {
        give_up_place(island, who, slot, done);
    }
}

fn give_up_place(island: &mut Island, who: Who, slot: Slot, done: Sequence) {
    let (body, earned) = (island.get(&slot).copied(), rewards::totals(island, slot).collect());
    players::leave(island, slot);
    island.put(who, Absence { done, place: Place::Left { since: island.clock(), body, earned } });
    let left_at = |(who, absence): &(Who, Absence)| match absence.place {
        Place::Left { since, .. } => Some((since, *who)),
        Place::Held { .. } => None,
    };
    let all = island.rows::<Absence>();
    if let Some((_, oldest)) = all.iter().filter_map(left_at).min().filter(|_| all.len() > MOST_ABSENCES) {
        island.remove::<Absence>(oldest);
    }
}
