use std::fs;

use isles_keeper::Site;
use isles_signaling::Credentials;
use isles_signaling::errands::caretaker::{MyCharges, Wake};
use isles_signaling::errands::company::{OpenIslands, OtherPlayers};
use isles_signaling::errands::copies::KeptDays;
use isles_signaling::errands::family::MyFamily;
use isles_signaling::errands::isle::FetchIsle;
use isles_signaling::errands::ranking::RankingOf;
use isles_signaling::errands::screen_time::MyScreenTime;
use isles_wire::Millis;
use serde_json::{Value, from_value};
use tempfile::TempDir;

use crate::asking::island_file;
use crate::town::{ISLAND, RawPage, Town, start_keeper};
use crate::{galleries, isle, stamps};

const FILE_NAME: &str = "keeper.sqlite3";
const VERSION_1: &[u8] = include_bytes!("../../../fixtures/keeper/v1/keeper.sqlite3");
/// Where SQLite's header holds `user_version` and `application_id`, big end first.
const VERSION_AT: usize = 60;
const APPLICATION_AT: usize = 68;

pub fn folder_with(database: &[u8]) -> TempDir {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join(FILE_NAME), database).unwrap();
    data
}

fn version_1_with(at: usize, number: u32) -> Vec<u8> {
    [&VERSION_1[..at], &number.to_be_bytes(), &VERSION_1[at + 4..]].concat()
}

/// Also checks that the file is left as it was.
fn refusal_of(database: &[u8]) -> String {
    let data = folder_with(database);
    let refusal = start_keeper(data.path(), Site::Embedded(&[])).err().expect("a refusal").to_string();
    assert!(fs::read(data.path().join(FILE_NAME)).unwrap() == database);
    refusal
}

#[test]
fn a_version_1_database_gives_the_same_key_and_code() {
    let mut town = Town::with(folder_with(VERSION_1), Site::Embedded(&[]));
    let host = town.page(1, "Mina");
    assert_eq!(town.host(host, ISLAND).to_string(), "665551");
    let key = town.during(RawPage::dial(town.address)).keeper;
    assert_eq!(
        data_encoding::HEXLOWER.encode(&key.0),
        "46ed96ef39a0fcb019a68e50d188c833d4c2e7cb428839851b04a7e4c783f23b"
    );
}

#[test]
fn a_damaged_or_foreign_database_is_refused_and_left_alone() {
    let cut_short = &VERSION_1[..VERSION_1.len() / 2];
    for database in [b"Dear diary, today I built a castle.", cut_short, &version_1_with(APPLICATION_AT, 7)] {
        let refusal = refusal_of(database);
        assert!(refusal.contains("put a backup in its place"), "{refusal}");
    }
}

#[test]
fn a_newer_keepers_database_is_refused_and_left_alone() {
    assert!(refusal_of(&version_1_with(VERSION_AT, 1000)).contains("written by a newer keeper"));
}

#[test]
fn hosting_a_known_island_again_writes_nothing() {
    let mut town = Town::new();
    let host = town.page(1, "Mina");
    town.host(host, ISLAND);
    let files = |town: &Town| {
        ["", "-wal"].map(|ending| fs::read(town.data.path().join(format!("{FILE_NAME}{ending}"))).unwrap())
    };
    let before = files(&town);
    town.host(host, ISLAND);
    assert!(files(&town) == before);
}

