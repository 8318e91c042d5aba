//! The owner's say over what visitors do: taking it back, keeping it, and how many may come.

use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::BlockId;
use isles_features::animals::Animal;
use isles_features::vehicles::Parked;

use crate::lawn::*;
use crate::resting::logged_in;

/// Bo has built two lamps and Cy has dug a brick since its owner left.
const VISITED: &[u8] = include_bytes!("../../../../fixtures/islands/3/visited.isle");

fn opens_fix_my_island(owner: &Page) {
    owner.press("Menu");
    owner.press("Fix my island");
}

#[test]
fn the_owner_takes_back_a_friends_work_undoes_that_and_rewinds_after_a_reload() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let bare = built_hash(&lawn_with(&[]));
    let theo = Page::open(&home.url(), Device::COMPUTER);
    theo.visit(&mina);
    let built = theo.build_clear_of_friend();
    mina.has_cells(&built);

    opens_fix_my_island(&mina);
    mina.sees("1 built");
    mina.press("Take back what *");
    theo.has_cells(&bare);
    mina.press("Undo that");
    theo.has_cells(&built);
    theo.leave();

    mina.leave();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.has_cells(&built);
    opens_fix_my_island(&mina);
    mina.press("1 hour*");
    mina.has_cells(&bare);
    mina.sees("The island went back 1 hour.");
}

#[test]
fn an_owner_who_was_away_is_asked_until_they_answer_and_can_go_back() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    mina.press("My islands");
    mina.open_file(VISITED);
    mina.window_is(Some("While you were away"));
    mina.sees("2 built");
    mina.sees("1 dug");
    mina.press("Look first");
    mina.leave();

    mina.reopen_island();
    mina.press("Look first");
    mina.press("While you were away");
    mina.changes_cells(|| mina.press("Go back"));
    mina.press("OK");
    let island = mina.island();
    assert_eq!([BlockId::LAMP, BlockId::BRICK_BLUE].map(|block| count(island.grid(), block)), [0, 1]);
    mina.finds_that("!document.body.innerText.includes('While you were away')");
}

#[test]
fn the_open_list_goes_by_the_limit_that_the_owner_sets() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let [theo, zoe] = [Device::TABLET; 2].map(|device| Page::open(&home.url(), device));
    theo.visit(&mina);
    mina.press("Menu");
    mina.press("Island rules");
    mina.tap(mina.find("radio", "2"));
    zoe.press("Visit a friend");
    zoe.sees("Full");
    mina.tap(mina.find("radio", "32"));
    zoe.press("Visit The Lawn, 2 playing");
    zoe.arrives_as("guest");
}

#[test]
fn the_news_of_a_rewind_leaves_the_world_editor_in_reach() {
    let home = Home::with_logins();
    let mina = logged_in(&home, "Mina", Device::PHONE_UPRIGHT);
    mina.press("My islands");
    mina.open_file(&lawn_with(&[]));
    mina.press("Menu");
    mina.press("Make this a world");
    mina.find("button", "World editor");
    mina.changes_cells(|| mina.tap(mina.top_of([0, -1, 2])));
    opens_fix_my_island(&mina);
    mina.changes_cells(|| mina.press("1 minute*"));
    mina.sees("The island went back 1 minute.");
    mina.press("World editor");
    mina.window_is(Some("World editor"));
}

#[test]
fn animals_and_vehicles_that_a_friend_sent_away_are_called_back() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    mina.press("My islands");
    mina.open_file(include_bytes!("../../../../fixtures/islands/12/emptied.isle"));
    opens_fix_my_island(&mina);
    mina.sees("2 sent away");
    mina.press("Take back what *");
    mina.press("OK");
    let island = mina.island();
    assert_eq!((island.rows::<Animal>().len(), island.rows::<Parked>().len()), (1, 1));
}
