//! iPads are the main device, and this is their engine.

use isles_browser_tests::{Device, Game, Home, Page, Player, WebKit};

#[test]
fn an_island_is_made_built_on_and_there_after_a_reload() {
    let home = Home::start();
    let mina = WebKit::open(&home.numeric_url());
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
    let theo = WebKit::open(&home.numeric_url());
    theo.visit(&mina);
    mina.play_with(&theo);
    theo.is_linked("relay");
}
