//! Reads what it can of a damaged database into a copy of its backup.
//!
//! A table that can be read whole replaces the backup's, so what was deleted since stays deleted. Of any other, the
//! rows that can be read are laid over the backup's.

use std::path::Path;

use isles_save::Versions;
use isles_wire::{IslandId, PlayerId};
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::snapshot::{open_existing, tables, texts};
use crate::records::{Json, Outcome, copies};

/// How many ids are tried one by one, beyond the last that could be reached from the start of a table.
const MOST_PROBES: i64 = 200_000;
/// A row of one is no use without its row in the other.
const ISLAND_TABLES: [&str; 2] = ["copies", "files"];

/// The same goes for these.
const WORLD_TABLES: [&str; 2] = ["editions", "scene_files"];
/// Rows from two moments may now lie together. A version that has lost a scene goes, a lost draft is made again from the
/// newest version, and no transfer is given an id that a pocket has seen.
const MEND_WORLDS: &str = "
    DELETE FROM editions WHERE NOT json_valid(scenes) OR NOT json_valid(manifest);
    DELETE FROM editions WHERE EXISTS (SELECT 1 FROM json_each(scenes)
        WHERE value NOT IN (SELECT hash FROM scene_files WHERE scene_files.world = editions.world));
    INSERT OR IGNORE INTO editions (world, version, name, about, digest, scenes, manifest)
        SELECT world, 0, name, about, digest, scenes, manifest FROM editions ORDER BY version DESC;
    DELETE FROM worlds WHERE id NOT IN (SELECT world FROM editions);
    DELETE FROM pockets WHERE NOT json_valid(pocket);
    DELETE FROM instances WHERE solo IS NOT NULL AND solo NOT IN (SELECT id FROM players);
    DELETE FROM transfers WHERE id <= (SELECT pocket ->> 'received' FROM pockets
        WHERE pockets.instance = transfers.instance AND pockets.player = transfers.player);
    UPDATE transfers SET instance = NULL WHERE instance NOT IN (SELECT id FROM instances);
    INSERT INTO sqlite_sequence SELECT 'transfers', 0 WHERE 'transfers' NOT IN (SELECT name FROM sqlite_sequence);
    UPDATE sqlite_sequence SET seq = max(seq, (SELECT ifnull(max(pocket ->> 'received'), 0) FROM pockets
        WHERE pocket ->> 'received' < 1 << 48)) WHERE name = 'transfers';";

pub enum Salvaged {
    All,
    Some,
    Nothing,
}

fn open_damaged(file: &Path) -> Option<Connection> {
    let damaged = open_existing(file).ok()?;
    // With this, SQLite reads on in a file that is shorter than its header says.
    damaged.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON").ok()?;
    Some(damaged)
}

pub fn seed_in(file: &Path) -> Option<[u8; 32]> {
    open_damaged(file)?.query_row("SELECT seed FROM keeper_key", [], |row| row.get(0)).ok()
}

/// It fails only if `sound` cannot be written.
pub fn pour(file: &Path, sound: &mut Connection) -> Outcome<Salvaged> {
    let Some(damaged) = open_damaged(file) else { return Ok(Salvaged::Nothing) };
    sound.pragma_update(None, "foreign_keys", "OFF")?;
    let sound = sound.transaction()?;
    let names = tables(&sound)?.into_iter().filter(|name| name != "keeper_key" && !name.starts_with("sqlite_"));
    let tables: Vec<Table> = names.map(|name| Table::of(&damaged, name)).collect();
    let torn: Vec<&str> = tables.iter().filter(|table| !table.is_whole()).map(|table| table.name.as_str()).collect();
    let [are_islands_torn, are_worlds_torn] =
        [ISLAND_TABLES, WORLD_TABLES].map(|pair| torn.iter().any(|name| pair.contains(name)));
    let (mut poured, mut refused) = (0, 0);
    for table in &tables {
        let name = table.name.as_str();
        let is_partner_torn =
            are_islands_torn && ISLAND_TABLES.contains(&name) || are_worlds_torn && WORLD_TABLES.contains(&name);
        if !(torn.contains(&name) || is_partner_torn) {
            sound.execute_batch(&format!("DELETE FROM \"{name}\""))?;
        }
        let places = vec!["?"; table.columns.len()].join(", ");
        let insert = format!("REPLACE INTO \"{name}\" ({}) VALUES ({places})", table.columns.join(", "));
        let Ok(mut insert) = sound.prepare(&insert) else { continue };
        table.read(&mut |row| {
            match insert.execute(params_from_iter(row)) {
                Ok(_) => poured += 1,
                Err(error) if is_the_rows_fault(&error) => refused += 1,
                Err(error) => return Err(error),
            }
            Ok(())
        })?;
    }
    drop_orphans(&sound)?;
    sound.execute_batch(MEND_WORLDS)?;
    drop_orphans(&sound)?;
    if are_islands_torn {
        find_the_latest_copies(&sound)?;
    }
    sound.commit()?;
    Ok(match poured {
        0 => Salvaged::Nothing,
        _ if torn.is_empty() && refused == 0 => Salvaged::All,
        _ => Salvaged::Some,
    })
}

fn is_the_rows_fault(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch))
}

type Taker<'a> = dyn FnMut(&[Value]) -> rusqlite::Result<()> + 'a;

