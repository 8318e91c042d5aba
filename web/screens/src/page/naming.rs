//! Typing or rolling a name, and what an island's size is called.

use isles_session::browser::roll;
use isles_terrain::Size;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji_button, field, push};
use isles_ui::{El, Window, el, rolled_name, t};
use isles_wire::limits::NAME_CHARS;

/// What is being named.
#[derive(Clone, Copy)]
pub(crate) struct Naming {
    label: &'static str,
    pick: fn(u64) -> String,
}

impl Naming {
    pub fn player() -> Naming {
        Naming { label: t("My name"), pick: isles_island::names::for_player }
    }

    pub fn pet() -> Naming {
        Naming { label: t("My pet's name"), pick: isles_island::names::for_creature }
    }

    pub fn island() -> Naming {
        Naming { label: t("Island name"), pick: isles_island::names::for_island }
    }

    pub fn stamp() -> Naming {
        Naming { label: t("Name"), pick: isles_island::names::for_stamp }
    }

    pub fn roll(self) -> String {
        rolled_name(&(self.pick)(roll()))
    }

    /// A field and its dice.
    pub fn row(self, typed: Signal<String>, enter: impl Fn() + 'static) -> El {
        self.beside_dice(field(self.label, typed, NAME_CHARS, enter), typed)
    }

    /// A window that starts from the `current` name, and gives `done` what was typed.
    pub fn window(self, current: String, done: impl Fn(String) + Clone + 'static) -> Window {
        let form = move || {
            let (typed, done) = (create_signal(current.clone()), done.clone());
            let finish = move || done(typed.get_clone());
            el("div", "stack")
                .child(self.beside_dice(field(self.label, typed, NAME_CHARS, finish.clone()).focused(), typed))
                .child(push("👍", t("Done"), Tone::Go, finish))
        };
        Window::new("✏️", self.label, form).class("above-keyboard")
    }

    fn beside_dice(self, field: El, typed: Signal<String>) -> El {
        el("div", "row").child(field).child(emoji_button("🎲", t("Roll a name"), move || typed.set(self.roll())))
    }
}

/// Its picture and its name.
pub(crate) fn size_label(size: Size) -> (&'static str, &'static str) {
    match size {
        Size::Cozy => ("🐣", t("Cozy")),
        Size::Big => ("🐑", t("Big")),
        Size::Huge => ("🐳", t("Huge")),
    }
}
