//! Keeping this device and the keeper in step. The profile and the islands each go in rounds of their own.

mod islands;
mod plan;

use std::cell::{Cell, RefCell};

use isles_net::errands::Why;
use isles_net::errands::copies::{Kept, MyCopies};
use isles_net::errands::isle::SharedIsleProgress;
use isles_net::errands::logins::{SharedGallery, SharedProfile, SharedStamps};
use isles_profile::{Look, Progress, Realm};
use isles_wire::Millis;
use wasm_bindgen_futures::spawn_local;

use crate::{Card, Profile, Session, StorageFailed, browser};

/// The note of what the keeper last said that it holds.
const BACKED_UP: &str = "backed_up";
/// The part of a profile that has the name and look which the keeper last gave.
pub(crate) const AGREED: &str = "agreed";
pub(crate) type Agreed = (Option<String>, Option<Look>);

const BETWEEN_PROFILES: Millis = Millis(5_000);
/// While a child builds. It spares the keeper's SD card; leaving or hiding the page sends at once.
const BETWEEN_COPIES: Millis = Millis(30_000);
/// Long enough for a save that was begun at the same moment to be sent too.
const HURRY_LASTS: Millis = Millis(3_000);
const AFTER_A_SETBACK: Millis = Millis(30_000);

/// Why the last round did not get everything across.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    Keeper(Why),
    Storage,
}

impl From<Why> for Setback {
    fn from(why: Why) -> Setback {
        Setback::Keeper(why)
    }
}

impl From<StorageFailed> for Setback {
    fn from(_: StorageFailed) -> Setback {
        Setback::Storage
    }
}

/// What the keeper has committed of one copy, with the time by its clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backup {
    Whole(u64),
    /// Only an earlier state of the island.
    Earlier(u64),
    None,
}

/// Work that is done when it is wanted, one round at a time and with a rest in between.
#[derive(Default)]
struct Rounds {
    is_wanted: Cell<bool>,
    is_running: Cell<bool>,
    rests_until: Cell<Millis>,
    hurries_until: Cell<Millis>,
}

impl Rounds {
    fn begin(&self) -> bool {
        let is_resting = (self.hurries_until.get()..self.rests_until.get()).contains(&browser::now());
        let is_due = self.is_wanted.get() && !self.is_running.get() && !is_resting;
        if is_due {
            self.is_wanted.set(false);
            self.is_running.set(true);
        }
        is_due
    }

    fn finish(&self, has_failed: bool, rest: Millis) {
        let rest = if has_failed { AFTER_A_SETBACK } else { rest };
        if has_failed {
            self.is_wanted.set(true);
            self.hurries_until.set(Millis(0));
        }
        self.is_running.set(false);
        self.rests_until.set(browser::now() + Millis(if browser::is_in_a_hurry() { rest.0 / 10 } else { rest.0 }));
    }

    fn is_busy(&self) -> bool {
        self.is_wanted.get() || self.is_running.get()
    }

    fn hurry(&self) {
        self.is_wanted.set(true);
        self.hurries_until.set(browser::now() + HURRY_LASTS);
    }
}

#[derive(Default)]
pub(crate) struct Keeping {
    profile: Rounds,
    islands: Rounds,
    kept: RefCell<Vec<Kept>>,
    setback: Cell<Option<Setback>>,
    is_watching: Cell<bool>,
    /// While a guest's things are moving into a login.
    pub is_paused: Cell<bool>,
}

impl Session {
    pub fn backup_of(&self, card: &Card) -> Backup {
        let kept = self.keeping.kept.borrow();
        let of_it = || kept.iter().rev().filter(|kept| Some(kept.island) == card.island);
        match of_it().find(|kept| card.versions.as_ref().is_some_and(|versions| kept.versions.covers(versions))) {
            Some(kept) => Backup::Whole(kept.kept_at_ms),
            None => of_it().next().map_or(Backup::None, |kept| Backup::Earlier(kept.kept_at_ms)),
        }
    }

    pub fn setback(&self) -> Option<Setback> {
        self.keeping.setback.get()
    }

    /// With no rest first.
    pub fn back_up_now(&self) {
        self.keeping.islands.hurry();
        self.keeping.profile.hurry();
    }

