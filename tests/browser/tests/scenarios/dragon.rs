//! The dragon.

use glam::Vec3;
use isles_browser_tests::{Device, Home, Player, until};
use isles_catalog::Creature;
use isles_island::creatures::Newcomer;

use crate::driver::Driver;
use crate::lawn::*;
use crate::shop::comes_back_with;

const DRAGON: &str = "isles.inspect().beasts.find((it) => it.kind == 'Dragon')";

#[test]
fn the_dragon_wakes_burns_refuses_a_rider_is_tamed_a_tenth_time_flies_breathes_fire_and_joins_the_toy_box() {
    let home = Home::start();
    let mut island = lawn(&filled([-9, 0, 15], [9, 12, 28], isles_catalog::BlockId::AIR));
    island.announce(Newcomer(Creature::Dragon, START.as_vec3() + Vec3::new(0.5, 0.0, 17.5)));
    island.spread_facts();
    let mina = hosting(&home, Device::COMPUTER, &island);
    comes_back_with(&mina, &home, "{ tamings: 9 }");
    mina.press("Toy box");
    mina.tap(mina.find("tab", "Animals"));
    mina.press("Dragon");
    mina.sees("Tame a Volcano's dragon ten times");
    mina.finds_that("document.querySelector('[data-lock]').dataset.lock.endsWith('9/10')");
    mina.press("Close");

    mina.finds_that(&format!("{DRAGON}?.isWild && {DRAGON}.act == 'asleep'"));
    let driver = Driver::at(&mina);
    let beside_it = |meanwhile: &dyn Fn(), is_done: &str| {
        until(is_done, || {
            let dragon: Vec3 = mina.read(&format!("{DRAGON}.position"));
            let is_there = mina.feet().distance(dragon) < 2.5;
            driver.steer(|_| Some(dragon).filter(|_| !is_there));
            is_there.then(meanwhile);
            (mina.evaluate(is_done)? == true).then_some(()).ok_or(format!("it is at {dragon}"))
        });
        driver.steer(|_| None);
    };
    beside_it(&|| mina.press_key("KeyQ"), "document.body.innerText.includes('too grumpy')");
    mina.finds_that("document.querySelectorAll('.dragon-hearts i').length == 16");
    mina.button_is("Bop", "normal");
    mina.finds_that("document.querySelector('[aria-label=HP]').ariaValueNow < 100");
    beside_it(&|| mina.press_key("KeyX"), "isles.inspect().counts.tamings == 10");
    // The last of its fire may have knocked her away.
    beside_it(&|| {}, "!!document.querySelector('nav [aria-label=Ride]')");
    mina.press_key("KeyQ");
    mina.finds_that("document.querySelector('[aria-label=\"Dragon hearts\"]:not([hidden])')?.ariaValueNow == 120");
    mina.press_key("KeyF");
    mina.finds_that(&format!("{DRAGON}.act == 'flying'"));
    // A press too soon after her last bop counts for nothing.
    beside_it(&|| mina.press_key("KeyX"), &format!("{DRAGON}.fire > 0"));
    mina.take_toy("Animals", "Dragon");
}
