//! Children tap twice. When the first tap opens or closes a window, the second must not land on what is there now.

use std::cell::Cell;
use std::rc::Rc;

use crate::signals::*;
use web_sys::{Event, PointerEvent};

use crate::{El, Ui, dom, el};

const DOUBLE_TAP_MS: i32 = 400;

#[derive(Clone, Copy, PartialEq)]
struct Tap {
    x: i32,
    y: i32,
    at_ms: f64,
}

/// An unseen patch that lies under the finger for a moment.
pub(crate) fn view(ui: &'static Ui) -> El {
    let guarded = create_signal(None::<Tap>);
    let recent = Rc::new(Cell::new(None::<Tap>));
    let latest = Rc::clone(&recent);
    dom::listen(&dom::window(), "pointerup", move |event: PointerEvent| {
        let tap = Some(Tap { x: event.client_x(), y: event.client_y(), at_ms: event.time_stamp() });
        latest.set(tap);
        let latest = Rc::clone(&latest);
        dom::after(DOUBLE_TAP_MS, move || {
            if latest.get() == tap {
                latest.set(None);
            }
            if guarded.get() == tap {
                guarded.set(None);
            }
        });
    });
    create_effect(move || {
        ui.windows.track();
        guarded.set(recent.get());
    });
    el("div", "echo-guard")
        .flag("hidden", move || guarded.get().is_none())
        .attr_with("style", move || guarded.get().map(|tap| format!("left:{}px;top:{}px", tap.x, tap.y)))
        // It would take the focus from a field that has only just been given it.
        .on("mousedown", |event: Event| event.prevent_default())
}
