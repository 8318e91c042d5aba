//! Mine carts, in mines and on the coaster.

use isles_play::Event;
use isles_voxels::Track;
use isles_wire::Millis;

use super::*;

/// Straight on, up two blocks, on, and round a corner to the left.
fn line() -> Cells {
    let rails = |low, high| filled(low, high, BlockId::RAILS);
    let bank = [filled([0, 0, 9], [0, 0, 9], BlockId::STONE), filled([0, 0, 10], [8, 1, 14], BlockId::STONE)];
    [
        bank.concat(),
        rails([0, 0, 1], [0, 0, 8]),
        rails([0, 1, 9], [0, 1, 9]),
        rails([0, 2, 10], [0, 2, 14]),
        rails([1, 2, 14], [6, 2, 14]),
    ]
    .concat()
}

fn pushing(yaw: f32) -> Intent {
    Intent { heading: isles_island::steering::heading(yaw).xz(), ..Intent::default() }
}

#[test]
fn every_mine_has_one_at_its_mouth_that_rolls_in_to_the_end() {
    for kind in [Kind::Sunny, Kind::Snowy, Kind::Candy, Kind::Volcano] {
        assert_eq!(all_of(&make(isles_play::rules(), kind, Size::Huge, "x"), Vehicle::MineCart).len(), 3, "{kind:?}");
        let (mut party, cart) = beside_a(Vehicle::MineCart, kind, 1);
        let from = party.stand(cart);
        party.act(OWNER, &Board(cart));
        party.hold(OWNER, pushing(from.yaw), 4_000);
        let end = party.stand(cart).floor;
        assert!(end.distance(from.floor) > 10.0, "{kind:?}");
        assert!(party.island().grid().ground_height(end.x as i32, end.z as i32) > end.y as i32 + 2);
    }
}

#[test]
fn one_rolls_up_a_slope_and_round_a_corner_to_the_end_of_the_line_with_a_bump() {
    let mut party = driving(Vehicle::MineCart, &line());
    let mut heights = Vec::new();
    for _ in 0..100 {
        party.hold(OWNER, onwards(), 50);
        heights.push(party.offset(IT).y);
    }
    assert!(heights.is_sorted() && heights.iter().any(|y| y.fract() > 0.2));
    assert_eq!((party.offset(IT), Yaw::of(party.stand(IT).yaw)), (Vec3::new(6.0, 2.0, 14.0), Yaw::of(1.57)));
    assert_eq!(
        party.pages[OWNER].events.iter().filter(|event| matches!(event, Event::Moved(it) if it.bumped)).count(),
        1
    );

    party.hold(OWNER, Intent::default(), 100);
    party.hold(OWNER, Intent { heading: Vec2::NEG_X, ..onwards() }, 5_000);
    assert_eq!(party.offset(IT), Vec3::Z);
}

#[test]
fn one_left_on_a_slope_rolls_back_down_by_itself_in_a_friends_sight() {
    let mut party = driving(Vehicle::MineCart, &line());
    while party.offset(IT).y < 1.0 {
        party.hold(OWNER, onwards(), 50);
    }
    party.pages[OWNER].intent = Intent::default();
    party.act(OWNER, &Board(IT));
    assert!(party.offset(IT).y > 0.5);
    party.wait(6_000);
    assert!(party.offset(IT).y == 0.0 && party.offset(IT).z < 6.0, "{}", party.offset(IT));
    assert_eq!(party.pages[FRIEND].replica.sight(party.now, IT), Some(party.stand(IT)));
    assert_eq!(party.island().get::<Motion>(&IT).unwrap().helm, Helm::Parked);
}

#[test]
fn one_only_creeps_off_the_rails_and_gets_onto_any_that_it_comes_to() {
    let mut party = driving(Vehicle::MineCart, &filled([0, 0, 9], [0, 0, 50], BlockId::RAILS));
    party.hold(OWNER, onwards(), 500);
    assert!((party.speed(OWNER) - 1.8).abs() < 0.05);
    party.hold(OWNER, Intent { run: true, ..onwards() }, 500);
    assert!((party.speed(OWNER) - 2.6).abs() < 0.05);
    party.wait(2_500);
    assert!((party.speed(OWNER) - 11.0).abs() < 0.1);
}

