//! An owner who comes back sees who built what meanwhile, and keeps it or goes back.

use isles_island::allowance::{self, Rate};
use isles_island::ledger::{self, Scope, Share, Stepped, Unseen};
use isles_island::players::{self, Player};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot};
use serde::{Deserialize, Serialize};

/// Looking reads the whole ledger.
const LOOKING: Rate = Rate::new("homecoming", 1, 5);

/// What visitors have done since the owner was last here. An owner has this row until they answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meanwhile(pub Vec<Share>);

impl Row for Meanwhile {
    type Key = Slot;
    const NAME: &'static str = "meanwhile";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Verdict {
    /// Friends may have built on while the question waited.
    LookAgain,
    KeepIt,
    GoBack,
}

impl Command for Verdict {
    const NAME: &'static str = "verdict";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Meanwhile>();
    rules.command(answer);
    rules.on(|island, Stepped| withdraw(island));
    rules.tick(Phase::Tidy, ask);
}

fn ask(island: &mut Island) {
    if island.get::<Unseen>(&()).is_none() {
        return;
    }
    let is_unasked = |slot: &Slot| players::is_owner(island, *slot) && island.get::<Meanwhile>(slot).is_none();
    let Some(owner) = island.rows::<Player>().iter().map(|&(slot, _)| slot).find(is_unasked) else { return };
    let shares = ledger::shares(island, Some(Scope::Unseen));
    if shares.is_empty() {
        island.remove::<Unseen>(());
        withdraw(island);
    } else {
        island.put(owner, Meanwhile(shares));
    }
}

/// If it is still open, the question is put afresh in the same tick.
fn withdraw(island: &mut Island) {
    island.remove_where::<Meanwhile>(|_, _, _| true);
}

fn answer(island: &mut Island, by: Slot, verdict: Verdict) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    Refusal::NOTHING_TO_DO.unless(island.get::<Unseen>(&()).is_some())?;
    withdraw(island);
    match verdict {
        Verdict::LookAgain => return allowance::spend(island, by, LOOKING, 1),
        Verdict::KeepIt => {}
        // Friends may have put it all back themselves by now, and that answers the question too.
        Verdict::GoBack => _ = ledger::take_back(island, Scope::Unseen),
    }
    island.remove::<Unseen>(());
    Ok(())
}
