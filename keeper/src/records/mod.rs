//! The database's rows, one module for each kind. Nothing is written while nothing is new.

pub mod admissions;
pub mod always_open;
pub mod blocks;
pub mod codes;
pub mod collections;
pub mod copies;
pub mod devices;
pub mod editions;
pub mod ideas;
pub mod instances;
pub mod isle;
pub mod logins;
pub mod play_time;
pub mod pockets;
pub mod profiles;
pub mod reports;
pub mod scores;
pub mod settings;
pub mod transfers;
pub mod visitors;
pub mod worlds;

use isles_signaling::errands::Why;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{OptionalExtension, Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Db = rusqlite::Connection;
pub type Outcome<T = ()> = Result<T, Fault>;

/// Either takes back the transaction that it ends.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("refused: {0:?}")]
    Refused(Why),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

impl From<Why> for Fault {
    fn from(why: Why) -> Fault {
        Fault::Refused(why)
    }
}

/// A column that holds JSON.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(serde_json::to_string(&self.0).expect("our rows have only string keys").into())
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(|error| FromSqlError::Other(error.into()))
    }
}

pub fn require(is_so: bool, why: Why) -> Result<(), Why> {
    if is_so { Ok(()) } else { Err(why) }
}

/// Says how many rows were changed.
fn run(db: &Db, sql: &str, values: impl Params) -> Outcome<usize> {
    Ok(db.prepare_cached(sql)?.execute(values)?)
}

fn one<T>(
    db: &Db,
    sql: &str,
    values: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> Outcome<Option<T>> {
    Ok(db.prepare_cached(sql)?.query_row(values, read).optional()?)
}

fn all<T>(db: &Db, sql: &str, values: impl Params, read: impl FnMut(&Row) -> rusqlite::Result<T>) -> Outcome<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
}

/// The first column of the first row, which must be there.
fn value<T: FromSql>(db: &Db, sql: &str, values: impl Params) -> Outcome<T> {
    Ok(one(db, sql, values, |row| row.get(0))?.ok_or(Why::NotFound)?)
}

/// What the database holds, not counting pages that are free to use again.
pub fn bytes_used(db: &Db) -> Outcome<u64> {
    value(
        db,
        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        [],
    )
}

#[derive(Default)]
pub struct Totals {
    pub logins: u32,
    pub waiting: u32,
    pub islands: u32,
    pub visitors: u32,
    pub open_reports: u32,
    pub bytes: u64,
}

pub fn totals(db: &Db) -> Outcome<Totals> {
    let count = |rows: &str| value(db, &format!("SELECT count(*) FROM {rows}"), []);
    Ok(Totals {
        logins: count("logins")?,
        waiting: count("logins WHERE NOT approved")?,
        islands: count("(SELECT DISTINCT player, island FROM copies WHERE latest)")?,
        visitors: count("visitors")?,
        open_reports: count("reports WHERE NOT done")?,
        bytes: bytes_used(db)?,
    })
}
