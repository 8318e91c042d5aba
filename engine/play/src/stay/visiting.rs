//! The side of a stay on which another page runs the island: getting in, and finding it again when it goes quiet.

use isles_wire::net::{CloseReason, Epoch, Finding, KeeperState, NetEvent, Network, Search, VisitError};
use isles_wire::{Code, LinkId, Millis};

use super::{Ending, Waiting};
use crate::Replica;

/// Long enough for a Huge island to come over a poor relay.
const WELCOME_WAIT: Millis = Millis(60_000);
/// The keeper is asked often while a handover is likely, and then now and again, for about two minutes in all.
const EAGER_ASKS: u32 = 32;
const MOST_ASKS: u32 = 150;
const EAGER_PAUSE: Millis = Millis(250);
const PAUSE: Millis = Millis(1_000);

pub(super) struct Visiting {
    pub code: Code,
    pub link: Option<LinkId>,
    pub waiting: Option<Waiting>,
    /// A goodbye on one of these must not reach the host before the new link's knock does.
    old_links: Vec<LinkId>,
    knocked_at: Millis,
    /// The host to whom a new link is being opened.
    knocking_for: Option<Epoch>,
    is_lost: bool,
    heard_goodbye: bool,
    asks: u32,
    ask_at: Millis,
}

impl Visiting {
    pub fn new(now: Millis, code: Code) -> Visiting {
        Visiting {
            code,
            link: None,
            waiting: None,
            old_links: Vec::new(),
            knocked_at: now,
            knocking_for: None,
            is_lost: false,
            heard_goodbye: false,
            asks: 0,
            ask_at: now,
        }
    }

    pub fn close_links(&mut self, net: &mut dyn Network) {
        self.old_links.drain(..).chain(self.link.take()).for_each(|link| net.close(link));
    }

    pub fn tick(&mut self, now: Millis, patience: Millis, replica: &Replica, net: &mut dyn Network) -> Option<Ending> {
        let is_overdue = replica.is_knocking() && now.since(self.knocked_at) > WELCOME_WAIT;
        if replica.view().is_none() {
            return is_overdue.then_some(Ending::NoWayIn(VisitError::HostSilent));
        }
        self.is_lost = is_overdue || self.link.is_none_or(|link| net.silence(link) >= patience);
        if !self.is_lost && !replica.is_knocking() {
            self.old_links.drain(..).for_each(|link| net.close(link));
            (self.waiting, self.asks) = (None, 0);
            return None;
        }
        let may_ask = net.keeper() == KeeperState::Here;
        self.waiting = Some(if may_ask { Waiting::ForAHost } else { Waiting::ForTheKeeper });
        if self.is_lost && may_ask && now >= self.ask_at {
            self.asks += 1;
            self.ask_at = now + if self.asks < EAGER_ASKS { EAGER_PAUSE } else { PAUSE };
            net.seek(Search { code: self.code, heir_of: replica.will.epoch(), heard_goodbye: self.heard_goodbye });
        }
        (self.asks > MOST_ASKS).then_some(Ending::LinkLost)
    }

    pub fn hear(
        &mut self,
        now: Millis,
        event: NetEvent,
        replica: &mut Replica,
        net: &mut dyn Network,
    ) -> Option<Ending> {
        let has_been_in = replica.view().is_some();
        match event {
            NetEvent::Joined { link } => {
                self.old_links.extend(self.link.replace(link));
                (self.knocked_at, self.knocking_for, self.is_lost, self.heard_goodbye) = (now, None, false, false);
                replica.knock();
            }
            NetEvent::VisitFailed(why) if !has_been_in => return Some(Ending::NoWayIn(why)),
            NetEvent::VisitFailed(_) => self.knocking_for = None,
            NetEvent::Message { link, bytes, .. } if Some(link) == self.link => {
                return match replica.receive(now, &bytes) {
                    Ok(()) => replica.turned_away().map(Ending::from),
                    Err(_) => Some(Ending::Garbled),
                };
            }
            NetEvent::Closed { link, why } if Some(link) == self.link => {
                (self.link, self.heard_goodbye) = (None, why == CloseReason::Goodbye);
                return match why {
                    CloseReason::Junk => Some(Ending::Garbled),
                    _ if has_been_in => None,
                    CloseReason::Goodbye => Some(Ending::HostLeft),
                    CloseReason::Silent | CloseReason::FellBehind => Some(Ending::LinkLost),
                };
            }
            NetEvent::Found(Finding::Open(epoch)) if self.is_lost && self.knocking_for != Some(epoch) => {
                self.knocking_for = Some(epoch);
                net.knock(self.code);
            }
            NetEvent::Found(Finding::Closed) if self.is_lost => return Some(Ending::HostLeft),
            _ => {}
        }
        None
    }
}
