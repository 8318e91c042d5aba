//! What an owner is asked on coming back to an island that friends have played on.

use isles_catalog::{BlockId, Cell};
use isles_features::homecoming::{Meanwhile, Verdict};
use isles_features::mending::Mend;
use isles_features::player_limit::PlayerLimit;
use isles_features::tools::Undo;
use isles_island::ledger::Step;
use isles_island::{Island, Refusal, about, file};

use crate::mending::{built, reopened};
use crate::party::*;

/// Each visitor's name, and how much they built and dug.
fn question(party: &Party, who: usize) -> Option<Vec<(String, u32, u32)>> {
    let Meanwhile(shares) = party.view(who).get(&party.slot(who))?;
    Some(shares.iter().map(|share| (share.player.name.clone(), share.built, share.dug)).collect())
}

fn bo_and_cy() -> Option<Vec<(String, u32, u32)>> {
    Some(vec![("Bo".into(), 2, 0), ("Cy".into(), 0, 1)])
}

/// Bo builds with Ana there, and straight after she has left he and Cy go on. Gives the island as she left it.
fn played_on() -> (Party, u64) {
    let mut party = Party::of_two_on(lawn_with(&[([-3, 0, 4], Cell::of(BlockId::BRICK_BLUE))]));
    let cy = party.join("Cy");
    party.act(FRIEND, &place(BlockId::SAND, party.at(0, 0, 4)));
    let as_left = built(&party);
    party.leave(OWNER);
    party.act(FRIEND, &pick_up(party.at(0, 0, 4)));
    party.act(FRIEND, &place(BlockId::LAMP, party.at(0, 0, 4)));
    party.act(FRIEND, &place(BlockId::LAMP, party.at(3, 0, 4)));
    party.act(cy, &pick_up(party.at(-3, 0, 4)));
    (party, as_left)
}

fn opened_by_the_owner(island: Island) -> Party {
    let mut party = Party::on(island);
    party.join("Ana");
    party
}

#[test]
fn an_owner_who_comes_back_as_a_guest_sees_who_built_what_and_can_go_back_and_undo_that() {
    let (mut party, as_left) = played_on();
    party.swap_hosts_every_tick();
    let (ana, as_found) = (party.join_as(player_id(OWNER), "Ana"), built(&party));
    assert_eq!((question(&party, ana), question(&party, FRIEND)), (bo_and_cy(), None));
    for verdict in [Verdict::KeepIt, Verdict::GoBack] {
        assert_eq!(party.ask(FRIEND, &verdict), Err(Refusal::OWNER_ONLY));
    }
    party.act(ana, &Verdict::GoBack);
    assert_eq!((built(&party), question(&party, ana)), (as_left, None));
    party.act(ana, &Mend::Undo);
    assert_eq!((built(&party), question(&party, ana)), (as_found, None));
}

#[test]
fn the_question_outlasts_saves_and_looking_is_no_change_but_the_answer_is() {
    let mut party = opened_by_the_owner(reopened(played_on().0.island()));
    let versions = about::versions(party.island());
    party.act(OWNER, &Verdict::LookAgain);
    party.skip(5);
    let mut party = opened_by_the_owner(reopened(party.island()));
    assert_eq!((question(&party, OWNER), about::versions(party.island())), (bo_and_cy(), versions.clone()));

    let as_found = built(&party);
    party.act(OWNER, &Verdict::KeepIt);
    assert!(!versions.covers(&about::versions(party.island())));
    assert_eq!(party.ask(OWNER, &Verdict::GoBack), Err(Refusal::NOTHING_TO_DO));
    let party = opened_by_the_owner(reopened(party.island()));
    assert_eq!((question(&party, OWNER), built(&party)), (None, as_found));
}

#[test]
fn going_back_spares_what_the_owner_has_built_since_and_what_was_kept_before() {
    let (mut party, _) = played_on();
    let ana = party.join_as(player_id(OWNER), "Ana");
    party.act(ana, &Verdict::KeepIt);
    party.leave(ana);
    party.act(FRIEND, &pick_up(party.at(3, 0, 4)));
    let ana = party.join_as(player_id(OWNER), "Ana");
    party.act(ana, &place(BlockId::GLASS, party.at(5, 0, 4)));
    party.act(FRIEND, &place(BlockId::SAND, party.at(6, 0, 4)));
    party.act(ana, &Verdict::LookAgain);
    assert_eq!(question(&party, ana), Some(vec![("Bo".into(), 1, 1)]));
    party.act(ana, &Verdict::GoBack);
    let blocks = [0, 3, 5, 6].map(|x| party.block(party.at(x, 0, 4)));
    assert_eq!(blocks, [BlockId::LAMP, BlockId::LAMP, BlockId::GLASS, BlockId::AIR]);
}

#[test]
fn nothing_is_asked_about_what_the_owner_was_there_for_or_what_was_put_back() {
    let mut party = two_on_a_lawn();
    party.act(FRIEND, &place(BlockId::SAND, party.at(0, 0, 4)));
    party.leave(OWNER);
    party.act(FRIEND, &place(BlockId::LAMP, party.at(3, 0, 4)));
    party.skip(20);
    party.act(FRIEND, &Undo);
    let ana = party.join_as(player_id(OWNER), "Ana");
    party.act(FRIEND, &place(BlockId::LAMP, party.at(4, 0, 4)));
    assert_eq!(question(&party, ana), None);
}

#[test]
fn the_third_versions_sample_island_still_asks_and_can_be_taken_back_and_undone() {
    let sample = include_bytes!("../../../../fixtures/islands/3/visited.isle");
    let mut party = opened_by_the_owner(file::open(isles_play::rules(), sample).unwrap());
    assert_eq!((question(&party, OWNER), PlayerLimit::of(party.island())), (bo_and_cy(), PlayerLimit(16)));
    assert_eq!(party.island().rows::<Step>()[0].1.name, "Di");
    party.act(OWNER, &Mend::Undo);
    party.act(OWNER, &Verdict::GoBack);
    let blocks = [-3, 0, 3, 6].map(|x| party.block(party.at(x, 0, 4)));
    assert_eq!(blocks, [BlockId::BRICK_BLUE, BlockId::SAND, BlockId::AIR, BlockId::GLASS]);
}
