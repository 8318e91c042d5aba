//! Putting a backup in the database's place: at the admin's word, or at a start that finds the database damaged.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::salvage::{self, Salvaged};
use super::shelf::{self, Shelf};
use super::snapshot::{create_private, rename_for_good, with_ending};
use crate::Config;
use crate::store::{self, FILE_NAME, Store, StoreError};

/// The files beside a database that SQLite takes for parts of it.
const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// With words for the admin, if the database had to be replaced.
pub fn open_or_recover(config: &Config) -> Result<(Store, Option<String>), StoreError> {
    let file = config.data.join(FILE_NAME);
    // A power cut can leave a file of no bytes, which SQLite would take for a new database.
    let is_emptied = fs::metadata(&file).is_ok_and(|found| found.len() == 0);
    if !is_emptied {
        match Store::open(&config.data) {
            Err(StoreError::Damaged(_)) => {}
            opened => return opened.map(|store| (store, None)),
        }
    }
    let words = recover(config, &file)?;
    Ok((Store::open(&config.data)?, words))
}

/// `None`, with nothing changed, if there is no good backup.
fn recover(config: &Config, file: &Path) -> Result<Option<String>, StoreError> {
    let _claim = store::claim(&config.data, File::try_lock)?;
    let shelves = Shelf::all(config);
    let last_mark = || shelves.iter().find_map(|shelf| shelf.everyones().pop()).map(|backup| backup.mark);
    let Some(mark) = salvage::seed_in(file).map(shelf::mark_of).or_else(last_mark) else { return Ok(None) };
    let mut backups: Vec<_> = shelves.iter().flat_map(|shelf| shelf.of(&mark)).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    for backup in backups {
        let Ok(from) = File::open(&backup.file) else { continue };
        let mut new = match Replacement::of(from, &config.data) {
            Err(StoreError::Damaged(_) | StoreError::Newer(_)) => continue,
            new => new?,
        };
        let rest = match salvage::pour(file, &mut new.database).map_err(|error| unusable(&config.data, error))? {
            Salvaged::All => "Every row of the damaged one could still be read, so nothing is lost.",
            Salvaged::Some => "What could still be read of the damaged one was added. Devices send the rest again.",
            Salvaged::Nothing => "Devices send their newer copies again. Logins made since then must be made again.",
        };
        let aside = new.take_over(&config.data, "damaged")?.unwrap_or_default();
        return Ok(Some(format!(
            "The database was damaged, so the keeper loaded its backup {}. {rest} The damaged file is kept as {}. \
             If this happens again, replace the SD card or disk.",
            backup.file.display(),
            aside.display()
        )));
    }
    Ok(None)
}

/// Says where the database that was there has been put.
pub fn restore(data: &Path, backup: &Path) -> Result<Option<PathBuf>, String> {
    let name = backup.display();
    let from = File::open(backup).map_err(|error| format!("{name} cannot be read: {error}."))?;
    let restored = store::claim(data, File::try_lock)
        .and_then(|_claim| Replacement::of(from, data).and_then(|new| new.take_over(data, "replaced")));
    restored.map_err(|error| match error {
        StoreError::Damaged(_) => format!("{name} is damaged, or is not a keeper's backup. Nothing was changed."),
        StoreError::Newer(_) => format!("{name} was written by a newer keeper. Nothing was changed."),
        other => other.to_string(),
    })
}

/// A sound copy of a backup, beside the database.
struct Replacement {
    database: Connection,
    draft: Draft,
}

/// The file goes when this does.
struct Draft(PathBuf);

impl Draft {
    fn clear(&self) {
        COMPANIONS.iter().chain(&[""]).for_each(|ending| drop(fs::remove_file(with_ending(&self.0, ending))));
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.clear();
    }
}

impl Replacement {
    fn of(mut backup: File, data: &Path) -> Result<Replacement, StoreError> {
        let draft = Draft(data.join("restoring.sqlite3"));
        draft.clear();
        let copied = create_private(&draft.0).and_then(|mut copy| {
            io::copy(&mut backup, &mut copy)?;
            give_to_owner_of(data, &copy)?;
            copy.sync_all()
        });
        copied.map_err(|error| unusable(data, error))?;
        let database = store::open_database(&draft.0)?;
        match database.query_row("SELECT 1 FROM keeper_key", [], |_| Ok(())) {
            Ok(()) => Ok(Replacement { database, draft }),
            Err(_) => Err(StoreError::Damaged(draft.0.clone())),
        }
    }

    /// There is a database under the usual name at every step, so a power cut cannot start the keeper afresh.
    fn take_over(self, data: &Path, why: &str) -> Result<Option<PathBuf>, StoreError> {
        let Replacement { database, draft } = self;
        // Closing would move the log into the file too, but says nothing if that fails.
        database.pragma_update(None, "journal_mode", "DELETE").map_err(|error| unusable(data, error))?;
        drop(database);
        let file = data.join(FILE_NAME);
        let free_name = (1..).map(|number| data.join(format!("{why}-{number}.sqlite3"))).find(|name| !name.exists());
        let aside = free_name.filter(|_| file.exists());
        let swap = || {
            if let Some(aside) = &aside {
                fs::hard_link(&file, aside).or_else(|_| fs::copy(&file, aside).map(drop))?;
            }
            for ending in COMPANIONS.iter().filter(|ending| with_ending(&file, ending).exists()) {
                match &aside {
                    Some(aside) => fs::rename(with_ending(&file, ending), with_ending(aside, ending))?,
                    None => fs::remove_file(with_ending(&file, ending))?,
                }
            }
            rename_for_good(&draft.0, &file)
        };
        swap().map_err(|error| unusable(data, error))?;
        Ok(aside)
    }
}

/// Root restores for a keeper that runs as its own user.
#[cfg(unix)]
fn give_to_owner_of(folder: &Path, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let owner = fs::metadata(folder)?;
    if file.metadata()?.uid() == owner.uid() { Ok(()) } else { fchown(file, Some(owner.uid()), Some(owner.gid())) }
}

#[cfg(not(unix))]
fn give_to_owner_of(_: &Path, _: &File) -> io::Result<()> {
    Ok(())
}

fn unusable(data: &Path, error: impl ToString) -> StoreError {
    StoreError::Unusable(data.into(), error.to_string())
}
