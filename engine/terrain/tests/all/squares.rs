//! The Fun Park's plaza and the Racing island's track.

use std::collections::HashSet;
use std::f32::consts::FRAC_PI_2;

use glam::{IVec3, Vec3, Vec3Swizzles, ivec2, ivec3};
use isles_catalog::{BlockId, Cell, Shape, Vehicle};
use isles_terrain::{Kind, Land, Oval, Size, built_in_vehicles, generate, square};
use isles_voxels::{Grid, HEIGHT, Track};

use crate::{SIDES, block, columns, is_on_a_square, islands, places_of, soil};

const BOTH: [Kind; 2] = [Kind::FunPark, Kind::Racing];

fn forward(yaw: f32) -> Vec3 {
    Vec3::new(yaw.sin(), 0.0, yaw.cos())
}

fn is_clear(grid: &Grid, low: IVec3, high: IVec3) -> bool {
    (low.x..=high.x).all(|x| (low.z..=high.z).all(|z| (low.y..=high.y).all(|y| grid.get(ivec3(x, y, z)) == Cell::AIR)))
}

#[test]
fn only_these_two_kinds_have_a_square_and_only_racing_an_oval() {
    for kind in Kind::ALL {
        assert_eq!(square(kind, 128), BOTH.contains(&kind).then_some((ivec2(40, 40), ivec2(88, 88))));
        assert_eq!(Oval::of(kind, 128).is_some(), kind == Kind::Racing);
    }
}

#[test]
fn a_square_is_level_with_nothing_wild_on_it_and_a_step_at_most_from_the_land_round_it() {
    for Land { grid, .. } in BOTH.into_iter().flat_map(islands) {
        for column in columns(&grid).filter(|&column| is_on_a_square(&grid, column)) {
            assert_eq!(block(&grid, column, 24).def().shape, Shape::Cube);
            for standing in (25..HEIGHT).map(|y| block(&grid, column, y)) {
                let is_tree = standing == BlockId::TRUNK || standing.def().key.ends_with("leaves");
                assert!(!standing.def().natural && standing.def().shape != Shape::Plant && !is_tree, "{standing:?}");
            }
            let outside = SIDES.map(|side| column + side).into_iter().filter(|&at| !is_on_a_square(&grid, at));
            assert!(outside.into_iter().all(|at| (soil(&grid, at).0 - 24).abs() <= 1));
        }
        assert!(grid.cells().iter().any(|cell| cell.has_fruit()));
    }
}

#[test]
fn everyone_arrives_on_open_ground_inside_the_gate_or_beside_the_track() {
    for kind in BOTH {
        for Land { grid, start } in islands(kind) {
            let feet = start.as_ivec3();
            assert!(feet.y == 25 && is_clear(&grid, feet - ivec3(4, 0, 4), feet + ivec3(4, 3, 4)), "{kind:?}");
            assert!(is_on_a_square(&grid, feet.xz() - 4));
            match Oval::of(kind, grid.side()) {
                Some(oval) => assert!((Oval::HALF_WIDTH + 5.0..12.0).contains(&oval.locate(start).1)),
                None => {
                    let gate = feet.with_z(grid.side() as i32 / 2 - 24);
                    assert!(is_clear(&grid, gate - ivec3(2, 0, 0), feet + ivec3(2, 3, 0)));
                    assert!(grid.ground_height(gate.x, gate.z) > 30);
                }
            }
        }
    }
}

#[test]
fn the_coaster_is_one_loop_of_a_hundred_supported_rails_eight_high_with_three_cars_facing_the_lift() {
    for Land { grid, .. } in islands(Kind::FunPark) {
        let cells = |at| grid.get(at);
        let mut cars = built_in_vehicles(Kind::FunPark, &grid);
        cars.retain(|car| car.kind == Vehicle::MineCart);
        let first = cars[0].floor.floor().as_ivec3();
        let (mut at, mut track) = (first, Track::at(&cells, first).unwrap());
        let ahead = forward(cars[0].yaw).round().as_ivec3();
        let mut end = track.ends.iter().position(|way| way.step() == (ahead.x, ahead.z)).unwrap();
        let mut ride = Vec::new();
        for _ in 0..100 {
            assert!(grid.get(at - IVec3::Y).is_solid() && is_clear(&grid, at + IVec3::Y, at + IVec3::Y * 3));
            ride.push(at);
            let (next, beyond, met) = track.beyond(&cells, at, end).unwrap();
            assert!(next.y == at.y || !(track.is_corner() || beyond.is_corner()));
            (at, track, end) = (next, beyond, 1 - met);
        }
        let rails = places_of(&grid, |cell| cell.block() == BlockId::RAILS);
        assert_eq!((at, rails.len(), ride.iter().collect::<HashSet<_>>().len()), (first, 100, 100));
        let mut heights: Vec<_> = ride.iter().map(|at| at.y - 25).collect();
        heights.dedup();
        assert_eq!((&heights[..10], heights.iter().max()), (&[0, 1, 2, 3, 4, 5, 6, 7, 8, 7][..], Some(&8)));
        assert!(heights[9..].windows(2).any(|pair| pair[1] > pair[0]), "a hump");
        assert_eq!(cars.len(), 3);
        for pair in cars.windows(2) {
            assert!(ride.contains(&pair[1].floor.floor().as_ivec3()) && pair[0].floor.distance(pair[1].floor) >= 3.0);
            assert_eq!((pair[1].yaw, pair[1].floor.y), (pair[0].yaw, 25.0));
        }
    }
}

