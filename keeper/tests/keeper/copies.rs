use isles_keeper::limits;
use isles_signaling::errands::Why;
use isles_signaling::errands::copies::{FetchCopy, Goodbye, KeptDays, MyCopies};
use isles_wire::limits::MESSAGE_BYTES;
use isles_wire::{IslandId, Millis};

use crate::asking::island_file;
use crate::town::{ISLAND, Player, Town};

const DAY_MS: i64 = 86_400_000;

fn days(town: &mut Town, page: Player, island: Option<IslandId>) -> Vec<Vec<u8>> {
    let days = town.ask(page, KeptDays { island }).unwrap().days.into_iter();
    days.map(|day| town.ask_with(page, FetchCopy { copy: day.copy, picture: false }, Vec::new()).unwrap().1).collect()
}

fn after(changes: u64) -> Vec<u8> {
    island_file(&[(1, changes)], &changes.to_le_bytes())
}

/// Bytes that do not deflate.
pub fn noise(count: usize) -> Vec<u8> {
    let steps =
        std::iter::successors(Some(1_u64), |state| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)));
    steps.map(|state| (state >> 56) as u8).take(count).collect()
}

#[test]
fn a_real_island_and_a_very_big_one_come_back_whole_to_another_device_after_a_restart() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    let files =
        [include_bytes!("../../../fixtures/islands/2/garden.isle").to_vec(), island_file(&[], &noise(4_000_000))];
    for (number, file) in files.iter().enumerate() {
        town.upload(page, IslandId([number as u8; 16]), file.clone()).unwrap();
    }
    town.restart_keeper();
    let laptop = town.another_device(2, "Minji").page;
    assert!(town.latest_files(laptop) == files);
}

#[test]
fn a_later_copy_wins_an_earlier_one_changes_nothing_and_two_that_went_apart_are_both_kept_and_deleted_apart() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji").page, town.another_device(2, "Minji").page);
    let mut news = town.watch(laptop, MyCopies {});
    town.upload(tablet, ISLAND, after(5)).unwrap();
    town.hears(&mut news, |holdings| holdings.latest.len() == 1);
    town.upload(laptop, ISLAND, after(3)).unwrap();
    assert_eq!(town.latest_files(tablet), [after(5)]);
    let apart = island_file(&[(1, 3), (2, 1)], b"pond");
    town.upload(laptop, ISLAND, apart.clone()).unwrap();
    assert_eq!(town.latest_files(tablet), [after(5), apart.clone()]);
    town.ask(tablet, Goodbye { island: ISLAND, versions: isles_save::Versions(vec![(1, 5)]) }).unwrap();
    assert_eq!((town.latest_files(tablet), days(&mut town, tablet, None)), (vec![apart], vec![after(5)]));
}

#[test]
fn an_island_that_a_guest_deleted_can_be_brought_back_by_the_login_that_they_make() {
    let mut town = Town::new();
    let guest = town.page(1, "");
    town.upload(guest, ISLAND, after(5)).unwrap();
    town.ask(guest, Goodbye { island: ISLAND, versions: isles_save::Versions(vec![(1, 5)]) }).unwrap();
    let minji = town.member(1, "Minji").page;
    assert_eq!((town.latest_files(minji).len(), days(&mut town, minji, None)), (0, vec![after(5)]));
}

#[test]
fn each_day_keeps_its_last_copy_and_thirty_days_are_kept() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    for day in 0..33 {
        town.config.clock.skip(Millis(DAY_MS as u64));
        town.upload(page, ISLAND, after(day * 10)).unwrap();
        if day > 30 {
            town.upload(page, ISLAND, after(day * 10 + 1)).unwrap();
        }
    }
    let kept = days(&mut town, page, Some(ISLAND));
    assert_eq!(
        (kept.len(), &kept[..3], kept.last()),
        (limits::DAYS_KEPT, &[after(321), after(311), after(300)][..], Some(&after(30)))
    );
}

