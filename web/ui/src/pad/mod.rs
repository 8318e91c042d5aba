//! A gamepad. On the island it presses the buttons that name it, and everywhere else it moves the focus or a finger.

pub(crate) mod finger;
mod hangul;
pub(crate) mod letters;
mod reading;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;
use web_sys::{Event, HtmlElement};

use finger::Finger;
use letters::Letters;
pub use reading::Pad;
use reading::Reading;

use crate::hud::Act;
use crate::{Button, Ui, dom, focus};

/// A held arrow steps again after the first of these, and then at the second.
const REPEAT_MS: [f64; 2] = [400.0, 130.0];
/// In windows' heights a second, at the rim.
const SCROLLING: f32 = 1.5;
/// After a longer gap the page was held up, and the camera must not spin to make up for it.
const LONGEST_STEP_S: f32 = 0.1;

type Look = Box<dyn Fn(Vec2, f32)>;

pub struct Gamepad {
    /// From its first press until a key, a finger or the mouse is used.
    pub is_in_use: Signal<bool>,
    /// Select has lent the arrows to the island's own buttons.
    is_among_buttons: Cell<bool>,
    /// The one of those that was pressed last, where Select starts from.
    last_pressed: RefCell<Option<HtmlElement>>,
    letters: Letters,
    finger: Finger,
    is_polled: Cell<bool>,
    last: Cell<(Reading, f64)>,
    repeats_at_ms: Cell<f64>,
    held: RefCell<Vec<(Pad, Rc<Button>)>>,
    walking: Cell<Vec2>,
    look: RefCell<Vec<Look>>,
}

impl Gamepad {
    pub(crate) fn new() -> Gamepad {
        Gamepad {
            is_in_use: create_signal(false),
            is_among_buttons: Cell::new(false),
            last_pressed: RefCell::default(),
            letters: Letters::new(),
            finger: Finger::new(),
            is_polled: Cell::new(false),
            last: Cell::default(),
            repeats_at_ms: Cell::new(0.0),
            held: RefCell::default(),
            walking: Cell::default(),
            look: RefCell::default(),
        }
    }

    /// Where the left stick is pushed on the island: right and up, 1 long at its rim.
    pub fn stick(&self) -> Vec2 {
        self.walking.get()
    }

    /// Hears the right stick at every reading on the island, with the seconds since the last.
    pub fn on_look(&self, look: impl Fn(Vec2, f32) + 'static) {
        self.look.borrow_mut().push(Box::new(look));
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.letters.is_open()
    }

    fn release(&self, is_up: impl Fn(Pad) -> bool) {
        let freed: Vec<_> = self.held.borrow_mut().extract_if(.., |(button, _)| is_up(*button)).collect();
        freed.into_iter().for_each(|(_, button)| button.hold(false));
    }

    fn rest(&self) {
        self.walking.set(Vec2::ZERO);
        self.release(|_| true);
    }
}

pub(crate) fn listen(ui: &'static Ui) {
    let pad = &ui.gamepad;
    dom::listen(&dom::window(), "gamepadconnected", move |_: Event| {
        if !pad.is_polled.replace(true) {
            poll(ui, 0.0);
        }
    });
    for other in ["pointerdown", "keydown"] {
        dom::listen(&dom::window(), other, move |event: Event| {
            if pad.is_in_use.get() && event.is_trusted() {
                pad.is_in_use.set(false);
            }
        });
    }
    create_effect(on(pad.is_in_use, move || pad.finger.put_away()));
    // A hidden page has no frames, and so would never hear the stick let go.
    dom::listen(&dom::document(), "visibilitychange", move |_: Event| pad.rest());
}

