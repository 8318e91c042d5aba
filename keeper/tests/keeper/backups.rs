//! Nightly backups, and the calendar that they must not depend on.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use isles_keeper::{Config, limits};
use isles_wire::Millis;
use tempfile::TempDir;

use crate::asking::{Member, island_file};
use crate::town::{ISLAND, Town};

const HOUR: Millis = Millis(60 * 60 * 1000);
const DAY: Millis = Millis(24 * HOUR.0);
const YEAR_MS: i64 = 365 * DAY.0 as i64;

/// In order of name.
pub fn backups_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut backups: Vec<_> = files.filter(|file| file.to_str().unwrap().contains("keeper-")).collect();
    backups.sort();
    backups
}

impl Town {
    pub fn backups(&self) -> Vec<PathBuf> {
        backups_in(&self.data.path().join("backups"))
    }

    pub fn pass(&self, span: Millis) {
        self.config.clock.skip(span);
        self.keeper().do_chores();
    }

    pub fn pass_a_night(&self) {
        self.pass(DAY);
    }

    pub fn troubles(&self) -> String {
        let status = self.shell(&["status"]).unwrap();
        status.lines().filter(|line| line.starts_with("trouble: ")).collect()
    }

    fn build(&mut self, member: Member, changes: u64) {
        self.upload(member.page, ISLAND, island_file(&[(1, changes)], b"a castle")).unwrap();
    }
}

fn with_second_disk(folder: &Path) -> Town {
    let data = TempDir::new().unwrap();
    let config = Config { backups: Some(folder.into()), ..Config::local(data.path()) };
    Town::configured(data, config)
}

/// But for SQLite's shared memory, in which readers take their places.
fn everything_in(folder: &Path) -> BTreeMap<PathBuf, SystemTime> {
    let mut found = BTreeMap::from([(folder.to_owned(), folder.metadata().unwrap().modified().unwrap())]);
    for file in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if !file.ends_with("keeper.sqlite3-shm") {
            found.append(&mut everything_in(&file));
        }
    }
    found
}

#[test]
fn a_night_after_a_change_brings_one_backup_and_an_idle_keeper_writes_nothing() {
    let mut town = Town::with_logins();
    let mina = town.member(1, "mina");
    town.keeper().do_chores();
    assert_eq!(town.backups().len(), 0, "not in its first minutes");
    town.pass_a_night();
    town.build(mina, 1);
    town.keeper().do_chores();
    assert_eq!(town.backups().len(), 1);
    town.pass_a_night();
    assert_eq!(town.backups().len(), 2);

    let before = everything_in(town.data.path());
    (0..5).for_each(|_| town.pass_a_night());
    assert_eq!(everything_in(town.data.path()), before);
    town.close(mina.page);
    town.restart_keeper();
    town.pass_a_night();
    assert_eq!(town.backups().len(), 2, "nor does a restart count as a change");
}

#[test]
fn the_last_backups_are_kept_by_count_and_a_year_either_way_drops_none() {
    let mut town = Town::with_logins();
    let mina = town.member(1, "mina");
    let mut made = Vec::new();
    for (changes, jump) in (1..).zip([0, 0, YEAR_MS, -2 * YEAR_MS, 0, YEAR_MS, 0, 0, 0]) {
        town.config.clock.shift_calendar(jump);
        town.pass(HOUR);
        town.build(mina, changes);
        town.pass_a_night();
        made.extend(town.backups().into_iter().filter(|file| !made.contains(file)).collect::<Vec<_>>());
        assert_eq!(town.backups(), made[made.len().saturating_sub(limits::BACKUPS)..]);
    }
    assert!(made.len() > limits::BACKUPS);
}

#[test]
fn the_admin_hears_of_a_calendar_that_jumps_but_not_of_time_that_passes() {
    for jump in [YEAR_MS, -YEAR_MS] {
        let town = Town::new();
        town.pass(Millis(9 * DAY.0));
        assert_eq!(town.troubles(), "");
        town.config.clock.shift_calendar(jump);
        town.keeper().do_chores();
        assert!(town.troubles().contains("calendar jumped"));
    }
}

