//! What a page and the keeper say to each other: JSON objects with a `kind`, one to a frame.
//!
//! Fields that a reader does not know are passed over, so adding one needs no new [`VERSION`].

use isles_wire::codec::Malformed;
use isles_wire::net::{Finding, Search, Tenure};
use isles_wire::{Code, IslandId, PageId, SealKey};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::keys::{Pass, Token, Voucher};

/// Raised only for a change that an older page or keeper could not pass over.
pub const VERSION: u32 = 1;
/// Where the keeper takes WebSocket upgrades.
pub const SOCKET_PATH: &str = "/keeper";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ToKeeper {
    /// Opens a page's first stream, which then carries all but `Visit` and the errands.
    Hello {
        version: u32,
        voucher: Voucher,
        /// Sent only to the keeper that gave it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<Token>,
    },
    Host {
        island: IslandId,
        /// What the page held before its connection broke.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tenure: Option<Tenure>,
        /// Whether it understands `Elsewhere` and `Later`.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        can_join: bool,
    },
    NameHeir {
        heir: Option<PageId>,
    },
    Seek {
        search: Search,
    },
    /// Answers `Probe`.
    Alive,
    StopHosting,
    Ping,
    /// Opens a stream that is to become a relay.
    Visit {
        code: Code,
        name: String,
    },
    /// A host's: displays with any of these codes are to be sent to it.
    OfferToDisplays {
        codes: Vec<Code>,
    },
    /// A display's `Visit`.
    BeADisplay {
        code: Code,
    },
    /// Any kind that this build does not know.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FromKeeper {
    Welcome,
    /// Follows `Welcome` for a page that may play, if the admin has named any.
    IceServers {
        servers: Vec<IceServer>,
    },
    /// Answers a `Hello` of another version with the keeper's own.
    Outdated {
        version: u32,
    },
    Hosting {
        island: IslandId,
        code: Code,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tenure: Option<Tenure>,
    },
    /// Another page hosts the island, or has since this one did.
    Elsewhere {
        island: IslandId,
        code: Code,
    },
    /// Answers `Host` while it is not yet known whether friends are playing.
    Later {
        island: IslandId,
    },
    HeirNamed {
        heir: Option<PageId>,
    },
    /// Answers `Seek`.
    Found {
        code: Code,
        finding: Finding,
    },
    /// Answers an heir's `Seek`.
    Inherited {
        island: IslandId,
        tenure: Tenure,
        will_key: SealKey,
    },
    Probe,
    /// The code went to a newer page, or none could be given.
    CodeLost {
        island: IslandId,
    },
    Pong,
    /// Answers `Visit`: the rest of the stream is the host's.
    Introduced,
    Refused {
        why: Refusal,
    },
    /// Opens a stream to a host: the rest of it is the guest's.
    Guest {
        island: IslandId,
        pass: Pass,
    },
    /// The same for a display.
    Display {
        island: IslandId,
        code: Code,
    },
    /// Answers a kind that the keeper does not know, and stands for one that the page does not.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    NoSuchIsland,
    TooManyTries,
    NeedsLogin,
    #[serde(other)]
    Busy,
}

/// A STUN or TURN server. Only TURN has a username and a password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceServer {
    pub url: String,
    pub username: String,
    pub password: String,
}

/// What two pages tell each other, along their link, to find a direct route. The keeper does not read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Signal {
    Offer {
        sdp: String,
    },
    Answer {
        sdp: String,
    },
    Candidate {
        candidate: String,
    },
    #[serde(other)]
    Unknown,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("our messages have only string keys")
}

pub fn decode<T: DeserializeOwned>(frame: &[u8]) -> Result<T, Malformed> {
    crate::json::read(frame)
}
