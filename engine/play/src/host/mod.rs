//! The authority on one island.
//!
//! Whatever outlasts a tick is in the island's tables, so an [`Heir`] can carry on from any tick.

mod heir;
mod links;
mod telling;

use isles_island::allowance::{self, Rate};
use isles_island::players::{Dismissed, MayJoin};
use isles_island::{Island, Refusal, Slot, bodies, players};
use isles_profile::Look;
use isles_wire::codec::{self, Malformed};
use isles_wire::{Lane, LinkId, Millis, Passcode, PlayerId};

pub use heir::Heir;
pub(crate) use links::register;
use links::{Link, Stage};
use telling::Telling;

use crate::protocol::{Hello, OUTDATED, Order, Sequence, TO_HOST_BYTES, ToHost, ToPage};

/// How often [`Host::tick`] wants calling.
pub const TICK: Millis = Millis(50);

const MESSAGES: Rate = Rate::new("messages", 90, 240);
/// A page that slept longer than this wakes to an island that has waited for it.
const LONGEST_STEP: Millis = Millis(10_000);
const GREETING_WAIT: Millis = Millis(30_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Send {
        link: LinkId,
        lane: Lane,
        bytes: Vec<u8>,
    },
    /// End this link, once what was sent on it has gone.
    Close(LinkId),
    /// For [`Heir::receive`].
    Feed(Vec<u8>),
}

pub struct Host {
    island: Island,
    now: Millis,
    telling: Telling,
    outgoing: Vec<Outgoing>,
}

impl Host {
    pub fn new(island: Island, now: Millis) -> Host {
        Host { telling: Telling::new(&island), island, now, outgoing: Vec::new() }
    }

    pub fn island(&self) -> &Island {
        &self.island
    }

    /// A link has opened, to a player whose pass has been checked.
    pub fn connect(&mut self, now: Millis, link: LinkId, player: PlayerId, name: &str) {
        self.disconnect(link);
        self.keep_time(now);
        let stage = Stage::Knocking { since: self.island.clock(), greeted: false };
        self.island.put(link, Link { player, name: name.to_owned(), stage });
    }

    pub fn disconnect(&mut self, link: LinkId) {
        if let Some(&Link { stage: Stage::Playing { slot, .. }, .. }) = self.island.get(&link) {
            players::leave(&mut self.island, slot);
        }
        self.island.remove::<Link>(link);
        self.telling.forget(link);
    }

    /// Junk closes that link, and changes nothing else.
    pub fn receive(&mut self, now: Millis, link: LinkId, bytes: &[u8]) {
        self.keep_time(now);
        if self.understand(link, bytes).is_err() {
            self.close(link);
        }
    }

    pub fn tick(&mut self, now: Millis) {
        self.keep_time(now);
        for link in links::knocking_since(&self.island, self.island.clock().since(GREETING_WAIT)) {
            self.close(link);
        }
        self.island.tick();
        for (slot, Dismissed(why)) in self.island.rows::<Dismissed>().to_vec() {
            links::of_player(&self.island, slot).into_iter().for_each(|link| self.turn_away(link, why.clone()));
        }
        self.telling.tell(&mut self.island, &mut self.outgoing);
    }

    /// Starts a feed of [`Outgoing::Feed`], with the next tick, for a new heir.
    pub fn name_heir(&mut self) {
        self.telling.start_feed();
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    fn keep_time(&mut self, now: Millis) {
        self.island.pass_time(now.since(self.now).min(LONGEST_STEP));
        self.now = self.now.max(now);
    }

    fn understand(&mut self, id: LinkId, bytes: &[u8]) -> Result<(), Malformed> {
        let Some(stage) = self.island.get::<Link>(&id).map(|link| link.stage) else { return Ok(()) };
        if bytes.len() > TO_HOST_BYTES {
            return Err(Malformed);
        }
        match (stage, codec::decode(bytes)?) {
            (Stage::Knocking { since, greeted: false }, ToHost::Hello(hello)) => {
                if hello == Hello::of(self.island.rules()) {
                    self.advance(id, Stage::Knocking { since, greeted: true });
                } else {
                    self.turn_away(id, OUTDATED);
                }
            }
            (Stage::Knocking { greeted: true, .. }, ToHost::Enter { look, passcode }) => self.admit(id, look, passcode),
            (Stage::Playing { slot, done, moves }, ToHost::Command(order)) => {
                // A command sent again, after a change of host, must not be obeyed twice.
                if order.sequence > done {
                    self.advance(id, Stage::Playing { slot, done: order.sequence, moves });
                    self.obey(id, slot, &order)?;
                }
            }
            (Stage::Playing { slot, done, moves }, ToHost::Moved { number, body }) => {
                if number > moves && allowance::spend(&mut self.island, slot, MESSAGES, 1).is_ok() {
                    self.advance(id, Stage::Playing { slot, done, moves: number });
                    bodies::report(&mut self.island, slot, body);
                }
            }
            _ => return Err(Malformed),
        }
        Ok(())
    }

    fn admit(&mut self, id: LinkId, look: Look, passcode: Option<Passcode>) {
        let Some(link) = self.island.get::<Link>(&id).cloned() else { return };
        match players::arrive(&mut self.island, &MayJoin { player: link.player, passcode }, &link.name, look) {
            Ok(slot) => {
                self.advance(id, Stage::Playing { slot, done: Sequence::default(), moves: 0 });
                self.telling.welcome(id);
            }
            Err(why) => self.turn_away(id, why),
        }
    }

    fn obey(&mut self, id: LinkId, by: Slot, order: &Order) -> Result<(), Malformed> {
        let mut outcome = allowance::spend(&mut self.island, by, MESSAGES, 1);
        if outcome.is_ok() {
            bodies::report(&mut self.island, by, order.body);
            outcome = self.island.obey(by, order.command, &order.bytes)?;
        }
        self.telling.answer(id, outcome);
        Ok(())
    }

    fn advance(&mut self, id: LinkId, stage: Stage) {
        self.island.update(id, |link: &mut Link| link.stage = stage);
    }

    fn turn_away(&mut self, link: LinkId, why: Refusal) {
        let bytes = codec::encode(&ToPage::TurnedAway(why));
        self.outgoing.push(Outgoing::Send { link, lane: Lane::Reliable, bytes });
        self.close(link);
    }

    fn close(&mut self, link: LinkId) {
        self.disconnect(link);
        self.outgoing.push(Outgoing::Close(link));
    }
}
