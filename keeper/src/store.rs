//! Opening the database, and bringing it up to date. [`crate::records`] reads and writes it.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::secrets::random;

pub const FILE_NAME: &str = "keeper.sqlite3";
/// "Isle", in the file's header.
const APPLICATION_ID: u32 = 0x4973_6C65;
/// A database's `user_version` counts those that it has had. A released one is never changed: add the next.
const MIGRATIONS: [&str; 11] = [
    include_str!("migrations/001_key_and_codes.sql"),
    include_str!("migrations/002_logins_and_copies.sql"),
    include_str!("migrations/003_authority.sql"),
    include_str!("migrations/004_players_by_name.sql"),
    include_str!("migrations/005_titles.sql"),
    include_str!("migrations/006_galleries.sql"),
    include_str!("migrations/007_isle.sql"),
    include_str!("migrations/008_worlds.sql"),
    include_str!("migrations/009_ideas.sql"),
    include_str!("migrations/010_stamps.sql"),
    include_str!("migrations/011_rules_that_hold.sql"),
];
/// The write-ahead log is cut back to this after a busy spell.
const LOG_BYTES: u32 = 8 * 1024 * 1024;

/// Each reads as a sentence that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("The keeper cannot keep its data in {}: {}. Choose another folder with --data.", .0.display(), .1)]
    Unusable(PathBuf, String),
    #[error("{} is damaged, or is not a keeper's database. It has been left as it is: put a backup in its place, or move it away to start afresh.", .0.display())]
    Damaged(PathBuf),
    #[error("{} was written by a newer keeper. Run that one, or choose another folder with --data.", .0.display())]
    Newer(PathBuf),
    #[error("Another isles-keeper is using {}. Stop it, and try again.", .0.display())]
    InUse(PathBuf),
}

pub struct Store {
    pub database: Connection,
    seed: [u8; 32],
    _claim: Option<File>,
}

enum Found {
    Ours { migrations: usize },
    Newer,
    Unreadable,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let _claim = claim(folder, File::try_lock_shared)?;
        let file = folder.join(FILE_NAME);
        let database = open_database(&file)?;
        let seed = key_seed(&database).map_err(|error| explain(&file, error))?;
        Ok(Store { database, seed, _claim })
    }

    /// The seed of the keeper's Ed25519 key.
    pub fn seed(&self) -> [u8; 32] {
        self.seed
    }
}

/// Makes the folder and locks it, where a folder can be locked: shared to run in it, and alone to replace its database.
pub fn claim(folder: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> Result<Option<File>, StoreError> {
    make_private_folder(folder).map_err(|error| StoreError::Unusable(folder.into(), error.to_string()))?;
    match File::open(folder).ok() {
        Some(held) if matches!(lock(&held), Err(TryLockError::WouldBlock)) => Err(StoreError::InUse(folder.into())),
        held => Ok(held),
    }
}

/// Checked, and brought up to date.
pub fn open_database(file: &Path) -> Result<Connection, StoreError> {
    let explain = |error| explain(file, error);
    let mut database = Connection::open(file).map_err(explain)?;
    match examine(&database).map_err(explain)? {
        Found::Ours { migrations } => migrate(&mut database, migrations).map_err(explain).map(|()| database),
        Found::Newer => Err(StoreError::Newer(file.into())),
        Found::Unreadable => Err(StoreError::Damaged(file.into())),
    }
}

fn explain(file: &Path, error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => StoreError::Damaged(file.into()),
        _ => StoreError::Unusable(file.parent().unwrap_or(file).into(), error.to_string()),
    }
}

/// It holds the keeper's secret key.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Only reads, so that a file which is not ours to change stays as it is.
fn examine(database: &Connection) -> rusqlite::Result<Found> {
    let number = |query: &str| database.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = number("PRAGMA application_id")? == i64::from(APPLICATION_ID);
    let is_sound = database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? == "ok";
    Ok(match usize::try_from(number("PRAGMA user_version")?) {
        Ok(0) if is_empty => Found::Ours { migrations: 0 },
        Ok(migrations) if is_ours && migrations > MIGRATIONS.len() => Found::Newer,
        Ok(migrations) if is_ours && is_sound => Found::Ours { migrations },
        _ => Found::Unreadable,
    })
}

fn migrate(database: &mut Connection, done: usize) -> rusqlite::Result<()> {
    database.pragma_update(None, "journal_mode", "WAL")?;
    // With less, a power cut can take back a commit.
    database.pragma_update(None, "synchronous", "FULL")?;
    database.pragma_update(None, "journal_size_limit", LOG_BYTES)?;
    database.pragma_update(None, "foreign_keys", "ON")?;
    // What the admin erases must not linger in free pages.
    database.pragma_update(None, "secure_delete", "ON")?;
    for (before, migration) in MIGRATIONS.iter().enumerate().skip(done) {
        let step = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        step.execute_batch(migration)?;
        step.pragma_update(None, "application_id", APPLICATION_ID)?;
        step.pragma_update(None, "user_version", before + 1)?;
        step.commit()?;
    }
    Ok(())
}

fn key_seed(database: &Connection) -> rusqlite::Result<[u8; 32]> {
    database.execute("INSERT OR IGNORE INTO keeper_key (id, seed) VALUES (1, ?1)", [random::<32>()])?;
    database.query_row("SELECT seed FROM keeper_key", [], |row| row.get(0))
}
