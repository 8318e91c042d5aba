//! One connected page, from its handshake until it goes.

use std::future::poll_fn;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use isles_signaling::errands::{Head, Why};
use isles_signaling::grants::{Holder, Title};
use isles_signaling::keys::{PublicKey, Token};
use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::rates::Bucket;
use isles_signaling::{Connection, Framed, Socket, Stream};
use isles_wire::PlayerId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::hosts::Claims;
use crate::presence::{Caller, Origin, Stay};
use crate::records::{devices, logins, visitors};
use crate::relay::Wish;
use crate::state::State;
use crate::{air, errands, limits, lock, peer_keys, relay};

/// Time for the answer to the errand that ended a login to get out.
const LAST_WORDS: Duration = Duration::from_millis(250);

/// How other connections reach a page.
#[derive(Clone)]
pub struct PageHandle {
    pub caller: Arc<Caller>,
    stream_requests: mpsc::Sender<oneshot::Sender<Stream>>,
    notices: mpsc::Sender<Notice>,
    guest_places: Arc<Semaphore>,
}

impl PartialEq for PageHandle {
    fn eq(&self, other: &PageHandle) -> bool {
        self.notices.same_channel(&other.notices)
    }
}

pub enum Notice {
    Probe,
    Unseated(Box<Title>),
}

impl Holder for PageHandle {
    fn probe(&self) {
        self.tell(Notice::Probe);
    }
}

impl PageHandle {
    /// A page that is too busy to be told fails its probe, or has lost its code, all the same.
    pub fn tell(&self, notice: Notice) {
        _ = self.notices.try_send(notice);
    }

    /// A stream to the page, and the place among its guests that goes with it. `None` if it has no room.
    pub async fn open_for_guest(&self) -> Option<(Stream, OwnedSemaphorePermit)> {
        let place = self.guest_places.clone().try_acquire_owned().ok()?;
        let (request, opened) = oneshot::channel();
        self.stream_requests.try_send(request).ok()?;
        Some((opened.await.ok()?, place))
    }
}

/// Any error, junk included, ends this page's connection and no other.
pub async fn serve(state: Arc<State>, socket: Box<dyn Socket>, origin: Origin) -> io::Result<()> {
    // A future holds a copy of whatever is moved in it, and a channel has room for 32, so big things are boxed.
    let connection =
        Box::new(timeout(limits::GREETING_TIME, Box::pin(Connection::accept(socket, &state.peer_key))).await??);
    let peer = connection.remote();
    let (stream_requests, requested) = mpsc::channel(limits::RELAYS_TO_HOST);
    let (arrived, mut incoming) = mpsc::channel(limits::STREAMS_FROM_PAGE);
    let talk = async {
        let greeting = Box::pin(greet(&state, &mut incoming, peer, origin));
        let (control, stay) = timeout(limits::GREETING_TIME, greeting).await??;
        let (notices, noticed) = mpsc::channel(4);
        let guest_places = Arc::new(Semaphore::new(limits::RELAYS_TO_HOST));
        let handle = PageHandle { caller: stay.caller.clone(), stream_requests, notices, guest_places };
        Page { claims: Claims::new(state.clone(), handle), state, stay, control }.talk(incoming, noticed).await
    };
    tokio::select! {
        ended = drive(connection, requested, arrived) => ended,
        ended = talk => ended,
    }
}

/// Moves the bytes of all the connection's streams, and opens and hands over new ones.
async fn drive(
    mut connection: Box<Connection>,
    mut requested: mpsc::Receiver<oneshot::Sender<Stream>>,
    arrived: mpsc::Sender<Box<Stream>>,
) -> io::Result<()> {
    loop {
        tokio::select! {
            stream = poll_fn(|cx| connection.poll_incoming(cx)) => drop(arrived.try_send(Box::new(stream?))),
            Some(request) = requested.recv() => {
                let stream = timeout(limits::GREETING_TIME, poll_fn(|cx| connection.poll_open(cx))).await??;
                drop(request.send(stream));
            }
        }
    }
}

