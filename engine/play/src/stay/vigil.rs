//! The caretaker's side of one island. It has no player: it stands by as the heir, and hosts once nobody else does.

use std::rc::Rc;

use isles_island::about::Spell;
use isles_island::{Island, Rules};
use isles_wire::codec;
use isles_wire::net::{CloseReason, Epoch, Finding, NetEvent, Network, Search, Tenure};
use isles_wire::{Code, Lane, LinkId, Millis};

use super::hosting::Hosting;
use super::{PATIENCE, Turn};
use crate::Host;
use crate::protocol::{Hello, ToHost, ToPage};
use crate::will::Will;

const BETWEEN_KNOCKS: Millis = Millis(5_000);
const BETWEEN_ASKS: Millis = Millis(250);
/// By then the keeper would have granted the island, if the will were still good.
const MOST_ASKS: u32 = 32;
/// The keeper calls again more often than this, while anybody waits.
const CALL_LASTS: Millis = Millis(3_000);

pub struct Vigil {
    rules: Rc<Rules>,
    code: Code,
    /// Each spell is this and its epoch.
    seed: u64,
    side: Side,
}

enum Side {
    Heir(StandingBy),
    Host(Box<Hosting>),
}

#[derive(Default)]
struct StandingBy {
    link: Option<LinkId>,
    will: Will,
    has_a_host: bool,
    is_lost: bool,
    heard_goodbye: bool,
    called_until: Millis,
    knock_at: Millis,
    ask_at: Millis,
    asks: u32,
}

impl Vigil {
    pub fn new(rules: Rc<Rules>, code: Code, seed: u64) -> Vigil {
        Vigil { rules, code, seed, side: Side::Heir(StandingBy::default()) }
    }

    pub fn as_host(&self) -> Option<&Host> {
        if let Side::Host(hosting) = &self.side { Some(&hosting.host) } else { None }
    }

    /// Whether it has neither the island, nor its will, nor a host to stand by.
    pub fn is_idle(&self, now: Millis) -> bool {
        matches!(&self.side, Side::Heir(heir) if !heir.has_a_host && heir.will.epoch().is_none() && now >= heir.called_until)
    }

    /// Whether it hosts, and nobody is there or on their way back.
    pub fn is_deserted(&self) -> bool {
        matches!(&self.side, Side::Host(it) if it.is_deserted())
    }

    /// Whether somebody waits for an island that can come only from the keeper's copy.
    pub fn wants_waking(&self, now: Millis) -> bool {
        let Side::Heir(heir) = &self.side else { return false };
        heir.is_lost && now < heir.called_until && (heir.will.epoch().is_none() || heir.asks >= MOST_ASKS)
    }

    /// The keeper's word on which page, if any, hosts the island.
    pub fn note_host(&mut self, epoch: Option<Epoch>) {
        let Side::Heir(heir) = &mut self.side else { return };
        heir.has_a_host = epoch.is_some();
        if heir.will.epoch().is_some_and(|last| Some(last) < epoch) {
            (heir.will, heir.heard_goodbye, heir.knock_at) = (Will::default(), false, Millis(0));
        }
    }

    /// Somebody is asking for the island. Until then a silent host keeps it, since its player may be building offline.
    pub fn note_call(&mut self, now: Millis) {
        if let Side::Heir(heir) = &mut self.side {
            heir.called_until = now + CALL_LASTS;
        }
    }

    /// See [`Host::note_stored`].
    pub fn note_stored(&mut self, changes: u64) {
        if let Side::Host(hosting) = &mut self.side {
            hosting.host.note_stored(changes);
        }
    }

    /// With a stored copy, which the keeper has granted.
    pub fn wake(&mut self, now: Millis, island: Island, tenure: Tenure, net: &mut dyn Network) {
        self.host(now, Host::new(island, now), tenure, net);
    }

    /// Call it every [`crate::TICK`].
    pub fn tick(&mut self, now: Millis, net: &mut dyn Network) {
        match &mut self.side {
            Side::Heir(heir) => heir.tick(now, self.code, net),
            Side::Host(hosting) => {
                hosting.tick(now);
                hosting.send(net);
            }
        }
    }

