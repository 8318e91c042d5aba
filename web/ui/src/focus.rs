//! Moves the focus by direction, for the arrow keys and a gamepad.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::dom;

/// A keyboard reaches text fields by Tab, since arrows move their caret. Digits have buttons of their own.
const CONTROLS: &str = "button:enabled, [role=button], a[href], input[type=range], summary, \
    .by-pad .shade :is(input, textarea).field:not([inputmode=none], [readonly], [type=number])";
const SCROLLED: &str = ".window-body, .letter-board";
/// How far one step scrolls, as a share of what is in view.
const PAGE: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
struct Edges {
    low: Vec2,
    high: Vec2,
}

impl Edges {
    fn of(element: &Element) -> Edges {
        let it = element.get_bounding_client_rect();
        Edges {
            low: Vec2::new(it.left() as f32, it.top() as f32),
            high: Vec2::new(it.right() as f32, it.bottom() as f32),
        }
    }

    /// How far off `other` seems in the direction `way`, if it lies that way at all. Straight ahead is nearest.
    fn distance(self, other: Edges, way: Vec2) -> Option<f32> {
        let (gap, apart) = (self.gap(other), (other.low + other.high - self.low - self.high) / 2.0);
        let (along, aside) = (way.abs(), way.perp().abs());
        let is_beyond = apart.dot(way) > (self.high - self.low).min(other.high - other.low).dot(along) / 2.0;
        is_beyond.then(|| gap.dot(along) + 4.0 * gap.dot(aside) + 0.1 * apart.abs().dot(aside))
    }

    fn gap(self, other: Edges) -> Vec2 {
        (other.low - self.high).max(self.low - other.high).max(Vec2::ZERO)
    }
}

/// Those that can be pressed now, in the document's order.
pub(crate) fn controls() -> Vec<HtmlElement> {
    let mut all = dom::all(CONTROLS);
    let is_under_a_sheet =
        |it: &HtmlElement| dom::around(it, ".shade").is_some_and(|it| it.matches(":has(.shade)") == Ok(true));
    all.retain(|it| {
        dom::is_shown(it) && !is_under_a_sheet(it) && dom::around(it, "[inert], [aria-hidden=true]").is_none()
    });
    all
}

/// The control that has the focus, and its place among them all.
pub(crate) fn current() -> Option<(usize, HtmlElement)> {
    let focused = dom::focused()?;
    controls().into_iter().enumerate().find(|(_, control)| *control == focused)
}

/// Not a window's close button, which is what a hasty second press would take.
pub(crate) fn begin() {
    let all = controls();
    let is_in = |place| all.iter().find(|control| dom::around(control, place).is_some());
    let first = is_in("[role=tab][aria-selected=true]").or(is_in(".ways-to-play, .ways-in, .window-body, .hud"));
    first.or(all.first()).into_iter().for_each(take);
}

pub(crate) fn take(control: &HtmlElement) {
    _ = control.focus();
}

/// `way` is one of the four, with y downwards.
pub(crate) fn step(way: Vec2) {
    let Some((_, from)) = current() else { return begin() };
    if way.x != 0.0
        && let Some(slider) = from.dyn_ref::<HtmlInputElement>().filter(|input| input.type_() == "range")
    {
        slider.set_value_as_number(slider.value_as_number() + f64::from(way.x) * slider.step().parse().unwrap_or(1.0));
        return web_sys::Event::new("input").iter().for_each(|event| _ = slider.dispatch_event(event));
    }
    let (here, body) = (Edges::of(&from), dom::all(SCROLLED).pop());
    let is_in_body = |control: &HtmlElement| body.as_ref().is_some_and(|body| body.contains(Some(control)));
    // What has scrolled away under the title, or under a row that sticks to the bottom, comes before them.
    let is_apart = |control: &HtmlElement| !is_in_body(control) || dom::around(control, ".ways-out").is_some();
    let ahead = controls().into_iter().filter_map(|control| {
        let distance = here.distance(Edges::of(&control), way)?;
        Some((is_apart(&control) && !is_apart(&from), distance as u32, control))
    });
    let next = ahead.min_by_key(|&(is_apart, distance, _)| (is_apart, distance)).map(|(.., control)| control);
    // Words between two buttons are scrolled through, not jumped over.
    let is_near = |body: &HtmlElement, next: &HtmlElement| {
        let view = Edges::of(body);
        is_in_body(next) && view.gap(Edges::of(next)).y < PAGE * (view.high - view.low).y
    };
    match (&body, next) {
        (Some(body), next) if !next.as_ref().is_some_and(|next| is_near(body, next)) && scroll(way.y * PAGE) => {}
        (_, next) => next.iter().for_each(take),
    }
}

/// To the tab after or before the one that is open.
pub(crate) fn turn_tab(is_onwards: bool) {
    let mut tabs = controls();
    tabs.retain(|it| dom::around(it, "[role=tab]").is_some());
    if let Some(open) = tabs.iter().position(|it| dom::around(it, "[aria-selected=true]").is_some()) {
        let next = &tabs[(open + if is_onwards { 1 } else { tabs.len() - 1 }) % tabs.len()];
        take(next);
        next.click();
    }
}

/// Scrolls the open window down by a share of its height, and says whether it moved.
pub(crate) fn scroll(share: f32) -> bool {
    dom::all(SCROLLED).pop().is_some_and(|body| {
        let before = body.scroll_top();
        body.set_scroll_top(before + (share * body.client_height() as f32) as i32);
        body.scroll_top() != before
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn button(x: f32, y: f32, width: f32) -> Edges {
        Edges { low: Vec2::new(x, y), high: Vec2::new(x + width, y + 50.0) }
    }

    #[test]
    fn a_step_prefers_what_is_straight_ahead_and_never_goes_back_or_along_a_row() {
        let here = button(0.0, 0.0, 100.0);
        let down = |other| here.distance(other, Vec2::Y);
        assert!(down(button(0.0, 120.0, 100.0)).unwrap() < down(button(130.0, 60.0, 100.0)).unwrap());
        assert_eq!([down(button(0.0, -60.0, 100.0)), down(button(110.0, 4.0, 100.0)), down(here)], [None; 3]);
        assert!(down(button(-150.0, 60.0, 900.0)).is_some());
    }
}
