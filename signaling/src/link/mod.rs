//! One conversation between two pages, free of I/O: it takes the time and frames, and gives frames and events.
//!
//! A link starts on the relay. It uses the direct route while each side hears the other there, and falls back when
//! not. Whatever was unacknowledged at a change is sent again, and the receiver takes only the next number.

mod frame;
mod outbox;
mod snapshots;

use isles_wire::codec::{self, Malformed};
use isles_wire::limits::{FRAME_BYTES, MESSAGE_BYTES, SNAPSHOT_BYTES};
use isles_wire::{Lane, Millis};

use self::frame::{Frame, PART_BYTES, PartKind};
use self::outbox::{Outbox, WINDOW_BYTES};
use self::snapshots::Snapshots;
use crate::{CloseReason, Route};

/// A peer unheard for this long is dropped.
pub const SILENCE: Millis = Millis(25_000);
/// How long a closing link goes on delivering.
pub const FAREWELL: Millis = Millis(5_000);
const HEARTBEAT: Millis = Millis(1_000);
const ACKNOWLEDGE_WITHIN: Millis = Millis(250);
const DIRECT_SILENCE: Millis = Millis(3_500);
/// Time for an ended link's last frame to leave.
const LINGER: Millis = Millis(1_000);
/// More than the offers and candidates of every try.
const MOST_SIGNALS: u32 = 1_024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Received {
    Message(Lane, Vec<u8>),
    Signal(Vec<u8>),
}

#[derive(Clone, Copy)]
enum Phase {
    Open,
    Closing {
        until: Millis,
    },
    /// `why` is `None` when this side closed the link.
    Ended {
        why: Option<CloseReason>,
        until: Millis,
    },
}

#[derive(Default)]
struct RouteState {
    open: bool,
    heard_at: Option<Millis>,
    beat_due: Millis,
}

pub struct Link {
    phase: Phase,
    route: Route,
    relay: RouteState,
    direct: RouteState,
    peer_hears_direct: bool,
    heard_at: Millis,
    outbox: Outbox,
    snapshots: Snapshots,
    last_word: Option<Frame>,
    parts_taken: u64,
    unacknowledged_bytes: usize,
    message_so_far: Vec<u8>,
    newest_snapshot: u64,
    signals_taken: u32,
}

impl Link {
    /// A link whose relay is open.
    pub fn new(now: Millis) -> Link {
        Link {
            phase: Phase::Open,
            route: Route::Relay,
            relay: RouteState { open: true, ..RouteState::default() },
            direct: RouteState::default(),
            peer_hears_direct: false,
            heard_at: now,
            outbox: Outbox::default(),
            snapshots: Snapshots::default(),
            last_word: None,
            parts_taken: 0,
            unacknowledged_bytes: 0,
            message_so_far: Vec::new(),
            newest_snapshot: 0,
            signals_taken: 0,
        }
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn silence(&self, now: Millis) -> Millis {
        now.since(self.heard_at)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open)
    }

    /// Why the link ended, unless it was this side that closed it.
    pub fn close_reason(&self) -> Option<CloseReason> {
        if let Phase::Ended { why, .. } = self.phase { why } else { None }
    }

    /// Whether its routes can be let go.
    pub fn is_finished(&self, now: Millis) -> bool {
        matches!(self.phase, Phase::Ended { until, .. } if now >= until)
    }

    /// An overlong snapshot is dropped. An overlong reliable message ends the link, since it may not be skipped.
    pub fn send(&mut self, lane: Lane, bytes: Vec<u8>, now: Millis) {
        match lane {
            _ if !self.is_open() => {}
            Lane::Unreliable if bytes.len() > SNAPSHOT_BYTES => {}
            Lane::Unreliable => self.snapshots.push(bytes),
            Lane::Reliable if bytes.len() > MESSAGE_BYTES => self.abort(CloseReason::FellBehind, now),
            Lane::Reliable => {
                self.outbox.push(PartKind::Last, &bytes);
                if self.outbox.has_fallen_behind() {
                    self.abort(CloseReason::FellBehind, now);
                }
            }
        }
    }

    /// A signal too long for one frame is dropped, and the link stays on the relay.
    pub fn signal(&mut self, bytes: &[u8]) {
        if self.is_open() && bytes.len() <= PART_BYTES {
            self.outbox.push(PartKind::Signal, bytes);
        }
    }

    /// Says goodbye after all that was sent reliably, and passes nothing more on.
    pub fn close(&mut self, now: Millis) {
        if self.is_open() {
            self.outbox.push(PartKind::Goodbye, &[]);
            self.phase = Phase::Closing { until: now + FAREWELL };
        }
    }

    /// For junk found outside the link: in a route's framing, or in a signal.
    pub fn refuse_junk(&mut self, now: Millis) {
        self.abort(CloseReason::Junk, now);
    }

    pub fn route_opened(&mut self, route: Route) {
        self.state_of(route).open = true;
    }

    pub fn route_closed(&mut self, route: Route) {
        *self.state_of(route) = RouteState::default();
    }

    pub fn receive(&mut self, route: Route, frame: &[u8], now: Millis) -> Option<Received> {
        if matches!(self.phase, Phase::Ended { .. }) {
            return None;
        }
        if route == Route::Direct && !self.hears_direct(now) {
            // The peer moves over as soon as it knows.
            self.direct.beat_due = now;
        }
        self.heard_at = now;
        self.state_of(route).heard_at = Some(now);
        let taken = self.take(route, frame, now).unwrap_or_else(|Malformed| {
            self.refuse_junk(now);
            None
        });
        taken.filter(|_| self.is_open())
    }

