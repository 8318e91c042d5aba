//! Pictures of a figure: still ones for buttons, and a living one.

use std::cell::{Cell, RefCell};

use isles_island::Slot;
use isles_profile::Look;
use isles_render::{Framing, Mirror, Portrait};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{El, el, widgets};
use isles_wire::Millis;
use wasm_bindgen::JsCast;

use super::Page;

const STILL_PIXELS: usize = 128;
/// A living portrait is drawn without the GPU, and a slow device rests this many times as long as that took.
const REST: u64 = 2;

pub(crate) fn still(portrait: &Portrait) -> El {
    widgets::picture(&isles_render::portrait_picture(portrait, STILL_PIXELS))
}

pub(crate) fn head(look: Look) -> El {
    still(&Portrait::of(look, Framing::Head))
}

impl Page {
    /// Of somebody in this player's company: their selfie if they have one, and marked while they speak.
    pub(crate) fn head(&'static self, slot: Slot, look: Look) -> El {
        let drawn = isles_render::portrait_picture(&Portrait::of(look, Framing::Head), STILL_PIXELS);
        (widgets::picture("").attr("data-head", &slot.0.to_string()))
            .attr_with("src", move || self.selfie_of(slot).or_else(|| Some(drawn.clone())))
            .class_if("selfie", move || self.selfie_of(slot).is_some())
            .class_if("speaking", move || self.speaking.get() == Some(slot))
    }

    pub(crate) fn selfie_of(&self, slot: Slot) -> Option<String> {
        self.selfies.with(|all| all.iter().find(|(whose, _)| *whose == slot).map(|(_, address)| address.clone()))
    }

    /// A canvas `pixels` square. `portrait` is given the time, which stands still where motion is not wanted.
    pub(crate) fn living_portrait(&'static self, pixels: usize, portrait: impl Fn(f32) -> Portrait + 'static) -> El {
        let canvas = el("canvas", "portrait").decorative();
        let mirror = RefCell::new(Mirror::new(&canvas.node().unchecked_into(), pixels));
        let is_still = browser::is_in_a_hurry() || self.ui.calm.get_untracked();
        let (shown, rests_until) = (Cell::new(None), Cell::new(Millis(0)));
        create_effect(move || {
            self.ticked.track();
            let began = browser::now();
            let wanted = portrait(if is_still { 0.0 } else { began.seconds() });
            if began >= rests_until.get() && shown.replace(Some(wanted)) != Some(wanted) {
                mirror.borrow_mut().iter_mut().for_each(|mirror| mirror.show(&wanted));
                rests_until.set(began + Millis(browser::now().since(began).0 * REST));
            }
        });
        canvas
    }
}
