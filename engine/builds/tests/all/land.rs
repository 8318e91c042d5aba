use glam::IVec3;
use isles_builds::{Model, Unfit, land};
use isles_catalog::{BlockId, Cell, Tab};
use isles_terrain::Size;
use isles_voxels::{SEA_LEVEL, body};

use crate::{model_of, solid, tripod};

fn bricks_of(model: &Model) -> Vec<(IVec3, Cell)> {
    let bricks = model.cells().filter(|(_, cell)| cell.def().tab == Some(Tab::Bricks));
    let low = bricks.clone().fold(IVec3::MAX, |low, (at, _)| low.min(at));
    bricks.map(|(at, cell)| (at - low, cell)).collect()
}

fn corners(size: [i32; 3]) -> Model {
    model_of(size, &[([0; 3], BlockId::BRICK_RED), (size.map(|side| side - 1), BlockId::BRICK_BLUE)])
}

#[test]
fn a_model_faces_the_start_and_comes_off_its_island_as_it_went_on() {
    let land = land::round(&tripod(), 1).unwrap();
    assert_eq!(bricks_of(&Model::of_island(&land.grid, Vec::new()).unwrap()), bricks_of(&tripod()));
    let ahead = (1..20).flat_map(|z| (-2..3).map(move |x| land.start.as_ivec3() + IVec3::new(x, 0, z)));
    let first = ahead.map(|at| land.grid.get(at)).find(|cell| cell.def().tab == Some(Tab::Bricks));
    assert_eq!(first, Some(Cell::of(BlockId::BRICK_BLUE)));
}

#[test]
fn whatever_fits_is_there_whole_on_the_smallest_island_with_a_dry_start() {
    let cases = [
        ([40, 41, 40], Size::Cozy),
        ([50, 41, 128], Size::Big),
        ([55, 60, 82], Size::Big),
        ([256, 63, 256], Size::Huge),
    ];
    for (size, island) in cases {
        let land = land::round(&corners(size), 2).unwrap();
        assert_eq!(land.grid.side(), island.side(), "{size:?}");
        assert_eq!(bricks_of(&Model::of_island(&land.grid, Vec::new()).unwrap()), bricks_of(&corners(size)));
        let feet = land.start.as_ivec3();
        assert!(body::fits(&land.grid, land.start) && land.grid.get(feet - IVec3::Y).is_solid(), "{size:?}");
        assert_ne!(land.grid.get(feet).block(), BlockId::WATER, "{size:?}");
        assert!((0..land.grid.side() as i32).all(|x| land.grid.column(x, 99)[0].block() == BlockId::MAGIC_FLOOR));
    }
}

#[test]
fn a_tall_model_stands_in_a_hollow_that_can_be_climbed_out_of() {
    let grid = land::round(&solid([4, 60, 4]), 3).unwrap().grid;
    let heights: Vec<i32> = (66..90).map(|x| grid.ground_height(x, 64)).collect();
    assert!(heights[0] == 3 && heights[23] > SEA_LEVEL, "{heights:?}");
    assert!(heights.windows(2).all(|pair| (0..=1).contains(&(pair[1] - pair[0]))), "{heights:?}");
}

#[test]
fn a_model_too_tall_or_wide_for_any_island_is_refused_but_not_for_its_empty_box() {
    for size in [[1, 64, 1], [257, 1, 1], [1, 1, 257]] {
        assert_eq!(land::size_for(&corners(size)), Err(Unfit::TooBigForAnIsland));
    }
    assert_eq!(land::size_for(&model_of([256; 3], &[([200; 3], BlockId::BRICK_RED)])), Ok(Size::Cozy));
}
