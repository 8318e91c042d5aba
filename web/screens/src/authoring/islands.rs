//! The islands that scenes are made of: finding their files, and going to them.

use std::rc::Rc;

use isles_island::about;
use isles_island::file;
use isles_session::browser::random;
use isles_session::errands::Why;
use isles_session::{Card, CopyKey, Saving, StorageFailed};
use isles_ui::{dom, fill, t};
use isles_wire::IslandId;
use isles_worlds::{Manifest, Scene, SceneId, scenes};

use super::{Editor, Tab, changes};
use crate::page::{Screen, Trouble};

/// A copy can be replaced between being listed and being read.
const TRIES: usize = 3;

/// The changes that players have ever made to this world's islands.
pub fn changes_built(world: &Manifest, islands: &[(CopyKey, Card)]) -> u64 {
    let scenes = islands.iter().filter(|(_, card)| world.scenes.iter().any(|scene| Some(scene.island) == card.island));
    let spells = scenes.flat_map(|(_, card)| &card.versions).flat_map(|versions| &versions.0);
    spells.fold(0, |sum, &(_, changes)| sum.saturating_add(changes))
}

impl Editor {
    pub fn explain(&self, trouble: Trouble) {
        match trouble {
            Trouble::Keeper(Why::KeeperAway) => self
                .page
                .ui
                .windows
                .tell("😴", t("The keeper is away. Your work is safe on this device, so try again later.")),
            other => self.page.explain_trouble(other),
        }
    }

    pub fn attempt(&'static self, work: impl Future<Output = Result<(), Trouble>> + 'static) {
        dom::spawn(async move { work.await.unwrap_or_else(|trouble| self.explain(trouble)) });
    }

    /// One copy of each of the author's islands: their own latest, sooner than one that friends left.
    pub async fn islands(&'static self) -> Result<Vec<(CopyKey, Card)>, StorageFailed> {
        // Saving an island again would give other bytes, and cost the keeper another copy.
        if self.page.session.status().saving != Saving::Saved {
            self.page.session.save().await?;
        }
        let (cards, mut islands) = (self.page.session.shelf.cards().await?, Vec::<(CopyKey, Card)>::new());
        for it in [false, true].into_iter().flat_map(|by| cards.iter().filter(move |it| it.1.by_friends == by)) {
            if it.1.island.is_some() && islands.iter().all(|other| other.1.island != it.1.island) {
                islands.push(it.clone());
            }
        }
        Ok(islands)
    }

    /// With the key of the copy, if it is on this device. If not, it is the file in the keeper's draft.
    async fn file_of(&'static self, scene: &Scene) -> Result<(Option<CopyKey>, Vec<u8>), Trouble> {
        for _ in 0..TRIES {
            let found = self.islands().await?.into_iter().find(|(_, card)| card.island == Some(scene.island));
            let Some((key, _)) = found else { break };
            if let Some(file) = self.page.session.shelf.file(&key).await? {
                return Ok((Some(key), file));
            }
        }
        let found = match self.fetch(self.standing.get().ok_or(Why::NotFound)?.id).await {
            Ok((kept, files)) => {
                kept.world.scenes.iter().zip(files).find(|it| it.0.island == scene.island).map(|it| it.1)
            }
            Err(Why::NotFound) => None,
            Err(why) => return Err(why.into()),
        };
        let words = t("The island of {} is not here. Bring it back in My islands, or remove the scene.");
        Ok((None, found.ok_or_else(|| Trouble::Missing(fill(words, &scene.name)))?))
    }

    pub async fn files(&'static self, world: &Manifest) -> Result<Vec<Vec<u8>>, Trouble> {
        let mut files = Vec::new();
        for scene in &world.scenes {
            files.push(scenes::from_island(&self.file_of(scene).await?.1)?);
        }
        Ok(files)
    }

    /// To the title, with the island saved and the draft still open.
    pub async fn step_out(&'static self) -> Result<(), Trouble> {
        self.is_passing.set(true);
        if self.page.screen.get() == Screen::Island && !self.page.leave_if_saved().await {
            self.is_passing.set(false);
            return Err(Trouble::Storage);
        }
        Ok(())
    }

    /// Where that cannot be done, the list of scenes opens instead.
    pub async fn go_to(&'static self, id: SceneId) {
        let (windows, before) = (&self.page.ui.windows, self.visited.get());
        self.held.set(None);
        self.visited.set(id);
        if self.here.get().is_some() {
            windows.dismiss();
            return windows.close();
        }
        self.page.please_wait("🧩", t("Opening your world…"));
        if let Err(trouble) = self.sail_to(self.world().scene(id)).await {
            self.is_passing.set(false);
            self.visited.set(before);
            windows.dismiss();
            self.open_workshop(Tab::Scenes);
            trouble.into_iter().for_each(|trouble| self.explain(trouble));
        }
    }

    async fn sail_to(&'static self, scene: Option<&Scene>) -> Result<(), Option<Trouble>> {
        let (scene, session) = (scene.ok_or(None)?, self.page.session);
        let (key, bytes) = self.file_of(scene).await?;
        let mut island = file::open(Rc::clone(&session.rules), &bytes).map_err(Trouble::File)?;
        self.step_out().await?;
        if key.is_none() {
            // Under its old id it might be deleted again, or clash with the copy that is on its way.
            let id = IslandId(random());
            about::adopt(&mut island, id, session.player);
            self.change(&|world| changes::scene_mut(world, scene.id).into_iter().for_each(|scene| scene.island = id));
            self.page.ui.toasts.say("🏝️", t("This scene's island was not here, so your draft's copy is a new island."));
        }
        session.host(island, key);
        self.page.tell_news();
        Ok(())
    }
}
