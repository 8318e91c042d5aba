//! The keys, under fingers, the mouse and a computer's keyboard.

use std::cell::Cell;
use std::rc::Rc;

use isles_features::piano::{KEYS_PER_S, Key, Play};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::corner_mark;
use isles_ui::{El, dom, el, fill, t, t_as};
use isles_wire::Millis;
use web_sys::{MouseEvent, PointerEvent};

use super::hearing;
use crate::page::Page;

const OCTAVE: u8 = 12;
const NAMES: [&str; 12] = ["C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"];

#[derive(Clone, Copy, PartialEq)]
enum Finger {
    Pointer(i32),
    Typing(Key),
}

struct Hands {
    page: &'static Page,
    /// A finger that has slid off the keys is still down.
    down: Signal<Vec<(Finger, Option<Key>)>>,
    /// When the host will have regained all that this player's notes have used of its allowance.
    rested_at: Cell<Millis>,
}

impl Hands {
    fn put(&self, finger: Finger, key: Option<Key>) {
        if !self.down.with(|down| down.contains(&(finger, key))) {
            self.lift(finger);
            self.down.update(|down| down.push((finger, key)));
            key.into_iter().for_each(|key| self.strike(key));
        }
    }

    fn lift(&self, finger: Finger) {
        self.down.update(|down| down.retain(|&(other, _)| other != finger));
    }

    /// Wild sliding stays inside what the host allows: the rest is heard here alone, and nobody is told off.
    fn strike(&self, key: Key) {
        let (page, now) = (self.page, browser::now());
        if let Some(me) = page.session.with_island(|_, me, _| me) {
            hearing::sound(page, me, key, 0.0, 1.0);
        }
        let rested_at = self.rested_at.get().max(now) + Millis(1_200 / u64::from(KEYS_PER_S));
        if rested_at.since(now) <= Millis(1_000) {
            self.rested_at.set(rested_at);
            page.send(&Play::Strike(key));
        }
    }
}

fn note_name(key: Key) -> &'static str {
    t_as("note", NAMES[usize::from(key.0 % OCTAVE)])
}

/// With its letter on a computer, its note's name on a touch screen, and the colour of its note.
pub(super) fn lettered(tag: &'static str, class: &str, key: Key) -> El {
    let (letter, name) = (String::from_iter(key.letter()), note_name(key));
    let letter = el("span", "").child(corner_mark("u", "to-type", &letter)).child(corner_mark("u", "to-touch", name));
    el(tag, class).attr("style", &format!("--note:{}", key.0 % OCTAVE)).child(letter)
}

pub(super) fn keyboard(page: &'static Page, next_key: ReadSignal<Option<Key>>) -> El {
    let down = create_signal(Vec::new());
    let hands = Rc::new(Hands { page, down, rested_at: Cell::default() });
    let piano_key = |key: Key| {
        let name = format!("{}{}", note_name(key), 4 + key.0 / OCTAVE);
        let by_pad = Rc::clone(&hands);
        lettered("div", if key.is_black() { "key black" } else { "key" }, key)
            .attr("role", "button")
            // The arrows and a gamepad reach it, and Tab goes past all two dozen.
            .attr("tabindex", "-1")
            .on("click", move |event: MouseEvent| {
                if event.detail() == 0 {
                    by_pad.strike(key);
                }
            })
            .named(&fill(t("Key {}"), &name))
            .attr("data-key", &key.0.to_string())
            .class_if("held", move || down.with(|down| down.iter().any(|&(_, held)| held == Some(key))))
            .class_if("next", move || next_key.get() == Some(key))
    };
    let octaves =
        [0..OCTAVE, OCTAVE..Key::COUNT].map(|keys| el("div", "octave").children(keys.map(Key).map(piano_key)));
    let mut keyboard = el("div", "keyboard").children(octaves);
    let node = keyboard.node();
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (hands, node) = (Rc::clone(&hands), node.clone());
        keyboard = keyboard.on(name, move |event: PointerEvent| {
            let finger = Finger::Pointer(event.pointer_id());
            match name {
                "pointerdown" => _ = node.set_pointer_capture(event.pointer_id()),
                "pointermove" if down.with(|down| down.iter().any(|&(other, _)| other == finger)) => {}
                "pointermove" => return,
                _ => return hands.lift(finger),
            }
            hands.put(finger, key_under(&event));
        });
    }
    page.ui.windows.take_keys(move |code, is_down| {
        let letter = code.strip_prefix("Key").or(code.strip_prefix("Digit")).and_then(|letter| letter.bytes().next());
        if let Some(key) = letter.and_then(Key::of_letter) {
            // Even on the way down, since its last release may have gone to another window.
            hands.lift(Finger::Typing(key));
            if is_down {
                hands.put(Finger::Typing(key), Some(key));
            }
        }
        // A letter that just misses the keys must not open some other window.
        letter.is_some()
    });
    keyboard
}

fn key_under(event: &PointerEvent) -> Option<Key> {
    let under = dom::document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    under.get_attribute("data-key")?.parse().ok().map(Key)
}
