//! The buttons round the edge of a band, which may be the whole screen: four corners, and three places on each wall.

mod button;
mod dragging;
mod list;
mod pressing;
mod stick;
mod strips;
pub(crate) mod tip;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::signals::*;
use glam::Vec2;

pub(crate) use button::Act;
pub use button::{Button, Face, Place, State, Wall};
pub use list::List;
use strips::Slide;
pub use strips::Strips;

use crate::key::Press;
use crate::{El, Key, Keymap, Pad, Ui, dom, el, t};

/// One band of buttons.
pub struct Hud {
    /// While it is not, none of its buttons is on screen and none of their keys works.
    pub shown: Signal<bool>,
    /// The name of the button that pulses, to show a newcomer what to press.
    pub beckoning: Signal<Option<&'static str>>,
    buttons: RefCell<Vec<Rc<Button>>>,
    lists: RefCell<Vec<&'static List>>,
    stick: Cell<Vec2>,
    slide: Signal<Option<Slide>>,
}

impl Hud {
    pub(crate) fn new() -> Hud {
        Hud {
            shown: create_signal(false),
            beckoning: create_signal(None),
            buttons: RefCell::default(),
            lists: RefCell::default(),
            stick: Cell::default(),
            slide: create_signal(None),
        }
    }

    /// Buttons of one place stand in the order that they were added.
    pub fn add(&self, button: Button) {
        let mut buttons = self.buttons.borrow_mut();
        let is_taken = |key: &&Key| {
            buttons.iter().any(|other| other.keys.contains(key) && !(other.shares_keys && button.shares_keys))
        };
        assert_eq!(button.keys.iter().find(is_taken), None, "two buttons have one key");
        buttons.push(Rc::new(button));
    }

    pub fn add_list(&self, list: List) {
        self.lists.borrow_mut().push(Box::leak(Box::new(list)));
    }

    /// Where the thumbstick is pushed: right and up, 1 long at its rim.
    pub fn stick(&self) -> Vec2 {
        self.stick.get()
    }

    /// A picture of the button of this name, which cannot be pressed.
    pub fn likeness(&self, name: &str) -> Option<El> {
        let button = self.buttons.borrow().iter().find(|button| untrack(|| button.name.give()) == name).cloned()?;
        Some(el("span", "hud-button").decorative().child(button.look.give()))
    }

    /// What each key does, by the name of its button.
    pub(crate) fn key_list(&self) -> Vec<(&'static str, Vec<String>)> {
        let labelled = |(name, keys): (&'static str, Vec<Key>)| {
            let mut labels: Vec<String> = keys.into_iter().map(Key::label).collect();
            labels.dedup();
            (name, labels)
        };
        let lists: Vec<_> = self.lists.borrow().iter().filter_map(|list| list.key_row()).collect();
        lists.into_iter().chain(self.keys_by_name().into_iter().map(labelled)).collect()
    }

    pub(crate) fn movable_keys(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let code = |key| if let Key::At(code) = key { Keymap::is_movable(code).then_some(code) } else { None };
        let rows = self.keys_by_name().into_iter().map(|(name, keys)| (name, keys.into_iter().filter_map(code)));
        rows.map(|(name, codes)| (name, codes.collect::<Vec<_>>())).filter(|(_, codes)| !codes.is_empty()).collect()
    }

    fn keys_by_name(&self) -> Vec<(&'static str, Vec<Key>)> {
        let mut rows: Vec<(&'static str, Vec<Key>)> = Vec::new();
        for button in self.buttons.borrow().iter().filter(|button| !button.keys.is_empty()) {
            let name = button.listed_as.unwrap_or_else(|| button.name.give());
            match rows.iter_mut().find(|(other, _)| *other == name) {
                Some((_, keys)) => keys.extend(&button.keys),
                None => rows.push((name, button.keys.clone())),
            }
        }
        rows.iter_mut().for_each(|(_, keys)| keys.dedup());
        rows
    }

    /// What each of a gamepad's buttons does first.
    pub fn pad_list(&self) -> Vec<(&'static str, Pad)> {
        let buttons = self.buttons.borrow();
        let row = |pad| {
            let button = buttons.iter().find(|button| button.pad == Some(pad))?;
            Some((button.listed_as.unwrap_or_else(|| button.name.give()), pad))
        };
        Pad::ALL.into_iter().filter_map(row).collect()
    }

    pub(crate) fn button_for_pad(&self, pad: Pad) -> Option<Rc<Button>> {
        let all = self.buttons.borrow().clone();
        all.into_iter().find(|button| button.pad == Some(pad) && button.state.give().can_be_pressed())
    }

    /// The button that this key stands for, if it can be pressed now.
    pub(crate) fn button_for(&self, press: &Press) -> Option<Rc<Button>> {
        let stands_for = |button: &&Rc<Button>| match button.act {
            Act::Hold(_) => button.keys.iter().any(|key| key.is_held_by(press)),
            Act::Tap(_) | Act::Open(_) => button.keys.iter().any(|key| key.is_tapped_by(press)),
        };
        let has_its_turn = |button: &&Rc<Button>| !button.shares_keys || button.state.give().can_be_pressed();
        let mut all = self.buttons.borrow().clone();
        self.lists.borrow().iter().for_each(|list| all.extend_from_slice(&list.made.borrow()));
        // Spanish and German keyboards type a question mark on a key that has a job by its place too.
        isles_wire::sort_by_key(&mut all, |button| {
            !button.keys.iter().any(|key| matches!(key, Key::Typed(_)) && key.is_tapped_by(press))
        });
        all.iter().filter(stands_for).find(has_its_turn).filter(|button| button.state.give().can_be_pressed()).cloned()
    }
}

/// The shape of the screen, which decides where the buttons with no fixed place go.
#[derive(Clone, Copy, PartialEq)]
struct Room {
    is_tall: bool,
    is_ample: bool,
    /// Whether the right wall is too short for a fifth button.
    is_low: bool,
    is_high: bool,
}

impl Room {
    fn measure() -> Room {
        Room {
            is_tall: dom::media_matches("(orientation: portrait)"),
            is_ample: dom::media_matches("(min-width: 900px), (orientation: portrait) and (min-height: 900px)"),
            is_low: dom::media_matches("(max-height: 399px)"),
            is_high: dom::media_matches("(orientation: landscape) and (min-height: 600px), (min-height: 960px)"),
        }
    }