    /// Whether nothing is waiting to go to the keeper or to come from it.
    pub fn is_in_step(&self) -> bool {
        !self.keeping.profile.is_busy() && !self.keeping.islands.is_busy() && self.may_keep()
    }

    /// After a change to the shelf.
    pub fn back_up_soon(&self) {
        self.keeping.islands.is_wanted.set(true);
    }

    pub(crate) fn share_soon(&self) {
        self.keeping.profile.is_wanted.set(true);
    }

    pub(crate) async fn recall_backups(&self) {
        self.keeping.kept.replace(self.shelf.note(BACKED_UP).await.unwrap_or_default());
    }

    pub(crate) fn tick_keeping(&'static self) {
        let keeping = &self.keeping;
        if !self.may_keep() {
            return;
        }
        if !keeping.is_watching.replace(true) {
            spawn_local(self.watch_copies());
        }
        if keeping.profile.begin() {
            spawn_local(async { keeping.profile.finish(self.share_profile().await.is_err(), BETWEEN_PROFILES) });
        }
        if keeping.islands.begin() {
            spawn_local(async {
                let setback = self.exchange_islands().await.err();
                let is_building = self.play.borrow().is_some();
                keeping.islands.finish(setback.is_some(), if is_building { BETWEEN_COPIES } else { Millis(0) });
                if keeping.setback.replace(setback) != setback {
                    self.tell_of_a_change();
                }
            });
        }
    }

    fn may_keep(&self) -> bool {
        self.is_known_to_the_keeper() && !self.keeping.is_paused.get()
    }

    async fn watch_copies(&self) {
        let mut news = self.net.watch(&MyCopies {});
        loop {
            if let Ok(there) = news.next().await {
                self.note_holdings(&there).await;
                self.back_up_soon();
            }
        }
    }

    /// A name or look is sent only if it has changed here, so a new or wiped device never puts its own in their place.
    async fn share_profile(&'static self) -> Result<(), Why> {
        let before = self.profile();
        let (name, look, progress) = (before.name.clone(), before.look(), before.progress(Realm::Build));
        if self.shelf.login.is_none() && before.has_done_nothing() {
            return Ok(());
        }
        let agreed: Option<Agreed> = before.part(AGREED);
        let here = SharedProfile {
            name: Some(name.clone())
                .filter(|name| agreed.as_ref().is_some_and(|agreed| agreed.0.as_ref() != Some(name))),
            look: Some(look).filter(|&look| agreed.as_ref().is_some_and(|agreed| agreed.1 != Some(look))),
            progress: progress.done_here(),
            gallery_digest: None,
            stamps_digest: None,
        };
        let there = self.ask(&here).await?;
        let mut after = self.having_heard(Realm::Build, &there.progress);
        after.set_part(AGREED, &(&there.name, there.look));
        if let Some(latest) = there.name.filter(|_| after.name == name) {
            after.name = latest;
        }
        there.look.filter(|_| after.look() == look).into_iter().for_each(|latest| after.set_look(latest));
        self.take_profile(after);
        let gallery = self.profile().gallery();
        if there.gallery_digest.is_some_and(|digest| digest != gallery.digest()) {
            let merged = self.ask(&SharedGallery { gallery }).await?;
            self.change_profile(|profile| profile.add_to_gallery(&merged.gallery));
            self.tell_of_a_change();
        }
        let stamps = self.profile().stamps();
        if there.stamps_digest.is_some_and(|digest| digest != stamps.digest()) {
            let merged = self.ask(&SharedStamps { stamps }).await?;
            self.change_profile(|profile| profile.add_to_stamps(&merged.stamps));
            self.tell_of_a_change();
        }
        match self.ask(&SharedIsleProgress { progress: self.profile().progress(Realm::Isle).done_here() }).await {
            // A keeper from before the isle leaves it on this device.
            Err(Why::OldKeeper) => Ok(()),
            there => there.map(|there| self.take_profile(self.having_heard(Realm::Isle, &there.progress))),
        }
    }

    fn having_heard(&self, realm: Realm, elsewhere: &Progress) -> Profile {
        let mut profile = self.profile();
        let mut progress = profile.progress(realm);
        progress.hear(elsewhere);
        profile.set_progress(realm, &progress);
        profile
    }

    fn take_profile(&'static self, heard: Profile) {
        if heard != self.profile() {
            self.change_profile(|profile| *profile = heard);
            self.tell_of_a_change();
        }
    }
}
