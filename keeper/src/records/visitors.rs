//! The log of devices that came by with no login: one entry for each.

use isles_wire::PlayerId;

use super::devices::{SAME_VISIT_MS, Sighting};
use super::{Db, Outcome, all, one, run, value};
use crate::clock::Moment;
use crate::limits;
use crate::presence::Origin;

pub fn note(db: &Db, device: PlayerId, from: Origin, now: Moment) -> Outcome {
    // A family's tablet is no stranger while the next child is logging in.
    if value(db, "SELECT EXISTS (SELECT 1 FROM devices WHERE device = ?1)", [device.0])? {
        return Ok(());
    }
    let address = from.address.to_string();
    let query = "SELECT visits, abs(seen_at - ?2) < ?3, address IS ?4 FROM visitors WHERE device = ?1";
    let known = one(db, query, (device.0, now, SAME_VISIT_MS, &address), |row| row.try_into())?;
    let visits: u32 = match known {
        Some((_, true, true)) => return Ok(()),
        Some((visits, true, false)) => visits,
        Some((visits, false, _)) => u32::saturating_add(visits, 1),
        None => 1,
    };
    let insert = "REPLACE INTO visitors (device, visits, seen_at, address, browser) VALUES (?1, ?2, ?3, ?4, ?5)";
    run(db, insert, (device.0, visits, now, address, from.browser))?;
    let beyond = "SELECT turn FROM visitors ORDER BY turn DESC LIMIT -1 OFFSET ?1";
    run(db, &format!("DELETE FROM visitors WHERE turn IN ({beyond})"), [limits::VISITORS]).map(drop)
}

/// The latest first, each with its number of visits.
pub fn everyone(db: &Db) -> Outcome<Vec<(Sighting, u32)>> {
    let query = "SELECT device, seen_at, address, browser, visits FROM visitors ORDER BY turn DESC";
    all(db, query, [], |row| Ok((Sighting::read(row)?, row.get(4)?)))
}

pub fn forget(db: &Db, device: PlayerId) -> Outcome {
    run(db, "DELETE FROM visitors WHERE device = ?1", [device.0]).map(drop)
}

pub fn clear(db: &Db) -> Outcome {
    run(db, "DELETE FROM visitors", []).map(drop)
}
