use isles_builds::vox::{self, read, write};
use isles_builds::{Unfit, nearest_brick};
use isles_catalog::{BlockId as B, Tab, rgb};

use crate::files::*;
use crate::{model_of, places, tripod};

/// In the default palette.
const WHITE: u8 = 1;
const RED: u8 = 216;
const GREEN: u8 = 228;
const BLUE: u8 = 236;

fn dot(colour: u8) -> Vec<u8> {
    shape([1, 1, 1], &[[0, 0, 0, colour]])
}

#[test]
fn a_model_stands_the_right_way_up_faces_the_front_and_is_not_mirrored() {
    let voxels = [[0, 3, 0, WHITE], [1, 3, 0, RED], [0, 3, 2, GREEN], [0, 0, 0, BLUE]];
    assert_eq!(read(&file(&[shape([2, 4, 3], &voxels)])), Ok(tripod()));
}

#[test]
fn a_files_own_palette_starts_at_number_1_and_the_editors_order_changes_nothing() {
    let mut colours = vec![0; 1024];
    colours[..8].copy_from_slice(&[255, 220, 0, 255, 250, 130, 190, 255]);
    let order = chunk("IMAP", &[(0..=255).rev().collect()]);
    let shape = shape([3, 1, 1], &[[0, 0, 0, 1], [1, 0, 0, 2], [2, 0, 0, 0]]);
    let expected = model_of([3, 1, 1], &[([0, 0, 0], B::BRICK_YELLOW), ([1, 0, 0], B::BRICK_PINK)]);
    assert_eq!(read(&file(&[shape, chunk("RGBA", &[colours]), order])), Ok(expected));
}

#[test]
fn the_default_palette_has_its_cube_and_its_ramps() {
    let numbered = [
        (6, B::BRICK_YELLOW),
        (36, B::BRICK_RED),
        (211, B::BRICK_BLUE),
        (249, B::BRICK_GRAY),
        (255, B::BRICK_CHARCOAL),
    ];
    for (number, brick) in numbered {
        assert_eq!(read(&file(&[dot(number)])), Ok(model_of([1; 3], &[([0; 3], brick)])), "{number}");
    }
}

#[test]
fn a_colour_keeps_its_hue_however_dark_and_a_grey_stays_grey() {
    assert!(Tab::Bricks.blocks().all(|brick| nearest_brick(brick.def().colour) == brick));
    let colours = [0x006600, 0x000088, 0xaa0000, 0x663311, 0xff8800, 0x000000, 0x888888, 0xffffff];
    let bricks = ["green", "blue", "red", "brown", "orange", "charcoal", "gray", "white"];
    assert_eq!(colours.map(|hex| &nearest_brick(rgb(hex)).def().key["brick_".len()..]), bricks);
}

#[test]
fn nested_turns_and_moves_are_applied_from_the_inside_out() {
    // 17 is a quarter turn about z, from +x to +y.
    let scene = file(&[
        shape([2, 1, 1], &[[0, 0, 0, RED], [1, 0, 0, BLUE]]),
        dot(WHITE),
        transform(0, 1, -1, &[]),
        group(1, &[2, 6]),
        transform(2, 3, 0, &[("_r", "17"), ("_t", "0 0 2")]),
        group(3, &[4]),
        transform(4, 5, 0, &[("_t", "5 0 0")]),
        shows(5, 0),
        transform(6, 7, 0, &[]),
        shows(7, 1),
    ]);
    let cells = [([1, 0, 5], B::BRICK_WHITE), ([0, 2, 1], B::BRICK_RED), ([0, 2, 0], B::BRICK_BLUE)];
    assert_eq!(read(&scene), Ok(model_of([2, 3, 6], &cells)));
}

#[test]
fn each_of_the_48_turns_and_flips_is_another_and_keeps_every_voxel() {
    let voxels = [[0, 3, 0, WHITE], [1, 3, 0, RED], [0, 3, 2, GREEN], [0, 0, 0, BLUE]];
    let turned =
        |bits: u8| file(&[shape([2, 4, 3], &voxels), transform(0, 1, 0, &[("_r", &bits.to_string())]), shows(1, 0)]);
    let all: Vec<_> = (0..128).filter_map(|bits| read(&turned(bits)).ok()).collect();
    assert_eq!(all.len(), 48);
    assert!(
        all.iter().all(|model| model.cells().len() == 4 && all.iter().filter(|other| *other == model).count() == 1)
    );
}

