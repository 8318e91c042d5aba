//! What this browser keeps: each island's file with a card for listing it, its song, and each player's profile.

mod cards;
mod database;
#[cfg(test)]
mod isle_tests;
mod players;
mod profile;
mod roster;

use isles_island::about::{self, About};
use isles_island::ledger::Unseen;
use isles_island::{Island, file};
use isles_voxels::Grid;
use isles_wire::{IslandId, PlayerId};
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

pub(crate) use cards::successor;
pub use cards::{Card, CopyKey};
pub use database::StorageFailed;
use database::{Access, CARDS, Database, FILES, SETTINGS};
pub use players::DRAFTS;
pub use profile::Profile;
pub use roster::Account;
pub(crate) use roster::Roster;

pub struct StoredSong {
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// One player's view of it.
pub struct Shelf {
    /// `None` is this device's guest.
    pub(crate) login: Option<PlayerId>,
    database: &'static Database,
    picture: fn(&Grid) -> String,
}

impl Shelf {
    pub(crate) fn new(picture: fn(&Grid) -> String) -> Shelf {
        Shelf { login: None, database: Box::leak(Box::default()), picture }
    }

    /// Each of the player's islands, the latest saved first. One whose card cannot be read is listed with a blank card.
    pub async fn cards(&self) -> Result<Vec<(CopyKey, Card)>, StorageFailed> {
        let mut cards = self.cards_with_minded().await?;
        cards.retain(|(_, card)| card.minded.is_none());
        Ok(cards)
    }

    pub(crate) async fn cards_with_minded(&self) -> Result<Vec<(CopyKey, Card)>, StorageFailed> {
        let reading = self.database.transact(Access::Read, |transaction| {
            let cards = transaction.object_store(CARDS)?;
            Ok([transaction.object_store(FILES)?.get_all_keys()?, cards.get_all_keys()?, cards.get_all()?])
        });
        let [files, keys, cards] = reading.await?.map(|request| request.result().map(Array::unchecked_from_js));
        let (keys, cards) = (keys?, cards?);
        let with_card = |key: JsValue| {
            let card = u32::try_from(keys.index_of(&key, 0)).ok().and_then(|place| cards.get(place).as_string());
            Some((CopyKey(key.as_string()?), Card::read(&card.unwrap_or_default())))
        };
        let (mut current, replaced) = cards::sort_out(files?.iter().filter_map(with_card).collect());
        for (key, card) in current.iter_mut().filter(|(_, card)| card.replaces.iter().any(|old| replaced.contains(old)))
        {
            card.login = take_over(self.database, key, card.clone()).await.unwrap_or(card.login);
        }
        // They stay hidden if this fails.
        _ = self.delete(replaced).await;
        current.retain(|(_, card)| card.login == self.login);
        Ok(current)
    }