#[test]
fn a_version_2_database_opens_with_its_logins_tokens_copies_and_rules() {
    let device: Value = serde_json::from_str(include_str!("../../../fixtures/keeper/v2/device.json")).unwrap();
    let mut town =
        Town::with(folder_with(include_bytes!("../../../fixtures/keeper/v2/keeper.sqlite3")), Site::Embedded(&[]));
    let (keeper, token) = (from_value(device["keeper"].clone()).unwrap(), from_value(device["token"].clone()).unwrap());
    let minji = town.page_with(1, Some(Credentials { keeper, token }), "");
    assert_eq!(town.latest_files(minji), [island_file(&[(1, 2)], b"tuesday")]);
    assert_eq!(town.ask(minji, KeptDays { island: Some(ISLAND) }).unwrap().days.len(), 2);
    assert_eq!(town.holdings(minji).goodbyes.len(), 1);
    assert_eq!(town.ask(minji, RankingOf { board: "steps".into() }).unwrap().rows[0].score, 1200);
    let time = town.ask(minji, MyScreenTime {}).unwrap();
    assert_eq!((time.locks_in, time.timetable.week[0].allowance), (Some(Millis(0)), Some(45)));
    let mum = town.another_device(3, "Mum");
    assert_eq!(town.ask(mum.page, MyFamily {}).unwrap().children[0].name, "민지★");
    assert!(town.ask(mum.page, OtherPlayers {}).unwrap().players[0].blocked);
    assert!(town.shell(&["reports"]).unwrap().ends_with("My door is stuck"));
    assert_eq!(town.keeper().family_code(), device["family_code"]);
}

#[test]
fn a_version_3_database_opens_with_its_epoch_a_friends_copy_and_an_island_that_is_always_open() {
    let mut town =
        Town::with(folder_with(include_bytes!("../../../fixtures/keeper/v3/keeper.sqlite3")), Site::Embedded(&[]));
    let (mina, code) = (town.page(1, "Mina"), "232803".parse().unwrap());
    let by_friends = island_file(&[(1, 5), (2, 3)], b"house and pond");
    assert_eq!(town.latest_files(mina), [island_file(&[(1, 5)], b"house"), by_friends.clone()]);
    assert_eq!(town.shell(&["ice-server"]).unwrap(), "stun:stun.example.org:3478");

    let key = serde_json::from_str(include_str!("../../../fixtures/keeper/v3/host.json")).unwrap();
    let caretaker = town.page_with(9, Some(key), "");
    town.ask(caretaker, MyCharges {}).unwrap();
    assert_eq!(town.ask(mina, OpenIslands {}).unwrap().islands[0].name, "Otter Cove");
    // Its last host has had time enough to come back.
    town.config.clock.skip(Millis(10_000));
    let (woken, file) = town.ask_with(caretaker, Wake { code }, Vec::new()).unwrap();
    assert_eq!((woken.tenure.epoch.0, file), (3, by_friends));
}

#[test]
fn a_version_4_database_opens_with_its_gallery() {
    let mut town =
        Town::with(folder_with(include_bytes!("../../../fixtures/keeper/v4/keeper.sqlite3")), Site::Embedded(&[]));
    let mina = town.page(1, "Mina");
    let drawings = galleries::share(&mut town, mina, &galleries::gallery_of("bc")).drawings();
    assert_eq!(drawings.iter().map(|drawing| drawing.to_text()).collect::<Vec<_>>(), ["d3072", "b3072"]);
}

#[test]
fn a_version_5_database_opens_with_the_isles_stage_and_a_players_progress_there() {
    let mut town =
        Town::with(folder_with(include_bytes!("../../../fixtures/keeper/v5/keeper.sqlite3")), Site::Embedded(&[]));
    let (kid, caretaker) = (town.another_device(2, "Kid").page, isle::caretaker(&mut town, 9));
    assert_eq!(isle::share(&mut town, kid, Default::default()).count(isles_catalog::Count::Camps), 2);
    assert_eq!(isle::board(&mut town, kid, "isle.camps"), [(2, 2)]);
    let (kept, file) = town.ask_with(caretaker, FetchIsle {}, Vec::new()).unwrap();
    assert_eq!((kept.date.0, kept.stage, file), (20_818, 4, island_file(&[], b"a camp freed")));
}

#[test]
fn a_version_10_database_opens_with_its_stamps() {
    let mut town =
        Town::with(folder_with(include_bytes!("../../../fixtures/keeper/v10/keeper.sqlite3")), Site::Embedded(&[]));
    let mina = town.page(1, "Mina");
    assert_eq!(stamps::names(&stamps::share(&mut town, mina, &stamps::box_of(&["Barn"]))), ["Barn", "하늘 Throne"]);
}
