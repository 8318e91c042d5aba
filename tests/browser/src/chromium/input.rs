//! Mouse, fingers, keys and input methods, sent through the browser so that the page gets trusted events.

use chromiumoxide::Command;
use chromiumoxide::cdp::browser_protocol::input::{
    DispatchKeyEventParams, DispatchKeyEventType, DispatchMouseEventParams, DispatchMouseEventType as Mouse,
    DispatchTouchEventParams, DispatchTouchEventType as Touch, ImeSetCompositionParams, InsertTextParams, MouseButton,
    TouchPoint,
};
use chromiumoxide::keys::{KeyDefinition, USKEYBOARD_LAYOUT};
use futures::future::try_join;
use serde_json::json;

use super::{Page, Untyped, finish};
use crate::{Player, Point};

/// The key code of any key that an input method has taken.
const COMPOSING: i64 = 229;
const THUMB: u8 = 4;
const THUMB_PUSH_PIXELS: f64 = 50.0;

/// A finger on the glass.
pub struct Finger<'a> {
    page: &'a Page,
    number: u8,
    at: Point,
}

impl Finger<'_> {
    pub fn slide_to(&mut self, to: Point) {
        for at in path(self.at, to) {
            self.page.command(touch(Touch::TouchMove, self.number, at));
        }
        self.at = to;
    }

    pub fn lift(self) {
        self.page.command(touch(Touch::TouchEnd, self.number, self.at));
    }
}

impl Page {
    /// Fingers that are down together need different numbers.
    pub fn finger_down(&self, number: u8, at: Point) -> Finger<'_> {
        self.command(touch(Touch::TouchStart, number, at));
        Finger { page: self, number, at }
    }

    /// Forward, and holds it there.
    pub fn push_thumbstick(&self) -> Finger<'_> {
        let middle = self.find("application", "Thumbstick");
        let mut thumb = self.finger_down(THUMB, middle);
        thumb.slide_to(Point { y: middle.y - THUMB_PUSH_PIXELS, ..middle });
        thumb
    }

    /// As when the system takes over every finger.
    pub fn cancel_touches(&self) {
        self.command(Untyped {
            method: "Input.dispatchTouchEvent",
            fields: json!({ "type": "touchCancel", "touchPoints": [] }),
        });
    }

    pub fn hover(&self, at: Point) {
        self.command(DispatchMouseEventParams::new(Mouse::MouseMoved, at.x, at.y));
    }

    /// With a finger or the left button, whichever the device has.
    pub fn drag(&self, from: Point, to: Point) {
        if self.device.touch {
            let mut finger = self.finger_down(0, from);
            finger.slide_to(to);
            return finger.lift();
        }
        self.hover(from);
        self.command(left_button(Mouse::MousePressed, from));
        for at in path(from, to) {
            self.command(left_button(Mouse::MouseMoved, at));
        }
        self.command(left_button(Mouse::MouseReleased, to));
    }

    /// Shows each draft as an input method does, and confirms the last with Enter.
    pub fn compose(&self, drafts: &[&str]) {
        let taken_key = |code: &str| {
            let mut event = DispatchKeyEventParams::new(DispatchKeyEventType::RawKeyDown);
            (event.key, event.code) = (Some(code.into()), Some(code.into()));
            event.windows_virtual_key_code = Some(COMPOSING);
            self.command(event);
        };
        for draft in drafts {
            let end = draft.encode_utf16().count() as i64;
            taken_key("KeyD");
            self.command(ImeSetCompositionParams::new(*draft, end, end));
            self.key_up("KeyD");
        }
        // In Safari's order: the composition has ended by the time that its Enter comes.
        self.command(InsertTextParams::new(*drafts.last().expect("a draft")));
        taken_key("Enter");
        self.key_up("Enter");
    }

    pub(super) fn click(&self, at: Point) {
        self.hover(at);
        self.briefly(left_button(Mouse::MousePressed, at), left_button(Mouse::MouseReleased, at));
    }

    pub(super) fn touch(&self, at: Point) {
        self.briefly(touch(Touch::TouchStart, 0, at), touch(Touch::TouchEnd, 0, at));
    }

    /// Waiting for the page between the two would turn a tap into a long press when frames are slow.
    fn briefly<C: Command>(&self, down: C, up: C) {
        finish(|| try_join(self.tab.0.execute(down), self.tab.0.execute(up))).expect("Chromium to take a press");
    }

    pub(super) fn key(&self, code: &str, is_down: bool) {
        let unshifted = |key: &&KeyDefinition| key.code == code && !matches!(key.key.as_bytes(), [b'A'..=b'Z' | 0..32]);
        let key = USKEYBOARD_LAYOUT.iter().find(unshifted).unwrap_or_else(|| panic!("there is no key {code}"));
        self.command(key_event(key, is_down));
    }

    pub(super) fn type_letter(&self, letter: char) {
        let text = letter.to_string();
        match USKEYBOARD_LAYOUT.iter().find(|key| key.key == text && !key.code.starts_with("Numpad")) {
            Some(key) => self.briefly(key_event(key, true), key_event(key, false)),
            None => drop(self.command(InsertTextParams::new(text))),
        }
    }
}

fn path(from: Point, to: Point) -> [Point; 3] {
    [0.4, 0.7, 1.0].map(|share| Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
}

fn touch(kind: Touch, number: u8, at: Point) -> DispatchTouchEventParams {
    DispatchTouchEventParams::new(kind, vec![TouchPoint { id: Some(number.into()), ..TouchPoint::new(at.x, at.y) }])
}

fn left_button(kind: Mouse, at: Point) -> DispatchMouseEventParams {
    let buttons = Some(i64::from(kind != Mouse::MouseReleased));
    let event = DispatchMouseEventParams::new(kind, at.x, at.y);
    DispatchMouseEventParams { button: Some(MouseButton::Left), buttons, click_count: Some(1), ..event }
}

fn key_event(key: &KeyDefinition, is_down: bool) -> DispatchKeyEventParams {
    let kind = if is_down { DispatchKeyEventType::KeyDown } else { DispatchKeyEventType::KeyUp };
    let text = key.text.or((key.key.len() == 1).then_some(key.key)).filter(|_| is_down);
    DispatchKeyEventParams {
        key: Some(key.key.into()),
        code: Some(key.code.into()),
        text: text.map(String::from),
        windows_virtual_key_code: Some(key.key_code),
        ..DispatchKeyEventParams::new(kind)
    }
}
