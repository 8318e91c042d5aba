//! Finding worlds, and one's saves in them. A world that may not be entered is `not_found`, or `needs_login`.

use isles_wire::{InstanceId, ShareKey, WorldId};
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
    /// For the player who asked.
    pub is_full: bool,
}

/// The public worlds, the last published first. It can be watched.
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

/// Lets this player in until the link is reset, even one with no login. A wrong key is `not_found`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowKey {
    pub world: WorldId,
    pub key: ShareKey,
}
errand!(ShowKey, "show_key", super::Done);

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AboutWorld {
    pub world: WorldId,
}
errand!(AboutWorld, "about_world", WorldPage);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldPage {
    pub card: WorldCard,
    pub max_users: u8,
    /// Up to twenty, and none for a solo world.
    pub instances: Vec<InstanceRow>,
    /// Where Continue leads.
    pub saved: Option<InstanceId>,
    /// A link then needs no key, for those who can play here.
    pub is_public: bool,
    /// For its author, and for those who have shown it.
    pub key: Option<ShareKey>,
}

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MySaves {}
errand!(MySaves, "my_saves", Saves);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saves {
    /// The last entered first.
    pub saves: Vec<SaveRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveRow {
    pub card: WorldCard,
    pub instance: InstanceId,
    /// `None` for a solo save.
    pub instance_name: Option<String>,
    pub entered_at_ms: u64,
    /// Not while the player is shut out, or the world is of the other type.
    pub can_continue: bool,
}

/// A solo save goes whole. Of an instance, only this player's own progress goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeleteSave {
    pub instance: InstanceId,
}
errand!(DeleteSave, "delete_save", super::Done);
