//! What play adds to a player's counts.

use glam::Vec2;
use isles_catalog::{BlockId, Cell, Count};
use isles_features::house_rules::HouseRules;
use isles_features::tools::{BrushSize, Hills, Redo, Tool, Undo};
use isles_wire::Millis;

use crate::party::*;

#[test]
fn each_tool_counts_its_own_work_for_its_own_player_and_redo_earns_nothing() {
    let mut party = two_on_a_lawn();
    let at = party.at(0, -1, 8);
    party.act(OWNER, &stroke(Tool::Build(Cell::of(BlockId::BRICK_RED)), BrushSize::Big, at));
    party.act(OWNER, &Undo);
    party.act(OWNER, &Redo);
    party.act(OWNER, &stroke(Tool::Paint(BlockId::BRICK_BLUE), BrushSize::Medium, party.at(0, 0, 8)));
    party.act(OWNER, &pick_up(party.at(0, 0, 8)));
    party.act(OWNER, &place(BlockId::SOFA, party.at(4, 0, 3)));
    party.act(OWNER, &stroke(Tool::Hills(Hills::Raise), BrushSize::Small, party.at(-8, -1, 0)));
    let counts = [Count::BlocksPlaced, Count::BlocksPainted, Count::BlocksPicked, Count::Furniture, Count::Hills];
    assert_eq!(counts.map(|count| party.progress(OWNER).count(count)), [25, 9, 1, 1, 1]);
    assert_eq!(counts.map(|count| party.progress(FRIEND).count(count)), [0; 5]);
}

#[test]
fn an_edit_that_is_shown_and_then_refused_earns_nothing() {
    let mut party = two_on_a_lawn();
    party.pages[FRIEND].delay = Millis(200);
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert!(party.ask(FRIEND, &place(BlockId::LAMP, party.at(0, 0, 4))).is_err());
    assert_eq!(party.progress(FRIEND).count(Count::BlocksPlaced), 0);
}

#[test]
fn a_change_of_host_at_every_tick_gives_nothing_twice() {
    let mut party = two_on_a_lawn();
    party.swap_hosts_every_tick();
    (3..6).for_each(|z| party.act(FRIEND, &place(BlockId::LAMP, party.at(0, 0, z))));
    assert_eq!(party.progress(FRIEND).count(Count::BlocksPlaced), 3);
}

#[test]
fn walking_counts_steps_and_flying_counts_one_flight_and_no_steps() {
    let mut party = two_on_a_lawn();
    party.walk(OWNER, Vec2::Y, 2_500);
    party.pages[FRIEND].replica.set_flying(true);
    party.walk(FRIEND, Vec2::Y, 1_500);
    let counts = |who| [Count::Steps, Count::Flights].map(|count| party.progress(who).count(count));
    assert_eq!([counts(OWNER), counts(FRIEND)], [[10, 0], [0, 1]]);
}

#[test]
fn getting_into_the_water_is_one_swim() {
    let pond: Vec<_> = (-2..=1)
        .flat_map(|x| (2..9).flat_map(move |z| (-3..0).map(move |y| ([x, y, z], Cell::of(BlockId::WATER)))))
        .collect();
    let mut party = Party::of_two_on(lawn_with(&pond));
    party.walk(OWNER, Vec2::Y, 1_500);
    assert!(party.progress(OWNER).count(Count::Swims) == 1 && party.has_sticker(OWNER, "Splash!"));
}
