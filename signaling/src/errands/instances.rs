//! Entering a world, and hosting one of its instances.

use isles_wire::net::Tenure;
use isles_wire::{Code, InstanceId, WorldId};
use isles_worlds::{Manifest, Post, Save, Version};
use serde::{Deserialize, Serialize};

use super::Done;

/// The newest version. The answer has its scenes' files attached, packed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchVersion {
    pub world: WorldId,
}
errand!(FetchVersion, "fetch_version", Fetched);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fetched {
    pub version: Version,
    pub manifest: Manifest,
}

/// Places the player, and counts this page as inside. It is `busy` while it is not known whether anybody hosts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enter {
    pub world: WorldId,
    /// Exactly this one. Otherwise the one that their save lives in, or for a new player one with room.
    pub instance: Option<InstanceId>,
}
errand!(Enter, "enter_world", Entry);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub instance: InstanceId,
    pub code: Code,
    /// With one, this page is the host. Without, it visits the code.
    pub tenure: Option<Tenure>,
    pub is_multiplayer: bool,
    pub is_author: bool,
    /// What a player with no login is called here.
    pub guest_name: Option<String>,
}

/// Which instance this page is in. The keeper forgets it with the connection, and says `full` if the place has gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeInside {
    pub instance: Option<InstanceId>,
}
errand!(BeInside, "be_inside", Done);

/// For anyone inside, who watches it. It is `instance_gone` once that has been deleted, or the player is shut out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InstanceNews {
    pub instance: InstanceId,
}
errand!(InstanceNews, "instance_news", Bulletin);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bulletin {
    pub version: Version,
    /// 1 for a solo save.
    pub max_users: u8,
    /// The worlds that this one's gates are connected to.
    pub gates: Vec<WorldId>,
    pub post: Post,
}

/// For its host, whether the first or an heir.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchSave {
    pub instance: InstanceId,
    pub tenure: Tenure,
}
errand!(FetchSave, "fetch_save", Save);

/// One transaction, which also files crossings and consumes transfers. It is `grant_lost` after a later epoch has been
/// granted. A revision that is no later than the stored one is done already. A pocket that is behind the stored one in
/// its life, its crossings or what it has received is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepSave {
    pub instance: InstanceId,
    pub tenure: Tenure,
    pub save: Save,
}
errand!(KeepSave, "keep_save", Done);
