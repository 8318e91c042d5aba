use glam::{IVec3, ivec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{ChunkPos, Grid, HEIGHT, Light, Mesher};
use proptest::prelude::*;

use crate::scenery::{GROUND, all_cells, edited_meadow, edits, fill, meadow};

const CAVE: IVec3 = ivec3(5, 10, 20);

/// A tunnel that runs east from `CAVE`, sealed on all sides.
fn cave() -> Grid {
    let mut grid = meadow();
    fill(&mut grid, CAVE, CAVE + IVec3::X * 25, BlockId::AIR);
    grid
}

#[test]
fn open_ground_has_full_sun_and_a_sealed_cave_has_none() {
    let light = Light::new(&cave());
    assert_eq!((light.at(ivec3(9, GROUND, 9)).sun(), light.at(CAVE).sun()), (15, 0));
}

#[test]
fn sun_falls_down_a_shaft_undimmed_and_fades_along_the_tunnel() {
    let mut grid = cave();
    fill(&mut grid, CAVE, CAVE.with_y(GROUND), BlockId::AIR);
    let light = Light::new(&grid);
    assert_eq!([0, 1, 5, 14, 15].map(|step| light.at(CAVE + IVec3::X * step).sun()), [15, 14, 10, 1, 0]);
}

#[test]
fn lamp_light_fades_a_level_a_cell_and_passes_glass_but_not_stone() {
    let mut grid = cave();
    for (step, block) in [(0, BlockId::LAMP), (3, BlockId::GLASS), (6, BlockId::STONE)] {
        grid.set(CAVE + IVec3::X * step, Cell::of(block));
    }
    let light = Light::new(&grid);
    assert_eq!([1, 2, 4, 5, 7].map(|step| light.at(CAVE + IVec3::X * step).lamp()), [14, 13, 11, 10, 0]);
}

#[test]
fn a_brick_in_the_middle_of_a_chunk_makes_only_that_chunk_stale() {
    let mut grid = meadow();
    let mut light = Light::new(&grid);
    let changed = fill(&mut grid, ivec3(24, GROUND, 8), ivec3(24, GROUND, 8), BlockId::BRICK_RED);
    assert_eq!(light.relight(&grid, &changed), [ChunkPos { x: 1, z: 0 }]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn relighting_after_each_edit_equals_lighting_everything(edits in edits()) {
        let mut grid = meadow();
        let mut light = Light::new(&grid);
        for edit in edits {
            let changed = edit.apply(&mut grid);
            light.relight(&grid, &changed);
            prop_assert!(light == Light::new(&grid));
        }
    }

    #[test]
    fn relighting_many_edits_at_once_equals_lighting_everything(before in edits(), after in edits()) {
        let mut grid = edited_meadow(&before);
        let mut light = Light::new(&grid);
        let changed: Vec<_> = after.iter().flat_map(|edit| edit.apply(&mut grid)).collect();
        light.relight(&grid, &changed);
        prop_assert!(light == Light::new(&grid));
    }

    #[test]
    fn every_cell_is_a_source_or_one_dimmer_than_its_brightest_neighbour(edits in edits()) {
        let grid = edited_meadow(&edits);
        let light = Light::new(&grid);
        for at in all_cells() {
            let block = grid.get(at).def();
            let beside = IVec3::AXES.into_iter().flat_map(|step| [at + step, at - step]);
            let reaching = beside.filter(|&beside| grid.contains(beside) && !block.is_opaque()).map(|at| light.at(at));
            let under_sky = (at.y..HEIGHT).all(|y| !grid.get(at.with_y(y)).def().is_opaque());
            let own = (15 * u8::from(under_sky), block.light);
            let expected = reaching.fold(own, |(sun, lamp), glow| {
                (sun.max(glow.sun().saturating_sub(1)), lamp.max(glow.lamp().saturating_sub(1)))
            });
            prop_assert_eq!((light.at(at).sun(), light.at(at).lamp()), expected, "at {}", at);
        }
    }

    #[test]
    fn chunks_that_relighting_does_not_name_keep_their_meshes(edits in edits()) {
        let (mut grid, mut mesher) = (meadow(), Mesher::default());
        let mut light = Light::new(&grid);
        let mut meshes: Vec<_> = ChunkPos::all(&grid).map(|chunk| (chunk, mesher.mesh(&grid, &light, chunk))).collect();
        for edit in edits {
            let changed = edit.apply(&mut grid);
            let stale = light.relight(&grid, &changed);
            for (chunk, mesh) in &mut meshes {
                let before = std::mem::replace(mesh, mesher.mesh(&grid, &light, *chunk));
                prop_assert!(stale.contains(chunk) || before == *mesh);
            }
        }
    }
}
