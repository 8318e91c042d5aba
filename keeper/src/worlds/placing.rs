//! Who is in which instance, and where a newcomer goes.
//!
//! A place is taken only under the database's lock, so two pages cannot both have the last one.

use std::cmp::Reverse;

use isles_signaling::errands::Why;
use isles_wire::{InstanceId, PageId, PlayerId, WorldId};
use isles_worlds::limits::SAVERS;

use crate::presence::Inside;
use crate::records::instances::{self, Instance};
use crate::records::worlds::World;
use crate::records::{Db, Outcome, blocks, pockets, require};
use crate::state::State;

/// Every page that is in a world, at one moment.
pub struct Crowd(Vec<(Inside, PlayerId, PageId)>);

impl Crowd {
    pub fn now(state: &State) -> Crowd {
        Crowd(state.presence.inside())
    }

    /// Each once, on however many devices.
    fn players(&self, is_counted: impl Fn(&Inside) -> bool) -> Vec<PlayerId> {
        let mut players: Vec<_> =
            self.0.iter().filter(|(at, ..)| is_counted(at)).map(|(_, player, _)| *player).collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    pub fn in_world(&self, world: WorldId) -> u32 {
        self.players(|at| at.world == world).len() as u32
    }

    pub fn in_instance(&self, instance: InstanceId) -> Vec<PlayerId> {
        self.players(|at| at.instance == instance)
    }

    pub fn has_page(&self, instance: InstanceId, page: PageId) -> bool {
        self.0.iter().any(|(at, _, other)| at.instance == instance && *other == page)
    }

    /// To a player, an instance that holds somebody whom a block parts them from looks full.
    pub fn has_room(&self, db: &Db, world: &World, instance: InstanceId, player: PlayerId) -> Outcome<bool> {
        let inside = self.in_instance(instance);
        Ok(inside.contains(&player)
            || inside.len() < world.settings.max_users.into()
                && pockets::other_savers(db, instance, player)? < SAVERS
                && !blocks::parted_from(db, player)?.iter().any(|other| inside.contains(other)))
    }
}

/// Where the player's save lives, for the type that the world has now.
pub fn home(db: &Db, world: &World, player: PlayerId) -> Outcome<Option<InstanceId>> {
    let mut saves = pockets::saves_of(db, player)?.into_iter();
    Ok(saves.find(|save| save.world == world.id && save.is_solo != world.settings.is_multiplayer).map(|it| it.instance))
}

/// In a multiplayer world.
pub fn choose(db: &Db, crowd: &Crowd, world: &World, player: PlayerId, wish: Option<InstanceId>) -> Outcome<Instance> {
    // The world may have been solo when the player set out.
    let solo = instances::solo(db, world.id, player)?.map(|save| save.id);
    let mut shared = instances::shared(db, world.id)?;
    if let Some(wanted) = wish.filter(|&wish| Some(wish) != solo).or(home(db, world, player)?) {
        shared.retain(|instance| instance.id == wanted);
        require(!shared.is_empty(), Why::InstanceGone)?;
    }
    require(!shared.is_empty(), Why::NoInstance)?;
    shared.sort_by_cached_key(|instance| Reverse(crowd.in_instance(instance.id).len()));
    for instance in shared {
        if crowd.has_room(db, world, instance.id, player)? {
            return Ok(instance);
        }
    }
    Err(Why::Full.into())
}
