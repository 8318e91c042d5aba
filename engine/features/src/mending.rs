//! The owner takes back one visitor's work, or rewinds the island, and can undo either.

use isles_island::allowance::{self, Rate};
use isles_island::ledger::{self, Scope, Share};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, players};
use isles_wire::PlayerId;
use serde::{Deserialize, Serialize};

/// The rewinds that the owner is offered, in minutes.
pub const REWINDS: [u8; 4] = [1, 5, 15, ledger::REWIND_MINUTES];

/// Each of these reads the whole ledger.
const MENDING: Rate = Rate::new("mending", 2, 12);

/// As a command, it also brings the owner fresh [`Findings`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Mend {
    Look,
    TakeBack(PlayerId),
    /// By this many minutes.
    Rewind(u8),
    /// The latest of the steps, whichever feature took it.
    Undo,
}

impl Command for Mend {
    const NAME: &'static str = "mend";
}

/// What could be taken back, when the owner last asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub visitors: Vec<Share>,
    /// How much each of [`REWINDS`] would change.
    pub rewinds: [u32; REWINDS.len()],
}

impl Row for Findings {
    type Key = Slot;
    const NAME: &'static str = "findings";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Findings>();
    rules.command(mend);
}

fn mend(island: &mut Island, by: Slot, asked: Mend) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    allowance::spend(island, by, MENDING, 1)?;
    match asked {
        Mend::Look => {}
        Mend::TakeBack(visitor) => ledger::take_back(island, Scope::Visitor(visitor))?,
        Mend::Rewind(minutes) => ledger::take_back(island, Scope::LastMinutes(minutes))?,
        Mend::Undo => ledger::undo(island)?,
    }
    let rewinds = REWINDS.map(|minutes| ledger::cells_in(island, Scope::LastMinutes(minutes)));
    island.put(by, Findings { visitors: ledger::shares(island, None), rewinds });
    Ok(())
}
