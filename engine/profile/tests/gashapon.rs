//! Turns of the capsule machine, and the toys on one device and on several.
#![cfg(test)]

use isles_catalog::{CapsuleToy, Count, Rarity, Sticker};
use isles_profile::gashapon::{Gashapon, TooFewCoins};
use isles_profile::{Progress, Tally};

const MACHINE: Gashapon = Gashapon::CAPSULE_TOYS;
const TABLET: &str = "tablet";
const PHONE: &str = "phone";

/// Earns the coins for one turn and gets this toy with them. Gives the names of the stickers won.
fn gets(progress: &mut Progress, device: &str, toy: CapsuleToy) -> Vec<&'static str> {
    progress.earn(device, Tally::CoinsGained, 5);
    let roll = (0..).find(|&roll| MACHINE.draw(roll) == toy).unwrap();
    progress.turn(device, &MACHINE, roll).unwrap().1.iter().map(|sticker| sticker.name).collect()
}

fn with_toys(device: &str, toys: &[CapsuleToy]) -> Progress {
    let mut progress = Progress::default();
    toys.iter().for_each(|&toy| _ = gets(&mut progress, device, toy));
    progress
}

fn is_a_collector(progress: &Progress) -> bool {
    Sticker::ALL.iter().any(|sticker| sticker.name == "Toy Collector" && progress.has(sticker))
}

#[test]
fn turns_draw_every_toy_the_common_ones_ten_times_as_often_as_the_golden_dragon() {
    let drawn: Vec<_> = (u64::MAX - 110..=u64::MAX).map(|roll| MACHINE.draw(roll)).collect();
    let times: Vec<_> = CapsuleToy::TOYS.iter().map(|toy| drawn.iter().filter(|&one| one == toy).count()).collect();
    assert_eq!(times, [[10; 8].as_slice(), &[4; 7], &[1; 3]].concat());
    assert_eq!(times[CapsuleToy::GoldenDragon as usize], 1);
    assert_eq!(Rarity::ALL.map(|rarity| MACHINE.percent(rarity)), [72, 25, 3]);
}

#[test]
fn a_turn_takes_five_coins_and_counts_the_toy_and_without_them_changes_nothing() {
    let mut progress = Progress::default();
    progress.earn(TABLET, Tally::CoinsGained, 13);
    for (left, owned) in [(8, 1), (3, 2)] {
        let (toy, _) = progress.turn(TABLET, &MACHINE, 0).unwrap();
        assert_eq!((progress.coins(), progress.toys(toy), progress.count(Count::Capsules)), (left, owned, owned));
        assert_eq!(progress.count(Count::NewToys), 1);
    }
    let before = progress.clone();
    assert_eq!((progress.turn(TABLET, &MACHINE, 0), progress), (Err(TooFewCoins(2)), before));
}

#[test]
fn the_first_capsule_and_the_last_new_toy_each_win_a_sticker_and_a_new_toy_is_worth_more_xp() {
    let mut progress = Progress::default();
    assert_eq!(gets(&mut progress, TABLET, CapsuleToy::Dino), ["First Capsule"]);
    assert_eq!(progress.xp(), 25 + 10 + 2);
    assert!(gets(&mut progress, TABLET, CapsuleToy::Dino).is_empty());
    assert_eq!(progress.xp(), 25 + 10 + 2 + 2);
    assert!(CapsuleToy::TOYS[1..17].iter().all(|&toy| gets(&mut progress, TABLET, toy).is_empty()));
    assert_eq!(gets(&mut progress, TABLET, CapsuleToy::TOYS[17]), ["Toy Collector"]);
}

#[test]
fn toys_from_two_devices_or_a_guest_add_up_once_and_one_that_both_got_is_new_only_once() {
    let mut tablet = with_toys(TABLET, &[CapsuleToy::Fox, CapsuleToy::Frog]);
    let phone = with_toys(PHONE, &[CapsuleToy::Fox, CapsuleToy::Whale]);
    let mut keeper = Progress::default();
    for _ in 0..2 {
        keeper.merge(&phone);
        keeper.merge(&tablet.done_here());
        tablet.hear(&keeper.done_elsewhere(&tablet.done_here()));
        for progress in [&keeper, &tablet] {
            assert_eq!([CapsuleToy::Fox, CapsuleToy::Frog, CapsuleToy::Whale].map(|toy| progress.toys(toy)), [2, 1, 1]);
            assert_eq!((progress.count(Count::NewToys), progress.count(Count::Capsules)), (3, 4));
        }
    }
}

