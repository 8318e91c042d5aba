//! Finding each other through the keeper: open islands, players, invitations, blocking and the ranking.

use isles_browser_tests::{Device, Game, Home, Page, Player, StandIn};

use crate::lawn::*;

/// Friends see this as their name too.
fn logged_in(page: &Page, name: &str) {
    page.is_logged_in_as(Some(name));
    page.press("My login");
    page.press(&format!("Call me {name}"));
    page.press("Close");
    page.is_backed_up();
}

fn two_players(home: &Home) -> [Page; 2] {
    [("Mina", Device::COMPUTER), ("Theo", Device::TABLET)].map(|(name, device)| {
        let page = Page::open(&home.add_login(name), device);
        logged_in(&page, name);
        page
    })
}

fn sets_a_passcode(owner: &Page) {
    flips_rule(owner, "Passcode");
    keys_in(owner, "0427", "Done");
    owner.press("Close");
}

/// The board's names in order, with a star after the one that is marked as the player's own.
#[track_caller]
fn ranks(page: &Page, names: &str) {
    page.finds_that(&format!(
        "!!document.querySelector('.board > *') && [...document.querySelectorAll('.board li')]
            .map((row) => row.querySelector('bdi').innerText + (row.ariaCurrent ? '*' : '')).join() == {names:?}"
    ));
}

#[test]
fn an_open_island_is_listed_with_its_passcode_and_players_and_goes_once_it_is_closed() {
    let mut home = Home::start();
    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.press("Visit a friend");
    theo.sees("No island is open just now.");
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    theo.find("button", "Visit The Lawn, 1 playing");
    sets_a_passcode(&mina);
    theo.press("Visit The Lawn, 1 playing, with a passcode");
    keys_in(&theo, "1111", "Go");
    theo.sees("That is not the passcode.");
    keys_in(&theo, "0427", "Go");
    theo.arrives_as("guest");
    theo.leave();
    theo.press("Visit a friend");
    theo.press("Visit The Lawn, 1 playing*");
    theo.arrives_as("guest");
    theo.leave();

    theo.press("Visit a friend");
    home.stop_keeper();
    theo.sees("The keeper is away.");
    home.start_keeper();
    theo.find("button", "Visit The Lawn*");
    flips_rule(&mina, "No new visitors");
    theo.sees("No island is open just now.");
    mina.tap(mina.find("switch", "No new visitors"));
    theo.find("button", "Visit The Lawn*");
    mina.tap(mina.find("switch", "Friends can visit"));
    theo.sees("No island is open just now.");
}

#[test]
fn an_invited_player_saves_their_island_and_comes_without_the_passcode_then_leaves_the_list_and_is_blocked() {
    let home = Home::with_logins();
    let [mina, theo] = two_players(&home);
    for (page, row) in [(&mina, "Theo\nPlaying now"), (&theo, "Mina\nPlaying now")] {
        page.press("Players");
        page.sees(row);
        page.press("Close");
        page.make_island();
    }
    sets_a_passcode(&mina);
    let built = theo.build(0.38);
    mina.press("Invite a friend");
    // The card's buttons must be asleep when it pops up.
    let watch =
        "void new MutationObserver(() => window.cameAsleep ??= document.querySelector('.invitation button')?.disabled)
        .observe(document.body, { childList: true, subtree: true })";
    theo.evaluate(watch).unwrap();
    mina.press("Invite Theo");
    theo.sees("Mina invites you to");
    theo.finds_that("cameAsleep");
    theo.press("Go");
    theo.arrives_as("guest");
    mina.sees("On this island");
    mina.press("Close");

    mina.press("Menu");
    mina.press("Players");
    theo.press("Menu");
    theo.press("Players");
    theo.tap(theo.find("switch", "Show me on the list"));
    mina.sees("Nobody else is on the list yet.");
    theo.finds_that("document.querySelector('[role=switch]').ariaChecked == 'false'");
    theo.tap(theo.find("switch", "Show me on the list"));
    mina.find("button", "Block Theo");

    // A visitor's block mutes, and sends nobody home.
    let is_muted = "[...document.querySelectorAll('.name-tag')].some((tag) => tag.innerText == '🔇')";
    theo.press("Block Mina");
    theo.press("Block them");
    theo.finds_that(is_muted);
    mina.sees("Nobody else is on the list yet.");
    theo.press("Unblock Mina");
    theo.finds_that(&format!("!{is_muted}"));
    mina.find("button", "Block Theo");

    mina.press("Back");
    mina.press("Block Theo");
    mina.press("Block them");
    theo.sees("has sent you home");
    theo.press("OK");
    theo.press("Players");
    theo.sees("Nobody else is on the list yet.");
    mina.press("Players");
    mina.press("Unblock Theo");
    theo.sees("Mina\nPlaying now");
    theo.press("Close");
    theo.reopen_island();
    theo.has_cells(&built);
}

#[test]
fn the_ranking_is_seen_by_a_guest_marks_a_player_who_can_leave_it_and_follows_a_friend_who_passes_them() {
    let home = Home::start();
    let theo = Page::open(&home.add_login("Theo"), Device::TABLET);
    logged_in(&theo, "Theo");
    theo.make_island();
    theo.build(0.38);
    let mina = Page::open(&home.url(), Device::COMPUTER);
    mina.press("Ranking");
    mina.tap(mina.find("tab", "Blocks"));
    ranks(&mina, "Theo");
    mina.sees("Log in to be in the ranking.");

    mina.go_to(&home.add_login("Mina"));
    logged_in(&mina, "Mina");
    mina.make_island();
    mina.build(0.38);
    mina.build(0.62);
    mina.press("Menu");
    mina.press("Stickers");
    mina.press("Ranking");
    mina.tap(mina.find("tab", "Blocks"));
    ranks(&mina, "Mina*,Theo");
    mina.sees("Live");
    mina.tap(mina.find("switch", "Show me in the ranking"));
    ranks(&mina, "Theo");
    mina.finds_that("document.querySelector('[role=switch]').ariaChecked == 'false'");
    mina.tap(mina.find("switch", "Show me in the ranking"));
    ranks(&mina, "Mina*,Theo");
    theo.build(0.62);
    theo.build(0.7);
    ranks(&mina, "Theo,Mina*");
}

#[test]
fn a_keeper_from_before_logins_lets_a_child_play_and_its_ranking_needs_an_update_and_is_never_live() {
    let home = Home::with_logins();
    let old = StandIn::older(&home);
    let mina = Page::open(&old.url, Device::TABLET);
    mina.press("Ranking");
    mina.sees("needs an update");
    mina.finds_that("!document.querySelector('.live')");
    mina.press("Close");
    mina.make_island();
    mina.is_saved();
}
