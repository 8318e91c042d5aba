//! Undo and Redo for the open draft.

use isles_art::sound::Sound;
use isles_ui::widgets::icon_button;
use isles_ui::{El, Key, dom, el, t};
use isles_worlds::Manifest;
use web_sys::{Event, EventTarget};

use super::{Editor, Tab};
use crate::page::icons::{REDO, UNDO};

const MOST_STEPS: usize = 50;

#[derive(Default)]
pub struct History {
    /// The draft as it was before each change, and before each undo. The latest of each is last.
    rows: [Vec<Manifest>; 2],
    /// The field whose change is on its way, and the one that made the last. Typing in one go is one step.
    typing_in: Option<EventTarget>,
    typed_in: Option<EventTarget>,
}

#[derive(Clone, Copy)]
enum Way {
    Undo,
    Redo,
}

pub fn install(editor: &'static Editor) {
    for name in ["input", "click"] {
        dom::listen(&dom::window(), name, move |event: Event| {
            editor.history.update_silent(|history| history.typing_in = event.target().filter(|_| name == "input"));
        });
    }
}

impl Editor {
    /// Islands come and go with scenes, and that cannot be taken back here. So such a change ends the history.
    pub(super) fn remember(&self, before: Manifest, now: &Manifest) {
        let islands = |world: &Manifest| world.scenes.iter().map(|it| (it.id, it.island)).collect::<Vec<_>>();
        self.history.update(|History { rows: [done, undone], typing_in, typed_in }| {
            let field = typing_in.take();
            if islands(&before) != islands(now) {
                done.clear();
            } else if field.is_none() || field != *typed_in {
                done.drain(..done.len().saturating_sub(MOST_STEPS - 1));
                done.push(before);
            }
            undone.clear();
            *typed_in = field;
        });
    }

    /// In a window they go in the header, where they keep the focus while its body is built again.
    pub(super) fn history_buttons(&'static self) -> El {
        let button = |icon, name, way: Way| {
            let is_spent = move || self.history.with(|history| history.rows[way as usize].is_empty());
            icon_button(icon, name, move || self.step(way)).state("aria-disabled", is_spent)
        };
        el("div", "editor-history")
            .child(button(UNDO, t("Undo"), Way::Undo).shortcuts(&[Key::Ctrl('z')]))
            .child(button(REDO, t("Redo"), Way::Redo).shortcuts(&[Key::CtrlShift('z'), Key::Ctrl('y')]))
    }

    fn step(&'static self, way: Way) {
        let now = self.world();
        let then = self.history.update(|history| {
            let then = history.rows[way as usize].pop()?;
            history.rows[1 - way as usize].push(now.clone());
            history.typed_in = None;
            Some(then)
        });
        let Some(then) = then else { return };
        self.page.audio.play(Sound::Whisk);
        // An id is never used twice, since a version with it may have been published.
        self.set_world(Manifest { last_id: now.last_id, ..then });
        if self.held.get().is_some_and(|id| self.piece(id).is_none()) {
            self.held.set(None);
            // The buttons over the island have gone with it, and Redo must stay in reach.
            if !self.page.ui.windows.covers_the_game() {
                self.open_workshop(Tab::Pieces);
            }
        }
        self.choosing.set(None);
        self.reshaped.set(());
    }
}