fn poll(ui: &'static Ui, now_ms: f64) {
    let pad = &ui.gamepad;
    let Some(now) = Reading::take() else {
        pad.is_polled.set(false);
        pad.is_in_use.set(false);
        return pad.rest();
    };
    dom::next_frame(move |now_ms| poll(ui, now_ms));
    let (before, before_ms) = pad.last.replace((now, now_ms));
    if !pad.is_in_use.get() {
        // The press that wakes it only shows where the focus is.
        if now == before || now == Reading::default() {
            return;
        }
        pad.is_in_use.set(true);
        if !is_playing(ui) {
            pad.repeats_at_ms.set(now_ms + REPEAT_MS[0]);
            return;
        }
    }
    let step_s = ((now_ms - before_ms) as f32 / 1_000.0).clamp(0.0, LONGEST_STEP_S);
    pad.release(|button| !now.has(button));
    if is_playing(ui) {
        pad.finger.put_away();
        pad.walking.set(now.left * Vec2::new(1.0, -1.0));
        pad.look.borrow().iter().for_each(|look| look(now.right, step_s));
    } else {
        pad.rest();
        if !pad.finger.steer(now.right, step_s) {
            focus::scroll(now.right.y * SCROLLING * step_s);
        } else if !now.has(Pad::RightTrigger) {
            pad.finger.lift();
        }
        let is_new = now.arrow() != before.arrow();
        match now.arrow() {
            _ if focus::current().is_none() => focus::begin(),
            Some(way) if is_new || now_ms >= pad.repeats_at_ms.get() => {
                pad.repeats_at_ms.set(now_ms + REPEAT_MS[usize::from(!is_new)]);
                focus::step(way);
            }
            _ => {}
        }
    }
    Pad::ALL.into_iter().filter(|&it| now.has(it) && !before.has(it)).for_each(|button| press(ui, button));
}

fn is_playing(ui: &Ui) -> bool {
    ui.hud.shown.get() && !ui.windows.covers_the_game() && !ui.gamepad.is_among_buttons.get()
}

fn press(ui: &'static Ui, pressed: Pad) {
    let (pad, windows) = (&ui.gamepad, &ui.windows);
    let named = ui.shown_bands().iter().find_map(|band| band.button_for_pad(pressed));
    match pressed {
        Pad::Select if is_playing(ui) => {
            pad.is_among_buttons.set(true);
            // A gift or an invitation that is waiting comes first.
            let notice = dom::all(".notices .panel button:enabled").into_iter().rfind(|button| dom::is_shown(button));
            notice.or_else(|| pad.last_pressed.take()).iter().for_each(focus::take);
        }
        _ if is_playing(ui) => match named {
            Some(button) if matches!(button.act, Act::Hold(_)) => {
                button.hold(true);
                pad.held.borrow_mut().push((pressed, button));
            }
            named => named.iter().for_each(|button| button.tap_by_key(ui)),
        },
        Pad::A | Pad::B | Pad::Select if pad.is_among_buttons.replace(false) && !windows.covers_the_game() => {
            if let Some((_, control)) = focus::current() {
                _ = control.blur();
                if pressed == Pad::A {
                    control.click();
                    pad.last_pressed.replace(Some(control));
                }
            }
        }
        Pad::A => match focus::current() {
            Some((_, field)) if field.class_list().contains("field") => pad.letters.open_for(field),
            current => current.iter().for_each(|(_, control)| control.click()),
        },
        Pad::B | Pad::Start if pad.letters.is_open() => pad.letters.close(),
        _ if pad.letters.is_open() => {}
        Pad::RightTrigger => pad.finger.press(),
        Pad::LeftBumper | Pad::RightBumper => focus::turn_tab(pressed == Pad::RightBumper),
        Pad::Up | Pad::Down | Pad::Left | Pad::Right => {}
        _ if windows.is_asking() => {}
        Pad::B if windows.close_any_sheet() => {}
        Pad::B if windows.has_one_open() => windows.back(),
        _ if windows.curtain.get() => {}
        _ => named.iter().filter(|button| matches!(button.act, Act::Open(_))).for_each(|button| button.tap_by_key(ui)),
    }
}
