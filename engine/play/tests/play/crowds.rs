//! The owner's limit on players, and an island with 32.

use isles_catalog::BlockId;
use isles_features::player_limit::{NO_SUCH_LIMIT, PlayerLimit};
use isles_island::Refusal;
use isles_island::players::{ISLAND_FULL, MOST_PLAYERS};

use crate::mending::reopened;
use crate::party::*;

#[test]
fn thirty_two_arrive_at_once_each_in_a_place_and_with_a_name_of_their_own() {
    let mut party = Party::on(lawn_with(&[]));
    party.join("Ana");
    party.act(OWNER, &PlayerLimit(MOST_PLAYERS));
    let all = usize::from(MOST_PLAYERS);
    (1..=all).for_each(|who| _ = party.knock(player_id(who), "Kid", isles_play::rules()));
    party.wait(1_000);
    assert_eq!(party.refusals(all), [ISLAND_FULL]);
    let names: std::collections::BTreeSet<String> = party.names(all - 1).into_iter().collect();
    assert_eq!(names.len(), all);
    for who in 0..all {
        assert!((0..who).all(|other| party.feet(other).distance(party.feet(who)) >= 1.0), "{who} is inside somebody");
    }
    party.act(all - 1, &place(BlockId::LAMP, party.at(0, 0, 8)));
    party.assert_all_agree();

    party.leave(OWNER);
    party.join("Kid");
    let ana = party.join_as(player_id(OWNER), "Ana");
    assert_eq!(party.names(ana).len(), all + 1, "the owner always gets in");
}

#[test]
fn lowering_the_limit_sends_nobody_home_and_it_is_saved() {
    let mut party = two_on_a_lawn();
    party.join("Cy");
    party.act(OWNER, &PlayerLimit(2));
    let late = party.join("Di");
    assert_eq!((party.refusals(late), party.names(OWNER).len()), (vec![ISLAND_FULL], 3));
    assert_eq!(PlayerLimit::of(&reopened(party.island())), PlayerLimit(2));
}

#[test]
fn only_the_owner_sets_the_limit_and_only_from_2_to_32() {
    let mut party = two_on_a_lawn();
    assert_eq!(party.ask(FRIEND, &PlayerLimit(16)), Err(Refusal::OWNER_ONLY));
    for limit in [0, 1, 33, 255] {
        assert_eq!(party.ask(OWNER, &PlayerLimit(limit)), Err(NO_SUCH_LIMIT));
    }
    assert_eq!(PlayerLimit::of(party.island()), PlayerLimit(8));
}
