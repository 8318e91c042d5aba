//! The checks that every edit passes, and the limits on how many.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell};
use isles_features::house_rules::{HouseRules, ONLY_OWNER_BUILDS};
use isles_features::tools::{BrushSize, Tool};
use isles_island::{Refusal, edits};
use isles_play::Event;
use isles_wire::{LinkId, Millis};

use crate::party::*;

#[test]
fn an_edit_shows_on_its_makers_page_before_the_host_has_heard() {
    let mut party = two_on_a_lawn();
    let at = party.at(0, 0, 4);
    party.pages[FRIEND].replica.send(&place(BlockId::BRICK_RED, at));
    assert_eq!((party.view(FRIEND).grid().get(at).block(), party.block(at)), (BlockId::BRICK_RED, BlockId::AIR));
    party.ticks(2);
    assert_eq!(party.view(OWNER).grid().get(at).block(), BlockId::BRICK_RED);
    let drawings = party.pages[FRIEND].events.iter().filter(|event| matches!(event, Event::Cells(_)));
    assert_eq!(drawings.count(), 1, "its confirmation must not draw it again");
}

#[test]
fn an_edit_that_the_host_refuses_is_taken_back() {
    let mut party = two_on_a_lawn();
    party.pages[FRIEND].delay = Millis(300);
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    let at = party.at(0, 0, 4);
    party.pages[FRIEND].replica.send(&place(BlockId::BRICK_RED, at));
    assert_eq!(party.view(FRIEND).grid().get(at).block(), BlockId::BRICK_RED);
    party.wait(1_000);
    assert_eq!((party.view(FRIEND).grid().get(at), party.refusals(FRIEND)), (Cell::AIR, vec![ONLY_OWNER_BUILDS]));
}

#[test]
fn of_two_bricks_put_in_one_place_at_once_everyone_ends_up_seeing_the_same() {
    let mut party = two_on_a_lawn();
    party.pages[FRIEND].delay = Millis(200);
    let at = party.at(0, 0, 4);
    party.pages[FRIEND].replica.send(&place(BlockId::BRICK_BLUE, at));
    party.pages[OWNER].replica.send(&place(BlockId::BRICK_RED, at));
    party.wait(1_000);
    assert_eq!(party.block(at), BlockId::BRICK_RED);
    party.assert_all_agree();
}

#[test]
fn nothing_is_built_inside_a_player() {
    let mut party = two_on_a_lawn();
    let friends_feet = party.feet(FRIEND).floor().as_ivec3();
    assert_eq!(party.ask(OWNER, &place(BlockId::BRICK_RED, friends_feet)), Err(edits::IN_A_PLAYER));
    party.walk(FRIEND, Vec2::X, 500);
    party.act(OWNER, &place(BlockId::BRICK_RED, friends_feet));
}

#[test]
fn building_reaches_24_cells_and_no_further() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 24, 0)));
    assert_eq!(party.ask(OWNER, &place(BlockId::BRICK_RED, party.at(0, 28, 0))), Err(Refusal::TOO_FAR));
}

#[test]
fn only_blocks_from_the_toy_box_can_be_placed() {
    let mut party = two_on_a_lawn();
    for cell in [Cell::of(BlockId(900)), Cell::of(BlockId::MAGIC_FLOOR), Cell::of(BlockId::BRICK_RED).with_open(true)] {
        let stroke = stroke(Tool::Build(cell), BrushSize::Small, party.at(0, -1, 4));
        assert_eq!(party.ask(OWNER, &stroke), Err(edits::UNKNOWN_BLOCK));
    }
}

#[test]
fn nothing_alters_the_magic_floor() {
    let mut party = two_on_a_lawn();
    let (floor, tiles) = (party.at(0, 0, 0).with_y(0), party.count(BlockId::MAGIC_FLOOR));
    assert_eq!(party.ask(OWNER, &pick_up(floor)), Err(edits::OUTSIDE));
    assert_eq!(party.ask(OWNER, &stroke(Tool::Paint(BlockId::SAND), BrushSize::Big, floor)), Err(edits::OUTSIDE));
    party.act(OWNER, &stroke(Tool::PickUp, BrushSize::Big, floor + IVec3::Y));
    assert_eq!(party.count(BlockId::MAGIC_FLOOR), tiles);
}

