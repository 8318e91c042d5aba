//! Adventure Isle: its place on the list, its stored stage, and each player's progress and boards there.

use isles_catalog::Count;
use isles_profile::{Progress, Realm};
use isles_signaling::errands::Why;
use isles_signaling::errands::caretaker::KEY_FILE;
use isles_signaling::errands::company::{ListIsland, Listing, OpenIslands};
use isles_signaling::errands::isle::{FetchIsle, KeepIsle, RunIsle, SharedIsleProgress};
use isles_signaling::errands::logins::{JoinLogin, MyStanding};
use isles_signaling::errands::ranking::{BeRanked, RankingOf};
use isles_signaling::protocol;
use isles_wire::{Headway, Millis};
use serde_json::json;

use crate::asking::{PASSWORD, did, island_file};
use crate::company::{names, open};
use crate::town::{Player, Town};

pub fn caretaker(town: &mut Town, device: u8) -> Player {
    let key = protocol::decode(&std::fs::read(town.data.path().join(KEY_FILE)).unwrap()).unwrap();
    town.page_with(device, Some(key), "")
}

pub fn share(town: &mut Town, page: Player, progress: Progress) -> Progress {
    town.ask(page, SharedIsleProgress { progress }).unwrap().progress
}

/// Each row's score and level.
pub fn board(town: &mut Town, page: Player, key: &str) -> Vec<(u64, u32)> {
    town.ask(page, RankingOf { board: key.into() }).unwrap().rows.iter().map(|row| (row.score, row.level)).collect()
}

#[test]
fn the_isle_heads_the_list_empty_or_full_and_only_while_its_caretaker_hosts_it() {
    let mut town = Town::new();
    let (busy, line, stage) = (town.page(1, ""), caretaker(&mut town, 8), caretaker(&mut town, 9));
    let mut list = town.watch(busy, OpenIslands {});
    open(&mut town, busy, "Busy", 5);
    let (code, quest) =
        (town.host(stage, crate::town::ISLAND), Some(Headway::Adventure { freed: 1, camps: 3, is_won: false }));
    for players in [0, 32] {
        let (name, kind) = ("Isle".into(), "snowy".into());
        let listing =
            Listing { code, name, kind, players, most_players: 32, has_passcode: false, quest, stage: Some(2) };
        town.ask(line, RunIsle { listing: Some(listing.clone()) }).unwrap();
        assert_eq!(names(&town.hears(&mut list, |list| list.islands.first() == Some(&listing))), ["Isle", "Busy"]);
    }
    town.close(stage);
    town.hears(&mut list, |list| names(list) == ["Busy"]);
}

#[test]
fn a_page_can_list_its_quest_but_can_neither_pass_for_the_isle_nor_run_it() {
    let mut town = Town::new();
    let page = town.page(1, "");
    let quest = Some(Headway::Defense { wave: 4, is_won: false });
    let listing = Some(Listing { quest, stage: Some(9), ..open(&mut town, page, "Fake", 1) });
    town.ask(page, ListIsland { listing: listing.clone() }).unwrap();
    let listed = town.ask(page, OpenIslands {}).unwrap().islands.remove(0);
    assert_eq!((listed.quest, listed.stage), (quest, None));
    assert_eq!(town.ask(page, RunIsle { listing }), Err(Why::NeedsLogin));
    assert_eq!(town.ask(page, FetchIsle {}), Err(Why::NeedsLogin));
    assert_eq!(town.ask(page, KeepIsle { date: Default::default(), stage: 9 }), Err(Why::NeedsLogin));
}

#[test]
fn one_caretaker_at_a_time_is_told_the_date_and_the_next_gets_the_stage_that_it_left() {
    let mut town = Town::with_logins();
    let (first, second) = (caretaker(&mut town, 8), caretaker(&mut town, 9));
    let date = town.ask(first, RunIsle { listing: None }).unwrap().date;
    assert_eq!(town.ask(second, RunIsle { listing: None }), Err(Why::Busy));
    assert_eq!(town.ask(first, FetchIsle {}), Err(Why::NotFound));
    let (stage, file) = (KeepIsle { date, stage: 3 }, island_file(&[], b"two camps freed"));
    town.ask_with(first, stage.clone(), file.clone()).unwrap();
    assert_eq!(town.ask_with(first, stage.clone(), b"junk".into()).unwrap_err(), Why::DamagedIsland);
    town.close(first);
    town.stop_keeper();
    town.restart_keeper();
    let next = caretaker(&mut town, 10);
    town.close(second);
    assert_eq!(town.ask_with(next, FetchIsle {}, Vec::new()), Ok((stage, file)));
    town.config.clock.skip(Millis(25 * 60 * 60 * 1000));
    assert!(town.ask(next, RunIsle { listing: None }).unwrap().date > date);
}

#[test]
fn progress_there_reaches_a_logins_other_devices_apart_from_the_rest_and_takes_a_login() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji").page, town.another_device(2, "Minji").page);
    town.share(tablet, did("tablet", Count::Steps, 7));
    let revision = town.ask(laptop, MyStanding {}).unwrap().profile_revision;
    share(&mut town, tablet, did("tablet", Count::Steps, 40));
    assert_ne!(town.ask(laptop, MyStanding {}).unwrap().profile_revision, revision);
    assert_eq!(share(&mut town, laptop, Progress::default()).count(Count::Steps), 40);
    assert_eq!(town.share(laptop, Progress::default()).progress.count(Count::Steps), 7);
    let too_much = serde_json::from_value(json!({"stickers": (0..600).map(|n| n.to_string()).collect::<Vec<_>>()}));
    assert_eq!(town.ask(tablet, SharedIsleProgress { progress: too_much.unwrap() }), Err(Why::TooBig));
    let stranger = town.page(3, "");
    assert_eq!(town.ask(stranger, SharedIsleProgress::default()), Err(Why::NeedsLogin));
}

