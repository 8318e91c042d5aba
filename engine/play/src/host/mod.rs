//! The authority on one island.
//!
//! Whatever outlasts a tick is in the island's tables, so an heir can carry on from any tick.

mod absences;
mod feed;
mod links;
mod succession;
mod telling;

use isles_features::keep_open::ISLAND_CLOSED;
use isles_island::allowance::{self, Rate};
use isles_island::players::{Dismissed, MayJoin};
use isles_island::{Island, Refusal, Rules, Slot, acting, bodies, players};
use isles_profile::Look;
use isles_wire::codec::{self, Malformed};
use isles_wire::net::Tenure;
use isles_wire::{Lane, LinkId, Millis, PageId, Passcode, PlayerId};

use absences::Absence;
use feed::{Beat, Moment};
use links::{Link, Stage, Visit};
use succession::Succession;
use telling::Telling;

use crate::protocol::{Hello, OUTDATED, Order, Sequence, TO_HOST_BYTES, Ticket, ToHost, ToPage};

/// How often [`Host::tick`] wants calling.
pub const TICK: Millis = Millis(50);

const MESSAGES: Rate = Rate::new("messages", 90, 240);
/// Apart from commands: a host that wakes to a backlog of these must not refuse what was built meanwhile.
const REPORTS: Rate = Rate::new("reports", 90, 240);
/// A page that slept longer than this wakes to an island that has waited for it.
const LONGEST_STEP: Millis = Millis(10_000);
const GREETING_WAIT: Millis = Millis(30_000);
/// How long a player stays on the island after their link has broken, and after a change of host.
const HELD_AFTER_A_BREAK: Millis = Millis(4_000);
const HELD_AFTER_A_HANDOVER: Millis = Millis(15_000);

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Link>();
    rules.table::<Absence>();
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Send {
        link: LinkId,
        lane: Lane,
        bytes: Vec<u8>,
    },
    /// End this link, once what was sent on it has gone.
    Close(LinkId),
    /// For the keeper, whose answer goes to [`Host::note_heir`].
    NameHeir(Option<PageId>),
}

impl Outgoing {
    fn reliably(link: LinkId, bytes: Vec<u8>) -> Outgoing {
        Outgoing::Send { link, lane: Lane::Reliable, bytes }
    }
}

pub struct Host {
    island: Island,
    now: Millis,
    beat: Beat,
    /// The number of each link's last report of its body.
    moves: Vec<(LinkId, u32)>,
    telling: Telling,
    succession: Succession,
    outgoing: Vec<Outgoing>,
}

impl Host {
    pub fn new(island: Island, now: Millis) -> Host {
        let (telling, succession) = (Telling::new(&island), Succession::default());
        Host { island, now, beat: Beat::default(), moves: Vec::new(), telling, succession, outgoing: Vec::new() }
    }

    /// Carries on with another host's island. Its links are gone, and so is its own player.
    pub fn succeed(island: Island, now: Millis) -> Host {
        let mut host = Host::new(island, now);
        host.disconnect(LinkId::LOCAL);
        for (link, _) in host.island.rows::<Link>().to_vec() {
            host.unlink(link, HELD_AFTER_A_HANDOVER);
        }
        host
    }

    pub fn into_island(self) -> Island {
        self.island
    }

    pub fn island(&self) -> &Island {
        &self.island
    }

    /// What is written is told at the next tick.
    pub(crate) fn island_mut(&mut self) -> &mut Island {
        &mut self.island
    }

    /// A link has opened, to a player whose pass has been checked.
    pub fn connect(&mut self, now: Millis, link: LinkId, player: PlayerId, name: &str) {
        self.disconnect(link);
        self.keep_time(now);
        let stage = Stage::Knocking { since: self.island.clock(), greeted: false };
        self.island.put(link, Link { player, name: name.to_owned(), stage });
    }

    /// The player has left.
    pub fn disconnect(&mut self, link: LinkId) {
        self.unlink(link, Millis(0));
    }

    /// The link has broken, and its player may be back in a moment.
    pub fn lose(&mut self, link: LinkId) {
        self.unlink(link, HELD_AFTER_A_BREAK);
    }

    /// The keeper has granted the island, or granted it again. With no tenure there is no heir.
    pub fn hold(&mut self, tenure: Option<Tenure>) {
        self.succession.hold(tenure);
    }

    pub fn tenure(&self) -> Option<Tenure> {
        self.succession.tenure()
    }

    /// The page on this link could be a host.
    pub fn consider_as_heir(&mut self, link: LinkId, page: PageId) {
        self.succession.consider(link, page);
    }

    /// The keeper has committed this.
    pub fn note_heir(&mut self, heir: Option<PageId>) {
        self.succession.note_named(heir);
    }

    pub fn heir(&self) -> Option<PageId> {
        self.succession.heir()
    }

