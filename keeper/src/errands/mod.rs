//! Answers errands. Each module here registers its own, and imports no other.

mod air;
mod authoring;
mod caretaker;
mod copies;
mod ctb;
mod family;
mod friend;
mod ideas;
mod instances;
mod isle;
mod logins;
mod open_islands;
mod players;
mod portal;
mod profiles;
mod qr;
mod ranking;
mod reports;
mod screen_time;

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::BoxFuture;
use isles_signaling::errands::instances::KeepSave;
use isles_signaling::errands::{Errand, Head, Parcel, Parcels, Why};
use isles_signaling::{Framed, protocol};
use isles_wire::limits::{FRAME_BYTES, MESSAGE_BYTES};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use crate::presence::{Caller, Topic};
use crate::records::{Db, Outcome, require};
use crate::state::State;
use crate::{limits, secrets};

const FEATURES: [fn(&mut Routes); 19] = [
    caretaker::register,
    isle::register,
    logins::register,
    profiles::register,
    copies::register,
    open_islands::register,
    players::register,
    ranking::register,
    reports::register,
    screen_time::register,
    family::register,
    authoring::register,
    portal::register,
    instances::register,
    qr::register,
    air::register,
    friend::register,
    ctb::register,
    ideas::register,
];

/// One asking of an errand.
pub struct Call {
    state: Arc<State>,
    caller: Arc<Caller>,
    attached: Vec<u8>,
}

/// It is given the errand's fields, as JSON.
type Answerer = dyn Fn(Call, &[u8]) -> BoxFuture<'static, Result<Parcel, Why>> + Send + Sync;

struct Route {
    answer: Box<Answerer>,
    /// `None` for one that changes something, and so cannot be watched.
    topic: Option<Topic>,
}

pub struct Routes {
    by_kind: HashMap<&'static str, Route>,
    room: Semaphore,
    /// Apart, so that those who may not play cannot hold up anybody's backup.
    strangers_room: Semaphore,
}

pub fn routes() -> Routes {
    let (room, strangers_room) =
        (Semaphore::new(limits::ERRAND_BYTES_AT_ONCE), Semaphore::new(2 * limits::STRANGERS_BYTES));
    let mut routes = Routes { by_kind: HashMap::new(), room, strangers_room };
    FEATURES.iter().for_each(|register| register(&mut routes));
    routes
}

