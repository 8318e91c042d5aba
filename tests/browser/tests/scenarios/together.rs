//! Two friends on one island, and what keeps them apart.

use isles_browser_tests::{Device, Game, Home, Page, Player, own_address};
use serde_json::json;

fn two_friends_build_together(device: Device) {
    let mut home = Home::start();
    let mina = Page::open(&home.url(), device);
    assert_eq!(mina.evaluate("isSecureContext"), Ok(json!(false)));
    mina.make_island();
    let code = mina.code();
    let theo = Page::open(&home.url(), device);
    theo.visit(&mina);
    theo.is_linked("direct");
    mina.wait_for("two players", |seen| seen.players == 2);
    mina.play_with(&theo);

    home.stop_keeper();
    let cells = mina.play_with(&theo);
    drop(theo);

    home.start_keeper();
    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.has_cells(&cells);
    assert_eq!(mina.code(), code);
}

#[test]
fn two_friends_build_together_by_mouse_and_keys() {
    two_friends_build_together(Device::COMPUTER);
}

#[test]
fn two_friends_build_together_by_touch() {
    two_friends_build_together(Device::TABLET);
}

#[test]
fn a_friend_with_no_direct_route_plays_by_relay_and_on_through_a_restart_of_the_keeper() {
    let mut home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.make_island();
    let invitation = format!("{}?code={}", home.url(), mina.code());
    let theo = Page::open(&invitation, Device { direct_route: false, ..Device::TABLET });
    theo.arrives_as("guest");
    mina.play_with(&theo);
    theo.is_linked("relay");

    home.stop_keeper();
    theo.sees("Waiting for the keeper…");
    let built_meanwhile = theo.build_clear_of_friend();
    home.start_keeper();
    mina.has_cells(&built_meanwhile);
    mina.play_with(&theo);
    assert_eq!(mina.arrives_as("host").players, 2);
}

#[test]
fn friends_and_a_keeper_whose_calendars_are_a_year_apart_play_together() {
    let home = Home::with_logins();
    let [mina, theo] = [("Mina", 365), ("Theo", -365)].map(|(name, days_fast)| {
        let page = Page::open(&home.add_login(name), Device { days_fast, ..Device::TABLET });
        page.is_logged_in_as(Some(name));
        page
    });
    let [ahead, behind] = [&mina, &theo].map(|page| page.evaluate("Date.now() / 864e5").unwrap().as_f64().unwrap());
    assert!(ahead - behind > 729.0);
    mina.make_island();
    theo.visit(&mina);
    theo.is_linked("direct");
    mina.play_with(&theo);
    mina.is_backed_up();
}

#[test]
fn a_wrong_code_gets_a_plain_sentence() {
    let home = Home::start();
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.try_code("123456");
    theo.sees("No open island has that code.");
    assert_eq!(theo.inspect().screen, "title");
}

#[test]
fn with_the_keeper_away_a_visit_is_explained_and_playing_alone_is_saved() {
    let mut home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.inspect();
    home.stop_keeper();
    mina.try_code("123456");
    mina.sees("The keeper is away. Ask a grown-up to start it.");
    mina.press("OK");
    mina.press("Close");
    mina.make_island();
    let cells = mina.build(0.62);
    mina.is_saved();
    assert_eq!(mina.inspect().code, None);

    home.start_keeper();
    let code = mina.code();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.has_cells(&cells);
    assert_eq!(mina.code(), code);
}

#[test]
fn an_invitation_made_on_the_keepers_own_computer_has_the_address_that_others_can_open() {
    let (home, address) = (Home::on_a_laptop(), own_address());
    let port = home.address().port();
    let mina = Page::open(&format!("http://localhost:{port}/"), Device::COMPUTER);
    mina.make_island();
    mina.press("Invite a friend");
    match address.is_loopback() {
        true => mina.sees("first open the home network address"),
        false => mina.sees(&format!("http://{address}:{port}/?code={}", mina.code())),
    }
}
