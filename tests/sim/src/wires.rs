//! What carries bytes, late or never, and who can reach whom.

use std::collections::{BTreeMap, VecDeque};

use isles_signaling::protocol::{FromKeeper, ToKeeper};
use isles_wire::net::Route;
use isles_wire::{Code, Lane, Millis};

use crate::dice::Dice;

/// A page, by the order in which it was opened.
pub type Who = usize;

/// What it takes to notice that a packet is missing, and send it again.
const RESEND: Millis = Millis(120);

#[derive(Clone, Copy, Debug)]
pub struct Quality {
    pub delay: Millis,
    pub jitter: Millis,
    pub loss_percent: u64,
}

pub struct Air {
    pub now: Millis,
    pub dice: Dice,
    pub quality: Quality,
    /// Until when nothing passes between two pages, or between a page and the keeper (`None`).
    cuts: BTreeMap<(Option<Who>, Option<Who>), Millis>,
}

impl Air {
    pub fn new(dice: Dice, quality: Quality) -> Air {
        Air { now: Millis(0), dice, quality, cuts: BTreeMap::new() }
    }

    pub fn cut(&mut self, one: Who, other: Option<Who>, span: Millis) {
        let until = self.cuts.entry((other.min(Some(one)), other.max(Some(one)))).or_default();
        *until = (self.now + span).max(*until);
    }

    pub fn joins(&self, one: Who, other: Option<Who>) -> bool {
        self.cuts.get(&(other.min(Some(one)), other.max(Some(one)))).is_none_or(|&until| self.now >= until)
    }

    fn arrival(&mut self) -> Millis {
        self.now + self.quality.delay + self.dice.span(0..=self.quality.jitter.0)
    }

    fn loses(&mut self) -> bool {
        self.dice.percent(self.quality.loss_percent)
    }
}

pub struct Pipe<T>(VecDeque<(Millis, T)>);

impl<T> Default for Pipe<T> {
    fn default() -> Self {
        Pipe(VecDeque::new())
    }
}

impl<T> Pipe<T> {
    /// In order, as on TCP: a loss holds up all that is behind it.
    pub fn put(&mut self, air: &mut Air, item: T) {
        let arrival = air.arrival();
        self.0.push_back((if air.loses() { arrival + RESEND } else { arrival }, item));
    }

    /// It may be lost, or overtaken.
    fn throw(&mut self, air: &mut Air, item: T) {
        let arrival = air.arrival();
        if !air.loses() {
            self.0.insert(self.0.partition_point(|&(other, _)| other <= arrival), (arrival, item));
        }
    }

    pub fn take(&mut self, now: Millis) -> Option<T> {
        self.0.pop_front_if(|(arrival, _)| *arrival <= now).map(|(_, item)| item)
    }
}

pub enum Up {
    Hello,
    Said(ToKeeper),
    Knock(Code),
    Gone,
}

pub enum Down {
    Said(FromKeeper),
    /// A relay has been spliced, for a guest or a host. A guest that has none is told so.
    Introduced(Option<usize>),
    Gone,
}

/// One connection between a page and the keeper.
pub struct Socket {
    pub page: Who,
    pub up: Pipe<Up>,
    pub down: Pipe<Down>,
}

/// Both routes between a guest (side 0) and a host (side 1).
pub struct Splice {
    pub pages: [Who; 2],
    pub sockets: [usize; 2],
    pub direct_from: Option<Millis>,
    /// Once the keeper has let go of either socket.
    pub is_relay_over: bool,
    /// By the side that reads them. `None` is the end of a route.
    relay: [Pipe<Option<Vec<u8>>>; 2],
    reliable: [Pipe<Option<Vec<u8>>>; 2],
    unreliable: [Pipe<Option<Vec<u8>>>; 2],
}

impl Splice {
    pub fn new(pages: [Who; 2], sockets: [usize; 2], direct_from: Option<Millis>) -> Splice {
        let (relay, reliable, unreliable) = Default::default();
        Splice { pages, sockets, direct_from, is_relay_over: false, relay, reliable, unreliable }
    }

    pub fn send(&mut self, air: &mut Air, from: usize, route: Route, lane: Lane, frame: Option<Vec<u8>>) {
        match (route, lane) {
            (Route::Relay, _) if self.is_relay_over => {}
            (Route::Relay, _) => self.relay[1 - from].put(air, frame),
            (Route::Direct, Lane::Reliable) => self.reliable[1 - from].put(air, frame),
            (Route::Direct, Lane::Unreliable) if self.is_passable(air, route) => {
                self.unreliable[1 - from].throw(air, frame);
            }
            (Route::Direct, Lane::Unreliable) => {}
        }
    }

    /// What was held up behind a cut never comes.
    pub fn end_relay(&mut self, air: &mut Air) {
        if !self.is_passable(air, Route::Relay) {
            self.relay = Default::default();
        }
        (0..2).for_each(|side| self.send(air, side, Route::Relay, Lane::Reliable, None));
        self.is_relay_over = true;
    }

    pub fn receive(&mut self, air: &Air, side: usize, route: Route) -> Option<Option<Vec<u8>>> {
        match route {
            Route::Relay if self.is_relay_over && air.joins(self.pages[side], None) => self.relay[side].take(air.now),
            _ if !self.is_passable(air, route) => None,
            Route::Relay => self.relay[side].take(air.now),
            Route::Direct => self.unreliable[side].take(air.now).or_else(|| self.reliable[side].take(air.now)),
        }
    }

    fn is_passable(&self, air: &Air, route: Route) -> bool {
        match route {
            Route::Relay => self.pages.iter().all(|&page| air.joins(page, None)),
            Route::Direct => air.joins(self.pages[0], Some(self.pages[1])),
        }
    }
}

pub struct Wires {
    pub air: Air,
    pub sockets: Vec<Socket>,
    pub splices: Vec<Splice>,
    /// How many pairs in a hundred find a direct route.
    pub direct_percent: u64,
}
