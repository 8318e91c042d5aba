//! Selling, buying, wearing and fixing.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;
use crate::mining::with_a_ruby;

fn turns_to(page: &Page, tab: &str) {
    page.tap(page.find("tab", tab));
}

pub fn has_coins(page: &Page, coins: u32) {
    page.finds_that(&format!("document.querySelector('.purse').innerText == '{coins}'"));
}

fn wears(page: &Page, gear: &str) {
    page.finds_that(&format!("(isles.inspect().look.outfit ?? []).join() == {gear:?}"));
}

/// Reloads the page, as a player who has these totals from another device.
pub fn comes_back_with(page: &Page, home: &Home, totals: &str) {
    comes_back_with_in(page, home, "progress", totals);
}

/// The same, in this part of the profile.
pub fn comes_back_with_in(page: &Page, home: &Home, part: &str, totals: &str) {
    page.is_saved();
    let store = format!(
        "void (indexedDB.open('little-isles').onsuccess = ({{ target: {{ result: database }} }}) => {{
            const settings = database.transaction('settings', 'readwrite').objectStore('settings');
            settings.transaction.oncomplete = () => (database.close(), window.isStored = true);
            settings.get('profile').onsuccess = ({{ target: {{ result }} }}) => {{
                const progress = {{ devices: {{ other: {totals} }} }};
                settings.put(JSON.stringify({{ ...JSON.parse(result), {part}: progress }}), 'profile');
            }};
        }})"
    );
    page.evaluate(&store).unwrap();
    page.finds_that("window.isStored == true");
    page.go_to(&home.url());
    page.reopen_island();
}

#[test]
fn vegetables_are_sold_for_sneakers_which_are_worn_and_kept_over_a_reload() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    mina.press("Basket");
    turns_to(&mina, "Sell");
    mina.press("Sell one: Carrot");
    has_coins(&mina, 1);
    turns_to(&mina, "Shop");
    mina.press("Buy: Bouncy Sneakers");
    mina.sees("You need 19 more coins.");
    mina.press("Buy: Zoomy Sneakers");
    mina.sees("Buy the Bouncy Sneakers first.");
    turns_to(&mina, "Sell");
    ["Sell all: Corn", "Sell all: Pumpkin", "Sell all: Watermelon"].into_iter().for_each(|sale| mina.press(sale));
    has_coins(&mina, 25);
    turns_to(&mina, "Shop");
    mina.press("Buy: Bouncy Sneakers");
    wears(&mina, "bouncy_sneakers");
    turns_to(&mina, "Backpack");
    for worn in ["", "bouncy_sneakers"] {
        mina.press("Bouncy Sneakers");
        wears(&mina, worn);
    }
    mina.is_saved();

    mina.go_to(&home.url());
    mina.press("Change me");
    mina.press("Surprise me");
    mina.press("Close");
    mina.reopen_island();
    mina.press("Basket");
    has_coins(&mina, 5);
    turns_to(&mina, "Backpack");
    mina.finds_that("!!document.querySelector('[aria-label=\"Bouncy Sneakers\"][aria-pressed=true]')");
}

#[test]
fn a_friend_sees_a_worn_out_sword_in_hand_only_once_it_is_fixed_and_a_jewel_is_taken_from_the_basket() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let totals = "{ 'gained.coins': 25, 'gained.ruby': 1, 'bought.foam_sword': 1, 'wore.foam_sword': 60 }";
    comes_back_with(&mina, &home, totals);
    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.visit(&mina);
    mina.press("Basket");
    turns_to(&mina, "Backpack");
    mina.press("Foam Sword");
    mina.sees("That is worn out.");
    wears(&mina, "");
    mina.press("Fix: Foam Sword");
    has_coins(&mina, 5);
    mina.press("Foam Sword");
    theo.finds_that("isles.inspect().friends[0].look.outfit?.join() == 'foam_sword'");
    turns_to(&mina, "Basket");
    mina.press("Ruby");
    mina.button_is("Ruby", "active");
}

#[test]
fn the_bomb_rods_last_pop_gives_a_ruby_and_then_it_is_said_to_be_worn_out_and_the_next_best_is_held() {
    let home = Home::start();
    let mina = hosting(&home, Device::COMPUTER, &with_a_ruby(lawn(&[]), [0, 0, 4]));
    comes_back_with(&mina, &home, "{ 'bought.foam_sword': 1, 'bought.bomb_rod': 1, 'wore.bomb_rod': 69 }");
    for weapon in ["foam_sword", "bomb_rod"] {
        mina.press_key("KeyN");
        wears(&mina, weapon);
    }
    mina.press("Bop");
    mina.sees("Your Bomb Rod is worn out.");
    has_in_basket(&mina, "Ruby", 1);
    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.visit(&mina);
    theo.finds_that("isles.inspect().friends[0]?.look.outfit?.join() == 'foam_sword'");
}

#[test]
fn a_friend_sees_a_punch_and_a_swing_and_the_next_weapon_key_goes_round_to_a_bare_hand() {
    const SWINGING: &str = "isles.inspect().swings > 0";
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    comes_back_with(&mina, &home, "{ 'bought.foam_sword': 1, 'bought.bubble_blaster': 1 }");
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    mina.button_is("Bop", "hidden");
    theo.catches(SWINGING, || mina.press_key("KeyX"));
    for weapon in ["foam_sword", "bubble_blaster"] {
        mina.press_key("KeyN");
        wears(&mina, weapon);
    }
    theo.finds_that("isles.inspect().swings == 0");
    theo.catches(SWINGING, || mina.press("Bop"));
    mina.press_key("KeyN");
    wears(&mina, "");
}

#[test]
fn a_tablet_has_a_button_for_the_next_weapon_once_there_is_one() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device { width: 1024, height: 768, ..Device::TABLET }, &[]);
    mina.button_is("Next weapon", "hidden");
    comes_back_with(&mina, &home, "{ 'bought.foam_sword': 1 }");
    for weapon in ["foam_sword", ""] {
        mina.press("Next weapon");
        wears(&mina, weapon);
    }
}

#[test]
fn the_title_has_the_shop_and_the_backpack_with_no_island_open() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    mina.press("Shop");
    turns_to(&mina, "Sell");
    ["Sell all: Corn", "Sell all: Pumpkin", "Sell all: Watermelon"].into_iter().for_each(|sale| mina.press(sale));
    turns_to(&mina, "Shop");
    mina.press("Buy: Bouncy Sneakers");
    wears(&mina, "bouncy_sneakers");
    ["Close", "Backpack", "Bouncy Sneakers"].into_iter().for_each(|button| mina.press(button));
    wears(&mina, "");
    assert_eq!(mina.inspect().screen, "title");
}
