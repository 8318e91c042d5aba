//! Doors.

use glam::Vec2;
use isles_catalog::{BlockId, Cell, Tab};
use isles_features::doors::{OPEN, SHUT};
use isles_features::house_rules::HouseRules;
use isles_features::swings::Swing;
use isles_features::tools::Undo;
use isles_island::beside::{self, Use};
use isles_island::{Spot, edits};

use crate::party::*;

const OAK: Cell = Cell::of(BlockId::OAK_DOOR);
const WOODS: [BlockId; 3] = [BlockId::OAK_DOOR, BlockId::WALNUT_DOOR, BlockId::BLUE_DOOR];

fn tall_door() -> Party {
    Party::of_two_on(lawn_with(&[([0, 0, 2], OAK), ([0, 1, 2], OAK)]))
}

fn swing(party: &mut Party, who: usize, [x, y, z]: [i32; 3]) {
    party.act(who, &Use(Spot::of(party.at(x, y, z))));
}

fn is_open(party: &Party, [x, y, z]: [i32; 3]) -> bool {
    party.view(OWNER).grid().get(party.at(x, y, z)).is_open()
}

#[test]
fn each_of_three_woods_is_in_the_building_tab_and_swings_from_solid_to_not_and_back() {
    for wood in WOODS {
        assert!(Tab::Building.blocks().any(|block| block == wood));
        let mut party = two_on_a_lawn();
        let at = party.at(0, 0, 4);
        party.act(OWNER, &place(wood, at));
        for solid in [false, true] {
            swing(&mut party, OWNER, [0, 0, 4]);
            assert_eq!((party.block(at), party.island().grid().get(at).is_solid()), (wood, solid));
        }
    }
}

#[test]
fn a_shut_door_stops_a_player_and_an_open_one_lets_them_through() {
    let mut party = tall_door();
    party.walk(OWNER, Vec2::Y, 1_000);
    assert!(party.feet(OWNER).z < party.at(0, 0, 2).z as f32);
    swing(&mut party, OWNER, [0, 0, 2]);
    party.walk(OWNER, Vec2::Y, 1_000);
    assert!(party.feet(OWNER).z > party.at(0, 0, 3).z as f32);
}

#[test]
fn a_friend_who_may_not_build_swings_a_door_but_cannot_change_it() {
    let mut party = tall_door();
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    swing(&mut party, FRIEND, [0, 0, 2]);
    assert!(is_open(&party, [0, 0, 2]));
    assert!(party.ask(FRIEND, &pick_up(party.at(0, 0, 2))).is_err());
    assert!(party.ask(FRIEND, &place(BlockId::BLUE_DOOR, party.at(0, 0, 2))).is_err());
    assert_eq!(party.count(BlockId::OAK_DOOR), 2);
}

#[test]
fn a_tall_door_swings_whole_from_either_half() {
    let mut party = tall_door();
    for (half, open) in [(1, true), (0, false)] {
        swing(&mut party, FRIEND, [0, half, 2]);
        assert_eq!([0, 1].map(|y| is_open(&party, [0, y, 2])), [open; 2]);
    }
}

#[test]
fn a_tall_door_comes_away_whole_and_undo_brings_it_back_whole() {
    let mut party = tall_door();
    party.act(OWNER, &pick_up(party.at(0, 1, 2)));
    assert_eq!(party.count(BlockId::OAK_DOOR), 0);
    party.act(OWNER, &Undo);
    assert_eq!(party.count(BlockId::OAK_DOOR), 2);
}

#[test]
fn a_door_stacked_on_an_open_one_stands_open_with_it() {
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 2], OAK.with_open(true))]));
    party.act(OWNER, &place(BlockId::OAK_DOOR, party.at(0, 1, 2)));
    assert!(is_open(&party, [0, 1, 2]));
}

#[test]
fn doors_of_other_woods_or_side_by_side_never_join() {
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 2], OAK), ([1, 0, 2], OAK), ([0, 1, 2], Cell::of(WOODS[2]))]));
    swing(&mut party, OWNER, [0, 0, 2]);
    assert_eq!([[0, 0, 2], [1, 0, 2], [0, 1, 2]].map(|at| is_open(&party, at)), [true, false, false]);
    party.act(OWNER, &pick_up(party.at(0, 0, 2)));
    assert_eq!((party.count(BlockId::OAK_DOOR), party.count(BlockId::BLUE_DOOR)), (1, 1));
}

#[test]
fn a_door_does_not_shut_on_someone() {
    let mut party = Party::of_two_on(lawn_with(&[([2, 0, 0], OAK.with_open(true))]));
    assert_eq!(party.ask(OWNER, &Use(Spot::of(party.at(2, 0, 0)))), Err(edits::IN_A_PLAYER));
}

#[test]
fn the_door_beside_you_offers_to_open_and_then_to_shut() {
    let mut party = tall_door();
    for action in [OPEN, SHUT] {
        let body = party.pages[OWNER].replica.walker().unwrap().row();
        let offer = beside::find(party.view(OWNER), party.slot(OWNER), &body, party.island().clock()).unwrap();
        assert_eq!(offer.action, action);
        let beside::Thing::Cell(door) = offer.thing else { panic!("{offer:?}") };
        party.act(OWNER, &Use(door));
    }
}

#[test]
fn a_bop_swings_the_whole_of_a_door_that_is_ahead_and_within_an_arms_length() {
    let mut party = tall_door();
    let bop = |party: &mut Party| {
        party.act(OWNER, &Swing);
        party.wait(1_000);
        [[0, 0, 2], [0, 1, 2]].map(|half| is_open(party, half))
    };
    party.walk(OWNER, Vec2::Y, 50);
    assert_eq!(bop(&mut party), [false; 2]);
    party.walk(OWNER, Vec2::Y, 1_000);
    assert_eq!([bop(&mut party), bop(&mut party)], [[true; 2], [false; 2]]);
    party.walk(OWNER, Vec2::NEG_Y, 150);
    assert_eq!(bop(&mut party), [false; 2]);
    party.assert_all_agree();
}
