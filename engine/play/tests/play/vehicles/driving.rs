//! How the car, the scooter and the boats go.

use isles_catalog::Count;
use isles_island::Point;
use isles_island::bodies::Body;
use isles_island::seats::{self, Seated};
use isles_play::Event;
use isles_voxels::body::RUN_SPEED;
use isles_wire::Millis;

use super::*;

fn top_speeds(kind: Vehicle, cells: &[([i32; 3], Cell)]) -> [f32; 2] {
    [false, true].map(|run| {
        let mut party = driving(kind, cells);
        party.hold(OWNER, Intent { run, ..onwards() }, 2_500);
        (party.speed(OWNER) * 10.0).round() / 10.0
    })
}

fn canal() -> Cells {
    filled([-4, -3, 1], [4, -1, 50], BlockId::WATER)
}

#[test]
fn each_goes_at_its_own_two_speeds_and_the_scooter_is_between_a_run_and_the_car() {
    use Vehicle::*;
    let [car, scooter, kart, bus, digger, mower] =
        [Car, Scooter, Kart, Bus, Digger, Mower].map(|kind| top_speeds(kind, &[]));
    assert_eq!(
        [car, scooter, kart, bus, digger, mower],
        [[7.0, 12.0], [5.5, 9.5], [8.5, 14.0], [6.0, 9.5], [3.5, 5.0], [4.0, 6.0]]
    );
    assert!(RUN_SPEED < scooter[1] && scooter[1] < car[1]);
    assert_eq!(
        [Boat, Ferry].map(|kind| top_speeds(kind, &filled([-4, -3, 0], [4, -1, 50], BlockId::WATER))),
        [[6.5, 10.0], [5.0, 8.0]]
    );
}

#[test]
fn the_car_and_the_scooter_hop_up_a_step_stop_at_a_wall_with_a_bump_and_never_jump() {
    for kind in [Vehicle::Car, Vehicle::Scooter, Vehicle::Bus] {
        let step = [filled([-8, 0, 10], [8, 0, 30], BlockId::STONE), filled([-8, 1, 24], [8, 4, 24], BlockId::STONE)];
        let mut party = driving(kind, &step.concat());
        party.hold(OWNER, Intent { jump: true, ..Intent::default() }, 200);
        assert_eq!(party.offset(IT).y, 0.0);
        party.hold(OWNER, onwards(), 6_000);
        let Vec3 { y, z, .. } = party.offset(IT);
        assert!(y == 1.0 && z + kind.def().reach > 23.4 && z + kind.def().reach < 24.1, "{kind:?} at {y}, {z}");
        let bumps =
            party.pages[OWNER].events.iter().filter(|event| matches!(event, Event::Moved(moved) if moved.bumped));
        assert_eq!(bumps.count(), 1, "{kind:?}");
    }
}

#[test]
fn a_car_comes_round_in_a_curve_and_slides_along_a_wall_that_it_grazes() {
    let mut party = driving(Vehicle::Car, &filled([3, 0, 0], [3, 3, 58], BlockId::BRICK_RED));
    party.hold(OWNER, onwards(), 1_000);
    party.hold(OWNER, Intent { heading: Vec2::new(0.5, 0.87), ..onwards() }, 100);
    assert!((0.2..0.5).contains(&party.stand(IT).yaw));
    party.wait(2_000);
    assert!(party.speed(OWNER) > 5.5 && party.offset(IT).x < 1.85);
}

#[test]
fn a_car_in_the_water_floats_and_climbs_out_again() {
    let mut party = driving(Vehicle::Car, &filled([-8, -3, 6], [8, -1, 12], BlockId::WATER));
    party.hold(OWNER, onwards(), 1_800);
    assert_eq!(party.stance(OWNER), Stance::Swimming);
    party.wait(4_000);
    assert!(party.offset(IT).z > 14.0 && party.offset(IT).y == 0.0);
}

#[test]
fn a_boat_keeps_to_the_top_of_the_water_whatever_is_pressed() {
    let mut party = driving(Vehicle::Boat, &[canal(), filled([-1, -3, 0], [1, -1, 0], BlockId::WATER)].concat());
    for (jump, down, heading) in [(true, false, Vec2::Y), (false, true, Vec2::X), (true, false, Vec2::NEG_X)] {
        for _ in 0..60 {
            party.hold(OWNER, Intent { heading, jump, down, run: true, ..Intent::default() }, 50);
            assert!((party.offset(IT).y + 0.3).abs() < 0.02 && party.offset(IT).x.abs() < 4.0);
        }
    }
    party.hold(OWNER, Intent::default(), 1_000);
    party.act(OWNER, &Board(IT));
    party.wait(1_000);
    assert_eq!((party.stance(OWNER), party.feet(OWNER).y), (Stance::Standing, party.at(0, 0, 0).y as f32));
}

