//! Taking back changes to the open draft.

use isles_art::sound::Sound;
use isles_ui::widgets::emoji_button;
use isles_ui::{El, dom, t};
use isles_worlds::Manifest;
use web_sys::HtmlElement;

use super::Editor;

const MOST_STEPS: usize = 50;

/// The draft as it was before each change, oldest first.
#[derive(Default)]
pub struct History {
    before: Vec<Manifest>,
    /// The field that made the last change. What is typed there in one go is one step.
    typed_in: Option<HtmlElement>,
}

impl Editor {
    /// Islands come and go with scenes, and that cannot be taken back here. So such a change ends the history.
    pub(super) fn remember(&self, before: Manifest, now: &Manifest) {
        let islands = |world: &Manifest| world.scenes.iter().map(|it| (it.id, it.island)).collect::<Vec<_>>();
        let field = dom::focused().filter(|it| it.matches("input, textarea") == Ok(true));
        self.history.update(|history| {
            if islands(&before) != islands(now) {
                history.before.clear();
            } else if field.is_none() || field != history.typed_in {
                history.before.drain(..history.before.len().saturating_sub(MOST_STEPS - 1));
                history.before.push(before);
            }
            history.typed_in = field;
        });
    }

    pub(super) fn undo_button(&'static self) -> El {
        let is_spent = move || self.history.with(|history| history.before.is_empty());
        emoji_button("↩️", t("Undo the last change"), move || self.undo()).class_if("spent", is_spent)
    }

    fn undo(&'static self) {
        let before = self.history.update(|history| {
            history.typed_in = None;
            history.before.pop()
        });
        let Some(before) = before else { return self.page.ui.toasts.say("↩️", t("There is nothing to undo yet.")) };
        self.page.audio.play(Sound::Whisk);
        // An id is never used twice, since a version with it may have been published.
        self.set_world(Manifest { last_id: self.world.with_untracked(|now| now.last_id), ..before });
        if self.held.get().is_some_and(|id| self.piece(id).is_none()) {
            self.held.set(None);
        }
        self.redraw();
    }
}
