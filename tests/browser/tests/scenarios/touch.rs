//! Fingers.

use glam::Vec3;
use isles_browser_tests::{Device, Game, Home, Player, Point};

use crate::lawn::*;

#[test]
fn three_fingers_walk_look_and_jump_at_once() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let (start, jump) = (mina.feet(), mina.find("button", "Jump"));
    let _walking = mina.push_thumbstick();
    let mut looking = mina.finger_down(0, mina.point_at(0.55, 0.4));
    let _jumping = mina.finger_down(1, jump);
    looking.slide_to(mina.point_at(0.8, 0.4));
    mina.wait_for("a jump on a turned path", |seen| {
        let gone = Vec3::from(seen.position.unwrap()) - start;
        gone.x < -1.0 && gone.y > 0.5
    });
}

#[test]
fn a_second_finger_presses_a_button_while_the_first_steers() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let _steering = mina.push_thumbstick();
    mina.press("Fly");
    mina.button_is("Fly", "active");
}

#[test]
fn a_cancelled_touch_frees_the_stick() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let start = mina.feet();
    let _thumb = mina.push_thumbstick();
    mina.wait_for("a walk", |seen| seen.position.unwrap()[2] > start.z + 0.5);
    mina.cancel_touches();
    // A stick that was still pushed would outweigh this key.
    mina.key_down("KeyS");
    mina.wait_for("a walk back", |seen| seen.position.unwrap()[2] < start.z - 2.0);
}

#[test]
fn a_pinch_zooms_the_camera_and_neither_it_nor_ten_fast_taps_zoom_the_page() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let (bare, middle) = (mina.inspect().cells_hash, mina.point_at(0.5, 0.5));
    let still = mina.finger_down(0, middle);
    let mut spreading = mina.finger_down(1, Point { x: middle.x + 50.0, ..middle });
    spreading.slide_to(Point { x: middle.x + 130.0, ..middle });
    [spreading, still].into_iter().for_each(|finger| finger.lift());
    mina.finds_that("isles.inspect().position[2] - isles.inspect().camera[2] < 4");
    assert_eq!(mina.inspect().cells_hash, bare);

    let size = mina.find("button", "Size: small");
    (0..10).for_each(|_| mina.tap(size));
    mina.button_is("Size: medium", "normal");
    assert_eq!(mina.read::<f64>("visualViewport.scale"), 1.0);
    // Chromium does not zoom on a double tap here in any case. Safari does, wherever this is `auto`.
    mina.finds_that(
        "[...document.querySelectorAll('body *')].every((one) => getComputedStyle(one).touchAction != 'auto')",
    );
}

#[test]
fn the_second_of_a_double_tap_neither_shuts_the_window_that_opened_nor_builds_under_the_one_that_closed() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let bare = mina.inspect().cells_hash;
    let teddy = mina.find("button", "Toy box");
    // However slow this machine is, the second tap is then a quick one.
    mina.evaluate("void (setTimeout = () => 0)").unwrap();
    mina.tap(teddy);
    mina.finger_down(0, teddy).lift();
    let brick = mina.find("button", "Gray brick");
    mina.tap(brick);
    mina.window_is(None);
    mina.finger_down(0, brick).lift();
    mina.press("Paint");
    mina.button_is("Paint", "active");
    assert_eq!(mina.inspect().cells_hash, bare);
}

#[test]
fn a_thumb_resting_on_the_glass_does_not_stop_a_tap_from_building() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let thumb = mina.finger_down(1, mina.top_of([-5, -1, 0]));
    let built = mina.changes_cells(|| mina.tap(mina.top_of([3, -1, 1])));
    thumb.lift();
    mina.press("Paint");
    mina.button_is("Paint", "active");
    mina.has_cells(&built);
}
