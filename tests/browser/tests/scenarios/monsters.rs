//! Monsters and HP.

use glam::Vec3;
use isles_browser_tests::{Device, Home, Page, Player, until};
use isles_features::monsters::MonstersOn;

use crate::driver::Driver;
use crate::lawn::*;

const HP: &str = "document.querySelector('[role=meter]:not([hidden])')?.ariaValueNow";

fn nearest_monster(page: &Page, feet: Vec3) -> Option<Vec3> {
    let all: Vec<Vec3> = page.read("isles.inspect().monsters.map((it) => it.position)");
    all.into_iter().min_by(|one, other| one.distance(feet).total_cmp(&other.distance(feet)))
}

/// Keeps within `near` of the nearest monster, doing `meanwhile` there, until an expression is true.
#[track_caller]
fn hunts(driver: &Driver, near: f32, meanwhile: impl Fn(Vec3), is_done: &str) {
    until(is_done, || {
        let page = driver.page;
        let (feet, start) = (page.feet(), START.as_vec3());
        let monster = nearest_monster(page, feet);
        // No monster comes into the safe place round the start.
        let is_there = |monster: &Vec3| monster.distance(feet) <= near && feet.distance(start) > 10.0;
        driver.steer(|_| monster.filter(|monster| !is_there(monster)));
        monster.filter(is_there).into_iter().for_each(&meanwhile);
        (page.evaluate(is_done)? == true).then_some(()).ok_or(format!("it is at {monster:?}, and the player at {feet}"))
    });
    driver.steer(|_| None);
}

#[test]
fn monsters_turned_on_in_make_an_island_come_out_can_be_disguised_and_go_when_turned_off() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    mina.press("Make an island");
    mina.tap(mina.find("switch", "Monsters"));
    mina.press("Make it");
    mina.finds_that(&format!("{HP} == '100' && isles.inspect().monsters.length > 0"));
    mina.button_is("Bop", "normal");
    mina.press("Menu");
    mina.press("Settings");
    mina.tap(mina.find("switch", "No spiders or mosquitos"));
    mina.finds_that("isles.inspect().monsters.every((it) => it.isDisguised)");
    mina.press("Close");
    flips_rule(&mina, "Monsters");
    mina.finds_that(&format!("!{HP} && isles.inspect().monsters.length == 0"));
}

#[test]
fn a_monster_bumps_hp_off_a_click_on_it_only_says_how_and_x_pops_it_from_up_close() {
    let home = Home::start();
    let mut island = lawn(&[]);
    island.put((), MonstersOn(true));
    let mina = hosting(&home, Device::COMPUTER, &island);
    let driver = Driver::at(&mina);
    mina.finds_that("isles.inspect().monsters.length > 0");
    mina.catches("isles.inspect().swings == 1", || mina.press_key("KeyX"));
    hunts(&driver, 3.0, |_| {}, &format!("{HP} < 100"));
    mina.finds_that("!document.querySelector('.foe-hearts')");

    // A click that misses then builds nothing in the way.
    mina.press("Paint");
    let click = |monster: Vec3| mina.tap_blindly(mina.pixel_now(monster + Vec3::Y * 0.4 - START.as_vec3()));
    hunts(&driver, 3.0, click, "document.body.innerText.includes('Get right up close')");
    hunts(&driver, 1.9, |_| mina.press_key("KeyX"), "isles.inspect().counts.monsters > 0");
    mina.sees("Pop!");
}

#[test]
fn the_first_lesson_waits_while_a_monster_is_close_and_goes_on_when_there_is_none() {
    const LESSON: &str = "document.querySelector('.lesson-place').firstElementChild";
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.finds_that(&format!("!!{LESSON}"));
    flips_rule(&mina, "Monsters");
    mina.press("Close");
    mina.finds_that("isles.inspect().monsters.length > 0");
    hunts(&Driver::at(&mina), 3.0, |_| {}, &format!("!{LESSON}"));
    flips_rule(&mina, "Monsters");
    mina.press("Close");
    mina.finds_that(&format!("!!{LESSON}"));
}
