//! An island whose maker has left.

use isles_features::house_rules::HouseRules;
use isles_features::keep_open::{self, AlwaysOpen, ISLAND_CLOSED, KeepOpen};
use isles_features::visitors::{Gate, GivePass, NEEDS_PASSCODE, OwnersGate, SENT_HOME, SendHome};
use isles_island::{Refusal, acting, file};
use isles_wire::Passcode;

use crate::party::*;

const THIRD: usize = 2;

fn left_with_a_passcode() -> (Party, Gate) {
    let mut party = Party::of_two();
    party.join("Cy");
    let gate = Gate { passcode: Passcode::try_from("0420".to_owned()).ok(), no_new_visitors: false };
    party.act(OWNER, &gate);
    party.leave(OWNER);
    party.ticks(2);
    (party, gate)
}

fn heard_gate(party: &Party, who: usize) -> Option<Gate> {
    party.view(who).get::<OwnersGate>(&party.slot(who)).map(|heard| heard.0)
}

#[test]
fn one_friend_acts_as_owner_and_hears_the_passcode_until_the_maker_is_back() {
    let (mut party, gate) = left_with_a_passcode();
    assert_eq!([FRIEND, THIRD].map(|who| heard_gate(&party, who)), [Some(gate), None]);
    party.leave(FRIEND);
    party.ticks(2);
    assert_eq!(heard_gate(&party, THIRD), Some(gate));
    let maker = party.join_as(player_id(OWNER), "Ana");
    assert_eq!([maker, THIRD].map(|who| heard_gate(&party, who)), [Some(gate), None]);
    assert!(!acting::keeps_order(party.island(), party.slot(THIRD)));
}

#[test]
fn an_acting_owner_keeps_order_but_the_makers_rules_stay_in_force() {
    let (mut party, _) = left_with_a_passcode();
    let stranger = party.join("Di");
    assert_eq!(party.refusals(stranger), [NEEDS_PASSCODE]);
    let changes = [
        party.ask(FRIEND, &Gate::default()),
        party.ask(FRIEND, &KeepOpen(false)),
        party.ask(FRIEND, &HouseRules { friends_visit: false, ..HouseRules::default() }),
        party.ask(THIRD, &SendHome(player_id(FRIEND))),
    ];
    assert!(changes.iter().all(|answer| *answer == Err(Refusal::OWNER_ONLY)), "{changes:?}");
    party.act(FRIEND, &GivePass(player_id(stranger)));
    let invited = party.join_as(player_id(stranger), "Di");
    party.act(FRIEND, &SendHome(player_id(THIRD)));
    assert_eq!((party.refusals(invited), party.refusals(THIRD)), (vec![], vec![Refusal::OWNER_ONLY, SENT_HOME]));
}

#[test]
fn an_owner_can_have_the_island_close_behind_them_and_that_is_saved() {
    let mut party = Party::of_two();
    assert!(keep_open::stays_open(party.island()));
    party.act(OWNER, &KeepOpen(false));
    assert!(!keep_open::stays_open(&file::open(isles_play::rules(), &file::save(party.island())).unwrap()));
    party.leave(OWNER);
    party.ticks(2);
    assert_eq!(party.refusals(FRIEND), [ISLAND_CLOSED]);
}

#[test]
fn only_the_owner_makes_an_island_always_open_and_that_goes_together_with_keeping_it_open() {
    let mut party = Party::of_two();
    let rules = |party: &Party| (keep_open::stays_open(party.island()), keep_open::is_always_open(party.island()));
    assert_eq!(party.ask(FRIEND, &AlwaysOpen(true)), Err(Refusal::OWNER_ONLY));
    assert_eq!(rules(&party), (true, false));
    party.act(OWNER, &AlwaysOpen(true));
    party.act(OWNER, &KeepOpen(false));
    assert_eq!(rules(&party), (false, false));
    party.act(OWNER, &AlwaysOpen(true));
    assert_eq!(rules(&party), (true, true));
}
