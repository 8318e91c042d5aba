//! Lap times and races.

use glam::{Vec2, Vec3, Vec3Swizzles};
use isles_catalog::{Count, Vehicle};
use isles_features::races::{self, Entry, LapClock, RACE, Race, Racer, Robot};
use isles_features::vehicles::{self, Bring, SendAway};
use isles_island::Spot;
use isles_island::beside::Board;
use isles_island::bodies::Yaw;
use isles_island::fleet::{self, Motion, Stand};
use isles_island::rounds::{self, Stage};
use isles_terrain::{Kind, Oval};
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::party::*;
use crate::vehicles::{all_of, beside_a};

const FLAT_OUT: f32 = 2.0;

/// The first `drivers` are in karts.
fn at_the_track(players: usize, drivers: usize) -> (Party, Oval) {
    let (mut party, _) = beside_a(Vehicle::Kart, Kind::Racing, players);
    for who in 0..drivers {
        let mut karts = all_of(party.island(), Vehicle::Kart).into_iter().map(|(id, _)| id);
        assert!(karts.any(|kart| party.ask(who, &Board(kart)).is_ok()));
    }
    let oval = races::oval(party.island()).unwrap();
    (party, oval)
}

fn steer_to(party: &mut Party, who: usize, goal: Vec3, push: f32) {
    let heading = (goal - party.pages[who].replica.walker().unwrap().feet()).xz().normalize() * push.min(1.0);
    party.pages[who].intent = Intent { heading, run: push > 1.0, ..party.pages[who].intent };
}

/// Each driver pushes so hard, and keeps to the middle of the track.
#[track_caller]
fn drive_until(party: &mut Party, oval: Oval, pushes: &[f32], is_done: impl Fn(&Party) -> bool) {
    for _ in 0..6_000 {
        if is_done(party) {
            return party.pages.iter_mut().for_each(|page| page.intent = Intent::default());
        }
        for (who, &push) in pushes.iter().enumerate() {
            let (along, _) = oval.locate(party.pages[who].replica.walker().unwrap().feet());
            steer_to(party, who, oval.at(along + 5.0, 0.0).0, push);
        }
        party.ticks(1);
    }
    panic!("it has not happened in five minutes");
}

fn drive_through(party: &mut Party, goals: &[Vec3]) {
    for &goal in goals {
        let arrives = (0..400).any(|_| {
            steer_to(party, OWNER, goal, 1.0);
            party.ticks(1);
            (party.feet(OWNER) - goal).xz().length() < 2.0
        });
        assert!(arrives, "stuck at {} on the way to {goal}", party.feet(OWNER));
    }
}

fn stage(party: &Party) -> Option<Stage> {
    RACE.round(party.island()).map(|round| round.stage)
}

fn laps(party: &Party) -> u64 {
    party.progress(OWNER).count(Count::Laps)
}

fn order(party: &Party, seen_by: usize) -> Vec<Racer> {
    races::standings(party.view(seen_by)).into_iter().map(|(racer, _)| racer).collect()
}

fn karts(party: &Party) -> Vec<Stand> {
    all_of(party.island(), Vehicle::Kart).into_iter().map(|(_, stand)| stand).collect()
}

#[test]
fn a_kart_steered_round_flat_out_is_timed_lap_after_lap() {
    let (mut party, oval) = at_the_track(1, 1);
    for lap in 1..=10 {
        drive_until(&mut party, oval, &[FLAT_OUT], |party| laps(party) == lap);
        let LapClock { last, best, .. } = *party.view(OWNER).get(&party.slot(OWNER)).unwrap();
        assert!((6_200..7_600).contains(&last.unwrap().0) && best <= last, "{last:?}");
    }
    assert!(party.has_sticker(OWNER, "Speedy"));
}

