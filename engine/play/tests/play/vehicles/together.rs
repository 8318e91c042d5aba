//! Riding together.

use isles_island::seats::Seated;
use isles_wire::Millis;

use super::*;

/// As many as there are places for, and one more. Each walks up and gets in, and the last one's answer is given.
pub fn fill_up(party: &mut Party, kind: Vehicle) -> Result<(), Refusal> {
    while party.pages.len() <= usize::from(kind.seats()) {
        party.join("Kid");
    }
    (0..kind.seats().into()).for_each(|who| party.act(who, &Board(IT)));
    party.ask(kind.seats().into(), &Board(IT))
}

fn seat(party: &Party, who: usize) -> Option<u8> {
    if let Seated::Aboard(_, _, seat) = party.island().get(&party.slot(who))? { Some(*seat) } else { None }
}

#[test]
fn friends_take_the_six_seats_behind_the_driver_in_turn_and_a_full_one_turns_the_next_away() {
    for kind in [Vehicle::Bus, Vehicle::Ferry] {
        let mut party = Party::on(lawn_with_a(kind, &[]));
        assert_eq!(fill_up(&mut party, kind), Err(vehicles::FULL));
        assert_eq!(
            (0..8).map(|who| seat(&party, who)).collect::<Vec<_>>(),
            [0, 1, 2, 3, 4, 5, 6].map(Some).into_iter().chain([None]).collect::<Vec<_>>()
        );
        assert!((1..7).all(|who| party.feet(who).z < party.stand(IT).floor.z + kind.def().seats[0][2] - 0.9));
        party.act(3, &Board(IT));
        party.act(7, &Board(IT));
        assert_eq!((seat(&party, 3), seat(&party, 7)), (None, Some(3)));
        assert!((0..8).all(|who| party.has_sticker(who, "All Aboard!")));
    }
}

#[test]
fn a_car_takes_only_its_driver() {
    let mut party = driving(Vehicle::Car, &[]);
    let before = party.feet(FRIEND);
    assert_eq!(party.ask(FRIEND, &Board(IT)), Err(vehicles::FULL));
    assert_eq!((party.feet(FRIEND), party.has_sticker(OWNER, "All Aboard!")), (before, false));
}

#[test]
fn a_passenger_stays_in_their_seat_and_turns_with_the_bus_on_a_slow_link_whatever_they_press() {
    let mut party = driving(Vehicle::Bus, &[]);
    party.pages[FRIEND].delay = Millis(300);
    party.act(FRIEND, &Board(IT));
    party.pages[FRIEND].intent = Intent { heading: Vec2::X, jump: true, ..Intent::default() };
    for turn in 0..100 {
        party.hold(OWNER, Intent { heading: Vec2::from_angle(1.57 + turn as f32 * 0.05), ..onwards() }, 50);
        let seat = party.stand(IT).seat(Vehicle::Bus, 1, Millis(0));
        assert!(party.feet(FRIEND).distance(seat.floor) < 0.03);
        assert_eq!(party.island().get::<bodies::Body>(&party.slot(FRIEND)).unwrap().yaw, Yaw::of(party.stand(IT).yaw));
        let (now, page) = (party.now, &mut party.pages[FRIEND]);
        page.replica.advance(now, &page.intent);
        let seen = page.replica.sight(now, IT).unwrap().seat(Vehicle::Bus, 1, Millis(0));
        assert_eq!(page.replica.walker().unwrap().feet(), seen.floor);
    }
    assert!(party.offset(IT).length() > 4.0);
}

#[test]
fn a_passenger_honks_stays_aboard_when_the_driver_goes_and_gets_out_beside_their_seat() {
    let mut party = driving(Vehicle::Bus, &[]);
    party.act(FRIEND, &Board(IT));
    party.walk(OWNER, Vec2::Y, 2_000);
    party.act(FRIEND, &Honk(IT));
    assert_eq!(party.view(OWNER).get(&IT), Some(&Honks(1)));
    let sat_at = party.feet(FRIEND);
    party.leave(OWNER);
    party.wait(2_000);
    assert_eq!((seat(&party, FRIEND), party.feet(FRIEND)), (Some(1), sat_at));
    party.act(FRIEND, &Board(IT));
    party.wait(600);
    assert!((party.feet(FRIEND) - party.stand(IT).floor).distance(Vec3::new(1.55, 0.0, 0.4)) < 0.05);
    party.act(FRIEND, &Board(IT));
    assert_eq!(seat(&party, FRIEND), Some(0));
}

#[test]
fn a_drive_ends_the_same_though_the_host_changes_every_tick() {
    let [calm, handed_over] = [false, true].map(|swaps| {
        let mut party = Party::of_two_on(lawn_with_a(Vehicle::Helicopter, &[]));
        if swaps {
            party.swap_hosts_every_tick();
        }
        party.act(OWNER, &Board(IT));
        party.act(FRIEND, &Board(IT));
        party.hold(OWNER, Intent { jump: true, ..onwards() }, 1_000);
        party.act(OWNER, &Board(IT));
        party.hold(OWNER, Intent::default(), 1_000);
        (party.stand(IT), party.feet(FRIEND), party.island().rows::<Motion>().to_vec())
    });
    assert_eq!(calm, handed_over);
}
