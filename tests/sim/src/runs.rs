//! The tests.

use std::ops::Range;

use isles_island::players::{self, Player};
use isles_wire::net::Route;
use isles_wire::{Millis, PlayerId};

use crate::afternoon::{self, Mishap, gather, regroup, weather};
use crate::checks;
use crate::dice::Dice;
use crate::wires::Quality;
use crate::world::{OWNER, World};

/// `ISLES_SEEDS=FROM..TO` runs other seeds, and `ISLES_SEEDS=N` replays one.
fn seeds() -> Range<u64> {
    let Ok(asked) = std::env::var("ISLES_SEEDS") else { return 0..300 };
    let number = |text: &str| text.parse::<u64>().expect("ISLES_SEEDS is N or FROM..TO");
    asked.split_once("..").map_or_else(|| number(&asked)..number(&asked) + 1, |(from, to)| number(from)..number(to))
}

fn outcome(seed: u64, plant: fn(&mut World)) -> (checks::Checked, Vec<String>) {
    let mut world = weather(seed);
    plant(&mut world);
    (afternoon::run(&mut world, seed), world.story)
}

#[test]
fn whatever_happens_survivors_agree_and_no_confirmed_edit_is_lost_or_doubled() {
    let failures = seeds().map(|seed| (seed, outcome(seed, |_| {}))).filter(|(_, (checked, _))| checked.is_err());
    let failures: Vec<_> = failures.take(20).collect();
    let listed: Vec<_> = failures.iter().map(|(seed, (why, _))| format!("ISLES_SEEDS={seed}: {why:?}")).collect();
    if let Some((_, (_, story))) = failures.first() {
        panic!("{}\nThe first went like this:\n{}", listed.join("\n"), story.join("\n"));
    }
}

fn first_failure(plant: fn(&mut World), saying: &str) -> u64 {
    let is_caught = |&seed: &u64| outcome(seed, plant).0.is_err_and(|why| why.contains(saying));
    (0..300).find(is_caught).expect("the planted fault to be caught")
}

#[test]
fn confirming_before_the_heir_holds_an_edit_is_caught_and_replays_from_its_seed() {
    let plant: fn(&mut World) = |world| world.record.trusts_answers = true;
    let seed = first_failure(plant, "a confirmed edit was lost");
    assert_eq!(outcome(seed, plant), outcome(seed, plant));
    assert_eq!(outcome(seed, |_| {}).0, Ok(()));
}

#[test]
fn a_keeper_that_does_not_commit_its_epochs_is_caught() {
    first_failure(|world| world.keeper.stale_title = Some(world.keeper.title), "granted twice");
}

fn at_home(direct_percent: u64, friends: u8) -> World {
    let quality = Quality { delay: Millis(20), jitter: Millis(20), loss_percent: 0 };
    let mut world = World::new(Dice(1), quality, direct_percent);
    gather(&mut world, friends).unwrap();
    world
}

#[test]
fn friends_play_on_where_they_stood_within_2_s_of_a_goodbye_and_8_s_of_silence() {
    let long = Millis(60_000);
    let limits = [(Mishap::Close, 2), (Mishap::Crash, 8), (Mishap::Freeze(long), 8), (Mishap::Offline(long), 8)];
    for ((mishap, seconds), direct_percent) in limits.into_iter().flat_map(|it| [(it, 0), (it, 100)]) {
        let mut world = at_home(direct_percent, 3);
        world.is_busy = false;
        world.wait(Millis(2_000));
        let feet = |world: &World| {
            [1, 2, 3].map(|who| world.pages[who].stay.as_ref().unwrap().replica.walker().unwrap().feet())
        };
        let stood = feet(&world);
        mishap.befall(&mut world, 0);
        let plays_on = |world: &World| world.host() != Some(0) && world.are_together(&[1, 2, 3]);
        world.wait_until(Millis(seconds * 1_000), &format!("a new host after {mishap:?}"), plays_on).unwrap();
        world.wait(Millis(1_000));
        assert_eq!((feet(&world), [1, 2, 3].map(|who| world.pages[who].welcomes)), (stood, [1; 3]));
    }
}

