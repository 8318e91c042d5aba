//! The third engine.

use isles_browser_tests::{Device, Driven, Game, Home, Page, Player};

#[test]
fn firefox_plays_with_chromium_over_a_direct_link_and_takes_over_from_it() {
    let home = Home::start();
    let theo = Driven::firefox(&home.numeric_url());
    let mina = Page::open(&format!("http://{}/", home.address()), Device::COMPUTER);
    mina.make_island();
    theo.visit(&mina);
    theo.is_linked("direct");
    let cells = mina.play_with(&theo);
    mina.wait_for("an heir", |seen| seen.has_heir);
    mina.leave();
    theo.arrives_as("host");
    theo.has_cells(&cells);
}
