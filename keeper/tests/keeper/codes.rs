use isles_keeper::limits::WRONG_CODES_BY_PLAYER;
use isles_signaling::{NetEvent, VisitError};
use isles_wire::{Code, IslandId};

use crate::town::{ISLAND, Town};

#[test]
fn a_reloaded_page_takes_its_islands_code_back_from_the_old_one() {
    let mut town = Town::new();
    let (old, reloaded, guest) = (town.page(1, "Mina"), town.page(1, "Mina"), town.page(2, "Theo"));
    let code = town.host(old, ISLAND);
    assert_eq!(town.host(reloaded, ISLAND), code);
    town.expect(old, NetEvent::CodeLost);
    town.visit(guest, code).unwrap();
    assert_eq!(town.arrival(reloaded).1, "Theo");
}

#[test]
fn an_island_keeps_its_code_when_the_keeper_restarts() {
    let mut town = Town::new();
    let host = town.page(1, "Mina");
    let code = town.host(host, ISLAND);
    town.restart_keeper();
    assert_eq!(town.code(host), code);
}

#[test]
fn each_island_has_a_code_of_its_own_and_only_the_open_one_answers() {
    let mut town = Town::new();
    let (host, guest) = (town.page(1, "Mina"), town.page(2, "Theo"));
    let (first, second) = (town.host(host, ISLAND), town.host(host, IslandId([2; 16])));
    assert_eq!(town.visit(guest, first), Err(VisitError::NoSuchIsland));
    assert!(town.visit(guest, second).is_ok());
}

#[test]
fn another_player_with_a_copy_of_an_island_does_not_get_its_code() {
    let mut town = Town::new();
    let (owner, copier) = (town.page(1, "Mina"), town.page(2, "Theo"));
    assert_ne!(town.host(owner, ISLAND), town.host(copier, ISLAND));
}

#[test]
fn one_who_keeps_guessing_is_stopped_and_others_are_not() {
    let mut town = Town::new();
    let (host, guesser, friend) = (town.page(1, "Mina"), town.page(2, "Guesser"), town.page(3, "Theo"));
    let code = town.host(host, ISLAND);
    let wrong = Code::new((code.number() + 1) % Code::COUNT).unwrap();
    // Tries come back with time, so a slow machine is allowed a few more.
    let tries = WRONG_CODES_BY_PLAYER.burst as usize;
    let answers: Vec<_> = (0..2 * tries).map(|_| town.visit(guesser, wrong).unwrap_err()).collect();
    assert!(answers[..tries].iter().all(|answer| *answer == VisitError::NoSuchIsland));
    assert!(answers[tries..].contains(&VisitError::TooManyTries));
    assert!(town.visit(friend, code).is_ok());
}
