//! Vehicles and rides.

use std::collections::{BTreeSet, HashSet};

use glam::{Vec3, vec3};
use isles_art::{BodyPart, FigurePart, Machine, MachinePart, Moulds, Piece, Placed, Portrait, Pose, figure_pieces};
use isles_catalog::Vehicle;
use isles_profile::Look;
use isles_profile::look::Species;

use crate::{assert_winds_outward, bounds, points, surface_under};

fn parked() -> impl Iterator<Item = Machine> {
    Vehicle::ALL.iter().copied().map(Machine::new)
}

fn copies(machine: Machine, time_s: f32, part: MachinePart) -> Vec<Placed> {
    machine.pieces(time_s).into_iter().filter(|placed| placed.piece == Piece::Machine(part)).collect()
}

/// Whether there are any of `part`, and every one of them faces another way in `after` a moment later.
fn turns(part: MachinePart, before: Machine, after: Machine) -> bool {
    let (before, after) = (copies(before, 0.0, part), copies(after, 0.05, part));
    let has_turned = |(one, other): (&Placed, &Placed)| !one.place.matrix3.abs_diff_eq(other.place.matrix3, 0.01);
    !before.is_empty() && before.iter().zip(&after).all(has_turned)
}

#[test]
fn each_vehicle_and_ride_is_a_model_of_its_own_with_a_face_on_the_ground_and_as_big_as_the_catalog_says() {
    let (mut used, mut pictures) = (BTreeSet::new(), HashSet::new());
    for machine in parked() {
        let (pieces, row) = (machine.pieces(0.0), machine.kind.def());
        let (low, high) = bounds(&pieces);
        assert!(low.y.abs() < 0.05 && high.y < row.height + 0.4, "{} is from {low} to {high}", row.key);
        let nose = points(&pieces).iter().filter(|point| point.y < 2.0).fold(0.0, |nose, point| point.z.max(nose));
        assert!((nose - row.reach).abs() < 0.4, "{} reaches {nose}", row.key);
        assert_eq!(pieces.iter().filter(|it| matches!(it.piece, Piece::Figure(FigurePart::Eye(_)))).count(), 2);
        assert!(pictures.insert(Portrait::of_machine(machine).image(48, &mut Moulds::default()).pixels));
        let busy = Machine { is_running: true, is_working: true, robot: true, speed: 5.0, ..machine }.pieces(0.3);
        assert!(busy.iter().all(|placed| placed.place.is_finite() && placed.place.matrix3.determinant() > 0.0));
        used.extend(busy.iter().chain(&machine.far_pieces()).map(|placed| placed.piece));
    }
    used.into_iter().for_each(assert_winds_outward);
}

#[test]
fn from_afar_a_vehicle_is_one_piece_of_the_same_size_and_a_ride_still_goes_round() {
    for machine in parked() {
        let far = machine.far_pieces();
        if machine.kind.is_ride() {
            assert_ne!(Machine { clock_ms: 500, ..machine }.far_pieces(), far);
        } else {
            let ((low, high), near) = (bounds(&far), bounds(&machine.pieces(0.0)));
            assert!(far.len() == 1 && low.distance(near.0) < 0.2 && high.distance(near.1) < 0.2, "{:?}", machine.kind);
        }
    }
}

#[test]
fn wheels_roll_as_far_as_the_ground_goes_by_and_the_front_ones_steer() {
    use Vehicle::*;
    for machine in [Car, Digger, Scooter, MineCart, Bus, Mower, Kart].map(Machine::new) {
        let wheels = |machine| copies(machine, 0.0, MachinePart::Wheel);
        assert!(wheels(machine).len() >= 2);
        for wheel in wheels(Machine { rolled: 0.01, ..machine }) {
            let slipped = wheel.place.transform_vector3(Vec3::NEG_Y * 0.5).z + 0.01;
            assert!(slipped.abs() < 0.001, "{:?}", machine.kind);
        }
    }
    for wheel in copies(Machine { steer: 1.0, ..Machine::new(Car) }, 0.0, MachinePart::Wheel) {
        assert_eq!(wheel.place.transform_vector3(Vec3::Z).x > 0.1, wheel.place.translation.z > 0.0);
    }
}

#[test]
fn rotors_screws_paddles_drills_and_blades_turn_only_when_in_use() {
    use MachinePart::{Drill, Helm, Reel, Rotor};
    let of = Machine::new;
    for (part, busy) in [
        (Rotor, Machine { is_running: true, ..of(Vehicle::Helicopter) }),
        (Rotor, Machine { is_running: true, ..of(Vehicle::Boat) }),
        (Reel, Machine { rolled: 0.2, ..of(Vehicle::Ferry) }),
        (Drill, Machine { is_working: true, ..of(Vehicle::Digger) }),
        (Reel, Machine { is_working: true, ..of(Vehicle::Mower) }),
        (Helm, Machine { steer: 0.5, ..of(Vehicle::Bus) }),
    ] {
        let idle = of(busy.kind);
        assert!(turns(part, idle, busy) && !turns(part, idle, idle), "{:?}", busy.kind);
    }
}

