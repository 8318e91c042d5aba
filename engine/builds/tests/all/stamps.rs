use glam::{IVec3, ivec3};
use isles_builds::stamp::{OwnStamp, Packed};
use isles_builds::{Model, Unfit};
use isles_catalog::{BlockId as B, Cell, Facing};
use isles_terrain::Stamp;
use isles_voxels::Grid;
use isles_wire::codec;

use crate::{model_of, places, solid, tripod};

fn filled(cells: Vec<(IVec3, Cell)>) -> Vec<([i32; 3], Cell)> {
    let cells = cells.into_iter().filter(|&(_, cell)| cell != Cell::AIR);
    let low = cells.clone().fold(IVec3::MAX, |low, (at, _)| low.min(at));
    let mut cells: Vec<_> = cells.map(|(at, cell)| ((at - low).to_array(), cell)).collect();
    cells.sort();
    cells
}

fn packed(size: [u8; 3], palette: &[(&str, u8)], numbers: &[u8]) -> Packed {
    Packed([vec![1], miniz_oxide::deflate::compress_to_vec(&codec::encode(&(size, 0u8, palette, numbers)), 1)].concat())
}

#[test]
fn a_school_copied_from_its_front_goes_down_any_way_round_as_the_ready_made_one_does() {
    for seen_from in Facing::ALL {
        let mut grid = Grid::new(64);
        Stamp::School.cells(seen_from).into_iter().for_each(|(at, cell)| _ = grid.set(at + 32, cell));
        let copy = OwnStamp::new(&Model::cut(&grid, IVec3::ZERO, IVec3::splat(63), seen_from, Vec::new()).unwrap(), 32)
            .unwrap();
        let copy = Packed::from_text(&copy.pack().unwrap().to_text()).unwrap().unpack().unwrap();
        for front in Facing::ALL {
            assert_eq!(filled(copy.cells(front)), filled(Stamp::School.cells(front)));
        }
        assert_eq!(copy.cells(Facing::South)[0].0.y, -1, "its floor is let into the ground");
    }
}

#[test]
fn a_stamp_starts_at_the_tap_and_is_hollow_only_under_a_roof() {
    let cells = OwnStamp::new(&tripod(), 0).unwrap().cells(Facing::South);
    let of = |block| cells.iter().filter(|(_, cell)| cell.block() == block).map(|&(at, _)| at).collect::<Vec<_>>();
    assert_eq!((of(B::BRICK_BLUE), of(B::AIR)), (vec![ivec3(-1, 0, 0)], vec![ivec3(-1, 1, -3)]));
}

#[test]
fn no_stamp_holds_a_jewel_a_treasure_a_harvest_a_bomb_or_a_worlds_piece_whatever_its_bytes_say() {
    let cases = [
        ("ruby_rock", 0, Cell::of(B::STONE)),
        ("diamond", 0, Cell::AIR),
        ("shell", 0, Cell::AIR),
        ("star_piece", 0, Cell::AIR),
        ("mining_bomb", 0, Cell::AIR),
        ("magic_floor", 0, Cell::AIR),
        ("world_gate", 0, Cell::AIR),
        ("monster_gashapon", 0, Cell::AIR),
        ("corn_plant", 3 << 2, Cell::of(B::CORN_PLANT)),
        ("apple_leaves", 0, Cell::of(B::APPLE_LEAVES).with_state(1)),
        ("oak_door", 255, Cell::of(B::OAK_DOOR).with_facing(Facing::West)),
        ("from_a_later_game", 255, Cell::of(B::BRICK_GRAY)),
    ];
    for (key, bits, copy) in cases {
        let stamp = packed([2, 1, 1], &[("planks", 0), (key, bits)], &[1, 2]).unpack().unwrap();
        assert_eq!(stamp.model().cells().nth(1).map_or(Cell::AIR, |(_, cell)| cell), copy, "{key}");
    }
    for block in B::all() {
        let stamp = packed([2, 1, 1], &[("planks", 0), (block.def().key, 255)], &[1, 2]).unpack().unwrap();
        assert!(stamp.model().cells().all(|(_, cell)| cell.is_valid()), "{}", block.def().key);
    }
}

