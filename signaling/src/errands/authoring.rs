//! What an author does with their own worlds. Anyone else's is `not_found`.

use isles_wire::{InstanceId, ShareKey, WorldId};
use isles_worlds::{Manifest, Version};
use serde::{Deserialize, Serialize};

use super::Done;
use super::portal::{InstanceRow, WorldCard};

/// Of a cover or a screenshot.
pub const PICTURE_BYTES: usize = 512 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Private,
    Unlisted,
    Public,
}

/// These hold at once, with no publishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldSettings {
    pub is_multiplayer: bool,
    pub max_users: u8,
    pub visibility: Visibility,
}

/// Counts the saves of a draft. A world that the keeper does not have yet is at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftNumber(pub u32);

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyWorlds {}
errand!(MyWorlds, "my_worlds", OwnWorlds);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnWorlds {
    /// The last saved first.
    pub worlds: Vec<OwnWorld>,
    /// The highest `max_users` that this author may set.
    pub most_users: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnWorld {
    /// With the draft's name.
    pub card: WorldCard,
    pub settings: WorldSettings,
    pub key: ShareKey,
    pub draft: DraftNumber,
    /// Whether the draft is what the newest version holds.
    pub is_published: bool,
}

/// With the scenes' files attached, packed. The first save makes the world: private, solo, and with one instance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveDraft {
    /// Drawn by the page, for a new one.
    pub world: WorldId,
    /// The save that this one follows from.
    pub after: DraftNumber,
    pub manifest: Manifest,
}
errand!(SaveDraft, "save_draft", DraftSaved);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftSaved {
    pub draft: DraftNumber,
}

/// The answer has the scenes' files attached, packed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchDraft {
    pub world: WorldId,
}
errand!(FetchDraft, "fetch_draft", Draft);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub draft: DraftNumber,
    pub manifest: Manifest,
}

/// Makes the next version from that save of the draft. A JPEG of the spawn point is attached, or else the last stays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Publish {
    pub world: WorldId,
    pub draft: DraftNumber,
}
errand!(Publish, "publish", Published);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub version: Version,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetWorld {
    pub world: WorldId,
    pub settings: WorldSettings,
}
errand!(SetWorld, "set_world", Done);

/// With a JPEG attached, or nothing to have no cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetCover {
    pub world: WorldId,
}
errand!(SetCover, "set_cover", Done);

/// The old link then admits nobody, not even those who have used it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResetLink {
    pub world: WorldId,
}
errand!(ResetLink, "reset_link", Done);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeleteWorld {
    pub world: WorldId,
}
errand!(DeleteWorld, "delete_world", Done);

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AllInstances {
    pub world: WorldId,
}
errand!(AllInstances, "all_instances", Instances);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instances {
    pub instances: Vec<InstanceRow>,
}

/// Renames an instance, or with `None` adds one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NameInstance {
    pub world: WorldId,
    pub instance: Option<InstanceId>,
    pub name: String,
}
errand!(NameInstance, "name_instance", Done);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeleteInstance {
    pub world: WorldId,
    pub instance: InstanceId,
}
errand!(DeleteInstance, "delete_instance", Done);
