use glam::{IVec3, Vec3, ivec3, vec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Hit, cast_ray};
use proptest::prelude::*;

use crate::scenery::{GROUND, edited_meadow, edits, meadow};

const ABOVE: Vec3 = vec3(5.5, GROUND as f32 + 3.0, 5.5);

#[test]
fn a_ray_names_the_cell_the_face_and_the_distance() {
    let hit = cast_ray(&meadow(), ABOVE, Vec3::NEG_Y * 7.0, 24.0, Cell::is_solid);
    assert_eq!(hit, Some(Hit { cell: ivec3(5, GROUND - 1, 5), normal: IVec3::Y, distance: 3.0 }));
}

#[test]
fn a_ray_stops_at_its_reach_and_finds_nothing_in_the_sky() {
    assert_eq!(cast_ray(&meadow(), ABOVE, Vec3::NEG_Y, 2.9, Cell::is_solid), None);
    assert_eq!(cast_ray(&meadow(), ABOVE, Vec3::Y, f32::INFINITY, Cell::is_solid), None);
}

#[test]
fn a_ray_passes_through_what_it_is_told_to() {
    let mut grid = meadow();
    grid.set(ivec3(5, GROUND, 5), Cell::of(BlockId::DAISY));
    let height = |stops: fn(Cell) -> bool| cast_ray(&grid, ABOVE, Vec3::NEG_Y, 24.0, stops).map(|hit| hit.cell.y);
    assert_eq!((height(Cell::is_solid), height(|cell| cell != Cell::AIR)), (Some(GROUND - 1), Some(GROUND)));
}

#[test]
fn a_ray_may_start_outside_the_grid() {
    let hit = cast_ray(&meadow(), vec3(-4.0, 3.5, 3.5), Vec3::X, 24.0, Cell::is_solid);
    assert_eq!(hit, Some(Hit { cell: ivec3(0, 3, 3), normal: IVec3::NEG_X, distance: 4.0 }));
}

#[test]
fn a_ray_of_nonsense_hits_nothing() {
    for (from, way, reach) in [(Vec3::NAN, Vec3::X, 9.0), (ABOVE, Vec3::ZERO, 9.0), (ABOVE, Vec3::NEG_Y, f32::NAN)] {
        assert_eq!(cast_ray(&meadow(), from, way, reach, Cell::is_solid), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_ray_ends_on_the_first_solid_cell_along_it(edits in edits(), aim in [8.0_f32..28.0, 8.0_f32..28.0]) {
        let (grid, from) = (edited_meadow(&edits), vec3(3.3, 70.0, 4.7));
        let way = (vec3(aim[0], GROUND as f32, aim[1]) - from).normalize();
        let hit = cast_ray(&grid, from, way, 100.0, Cell::is_solid);
        let clear = hit.map_or(100.0, |hit| hit.distance);
        for step in 0..500_u16 {
            let point = from + way * clear * f32::from(step) / 500.0;
            let on_a_border = (point - point.round()).abs().min_element() < 1e-3;
            prop_assert!(on_a_border || !grid.get(point.floor().as_ivec3()).is_solid());
        }
        if let Some(hit) = hit {
            let from_middle = from + way * hit.distance - hit.cell.as_vec3() - 0.5;
            prop_assert!(grid.get(hit.cell).is_solid() && from_middle.abs().max_element() < 0.501);
            prop_assert!(from_middle.dot(hit.normal.as_vec3()) > 0.499);
        }
    }
}
