//! Keeping a hosted island stored. A native peer has no storage of its own: it hands copies to the keeper.

use futures::FutureExt;
use isles_island::about::{self, About};
use isles_island::{Island, file};
use isles_signaling::errands::Why;
use isles_signaling::errands::copies::KeepCopy;
use isles_signaling::{Answers, Client};
use isles_wire::Millis;
use isles_wire::net::Tenure;

/// Sixteen busy islands stay within the keeper's rate for one player.
const BETWEEN_COPIES: Millis = Millis(20_000);
const AFTER_A_REFUSAL: Millis = Millis(5_000);

/// For one spell of hosting.
pub struct Custody {
    tenure: Tenure,
    /// How many of the spell's changes the keeper has. `None` until it has what the last host left.
    pub stored: Option<u64>,
    sending: Option<(u64, Answers<KeepCopy>)>,
    due_at: Millis,
    refused_until: Millis,
    refusal: Option<Why>,
}

impl Custody {
    pub fn new(tenure: Tenure, stored: Option<u64>) -> Custody {
        Custody { tenure, stored, sending: None, due_at: Millis(0), refused_until: Millis(0), refusal: None }
    }

    pub fn is_settled(&self, island: &Island) -> bool {
        self.stored >= Some(about::changes_this_spell(island))
    }

    pub fn tick(&mut self, now: Millis, island: &Island, is_urgent: bool, client: &mut Client) {
        if let Some((changes, answer)) = &mut self.sending {
            let Some(outcome) = answer.next().now_or_never() else { return };
            match outcome {
                // One that the keeper cannot place has no owner there any more.
                Ok(_) | Err(Why::NotFound) => (self.stored, self.refusal) = (Some(*changes), None),
                Err(why) => {
                    self.refused_until = now + AFTER_A_REFUSAL;
                    if self.refusal.replace(why) != Some(why) {
                        eprintln!(
                            "The keeper did not take a copy of island {} ({why:?}). It will be sent again.",
                            self.tenure.code
                        );
                    }
                }
            }
            self.sending = None;
        }
        let is_due = now >= self.refused_until && (is_urgent || self.refusal.is_some() || now >= self.due_at);
        if let Some(about) = About::of(island).filter(|_| is_due && !self.is_settled(island)) {
            let (name, side, minded) = (about.name.clone(), island.grid().side(), Some(self.tenure));
            let answer =
                client.ask(&KeepCopy { island: about.id, name, side, picture_bytes: 0, minded }, file::save(island));
            (self.sending, self.due_at) = (Some((about::changes_this_spell(island), answer)), now + BETWEEN_COPIES);
        }
    }
}
