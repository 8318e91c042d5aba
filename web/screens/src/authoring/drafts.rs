//! Opening a draft, and keeping it: in this browser at every change, and at the keeper when it is saved.

use isles_art::sound::Sound;
use isles_session::DRAFTS;
use isles_session::browser::random;
use isles_session::errands::Why;
use isles_session::errands::authoring::{DraftNumber, FetchDraft, SaveDraft};
use isles_ui::widgets::Tone;
use isles_ui::{Answer, Prompt, dom, t};
use isles_wire::WorldId;
use isles_worlds::{Manifest, check, scenes};
use serde::{Deserialize, Serialize};

use super::islands::changes_built;
use super::{Editor, Tab};
use crate::page::Trouble;

/// How a draft here stands to the keeper's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub id: WorldId,
    /// The save that it follows from.
    pub after: DraftNumber,
    /// Whether its manifest is still that save's.
    pub is_saved: bool,
    /// How much had been built on its islands at that save, if it was made here.
    pub built: Option<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub standing: Standing,
    pub world: Manifest,
}

impl Standing {
    fn fresh() -> Standing {
        Standing { id: WorldId(random()), after: DraftNumber(0), is_saved: false, built: None }
    }
}

type Revision = Box<dyn Fn(&mut Vec<Kept>)>;

/// `known` is what this tab last kept. Unsaved work that another tab has kept since becomes a draft of its own.
fn put_first(all: &mut Vec<Kept>, kept: &Kept, known: &Manifest, spare: Standing) {
    if let Some(place) = all.iter().position(|it| it.standing.id == kept.standing.id) {
        let Kept { standing, world } = all.remove(place);
        if !standing.is_saved && world != *known && world != kept.world {
            all.insert(0, Kept { standing: spare, world });
        }
    }
    all.insert(0, kept.clone());
}

impl Editor {
    /// Each draft that has been open in this browser, the last changed first.
    pub async fn kept(&self) -> Vec<Kept> {
        self.page.session.shelf.note(DRAFTS).await.unwrap_or_default()
    }

    pub fn keep(&'static self) {
        let Some(standing) = self.standing.get_untracked() else { return };
        let kept = Kept { standing, world: self.world() };
        let (known, spare) = (self.last_kept.replace(kept.world.clone()), Standing::fresh());
        dom::spawn(self.revise(Box::new(move |all| put_first(all, &kept, &known, spare))));
    }

    /// `None` forgets it.
    pub async fn put(&'static self, id: WorldId, kept: Option<Kept>) {
        let change = move |all: &mut Vec<Kept>| {
            all.retain(|it| it.standing.id != id);
            kept.iter().for_each(|kept| all.insert(0, kept.clone()));
        };
        self.revise(Box::new(change)).await;
    }

    async fn revise(&'static self, change: Revision) {
        if self.page.session.shelf.change_note(DRAFTS, change).await.is_err() {
            self.page.ui.toasts.say("⚠️", t("This device could not keep that change. Tap Save Draft."));
        }
    }

    pub fn begin(&'static self, world: Manifest) {
        self.standing.set(None);
        self.take_up(Kept { standing: Standing::fresh(), world });
    }

    /// For a new world. Gives its id if the keeper now has it: if not, that can wait for Save Draft.
    pub async fn go_and_save(&'static self) -> Option<WorldId> {
        self.go_to(self.visited.get()).await;
        self.page.audio.play(Sound::TaDa);
        Some(self.save().await.ok()?.0.standing.id)
    }

    pub fn take_up(&'static self, Kept { standing, world }: Kept) {
        let stays = self.standing.get().is_some() && world.scene(self.visited.get()).is_some();
        if !stays {
            self.visited.set(world.scenes.first().map(|scene| scene.id).unwrap_or_default());
        }
        self.held.set(None);
        self.history.set(Default::default());
        self.tab.set(Tab::Pieces);
        self.world.set(world);
        self.standing.set(Some(standing));
        self.keep();
    }

    pub async fn open(&'static self, id: WorldId, newest: Option<DraftNumber>) -> Result<(), Trouble> {
        self.take_up_the_latest(id, newest).await?;
        self.go_to(self.visited.get()).await;
        Ok(())
    }

    /// Changes that the keeper lacks come first. `newest` is the save that it has, if that is known.
    pub async fn take_up_the_latest(&'static self, id: WorldId, newest: Option<DraftNumber>) -> Result<(), Trouble> {
        self.page.please_wait("🧩", t("Opening your world…"));
        let is_current = |it: &Kept| !it.standing.is_saved || newest.is_none_or(|newest| newest == it.standing.after);
        // Storage that fails must not pass for storage with nothing in it.
        let kept: Vec<Kept> = self.page.session.shelf.note(DRAFTS).await?;
        match kept.into_iter().find(|it| it.standing.id == id).filter(is_current) {
            Some(kept) => self.take_up(kept),
            None => self.take_up(self.fetch(id).await?.0),
        }
        Ok(())
    }

