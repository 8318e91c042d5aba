//! The latest stage of Adventure Isle.

use isles_profile::screen_time::Date;
use isles_signaling::errands::isle::KeepIsle;

use super::{Db, Outcome, one, run};

pub fn keep(db: &Db, KeepIsle { date, stage }: KeepIsle, file: &[u8]) -> Outcome {
    run(db, "REPLACE INTO isle (id, day, stage, file) VALUES (1, ?1, ?2, ?3)", (date.0, stage, file)).map(drop)
}

pub fn kept(db: &Db) -> Outcome<Option<(KeepIsle, Vec<u8>)>> {
    one(db, "SELECT day, stage, file FROM isle", [], |row| {
        let (day, stage, file) = row.try_into()?;
        Ok((KeepIsle { date: Date(day), stage }, file))
    })
}
