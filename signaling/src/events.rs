//! What a [`Client`](crate::Client) tells the game.

use isles_wire::{Code, Lane, LinkId, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetEvent {
    Keeper(KeeperState),
    /// Friends can visit with this code. Said again each time the keeper comes back.
    Hosting {
        code: Code,
    },
    /// Nobody new can visit: a newer page of this player took the code, or the keeper would give none.
    /// Guests who are here stay.
    CodeLost,
    /// The guest's pass has been checked against the keeper's key.
    GuestArrived {
        link: LinkId,
        player: PlayerId,
        name: String,
    },
    Joined {
        link: LinkId,
    },
    VisitFailed(VisitError),
    Message {
        link: LinkId,
        lane: Lane,
        bytes: Vec<u8>,
    },
    /// The last event of a link. One that this side closed or left ends without it.
    Closed {
        link: LinkId,
        why: CloseReason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeeperState {
    /// The first try has no answer yet.
    Dialling,
    Here,
    Away,
    /// The keeper speaks another version of the protocol: the page should be reloaded.
    Outdated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitError {
    NoSuchIsland,
    KeeperAway,
    HostSilent,
    TooManyTries,
    Busy,
    NeedsLogin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Goodbye,
    /// Nothing was heard for too long, or no route is left.
    Silent,
    /// More was waiting to be sent than a link may hold.
    FellBehind,
    /// One side sent bytes that break the link's rules.
    Junk,
}

/// The way that a link's bytes take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Through the keeper.
    Relay,
    /// Over data channels.
    Direct,
}
