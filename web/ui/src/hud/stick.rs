//! The thumbstick.

use std::cell::Cell;
use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::dom::pixel_of;
use crate::{El, Icon, Ui, dom, el, t};

const ARROWS: Icon = Icon(r#"<path d="M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"/>"#);
/// How far the knob travels, as a share of the pad's width.
const THROW: f32 = 0.36;
/// A resting thumb is never quite in the middle.
const DEAD_ZONE: f32 = 0.15;

struct Stick {
    ui: &'static Ui,
    pad: HtmlElement,
    thumb: Cell<Option<i32>>,
    knob_px: Signal<Vec2>,
}

pub(super) fn view(ui: &'static Ui) -> El {
    let pad = el("div", "stick").attr("role", "application").named(t("Thumbstick"));
    let knob_px = create_signal(Vec2::ZERO);
    let stick = Rc::new(Stick { ui, pad: pad.node(), thumb: Cell::new(None), knob_px });
    let hear = |act: fn(&Stick, &PointerEvent)| {
        let stick = Rc::clone(&stick);
        move |event: PointerEvent| act(&stick, &event)
    };
    let (blurred, covered) = (Rc::clone(&stick), Rc::clone(&stick));
    dom::on_window_blur(move || blurred.free());
    create_effect(move || {
        if ui.windows.covers_the_game() || !ui.hud.shown.get() {
            covered.free();
        }
    });
    let offset = move || Some(format!("translate:{}px {}px", knob_px.get().x as i32, knob_px.get().y as i32));
    pad.flag("hidden", move || !ui.touch.get())
        .class_if("beckoning", move || ui.hud.beckoning.get() == Some(t("Thumbstick")))
        .child(el("div", "stick-knob").attr_with("style", offset).child(ARROWS.view()))
        .on("pointerdown", hear(Stick::take))
        .on("pointermove", hear(Stick::push))
        .on("pointerup", hear(Stick::let_go))
        .on("pointercancel", hear(Stick::let_go))
        .on("lostpointercapture", hear(Stick::let_go))
        .on("contextmenu", |event: Event| event.prevent_default())
}

impl Stick {
    fn take(&self, event: &PointerEvent) {
        self.thumb.set(Some(event.pointer_id()));
        _ = self.pad.set_pointer_capture(event.pointer_id());
        self.push(event);
    }

    fn push(&self, event: &PointerEvent) {
        if self.thumb.get() != Some(event.pointer_id()) {
            return;
        }
        let edges = self.pad.get_bounding_client_rect();
        let width = (edges.width() as f32).max(1.0);
        let centre = Vec2::new(edges.left() as f32, edges.top() as f32) + width / 2.0;
        let thumb = pixel_of(event);
        let push = ((thumb - centre) / (width * THROW)).clamp_length_max(1.0);
        self.ui.hud.stick.set(if push.length() < DEAD_ZONE { Vec2::ZERO } else { Vec2::new(push.x, -push.y) });
        self.knob_px.set(push * width * THROW);
    }

    fn let_go(&self, event: &PointerEvent) {
        if self.thumb.get() == Some(event.pointer_id()) {
            self.free();
        }
    }

    fn free(&self) {
        self.thumb.set(None);
        self.ui.hud.stick.set(Vec2::ZERO);
        self.knob_px.set(Vec2::ZERO);
    }
}
