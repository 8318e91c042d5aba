//! A newcomer's first minute, and How to play.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

fn is_left_in_peace(page: &Page) {
    page.finds_that("!document.querySelector('.lesson, .beckoning')");
}

#[test]
fn the_first_minute_teaches_one_thing_at_a_time_by_doing_and_only_once() {
    let home = Home::start();
    for device in [Device::TABLET, Device::COMPUTER] {
        let mina = on_a_lawn(&home, device, &[]);
        let by = |touch, mouse| if device.touch { touch } else { mouse };
        mina.sees(by("Push the round stick to walk.", "Hold an arrow key to walk."));
        mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 4.0));
        mina.sees("to look around.");
        mina.drag(mina.point_at(0.4, 0.4), mina.point_at(0.6, 0.4));
        mina.sees("to jump!");
        if device.touch {
            mina.press("Jump")
        } else {
            mina.press_key("Space")
        }
        mina.sees("the ground to build.");
        mina.build(0.62);
        mina.sees("pick your block up.");
        mina.finds_that("document.querySelector('.beckoning').ariaLabel == 'Pick up'");
        mina.press("Pick up");
        mina.build(0.62);
        mina.sees("pick a new toy.");
        mina.take_toy("Candy", "Cookie");
        mina.sees("You're ready.");
        mina.is_saved();
        mina.go_to(&home.url());
        mina.reopen_island();
        is_left_in_peace(&mina);
    }
}

#[test]
fn the_lesson_can_be_skipped_and_begun_again_from_how_to_play_and_auto_hop_turned_off() {
    let home = Home::start();
    let mina =
        on_a_lawn(&home, Device::COMPUTER, &[([0, 0, 2], isles_catalog::Cell::of(isles_catalog::BlockId::STONE))]);
    mina.press("Skip the lesson");
    is_left_in_peace(&mina);
    mina.press("Menu");
    mina.press("Settings");
    mina.tap(mina.find("switch", "Hop up steps by myself"));
    mina.press("Close");
    mina.walk_until(&|seen| seen.position.is_some_and(|[_, y, z]| y == START.y as f32 && z > START.z as f32 + 1.69));
    mina.press("Menu");
    mina.press("How to play");
    mina.sees("Lost or stuck?");
    mina.press("Show me how");
    mina.sees("Hold an arrow key to walk.");
}
