//! Build, Paint, Pick up and Hills in their three sizes, and what follows from them.

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_features::tools::{BrushSize, Face, Hills, NEEDS_GROUND, NOT_A_PAINT, NOT_GROUND, Stroke, Tool};
use isles_voxels::SEA_LEVEL;

use crate::party::*;

const SIZES: [BrushSize; 3] = [BrushSize::Small, BrushSize::Medium, BrushSize::Big];
const RED: Cell = Cell::of(BlockId::BRICK_RED);

#[test]
fn build_lays_1_9_or_25_blocks_on_the_face_aimed_at() {
    for (size, blocks) in SIZES.into_iter().zip([1, 9, 25]) {
        let mut party = Party::of_two_on(lawn_with(&[([0, 6, 8], Cell::of(BlockId::STONE))]));
        party.act(OWNER, &Stroke { face: Face::North, ..stroke(Tool::Build(RED), size, party.at(0, 6, 8)) });
        let upright = (-2..=2).flat_map(|x| (4..=8).map(move |y| (x, y)));
        let in_front = upright.filter(|&(x, y)| party.block(party.at(x, y, 7)) == BlockId::BRICK_RED).count();
        assert_eq!((in_front, party.count(BlockId::BRICK_RED)), (blocks, blocks));
    }
}

#[test]
fn building_wide_fills_round_what_is_there_and_who_is_there() {
    let mut party = Party::of_two_on(lawn_with(&[([-1, 0, 1], Cell::of(BlockId::LAMP))]));
    party.act(OWNER, &stroke(Tool::Build(RED), BrushSize::Medium, party.at(0, -1, 1)));
    assert_eq!((party.count(BlockId::BRICK_RED), party.count(BlockId::LAMP)), (7, 1));
}

#[test]
fn paint_colours_1_9_or_25_blocks_and_adds_none() {
    for (size, blocks) in SIZES.into_iter().zip([1, 9, 25]) {
        let mut party = two_on_a_lawn();
        let air = party.count(BlockId::AIR);
        party.act(OWNER, &stroke(Tool::Paint(BlockId::BRICK_RED), size, party.at(0, -1, 6)));
        assert_eq!((party.count(BlockId::BRICK_RED), party.count(BlockId::AIR)), (blocks, air));
    }
}

#[test]
fn a_chair_is_not_a_paint() {
    let mut party = two_on_a_lawn();
    let painting = stroke(Tool::Paint(BlockId::CHAIR), BrushSize::Small, party.at(0, -1, 6));
    assert_eq!(party.ask(OWNER, &painting), Err(NOT_A_PAINT));
}

#[test]
fn pick_up_takes_a_block_a_cube_of_27_or_a_ball_of_81() {
    for (size, blocks) in SIZES.into_iter().zip([1, 27, 81]) {
        let mut party = two_on_a_lawn();
        let air = party.count(BlockId::AIR);
        party.act(OWNER, &stroke(Tool::PickUp, size, party.at(0, -8, 6)));
        assert_eq!(party.count(BlockId::AIR) - air, blocks);
    }
}

/// The ground's height at 0, 1, 2... cells east of the aim, over the meadow's.
fn profile(party: &Party) -> Vec<i32> {
    let aim = party.at(0, -1, 8);
    (0..7).map(|x| party.island().grid().ground_height(aim.x + x, aim.z) - aim.y).collect()
}

#[test]
fn hills_rise_and_sink_by_1_2_or_3_out_to_their_radius() {
    let shapes = [[1, 1, 1, 0, 0, 0, 0], [2, 2, 2, 1, 0, 0, 0], [3, 3, 3, 3, 2, 1, 0]];
    for (size, shape) in SIZES.into_iter().zip(shapes) {
        for (way, sign) in [(Hills::Raise, 1), (Hills::Dig, -1)] {
            let mut party = two_on_a_lawn();
            party.act(OWNER, &stroke(Tool::Hills(way), size, party.at(0, -1, 8)));
            assert_eq!(profile(&party), shape.map(|height| height * sign));
            assert_eq!(party.block(party.at(0, shape[0] * sign - 1, 8)), BlockId::GRASS);
        }
    }
}

#[test]
fn hills_move_ground_that_is_topped_with_ice() {
    let mut party = Party::of_two_on(lawn_with(&[([0, -1, 8], Cell::of(BlockId::ICE))]));
    party.act(OWNER, &stroke(Tool::Hills(Hills::Raise), BrushSize::Small, party.at(0, -1, 8)));
    assert_eq!(party.block(party.at(0, 0, 8)), BlockId::ICE);
}

#[test]
fn flattening_brings_the_ground_to_the_level_aimed_at() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &stroke(Tool::Hills(Hills::Raise), BrushSize::Small, party.at(0, -1, 8)));
    party.act(OWNER, &stroke(Tool::Hills(Hills::Flatten), BrushSize::Big, party.at(3, -1, 8)));
    assert_eq!(profile(&party), [0; 7]);
}

#[test]
fn hills_leave_what_was_built_and_the_ground_under_it() {
    let mut party = Party::of_two_on(lawn_with(&[([1, 0, 8], RED)]));
    party.act(OWNER, &stroke(Tool::Hills(Hills::Dig), BrushSize::Big, party.at(0, -1, 8)));
    assert_eq!([0, -1].map(|y| party.block(party.at(1, y, 8))), [BlockId::BRICK_RED, BlockId::GRASS]);
    let in_the_sky = stroke(Tool::Hills(Hills::Raise), BrushSize::Small, party.at(0, 13, 0));
    assert_eq!(party.ask(OWNER, &in_the_sky), Err(NOT_GROUND));
}

#[test]
fn the_ghost_is_exactly_what_the_stroke_writes() {
    for tool in [Tool::Build(RED), Tool::PickUp, Tool::Paint(BlockId::SAND), Tool::Hills(Hills::Raise)] {
        let mut party = two_on_a_lawn();
        let stroke = stroke(tool, BrushSize::Big, party.at(0, -1, 3));
        let mut expected = party.island().grid().clone();
        stroke.plan(party.view(FRIEND)).unwrap().into_iter().for_each(|(at, cell)| _ = expected.set(at, cell));
        party.act(FRIEND, &stroke);
        assert_eq!(party.island().grid(), &expected, "{tool:?}");
    }
}

#[test]
fn a_plant_needs_ground_and_goes_with_it() {
    let mut party = two_on_a_lawn();
    assert_eq!(party.ask(OWNER, &place(BlockId::TULIP, party.at(0, 3, 4))), Err(NEEDS_GROUND));
    party.act(OWNER, &place(BlockId::TULIP, party.at(0, 0, 4)));
    party.act(OWNER, &pick_up(party.at(0, -1, 4)));
    assert_eq!(party.block(party.at(0, 0, 4)), BlockId::AIR);
}

#[test]
fn a_hole_beside_water_fills_at_sea_level_and_stays_dry_above_it() {
    let level = SEA_LEVEL - near_start(&flat_land(), 0, 0, 0).y;
    let water = Cell::of(BlockId::WATER);
    let mut party = Party::of_two_on(lawn_with(&[([0, level, 6], water), ([0, level + 1, 6], water)]));
    let hole = party.at(1, level, 6);
    party.act(OWNER, &pick_up(hole));
    party.act(OWNER, &pick_up(hole + IVec3::Y));
    assert_eq!((party.block(hole), party.block(hole + IVec3::Y)), (BlockId::WATER, BlockId::AIR));
}
