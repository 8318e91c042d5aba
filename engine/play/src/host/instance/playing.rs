//! One tick of an instance: what its players have touched, and all that follows.

use std::rc::Rc;

use glam::Vec3;
use isles_catalog::Facing;
use isles_features::worlds::{Belongings, Notes, Passage, Wishes, Within};
use isles_island::bodies::{Body, Stance};
use isles_island::{Island, Slot, Spot, chance};
use isles_wire::Millis;
use isles_worlds::acts::{Actor, Acts, Note, Script, Sending};
use isles_worlds::limits::CHAIN_DEPTH;
use isles_worlds::{Kind, Piece, PieceId, Place, Pocket, Scene, SceneId, Transfer};

use super::travel::Landing;
use super::{Guest, books, scenes};
use crate::host::Host;

const NOTES_KEPT: usize = 16;
/// From a player's middle to a pickup's.
const PICKUP_REACH: f32 = 1.1;
/// Above the soles, so that a body which is settling does not count as in the floor.
const ANKLE: Vec3 = Vec3::new(0.0, 0.1, 0.0);

/// One player at the start of the tick.
struct Part {
    guest: Guest,
    script: Rc<Script>,
    scene: SceneId,
    within: Within,
    has_moved_in_or_out: bool,
    touched: Vec<PieceId>,
}

pub(super) fn place_of(body: &Body) -> Place {
    let at = Spot::of((body.feet.position() + ANKLE).floor().as_ivec3()).cell().to_array().map(|along| along as u8);
    let yaw = body.yaw.radians();
    Place { at, facing: Facing::nearest(yaw.sin(), yaw.cos()) }
}

/// Those that hold a player's feet or head.
pub(super) fn zones_at(scene: &Scene, body: &Body) -> Vec<PieceId> {
    let [x, y, z] = place_of(body).at.map(i32::from);
    let zones = scene.pieces.iter().filter(|piece| matches!(piece.kind, Kind::Zone { .. }));
    zones.filter(|zone| zone.holds([x, y, z]) || zone.holds([x, y + 1, z])).map(|zone| zone.id).collect()
}

fn pickups_at<'a>(scene: &'a Scene, body: &'a Body) -> impl Iterator<Item = PieceId> + 'a {
    let is_near = |piece: &&Piece| {
        isles_island::bodies::distance_to(body, Spot::of(scenes::cell_of(piece.place)).centre()) <= PICKUP_REACH
    };
    scene.pieces.iter().filter(|piece| matches!(piece.kind, Kind::Pickup { .. })).filter(is_near).map(|piece| piece.id)
}

impl Host {
    pub(super) fn play(&mut self) {
        self.guests().into_iter().for_each(|guest| self.reload_if_wished(guest));
        let guests = self.guests();
        let parts: Vec<Part> = guests.iter().filter_map(|&guest| self.observe(guest)).collect();
        if self.briefing.company.iter().any(|last| guests.iter().all(|guest| guest.player != last.player)) {
            books::hurry(self.island_mut());
        }
        let is_new = std::mem::replace(&mut self.briefing.company, guests) != self.briefing.company;
        if is_new || parts.iter().any(|part| part.has_moved_in_or_out || !part.touched.is_empty()) {
            self.act(&parts);
        }
        self.guests().into_iter().for_each(|guest| self.open_passage(guest));
    }

    /// The wish stands until the new version has come.
    fn reload_if_wished(&mut self, guest: Guest) {
        let island = &mut self.rooms[guest.room].island;
        if island.get::<Wishes>(&guest.slot).is_some_and(|wishes| wishes.reloads)
            && let Some(edition) = self.briefing.newest()
        {
            island.remove::<Wishes>(guest.slot);
            self.resume(guest, &edition);
        }
    }

    fn observe(&mut self, guest @ Guest { player, room, slot }: Guest) -> Option<Part> {
        let (script, id) = self.script_of(guest)?;
        let (scene, island) = (script.world.scene(id)?, &mut self.rooms[room].island);
        let (body, before) = (*island.get::<Body>(&slot)?, island.get::<Within>(&slot).cloned().unwrap_or_default());
        let mut pieces = zones_at(scene, &body);
        pieces.extend(pickups_at(scene, &body));
        let mut touched: Vec<PieceId> = pieces.iter().copied().filter(|it| !before.pieces.contains(it)).collect();
        island.update(slot, |wishes: &mut Wishes| {
            let is_a_block = |piece: &&Piece| !matches!(piece.kind, Kind::Zone { .. } | Kind::Pickup { .. });
            let piece_at = |at: Spot| scene.pieces.iter().filter(is_a_block).find(|it| it.holds(at.cell().into()));
            touched.extend(wishes.pressed.drain(..).filter_map(piece_at).map(|piece| piece.id));
        });
        let has_moved_in_or_out = pieces != before.pieces;
        island.put(slot, Within { pieces: pieces.clone(), hops: 0 });
        // Nobody is brought back to the middle of a jump.
        if body.stance != Stance::Airborne && books::stood(self.island(), player).is_some() {
            books::set_stood(self.island_mut(), player, id, place_of(&body));
        }
        Some(Part { guest, script, scene: id, within: Within { pieces, ..before }, has_moved_in_or_out, touched })
    }