    /// A stored copy holds this many of the spell's changes.
    pub fn note_stored(&mut self, changes: u64) {
        self.succession.note_stored(changes);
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
        let local = links::visit_on(&self.island, LinkId::LOCAL).map(|visit| visit.slot);
        acting::appoint(&mut self.island, local);
        self.island.tick();
        for (slot, Dismissed(why)) in self.island.rows::<Dismissed>().to_vec() {
            let link = links::find(&self.island, |_, visit| visit.slot == slot);
            link.into_iter().for_each(|link| self.turn_away(link, why.clone()));
        }
        absences::tick(&mut self.island);
        self.beat.0 += 1;
        let (changes, answered) = (self.island.take_changes(), self.telling.answered());
        self.telling.tell(&self.island, changes.clone(), &mut self.outgoing);
        let moment = Moment { beat: self.beat, island: &self.island, changes: &changes.into_bequest() };
        self.succession.tick(&moment, &answered, &mut self.outgoing);
    }

    /// This host is about to go: the heir is sent the last of the will, or else everyone is told that it is over.
    pub fn part(&mut self, now: Millis) {
        self.tick(now);
        if !self.succession.part(&mut self.outgoing) {
            for (link, _) in self.island.rows::<Link>().to_vec().into_iter().filter(|(id, _)| *id != LinkId::LOCAL) {
                self.turn_away(link, ISLAND_CLOSED);
            }
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    fn keep_time(&mut self, now: Millis) {
        self.island.pass_time(now.since(self.now).min(LONGEST_STEP));
        self.now = self.now.max(now);
    }

    fn understand(&mut self, id: LinkId, bytes: &[u8]) -> Result<(), Malformed> {
        let Some(&Link { player, stage, .. }) = self.island.get(&id) else { return Ok(()) };
        if bytes.len() > TO_HOST_BYTES {
            return Err(Malformed);
        }
        match (stage, codec::decode(bytes)?) {
            (Stage::Knocking { since, greeted: false }, ToHost::Hello(hello)) => {
                if hello != Hello::of(self.island.rules()) {
                    self.turn_away(id, OUTDATED);
                } else if player == PlayerId::CARETAKER {
                    self.advance(id, Stage::StandingBy);
                } else {
                    self.advance(id, Stage::Knocking { since, greeted: true });
                }
            }
            (Stage::Knocking { greeted: true, .. }, ToHost::Enter { look, passcode, ticket }) => {
                self.admit(id, look, passcode, ticket);
            }
            (Stage::Playing(visit), ToHost::Command(order)) => {
                // A command sent again, after a change of host, must not be obeyed twice.
                if order.sequence > visit.done {
                    self.advance(id, Stage::Playing(Visit { done: order.sequence, ..visit }));
                    self.obey(id, visit.slot, &order)?;
                }
            }
            (Stage::Playing(Visit { slot, .. }), ToHost::Moved { number, body }) => {
                let is_late = self.moves.iter().any(|&(link, last)| link == id && last >= number);
                if !is_late && allowance::spend(&mut self.island, slot, REPORTS, 1).is_ok() {
                    self.moves.retain(|(link, _)| *link != id);
                    self.moves.push((id, number));
                    bodies::report(&mut self.island, slot, body);
                }
            }
            (Stage::Playing(_) | Stage::StandingBy, ToHost::Held(piece)) => {
                self.succession.note_held(id, piece, self.island.clock())
            }
            _ => return Err(Malformed),
        }
        Ok(())
    }

    fn admit(&mut self, id: LinkId, look: Look, passcode: Option<Passcode>, ticket: Ticket) {
        let Some(Link { player, name, .. }) = self.island.get(&id).cloned() else { return };
        if let Some(old) = links::find(&self.island, |other, visit| (other, visit.ticket) == (player, ticket)) {
            self.lose(old);
            self.outgoing.push(Outgoing::Close(old));
        }
        let absence = self.island.get::<Absence>(&(player, ticket)).cloned();
        let arrive = || players::arrive(&mut self.island, &MayJoin { player, passcode }, &name, look);
        let slot = match absence.as_ref().and_then(Absence::held_slot).map_or_else(arrive, Ok) {
            Ok(slot) => slot,
            Err(why) => return self.turn_away(id, why),
        };
        absence.iter().for_each(|absence| absence.give_back(&mut self.island, slot));
        self.island.remove::<Absence>((player, ticket));
        let done = absence.map(|absence| absence.done);
        self.advance(id, Stage::Playing(Visit { ticket, slot, done: done.unwrap_or(Sequence(0)) }));
        self.telling.welcome(id, done);
    }

    fn unlink(&mut self, id: LinkId, hold: Millis) {
        if let Some(&Link { player, stage: Stage::Playing(visit), .. }) = self.island.get(&id) {
            absences::begin(&mut self.island, player, visit, hold);
        }
        self.island.remove::<Link>(id);
        self.moves.retain(|(link, _)| *link != id);
        self.telling.forget(id);
        self.succession.forget(id);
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
        self.outgoing.push(Outgoing::reliably(link, codec::encode(&ToPage::TurnedAway(why))));
        self.close(link);
    }

    fn close(&mut self, link: LinkId) {
        self.disconnect(link);
        self.outgoing.push(Outgoing::Close(link));
    }
}
