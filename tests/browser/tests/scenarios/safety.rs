//! What keeps an island friendly: phrases, muting, the passcode, and sending a visitor home.

use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell};

use crate::lawn::*;

fn has_heard(page: &Page, lines: &[&str]) {
    page.press("Talk");
    page.window_is(Some("Talk"));
    page.finds_that(&format!(
        "[...document.querySelectorAll('[role=dialog] p > bdi')].map((line) => line.innerText).join('|') == {:?}",
        lines.join("|")
    ));
    page.press("Close");
}

#[test]
fn rude_words_are_masked_talk_can_be_limited_to_phrases_and_anyone_can_mute_anyone() {
    for (owners, guests) in EACH_WAY_ROUND {
        talk_safely(owners, guests);
    }
}

fn talk_safely(owners: Device, guests: Device) {
    let home = Home::start();
    let mina = on_a_lawn(&home, owners, &[]);
    let theo = Page::open(&home.url(), guests);
    theo.visit(&mina);
    mina.start_typing(owners);
    mina.retype("you idiot");
    mina.press_key("Enter");
    has_heard(&theo, &["you *****"]);

    flips_rule(&mina, "Talk with phrases only");
    mina.press("Close");
    theo.press("Talk");
    theo.finds_that("!!document.querySelector('.talk-phrases') && !document.querySelector('[role=dialog] input')");
    mina.catches(&has_bubble("👋 Hello!"), || theo.press("Hello!"));

    theo.press("Menu");
    theo.press("Mute *");
    theo.press("Close");
    theo.finds_that("[...document.querySelectorAll('[role=listitem]')].some((tag) => tag.innerText == '🔇')");
    mina.press("Talk");
    mina.press("😀");
    has_heard(&mina, &["you *****", "👋 Hello!", "😀"]);
    has_heard(&theo, &["👋 Hello!"]);
    theo.press("Menu");
    theo.press("Mute *");
    theo.press("Close");
    has_heard(&theo, &["you *****", "👋 Hello!", "😀"]);
}

#[test]
fn a_new_friend_gives_the_passcode_once_has_tea_and_can_be_sent_home() {
    for (owners, guests) in EACH_WAY_ROUND {
        visit_with_a_passcode(owners, guests);
    }
}

fn visit_with_a_passcode(owners: Device, guests: Device) {
    let home = Home::start();
    let set = [([0, 0, 1], BlockId::CHAIR), ([1, 0, 1], BlockId::TEA_TABLE), ([2, 0, 1], BlockId::CHAIR)];
    let mina = on_a_lawn(&home, owners, &set.map(|(at, block)| (at, Cell::of(block))));
    flips_rule(&mina, "Passcode");
    keys_in(&mina, "0427", "Done");
    mina.finds_that("!!document.querySelector('[role=dialog] [aria-label=\"0427\"]')");
    mina.press("Close");

    let theo = Page::open(&home.url(), guests);
    theo.try_code(&mina.code());
    keys_in(&theo, "1111", "Go");
    theo.sees("That is not the passcode.");
    keys_in(&theo, "0427", "Go");
    theo.arrives_as("guest");
    theo.press("Menu");
    theo.press("Leave island");
    mina.wait_for("to be alone", |seen| seen.players == 1);
    theo.visit(&mina);

    mina.press("Sit down");
    // Or both might make for the same chair.
    theo.wait_for("Mina to be seated", |seen| seen.friends.iter().any(|mina| mina.position[2] > START.z as f32 + 1.0));
    theo.press("Sit down");
    theo.sees("Tea Party");

    mina.press("Menu");
    mina.press("Send *");
    mina.press("Send them home");
    theo.sees("has sent you home");
    assert_eq!(theo.inspect().screen, "title");
}