#[test]
fn a_guest_who_joins_a_login_brings_their_progress_there_with_the_most_of_each() {
    let mut town = Town::new();
    let (minji, guest) = (town.member(1, "Minji").page, town.page(2, ""));
    for (page, device, monsters) in [(minji, "tablet", 5), (minji, "laptop", 2), (guest, "laptop", 3)] {
        share(&mut town, page, did(device, Count::Monsters, monsters));
    }
    let token = town.log_in(guest, "Minji", PASSWORD).unwrap().token;
    town.ask(guest, JoinLogin { token }).unwrap();
    assert_eq!(share(&mut town, minji, Progress::default()).count(Count::Monsters), 8);
    assert!(town.share(minji, Progress::default()).progress.is_empty());
}

#[test]
fn its_boards_rank_only_what_was_done_there_with_the_level_there() {
    let mut town = Town::with_logins();
    let (hero, builder) = (town.member(1, "Hero").page, town.member(2, "Builder").page);
    let mut done = Progress::default();
    for (count, amount) in [(Count::Monsters, 90), (Count::Camps, 4), (Count::Kings, 1), (Count::Steps, 1_200)] {
        done.merge(&did("tablet", count, amount));
    }
    share(&mut town, hero, done.clone());
    town.share(hero, did("tablet", Count::Steps, 1));
    town.share(builder, done.clone());
    let (level, scores) = (done.level().number, [90, 4, 1, done.stickers() as u64, 1_200, done.xp()]);
    assert!(level > 1 && Realm::Isle.boards().len() == scores.len());
    for (one, score) in Realm::Isle.boards().iter().zip(scores) {
        assert_eq!(board(&mut town, builder, one.key), [(score, level)], "{}", one.key);
    }
    assert_eq!(board(&mut town, hero, "steps"), [(1_200, level), (1, 1)]);
    town.ask(hero, BeRanked { on: false }).unwrap();
    assert_eq!(board(&mut town, hero, "isle.camps"), []);
}

#[test]
fn a_watcher_of_one_sides_board_hears_nothing_of_the_others_changes() {
    let mut town = Town::with_logins();
    let (kid, stranger) = (town.member(1, "Kid").page, town.page(9, ""));
    share(&mut town, kid, did("tablet", Count::Steps, 1));
    let [mut there, mut here] =
        ["isle.steps", "steps"].map(|key| town.watch(stranger, RankingOf { board: key.into() }));
    assert_eq!(town.during(there.next()).unwrap().rows[0].score, 1);
    town.share(kid, did("tablet", Count::Steps, 50_000));
    town.hears(&mut here, |ranking| ranking.rows.iter().any(|row| row.level > 1));
    share(&mut town, kid, did("tablet", Count::Steps, 2));
    assert_eq!(town.during(there.next()).unwrap().rows[0].score, 2);
}

#[test]
fn the_admin_sees_and_exports_a_players_progress_there_and_removing_the_login_keeps_it() {
    let mut town = Town::with_logins();
    let (kid, done, console) = (town.member(1, "Kid"), did("tablet", Count::Monsters, 90), town.console());
    share(&mut town, kid.page, done.clone());
    let (level, export) = (done.level().number, town.data.path().join("kid.tar"));
    assert!(town.shell(&["player", "Kid"]).unwrap().contains(&format!("isle level\t{level}")));
    town.shell(&["export", "Kid", export.to_str().unwrap()]).unwrap();
    assert!(String::from_utf8_lossy(&std::fs::read(export).unwrap()).contains("\"monsters\": 90"));
    town.shell(&["remove-login", "Kid"]).unwrap();
    assert!(console.page(&format!("/player?player={}", kid.id)).contains(&format!("On Adventure Isle: level {level}")));
}

#[test]
fn a_backup_holds_the_stage_and_each_players_progress_there() {
    let mut town = Town::with_logins();
    let (kid, line) = (town.member(1, "Kid"), caretaker(&mut town, 9));
    share(&mut town, kid.page, did("tablet", Count::Camps, 2));
    let stage = KeepIsle { date: isles_profile::screen_time::Date(20_818), stage: 4 };
    town.ask_with(line, stage.clone(), island_file(&[], b"a camp freed")).unwrap();
    let (backup, data) = (town.data.path().join("backup.sqlite3"), tempfile::TempDir::new().unwrap());
    town.shell(&["backup", backup.to_str().unwrap()]).unwrap();
    isles_keeper::restore(data.path(), &backup).unwrap();
    let mut town = Town::with(data, isles_keeper::Site::Embedded(&[]));
    let (kid, line) = (town.page_with(1, Some(kid.credentials), ""), caretaker(&mut town, 9));
    assert_eq!(share(&mut town, kid, Progress::default()).count(Count::Camps), 2);
    assert_eq!(town.ask(line, FetchIsle {}), Ok(stage));
}
