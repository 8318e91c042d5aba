//! The finger with which a gamepad draws and carries. It sends what a mouse would, so a screen only marks where it works.

use std::cell::RefCell;

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent, PointerEventInit};

use super::Pad;
use crate::signals::*;
use crate::widgets::emoji;
use crate::{El, Ui, dom, el};

const SURFACE: &str = "[data-pad-finger]";
/// No browser's own pointer has it.
const POINTER_ID: i32 = -2;
/// In the screen's shorter sides a second, at the rim.
const SPEED: f32 = 0.9;

impl El {
    /// While this is in reach, a gamepad's right stick moves a finger and its right trigger presses.
    pub fn under_the_pads_finger(self) -> El {
        self.attr("data-pad-finger", "")
    }
}

pub(super) struct Finger {
    /// `None` while there is nothing to touch.
    at: Signal<Option<Vec2>>,
    /// It hears the whole of a drag, as if it had captured the pointer.
    pressing: RefCell<Option<Element>>,
    is_down: Signal<bool>,
    has_pressed: Signal<bool>,
}

impl Finger {
    pub fn new() -> Finger {
        let [is_down, has_pressed] = [false; 2].map(create_signal);
        Finger { at: create_signal(None), pressing: RefCell::default(), is_down, has_pressed }
    }

    /// Says whether it has a use for the stick.
    pub fn steer(&self, stick: Vec2, step_s: f32) -> bool {
        let is_in_reach = |it: &HtmlElement| dom::around(it, "[inert]").is_none() && dom::is_shown(it);
        let Some(surface) = dom::all(SURFACE).into_iter().find(is_in_reach) else {
            self.put_away();
            return false;
        };
        let side = |px: Result<wasm_bindgen::JsValue, _>| px.ok().and_then(|px| px.as_f64()).unwrap_or(1.0) as f32;
        let screen = Vec2::new(side(dom::window().inner_width()), side(dom::window().inner_height()));
        let from = self.at.get().unwrap_or_else(|| middle_of(&surface));
        // A light push is slower than its share, for fine work.
        let to =
            (from + stick * stick.length() * SPEED * screen.min_element() * step_s).min(screen - 1.0).max(Vec2::ZERO);
        if self.at.get() != Some(to) {
            self.at.set(Some(to));
            self.tell_surface("pointermove");
        }
        true
    }

    pub fn press(&self) {
        let Some(under) = self.at.get().and_then(|at| dom::document().element_from_point(at.x, at.y)) else { return };
        self.has_pressed.set(true);
        if let Some(button) = dom::around(&under, "button") {
            button.unchecked_into::<HtmlElement>().click();
        } else if let Some(surface) = dom::around(&under, SURFACE) {
            self.pressing.replace(Some(surface));
            self.is_down.set(true);
            self.send(&under, "pointerdown");
        }
    }

    pub fn lift(&self) {
        self.end("pointerup");
    }

    /// What it was carrying goes back.
    pub fn put_away(&self) {
        self.end("pointercancel");
        if self.at.get().is_some() {
            self.at.set(None);
        }
    }

    fn end(&self, how: &str) {
        if self.is_down.get() {
            self.is_down.set(false);
            [how, "lostpointercapture"].into_iter().for_each(|name| self.tell_surface(name));
            self.pressing.take();
        }
    }

    fn tell_surface(&self, name: &str) {
        let pressing = self.pressing.borrow().clone();
        // One that has left the page would not pass it on to the window.
        let hearer =
            pressing.and_then(|it| if it.is_connected() { Some(it) } else { dom::document().document_element() });
        hearer.iter().for_each(|it| self.send(it, name));
    }

    fn send(&self, to: &Element, name: &str) {
        let (at, fields) = (self.at.get().unwrap_or_default().as_ivec2(), PointerEventInit::new());
        fields.set_bubbles(true);
        fields.set_pointer_id(POINTER_ID);
        fields.set_pointer_type("mouse");
        fields.set_client_x(at.x);
        fields.set_client_y(at.y);
        PointerEvent::new_with_event_init_dict(name, &fields).iter().for_each(|event| _ = to.dispatch_event(event));
    }
}

fn middle_of(surface: &Element) -> Vec2 {
    let edges = surface.get_bounding_client_rect();
    Vec2::new((edges.left() + edges.right()) as f32, (edges.top() + edges.bottom()) as f32) / 2.0
}

pub(crate) fn view(ui: &'static Ui) -> El {
    let Finger { at, is_down, has_pressed, .. } = ui.gamepad.finger;
    let how = el("span", "row").child(Pad::stick("R")).child(Pad::RightTrigger.view());
    el("div", "pad-finger")
        .decorative()
        .flag("hidden", move || at.with(Option::is_none))
        .class_if("down", move || is_down.get())
        .attr_with("style", move || at.get().map(|at| format!("translate:{}px {}px", at.x, at.y)))
        .child(emoji("👆"))
        .child(how.flag("hidden", move || has_pressed.get()))
}
