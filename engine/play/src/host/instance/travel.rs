//! Letting players into an instance, and taking them from place to place in it.

use std::rc::Rc;

use isles_features::worlds::{CAME_IN_ELSEWHERE, Notes, Passage, SCENE_DAMAGED, Within};
use isles_island::bodies::{self, Body, Placing, Yaw};
use isles_island::players::{self, Dismissed, ISLAND_FULL, MayJoin, Player};
use isles_island::{Refusal, chance, rewards, seats};
use isles_worlds::acts::Script;
use isles_worlds::{Edition, Place, SceneId, Version};

use super::{Guest, books, playing, scenes};
use crate::host::links::{self, Link, Stage, Visit};
use crate::host::room::Room;
use crate::host::{Entrant, Host};

/// Where in a scene a player is put.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Spawn,
    At(Place),
    /// Where they already were, so whatever zone is there has acted on them before.
    Back(Place),
}

impl Host {
    /// One whose place is held has it back at once.
    pub(in crate::host) fn receive_in_hall(&mut self, entrant: Entrant) {
        match self.rooms.iter().position(|room| room.awaits(entrant.player, entrant.ticket)) {
            Some(room) => _ = self.admit(room, &entrant),
            None => {
                self.briefing.forget(entrant.link);
                self.briefing.waiting.push(entrant);
            }
        }
    }

    pub(super) fn let_in_the_waiting(&mut self) {
        let (Some(terms), Some(edition)) = (self.briefing.terms.clone(), self.briefing.newest()) else { return };
        if books::is_in_doubt(self.island()) {
            return;
        }
        for player in books::start_new_lives(self.island_mut(), &terms.post) {
            if let Some(guest) = self.guests().into_iter().find(|guest| guest.player == player) {
                self.resume(guest, &edition);
            }
        }
        for entrant in std::mem::take(&mut self.briefing.waiting) {
            if let Err(why) = self.let_in(&entrant, &edition, terms.max_users) {
                self.turn_away(entrant.link, why);
            }
        }
    }

    fn let_in(&mut self, entrant: &Entrant, edition: &Edition, max_users: u8) -> Result<(), Refusal> {
        let (own, others): (Vec<Guest>, Vec<Guest>) =
            self.guests().into_iter().partition(|it| it.player == entrant.player);
        ISLAND_FULL.unless(!own.is_empty() || others.len() < max_users.into())?;
        let (scene, landing) = self.where_to_resume(entrant.player, edition)?;
        let room = self.room_for(edition.version, scene).ok_or(SCENE_DAMAGED)?;
        for Guest { room, slot, .. } in own {
            self.rooms[room].island.put(slot, Dismissed(CAME_IN_ELSEWHERE));
        }
        if let Some(slot) = self.admit(room, entrant) {
            self.land(Guest { player: entrant.player, room, slot }, landing);
        }
        Ok(())
    }

    fn where_to_resume(&self, player: isles_wire::PlayerId, edition: &Edition) -> Result<(SceneId, Landing), Refusal> {
        let world = &edition.manifest;
        match books::stood(self.island(), player).filter(|&(scene, _)| world.scene(scene).is_some()) {
            Some((scene, place)) => Ok((scene, Landing::Back(place))),
            None => world.scenes.first().map(|main| (main.id, Landing::Spawn)).ok_or(SCENE_DAMAGED),
        }
    }

    /// Takes a player to where they last stood, as that is in this version.
    pub(super) fn resume(&mut self, guest: Guest, edition: &Edition) {
        if let Ok((scene, landing)) = self.where_to_resume(guest.player, edition) {
            self.send_to(guest, edition.version, scene, landing);
        }
    }

    /// In the version that they are playing, unless only the newest is to be had. Gives them as they are afterwards.
    pub(super) fn send_to(
        &mut self,
        guest: Guest,
        version: Version,
        scene: SceneId,
        landing: Landing,
    ) -> Option<Guest> {
        let newest = self.briefing.terms.as_ref().map_or(version, |terms| terms.version);
        let room = self.room_for(version, scene).or_else(|| self.room_for(newest, scene))?;
        seats::stand_up(&mut self.rooms[guest.room].island, guest.slot);
        let moved = if room == guest.room { guest } else { self.change_room(guest, room)? };
        self.land(moved, landing);
        if room != guest.room {
            books::hurry(self.island_mut());
        }
        Some(moved)
    }

