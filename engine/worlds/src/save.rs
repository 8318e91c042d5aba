//! What is kept of play in one instance. It is stored as JSON: add fields with defaults, and change none.

use isles_wire::{PlayerId, WorldId};
use serde::{Deserialize, Serialize};

use crate::{ItemId, PieceId, Place, SceneId, VariableId};

/// An instance at one moment, which is stored whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// It grows with every change, from host to host.
    pub revision: Revision,
    pub commons: Commons,
    pub pockets: Vec<(PlayerId, Pocket)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u64);

/// What everyone in the instance shares.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commons {
    pub variables: Vec<(VariableId, i32)>,
    pub collected: Vec<PieceId>,
    /// The doors that are open, and the lamps that are lit.
    pub on: Vec<PieceId>,
}

/// One player's own progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pocket {
    pub life: Life,
    pub stood: Option<(SceneId, Place)>,
    pub variables: Vec<(VariableId, i32)>,
    pub bag: Vec<Stack>,
    /// Oldest first.
    pub journal: Vec<String>,
    /// The signs that they have read.
    pub read: Vec<PieceId>,
    /// Their latest. Its things have left the bag, and the first save that holds it files them as a [`Transfer`].
    pub crossing: Option<Crossing>,
    /// The latest whose things are in the bag. A save consumes this one, and all before it.
    pub received: TransferId,
}

/// How many times its player has deleted this progress. A pocket of an earlier life is never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Life(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    /// `None` for something from another world, which this one has no item for.
    pub item: Option<ItemId>,
    pub name: String,
    pub picture: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crossing {
    /// Counts this pocket's crossings, from 1.
    pub number: u32,
    pub to: WorldId,
    pub things: Vec<Stack>,
}

/// The keeper gives these in rising order, from 1, as it addresses each transfer to one instance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TransferId(pub u64);

/// Things that have come through a gate, and are in no bag yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    pub id: TransferId,
    pub player: PlayerId,
    pub things: Vec<Stack>,
}

/// What the keeper has to tell an instance's host, beyond its save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// In order of id.
    pub transfers: Vec<Transfer>,
    /// Of those who have deleted their progress here.
    pub lives: Vec<(PlayerId, Life)>,
}
