//! Finding worlds, and one's saves in them. A world that may not be entered is `not_found`.

use isles_wire::{InstanceId, WorldId};
use isles_worlds::Version;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldCard {
    pub world: WorldId,
    pub name: String,
    pub about: String,
    pub author: String,
    pub is_multiplayer: bool,
    /// The newest, which has the screenshot.
    pub version: Option<Version>,
    /// It differs for each new cover.
    pub cover: Option<u32>,
    /// In it now.
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InstanceRow {
    pub instance: InstanceId,
    pub name: String,
    pub players: u32,
}

/// The public worlds. It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WildWorlds {}
errand!(WildWorlds, "wild_worlds", WorldCards);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldCards {
    pub worlds: Vec<WorldCard>,
}

/// The answer has a JPEG attached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldPicture {
    pub world: WorldId,
    /// Otherwise the screenshot.
    pub is_cover: bool,
}
errand!(WorldPicture, "world_picture", super::Done);
