//! What gear does for whoever wears it.

use glam::Vec2;
use isles_catalog::{BlockId, Gear, Line, Vehicle};
use isles_features::looks::ChangeMe;
use isles_features::swings::{Swing, Swings};
use isles_island::Refusal;
use isles_island::players::Player;
use isles_profile::{Look, Outfit};
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::party::*;
use crate::vehicles::{filled, lawn_with_a, onwards};

fn wear(party: &mut Party, who: usize, gear: Option<Gear>) {
    party.act(who, &ChangeMe(Look { outfit: Outfit::of(gear), ..Look::default() }));
}

fn wearing(gear: Option<Gear>, is_in_water: bool) -> Party {
    let water = if is_in_water { filled([-4, -3, -2], [4, -1, 40], BlockId::WATER) } else { Vec::new() };
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Scooter, &water));
    wear(&mut party, OWNER, gear);
    party
}

/// Walking, running, swimming, flying and climbing, as so many times the speed without gear.
fn speeds(gear: Option<Gear>) -> [f32; 5] {
    let across = |is_in_water, flies, run| {
        let mut party = wearing(gear, is_in_water);
        party.pages[OWNER].replica.set_flying(flies);
        party.hold(OWNER, Intent { run, ..onwards() }, 1_500);
        party.speed(OWNER)
    };
    let mut party = wearing(gear, false);
    party.pages[OWNER].replica.set_flying(true);
    party.hold(OWNER, Intent { jump: true, ..Intent::default() }, 1_000);
    let low = party.feet(OWNER).y;
    party.wait(1_000);
    let all = [
        across(false, false, false) / 4.6,
        across(false, false, true) / 7.0,
        across(true, false, false) / 3.0,
        across(false, true, false) / 9.0,
        (party.feet(OWNER).y - low) / 7.0,
    ];
    all.map(|times| (times * 20.0).round() / 20.0)
}

#[test]
fn shoes_quicken_walking_running_and_swimming_and_flying_gear_flying_and_neither_the_other() {
    for (shoes, times) in Line::Shoes.gear().zip([1.2, 1.4, 1.65]) {
        assert_eq!(speeds(Some(shoes)), [times, times, times, 1.0, 1.0]);
    }
    for (wings, times) in Line::Wings.gear().zip([1.25, 1.5, 1.8]) {
        assert_eq!(speeds(Some(wings)), [1.0, 1.0, 1.0, times, times]);
    }
}

#[test]
fn skates_start_slower_than_the_best_shoes_end_faster_roll_on_and_do_not_help_swimming() {
    let [boots, skates] = [Gear::RocketBoots, Gear::LightUpSkates].map(|gear| {
        let mut party = wearing(Some(gear), false);
        let start = party.feet(OWNER).z;
        party.hold(OWNER, onwards(), 300);
        let first = party.feet(OWNER).z - start;
        party.wait(1_000);
        let (speed, let_go_at) = (party.speed(OWNER), party.feet(OWNER).z);
        party.hold(OWNER, Intent::default(), 3_000);
        assert_eq!(party.speed(OWNER), 0.0);
        (first, speed, party.feet(OWNER).z - let_go_at)
    });
    assert!(skates.0 < boots.0 && skates.1 > boots.1 && skates.2 > 8.0 && boots.2 < 1.0, "{skates:?} {boots:?}");
    assert_eq!(speeds(Some(Gear::RollerSkates)), [1.5, 1.5, 1.0, 1.0, 1.0]);
}

#[test]
fn with_it_taken_off_a_player_is_as_fast_as_anyone() {
    let mut party = wearing(Some(Gear::LightUpSkates), false);
    wear(&mut party, OWNER, None);
    party.hold(OWNER, onwards(), 300);
    assert!((party.speed(OWNER) - 4.6).abs() < 0.05);
}

#[test]
fn no_honest_wearer_is_put_back_on_a_slow_lossy_link_even_changing_gear_at_speed() {
    let mut party = two_on_a_lawn();
    (party.pages[FRIEND].delay, party.pages[FRIEND].loses_one_in) = (Millis(300), 3);
    for gear in Gear::ALL.iter().filter(|gear| gear.def().speed > 1.0).flat_map(|&gear| [Some(gear), None]) {
        wear(&mut party, FRIEND, gear);
        let flies = gear.is_some_and(|gear| gear.def().line == Line::Wings);
        party.pages[FRIEND].replica.set_flying(flies);
        for turn in 0..if gear.is_some() { 100 } else { 4 } {
            party.hold(
                FRIEND,
                Intent { heading: Vec2::from_angle(turn as f32 * 0.3), run: true, ..Intent::default() },
                200,
            );
        }
    }
    assert_eq!(party.placings(FRIEND), 0);
}

#[test]
fn friends_see_the_weapon_that_is_held_and_each_swing_but_not_a_flurry() {
    let mut party = wearing(Some(Gear::StarHammer), false);
    let seen = party.view(FRIEND).get::<Player>(&party.slot(OWNER)).unwrap().look.outfit;
    assert_eq!(seen.worn(Line::Weapons), Some(Gear::StarHammer));
    for _ in 0..10 {
        party.act(OWNER, &Swing);
        party.wait(300);
    }
    assert_eq!(party.view(FRIEND).get(&party.slot(OWNER)), Some(&Swings(10)));
    assert!((0..10).any(|_| party.ask(OWNER, &Swing) == Err(Refusal::TOO_FAST)));
}
