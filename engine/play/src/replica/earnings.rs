//! Turns the host's running totals, and what the player's own body does, into news for their profile.

use isles_catalog::Count;
use isles_island::bodies::Stance;
use isles_island::{Island, Slot, rewards};
use isles_profile::Tally;

use super::Event;

/// Steps are told this many at a time. A step is a cell.
const STEPS_AT_A_TIME: u32 = 10;

#[derive(Default)]
pub(super) struct Earnings {
    told: Vec<(Tally, u32)>,
    untold_steps: f32,
    untold_rails: f32,
    stance: Stance,
}

impl Earnings {
    pub fn told(&self, tally: Tally) -> u32 {
        self.told.iter().find(|(other, _)| *other == tally).map_or(0, |&(_, total)| total)
    }

    /// `confirmed` has no guesses in it.
    pub fn learn(&mut self, confirmed: &Island, me: Slot, events: &mut Vec<Event>) {
        for (tally, total) in rewards::totals(confirmed, me) {
            if total > self.told(tally) {
                events.push(Event::Earned(tally, total - self.told(tally)));
                self.told.retain(|(other, _)| *other != tally);
                self.told.push((tally, total));
            }
        }
    }

    /// `railed` is how far on rails.
    pub fn drove(&mut self, railed: f32, stance: Stance, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.stance, stance) != stance && stance == Stance::Flying {
            events.push(Event::Earned(Tally::Did(Count::TakeOffs), 1));
        }
        self.untold_rails += railed;
        if self.untold_rails >= STEPS_AT_A_TIME as f32 {
            self.untold_rails -= STEPS_AT_A_TIME as f32;
            events.push(Event::Earned(Tally::Did(Count::Railed), STEPS_AT_A_TIME));
        }
    }

    pub fn moved(&mut self, distance: f32, stance: Stance, bounced: bool, events: &mut Vec<Event>) {
        let mut count = |count, amount| events.push(Event::Earned(Tally::Did(count), amount));
        match stance {
            Stance::Walking | Stance::Running => self.untold_steps += distance,
            Stance::Flying if self.stance != stance => count(Count::Flights, 1),
            // Leaping about in the water is all one swim.
            Stance::Swimming if self.stance != stance => count(Count::Swims, 1),
            _ => {}
        }
        if stance != Stance::Airborne {
            self.stance = stance;
        }
        if bounced {
            count(Count::Bounces, 1);
        }
        if self.untold_steps >= STEPS_AT_A_TIME as f32 {
            self.untold_steps -= STEPS_AT_A_TIME as f32;
            count(Count::Steps, STEPS_AT_A_TIME);
        }
    }
}
