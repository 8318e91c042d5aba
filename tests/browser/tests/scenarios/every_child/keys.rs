use isles_browser_tests::{Device, Game, Home, Page, Player};

use super::FOCUSED;
use crate::lawn::*;

/// Presses `key` until this has the focus, and sees that it is then wholly on the screen.
#[track_caller]
fn steps_to(page: &Page, key: &str, name: &str) {
    page.finds_that("!document.getAnimations().length");
    let mut passed = Vec::new();
    while page.read::<String>(FOCUSED) != name {
        page.press_key(key);
        passed.push(page.read::<String>(FOCUSED));
        assert!(passed.len() < 40, "never got to {name:?}: {passed:?}");
    }
    page.finds_that(
        "((it, box = it.getBoundingClientRect()) => box.left >= 0 && box.right <= innerWidth
            && it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))(document.activeElement)",
    );
}

#[test]
fn with_text_at_twice_the_size_keys_alone_make_an_island_change_a_setting_and_leave() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device { width: 1024, height: 600, ..Device::COMPUTER });
    mina.set_text_size(200);
    mina.finds_that("parseFloat(getComputedStyle(document.body).fontSize) >= 32 && !!document.querySelector('.title')");
    // It shows once the keeper has said that guests may play.
    mina.find("button", "Make an island");
    let choose = |key, name| {
        steps_to(&mina, key, name);
        mina.press_key("Enter");
    };
    ["Make an island", "Flat Land", "Cozy", "Make it"].into_iter().for_each(|name| choose("Tab", name));
    mina.arrives_as("host");
    mina.press_key("Escape");
    choose("Tab", "Settings");
    choose("ArrowDown", "Comfort");
    choose("ArrowDown", "Calm motion");
    mina.finds_that("document.activeElement.ariaChecked == 'true'");
    choose("Tab", "Back");
    mina.finds_that(&format!("{FOCUSED} == 'Comfort'"));
    mina.press_key("Escape");
    mina.press_key("Escape");
    choose("Tab", "Leave island");
    mina.wait_for("the title", |seen| seen.screen == "title");
}

#[test]
fn keys_alone_look_round_and_build_and_pick_up_at_a_ring_that_the_first_press_only_shows() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let before = mina.comes_to_rest();
    mina.press_key("Enter");
    mina.finds_that("!document.querySelector('.aim-ring').hidden");
    mina.key_down("BracketRight");
    mina.wait_for("the view to turn", |seen| (seen.camera[0] - before.camera[0]).abs() > 1.0);
    mina.key_up("BracketRight");
    assert_eq!(mina.comes_to_rest().cells_hash, before.cells_hash);

    mina.changes_cells(|| mina.press_key("Enter"));
    mina.comes_to_rest();
    mina.press_key("Backspace");
    mina.has_cells(&before.cells_hash.unwrap());
    mina.press_key("Escape");
    mina.finds_that("document.querySelector('.aim-ring').hidden");
}

#[test]
fn a_key_is_moved_swaps_with_the_one_that_was_there_is_kept_and_can_be_put_back() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.press_key("KeyK");
    mina.press("Change keys");
    mina.press("Forward: W");
    mina.press_key("F2");
    mina.sees("That key has a job of its own.");
    mina.press_key("KeyE");
    mina.find("button", "Forward: E");
    mina.find("button", "Toy box: W");
    mina.press("Close");
    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();

    let start = mina.comes_to_rest().position.unwrap();
    mina.key_down("KeyE");
    mina.wait_for("a walk", |seen| seen.position.is_some_and(|now| now[2] > start[2] + 1.0));
    mina.key_up("KeyE");
    mina.comes_to_rest();
    mina.press_key("KeyW");
    mina.window_is(Some("Toy box"));
    mina.finds_that("document.querySelector('.window header kbd').textContent == 'W'");

    mina.press_key("KeyK");
    mina.press("Change keys");
    mina.press("Put all keys back");
    mina.find("button", "Forward: W");
    mina.press_key("KeyE");
    mina.window_is(Some("Toy box"));
}
