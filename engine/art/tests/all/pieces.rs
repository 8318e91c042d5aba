//! The pieces of a world that are no blocks, and its door.

use isles_art::{DoorPart, Fit, pieces, prop_pieces};
use isles_catalog::{BlockId, Cell};
use isles_wire::Millis;

use crate::{assert_winds_outward, bounds};

#[test]
fn a_zones_plate_covers_its_floor_and_a_pickup_bobs_within_its_cell() {
    let (low, high) = bounds(&pieces::zone([7, 3, 2], Millis(0)));
    assert!((low.x + 3.5).abs() < 0.1 && (high.z - 1.0).abs() < 0.1 && low.y > -0.02, "from {low} to {high}");
    let tops = [0, 650, 1950].map(|clock| bounds(&pieces::pickup(Millis(clock))).1.y);
    assert!(tops[2] < tops[0] && tops[0] < tops[1] && tops[1] < 0.95, "{tops:?}");
    let all = [
        pieces::zone([1; 3], Millis(0)),
        pieces::pickup(Millis(0)),
        pieces::pointer(Millis(0)),
        pieces::spawn_point(0.0),
    ];
    all.concat().into_iter().for_each(|placed| assert_winds_outward(placed.piece));
}

#[test]
fn the_magic_doors_lower_cell_carries_a_leaf_two_cells_tall_that_swings_out_of_the_way() {
    let door = |part, swing| prop_pieces(Cell::of(BlockId::WORLD_DOOR), Fit { part, ..Fit::default() }, swing, 0.0);
    let [shut, open] = [0.0, 1.0].map(|swing| bounds(&door(DoorPart::Lower, swing)[1..]).1);
    assert!(shut.y > 1.8 && shut.x > 0.35 && open.x < -0.2, "{shut} and {open}");
    assert_eq!(door(DoorPart::Upper, 0.0), []);
}