#[test]
fn both_rides_have_room_to_go_round() {
    for Land { grid, .. } in islands(Kind::FunPark) {
        let parked = built_in_vehicles(Kind::FunPark, &grid);
        for (kind, room) in [(Vehicle::FerrisWheel, ivec3(7, 15, 3)), (Vehicle::MerryGoRound, ivec3(5, 7, 5))] {
            let middle = parked.iter().find(|ride| ride.kind == kind).unwrap().floor.floor().as_ivec3();
            assert!(middle.y == 25 && is_clear(&grid, middle - room.with_y(0), middle + room), "{kind:?}");
        }
    }
}

#[test]
fn a_fun_park_has_an_arcade_that_is_open_to_the_way_in_from_the_gate() {
    for Land { grid, .. } in islands(Kind::FunPark) {
        let middle = ivec3(-15, 25, -18) + ivec3(1, 0, 1) * (grid.side() as i32 / 2);
        for block in [BlockId::ARCADE_BLOBS, BlockId::ARCADE_PAIRS, BlockId::GASHAPON] {
            let machines = places_of(&grid, |cell| cell.block() == block);
            assert!(machines.len() == 3 && machines.iter().all(|&at| (at - middle).abs().max_element() == 3));
        }
        assert!(is_clear(&grid, middle + ivec3(-2, 0, 1), middle + ivec3(15, 2, 1)));
    }
}

#[test]
fn the_track_is_clear_flat_asphalt_between_kerbs_with_a_chequered_line() {
    for Land { grid, .. } in islands(Kind::Racing) {
        let oval = Oval::of(Kind::Racing, grid.side()).unwrap();
        let (mut line, mut kerbs) = (HashSet::new(), HashSet::new());
        for feet in columns(&grid).map(|column| ivec3(column.x, Oval::FLOOR as i32, column.y)) {
            let (along, aside) = oval.locate(feet.as_vec3() + 0.5);
            let under = grid.get(feet - IVec3::Y).block();
            match aside.abs() - Oval::HALF_WIDTH {
                ..=0.0 if along.min(Oval::LENGTH - along) < 1.5 => _ = line.insert(under),
                ..=0.0 => assert_eq!(under, BlockId::RACE_TRACK),
                ..=1.0 => _ = kerbs.insert(under),
                _ => continue,
            }
            assert!(is_clear(&grid, feet, feet + IVec3::Y * 4));
        }
        assert_eq!(line, HashSet::from([BlockId::BRICK_WHITE, BlockId::BRICK_CHARCOAL]));
        assert_eq!(kerbs, HashSet::from([BlockId::BRICK_WHITE, BlockId::BRICK_RED]));
    }
}

#[test]
fn a_place_on_the_oval_is_found_again_and_faces_the_way_on() {
    let oval = Oval::of(Kind::Racing, 128).unwrap();
    let (line, yaw) = oval.at(0.0, 0.0);
    assert!(line == Vec3::new(64.5, 25.0, 54.5) && (yaw - FRAC_PI_2).abs() < 1e-5);
    for (along, aside) in (-400..800).flat_map(|step| [-3.5, 0.0, 6.0].map(|aside| (step as f32 * 0.25, aside))) {
        let (place, yaw) = oval.at(along, aside);
        let found = oval.locate(place);
        let laps = (found.0 - along) / Oval::LENGTH;
        assert!((0.0..Oval::LENGTH).contains(&found.0) && (laps - laps.round()).abs() < 1e-4);
        assert!((found.1 - aside).abs() < 1e-3);
        assert!((oval.at(along + 0.1, aside).0 - place).normalize().dot(forward(yaw)) > 0.999);
    }
}

#[test]
fn four_karts_wait_just_behind_the_line_and_the_grid_has_room_for_thirty_six() {
    for Land { grid, .. } in islands(Kind::Racing) {
        let oval = Oval::of(Kind::Racing, grid.side()).unwrap();
        let places: Vec<_> = (0..36).map(|place| oval.grid_place(place)).collect();
        let spots: Vec<_> = places.iter().map(|&(along, aside)| oval.at(along, aside)).collect();
        let karts = built_in_vehicles(Kind::Racing, &grid);
        assert_eq!(karts.iter().map(|kart| (kart.floor, kart.yaw)).collect::<Vec<_>>(), spots[..4]);
        assert!(karts.iter().all(|kart| kart.kind == Vehicle::Kart) && places[3].0 > -7.0);
        for (nth, &(along, aside)) in places.iter().enumerate() {
            assert!((-Oval::LENGTH / 2.0..-2.0).contains(&along) && aside.abs() < Oval::HALF_WIDTH - 1.0);
            assert!(spots[..nth].iter().all(|other| other.0.distance(spots[nth].0) > 2.0));
        }
    }
}

#[test]
fn nothing_is_parked_where_no_park_or_track_was_built() {
    for (kind, other) in BOTH.into_iter().flat_map(|kind| [(kind, Kind::Sunny), (kind, Kind::Flat)]) {
        assert_eq!(built_in_vehicles(kind, &generate(other, Size::Cozy, 1).grid), []);
    }
}
