//! iPads are the main device, and this is their engine.

use isles_browser_tests::{Device, Driven, Game, Home, Page, Player};

#[test]
fn an_island_is_made_built_on_and_there_after_a_reload() {
    let home = Home::start();
    let mina = Driven::webkit(&home.numeric_url());
    mina.make_island();
    let cells = mina.build(0.62);
    mina.is_saved();
    mina.go_to(&home.numeric_url());
    mina.reopen_island();
    mina.has_cells(&cells);
}

#[test]
fn a_friend_is_visited_by_relay() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::COMPUTER);
    mina.make_island();
    let theo = Driven::webkit(&home.numeric_url());
    theo.visit(&mina);
    mina.play_with(&theo);
    theo.is_linked("relay");
}

#[test]
fn a_reload_in_the_middle_of_building_never_loses_the_island() {
    let home = Home::start();
    let mina = Driven::webkit(&home.numeric_url());
    // An island opened at leisure saves at leisure, so the last block still waits when the page goes.
    mina.evaluate("window.islesHurry = false").unwrap();
    mina.make_island();
    mina.evaluate("window.islesHurry = true").unwrap();
    let saved = mina.build(0.62);
    mina.is_saved();
    let latest = mina.build(0.38);
    mina.go_to(&home.numeric_url());
    mina.reopen_island();
    assert!([saved, latest].contains(&mina.inspect().cells_hash.unwrap()));
}
