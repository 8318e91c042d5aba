//! The interface kit: the HUD, keys, windows, widgets and the one place where words are translated.
//!
//! It knows nothing of islands. Screens declare what they need, and this crate lays it out.

mod calls;
pub mod dom;
mod echo_guard;
mod element;
mod focus;
mod hud;
mod key;
mod keyboard;
mod keymap;
mod pad;
mod scaling;
pub mod signals;
mod toasts;
pub mod widgets;
mod windows;
mod words;

use std::cell::RefCell;

use crate::signals::*;
use glam::Vec2;
use web_sys::PointerEvent;

pub use calls::{Give, Take};
pub use element::{El, Icon, el};
pub use hud::{Button, Face, Hud, List, Place, State, Strips, Wall};
pub use key::Key;
pub use keymap::Keymap;
pub use pad::{Gamepad, Pad};
pub use toasts::Toasts;
pub use windows::{Answer, CLOSE, Prompt, Window, Windows};
pub use words::languages::{self, language};
pub use words::{fill, moment, number, rolled_name, small_letters, t, t_as, t_filled, time_of_day, weekday};

/// The page has one, which lives as long as it does.
pub struct Ui {
    /// The band that is the whole screen.
    pub hud: Hud,
    pub windows: Windows,
    pub toasts: Toasts,
    /// Whether to show the thumbstick and the buttons that stand in for keys.
    pub touch: Signal<bool>,
    pub gamepad: Gamepad,
    /// Set when a key or a gamepad presses one of the buttons on screen.
    pub keyed: Signal<()>,
    /// Nothing bobs, shakes or flashes.
    pub calm: Signal<bool>,
    /// The buttons of the island and of the Game Table have changed hands.
    pub mirrored: Signal<bool>,
    /// The pixel that a player has dragged something to.
    pub carried: Signal<Option<Vec2>>,
    bands: RefCell<Vec<&'static Hud>>,
    tip: Signal<Option<hud::tip::Tip>>,
}

impl Ui {
    /// Call it inside [`dom::start`].
    pub fn new() -> &'static Ui {
        dom::add_exact_style(scaling::LIMIT);
        dom::add_style(include_str!("../style/base.css"));
        dom::add_style(include_str!("../style/widgets.css"));
        dom::add_style(include_str!("../style/windows.css"));
        dom::add_style(include_str!("../style/hud.css"));
        dom::add_style(include_str!("../style/letters.css"));
        dom::add_style(include_str!("../style/large_text.css"));
        let touch = create_signal(!dom::media_matches("(pointer: fine)"));
        let ui = &*Box::leak(Box::new(Ui {
            hud: Hud::new(),
            windows: Windows::new(),
            toasts: Toasts::new(),
            touch,
            gamepad: Gamepad::new(),
            keyed: create_signal(()),
            calm: create_signal(dom::media_matches(dom::PREFERS_CALM)),
            mirrored: create_signal(false),
            carried: create_signal(None),
            bands: RefCell::default(),
            tip: create_signal(None),
        }));
        // Tablets pose as computers and laptops have touch screens, so the last real pointer has the last word.
        dom::listen(&dom::window(), "pointerdown", move |event: PointerEvent| {
            let by_touch = event.pointer_type() != "mouse";
            if touch.get() != by_touch && event.is_trusted() {
                touch.set(by_touch);
            }
        });
        // iOS ignores the viewport's wish not to be zoomed.
        dom::listen(&dom::document(), "gesturestart", |event: web_sys::Event| event.prevent_default());
        dom::class_all_if("calm", *ui.calm);
        keyboard::listen(ui);
        pad::listen(ui);
        ui
    }

    /// One more band, for a screen to [place](Hud::view).
    pub fn add_band(&self) -> &'static Hud {
        let band = &*Box::leak(Box::new(Hud::new()));
        self.bands.borrow_mut().push(band);
        band
    }

    /// What each key does now, by the name of its button.
    pub fn key_list(&self) -> Vec<(&'static str, Vec<String>)> {
        self.shown_bands().into_iter().flat_map(Hud::key_list).collect()
    }

    /// The same for the keys that can be moved, each by where it usually is. On the title they are the island's.
    pub fn movable_keys(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let bands = Some(self.shown_bands()).filter(|bands| !bands.is_empty()).unwrap_or(vec![&self.hud]);
        bands.into_iter().flat_map(Hud::movable_keys).collect()
    }

    /// Those that have the keys.
    fn shown_bands(&self) -> Vec<&Hud> {
        self.bands.borrow().iter().copied().chain([&self.hud]).filter(|band| band.shown.get()).collect()
    }

    /// The whole interface: `screens` and the HUD, then the curtain, any window and prompt, `notices` and a toast.
    pub fn view(&'static self, screens: Vec<El>, curtain: Vec<El>, notices: Vec<El>) -> El {
        let is_under_a_window = move || self.windows.is_asking() || self.windows.has_one_open();
        let ground = el("main", "layer")
            .flag("inert", move || self.windows.covers_the_game())
            .children(screens)
            .child(hud::whole_screen(self));
        el("div", "layer ui")
            .class_if("touch", move || self.touch.get())
            .class_if("by-pad", move || self.gamepad.is_in_use.get())
            .class_if("mirrored", move || self.mirrored.get())
            .child(ground)
            .child(el("div", "layer").flag("inert", is_under_a_window).children(curtain))
            .children(self.windows.view(move || self.gamepad.is_typing()))
            .child(pad::letters::view(self))
            .child(el("div", "notices").children(notices))
            .child(self.toasts.view())
            .child(hud::tip::view(self))
            .child(pad::finger::view(self))
            .child(echo_guard::view(self))
    }
}
