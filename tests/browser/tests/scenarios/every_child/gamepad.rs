//! Playing by gamepad alone.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use super::FOCUSED;
use crate::lawn::*;
use crate::pad::*;

#[test]
fn a_gamepad_alone_gets_from_the_title_to_building_and_back() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::COMPUTER);
    mina.find("button", "Make an island");
    mina.evaluate(PLUG_IN).unwrap();
    let pad = Pad(&mina);
    pad.press(A);
    mina.finds_that(&format!("{FOCUSED} == 'Make an island' && !document.querySelector('[role=dialog]')"));
    for name in ["Make an island", "Flat Land", "Cozy", "Make it"] {
        pad.chooses(name);
    }
    let start = mina.arrives_as("host").position.unwrap();

    mina.sees("Push the left stick to walk.");
    pad.push(1, -1.0);
    mina.wait_for("a walk", |seen| seen.position.is_some_and(|now| now[2] > start[2] + 3.5));
    pad.push(1, 0.0);
    mina.sees("Push the right stick to look around.");
    pad.push(2, 0.7);
    mina.sees("Press the bottom button to jump!");
    pad.push(2, 0.0);
    pad.press(A);
    mina.sees("pull the right trigger.");

    // Whatever has wandered into the ring gets a pull, so it may take another.
    let bare = mina.comes_to_rest().cells_hash.unwrap();
    let pulls_until = |trigger, is_done: &dyn Fn(&str) -> bool| {
        isles_browser_tests::until("the trigger to change the island", || {
            if !is_done(&mina.inspect().cells_hash.unwrap()) {
                pad.press(trigger);
            }
            is_done(&mina.inspect().cells_hash.unwrap()).then_some(()).ok_or("it has not".into())
        });
    };
    pulls_until(RIGHT_TRIGGER, &|cells| cells != bare);
    let built = mina.inspect().cells_hash.unwrap();
    mina.sees("pull the left trigger.");
    pulls_until(LEFT_TRIGGER, &|cells| cells != built);
    pad.press(LEFT);
    mina.has_cells(&built);

    pad.press(RIGHT_BUMPER);
    mina.finds_that("document.querySelector('.wall.bottom [aria-pressed=true] small').dataset.mark == '2'");
    pad.press(Y);
    mina.window_is(Some("Toy box"));
    pad.press(RIGHT_BUMPER);
    mina.finds_that("document.querySelector('[role=tab][aria-selected=true]').ariaLabel == 'Nature'");
    pad.press(B);
    mina.window_is(None);
    pad.press(SELECT);
    pad.chooses("Paint");
    mina.button_is("Paint", "active");
    pad.press(SELECT);
    mina.finds_that(&format!("{FOCUSED} == 'Paint'"));
    pad.press(B);

    pad.press(START_BUTTON);
    pad.chooses("Settings");
    pad.goes_to("Music");
    pad.press(RIGHT);
    mina.finds_that("document.activeElement.style.getPropertyValue('--full') == '60%'");
    pad.chooses("Comfort");
    pad.chooses("Gamepad");
    mina.sees("Next toy");
    (0..3).for_each(|_| pad.press(B));
    mina.finds_that(&format!("{FOCUSED} == 'Settings'"));
    pad.press(START_BUTTON);
    mina.window_is(None);

    let before = mina.comes_to_rest().position;
    pad.push(0, 1.0);
    mina.wait_for("a step aside", |seen| seen.position != before);
    mina.evaluate("pad.isPulledOut = true").unwrap();
    mina.comes_to_rest();
    mina.finds_that("document.querySelector('.aim-ring').hidden");

    mina.evaluate(PLUG_IN).unwrap();
    pad.press(START_BUTTON);
    pad.chooses("Leave island");
    mina.wait_for("the title", |seen| seen.screen == "title");
}

#[test]
fn select_goes_straight_to_a_gift_that_is_waiting() {
    let home = Home::start();
    let mina =
        on_a_lawn(&home, Device::COMPUTER, &[([2, 0, 4], isles_catalog::Cell::of(isles_catalog::BlockId::LAMP))]);
    mina.press("Copy");
    [[3, -1, 2], [0, -1, 6]].into_iter().for_each(|corner| mina.tap(mina.top_of(corner)));
    ["Copy it", "Keep it"].into_iter().for_each(|button| mina.press(button));
    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.visit(&mina);
    crate::builds::opens_stamps(&mina);
    ["Give, save or change *", "Give to a friend", "Give it to *"].into_iter().for_each(|button| mina.press(button));
    theo.find("button", "Take it");
    theo.evaluate(PLUG_IN).unwrap();
    Pad(&theo).press(SELECT);
    theo.finds_that(&format!("{FOCUSED} == 'Take it'"));
    Pad(&theo).press(A);
    mina.sees("took your stamp!");
}

#[test]
fn a_gamepad_alone_types_a_username_and_a_password_and_logs_in() {
    let home = Home::with_logins();
    home.add_login("Mina");
    let mina = Page::open(&home.url(), Device::COMPUTER);
    mina.find("button", "Log in");
    mina.evaluate(PLUG_IN).unwrap();
    let pad = Pad(&mina);
    pad.press(A);
    let types = |keys: &str| keys.chars().for_each(|key| pad.chooses(&key.to_string().replace(' ', "Space")));
    ["Log in", "Username", "Capitals", "M", "Capitals"].into_iter().for_each(|name| pad.chooses(name));
    types("ina");
    pad.chooses("Korean");
    types("ㅎㅏ");
    mina.sees("Mina하");
    pad.chooses("Rub out");
    pad.chooses("Rub out");
    mina.sees("Mina");
    // Some fields, such as an instance's name, are saved on this event alone.
    mina.evaluate("addEventListener('change', (event) => window.changedTo = event.target.value, true)").unwrap();
    pad.chooses("Done");
    mina.finds_that("window.changedTo == 'Mina'");
    pad.chooses("Password");
    types(Home::PASSWORD);
    mina.finds_that("document.querySelector('.letter-board bdi').innerText == '•'.repeat(15)");
    pad.press(B);
    pad.goes_to("Let me in");
    // The page loads afresh, and would never see it let go.
    mina.evaluate(&format!("pad.buttons[{A}].pressed = true")).unwrap();
    mina.is_logged_in_as(Some("Mina"));
}