#[test]
fn a_running_engine_smokes_and_the_balloons_flame_leaps_when_it_burns() {
    let size = |machine: Machine, piece| {
        machine
            .pieces(0.0)
            .iter()
            .filter(|it| it.piece == piece)
            .map(|it| it.place.matrix3.y_axis.length())
            .sum::<f32>()
    };
    let (car, balloon) = (Machine::new(Vehicle::Car), Machine::new(Vehicle::Balloon));
    assert!(size(car, Piece::Puff) == 0.0 && size(Machine { is_running: true, ..car }, Piece::Puff) > 0.0);
    let lit = Machine { is_running: true, ..balloon };
    let flames = [balloon, lit, Machine { is_working: true, ..lit }].map(|machine| size(machine, Piece::Flame));
    assert!(flames[0] == 0.0 && flames[1] > 0.0 && flames[2] > 2.0 * flames[1]);
}

#[test]
fn there_is_a_surface_right_under_every_rider_and_every_pet_and_nothing_just_over_them() {
    for machine in parked().flat_map(|machine| [machine, Machine { clock_ms: 1_700, ..machine }]) {
        let (pieces, (back, up)) = (machine.pieces(0.0), machine.kind.def().pillion);
        for seat in 0..machine.kind.seats() {
            for (place, headroom) in [(Vec3::ZERO, 1.3), (vec3(0.0, up, -back), 0.8)] {
                let at = machine.seat(seat).transform_point3(place);
                let surface = surface_under(&pieces, at + Vec3::Y * headroom);
                assert!(
                    surface.is_some_and(|y| (y - at.y).abs() < 0.025),
                    "{:?} has {surface:?} at {at}",
                    machine.kind
                );
            }
        }
    }
}

#[test]
fn a_honk_bounces_a_parked_car_but_never_shakes_a_seat_from_under_anyone() {
    let body = |machine: Machine| machine.pieces(machine.honked_s)[0].place;
    let car = Machine { honked_s: 0.07, ..Machine::new(Vehicle::Car) };
    assert!(body(car).transform_point3(Vec3::ONE).distance(Vec3::ONE) > 0.1);
    for (machine, step) in parked().flat_map(|machine| (0..40u8).map(move |step| (machine, step))) {
        let driven = Machine { is_running: true, honked_s: f32::from(step) * 0.02, ..machine };
        for at in (0..machine.kind.seats()).map(|seat| Vec3::from(machine.seat(seat).translation)) {
            assert!(body(driven).transform_point3(at).distance(at) < 0.03, "{:?}", machine.kind);
        }
    }
}

#[test]
fn kids_and_grown_ups_have_their_hands_on_the_wheel_and_on_the_scooters_bar() {
    for species in [Species::Kid, Species::GrownUp] {
        for (kind, pose) in [(Vehicle::Kart, Pose::Drive), (Vehicle::Scooter, Pose::Scoot)] {
            let machine = Machine::new(kind);
            let held = if pose == Pose::Drive { MachinePart::Helm } else { MachinePart::Body(kind) };
            let held = points(&copies(machine, 0.0, held));
            let figure = figure_pieces(Look { species, ..Look::default() }, pose.into(), 0.0, 0.0);
            for arm in figure.iter().filter(|it| it.piece == Piece::Figure(FigurePart::Body(BodyPart::Forearm))) {
                let hand = (machine.seat(0) * arm.place).transform_point3(Vec3::NEG_Y * 0.17);
                assert!(held.iter().any(|point| point.distance(hand) < 0.08), "{species:?} {kind:?} {hand}");
            }
        }
    }
}

#[test]
fn eight_horses_are_each_their_own_and_they_and_eight_cabins_go_round_with_the_seats() {
    for (kind, part) in [(Vehicle::MerryGoRound, MachinePart::Horse), (Vehicle::FerrisWheel, MachinePart::Cabin)] {
        let ride = Machine { clock_ms: 4_321, ..Machine::new(kind) };
        let mounts = copies(ride, 0.0, part);
        assert_eq!(mounts.iter().map(|mount| mount.tint).collect::<HashSet<_>>().len(), 8);
        for (index, mount) in (0..).zip(&mounts) {
            let seat = kind.seat(index, ride.clock_ms);
            assert!(Vec3::from(mount.place.translation).distance(seat.at.into()) < 1e-4);
            assert!(mount.place.transform_vector3(Vec3::Z).distance(vec3(seat.yaw.sin(), 0.0, seat.yaw.cos())) < 1e-4);
        }
        assert!(turns(MachinePart::Round(kind), Machine::new(kind), ride));
    }
}

#[test]
fn karts_come_in_eight_colours_and_a_robot_sits_in_the_computers() {
    let kart = Machine::new(Vehicle::Kart);
    let tints: HashSet<_> = (0..=u8::MAX).map(|paint| Machine { paint, ..kart }.pieces(0.0)[0].tint).collect();
    assert_eq!(tints.len(), 8);
    assert!(copies(kart, 0.0, MachinePart::Robot).is_empty());
    assert_eq!(copies(Machine { robot: true, ..kart }, 0.0, MachinePart::Robot)[0].place, kart.seat(0));
}
