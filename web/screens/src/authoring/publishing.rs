//! Save Draft, Test Run and Publish.

use std::rc::Rc;

use futures::channel::oneshot;
use glam::{IVec3, Vec3};
use isles_art::sound::Sound;
use isles_island::about::About;
use isles_island::{file, sky};
use isles_render::{Orbit, Sky};
use isles_session::errands::Why;
use isles_session::errands::authoring::{Publish, Visibility};
use isles_ui::widgets::Tone;
use isles_ui::{Answer, Prompt, fill, t};
use isles_voxels::body;
use isles_wire::Millis;
use isles_worlds::{Edition, Manifest, Version};

use super::{Editor, scenery};
use crate::page::jpeg::{self, Sheet};
use crate::page::{Still, Trouble, world_cards};

/// Of a screenshot and a cover.
pub const PICTURE_SIZE: (f64, f64) = (600.0, 400.0);
pub const PICTURE_BYTES: usize = 128 * 1024;

impl Editor {
    /// `None` if the author is being asked what to do.
    async fn save_or_ask(&'static self) -> Result<Option<(super::drafts::Kept, Vec<Vec<u8>>)>, Trouble> {
        match self.save().await {
            Err(Trouble::Keeper(Why::DraftChanged | Why::NotFound)) => self.settle_a_clash().await.map(|()| None),
            saved => saved.map(Some),
        }
    }

    pub fn save_draft(&'static self) {
        self.page.please_wait("💾", t("Saving…"));
        self.attempt(async move {
            if self.save_or_ask().await?.is_some() {
                self.page.ui.windows.dismiss();
                self.page.audio.play(Sound::Pluck);
                self.page.ui.toasts.say("💾", t("Your draft is saved."));
            }
            Ok(())
        });
    }

    /// Says whether there are any.
    fn leads_to_faults(&'static self, words: &'static str, anyway: Option<Answer>) -> bool {
        let Some(site) = self.faults.with(|faults| faults.first().map(|it| it.0)) else { return false };
        let answers =
            [Answer::new("🔎", t("Show me"), Tone::Go, move || self.show(site))].into_iter().chain(anyway).collect();
        self.page.ui.windows.ask(Prompt { emoji: "🔧", text: words.to_owned(), answers });
        true
    }

    pub fn test_run(&'static self) {
        let anyway = Answer::new("▶️", t("Test it anyway"), Tone::Plain, move || self.start_test_run());
        let anyway = Some(anyway).filter(|_| self.world.with(|world| !world.scenes.is_empty()));
        if !self.leads_to_faults(t("Something in this world needs fixing, and will not work yet."), anyway) {
            self.start_test_run();
        }
    }

    fn start_test_run(&'static self) {
        self.page.please_wait("▶️", t("Getting your world ready…"));
        self.attempt(async move {
            let manifest = self.world();
            let scene = manifest.scene(self.visited.get()).or(manifest.scenes.first()).ok_or(Why::NotFound)?.id;
            let files = self.files(&manifest).await?;
            self.step_out().await?;
            self.visited.set(scene);
            self.page.test_run(Edition { version: Version(0), manifest, files }, scene);
            if self.page.worlds.playing.get().is_none() {
                self.come_back().await;
            }
            Ok(())
        });
    }

    /// From a Test Run to the scene that it began in, unless screen time is up.
    pub async fn come_back(&'static self) {
        if self.page.is_resting() {
            self.is_passing.set(false);
            self.standing.set(None);
            return self.page.ui.windows.dismiss();
        }
        self.go_to(self.visited.get()).await;
    }

    pub fn publish(&'static self) {
        if self.leads_to_faults(t("Something needs fixing before this world can be published."), None) {
            return;
        }
        self.page.please_wait("🚀", t("Publishing…"));
        self.attempt(async move {
            let Some((saved, files)) = self.save_or_ask().await? else { return Ok(()) };
            let Some(screenshot) = self.screenshot(&saved.world, &files).await else {
                self.page.ui.windows.tell("📷", t("Your world's picture did not come out. Try again."));
                return Ok(());
            };
            let errand = Publish { world: saved.standing.id, draft: saved.standing.after };
            let Version(number) = self.page.session.ask_with(&errand, screenshot).await?.version;
            self.page.audio.play(Sound::TaDa);
            let mut answers = vec![Answer::new("👍", t("OK"), Tone::Go, || {})];
            let mut words = t("Version {} is published!");
            if let Some(own) = self.listed().filter(|own| own.settings.visibility != Visibility::Public) {
                if own.settings.visibility == Visibility::Private {
                    words = t("Version {} is published! It is private, so share its link or make it public.");
                }
                let query = world_cards::link_query(own.card.world, Some(own.key), None);
                let window =
                    world_cards::share_window(self.page, query, [None, Some(world_cards::warning_of_the_key())]);
                let share = move || self.page.ui.windows.open_further(window.clone());
                answers.push(Answer::new("🔗", t("Share it"), Tone::Sky, share));
            }
            self.page.ui.windows.ask(Prompt { emoji: "🎉", text: fill(words, &number.to_string()), answers });
            Ok(())
        });
    }

    /// What a player sees on coming in, as a JPEG. It is drawn from the main scene's file, wherever the author is.
    async fn screenshot(&'static self, world: &Manifest, files: &[Vec<u8>]) -> Option<Vec<u8>> {
        let scene = world.scenes.first()?;
        let island = file::open(Rc::clone(&self.page.session.rules), files.first()?).ok()?;
        let spawn = scenery::spawn_of(scene, About::of(&island)?);
        let eyes = IVec3::from(spawn.at.map(i32::from)).as_vec3() + Vec3::new(0.5, body::EYES + 0.6, 0.5);
        let mut orbit = Orbit { yaw: spawn.facing.yaw(), pitch: 0.24, distance: 3.5, ..Orbit::default() };
        orbit.shown_distance = orbit.distance;
        let is_always_night = island.get::<sky::Time>(&()) == Some(&sky::Time::AlwaysNight);
        let hour = if is_always_night { sky::hour(&island, Millis(0)) } else { Sky::MIDDAY.hour };
        let (developed, photo) = oneshot::channel();
        self.page.view.wanted_still.replace(Some(Still {
            grid: island.grid().clone(),
            camera: orbit.camera(island.grid(), eyes, 0.0),
            sky: Sky { hour, climate: sky::climate(&island), ..Sky::MIDDAY },
            ornaments: scene
                .pieces
                .iter()
                .filter_map(|it| scenery::ornament(it, Millis(0)))
                .filter(|it| it.opacity >= 1.0)
                .collect(),
            developed: Box::new(move |address| _ = developed.send(address)),
        }));
        jpeg::bytes(&Sheet::filled_with(photo.await.ok()??, PICTURE_SIZE).await?.jpeg(PICTURE_BYTES)?)
    }
}
