//! A folder of backups. They are put in order by their numbers, and their dates are only for people to read.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use super::snapshot;
use crate::clock::Moment;
use crate::{Config, limits, secrets, store};

/// What a backup must leave free, for the players' copies.
const SPARE_BYTES: u64 = 32 * 1024 * 1024;

pub struct Shelf {
    pub folder: PathBuf,
    /// The data folder, if this one is meant to be on another disk.
    apart_from: Option<PathBuf>,
}

/// `keeper-MARK-NUMBER-NIGHT.sqlite3`
pub struct Backup {
    pub file: PathBuf,
    pub mark: String,
    pub number: u64,
    pub night: String,
}

impl Backup {
    pub fn made_at(&self) -> Option<Moment> {
        let since_1970 = fs::metadata(&self.file).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Moment(since_1970.as_millis() as i64))
    }

    fn named(file: PathBuf) -> Option<Backup> {
        let name = file.file_name()?.to_str()?.strip_prefix("keeper-")?.strip_suffix(".sqlite3")?;
        let (mark, rest) = name.split_once('-')?;
        let (number, night) = rest.split_once('-')?;
        Some(Backup { mark: mark.to_owned(), number: number.parse().ok()?, night: night.to_owned(), file })
    }
}

/// Tells keepers apart, so that one which starts afresh never drops the backups of the one before.
pub fn mark_of(seed: [u8; 32]) -> String {
    data_encoding::HEXLOWER.encode(&secrets::hash(seed)[..4])
}

impl Shelf {
    pub fn all(config: &Config) -> Vec<Shelf> {
        let second = config.backups.clone().map(|folder| Shelf { folder, apart_from: Some(config.data.clone()) });
        [Shelf { folder: config.data.join("backups"), apart_from: None }].into_iter().chain(second).collect()
    }

    /// The newest last.
    pub fn everyones(&self) -> Vec<Backup> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut backups: Vec<Backup> = files.filter_map(|entry| Backup::named(entry.path())).collect();
        backups.sort_by_key(|backup| backup.number);
        backups
    }

    pub fn of(&self, mark: &str) -> Vec<Backup> {
        self.everyones().into_iter().filter(|backup| backup.mark == mark).collect()
    }

    /// A disk that is not mounted leaves no folder, or an empty one on the disk beneath.
    pub fn check_is_there(&self) -> io::Result<()> {
        let Some(data) = &self.apart_from else { return Ok(()) };
        let mut files = fs::read_dir(&self.folder)
            .map_err(|error| io::Error::other(format!("{error}. Plug its disk in, and mount it")))?;
        if files.next().is_none() && share_a_disk(&self.folder, data) {
            return Err(io::Error::other(
                "it is empty and on the keeper's own disk, as if its disk were not mounted. Mount that, or put any \
                 file in the folder to use it as it is",
            ));
        }
        Ok(())
    }

    /// Older ones are dropped only once the new one is safely on the disk.
    pub fn add(&self, database: &Path, mark: &str, number: u64, night: &str) -> io::Result<()> {
        if self.apart_from.is_none() {
            store::make_private_folder(&self.folder)?;
        }
        let unfinished = self.folder.join(format!("keeper-{mark}.unfinished"));
        let _ = fs::remove_file(&unfinished);
        if free_bytes(&self.folder)? < fs::metadata(database)?.len() + SPARE_BYTES {
            return Err(io::Error::other("its disk is too full. Make room on it"));
        }
        let file = self.folder.join(format!("keeper-{mark}-{number:06}-{night}.sqlite3"));
        snapshot::write_by_way_of(database, &unfinished, &file)?;
        self.of(mark).iter().rev().skip(limits::BACKUPS).try_for_each(|old| fs::remove_file(&old.file))
    }
}

#[cfg(unix)]
fn share_a_disk(one: &Path, other: &Path) -> bool {
    let disk = |folder| fs::metadata(folder).ok().map(|found| std::os::unix::fs::MetadataExt::dev(&found));
    disk(one) == disk(other)
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn share_a_disk(_: &Path, _: &Path) -> bool {
    false
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> io::Result<u64> {
    Ok(u64::MAX)
}
