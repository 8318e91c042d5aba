//! Storing an instance's save. Things leave a bag and become a transfer, or the reverse, in that one transaction.

use std::collections::HashSet;

use isles_signaling::errands::Why;
use isles_signaling::protocol::encode;
use isles_wire::PlayerId;
use isles_worlds::{Crossing, Pocket, Save};

use super::door::Comer;
use super::placing::Crowd;
use crate::limits;
use crate::records::admissions::{self, By};
use crate::records::instances::{self, Instance};
use crate::records::transfers::{self, Consignment};
use crate::records::{Db, Outcome, blocks, logins, pockets, require, worlds};
use crate::state::State;

/// One host cannot use up the revisions of all that come after it.
const LONGEST_LEAP: u64 = 1 << 32;

/// Says whether the instance's post has changed.
pub fn keep(db: &Db, state: &State, instance: &Instance, save: &Save) -> Outcome<bool> {
    if save.revision <= instance.revision {
        return Ok(false);
    }
    require(save.revision.0 - instance.revision.0 <= LONGEST_LEAP, Why::Malformed)?;
    require(encode(&save.commons).len() <= limits::POCKET_BYTES, Why::TooBig)?;
    instances::write(db, instance.id, save.revision, &save.commons)?;
    let (inside, mut has_news) = (Crowd::now(state).in_instance(instance.id), false);
    let mut seen = HashSet::new();
    for (player, pocket) in &save.pockets {
        require(seen.insert(*player), Why::Malformed)?;
        let Some(stored) = pockets::find(db, instance.id, *player)? else { continue };
        if stored == *pocket || is_behind(pocket, &stored) {
            continue;
        }
        require(encode(pocket).len() <= limits::POCKET_BYTES, Why::TooBig)?;
        pockets::write(db, instance.id, *player, pocket)?;
        has_news |= transfers::consume(db, instance.id, *player, pocket.received)?;
        if let Some(crossing) = pocket.crossing.as_ref().filter(|crossing| crossing.number > crossings(&stored)) {
            has_news |= file(db, state, instance, *player, crossing)?;
        }
        // They deleted their progress on one device, and play on with another.
        if inside.contains(player) && !pockets::is_a_save(db, instance.id, *player)? {
            pockets::note_entry(db, instance.id, *player, state.clock.moment())?;
        }
    }
    require(pockets::bytes_of(db, instance.id)? <= limits::SAVE_BYTES, Why::TooBig)?;
    Ok(has_news)
}

/// Addresses to the instance whatever waits for a player who enters it. Says whether there was anything.
pub fn deliver(db: &Db, comer: Comer, instance: &Instance) -> Outcome<bool> {
    for target in transfers::waiting_from(db, comer.player, instance.world)? {
        // It was closed to them while they were on the way.
        if !comer.may_enter(db, &worlds::get(db, target)?)? {
            transfers::recall(db, comer.player, instance.world, target)?;
        }
    }
    transfers::address(db, comer.player, instance.world, instance.id)
}

fn crossings(pocket: &Pocket) -> u32 {
    pocket.crossing.as_ref().map_or(0, |crossing| crossing.number)
}

/// Storing such a pocket would undo a deletion, or put back what has gone through a gate, or drop what has come.
fn is_behind(pocket: &Pocket, stored: &Pocket) -> bool {
    pocket.life < stored.life || crossings(pocket) < crossings(stored) || pocket.received < stored.received
}

/// Says whether the things have come straight back.
fn file(db: &Db, state: &State, instance: &Instance, player: PlayerId, crossing: &Crossing) -> Outcome<bool> {
    let back = Consignment {
        player,
        from: instance.world,
        to: instance.world,
        instance: Some(instance.id),
        things: &crossing.things,
    };
    // A link admits a guest to that one world.
    let is_open = (state.config.guests || logins::find(db, player)?.is_some())
        && admissions::connected_gates(db, instance.world)?.contains(&crossing.to)
        && !blocks::parted_from(db, player)?.contains(&worlds::get(db, crossing.to)?.author)
        && transfers::count(db, player, None)? < limits::TRANSFERS;
    if is_open {
        admissions::give(db, crossing.to, player, By::Gate)?;
        transfers::file(db, Consignment { to: crossing.to, instance: None, ..back })?;
    } else {
        // A host that empties its post never comes near this.
        require(transfers::count(db, player, back.instance)? < 2 * limits::TRANSFERS, Why::TooBig)?;
        transfers::file(db, back)?;
    }
    Ok(!is_open)
}
