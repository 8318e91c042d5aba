//! Bodies over the network: each page moves its own, and the host checks.

use glam::{Vec2, Vec3};
use isles_island::Point;
use isles_island::bodies::{self, Body, Placing, Stance};
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::party::*;

#[test]
fn a_friend_is_seen_walking_smoothly_about_a_tenth_of_a_second_behind() {
    let mut party = two_on_a_lawn();
    party.pages[FRIEND].intent.heading = Vec2::Y;
    party.wait(1_000);
    let seen_at = |ms| party.pages[OWNER].replica.glimpse(party.now + Millis(ms), party.slot(FRIEND)).unwrap();
    assert_eq!(seen_at(0).stance, Stance::Walking);
    assert!((party.feet(FRIEND).z - seen_at(0).feet.z - 0.46).abs() < 0.05);
    assert!((seen_at(20).feet.z - seen_at(0).feet.z - 0.092).abs() < 0.02);
}

#[test]
fn where_a_friend_stops_is_seen_exactly_though_every_other_report_is_lost() {
    let mut party = two_on_a_lawn();
    party.pages.iter_mut().for_each(|page| page.loses_one_in = 2);
    party.walk(FRIEND, Vec2::X, 700);
    party.wait(3_000);
    let walker = party.pages[FRIEND].replica.walker().unwrap();
    assert_eq!(party.view(OWNER).get::<Body>(&party.slot(FRIEND)), Some(&walker.row()));
}

#[test]
fn after_seconds_of_lost_snapshots_a_runner_is_seen_in_the_right_place_within_half_a_second() {
    for late_by in 0..4 {
        let mut party = two_on_a_lawn();
        party.ticks(late_by);
        party.pages[FRIEND].intent = Intent { heading: Vec2::X, run: true, ..Intent::default() };
        // The runner's own reports miss some ticks too.
        (party.pages[OWNER].loses_one_in, party.pages[FRIEND].loses_one_in) = (1, 3);
        party.wait(3_000);
        let gap = |party: &Party| {
            party.view(OWNER).get::<Body>(&party.slot(FRIEND)).unwrap().feet.position().distance(party.feet(FRIEND))
        };
        assert!(gap(&party) > 16.0);
        party.pages[OWNER].loses_one_in = 0;
        party.wait(550);
        for _ in 0..20 {
            party.ticks(1);
            assert!(gap(&party) < 1.5);
        }
    }
}

#[test]
fn an_honest_flier_on_a_slow_lossy_link_is_never_put_back() {
    let mut party = two_on_a_lawn();
    let page = &mut party.pages[FRIEND];
    (page.delay, page.loses_one_in) = (Millis(300), 3);
    page.replica.set_flying(true);
    for lap in 0..12 {
        party.pages[FRIEND].intent =
            Intent { heading: Vec2::from_angle(lap as f32 * 2.0), run: true, jump: lap < 2, ..Intent::default() };
        party.wait(3_000);
    }
    let placing = party.island().get::<Placing>(&party.slot(FRIEND)).unwrap();
    assert_eq!((placing.count, party.island().get::<Body>(&party.slot(FRIEND)).unwrap().stance), (0, Stance::Flying));
}

#[test]
fn a_page_that_claims_a_leap_across_the_island_or_under_it_is_put_back() {
    for claim in [Vec3::new(3.0, 30.0, 3.0), Vec3::new(64.0, 0.0, 64.0), Vec3::new(64.0, 900.0, 64.0)] {
        let mut island = flat_land();
        let slot = arrive(&mut island, OWNER);
        let honest = *island.get::<Placing>(&slot).unwrap();
        bodies::report(&mut island, slot, Placing { body: Body { feet: Point::of(claim), ..honest.body }, ..honest });
        assert_eq!(island.get::<Placing>(&slot), Some(&Placing { count: honest.count + 1, ..honest }));
    }
}
