//! What a new island is like, for every kind and size and several seeds.

mod kinds;
mod mines;
mod squares;

use std::collections::HashSet;

use glam::{IVec2, IVec3, Vec3Swizzles, ivec2};
use isles_catalog::{BlockId, Cell, Shape};
use isles_terrain::{Kind, Land, Size, generate, square};
use isles_voxels::{Grid, SEA_LEVEL, body};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

fn islands(kind: Kind) -> impl Iterator<Item = Land> {
    let cozy = (0..8).map(|seed| (Size::Cozy, seed));
    cozy.chain([(Size::Big, 8), (Size::Huge, u64::MAX)]).map(move |(size, seed)| generate(kind, size, seed))
}

fn all_islands() -> impl Iterator<Item = Land> {
    Kind::ALL.into_iter().flat_map(islands)
}

fn columns(grid: &Grid) -> impl Iterator<Item = IVec2> + use<> {
    let side = grid.side() as i32;
    (0..side * side).map(move |index| ivec2(index % side, index / side))
}

fn block(grid: &Grid, column: IVec2, y: i32) -> BlockId {
    grid.get(IVec3::new(column.x, y, column.y)).block()
}

/// The height and the block of the ground, under any tree or boulder.
fn soil(grid: &Grid, column: IVec2) -> (i32, BlockId) {
    let cells = grid.column(column.x, column.y);
    let solid = cells[1..].iter().take_while(|cell| cell.def().natural).count();
    // Boulders and dunes lie on sand.
    let top = cells[..=solid].iter().rposition(|cell| cell.block() == BlockId::SAND).unwrap_or(solid);
    (top as i32, cells[top].block())
}

fn trees(grid: &Grid) -> Vec<IVec2> {
    let trunks = [BlockId::TRUNK, BlockId::CANDY_CANE];
    // A mine's props hold up planks.
    let is_tree = |&column: &IVec2| {
        let foot = soil(grid, column).0 + 1;
        trunks.contains(&block(grid, column, foot)) && block(grid, column, foot + 3) != BlockId::PLANKS
    };
    columns(grid).filter(is_tree).collect()
}

fn places_of(grid: &Grid, is_wanted: impl Fn(Cell) -> bool) -> Vec<IVec3> {
    let all = columns(grid).flat_map(|at| (0..).zip(grid.column(at.x, at.y)).map(move |(y, &cell)| (at, y, cell)));
    all.filter(|it| is_wanted(it.2)).map(|(at, y, _)| IVec3::new(at.x, y, at.y)).collect()
}

/// Or would be, on a kind of island that has one.
fn is_on_a_square(grid: &Grid, column: IVec2) -> bool {
    (column - grid.side() as i32 / 2).abs().max_element() <= 24
}

fn count(grid: &Grid, wanted: BlockId) -> usize {
    grid.cells().iter().filter(|&&cell| cell == Cell::of(wanted)).count()
}

#[test]
fn islands_come_in_three_sizes() {
    assert_eq!(Size::ALL.map(|size| generate(Kind::Flat, size, 1).grid.side()), [128, 192, 256]);
    assert_eq!(Size::ALL.map(|size| Size::from_side(size.side())), Size::ALL.map(Some));
    assert_eq!(Kind::ALL.map(|kind| Kind::from_key(kind.key())), Kind::ALL.map(Some));
}

#[test]
fn a_seed_fixes_everything_and_another_seed_makes_another_island() {
    for kind in Kind::ALL {
        assert_eq!(generate(kind, Size::Cozy, 5), generate(kind, Size::Cozy, 5));
        assert_ne!(generate(kind, Size::Cozy, 5).grid, generate(kind, Size::Cozy, 6).grid);
    }
}

#[test]
fn the_magic_floor_is_the_whole_bottom_layer_and_nothing_else() {
    for Land { grid, .. } in all_islands() {
        assert!(columns(&grid).all(|column| block(&grid, column, 0) == BlockId::MAGIC_FLOOR));
        assert_eq!(count(&grid, BlockId::MAGIC_FLOOR), columns(&grid).count());
    }
}

#[test]
fn water_fills_every_hollow_up_to_sea_level_and_goes_no_higher() {
    for (kind, Land { grid, .. }) in Kind::ALL.into_iter().flat_map(|kind| islands(kind).map(move |land| (kind, land)))
    {
        // The fun park has a fountain.
        for column in columns(&grid).filter(|&column| kind != Kind::FunPark || !is_on_a_square(&grid, column)) {
            let (below, above) = grid.column(column.x, column.y).split_at(SEA_LEVEL as usize + 1);
            assert!(!below.contains(&Cell::AIR) && !above.contains(&Cell::of(BlockId::WATER)));
        }
    }
}

