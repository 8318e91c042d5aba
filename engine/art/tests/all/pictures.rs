use std::collections::HashSet;

use glam::ivec3;
use isles_art::{TEXTURE_SIDE, Textures, block_image, cells_image, island_image};
use isles_catalog::{BlockId, Cell, Pattern, Shape, Tab};
use isles_terrain::{Kind, Size, generate};

#[test]
fn everything_in_the_toy_box_has_a_picture_of_its_own_on_a_clear_ground() {
    let mut seen = HashSet::new();
    for block in Tab::ALL.into_iter().flat_map(Tab::blocks) {
        let pixels = block_image(block).pixels;
        assert_eq!(pixels[0][3], 0);
        assert!(pixels.iter().filter(|pixel| pixel[3] > 128).count() > pixels.len() / 6, "{}", block.def().key);
        assert!(seen.insert(pixels), "{} looks like another block", block.def().key);
    }
}

#[test]
fn an_islands_picture_shows_land_in_the_sea_and_what_has_been_built() {
    let mut grid = generate(Kind::Flat, Size::Cozy, 1).grid;
    let bare = island_image(&grid);
    let ([_, green, blue, _], sea) = (bare.pixels[bare.width * (bare.height + 1) / 2], bare.pixels[0]);
    assert!(green > blue && sea[2] > sea[1]);
    grid.set(ivec3(64, 23, 64), Cell::of(BlockId::BRICK_RED));
    assert_ne!(island_image(&grid), bare);
}

#[test]
fn another_decoder_reads_our_png_back_exactly() {
    let image = block_image(BlockId::TULIP);
    let file = image.to_png();
    let mut reader = png::Decoder::new(file.as_slice()).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width as usize, frame.height as usize), (image.width, image.height));
    assert!(bytes == image.pixels.as_flattened());
}

#[test]
fn every_block_even_an_unknown_one_has_layers_to_be_drawn_with() {
    let textures = Textures::paint();
    assert!(textures.layers.iter().all(|layer| layer.pixels.len() == TEXTURE_SIDE * TEXTURE_SIDE));
    for drawn in (0..BlockId::LIMIT).map(|id| textures.of(BlockId(id))) {
        assert!([drawn.top, drawn.side, drawn.bottom].iter().all(|&layer| usize::from(layer) < textures.layers.len()));
    }
    let grass = textures.of(BlockId::GRASS);
    assert_eq!(HashSet::from([grass.top, grass.side, grass.bottom]).len(), 3);
}

#[test]
fn every_patterned_cube_has_something_drawn_on_its_sides() {
    let textures = Textures::paint();
    for block in
        BlockId::all().filter(|block| block.def().shape == Shape::Cube && block.def().pattern != Pattern::Plain)
    {
        let pixels = &textures.layers[usize::from(textures.of(block).side)].pixels;
        assert!(pixels.iter().any(|pixel| *pixel != pixels[0]), "{} is blank", block.def().key);
    }
}

#[test]
fn a_picture_of_cells_shows_the_front_and_furniture_and_leaves_out_air() {
    let wall = |z, block| (0..25).map(move |index| (ivec3(index % 5, index / 5, z), Cell::of(block)));
    let mut cells: Vec<_> = wall(0, BlockId::BRICK_BLUE).chain(wall(1, BlockId::BRICK_RED)).collect();
    let walls = cells_image(&cells);
    let [red, _, blue, _] = walls.pixels[walls.width * (walls.height + 1) / 2];
    assert!(red > 2 * blue && walls.pixels[0][3] == 0);
    cells.push((ivec3(40, 40, 40), Cell::AIR));
    assert!(cells_image(&cells) == walls);
    cells.push((ivec3(2, 2, 2), Cell::of(BlockId::SOFA)));
    assert!(cells_image(&cells) != walls);
    assert!(cells_image(&[]).pixels.iter().all(|pixel| pixel[3] == 0));
}
