//! The authority on one island, or on all the scenes of one [`instance`] of a world.
//!
//! Whatever outlasts a tick is in the island's tables, so an heir can carry on from any tick.

mod absences;
mod displays;
mod feed;
mod instance;
mod links;
mod room;
mod succession;
mod telling;

use isles_features::keep_open::ISLAND_CLOSED;
use isles_island::allowance::{self, Rate};
use isles_island::players::{Dismissed, MayJoin};
use isles_island::{Island, Refusal, RowChange, Rules, Slot, acting, bodies, players};
use isles_profile::Look;
use isles_wire::codec::{self, Malformed};
use isles_wire::net::Tenure;
use isles_wire::{Lane, LinkId, Millis, PageId, Passcode, PlayerId};

use absences::Absence;
use displays::Screen;
use feed::{Beat, Moment};
use instance::Briefing;
pub use instance::{Terms, books};
use links::{Link, Stage, Visit};
use room::Room;
use succession::Succession;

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
    instance::register(rules);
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
    /// Every link opens into the first, which is the island itself or an instance's hall.
    rooms: Vec<Room>,
    now: Millis,
    beat: Beat,
    /// The last tick at which a room was opened or closed.
    arranged: Beat,
    /// The number of each link's last report of its body.
    moves: Vec<(LinkId, u32)>,
    screens: Vec<Screen>,
    briefing: Briefing,
    succession: Succession,
    outgoing: Vec<Outgoing>,
}

impl Host {
    pub fn new(island: Island, now: Millis) -> Host {
        let (beat, arranged, moves, screens, briefing, succession, outgoing) = Default::default();
        Host { rooms: vec![Room::new(island)], now, beat, arranged, moves, screens, briefing, succession, outgoing }
    }

    /// Carries on with another host's island, and any scenes. Its links are gone, and so is its own player.
    pub fn succeed(island: Island, scenes: Vec<Island>, now: Millis) -> Host {
        let mut host = Host::new(island, now);
        host.rooms.extend(scenes.into_iter().map(Room::new));
        books::doubt(host.island_mut());
        host.disconnect(LinkId::LOCAL);
        host.links().into_iter().for_each(|link| host.unlink(link, HELD_AFTER_A_HANDOVER));
        host
    }

    pub fn into_island(mut self) -> Island {
        self.rooms.swap_remove(0).island
    }

    /// For an instance, its hall.
    pub fn island(&self) -> &Island {
        &self.rooms[0].island
    }

    /// What is written is told at the next tick.
    pub(crate) fn island_mut(&mut self) -> &mut Island {
        &mut self.rooms[0].island
    }

    /// A link has opened, to a player whose pass has been checked.
    pub fn connect(&mut self, now: Millis, link: LinkId, player: PlayerId, name: &str) {
        self.disconnect(link);
        self.keep_time(now);
        let stage = Stage::Knocking { since: self.island().clock(), greeted: false };
        self.island_mut().put(link, Link { player, name: name.to_owned(), stage });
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
        self.beat.0 += 1;
        for link in links::knocking_since(self.island(), self.island().clock().since(GREETING_WAIT)) {
            self.close(link);
        }
        let is_an_instance = books::is_a_hall(self.island());
        (usize::from(is_an_instance)..self.rooms.len()).for_each(|room| self.tick_room(room));
        if is_an_instance {
            self.tick_instance();
        }
        self.tick_displays();
        let mut answered = Vec::new();
        let mut changes: Vec<_> =
            self.rooms.iter_mut().map(|room| room.tell(&mut answered, &mut self.outgoing)).collect();
        self.tell_displays(&changes[0]);
        changes.iter_mut().flat_map(|changes| &mut changes.rows).for_each(RowChange::abridge);
        let islands = self.rooms.iter().map(|room| &room.island).collect();
        let moment = Moment { beat: self.beat, islands, changes, arranged: self.arranged };
        self.succession.tick(&moment, &answered, &mut self.outgoing);
    }

