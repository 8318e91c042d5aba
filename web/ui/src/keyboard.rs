//! Routes key presses to the buttons that they stand for.

use std::cell::RefCell;
use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;
use web_sys::{KeyboardEvent, MouseEvent};

use crate::hud::Act;
use crate::key::Press;
use crate::{Button, Key, Keymap, Ui, dom, focus};

/// The keys that are down, by code, and the button that each holds.
type Held = Rc<RefCell<Vec<(String, Rc<Button>)>>>;

pub(crate) fn listen(ui: &'static Ui) {
    let held = Held::default();
    let keys = Rc::clone(&held);
    dom::listen(&dom::window(), "keydown", move |event: KeyboardEvent| {
        if key_down(ui, &keys, &event) {
            event.prevent_default();
        }
    });
    let keys = Rc::clone(&held);
    dom::listen(&dom::window(), "keyup", move |event: KeyboardEvent| {
        ui.windows.offer_key(&event.code(), false);
        // A Mac sends no keyup for keys let go under Cmd.
        let all = event.key() == "Meta";
        release(&keys, |code| all || code == event.code());
    });
    // A button over the island that kept the focus after a click would take Space from Jump.
    dom::listen(&dom::window(), "click", move |event: MouseEvent| {
        let clicked = dom::focused().filter(|it| event.detail() > 0 && it.matches("main button") == Ok(true));
        clicked.filter(|_| ui.hud.shown.get()).iter().for_each(|button| _ = button.blur());
    });
    let keys = Rc::clone(&held);
    dom::on_window_blur(move || release(&keys, |_| true));
    create_effect(move || {
        if ui.windows.covers_the_game() || !ui.hud.shown.get() {
            untrack(|| release(&held, |_| true));
        }
    });
}

/// Whether an input method is still at work. Safari's confirming Enter says so only by this key code.
pub(crate) fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// Whether the game took the key.
fn key_down(ui: &'static Ui, held: &Held, event: &KeyboardEvent) -> bool {
    let press = Press {
        code: event.code(),
        typed: event.key(),
        shift: event.shift_key(),
        ctrl: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    };
    if is_composing(event) {
        return false;
    }
    if Key::ESCAPE.is_tapped_by(&press) && ui.windows.covers_the_game() {
        if !event.repeat() {
            ui.windows.back_out();
        }
        return true;
    }
    if belongs_to_the_focus(&press) {
        return false;
    }
    if ui.windows.curtain.get() || ui.windows.is_asking() {
        return moves_the_focus(&press);
    }
    if ui.windows.covers_the_game() && event.repeat() {
        return !ui.windows.takes_keys() && moves_the_focus(&press);
    }
    if !press.ctrl && !press.alt && ui.windows.offer_key(&press.code, true) {
        return true;
    }
    if press.ctrl && presses_a_windows_shortcut(&press) {
        return true;
    }
    if (ui.windows.covers_the_game() || ui.shown_bands().is_empty()) && moves_the_focus(&press) {
        return true;
    }
    let meant = Keymap::in_use().with(|keymap| press.clone().unmoved(keymap));
    let Some(button) = ui.shown_bands().iter().find_map(|band| band.button_for(&meant)) else { return false };
    if ui.windows.covers_the_game() && !matches!(button.act, Act::Open(_)) {
        return false;
    }
    match &button.act {
        _ if event.repeat() && !button.repeats => {}
        Act::Hold(_) => {
            release(held, |code| code == press.code);
            button.hold(true);
            held.borrow_mut().push((press.code, button));
        }
        Act::Tap(_) | Act::Open(_) => button.tap_by_key(ui),
    }
    true
}

/// A button in a window or a toolbar names its own, with [`crate::El::shortcuts`].
fn presses_a_windows_shortcut(press: &Press) -> bool {
    let letter = press.typed.parse().ok().filter(char::is_ascii_alphabetic);
    let key = letter.map(if press.shift { Key::CtrlShift } else { Key::Ctrl }).filter(|key| key.is_tapped_by(press));
    let named = key.and_then(Key::for_aria);
    let button = named.and_then(|it| {
        dom::all(&format!(":is(.window, [role=toolbar]) [aria-keyshortcuts~='{it}']:not([inert] *)")).pop()
    });
    button.inspect(|button| button.click()).is_some()
}

fn moves_the_focus(press: &Press) -> bool {
    let way = match press.code.as_str() {
        _ if press.alt || press.ctrl => return false,
        "ArrowUp" => Vec2::NEG_Y,
        "ArrowDown" => Vec2::Y,
        "ArrowLeft" => Vec2::NEG_X,
        "ArrowRight" => Vec2::X,
        _ => return false,
    };
    focus::step(way);
    true
}

fn belongs_to_the_focus(press: &Press) -> bool {
    dom::focused().is_some_and(|focus| match focus.tag_name().as_str() {
        "INPUT" if focus.get_attribute("type").is_some_and(|it| it == "range") => {
            !matches!(press.code.as_str(), "ArrowUp" | "ArrowDown")
        }
        "INPUT" | "TEXTAREA" | "SELECT" => true,
        // A button keeps the focus for a while after its screen has been hidden.
        "BUTTON" => matches!(press.code.as_str(), "Space" | "Enter") && focus.offset_parent().is_some(),
        _ => false,
    })
}

fn release(held: &Held, is_up: impl Fn(&str) -> bool) {
    let freed: Vec<_> = held.borrow_mut().extract_if(.., |(code, _)| is_up(code)).collect();
    for (_, button) in freed {
        button.hold(false);
    }
}
