//! One errand under way, on a stream of its own.

use std::marker::PhantomData;
use std::task::{Context, Poll, ready};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use isles_wire::Millis;

use super::keeper_line::KeeperLine;
use crate::errands::{Errand, Parcel, Parcels, Why};
use crate::{KeeperState, protocol};

/// Time for the largest island to cross poor Wi-Fi.
const ANSWER_LIMIT: Millis = Millis(120_000);
const WATCH_AGAIN_AFTER: Millis = Millis(5_000);

type Heard = Result<Parcel, Why>;

/// Dropping it calls the errand off.
pub struct Answers<E>(UnboundedReceiver<Heard>, PhantomData<E>);

impl<E: Errand> Answers<E> {
    pub(super) fn new(heard: UnboundedReceiver<Heard>) -> Self {
        Answers(heard, PhantomData)
    }

    /// For a watch, `KeeperAway` only says that there is a gap in the news.
    pub async fn next(&mut self) -> Result<E::Answer, Why> {
        Ok(self.next_with_attached().await?.0)
    }

    pub async fn next_with_attached(&mut self) -> Result<(E::Answer, Vec<u8>), Why> {
        let parcel = match self.0.next().await {
            Some(heard) => heard?,
            // There will never be another, and a caller's loop must not spin.
            None => std::future::pending().await,
        };
        Ok((protocol::decode(&parcel.fields).map_err(|_| Why::OldKeeper)?, parcel.attached))
    }
}

pub struct Running {
    request: Parcel,
    stream: Option<Parcels>,
    answers: UnboundedSender<Heard>,
    /// When an errand is given up, or a watch that has no stream may open one.
    due: Millis,
    has_told_of_absence: bool,
}

impl Running {
    pub fn start(request: Parcel, among: &mut Vec<Running>, now: Millis) -> UnboundedReceiver<Heard> {
        let (answers, heard) = unbounded();
        let due = if request.watch { now } else { now + ANSWER_LIMIT };
        among.push(Running { request, stream: None, answers, due, has_told_of_absence: false });
        heard
    }

    pub fn outlasts_the_keeper(&mut self) -> bool {
        self.stream = None;
        if !std::mem::replace(&mut self.has_told_of_absence, true) {
            self.tell(Err(Why::KeeperAway));
        }
        self.request.watch
    }

    /// Ready when it is over.
    pub fn poll(&mut self, cx: &mut Context<'_>, line: &mut KeeperLine, now: Millis) -> Poll<()> {
        if self.answers.is_closed() {
            return Poll::Ready(());
        }
        if line.state() == KeeperState::Outdated || !self.request.watch && now >= self.due {
            self.tell(Err(Why::KeeperAway));
            return Poll::Ready(());
        }
        loop {
            let heard = ready!(self.poll_answer(cx, line, now));
            let is_over = !self.request.watch || heard == Err(Why::OldKeeper);
            if heard.is_err() {
                (self.stream, self.due) = (None, now + WATCH_AGAIN_AFTER);
            }
            self.has_told_of_absence = false;
            self.tell(heard);
            if is_over {
                return Poll::Ready(());
            }
        }
    }

    fn poll_answer(&mut self, cx: &mut Context<'_>, line: &mut KeeperLine, now: Millis) -> Poll<Heard> {
        let stream = match (&mut self.stream, line.connection()) {
            (Some(stream), _) => stream,
            (None, Some(connection)) if !self.request.watch || now >= self.due || self.has_told_of_absence => {
                let mut stream = Parcels::new(ready!(connection.poll_open(cx)).map_err(|_| Why::KeeperAway)?);
                stream.queue(&self.request);
                self.stream.insert(stream)
            }
            (None, _) => return Poll::Pending,
        };
        // A keeper that refuses early stops reading, and its reason is still to be had.
        let _ = stream.poll_flush(cx);
        stream.poll_parcel(cx).map(|parcel| parcel.map_err(|_| Why::KeeperAway)?.into_answer())
    }

    fn tell(&self, heard: Heard) {
        let _ = self.answers.unbounded_send(heard);
    }
}
