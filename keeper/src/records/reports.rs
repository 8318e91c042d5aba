//! Problems that players have told of.

use isles_signaling::errands::Why;
use isles_wire::PlayerId;

use super::{Db, Outcome, all, require, run, value};
use crate::clock::Moment;
use crate::limits;

#[derive(Clone, Copy)]
pub struct ReportId(pub i64);

pub struct Report {
    pub id: ReportId,
    pub player: PlayerId,
    pub name: Option<String>,
    pub told_at: Moment,
    pub done: bool,
    pub text: String,
    pub details: String,
    pub has_picture: bool,
}

pub fn has(db: &Db, player: PlayerId, number: u32) -> Outcome<bool> {
    value(db, "SELECT EXISTS (SELECT 1 FROM reports WHERE player = ?1 AND number = ?2)", (player.0, number))
}

/// Beyond the limit, those that are done go first, and then the oldest.
pub fn add(db: &Db, player: PlayerId, number: u32, now: Moment, words: [&str; 2], picture: Option<&[u8]>) -> Outcome {
    let insert =
        "INSERT INTO reports (player, number, told_at, text, details, picture) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    run(db, insert, (player.0, number, now, words[0], words[1], picture))?;
    let beyond = "SELECT id FROM reports ORDER BY done, id DESC LIMIT -1 OFFSET ?1";
    run(db, &format!("DELETE FROM reports WHERE id IN ({beyond})"), [limits::REPORTS]).map(drop)
}

/// Those that are not done first, and the newest first.
pub fn every(db: &Db) -> Outcome<Vec<Report>> {
    let query = "SELECT reports.id, player, name, told_at, done, text, details, picture IS NOT NULL \
        FROM reports LEFT JOIN players ON players.id = player ORDER BY done, reports.id DESC";
    all(db, query, [], |row| {
        let (id, player, name, told_at, done, text, details, has_picture) = row.try_into()?;
        Ok(Report { id: ReportId(id), player: PlayerId(player), name, told_at, done, text, details, has_picture })
    })
}

pub fn picture(db: &Db, id: ReportId) -> Outcome<Vec<u8>> {
    value(db, "SELECT picture FROM reports WHERE id = ?1 AND picture IS NOT NULL", [id.0])
}

pub fn mark(db: &Db, id: ReportId, done: bool) -> Outcome {
    Ok(require(run(db, "UPDATE reports SET done = ?2 WHERE id = ?1", (id.0, done))? > 0, Why::NotFound)?)
}

pub fn delete(db: &Db, id: ReportId) -> Outcome {
    Ok(require(run(db, "DELETE FROM reports WHERE id = ?1", [id.0])? > 0, Why::NotFound)?)
}

pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE OR REPLACE reports SET player = ?2 WHERE player = ?1", (from.0, to.0)).map(drop)
}

pub fn erase(db: &Db, player: PlayerId) -> Outcome {
    run(db, "DELETE FROM reports WHERE player = ?1", [player.0]).map(drop)
}
