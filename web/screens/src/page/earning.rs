//! Adding what the player does to their profile, and the gear that it lets them wear.

use isles_catalog::{Item, Sticker};
use isles_profile::shop::{Deal, NoDeal};
use isles_profile::{Look, Outfit, Progress, Realm, Tally};
use isles_ui::signals::batch;

use super::{Page, Playing};

/// Something to cheer about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Award {
    Sticker(Sticker),
    Level(u32),
}

impl Page {
    /// From now on this realm's progress is shown and added to.
    pub(crate) fn enter(&self, realm: Realm) {
        if realm != self.realm.get_untracked() {
            batch(|| {
                self.realm.set(realm);
                self.progress.set(self.session.profile().progress(realm));
            });
        }
    }

    pub(crate) fn is_on_the_isles_side(&self) -> bool {
        self.realm.get() == Realm::Isle
    }

    pub(crate) fn earn(&self, tally: Tally, amount: u32) {
        if self.worlds.playing.get_untracked() == Some(Playing::TestRun) {
            return;
        }
        let mut progress = self.progress.get_clone_untracked();
        let won = progress.earn(&self.session.device_name(), tally, amount.into());
        self.keep(progress, won);
    }

    pub(crate) fn deal(&self, deal: Deal) -> Result<(), NoDeal> {
        let mut progress = self.progress.get_clone_untracked();
        let won = progress.deal(&self.session.device_name(), deal)?;
        self.keep(progress, won);
        Ok(())
    }

    /// As the island sees it: with only gear that is owned and works.
    pub fn look(&self) -> Look {
        self.progress.with(|progress| progress.dress(self.profile.with(|profile| profile.look_in(self.realm.get()))))
    }

    pub(crate) fn wear(&self, change: impl FnOnce(Outfit) -> Outfit) {
        let outfit = change(self.look().outfit);
        self.change_profile(|profile| profile.wear(self.realm.get_untracked(), outfit));
    }

    pub(crate) fn keep(&self, progress: Progress, won: Vec<Sticker>) {
        let level_before = self.progress.with_untracked(|before| before.level().number);
        let level = Some(progress.level().number).filter(|&level| level > level_before);
        self.session.change_profile(|profile| profile.set_progress(self.realm.get_untracked(), &progress));
        self.progress.set(progress);
        if !won.is_empty() || level.is_some() {
            let awards = won.into_iter().map(Award::Sticker).chain(level.map(Award::Level));
            self.awards.update(|waiting| waiting.extend(awards));
        }
    }

    /// Not counting those that are planted but not yet confirmed.
    pub(crate) fn has_in_basket(&self, item: Item) -> bool {
        let planted = self.session.with_island(|_, _, replica| replica.expected(Tally::Spent(item)));
        self.progress.with(|progress| progress.in_basket(item)) > planted.unwrap_or(0).into()
    }
}
