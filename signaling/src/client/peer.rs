//! A [`Link`] wired to its routes: a relay stream, and a peer connection if one can be made.

use std::collections::VecDeque;
use std::io;
use std::task::{Context, Poll};

use isles_wire::limits::FRAME_BYTES;
use isles_wire::{LinkId, Millis};

use super::{Direct, DirectEvent, Platform, Side};
use crate::link::{Link, Received};
use crate::protocol::{self, IceServer, Signal};
use crate::{Framed, NetEvent, Route};

/// A direct route that has not opened by then is given up.
const DIRECT_LIMIT: Millis = Millis(60_000);
/// A guest seeks a direct route again after this, and waits twice as long each time up to [`LONGEST_PAUSE`].
const FIRST_PAUSE: Millis = Millis(5_000);
const LONGEST_PAUSE: Millis = Millis(300_000);
/// On one link. Their signals must fit its limit.
const MOST_TRIES: u32 = 16;
/// Frames taken from one route in one turn, so that a flood from one peer starves no other.
const FRAMES_PER_TURN: usize = 256;

enum DirectRoute {
    Idle { retry_at: Option<Millis> },
    Trying { direct: Box<dyn Direct>, until: Option<Millis> },
}

pub struct Peer {
    pub id: LinkId,
    pub link: Link,
    relay: Option<Framed>,
    direct: DirectRoute,
    tries: u32,
    has_offered: bool,
    /// Whether the game still wants to hear of this link.
    watched: bool,
}

/// What a peer works with for one turn.
pub struct Turn<'a> {
    pub platform: &'a dyn Platform,
    pub servers: &'a [IceServer],
    pub events: &'a mut VecDeque<NetEvent>,
    pub now: Millis,
}

impl Peer {
    pub fn new(id: LinkId, relay: Framed, now: Millis) -> Peer {
        let direct = DirectRoute::Idle { retry_at: None };
        Peer { id, link: Link::new(now), relay: Some(relay), direct, tries: 0, has_offered: false, watched: true }
    }

    pub fn close(&mut self, now: Millis) {
        self.watched = false;
        self.link.close(now);
    }

    pub fn seek_direct(&mut self, side: Side, turn: &Turn<'_>) {
        (self.tries, self.has_offered) = (self.tries + 1, side == Side::Guest);
        self.link.route_closed(Route::Direct);
        self.direct = match turn.platform.direct(side, turn.servers) {
            Some(direct) => DirectRoute::Trying { direct, until: Some(turn.now + DIRECT_LIMIT) },
            None => DirectRoute::Idle { retry_at: None },
        };
    }

    pub fn take_frame(&mut self, route: Route, frame: &[u8], turn: &mut Turn<'_>) {
        match self.link.receive(route, frame, turn.now) {
            Some(Received::Message(lane, bytes)) => {
                turn.events.push_back(NetEvent::Message { link: self.id, lane, bytes });
            }
            Some(Received::Signal(bytes)) => match protocol::decode(&bytes) {
                Ok(signal) => self.take_signal(signal, turn),
                Err(_) => self.link.refuse_junk(turn.now),
            },
            None => {}
        }
    }

    fn take_signal(&mut self, signal: Signal, turn: &Turn<'_>) {
        if matches!(signal, Signal::Offer { .. }) && !self.has_offered && self.tries < MOST_TRIES {
            self.seek_direct(Side::Host, turn);
        }
        if let DirectRoute::Trying { direct, .. } = &mut self.direct {
            direct.take_signal(signal);
        }
    }

    pub fn read(&mut self, cx: &mut Context<'_>, turn: &mut Turn<'_>) {
        let is_due = matches!(self.direct, DirectRoute::Idle { retry_at: Some(at) } if turn.now >= at);
        if is_due && self.relay.is_some() && self.link.is_open() {
            self.seek_direct(Side::Guest, turn);
        }
        let relay_drained = (0..FRAMES_PER_TURN).any(|_| self.read_relay(cx, turn).is_pending());
        let direct_drained = (0..FRAMES_PER_TURN).any(|_| self.read_direct(cx, turn).is_pending());
        if !(relay_drained && direct_drained) {
            cx.waker().wake_by_ref();
        }
    }

    fn read_relay(&mut self, cx: &mut Context<'_>, turn: &mut Turn<'_>) -> Poll<()> {
        let Some(relay) = &mut self.relay else { return Poll::Pending };
        relay.poll_frame(cx).map(|frame| match frame {
            Ok(frame) => self.take_frame(Route::Relay, &frame, turn),
            Err(error) => {
                if error.kind() == io::ErrorKind::InvalidData {
                    self.link.refuse_junk(turn.now);
                }
                self.lose_relay();
            }
        })
    }

    fn read_direct(&mut self, cx: &mut Context<'_>, turn: &mut Turn<'_>) -> Poll<()> {
        let DirectRoute::Trying { direct, until } = &mut self.direct else { return Poll::Pending };
        let overdue = until.is_some_and(|until| turn.now >= until);
        match if overdue { DirectEvent::Closed } else { std::task::ready!(direct.poll_event(cx)) } {
            DirectEvent::Signal(signal) => self.link.signal(&protocol::encode(&signal)),
            DirectEvent::Open => {
                *until = None;
                self.link.route_opened(Route::Direct);
            }
            DirectEvent::Frame(frame) => self.take_frame(Route::Direct, &frame, turn),
            DirectEvent::Closed => {
                let pause = Millis(FIRST_PAUSE.0 << (self.tries - 1)).min(LONGEST_PAUSE);
                let retry_at = (self.has_offered && self.tries < MOST_TRIES).then_some(turn.now + pause);
                self.direct = DirectRoute::Idle { retry_at };
                self.link.route_closed(Route::Direct);
            }
        }
        Poll::Ready(())
    }

    pub fn lose_relay(&mut self) {
        self.relay = None;
        self.link.route_closed(Route::Relay);
    }

    pub fn write(&mut self, cx: &mut Context<'_>, turn: &mut Turn<'_>) {
        self.link.advance(turn.now);
        if let Some(relay) = &mut self.relay {
            // A failed write is left for reading to find: the peer's goodbye may still be waiting there.
            while matches!(relay.poll_flush(cx), Poll::Ready(Ok(()))) {
                while relay.unsent_bytes() < FRAME_BYTES
                    && let Some((_, frame)) = self.link.next_frame(Route::Relay, turn.now)
                {
                    relay.queue(&frame);
                }
                if relay.unsent_bytes() == 0 {
                    break;
                }
            }
        }
        if let DirectRoute::Trying { direct, .. } = &mut self.direct {
            while direct.has_room()
                && let Some((lane, frame)) = self.link.next_frame(Route::Direct, turn.now)
            {
                direct.send(lane, &frame);
            }
        }
        if let Some(why) = self.link.close_reason()
            && std::mem::take(&mut self.watched)
        {
            turn.events.push_back(NetEvent::Closed { link: self.id, why });
        }
    }
}
