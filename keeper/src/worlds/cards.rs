//! A world and its instances as players are shown them.

use isles_signaling::errands::portal::{InstanceRow, WorldCard};
use isles_wire::limits::NAME_CHARS;
use isles_wire::text::tidy_line;
use isles_wire::{PlayerId, manners};
use isles_worlds::limits::TEXT_CHARS;

use super::placing::Crowd;
use crate::records::worlds::{Heading, World};
use crate::records::{Db, Outcome, instances};
use crate::state::guest_name;

pub fn shown_name(typed: &str) -> String {
    manners::mask(&tidy_line(typed, NAME_CHARS).unwrap_or_default())
}

pub fn shown_about(typed: &str) -> String {
    manners::mask(&tidy_line(&typed.replace('\n', " "), TEXT_CHARS).unwrap_or_default())
}

pub fn card(world: &World, heading: &Heading, crowd: &Crowd) -> WorldCard {
    WorldCard {
        world: world.id,
        name: shown_name(&heading.name),
        about: shown_about(&heading.about),
        author: world.author_name.as_deref().map_or_else(|| guest_name(world.author), shown_name),
        is_multiplayer: world.settings.is_multiplayer,
        version: world.version(),
        cover: world.cover,
        players: crowd.in_world(world.id),
    }
}

/// All of the author's, the oldest first.
pub fn rows(db: &Db, world: &World, crowd: &Crowd, viewer: PlayerId) -> Outcome<Vec<InstanceRow>> {
    let row = |instance: instances::Instance| {
        Ok(InstanceRow {
            instance: instance.id,
            name: shown_name(&instance.name),
            players: crowd.in_instance(instance.id).len() as u32,
            is_full: !crowd.has_room(db, world, instance.id, viewer)?,
        })
    };
    instances::shared(db, world.id)?.into_iter().map(row).collect()
}