    /// Where the buttons of a place that is not fixed stand, if anywhere.
    fn lodging(self, lodger: Place) -> Option<Place> {
        let spare = Place::Start(if self.is_tall { Wall::Right } else { Wall::Top });
        match lodger {
            Place::Spare => Some(spare),
            Place::IfRoom => self.is_ample.then_some(spare),
            Place::ByRightThumb if self.is_low => Some(Place::End(Wall::Bottom)),
            Place::ByRightThumb => Some(Place::Middle(Wall::Right)),
            Place::ByRightThumbIfRoom if self.is_high => Some(Place::Middle(Wall::Right)),
            Place::ByRightThumbIfRoom if self.is_tall => Some(Place::Start(Wall::Left)),
            Place::ByRightThumbIfRoom => Some(Place::End(Wall::Top)),
            _ => None,
        }
    }

    fn lodgers(self, place: Place) -> impl Iterator<Item = Place> {
        let in_order = [Place::Spare, Place::IfRoom, Place::ByRightThumbIfRoom, Place::ByRightThumb];
        in_order.into_iter().filter(move |&lodger| self.lodging(lodger) == Some(place))
    }
}

/// The band that is the whole screen, with the thumbstick.
pub(crate) fn whole_screen(ui: &'static Ui) -> El {
    let room = create_signal(Room::measure());
    dom::listen(&dom::window(), "resize", move |_: web_sys::Event| {
        if room.get() != Room::measure() {
            room.set(Room::measure());
        }
    });
    view(ui, &ui.hud, Some(room))
}

impl Hud {
    /// It lies over the nearest positioned element round it, and takes its sizes from that.
    pub fn view(&'static self, ui: &'static Ui, name: &str) -> El {
        view(ui, self, None).named(name)
    }

    /// For one that [changes hands](Ui::mirrored) as the island's buttons do.
    pub fn view_for_either_hand(&'static self, ui: &'static Ui, name: &str) -> El {
        self.view(ui, name).class_if("either-hand", || true)
    }
}

/// Whether the left and right of this button's band have changed places.
fn is_mirrored(button: &web_sys::Element) -> bool {
    dom::around(button, ".mirrored .either-hand").is_some()
}

/// Only the whole screen has a `room`.
fn view(ui: &'static Ui, hud: &'static Hud, room: Option<Signal<Room>>) -> El {
    let place = move |class: &str, place: Place| {
        let views = move |wanted: Place| {
            let buttons = hud.buttons.borrow().clone();
            buttons
                .into_iter()
                .filter(move |button| button.place == wanted)
                .map(move |button| pressing::view(ui, hud, button, None))
        };
        let lists = hud.lists.borrow().clone().into_iter().filter(|list| place == Place::Middle(list.wall));
        el("div", class).children(views(place)).children(lists.map(|it| list::view(ui, hud, it))).children_with(
            move || {
                let lodgers = room.map(|room| room.get().lodgers(place));
                untrack(|| lodgers.into_iter().flatten().flat_map(views).collect::<Vec<_>>())
            },
        )
    };
    let wall = move |class: &str, wall: Wall| {
        el("div", class)
            .child(place("start", Place::Start(wall)))
            .child(place("middle", Place::Middle(wall)))
            .child(place("end", Place::End(wall)))
    };
    el("nav", if room.is_some() { "hud whole-screen" } else { "hud of-a-band" })
        .named(t("Game buttons"))
        .flag("hidden", move || !hud.shown.get())
        .child(place("corner top-left", Place::TopLeft))
        .child(wall("wall across top", Wall::Top))
        .child(place("corner top-right", Place::TopRight))
        .child(wall("wall upright left", Wall::Left))
        .children(room.map(|_| stick::view(ui)))
        .child(wall("wall upright right", Wall::Right))
        .child(place("corner bottom-left", Place::BottomLeft))
        .child(wall("wall across bottom", Wall::Bottom))
        .child(place("corner bottom-right", Place::BottomRight))
        .child(strips::view(hud))
}
