//! Finding each other: the islands open now, the list of players, invitations and blocking.

use isles_profile::Look;
use isles_wire::{Code, Headway, PlayerId};
use serde::{Deserialize, Serialize};

use super::Done;

/// Puts the island that this page hosts on the list, or with `None` takes it off. It lasts while the page is connected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListIsland {
    pub listing: Option<Listing>,
}
errand!(ListIsland, "list_island", Done);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub code: Code,
    pub name: String,
    /// The key of its kind.
    pub kind: String,
    pub players: u8,
    pub most_players: u8,
    pub has_passcode: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quest: Option<Headway>,
    /// Only Adventure Isle has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u16>,
}

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenIslands {}
errand!(OpenIslands, "open_islands", Islands);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Islands {
    /// Adventure Isle first, then the busiest, and full ones last.
    pub islands: Vec<Listing>,
}

/// Whether this page can be seen. Until it says so, it cannot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnScreen {
    pub on: bool,
}
errand!(OnScreen, "on_screen", Done);

/// It takes a login, and can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherPlayers {}
errand!(OtherPlayers, "other_players", Players);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players {
    /// Those playing now first, and those whom the asker has blocked last.
    pub players: Vec<OtherPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherPlayer {
    pub player: PlayerId,
    pub name: String,
    pub look: Look,
    pub playing: bool,
    pub blocked: bool,
}

/// Joins or leaves the list of players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeListed {
    pub on: bool,
}
errand!(BeListed, "be_listed", Done);

/// While either has blocked the other, neither can see, invite or visit the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub player: PlayerId,
    pub on: bool,
}
errand!(Block, "block", Done);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub player: PlayerId,
    pub code: Code,
    pub island_name: String,
}
errand!(Invite, "invite", Done);

/// Watch it for the invitations that reach this page while it is on screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyInvitations {}
errand!(MyInvitations, "my_invitations", Invitations);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Invitations {
    /// The last few on this connection, oldest first.
    pub invitations: Vec<Invitation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// Drawn at random, to tell a new one from one that has been shown.
    pub number: u32,
    pub from: PlayerId,
    pub name: String,
    pub look: Look,
    pub code: Code,
    pub island_name: String,
}
