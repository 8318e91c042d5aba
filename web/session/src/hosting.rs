//! Keeping the island that this page hosts saved, whether it is the player's own or a friend's.

use std::cell::RefCell;
use std::rc::Rc;

use isles_island::about::{self, About};
use isles_island::{Island, chance, file};
use isles_play::Stay;
use isles_wire::net::Tenure;
use wasm_bindgen_futures::spawn_local;

use crate::play::Play;
use crate::saving::{Saver, Saving};
use crate::{Card, CopyKey, Session, StorageFailed, browser};

pub(crate) struct Custody {
    /// Shared with saves under way, which may outlast the stay.
    saver: Rc<RefCell<Saver>>,
    /// Under which a friend's island was inherited. Its copies are for the keeper, not for My islands.
    minded: Option<Tenure>,
}

impl Custody {
    fn new(from: Option<CopyKey>, minded: Option<Tenure>) -> Custody {
        Custody { saver: Rc::new(RefCell::new(Saver::new(from, browser::is_in_a_hurry()))), minded }
    }

    fn is_behind(&self, island: &Island) -> bool {
        !self.saver.borrow().covers(about::changes_this_spell(island))
    }
}

impl Play {
    pub fn saving(&self) -> Saving {
        let state = |(island, custody): (_, &Custody)| custody.saver.borrow().state(about::changes_this_spell(island));
        self.hosted().map_or(Saving::Saved, state)
    }

    fn hosted(&self) -> Option<(&Island, &Custody)> {
        Some((self.stay.as_host()?.island(), self.custody.as_ref()?))
    }
}

impl Session {
    /// Opens one of this player's islands: a new one, or the stored copy `from`.
    pub fn host(&'static self, mut island: Island, from: Option<CopyKey>) {
        self.leave();
        let Some(id) = About::of(&island).map(|about| about.id) else { return };
        // What is on this shelf is this player's, even if the key that made it has been lost.
        about::adopt(&mut island, id, self.player);
        chance::seed(&mut island, browser::roll());
        let stay = Stay::host(browser::now(), island, self.traveller(), &mut self.net.clone());
        self.play.replace(Some(Play { stay, custody: Some(Custody::new(from, None)), lodging: None }));
        self.tick_saving();
    }

    /// Reads the island with all its secrets, if this page is its host.
    pub fn with_hosted<T>(&self, read: impl FnOnce(&Island) -> T) -> Option<T> {
        self.with_custody(|island, _| read(island))
    }

    /// The hosted island as a file, as it stands.
    pub fn island_file(&self) -> Option<Vec<u8>> {
        self.with_hosted(file::save)
    }

    /// Starts a save before it returns, since a page that is being hidden may never run again.
    ///
    /// An island that was only looked at is not written, so that looking in two tabs makes no second copy.
    pub fn save(&'static self) -> impl Future<Output = Result<(), StorageFailed>> + 'static {
        let under_way = self.with_custody(|island, custody| {
            let has_work = custody.saver.borrow().has_work_of_its_own(about::changes_this_spell(island));
            has_work.then(|| self.write(island, custody))
        });
        async move {
            let Some(writing) = under_way.flatten() else { return self.save_world().await };
            writing.await
        }
    }

    /// [`Session::save`], if there is a change that no save holds yet. The status tells how it went.
    pub fn save_soon(&'static self) {
        self.with_custody(|island, custody| self.catch_up(island, custody));
        self.save_world_soon();
    }

    pub(crate) fn tick_saving(&'static self) {
        let mut play = self.play.borrow_mut();
        let Some(play) = play.as_mut() else { return };
        let Some((island, custody)) = play.hosted() else { return };
        if custody.saver.borrow_mut().is_due(browser::now(), about::changes_this_spell(island)) {
            self.catch_up(island, custody);
        }
        let stored = custody.saver.borrow().stored();
        stored.into_iter().for_each(|changes| play.stay.note_stored(changes));
    }

    pub(crate) fn take_custody(&self) {
        if let Some(play) = self.play.borrow_mut().as_mut()
            && let Some(host) = play.stay.as_host()
        {
            if let Some(lodging) = &mut play.lodging {
                lodging.tenure = host.tenure();
                return;
            }
            let is_mine = About::of(host.island()).is_some_and(|about| about.owner == self.player);
            play.custody = Some(Custody::new(None, host.tenure().filter(|_| !is_mine)));
        }
    }

    /// What the next host lacks of `island` becomes a copy beside that host's.
    pub(crate) fn give_up_custody(&'static self, island: &Island) {
        let custody = self.play.borrow_mut().as_mut().and_then(|play| play.custody.take());
        custody.iter().for_each(|custody| self.catch_up(island, custody));
    }

    fn catch_up(&'static self, island: &Island, custody: &Custody) {
        if custody.is_behind(island) {
            let writing = self.write(island, custody);
            spawn_local(async move { _ = writing.await });
        }
    }

    fn write(
        &'static self,
        island: &Island,
        custody: &Custody,
    ) -> impl Future<Output = Result<(), StorageFailed>> + use<> {
        let (key, saver) = (CopyKey::draw(), Rc::clone(&custody.saver));
        let attempt = saver.borrow_mut().begin(key.clone(), about::changes_this_spell(island));
        let card = Card { minded: custody.minded, ..self.shelf.card_of(island, attempt.replaces.clone()) };
        let writing = self.shelf.put(key, &card, &file::save(island));
        async move {
            let outcome = writing.await;
            saver.borrow_mut().finish(browser::now(), &attempt, outcome.is_ok());
            self.back_up_soon();
            (self.wake)();
            outcome
        }
    }

    fn with_custody<T>(&self, read: impl FnOnce(&Island, &Custody) -> T) -> Option<T> {
        self.play.borrow().as_ref()?.hosted().map(|(island, custody)| read(island, custody))
    }
}