    fn room_for(&mut self, version: Version, scene: SceneId) -> Option<usize> {
        let is_it = |&room: &usize| self.setting(room).is_some_and(|it| (it.version, it.scene) == (version, scene));
        (1..self.rooms.len()).find(is_it).or_else(|| {
            let (edition, hall) = (self.briefing.edition(version)?, self.island_mut());
            let (id, seed) = (books::next_room(hall), chance::draw(hall));
            let mut island = scenes::open(Rc::clone(hall.rules()), &edition, scene, id, seed)?;
            scenes::lay_pieces(&mut island, edition.manifest.scene(scene)?, &books::commons(hall));
            self.rooms.push(Room::new(island));
            self.arranged = self.beat;
            Some(self.rooms.len() - 1)
        })
    }

    /// One whose link is broken stays where they are.
    fn change_room(&mut self, Guest { player, room: from, slot: old }: Guest, room: usize) -> Option<Guest> {
        let [left, entered] = self.rooms.get_disjoint_mut([from, room]).ok()?;
        let (before, island) = (&mut left.island, &mut entered.island);
        let id = links::find(before, |_, visit| visit.slot == old)?;
        let (link, figure) = (before.get::<Link>(&id)?.clone(), before.get::<Player>(&old)?);
        let visit = link.visit()?;
        let slot = players::arrive(island, &MayJoin { player, passcode: None }, &figure.name, figure.look).ok()?;
        rewards::totals(before, old).for_each(|(tally, total)| rewards::add(island, slot, tally, total));
        // With its count, so that no report from the last scene passes for one from this.
        before.get::<Placing>(&old).into_iter().for_each(|&placing| island.put(slot, placing));
        before.get::<Notes>(&old).into_iter().for_each(|notes| island.put(slot, notes.clone()));
        before.get::<Passage>(&old).into_iter().for_each(|&passage| island.put(slot, passage));
        island.put(id, Link { stage: Stage::Playing(Visit { slot, ..visit }), ..link });
        entered.telling.welcome(id, Some(visit.done));
        players::leave(before, old);
        before.remove::<Link>(id);
        left.telling.forget(id);
        Some(Guest { player, room, slot })
    }

    fn land(&mut self, guest @ Guest { room, slot, player }: Guest, landing: Landing) {
        let Some((script, scene)) = self.script_of(guest) else { return };
        let Some(scene) = script.world.scene(scene) else { return };
        let island = &mut self.rooms[room].island;
        let yaw = |place: Place| Yaw::of(place.facing.yaw());
        match landing {
            Landing::At(place) | Landing::Back(place) if island.grid().contains(scenes::cell_of(place)) => {
                bodies::stand_at(island, slot, scenes::cell_of(place), yaw(place));
            }
            _ => {
                island.remove::<Body>(slot);
                bodies::put_at_start(island, slot);
                let turned = island.get::<Body>(&slot).zip(scene.spawn).map(|(&it, at)| Body { yaw: yaw(at), ..it });
                turned.into_iter().for_each(|body| bodies::place(island, slot, body));
            }
        }
        let Some(&body) = island.get::<Body>(&slot) else { return };
        let pieces = if matches!(landing, Landing::Back(_)) { playing::zones_at(scene, &body) } else { Vec::new() };
        island.put(slot, Within { pieces, hops: 0 });
        let hall = self.island_mut();
        let mut pocket = books::pocket(hall, player);
        pocket.adapt_to(&script.world);
        books::set_pocket(hall, player, pocket);
        books::set_stood(hall, player, scene.id, playing::place_of(&body));
        self.stir();
    }

    pub(super) fn script_of(&self, guest: Guest) -> Option<(Rc<Script>, SceneId)> {
        self.rooms[guest.room].script.clone().zip(self.setting(guest.room).map(|setting| setting.scene))
    }
}