async fn greet(
    state: &Arc<State>,
    incoming: &mut mpsc::Receiver<Box<Stream>>,
    peer: PublicKey,
    origin: Origin,
) -> io::Result<(Framed, Stay)> {
    let mut control = Framed::new(*incoming.recv().await.ok_or(io::ErrorKind::UnexpectedEof)?);
    match protocol::decode(&control.next().await?) {
        Ok(ToKeeper::Hello { version: protocol::VERSION, voucher, token }) => {
            let device = voucher.player_behind(peer).ok_or(io::ErrorKind::PermissionDenied)?;
            let stay = recognise(state, peer, device, token, origin).await.map_err(|_| io::ErrorKind::Other)?;
            note_visit(state, &stay.caller).await;
            control.send(&protocol::encode(&FromKeeper::Welcome)).await?;
            let servers = state.settings().ice_servers;
            if !servers.is_empty() && stay.caller.playing().is_ok() {
                control.send(&protocol::encode(&FromKeeper::IceServers { servers })).await?;
            }
            Ok((control, stay))
        }
        Ok(ToKeeper::Hello { .. }) => {
            control.send(&protocol::encode(&FromKeeper::Outdated { version: protocol::VERSION })).await?;
            // The page hangs up when it has read that. Hanging up first could lose it.
            loop {
                control.next().await?;
            }
        }
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

/// The page becomes present under the database's lock, so that a token which ends at this moment cannot slip by.
async fn recognise(
    state: &Arc<State>,
    peer: PublicKey,
    device: PlayerId,
    token: Option<Token>,
    origin: Origin,
) -> Result<Stay, Why> {
    if let Some(device) = token.and_then(|token| peer_keys::holder(state, token)) {
        let page = Default::default();
        return Ok(state.presence.arrive(Caller {
            peer,
            device,
            origin,
            login: None,
            timed_as: None,
            barred: None,
            page,
        }));
    }
    state
        .db(move |db, state| {
            let login = token.map(|token| devices::holder(db, device, token)).transpose()?.flatten();
            let barred = match login {
                Some(player) => (!logins::get(db, player)?.approved).then_some(Why::NeedsApproval),
                None => (!state.config.guests).then_some(Why::NeedsLogin),
            };
            let timed_as = if login.is_some() { login } else { devices::last_login(db, device)? };
            Ok(state.presence.arrive(Caller {
                peer,
                device,
                origin,
                login,
                timed_as,
                barred,
                page: Default::default(),
            }))
        })
        .await
}

/// Play goes on even if the disk is too full for this.
async fn note_visit(state: &Arc<State>, caller: &Caller) {
    let (login, device, origin) = (caller.login, caller.device, caller.origin);
    if let Ok(player) = caller.member() {
        let _ = state.db(move |db, _| devices::note_last_login(db, device, player)).await;
    }
    if !caller.is_a_peer() && state.new_visitors.take(caller.source(), state.now()).is_ok() {
        let _ = state
            .db(move |db, state| match login {
                Some(player) => devices::note_seen(db, player, device, origin, state.clock.moment()),
                None => visitors::note(db, device, origin, state.clock.moment()),
            })
            .await;
    }
}

/// A stream that the page has opened is a visit or an errand, by its first frame.
async fn serve_stream(state: Arc<State>, caller: Arc<Caller>, stream: Stream, places: Arc<Places>) -> io::Result<()> {
    let place = places.streams.clone().try_acquire_owned();
    let mut frames = Framed::new(stream);
    let first = timeout(limits::GREETING_TIME, frames.next()).await??;
    if let Some(wish) = protocol::decode(&first).ok().and_then(Wish::of) {
        let place = place.and_then(|place| Ok((place, places.visits.try_acquire()?)));
        return Box::pin(relay::serve(&state, &caller, frames, place.is_ok().then_some(wish))).await;
    }
    let head: Head = protocol::decode(&first).map_err(io::Error::other)?;
    drop(first);
    errands::serve(state, caller, frames, head, place.ok()).await
}

struct Places {
    streams: Arc<Semaphore>,
    visits: Semaphore,
}

struct Page {
    state: Arc<State>,
    stay: Stay,
    claims: Claims,
    control: Framed,
}

impl Drop for Page {
    fn drop(&mut self) {
        air::see_off(&self.state, &self.stay.caller);
    }
}

impl Page {
    async fn talk(
        mut self,
        mut incoming: mpsc::Receiver<Box<Stream>>,
        mut notices: mpsc::Receiver<Notice>,
    ) -> io::Result<()> {
        let (streams, visits) = (Semaphore::new(limits::STREAMS_FROM_PAGE), Semaphore::new(limits::RELAYS_FROM_GUEST));
        let (places, caller) = (Arc::new(Places { streams: streams.into(), visits }), self.stay.caller.clone());
        let mut messages = Bucket::default();
        let mut silent_at = Instant::now() + limits::PAGE_SILENCE;
        loop {
            let answer = tokio::select! {
                frame = timeout_at(silent_at, self.control.next()) => {
                    silent_at = Instant::now() + limits::PAGE_SILENCE;
                    Box::pin(self.answer(&frame??)).await?
                }
                Some(stream) = incoming.recv() => {
                    tokio::spawn(serve_stream(self.state.clone(), caller.clone(), *stream, places.clone()));
                    None
                }
                () = caller.page.dismissal.notified() => {
                    sleep(LAST_WORDS).await;
                    return Ok(());
                }
                Some(notice) = notices.recv() => match notice {
                    Notice::Probe => Some(FromKeeper::Probe),
                    Notice::Unseated(title) => self.claims.on_losing(&title),
                }
            };
            if let Some(answer) = answer {
                timeout_at(silent_at, self.control.send(&protocol::encode(&answer))).await??;
            }
            self.state.pay(&mut messages, limits::MESSAGES, 1).await;
        }
    }

    async fn answer(&mut self, frame: &[u8]) -> io::Result<Option<FromKeeper>> {
        Ok(match protocol::decode(frame).map_err(io::Error::other)? {
            ToKeeper::Ping => Some(FromKeeper::Pong),
            ToKeeper::Host { island, tenure, can_join } => Some(self.claims.host(island, tenure, can_join).await),
            ToKeeper::NameHeir { heir } => Some(self.claims.name_heir(heir).await),
            ToKeeper::Seek { search } => Some(self.claims.seek(search).await),
            ToKeeper::Alive => {
                self.claims.note_alive();
                None
            }
            ToKeeper::StopHosting => {
                self.claims.give_up().await;
                None
            }
            ToKeeper::OfferToDisplays { codes } => {
                *lock(&self.stay.caller.page.display_codes) =
                    codes.iter().copied().take(limits::DISPLAY_CODES).collect();
                None
            }
            ToKeeper::Hello { .. } | ToKeeper::Visit { .. } | ToKeeper::BeADisplay { .. } => Some(FromKeeper::Unknown),
            ToKeeper::Unknown => {
                protocol::decode(frame)
                    .into_iter()
                    .for_each(|head: Head| errands::tell_of_unknown(&self.state, &head.kind));
                Some(FromKeeper::Unknown)
            }
        })
    }
}
