//! Worlds in the admin's hands, in a login that a guest joins, and in old or damaged databases.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;

use isles_signaling::errands::logins::JoinLogin;
use isles_signaling::errands::ranking::BeRanked;
use isles_signaling::errands::screen_time::MyScreenTime;
use tempfile::TempDir;

use super::*;
use crate::asking::PASSWORD;
use crate::recovery::{database, first_page_of, noise, wreck};

#[test]
fn the_admin_lists_worlds_makes_one_private_and_deletes_it() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    town.publish(mina.page, COVE, manifest("<b>Cove</b>", &[]), b"sand");
    let id = COVE.to_string();
    assert_eq!(town.shell(&["worlds"]).unwrap(), format!("{id}\tpublic\tversion 2\tup to 2 users\tMina\t<b>Cove</b>"));
    assert!(town.console().page("/worlds").contains("&lt;b&gt;Cove"));
    assert_eq!(town.console().get(&format!("/world/picture?world={id}")).body(), JPEG);
    assert!(town.shell(&["storage"]).unwrap().lines().any(|row| row.starts_with("player") && row.ends_with("Mina")));

    let mut wild = town.watch(theo.page, WildWorlds {});
    town.hears(&mut wild, |list| list.worlds.len() == 1);
    town.shell(&["private-world", &id]).unwrap();
    town.hears(&mut wild, |list| list.worlds.is_empty());
    assert!(town.console().submit("/world/delete", &[("world", &id)]).contains("The world is deleted."));
    assert_eq!(town.own(mina.page, COVE), None);
    assert!(town.shell(&["delete-world", &id]).is_err());
}

#[test]
fn a_world_that_the_admin_keeps_private_stays_so_until_its_author_may_choose_again() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, FOR_TWO, &[]);
    let id = COVE.to_string();
    town.shell(&["private-world", &id]).unwrap();
    for visibility in [Visibility::Public, Visibility::Unlisted] {
        let opened = SetWorld { world: COVE, settings: seen(visibility, FOR_TWO) };
        assert_eq!(town.ask(mina.page, opened), Err(Why::NotAllowed));
    }
    town.set(mina.page, COVE, seen(Visibility::Private, SOLO));
    assert!(town.console().page("/worlds").contains("Let its author choose"));
    town.shell(&["private-world", &id, "--off"]).unwrap();
    assert_eq!(town.wild(theo.page), []);
    town.set(mina.page, COVE, FOR_TWO);
    assert_eq!(town.wild(theo.page).len(), 1);
}

#[test]
fn a_players_worlds_and_saves_are_exported_and_then_erased_without_a_trace() {
    let (mut town, [mina, theo]) = friends();
    town.publish(mina.page, COVE, manifest("Marigold Bay", &[]), b"secret sand");
    town.make_world(theo.page, PEAK, SOLO, &[]);
    let diary = Pocket { journal: vec!["Dear diary".into()], ..holding(1) };
    for settings in [SOLO, FOR_TWO] {
        town.set(theo.page, PEAK, settings);
        let mut host = town.hosting(mina.page, PEAK, None);
        let crossing = Some(Crossing { number: 1, to: COVE, things: shells(77) });
        town.keep(&mut host, &[(mina.id, Pocket { crossing, ..diary.clone() })]).unwrap();
    }
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mina.tar");
    town.shell(&["export", "Mina", file.to_str().unwrap()]).unwrap();
    let mut entries = BTreeMap::new();
    for mut entry in tar::Archive::new(fs::File::open(file).unwrap()).entries().unwrap().map(Result::unwrap) {
        let path = entry.path().unwrap().display().to_string();
        entry.read_to_end(entries.entry(path).or_default()).unwrap();
    }
    let json = |path: &str| serde_json::from_slice::<serde_json::Value>(&entries[path]).unwrap();
    let (about, version) = (json("player.json"), json(&format!("worlds/{COVE}/version-1.json")));
    assert_eq!(about["saves"][1]["pocket"]["journal"][0], "Dear diary");
    assert_eq!(about["transfers"][0]["things"][0]["count"], 77);
    assert_eq!(version["manifest"]["name"], "Marigold Bay");
    let scene = &entries[&format!("worlds/{COVE}/{}.isle", version["scenes"][0].as_str().unwrap())];
    assert_eq!(isles_save::read(scene).unwrap()[0].bytes, b"secret sand");

    town.shell(&["erase", "Mina"]).unwrap();
    let stored = ["", "-wal"].map(|end| fs::read(format!("{}{end}", database(&town).display())).unwrap()).concat();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|there| there == bytes);
    assert!(holds(&PEAK.0));
    assert!([&mina.id.0[..], b"Marigold", b"secret sand", b"Dear diary", b"Shell"].iter().all(|trace| !holds(trace)));
    assert_eq!(["instances", "codes"].map(|table| town.count_rows(table)), [1, 1]);
}

#[test]
fn a_removed_logins_worlds_go_private_and_can_be_moved_into_another() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, SOLO, &[]);
    town.shell(&["remove-login", "Mina"]).unwrap();
    assert_eq!(town.wild(theo.page), []);
    town.shell(&["move", &mina.id.to_string(), "Theo"]).unwrap();
    assert_eq!(town.own(theo.page, COVE).unwrap().card.version, Some(Version(1)));
}

