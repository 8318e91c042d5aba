//! One moment of the database, as one file. It is built row by row, so that no address ever touches it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use ring::digest::{Context, SHA256};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags};

/// Every column of this name is left out: addresses are forgotten after a month, and a backup can lie for years.
const FORGOTTEN: &str = "address";

/// `file` is whole and on the disk, or else as it was.
pub fn write(database: &Path, file: &Path) -> io::Result<()> {
    write_by_way_of(database, &with_ending(file, ".unfinished"), file)
}

pub fn write_by_way_of(database: &Path, unfinished: &Path, file: &Path) -> io::Result<()> {
    let written = create_private(unfinished).and_then(|handle| {
        fill(unfinished, database).map_err(explain)?;
        handle.sync_all()?;
        rename_for_good(unfinished, file)
    });
    written.inspect_err(|_| drop(fs::remove_file(unfinished)))
}

fn fill(empty: &Path, database: &Path) -> rusqlite::Result<()> {
    let mut new = open_existing(empty)?;
    new.execute_batch("PRAGMA main.journal_mode = OFF; PRAGMA main.synchronous = OFF; PRAGMA foreign_keys = OFF")?;
    new.execute("ATTACH ?1 AS source", [database.as_os_str().as_encoded_bytes()])?;
    let new = new.transaction()?;
    let schema = "SELECT sql FROM source.sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY type <> 'table'";
    texts(&new, schema, [])?.iter().try_for_each(|statement| new.execute_batch(statement))?;
    for table in tables(&new)? {
        let rows = format!("SELECT {} FROM source.\"{table}\"", kept_columns(&new, &table)?);
        new.execute_batch(&format!("DELETE FROM main.\"{table}\"; INSERT INTO main.\"{table}\" {rows}"))?;
    }
    for setting in ["application_id", "user_version"] {
        let value: i64 = new.pragma_query_value(Some("source"), setting, |row| row.get(0))?;
        new.pragma_update(Some("main"), setting, value)?;
    }
    new.commit()
}

/// Equal for a database and its backup, until something that a backup holds has changed.
pub fn digest(file: &Path) -> io::Result<Vec<u8>> {
    let read = || {
        let (mut database, mut digest) = (open_existing(file)?, Context::new(&SHA256));
        let database = database.transaction()?;
        for table in tables(&database)?.iter().filter(|table| !table.starts_with("sqlite_")) {
            digest.update(table.as_bytes());
            let select = format!("SELECT {} FROM \"{table}\" NOT INDEXED", kept_columns(&database, table)?);
            let mut select = database.prepare(&select)?;
            let (columns, mut rows) = (select.column_count(), select.query([])?);
            while let Some(row) = rows.next()? {
                (0..columns).try_for_each(|column| row.get_ref(column).map(|value| add(&mut digest, value)))?;
            }
        }
        Ok::<_, rusqlite::Error>(digest.finish().as_ref().to_vec())
    };
    read().map_err(explain)
}

fn explain(error: rusqlite::Error) -> io::Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            io::Error::other("the database is damaged. Restart the keeper, which then falls back on its last backup")
        }
        _ => io::Error::other(error),
    }
}

fn add(digest: &mut Context, value: ValueRef) {
    digest.update(&[value.data_type() as u8]);
    match value {
        ValueRef::Null => {}
        ValueRef::Integer(number) => digest.update(&number.to_le_bytes()),
        ValueRef::Real(number) => digest.update(&number.to_le_bytes()),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            digest.update(&bytes.len().to_le_bytes());
            digest.update(bytes);
        }
    }
}

/// SQLite's own, which holds the last id of each of the others, comes last.
pub fn tables(database: &Connection) -> rusqlite::Result<Vec<String>> {
    texts(database, "SELECT name FROM main.sqlite_schema WHERE type = 'table' ORDER BY name LIKE 'sqlite_%', name", [])
}

fn kept_columns(database: &Connection, table: &str) -> rusqlite::Result<String> {
    let query = "SELECT iif(name = ?2, 'NULL', '\"' || name || '\"') FROM pragma_table_info(?1, 'main') ORDER BY cid";
    Ok(texts(database, query, [table, FORGOTTEN])?.join(", "))
}

pub fn texts(database: &Connection, query: &str, values: impl rusqlite::Params) -> rusqlite::Result<Vec<String>> {
    database.prepare(query)?.query_map(values, |row| row.get(0))?.collect()
}

pub fn open_existing(file: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

/// In place of any that is there. It will hold the keeper's secret key.
pub fn create_private(file: &Path) -> io::Result<File> {
    let _ = fs::remove_file(file);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file)
}

/// The new name outlasts a power cut, on file systems that can promise it.
pub fn rename_for_good(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    if let Some(folder) = std::path::absolute(to)?.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    Ok(())
}

pub fn with_ending(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