#[test]
fn a_boat_sails_a_volcanos_lava_too() {
    let (mut party, boat) = beside_a(Vehicle::Boat, Kind::Volcano, 1);
    let from = party.stand(boat);
    party.act(OWNER, &Board(boat));
    party.hold(OWNER, Intent { heading: Vec2::new(from.yaw.sin(), from.yaw.cos()), ..onwards() }, 1_500);
    assert!(party.stand(boat).floor.distance(from.floor) > 3.0 && party.stand(boat).floor.y == from.floor.y);
}

#[test]
fn it_is_offered_to_whoever_is_beside_it_and_left_at_its_side_with_a_sticker() {
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Car, &[]));
    let offer = |party: &Party| {
        let body = party.island().get::<Body>(&party.slot(OWNER)).unwrap();
        beside::find(party.view(OWNER), party.slot(OWNER), body, party.island().clock()).map(|offer| offer.action)
    };
    assert_eq!(offer(&party), Some(vehicles::DRIVE));
    party.walk(OWNER, Vec2::NEG_Y, 800);
    assert_eq!((offer(&party), party.ask(OWNER, &Board(IT))), (None, Err(Refusal::TOO_FAR)));
    party.walk(OWNER, Vec2::Y, 800);
    party.act(OWNER, &Board(IT));
    assert_eq!((offer(&party), party.has_sticker(OWNER, "Beep Beep!")), (Some(seats::GET_OUT), true));
    party.walk(OWNER, Vec2::Y, 3_000);
    assert_eq!(party.progress(OWNER).count(Count::Steps), 0);
    party.act(OWNER, &Board(IT));
    party.wait(500);
    assert_eq!(party.island().get::<Seated>(&party.slot(OWNER)), None);
    let aside = party.feet(OWNER) - party.stand(IT).floor;
    let [_, _, seat] = Vehicle::Car.seat(0, 0).at;
    assert!(aside.distance(Vec3::new(1.3, 0.0, seat)) < 0.05, "{aside}");
}

#[test]
fn no_honest_driver_is_put_back_on_a_slow_lossy_link() {
    for &kind in Vehicle::ALL.iter().filter(|kind| !kind.is_ride() && **kind != Vehicle::MineCart) {
        let sea = if kind.def().going == Going::Water {
            filled([-14, -3, -14], [14, -1, 30], BlockId::WATER)
        } else {
            Vec::new()
        };
        let mut party = Party::of_two_on(lawn_with_a(kind, &sea));
        (party.pages[FRIEND].delay, party.pages[FRIEND].loses_one_in) = (Millis(300), 3);
        party.act(FRIEND, &Board(IT));
        let (placings, mut gone) = (party.placings(FRIEND), 0.0);
        for turn in 0..120 {
            let heading = Vec2::from_angle(turn as f32 * 0.4);
            let from = party.feet(FRIEND);
            party.hold(FRIEND, Intent { heading, run: true, jump: turn < 8, ..Intent::default() }, 250);
            gone += party.feet(FRIEND).distance(from);
        }
        assert_eq!(party.placings(FRIEND), placings, "{kind:?}");
        assert!(gone > kind.def().run * 30.0 * 0.5, "{kind:?} went {gone}");
    }
}

#[test]
fn a_page_that_claims_a_flying_car_or_a_mower_as_quick_as_a_kart_is_put_back() {
    for (kind, speed, stance) in [(Vehicle::Car, 0.0, Stance::Flying), (Vehicle::Mower, 14.0, Stance::Running)] {
        let party = driving(kind, &[]);
        let slot = party.slot(OWNER);
        let mut island = party.host.into_island();
        let honest = *island.get::<Placing>(&slot).unwrap();
        for tick in 0..100 {
            island.pass_time(Millis(50));
            let feet = Point::of(honest.body.feet.position() + Vec3::Z * (tick % 2) as f32 * speed * 0.05);
            bodies::report(&mut island, slot, Placing { body: Body { feet, stance, ..honest.body }, ..honest });
        }
        assert_eq!(island.get::<Placing>(&slot).unwrap().count, honest.count + 1, "{kind:?}");
    }
}
