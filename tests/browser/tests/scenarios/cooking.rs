//! A cooking class.

use isles_browser_tests::{Device, Home, Player};
use isles_catalog::{BlockId, Cell};
use isles_features::cooking::RECIPES;

use crate::lawn::*;

#[test]
fn a_pizza_comes_together_step_by_step_with_a_slip_that_costs_its_coin_and_then_it_alone_has_a_break() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[([0, 0, 1], Cell::of(BlockId::STOVE))]);
    mina.press("Cook something");
    mina.press("Pizza");
    for (done, step) in RECIPES[1].steps.iter().enumerate() {
        mina.sees(step.clue);
        if done == 1 {
            let others =
                format!("document.querySelector('.answers button:not([aria-label={:?}])').ariaLabel", step.name);
            mina.press(&mina.read::<String>(&others));
            mina.sees("Not that one!");
        }
        let last_layer = "[...document.querySelectorAll('.dish-layer')].findLastIndex((layer) => !layer.hidden)";
        mina.finds_that(&format!("{last_layer} == {done}"));
        mina.press(step.name);
        mina.finds_that(&format!("{last_layer} == {done} + 1"));
        mina.press(if done < 3 { "Next" } else { "Finish" });
    }
    mina.sees("Pizza, ready to eat. Yum!");
    mina.find("image", "Coins: 3");
    mina.press("Done");
    mina.finds_that(
        "[...document.querySelectorAll('.topics :disabled')].map((one) => one.ariaLabel).join() == 'Pizza'",
    );
    mina.press("Close");
    mina.sees("Little Chef");
}
