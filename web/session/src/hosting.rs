//! Running an island, for this page's player and any friends, and keeping it saved.

use std::cell::RefCell;
use std::rc::Rc;

use isles_island::about::{self, About, Spell};
use isles_island::{Island, chance, file};
use isles_net::NetEvent;
use isles_play::Host;
use isles_wire::{Code, LinkId};

use crate::play::Side;
use crate::saving::{Saver, Saving};
use crate::{CopyKey, Session, StorageFailed, browser};

pub(crate) struct Hosting {
    pub host: Host,
    pub code: Option<Code>,
    pub guests: Vec<LinkId>,
    /// Shared with saves under way, which may outlast the stay.
    saver: Rc<RefCell<Saver>>,
}

impl Hosting {
    pub fn saving(&self) -> Saving {
        self.saver.borrow().state(self.changes())
    }

    fn changes(&self) -> u64 {
        about::changes_this_spell(self.host.island())
    }
}

impl Session {
    /// Opens one of this player's islands: a new one, or the stored copy `from`.
    pub fn host(&'static self, mut island: Island, from: Option<CopyKey>) {
        self.leave();
        let Some(id) = island.get::<About>(&()).map(|about| about.id) else { return };
        // What is on this shelf is this player's, even if the key that made it has been lost.
        about::adopt(&mut island, id, self.player);
        island.put((), Spell(browser::roll()));
        chance::seed(&mut island, browser::roll());
        let now = browser::now();
        let mut host = Host::new(island, now);
        host.connect(now, LinkId::LOCAL, self.player, &self.profile.borrow().name);
        let saver = Rc::new(RefCell::new(Saver::new(from, browser::is_in_a_hurry())));
        self.begin(Side::Host(Box::new(Hosting { host, code: None, guests: Vec::new(), saver })), None);
        self.net.host(id);
        // The replica's knock is delivered first, so that this tick welcomes it.
        self.with_play(|_| {});
        self.tick_hosting();
    }

    /// The hosted island as a file, as it stands.
    pub fn island_file(&self) -> Option<Vec<u8>> {
        self.with_hosting(|hosting| file::save(hosting.host.island()))
    }

    /// Starts a save before it returns, since a page that is being hidden may never run again.
    ///
    /// An island that was only looked at is not written, so that looking in two tabs makes no second copy.
    pub fn save(&'static self) -> impl Future<Output = Result<(), StorageFailed>> + 'static {
        let under_way = self.with_hosting(|hosting| {
            let (changes, saver) = (hosting.changes(), Rc::clone(&hosting.saver));
            if !saver.borrow().has_work_of_its_own(changes) {
                return None;
            }
            let key = CopyKey::draw();
            let attempt = saver.borrow_mut().begin(key.clone(), changes);
            Some((self.shelf.keep(hosting.host.island(), key, attempt.replaces.clone()), attempt, saver))
        });
        async move {
            let Some((writing, attempt, saver)) = under_way.flatten() else { return Ok(()) };
            let outcome = writing.await;
            saver.borrow_mut().finish(browser::now(), &attempt, outcome.is_ok());
            self.back_up_soon();
            (self.wake)();
            outcome
        }
    }

    /// [`Session::save`], if there is a change that no save holds yet. The status tells how it went.
    pub fn save_soon(&'static self) {
        if self.with_hosting(|hosting| hosting.saver.borrow().covers(hosting.changes())) != Some(false) {
            return;
        }
        let saving = self.save();
        wasm_bindgen_futures::spawn_local(async move { _ = saving.await });
    }

    /// Takes the code back from another tab that opened this island, and may since have closed.
    pub fn reclaim_code(&self) {
        self.with_hosting(|hosting| {
            if let (None, Some(about)) = (hosting.code, hosting.host.island().get::<About>(&())) {
                self.net.host(about.id);
            }
        });
    }

    /// Every link has gone, and the keeper has forgotten the island.
    pub(crate) fn host_afresh(&self) {
        self.with_hosting(|hosting| {
            std::mem::take(&mut hosting.guests).into_iter().for_each(|link| hosting.host.disconnect(link));
            hosting.code = None;
        });
        self.reclaim_code();
    }

    pub(crate) fn tick_hosting(&'static self) {
        let now = browser::now();
        let wants_saving = self.with_hosting(|hosting| {
            hosting.host.tick(now);
            hosting.saver.borrow_mut().is_due(now, hosting.changes())
        });
        if wants_saving == Some(true) {
            self.save_soon();
        }
    }

    pub(crate) fn hear_as_host(&self, event: NetEvent) {
        let now = browser::now();
        self.with_hosting(|hosting| match event {
            NetEvent::Hosting { code } => hosting.code = Some(code),
            NetEvent::CodeLost => hosting.code = None,
            NetEvent::GuestArrived { link, player, name } => {
                hosting.guests.push(link);
                hosting.host.connect(now, link, player, &name);
            }
            NetEvent::Message { link, bytes, .. } => hosting.host.receive(now, link, &bytes),
            NetEvent::Closed { link, .. } => {
                hosting.guests.retain(|&guest| guest != link);
                hosting.host.disconnect(link);
            }
            NetEvent::Keeper(_) | NetEvent::Joined { .. } | NetEvent::VisitFailed(_) => {}
        });
    }

    fn with_hosting<T>(&self, act: impl FnOnce(&mut Hosting) -> T) -> Option<T> {
        self.with_play(|play| match &mut play.side {
            Side::Host(hosting) => Some(act(hosting)),
            Side::Guest(_) => None,
        })?
    }
}
