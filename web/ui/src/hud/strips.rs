//! Two graduated strips that run from the top right corner's button along its two walls.

use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;
use web_sys::HtmlElement;

use super::{Hud, Wall, is_mirrored};
use crate::{El, el};

/// Notches count up along the right wall and down along the top one. The segment next to the button is 0.
pub struct Strips {
    /// On each, besides 0.
    pub notches: Box<dyn Fn() -> i16>,
    /// What is written on a notch, if anything.
    pub label: Box<dyn Fn(i16) -> String>,
    /// Hears the notch under the finger, and `None` when the strips close.
    pub point: Box<dyn Fn(Option<i16>)>,
    /// Hears where the finger let go, unless that was on 0.
    pub choose: Box<dyn Fn(i16)>,
}

#[derive(Clone)]
pub(super) struct Slide {
    pub strips: Rc<Strips>,
    pub wall: Wall,
    pub notch: i16,
}

impl Strips {
    /// Of the strip on this wall of the band that `button` is in.
    pub(super) fn notch_at(&self, button: &HtmlElement, wall: Wall, pixel: Vec2) -> Option<i16> {
        let selector = if wall == Wall::Top { ".wall.top" } else { ".wall.right" };
        let edges = button.closest(".hud").ok()??.query_selector(selector).ok()??.get_bounding_client_rect();
        let (share, sign) = match wall {
            Wall::Top if is_mirrored(button) => ((f64::from(pixel.x) - edges.left()) / edges.width(), -1),
            Wall::Top => ((edges.right() - f64::from(pixel.x)) / edges.width(), -1),
            _ => ((f64::from(pixel.y) - edges.top()) / edges.height(), 1),
        };
        let notches = (self.notches)();
        Some(sign * ((share * f64::from(notches + 1)) as i16).min(notches).max(0))
    }
}

pub(super) fn view(hud: &'static Hud) -> El {
    el("div", "strips").decorative().children_with(move || {
        let Some(Slide { strips, wall: held, notch: chosen }) = hud.slide.get_clone() else { return Vec::new() };
        let strip = |(wall, class, sign): (Wall, &str, i16)| {
            let segment = |step: i16| {
                let class = match step.cmp(&chosen.abs()) {
                    std::cmp::Ordering::Less if wall == held => "passed",
                    std::cmp::Ordering::Equal if wall == held => "chosen",
                    _ => "",
                };
                el("i", class).child(el("b", "").text(&(strips.label)(sign * step)))
            };
            el("div", class).class_if("held", move || wall == held).children((0..=(strips.notches)()).map(segment))
        };
        untrack(|| [(Wall::Top, "strip across", -1), (Wall::Right, "strip upright", 1)].map(strip).into())
    })
}
