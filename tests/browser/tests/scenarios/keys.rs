//! The keyboard.

use chromiumoxide::cdp::browser_protocol::input::{DispatchKeyEventParams, DispatchKeyEventType};
use isles_browser_tests::{Device, Game, Home, Page, Player, until};

use crate::lawn::*;

const PLAIN: i64 = 0;
const ALT: i64 = 1;
pub const CTRL: i64 = 2;
const META: i64 = 4;
pub const SHIFT: i64 = 8;

fn key_event(kind: DispatchKeyEventType, code: &str, typed: &str, modifiers: i64) -> DispatchKeyEventParams {
    let event = DispatchKeyEventParams::new(kind);
    DispatchKeyEventParams { code: Some(code.into()), key: Some(typed.into()), modifiers: Some(modifiers), ..event }
}

/// The key at the place `code`, on a layout where it types `typed`.
pub fn strike(page: &Page, code: &str, typed: &str, modifiers: i64) {
    for kind in [DispatchKeyEventType::RawKeyDown, DispatchKeyEventType::KeyUp] {
        page.command(key_event(kind, code, typed, modifiers));
    }
}

#[test]
fn keys_go_by_their_place_but_zero_and_ctrl_z_by_what_is_printed() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    strike(&mina, "Digit2", "é", PLAIN);
    mina.button_is("Yellow brick", "active");
    let (bare, built) = (mina.inspect().cells_hash.unwrap(), mina.build(0.62));
    let undo_and_redo = [
        (("KeyZ", "w", PLAIN), ("KeyZ", "W", SHIFT)),
        (("KeyW", "z", CTRL), ("KeyY", "y", CTRL)),
        (("KeyW", "z", META), ("KeyW", "Z", META | SHIFT)),
    ];
    for (undo, redo) in undo_and_redo {
        strike(&mina, undo.0, undo.1, undo.2);
        mina.has_cells(&bare);
        strike(&mina, redo.0, redo.1, redo.2);
        mina.has_cells(&built);
    }
    strike(&mina, "Backquote", "0", PLAIN);
    mina.button_is("Chair", "active");
}

#[test]
fn a_key_does_nothing_with_a_modifier_when_held_down_or_for_a_hidden_button() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    [CTRL, ALT, META, SHIFT].into_iter().for_each(|modifier| strike(&mina, "KeyO", "o", modifier));
    mina.button_is("Build", "active");
    mina.press_key("KeyY");
    mina.press_key("KeyJ");
    mina.button_is("Hills: raise", "normal");
    mina.key_down("Period");
    let repeat = key_event(DispatchKeyEventType::RawKeyDown, "Period", ".", PLAIN);
    mina.command(DispatchKeyEventParams { auto_repeat: Some(true), ..repeat });
    mina.button_is("Size: medium", "normal");
}

#[test]
fn under_a_window_only_window_keys_work_and_under_a_prompt_none() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.press_key("KeyE");
    mina.window_is(Some("Toy box"));
    mina.press_key("KeyO");
    mina.button_is("Build", "active");
    // As on a Spanish keyboard.
    strike(&mina, "Minus", "?", SHIFT);
    mina.window_is(Some("Keyboard shortcuts"));
    mina.finds_that("/Undo\\s+Z\\s+Ctrl \\+ Z/.test(document.querySelector('[role=dialog]').innerText)");
    for (key, window) in [("KeyK", None), ("Escape", Some("Menu"))] {
        mina.press_key(key);
        mina.window_is(window);
    }
    mina.press("Keyboard shortcuts");
    mina.press("Back");
    mina.window_is(Some("Menu"));

    mina.evaluate("void (IDBObjectStore.prototype.put = () => { throw new Error('full') })").unwrap();
    mina.press("Leave island");
    mina.find("button", "Stay here");
    ["KeyE", "Escape"].into_iter().for_each(|key| mina.press_key(key));
    mina.window_is(Some("Menu"));
    mina.press("Stay here");
}

#[test]
fn keys_jump_fly_up_and_come_down_again_and_only_a_fall_raises_dust() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let ground = mina.feet().y;
    let hold_until = |key, what, is_so: &dyn Fn(f32) -> bool| {
        mina.key_down(key);
        mina.wait_for(what, |seen| is_so(seen.position.unwrap()[1] - ground));
        mina.key_up(key);
    };
    hold_until("Space", "a jump", &|height| height > 0.5);
    mina.wait_for("a landing", |seen| seen.position.unwrap()[1] == ground);
    assert_eq!(mina.read::<u32>("isles.inspect().dustPuffs"), 0);
    mina.press_key("KeyF");
    mina.button_is("Fly", "active");
    hold_until("Space", "a climb", &|height| height > 5.0);
    hold_until("ShiftLeft", "a landing", &|height| height < 0.01);
    mina.button_is("Fly", "normal");
    assert_eq!(mina.read::<u32>("isles.inspect().dustPuffs"), 0);

    mina.press_key("KeyF");
    mina.button_is("Fly", "active");
    hold_until("Space", "a climb", &|height| height > 5.0);
    mina.catches("isles.inspect().dustPuffs == 1", || mina.press_key("KeyF"));
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let start = mina.feet();
    mina.key_down("KeyW");
    mina.wait_for("a walk", |seen| seen.position.unwrap()[2] > start.z + 0.5);
    mina.evaluate("dispatchEvent(new Event('blur'))").unwrap();
    // With W still held, S would only cancel it.
    mina.key_down("KeyS");
    mina.wait_for("a walk back", |seen| seen.position.unwrap()[2] < start.z - 2.0);
}

#[test]
fn a_drag_turns_the_camera_and_builds_nothing_and_the_wheel_zooms_to_first_person() {
    use chromiumoxide::cdp::browser_protocol::input::{DispatchMouseEventParams, DispatchMouseEventType};
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let bare = mina.inspect().cells_hash.unwrap();
    mina.drag(mina.point_at(0.4, 0.6), mina.point_at(0.7, 0.6));
    mina.finds_that("isles.inspect().camera[0] > isles.inspect().position[0] + 3");
    mina.has_cells(&bare);
    until("first person", || {
        let wheel = DispatchMouseEventParams::new(DispatchMouseEventType::MouseWheel, 300.0, 200.0);
        mina.command(DispatchMouseEventParams { delta_x: Some(0.0), delta_y: Some(-150.0), ..wheel });
        let is_inside: bool = mina.read("isles.inspect().camera[0] == isles.inspect().position[0]");
        is_inside.then_some(()).ok_or("it is still outside".into())
    });
}

#[test]
fn space_jumps_after_the_little_map_has_been_clicked_and_closed() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    ["Little map", "Close"].into_iter().for_each(|button| mina.press(button));
    mina.window_is(None);
    let ground = mina.comes_to_rest().position.unwrap()[1];
    mina.key_down("Space");
    mina.wait_for("a jump", |seen| seen.position.is_some_and(|now| now[1] > ground + 0.3));
    mina.key_up("Space");
    mina.window_is(None);
}
