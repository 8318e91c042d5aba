//! The ledger's bounds, tried with far more edits than hands could make.

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_island::edits::{self, Cause};
use isles_island::ledger::{self, CAPACITY, Scope};
use isles_island::{Island, Slot, Viewer, players};
use isles_wire::limits::MESSAGE_BYTES;
use isles_wire::{Millis, PlayerId, codec};

use crate::mending::reopened;
use crate::party::*;

const BLUE: Cell = Cell::of(BlockId::BRICK_BLUE);

fn put(island: &mut Island, by: Slot, cell: Cell, places: &[IVec3]) {
    island.pass_time(Millis(2_000));
    let cells: Vec<_> = places.iter().map(|&at| (at, cell)).collect();
    assert_eq!(edits::because_of(island, Cause::Player(by), |island| edits::edit(island, by, &cells)), Ok(()));
}

/// Fills the sky with 196,608 blocks.
fn flood(island: &mut Island, by: Slot) {
    for x in (0..128).step_by(4) {
        let slab = (x..x + 4).flat_map(|x| (0..128).flat_map(move |z| (48..60).map(move |y| IVec3::new(x, y, z))));
        put(island, by, Cell::of(BlockId::BRICK_RED), &slab.collect::<Vec<_>>());
        island.take_changes();
        assert!(ledger::load(island) <= CAPACITY);
    }
}

#[test]
fn a_flood_pushes_out_neither_what_its_maker_wrecked_nor_anybody_elses_record() {
    let mut island = lawn_with(&[([0, 0, 4], BLUE), ([1, 0, 4], BLUE)]);
    let [_, bo, cy] = [0, 1, 2].map(|who| arrive(&mut island, who));
    let [early, late, pit, cys] =
        [[0, 0, 4], [1, 0, 4], [5, -1, 5], [-5, 0, 5]].map(|[x, y, z]| near_start(&island, x, y, z));
    let ground = island.grid().get(pit);
    put(&mut island, cy, BLUE, &[cys]);
    put(&mut island, bo, Cell::AIR, &[early, pit]);
    flood(&mut island, bo);
    put(&mut island, bo, Cell::AIR, &[late]);
    flood_again_in_blue(&mut island, bo);
    assert!(codec::encode(&island.portrait(Viewer::Heir)).len() < MESSAGE_BYTES / 2);

    let mut island = reopened(&island);
    assert_eq!(ledger::take_back(&mut island, Scope::Visitor(player_id(1))), Ok(()));
    assert_eq!([early, late, pit, cys].map(|at| island.grid().get(at)), [BLUE, BLUE, ground, BLUE]);
    let step = island.take_changes();
    assert!(step.cells.len() > 10 * edits::MOST_CELLS, "only {} cells were put back", step.cells.len());
    assert!(codec::encode(&step).len() < MESSAGE_BYTES / 2, "the heir is fed all of it");
    assert_eq!(ledger::take_back(&mut island, Scope::Visitor(player_id(2))), Ok(()));
    assert_eq!(island.grid().get(cys), Cell::AIR);
}

fn flood_again_in_blue(island: &mut Island, by: Slot) {
    for y in 40..46 {
        put(island, by, BLUE, &(0..4_096).map(|at| IVec3::new(at % 64, y, at / 64)).collect::<Vec<_>>());
        island.take_changes();
    }
}

#[test]
fn one_edit_feeds_the_heir_little_however_long_two_have_fought_over_its_cell() {
    let mut island = lawn_with(&[([0, 0, 4], BLUE)]);
    let [_, bo, cy] = [0, 1, 2].map(|who| arrive(&mut island, who));
    let at = near_start(&island, 0, 0, 4);
    for _ in 0..200 {
        put(&mut island, bo, Cell::AIR, &[at]);
        island.take_changes();
        put(&mut island, cy, Cell::of(BlockId::SAND), &[at]);
    }
    assert!(codec::encode(&island.take_changes()).len() < 160);
    assert_eq!(ledger::take_back(&mut island, Scope::LastMinutes(60)), Ok(()));
    assert_eq!(island.grid().get(at), BLUE);
}

#[test]
fn the_owners_own_work_is_forgotten_after_an_hour_unless_it_lies_over_a_visitors() {
    let mut island = lawn_with(&[]);
    let [ana, bo] = [0, 1].map(|who| arrive(&mut island, who));
    let [alone, over] = [4, -4].map(|x| near_start(&island, x, 0, 4));
    put(&mut island, bo, Cell::of(BlockId::SAND), &[over]);
    put(&mut island, ana, BLUE, &[over]);
    let load = ledger::load(&island);
    put(&mut island, ana, BLUE, &[alone]);
    island.pass_time(Millis(3_600_000));
    for _ in 0..40 {
        island.pass_time(Millis(50));
        island.tick();
    }
    assert_eq!((ledger::load(&island), ledger::cells_in(&island, Scope::Visitor(player_id(1)))), (load, 0));
}

#[test]
fn when_more_visitors_have_built_than_can_be_named_one_who_did_least_is_forgotten() {
    let mut island = lawn_with(&[]);
    let id = |number: i32| PlayerId(u128::try_from(number).unwrap().to_le_bytes());
    for number in 0..300 {
        let asking = players::MayJoin { player: id(number), passcode: None };
        let slot = players::arrive(&mut island, &asking, "Kid", Default::default()).unwrap();
        let tower = (50..if number == 0 { 55 } else { 51 }).map(|y| IVec3::new(number % 100, y, number / 100));
        put(&mut island, slot, BLUE, &tower.collect::<Vec<_>>());
        players::leave(&mut island, slot);
    }
    let shares = ledger::shares(&island, None);
    assert_eq!((shares.len(), shares[0].player.id, shares[0].built), (254, id(0), 5));
    assert_eq!(ledger::cells_in(&island, Scope::Visitor(id(299))), 1);
}
