//! Sending islands to the keeper, and bringing them back.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use isles_island::file;
use isles_net::errands::Why;
use isles_net::errands::copies::{CopyId, FetchCopy, Goodbye, Holdings, KeepCopy, Kept, MyCopies};
use isles_save::Versions;
use isles_wire::Millis;

use super::plan::{Local, Step, plan};
use super::{BACKED_UP, Setback};
use crate::storage::successor;
use crate::{Card, CopyKey, Session, StorageFailed, browser};

/// The note of deletions that the keeper has yet to hear of.
const GOODBYES: &str = "goodbyes";
const MOST_GOODBYES: usize = 200;
/// After it the earlier copy opens, and both are kept.
const WAIT_FOR_A_LATER_COPY: Millis = Millis(8_000);
const MOST_READINGS: u32 = 3;
const PNG_URL: &str = "data:image/png;base64,";

impl Session {
    /// From the player's other devices too, unless it has been changed there.
    pub async fn delete_copy(&'static self, key: CopyKey) -> Result<(), StorageFailed> {
        if let Some(Local { island, versions, .. }) = self.locals().await?.into_iter().find(|copy| copy.key == key) {
            let note = move |goodbyes: &mut Vec<Goodbye>| {
                goodbyes.truncate(MOST_GOODBYES - 1);
                goodbyes.insert(0, Goodbye { island, versions: versions.clone() });
            };
            // Storage that is too full for the note must still let an island go. It then comes back from the keeper.
            _ = self.shelf.change_note(GOODBYES, note).await;
        }
        self.shelf.delete(vec![key]).await.inspect(|()| self.back_up_soon())
    }

    /// A listed copy and its file, or whichever has taken its place since. A later one that the keeper is known to
    /// hold is waited for, so that a child who changes devices does not build on yesterday's island.
    pub async fn latest_copy(&self, key: CopyKey, card: &Card) -> Result<Option<(CopyKey, Vec<u8>)>, StorageFailed> {
        if self.keeper_has_later(card) {
            let (rounds, gives_up_at) = (&self.keeping.islands, browser::now() + WAIT_FOR_A_LATER_COPY);
            rounds.hurry();
            while self.may_keep() && rounds.is_busy() && browser::now() < gives_up_at {
                browser::pause(isles_play::TICK).await;
            }
        }
        // A fetch or another tab may replace it between the listing and the reading.
        for _ in 0..MOST_READINGS {
            let Some(key) = successor(&self.shelf.cards().await?, &key, card) else { break };
            if let Some(file) = self.shelf.file(&key).await? {
                return Ok(Some((key, file)));
            }
        }
        Ok(None)
    }

    fn keeper_has_later(&self, card: &Card) -> bool {
        let Some(ours) = &card.versions else { return false };
        let is_later = |kept: &Kept| kept.versions.covers(ours) && !ours.covers(&kept.versions);
        self.keeping.kept.borrow().iter().any(|kept| Some(kept.island) == card.island && is_later(kept))
    }

    pub async fn fetch_copy(&self, copy: CopyId) -> Result<Vec<u8>, Why> {
        Ok(self.net.ask(&FetchCopy { copy, picture: false }, Vec::new()).next_with_attached().await?.1)
    }

    /// As a `data:` URL.
    pub async fn fetch_picture(&self, copy: CopyId) -> Result<String, Why> {
        let png = self.net.ask(&FetchCopy { copy, picture: true }, Vec::new()).next_with_attached().await?.1;
        Ok(format!("{PNG_URL}{}", STANDARD.encode(png)))
    }