#[test]
fn a_stamp_has_at_most_8000_blocks_in_64_by_64_and_40_high() {
    for size in [[20, 20, 20], [64, 40, 3], [1, 1, 64]] {
        assert!(OwnStamp::new(&solid(size), 0).and_then(|stamp| stamp.pack()).is_ok(), "{size:?}");
    }
    for size in [[21, 3, 127], [20, 21, 20], [65, 1, 1], [1, 41, 1]] {
        assert_eq!(OwnStamp::new(&solid(size), 0), Err(Unfit::TooBigForAStamp), "{size:?}");
    }
    assert_eq!(OwnStamp::new(&model_of([1; 3], &[([0; 3], B::RUBY)]), 0), Err(Unfit::Empty));
}

#[test]
fn noise_that_would_not_fit_a_command_is_too_big() {
    let cubes: Vec<B> = B::all().filter(|block| block.def().is_opaque() && block.def().tab.is_some()).collect();
    let noise = places([64, 40, 64]).map(|at| (at, codec::digest(&codec::encode(&(at, at))) as usize >> 20));
    let mut cells =
        noise.filter(|(_, roll)| roll % 21 == 0).map(|(at, roll)| (at, Cell::of(cubes[roll / 21 % cubes.len()])));
    let stamp = OwnStamp::new(&Model::new(ivec3(64, 40, 64), &mut cells).unwrap(), 0).unwrap();
    assert_eq!(stamp.pack(), Err(Unfit::TooBigForAStamp));
}

#[test]
fn garbled_bytes_are_refused() {
    let planks = [("planks", 0)];
    let bomb = packed([255; 3], &planks, &vec![1; 1 << 20]);
    for bad in [Packed(Vec::new()), packed([1; 3], &planks, &[2]), packed([2; 3], &planks, &[1]), bomb] {
        assert_eq!(bad.unpack(), Err(Unfit::Damaged));
    }
}

#[test]
fn the_first_versions_sample_stamp_opens_whole() {
    let profile: serde_json::Value =
        serde_json::from_str(include_str!("../../../../fixtures/browser/10/profile.json")).unwrap();
    let stamp = Packed::from_text(profile["stamps"]["changes"][1]["text"].as_str().unwrap()).unwrap().unpack().unwrap();
    let chair = Cell::of(B::CHAIR).with_facing(Facing::East);
    assert_eq!(stamp.cells(Facing::South), [(ivec3(0, -1, 0), Cell::of(B::PLANKS)), (IVec3::ZERO, chair)]);
}

#[test]
fn a_drawing_stays_on_its_frame_however_the_stamp_is_copied_and_turned() {
    let (frame, low, high) = (ivec3(7, 3, 5), ivec3(2, 1, 3), ivec3(9, 6, 12));
    let mut grid = Grid::new(64);
    grid.set(frame, Cell::of(B::PICTURE_FRAME));
    grid.set(ivec3(4, 2, 9), Cell::of(B::PLANKS));
    for seen_from in Facing::ALL {
        let drawn = [(frame, "inside"), (ivec3(10, 3, 5), "outside"), (ivec3(5, 2, 6), "in the air")];
        let drawn = drawn.map(|(at, text)| (at, text.to_owned()));
        let copy = OwnStamp::new(&Model::cut(&grid, low, high, seen_from, drawn.into()).unwrap(), 0);
        let copy = copy.unwrap().pack().unwrap().unpack().unwrap();
        for front in Facing::ALL {
            let (at, _) = copy.cells(front).into_iter().find(|(_, cell)| cell.block() == B::PICTURE_FRAME).unwrap();
            assert_eq!(copy.drawings(front).collect::<Vec<_>>(), [(at, "inside")]);
        }
    }
}

#[test]
fn the_second_versions_sample_stamp_opens_with_its_drawing() {
    let profile: serde_json::Value =
        serde_json::from_str(include_str!("../../../../fixtures/browser/11/profile.json")).unwrap();
    let stamp = Packed::from_text(profile["stamps"]["changes"][0]["text"].as_str().unwrap()).unwrap().unpack().unwrap();
    assert_eq!(stamp.cells(Facing::South), [(IVec3::ZERO, Cell::of(B::PICTURE_FRAME))]);
    assert_eq!(stamp.drawings(Facing::South).collect::<Vec<_>>(), [(IVec3::ZERO, "d1536b1536")]);
}
