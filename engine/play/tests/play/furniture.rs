//! Beds, desk chairs, tea parties, trampolines, and going home.

use glam::{IVec3, Vec2, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Count, Facing};
use isles_features::desk_chairs::{Push, ROLL_SPEED};
use isles_features::home::GoHome;
use isles_features::house_rules::{HouseRules, ONLY_OWNER_BUILDS};
use isles_features::tea_parties::is_tea_seat;
use isles_island::beside::Use;
use isles_island::bodies::{Body, Stance, Yaw};
use isles_island::seats::{SEAT_TAKEN, StandUp};
use isles_island::{Refusal, Spot, about};
use isles_voxels::body::{self, WALK_SPEED};

use crate::party::*;

const STONE: Cell = Cell::of(BlockId::STONE);
const CHAIR: Cell = Cell::of(BlockId::CHAIR);

fn using(party: &Party, at: [i32; 3]) -> Use {
    Use(Spot::of(party.at(at[0], at[1], at[2])))
}

fn body_of(party: &Party, who: usize) -> Body {
    *party.island().get(&party.slot(who)).unwrap()
}

fn towards(way: Facing) -> Push {
    Push(Some(Yaw::of(way.yaw())))
}

/// The owner sits on a desk chair one cell south of the start, facing west.
fn on_a_desk_chair(around: &[([i32; 3], Cell)]) -> Party {
    let chair = ([0, 0, 1], Cell::of(BlockId::DESK_CHAIR).with_facing(Facing::West));
    let mut party = Party::of_two_on(lawn_with(&[&[chair], around].concat()));
    party.act(OWNER, &using(&party, chair.0));
    party
}

#[test]
fn two_beds_in_line_are_one_long_bed_for_one_player_who_lies_in_its_middle() {
    let bed = Cell::of(BlockId::BED).with_facing(Facing::East);
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 1], bed), ([1, 0, 1], bed)]));
    party.act(OWNER, &using(&party, [0, 0, 1]));
    assert_eq!(body_of(&party, OWNER).stance, Stance::Lying);
    assert!(party.has_sticker(OWNER, "Sleepyhead"));
    assert_eq!(party.feet(OWNER).x, party.at(1, 0, 1).x as f32);
    assert_eq!(party.ask(FRIEND, &using(&party, [1, 0, 1])), Err(SEAT_TAKEN));
    party.walk(OWNER, Vec2::X, 200);
    assert_eq!(body_of(&party, OWNER).stance, Stance::Standing);
}

#[test]
fn every_seat_and_bed_in_the_toy_box_can_be_rested_on() {
    let restful: Vec<BlockId> = BlockId::all().filter(|block| block.def().seat.is_some()).collect();
    assert_eq!(restful.len(), 8);
    for block in restful {
        let mut party = two_on_a_lawn();
        party.act(OWNER, &place(block, party.at(0, 0, 2)));
        party.act(OWNER, &using(&party, [0, 0, 2]));
        assert!(body_of(&party, OWNER).stance.is_resting(), "{}", block.def().name);
    }
}

#[test]
fn a_desk_chair_sits_you_facing_its_way_and_stands_you_up_in_front() {
    let mut party = on_a_desk_chair(&[]);
    assert_eq!(body_of(&party, OWNER).yaw, Yaw::of(Facing::West.yaw()));
    party.act(OWNER, &StandUp);
    assert_eq!(party.feet(OWNER).floor().as_ivec3(), party.at(-1, 0, 1));
}

#[test]
fn a_desk_chair_rolls_slower_than_a_walk_and_coasts_to_a_stop() {
    let mut party = on_a_desk_chair(&[]);
    party.pages[OWNER].intent.heading = Vec2::Y;
    party.act(OWNER, &towards(Facing::South));
    party.wait(1_000);
    let rolling = party.feet(OWNER).z;
    party.wait(1_000);
    let speed = party.feet(OWNER).z - rolling;
    assert!((speed - ROLL_SPEED).abs() < 0.2 && speed < WALK_SPEED, "{speed}");
    party.act(OWNER, &Push(None));
    let let_go = party.feet(OWNER).z;
    party.wait(2_000);
    let stopped = party.feet(OWNER);
    assert!((0.5..2.0).contains(&(stopped.z - let_go)));
    party.wait(1_000);
    assert_eq!(party.feet(OWNER), stopped);
    assert!(party.pages[OWNER].replica.walker().unwrap().feet().distance(stopped) < 0.01);
}

#[test]
fn the_chair_goes_from_cell_to_cell_under_its_sitter_turned_their_way_and_stops_at_a_wall() {
    let mut party = on_a_desk_chair(&[([0, 0, 5], STONE)]);
    party.act(OWNER, &towards(Facing::South));
    for _ in 0..60 {
        party.ticks(1);
        let under_them = party.view(FRIEND).grid().get(party.feet(OWNER).floor().as_ivec3());
        assert_eq!(under_them, Cell::of(BlockId::DESK_CHAIR).with_facing(Facing::South));
    }
    assert_eq!((party.count(BlockId::DESK_CHAIR), party.block(party.at(0, 0, 4))), (1, BlockId::DESK_CHAIR));
    assert!(about::changes_this_spell(party.island()) >= 3 && party.has_sticker(OWNER, "Wheee!"));
}

