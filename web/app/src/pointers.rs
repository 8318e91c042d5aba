//! The mouse and fingers on the island itself: a drag looks, a pinch or the wheel zooms, and a tap pokes.

use std::cell::RefCell;

use glam::Vec2;
use isles_screens::{Page, Poke};
use isles_session::browser;
use isles_ui::dom;
use isles_ui::dom::pixel_of;
use isles_wire::Millis;
use web_sys::{Event, HtmlCanvasElement, PointerEvent, WheelEvent};

/// A small hand is never quite still.
const DRAG_AFTER_PX: f32 = 10.0;
const RADIANS_PER_PX: f32 = 0.006;
const ZOOM_PER_WHEEL_PX: f32 = 0.0015;
const LARGEST_WHEEL_STEP_PX: f32 = 160.0;
const PX_PER_WHEEL_LINE: f32 = 32.0;
const REPEAT_AFTER: Millis = Millis(500);
const REPEAT_EVERY: Millis = Millis(220);
/// A longer gap between ticks means that the page was held up, and the button may long since have been let go.
const HELD_UP: Millis = Millis(150);

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    /// It may yet be a tap.
    Resting,
    Looking,
    Repeating,
}

struct Contact {
    id: i32,
    button: i16,
    is_mouse: bool,
    began_at: Vec2,
    at: Vec2,
    doing: Doing,
    repeats_at: Millis,
}

pub struct Pointers {
    page: &'static Page,
    /// At most two: more fingers than a pinch needs are a palm.
    contacts: RefCell<Vec<Contact>>,
    ticked_at: std::cell::Cell<Millis>,
}

impl Pointers {
    pub fn listen(page: &'static Page, canvas: &HtmlCanvasElement) -> &'static Pointers {
        let pointers =
            &*Box::leak(Box::new(Pointers { page, contacts: RefCell::default(), ticked_at: Default::default() }));
        let captor = canvas.clone();
        dom::listen(canvas, "pointerdown", move |event: PointerEvent| {
            _ = captor.set_pointer_capture(event.pointer_id());
            pointers.down(&event);
        });
        dom::listen(canvas, "pointermove", move |event: PointerEvent| pointers.moved(&event));
        dom::listen(canvas, "pointerup", move |event: PointerEvent| pointers.up(&event));
        for lost in ["pointercancel", "lostpointercapture"] {
            dom::listen(canvas, lost, move |event: PointerEvent| _ = pointers.forget(&event));
        }
        dom::listen(canvas, "pointerleave", move |_: Event| page.view.pointer.set(None));
        dom::listen(canvas, "wheel", move |event: WheelEvent| pointers.wheel(&event));
        dom::listen(canvas, "contextmenu", |event: Event| event.prevent_default());
        // The middle button would start scrolling, or paste.
        dom::listen(canvas, "auxclick", |event: Event| event.prevent_default());
        // The last guard against iOS's double-tap zoom and its magnifier.
        dom::listen(canvas, "touchstart", |event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
        pointers
    }

    /// Repeats the tool while the mouse button is held.
    pub fn tick(&self) {
        let now = browser::now();
        let was_held_up = now.since(self.ticked_at.replace(now)) > HELD_UP;
        let mut contacts = self.contacts.borrow_mut();
        let Some(held) =
            contacts.iter_mut().find(|held| held.is_mouse && held.button == 0 && held.doing != Doing::Looking)
        else {
            return;
        };
        if was_held_up {
            held.repeats_at = held.repeats_at.max(now + HELD_UP);
        }
        if now >= held.repeats_at {
            let poke = if held.doing == Doing::Resting { Poke::Use(held.at) } else { Poke::UseAgain(held.at) };
            (held.doing, held.repeats_at) = (Doing::Repeating, now + REPEAT_EVERY);
            drop(contacts);
            self.page.poke(poke);
        }
    }

    fn down(&self, event: &PointerEvent) {
        let mut contacts = self.contacts.borrow_mut();
        if contacts.len() >= 2 {
            return;
        }
        // A finger that is there already is the start of a pinch, or a thumb holding the tablet. It is not a tap.
        contacts.iter_mut().for_each(|earlier| (earlier.doing, earlier.began_at) = (Doing::Looking, earlier.at));
        let at = pixel_of(event);
        contacts.push(Contact {
            id: event.pointer_id(),
            button: event.button(),
            is_mouse: event.pointer_type() == "mouse",
            began_at: at,
            at,
            doing: Doing::Resting,
            repeats_at: browser::now() + REPEAT_AFTER,
        });
        self.page.view.pointer.set(Some(at));
    }

    fn moved(&self, event: &PointerEvent) {
        let (view, at) = (&self.page.view, pixel_of(event));
        let mut contacts = self.contacts.borrow_mut();
        let other = contacts.iter().find(|other| other.id != event.pointer_id()).map(|other| other.at);
        let Some(contact) = contacts.iter_mut().find(|contact| contact.id == event.pointer_id()) else {
            return view.pointer.set((event.pointer_type() != "touch").then_some(at));
        };
        let from = std::mem::replace(&mut contact.at, at);
        let is_dragged = contact.doing != Doing::Repeating && at.distance(contact.began_at) > DRAG_AFTER_PX;
        let is_looking = is_dragged || contact.doing == Doing::Looking;
        if is_dragged {
            contacts.iter_mut().for_each(|contact| contact.doing = Doing::Looking);
        }
        view.pointer.set((!is_looking).then_some(at));
        match other {
            Some(other) => {
                view.move_orbit(|orbit| orbit.zoom(from.distance(other).max(1.0) / at.distance(other).max(1.0)))
            }
            None if is_looking => {
                let turn = (at - from) * RADIANS_PER_PX;
                view.move_orbit(|orbit| orbit.turn(-turn.x, turn.y));
            }
            None => {}
        }
    }

    fn up(&self, event: &PointerEvent) {
        let Some(contact) = self.forget(event).filter(|contact| contact.doing == Doing::Resting) else { return };
        match contact.button {
            0 => self.page.poke(Poke::Use(contact.began_at)),
            1 => self.page.poke(Poke::Copy(contact.began_at)),
            2 => self.page.poke(Poke::PickUp(contact.began_at)),
            _ => {}
        }
    }

    fn forget(&self, event: &PointerEvent) -> Option<Contact> {
        let contact = self.contacts.borrow_mut().extract_if(.., |contact| contact.id == event.pointer_id()).next()?;
        self.page.view.pointer.set(contact.is_mouse.then_some(contact.at));
        Some(contact)
    }

    fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        let unit_px = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PX_PER_WHEEL_LINE };
        let rolled_px = (event.delta_y() as f32 * unit_px).clamp(-LARGEST_WHEEL_STEP_PX, LARGEST_WHEEL_STEP_PX);
        self.page.view.move_orbit(|orbit| orbit.zoom((rolled_px * ZOOM_PER_WHEEL_PX).exp()));
    }
}
