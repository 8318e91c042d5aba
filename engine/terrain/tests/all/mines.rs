//! The mines, and the jewels in the ground.

use std::collections::{HashMap, HashSet};

use glam::{IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Shape, Vehicle};
use isles_terrain::{Kind, Land, Parked, Size, built_in_vehicles, generate, jewel_veins};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::{SIDES, all_islands, places_of};

const AROUND: [IVec3; 6] = [IVec3::X, IVec3::Y, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Y, IVec3::NEG_Z];
const MOUNTAINOUS: [Kind; 4] = [Kind::Sunny, Kind::Snowy, Kind::Candy, Kind::Volcano];

/// A mine's doorway, and the step that leads in, by its cart.
fn way_in(cart: &Parked) -> (IVec3, IVec3) {
    let inward = Vec3::new(cart.yaw.sin(), 0.0, cart.yaw.cos()).round().as_ivec3();
    (cart.floor.floor().as_ivec3() + inward * 2, inward)
}

/// Every cell that dry feet can reach, up or down a step at a time.
fn walks(grid: &Grid, start: IVec3) -> HashSet<IVec3> {
    let is_open = |at: IVec3| !grid.get(at).is_solid() && grid.get(at).def().shape != Shape::Liquid;
    let (mut reached, mut edge) = (HashSet::from([start]), vec![start]);
    while let Some(from) = edge.pop() {
        let steps = SIDES.into_iter().flat_map(|side| (-1..=1).map(move |up| from + IVec3::new(side.x, up, side.y)));
        let can_stand = |&at: &IVec3| grid.get(at - IVec3::Y).is_solid() && is_open(at) && is_open(at + IVec3::Y);
        edge.extend(steps.filter(can_stand).filter(|&at| reached.insert(at)));
    }
    reached
}

#[test]
fn every_mountain_has_a_lit_mine_with_jewels_that_can_be_walked_to_and_a_cart_facing_in_on_rails_all_along_it() {
    let sizes = Size::ALL.into_iter().zip(1..).flat_map(|size| (0..12).map(move |seed| (size, seed)));
    for (kind, ((size, mountains), seed)) in sizes.flat_map(|size| MOUNTAINOUS.map(|kind| (kind, size))) {
        let (Land { grid, start }, which) = (generate(kind, size, seed), format!("{kind:?} {size:?} {seed}"));
        let (carts, reached) = (built_in_vehicles(kind, &grid), walks(&grid, start.as_ivec3()));
        assert_eq!(carts.len(), mountains, "{which}");
        for cart in carts {
            let (door, inward) = way_in(&cart);
            let at = |x: i32, y: i32, depth: i32| door + inward.cross(IVec3::Y) * x + IVec3::Y * y + inward * depth;
            let block = |x, y, depth| grid.get(at(x, y, depth)).block();
            assert!(cart.kind == Vehicle::MineCart && reached.contains(&at(1, 0, 13)), "{which}");
            for (x, depth) in (-1..=1).flat_map(|x| (-7..14).map(move |depth| (x, depth))) {
                let lowest = if x == 0 && depth >= -3 { BlockId::RAILS } else { BlockId::AIR };
                let wanted = [BlockId::PEBBLES, lowest, BlockId::AIR, BlockId::AIR];
                assert_eq!([-1, 0, 1, 2].map(|y| block(x, y, depth)), wanted, "{which}");
                assert_eq!((3..20).any(|y| block(x, y, depth) != BlockId::AIR), depth >= 0, "{which}: roof or sky");
            }
            assert_eq!(
                [block(-2, 1, 0), block(0, 3, 0), block(2, 1, 0)],
                [BlockId::TRUNK, BlockId::PLANKS, BlockId::TRUNK]
            );
            let sides = |depth| (0..3).flat_map(move |n| [(-2, n, depth), (2, n, depth), (n - 1, 3, depth)]);
            let walls: Vec<_> = (1..14).flat_map(sides).chain([(0, 1, 14)]).map(|(x, y, z)| block(x, y, z)).collect();
            assert!(walls.iter().all(|wall| wall.def().shape == Shape::Cube), "{which}");
            assert!(walls.iter().filter(|&&wall| wall == BlockId::LAMP).count() >= 3);
            let gems: HashSet<_> = walls.into_iter().filter(|wall| wall.def().precious).collect();
            assert!(gems.len() == 5 && gems.contains(&BlockId::DIAMOND_ROCK), "{which}");
        }
    }
}

