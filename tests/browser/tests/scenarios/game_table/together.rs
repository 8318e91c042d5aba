//! Several screens round one table.

use isles_browser_tests::Game;

use super::looking::*;
use super::*;

const GAME: &str = "game: Pairs\nplayers: 2\ntable: 400 x 300\nspot: 60, 0 Here
pile: Deck\nat: -60, 0\nface down: yes\ndeal: 2\ncards: red 1 2 3 4 5 6 7 8";
const OLD_TV: Device = Device { width: 960, height: 540, webgl2: false, ..Device::COMPUTER };

fn code_shown(page: &Page, within: &str) -> String {
    page.finds_that(&format!("document.querySelector('{within} .qr')?.naturalWidth > 0"));
    page.read(&format!("document.querySelector('{within} .code').ariaLabel"))
}

/// From the open Connect window. It gives the displays' code.
fn lets_displays_in(host: &Page) -> String {
    host.tap(host.find("radio", "Displays"));
    host.tap(host.find("switch", "Show this table on a TV"));
    host.sees("?display=");
    code_shown(host, ".connect")
}

#[test]
fn two_phones_a_spectator_and_a_display_play_a_hand() {
    let home = Home::start();
    let mina = at_a_table(&home, PHONE, GAME);
    let [theo, gran] = [PHONE, Device::PHONE_UPRIGHT].map(|device| {
        let page = Page::open(&format!("{}?code={}", home.url(), mina.code()), device);
        sits_down(&page);
        page
    });
    let [minas_name, theos_name, grans_name] = [&mina, &theo, &gran].map(|page| page.inspect().shown_name);
    ["Menu", "Connect"].iter().for_each(|name| mina.press(name));
    let tv = Page::open(&format!("{}?display={}", home.url(), lets_displays_in(&mina)), OLD_TV);
    mina.sees("Displays showing it: 1");
    ["Back", "Game", "Deal again"].iter().for_each(|name| mina.press(name));
    stand(&theo, ".mine .bottom-left", &["+Left hand: 2"]);
    stand(&mina, ".table .top .start", &["End Turn"]);
    stand(&theo, ".table .top", &[&minas_name, "-Undo", "-Redo"]);
    let (hers, his) = (pieces_in(&mina, LEFT_HAND), pieces_in(&theo, LEFT_HAND));
    let all_see_on_top = |card: &str| {
        for page in [&mina, &theo, &gran, &tv] {
            page.finds_that(&format!("!!document.querySelector(`.world .sprite:not(.ringed) [aria-label='{card}']`)"));
        }
    };

    mina.drag(piece(&mina, &hers[0]), middle_of(&mina, ".spot"));
    all_see_on_top(&hers[0]);
    mina.press("End Turn");
    stand(&mina, ".table .top .start", &[]);
    theo.sees("Your turn!");
    tv.finds_that(&format!("document.querySelector('.display-players .turn bdi').innerText == {theos_name:?}"));
    theo.drag(piece(&theo, &his[1]), middle_of(&theo, ".spot"));
    all_see_on_top(&his[1]);
    theo.press("Undo");
    shows(&theo, LEFT_HAND, &[&his[0], &his[1]]);
    stand(&theo, ".table .top .end", &["-Undo", "Redo"]);
    theo.press("Redo");
    all_see_on_top(&his[1]);
    theo.drag(piece(&theo, &his[0]), theo.find("button", &minas_name));
    shows(&mina, LEFT_HAND, &[&hers[1], &his[0]]);
    mina.press("Undo");
    shows(&theo, LEFT_HAND, &[&his[0]]);
    theo.tap(piece(&theo, &his[0]));
    let head = theo.find("button", &minas_name);
    theo.drag(head, beside(head, 0.0, 60.0));
    shows(&mina, LEFT_HAND, &[&hers[1], &his[0]]);
    theo.press_key("Enter");
    stand(&mina, ".table .top .start", &["End Turn"]);

    stand(&gran, "", &["Menu", &minas_name, &theos_name]);
    gran.press(&minas_name);
    shows(&gran, ".band.opponents", &["Face-down card"; 2]);
    gran.press(&minas_name);
    assert!(apart(middle_of(&gran, ".mat.shared"), middle_of(&gran, ".felt .clear")) < 2.0);
    theo.press(&minas_name);
    stand(&theo, ".opponents", &["+Their left hand: 2", "Their right hand: 0"]);
    theo.press("Their right hand: 0");
    stand(&theo, ".opponents", &["Their left hand: 2", "+Their right hand: 0"]);
    assert_eq!(tv.names("button"), ["Stop showing"]);
    for page in [&theo, &gran, &tv] {
        assert!(!pieces_in(page, "body").contains(&hers[1]));
    }

    let changes = [format!("Make {theos_name} a spectator"), format!("Make {grans_name} a player")];
    ["Menu", "Party", &changes[0], &changes[1], "End Turn"].iter().for_each(|name| mina.press(name));
    stand(&theo, ".table .corner", &["Menu"]);
    stand(&theo, ".mine", &[]);
    stand(&gran, ".table .top .start", &["End Turn"]);
    stand(&gran, ".mine .left", &["-To left hand", "Left hand protection"]);
}