#[test]
fn one_stops_for_a_block_over_the_rails_and_drops_off_when_they_are_taken_away() {
    let mut party = driving(
        Vehicle::MineCart,
        &[filled([0, 0, 1], [0, 0, 20], BlockId::RAILS), filled([0, 1, 9], [0, 1, 9], BlockId::GLASS)].concat(),
    );
    party.hold(OWNER, onwards(), 3_000);
    assert_eq!(party.offset(IT), Vec3::Z * 8.0);
    party.act(OWNER, &pick_up(party.at(0, 0, 8)));
    party.hold(OWNER, Intent { heading: Vec2::X, ..onwards() }, 2_000);
    assert!(party.offset(IT).x > 1.5);
}

fn on_the_coaster() -> (Party, VehicleId, Intent) {
    let (mut party, car) = beside_a(Vehicle::MineCart, Kind::FunPark, 1);
    party.act(OWNER, &Board(car));
    let yaw = party.stand(car).yaw;
    (party, car, pushing(yaw))
}

#[test]
fn a_coaster_car_pushed_along_goes_round_and_round_and_is_quickest_down_the_drops() {
    let (mut party, car, push) = on_the_coaster();
    party.pages[OWNER].delay = Millis(300);
    let (station, placings) = (party.stand(car).floor, party.placings(OWNER));
    let (mut laps, mut was_away, mut fastest, mut highest) = (0, false, 0.0_f32, 0.0_f32);
    for _ in 0..450 {
        let from = party.stand(car).floor;
        party.hold(OWNER, push, 100);
        let floor = party.stand(car).floor;
        let on_rails = |up: f32| {
            Track::at(&|at| party.island().grid().get(at), (floor + Vec3::Y * up).floor().as_ivec3()).is_some()
        };
        assert!(on_rails(0.05) || on_rails(-0.3));
        (fastest, highest) = (fastest.max(floor.distance(from) * 10.0), highest.max(floor.y - station.y));
        laps += u32::from(was_away && floor.distance(station) < 2.0);
        was_away = floor.distance(station) > 10.0 || was_away && floor.distance(station) >= 2.0;
    }
    assert!(
        laps >= 3 && highest == 8.0 && fastest > Vehicle::MineCart.def().run,
        "{laps} laps, {highest} up, at {fastest}"
    );
    assert_eq!(party.placings(OWNER), placings);
    assert!(party.has_sticker(OWNER, "Clickety-clack"));
}

#[test]
fn a_friend_going_flat_out_round_the_coaster_on_a_slow_lossy_link_is_never_put_back() {
    let (mut party, car) = beside_a(Vehicle::MineCart, Kind::FunPark, 2);
    (party.pages[FRIEND].delay, party.pages[FRIEND].loses_one_in) = (Millis(300), 3);
    party.act(FRIEND, &Board(car));
    let (yaw, placings, mut gone) = (party.stand(car).yaw, party.placings(FRIEND), 0.0);
    for _ in 0..240 {
        let from = party.feet(FRIEND);
        party.hold(FRIEND, Intent { run: true, ..pushing(yaw) }, 250);
        gone += party.feet(FRIEND).distance(from);
    }
    assert_eq!(party.placings(FRIEND), placings);
    assert!(gone > Vehicle::MineCart.def().run * 60.0 * 0.8, "it went {gone}");
}

#[test]
fn a_coaster_car_that_is_not_pushed_rolls_back_down_the_lift() {
    let (mut party, car, push) = on_the_coaster();
    let station = party.stand(car).floor;
    while party.stand(car).floor.y < station.y + 2.0 {
        party.hold(OWNER, push, 50);
    }
    party.hold(OWNER, Intent::default(), 10_000);
    assert_eq!(party.stand(car).floor.y, station.y);
    assert!(party.speed(OWNER) == 0.0 && party.stand(car).floor.distance(station) < 20.0);
}
