//! The page on a public web server, with its keeper at home.

use isles_browser_tests::{Device, Game, Home, Page, Player, StaticHost, Verb};

use crate::lawn::*;

fn key_of(home: &Home) -> String {
    home.admin(Verb::Status).lines().find_map(|line| line.strip_prefix("key: ")).unwrap().to_owned()
}

fn opens(site: &StaticHost, may_call_home: bool) -> Page {
    let page = Page::open("about:blank", Device::TABLET);
    page.allow_the_home_network(&site.origin(), may_call_home);
    page.go_to(&site.origin());
    page
}

#[test]
fn a_page_that_may_not_call_the_home_network_plays_alone_with_its_own_hint_and_once_it_may_a_friend_comes() {
    let home = Home::start();
    let site = StaticHost::naming(&format!("{} {}", home.secure_url(), key_of(&home)));
    let mina = opens(&site, false);
    mina.sees("keeps the game off your home network");
    mina.make_island();
    mina.press("Invite a friend");
    mina.finds_that("/home network/.test(document.querySelector('[role=dialog]').innerText)");
    mina.finds_that("!/keeper is away/.test(document.body.innerText)");
    mina.press("Close");
    let cells = mina.build(0.62);

    mina.allow_the_home_network(&site.origin(), true);
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    theo.has_cells(&cells);
}

#[test]
fn a_keeper_with_another_key_is_told_nothing_and_a_mistyped_line_is_pointed_out() {
    let home = Home::with_logins();
    let site = StaticHost::naming(&format!("{} {}", home.secure_url(), "ab".repeat(32)));
    let mina = opens(&site, true);
    mina.press("Visit a friend");
    mina.sees("The keeper is away.");
    assert_eq!(home.admin(Verb::Visitors), "");

    let site = StaticHost::naming(&home.secure_url());
    opens(&site, true).sees("a mistake in its keeper's address or key");
}