#[test]
fn deep_sea_runs_all_the_way_round() {
    for Land { grid, .. } in all_islands() {
        let last = grid.side() as i32 - 1;
        let mut rim = columns(&grid).filter(|column| column.min_element() == 0 || column.max_element() == last);
        assert!(rim.all(|column| soil(&grid, column).0 <= SEA_LEVEL - 7));
    }
}

#[test]
fn land_meets_water_in_a_low_sandy_beach_with_shells() {
    for Land { grid, .. } in all_islands() {
        let wet = |column| block(&grid, column, SEA_LEVEL).def().shape == Shape::Liquid;
        for column in columns(&grid).filter(|&column| !wet(column) && SIDES.iter().any(|&side| wet(column + side))) {
            let (height, top) = soil(&grid, column);
            assert!(top == BlockId::SAND && height <= SEA_LEVEL + 1, "{top:?} at {column}");
        }
        assert!(count(&grid, BlockId::SHELL) >= 12);
    }
}

#[test]
fn sunny_land_is_mostly_two_to_eight_above_the_sea_and_has_hills() {
    for Land { grid, .. } in islands(Kind::Sunny) {
        let rises: Vec<_> = columns(&grid).map(|at| soil(&grid, at).0 - SEA_LEVEL).filter(|&rise| rise >= 0).collect();
        assert!(rises.iter().filter(|rise| (2..=8).contains(*rise)).count() * 2 > rises.len());
        assert!(rises.iter().any(|&rise| rise >= 8));
    }
}

#[test]
fn a_sunny_island_has_a_pond_apart_from_the_sea() {
    for Land { grid, .. } in islands(Kind::Sunny) {
        let mut water: HashSet<_> =
            columns(&grid).filter(|&at| block(&grid, at, SEA_LEVEL) == BlockId::WATER).collect();
        let mut sea = vec![IVec2::ZERO];
        while let Some(column) = sea.pop() {
            sea.extend(SIDES.map(|side| column + side).into_iter().filter(|beside| water.remove(beside)));
        }
        assert!(water.len() >= 20, "{} cells of pond", water.len());
    }
}

#[test]
fn a_sunny_island_has_seventy_trees_for_each_cozy_area_and_flowers() {
    for Land { grid, .. } in islands(Kind::Sunny) {
        let wanted = 70 * grid.side().pow(2) as usize / (128 * 128);
        assert!((wanted * 9 / 10..=wanted).contains(&trees(&grid).len()), "{} trees", trees(&grid).len());
        for growing in [BlockId::LEAVES, BlockId::PINE_LEAVES, BlockId::TULIP, BlockId::DAISY] {
            assert!(count(&grid, growing) > 0, "no {}", growing.def().key);
        }
    }
}

#[test]
fn every_plant_stands_on_the_soil() {
    for Land { grid, .. } in all_islands() {
        for column in columns(&grid) {
            let plant = grid.column(column.x, column.y).iter().rposition(|cell| cell.def().shape == Shape::Plant);
            assert!(plant.is_none_or(|y| block(&grid, column, y as i32 - 1).def().natural));
        }
    }
}

#[test]
fn a_newcomer_starts_on_level_soil_at_the_centre_among_four_fruit_trees() {
    for Land { grid, start } in Kind::ALL.into_iter().filter(|&kind| square(kind, 128).is_none()).flat_map(islands) {
        let feet = start.as_ivec3();
        assert!(body::fits(&grid, start) && feet.xz() == IVec2::splat(grid.side() as i32 / 2));
        for column in columns(&grid).filter(|column| column.distance_squared(feet.xz()) <= 100) {
            let (height, top) = soil(&grid, column);
            assert!(height == feet.y - 1 && top.def().soil, "{top:?} at {column}");
        }
        let near: Vec<_> = trees(&grid).into_iter().filter(|tree| tree.distance_squared(feet.xz()) < 144).collect();
        assert_eq!(near.len(), 4);
        let has_fruit = |column: IVec2| grid.column(column.x, column.y).iter().any(|cell| cell.def().fruit);
        assert!(near.iter().all(|&tree| has_fruit(tree + ivec2(2, 1))));
    }
}

#[test]
fn flat_land_is_one_meadow_two_above_the_sea_with_eight_trees() {
    for Land { grid, .. } in islands(Kind::Flat) {
        let meadow: Vec<_> = columns(&grid).map(|at| soil(&grid, at)).filter(|soil| soil.1 == BlockId::GRASS).collect();
        assert!(meadow.iter().all(|&(height, _)| height == SEA_LEVEL + 2));
        assert!(meadow.len() * 5 > columns(&grid).count() * 2);
        assert_eq!(trees(&grid).len(), 8);
    }
}
