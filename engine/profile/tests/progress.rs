//! Counts, the basket, stickers and levels.
#![cfg(test)]

use isles_catalog::{Count, Item, Sticker};
use isles_profile::levels::{Level, TOP};
use isles_profile::{BASKET_HOLDS, Progress, Tally};

const TABLET: &str = "tablet";

fn after(count: Count, amount: u64) -> Progress {
    let mut progress = Progress::default();
    progress.earn(TABLET, Tally::Did(count), amount);
    progress
}

#[test]
fn the_first_levels_cost_100_220_360_and_520_and_the_top_is_99() {
    let numbers = [0, 99, 100, 319, 320, 680, 1_199, 1_200, u64::MAX].map(|xp| Level::of(xp).number);
    assert_eq!(numbers, [1, 1, 2, 2, 3, 4, 4, 5, TOP]);
    assert_eq!(Level::of(130), Level { number: 2, xp_into: 30, xp_needed: Some(220) });
}

#[test]
fn xp_is_each_count_at_its_rate_up_to_its_cap_and_25_for_each_sticker() {
    use Count::*;
    let rates = [
        (Steps, 0.05),
        (BlocksPicked, 0.5),
        (BlocksPainted, 0.5),
        (Bounces, 0.5),
        (BlocksPlaced, 1.0),
        (Harvests, 1.0),
        (LinesSaid, 1.0),
        (Hills, 2.0),
        (Furniture, 2.0),
        (Fruit, 2.0),
        (Sowings, 2.0),
        (Shells, 3.0),
        (Sprouts, 3.0),
        (Stamps, 5.0),
        (StarPieces, 10.0),
        (Visits, 10.0),
        (Guests, 10.0),
        (CampOuts, 10.0),
        (TeaParties, 10.0),
    ];
    let without_stickers = |progress: Progress| {
        progress.xp() - 25 * Sticker::ALL.iter().filter(|sticker| progress.has(sticker)).count() as u64
    };
    for (count, rate) in rates {
        assert_eq!(without_stickers(after(count, 100)), (100.0 * rate) as u64, "{count:?}");
    }
    assert_eq!([Bounces, LinesSaid, TeaParties].map(|count| without_stickers(after(count, 9_999))), [200, 200, 1_000]);
    assert_eq!(after(Steps, u64::MAX).count(Steps), 10_000_000);
}

#[test]
fn a_sticker_is_won_once_when_its_count_is_reached() {
    let mut progress = Progress::default();
    let mut place = |amount| -> Vec<u64> {
        progress.earn(TABLET, Tally::Did(Count::BlocksPlaced), amount).iter().map(|sticker| sticker.needs).collect()
    };
    assert_eq!(
        [1, 98, 1, 1, 99_899].map(&mut place),
        [vec![1], vec![], vec![100], vec![], vec![1_000, 10_000, 100_000]]
    );
}

#[test]
fn every_count_has_a_sticker_and_no_two_stickers_share_a_name_or_a_picture() {
    assert!(Count::ALL.iter().all(|count| Sticker::ALL.iter().any(|sticker| sticker.count == *count)));
    for (place, one) in Sticker::ALL.iter().enumerate() {
        let is_alike = |other: &Sticker| other.key() == one.key() || other.name == one.name || other.emoji == one.emoji;
        assert!(!Sticker::ALL[..place].iter().any(is_alike), "{}", one.name);
        assert_eq!(one.how.contains("{}"), one.needs > 1, "{}", one.name);
    }
}

#[test]
fn the_basket_holds_999_of_each_thing_and_never_less_than_none() {
    let mut progress = Progress::default();
    let mut change = |tally, amount| {
        progress.earn(TABLET, tally, amount);
        progress.in_basket(Item::Apple)
    };
    let (gain, spend) = (Tally::Gained(Item::Apple), Tally::Spent(Item::Apple));
    assert_eq!([change(spend, 5), change(gain, 1), change(gain, 5_000), change(spend, 1)], [0, 1, BASKET_HOLDS, 998]);
}

