use glam::ivec3;
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;

use crate::scenery::{GROUND, SIDE, meadow};

#[test]
fn outside_the_grid_is_air_that_cannot_be_written() {
    let mut grid = meadow();
    for at in [ivec3(-1, 3, 3), ivec3(SIDE, 3, 3), ivec3(3, -1, 3), ivec3(3, 64, 3), ivec3(3, 3, i32::MAX)] {
        grid.set(at, Cell::of(BlockId::LAMP));
        assert_eq!(grid.get(at), Cell::AIR);
    }
    assert_eq!(grid, meadow());
}

#[test]
fn a_grid_is_made_only_from_exactly_enough_cells() {
    let cells = meadow().cells().to_vec();
    assert_eq!(Grid::from_cells(SIDE as u32, cells.clone()), Some(meadow()));
    assert_eq!(Grid::from_cells(SIDE as u32 + 1, cells), None);
    assert_eq!(Grid::from_cells(u32::MAX, Vec::new()), None);
}

#[test]
fn one_changed_cell_changes_the_hash_and_changing_it_back_restores_it() {
    let mut grid = meadow();
    let before = grid.set(ivec3(39, 63, 39), Cell::of(BlockId::HAY));
    assert_ne!(grid.hash(), meadow().hash());
    grid.set(ivec3(39, 63, 39), before);
    assert_eq!(grid.hash(), meadow().hash());
}

#[test]
fn plants_and_water_are_not_ground() {
    let mut grid = meadow();
    grid.set(ivec3(3, GROUND, 3), Cell::of(BlockId::DAISY));
    grid.set(ivec3(3, GROUND + 1, 3), Cell::of(BlockId::WATER));
    assert_eq!(grid.ground_height(3, 3), GROUND - 1);
}
