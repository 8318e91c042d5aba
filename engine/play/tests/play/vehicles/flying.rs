//! The helicopter and the hot-air balloon.

use super::*;

const FLIERS: [Vehicle; 2] = [Vehicle::Helicopter, Vehicle::Balloon];
const UP: Intent = Intent { heading: Vec2::ZERO, run: false, jump: true, down: false, stops_at_steps: false };
const DOWN: Intent = Intent { jump: false, down: true, ..UP };

#[test]
fn two_friends_fit_in_the_helicopter_and_four_in_the_balloon() {
    for (kind, friends) in FLIERS.into_iter().zip([2, 4]) {
        let mut party = Party::on(lawn_with_a(kind, &[]));
        assert_eq!(together::fill_up(&mut party, kind), Err(vehicles::FULL));
        assert_eq!(fleet::aboard(party.island(), IT).count(), 1 + friends);
    }
}

#[test]
fn each_takes_off_climbs_hovers_flies_and_lands_and_the_helicopter_is_the_quicker() {
    let figures = FLIERS.map(|kind| {
        let mut party = driving(kind, &[]);
        party.hold(OWNER, UP, 1_000);
        let low = party.offset(IT).y;
        party.wait(1_000);
        let climb = party.offset(IT).y - low;
        party.hold(OWNER, Intent::default(), 1_000);
        let hovering = party.offset(IT);
        party.wait(3_000);
        assert_eq!((party.offset(IT), party.stance(OWNER)), (hovering, Stance::Flying));
        party.hold(OWNER, onwards(), 2_000);
        let speed = party.speed(OWNER);
        party.hold(OWNER, Intent { run: true, ..onwards() }, 1_000);
        let flat_out = party.speed(OWNER);
        party.hold(OWNER, DOWN, 5_000);
        assert_eq!(
            (party.offset(IT).y, party.stance(OWNER), party.has_sticker(OWNER, "Lift-off!")),
            (0.0, Stance::Standing, true)
        );
        [climb, speed, flat_out].map(|figure| (figure * 10.0).round() / 10.0)
    });
    assert_eq!(figures, [[6.0, 8.5, 13.0], [2.6, 3.2, 4.5]]);
}

#[test]
fn each_floats_on_water_and_takes_off_from_it() {
    for kind in FLIERS {
        let mut party = driving(kind, &filled([-6, -3, 4], [6, -1, 30], BlockId::WATER));
        party.hold(OWNER, UP, 1_000);
        party.hold(OWNER, onwards(), 2_000);
        party.hold(OWNER, DOWN, 6_000);
        assert!(
            party.stance(OWNER) == Stance::Swimming && (-0.35..0.0).contains(&party.offset(IT).y),
            "{}",
            party.offset(IT)
        );
        party.hold(OWNER, UP, 1_500);
        assert!(party.offset(IT).y > 2.0);
    }
}

#[test]
fn whoever_gets_out_high_up_is_flying_and_it_comes_gently_down_with_its_passenger() {
    for kind in FLIERS {
        let mut party = driving(kind, &[]);
        party.act(FRIEND, &Board(IT));
        while party.offset(IT).y < 8.0 {
            party.hold(OWNER, UP, 50);
        }
        party.pages[OWNER].intent = Intent::default();
        party.act(OWNER, &Board(IT));
        for _ in 0..16 {
            let height = party.offset(IT).y;
            party.wait(500);
            assert!(
                (0.0..1.6).contains(&(height - party.offset(IT).y)),
                "{kind:?} from {height} to {}",
                party.offset(IT)
            );
        }
        assert!(party.stance(OWNER) == Stance::Flying && party.feet(OWNER).y > party.at(0, 7, 0).y as f32);
        assert_eq!((party.offset(IT).y, party.island().get::<Motion>(&IT).unwrap().helm), (0.0, Helm::Parked));
        assert!(party.feet(FRIEND).y < party.at(0, 1, 0).y as f32);
    }
}

#[test]
fn whoever_gets_out_near_the_ground_lands_on_it() {
    let mut party = driving(Vehicle::Balloon, &[]);
    party.hold(OWNER, UP, 600);
    party.hold(OWNER, Intent::default(), 500);
    assert!(party.offset(IT).y > 1.0);
    party.act(OWNER, &Board(IT));
    party.wait(1_000);
    assert_eq!((party.stance(OWNER), party.feet(OWNER).y), (Stance::Standing, party.at(0, 0, 0).y as f32));
}
