//! What is done to a login or a player as a whole, by a page or by the admin, and who must then hear of it.

use std::sync::Arc;

use isles_profile::{Gallery, StampBox};
use isles_signaling::errands::Why;
use isles_wire::PlayerId;

use crate::records::logins::{self, Login};
use crate::records::{
    Db, Outcome, always_open, codes, collections, copies, devices, ideas, profiles, reports, require, scores, visitors,
    worlds,
};
use crate::spelling::Password;
use crate::state::State;
use crate::worlds::{make_private, removal};

/// Moves all that a guest's device or a removed login has here into a login, whose own name and look stand.
pub fn move_in(db: &Db, from: PlayerId, into: PlayerId) -> Outcome {
    require(logins::find(db, from)?.is_none() && logins::find(db, into)?.is_some(), Why::NotFound)?;
    let (guest, mut merged) = (profiles::of(db, from)?, profiles::of(db, into)?);
    merged.progress.merge(&guest.progress);
    merged.isle_progress.merge(&guest.isle_progress);
    (merged.name, merged.look) = (merged.name.or(guest.name), merged.look.or(guest.look));
    profiles::write(db, into, &merged)?;
    collections::merge_in(db, into, &collections::of::<Gallery>(db, from)?)?;
    collections::merge_in(db, into, &collections::of::<StampBox>(db, from)?)?;
    copies::hand_over(db, from, into)?;
    codes::hand_over(db, from, into)?;
    reports::hand_over(db, from, into)?;
    ideas::hand_over(db, from, into)?;
    removal::hand_over(db, from, into)?;
    profiles::erase(db, from)?;
    scores::rescore(db, into)
}

/// Its pages dial again, and are not recognised until this has been committed or taken back.
pub fn log_out(db: &Db, state: &State, player: PlayerId, device: PlayerId) -> Outcome {
    devices::log_out(db, player, device)?;
    state.presence.pages_of(player).iter().filter(|page| page.device == device).for_each(|page| page.dismiss());
    Ok(())
}

impl State {
    pub async fn change_login(
        self: &Arc<State>,
        player: PlayerId,
        change: impl FnOnce(&mut Login) + Send + 'static,
    ) -> Result<(), Why> {
        self.db(move |db, _| logins::change(db, player, change).and_then(|()| scores::rescore(db, player))).await?;
        self.presence.changed(player);
        Ok(())
    }

    /// With `None` only a QR code logs in, and the player's devices ask for a password. They stay logged in.
    pub async fn set_password(self: &Arc<State>, player: PlayerId, typed: Option<&str>) -> Result<(), Why> {
        let username = self.db(move |db, _| logins::get(db, player)).await?.username;
        let hash = match typed {
            Some(typed) => Some(self.passwords.hash(Password::chosen(typed, &username.shown)?).await?),
            None => None,
        };
        self.passwords.forgive(&username.key);
        self.change_login(player, |login| login.password_hash = hash).await
    }

    pub async fn approve(self: &Arc<State>, player: PlayerId) -> Result<(), Why> {
        self.change_login(player, |login| login.approved = true).await?;
        self.presence.pages_of(player).iter().filter(|page| page.barred.is_some()).for_each(|page| page.dismiss());
        Ok(())
    }

    pub async fn log_out(self: &Arc<State>, player: PlayerId, device: PlayerId) -> Result<(), Why> {
        self.db(move |db, state| log_out(db, state, player, device)).await
    }

    /// It is logged out wherever it is not open now: there it may be a figure that any child can tap.
    pub async fn mark_as_grown_up(self: &Arc<State>, player: PlayerId) -> Result<(), Why> {
        self.db(move |db, state| {
            let pages = state.presence.pages_of(player);
            let is_open_on = |device| pages.iter().any(|page| page.device == device);
            if !logins::get(db, player)?.grown_up {
                for seen in devices::of(db, player)?.into_iter().filter(|seen| !is_open_on(seen.device)) {
                    devices::log_out(db, player, seen.device)?;
                }
            }
            logins::change(db, player, |login| login.grown_up = true)
        })
        .await?;
        self.presence.changed(player);
        Ok(())
    }

    /// Its copies, saves and worlds stay, to be moved into another login or erased. Its worlds become private.
    pub async fn remove_login(self: &Arc<State>, player: PlayerId) -> Result<(), Why> {
        self.db(move |db, _| {
            logins::remove(db, player)?;
            always_open::close(db, player, None)?;
            worlds::by(db, player)?.iter().try_for_each(|world| make_private(db, world.id))?;
            let has_nothing = copies::bytes_of(db, player)? == 0
                && !removal::has_anything(db, player)?
                && profiles::of(db, player)?.has_done_nothing();
            if has_nothing { profiles::erase(db, player) } else { Ok(()) }
        })
        .await?;
        self.dismiss(player);
        Ok(())
    }

    /// Nothing of the player is left in the database's files. Earlier backups hold it until they are dropped.
    pub async fn erase(self: &Arc<State>, player: PlayerId) -> Result<(), Why> {
        self.db(move |db, _| {
            require(profiles::exists(db, player)?, Why::NotFound)?;
            let seen_on = devices::of(db, player)?.into_iter().map(|sighting| sighting.device);
            seen_on.chain([player]).try_for_each(|device| visitors::forget(db, device))?;
            removal::erase(db, player)?;
            codes::erase(db, player)?;
            reports::erase(db, player)?;
            profiles::erase(db, player)
        })
        .await?;
        self.dismiss(player);
        self.on_store(|store, _| Ok(store.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)).await
    }

    fn dismiss(&self, player: PlayerId) {
        self.presence.pages_of(player).iter().for_each(|page| page.dismiss());
        self.presence.changed(player);
        self.presence.worlds_changed();
    }
}
