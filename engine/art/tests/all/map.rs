use glam::{IVec3, Vec2, Vec3, ivec3, vec2, vec3};
use isles_art::Map;
use isles_catalog::{BlockId, Cell};
use isles_terrain::{Kind, Size, generate};
use isles_voxels::{Grid, SEA_LEVEL};

/// Clear of the fruit trees' shadows.
const ON_THE_MEADOW: IVec3 = ivec3(67, SEA_LEVEL + 3, 62);

fn meadow() -> Grid {
    generate(Kind::Flat, Size::Cozy, 1).grid
}

fn colour(map: &Map, at: IVec3) -> [u8; 3] {
    let pixel = (Map::place(128, at.as_vec3() + 0.5) * 128.0).as_usizevec2();
    let [red, green, blue, _] = map.image.pixels[pixel.y * 128 + pixel.x];
    [red, green, blue]
}

fn brightness(map: &Map, at: IVec3) -> u32 {
    colour(map, at).into_iter().map(u32::from).sum()
}

#[test]
fn the_map_shows_the_ground_under_a_flower_and_the_leaves_of_a_fruit_tree() {
    let with = |block, at| {
        let mut grid = meadow();
        grid.set(at, Cell::of(block));
        colour(&Map::new(&grid), at)
    };
    assert_eq!(with(BlockId::TULIP, ON_THE_MEADOW), BlockId::GRASS.def().colour);
    assert_eq!(with(BlockId::APPLE_LEAVES, ON_THE_MEADOW - IVec3::Y), BlockId::LEAVES.def().colour);
}

#[test]
fn deeper_water_is_darker_on_the_map() {
    let grid = meadow();
    let map = Map::new(&grid);
    let shallows = (0..64).map(|x| ivec3(x, SEA_LEVEL, 64)).rfind(|&at| grid.get(at).block() == BlockId::WATER);
    assert!(brightness(&map, ivec3(1, SEA_LEVEL, 64)) + 60 < brightness(&map, shallows.unwrap()));
}

#[test]
fn a_hill_is_lighter_on_its_sunny_side_and_darker_behind() {
    let mut grid = meadow();
    grid.set(ON_THE_MEADOW, Cell::of(BlockId::GRASS));
    let map = Map::new(&grid);
    let [level, sunny, behind] = [-1, 0, 1].map(|along| brightness(&map, ON_THE_MEADOW + along));
    assert!(behind < level && level < sunny);
}

#[test]
fn a_tower_is_repainted_with_its_shadow_and_both_go_with_it() {
    let mut grid = meadow();
    let (mut map, bare) = (Map::new(&grid), Map::new(&grid));
    let tower: Vec<_> = (0..8).map(|up| ON_THE_MEADOW + IVec3::Y * up).collect();
    tower.iter().for_each(|&at| _ = grid.set(at, Cell::of(BlockId::BRICK_RED)));
    map.repaint(&grid, &tower);
    assert!(map.image == Map::new(&grid).image);
    assert!(colour(&map, ON_THE_MEADOW)[0] > 220);
    assert!(brightness(&map, ON_THE_MEADOW + 3) + 40 < brightness(&bare, ON_THE_MEADOW + 3));
    map.repaint(&meadow(), &tower);
    assert!(map.image == bare.image);
}

#[test]
fn the_little_map_holds_a_cozy_island_whole_and_follows_you_to_the_edge_of_a_huge_one() {
    assert_eq!(Map::window(128, vec3(5.0, 0.0, 120.0)), Vec2::ZERO);
    assert_eq!(Map::window(256, Vec3::splat(128.0)), Vec2::splat(0.25));
    assert_eq!(Map::window(256, vec3(160.0, 0.0, 128.0)), vec2(0.125, 0.25));
    assert_eq!(Map::window(256, vec3(2.0, 0.0, 255.0)), vec2(0.5, 0.0));
}
