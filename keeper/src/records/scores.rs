//! The boards. They hold only those who are ranked, so a place is a count along an index.

use isles_catalog::{Count, Sticker};
use isles_profile::Realm;
use isles_signaling::errands::Why;
use isles_signaling::errands::ranking::Ranked;
use isles_wire::PlayerId;
use rusqlite::Row;

use super::settings::{self, Settings};
use super::{Db, Json, Outcome, all, logins, one, profiles, run, value};

const TOP: usize = 10;

/// Call it after any change to a player's profile or login.
pub fn rescore(db: &Db, player: PlayerId) -> Outcome {
    run(db, "DELETE FROM scores WHERE player = ?1", [player.0])?;
    if logins::find(db, player)?.is_some_and(|login| login.ranked && login.approved && login.name.is_some()) {
        let profile = profiles::of(db, player)?;
        for realm in Realm::ALL {
            let done = profile.done_in(realm).believable();
            for (board, score) in
                realm.boards().iter().map(|board| (board.key, (board.score)(&done))).filter(|row| row.1 > 0)
            {
                run(db, "INSERT INTO scores (player, board, score) VALUES (?1, ?2, ?3)", (player.0, board, score))?;
            }
        }
    }
    Ok(())
}

/// A build with other boards, counts or stickers works every score out afresh, once.
pub fn bring_up_to_date(db: &Db, settings: &mut Settings) -> Outcome {
    let boards: usize = Realm::ALL.iter().map(|realm| realm.boards().len()).sum();
    let rules = format!("{boards}.{}.{}", Count::ALL.len(), Sticker::ALL.len());
    if settings.scored_by != rules {
        logins::everyone(db)?.iter().try_for_each(|login| rescore(db, login.player))?;
        settings.scored_by = rules;
        settings::write(db, settings)?;
    }
    Ok(())
}

pub fn ranking(db: &Db, board: &str, me: Option<PlayerId>) -> Outcome<Vec<Ranked>> {
    let level = match Realm::of_board(board).ok_or(Why::NotFound)? {
        Realm::Build => "level",
        Realm::Isle => "isle_level",
    };
    let select =
        format!("SELECT player, score, name, look, {level} FROM scores JOIN players ON id = player WHERE board = ?1");
    let read = |row: &Row| {
        let (player, score, name, look, level): (_, _, _, Option<Json<_>>, _) = row.try_into()?;
        let look = look.map(|look| look.0).unwrap_or_default();
        Ok(Ranked { place: 0, name, look, level, score, is_me: Some(PlayerId(player)) == me })
    };
    let mut rows = all(db, &format!("{select} ORDER BY score DESC, player LIMIT {TOP}"), [board], read)?;
    if let Some(me) = me.filter(|_| !rows.iter().any(|row| row.is_me)) {
        rows.extend(one(db, &format!("{select} AND player = ?2"), (board, me.0), read)?);
    }
    for row in &mut rows {
        row.place = value(db, "SELECT count(*) + 1 FROM scores WHERE board = ?1 AND score > ?2", (board, row.score))?;
    }
    Ok(rows)
}
