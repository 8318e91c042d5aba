//! What a login marked as a grown-up may do from the game's page.

use isles_profile::Look;
use isles_wire::PlayerId;
use serde::{Deserialize, Serialize};

use super::Done;

/// It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyFamily {}
errand!(MyFamily, "my_family", Family);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub all_locked: bool,
    /// Every login but the grown-ups': those who wait for approval first, then those playing now.
    pub children: Vec<Child>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Child {
    pub player: PlayerId,
    pub username: String,
    pub name: String,
    pub look: Look,
    pub approved: bool,
    pub playing: bool,
    pub locked: bool,
    pub minutes_played: u32,
    /// `None` where nothing limits today's play.
    pub minutes_left: Option<u32>,
}

/// Locks after a minute's warning, or unlocks at once. With no player, it is everyone but the grown-ups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub player: Option<PlayerId>,
    pub on: bool,
}
errand!(Lock, "lock", Done);

/// For today only. It does not lift a lock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddTime {
    pub player: PlayerId,
    pub minutes: u16,
}
errand!(AddTime, "add_time", Done);

/// Lets a waiting login in, or removes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approve {
    pub player: PlayerId,
    pub yes: bool,
}
errand!(Approve, "approve", Done);

/// A link that logs one device in as this child, once and within ten minutes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeTicket {
    pub player: PlayerId,
    /// The asking page's own address, for a keeper that has no public one.
    pub page_address: String,
}
errand!(MakeTicket, "make_ticket", Ticket);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub link: String,
    /// The link's QR code, as a `data:` URL.
    pub picture: String,
}
