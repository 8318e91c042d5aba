//! The client's connection to the keeper, dialled again whenever it is lost.

use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll};

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::Platform;
use crate::keys::{PeerKey, PublicKey, Token, Voucher};
use crate::protocol::{self, FromKeeper, ToKeeper};
use crate::{Connection, DeviceKey, Framed, KeeperState, Stream};

const DIAL_LIMIT: Millis = Millis(10_000);
const PING_EVERY: Millis = Millis(8_000);
const KEEPER_SILENCE: Millis = Millis(25_000);
/// When somebody is waiting. A change of Wi-Fi leaves a connection dead without a sign.
const ANSWER_LIMIT: Millis = Millis(5_000);
const FIRST_PAUSE: Millis = Millis(250);
const LONGEST_PAUSE: Millis = Millis(4_000);
/// A keeper that leaves this much unread is as good as gone.
const MOST_UNSENT_BYTES: usize = 64 * 1024;

/// A login's token, filed under the key of the keeper that gave it. No other keeper is shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    pub keeper: PublicKey,
    pub token: Token,
}

pub enum LineEvent {
    /// The keeper has said welcome.
    Up,
    Down,
    Said(FromKeeper),
    /// The keeper opened a stream.
    Incoming(Stream),
}

enum Phase {
    Pausing { until: Millis },
    Dialling { dial: LocalBoxFuture<'static, io::Result<(Connection, Stream)>>, until: Millis },
    Connected(Box<Session>),
    Outdated,
}

struct Session {
    connection: Connection,
    control: Framed,
    silent_at: Millis,
    ping_at: Millis,
}

pub struct KeeperLine {
    key: PeerKey,
    voucher: Voucher,
    credentials: Option<Credentials>,
    phase: Phase,
    state: KeeperState,
    pause: Millis,
}

impl KeeperLine {
    pub fn new(device: &DeviceKey, credentials: Option<Credentials>) -> KeeperLine {
        let key = PeerKey::generate();
        let voucher = device.vouch_for(key.public());
        let phase = Phase::Pausing { until: Millis(0) };
        KeeperLine { key, voucher, credentials, phase, state: KeeperState::Dialling, pause: FIRST_PAUSE }
    }

    pub fn state(&self) -> KeeperState {
        self.state
    }

    /// The connection, once the keeper has said welcome on it.
    pub fn connection(&mut self) -> Option<&mut Connection> {
        match &mut self.phase {
            Phase::Connected(session) if self.state == KeeperState::Here => Some(&mut session.connection),
            _ => None,
        }
    }

    pub fn keeper_key(&mut self) -> Option<PublicKey> {
        self.connection().map(|connection| connection.remote())
    }

    /// Dropped while the keeper is not here.
    pub fn say(&mut self, message: &ToKeeper) {
        if let (Phase::Connected(session), KeeperState::Here) = (&mut self.phase, self.state) {
            session.control.queue(&protocol::encode(message));
        }
    }

    pub fn say_if(&mut self, message: Option<ToKeeper>) {
        message.iter().for_each(|message| self.say(message));
    }

    /// [`KeeperLine::say`], and dials afresh if nothing is heard soon.
    pub fn ask(&mut self, message: &ToKeeper, now: Millis) {
        self.say(message);
        if let (Phase::Connected(session), KeeperState::Here) = (&mut self.phase, self.state) {
            session.silent_at = session.silent_at.min(now + ANSWER_LIMIT);
        }
    }

    /// Cuts a pause short, because someone is waiting.
    pub fn hurry(&mut self) {
        if let Phase::Pausing { until } = &mut self.phase {
            *until = Millis(0);
        }
    }

    pub fn poll_event(&mut self, cx: &mut Context<'_>, platform: &dyn Platform, now: Millis) -> Poll<LineEvent> {
        loop {
            match &mut self.phase {
                Phase::Pausing { until } if now >= *until => self.dial(platform, now),
                Phase::Pausing { .. } | Phase::Outdated => return Poll::Pending,
                Phase::Dialling { dial, until } => match dial.poll_unpin(cx) {
                    Poll::Ready(Ok((connection, stream))) => {
                        let mut control = Framed::new(stream);
                        let token = self.credentials.filter(|mine| mine.keeper == connection.remote());
                        let (voucher, token) = (self.voucher.clone(), token.map(|mine| mine.token));
                        control.queue(&protocol::encode(&ToKeeper::Hello {
                            version: protocol::VERSION,
                            voucher,
                            token,
                        }));
                        let session = Session { connection, control, silent_at: *until, ping_at: now + PING_EVERY };
                        self.phase = Phase::Connected(Box::new(session));
                    }
                    Poll::Pending if now < *until => return Poll::Pending,
                    Poll::Pending | Poll::Ready(Err(_)) => return Poll::Ready(self.lose(now)),
                },
                Phase::Connected(session) => return session.poll_event(cx, now).map(|event| self.note(event, now)),
            }
        }
    }

    fn dial(&mut self, platform: &dyn Platform, now: Millis) {
        let (socket, key, expected) = (platform.dial(), self.key.clone(), platform.expected_keeper());
        let dial = async move {
            let mut connection = Connection::dial(socket.await?, &key).await?;
            if expected.is_some_and(|expected| expected != connection.remote()) {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            let control = poll_fn(|cx| connection.poll_open(cx)).await?;
            Ok((connection, control))
        };
        self.phase = Phase::Dialling { dial: dial.boxed_local(), until: now + DIAL_LIMIT };
    }

    fn note(&mut self, event: io::Result<LineEvent>, now: Millis) -> LineEvent {
        match event {
            Ok(LineEvent::Said(FromKeeper::Welcome)) => {
                self.state = KeeperState::Here;
                self.pause = FIRST_PAUSE;
                LineEvent::Up
            }
            Ok(LineEvent::Said(FromKeeper::Outdated { .. })) => {
                self.state = KeeperState::Outdated;
                self.phase = Phase::Outdated;
                LineEvent::Down
            }
            Ok(event) => event,
            Err(_) => self.lose(now),
        }
    }

    fn lose(&mut self, now: Millis) -> LineEvent {
        // The key is random, so a classroom does not come back to a restarted keeper all at once.
        let jitter = Millis(self.pause.0 * u64::from(self.key.public().0[0]) / 1024);
        self.phase = Phase::Pausing { until: now + self.pause + jitter };
        self.pause = (self.pause + self.pause).min(LONGEST_PAUSE);
        self.state = KeeperState::Away;
        LineEvent::Down
    }
}

impl Session {
    fn poll_event(&mut self, cx: &mut Context<'_>, now: Millis) -> Poll<io::Result<LineEvent>> {
        if now >= self.ping_at {
            self.ping_at = now + PING_EVERY;
            self.control.queue(&protocol::encode(&ToKeeper::Ping));
        }
        let _ = self.control.poll_flush(cx)?;
        if let Poll::Ready(frame) = self.control.poll_frame(cx)? {
            self.silent_at = now + KEEPER_SILENCE;
            return Poll::Ready(protocol::decode(&frame).map(LineEvent::Said).map_err(io::Error::other));
        }
        if now >= self.silent_at || self.control.unsent_bytes() > MOST_UNSENT_BYTES {
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        }
        self.connection.poll_incoming(cx).map_ok(LineEvent::Incoming)
    }
}