#[test]
fn a_guests_admission_progress_and_bag_join_their_login_whose_own_save_stands() {
    let (mut town, [mina, theo]) = friends();
    town.make_world(mina.page, COVE, seen(Visibility::Unlisted, FOR_TWO), &[]);
    town.make_world(mina.page, PEAK, SOLO, &[]);
    let mut own = town.hosting(theo.page, PEAK, None);
    town.keep(&mut own, &[(theo.id, holding(9))]).unwrap();
    let (guest, id) = (town.page(8, "Zed"), isles_signaling::DeviceKey::from_seed([8; 32]).player());
    for world in [COVE, PEAK] {
        town.follow_link(guest, mina.page, world);
        let mut host = town.hosting(guest, world, None);
        town.keep(&mut host, &[(id, Pocket { read: vec![Id(4)], ..holding(2) })]).unwrap();
    }
    town.go_out(guest);
    let token = town.log_in(guest, "Theo", PASSWORD).unwrap().token;
    town.ask(guest, JoinLogin { token }).unwrap();

    let cove = town.hosting(theo.page, COVE, None);
    assert_eq!(town.stored(&cove).pockets, [(theo.id, Pocket { read: vec![Id(4)], ..Pocket::default() })]);
    assert_eq!(town.post(&cove), [shells(2)]);
    let peak = town.hosting(theo.page, PEAK, None);
    assert_eq!((town.pocket(&peak, theo.id), town.post(&peak)), (holding(9), vec![shells(2)]));
    assert_eq!(town.saves(guest), []);
}

#[test]
fn a_damaged_database_gives_back_each_world_whole_and_numbers_no_transfer_twice() {
    for (table, newest) in [("scene_files", 1), ("editions", 1), ("gates", 2)] {
        let (mut town, [mina]) = friends();
        town.make_world(mina.page, COVE, SOLO, &[]);
        town.pass_a_night();
        town.publish(mina.page, COVE, manifest("Later", &[]), &noise(1, 20_000));
        let mut host = town.hosting(mina.page, COVE, None);
        let bounced = |number| Some(Crossing { number, to: PEAK, things: shells(1) });
        town.keep(&mut host, &[(mina.id, Pocket { crossing: bounced(1), ..holding(0) })]).unwrap();
        let received = town.bulletin(&host).post.transfers[0].id;
        town.keep(&mut host, &[(mina.id, Pocket { crossing: bounced(1), received, ..holding(1) })]).unwrap();
        town.close(mina.page);
        town.stop_keeper();
        let start = first_page_of(&database(&town), table);
        wreck(&database(&town), |_| start);

        let [page] = town.next_day([(1, mina)]);
        assert_eq!(town.ask(page, FetchVersion { world: COVE }).unwrap().version, Version(newest), "{table}");
        town.ask(page, FetchDraft { world: COVE }).unwrap();
        let mut host = town.hosting(page, COVE, None);
        assert_eq!(town.pocket(&host, mina.id).bag, shells(1));
        town.keep(&mut host, &[(mina.id, Pocket { crossing: bounced(2), received, ..holding(0) })]).unwrap();
        assert!(town.bulletin(&host).post.transfers[0].id > received);
    }
}

fn opened(database: &[u8]) -> Town {
    Town::with(crate::database::folder_with(database), isles_keeper::Site::Embedded(&[]))
}

#[test]
fn a_version_6_database_opens_with_its_worlds_saves_and_transfers() {
    let mut town = opened(include_bytes!("../../../../fixtures/keeper/v6/keeper.sqlite3"));
    let (mina, theo) = (town.another_device(1, "Mina"), town.another_device(2, "Theo"));
    let mine = town.ask(mina.page, MyWorlds {}).unwrap();
    assert_eq!((mine.most_users, mine.worlds[0].settings, mine.worlds[0].card.cover.is_some()), (6, FOR_TWO, true));
    let manifest = town.ask(theo.page, FetchVersion { world: COVE }).unwrap().manifest;
    assert_eq!((manifest.pieces().count(), check::faults(&manifest)), (7, vec![]));

    town.config.clock.skip(Millis(10_000));
    let cove = town.hosting(theo.page, COVE, None);
    assert_eq!((town.pocket(&cove, theo.id).bag, town.post(&cove)), (shells(2), vec![shells(4)]));
    assert_eq!(town.bulletin(&cove).post.lives, [(mina.id, Life(1))]);
    let peak = town.hosting(theo.page, PEAK, None);
    assert_eq!(town.post(&peak), [shells(3)]);
}

#[test]
fn a_version_11_database_opens_with_what_the_admin_keeps_shut_and_who_last_played_on_a_device() {
    let mut town = opened(include_bytes!("../../../../fixtures/keeper/v11/keeper.sqlite3"));
    let guest = town.page(1, "");
    assert!(town.ask(guest, MyScreenTime {}).unwrap().locks_in.is_some());
    let kai = town.another_device(2, "Kai");
    assert_eq!(town.ask(kai.page, BeRanked { on: true }), Err(Why::NotAllowed));
    assert_eq!(town.ask(kai.page, SetWorld { world: COVE, settings: SOLO }), Err(Why::NotAllowed));
}
