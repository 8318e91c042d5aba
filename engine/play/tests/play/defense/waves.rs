//! The march along the road, and the Star Stone's hearts.

use isles_catalog::{Count, Item, Monster};
use isles_features::defense::{Level, News, StartWave, Wave};
use isles_features::house_rules::{HouseRules, ONLY_OWNER_BUILDS};
use isles_island::health::Health;
use isles_island::quests::{self, Quest};
use isles_island::rounds::ALREADY_ON;
use isles_island::steering::apart;

use super::{PopAllBut, defending};
use crate::party::*;

/// In the order that they come out.
fn line_up(wave: u8, players: usize) -> Vec<Monster> {
    let mut party = defending(|it| it.waves_held = wave - 1);
    (1..players).for_each(|_| _ = party.join("Kid"));
    party.act(OWNER, &StartWave);
    party.island().get::<Wave>(&()).unwrap().waiting.iter().rev().copied().collect()
}

#[test]
fn a_wave_waits_for_start_then_marches_from_the_gate_to_the_stone_bumping_nobody_and_taking_a_heart_each() {
    let mut party = defending(|_| {});
    let road = party.road().clone();
    party.drop_at(OWNER, road.steps[30].floor());
    party.skip(60);
    assert!(party.marchers().is_empty());
    let (mut trodden, mut hearts, mut took) = (vec![false; road.steps.len()], vec![10], 0.0);
    party.play_a_wave(|party| {
        for feet in party.marchers().iter().map(|(_, foe)| foe.leg.feet(party.island().clock())) {
            let step = road.steps.iter().position(|step| step.floor().distance(feet) <= 0.51);
            trodden[step.expect("it keeps to the road")] = true;
        }
        took += if party.news() == Some(News::Begun) && !party.marchers().is_empty() { 0.05 } else { 0.0 };
        hearts.push(party.defense().hearts);
    });
    hearts.dedup();
    assert_eq!(hearts, [10, 9, 8, 7, 6, 5, 6], "the sixth takes one, and two come back");
    assert!(trodden.iter().all(|&is_trodden| is_trodden));
    assert!((took - (road.steps.len() - 1) as f32 / 2.5).abs() < 0.3, "{took}");
    assert_eq!(Health::of(party.island(), party.slot(OWNER)).left(), 100);
    assert_eq!((party.news(), party.defense().bricks), (Some(News::Held { bricks: 3 }), 7));
    assert_eq!(quests::of(party.view(OWNER)), Some(Quest::Defense { wave: 2, is_won: false }));
}

#[test]
fn with_no_hearts_left_the_monsters_go_and_the_same_wave_is_tried_again_with_all_ten() {
    let mut party = defending(|it| (it.waves_held, it.hearts) = (2, 3));
    party.play_a_wave(|_| {});
    let defense = party.defense();
    assert_eq!((party.news(), defense.wave(), defense.hearts, defense.bricks), (Some(News::Lost), 3, 10, 4));
    assert!(party.marchers().is_empty());
    party.act(OWNER, &StartWave);
    assert_eq!(party.ask(OWNER, &StartWave), Err(ALREADY_ON));
}

#[test]
fn each_wave_has_more_blobs_and_from_the_second_up_to_five_mosquitos_spread_among_them() {
    let count = |line: &[Monster], kind| line.iter().filter(|&&it| it == kind).count();
    for (wave, mosquitos, kings) in [(1, 0, 0), (2, 1, 0), (5, 2, 1), (8, 4, 0), (10, 5, 1)] {
        let line = line_up(wave, 1);
        let counts = [Monster::Blob, Monster::Mosquito, Monster::King].map(|kind| count(&line, kind));
        assert_eq!(counts, [5 + usize::from(wave), mosquitos, kings]);
        let runs: Vec<_> = line.split(|&it| it == Monster::Mosquito).map(|run| count(run, Monster::Blob)).collect();
        assert!(runs.iter().max().unwrap() - runs.iter().min().unwrap() <= 1, "{line:?}");
    }
    assert_eq!([2, 7].map(|players| line_up(1, players).len()), [7, 10]);
}

#[test]
fn a_mosquito_flies_quicker_than_the_blobs_with_the_waves_hearts_and_costs_the_stone_one() {
    let mut party = defending(|it| it.waves_held = 1);
    let (stone, mut first_there, mut hearts) = (party.road().stone.floor(), None, Vec::new());
    party.play_a_wave(|party| {
        for (_, foe) in party.marchers() {
            let feet = foe.leg.feet(party.island().clock());
            assert_eq!((foe.most_hearts, feet.y > stone.y + 2.0), (5, foe.kind == Monster::Mosquito));
            first_there = first_there.or((apart(feet, stone) < 1.5).then_some(foe.kind));
        }
        hearts.push(party.defense().hearts);
    });
    hearts.dedup();
    assert_eq!((first_there, &hearts[..3]), (Some(Monster::Mosquito), &[10, 9, 8][..]));
}

#[test]
fn the_king_comes_last_in_the_fifth_wave_with_forty_hearts_and_costs_the_stone_five() {
    let mut party = defending(|it| it.waves_held = 4);
    party.act(OWNER, &StartWave);
    party.skip_until(|party| party.news() == Some(News::KingComes));
    party.act(OWNER, &PopAllBut(Monster::King));
    party.wait(1_000);
    let &[(_, king)] = party.marchers() else { panic!("only he is left") };
    assert_eq!(king.hearts, 40);
    assert!((king.leg.speed(party.island().clock()) - 1.4).abs() < 0.1);
    party.skip_until(|party| !party.has_a_wave_on());
    assert_eq!(party.defense().hearts, 10 - 5 + 2);
}

#[test]
fn a_wave_goes_home_when_nobody_is_left_on_the_island() {
    let mut party = defending(|_| {});
    party.act(OWNER, &StartWave);
    party.wait(5_000);
    assert_eq!(party.marchers().len(), 3);
    party.leave(OWNER);
    party.skip_until(|party| party.island().rows::<isles_island::players::Player>().is_empty());
    party.ticks(1);
    assert!(party.marchers().is_empty() && !party.has_a_wave_on());
    assert_eq!((party.defense().wave(), party.defense().hearts), (1, 10));
}

#[test]
fn holding_the_tenth_wave_wins_everyone_a_sticker_and_a_diamond_and_start_then_begins_afresh() {
    let mut party = defending(|it| {
        it.waves_held = 9;
        it.towers.fill(Level::TOP);
    });
    party.join("Bo");
    let mut most_hearts = Vec::new();
    party.play_a_wave(|party| most_hearts.extend(party.marchers().iter().map(|(_, foe)| foe.most_hearts)));
    assert!(most_hearts.contains(&120) && most_hearts.iter().all(|hearts| [27, 120].contains(hearts)));
    assert_eq!(quests::of(party.view(FRIEND)), Some(Quest::Defense { wave: 10, is_won: true }));
    assert_eq!(party.defense().bricks, 4 + 16 + 5 + 6 + 7);
    for who in [OWNER, FRIEND] {
        let progress = party.progress(who);
        assert_eq!((progress.count(Count::Defenses), progress.in_basket(Item::Diamond)), (1, 1));
        assert!(party.has_sticker(who, "Star Keeper"));
    }
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert_eq!(party.ask(FRIEND, &StartWave), Err(ONLY_OWNER_BUILDS));
    party.act(OWNER, &StartWave);
    assert_eq!(party.defense(), defending(|_| {}).defense());
    assert!(!party.has_a_wave_on());
}
