//! A scene as an island: opening it from its file, and showing on it how the instance stands.

use std::rc::Rc;

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_features::player_limit::PlayerLimit;
use isles_features::worlds::{Look, Marker, RoomId, Setting};
use isles_island::about::About;
use isles_island::players::MOST_PLAYERS;
use isles_island::{Audience, Island, Row, Rules, Spot, about, bodies, chance, edits, file};
use isles_wire::PlayerId;
use isles_worlds::acts::Script;
use isles_worlds::{Commons, Edition, Kind, Manifest, Piece, Place, Scene, SceneId, check};
use serde::{Deserialize, Serialize};

/// For an heir, who may never be given this version.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Written(Manifest);

impl Row for Written {
    type Key = ();
    const NAME: &'static str = "world-manifest";
    const AUDIENCE: Audience = Audience::Host;

    fn is_sound(&self) -> bool {
        check::is_within_limits(&self.0)
    }
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Written>();
}

pub(in crate::host) fn script_of(island: &Island) -> Option<Rc<Script>> {
    island.get(&()).map(|Written(world)| Rc::new(Script::new(world.clone())))
}

pub(super) fn cell_of(place: Place) -> IVec3 {
    IVec3::from_array(place.at.map(i32::from))
}

/// `None` if this build cannot play it.
pub(super) fn open(rules: Rc<Rules>, edition: &Edition, scene: SceneId, room: RoomId, seed: u64) -> Option<Island> {
    let world = Some(&edition.manifest).filter(|world| check::is_within_limits(world))?;
    let (scene, file) = world.scenes.iter().zip(&edition.files).find(|(it, _)| it.id == scene)?;
    let mut island = file::open(rules, file).ok().filter(|island| !about::is_read_only(island))?;
    chance::seed(&mut island, seed);
    let spawn = scene.spawn.map(cell_of).filter(|&cell| island.grid().contains(cell)).map(Spot::of);
    island
        .update((), |about: &mut About| (about.owner, about.start) = (PlayerId::WORLDS, spawn.unwrap_or(about.start)));
    about::rename(&mut island, &scene.name);
    island.put((), PlayerLimit(MOST_PLAYERS));
    island.put((), Written(world.clone()));
    let (world_name, allows_flying, version) = (world.name.clone(), world.allows_flying, edition.version);
    let (is_outdated, users, markers) = Default::default();
    island.put((), Setting { room, version, scene: scene.id, world_name, allows_flying, is_outdated, users, markers });
    Some(island)
}

/// A door that should be shut stays open for as long as somebody stands in it.
pub(super) fn lay_pieces(island: &mut Island, scene: &Scene, commons: &Commons) {
    let mut cells = Vec::new();
    for piece in &scene.pieces {
        let (at, is_on) = (cell_of(piece.place), commons.on.contains(&piece.id));
        let turned = |block| Cell::of(block).with_facing(piece.place.facing);
        match piece.kind {
            Kind::Button => cells.push((at, turned(BlockId::WORLD_BUTTON))),
            Kind::Sign { .. } => cells.push((at, turned(BlockId::WORLD_SIGN))),
            Kind::Gate { .. } => cells.push((at, turned(BlockId::WORLD_GATE))),
            Kind::Lamp { .. } if is_on => cells.push((at, turned(BlockId::WORLD_LAMP_LIT))),
            Kind::Lamp { .. } => cells.push((at, turned(BlockId::WORLD_LAMP))),
            Kind::Door { .. } => {
                let (parts, door) = ([at, at + IVec3::Y], turned(BlockId::WORLD_DOOR));
                let is_held = || parts.iter().any(|&part| bodies::anyone_in(island, part));
                let is_open = is_on || island.grid().get(at) == door.with_open(true) && is_held();
                cells.extend(parts.map(|part| (part, door.with_open(is_open))));
            }
            Kind::Pickup { .. } | Kind::Zone { .. } => {}
        }
    }
    edits::lay(island, &cells);
    island.spread_facts();
}

pub(super) fn markers(world: &Manifest, scene: &Scene, commons: &Commons) -> Vec<Marker> {
    let look = |piece: &Piece| match piece.kind {
        Kind::Pickup { item, .. } if !commons.collected.contains(&piece.id) => {
            Some(Look::Pickup { picture: world.item(item)?.picture.clone() })
        }
        Kind::Zone { size, is_shown: true } => Some(Look::Zone { size }),
        Kind::Sign { .. } => Some(Look::Sign),
        Kind::Gate { .. } => Some(Look::Gate { name: piece.name.clone() }),
        _ => None,
    };
    let marker = |it: &Piece| Some(Marker { piece: it.id, at: Spot::of(it.bounds().0.into()), look: look(it)? });
    scene.pieces.iter().filter_map(marker).collect()
}

/// Where somebody who is sent to a piece stands: in it if they can, and else before it.
pub(super) fn place_by(piece: &Piece) -> Place {
    let Place { at: [x, y, z], facing } = piece.place;
    if matches!(piece.kind, Kind::Zone { .. } | Kind::Pickup { .. }) {
        return piece.place;
    }
    let (dx, dz) = facing.step();
    Place { at: [x.saturating_add_signed(dx as i8), y, z.saturating_add_signed(dz as i8)], facing }
}
