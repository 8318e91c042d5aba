//! A dragon with a rider.

use isles_catalog::{Act, Count};
use isles_features::animals::{Animal, SendAway};
use isles_features::dragon::{self, Weariness};
use isles_island::beside::Approach;
use isles_island::creatures::CreatureId;
use isles_island::seats::{self, StandUp};

use super::dragon::lair;
use super::*;

/// Facing +z.
fn in_the_saddle(mut party: Party) -> (Party, CreatureId) {
    let id = party.mount(Creature::Dragon, [0.0; 3]);
    party.walk(OWNER, Vec2::Y, 900);
    party.put(OWNER, [0.0; 3]);
    (party, id)
}

fn hearts(party: &Party, id: CreatureId) -> u16 {
    Weariness::of(party.view(FRIEND), id).hearts()
}

#[test]
fn one_from_the_toy_box_is_tame_for_good_and_can_be_sent_away() {
    let (mut party, id) = in_the_saddle(arena(&[]));
    party.act(OWNER, &StandUp);
    party.skip(90);
    assert!(!party.is_bumped_within(5) && !dragon::is_wild(party.island(), id));
    party.act(OWNER, &SendAway(id));
    assert_eq!(party.view(FRIEND).get::<Animal>(&id), None);
}

#[test]
fn it_flies_at_eleven_and_at_sixteen_in_a_hurry_and_comes_down_when_its_rider_jumps_off() {
    let (mut party, id) = in_the_saddle(arena(&[]));
    party.pages[OWNER].replica.set_flying(true);
    party.pages[OWNER].intent.jump = true;
    party.wait(2_500);
    for (run, speed, heading) in [(false, 11.0, Vec2::Y), (true, 16.0, Vec2::NEG_Y)] {
        party.pages[OWNER].intent = Intent { run, heading, ..Intent::default() };
        party.wait(1_000);
        let before = party.seen(id).feet;
        party.wait(1_000);
        assert!((apart(before, party.seen(id).feet) - speed).abs() < 0.2 && party.seen(id).act == Act::Fly);
    }
    party.pages[OWNER].intent = Intent::default();
    party.act(OWNER, &StandUp);
    party.wait(4_000);
    assert!(party.seen(id).feet.y < party.spot([0.0; 3]).y + 1.5);
}

#[test]
fn a_bop_from_the_saddle_is_fire_that_takes_one_heart_of_each_monster_ahead_as_the_riders() {
    let (mut party, _) = in_the_saddle(arena(&[]));
    party.wield(OWNER, Gear::LavaBlade);
    for away in [[0.0, 0.0, 5.0], [1.0, 0.0, 6.0], [0.0, 0.0, -3.0]] {
        party.summon(Monster::Blob, away);
    }
    party.act(OWNER, &Swing);
    party.within(1, |party| party.breath().is_some()).unwrap();
    assert_eq!(party.foe().hearts, 3);
    party.wait(1_000);
    assert_eq!(party.foes().iter().map(|foe| foe.hearts).collect::<Vec<_>>(), [2, 2, 3]);
    (0..7).for_each(|_| party.bop(OWNER));
    assert!(party.progress(OWNER).count(Count::Monsters) == 2 && party.has_sticker(OWNER, "Pop!"));
}

#[test]
fn however_fast_its_rider_bops_it_breathes_about_once_a_second() {
    let (mut party, _) = in_the_saddle(arena(&[]));
    let mut breaths: Vec<_> = (0..25).filter_map(|_| (party.bop(OWNER), party.breath()).1).collect();
    breaths.dedup();
    assert!((8..=10).contains(&breaths.len()), "{breaths:?}");
}

#[test]
fn bumps_take_its_hearts_and_not_its_riders_hp_and_they_come_back_once_no_monster_is_near() {
    let (mut party, id) = in_the_saddle(arena(&[]));
    party.summon(Monster::Blob, [0.0, 0.0, 9.0]);
    assert_eq!(hearts(&party, id), 120);
    party.within(9, |party| hearts(party, id) == 80).unwrap();
    party.put(OWNER, [0.0, 0.0, -22.0]);
    assert_eq!((party.hp(OWNER), party.within(5, |party| hearts(party, id) != 80)), (100, None));
    assert!(party.within(20, |party| hearts(party, id) == 120).is_some());
}

#[test]
fn with_no_hearts_left_it_sets_its_rider_down_unhurt_and_rests_before_it_is_ridden_again() {
    let (mut party, id) = in_the_saddle(arena(&[]));
    party.summon(Monster::Bruiser, [0.0, 0.0, 4.0]);
    party.within(15, |party| seats::steed_of(party.island(), party.slot(OWNER)).is_none()).unwrap();
    assert!(apart(party.feet(OWNER), party.seen(id).feet) < 2.5 && !party.is_bumped_within(2));
    party.act(OWNER, &MonstersOn(false));
    assert_eq!((party.ask(OWNER, &Approach(id)), party.seen(id).act), (Err(dragon::RESTING), Act::Sleep));
    assert!((7.0..8.5).contains(&party.within(10, |party| hearts(party, id) == 120).unwrap()));
    party.go_up_to(OWNER, id);
    party.act(OWNER, &Approach(id));
}

#[test]
fn a_ridden_dragon_and_the_wild_one_do_nothing_to_each_other() {
    let (mut party, id) = in_the_saddle(lair(14.0, &[]));
    party.put(OWNER, [0.0, 0.0, 12.0]);
    (0..5).for_each(|_| party.bop(OWNER));
    assert_eq!((party.mood().hearts, party.mood().is_awake), (16, false));
    party.put(FRIEND, [0.0, 0.0, 9.0]);
    party.within(5, |party| party.hp(FRIEND) == 70).unwrap();
    assert_eq!((hearts(&party, id), party.hp(OWNER)), (120, 100));
}
