//! A class at school.

use isles_browser_tests::{Device, Home, Page, Player};
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::school::{ELEMENTARY, bank};

use crate::lawn::*;

/// The right answer to the written question on the board, and a wrong one.
fn answers(page: &Page) -> (&'static str, &'static str) {
    let asked: String = page.read("document.querySelector('.chalkboard p').innerText");
    let answers: Vec<_> = bank::entries(ELEMENTARY).find(|entry| entry.question == asked).unwrap().answers().collect();
    (answers[0], answers[1])
}

#[test]
fn a_class_is_taken_at_the_chalkboard_for_coins_with_a_mistake_put_right_and_then_it_is_break_time_at_the_desk_too() {
    let home = Home::start();
    let board = Cell::of(BlockId::CHALKBOARD).with_facing(Facing::North);
    let furniture = vec![([0, 1, 1], board), ([0, 0, -4], Cell::of(BlockId::SCHOOL_DESK))];
    let mina =
        on_a_lawn(&home, Device::COMPUTER, &[furniture, filled([-1, 0, -5], [1, 3, -5], BlockId::GLASS)].concat());
    mina.button_is("Take a class", "normal");
    mina.press_key("KeyQ");
    mina.press("Elementary, year 2");
    mina.sees("Find the missing number");
    let place: u8 = mina.read(
        "[...document.querySelectorAll('.answers button')].findIndex((button) => eval(document.querySelector('.chalkboard p')
            .innerText.replace('?', button.ariaLabel).replace('=', '==').replace('−', '-').replace('×', '*')))",
    );
    mina.press_key(&format!("Digit{}", place + 1));
    mina.sees("That's right!");
    mina.press_key("Enter");

    mina.sees("Take your time.");
    let (right, wrong) = answers(&mina);
    mina.press(wrong);
    mina.sees(&format!("Good try! The answer is:\n{right}"));
    mina.finds_that(&format!("document.querySelector('.answers .correct').ariaLabel == {right:?}"));
    mina.press("Next");
    mina.sees("Here is the last one!");
    mina.press(answers(&mina).0);
    mina.press("Finish");
    mina.sees("2 / 3");
    mina.find("image", "Coins: 2");
    mina.press("Done");
    mina.sees("Break: 1:5");
    mina.press("Close");
    mina.sees("School Day");

    mina.key_down("KeyS");
    mina.button_is("Sit down", "normal");
    mina.key_up("KeyS");
    mina.press_key("KeyQ");
    mina.find("button", "Put your hand up");
    mina.press_key("Enter");
    mina.window_is(Some("School"));
    mina.finds_that("document.querySelectorAll('.topics :disabled').length == 2");
}