    fn act(&mut self, parts: &[Part]) {
        let (terms, newest) = (self.briefing.terms.clone(), self.briefing.newest());
        let is_all_reloaded =
            |version| (1..self.rooms.len()).all(|it| self.setting(it).map(|it| it.version) == version);
        let newest = newest.filter(|edition| is_all_reloaded(Some(edition.version)));
        let hall = self.island_mut();
        let terms = terms.filter(|_| !books::is_in_doubt(hall));
        let (gates, transfers) = terms.as_ref().map_or((&[][..], &[][..]), |it| (&it.gates, &it.post.transfers));
        let mut actors = Vec::new();
        for Part { guest: Guest { player, .. }, script, scene, within, .. } in parts {
            let (mut pocket, mut notes) = (books::pocket(hall, *player), Vec::new());
            unpack(&mut pocket, transfers.iter().filter(|it| it.player == *player), script, &mut notes);
            let gates = if books::leaving(hall, *player).is_some() { &[] } else { gates };
            actors.push(Actor { script, scene: *scene, within: &within.pieces, gates, pocket, notes, sent: None });
        }
        let mut acts = Acts::new(books::commons(hall), actors, chance::draw(hall));
        newest.filter(|_| terms.is_some()).iter().for_each(|edition| acts.commons.adapt_to(&edition.manifest));
        acts.settle();
        for (who, part) in parts.iter().enumerate() {
            for &piece in &part.touched {
                acts.touch(who, piece);
            }
        }
        if parts.iter().any(|part| !part.touched.is_empty()) {
            acts.settle();
        }
        books::set_commons(hall, acts.commons.clone());
        for (who, part) in parts.iter().enumerate() {
            let belongings = belongings(&mut acts, who);
            self.rooms[part.guest.room].island.put(part.guest.slot, belongings);
        }
        parts.iter().zip(acts.actors).for_each(|(part, actor)| self.follow_up(part, actor));
    }

    fn follow_up(&mut self, part: &Part, Actor { pocket, mut notes, sent, .. }: Actor) {
        let (Guest { player, room, slot }, hall) = (part.guest, self.island_mut());
        let (before, clock) = (books::pocket(hall, player), hall.clock());
        let (has_crossed, has_received) = (pocket.crossing != before.crossing, pocket.received != before.received);
        books::set_pocket(hall, player, pocket);
        if has_received {
            books::hurry(hall);
        }
        let passage = books::leaving(hall, player).filter(|_| has_crossed).map(|to| Passage { to, is_open: false });
        let is_looping = usize::from(part.within.hops) >= CHAIN_DEPTH;
        let sender = sent.filter(|_| is_looping).and_then(|sent| part.script.world.piece(sent.by));
        notes.extend(sender.map(|(_, piece)| Note::Loop(piece.name.clone())));
        let island = &mut self.rooms[room].island;
        passage.into_iter().for_each(|passage| island.put(slot, passage));
        tell(island, slot, clock, notes);
        if let Some(sent) = sent.filter(|_| !is_looping) {
            self.carry(part, sent);
        }
    }

    fn carry(&mut self, part: &Part, Sending { scene, to, .. }: Sending) -> Option<()> {
        let target = to.and_then(|id| part.script.world.piece(id)).map(|(_, piece)| piece);
        let landing = target.map_or(Landing::Spawn, |piece| Landing::At(scenes::place_by(piece)));
        let version = self.setting(part.guest.room)?.version;
        let Guest { room, slot, .. } = self.send_to(part.guest, version, scene, landing)?;
        // The zone that they are sent to does not act, so two can lead to each other.
        let pieces = target.filter(|it| matches!(it.kind, Kind::Zone { .. })).map(|it| it.id).into_iter().collect();
        self.rooms[room].island.put(slot, Within { pieces, hops: part.within.hops.saturating_add(1) });
        Some(())
    }

    fn open_passage(&mut self, Guest { player, room, slot }: Guest) {
        if !books::is_in_doubt(self.island()) && books::leaving(self.island(), player).is_none() {
            self.rooms[room].island.update(slot, |passage: &mut Passage| passage.is_open = true);
        }
    }
}

/// In order, since a pocket remembers only the last that it has had.
fn unpack<'a>(
    pocket: &mut Pocket,
    transfers: impl Iterator<Item = &'a Transfer>,
    script: &Script,
    notes: &mut Vec<Note>,
) {
    for transfer in transfers {
        let is_new = transfer.id > pocket.received;
        if !pocket.receive(transfer, &script.world) {
            return;
        }
        notes.extend(transfer.things.iter().filter(|_| is_new).cloned().map(Note::Got));
    }
}

fn belongings(acts: &mut Acts, who: usize) -> Belongings {
    let Actor { script, ref pocket, .. } = acts.actors[who];
    let Pocket { bag, journal, read, .. } = pocket.clone();
    let record = |sign| match script.world.piece(sign)? {
        (_, Piece { name, kind: Kind::Sign { text }, .. }) => Some((sign, name.clone(), acts.fill(who, text))),
        _ => None,
    };
    Belongings { bag, journal, records: read.into_iter().filter_map(record).collect() }
}

fn tell(island: &mut Island, slot: Slot, clock: Millis, mut fresh: Vec<Note>) {
    fresh.dedup_by(|one, other| one == other && matches!(one, Note::Loop(_)));
    let Notes(mut notes) = island.get(&slot).cloned().unwrap_or_default();
    notes.extend(fresh.into_iter().enumerate().map(|(place, note)| (clock, place as u8, note)));
    notes.drain(..notes.len().saturating_sub(NOTES_KEPT));
    island.put(slot, Notes(notes));
}
