//! Islands that are always open, and the dedicated host that looks after them.

use isles_wire::net::{Epoch, Tenure};
use isles_wire::{Code, IslandId, Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::Done;
use super::company::Listing;

/// In the keeper's folder: the caretaker's [`Credentials`](crate::Credentials), as JSON.
pub const KEY_FILE: &str = "host.json";

/// From the island's owner. The caretaker can only turn it off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeAlwaysOpen {
    pub code: Code,
    pub on: bool,
    /// How it stands on the open list while no page hosts it, if at all.
    pub listing: Option<Listing>,
}
errand!(BeAlwaysOpen, "be_always_open", Done);

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnyCaretaker {}
errand!(AnyCaretaker, "any_caretaker", Caretaker);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caretaker {
    pub is_running: bool,
}

/// For the caretaker: the always-open islands that are hosted or asked for. It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyCharges {}
errand!(MyCharges, "my_charges", Charges);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charges {
    pub charges: Vec<Charge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub code: Code,
    /// That of the page which hosts it.
    pub hosted: Option<Epoch>,
    /// When somebody asked for it, if that was a moment ago. By the keeper's clock, so only a change means anything.
    pub called_at: Option<Millis>,
    pub listing: Option<Listing>,
}

/// For the caretaker. The answer has the island's newest copy attached. It is `busy` while another may be hosting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wake {
    pub code: Code,
}
errand!(Wake, "wake", Woken);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Woken {
    pub island: IslandId,
    pub owner: PlayerId,
    pub tenure: Tenure,
}
