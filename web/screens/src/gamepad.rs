//! What a gamepad needs on the island besides its buttons: looking round, a place to aim at, and the list of controls.

use std::cell::Cell;

use glam::Vec2;
use isles_session::browser;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{Button, El, Pad, Window, dom, el, t};
use isles_wire::Millis;
use sycamore::prelude::*;

use crate::page::{Nook, Page, Poke};

/// Across, and up and down, at the rim.
const RADIANS_PER_S: Vec2 = Vec2::new(-2.8, 1.5);
/// How far down the picture the aim is, seen from behind. The player's own head is in the middle.
const OVER_THE_HEAD: f32 = 0.42;
const REPEAT_AFTER: Millis = Millis(500);
const REPEAT_EVERY: Millis = Millis(220);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/gamepad.css"));
    let pad = &page.ui.gamepad;
    let aim = move || page.view.size.get() * Vec2::new(0.5, if page.view.shows_me() { OVER_THE_HEAD } else { 0.5 });
    pad.on_look(move |stick, step_s| {
        // Squared, so that a light push aims finely.
        let turn = stick * stick.length() * RADIANS_PER_S * step_s;
        if turn != Vec2::ZERO {
            page.view.move_orbit(|orbit| orbit.turn(turn.x, turn.y));
        }
        page.view.pointer.set(Some(aim()));
    });
    create_effect(on(pad.is_in_use, move || match pad.is_in_use.get() {
        true => _ = page.audio.wake(),
        false => page.view.pointer.set(None),
    }));
    page.hooks.add(Nook::OverIsland, move || {
        el("i", "pad-aim").decorative().flag("hidden", move || !pad.is_in_use.get()).attr_with("style", move || {
            pad.is_in_use.get().then(|| page.ticked.track())?;
            Some(format!("top:{}px", aim().y as i32))
        })
    });

    let repeats_at = &*Box::leak(Box::new(Cell::new(None)));
    let trigger = move |is_down: bool| {
        repeats_at.set(is_down.then(|| browser::now() + REPEAT_AFTER));
        if is_down {
            page.poke(Poke::Use(aim()));
        }
    };
    // By the pad's own readings, so that a page that was held up hears the trigger let go first.
    pad.on_look(move |_, _| {
        if repeats_at.get().is_some_and(|at| browser::now() >= at) {
            repeats_at.set(Some(browser::now() + REPEAT_EVERY));
            page.poke(Poke::UseAgain(aim()));
        }
    });
    page.ui.hud.add(Button::keys_only(t("Use the tool"), &[]).pad(Pad::RightTrigger).on_hold(trigger));
    let pick_up = move || page.poke(Poke::PickUp(aim()));
    page.ui.hud.add(Button::keys_only(t("Pick up a block"), &[]).pad(Pad::LeftTrigger).on_tap(pick_up));

    let open =
        move || page.ui.windows.open_further(Window::new("🎮", t("Gamepad"), move || controls(page)).class("wide"));
    page.hooks.add(Nook::Comfort, move || push("🎮", t("Gamepad"), Tone::Sky, open));
    page.hooks.add(Nook::Help, move || {
        push("🎮", t("Gamepad"), Tone::Sky, open).flag("hidden", move || !pad.is_in_use.get())
    });
}

fn controls(page: &Page) -> El {
    let stick = |side| el("kbd", "pad-cap").child(emoji("🕹️")).text(side);
    let buttons = page.ui.hud.pad_list().into_iter().map(|(name, button)| (name, button.view()));
    let rows = [(t("Walk"), stick("L")), (t("Look around"), stick("R"))].into_iter().chain(buttons).chain([
        (t("Reach the buttons on the screen"), Pad::Select.view()),
        (t("Choose, in a menu"), Pad::A.view()),
        (t("Go back, in a menu"), Pad::B.view()),
    ]);
    let row = |(name, way)| el("div", "").child(el("dt", "").text(name)).child(el("dd", "").child(way));
    el("div", "stack")
        .child(el("p", "note").text(t("Connect a gamepad, and press any button on it.")))
        .child(el("dl", "facts columns").children(rows.map(row)))
}