    /// One island that cannot be sent holds up no other. The last setback is given.
    pub(super) async fn exchange_islands(&'static self) -> Result<(), Setback> {
        for goodbye in self.shelf.note::<Vec<Goodbye>>(GOODBYES).await? {
            self.ask(&goodbye).await?;
            self.shelf.change_note(GOODBYES, move |left: &mut Vec<Goodbye>| left.retain(|one| *one != goodbye)).await?;
        }
        // In this order, whatever another tab saves or deletes meanwhile is not fetched back.
        let mut there = self.ask(&MyCopies {}).await?;
        let here = self.locals().await?;
        there.goodbyes.extend(self.shelf.note::<Vec<Goodbye>>(GOODBYES).await?);
        self.note_holdings(&there).await;
        let mut outcome = self.hand_in_minded_copies().await;
        for step in plan(&here, &there) {
            let done = match step {
                _ if !self.may_keep() => return Err(Why::KeeperAway.into()),
                Step::Send(key) => self.send_copy(key).await,
                Step::Fetch(kept, passed) => self.take_copy(kept, passed).await,
                Step::Drop(key) => self.shelf.delete(vec![key]).await.map_err(Setback::from),
            };
            self.tell_of_a_change();
            outcome = done.and(outcome);
        }
        outcome
    }

    pub(super) async fn note_holdings(&self, there: &Holdings) {
        if self.keeping.kept.replace(there.latest.clone()) != there.latest {
            self.tell_of_a_change();
            let latest = there.latest.clone();
            // It only lets My islands say so while the keeper is away.
            _ = self.shelf.change_note(BACKED_UP, move |kept: &mut Vec<Kept>| kept.clone_from(&latest)).await;
        }
    }

    /// Without those whose card or file cannot be read, which stay as they are.
    async fn locals(&self) -> Result<Vec<Local>, StorageFailed> {
        let mut locals = Vec::new();
        for (key, mut card) in self.shelf.cards().await? {
            if card.versions.is_none()
                && let Some(file) = self.shelf.file(&key).await?
                && let Ok(versions) = isles_save::read(&file).and_then(|sections| Versions::of(&sections))
            {
                card.versions = Some(versions);
                _ = self.shelf.put_card(&key, &card).await;
            }
            let local = |(island, versions)| Local { key, island, versions, by_friends: card.by_friends };
            locals.extend(card.island.zip(card.versions).map(local));
        }
        Ok(locals)
    }

    /// One that the keeper cannot place has no owner there any more.
    async fn hand_in_minded_copies(&self) -> Result<(), Setback> {
        for (key, _) in self.shelf.cards_with_minded().await?.into_iter().filter(|(_, card)| card.minded.is_some()) {
            match self.send_copy(key.clone()).await {
                Ok(()) | Err(Setback::Keeper(Why::NotFound)) => self.shelf.delete(vec![key]).await?,
                failed => return failed,
            }
        }
        Ok(())
    }

    async fn send_copy(&self, key: CopyKey) -> Result<(), Setback> {
        let card = self.shelf.cards_with_minded().await?.into_iter().find(|(listed, _)| *listed == key);
        // If it has gone, a later save has taken its place, and has asked for a round of its own.
        let (Some((_, Card { island: Some(island), name, side, picture, minded, .. })), Some(file)) =
            (card, self.shelf.file(&key).await?)
        else {
            return Ok(());
        };
        let picture = picture.strip_prefix(PNG_URL).and_then(|png| STANDARD.decode(png).ok()).unwrap_or_default();
        let copy = KeepCopy { island, name, side, picture_bytes: picture.len() as u32, minded };
        Ok(self.ask_with(&copy, [picture, file].concat()).await.map(drop)?)
    }

    async fn take_copy(&self, kept: Kept, passed: Vec<CopyKey>) -> Result<(), Setback> {
        let bytes = self.fetch_copy(kept.copy).await?;
        let island = file::open(Rc::clone(&self.rules), &bytes).map_err(|_| Why::DamagedIsland)?;
        let card = self.shelf.card_of(&island, passed);
        let card = Card {
            island: Some(kept.island),
            versions: Some(kept.versions),
            saved_at_ms: kept.kept_at_ms,
            by_friends: kept.by_friends,
            ..card
        };
        Ok(self.shelf.put(CopyKey::for_fetched(&card), &card, &bytes).await?)
    }
}