#[test]
fn the_lap_clock_is_not_fooled_by_a_short_cut_or_by_going_back_and_forth_over_the_line() {
    let (mut party, oval) = at_the_track(1, 1);
    let at = |along: f32| oval.at(along, 0.0).0;
    drive_through(&mut party, &[at(6.0), at(-6.0), at(6.0), at(-6.0), at(6.0)]);
    let across = [oval.at(7.0, -5.0).0, oval.at(Oval::LENGTH / 2.0 - 7.0, -5.0).0];
    let rest_of_the_way = (0..=12).map(|part| at(Oval::LENGTH / 2.0 - 5.0 + part as f32 * 5.0));
    drive_through(&mut party, &across.into_iter().chain(rest_of_the_way).collect::<Vec<_>>());
    let backwards: Vec<Vec3> = (0..=22).map(|part| at(-5.0 * part as f32)).collect();
    drive_through(&mut party, &backwards);
    assert_eq!(laps(&party), 0);
    drive_until(&mut party, oval, &[1.0], |party| laps(party) == 1);
}

#[test]
fn the_clock_starts_for_a_kart_under_a_bridge_at_the_line_but_not_for_one_on_top() {
    let (mut party, oval) = at_the_track(1, 1);
    let at = |along: f32| oval.at(along, 0.0).0;
    drive_through(&mut party, &[at(-16.0)]);
    party.hold(OWNER, Intent::default(), 1_000);
    for (along, aside) in (-9..5).flat_map(|along| (-2..=2).map(move |aside| (along, aside))) {
        let under = oval.at(along as f32 + 0.5, aside as f32 + 0.25).0.floor().as_ivec3();
        party.act(OWNER, &place(isles_catalog::BlockId::PLANKS, under + glam::IVec3::Y * ((along + 9) / 2).min(2)));
    }
    drive_through(&mut party, &[at(4.0)]);
    assert_eq!(party.feet(OWNER).y, Oval::FLOOR + 3.0);
    let has_started =
        |party: &Party| party.island().get::<LapClock>(&party.slot(OWNER)).is_some_and(|it| it.since.is_some());
    drive_through(&mut party, &[at(10.0)]);
    assert!(!has_started(&party));
    drive_through(&mut party, &[at(-4.0), at(6.0)]);
    assert!(has_started(&party));
}

#[test]
fn flying_round_is_no_lap() {
    let (mut party, oval) = at_the_track(1, 0);
    party.act(OWNER, &Bring { kind: Vehicle::Helicopter, at: Spot::of(party.at(-3, 0, 0)), yaw: Yaw::default() });
    let (helicopter, stand) = all_of(party.island(), Vehicle::Helicopter)[1];
    drive_through(&mut party, &[stand.floor]);
    party.act(OWNER, &Board(helicopter));
    party.hold(OWNER, Intent { jump: true, ..Intent::default() }, 2_000);
    party.pages[OWNER].intent.jump = false;
    let round: Vec<Vec3> = (0..50).map(|part| oval.at(5.0 * part as f32, 0.0).0).collect();
    drive_through(&mut party, &round);
    assert_eq!(laps(&party), 0);
}

#[test]
fn a_race_is_started_only_from_a_go_kart_at_a_track_and_one_at_a_time() {
    let (mut party, _) = at_the_track(3, 2);
    assert_eq!(party.ask(2, &Race::Start), Err(races::KART_ONLY));
    party.act(FRIEND, &Race::Start);
    assert_eq!(party.ask(OWNER, &Race::Start), Err(rounds::ALREADY_ON));
    let mut on_a_lawn = crate::vehicles::driving(Vehicle::Kart, &[]);
    assert_eq!(on_a_lawn.ask(OWNER, &Race::Start), Err(races::KART_ONLY));
}