#[test]
fn a_games_night_starts_from_the_title_and_its_display_needs_no_login_and_outlasts_a_reload_and_a_handover() {
    let home = Home::with_logins();
    let [mina, theo] = ["Mina", "Theo"].map(|name| Page::open(&home.add_login(name), PHONE));
    mina.is_logged_in_as(Some("Mina"));
    mina.press("Games night");
    let islands_code = code_shown(&mina, ".connect");
    let code = lets_displays_in(&mina);
    mina.press("Close");
    mina.drag(piece(&mina, "Face-down card"), middle_of(&mina, LEFT_HAND));

    let tv = Page::open(&home.url(), Device::COMPUTER);
    tv.press("Be a display");
    for (typed, outcome) in [(&islands_code, "No table has that code."), (&code, "Playing cards")] {
        typed.chars().for_each(|digit| tv.press(&digit.to_string()));
        tv.press("Show it");
        tv.sees(outcome);
        if *typed != code {
            tv.press("OK");
        }
    }
    assert_eq!(code_shown(&tv, ".display-card"), islands_code);
    let shows_a_deck_of = |count: u32| {
        tv.finds_that(&format!("document.querySelector('.pile-count')?.innerText.endsWith('{count}') && !document.querySelector('.display-news p')"));
    };
    shows_a_deck_of(53);

    let hand = pieces_in(&mina, LEFT_HAND);
    mina.is_saved();
    mina.go_to(&home.url());
    tv.sees("Waiting for the table…");
    ["Games night", "Close"].iter().for_each(|name| mina.press(name));
    shows(&mina, LEFT_HAND, &[&hand[0]]);
    shows_a_deck_of(53);

    theo.is_logged_in_as(Some("Theo"));
    theo.visit(&mina);
    theo.drag(piece(&theo, "Face-down card"), middle_of(&theo, LEFT_HAND));
    shows_a_deck_of(52);
    mina.wait_for("an heir", |seen| seen.has_heir);
    ["Menu", "Leave island"].iter().for_each(|name| mina.press(name));
    theo.arrives_as("host");
    tv.find("image", "Away");
    for count in [53, 54] {
        theo.press("Undo");
        shows_a_deck_of(count);
    }
    ["Menu", "Connect"].iter().for_each(|name| theo.press(name));
    theo.tap(theo.find("radio", "Displays"));
    theo.tap(theo.find("switch", "Show this table on a TV"));
    tv.sees("The table's host has switched displays off.");
}

#[test]
fn two_who_reach_for_one_deck_are_told_who_has_it_and_never_keep_each_other_from_it() {
    let home = Home::start();
    let mina = at_a_table(&home, PHONE, GAME);
    let theo = Page::open(&format!("{}?code={}", home.url(), mina.code()), PHONE);
    sits_down(&theo);
    let (deck, hand) = (piece(&theo, "Face-down card"), middle_of(&theo, LEFT_HAND));
    let holds = |page: &Page, count: u32| stand(page, ".mine .bottom-left", &[&format!("+Left hand: {count}")]);
    mina.tap(piece(&mina, "Face-down card"));
    theo.finds_that("!!document.querySelector('.ringed')");
    theo.drag(deck, hand);
    theo.sees(&format!("{} has selected that.", mina.inspect().shown_name));
    mina.finds_that("!document.querySelector('.ringed')");

    let mut finger = mina.finger_down(0, deck);
    finger.slide_to(hand);
    theo.finds_that(&format!("document.querySelector('.ringed .piece').getBoundingClientRect().y > {}", deck.y + 80.0));
    theo.drag(deck, hand);
    holds(&theo, 1);
    finger.lift();
    holds(&mina, 1);
    theo.finds_that("document.querySelector('.head-count').dataset.mark == '1'");
}
