//! A button, declared once. Touch, the mouse, keys, a gamepad and the lists of controls all read this.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::PointerEvent;

use super::Strips;
use crate::{El, Give, Icon, Key, Pad, Ui, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Top,
    Bottom,
    Left,
    Right,
}

/// Corners and middles hold large buttons, and a wall's two ends small ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// The left or top end.
    Start(Wall),
    Middle(Wall),
    End(Wall),
    /// Always on screen: on the top wall of a wide screen, and on the right wall of a tall one.
    Spare,
    /// After the spare ones, except on a phone. There it needs another way in, such as the menu.
    IfRoom,
    /// In the middle of the right wall, or at the end of the bottom one on a phone held sideways.
    ByRightThumb,
    /// Above those where that wall is long. On a phone, on the left wall if it is upright and the top one if not.
    ByRightThumbIfRoom,
    /// Reached by its keys or a gamepad alone.
    Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Not there, though its place stays empty.
    Hidden,
    /// With the reason, for a long press.
    Disabled(&'static str),
    Normal,
    Active,
}

impl State {
    pub fn active_if(on: bool) -> State {
        if on { State::Active } else { State::Normal }
    }

    pub fn shown_if(shown: bool) -> State {
        if shown { State::Normal } else { State::Hidden }
    }

    pub fn enabled_if(enabled: bool, why_not: &'static str) -> State {
        if enabled { State::Normal } else { State::Disabled(why_not) }
    }

    pub(crate) fn can_be_pressed(self) -> bool {
        matches!(self, State::Normal | State::Active)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub icon: Icon,
    pub name: &'static str,
}

pub(crate) enum Act {
    Tap(Box<dyn Give>),
    /// Told when the first key or finger goes down, and when the last comes up.
    Hold(Box<dyn Fn(bool)>),
    Open(Window),
}

type Words = Box<dyn Give<Option<String>>>;
type Pull = Box<dyn Fn(&PointerEvent)>;

pub struct Button {
    pub(crate) place: Place,
    pub(crate) name: Box<dyn Give<&'static str>>,
    pub(crate) look: Box<dyn Give<El>>,
    pub(crate) keys: Vec<Key>,
    pub(crate) pad: Option<Pad>,
    pub(crate) shares_keys: bool,
    pub(crate) state: Box<dyn Give<State>>,
    pub(crate) touch_only: bool,
    pub(crate) act: Act,
    pub(crate) listed_as: Option<&'static str>,
    pub(crate) repeats: bool,
    pub(super) is_a_card: bool,
    pub(super) acts_on_what_rests: bool,
    pub(super) pull: Option<Pull>,
    pub(super) strips: Option<Rc<Strips>>,
    pub(super) marks: Vec<(&'static str, Words)>,
    called: Option<Words>,
    holders: Cell<u32>,
}

impl Button {
    pub fn new(place: Place, icon: Icon, name: &'static str) -> Button {
        Button::drawn(place, move || name, move || icon.view())
    }

    pub fn keys_only(name: &'static str, keys: &[Key]) -> Button {
        Button::new(Place::Keyboard, Icon(""), name).keys(keys)
    }

    /// One whose icon and name follow what it would do now.
    pub fn changing(place: Place, face: impl Fn() -> Face + Copy + 'static) -> Button {
        Button::drawn(place, move || face().name, move || face().icon.view())
    }

    /// One that shows something other than an icon.
    pub fn drawn(place: Place, name: impl Fn() -> &'static str + 'static, look: impl Fn() -> El + 'static) -> Button {
        Button {
            place,
            name: Box::new(name),
            look: Box::new(look),
            keys: Vec::new(),
            pad: None,
            shares_keys: false,
            state: Box::new(|| State::Normal),
            touch_only: false,
            act: Act::Tap(Box::new(|| {})),
            listed_as: None,
            repeats: false,
            is_a_card: false,
            acts_on_what_rests: false,
            pull: None,
            strips: None,
            marks: Vec::new(),
            called: None,
            holders: Cell::new(0),
        }
    }

