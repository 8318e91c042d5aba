//! The network side of a page, with no island and no WebRTC.

use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use isles_signaling::errands::Errand;
use isles_signaling::{Answers, Client, Credentials, NetEvent, websocket};
use isles_wire::Millis;
use tokio::time::interval;

use super::home::{Running, device};
use crate::Outcome;

pub struct Page {
    pub client: Client,
    opened: Instant,
}

impl Page {
    pub fn open(keeper: &Running, number: u32, login: Option<Credentials>) -> Page {
        let client = Client::new(Box::new(websocket::RelayOnly(keeper.address)), &device(number), login, "A player");
        Page { client, opened: Instant::now() }
    }

    pub async fn ask<E: Errand>(&mut self, errand: &E) -> Outcome<E::Answer> {
        let mut answers = self.client.ask(errand, Vec::new());
        Ok(self.during(answers.next()).await.map_err(|why| format!("{} was refused: {why:?}", E::KIND))?)
    }

    /// Returns after the first answer.
    pub async fn watch<E: Errand>(&mut self, errand: &E) -> Outcome<Answers<E>> {
        let mut answers = self.client.watch(errand);
        self.during(answers.next()).await.map_err(|why| format!("{} was refused: {why:?}", E::KIND))?;
        Ok(answers)
    }

    pub async fn event<T>(&mut self, pick: impl Fn(NetEvent) -> Option<T>) -> T {
        self.run(|client, _| {
            std::iter::from_fn(|| client.next_event()).find_map(&pick).map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    pub async fn during<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        self.run(|_, cx| work.as_mut().poll(cx)).await
    }

    async fn run<T>(&mut self, mut outcome: impl FnMut(&mut Client, &mut Context<'_>) -> Poll<T>) -> T {
        let mut ticks = interval(Duration::from_millis(500));
        poll_fn(|cx| {
            while ticks.poll_tick(cx).is_ready() {}
            self.client.poll(cx, Millis(self.opened.elapsed().as_millis() as u64));
            outcome(&mut self.client, cx)
        })
        .await
    }
}
