//! One page's play, with no interface: its island, hosted or visited, its network and its storage.
//!
//! Methods change the state and queue [`News`]; nothing is called back while the state is borrowed.

pub mod browser;
mod displaying;
pub mod files;
mod hosting;
mod keeping;
mod logins;
mod play;
mod profile;
mod saving;
mod storage;
mod worlds;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use isles_island::Rules;
use isles_net::errands::{Errand, Why};
pub use isles_net::{
    Air, Answers, Broadcast, Hindrance, KeeperState, NoPicture, Route, VisitError, errands, hindrance, json,
};
use isles_net::{Credentials, DeviceKey, Net, Network};
use isles_play::{Display, Event};
pub use isles_play::{Ending, Waiting};
use isles_voxels::Grid;
use isles_wire::{Code, PlayerId};

pub use displaying::Displaying;
use keeping::Keeping;
pub use keeping::{Backup, Setback};
pub use logins::Access;
use logins::Logins;
use play::Play;
use profile::StoredProfile;
pub use saving::Saving;
pub use storage::{Account, Card, CopyKey, DRAFTS, Profile, Shelf, StorageFailed, StoredSong};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Island(Event),
    /// The visit never began, or is over. The session is on no island.
    Ended(Ending),
    /// The same for a world, by the keeper's word.
    PutOut(Why),
    /// The table that this display shows may have changed.
    Shown,
    DisplayEnded(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

/// What the interface shows of the session itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub role: Option<Role>,
    /// A world's is not for showing.
    pub code: Option<Code>,
    pub keeper: KeeperState,
    /// A guest's way to the host; for a host, the slowest of its guests'.
    pub route: Option<Route>,
    pub waiting: Option<Waiting>,
    pub displaying: Option<Displaying>,
    /// Whether a friend's page is ready to take over from this one.
    pub has_heir: bool,
    /// Of the island that this page hosts.
    pub saving: Saving,
    pub is_profile_failing: bool,
    pub access: Access,
    /// It differs once the keeper has changed the standing, the profile, the shelf or what is backed up.
    pub revision: u32,
}

pub struct Session {
    pub rules: Rc<Rules>,
    pub shelf: Shelf,
    /// The login's id, or the device's for a guest.
    pub player: PlayerId,
    tally: String,
    net: Net,
    logins: Logins,
    keeping: Keeping,
    voyages: worlds::Voyages,
    revision: Cell<u32>,
    profile: RefCell<Profile>,
    stored_profile: StoredProfile,
    play: RefCell<Option<Play>>,
    display: RefCell<Option<Display>>,
    news: RefCell<Vec<News>>,
    wake: Rc<dyn Fn()>,
    in_own_words: fn(&str) -> String,
}

impl Session {
    /// `wake` is called, from a task of its own, when [`Session::take_news`] or the status may have something new.
    pub async fn start(
        picture: fn(&Grid) -> String,
        in_own_words: fn(&str) -> String,
        wake: impl Fn() + 'static,
    ) -> &'static Session {
        let mut shelf = Shelf::new(picture);
        let (mut fresh, mut roster) = (Profile::roll(), shelf.roster().await.unwrap_or_default());
        fresh.name = in_own_words(&fresh.name);
        let mut stored = shelf.profile_or(None, &fresh).await;
        let account = roster.account(roster.current).cloned();
        if let Some(account) = &account {
            (shelf.login, fresh) = (Some(account.player), stored.unwrap_or(fresh).roll_beside(in_own_words));
            stored = shelf.profile_or(shelf.login, &fresh).await;
        }
        let login = account.and_then(|account| Some(Credentials { keeper: account.keeper, token: account.token? }));
        let stored_profile = StoredProfile::new(stored.clone().ok());
        let profile = stored.unwrap_or(fresh);
        let device = DeviceKey::from_seed(profile.device_seed());
        let wake: Rc<dyn Fn()> = Rc::new(wake);
        let wake_for_net = Rc::clone(&wake);
        let session = &*Box::leak(Box::new(Session {
            rules: isles_play::rules(),
            player: shelf.login.unwrap_or(device.player()),
            tally: profile.tally().unwrap_or_else(|| device.player().to_string()),
            shelf,
            net: Net::start(device, login, &profile.name, move || wake_for_net()),
            logins: Logins::new(roster),
            keeping: Keeping::default(),
            voyages: Default::default(),
            revision: Cell::new(0),
            profile: RefCell::new(profile),
            stored_profile,
            play: RefCell::new(None),
            display: RefCell::new(None),
            news: RefCell::default(),
            wake,
            in_own_words,
        }));
        session.recall_backups().await;
        wasm_bindgen_futures::spawn_local(session.watch_standing());
        session
    }

    /// What this device's totals are filed under.
    pub fn device_name(&self) -> String {
        self.tally.clone()
    }

    pub async fn ask<E: Errand>(&self, errand: &E) -> Result<E::Answer, Why> {
        self.ask_with(errand, Vec::new()).await
    }

    pub async fn ask_with<E: Errand>(&self, errand: &E, attached: Vec<u8>) -> Result<E::Answer, Why> {
        self.net.ask(errand, attached).next().await
    }

    /// The answer, and the bytes that came with it.
    pub async fn ask_for_attached<E: Errand>(&self, errand: &E) -> Result<(E::Answer, Vec<u8>), Why> {
        self.net.ask(errand, Vec::new()).next_with_attached().await
    }

    /// Answered now and after every change, over any number of reconnections, until it is dropped.
    pub fn watch<E: Errand>(&self, errand: &E) -> Answers<E> {
        self.net.watch(errand)
    }

    pub fn air(&self) -> Air {
        Air(self.net.clone())
    }

    /// Call it every [`isles_play::TICK`], from a clock that runs in a hidden page too.
    pub fn tick(&'static self) {
        self.net.tick();
        self.tick_worlds();
        self.tick_play();
        self.tick_display();
        self.tick_saving();
        self.store_profile();
        self.tick_keeping();
    }

    pub fn status(&self) -> Status {
        let play = self.play.borrow();
        let stay = play.as_ref().map(|play| &play.stay);
        let routes = stay.iter().flat_map(|stay| stay.links()).filter_map(|&link| self.net.route(link));
        Status {
            role: stay.map(|stay| if stay.as_host().is_some() { Role::Host } else { Role::Guest }),
            code: play.as_ref().filter(|play| play.lodging.is_none()).and_then(|play| play.stay.code()),
            keeper: self.net.keeper(),
            route: routes.max_by_key(|&route| route == Route::Relay),
            waiting: stay.and_then(|stay| stay.waiting()),
            displaying: self.displaying(),
            has_heir: stay.and_then(|stay| stay.as_host()?.heir()).is_some(),
            saving: play.as_ref().map_or(Saving::Saved, Play::saving),
            is_profile_failing: self.is_profile_failing(),
            access: self.access(),
            revision: self.revision.get(),
        }
    }

    fn tell_of_a_change(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
        (self.wake)();
    }
}
