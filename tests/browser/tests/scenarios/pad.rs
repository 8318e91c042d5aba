//! DevTools has no gamepad, so a script stands in for the browser's list of them.

use isles_browser_tests::{Page, Player, Point};

use crate::every_child::FOCUSED;
use crate::lawn::Looking;

pub const PLUG_IN: &str = "window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], readings: 0,
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => (pad.readings++, [null, pad.isPulledOut ? null : pad]);
    dispatchEvent(new Event('gamepadconnected'))";

/// Which way on the cross leads to the control of this name.
const WAY_TO: &str = "(name) => {
    const within = document.querySelector('.letter-board') ?? document;
    const all = [...within.querySelectorAll('button, input')].filter((it) => !it.closest('[inert], [hidden], .gone'));
    const nameOf = (it) => it.ariaLabel ?? it.textContent;
    const goal = all.find((it) => nameOf(it) == name) ?? all.find((it) => nameOf(it).endsWith(name));
    const [from, to] = [document.activeElement, goal].map((it) => it.getBoundingClientRect());
    const [down, up, left, right] = [to.top - from.bottom, from.top - to.bottom, from.left - to.right, to.left - from.right];
    return [13, 12, 14, 15][[down, up, left, right].indexOf(Math.max(down, up, left, right))];
}";

pub const A: u8 = 0;
pub const B: u8 = 1;
pub const X: u8 = 2;
pub const Y: u8 = 3;
pub const RIGHT_BUMPER: u8 = 5;
pub const LEFT_TRIGGER: u8 = 6;
pub const RIGHT_TRIGGER: u8 = 7;
pub const SELECT: u8 = 8;
pub const START_BUTTON: u8 = 9;
pub const LEFT: u8 = 14;
pub const RIGHT: u8 = 15;

pub struct Pad<'a>(pub &'a Page);

impl Pad<'_> {
    /// Lets go as soon as the page has read it, so that it never counts as held.
    pub fn press(&self, button: u8) {
        self.0.read::<bool>(&format!(
            "(async () => {{
                for (const pressed of [true, false]) {{
                    pad.buttons[{button}].pressed = pressed;
                    for (const before = pad.readings; pad.readings == before;) await new Promise(requestAnimationFrame);
                }}
                return true;
            }})()"
        ));
    }

    pub fn push(&self, axis: u8, how_far: f32) {
        self.0.evaluate(&format!("pad.axes[{axis}] = {how_far}")).unwrap();
    }

    #[track_caller]
    pub fn goes_to(&self, name: &str) {
        self.0.finds_that("document.activeElement.matches('button, input') && !document.getAnimations().length");
        let mut passed = Vec::new();
        while self.0.read::<String>(FOCUSED) != name {
            passed.push(self.0.read::<String>(FOCUSED));
            assert!(passed.len() < 30, "never got to {name:?}: {passed:?}");
            self.press(self.0.read(&format!("({WAY_TO})({name:?})")));
        }
    }

    #[track_caller]
    pub fn chooses(&self, name: &str) {
        self.goes_to(name);
        self.press(A);
    }

    /// Steers the finger there by the right stick.
    pub fn points_at(&self, Point { x, y }: Point) {
        self.0.finds_that("!document.querySelector('.pad-finger').hidden");
        let is_there = self.0.read::<bool>(&format!(
            "(async () => {{
                for (let frames = 0; frames < 900; frames++) {{
                    const finger = document.querySelector('.pad-finger').getBoundingClientRect();
                    const way = [{x} - finger.x, {y} - finger.y], far = Math.hypot(...way);
                    const push = far < 2 ? 0 : Math.min(1, 0.2 + 0.08 * Math.sqrt(far)) / far;
                    [pad.axes[2], pad.axes[3]] = way.map((it) => it * push);
                    if (!push) return true;
                    await new Promise(requestAnimationFrame);
                }}
                return false;
            }})()"
        ));
        assert!(is_there, "the finger never got to {x}, {y}");
    }

    pub fn drags(&self, from: Point, to: Point) {
        for (at, is_down) in [(from, true), (to, false)] {
            self.points_at(at);
            self.0.evaluate(&format!("pad.buttons[{RIGHT_TRIGGER}].pressed = {is_down}")).unwrap();
            self.0.finds_that(&format!("!!document.querySelector('.pad-finger.down') == {is_down}"));
        }
    }
}
