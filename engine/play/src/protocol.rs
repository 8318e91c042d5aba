//! What a host and its players' pages say to each other.

use isles_features::worlds::RoomId;
use isles_island::bodies::Placing;
use isles_island::circles::DisplayId;
use isles_island::{Changes, CommandId, Portrait, Refusal, RowChange, Rules, Slot, Snapshot, Spot};
use isles_profile::Look;
use isles_wire::{Code, Passcode};
use serde::{Deserialize, Serialize};

use crate::will::{Piece, PieceNumber};

/// Raise this when a message or command changes shape or meaning. Tables have versions of their own.
const VERSION: u32 = 13;

/// The longest message that a host takes.
pub(crate) const TO_HOST_BYTES: usize = 16 * 1024;

/// The two pages are different builds, and one must reload.
pub const OUTDATED: Refusal = Refusal::new("outdated");

/// Drawn by a page for one stay on an island. Any host of that island knows the stay by it, over any link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(pub u64);

/// The number of a command among those of one stay, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Sequence(pub u32);

/// A page's first message. Frozen, like `ToPage::TurnedAway`, so that any two builds can find out that they differ.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    version: u32,
    fingerprint: u32,
}

impl Hello {
    pub fn of(rules: &Rules) -> Hello {
        Hello { version: VERSION, fingerprint: rules.fingerprint() }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToHost {
    Hello(Hello),
    Enter {
        look: Look,
        passcode: Option<Passcode>,
        ticket: Ticket,
    },
    Command(Order),
    /// Unreliable; `number` tells a late one.
    Moved {
        number: u32,
        body: Placing,
    },
    /// The heir holds the will up to this piece.
    Held(PieceNumber),
    /// A display's, after its hello and with each change.
    Introduce(Introduction),
}

/// What a display says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Introduction {
    pub id: DisplayId,
    pub can_sound: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Order {
    pub sequence: Sequence,
    pub command: CommandId,
    pub bytes: Vec<u8>,
    /// Where the player was, so that reach is judged as they saw it.
    pub body: Placing,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToPage {
    TurnedAway(Refusal),
    /// In a world it comes again with each change of scene.
    Welcome {
        slot: Slot,
        island: Portrait,
        /// The last command answered, if the host knows the ticket.
        done: Option<Sequence>,
    },
    /// Every command up to `done` has been obeyed or refused, and `changes` holds what came of them.
    Update {
        changes: Changes,
        done: Sequence,
        refused: Vec<Refusal>,
    },
    /// Unreliable: the rows that are on the move.
    Snapshot(Snapshot),
    /// What came of every command up to this one will outlast this host.
    Confirmed(Sequence),
    /// For the heir.
    Will(Piece),
    /// A snapshot in a world, where one may arrive after its player has gone on to another scene.
    SnapshotOf(RoomId, Snapshot),
    /// For a display. The first on a link has every row of its table.
    Shown {
        at: Spot,
        /// By which players join.
        island_code: Option<Code>,
        rows: Vec<RowChange>,
    },
    /// For a player or a display.
    Letter(#[serde(with = "serde_bytes")] Vec<u8>),
}