    pub fn hear(&mut self, now: Millis, event: NetEvent, net: &mut dyn Network) -> Option<Turn> {
        match (&mut self.side, event) {
            (Side::Host(_), NetEvent::Elsewhere { .. } | NetEvent::CodeLost) => {
                return self.stand_down(net).map(|island| Turn::Deposed(Box::new(island)));
            }
            (Side::Host(hosting), event) => {
                hosting.hear(now, event);
                hosting.send(net);
            }
            (Side::Heir(heir), NetEvent::Inherited { tenure, will_key }) => {
                if let Ok((island, scenes)) = std::mem::take(&mut heir.will).open(Rc::clone(&self.rules), will_key) {
                    self.host(now, Host::succeed(island, scenes, now), tenure, net);
                    return Some(Turn::Inherited);
                }
                self.stand_down(net);
            }
            (Side::Heir(heir), event) => heir.hear(&self.rules, event, net),
        }
        None
    }

    /// Says goodbye, and leaves the island to any heir of its own.
    pub fn part(&mut self, now: Millis, net: &mut dyn Network) {
        if let Side::Host(hosting) = &mut self.side {
            hosting.host.part(now);
            hosting.send(net);
        }
        self.stand_down(net);
    }

    fn stand_down(&mut self, net: &mut dyn Network) -> Option<Island> {
        net.leave();
        let side = std::mem::replace(&mut self.side, Side::Heir(StandingBy::default()));
        if let Side::Host(hosting) = side { Some(hosting.host.into_island()) } else { None }
    }

    fn host(&mut self, now: Millis, host: Host, tenure: Tenure, net: &mut dyn Network) {
        let mut hosting = Hosting::new(now, host, Spell(self.seed.wrapping_add(tenure.epoch.0)));
        hosting.hear(now, NetEvent::Hosting { code: tenure.code, tenure: Some(tenure) });
        if let Side::Heir(heir) = std::mem::replace(&mut self.side, Side::Host(Box::new(hosting))) {
            heir.link.into_iter().for_each(|link| net.close(link));
        }
    }
}

impl StandingBy {
    fn tick(&mut self, now: Millis, code: Code, net: &mut dyn Network) {
        self.is_lost = self.link.is_none_or(|link| net.silence(link) >= PATIENCE);
        let is_needed = self.is_lost && (self.heard_goodbye || now < self.called_until);
        if !is_needed {
            self.asks = 0;
        } else if self.will.epoch().is_some() && now >= self.ask_at {
            (self.asks, self.ask_at) = (self.asks + 1, now + BETWEEN_ASKS);
            net.seek(Search { code, heir_of: self.will.epoch(), heard_goodbye: self.heard_goodbye });
            self.heard_goodbye &= self.asks < MOST_ASKS;
        }
        if self.link.is_none() && self.has_a_host && now >= self.knock_at {
            self.knock_at = now + BETWEEN_KNOCKS;
            net.knock(code);
        }
    }

    fn hear(&mut self, rules: &Rules, event: NetEvent, net: &mut dyn Network) {
        match event {
            NetEvent::Joined { link } => {
                self.link.replace(link).into_iter().for_each(|old| net.close(old));
                self.heard_goodbye = false;
                net.send(link, Lane::Reliable, codec::encode(&ToHost::Hello(Hello::of(rules))));
            }
            NetEvent::Message { link, bytes, .. } if Some(link) == self.link => {
                let Ok(ToPage::Will(piece)) = codec::decode(&bytes) else { return self.hang_up(net) };
                net.send(link, Lane::Reliable, codec::encode(&ToHost::Held(piece.number)));
                if self.will.take(piece).is_err() {
                    self.hang_up(net);
                }
            }
            NetEvent::Closed { link, why } if Some(link) == self.link => {
                (self.link, self.heard_goodbye) = (None, why == CloseReason::Goodbye);
            }
            NetEvent::Found(Finding::Closed) => self.hang_up(net),
            _ => {}
        }
    }

    fn hang_up(&mut self, net: &mut dyn Network) {
        self.link.take().into_iter().for_each(|link| net.close(link));
        (self.will, self.heard_goodbye) = (Will::default(), false);
    }
}
