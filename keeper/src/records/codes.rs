//! The lasting code of each pair of player and island.

use isles_signaling::errands::Why;
use isles_wire::{Code, IslandId, PlayerId};

use super::{Db, Outcome, one, require, run, value};
use crate::{limits, secrets};

const DRAWS: usize = 64;

pub fn of(db: &Db, player: PlayerId, island: IslandId) -> Outcome<Option<Code>> {
    let number =
        one(db, "SELECT code FROM codes WHERE player = ?1 AND island = ?2", (player.0, island.0), |row| row.get(0))?;
    Ok(number.and_then(Code::new))
}

/// Draws one for an island that has none.
pub fn give(db: &Db, player: PlayerId, island: IslandId) -> Outcome<Code> {
    require(value::<u32>(db, "SELECT count(*) FROM codes", [])? < limits::CODES, Why::NoRoom)?;
    for _ in 0..DRAWS {
        let number = u64::from_le_bytes(secrets::random()) % u64::from(Code::COUNT);
        run(
            db,
            "INSERT OR IGNORE INTO codes (code, player, island) VALUES (?1, ?2, ?3)",
            (number, player.0, island.0),
        )?;
        if let Some(code) = of(db, player, island)? {
            return Ok(code);
        }
    }
    Err(Why::NoRoom.into())
}

pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE OR IGNORE codes SET player = ?2 WHERE player = ?1", (from.0, to.0))?;
    erase(db, from)
}

pub fn erase(db: &Db, player: PlayerId) -> Outcome {
    run(db, "DELETE FROM codes WHERE player = ?1", [player.0]).map(drop)
}