    /// This host is about to go: the heir is sent the last of the will, or else everyone is told that it is over.
    pub fn part(&mut self, now: Millis) {
        self.tick(now);
        if !self.succession.part(&mut self.outgoing) {
            for link in self.links().into_iter().filter(|&link| link != LinkId::LOCAL) {
                self.turn_away(link, ISLAND_CLOSED);
            }
        }
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    fn tick_room(&mut self, room: usize) {
        let island = &mut self.rooms[room].island;
        let local = links::visit_on(island, LinkId::LOCAL).map(|visit| visit.slot);
        acting::appoint(island, local);
        island.tick();
        for (slot, Dismissed(why)) in island.rows::<Dismissed>().to_vec() {
            let link = links::find(&self.rooms[room].island, |_, visit| visit.slot == slot);
            link.into_iter().for_each(|link| self.turn_away(link, why.clone()));
        }
        absences::tick(&mut self.rooms[room].island);
    }

    fn keep_time(&mut self, now: Millis) {
        let span = now.since(self.now).min(LONGEST_STEP);
        self.rooms.iter_mut().for_each(|room| room.island.pass_time(span));
        self.now = self.now.max(now);
    }

    fn links(&self) -> Vec<LinkId> {
        self.rooms.iter().flat_map(|room| room.island.rows::<Link>()).map(|&(link, _)| link).collect()
    }

    fn understand(&mut self, id: LinkId, bytes: &[u8]) -> Result<(), Malformed> {
        if let Some(place) = self.screens.iter().position(|screen| screen.link == id) {
            return self.hear_display(place, bytes);
        }
        let clock = self.island().clock();
        let Some(room) = self.rooms.iter_mut().find(|room| room.has(id)) else { return Ok(()) };
        let Some(&Link { player, stage, .. }) = room.island.get(&id) else { return Ok(()) };
        if bytes.len() > TO_HOST_BYTES {
            return Err(Malformed);
        }
        match (stage, codec::decode(bytes)?) {
            (Stage::Knocking { since, greeted: false }, ToHost::Hello(hello)) => {
                if hello != Hello::of(room.island.rules()) {
                    self.turn_away(id, OUTDATED);
                } else if player == PlayerId::CARETAKER {
                    room.advance(id, Stage::StandingBy);
                } else {
                    room.advance(id, Stage::Knocking { since, greeted: true });
                }
            }
            (Stage::Knocking { greeted: true, .. }, ToHost::Enter { look, passcode, ticket }) => {
                let entrant = Entrant { link: id, player, look, passcode, ticket };
                self.drop_earlier_link(&entrant);
                match books::is_a_hall(self.island()) {
                    true => self.receive_in_hall(entrant),
                    false => _ = self.admit(0, &entrant),
                }
            }
            (Stage::Playing(visit), ToHost::Command(order)) => {
                // A command sent again, after a change of host, must not be obeyed twice.
                if order.sequence > visit.done {
                    room.advance(id, Stage::Playing(Visit { done: order.sequence, ..visit }));
                    obey(room, id, visit.slot, &order)?;
                }
            }
            (Stage::Playing(Visit { slot, .. }), ToHost::Moved { number, body }) => {
                let is_late = self.moves.iter().any(|&(link, last)| link == id && last >= number);
                if !is_late && allowance::spend(&mut room.island, slot, REPORTS, 1).is_ok() {
                    self.moves.retain(|(link, _)| *link != id);
                    self.moves.push((id, number));
                    bodies::report(&mut room.island, slot, body);
                }
            }
            (Stage::Playing(_) | Stage::StandingBy, ToHost::Held(piece)) => self.succession.note_held(id, piece, clock),
            _ => return Err(Malformed),
        }
        Ok(())
    }

    fn drop_earlier_link(&mut self, entrant: &Entrant) {
        if let Some(old) = self.rooms.iter().find_map(|room| room.link_of(entrant.player, entrant.ticket)) {
            self.lose(old);
            self.outgoing.push(Outgoing::Close(old));
        }
    }

    fn admit(&mut self, room: usize, &Entrant { link: id, player, look, passcode, ticket }: &Entrant) -> Option<Slot> {
        let name = self.island().get::<Link>(&id)?.name.clone();
        let island = &mut self.rooms[room].island;
        let absence = island.get::<Absence>(&(player, ticket)).cloned();
        let arrive = || players::arrive(island, &MayJoin { player, passcode }, &name, look);
        let arrived = absence.as_ref().and_then(Absence::held_slot).map_or_else(arrive, Ok);
        let slot = arrived.map_err(|why| self.turn_away(id, why)).ok()?;
        self.island_mut().remove::<Link>(id);
        let Room { island, telling, .. } = &mut self.rooms[room];
        absence.iter().for_each(|absence| absence.give_back(island, slot));
        island.remove::<Absence>((player, ticket));
        let done = absence.map(|absence| absence.done);
        let stage = Stage::Playing(Visit { ticket, slot, done: done.unwrap_or(Sequence(0)) });
        island.put(id, Link { player, name, stage });
        telling.welcome(id, done);
        Some(slot)
    }

    fn unlink(&mut self, id: LinkId, hold: Millis) {
        for Room { island, telling, .. } in &mut self.rooms {
            if let Some(&Link { player, stage: Stage::Playing(visit), .. }) = island.get(&id) {
                absences::begin(island, player, visit, hold);
            }
            island.remove::<Link>(id);
            telling.forget(id);
        }
        self.moves.retain(|(link, _)| *link != id);
        self.screens.retain(|screen| screen.link != id);
        self.briefing.forget(id);
        self.succession.forget(id);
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

/// Somebody who has asked to come in.
struct Entrant {
    link: LinkId,
    player: PlayerId,
    look: Look,
    passcode: Option<Passcode>,
    ticket: Ticket,
}

fn obey(room: &mut Room, id: LinkId, by: Slot, order: &Order) -> Result<(), Malformed> {
    let mut outcome = allowance::spend(&mut room.island, by, MESSAGES, 1);
    if outcome.is_ok() {
        bodies::report(&mut room.island, by, order.body);
        outcome = room.island.obey(by, order.command, &order.bytes)?;
    }
    room.telling.answer(id, outcome);
    Ok(())
}
