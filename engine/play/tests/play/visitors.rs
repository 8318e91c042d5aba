//! Passcodes, passes, no new visitors, and sending a player home.

use isles_catalog::Count;
use isles_features::house_rules::{CLOSED_TO_FRIENDS, HouseRules};
use isles_features::visitors::*;
use isles_island::{Island, Refusal, about, file};
use isles_wire::{Passcode, codec};

use crate::party::*;

fn passcode(digits: &str) -> Option<Passcode> {
    Passcode::try_from(digits.to_owned()).ok()
}

fn locked() -> Party {
    let mut party = Party::of_two();
    party.act(OWNER, &Gate { passcode: passcode("0420"), no_new_visitors: false });
    party
}

/// Player `number` comes to the door, and leaves again if they are let in.
fn calls(party: &mut Party, number: usize, digits: &str) -> Result<(), Refusal> {
    party.passcode = passcode(digits);
    let who = party.join_as(player_id(number), "Kid");
    party.leave(who);
    party.refusals(who).pop().map_or(Ok(()), Err)
}

fn reopened(party: &Party) -> Island {
    file::open(isles_play::rules(), &file::save(party.island())).unwrap()
}

#[test]
fn a_passcode_is_four_digits_and_nothing_else() {
    assert_eq!(passcode("0042").map(String::from).as_deref(), Some("0042"));
    for digits in ["", "123", "12345", "12a4", "+123", "１２３４"] {
        assert!(passcode(digits).is_none() && codec::decode::<Passcode>(&codec::encode(digits)).is_err(), "{digits}");
    }
}

#[test]
fn only_a_new_visitor_is_asked_for_the_passcode() {
    let mut party = locked();
    party.leave(FRIEND);
    assert_eq!([OWNER, FRIEND].map(|who| calls(&mut party, who, "")), [Ok(()), Ok(())]);
    let tries = ["", "1111", "0420", ""].map(|digits| calls(&mut party, 9, digits));
    assert_eq!(tries, [Err(NEEDS_PASSCODE), Err(WRONG_PASSCODE), Ok(()), Ok(())]);
}

#[test]
fn the_whole_island_takes_five_guesses_and_then_one_every_ten_seconds() {
    let mut party = locked();
    (10..15).for_each(|stranger| assert_eq!(calls(&mut party, stranger, "1111"), Err(WRONG_PASSCODE)));
    assert_eq!(calls(&mut party, 15, "0420"), Err(GUESSING_TOO_FAST));
    assert_eq!(calls(&mut party, FRIEND, ""), Ok(()));
    party.wait(10_000);
    assert_eq!(
        [16, 17].map(|stranger| calls(&mut party, stranger, "2222")),
        [Err(WRONG_PASSCODE), Err(GUESSING_TOO_FAST)]
    );
}

#[test]
fn only_the_owner_sets_the_passcode_or_hears_it() {
    let mut party = locked();
    assert_eq!(party.ask(FRIEND, &Gate::default()), Err(Refusal::OWNER_ONLY));
    assert_eq!(party.view(OWNER).rows::<OwnersGate>()[0].1.0.passcode, passcode("0420"));
    assert!(party.view(FRIEND).rows::<OwnersGate>().is_empty() && party.view(FRIEND).rows::<Gate>().is_empty());
}

#[test]
fn the_passcode_and_who_has_given_it_are_saved_and_pass_to_a_new_owner() {
    let mut party = locked();
    calls(&mut party, 9, "0420").unwrap();
    let mut island = reopened(&party);
    about::adopt(&mut island, isles_wire::IslandId([8; 16]), player_id(20));
    let mut party = Party::on(island);
    let heir = party.join_as(player_id(20), "Cy");
    assert_eq!(party.view(heir).rows::<OwnersGate>()[0].1.0.passcode, passcode("0420"));
    assert_eq!([9, 10].map(|who| calls(&mut party, who, "")), [Ok(()), Err(NEEDS_PASSCODE)]);
}