#[test]
fn a_friends_block_dropped_in_the_way_at_any_moment_never_loses_or_doubles_the_chair() {
    for ticks in 0..30 {
        let mut party = on_a_desk_chair(&[]);
        party.pages[FRIEND].delay = isles_wire::Millis(100);
        party.act(OWNER, &towards(Facing::South));
        party.ticks(ticks);
        _ = party.ask(FRIEND, &place(BlockId::STONE, party.at(0, 0, 3)));
        party.wait(1_500);
        assert_eq!(party.count(BlockId::DESK_CHAIR), 1, "after {ticks}");
        assert_eq!(party.block(party.feet(OWNER).floor().as_ivec3()), BlockId::DESK_CHAIR);
        party.act(OWNER, &StandUp);
        party.wait(300);
        assert_eq!(party.view(FRIEND).grid(), party.island().grid());
    }
}

#[test]
fn only_a_sitter_who_may_build_pushes_a_chair_about() {
    let mut party = on_a_desk_chair(&[]);
    assert_eq!(party.ask(FRIEND, &towards(Facing::South)), Err(Refusal::NOTHING_TO_DO));
    party.act(OWNER, &StandUp);
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    party.act(FRIEND, &using(&party, [0, 0, 1]));
    assert_eq!(party.ask(FRIEND, &towards(Facing::South)), Err(ONLY_OWNER_BUILDS));
}

#[test]
fn only_a_seat_right_beside_a_tea_table_is_a_tea_party_seat() {
    for (table, is_tea) in
        [([1, 0, 3], true), ([0, 0, 4], true), ([1, 0, 4], false), ([0, 1, 3], false), ([2, 0, 3], false)]
    {
        let island = lawn_with(&[([0, 0, 3], CHAIR), (table, Cell::of(BlockId::TEA_TABLE))]);
        assert_eq!(is_tea_seat(island.grid(), Spot::of(near_start(&island, 0, 0, 3))), is_tea, "{table:?}");
    }
}

#[test]
fn sitting_down_to_tea_with_a_friend_is_a_party_once_for_each_sitting_with_its_sticker_and_xp() {
    let set = [([0, 0, 1], CHAIR), ([1, 0, 1], Cell::of(BlockId::TEA_TABLE)), ([2, 0, 1], CHAIR)];
    let mut party = Party::of_two_on(lawn_with(&set));
    let parties = |party: &Party| [OWNER, FRIEND].map(|who| party.progress(who).count(Count::TeaParties));
    party.act(OWNER, &using(&party, [0, 0, 1]));
    party.wait(1_000);
    let xp_alone = party.progress(OWNER).xp();
    assert_eq!(parties(&party), [0, 0]);
    party.act(FRIEND, &using(&party, [2, 0, 1]));
    party.wait(3_000);
    assert_eq!(parties(&party), [1, 1]);
    assert!(party.has_sticker(FRIEND, "Tea Party") && party.progress(OWNER).xp() == xp_alone + 10 + 25);
    party.act(FRIEND, &StandUp);
    party.act(FRIEND, &using(&party, [2, 0, 1]));
    assert_eq!(parties(&party), [1, 2]);
}

#[test]
fn the_host_never_puts_back_a_player_who_bounces_their_highest_and_each_bounce_counts() {
    let mut party = Party::of_two_on(lawn_with(&[([0, -1, 0], Cell::of(BlockId::TRAMPOLINE))]));
    party.pages[OWNER].intent.jump = true;
    let heights = (0..200).map(|_| {
        party.ticks(1);
        party.feet(OWNER).y - party.at(0, 0, 0).y as f32
    });
    assert!(heights.fold(0.0, f32::max) > 8.0);
    assert_eq!(party.progress(OWNER).count(Count::Bounces), 8);
}

#[test]
fn take_me_home_brings_a_player_back_from_a_seat_a_pit_or_far_away_and_never_under_a_roof() {
    let roof: Vec<_> = (-3..=3).flat_map(|x| (-3..=3).map(move |z| ([x, 3, z], STONE))).collect();
    let mut party = on_a_desk_chair(&roof);
    party.walk(FRIEND, Vec2::X, 2_000);
    for who in [OWNER, FRIEND] {
        party.act(who, &GoHome);
        party.wait(500);
        let from_the_start = party.feet(who).floor().as_ivec3() - party.at(0, 0, 0);
        assert!(from_the_start.xz().abs().max_element() <= 2 && from_the_start.y == 4, "{from_the_start}");
        assert!(body::fits(party.island().grid(), party.feet(who)) && body_of(&party, who).stance == Stance::Standing);
    }
    assert_eq!(party.block(party.at(0, 0, 0) + IVec3::Z), BlockId::DESK_CHAIR);
}

#[test]
fn a_sofa_put_beside_another_turns_its_way_and_one_put_in_front_of_it_does_not() {
    let sofa = Cell::of(BlockId::SOFA).with_facing(Facing::East);
    let mut party = Party::of_two_on(lawn_with(&[([4, 0, 4], sofa)]));
    let places = [party.at(4, 0, 5), party.at(5, 0, 4)];
    places.into_iter().for_each(|at| party.act(OWNER, &place(BlockId::SOFA, at)));
    assert_eq!(places.map(|at| party.island().grid().get(at).facing()), [Facing::East, Facing::South]);
}

#[test]
fn a_table_put_on_a_carpet_stands_on_the_floor() {
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 4], Cell::of(BlockId::CARPET_RED))]));
    party.act(OWNER, &place(BlockId::TABLE, party.at(0, 1, 4)));
    assert_eq!([0, 1].map(|y| party.block(party.at(0, y, 4))), [BlockId::TABLE, BlockId::AIR]);
}