impl Routes {
    fn on<E: Errand, F>(&mut self, answer: impl Fn(Call, E) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Result<E::Answer, Why>> + Send + 'static,
    {
        self.add(None, move |call, errand| answer(call, errand).map(|answer| Ok((answer?, Vec::new()))));
    }

    /// An errand that only reads. A watcher is answered again after a nudge, or a change to `topic`.
    fn watched<E: Errand>(&mut self, topic: Topic, look: fn(&Db, &State, &Caller, E) -> Outcome<E::Answer>) {
        self.add(Some(topic), move |Call { state, caller, .. }, errand| async move {
            Ok((state.db(move |db, state| look(db, state, &caller, errand)).await?, Vec::new()))
        });
    }

    /// `answer` also gives the bytes to attach.
    fn add<E: Errand, F>(&mut self, topic: Option<Topic>, answer: impl Fn(Call, E) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Result<(E::Answer, Vec<u8>), Why>> + Send + 'static,
    {
        let pack = |(fields, attached): (E::Answer, Vec<u8>)| {
            let parcel = Parcel::answer(&fields, attached);
            require(parcel.fields.len() + parcel.attached.len() <= MESSAGE_BYTES, Why::TooBig).map(|()| parcel)
        };
        // Not by way of a tree, which could be a hundred times the size of a stranger's message.
        let read = |fields: &[u8]| serde_json::from_slice(if fields.is_empty() { b"{}" } else { fields });
        let answer = move |call, fields: &[u8]| match read(fields) {
            Ok(errand) => answer(call, errand).map(move |answer| pack(answer?)).boxed(),
            Err(_) => std::future::ready(Err(Why::Malformed)).boxed(),
        };
        let earlier = self.by_kind.insert(E::KIND, Route { answer: Box::new(answer), topic });
        assert!(earlier.is_none(), "two errands are named {}", E::KIND);
    }
}

/// `place` is `None` for a page that has too many under way.
pub async fn serve(
    state: Arc<State>,
    caller: Arc<Caller>,
    mut frames: Framed,
    head: Head,
    place: Option<OwnedSemaphorePermit>,
) -> io::Result<()> {
    let Some(route) = state.routes.by_kind.get(head.kind.as_str()) else {
        tell_of_unknown(&state, &head.kind);
        return frames.send(&protocol::encode(&protocol::FromKeeper::Unknown)).await;
    };
    // Only those who may play, or have a world to save, can make the keeper hold much.
    let (most_bytes, room) = match caller.playing() {
        Ok(_) => (MESSAGE_BYTES, &state.routes.room),
        Err(_) if head.kind == KeepSave::KIND && caller.has_been_inside() => (MESSAGE_BYTES, &state.routes.room),
        Err(_) => (limits::STRANGERS_BYTES, &state.routes.strangers_room),
    };
    let bytes = head.bytes().filter(|&bytes| bytes <= most_bytes).ok_or(caller.playing().err().unwrap_or(Why::TooBig));
    let mut stream = Parcels::after(frames, Some(head));
    let room = match require(place.is_some(), Why::Busy).and(bytes) {
        Ok(bytes) if bytes > FRAME_BYTES => Some(timeout(limits::ERRAND_TIME, room.acquire_many(bytes as u32)).await?),
        Ok(_) => None,
        Err(why) => return send(&mut stream, Err(why)).await,
    };
    let Parcel { kind, fields, attached, watch } = timeout(limits::ERRAND_TIME, stream.next()).await??;
    match route.topic.filter(|_| watch && room.is_none()) {
        Some(topic) => {
            // It outlasts this task, which is far bigger.
            let watch = Watch { state: state.clone(), caller, stream, kind, fields, _place: place };
            tokio::spawn(keep_answering(Box::new(watch), topic));
            Ok(())
        }
        None => send(&mut stream, (route.answer)(Call { state: state.clone(), caller, attached }, &fields).await).await,
    }
}

struct Watch {
    state: Arc<State>,
    caller: Arc<Caller>,
    stream: Parcels,
    kind: String,
    fields: Vec<u8>,
    _place: Option<OwnedSemaphorePermit>,
}

async fn keep_answering(mut watch: Box<Watch>, topic: Topic) -> io::Result<()> {
    let Watch { state, caller, stream, kind, fields, .. } = &mut *watch;
    let route = &state.routes.by_kind[kind.as_str()];
    let (mut nudges, mut news, mut told) = (caller.page.nudges.subscribe(), state.presence.follow(topic), None);
    loop {
        match (route.answer)(Call { state: state.clone(), caller: caller.clone(), attached: Vec::new() }, fields).await
        {
            Ok(answer) if told == Some(secrets::hash(&answer.fields)) => {}
            Ok(answer) => {
                told = Some(secrets::hash(&answer.fields));
                Box::pin(send(stream, Ok(answer))).await?;
            }
            refusal => return Box::pin(send(stream, refusal)).await,
        }
        let next_news = async {
            Box::pin(sleep(limits::BETWEEN_NEWS)).await;
            tokio::select! {
                _ = nudges.changed() => {}
                _ = news.changed() => {}
            }
        };
        tokio::select! {
            () = next_news => {}
            _ = stream.next() => return Ok(()),
        }
        nudges.mark_unchanged();
        news.mark_unchanged();
    }
}

async fn send(stream: &mut Parcels, answer: Result<Parcel, Why>) -> io::Result<()> {
    timeout(limits::ERRAND_TIME, stream.send(answer.unwrap_or_else(Parcel::refusal))).await?
}

pub fn tell_of_unknown(state: &State, kind: &str) {
    const MOST_KINDS: usize = 8;
    let kind: String =
        kind.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '_').take(32).collect();
    let told = state.troubles.all().iter().filter(|trouble| trouble.kind.starts_with("unknown ")).count();
    if told < MOST_KINDS {
        let words = format!("A page sent \"{kind}\", which this keeper does not know. The keeper may need an update.");
        state.tell_admin(&format!("unknown {kind}"), words);
    }
}
