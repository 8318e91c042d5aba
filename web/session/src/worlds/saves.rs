//! Taking a hosted instance's save to the keeper.
//!
//! One that may not get there is stashed on the device too, and handed in later. The keeper takes it then only if
//! nobody has hosted since, so it can overwrite nothing.

use isles_net::errands::Why;
use isles_net::errands::instances::{FetchSave, KeepSave};
use isles_play::books;
use isles_wire::InstanceId;
use isles_wire::net::Tenure;
use wasm_bindgen_futures::spawn_local;

use crate::{Session, StorageFailed};

const STASH: &str = "world_saves";
/// The oldest makes way.
const MOST_STASHED: usize = 16;

/// Whether asking again could bring another answer.
fn is_passing(why: Why) -> bool {
    !matches!(why, Why::GrantLost | Why::InstanceGone | Why::NotFound | Why::Malformed)
}

impl Session {
    /// For a player who is leaving. It fails only if neither the keeper nor the device has the save.
    pub(crate) async fn save_world(&'static self) -> Result<(), StorageFailed> {
        let stashed = self.stash().await;
        if self.sync_save(true).await.is_err_and(is_passing) { stashed } else { Ok(()) }
    }

    /// Both begin before the page can be put away.
    pub(crate) fn save_world_soon(&'static self) {
        if let Some(keep) = self.unsaved() {
            let also = keep.clone();
            spawn_local(async { _ = self.put_in_stash(also).await });
            spawn_local(async move { _ = self.hand_in(&keep).await });
        }
    }

    /// Sees the keeper's save if that is still to do, and then hands in any changes that are due.
    pub(super) async fn sync_save(&'static self, is_last: bool) -> Result<(), Why> {
        let voyage = self.voyages.number.get();
        if let Some((instance, tenure, true)) = self.with_hall(books::is_in_doubt) {
            let save = self.ask(&FetchSave { instance, tenure }).await?;
            self.with_lodging(voyage, |lodging, stay| {
                stay.as_host_mut().filter(|_| lodging.tenure == Some(tenure)).map(|host| host.note_save(&save))
            });
        }
        let is_due = is_last || self.with_hall(books::is_due).is_some_and(|(.., is_due)| is_due);
        let Some(keep) = self.unsaved().filter(|_| is_due) else { return Ok(()) };
        let outcome = self.hand_in(&keep).await;
        if outcome.is_err_and(is_passing) {
            _ = self.put_in_stash(keep).await;
        }
        outcome
    }

    pub(super) async fn hand_in_stashed_saves(&'static self) {
        for keep in self.shelf.note::<Vec<KeepSave>>(STASH).await.unwrap_or_default() {
            _ = self.hand_in(&keep).await;
        }
    }

    fn with_hall<T>(&self, read: fn(&isles_island::Island) -> T) -> Option<(InstanceId, Tenure, T)> {
        let play = self.play.borrow();
        let (lodging, host) = play.as_ref().and_then(|play| play.lodging.as_ref().zip(play.stay.as_host()))?;
        Some((lodging.entry.instance, lodging.tenure?, read(host.island())))
    }

    fn unsaved(&self) -> Option<KeepSave> {
        let (instance, tenure, save) = self.with_hall(books::unsaved)?;
        Some(KeepSave { instance, tenure, save: save? })
    }

    async fn hand_in(&'static self, keep: &KeepSave) -> Result<(), Why> {
        let (voyage, outcome) = (self.voyages.number.get(), self.ask(keep).await.map(drop));
        let &KeepSave { instance, tenure, save: isles_worlds::Save { revision, .. } } = keep;
        if outcome.is_ok() {
            self.with_lodging(voyage, |lodging, stay| {
                stay.as_host_mut().filter(|_| lodging.tenure == Some(tenure)).map(|host| host.note_saved(revision))
            });
        }
        if !outcome.is_err_and(is_passing) {
            let is_settled = move |it: &KeepSave| it.instance == instance && order(it) <= (tenure.epoch, revision);
            spawn_local(
                async move { _ = self.change_stash(Box::new(move |all| all.retain(|it| !is_settled(it)))).await },
            );
        }
        outcome
    }

    async fn stash(&self) -> Result<(), StorageFailed> {
        let Some(keep) = self.unsaved() else { return Ok(()) };
        self.put_in_stash(keep).await
    }

    async fn put_in_stash(&self, keep: KeepSave) -> Result<(), StorageFailed> {
        let put = move |all: &mut Vec<KeepSave>| {
            all.retain(|it| it.instance != keep.instance || order(it) > order(&keep));
            all.drain(..all.len().saturating_sub(MOST_STASHED - 1));
            all.push(keep.clone());
        };
        self.change_stash(Box::new(put)).await
    }

    async fn change_stash(&self, change: Change) -> Result<(), StorageFailed> {
        self.shelf.change_note(STASH, change).await
    }
}

type Change = Box<dyn Fn(&mut Vec<KeepSave>)>;

fn order(keep: &KeepSave) -> (isles_wire::net::Epoch, isles_worlds::Revision) {
    (keep.tenure.epoch, keep.save.revision)
}