    /// The first is the one shown beside its name.
    pub fn keys(self, keys: &[Key]) -> Button {
        Button { keys: keys.to_vec(), ..self }
    }

    /// Of the buttons that name one, it goes to the first that can be pressed.
    pub fn pad(self, pad: Pad) -> Button {
        Button { pad: Some(pad), ..self }
    }

    /// Of the buttons that share a key, it goes to the first that can be pressed.
    pub fn sharing(self) -> Button {
        Button { shares_keys: true, ..self }
    }

    /// Its name in the list of keys, where buttons of one name share a row.
    pub fn listed_as(self, name: &'static str) -> Button {
        Button { listed_as: Some(name), ..self }
    }

    /// Its key goes on tapping it while it is held down.
    pub fn repeating(self) -> Button {
        Button { repeats: true, ..self }
    }

    /// A name that is not known beforehand, such as a player's. It is only ever shown as text.
    pub fn called(self, name: impl Fn() -> Option<String> + 'static) -> Button {
        Button { called: Some(Box::new(name)), ..self }
    }

    /// For one that shows words other than its name: see [`card`](crate::widgets::card). It is never active or dimmed.
    pub fn as_a_card(self) -> Button {
        Button { is_a_card: true, ..self }
    }

    /// Gives it an attribute, for as long as `value` gives one.
    pub fn marked(mut self, attribute: &'static str, value: impl Fn() -> Option<String> + 'static) -> Button {
        self.marks.push((attribute, Box::new(value)));
        self
    }

    /// It is tapped, once, when [what is being carried](Ui::carried) rests on it.
    pub fn acting_on_what_rests(self) -> Button {
        Button { acts_on_what_rests: true, ..self }
    }

    /// Hears a drag set out inwards from its wall.
    pub fn on_pull(self, pull: impl Fn(&PointerEvent) + 'static) -> Button {
        Button { pull: Some(Box::new(pull)), ..self }
    }

    /// For the top right corner: a drag from it opens them.
    pub fn strips(self, strips: Strips) -> Button {
        Button { strips: Some(Rc::new(strips)), ..self }
    }

    pub fn state(self, state: impl Fn() -> State + 'static) -> Button {
        Button { state: Box::new(state), ..self }
    }

    /// On screen in touch mode only. Its keys work either way.
    pub fn touch_only(self) -> Button {
        Button { touch_only: true, ..self }
    }

    pub fn on_tap(self, act: impl Fn() + 'static) -> Button {
        Button { act: Act::Tap(Box::new(act)), ..self }
    }

    pub fn on_hold(self, act: impl Fn(bool) + 'static) -> Button {
        Button { act: Act::Hold(Box::new(act)), ..self }
    }

    /// Give it its keys first: the window shows one after its title.
    pub fn opens(self, mut window: Window) -> Button {
        window.key = self.keys.first().copied();
        Button { act: Act::Open(window), ..self }
    }

    pub(super) fn label(&self) -> String {
        self.called.as_ref().and_then(|called| called.give()).unwrap_or_else(|| self.name.give().to_owned())
    }

    pub(crate) fn tap_by_key(&self, ui: &Ui) {
        if self.place != Place::Keyboard {
            ui.keyed.set(());
        }
        self.tap(ui);
    }

    pub(crate) fn tap(&self, ui: &Ui) {
        match &self.act {
            Act::Tap(act) => act.give(),
            Act::Hold(_) => {
                self.hold(true);
                self.hold(false);
            }
            Act::Open(window) if ui.windows.is_open(window) => ui.windows.close(),
            Act::Open(window) => ui.windows.open(window.clone()),
        }
    }

    pub(crate) fn hold(&self, down: bool) {
        let before = self.holders.get();
        self.holders.set(if down { before + 1 } else { before.saturating_sub(1) });
        if let Act::Hold(act) = &self.act
            && (before == 0) != (self.holders.get() == 0)
        {
            act(down);
        }
    }
}
