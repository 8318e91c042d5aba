//! One button on screen, and what a finger or the mouse does to it.
//!
//! Browsers send no click for a second finger, so a press is read from pointer events.

use std::cell::Cell;
use std::rc::Rc;

use sycamore::prelude::*;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::tip::Tip;
use super::{Act, Button, State};
use crate::{El, Ui, dom, el};

const LONG_PRESS_MS: i32 = 500;
/// How long a name stays after the finger that hid it has gone.
const TIP_LINGERS_MS: i32 = 1_500;

#[derive(Clone, Copy, PartialEq)]
struct Finger {
    id: i32,
    down_at_ms: f64,
    holds: bool,
}

struct Pressing {
    ui: &'static Ui,
    button: Rc<Button>,
    node: HtmlElement,
    state: ReadSignal<State>,
    finger: Cell<Option<Finger>>,
    is_down: Signal<bool>,
}

pub(super) fn view(ui: &'static Ui, button: Rc<Button>) -> El {
    let declared = Rc::clone(&button);
    let state =
        create_selector(
            move || if declared.touch_only && !ui.touch.get() { State::Hidden } else { (declared.state)() },
        );
    let element = el("button", "hud-button");
    let is_down = create_signal(false);
    let [named, drawn, beckoner] = [(); 3].map(|()| Rc::clone(&button));
    let pressing = Rc::new(Pressing { ui, button, node: element.node(), state, finger: Cell::new(None), is_down });
    let hear = |act: fn(&Rc<Pressing>, &PointerEvent)| {
        let pressing = Rc::clone(&pressing);
        move |event: PointerEvent| act(&pressing, &event)
    };
    let by_keyboard = Rc::clone(&pressing);
    element
        .attr_with("aria-label", move || Some((named.name)().to_owned()))
        .attr_with("aria-pressed", move || (state.get() == State::Active).then(|| true.to_string()))
        .state("aria-disabled", move || matches!(state.get(), State::Disabled(_)))
        .class_if("gone", move || state.get() == State::Hidden)
        .class_if("beckoning", move || ui.hud.beckoning.get() == Some((beckoner.name)()))
        .class_if("down", move || is_down.get())
        .children_with(move || [(drawn.look)()])
        .on("pointerdown", hear(Pressing::begin))
        .on("pointerup", hear(|pressing, event| pressing.end(event, true)))
        .on("pointercancel", hear(|pressing, event| pressing.end(event, false)))
        .on("lostpointercapture", hear(|pressing, event| pressing.end(event, false)))
        .on("pointerenter", hear(|pressing, event| pressing.hover(event, true)))
        .on("pointerleave", hear(|pressing, event| pressing.hover(event, false)))
        // With the focus, it would take Space away from jumping.
        .on("mousedown", |event: Event| event.prevent_default())
        // The click that follows a touch would land on whatever window this button opens.
        .on("touchend", |event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        })
        .on("contextmenu", |event: Event| event.prevent_default())
        .on("click", move |event: MouseEvent| {
            // No pointer made this one: it is Enter, Space or a screen reader.
            if event.detail() == 0 {
                by_keyboard.tap();
            }
        })
}

impl Pressing {
    fn begin(self: &Rc<Self>, event: &PointerEvent) {
        if event.button() != 0 || self.finger.get().is_some() {
            return;
        }
        let holds = matches!(self.button.act, Act::Hold(_)) && self.state.get().can_be_pressed();
        let finger = Finger { id: event.pointer_id(), down_at_ms: event.time_stamp(), holds };
        _ = self.node.set_pointer_capture(finger.id);
        self.finger.set(Some(finger));
        self.is_down.set(true);
        if holds {
            self.button.hold(true);
        }
        let pressing = Rc::clone(self);
        dom::after(LONG_PRESS_MS, move || {
            if pressing.finger.get() == Some(finger) {
                pressing.show_name();
            }
        });
    }

    fn end(&self, event: &PointerEvent, lifted: bool) {
        let Some(finger) = self.finger.get().filter(|finger| finger.id == event.pointer_id()) else { return };
        self.finger.set(None);
        self.is_down.set(false);
        let by_mouse = event.pointer_type() == "mouse";
        // By the events' own times: on a slow machine the timer can run out between the two halves of a quick tap.
        let only_asked = !by_mouse && event.time_stamp() - finger.down_at_ms >= f64::from(LONG_PRESS_MS);
        self.ui.hud.tip.set(None);
        if finger.holds {
            self.button.hold(false);
        } else if lifted && (only_asked || !self.state.get().can_be_pressed()) {
            self.show_name();
            Tip::fade(self.ui, TIP_LINGERS_MS);
        } else if lifted && self.is_under(event) {
            self.tap();
        }
    }

    fn tap(&self) {
        if self.state.get().can_be_pressed() {
            self.button.tap(self.ui);
        }
    }

    fn hover(&self, event: &PointerEvent, over: bool) {
        match (event.pointer_type() == "mouse", over) {
            (true, true) => self.show_name(),
            (true, false) => self.ui.hud.tip.set(None),
            (false, _) => {}
        }
    }

    fn show_name(&self) {
        self.ui.hud.tip.set(Some(Tip::beside(&self.node, Rc::clone(&self.button))));
    }

    /// With some room for a small finger that slips.
    fn is_under(&self, event: &PointerEvent) -> bool {
        const SLIP_PX: f64 = 16.0;
        let edges = self.node.get_bounding_client_rect();
        (edges.left() - SLIP_PX..edges.right() + SLIP_PX).contains(&f64::from(event.client_x()))
            && (edges.top() - SLIP_PX..edges.bottom() + SLIP_PX).contains(&f64::from(event.client_y()))
    }
}