#[test]
fn an_island_with_no_mine_or_with_its_rails_taken_up_has_no_cart() {
    assert_eq!(built_in_vehicles(Kind::Flat, &generate(Kind::Flat, Size::Cozy, 1).grid), []);
    let mut grid = generate(Kind::Sunny, Size::Big, 1).grid;
    let rails = places_of(&grid, |cell| cell.block() == BlockId::RAILS);
    grid.set(rails[0], Cell::AIR);
    assert_eq!(built_in_vehicles(Kind::Sunny, &grid).len(), 1);
    rails.into_iter().for_each(|at| _ = grid.set(at, Cell::AIR));
    assert_eq!(built_in_vehicles(Kind::Sunny, &grid), []);
}

#[test]
fn a_new_island_shows_gem_rocks_only_in_its_mines_and_high_on_stony_mountains() {
    for kind in Kind::ALL {
        for Land { grid, .. } in crate::islands(kind) {
            let doors: Vec<_> = built_in_vehicles(kind, &grid).iter().map(way_in).collect();
            let in_a_mine = |at: &IVec3| {
                doors.iter().any(|&(door, inward)| {
                    let (offset, depth) = (*at - door, (*at - door).dot(inward));
                    (1..=14).contains(&depth) && (offset - inward * depth).abs().max_element() <= 2
                })
            };
            let mut gems = places_of(&grid, |cell| cell.def().precious);
            assert_eq!(gems.is_empty(), !MOUNTAINOUS.contains(&kind));
            gems.retain(|at| !in_a_mine(at));
            assert!(gems.iter().all(|at| at.y > SEA_LEVEL + 10) && gems.len() <= 12, "{kind:?}");
            assert!(kind != Kind::Sunny || !gems.is_empty());
        }
    }
}

#[test]
fn veins_of_jewels_lie_hidden_a_little_under_the_land_all_over_every_island_and_a_bigger_one_has_more() {
    for (seed, Land { grid, .. }) in (0..).zip(all_islands()) {
        let rocks = jewel_veins(&grid, seed);
        assert_eq!(rocks, jewel_veins(&grid, seed));
        let mut left: HashMap<_, _> = rocks.iter().copied().collect();
        assert_eq!(left.len(), rocks.len());
        let mut veins = Vec::new();
        for &(at, rock) in &rocks {
            let is_ground = |at: IVec3| grid.get(at).def().natural && grid.get(at).def().is_opaque();
            assert!(at.y > 0 && is_ground(at) && AROUND.iter().all(|&step| is_ground(at + step)));
            assert!(rock.def().precious && rock.def().natural && at.y > SEA_LEVEL - 10);
            let mut vein = Vec::from_iter(left.remove(&at).map(|_| at));
            for nth in 0..3 {
                let around = vein.get(nth).map(|&at| AROUND.map(|step| at + step));
                vein.extend(around.into_iter().flatten().filter(|beside| left.remove(beside).is_some()));
            }
            assert!(vein.len() <= 3);
            veins.extend(vein.first().map(|_| rock.block()));
        }
        assert_eq!(veins.len() as u32, 110 * grid.side().pow(2) / (128 * 128));
        for rock in veins.iter().collect::<HashSet<_>>() {
            let percent = veins.iter().filter(|&vein| vein == rock).count() * 100 / veins.len();
            assert!(percent.abs_diff(if *rock == BlockId::DIAMOND_ROCK { 12 } else { 22 }) <= 1);
        }
        let quarters: HashSet<_> = rocks.iter().map(|rock| rock.0.xz() * 2 / grid.side() as i32).collect();
        assert_eq!(quarters.len(), 4);
    }
}

#[test]
fn an_island_with_no_ground_left_gets_no_jewels() {
    assert_eq!(jewel_veins(&Grid::new(128), 1), []);
}