#[test]
fn a_devices_newer_toys_are_taken_and_an_older_copy_takes_none_away() {
    let (older, newer) = (with_toys(TABLET, &[CapsuleToy::Fox]), with_toys(TABLET, &[CapsuleToy::Fox; 3]));
    for (mut kept, told) in [(older.clone(), &newer), (newer.clone(), &older)] {
        kept.merge(told);
        assert_eq!(kept.toys(CapsuleToy::Fox), 3);
    }
}

#[test]
fn a_collection_finished_between_two_devices_wins_its_sticker_at_the_next_turn() {
    let mut progress = with_toys(TABLET, &CapsuleToy::TOYS[..9]);
    progress.merge(&with_toys(PHONE, &CapsuleToy::TOYS[9..]));
    assert_eq!(gets(&mut progress, TABLET, CapsuleToy::Dino), ["Toy Collector"]);
}

#[test]
fn only_real_toys_count_as_new_and_the_ranking_believes_a_real_collection() {
    let made_up = r#"{"devices":{"tablet":{"toy.fox":2,"toy.yeti":1,"toy.frog":0,"new_toys":99}}}"#;
    let progress: Progress = serde_json::from_str(made_up).unwrap();
    assert_eq!((progress.count(Count::NewToys), progress.believable().count(Count::NewToys)), (1, 1));
    let all = with_toys(TABLET, CapsuleToy::TOYS);
    let stored: Progress = serde_json::from_str(&serde_json::to_string(&all).unwrap()).unwrap();
    assert!(stored == all && is_a_collector(&all.believable()) && all.believable().xp() == all.xp());
}

#[test]
fn ten_monster_figures_go_by_rarity_and_each_stage_makes_the_rare_ones_likelier_up_to_a_point() {
    let rarities: Vec<_> = Gashapon::of_monsters(1).toys.iter().map(|toy| toy.def().rarity).collect();
    assert_eq!(rarities, [[Rarity::Common; 5].as_slice(), &[Rarity::Rare; 3], &[Rarity::Super; 2]].concat());
    let weights = |stage| Gashapon::of_monsters(stage).weights.map(|weight| weight as f32 / 4.0);
    let wanted = [[10.0, 4.0, 1.0], [10.0, 5.0, 1.5], [10.0, 12.0, 5.0], [10.0, 12.0, 8.0], [10.0, 12.0, 8.0]];
    assert_eq!([1, 2, 9, 15, u16::MAX].map(weights), wanted);
    assert_eq!(Rarity::ALL.map(|rarity| Gashapon::of_monsters(1).percent(rarity)), [78, 19, 3]);
}

#[test]
fn a_monster_turn_takes_ten_coins_and_gives_a_figure_with_stickers_for_the_first_and_for_all_ten() {
    let (machine, mut progress) = (Gashapon::of_monsters(1), Progress::default());
    progress.earn(TABLET, Tally::CoinsGained, 109);
    let won = CapsuleToy::FIGURES.iter().map(|&figure| {
        let roll = (0..).find(|&roll| machine.draw(roll) == figure).unwrap();
        let (_, won) = progress.turn(TABLET, &machine, roll).unwrap();
        won.iter().map(|sticker| sticker.name).collect::<Vec<_>>().join(", ")
    });
    assert_eq!(
        won.collect::<Vec<_>>(),
        ["First Capsule, Pocket Grump", "", "", "", "", "", "", "", "", "Grump Collector"]
    );
    assert_eq!(progress.turn(TABLET, &machine, 0).err(), Some(TooFewCoins(1)));
    assert_eq!([Count::NewFigures, Count::NewToys].map(|count| progress.believable().count(count)), [10, 0]);
}