#[test]
fn no_new_visitors_keeps_strangers_out_even_with_the_passcode_and_lets_old_friends_back() {
    let mut party = locked();
    party.act(OWNER, &Gate { passcode: passcode("0420"), no_new_visitors: true });
    assert_eq!([calls(&mut party, 9, "0420"), calls(&mut party, FRIEND, "")], [Err(NO_NEW_VISITORS), Ok(())]);
}

#[test]
fn a_player_sent_home_is_told_so_stays_away_ten_minutes_and_is_then_a_stranger() {
    let mut party = locked();
    assert_eq!(party.ask(FRIEND, &SendHome(player_id(OWNER))), Err(Refusal::OWNER_ONLY));
    assert_eq!(party.ask(OWNER, &SendHome(player_id(OWNER))), Err(Refusal::NOTHING_TO_DO));
    party.act(OWNER, &SendHome(player_id(FRIEND)));
    assert_eq!((party.refusals(FRIEND).pop(), party.names(OWNER)), (Some(SENT_HOME), vec!["Ana".to_owned()]));
    assert_eq!(calls(&mut party, FRIEND, "0420"), Err(SENT_HOME));
    party.skip(600);
    assert_eq!(["", "0420"].map(|digits| calls(&mut party, FRIEND, digits)), [Err(NEEDS_PASSCODE), Ok(())]);
}

#[test]
fn a_visit_counts_for_guest_and_owner_and_popping_out_and_back_is_the_same_visit() {
    let mut party = Party::of_two();
    calls(&mut party, FRIEND, "").unwrap();
    let counts = |who| [Count::Visits, Count::Guests].map(|count| party.progress(who).count(count));
    assert_eq!([counts(OWNER), counts(FRIEND), counts(2)], [[0, 1], [1, 0], [0, 0]]);
}

#[test]
fn the_owners_pass_lets_that_one_friend_in_without_the_passcode_and_a_visitor_has_none_to_give() {
    let mut party = locked();
    assert_eq!(party.ask(FRIEND, &GivePass(player_id(10))), Err(Refusal::OWNER_ONLY));
    party.act(OWNER, &GivePass(player_id(9)));
    assert_eq!([10, 9].map(|who| calls(&mut party, who, "")), [Err(NEEDS_PASSCODE), Ok(())]);
}

#[test]
fn a_pass_lasts_half_an_hour() {
    let mut party = locked();
    [9, 10].into_iter().for_each(|who| party.act(OWNER, &GivePass(player_id(who))));
    party.skip(29 * 60);
    assert_eq!(calls(&mut party, 9, ""), Ok(()));
    party.skip(60);
    assert_eq!(calls(&mut party, 10, ""), Err(NEEDS_PASSCODE));
}

#[test]
fn a_pass_works_once_so_a_friend_who_is_sent_home_needs_the_passcode() {
    let mut party = locked();
    party.act(OWNER, &GivePass(player_id(9)));
    party.join_as(player_id(9), "Kid");
    party.act(OWNER, &SendHome(player_id(9)));
    party.skip(600);
    assert_eq!(calls(&mut party, 9, ""), Err(NEEDS_PASSCODE));
}

#[test]
fn a_pass_opens_no_closed_island() {
    let mut party = locked();
    party.act(OWNER, &GivePass(player_id(9)));
    party.act(OWNER, &Gate { passcode: passcode("0420"), no_new_visitors: true });
    assert_eq!(calls(&mut party, 9, ""), Err(NO_NEW_VISITORS));
    party.act(OWNER, &Gate { passcode: passcode("0420"), no_new_visitors: false });
    party.act(OWNER, &HouseRules { friends_visit: false, friends_build: true });
    assert_eq!(calls(&mut party, 9, ""), Err(CLOSED_TO_FRIENDS));
    party.act(OWNER, &HouseRules::default());
    assert_eq!(calls(&mut party, 9, ""), Ok(()));
}

#[test]
fn the_sixty_fifth_pass_takes_the_place_of_the_first() {
    let mut party = locked();
    for who in 10..75 {
        party.act(OWNER, &GivePass(player_id(who)));
        party.skip(1);
    }
    assert_eq!([10, 11, 74].map(|who| calls(&mut party, who, "")), [Err(NEEDS_PASSCODE), Ok(()), Ok(())]);
}
