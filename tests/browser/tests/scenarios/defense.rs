//! Tower defense islands.

use isles_browser_tests::{Device, Game, Home, Page, Player, until};
use isles_features::defense::{self, BUILT_WITHIN, Defense, Pad, Road};
use isles_island::Spot;
use isles_island::about::About;

use crate::driver::Driver;
use crate::lawn::*;

#[track_caller]
fn shows(page: &Page, figure: &str, amount: &str) {
    page.finds_that(&format!(
        "document.querySelector('[role=status][aria-label={figure:?}] b')?.innerText == {amount:?}"
    ));
}

fn is_on(switch: &str) -> String {
    format!(
        "[...document.querySelectorAll('[role=switch]')].find((it) => it.innerText.includes({switch:?})).ariaChecked == 'true'"
    )
}

#[test]
fn tower_defense_takes_adventures_place_in_make_an_island_and_v_builds_by_a_pad_before_start_brings_the_wave() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::COMPUTER);
    mina.press("Make an island");
    mina.tap(mina.find("radio", "Flat Land"));
    mina.tap(mina.find("switch", "Adventure"));
    mina.finds_that(&is_on("Adventure"));
    mina.tap(mina.find("switch", "Tower defense"));
    mina.finds_that(&format!("{} && !({})", is_on("Tower defense"), is_on("Adventure")));
    mina.press("Make it");
    mina.arrives_as("host");
    mina.sees("Wave 1/10");
    shows(&mina, "Star Stone", "♥10");
    shows(&mina, "Bricks", "4");

    let (road, driver) = (Road::of(&mina.island()).unwrap().clone(), Driver::at(&mina));
    let walks = |to: Spot, is_there: &str| {
        until(is_there, || {
            driver.steer(|_| Some(to.floor()));
            (mina.evaluate(is_there)? == true).then_some(()).ok_or(format!("at {}", mina.feet()))
        });
        driver.steer(|_| None);
    };
    walks(road.pads[0], "!!document.querySelector('.pad-tag')");
    mina.changes_cells(|| mina.press_key("KeyV"));
    shows(&mina, "Bricks", "1");
    // Until the pad is next looked at, a second press asks for the same tower again, which is passed over.
    mina.find("button", "Bigger");
    mina.catches("document.body.innerText.includes('Not enough bricks')", || mina.press_key("KeyV"));
    // The island is rolled, and its start may be within reach of a pad.
    let is_clear = |at: &Spot| road.pads.iter().all(|pad| pad.floor().distance(at.floor()) > BUILT_WITHIN + 1.5);
    let around = (-12..=12).flat_map(|x| (-12..=12).map(move |z| glam::IVec3::new(x, 0, z)));
    let clear = around.filter(|&step| is_clear(&Spot::of(START + step))).min_by_key(|step| step.length_squared());
    walks(Spot::of(START + clear.unwrap()), "!document.querySelector('.pad-tag')");
    mina.press("Start");
    shows(&mina, "Monsters left", "6");
    mina.finds_that("isles.inspect().monsters.length > 0 && isles.inspect().counts.towers == 1");
}

#[test]
fn a_tower_built_by_touch_near_the_gate_blows_bubbles_at_the_wave_and_each_pop_is_a_brick() {
    let home = Home::start();
    let mut island = lawn(&[]);
    defense::begin(&mut island);
    let road = Road::of(&island).unwrap().clone();
    let last = Pad(road.pads.len() as u8 - 1);
    island.update((), |about: &mut About| about.start = Spot::of(road.pad(last).unwrap().cell() + glam::IVec3::X));
    island.update((), |it: &mut Defense| it.bricks = 8);
    let mina = hosting(&home, Device::PHONE_SIDEWAYS, &island);
    mina.changes_cells(|| mina.press("Tower"));
    mina.changes_cells(|| mina.press("Bigger"));
    shows(&mina, "Bricks", "0");
    mina.catches("isles.inspect().bubbles > 0", || mina.press("Start"));
    mina.finds_that("document.querySelector('[aria-label=Bricks] b').innerText > 0");
}