#[test]
fn the_computers_karts_line_up_on_the_grid_and_nobody_moves_till_go() {
    let (mut party, oval) = at_the_track(2, 1);
    party.pages[OWNER].delay = Millis(300);
    party.act(OWNER, &Race::Start);
    drive_until(&mut party, oval, &[1.0], |party| stage(party) == Some(Stage::Counting));
    let grid: Vec<Vec3> =
        (0..4).map(|place| oval.grid_place(place)).map(|(along, aside)| oval.at(along, aside).0).collect();
    let robots_kart = party.island().rows::<Robot>()[0].1.kart;
    assert_eq!(party.ask(FRIEND, &Board(robots_kart)), Err(vehicles::RACING));
    assert_eq!(party.ask(FRIEND, &SendAway(robots_kart)), Err(vehicles::IN_USE));
    let placings = party.placings(OWNER);
    drive_until(&mut party, oval, &[FLAT_OUT], |party| {
        assert!(karts(party).iter().zip(&grid).all(|(kart, place)| kart.floor.distance(*place) < 0.05));
        stage(party) == Some(Stage::Playing)
    });
    drive_until(&mut party, oval, &[FLAT_OUT], |party| laps(party) == 1);
    assert_eq!(party.placings(OWNER), placings);
}

#[test]
fn a_quick_driver_wins_in_three_laps_and_the_robots_karts_go_back_where_they_were() {
    let (mut party, oval) = at_the_track(1, 1);
    let homes = karts(&party);
    party.act(OWNER, &Race::Start);
    drive_until(&mut party, oval, &[], |party| stage(party) == Some(Stage::Playing));
    drive_until(&mut party, oval, &[FLAT_OUT], |party| stage(party) == Some(Stage::Result));
    party.wait(1_000);
    assert_eq!(
        order(&party, OWNER),
        [Racer::Player(party.slot(OWNER)), Racer::Robot(2), Racer::Robot(1), Racer::Robot(0)]
    );
    assert_eq!((laps(&party), party.progress(OWNER).coins(), party.has_sticker(OWNER, "Champion")), (3, 5, true));
    assert_eq!(karts(&party)[1..], homes[1..]);
    party.skip(11);
    assert_eq!((stage(&party), party.progress(OWNER).count(Count::Races)), (None, 1));
}

#[test]
fn a_slow_driver_is_beaten_by_the_robots_but_waited_for() {
    let (mut party, oval) = at_the_track(1, 1);
    party.act(OWNER, &Race::Start);
    drive_until(&mut party, oval, &[0.4], |party| stage(party) == Some(Stage::Result));
    party.wait(200);
    let result = races::standings(party.view(OWNER));
    assert_eq!(result.iter().map(|(_, entry)| entry.place.unwrap()).collect::<Vec<_>>(), [0, 1, 2, 3]);
    assert!(
        result.is_sorted_by_key(|(_, entry)| entry.took.unwrap()) && result[3].0 == Racer::Player(party.slot(OWNER))
    );
    let speeds = result[..3].iter().map(|(_, entry)| 3.0 * Oval::LENGTH / entry.took.unwrap().seconds());
    assert!(speeds.zip([8.8, 8.0, 7.2]).all(|(speed, wanted)| (wanted - 0.4..wanted).contains(&speed)));
    assert_eq!(
        (party.has_sticker(OWNER, "Racer"), party.has_sticker(OWNER, "Champion"), party.progress(OWNER).coins()),
        (true, false, 0)
    );
}

#[test]
fn the_rest_have_half_a_minute_after_a_friend_finishes_and_everyone_is_placed_through_changes_of_host() {
    let (mut party, oval) = at_the_track(3, 3);
    party.act(FRIEND, &Race::Start);
    drive_until(&mut party, oval, &[], |party| stage(party) == Some(Stage::Counting));
    party.swap_hosts_every_tick();
    drive_until(&mut party, oval, &[1.0, FLAT_OUT], |party| laps(party) == 0 && party.feet(OWNER).x > 70.0);
    party.keep_this_host();
    let finished =
        |party: &Party| party.island().get::<Entry>(&Racer::Player(party.slot(FRIEND))).unwrap().took.is_some();
    drive_until(&mut party, oval, &[1.0, FLAT_OUT], finished);
    let then = party.now;
    drive_until(&mut party, oval, &[1.0], |party| stage(party) == Some(Stage::Result));
    assert_eq!(party.now.since(then), Millis(30_000));
    party.wait(200);
    let [owner, friend, idler] = [0, 1, 2].map(|who| Racer::Player(party.slot(who)));
    assert_eq!(order(&party, 2), [friend, owner, Racer::Robot(0), idler]);
    assert_eq!([0, 1, 2].map(|who| party.progress(who).coins()), [3, 5, 0]);
}

