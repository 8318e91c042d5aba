//! What a secure origin adds: starting with no keeper, and a screen that stays on for friends.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

#[test]
fn on_a_secure_origin_the_game_starts_with_the_keeper_away_and_opens_its_island() {
    let mut home = Home::start();
    let mina = Page::open(&home.secure_url(), Device::TABLET);
    mina.make_island();
    let cells = mina.build(0.62);
    mina.is_saved();
    mina.finds_that("navigator.serviceWorker.getRegistration().then((it) => it?.active?.state == 'activated')");

    home.stop_keeper();
    mina.go_to(&home.secure_url());
    mina.reopen_island();
    mina.has_cells(&cells);
    mina.finds_that(
        "fetch(document.querySelector('[rel=manifest]').href).then((file) => file.json())
            .then((app) => app.display != 'browser' && fetch(app.icons[0].src)).then((icon) => icon.ok)",
    );
}

#[test]
fn a_host_asks_that_its_saves_be_kept_and_holds_the_screen_awake_only_while_it_has_guests() {
    let home = Home::start();
    let mina = Page::open(&home.secure_url(), Device::TABLET);
    // A machine with no screen refuses a real lock.
    mina.evaluate(
        "window.locks = 0;
        navigator.storage.persist = async () => window.wasAsked = true;
        navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- })",
    )
    .unwrap();
    mina.make_island();
    mina.finds_that("window.wasAsked && locks == 0");
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    mina.finds_that("locks == 1");
    theo.press("Menu");
    theo.press("Connection details");
    theo.sees("Not https");
    theo.press("Close");
    theo.leave();
    mina.finds_that("locks == 0");
}

#[test]
fn a_child_who_only_visits_asks_that_their_things_be_kept_too() {
    let home = Home::start();
    let (mina, theo) = (on_a_lawn(&home, Device::TABLET, &[]), Page::open(&home.secure_url(), Device::TABLET));
    theo.evaluate("void (navigator.storage.persist = async () => window.wasAsked = true)").unwrap();
    theo.visit(&mina);
    theo.finds_that("!!window.wasAsked");
}
