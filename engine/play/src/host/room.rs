//! One of the islands that a host runs. Only an instance of a world has more than one.

use std::rc::Rc;

use isles_island::{Changes, Island};
use isles_wire::{LinkId, PlayerId};
use isles_worlds::acts::Script;

use super::Outgoing;
use super::absences::Absence;
use super::instance::scenes;
use super::links::{self, Link, Stage};
use super::telling::Telling;
use crate::protocol::Ticket;

pub(super) struct Room {
    pub island: Island,
    pub telling: Telling,
    /// Of the world that it is a scene of.
    pub script: Option<Rc<Script>>,
}

impl Room {
    pub fn new(island: Island) -> Room {
        Room { telling: Telling::new(&island), script: scenes::script_of(&island), island }
    }

    pub fn has(&self, link: LinkId) -> bool {
        self.island.get::<Link>(&link).is_some()
    }

    pub fn link_of(&self, player: PlayerId, ticket: Ticket) -> Option<LinkId> {
        links::find(&self.island, |other, visit| (other, visit.ticket) == (player, ticket))
    }

    pub fn awaits(&self, player: PlayerId, ticket: Ticket) -> bool {
        self.island.get::<Absence>(&(player, ticket)).is_some_and(|absence| absence.held_slot().is_some())
    }

    pub fn advance(&mut self, id: LinkId, stage: Stage) {
        self.island.update(id, |link: &mut Link| link.stage = stage);
    }

    /// Tells its players of this tick, and gives what its heir is to hear.
    pub fn tell(&mut self, answered: &mut Vec<LinkId>, out: &mut Vec<Outgoing>) -> Changes {
        let changes = self.island.take_changes();
        answered.extend(self.telling.answered());
        self.telling.tell(&self.island, changes.clone(), out);
        changes.into_bequest()
    }
}
