//! The merry-go-round and the Ferris wheel.

use isles_island::seats::Seated;
use isles_island::steering;
use isles_wire::Millis;

use super::*;

const RIDES: [Vehicle; 2] = [Vehicle::MerryGoRound, Vehicle::FerrisWheel];

#[test]
fn a_rider_goes_round_the_ring_up_and_down_facing_the_way_they_go() {
    let (mut party, ride) = beside_a(Vehicle::MerryGoRound, Kind::FunPark, 1);
    party.act(OWNER, &Board(ride));
    let (middle, first, mut heights) = (party.stand(ride).floor, party.feet(OWNER), Vec::new());
    for _ in 0..60 {
        let from = party.feet(OWNER);
        party.wait(200);
        let (to, yaw) = (party.feet(OWNER), party.island().get::<bodies::Body>(&party.slot(OWNER)).unwrap().yaw);
        assert!((steering::apart(to, middle) - Vehicle::HORSE_RING).abs() < 0.03);
        assert!((to - from).with_y(0.0).normalize().dot(steering::heading(yaw.radians())) > 0.98);
        heights.push(to.y);
    }
    let (lowest, highest) =
        (heights.iter().copied().fold(f32::MAX, f32::min), heights.iter().copied().fold(0.0, f32::max));
    assert!(highest - lowest > 0.4 && party.feet(OWNER).distance(first) < 0.03);
    assert!(party.has_sticker(OWNER, "Round and Round"));
}

#[test]
fn the_cabins_go_round_the_hub_and_the_bottom_one_is_a_step_off_the_ground() {
    let cabins: Vec<Vec3> = (0..8).map(|seat| Vehicle::FerrisWheel.seat(seat, 0).at.into()).collect();
    let hub = Vec3::Y * (Vehicle::HUB_HEIGHT - Vehicle::RIM_TO_CABIN_SEAT);
    assert!(cabins.iter().all(|cabin| (cabin.distance(hub) - Vehicle::WHEEL_RADIUS).abs() < 0.001));
    assert!((0.3..=1.0).contains(&cabins[0].y) && cabins[4].y > 12.0);
}

#[test]
fn everyone_hops_into_the_free_seat_nearest_them_and_nobody_drives() {
    for kind in RIDES {
        let (mut party, ride) = beside_a(kind, Kind::FunPark, 8);
        let (home, mut taken) = (party.stand(ride), Vec::new());
        for who in 0..8 {
            let (feet, clock) = (party.feet(who), party.island().clock() + Millis(50));
            let gap = |seat: &u8| home.seat(kind, *seat, clock).floor.distance(feet);
            let nearest = (0..8).filter(|seat| !taken.contains(seat)).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap();
            party.act(who, &Board(ride));
            assert_eq!(party.island().get(&party.slot(who)), Some(&Seated::Aboard(ride, kind, nearest)));
            taken.push(nearest);
            party.pages[who].intent = Intent { jump: true, ..onwards() };
        }
        party.wait(2_000);
        assert_eq!((party.stand(ride), fleet::driver_of(party.island(), ride)), (home, None));
        for who in 0..8 {
            party.pages[who].intent = Intent::default();
            party.act(who, &Board(ride));
        }
        party.wait(1_000);
        assert!((0..8).all(|who| party.stance(who) == Stance::Standing && party.feet(who).y == home.floor.y));
    }
}

#[test]
fn a_ride_is_never_sent_away_brought_or_moved() {
    for kind in RIDES {
        let (mut party, ride) = beside_a(kind, Kind::FunPark, 1);
        let home = party.stand(ride);
        assert_eq!(party.ask(OWNER, &SendAway(ride)), Err(vehicles::PART_OF_THE_PARK));
        assert_eq!(party.ask(OWNER, &bring(&party, kind, [0, 0, -8])), Err(vehicles::PART_OF_THE_PARK));
        party.act(OWNER, &pick_up(party.at(0, -1, 0)));
        party.wait(1_000);
        assert_eq!(all_of(party.island(), kind), [(ride, home)]);
    }
}