#[test]
fn the_admin_hears_of_a_calendar_that_went_back_while_the_keeper_was_off() {
    let mut town = Town::with_logins();
    let mina = town.member(1, "mina");
    town.build(mina, 1);
    town.stop_keeper();
    town.config.clock.shift_calendar(-YEAR_MS);
    town.restart_keeper();
    town.keeper().do_chores();
    assert!(town.troubles().contains("calendar jumped"));
}

#[test]
fn a_backup_neither_waits_for_a_write_nor_holds_half_of_it() {
    let mut town = Town::with_logins();
    town.member(1, "mina");
    let writer = rusqlite::Connection::open(town.data.path().join("keeper.sqlite3")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE; DELETE FROM logins").unwrap();
    town.console().submit("/storage/backup", &[]);
    let backup = rusqlite::Connection::open(&town.backups()[0]).unwrap();
    assert_eq!(backup.query_row("SELECT count(*) FROM logins", [], |row| row.get(0)), Ok(1));
}

#[test]
fn no_address_is_in_a_backup() {
    let mut town = Town::new();
    town.member(1, "mina");
    let visitor = town.page(2, "Theo");
    town.host(visitor, ISLAND);
    town.pass_a_night();
    let holds = |file: &Path, words: &str| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(words);
    assert!(holds(&town.data.path().join("keeper.sqlite3-wal"), "127.0.0.1"));
    assert!(holds(&town.backups()[0], "mina") && !holds(&town.backups()[0], "127.0.0.1"));
}

#[test]
fn a_missing_second_disk_is_told_and_gets_its_backup_when_it_is_back() {
    let media = TempDir::new().unwrap();
    let stick = media.path().join("stick");
    let town = with_second_disk(&stick);
    town.pass_a_night();
    assert!(town.troubles().contains("Plug its disk in") && !stick.exists());
    assert!(town.console().page("/storage").contains("This disk is missing"));

    fs::create_dir(&stick).unwrap();
    town.pass(HOUR);
    assert!(town.troubles().contains("as if its disk were not mounted"));
    assert_eq!((town.backups().len(), backups_in(&stick).len()), (1, 0));

    fs::create_dir(stick.join("lost+found")).unwrap();
    town.pass(HOUR);
    assert_eq!(fs::read(&backups_in(&stick)[0]).unwrap(), fs::read(&town.backups()[0]).unwrap());
}

#[test]
fn a_keeper_that_starts_afresh_leaves_the_old_ones_backups_alone() {
    let stick = TempDir::new().unwrap();
    fs::create_dir(stick.path().join("lost+found")).unwrap();
    with_second_disk(stick.path()).pass_a_night();
    let old = backups_in(stick.path()).remove(0);
    let mut town = with_second_disk(stick.path());
    let mina = town.member(1, "mina");
    for changes in 1..=limits::BACKUPS + 1 {
        town.build(mina, changes as u64);
        town.pass_a_night();
    }
    assert!(old.exists() && backups_in(stick.path()).len() == limits::BACKUPS + 1);
}

#[test]
fn a_backup_that_has_rotted_is_made_again() {
    let town = Town::new();
    town.pass_a_night();
    fs::write(&town.backups()[0], "rot").unwrap();
    town.pass_a_night();
    assert_eq!(town.backups().len(), 2);
}

#[test]
fn the_storage_page_shows_the_last_backup_and_makes_one_now() {
    let town = Town::new();
    assert!(town.console().page("/storage").contains("No backup yet"));
    let page = town.console().submit("/storage/backup", &[]);
    assert!(page.contains("Last backup: ") && page.contains(town.data.path().to_str().unwrap()), "{page}");
    assert_eq!(town.backups().len(), 1);
}

#[test]
fn a_backup_never_takes_the_databases_own_place() {
    let town = Town::new();
    for name in ["keeper.sqlite3", "keeper.sqlite3-wal", ".", "nowhere/backup"] {
        assert!(town.shell(&["backup", town.data.path().join(name).to_str().unwrap()]).is_err(), "{name}");
    }
}
