//! One button on screen, and what a finger or the mouse does to it.
//!
//! Browsers send no click for a second finger, so a press is read from pointer events.

use std::cell::Cell;
use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::dragging::Drag;
use super::tip::Tip;
use super::{Act, Button, Hud, List, State};
use crate::dom::pixel_of;
use crate::{El, Ui, dom, el, widgets};

const LONG_PRESS_MS: i32 = 500;
/// How long a name stays after the finger that hid it has gone.
const TIP_LINGERS_MS: i32 = 1_500;
/// How long something must be carried over a button to press it.
const REST_MS: i32 = 250;
/// Room for a small finger that slips.
const SLIP_PX: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Finger {
    pub id: i32,
    pub from: Vec2,
    down_at_ms: f64,
    holds: bool,
}

/// A list, and a place in it.
type Listed = Option<(&'static List, usize)>;

pub(super) struct Pressing {
    pub ui: &'static Ui,
    pub hud: &'static Hud,
    pub button: Rc<Button>,
    pub listed: Listed,
    pub node: HtmlElement,
    pub state: ReadSignal<State>,
    pub finger: Cell<Option<Finger>>,
    pub drag: Cell<Option<Drag>>,
    is_down: Signal<bool>,
}

pub(super) fn view(ui: &'static Ui, hud: &'static Hud, button: Rc<Button>, listed: Listed) -> El {
    let declared = Rc::clone(&button);
    let state =
        create_selector(
            move || if declared.touch_only && !ui.touch.get() { State::Hidden } else { declared.state.give() },
        );
    let named = Rc::clone(&button);
    let described = move |button: El| {
        (button.attr_with("aria-label", move || Some(named.label())))
            .attr_with("aria-pressed", move || (state.get() == State::Active).then(|| true.to_string()))
            .state("aria-disabled", move || matches!(state.get(), State::Disabled(_)))
    };
    let mut element = if button.is_a_card {
        widgets::card_with("hud-button", described)
    } else {
        described(el("button", "hud-button"))
    };
    for (place, (attribute, _)) in button.marks.iter().enumerate() {
        let marked = Rc::clone(&button);
        element = element.attr_with(attribute, move || marked.marks[place].1.give());
    }
    let is_down = create_signal(false);
    let [drawn, beckoner] = [(); 2].map(|()| Rc::clone(&button));
    let (node, (finger, drag)) = (element.node(), Default::default());
    let pressing = Rc::new(Pressing { ui, hud, button, listed, node, state, finger, drag, is_down });
    if pressing.button.acts_on_what_rests {
        pressing.await_what_rests();
    }
    let gone = Rc::clone(&pressing);
    on_cleanup(move || {
        gone.finger.set(None);
        gone.drag.take().into_iter().for_each(|drag| gone.end_drag(drag, None));
    });
    let hear = |act: fn(&Rc<Pressing>, &PointerEvent)| {
        let pressing = Rc::clone(&pressing);
        move |event: PointerEvent| act(&pressing, &event)
    };
    let [by_keyboard, focused] = [(); 2].map(|()| Rc::clone(&pressing));
    element
        .class_if("gone", move || state.get() == State::Hidden)
        .class_if("beckoning", move || hud.beckoning.get() == Some(beckoner.name.give()))
        .class_if("down", move || is_down.get())
        .children_with(move || [drawn.look.give()])
        .on("pointerdown", hear(Pressing::begin))
        .on("pointermove", hear(|pressing, event| pressing.follow(event)))
        .on("pointerup", hear(|pressing, event| pressing.end(event, true)))
        .on("pointercancel", hear(|pressing, event| pressing.end(event, false)))
        .on("lostpointercapture", hear(|pressing, event| pressing.end(event, false)))
        .on("pointerenter", hear(|pressing, event| pressing.hover(event, true)))
        .on("pointerleave", hear(|pressing, event| pressing.hover(event, false)))
        // The focus can move in the middle of an update, so both wait for that to end.
        .on("focusin", move |_: Event| {
            let focused = Rc::clone(&focused);
            dom::after(0, move || focused.show_name_if_focused());
        })
        .on("focusout", move |_: Event| Tip::fade(ui, 0))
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
        let finger = Finger { id: event.pointer_id(), from: pixel_of(event), down_at_ms: event.time_stamp(), holds };
        _ = self.node.set_pointer_capture(finger.id);
        self.finger.set(Some(finger));
        self.is_down.set(true);
        if holds {
            self.button.hold(true);
        }
        let pressing = Rc::clone(self);
        dom::after(LONG_PRESS_MS, move || {
            if pressing.finger.get() == Some(finger) && pressing.drag.get().is_none() {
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
        self.ui.tip.set(None);
        if let Some(drag) = self.drag.take() {
            self.end_drag(drag, lifted.then(|| pixel_of(event)));
        } else if finger.holds {
            self.button.hold(false);
        } else if lifted && (only_asked || !self.state.get().can_be_pressed()) {
            self.show_name();
            Tip::fade(self.ui, TIP_LINGERS_MS);
        } else if lifted && self.is_under(pixel_of(event), SLIP_PX) {
            self.tap();
        }
    }

    fn await_what_rests(self: &Rc<Self>) {
        let [watched, pressing] = [(); 2].map(|()| Rc::clone(self));
        let is_rested_on = create_selector(move || {
            watched
                .ui
                .carried
                .get()
                .is_some_and(|pixel| watched.state.get().can_be_pressed() && watched.is_under(pixel, 0.0))
        });
        create_effect(on(is_rested_on, move || {
            pressing.is_down.set(is_rested_on.get());
            if is_rested_on.get() {
                let (pressing, is_still_there) = (Rc::clone(&pressing), Rc::new(Cell::new(true)));
                let leaving = Rc::clone(&is_still_there);
                on_cleanup(move || leaving.set(false));
                dom::after(REST_MS, move || {
                    if is_still_there.get() {
                        pressing.tap();
                    }
                });
            }
        }));
    }

    fn tap(&self) {
        if self.state.get().can_be_pressed() {
            self.button.tap(self.ui);
        }
    }

    fn hover(&self, event: &PointerEvent, over: bool) {
        match (event.pointer_type() == "mouse", over) {
            (true, true) => self.show_name(),
            (true, false) => self.ui.tip.set(None),
            (false, _) => {}
        }
    }

    fn show_name_if_focused(&self) {
        if dom::focused().is_some_and(|focus| self.node.contains(Some(&focus))) {
            self.show_name();
        }
    }

    fn show_name(&self) {
        self.ui.tip.set(Some(Tip::beside(&self.node, self.hud, Rc::clone(&self.button))));
    }

    fn is_under(&self, pixel: Vec2, margin_px: f64) -> bool {
        let edges = self.node.get_bounding_client_rect();
        (edges.left() - margin_px..edges.right() + margin_px).contains(&f64::from(pixel.x))
            && (edges.top() - margin_px..edges.bottom() + margin_px).contains(&f64::from(pixel.y))
    }
}