#[test]
fn a_later_builds_counts_and_stickers_are_kept() {
    let later = r#"{"devices":{"tablet":{"laps":4}},"stickers":["laps.1"]}"#;
    let mut progress: Progress = serde_json::from_str(later).unwrap();
    progress.earn(TABLET, Tally::Did(Count::Steps), 20);
    let written = serde_json::to_string(&progress).unwrap();
    assert_eq!(written, r#"{"devices":{"tablet":{"laps":4,"steps":20}},"stickers":["laps.1"]}"#);
}

fn stepped(device: &str, steps: u64) -> Progress {
    let mut progress = Progress::default();
    progress.earn(device, Tally::Did(Count::Steps), steps);
    progress
}

#[test]
fn two_devices_that_share_through_a_keeper_both_end_with_the_sum_however_often_they_share() {
    let (mut keeper, mut devices) = (Progress::default(), [stepped("tablet", 1000), stepped("laptop", 7)]);
    for turn in [0, 1, 0, 1, 1, 0] {
        let here = devices[turn].done_here();
        keeper.merge(&here);
        devices[turn].hear(&keeper.done_elsewhere(&here));
    }
    for progress in [&keeper, &devices[0], &devices[1]] {
        assert_eq!((progress.count(Count::Steps), progress.stickers()), (1007, 1));
    }
}

#[test]
fn two_tabs_that_both_hear_of_another_device_store_its_play_once() {
    let before = stepped("tablet", 1);
    let (mut tab, mut stored) = (before.clone(), before.clone());
    tab.hear(&stepped("laptop", 50).done_elsewhere(&before));
    stored.add_between(&before, &tab);
    stored.add_between(&before, &tab);
    assert_eq!(stored.count(Count::Steps), 51);
}

#[test]
fn a_carrot_planted_on_two_devices_at_once_is_not_taken_out_of_the_next_harvest() {
    let [mut tablet, laptop] = ["tablet", "laptop"].map(|device| {
        let mut progress = Progress::default();
        progress.earn(device, Tally::Spent(Item::Carrot), 3);
        progress
    });
    tablet.merge(&laptop);
    tablet.earn("tablet", Tally::Gained(Item::Carrot), 2);
    assert_eq!(tablet.in_basket(Item::Carrot), 2);
}

#[test]
fn two_devices_that_both_bring_a_lost_logins_play_to_a_new_one_count_it_once_and_stay_in_step() {
    let share = |keeper: &mut Progress, device: &mut Progress| {
        keeper.merge(&device.done_here());
        device.hear(&keeper.done_elsewhere(&device.done_here()));
    };
    let (mut old, mut new) = (stepped("a tablet that is gone", 100), Progress::default());
    let mut devices = [stepped("tablet", 20), stepped("laptop", 3)];
    [0, 1, 0].into_iter().for_each(|turn| share(&mut old, &mut devices[turn]));
    let mut devices = devices.map(|device| device.taken_over("the rest"));
    devices[1].earn("laptop", Tally::Did(Count::Steps), 4000);
    [0, 1, 0].into_iter().for_each(|turn| share(&mut new, &mut devices[turn]));
    assert_eq!([&new, &devices[0], &devices[1]].map(|progress| progress.count(Count::Steps)), [4123; 3]);
}

#[test]
fn however_many_devices_there_have_been_a_new_one_is_told_their_whole_sum_in_a_few_lines() {
    let mut keeper = Progress::default();
    (0..500).for_each(|day| keeper.merge(&stepped(&format!("day {day}"), 1)));
    let told = keeper.done_elsewhere(&Progress::default());
    assert_eq!(told.count(Count::Steps), 500);
    assert_eq!(serde_json::to_value(told).unwrap()["devices"].as_object().unwrap().len(), 17);
}

#[test]
fn a_profile_has_room_for_every_total_and_sticker_and_as_many_again() {
    use isles_catalog::{CapsuleToy, Gear, Sticker};
    let coins = 2;
    let totals = Count::ALL.len() + 2 * Item::ALL.len() + coins + 3 * Gear::ALL.len() + CapsuleToy::ALL.len();
    assert!(2 * totals.max(Sticker::ALL.len()) <= isles_profile::MOST_KINDS);
}
