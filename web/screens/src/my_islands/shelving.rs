//! What the buttons of My islands do.

use std::rc::Rc;

use isles_island::Island;
use isles_island::about::{self, Spell};
use isles_island::file;
use isles_session::browser::{random, roll};
use isles_session::errands::copies::CopyId;
use isles_session::{Card, CopyKey, files};
use isles_ui::signals::*;
use isles_ui::{dom, t};
use isles_wire::IslandId;
use isles_wire::limits::NAME_CHARS;

use crate::page::{Page, Trouble};

/// These end the name of an island from a kept day or a file, which would otherwise be listed as another's twin.
const BROUGHT_BACK: &str = " 🕰️";
const FROM_A_FILE: &str = " 📂";

#[derive(Clone, PartialEq)]
pub(super) enum Listing {
    Coming,
    Cards(Vec<(CopyKey, Card)>),
    Failed,
}

#[derive(Clone, Copy)]
pub(super) struct Shelving {
    pub page: &'static Page,
    pub listing: Signal<Listing>,
}

impl Shelving {
    pub fn new(page: &'static Page) -> Shelving {
        Shelving { page, listing: create_signal(Listing::Coming) }
    }

    pub fn refresh(self) {
        self.listing.set(Listing::Coming);
        dom::spawn(self.relist());
    }

    pub fn play(self, key: CopyKey, card: Card) {
        self.page.please_wait("🏝️", t("Opening your island…"));
        self.attempt(async move {
            let (key, file) = self.page.session.latest_copy(key, &card).await?.ok_or_else(has_moved)?;
            self.page.session.host(self.read(&file)?, Some(key));
            self.page.tell_news();
            Ok(())
        });
    }

    pub fn rename(self, key: CopyKey, typed: String) {
        self.attempt(async move {
            let mut island = self.island(&key).await?;
            island.put((), Spell(roll()));
            about::count_change(&mut island).map_err(Trouble::Refused)?;
            about::rename(&mut island, &typed);
            self.page.session.shelf.keep(&island, CopyKey::draw(), vec![key]).await?;
            self.page.session.back_up_soon();
            Ok(())
        });
    }

    pub fn delete(self, key: CopyKey) {
        self.attempt(async move {
            let shelf = &self.page.session.shelf;
            let cards = shelf.cards().await?;
            let island = cards.iter().find(|(listed, _)| *listed == key).and_then(|(_, card)| card.island);
            self.page.session.delete_copy(key).await?;
            // Its song goes with its last copy.
            if let Some(island) =
                island.filter(|&id| cards.iter().filter(|(_, card)| card.island == Some(id)).count() == 1)
            {
                _ = shelf.keep_song(island, None).await;
            }
            Ok(())
        });
    }

    /// The stored bytes as they are, so that even a copy that will not open can be taken away.
    pub fn export(self, key: CopyKey, name: String) {
        self.attempt(async move {
            self.page.download(&name, &self.bytes(&key).await?);
            Ok(())
        });
    }

    pub fn import(self, chosen: web_sys::File) {
        self.attempt(async move {
            let bytes = files::read(&chosen).await?;
            if self.page.hooks.opens(&chosen.name(), &bytes) {
                return Ok(());
            }
            let (island, cards) = (self.read(&bytes)?, self.page.session.shelf.cards().await.unwrap_or_default());
            let has_a_twin = cards.iter().any(|(_, card)| card.name == about::name(&island));
            self.play_as_new(island, has_a_twin.then_some(FROM_A_FILE));
            Ok(())
        });
    }

    pub fn bring_back(self, copy: CopyId) {
        self.page.please_wait("🕰️", t("Opening your island…"));
        self.attempt(async move {
            self.play_as_new(self.read(&self.page.session.fetch_copy(copy).await?)?, Some(BROUGHT_BACK));
            Ok(())
        });
    }

    /// It becomes an island of its own, and so never takes the place of one that is here.
    fn play_as_new(self, mut island: Island, mark: Option<&str>) {
        let session = self.page.session;
        about::adopt(&mut island, IslandId(random()), session.player);
        if let Some(mark) = mark.filter(|mark| !about::name(&island).ends_with(mark)) {
            let start: String = about::name(&island).chars().take(NAME_CHARS - mark.chars().count()).collect();
            about::rename(&mut island, &(start + mark));
        }
        // Hosting stores it, and says so if it cannot.
        session.host(island, None);
        self.page.tell_news();
    }

    fn read(self, bytes: &[u8]) -> Result<Island, Trouble> {
        Ok(file::open(Rc::clone(&self.page.session.rules), bytes)?)
    }

    async fn bytes(self, key: &CopyKey) -> Result<Vec<u8>, Trouble> {
        self.page.session.shelf.file(key).await?.ok_or_else(has_moved)
    }

    async fn island(self, key: &CopyKey) -> Result<Island, Trouble> {
        self.read(&self.bytes(key).await?)
    }

    pub async fn relist(self) {
        let listing = self.page.session.shelf.cards().await.map_or(Listing::Failed, Listing::Cards);
        if self.listing.with(|shown| *shown != listing) {
            self.listing.set(listing);
        }
    }

    fn attempt(self, work: impl Future<Output = Result<(), Trouble>> + 'static) {
        dom::spawn(async move {
            work.await.unwrap_or_else(|trouble| self.page.explain_trouble(trouble));
            self.relist().await;
        });
    }
}

fn has_moved() -> Trouble {
    Trouble::Missing(t("That island was changed in another tab. Pick it again.").to_owned())
}
