//! Sitting on a chair.

use glam::Vec2;
use isles_catalog::{BlockId, Cell, Facing};
use isles_island::beside::Use;
use isles_island::bodies::Stance;
use isles_island::seats::SEAT_TAKEN;
use isles_island::{Refusal, Spot};
use isles_voxels::body;

use crate::party::*;

const CHAIR: Cell = Cell::of(BlockId::CHAIR).with_facing(Facing::East);

/// The owner sits on a chair that both can reach.
fn seated() -> (Party, Use) {
    let mut party = Party::of_two_on(lawn_with(&[([1, 0, 1], CHAIR)]));
    let chair = Use(Spot::of(party.at(1, 0, 1)));
    party.act(OWNER, &chair);
    party.wait(500);
    (party, chair)
}

fn stance_seen_by_the_friend(party: &Party) -> Stance {
    party.pages[FRIEND].replica.glimpse(party.now, party.slot(OWNER)).expect("the owner is in sight").stance
}

#[test]
fn a_friend_sees_you_sit_on_the_chair_facing_its_way() {
    let (party, Use(chair)) = seated();
    let seen = party.pages[FRIEND].replica.glimpse(party.now, party.slot(OWNER)).unwrap();
    assert_eq!((seen.stance, seen.feet.floor().as_ivec3()), (Stance::Sitting, chair.cell()));
    assert!((seen.yaw - Facing::East.yaw()).abs() < 0.05);
}

#[test]
fn a_chair_takes_one_sitter_and_is_free_when_they_go_home() {
    let (mut party, chair) = seated();
    assert_eq!(party.ask(FRIEND, &chair), Err(SEAT_TAKEN));
    party.leave(OWNER);
    party.ticks(1);
    party.act(FRIEND, &chair);
}

#[test]
fn using_the_chair_again_walking_or_losing_the_chair_all_stand_you_up() {
    let ways: [fn(&mut Party, &Use); 3] = [
        |party, chair| party.act(OWNER, chair),
        |party, _| party.walk(OWNER, Vec2::Y, 200),
        |party, chair| party.act(FRIEND, &pick_up(chair.0.cell())),
    ];
    for get_up in ways {
        let (mut party, chair) = seated();
        get_up(&mut party, &chair);
        party.wait(1_000);
        assert_eq!(stance_seen_by_the_friend(&party), Stance::Standing);
        assert!(body::fits(party.island().grid(), party.feet(OWNER)));
    }
}

#[test]
fn a_chair_across_the_meadow_is_out_of_reach() {
    let mut party = Party::of_two_on(lawn_with(&[([0, 0, 5], CHAIR)]));
    assert_eq!(party.ask(OWNER, &Use(Spot::of(party.at(0, 0, 5)))), Err(Refusal::TOO_FAR));
}