#[test]
fn guests_of_a_host_that_sleeps_a_minute_are_told_within_5_s_and_the_sleeper_rejoins_as_owner() {
    let mut world = at_home(100, 2);
    Mishap::Freeze(Millis(60_000)).befall(&mut world, 0);
    world
        .wait_until(Millis(5_000), "the sign", |world| !world.pages[1].is_playing() && !world.pages[2].is_playing())
        .unwrap();
    world.wait(Millis(60_000));
    regroup(&mut world).unwrap();
    let (island, me) = world.pages[0].stay.as_ref().unwrap().replica.view().unwrap();
    assert!(players::is_owner(island, me));
    assert_eq!((world.host() == Some(0), world.heir()), (false, Some(0)));
}

#[test]
fn a_link_falls_back_to_the_relay_and_returns_without_anybody_waiting() {
    let mut world = at_home(100, 2);
    let route = |world: &World| world.pages[2].net.route(world.pages[2].stay.as_ref().unwrap().links()[0]);
    assert_eq!(route(&world), Some(Route::Direct));
    Mishap::CutFromPages(Millis(10_000)).befall(&mut world, 2);
    world.wait(Millis(9_000));
    assert_eq!((route(&world), world.pages[2].is_playing()), (Some(Route::Relay), true));
    world.wait(Millis(4_000));
    assert_eq!((route(&world), world.host()), (Some(Route::Direct), Some(0)));
}

#[test]
fn a_silent_guest_delays_nobody_and_is_dropped_within_30_s() {
    let mut world = at_home(100, 3);
    let sleeper = (1..=3).find(|&who| world.heir() != Some(who)).unwrap();
    Mishap::Freeze(Millis(90_000)).befall(&mut world, sleeper);
    let is_dropped = |world: &World| {
        let others = (0..=3).filter(|&who| who != sleeper);
        assert!(others.map(|who| world.pages[who].stay.as_ref().unwrap().replica.unconfirmed()).all(|count| count < 6));
        world.pages[0].hosted().unwrap().rows::<Player>().len() == 3
    };
    world.wait_until(Millis(30_000), "the sleeper to be dropped", is_dropped).unwrap();
}

#[test]
fn with_the_keeper_away_too_guests_wait_and_play_on_when_it_is_back() {
    let mut world = at_home(100, 2);
    Mishap::KeeperRestart(Millis(300_000)).befall(&mut world, 0);
    world.wait(Millis(5_000));
    assert!(world.are_together(&[0, 1, 2]), "direct play outlives the keeper");
    Mishap::Crash.befall(&mut world, 0);
    world.is_busy = false;
    world.wait(Millis(290_000));
    assert_eq!(world.pages[1].stay.as_ref().unwrap().waiting(), Some(isles_play::Waiting::ForTheKeeper));
    regroup(&mut world).unwrap();
    checks::are_on_the_island(&world, &world.record.confirmed, "a confirmed edit").unwrap();
}

#[test]
fn an_island_of_32_is_handed_over_whole() {
    let mut world = at_home(100, 1);
    world.pages[0].stay.as_mut().unwrap().replica.send(&isles_features::player_limit::PlayerLimit(32));
    world.is_busy = false;
    world.wait(Millis(500));
    (0..30).for_each(|friend| _ = world.open_page(PlayerId([friend + 10; 16])));
    regroup(&mut world).unwrap();
    Mishap::Close.befall(&mut world, 0);
    world.wait_until(Millis(2_000), "a new host", |world| world.are_together(&world.present())).unwrap();
    world.open_page(OWNER);
    regroup(&mut world).unwrap();
    assert_eq!((world.present().len(), checks::survivors_agree(&world)), (32, Ok(())));
}
