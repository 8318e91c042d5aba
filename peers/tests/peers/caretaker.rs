//! Islands that are always open.

use isles_features::keep_open::AlwaysOpen;
use isles_features::visitors::{GUESSING_TOO_FAST, Gate, NEEDS_PASSCODE};
use isles_island::{file, players};
use isles_keeper::admin::shell::Verb;
use isles_play::Ending;
use isles_signaling::VisitError;
use isles_signaling::errands::Why;
use isles_signaling::errands::caretaker::{BeAlwaysOpen, MyCharges, Wake};
use isles_signaling::errands::company::OpenIslands;
use isles_signaling::errands::copies::{FetchCopy, Goodbye, MyCopies};
use isles_wire::{Code, Passcode};

use crate::village::*;

const NO_SUCH_ISLAND: Option<Ending> = Some(Ending::NoWayIn(VisitError::NoSuchIsland));

/// With one lamp, which only the caretaker has handed to the keeper.
fn left_by_its_owner(prepare: impl FnOnce(&mut Village, usize)) -> (Village, Code) {
    let mut village = Village::new();
    village.start_caretaker();
    let (mina, code) = village.host_always_open();
    prepare(&mut village, mina);
    village.build_lamp(mina, 0);
    village.leave(mina);
    falls_asleep(&mut village);
    (village, code)
}

fn lists(village: &mut Village, crowds: &[u8]) {
    let onlooker = village.open_page(100);
    village.until_answer(onlooker, &OpenIslands {}, |open| {
        open.islands.iter().filter(|it| it.stage.is_none()).map(|it| it.players).eq(crowds.iter().copied())
    });
}

fn falls_asleep(village: &mut Village) {
    let data = village.data.path().to_owned();
    lists(village, &[0]);
    village.until("no island to be open", |_| admin(&data, Verb::Status).contains("islands open: 0"));
}

fn lamps_in_the_owners_copies(village: &mut Village) -> Vec<usize> {
    let mina = village.open_page(OWNER);
    let (holdings, _) = village.ask(mina, &MyCopies {}, Vec::new()).unwrap();
    let count = |copy| {
        let (_, bytes) = village.ask(mina, &FetchCopy { copy, picture: false }, Vec::new()).unwrap();
        lamps(&file::open(village.rules.clone(), &bytes).unwrap())
    };
    holdings.latest.iter().map(|kept| kept.copy).map(count).collect()
}

#[test]
fn it_takes_the_island_when_the_last_page_leaves_and_wakes_it_for_a_friend_after_a_restart_of_everything() {
    let (mut village, code) = left_by_its_owner(|_, _| {});
    village.stop_caretaker();
    lists(&mut village, &[]);
    let too_early = village.visit(2, code, None);
    assert_eq!(village.children[too_early].ending, NO_SUCH_ISLAND);
    village.restart_keeper();
    village.start_caretaker();

    let theo = village.visit(2, code, None);
    assert_eq!(village.children[theo].lamps(), Some(1));
    lists(&mut village, &[1]);
    village.build_lamp(theo, 1);
    village.leave(theo);
    falls_asleep(&mut village);
    assert_eq!(lamps_in_the_owners_copies(&mut village), [2]);
}

#[test]
fn the_owners_rules_hold_on_a_woken_island_and_the_owner_comes_back_as_owner() {
    let passcode = Passcode::try_from("0420".to_owned()).ok();
    let (mut village, code) =
        left_by_its_owner(|village, mina| village.send(mina, &Gate { passcode, no_new_visitors: false }));
    let stranger = village.visit(3, code, None);
    assert_eq!(village.children[stranger].ending, Some(Ending::TurnedAway(NEEDS_PASSCODE)));
    let theo = village.visit(2, code, passcode);
    village.build_lamp(theo, 1);

    let (mina, _) = village.host();
    village.until("the owner to join", |children| children[mina].is_guest());
    let (island, me) = village.children[mina].stay.as_ref().unwrap().replica.view().unwrap();
    assert_eq!((players::is_owner(island, me), lamps(island)), (true, 2));
}

