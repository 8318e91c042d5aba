//! The lasting code of each pair of player and island, and who may host under it.

use isles_signaling::errands::Why;
use isles_signaling::grants::Title;
use isles_wire::net::Epoch;
use isles_wire::{Code, IslandId, PageId, PlayerId};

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

pub fn title(db: &Db, code: Code) -> Outcome<Option<Title>> {
    let query = "SELECT player, island, epoch, holder, heir, inherited FROM codes WHERE code = ?1";
    one(db, query, [code.number()], |row| {
        let page = |column| row.get::<_, Option<_>>(column).map(|id| id.map(PageId));
        let (owner, island, epoch) = (PlayerId(row.get(0)?), IslandId(row.get(1)?), Epoch(row.get(2)?));
        Ok(Title { code, island, owner, epoch, holder: page(3)?, heir: page(4)?, is_inherited: row.get(5)? })
    })
}

/// Gives the title as `rule` leaves it. It is written only if it has changed.
pub fn decide<T>(db: &Db, code: Code, rule: impl FnOnce(&mut Title) -> T) -> Outcome<(Title, T)> {
    let before = title(db, code)?.ok_or(Why::NotFound)?;
    let mut after = before;
    let decided = rule(&mut after);
    if after != before {
        let update = "UPDATE codes SET epoch = ?2, holder = ?3, heir = ?4, inherited = ?5 WHERE code = ?1";
        let [holder, heir] = [after.holder, after.heir].map(|page| page.map(|id| id.0));
        run(db, update, (code.number(), after.epoch.0, holder, heir, after.is_inherited))?;
    }
    Ok((after, decided))
}

pub fn free(db: &Db, player: PlayerId, island: IslandId) -> Outcome {
    run(db, "DELETE FROM codes WHERE player = ?1 AND island = ?2", (player.0, island.0)).map(drop)
}

pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE OR IGNORE codes SET player = ?2 WHERE player = ?1", (from.0, to.0))?;
    erase(db, from)
}

pub fn erase(db: &Db, player: PlayerId) -> Outcome {
    run(db, "DELETE FROM codes WHERE player = ?1", [player.0]).map(drop)
}
