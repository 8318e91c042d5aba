//! One connected page, from its handshake until it goes.

use std::future::poll_fn;
use std::io;
use std::sync::Arc;

use isles_signaling::grants::{Bucket, Grant};
use isles_signaling::keys::PublicKey;
use isles_signaling::protocol::{self, FromKeeper, ToKeeper};
use isles_signaling::{Connection, Framed, Socket, Stream};
use isles_wire::{Code, IslandId};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use crate::state::{Caller, Source, State};
use crate::{limits, relay};

/// How other connections reach a page.
#[derive(Clone)]
pub struct PageHandle {
    stream_requests: mpsc::Sender<oneshot::Sender<Stream>>,
    lost_codes: mpsc::Sender<(Code, IslandId)>,
    guest_places: Arc<Semaphore>,
}

impl PartialEq for PageHandle {
    fn eq(&self, other: &PageHandle) -> bool {
        self.lost_codes.same_channel(&other.lost_codes)
    }
}

impl PageHandle {
    /// A stream to the page, and the place among its guests that goes with it. `None` if it has no room.
    pub async fn open_for_guest(&self) -> Option<(Stream, OwnedSemaphorePermit)> {
        let place = self.guest_places.clone().try_acquire_owned().ok()?;
        let (request, opened) = oneshot::channel();
        self.stream_requests.try_send(request).ok()?;
        Some((opened.await.ok()?, place))
    }
}

/// Any error, junk included, ends this page's connection and no other.
pub async fn serve(state: Arc<State>, socket: Box<dyn Socket>, source: Source) -> io::Result<()> {
    let connection = timeout(limits::GREETING_TIME, Connection::accept(socket, &state.peer_key)).await??;
    let peer = connection.remote();
    let (stream_requests, requested) = mpsc::channel(limits::RELAYS_TO_HOST);
    let (lost_codes, losses) = mpsc::channel(4);
    let (arrived, mut incoming) = mpsc::channel(limits::RELAYS_FROM_GUEST);
    let guest_places = Arc::new(Semaphore::new(limits::RELAYS_TO_HOST));
    let handle = PageHandle { stream_requests, lost_codes, guest_places };
    let talk = async {
        let (control, caller) = timeout(limits::GREETING_TIME, greet(&mut incoming, peer, source)).await??;
        Page { state, caller, handle, control, hosting: None }.talk(incoming, losses).await
    };
    tokio::select! {
        ended = drive(connection, requested, arrived) => ended,
        ended = talk => ended,
    }
}

/// Moves the bytes of all the connection's streams, and opens and hands over new ones.
async fn drive(
    mut connection: Connection,
    mut requested: mpsc::Receiver<oneshot::Sender<Stream>>,
    arrived: mpsc::Sender<Stream>,
) -> io::Result<()> {
    loop {
        tokio::select! {
            stream = poll_fn(|cx| connection.poll_incoming(cx)) => drop(arrived.try_send(stream?)),
            Some(request) = requested.recv() => {
                let stream = timeout(limits::GREETING_TIME, poll_fn(|cx| connection.poll_open(cx))).await??;
                drop(request.send(stream));
            }
        }
    }
}

async fn greet(incoming: &mut mpsc::Receiver<Stream>, peer: PublicKey, source: Source) -> io::Result<(Framed, Caller)> {
    let mut control = Framed::new(incoming.recv().await.ok_or(io::ErrorKind::UnexpectedEof)?);
    match protocol::decode(&control.next().await?) {
        Ok(ToKeeper::Hello { version: protocol::VERSION, voucher }) => {
            let player = voucher.player_behind(peer).ok_or(io::ErrorKind::PermissionDenied)?;
            control.send(&protocol::encode(&FromKeeper::Welcome)).await?;
            Ok((control, Caller { peer, player, source }))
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

struct Page {
    state: Arc<State>,
    caller: Caller,
    handle: PageHandle,
    control: Framed,
    hosting: Option<Code>,
}

impl Page {
    async fn talk(
        mut self,
        mut incoming: mpsc::Receiver<Stream>,
        mut losses: mpsc::Receiver<(Code, IslandId)>,
    ) -> io::Result<()> {
        let visits = Arc::new(Semaphore::new(limits::RELAYS_FROM_GUEST));
        let mut messages = Bucket::default();
        let mut silent_at = Instant::now() + limits::PAGE_SILENCE;
        loop {
            let answer = tokio::select! {
                frame = timeout_at(silent_at, self.control.next()) => {
                    silent_at = Instant::now() + limits::PAGE_SILENCE;
                    self.answer(protocol::decode(&frame??).map_err(io::Error::other)?).await
                }
                Some(stream) = incoming.recv() => {
                    let place = visits.clone().try_acquire_owned().ok();
                    tokio::spawn(relay::serve(self.state.clone(), self.caller, stream, place));
                    None
                }
                Some((code, island)) = losses.recv() => {
                    // The page may have claimed the code back since.
                    let holds_it = self.state.grants().get(code).is_some_and(|grant| grant.holder == self.handle);
                    (!holds_it).then_some(FromKeeper::CodeLost { island })
                }
            };
            if let Some(answer) = answer {
                timeout_at(silent_at, self.control.send(&protocol::encode(&answer))).await??;
            }
            self.state.pay(&mut messages, limits::MESSAGES, 1).await;
        }
    }

    async fn answer(&mut self, message: ToKeeper) -> Option<FromKeeper> {
        match message {
            ToKeeper::Ping => Some(FromKeeper::Pong),
            ToKeeper::Host { island } => Some(self.host(island).await),
            ToKeeper::StopHosting => {
                self.stop_hosting();
                None
            }
            ToKeeper::Hello { .. } | ToKeeper::Visit { .. } | ToKeeper::Unknown => Some(FromKeeper::Unknown),
        }
    }

    async fn host(&mut self, island: IslandId) -> FromKeeper {
        let code = self.state.code_for(self.caller, island).await;
        self.stop_hosting();
        let Some(code) = code else { return FromKeeper::CodeLost { island } };
        self.hosting = Some(code);
        if let Some(lost) = self.state.grants().grant(code, Grant { island, holder: self.handle.clone() }) {
            // A page that is too busy to be told has lost the code all the same.
            let _ = lost.holder.lost_codes.try_send((code, island));
        }
        FromKeeper::Hosting { island, code }
    }

    fn stop_hosting(&mut self) {
        if let Some(code) = self.hosting.take() {
            self.state.grants().release(code, &self.handle);
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.stop_hosting();
    }
}
