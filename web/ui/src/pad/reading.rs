//! What the browser says of its gamepads. Several act as one.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::widgets::emoji;
use crate::{El, dom, el, t};

/// A worn stick does not come to rest in the middle.
const DEAD_ZONE: f32 = 0.2;
/// From here on, the left stick counts as an arrow.
const PUSHED: f32 = 0.6;

/// A gamepad's buttons, in the order of the browsers' standard mapping, by an Xbox pad's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl Pad {
    #[rustfmt::skip]
    pub(crate) const ALL: [Pad; 16] = [
        Pad::A, Pad::B, Pad::X, Pad::Y, Pad::LeftBumper, Pad::RightBumper, Pad::LeftTrigger, Pad::RightTrigger,
        Pad::Select, Pad::Start, Pad::LeftStick, Pad::RightStick, Pad::Up, Pad::Down, Pad::Left, Pad::Right,
    ];

    /// `side` is "L" or "R".
    pub fn stick(side: &str) -> El {
        el("kbd", "pad-cap").child(emoji("🕹️")).text(side)
    }

    /// The four round ones are drawn by their place, since makers letter them differently.
    pub fn view(self) -> El {
        let cap = el("kbd", "pad-cap");
        match self {
            Pad::A | Pad::B | Pad::X | Pad::Y => {
                let name = [t("Bottom button"), t("Right button"), t("Left button"), t("Top button")][self as usize];
                let dot = |place| el("i", if place == self as usize { "this" } else { "" });
                el("span", "pad-four").attr("role", "img").named(name).children((0..4).map(dot))
            }
            Pad::LeftStick => Pad::stick("L ⤓"),
            Pad::RightStick => Pad::stick("R ⤓"),
            Pad::Up | Pad::Down | Pad::Left | Pad::Right => {
                cap.text(["✚ ↑", "✚ ↓", "✚ ←", "✚ →"][self as usize - Pad::Up as usize])
            }
            _ => cap.text(["LB", "RB", "LT", "RT", "Select", "Start"][self as usize - Pad::LeftBumper as usize]),
        }
    }
}

/// Sticks have y downwards, and are 1 long at the rim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    buttons: u16,
    pub left: Vec2,
    pub right: Vec2,
}

impl Reading {
    /// `None` with no gamepad.
    pub fn take() -> Option<Reading> {
        let pads = dom::window().navigator().get_gamepads().ok()?;
        let pads = pads.iter().filter(|pad| pad.is_object()).map(|pad| Reading::of(&pad.unchecked_into()));
        pads.reduce(|one, other| Reading {
            buttons: one.buttons | other.buttons,
            left: (one.left + other.left).clamp_length_max(1.0),
            right: (one.right + other.right).clamp_length_max(1.0),
        })
    }

    fn of(pad: &Gamepad) -> Reading {
        let axis = |place| pad.axes().get(place).as_f64().unwrap_or(0.0) as f32;
        let buttons = (0..16).zip(pad.buttons());
        let down = buttons.filter(|(_, button)| button.unchecked_ref::<GamepadButton>().pressed());
        // On a pad that the browser does not know, the third axis may be a trigger, which rests at one end.
        let is_known = pad.mapping() == web_sys::GamepadMappingType::Standard;
        Reading {
            buttons: down.fold(0, |all, (place, _)| all | 1 << place),
            left: past_the_dead_zone(Vec2::new(axis(0), axis(1))),
            right: if is_known { past_the_dead_zone(Vec2::new(axis(2), axis(3))) } else { Vec2::ZERO },
        }
    }

    pub fn has(self, button: Pad) -> bool {
        self.buttons & 1 << button as u8 != 0
    }

    /// One of the four ways, by the cross or the left stick.
    pub fn arrow(self) -> Option<Vec2> {
        let ways = [(Pad::Up, Vec2::NEG_Y), (Pad::Down, Vec2::Y), (Pad::Left, Vec2::NEG_X), (Pad::Right, Vec2::X)];
        let is_pushed = |way: Vec2| self.left.dot(way) >= PUSHED.max(self.left.perp_dot(way).abs());
        ways.into_iter().find(|&(button, way)| self.has(button) || is_pushed(way)).map(|(_, way)| way)
    }
}

fn past_the_dead_zone(stick: Vec2) -> Vec2 {
    let push = (stick.length().min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    stick.normalize_or_zero() * push.max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drifting_or_broken_stick_counts_as_still_and_a_corner_is_no_faster_than_an_edge() {
        for still in [Vec2::new(0.1, -0.12), Vec2::NAN, Vec2::INFINITY] {
            assert_eq!(past_the_dead_zone(still), Vec2::ZERO);
        }
        assert!((past_the_dead_zone(Vec2::ONE).length() - 1.0).abs() < 1e-5);
    }

    #[test]
    fn the_left_stick_is_the_arrow_that_it_leans_to_most() {
        let arrow = |x, y| Reading { left: Vec2::new(x, y), ..Reading::default() }.arrow();
        assert_eq!([arrow(0.75, -0.62), arrow(0.1, 0.9), arrow(0.4, 0.4)], [Some(Vec2::X), Some(Vec2::Y), None]);
    }
}
