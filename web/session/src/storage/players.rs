//! The `settings` store's JSON: each player's profile and notes, and the roster.

use isles_net::json;
use isles_wire::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::database::{Access, CARDS, SETTINGS};
use super::{Card, Profile, Roster, Shelf, StorageFailed};

/// The note that lists a player's drafts of worlds.
pub const DRAFTS: &str = "drafts";
const ROSTER: &str = "roster";

type Revise = Rc<dyn Fn(Option<String>) -> Option<String>>;

fn key(name: &str, login: Option<PlayerId>) -> String {
    login.map_or_else(|| name.to_owned(), |login| format!("{name}.{login}"))
}

fn profile_key(login: Option<PlayerId>) -> String {
    key("profile", login)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what we store is plain JSON")
}

impl Shelf {
    pub fn of_the_guest(&self) -> Shelf {
        Shelf { login: None, ..*self }
    }

    /// The stored profile. Where there is none `fresh` is stored, in the same transaction, so that two tabs agree.
    pub(crate) async fn profile_or(&self, login: Option<PlayerId>, fresh: &Profile) -> Result<Profile, StorageFailed> {
        let written = fresh.write();
        match self.revise(profile_key(login), Rc::new(move |stored| stored.is_none().then(|| written.clone()))).await? {
            Some(stored) => Profile::read(&stored).ok_or(StorageFailed),
            None => Ok(fresh.clone()),
        }
    }

    pub(crate) async fn profile_of(&self, login: Option<PlayerId>) -> Result<Option<Profile>, StorageFailed> {
        self.read(profile_key(login)).await?.map(|stored| Profile::read(&stored).ok_or(StorageFailed)).transpose()
    }

    /// Stores the changes from `before` to `after`. A profile that cannot be read is left as it is.
    pub(crate) async fn keep_profile(&self, before: Profile, after: Profile) -> Result<(), StorageFailed> {
        let revise = move |stored: Option<String>| {
            let mut profile = stored.map_or_else(|| Some(before.clone()), |stored| Profile::read(&stored))?;
            profile.catch_up(&before, &after);
            Some(profile.write())
        };
        self.revise(profile_key(self.login), Rc::new(revise)).await.map(drop)
    }

    pub(crate) async fn roster(&self) -> Result<Roster, StorageFailed> {
        Ok(parsed(self.read(ROSTER.to_owned()).await?))
    }

    pub(crate) async fn change_roster(&self, change: Box<dyn Fn(&mut Roster)>) -> Result<(), StorageFailed> {
        let revise = revising(change);
        // It holds nobody's work, and one that stayed unreadable would keep everybody from logging in.
        let afresh = move |stored: Option<String>| revise(stored.filter(|it| read::<Roster>(Some(it)).is_some()));
        self.revise(ROSTER.to_owned(), Rc::new(afresh)).await.map(drop)
    }

    /// Something of this player's that is not in their profile. One that is missing or unreadable is the default.
    pub async fn note<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T, StorageFailed> {
        Ok(parsed(self.read(key(name, self.login)).await?))
    }

    /// In one transaction, so that two tabs' changes both count. One that a later build wrote, and this one cannot read,
    /// is left as it is.
    pub async fn change_note<T>(&self, name: &str, change: impl Fn(&mut T) + 'static) -> Result<(), StorageFailed>
    where
        T: Serialize + DeserializeOwned + Default + 'static,
    {
        let was = self.revise(key(name, self.login), revising(Box::new(change))).await?;
        read::<T>(was.as_deref()).map(drop).ok_or(StorageFailed)
    }

    /// Stores a login's profile. With `afresh`, this player's islands and drafts become that login's, and that is their profile
    /// from now on. It is one transaction, of puts only.
    pub(crate) async fn settle_in(
        &self,
        login: PlayerId,
        profile: &Profile,
        afresh: Option<Profile>,
    ) -> Result<(), StorageFailed> {
        let mut puts = vec![(SETTINGS, profile_key(Some(login)), profile.write())];
        if let Some(afresh) = afresh {
            puts.push((SETTINGS, profile_key(self.login), afresh.write()));
            let (mine, theirs) = (key(DRAFTS, self.login), key(DRAFTS, Some(login)));
            let mut drafts: Vec<serde_json::Value> = parsed(self.read(mine.clone()).await?);
            drafts.append(&mut parsed(self.read(theirs.clone()).await?));
            puts.extend([(SETTINGS, mine, "[]".to_owned()), (SETTINGS, theirs, json(&drafts))]);
            for (key, card) in self.cards().await? {
                puts.push((CARDS, key.0, Card { login: Some(login), ..card }.write()));
            }
        }
        let writing = self.database.transact(Access::WriteAndCommit, move |all| {
            puts.iter().try_for_each(|(store, key, json)| {
                all.object_store(store)?.put_with_key(&json.into(), &key.into()).map(drop)
            })
        });
        writing.await
    }

    async fn read(&self, key: String) -> Result<Option<String>, StorageFailed> {
        let reading =
            self.database.transact(Access::Read, move |all| all.object_store(SETTINGS)?.get(&key.as_str().into()));
        Ok(reading.await?.result()?.as_string())
    }

    /// Reads it and writes what `revise` makes of it, in one transaction. Gives it as it was.
    async fn revise(&self, key: String, revise: Revise) -> Result<Option<String>, StorageFailed> {
        let reading = self.database.transact(Access::Write, move |transaction| {
            let (settings, key) = (transaction.object_store(SETTINGS)?, key.as_str().into());
            let request = settings.get(&key)?;
            let (asked, revise, transaction) = (request.clone(), Rc::clone(&revise), transaction.clone());
            let write = Closure::once_into_js(move || {
                let revised = asked.result().ok().and_then(|stored| revise(stored.as_string()));
                if revised.is_some_and(|json| settings.put_with_key(&json.into(), &key).is_err()) {
                    _ = transaction.abort();
                }
            });
            request.set_onsuccess(Some(write.unchecked_ref()));
            Ok(request)
        });
        Ok(reading.await?.result()?.as_string())
    }
}

fn parsed<T: DeserializeOwned + Default>(stored: Option<String>) -> T {
    read(stored.as_deref()).unwrap_or_default()
}

/// `None` if something is stored that is not a `T`.
fn read<T: DeserializeOwned + Default>(stored: Option<&str>) -> Option<T> {
    stored.map_or_else(|| Some(T::default()), |stored| json::read(stored.as_bytes()).ok())
}

/// Nothing is written if nothing changes, or over what cannot be read.
fn revising<T: Serialize + DeserializeOwned + Default + 'static>(change: Box<dyn Fn(&mut T)>) -> Revise {
    Rc::new(move |stored| {
        let mut value = read(stored.as_deref())?;
        change(&mut value);
        Some(json(&value)).filter(|changed| Some(changed) != stored.as_ref())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_that_cannot_be_read_is_not_written_over() {
        let revise = revising(Box::new(|all: &mut Vec<u8>| all.push(2)));
        let revised = [None, Some("[1]"), Some(r#"[{"new": 1}]"#)].map(|stored| revise(stored.map(str::to_owned)));
        assert_eq!(revised, [Some("[2]".to_owned()), Some("[1,2]".to_owned()), None]);
    }
}