    fn take(&mut self, route: Route, frame: &[u8], now: Millis) -> Result<Option<Received>, Malformed> {
        if frame.len() > FRAME_BYTES {
            return Err(Malformed);
        }
        match codec::decode(frame)? {
            Frame::Part { number, kind, bytes } => {
                self.acknowledge_soon(frame.len(), now);
                if number == self.parts_taken {
                    self.parts_taken += 1;
                    return self.take_part(kind, bytes, now);
                }
            }
            Frame::Snapshot { number, bytes } => {
                self.acknowledge_soon(0, now);
                if number > self.newest_snapshot {
                    self.newest_snapshot = number;
                    return Ok(Some(Received::Message(Lane::Unreliable, bytes)));
                }
            }
            Frame::Beat { parts_taken, newest_snapshot, hears_direct } => {
                self.outbox.acknowledge(parts_taken, now)?;
                self.snapshots.note_seen(newest_snapshot);
                // A beat on the relay may be far older than the last direct one.
                if route == Route::Direct {
                    self.peer_hears_direct = hears_direct;
                }
            }
            Frame::Abort { fell_behind: true } => self.end(CloseReason::FellBehind, now),
            Frame::Abort { fell_behind: false } => self.end(CloseReason::Junk, now),
        }
        Ok(None)
    }

    fn take_part(&mut self, kind: PartKind, bytes: Vec<u8>, now: Millis) -> Result<Option<Received>, Malformed> {
        match kind {
            PartKind::More | PartKind::Last => {
                if self.message_so_far.len() + bytes.len() > MESSAGE_BYTES {
                    return Err(Malformed);
                }
                self.message_so_far.extend(bytes);
                let whole = (kind == PartKind::Last).then(|| std::mem::take(&mut self.message_so_far));
                Ok(whole.map(|message| Received::Message(Lane::Reliable, message)))
            }
            PartKind::Signal if self.signals_taken == MOST_SIGNALS => Err(Malformed),
            PartKind::Signal => {
                self.signals_taken += 1;
                Ok(Some(Received::Signal(bytes)))
            }
            PartKind::Goodbye => {
                self.end(CloseReason::Goodbye, now);
                self.last_word = Some(self.beat(now));
                Ok(None)
            }
        }
    }

    fn acknowledge_soon(&mut self, bytes: usize, now: Millis) {
        self.unacknowledged_bytes += bytes;
        let due = if self.unacknowledged_bytes >= WINDOW_BYTES / 8 { now } else { now + ACKNOWLEDGE_WITHIN };
        let state = self.state_of(self.route);
        state.beat_due = state.beat_due.min(due);
    }

    /// Runs the time limits and chooses the route. Call it after receiving, and every so often.
    pub fn advance(&mut self, now: Millis) {
        let delivered = matches!(self.phase, Phase::Closing { until } if now >= until || self.outbox.is_empty());
        if delivered || now.since(self.heard_at) >= SILENCE || !(self.relay.open || self.direct.open) {
            self.end(CloseReason::Silent, now);
        }
        let direct_works = self.hears_direct(now) && self.peer_hears_direct;
        let best = if self.direct.open && (direct_works || !self.relay.open) { Route::Direct } else { Route::Relay };
        if best != self.route {
            self.route = best;
            self.outbox.rewind();
            self.state_of(best).beat_due = now;
        }
    }

    /// The next frame for a route that has room, and the kind of channel that suits it.
    pub fn next_frame(&mut self, route: Route, now: Millis) -> Option<(Lane, Vec<u8>)> {
        let in_use = route == self.route;
        if !self.state_of(route).open {
            return None;
        }
        if matches!(self.phase, Phase::Ended { .. }) {
            return self.last_word.take_if(|_| in_use).map(|frame| (Lane::Reliable, codec::encode(&frame)));
        }
        // An idle direct route beats too: that is how it is found to work, at first or again.
        if (in_use || route == Route::Direct) && now >= self.state_of(route).beat_due {
            self.state_of(route).beat_due = now + HEARTBEAT;
            self.unacknowledged_bytes = 0;
            return Some((Lane::Reliable, codec::encode(&self.beat(now))));
        }
        if !in_use {
            return None;
        }
        let part = self.outbox.next_part(now).map(|frame| (Lane::Reliable, frame));
        part.or_else(|| self.snapshots.next_frame(route, now).map(|frame| (Lane::Unreliable, frame)))
    }

    fn beat(&self, now: Millis) -> Frame {
        let hears_direct = self.hears_direct(now);
        Frame::Beat { parts_taken: self.parts_taken, newest_snapshot: self.newest_snapshot, hears_direct }
    }

    fn hears_direct(&self, now: Millis) -> bool {
        self.direct.heard_at.is_some_and(|heard_at| now.since(heard_at) < DIRECT_SILENCE)
    }

    fn abort(&mut self, why: CloseReason, now: Millis) {
        if !matches!(self.phase, Phase::Ended { .. }) {
            self.end(why, now);
            self.last_word = Some(Frame::Abort { fell_behind: why == CloseReason::FellBehind });
        }
    }

    fn end(&mut self, why: CloseReason, now: Millis) {
        if !matches!(self.phase, Phase::Ended { .. }) {
            self.phase = Phase::Ended { why: self.is_open().then_some(why), until: now + LINGER };
            self.outbox = Outbox::default();
        }
    }

    fn state_of(&mut self, route: Route) -> &mut RouteState {
        match route {
            Route::Relay => &mut self.relay,
            Route::Direct => &mut self.direct,
        }
    }
}