#[test]
fn hidden_nodes_and_layers_are_left_out_and_the_later_of_two_in_one_place_shows() {
    let scene = file(&[
        dot(RED),
        dot(BLUE),
        group(0, &[1, 2, 3, 4]),
        transform(1, 5, 0, &[("_hidden", "0")]),
        transform(2, 6, 0, &[]),
        transform(3, 5, 0, &[("_hidden", "1"), ("_t", "9 0 0")]),
        transform(4, 5, 1, &[("_t", "0 9 0")]),
        shows(5, 0),
        shows(6, 1),
        layer(0, "0"),
        layer(1, "1"),
    ]);
    assert_eq!(read(&scene), Ok(model_of([1; 3], &[([0; 3], B::BRICK_BLUE)])));
}

#[test]
fn of_an_old_files_frames_the_first_is_taken() {
    assert_eq!(read(&file(&[chunk("PACK", &[numbers(&[2])]), dot(RED), dot(BLUE)])), read(&file(&[dot(RED)])));
}

#[test]
fn bricks_come_back_as_they_were_written_even_from_more_than_one_model_can_hold() {
    let wide = [([0, 0, 0], B::BRICK_RED), ([300, 256, 1], B::BRICK_TAN), ([255, 3, 514], B::BRICK_SKY)];
    for model in [tripod(), model_of([301, 257, 515], &wide)] {
        assert_eq!(read(&write(&model)), Ok(model));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let whole = file(&[dot(RED), transform(0, 1, 0, &[("_t", "1 2 3")]), shows(1, 0)]);
    assert!(read(&whole).is_ok());
    assert!((1..whole.len()).all(|length| read(&whole[..length]) == Err(Unfit::CutOff)));
}

#[test]
fn each_kind_of_bad_file_has_its_reason() {
    let moved = |by| file(&[dot(RED), group(0, &[1, 2]), transform(1, 2, 0, &[("_t", by)]), shows(2, 0)]);
    let claims = |count| file(&[chunk("SIZE", &[numbers(&[1; 3])]), chunk("XYZI", &[numbers(&[count])])]);
    let cases = [
        (Vec::new(), Unfit::Empty),
        (file(&[]), Unfit::Empty),
        (file(&[shape([4; 3], &[])]), Unfit::Empty),
        (file(&[dot(RED), transform(0, 1, 0, &[("_hidden", "1")]), shows(1, 0)]), Unfit::Empty),
        (b"a letter to Grandma".into(), Unfit::Foreign),
        (claims(i32::MAX), Unfit::CutOff),
        (claims(-1), Unfit::CutOff),
        (file(&[shape([1; 3], &[[1, 0, 0, RED]])]), Unfit::Damaged),
        (file(&[shape([-1, 1, 1], &[])]), Unfit::Damaged),
        (file(&[dot(RED), shows(0, 1)]), Unfit::Damaged),
        (file(&[dot(RED), group(0, &[7])]), Unfit::Damaged),
        (file(&[dot(RED), group(0, &[1]), transform(1, 0, 0, &[("_t", "1048576 0 0")])]), Unfit::Damaged),
        (moved("one two three"), Unfit::Damaged),
        (moved("2048 0 0"), Unfit::TooBig),
        (moved("-2147483648 0 0"), Unfit::TooBig),
        (file(&[shape([i32::MAX; 3], &[[0, 0, 0, RED]])]), Unfit::ModelTooBig),
        (file(&[dot(RED), chunk("NOTE", &[vec![0; vox::FILE_BYTES]])]), Unfit::TooBig),
    ];
    for (number, (file, reason)) in cases.into_iter().enumerate() {
        assert_eq!(read(&file), Err(reason), "case {number}");
    }
    assert!(read(&moved("2047 0 0")).is_ok());
}

#[test]
fn a_small_file_that_shows_its_models_without_end_is_too_big() {
    let doubling = |levels, model| {
        let groups = (0..levels).map(|id| group(id, &[id + 1, id + 1]));
        file(&groups.chain([shows(levels, 0), model]).collect::<Vec<_>>())
    };
    let cube: Vec<_> = places([32; 3]).map(|at| [at.x as u8, at.y as u8, at.z as u8, RED]).collect();
    assert_eq!(read(&doubling(60, shape([1; 3], &[]))), Err(Unfit::TooBig));
    assert_eq!(read(&doubling(8, shape([32; 3], &cube))), Err(Unfit::TooBig));
}
