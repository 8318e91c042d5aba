//! What tells one kind of island from another.

use std::collections::HashSet;

use glam::{IVec2, IVec3};
use isles_catalog::{BlockId, Cell};
use isles_terrain::{Kind, Land, Size, Tree, generate};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::{block, columns, count, islands, soil, trees};

/// The top of each piece of ground that is over 15 above the meadow, highest first.
fn peaks(grid: &Grid) -> Vec<(i32, IVec2)> {
    let mut high: Vec<_> =
        columns(grid).map(|at| (soil(grid, at).0 - SEA_LEVEL - 2, at)).filter(|it| it.0 > 15).collect();
    high.sort_by_key(|&(height, _)| -height);
    let mut peaks: Vec<(i32, IVec2)> = Vec::new();
    for (height, at) in high {
        if peaks.iter().all(|peak| peak.1.distance_squared(at) > 25 * 25) {
            peaks.push((height, at));
        }
    }
    peaks
}

fn has_plenty_of(kind: Kind, blocks: &[BlockId]) {
    for Land { grid, .. } in islands(kind) {
        for &wanted in blocks {
            assert!(count(&grid, wanted) >= 20, "{kind:?} lacks {}", wanted.def().key);
        }
        assert!(trees(&grid).len() >= 55 * grid.side().pow(2) as usize / (128 * 128));
    }
}

#[test]
fn an_island_has_one_two_or_three_mountains_by_its_size() {
    for (kind, tallest) in [(Kind::Sunny, 18), (Kind::Snowy, 24), (Kind::Candy, 18), (Kind::Volcano, 26)] {
        for (size, mountains) in Size::ALL.into_iter().zip(1..) {
            let peaks = peaks(&generate(kind, size, 3).grid);
            assert_eq!((peaks.len(), peaks[0].0), (mountains, tallest), "{kind:?} {size:?}");
        }
    }
}

#[test]
fn a_snowy_island_has_snow_snowy_pines_and_iced_ponds() {
    has_plenty_of(Kind::Snowy, &[BlockId::SNOW, BlockId::SNOWY_LEAVES, BlockId::PINE_LEAVES]);
    for Land { grid, .. } in islands(Kind::Snowy) {
        let shallow_ice =
            |&at: &IVec2| block(&grid, at, SEA_LEVEL) == BlockId::ICE && soil(&grid, at).0 > SEA_LEVEL - 3;
        assert!(columns(&grid).filter(shallow_ice).count() >= 20);
        assert_eq!(count(&grid, BlockId::GRASS), 0);
    }
}

#[test]
fn a_candy_island_is_frosting_on_cookie_on_chocolate_with_cotton_candy_trees() {
    has_plenty_of(Kind::Candy, &[BlockId::COTTON_CANDY, BlockId::CANDY_CANE, BlockId::GUMMY]);
    let Land { grid, start } = generate(Kind::Candy, Size::Cozy, 1);
    let layers = [1, 2, 8].map(|down| grid.get(start.as_ivec3() - IVec3::Y * down).block());
    assert_eq!(layers, [BlockId::FROSTING, BlockId::COOKIE, BlockId::CHOCOLATE]);
}

#[test]
fn a_volcano_is_basalt_in_a_lava_sea_with_lava_in_its_crater() {
    has_plenty_of(Kind::Volcano, &[BlockId::BASALT, BlockId::TRUNK]);
    for Land { grid, .. } in islands(Kind::Volcano) {
        assert_eq!((block(&grid, IVec2::ZERO, SEA_LEVEL), count(&grid, BlockId::WATER)), (BlockId::LAVA, 0));
        let pool = SEA_LEVEL + 2 + 24;
        let open_lava = |&at: &IVec2| [pool, pool + 1].map(|y| block(&grid, at, y)) == [BlockId::LAVA, BlockId::AIR];
        assert!(columns(&grid).filter(open_lava).count() >= 40);
        assert_eq!(isles_terrain::crater(&grid).map(|middle| grid.get(middle.as_ivec3()).block()), Some(BlockId::LAVA));
    }
}

#[test]
fn an_island_has_one_fruit_and_seeds_give_all_five() {
    let fruits = (0..5).map(|seed| {
        let grid = generate(Kind::Sunny, Size::Cozy, seed).grid;
        let found: HashSet<_> = grid.cells().iter().filter(|cell| cell.has_fruit()).collect();
        assert_eq!(found.len(), 1);
        found.into_iter().copied().next()
    });
    assert_eq!(fruits.collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_tree_starts_with_its_foot_and_names_each_cell_once() {
    for tree in [Tree::Oak, Tree::Pine, Tree::Candy, Tree::Palm, Tree::Fruit(BlockId::PEAR_LEAVES)] {
        let cells = tree.cells(7);
        assert_eq!((cells[0].0, &cells), (IVec3::ZERO, &tree.cells(7)));
        assert_eq!(cells.iter().map(|cell| cell.0).collect::<HashSet<_>>().len(), cells.len());
        assert_eq!(cells.iter().any(|cell| cell.1 == Cell::of(BlockId::PEAR_LEAVES)), matches!(tree, Tree::Fruit(_)));
    }
}