#[test]
fn a_race_that_no_player_finishes_ends_after_four_minutes() {
    let (mut party, _) = at_the_track(1, 1);
    party.act(OWNER, &Race::Start);
    let took = party.skip_until(|party| stage(party) == Some(Stage::Result));
    assert!((252.0..=255.0).contains(&took), "{took}");
    assert_eq!((order(&party, OWNER).len(), party.progress(OWNER).count(Count::Races)), (4, 0));
}

#[test]
fn a_race_is_stopped_by_whoever_started_it_or_the_owner_and_frees_everyone() {
    for stopper in [OWNER, FRIEND] {
        let (mut party, oval) = at_the_track(3, 3);
        let homes = karts(&party);
        party.act(FRIEND, &Race::Start);
        drive_until(&mut party, oval, &[], |party| stage(party) == Some(Stage::Counting));
        assert_eq!(party.ask(2, &Race::Stop), Err(rounds::NOT_THEIRS_TO_STOP));
        party.act(stopper, &Race::Stop);
        assert_eq!((stage(&party), karts(&party)[3]), (Some(Stage::CalledOff), homes[3]));
        party.hold(2, Intent { heading: Vec2::X, ..Intent::default() }, 1_000);
        assert!(party.speed(2) > 8.0);
        party.act(2, &Race::Start);
    }
}

#[test]
fn a_borrowed_kart_whose_place_a_player_has_been_lined_up_in_is_parked_in_another() {
    let (mut party, oval) = at_the_track(3, 3);
    party.leave(OWNER);
    party.leave(FRIEND);
    party.wait(2_000);
    party.act(2, &Race::Start);
    drive_until(&mut party, oval, &[], |party| stage(party) == Some(Stage::Counting));
    party.act(2, &Race::Stop);
    let karts = karts(&party);
    for (at, kart) in karts.iter().enumerate() {
        assert!(karts[..at].iter().all(|other| other.floor.distance(kart.floor) > 1.0), "{karts:?}");
    }
}

#[test]
fn a_race_that_nobody_lines_up_for_or_stays_in_is_called_off() {
    for leaves_in in [Stage::LiningUp, Stage::Playing] {
        let (mut party, oval) = at_the_track(1, 1);
        let (kart, _) = fleet::driven_by(party.island(), party.slot(OWNER)).unwrap();
        party.act(OWNER, &Race::Start);
        drive_until(&mut party, oval, &[], |party| stage(party) == Some(leaves_in));
        party.act(OWNER, &Board(kart));
        assert!(party.skip_until(|party| stage(party) == Some(Stage::CalledOff)) <= 10.0);
        assert!(party.island().rows::<Robot>().is_empty() && party.island().rows::<Entry>().is_empty());
    }
}

#[test]
fn a_newcomer_hears_of_a_race_and_sees_the_robots_go_round() {
    let (mut party, oval) = at_the_track(1, 1);
    party.act(OWNER, &Race::Start);
    drive_until(&mut party, oval, &[], |party| stage(party) == Some(Stage::Playing));
    let late = party.join("Late");
    assert_eq!(RACE.round(party.view(late)).map(|round| round.stage), Some(Stage::Playing));
    assert_eq!(order(&party, late).len(), 4);
    party.wait(4_000);
    let kart = party.view(late).rows::<Robot>()[1].1.kart;
    for _ in 0..20 {
        let from = party.pages[late].replica.sight(party.now, kart).unwrap().floor;
        party.wait(50);
        let to = party.pages[late].replica.sight(party.now, kart).unwrap().floor;
        assert!((0.33..0.47).contains(&to.distance(from)) && oval.locate(to).1.abs() < Oval::HALF_WIDTH);
    }
    assert_eq!(party.view(late).rows::<Motion>(), party.island().rows::<Motion>());
}
