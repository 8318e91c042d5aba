//! Putting down one's own stamps, and giving them away.

use glam::{IVec3, ivec3};
use isles_builds::Model;
use isles_builds::stamp::{OwnStamp, Packed};
use isles_catalog::{BlockId, Cell, Count, Facing};
use isles_features::gifts::{self, AFTER_A_NO, AnswerGift, Give, MOST_WAITING, NOT_HERE, NOT_NOW, STILL_WAITING};
use isles_features::house_rules::{HouseRules, ONLY_OWNER_BUILDS};
use isles_features::mending::Mend;
use isles_features::talk::TalkRule;
use isles_features::tools::{BUILT_THERE, Face, NO_ROOM, Placing, PutOwnStamp, Redo, Undo};
use isles_island::{Refusal, Spot, drawings, edits};

use crate::party::*;

fn stamp_of(size: IVec3, block_at: impl Fn(IVec3) -> BlockId) -> Packed {
    let places = (0..size.x).flat_map(|x| (0..size.y).flat_map(move |y| (0..size.z).map(move |z| ivec3(x, y, z))));
    let model = Model::new(size, &mut places.map(|at| (at, Cell::of(block_at(at))))).unwrap();
    OwnStamp::new(&model, 0).unwrap().pack().unwrap()
}

/// Three wide and three high, with a way through.
pub fn arch() -> Packed {
    stamp_of(ivec3(3, 3, 1), |at| if at.x == 1 && at.y < 2 { BlockId::AIR } else { BlockId::BRICK_PINK })
}

pub fn put(stamp: Packed, on: IVec3) -> PutOwnStamp {
    PutOwnStamp(stamp, Placing { at: Spot::of(on), face: Face::Top, front: Facing::North })
}

pub fn gift(to: usize, name: &str) -> Give {
    Give { to: player_id(to), name: name.into(), stamp: arch() }
}

fn gifts_of(party: &Party, who: usize) -> Vec<String> {
    gifts::waiting_for(party.view(who), party.slot(who)).map(|gift| gift.name.clone()).collect()
}

#[test]
fn the_biggest_stamp_goes_down_in_one_step_of_undo_and_counts_as_one() {
    let mut party = two_on_a_lawn();
    let before = party.island().grid().hash();
    party.act(FRIEND, &put(stamp_of(IVec3::splat(20), |_| BlockId::BRICK_PINK), party.at(0, -1, 3)));
    assert_eq!((party.count(BlockId::BRICK_PINK), party.progress(FRIEND).count(Count::Stamps)), (8_000, 1));
    party.assert_all_agree();
    party.act(FRIEND, &Undo);
    assert_eq!(party.island().grid().hash(), before);
    assert_eq!(party.ask(FRIEND, &Redo), Err(Refusal::TOO_FAST));
}

/// Frames in a row, all but the first with a drawing.
fn gallery(frames: i32, text: &str) -> Packed {
    let mut cells = (0..frames).map(|x| (ivec3(x, 0, 0), Cell::of(BlockId::PICTURE_FRAME)));
    let model = Model::new(ivec3(frames, 1, 1), &mut cells).unwrap();
    let drawn = (1..frames).map(|x| (ivec3(x, 0, 0), text.to_owned())).collect();
    OwnStamp::new(&model.with_drawings(drawn), 0).unwrap().pack().unwrap()
}

#[test]
fn a_stamps_drawings_go_down_with_it_come_back_with_redo_and_are_taken_back_as_its_players_work() {
    let mut party = two_on_a_lawn();
    let shown = |party: &Party| {
        let view = party.view(OWNER);
        drawings::places(view).into_iter().filter(|&at| drawings::on(view, at).to_text() == "d3072").count()
    };
    party.act(FRIEND, &put(gallery(3, "d3072"), party.at(0, -1, 4)));
    party.assert_all_agree();
    assert_eq!(shown(&party), 2);
    party.act(FRIEND, &Undo);
    assert_eq!(shown(&party), 0);
    party.act(FRIEND, &Redo);
    assert_eq!(shown(&party), 2);
    party.act(OWNER, &Mend::TakeBack(player_id(FRIEND)));
    assert_eq!(shown(&party), 0);
    party.act(FRIEND, &put(gallery(3, "b3072"), party.at(0, -1, 4)));
    assert_eq!(drawings::on(party.island(), Spot::of(party.at(0, 0, 4))).to_text(), "b3072");
}

#[test]
fn a_stamp_brings_no_more_drawings_than_an_island_holds_and_none_that_is_damaged() {
    let mut party = two_on_a_lawn();
    party.act(OWNER, &put(gallery(3, "no drawing"), party.at(0, -1, 2)));
    assert_eq!(drawings::places(party.island()), []);
    for z in [3, 4, 5, 6] {
        party.act(OWNER, &put(gallery(16, "d3072"), party.at(0, -1, z)));
    }
    assert_eq!(party.ask(OWNER, &put(gallery(6, "d3072"), party.at(0, -1, 7))), Err(drawings::TOO_MANY_DRAWINGS));
    party.act(OWNER, &put(gallery(5, "d3072"), party.at(0, -1, 7)));
    assert_eq!(drawings::places(party.island()).len(), drawings::MOST_DRAWINGS);
}