    /// The keeper's, with its scenes' files.
    pub async fn fetch(&self, id: WorldId) -> Result<(Kept, Vec<Vec<u8>>), Why> {
        let (draft, packed) = self.page.session.ask_for_attached(&FetchDraft { world: id }).await?;
        let files = scenes::unpack(&packed).ok().filter(|_| check::is_within_limits(&draft.manifest));
        let standing = Standing { id, after: draft.draft, is_saved: true, built: None };
        Ok((Kept { standing, world: draft.manifest }, files.ok_or(Why::Malformed)?))
    }

    /// Gives what was saved.
    pub async fn save(&'static self) -> Result<(Kept, Vec<Vec<u8>>), Trouble> {
        // Two at once would follow from the same save, and the second be taken for another device's.
        let _turn = self.saving.lock().await;
        let (standing, world) = (self.standing.get().ok_or(Why::NotFound)?, self.world());
        let files = self.files(&world).await?;
        let built = Some(changes_built(&world, &self.islands().await?));
        let errand = SaveDraft { world: standing.id, after: standing.after, manifest: world.clone() };
        let after = self.page.session.ask_with(&errand, scenes::pack(&files)).await?.draft;
        let saved = Kept { standing: Standing { after, is_saved: true, built, ..standing }, world };
        if self.standing.get().is_some_and(|now| now.id == standing.id) {
            self.standing.set(Some(Standing { is_saved: self.world() == saved.world, ..saved.standing }));
            self.keep();
        } else if let Some(mut left) = self.kept().await.into_iter().find(|it| it.standing.id == standing.id) {
            left.standing = Standing { is_saved: left.world == saved.world, ..saved.standing };
            self.put(standing.id, Some(left)).await;
        }
        Ok((saved, files))
    }

    /// The keeper's draft is not the one that this follows from. Nothing is lost unless the author says so.
    pub async fn settle_a_clash(&'static self) -> Result<(), Trouble> {
        let mine = self.standing.get().ok_or(Why::NotFound)?;
        let save_as = move |standing: Standing| {
            self.standing.set(Some(standing));
            self.keep();
            if standing.id != mine.id {
                dom::spawn(self.put(mine.id, None));
            }
            self.save_draft();
        };
        let mut answers = vec![Answer::new("✋", t("Not now"), Tone::Plain, || {})];
        let text = match self.fetch(mine.id).await {
            // It is this device's own save, whose answer was lost.
            Ok((theirs, _)) if theirs.world == self.world() && theirs.standing.after != mine.after => {
                save_as(theirs.standing);
                return Ok(());
            }
            Ok((theirs, _)) => {
                let after = theirs.standing.after;
                let take_theirs = move || {
                    self.take_up(theirs.clone());
                    self.page.ui.windows.close();
                    dom::spawn(self.go_to(self.visited.get()));
                };
                answers.extend([
                    Answer::new("👯", t("Keep both"), Tone::Go, move || save_as(Standing::fresh())),
                    Answer::new("👇", t("Keep only this one"), Tone::Stop, move || {
                        save_as(Standing { after, ..mine })
                    }),
                    Answer::new("📱", t("Keep only the other"), Tone::Stop, take_theirs),
                ]);
                t("This world was changed on another device too. Keep both makes this one a new world.")
            }
            Err(Why::NotFound) => {
                answers.push(Answer::new("✨", t("Save as a new world"), Tone::Go, move || save_as(Standing::fresh())));
                t("This world was deleted on another device.")
            }
            Err(why) => return Err(why.into()),
        };
        self.page.ui.windows.ask(Prompt { emoji: "📝", text: text.to_owned(), answers });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(id: u8, name: &str) -> Kept {
        let standing = Standing { id: WorldId([id; 16]), after: DraftNumber(1), is_saved: false, built: None };
        Kept { standing, world: Manifest { name: name.into(), ..Manifest::default() } }
    }

    #[test]
    fn a_change_replaces_this_tabs_own_draft_but_never_another_tabs() {
        let mut all = vec![draft(1, "First")];
        let mut keep = |known: &str, name: &str| {
            put_first(&mut all, &draft(1, name), &draft(1, known).world, draft(2, "").standing);
            all.iter().map(|it| (it.standing.id.0[0], it.world.name.clone())).collect::<Vec<_>>()
        };
        assert_eq!(keep("", "First"), [(1, "First".into())], "opening it is no change");
        assert_eq!(keep("First", "Mine"), [(1, "Mine".into())]);
        assert_eq!(keep("First", "Theirs"), [(1, "Theirs".into()), (2, "Mine".into())]);
    }

    #[test]
    fn the_first_format_of_a_kept_draft_is_read_whole() {
        let sample = include_str!("../../../../fixtures/browser/9/drafts.json");
        let all: Vec<Kept> = isles_session::json::read(sample.as_bytes()).unwrap();
        assert_eq!(serde_json::to_value(all).unwrap(), serde_json::from_str::<serde_json::Value>(sample).unwrap());
    }
}
