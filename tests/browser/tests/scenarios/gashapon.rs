//! The capsule machines' windows, and the collections.

use isles_browser_tests::{Device, Home, Page, Player, until};
use isles_catalog::{BlockId, Cell};
use isles_island::quests::Stage;

use crate::driver::Driver;
use crate::lawn::{Looking, hosting, lawn, on_a_lawn};
use crate::shop::{comes_back_with, comes_back_with_in, has_coins};

/// How many toys the shelf shows, counting doubles.
fn has_toys(page: &Page, toys: u32) {
    page.finds_that(&format!(
        "[...document.querySelectorAll('.toy-grid button:not(.missing) b')]
            .reduce((sum, count) => sum + Number(count.textContent.slice(1)), 0) == {toys}"
    ));
}

fn turns(page: &Page) {
    page.finds_that("document.querySelector('[aria-label=Turn]').ariaDisabled == 'false'");
    page.press("Turn");
}

#[test]
fn turns_take_coins_and_each_capsules_toy_joins_the_collection_whether_tapped_keyed_or_left_shut() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[([0, 0, 2], Cell::of(BlockId::GASHAPON))]);
    comes_back_with(&mina, &home, "{ 'gained.coins': 17 }");
    mina.button_is("Get a capsule toy", "normal");
    mina.press_key("KeyQ");
    mina.window_is(Some("Gashapon"));
    ["0 / 18", "72 in 100", "3 in 100"].into_iter().for_each(|words| mina.sees(words));

    mina.press_key("Space");
    has_coins(&mina, 12);
    mina.find("button", "Open it");
    has_toys(&mina, 0);
    mina.press_key("Enter");
    mina.sees("New!");
    let first: String = mina.read("document.querySelector('.toy-shown b').innerText");
    mina.find("button", &first);

    turns(&mina);
    mina.press("Capsule");
    has_toys(&mina, 2);
    turns(&mina);
    has_coins(&mina, 2);
    mina.catches("document.body.innerText.includes('It is in your collection')", || mina.press("Close"));
    mina.press("Get a capsule toy");
    has_toys(&mina, 3);
    mina.catches("document.body.innerText.includes('You need 3 more coins')", || mina.press("Turn"));
    has_coins(&mina, 2);

    ["Close", "Menu", "Stickers"].into_iter().for_each(|button| mina.press(button));
    mina.sees("First Capsule ✓");
    assert!(mina.locate("button", "Monster figures").is_err());
    mina.press("Capsule toys");
    has_toys(&mina, 3);
    mina.press("Not found yet");
    mina.sees("Look for it in a Gashapon!");
    mina.press(&format!("{first}*"));
    mina.finds_that(&format!("document.querySelector('.toy-shown b').innerText == {first:?}"));
}

/// Runs the page's clock fast until an expression is true.
fn time_flies_until(page: &Page, expression: &str) {
    page.evaluate(&format!(
        "void ((real, lead = 0) => {{
            performance.now = () => real() + lead;
            const timer = setInterval(() => ({expression}) ? clearInterval(timer) : lead += 1500, 50);
        }})(performance.now.bind(performance))"
    ))
    .unwrap();
    page.finds_that(expression);
}

#[test]
fn the_monster_gashapon_turns_up_on_the_isle_gives_a_figure_for_ten_coins_and_takes_its_window_when_it_goes() {
    const IS_HERE: &str = "!!document.querySelector('.visit-tag')";
    let (home, mut island) = (Home::start(), lawn(&[]));
    island.put((), Stage(5));
    let mina = hosting(&home, Device::COMPUTER, &island);
    comes_back_with_in(&mina, &home, "isle_progress", "{ 'gained.coins': 25, 'toy.dino': 1 }");
    time_flies_until(&mina, IS_HERE);
    let (machine, driver) = (mina.read::<glam::Vec3>("isles.inspect().monsterGashapon"), Driver::at(&mina));
    until("the walk to the machine", || {
        driver.steer(|feet| Some(machine).filter(|machine| machine.distance(feet) > 1.9));
        mina.locate("button", "Get a monster figure")
    });
    driver.steer(|_| None);
    mina.comes_to_rest();
    mina.press_key("KeyQ");
    mina.window_is(Some("Monster Gashapon"));
    ["0 / 10", "62 in 100", "30 in 100", "8 in 100"].into_iter().for_each(|words| mina.sees(words));
    turns(&mina);
    has_coins(&mina, 15);
    mina.press("Capsule");
    mina.sees("New!");
    has_toys(&mina, 1);

    time_flies_until(&mina, &format!("!{IS_HERE}"));
    mina.window_is(None);
    mina.button_is("Get a monster figure", "hidden");
    ["Menu", "Stickers"].into_iter().for_each(|button| mina.press(button));
    mina.sees("Pocket Grump ✓");
    assert!(mina.locate("button", "Capsule toys").is_err());
    mina.press("Monster figures");
    mina.sees("1 / 10");
    has_toys(&mina, 1);
    mina.press_key("KeyI");
    mina.tap(mina.find("tab", "Backpack"));
    mina.sees("Your backpack is empty.");
}