#[test]
fn a_stamp_hollows_out_a_hill_but_stands_over_what_is_built() {
    let cells = [([0, 0, 4], BlockId::CHAIR), ([0, 1, 4], BlockId::DIRT), ([1, 0, 4], BlockId::DIRT)];
    let mut party = Party::of_two_on(lawn_with(&cells.map(|(at, block)| (at, Cell::of(block)))));
    party.act(OWNER, &put(arch(), party.at(0, -1, 4)));
    assert_eq!(
        cells.map(|([x, y, z], _)| party.block(party.at(x, y, z))),
        [BlockId::CHAIR, BlockId::AIR, BlockId::BRICK_PINK]
    );
}

#[test]
fn a_stamp_goes_down_whole_or_not_at_all_and_only_where_its_player_may_build() {
    let mut party = Party::of_two_on(lawn_with(&[([5, 0, 4], Cell::of(BlockId::BRICK_RED))]));
    let tower = stamp_of(ivec3(1, 40, 1), |_| BlockId::BRICK_PINK);
    let cases = [
        (put(arch(), party.at(4, -1, 4)), BUILT_THERE),
        (put(arch(), party.at(1, -1, 0)), edits::IN_A_PLAYER),
        (put(arch(), party.at(0, -1, 30)), Refusal::TOO_FAR),
        (put(tower, party.at(0, 1, 4)), NO_ROOM),
        (put(Packed(vec![1, 2, 3]), party.at(0, -1, 4)), edits::UNKNOWN_BLOCK),
    ];
    for (command, why) in cases {
        assert_eq!(party.ask(FRIEND, &command), Err(why));
    }
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert_eq!(party.ask(FRIEND, &put(arch(), party.at(0, -1, 4))), Err(ONLY_OWNER_BUILDS));
    assert_eq!(party.count(BlockId::BRICK_PINK), 0);
}

#[test]
fn a_gift_is_seen_by_its_friend_alone_and_waits_through_changes_of_host() {
    let mut party = two_on_a_lawn();
    let third = party.join("Theo");
    party.swap_hosts_every_tick();
    party.act(OWNER, &gift(FRIEND, "  Pink\narch "));
    party.ticks(4);
    assert_eq!(gifts_of(&party, FRIEND), ["Pink arch"]);
    assert!(party.view(third).rows::<gifts::Gift>().is_empty());
    assert_eq!(party.ask(OWNER, &gift(FRIEND, "Another")), Err(STILL_WAITING));
    party.act(FRIEND, &AnswerGift { from: player_id(OWNER), is_taken: true });
    assert!(gifts_of(&party, FRIEND).is_empty());
    party.act(OWNER, &gift(FRIEND, "Another"));
}

#[test]
fn the_giver_alone_hears_whether_a_gift_was_taken() {
    let mut party = two_on_a_lawn();
    let third = party.join("Theo");
    for is_taken in [true, false] {
        party.act(OWNER, &gift(FRIEND, "Arch"));
        party.act(FRIEND, &AnswerGift { from: player_id(OWNER), is_taken });
        let reply = party.view(OWNER).get::<gifts::Reply>(&party.slot(OWNER)).unwrap();
        assert_eq!((reply.friend, reply.is_taken), (party.slot(FRIEND), is_taken));
    }
    assert!(party.view(third).rows::<gifts::Reply>().is_empty());
}

#[test]
fn a_no_holds_for_a_minute_even_if_the_giver_comes_back() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &gift(OWNER, "Arch"));
    party.act(OWNER, &AnswerGift { from: player_id(FRIEND), is_taken: false });
    party.leave(FRIEND);
    let back = party.join_as(player_id(FRIEND), "Mina");
    assert_eq!(party.ask(back, &gift(OWNER, "Arch")), Err(NOT_NOW));
    party.wait(AFTER_A_NO.0);
    party.act(back, &gift(OWNER, "Arch"));
}

#[test]
fn nobody_can_be_buried_in_gifts() {
    let mut party = two_on_a_lawn();
    let givers: Vec<usize> = (0..=MOST_WAITING).map(|_| party.join("Theo")).collect();
    let answers: Vec<_> = givers.iter().map(|&giver| party.ask(giver, &gift(OWNER, "Arch"))).collect();
    assert_eq!((gifts_of(&party, OWNER).len(), answers.last()), (MOST_WAITING, Some(&Err(STILL_WAITING))));
    givers.iter().for_each(|&to| party.act(OWNER, &gift(to, "Arch")));
    assert_eq!(party.ask(OWNER, &gift(FRIEND, "Arch")), Err(Refusal::TOO_FAST));
}

#[test]
fn a_gift_must_be_a_stamp_for_somebody_else_here_and_its_name_is_no_way_round_the_talk_rule() {
    let mut party = two_on_a_lawn();
    assert_eq!([FRIEND, 9].map(|to| party.ask(FRIEND, &gift(to, "Arch"))), [Err(NOT_HERE), Err(NOT_HERE)]);
    assert_eq!(
        party.ask(FRIEND, &Give { stamp: Packed(vec![1; 99]), ..gift(OWNER, "Arch") }),
        Err(edits::UNKNOWN_BLOCK)
    );
    party.act(OWNER, &TalkRule { phrases_only: true });
    party.act(FRIEND, &gift(OWNER, "Where do you live"));
    assert!(matches!(&gifts_of(&party, OWNER)[..], [name] if !name.contains("live")));
}
