//! The limits on how many there may be: the last that fits is taken, and the next is refused or the oldest goes.

use isles_keeper::limits;
use isles_signaling::errands::Why;
use isles_signaling::errands::company::Block;
use isles_signaling::errands::logins::ShowTicket;
use isles_wire::{IslandId, Millis, PlayerId};

use crate::asking::{PASSWORD, island_file};
use crate::town::{ISLAND, Town};

fn id(number: u32) -> [u8; 16] {
    u128::from(number).to_le_bytes()
}

/// Straight into the database, since the keeper lets only so many in from one address.
fn add_logins(town: &Town, count: u32) {
    let mut database = rusqlite::Connection::open(town.data.path().join("keeper.sqlite3")).unwrap();
    let rows = database.transaction().unwrap();
    for number in 0..count {
        rows.execute("INSERT INTO players (id) VALUES (?1)", [id(number)]).unwrap();
        let login = "INSERT INTO logins (player, username, username_key, approved) VALUES (?1, ?2, ?2, 1)";
        rows.execute(login, (id(number), format!("child {number}"))).unwrap();
    }
    rows.commit().unwrap();
}

#[test]
fn with_every_login_taken_a_new_one_is_refused_until_one_is_removed() {
    let mut town = Town::with_logins();
    add_logins(&town, limits::LOGINS - 1);
    town.member(1, "Minji");
    let late = town.page(2, "");
    assert_eq!(town.make_login(late, "Theo", PASSWORD).err(), Some(Why::NoRoom));
    town.shell(&["remove-login", "child 7"]).unwrap();
    town.make_login(late, "Theo", PASSWORD).unwrap();
}

#[test]
fn one_device_too_many_logs_out_the_one_seen_longest_ago() {
    let mut town = Town::with_logins();
    let first = town.member(1, "Minji").page;
    town.close(first);
    let devices = |town: &Town| -> Vec<String> {
        let shown = town.shell(&["player", "Minji"]).unwrap();
        shown.lines().filter_map(|line| Some(line.strip_prefix("device\t")?.split('\t').next()?.into())).collect()
    };
    let oldest = devices(&town).remove(0);
    for device in 0..limits::DEVICES as u8 {
        assert!(devices(&town).contains(&oldest));
        let (page, link) = (town.page(device + 2, ""), town.shell(&["ticket", "Minji"]).unwrap());
        town.ask(page, ShowTicket { ticket: link.rsplit('=').next().unwrap().into() }).unwrap();
        town.close(page);
    }
    assert!(devices(&town).len() == limits::DEVICES as usize && !devices(&town).contains(&oldest));
}

#[test]
fn one_block_too_many_is_refused_until_another_is_lifted() {
    let mut town = Town::with_logins();
    add_logins(&town, limits::BLOCKS + 1);
    let page = town.member(1, "Minji").page;
    let mut block = |number, on| {
        town.config.clock.skip(Millis(1000));
        town.ask(page, Block { player: PlayerId(id(number)), on }).map(drop)
    };
    (0..limits::BLOCKS).for_each(|number| block(number, true).unwrap());
    assert_eq!(block(limits::BLOCKS, true), Err(Why::NoRoom));
    block(0, false).unwrap();
    block(limits::BLOCKS, true).unwrap();
}

#[test]
fn one_fork_too_many_is_refused_and_those_that_are_kept_can_still_be_built_on() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    let mut upload = |spell: usize, changes| town.upload(page, ISLAND, island_file(&[(spell as u64, changes)], b"hut"));
    (0..limits::FORKS).for_each(|spell| _ = upload(spell, 1).unwrap());
    assert_eq!(upload(limits::FORKS, 1), Err(Why::NoRoom));
    upload(3, 2).unwrap();
    assert_eq!(town.holdings(page).latest.len(), limits::FORKS);
}

#[test]
fn one_island_too_many_is_refused_and_those_that_are_kept_can_still_be_built_on() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    let mut upload = |island, changes| {
        town.config.clock.skip(Millis(1000));
        town.upload(page, IslandId(id(island)), island_file(&[(1, changes)], b"hut"))
    };
    (0..limits::ISLANDS).for_each(|island| _ = upload(island, 1).unwrap());
    assert_eq!(upload(limits::ISLANDS, 1), Err(Why::NoRoom));
    upload(3, 2).unwrap();
}
