//! Each player's own Undo and Redo.

use isles_catalog::{BlockId, Cell};
use isles_features::tools::{BrushSize, Hills, Redo, Tool, Undo, can_redo, can_undo};
use isles_island::Refusal;
use isles_voxels::body;

use crate::party::*;

#[test]
fn undo_puts_back_an_edit_with_all_that_followed_from_it_and_redo_makes_it_again() {
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 8], Cell::of(BlockId::DAISY))]));
    let before = party.island().grid().clone();
    party.act(FRIEND, &stroke(Tool::Hills(Hills::Dig), BrushSize::Big, party.at(0, -1, 8)));
    let after = party.island().grid().clone();
    party.act(FRIEND, &Undo);
    assert_eq!(party.view(OWNER).grid(), &before);
    party.act(FRIEND, &Redo);
    assert_eq!(party.view(OWNER).grid(), &after);
    assert_ne!(before, after);
}

#[test]
fn undo_takes_back_only_the_players_own_edits() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 4)));
    assert!(!can_undo(party.view(FRIEND), party.slot(FRIEND)));
    assert_eq!(party.ask(FRIEND, &Undo), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(party.count(BlockId::BRICK_RED), 1);
}

#[test]
fn undo_skips_cells_that_someone_has_changed_since() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &stroke(Tool::Build(Cell::of(BlockId::BRICK_RED)), BrushSize::Medium, party.at(0, -1, 6)));
    party.act(FRIEND, &stroke(Tool::Paint(BlockId::BRICK_BLUE), BrushSize::Small, party.at(0, 0, 6)));
    party.act(OWNER, &Undo);
    assert_eq!((party.count(BlockId::BRICK_RED), party.count(BlockId::BRICK_BLUE)), (0, 1));
}

#[test]
fn undo_goes_back_40_edits() {
    let mut party = two_on_a_lawn();
    (0..45).for_each(|n| party.act(OWNER, &place(BlockId::BRICK_RED, party.at(n % 9, 0, 4 + n / 9))));
    (0..40).for_each(|_| party.act(OWNER, &Undo));
    assert_eq!((party.ask(OWNER, &Undo), party.count(BlockId::BRICK_RED)), (Err(Refusal::NOTHING_TO_DO), 5));
}

#[test]
fn a_new_edit_ends_what_could_be_redone() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &place(BlockId::BRICK_RED, party.at(0, 0, 4)));
    party.act(OWNER, &Undo);
    assert!(can_redo(party.view(OWNER), party.slot(OWNER)));
    party.act(OWNER, &place(BlockId::BRICK_BLUE, party.at(1, 0, 4)));
    assert!(!can_redo(party.view(OWNER), party.slot(OWNER)));
}

#[test]
fn undoing_the_hole_that_you_fell_into_lifts_you_out() {
    let mut party = two_on_a_lawn();
    let stood = party.feet(OWNER);
    party.act(OWNER, &stroke(Tool::PickUp, BrushSize::Big, party.at(0, -1, 0)));
    party.wait(1_500);
    assert!(party.feet(OWNER).y < stood.y - 2.0);
    party.act(OWNER, &Undo);
    party.wait(2_000);
    assert!(body::fits(party.island().grid(), party.feet(OWNER)));
    assert_eq!(party.feet(OWNER).y, stood.y);
}

#[test]
fn a_newcomer_in_a_leavers_place_does_not_inherit_their_undo() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &place(BlockId::BRICK_RED, party.at(0, 0, 4)));
    party.leave(FRIEND);
    let newcomer = party.join("Cy");
    assert_eq!(party.ask(newcomer, &Undo), Err(Refusal::NOTHING_TO_DO));
}
