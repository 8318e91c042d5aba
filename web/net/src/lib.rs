//! The page's network: a signaling [`Client`] on the browser's WebSocket and WebRTC.

mod address;
mod air;
mod browser;
mod listeners;
mod media;
mod rtc;
mod socket;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use isles_signaling::Client;
use isles_signaling::errands::Errand;
pub use isles_signaling::keys::{PublicKey, Token};
pub use isles_signaling::{
    Answers, CloseReason, Credentials, DeviceKey, KeeperState, NetEvent, Network, Route, VisitError, errands, json,
};
use isles_wire::net::{Search, Tenure};
use isles_wire::{Code, IslandId, Lane, LinkId, Millis, PageId};

pub use crate::address::{Hindrance, hindrance};
pub use crate::air::{Air, Broadcast, NoPicture};
use crate::browser::Browser;

/// A handle on the page's one client. The methods are [`Client`]'s, where they are described.
#[derive(Clone)]
pub struct Net(Rc<Shared>);

struct Shared {
    client: RefCell<Client>,
    task: Cell<Option<Waker>>,
}

impl Net {
    /// Dials the keeper, and keeps redialling.
    ///
    /// `wake` is called when events wait, from a task of its own and so never from inside another method.
    pub fn start(device: DeviceKey, login: Option<Credentials>, name: &str, wake: impl Fn() + 'static) -> Net {
        let client = RefCell::new(Client::new(Box::new(Browser), &device, login, name));
        let shared = Rc::new(Shared { client, task: Cell::new(None) });
        let weak = Rc::downgrade(&shared);
        wasm_bindgen_futures::spawn_local(poll_fn(move |cx| {
            let Some(shared) = weak.upgrade() else { return Poll::Ready(()) };
            shared.task.set(Some(cx.waker().clone()));
            let mut client = shared.client.borrow_mut();
            let was_waiting = client.has_events();
            client.poll(cx, browser::now());
            let news = !was_waiting && client.has_events();
            drop(client);
            // Only for news: a `wake` that sends without reading would otherwise spin this task for ever.
            if news {
                wake();
            }
            Poll::Pending
        }));
        Net(shared)
    }

    /// Take events until there is none: `wake` is not called again before that.
    pub fn next_event(&self) -> Option<NetEvent> {
        self.0.client.borrow_mut().next_event()
    }

    /// Runs heartbeats, time limits and retries. Call it from a Worker's timer, which goes on in a hidden page.
    pub fn tick(&self) {
        self.act(|_| {});
    }

    pub fn set_name(&self, name: &str) {
        self.act(|client| client.set_name(name));
    }

    pub fn host_under(&self, island: IslandId, tenure: Tenure) {
        self.act(|client| client.host_under(island, tenure));
    }

    pub fn check_the_line(&self) {
        self.act(Client::check_the_line);
    }

    pub fn route(&self, link: LinkId) -> Option<Route> {
        self.0.client.borrow().route(link)
    }

    pub fn keeper_key(&self) -> Option<PublicKey> {
        self.0.client.borrow_mut().keeper_key()
    }

    pub fn ask<E: Errand>(&self, errand: &E, attached: Vec<u8>) -> Answers<E> {
        self.act(|client| client.ask(errand, attached))
    }

    pub fn watch<E: Errand>(&self, errand: &E) -> Answers<E> {
        self.act(|client| client.watch(errand))
    }

    /// The client is polled in a microtask, so all that one callback sends leaves together.
    fn act<T>(&self, action: impl FnOnce(&mut Client) -> T) -> T {
        let outcome = action(&mut self.0.client.borrow_mut());
        if let Some(task) = self.0.task.take() {
            task.wake();
        }
        outcome
    }
}

impl Network for Net {
    fn keeper(&self) -> KeeperState {
        self.0.client.borrow().keeper()
    }

    fn host(&mut self, island: IslandId) {
        self.act(|client| client.host(island));
    }

    fn name_heir(&mut self, heir: Option<PageId>) {
        self.act(|client| client.name_heir(heir));
    }

    fn knock(&mut self, code: Code) {
        self.act(|client| client.knock(code));
    }

    fn knock_as_display(&mut self, code: Code) {
        self.act(|client| client.knock_as_display(code));
    }

    fn offer_to_displays(&mut self, codes: Vec<Code>) {
        self.act(|client| client.offer_to_displays(codes));
    }

    fn seek(&mut self, search: Search) {
        self.act(|client| client.seek(search));
    }

    fn leave(&mut self) {
        self.act(Client::leave);
    }

    fn send(&mut self, link: LinkId, lane: Lane, bytes: Vec<u8>) {
        self.act(|client| client.send(link, lane, bytes));
    }

    fn close(&mut self, link: LinkId) {
        self.act(|client| client.close(link));
    }

    fn silence(&self, link: LinkId) -> Millis {
        self.0.client.borrow().silence(link)
    }
}