fn sky_cells(count: usize) -> Vec<(IVec3, Cell)> {
    (0..count as i32).map(|n| (IVec3::new(n % 128, 60, n / 128), Cell::of(BlockId::CLOUD))).collect()
}

#[test]
fn an_edit_with_a_cell_outside_or_too_many_cells_changes_none() {
    let mut island = flat_land();
    let ana = arrive(&mut island, OWNER);
    let before = island.grid().clone();
    for outside in [IVec3::new(128, 30, 5), IVec3::new(5, 64, 5), IVec3::new(5, 30, -1)] {
        let cells = [sky_cells(3), vec![(outside, Cell::of(BlockId::CLOUD))]].concat();
        assert_eq!(edits::edit(&mut island, ana, &cells), Err(edits::OUTSIDE));
    }
    assert_eq!(edits::edit(&mut island, ana, &sky_cells(8_001)), Err(edits::TOO_BIG));
    assert_eq!(island.grid(), &before);
}

#[test]
fn a_player_may_change_16000_cells_at_once_and_then_4000_a_second() {
    let mut island = flat_land();
    let [ana, bo] = [OWNER, FRIEND].map(|who| arrive(&mut island, who));
    (0..2).for_each(|_| edits::edit(&mut island, ana, &sky_cells(8_000)).unwrap());
    assert_eq!(edits::edit(&mut island, ana, &sky_cells(1)), Err(Refusal::TOO_FAST));
    assert_eq!(edits::edit(&mut island, bo, &sky_cells(1)), Ok(()));
    island.pass_time(Millis(1_000));
    assert_eq!(edits::edit(&mut island, ana, &sky_cells(4_001)), Err(Refusal::TOO_FAST));
    assert_eq!(edits::edit(&mut island, ana, &sky_cells(4_000)), Ok(()));
}

/// Sends `count` bricks in one moment, and says how many were built.
fn flood(party: &mut Party, y: i32, count: i32) -> usize {
    let before = party.count(BlockId::BRICK_RED);
    for n in 0..count {
        let brick = place(BlockId::BRICK_RED, party.at(n % 16 - 8, y, n / 16 - 8));
        party.pages[FRIEND].replica.send(&brick);
    }
    party.ticks(1);
    party.count(BlockId::BRICK_RED) - before
}

#[test]
fn a_player_may_send_240_messages_at_once_and_then_90_a_second() {
    let mut party = two_on_a_lawn();
    assert_eq!(flood(&mut party, 5, 250), 240);
    assert!(party.refusals(FRIEND).contains(&Refusal::TOO_FAST));
    party.wait(950);
    assert_eq!(flood(&mut party, 7, 250), 90);
    party.wait(500);
    party.assert_all_agree();
}

#[test]
fn a_backlog_of_reports_of_the_body_does_not_cost_what_was_built_after_them() {
    let mut party = two_on_a_lawn();
    let (brick, friend) = (party.at(0, 0, 6), &mut party.pages[FRIEND].replica);
    // A host that was frozen for 20 s hears all of these at once.
    for tick in 1..=400 {
        let heading = glam::Vec2::from_angle(tick as f32) * 0.5;
        friend.advance(
            party.now + isles_wire::Millis(tick * 50),
            &isles_voxels::body::Intent { heading, ..Default::default() },
        );
    }
    party.act(FRIEND, &place(BlockId::LAMP, brick));
    assert_eq!(party.block(brick), BlockId::LAMP);
}

#[test]
fn a_command_that_arrives_twice_is_obeyed_once() {
    let mut party = two_on_a_lawn();
    let raise = stroke(Tool::Hills(isles_features::tools::Hills::Raise), BrushSize::Small, party.at(0, -1, 6));
    party.pages[FRIEND].replica.send(&raise);
    for (_, bytes) in party.pages[FRIEND].replica.take_outgoing() {
        (0..2).for_each(|_| party.host.receive(party.now, LinkId(FRIEND as u32), &bytes));
    }
    assert_eq!((party.block(party.at(0, 0, 6)), party.block(party.at(0, 1, 6))), (BlockId::GRASS, BlockId::AIR));
}
