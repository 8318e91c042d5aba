//! Who may enter a world. Every way in asks here.

use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::Visibility;
use isles_wire::{Code, InstanceId, Millis, PlayerId, WorldId};

use crate::presence::Caller;
use crate::records::admissions::{self, By};
use crate::records::instances::{self, Instance};
use crate::records::worlds::{self, World};
use crate::records::{Db, Outcome, blocks, codes, pockets, require};
use crate::state::State;

/// Somebody at the door.
#[derive(Clone, Copy)]
pub struct Comer {
    pub player: PlayerId,
    /// They have no login where one is needed, so only a share link lets them in.
    pub needs_link: bool,
}

impl Comer {
    pub fn of(state: &State, caller: &Caller) -> Result<Comer, Why> {
        match caller.playing() {
            Ok(player) => Ok(Comer { player, needs_link: false }),
            Err(Why::NeedsLogin) if !caller.is_dismissed() && state.locks_in(None) != Some(Millis(0)) => {
                Ok(Comer { player: caller.player(), needs_link: true })
            }
            Err(why) => Err(why),
        }
    }

    /// It is the same for a world that is not there.
    pub fn refusal(self) -> Why {
        if self.needs_link { Why::NeedsLogin } else { Why::NotFound }
    }

    pub fn may_enter(self, db: &Db, world: &World) -> Outcome<bool> {
        let has = |by| admissions::has(db, world.id, self.player, by);
        let is_welcome = world.author == self.player || world.settings.visibility == Visibility::Public;
        let is_let_in = !self.needs_link && (is_welcome || has(By::Gate)?) || has(By::Link)?;
        Ok(is_let_in && world.newest.is_some() && !blocks::parted_from(db, self.player)?.contains(&world.author))
    }

    /// It has a version.
    pub fn world(self, db: &Db, id: WorldId) -> Outcome<World> {
        let world = worlds::find(db, id)?.ok_or(self.refusal())?;
        Ok(require(self.may_enter(db, &world)?, self.refusal()).map(|()| world)?)
    }

    /// One that they have entered. For somebody who has been shut out since, it is as good as gone.
    pub fn instance(self, db: &Db, id: InstanceId) -> Outcome<(World, Instance)> {
        let instance = instances::get(db, id)?;
        let world = worlds::get(db, instance.world)?;
        require(pockets::has_entered(db, id, self.player)? && self.may_enter(db, &world)?, Why::InstanceGone)?;
        Ok((world, instance))
    }

    /// The same, by its code.
    pub fn instance_under(self, db: &Db, code: Code) -> Outcome<(World, Instance)> {
        let instance = codes::title(db, code)?.and_then(|title| instances::behind(title.island));
        self.instance(db, instance.ok_or(Why::InstanceGone)?)
    }

    /// One that they have entered, and that others can be in.
    pub fn shared_instance(self, db: &Db, id: InstanceId) -> Outcome<(World, Instance)> {
        let (world, instance) = self.instance(db, id)?;
        Ok(require(instance.solo.is_none(), Why::InstanceGone).map(|()| (world, instance))?)
    }
}
