//! Deleting worlds and saves, and what becomes of a player's when they are erased or join a login.

use isles_signaling::errands::Why;
use isles_wire::{InstanceId, PlayerId, WorldId};
use isles_worlds::{Pocket, TransferId};

use crate::records::transfers::{self, Consignment};
use crate::records::{Db, Outcome, admissions, instances, pockets, require, worlds};

pub fn delete_world(db: &Db, world: WorldId) -> Outcome {
    admissions::remove_gates_to(db, world)?;
    transfers::send_back(db, world)?;
    instances::of(db, world)?.iter().try_for_each(|instance| instances::delete(db, instance.id))?;
    worlds::delete(db, world)
}

pub fn delete_save(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome {
    require(pockets::is_a_save(db, instance, player)?, Why::NotFound)?;
    if instances::get(db, instance)?.solo.is_some() {
        return instances::delete(db, instance);
    }
    transfers::consume(db, instance, player, TransferId(u64::MAX))?;
    pockets::start_afresh(db, instance, player)
}

pub fn has_anything(db: &Db, player: PlayerId) -> Outcome<bool> {
    Ok(!(worlds::by(db, player)?.is_empty() && pockets::saves_of(db, player)?.is_empty()))
}

/// What would not go with the player's own row.
pub fn erase(db: &Db, player: PlayerId) -> Outcome {
    worlds::by(db, player)?.iter().try_for_each(|world| delete_world(db, world.id))?;
    let saves = pockets::saves_of(db, player)?;
    saves.iter().filter(|save| save.is_solo).try_for_each(|save| instances::delete(db, save.instance))
}

/// Where both have a save, the login's stands. Each bag comes by post, so that it arrives in that case too, and under
/// a host that knows the pocket only by its old name.
pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    worlds::hand_over(db, from, to)?;
    admissions::hand_over(db, from, to)?;
    transfers::hand_over(db, from, to)?;
    for save in pockets::saves_of(db, from)?.into_iter().rev() {
        let Pocket { bag, stood, variables, journal, read, .. } =
            pockets::find(db, save.instance, from)?.unwrap_or_default();
        let has_own = match save.is_solo {
            true => instances::solo(db, save.world, to)?.is_some(),
            false => pockets::has_entered(db, save.instance, to)?,
        };
        match (save.is_solo, has_own) {
            (true, true) => instances::delete(db, save.instance)?,
            (true, false) => instances::give_to(db, save.instance, to)?,
            (false, _) => {}
        }
        if !has_own {
            pockets::note_entry(db, save.instance, to, save.entered_at)?;
            pockets::write(db, save.instance, to, &Pocket { stood, variables, journal, read, ..Pocket::default() })?;
        }
        let instance = (!has_own).then_some(save.instance);
        transfers::file(db, Consignment { player: to, from: save.world, to: save.world, instance, things: &bag })?;
    }
    Ok(())
}