struct Table<'a> {
    damaged: &'a Connection,
    name: String,
    /// Quoted.
    columns: Vec<String>,
    /// The columns that its rows lie in order of.
    key: Vec<String>,
}

/// How far one pass over a table came.
struct Pass {
    is_whole: bool,
    /// The first column of the last row's key, if that is a number.
    last: Option<i64>,
}

impl<'a> Table<'a> {
    fn of(damaged: &'a Connection, name: String) -> Table<'a> {
        let columns = |rest: &str| {
            let query = format!("SELECT '\"' || name || '\"' FROM pragma_table_info(?1) {rest}");
            texts(damaged, &query, [&name]).unwrap_or_default()
        };
        let has_rowid = damaged.prepare(&format!("SELECT rowid FROM \"{name}\"")).is_ok();
        let key = if has_rowid { vec!["rowid".to_owned()] } else { columns("WHERE pk ORDER BY pk") };
        Table { damaged, columns: columns("ORDER BY cid"), key, name }
    }

    fn is_whole(&self) -> bool {
        self.pass("", &mut |_| Ok(())).is_ok_and(|pass| pass.is_whole)
    }

    /// From each end as far as the damage, and then whatever can be asked for by its id in between.
    fn read(&self, take: &mut Taker) -> rusqlite::Result<()> {
        let up = self.pass("", take)?;
        if up.is_whole {
            return Ok(());
        }
        let down = self.pass(&format!("ORDER BY {} DESC", self.key.join(" DESC, ")), take)?;
        if self.key == ["rowid"] {
            let first = up.last.unwrap_or(0).saturating_add(1);
            for id in first..down.last.unwrap_or(i64::MAX).min(first.saturating_add(MOST_PROBES)) {
                self.pass_with("WHERE rowid = ?1", &[id], take)?;
            }
        }
        Ok(())
    }

    fn pass(&self, rest: &str, take: &mut Taker) -> rusqlite::Result<Pass> {
        self.pass_with(rest, &[], take)
    }

    /// Only `take` can fail it.
    fn pass_with(&self, rest: &str, values: &[i64], take: &mut Taker) -> rusqlite::Result<Pass> {
        let mut pass = Pass { is_whole: false, last: None };
        let columns = [&self.columns[..], &self.key].concat().join(", ");
        let select = format!("SELECT {columns} FROM \"{}\" NOT INDEXED {rest}", self.name);
        let Ok(mut select) = self.damaged.prepare_cached(&select) else { return Ok(pass) };
        let read = |row: &rusqlite::Row| {
            let cells: rusqlite::Result<Vec<Value>> = (0..self.columns.len()).map(|at| cell(row, at)).collect();
            Ok((cells?, row.get(self.columns.len()).ok()))
        };
        let Ok(rows) = select.query_map(params_from_iter(values), read) else { return Ok(pass) };
        for row in rows {
            let Ok((cells, id)) = row else { return Ok(pass) };
            take(&cells)?;
            pass.last = id;
        }
        Ok(Pass { is_whole: true, ..pass })
    }
}

/// Damaged text need not be UTF-8.
fn cell(row: &rusqlite::Row, at: usize) -> rusqlite::Result<Value> {
    match row.get_ref(at)? {
        rusqlite::types::ValueRef::Text(_) => row.get(at).map(Value::Text),
        other => Ok(other.into()),
    }
}

/// Rows whose player, login or copy is gone, and then the rows that hung on those.
fn drop_orphans(sound: &Connection) -> Outcome {
    let statements = "SELECT format('DELETE FROM \"%w\" WHERE \"%w\" NOT IN (SELECT \"%w\" FROM \"%w\")', \
        child.name, link.\"from\", parent.name, link.\"table\") \
        FROM sqlite_schema child, pragma_foreign_key_list(child.name) link, pragma_table_info(link.\"table\") parent \
        WHERE child.type = 'table' AND parent.pk = 1";
    let mut statements = texts(sound, statements, [])?;
    statements.push("DELETE FROM copies WHERE id NOT IN (SELECT copy FROM files)".to_owned());
    while statements.iter().map(|statement| sound.execute(statement, [])).sum::<rusqlite::Result<usize>>()? > 0 {}
    Ok(())
}

/// Copies from two moments now lie together, and the latest of an island may be among the lost.
fn find_the_latest_copies(sound: &Connection) -> Outcome {
    let mut select = sound.prepare("SELECT player, island, id, versions FROM copies ORDER BY player, island, id")?;
    let rows = select.query_map([], |row| <([u8; 16], [u8; 16], i64, Json<Versions>)>::try_from(row))?;
    let rows: Vec<_> = rows.flatten().collect();
    sound.execute("UPDATE copies SET latest = 0", [])?;
    for days in rows.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1)) {
        let goodbyes = copies::goodbyes_of(sound, PlayerId(days[0].0), Some(IslandId(days[0].1))).unwrap_or_default();
        for (_, _, id, Json(versions)) in days {
            let is_passed = days.iter().any(|(_, _, other_id, Json(other))| {
                other.covers(versions) && (other_id > id || !versions.covers(other))
            });
            if !is_passed && !goodbyes.iter().any(|goodbye| goodbye.versions.covers(versions)) {
                sound.execute("UPDATE copies SET latest = 1 WHERE id = ?1", [id])?;
            }
        }
    }
    Ok(())
}