    /// `None` once another tab has saved a later copy in its place, or deleted it.
    pub async fn file(&self, key: &CopyKey) -> Result<Option<Vec<u8>>, StorageFailed> {
        let key = JsValue::from(&key.0);
        let reading = self.database.transact(Access::Read, move |all| all.object_store(FILES)?.get(&key));
        Ok(reading.await?.result()?.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
    }

    /// Stores the island under `key`, and only once that has succeeded removes the copies that it `replaces`.
    ///
    /// One transaction would not do: in a page that is closing, WebKit carries out its deletes but not its puts.
    pub fn keep(
        &self,
        island: &Island,
        key: CopyKey,
        replaces: Vec<CopyKey>,
    ) -> impl Future<Output = Result<(), StorageFailed>> + use<> {
        self.put(key, &self.card_of(island, replaces), &file::save(island))
    }

    pub(crate) fn card_of(&self, island: &Island, replaces: Vec<CopyKey>) -> Card {
        let about = island.get::<About>(&());
        Card {
            name: about::name(island),
            kind: about.map(|about| about.kind.clone()).unwrap_or_default(),
            island: about.map(|about| about.id),
            side: island.grid().side(),
            picture: (self.picture)(island.grid()),
            saved_at_ms: Date::now() as u64,
            replaces,
            login: self.login,
            versions: Some(about::versions(island)),
            unseen: island.get::<Unseen>(&()).is_some(),
            ..Card::default()
        }
    }

    pub(crate) fn put(
        &self,
        key: CopyKey,
        card: &Card,
        file: &[u8],
    ) -> impl Future<Output = Result<(), StorageFailed>> + use<> {
        let (stored_key, json, bytes) = (JsValue::from(&key.0), JsValue::from(card.write()), Uint8Array::from(file));
        let card = card.clone();
        let database = self.database;
        let writing = database.transact(Access::WriteAndCommit, move |transaction| {
            transaction.object_store(FILES)?.put_with_key(&bytes, &stored_key)?;
            transaction.object_store(CARDS)?.put_with_key(&json, &stored_key).map(drop)
        });
        async move {
            writing.await?;
            // The new card names them, so the next listing tries again.
            if take_over(database, &key, card.clone()).await.is_ok() {
                _ = remove(database, card.replaces).await;
            }
            Ok(())
        }
    }

    pub(crate) async fn put_card(&self, key: &CopyKey, card: &Card) -> Result<(), StorageFailed> {
        put_card(self.database, key, card).await
    }

    /// From this device only: see [`crate::Session::delete_copy`].
    pub(crate) async fn delete(&self, keys: Vec<CopyKey>) -> Result<(), StorageFailed> {
        remove(self.database, keys).await
    }

    pub async fn song(&self, island: IslandId) -> Result<Option<StoredSong>, StorageFailed> {
        let reading =
            self.database.transact(Access::Read, move |all| all.object_store(SETTINGS)?.get(&song_key(island)));
        let read = |pair: Array| {
            Some(StoredSong {
                file_name: pair.get(0).as_string()?,
                bytes: pair.get(1).dyn_ref::<Uint8Array>()?.to_vec(),
            })
        };
        Ok(reading.await?.result()?.dyn_into().ok().and_then(read))
    }

    /// `None` forgets the island's song.
    pub async fn keep_song(&self, island: IslandId, song: Option<&StoredSong>) -> Result<(), StorageFailed> {
        let pair = song.map(|song| Array::of2(&song.file_name.as_str().into(), &Uint8Array::from(&song.bytes[..])));
        let writing = self.database.transact(Access::WriteAndCommit, move |all| match &pair {
            Some(pair) => all.object_store(SETTINGS)?.put_with_key(pair, &song_key(island)),
            None => all.object_store(SETTINGS)?.delete(&song_key(island)),
        });
        writing.await.map(drop)
    }
}

fn song_key(island: IslandId) -> JsValue {
    format!("song.{island}").into()
}

async fn put_card(database: &'static Database, key: &CopyKey, card: &Card) -> Result<(), StorageFailed> {
    let (key, card) = (JsValue::from(&key.0), JsValue::from(card.write()));
    database
        .transact(Access::WriteAndCommit, move |all| all.object_store(CARDS)?.put_with_key(&card, &key).map(drop))
        .await
}

/// An island that has joined a login while a tab was playing it stays that login's. Says whose the new copy is.
async fn take_over(database: &'static Database, key: &CopyKey, card: Card) -> Result<Option<PlayerId>, StorageFailed> {
    let replaces = card.replaces.clone();
    let reading = database.transact(Access::Read, move |all| {
        replaces.iter().map(|old| all.object_store(CARDS)?.get(&JsValue::from(&old.0))).collect::<Result<Vec<_>, _>>()
    });
    let earlier = reading.await?.into_iter().filter_map(|request| request.result().ok()?.as_string());
    match earlier.filter_map(|json| Card::read(&json).login).find(|&login| Some(login) != card.login) {
        None => Ok(card.login),
        login => put_card(database, key, &Card { login, ..card }).await.map(|()| login),
    }
}

async fn remove(database: &'static Database, keys: Vec<CopyKey>) -> Result<(), StorageFailed> {
    if keys.is_empty() {
        return Ok(());
    }
    let removing = database.transact(Access::WriteAndCommit, move |transaction| {
        for key in &keys {
            transaction.object_store(FILES)?.delete(&JsValue::from(&key.0))?;
            transaction.object_store(CARDS)?.delete(&JsValue::from(&key.0))?;
        }
        Ok(())
    });
    removing.await
}
