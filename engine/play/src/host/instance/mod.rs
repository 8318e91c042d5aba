//! Hosting one instance of a world.
//!
//! Its progress is in the first room, the hall, where nobody plays. Each scene with anybody in it is a further room,
//! and there may be one for each version that is still being played. A scene is only a view of the hall's rows, so it
//! is closed when it is empty, and opened again from its file.

pub mod books;
mod playing;
pub(super) mod scenes;
mod travel;

use std::rc::Rc;

use isles_features::worlds::{self, Setting};
use isles_island::players::{Dismissed, Player};
use isles_island::{Rules, Slot};
use isles_wire::{LinkId, PlayerId, WorldId};
use isles_worlds::{Edition, Post, Revision, Save, Version};

use super::{Entrant, Host};

/// How the keeper says that the instance is to be run.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// What newcomers play.
    pub version: Version,
    pub max_users: u8,
    /// The worlds that can be crossed to: none while the keeper is away.
    pub gates: Vec<WorldId>,
    pub post: Post,
}

/// What a host is given by its own page, and so does not hand over.
#[derive(Default)]
pub(super) struct Briefing {
    terms: Option<Rc<Terms>>,
    editions: Vec<Rc<Edition>>,
    waiting: Vec<Entrant>,
    /// Who was here when pieces last acted. It is emptied to have them act again.
    company: Vec<Guest>,
}

impl Briefing {
    pub fn forget(&mut self, link: LinkId) {
        self.waiting.retain(|entrant| entrant.link != link);
    }

    fn edition(&self, version: Version) -> Option<Rc<Edition>> {
        self.editions.iter().find(|edition| edition.version == version).cloned()
    }

    fn newest(&self) -> Option<Rc<Edition>> {
        self.edition(self.terms.as_ref()?.version)
    }
}

/// A player in the instance. `room` holds only until rooms are next closed.
#[derive(Clone, Copy, PartialEq)]
struct Guest {
    player: PlayerId,
    room: usize,
    slot: Slot,
}

pub(super) fn register(rules: &mut Rules) {
    books::register(rules);
    scenes::register(rules);
}

impl Host {
    /// Nobody new comes in before this, the terms' version, and [`Host::note_save`]. Saying it again costs little.
    pub fn brief(&mut self, terms: Terms, edition: &Rc<Edition>) {
        if self.briefing.terms.as_deref() != Some(&terms) {
            self.briefing.terms = Some(Rc::new(terms));
            self.stir();
        }
        if self.briefing.edition(edition.version).is_none() {
            self.briefing.editions.push(Rc::clone(edition));
        }
    }

    /// What the keeper holds, fetched under this host's own tenure.
    pub fn note_save(&mut self, save: &Save) {
        books::reconcile(self.island_mut(), save);
        self.stir();
    }

    /// The keeper has committed this.
    pub fn note_saved(&mut self, revision: Revision) {
        books::note_saved(self.island_mut(), revision);
    }

    pub(super) fn tick_instance(&mut self) {
        self.let_in_the_waiting();
        self.play();
        self.close_empty_rooms();
        self.show();
    }

    fn stir(&mut self) {
        self.briefing.company.clear();
    }

    fn guests(&self) -> Vec<Guest> {
        let mut guests = Vec::new();
        for (room, island) in self.rooms.iter().map(|room| &room.island).enumerate().skip(1) {
            let staying = island.rows::<Player>().iter().filter(|(slot, _)| island.get::<Dismissed>(slot).is_none());
            guests.extend(staying.map(|&(slot, ref player)| Guest { player: player.id, room, slot }));
        }
        guests
    }

    fn setting(&self, room: usize) -> Option<&Setting> {
        worlds::setting(&self.rooms[room].island)
    }

    fn close_empty_rooms(&mut self) {
        let empty = self.rooms.extract_if(1.., |room| room.island.rows::<Player>().is_empty()).count();
        if empty > 0 {
            self.arranged = self.beat;
            self.stir();
        }
        let played: Vec<Version> = (1..self.rooms.len()).filter_map(|room| Some(self.setting(room)?.version)).collect();
        let latest = self.briefing.editions.iter().map(|edition| edition.version).max();
        self.briefing.editions.retain(|it| Some(it.version) == latest || played.contains(&it.version));
    }

    fn show(&mut self) {
        let (commons, users) = (books::commons(self.island()), self.guests().len() as u8);
        let newest = self.briefing.terms.as_ref().map(|terms| terms.version);
        for room in &mut self.rooms[1..] {
            let Some((script, setting)) = room.script.as_ref().zip(worlds::setting(&room.island)) else { continue };
            let Some(scene) = script.world.scene(setting.scene) else { continue };
            let is_outdated = newest.map_or(setting.is_outdated, |newest| newest > setting.version);
            let (markers, world_name) = (scenes::markers(&script.world, scene, &commons), setting.world_name.clone());
            room.island.put((), Setting { is_outdated, users, markers, world_name, ..*setting });
            scenes::lay_pieces(&mut room.island, scene, &commons);
        }
    }
}
