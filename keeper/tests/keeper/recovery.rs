//! Restoring a backup, and starting on a damaged database.

use std::fs;
use std::path::{Path, PathBuf};

use isles_keeper::Keeper;
use isles_signaling::errands::Why;
use isles_signaling::errands::logins::MyStanding;
use isles_wire::IslandId;
use tempfile::TempDir;

use crate::asking::{Member, PASSWORD, island_file};
use crate::program::keeper;
use crate::town::{ISLAND, Player, Town};

const PAGE_BYTES: usize = 4096;

/// Cells that do not compress, so that a copy has pages of its own in the database.
pub fn noise(seed: u64, bytes: usize) -> Vec<u8> {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    std::iter::successors(Some(seed), next).skip(1).map(|state| (state >> 56) as u8).take(bytes).collect()
}

fn island(number: u8, changes: u64) -> Vec<u8> {
    island_file(&[(1, changes)], &noise(u64::from(number) << 8 | changes, 5 * PAGE_BYTES))
}

pub fn database(town: &Town) -> PathBuf {
    town.data.path().join("keeper.sqlite3")
}

/// Mina has islands 1 and 2 in the backup. Since then she has changed 2 and made 3, and Theo has come.
fn a_day_after_a_backup() -> (Town, Member) {
    let mut town = Town::with_logins();
    let mina = town.member(1, "mina");
    let upload = |town: &mut Town, number, changes| {
        town.upload(mina.page, IslandId([number; 16]), island(number, changes)).unwrap();
    };
    upload(&mut town, 1, 1);
    town.pass_a_night();
    upload(&mut town, 2, 1);
    town.pass_a_night();
    upload(&mut town, 2, 2);
    upload(&mut town, 3, 1);
    let theo = town.member(2, "theo");
    town.close(mina.page);
    town.close(theo.page);
    town.stop_keeper();
    (town, mina)
}

/// On Mina's device, with the token that she had.
fn after_a_restart(town: &mut Town, mina: Member) -> Player {
    town.restart_keeper();
    let page = town.page_with(1, Some(mina.credentials), "Mina");
    assert_eq!(town.ask(page, MyStanding {}).unwrap().login.unwrap().player, mina.id);
    page
}

/// Zeroes the page on which these bytes lie, and gives the file as it then is.
pub fn wreck(file: &Path, find: impl Fn(&[u8]) -> usize) -> Vec<u8> {
    let mut bytes = fs::read(file).unwrap();
    let start = find(&bytes) / PAGE_BYTES * PAGE_BYTES;
    bytes[start..start + PAGE_BYTES].fill(0);
    fs::write(file, &bytes).unwrap();
    bytes
}

pub fn first_page_of(file: &Path, name: &str) -> usize {
    let query = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = ?1";
    PAGE_BYTES
        * rusqlite::Connection::open(file).unwrap().query_row(query, [name], |row| row.get::<_, usize>(0)).unwrap()
}

#[test]
fn a_backup_restored_on_a_new_card_brings_back_the_key_logins_tokens_and_copies() {
    let (mut town, stick) = (Town::with_logins(), TempDir::new().unwrap());
    let mina = town.member(1, "mina");
    town.upload(mina.page, ISLAND, island(1, 1)).unwrap();
    let (code, family_code) = (town.host(mina.page, ISLAND), town.keeper().family_code());
    let data = town.data.path().to_str().unwrap().to_owned();
    let run = |arguments: &[&str]| keeper(&stick, arguments).output().unwrap();
    assert!(run(&["admin", "--data", &data, "backup", "safe.sqlite3"]).status.success());
    let refusal = run(&["restore", "--data", &data, "safe.sqlite3"]);
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("Stop it, and try again"));

    town.close(mina.page);
    town.stop_keeper();
    fs::remove_dir_all(&data).unwrap();
    assert!(run(&["restore", "--data", &data, "safe.sqlite3"]).status.success());
    let page = after_a_restart(&mut town, mina);
    assert_eq!(town.client(page).keeper_key(), Some(mina.credentials.keeper));
    assert_eq!((town.host(page, ISLAND), town.keeper().family_code()), (code, family_code));
    let elsewhere = town.another_device(2, "mina");
    assert!(town.latest_files(elsewhere.page) == [island(1, 1)]);
}

