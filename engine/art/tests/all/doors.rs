use glam::{IVec3, ivec3};
use isles_art::{DoorPart, Fit, Placed, prop_pieces};
use isles_catalog::{BlockId, Cell};
use isles_voxels::Grid;

use crate::{bounds, points};

const OAK: BlockId = BlockId::OAK_DOOR;

fn parts(doors: &[(IVec3, BlockId)]) -> Vec<DoorPart> {
    let mut grid = Grid::new(16);
    for &(at, wood) in doors {
        grid.set(at, Cell::of(wood));
    }
    doors.iter().map(|&(at, _)| DoorPart::at(&|at| grid.get(at), at)).collect()
}

fn door(part: DoorPart, swing: f32) -> Vec<Placed> {
    prop_pieces(Cell::of(OAK), Fit { part, ..Fit::default() }, swing, 0.0)
}

fn frame_and_leaf(part: DoorPart, swing: f32) -> [Placed; 2] {
    door(part, swing).try_into().expect("a door is a frame and a leaf")
}

#[test]
fn two_doors_of_one_wood_one_on_the_other_are_one_tall_door() {
    assert_eq!(parts(&[(ivec3(3, 5, 3), OAK), (ivec3(3, 6, 3), OAK)]), [DoorPart::Lower, DoorPart::Upper]);
    assert!(door(DoorPart::Upper, 0.0).is_empty());
    let (low, high) = bounds(&[frame_and_leaf(DoorPart::Lower, 0.0)[1]]);
    assert!(low.y < 0.05 && high.y > 1.9);
}

#[test]
fn different_woods_and_doors_side_by_side_never_join() {
    let doors = [(ivec3(3, 5, 3), OAK), (ivec3(3, 6, 3), BlockId::BLUE_DOOR), (ivec3(4, 5, 3), OAK)];
    assert_eq!(parts(&doors), [DoorPart::Whole; 3]);
}

#[test]
fn a_higher_stack_pairs_off_from_the_bottom() {
    assert_eq!(parts(&[0, 1, 2].map(|y| (ivec3(3, y, 3), OAK))), [DoorPart::Lower, DoorPart::Upper, DoorPart::Whole]);
}

#[test]
fn a_tall_door_has_a_lintel_at_the_top_and_none_between_its_halves() {
    let lintel_height = |part| {
        let over_the_gap = points(&frame_and_leaf(part, 0.0)[..1]).into_iter().filter(|point| point.x.abs() < 0.4);
        over_the_gap.map(|point| point.y).fold(f32::MAX, f32::min)
    };
    assert!((0.85..1.0).contains(&lintel_height(DoorPart::Whole)));
    assert!((1.85..2.0).contains(&lintel_height(DoorPart::Lower)));
}

#[test]
fn a_tall_doors_handle_is_on_its_lower_half() {
    let leaf = points(&frame_and_leaf(DoorPart::Lower, 0.0)[1..]);
    let handle: Vec<_> = leaf.into_iter().filter(|point| point.z.abs() > 0.12).collect();
    assert!(!handle.is_empty() && handle.iter().all(|point| point.y < 1.0));
}

#[test]
fn a_shut_door_fills_its_doorway_and_an_open_one_stands_aside() {
    let [shut, open] = [0.0, 1.0].map(|swing| bounds(&frame_and_leaf(DoorPart::Lower, swing)[1..]));
    assert!(shut.0.x < -0.4 && shut.1.x > 0.4);
    assert!(open.1.x < -0.2);
}