#[test]
fn wrong_guesses_at_a_sleeping_islands_passcode_are_counted_together() {
    let [right, wrong] = ["0420", "1111"].map(|digits| Passcode::try_from(digits.to_owned()).ok());
    let (mut village, code) =
        left_by_its_owner(|village, mina| village.send(mina, &Gate { passcode: right, no_new_visitors: false }));
    let is_slowed = |device| {
        let guesser = village.visit(device, code, wrong);
        village.children[guesser].ending == Some(Ending::TurnedAway(GUESSING_TOO_FAST))
    };
    assert!((10..30).any(is_slowed));
}

#[test]
fn friends_play_on_under_the_caretaker_when_the_owner_leaves_and_under_one_of_their_own_when_it_stops() {
    let mut village = Village::new();
    village.start_caretaker();
    let (mina, code) = village.host_always_open();
    village.build_lamp(mina, 0);
    let theo = village.visit(2, code, None);
    village.leave(mina);
    village.build_lamp(theo, 1);
    assert!(village.children[theo].is_guest());

    village.stop_caretaker();
    village.until("the friend to host", |children| children[theo].lamps() == Some(2) && !children[theo].is_guest());
    assert_eq!(lamps_in_the_owners_copies(&mut village), [2]);
    village.start_caretaker();
    village.until("the caretaker to stand by", |children| children[theo].has_heir());
}

#[test]
fn a_friend_who_comes_to_a_frozen_host_gets_all_that_it_had_built_from_the_caretaker() {
    let mut village = Village::new();
    village.start_caretaker();
    let (mina, code) = village.host_always_open();
    village.back_up(mina);
    village.build_lamp(mina, 0);
    village.children[mina].is_frozen = true;
    let theo = village.visit(2, code, None);
    assert_eq!(village.children[theo].lamps(), Some(1));
    village.build_lamp(theo, 1);
    village.children[mina].is_frozen = false;
    village.until("the sleeper to rejoin", |children| children[mina].is_guest() && children[mina].lamps() == Some(2));
}

#[test]
fn guests_of_the_caretaker_play_on_through_a_restart_of_the_keeper() {
    let (mut village, code) = left_by_its_owner(|_, _| {});
    let theo = village.visit(2, code, None);
    village.restart_keeper();
    village.build_lamp(theo, 1);
    assert_eq!((village.children[theo].is_guest(), village.children[theo].lamps()), (true, Some(2)));
    lists(&mut village, &[1]);
}

#[test]
fn an_island_is_not_woken_without_the_rule_even_if_the_keeper_has_not_heard_that_it_is_off() {
    let mut village = Village::new();
    let (mina, code) = village.host_always_open();
    village.send(mina, &AlwaysOpen(false));
    village.back_up(mina);
    village.leave(mina);
    village.start_caretaker();
    lists(&mut village, &[0]);
    let theo = village.visit(2, code, None);
    assert_eq!(village.children[theo].ending, NO_SUCH_ISLAND);
    lists(&mut village, &[]);
}

#[test]
fn a_deleted_island_is_open_no_more() {
    let (mut village, code) = left_by_its_owner(|_, _| {});
    let mina = village.open_page(OWNER);
    let versions = village.ask(mina, &MyCopies {}, Vec::new()).unwrap().0.latest.remove(0).versions;
    village.ask(mina, &Goodbye { island: ISLAND, versions }, Vec::new()).unwrap();
    lists(&mut village, &[]);
    let theo = village.visit(2, code, None);
    assert_eq!(village.children[theo].ending, NO_SUCH_ISLAND);
}

#[test]
fn no_page_can_open_anothers_island_for_always_or_ask_what_the_caretaker_may() {
    let mut village = Village::new();
    let (mina, code) = village.host_always_open();
    village.back_up(mina);
    let theo = village.open_page(2);
    for on in [true, false] {
        assert_eq!(village.ask(theo, &BeAlwaysOpen { code, on, listing: None }, Vec::new()), Err(Why::NotFound));
    }
    assert_eq!(village.ask(theo, &Wake { code }, Vec::new()), Err(Why::NeedsLogin));
    assert_eq!(village.ask(mina, &MyCharges {}, Vec::new()), Err(Why::NeedsLogin));
}
