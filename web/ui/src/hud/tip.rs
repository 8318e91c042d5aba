//! A button's name, with its key and the reason why it is dimmed.

use std::rc::Rc;

use web_sys::HtmlElement;

use super::{Button, Hud, State};
use crate::widgets::typed;
use crate::{El, Pad, Ui, dom, el};

const GAP_PX: f64 = 10.0;

#[derive(Clone)]
pub(crate) struct Tip {
    hud: &'static Hud,
    button: Rc<Button>,
    /// Shared by the copies of one showing, which tells it from the next.
    style: Rc<str>,
}

impl Tip {
    /// On the side towards the middle of the screen, where there is room and no finger.
    pub fn beside(node: &HtmlElement, hud: &'static Hud, button: Rc<Button>) -> Tip {
        let edges = node.get_bounding_client_rect();
        let screen = dom::document().document_element();
        let (width, height) = screen.map_or((0.0, 0.0), |all| (all.client_width().into(), all.client_height().into()));
        let across = if edges.left() + edges.right() < width {
            format!("left:{}px", edges.left() as i32)
        } else {
            format!("right:{}px", (width - edges.right()) as i32)
        };
        let upright = if edges.top() < 2.0 * edges.height() {
            format!("top:{}px", (edges.bottom() + GAP_PX) as i32)
        } else {
            format!("bottom:{}px", (height - edges.top() + GAP_PX) as i32)
        };
        Tip { hud, button, style: format!("{across};{upright}").into() }
    }

    /// Takes the tip that is showing away after a while, unless another has taken its place.
    pub fn fade(ui: &'static Ui, wait_ms: i32) {
        let Some(fading) = ui.tip.get_clone() else { return };
        dom::after(wait_ms, move || {
            if ui.tip.get_clone().is_some_and(|shown| Rc::ptr_eq(&shown.style, &fading.style)) {
                ui.tip.set(None);
            }
        });
    }
}

pub(crate) fn view(ui: &'static Ui) -> El {
    el("div", "tips").children_with(move || {
        let Tip { button, style, .. } =
            ui.tip.get_clone().filter(|tip| tip.hud.shown.get() && !ui.windows.covers_the_game())?;
        let reason = match button.state.give() {
            State::Hidden => return None,
            State::Disabled(reason) => Some(el("small", "").text(reason)),
            State::Normal | State::Active => None,
        };
        let key = match ui.gamepad.is_in_use.get() {
            true => button.pad.map(Pad::view),
            false => button.keys.first().map(|key| el("kbd", "").text(&key.label())),
        };
        let tip = el("div", "tip").attr("role", "tooltip").attr("style", &style);
        Some(tip.child(el("b", "").child(typed("", &button.label()))).children(key).children(reason))
    })
}
