//! What a [`Client`](super::Client) needs from the machine that it runs on.

use std::io;
use std::task::{Context, Poll};

use futures::future::LocalBoxFuture;
use isles_wire::Lane;

use crate::Socket;
use crate::keys::PublicKey;
use crate::protocol::{IceServer, Signal};

pub trait Platform {
    /// A socket to the keeper. The client sets the time limit.
    fn dial(&self) -> LocalBoxFuture<'static, io::Result<Box<dyn Socket>>>;

    /// The only keeper to talk to, if not whichever answers.
    fn expected_keeper(&self) -> Option<PublicKey> {
        None
    }

    /// Starts looking for a direct route, or gives `None` where there is no WebRTC. `servers` are the admin's.
    fn direct(&self, side: Side, servers: &[IceServer]) -> Option<Box<dyn Direct>>;
}

/// The guest makes the offer, and the host answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Host,
    Guest,
}

/// A peer connection with a data channel for each lane. Dropping it closes it.
pub trait Direct {
    fn take_signal(&mut self, signal: Signal);

    fn poll_event(&mut self, cx: &mut Context<'_>) -> Poll<DirectEvent>;

    /// Whether a frame sent now would leave soon.
    fn has_room(&self) -> bool;

    fn send(&mut self, lane: Lane, frame: &[u8]);
}

#[derive(Debug)]
pub enum DirectEvent {
    /// To be passed to the other side.
    Signal(Signal),
    /// Both channels are open.
    Open,
    Frame(Vec<u8>),
    /// For good.
    Closed,
}