#[test]
fn a_restore_keeps_the_database_that_it_replaces_and_refuses_what_is_no_backup() {
    let (mut town, mina) = a_day_after_a_backup();
    let (before, junk) = (fs::read(database(&town)).unwrap(), town.data.path().join("junk"));
    for bytes in [&b""[..], b"Dear diary", &before[..before.len() / 2]] {
        fs::write(&junk, bytes).unwrap();
        assert!(isles_keeper::restore(town.data.path(), &junk).unwrap_err().contains("Nothing was changed"));
        assert!(fs::read(database(&town)).unwrap() == before);
    }
    let aside = isles_keeper::restore(town.data.path(), &town.backups()[0]).unwrap().unwrap();
    assert!(fs::read(aside).unwrap() == before);
    let page = after_a_restart(&mut town, mina);
    assert!(town.latest_files(page) == [island(1, 1)]);
}

#[test]
fn a_database_damaged_in_an_index_loses_nothing() {
    let (mut town, mina) = a_day_after_a_backup();
    let index = first_page_of(&database(&town), "copies_by_island");
    let damaged = wreck(&database(&town), |_| index);
    let page = after_a_restart(&mut town, mina);
    assert!(town.latest_files(page) == [island(1, 1), island(2, 2), island(3, 1)]);
    assert!(town.troubles().contains("nothing is lost"));
    assert!(fs::read(town.data.path().join("damaged-1.sqlite3")).unwrap() == damaged);
}

#[test]
fn a_damaged_copy_falls_back_on_the_backups_and_the_rest_is_salvaged() {
    let (mut town, mina) = a_day_after_a_backup();
    let piece = &island(2, 2)[2 * PAGE_BYTES..][..16];
    wreck(&database(&town), |bytes| bytes.windows(16).position(|found| found == piece).unwrap());
    let page = after_a_restart(&mut town, mina);
    assert!(town.latest_files(page) == [island(1, 1), island(2, 1), island(3, 1)]);
    town.another_device(3, "theo");
    town.upload(page, IslandId([2; 16]), island(2, 2)).unwrap();
    assert!(town.latest_files(page) == [island(1, 1), island(3, 1), island(2, 2)]);
}

#[test]
fn a_player_erased_since_the_backup_stays_erased() {
    let (mut town, _) = a_day_after_a_backup();
    town.restart_keeper();
    town.shell(&["erase", "mina"]).unwrap();
    town.stop_keeper();
    let files = first_page_of(&database(&town), "files");
    wreck(&database(&town), |_| files);
    town.restart_keeper();
    let page = town.page(3, "Mina");
    assert_eq!(town.log_in(page, "mina", PASSWORD), Err(Why::WrongLogin));
    let count = |row: &rusqlite::Row| row.get::<_, u32>(0);
    assert_eq!(
        rusqlite::Connection::open(database(&town)).unwrap().query_row("SELECT count(*) FROM files", [], count),
        Ok(0)
    );
}

#[test]
fn a_database_that_is_emptied_cut_short_or_junk_gives_way_to_the_last_good_backup() {
    let (mut town, mina) = a_day_after_a_backup();
    let whole = fs::read(database(&town)).unwrap();
    let mut files_after = |bytes: &[u8]| {
        town.stop_keeper();
        fs::write(database(&town), bytes).unwrap();
        let page = after_a_restart(&mut town, mina);
        assert!(town.troubles().contains("The database was damaged"));
        let files = town.latest_files(page);
        town.close(page);
        files
    };
    assert!(files_after(b"") == [island(1, 1), island(2, 1)]);
    assert!(files_after(&noise(7, 9000)) == [island(1, 1), island(2, 1)]);
    assert!(files_after(&whole[..whole.len() - 2 * PAGE_BYTES]) == [island(1, 1), island(2, 2)]);

    town.stop_keeper();
    fs::write(&town.backups()[1], "rot").unwrap();
    fs::write(database(&town), "rot").unwrap();
    let page = after_a_restart(&mut town, mina);
    assert!(town.latest_files(page) == [island(1, 1)]);
}

#[test]
fn damage_under_a_running_keeper_is_found_by_the_nights_backup_and_pushes_no_good_one_out() {
    let (mut town, _) = a_day_after_a_backup();
    let (files, good) = (first_page_of(&database(&town), "files"), town.backups());
    town.restart_keeper();
    town.keeper().do_chores();
    wreck(&database(&town), |_| files);
    town.pass_a_night();
    assert!(town.troubles().contains("the database is damaged. Restart the keeper"));
    assert_eq!(town.backups(), good);
}

#[test]
fn with_no_good_backup_a_damaged_database_is_refused_and_left_alone() {
    let (town, _) = a_day_after_a_backup();
    town.backups().iter().for_each(|file| fs::write(file, "rot").unwrap());
    let files = first_page_of(&database(&town), "files");
    let damaged = wreck(&database(&town), |_| files);
    let refusal = Keeper::start(town.config.clone()).err().unwrap().to_string();
    assert!(refusal.contains("put a backup in its place"), "{refusal}");
    assert!(fs::read(database(&town)).unwrap() == damaged);
}
