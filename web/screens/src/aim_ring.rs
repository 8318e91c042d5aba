//! Building with no pointer: a ring to aim with, and looking round, by a gamepad or by keys.

use std::cell::Cell;

use glam::Vec2;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{Button, Key, Pad, dom, el, t};
use isles_wire::Millis;
use web_sys::Event;

use crate::page::{Nook, Page, Poke, set_if_new};

/// Across, and up and down, with a stick at its rim.
const RADIANS_PER_S: Vec2 = Vec2::new(-2.8, 1.5);
/// A key turns the view as a stick does that is pushed this far.
const KEY_PUSH: f32 = 0.7;
const LONGEST_STEP: Millis = Millis(100);
/// How far down the picture the aim is, seen from behind. The player's own head is in the middle.
const OVER_THE_HEAD: f32 = 0.42;
const REPEAT_AFTER: Millis = Millis(500);
const REPEAT_EVERY: Millis = Millis(220);

struct Ring {
    page: &'static Page,
    /// From the first of these keys until a pointer is used or a window opens.
    is_keyed: Signal<bool>,
    /// Right and down, added up over the keys that are held.
    keys: Cell<Vec2>,
    turned_at: Cell<Millis>,
    repeats_at: Cell<Option<Millis>>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/aim_ring.css"));
    let (keys, turned_at, repeats_at) = Default::default();
    let ring = &*Box::leak(Box::new(Ring { page, is_keyed: create_signal(false), keys, turned_at, repeats_at }));
    let is_shown = create_selector(move || page.ui.gamepad.is_in_use.get() || ring.is_keyed.get());
    dom::class_all_if("ring-aimed", is_shown);
    create_effect(on(is_shown, move || {
        if !is_shown.get() {
            page.view.pointer.set(None);
        }
    }));
    page.hooks.add(Nook::OverIsland, move || {
        el("i", "aim-ring").decorative().flag("hidden", move || !is_shown.get()).attr_with("style", move || {
            is_shown.get().then(|| page.ticked.track())?;
            Some(format!("top:{}px", ring.pixel().y as i32))
        })
    });
    ring.follow_the_gamepad();
    ring.follow_the_keys();
}

impl Ring {
    fn pixel(&self) -> Vec2 {
        let view = &self.page.view;
        view.size.get() * Vec2::new(0.5, if view.shows_me() { OVER_THE_HEAD } else { 0.5 })
    }

    fn look(&self, stick: Vec2, step_s: f32) {
        // Squared, so that a light push aims finely.
        let turn = stick * stick.length() * RADIANS_PER_S * step_s;
        if turn != Vec2::ZERO {
            self.page.view.move_orbit(|orbit| orbit.turn(turn.x, turn.y));
        }
        self.page.view.pointer.set(Some(self.pixel()));
    }

    fn follow_the_gamepad(&'static self) {
        let page = self.page;
        // By the pad's own readings, so that a page that was held up hears the trigger let go first.
        page.ui.gamepad.on_look(move |stick, step_s| {
            self.look(stick, step_s);
            if self.repeats_at.get().is_some_and(|at| browser::now() >= at) {
                self.repeats_at.set(Some(browser::now() + REPEAT_EVERY));
                page.poke(Poke::UseAgain(self.pixel()));
            }
        });
        let trigger = move |is_down: bool| {
            self.repeats_at.set(is_down.then(|| browser::now() + REPEAT_AFTER));
            if is_down {
                page.poke(Poke::Use(self.pixel()));
            }
        };
        page.ui.hud.add(Button::keys_only(t("Use the tool"), &[]).pad(Pad::RightTrigger).on_hold(trigger));
        let pick_up = move || page.poke(Poke::PickUp(self.pixel()));
        page.ui.hud.add(Button::keys_only(t("Pick up a block"), &[]).pad(Pad::LeftTrigger).on_tap(pick_up));
    }

    fn follow_the_keys(&'static self) {
        let page = self.page;
        for by_hand in ["pointerdown", "pointermove"] {
            dom::listen(&dom::window(), by_hand, move |_: Event| set_if_new(self.is_keyed, false));
        }
        create_effect(move || {
            if page.ui.windows.covers_the_game() || !page.ui.hud.shown.get() {
                untrack(|| set_if_new(self.is_keyed, false));
            }
        });
        page.hooks.steer(move |now, _| {
            let step = now.since(self.turned_at.replace(now)).min(LONGEST_STEP);
            if self.is_keyed.get_untracked() {
                untrack(|| self.look(self.keys.get().clamp_length_max(1.0) * KEY_PUSH, step.seconds()));
            }
        });
        let ways = [
            (t("Look left"), "BracketLeft", Vec2::NEG_X),
            (t("Look right"), "BracketRight", Vec2::X),
            (t("Look down"), "Minus", Vec2::Y),
            (t("Look up"), "Equal", Vec2::NEG_Y),
        ];
        for (name, code, way) in ways {
            page.ui.hud.add(Button::keys_only(name, &[Key::At(code)]).on_hold(move |is_down| {
                page.advance();
                if is_down {
                    set_if_new(self.is_keyed, true);
                }
                self.keys.set(self.keys.get() + if is_down { way } else { -way });
            }));
        }
        let add = |name, keys: &[Key], poke: fn(Vec2) -> Poke| {
            // The first press only shows the ring, so that an Enter too many, after a menu, builds nothing.
            page.ui.hud.add(Button::keys_only(name, keys).on_tap(move || match self.is_keyed.get() {
                true => page.poke(poke(self.pixel())),
                false => self.is_keyed.set(true),
            }));
        };
        add(t("Use the tool at the ring"), &[Key::At("Enter"), Key::At("Semicolon")], Poke::Use);
        add(t("Pick up at the ring"), &[Key::At("Backspace")], Poke::PickUp);
    }
}
