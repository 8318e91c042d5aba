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
    mina.plan_island();
    // An island opened at leisure saves at leisure, so the last block still waits when the page goes.
    mina.evaluate("window.islesHurry = false").unwrap();
    mina.press("Make it");
    mina.arrives_as("host");
    mina.evaluate("window.islesHurry = true").unwrap();
    mina.build(0.62);
    // A block shows before the host has it, and a slow click repeats: only one look can say what was saved.
    let saved = mina.wait_for("the block to be saved", |seen| seen.saved && seen.blocks_placed > 0).cells_hash.unwrap();
    let latest = mina.build(0.38);
    mina.go_to(&home.numeric_url());
    mina.reopen_island();
    let opened = mina.inspect().cells_hash.unwrap();
    assert!(opened == saved || opened == latest, "{opened} is neither the saved {saved} nor the latest {latest}");
}