#[test]
fn a_calendar_that_jumps_a_year_either_way_drops_no_day_and_the_later_copy_still_wins() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    for (changes, jump_days) in [(1, 0), (2, 365), (3, -730), (4, 365)] {
        town.config.clock.shift_calendar(jump_days * DAY_MS);
        town.upload(page, ISLAND, after(changes)).unwrap();
        town.keeper().do_chores();
        assert_eq!(town.latest_files(page), [after(changes)]);
    }
    assert_eq!(days(&mut town, page, Some(ISLAND)), [4, 3, 2, 1].map(after));
}

#[test]
fn a_goodbye_takes_the_island_off_unless_it_has_changed_since_and_it_can_still_be_brought_back() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    town.upload(page, ISLAND, after(5)).unwrap();
    let goodbye = |changes| Goodbye { island: ISLAND, versions: isles_save::Versions(vec![(1, changes)]) };
    town.ask(page, goodbye(4)).unwrap();
    assert_eq!((town.latest_files(page), days(&mut town, page, None)), (vec![after(5)], vec![]));
    town.ask(page, goodbye(5)).unwrap();
    town.upload(page, ISLAND, after(5)).unwrap();
    assert_eq!((town.latest_files(page), days(&mut town, page, None)), (vec![], vec![after(5)]));
    assert!(town.holdings(page).goodbyes.contains(&goodbye(5)));
    town.upload(page, ISLAND, after(6)).unwrap();
    assert_eq!(town.latest_files(page), [after(6)]);
}

#[test]
fn another_games_file_a_damaged_island_and_too_big_a_one_are_refused() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    let mut flipped = after(1);
    flipped[24] ^= 1;
    assert_eq!(town.upload(page, ISLAND, b"VOX \x96\0\0\0MAIN".to_vec()), Err(Why::NotAnIsland));
    for damaged in [flipped, after(1)[..30].to_vec(), isles_save::write(&[])] {
        assert_eq!(town.upload(page, ISLAND, damaged), Err(Why::DamagedIsland));
    }
    assert_eq!(town.upload(page, ISLAND, vec![0; MESSAGE_BYTES]), Err(Why::TooBig));
    assert!(town.holdings(page).latest.is_empty());
}

#[test]
fn with_storage_full_a_copy_is_refused_what_was_kept_stays_and_the_admin_is_told() {
    let mut town = Town::with_logins();
    let page = town.member(1, "Minji").page;
    town.console().submit("/storage/limit", &[("mb", "1")]);
    town.upload(page, ISLAND, after(1)).unwrap();
    let big = island_file(&[(1, 2)], &noise(1_200_000));
    assert_eq!(town.upload(page, ISLAND, big.clone()), Err(Why::NoRoom));
    assert_eq!(town.latest_files(page), [after(1)]);
    assert!(town.shell(&["status"]).unwrap().contains("refused for lack of room"));
    town.shell(&["storage-limit", "2"]).unwrap();
    town.upload(page, ISLAND, big).unwrap();
}

#[test]
fn nobody_can_fetch_another_players_copy() {
    let mut town = Town::with_logins();
    let (minji, theo) = (town.member(1, "Minji").page, town.member(2, "Theo").page);
    town.upload(minji, ISLAND, after(1)).unwrap();
    let copy = town.holdings(minji).latest[0].copy;
    assert_eq!(town.ask(theo, FetchCopy { copy, picture: false }), Err(Why::NotFound));
    assert!(days(&mut town, theo, Some(ISLAND)).is_empty());
}

#[test]
fn the_admin_moves_a_gone_devices_copies_into_a_login_and_its_devices_hear_of_them() {
    let mut town = Town::new();
    let (minji, gone) = (town.member(1, "Minji"), town.page(2, ""));
    town.upload(minji.page, ISLAND, after(2)).unwrap();
    town.upload(gone, ISLAND, after(1)).unwrap();
    town.upload(gone, IslandId([1; 16]), after(9)).unwrap();
    town.close(gone);
    let mut news = town.watch(minji.page, MyCopies {});
    town.hears(&mut news, |holdings| holdings.latest.len() == 1);
    let players = town.shell(&["players"]).unwrap();
    let id = players.lines().find_map(|line| line.strip_suffix("\t-\tno login")).unwrap();
    town.shell(&["move", id, "minji"]).unwrap();
    town.hears(&mut news, |holdings| holdings.latest.len() == 2);
    assert_eq!(town.latest_files(minji.page), [after(2), after(9)]);
}
