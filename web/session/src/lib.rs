//! One page's play, with no interface: its island, hosted or visited, its network and its storage.
//!
//! Methods change the state and queue [`News`]; nothing is called back while the state is borrowed.

pub mod browser;
pub mod files;
mod hosting;
mod keeping;
mod logins;
mod play;
mod saving;
mod storage;
mod visiting;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use isles_island::{Command, Island, Refusal, Rules, Slot};
use isles_net::errands::{Errand, Why};
pub use isles_net::{Answers, KeeperState, Route, VisitError, errands};
use isles_net::{Credentials, DeviceKey, Net, NetEvent};
use isles_play::{Event, Replica};
use isles_voxels::Grid;
use isles_voxels::body::Intent;
use isles_wire::{Code, Passcode, PlayerId};

use keeping::Keeping;
pub use keeping::{Backup, Setback};
pub use logins::Access;
use logins::Logins;
use play::{Play, Side};
pub use saving::Saving;
pub use storage::{Account, Card, CopyKey, Profile, Shelf, StorageFailed, StoredSong};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Island(Event),
    /// The visit never began, or is over. The session is on no island.
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    NoWayIn(VisitError),
    TurnedAway(Refusal),
    HostLeft,
    LinkLost,
    /// The host sent what no host would.
    Garbled,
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
    pub code: Option<Code>,
    pub keeper: KeeperState,
    /// A guest's way to the host; for a host, the slowest of its guests'.
    pub route: Option<Route>,
    pub saving: Saving,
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
    revision: Cell<u32>,
    profile: RefCell<Profile>,
    /// The profile as it was when this page last stored it. It is out while a write is under way, and for good if
    /// the stored one could not be read, which is then never written over.
    stored_profile: RefCell<Option<Profile>>,
    play: RefCell<Option<Play>>,
    news: RefCell<Vec<News>>,
    wake: Rc<dyn Fn()>,
}

impl Session {
    /// `wake` is called, from a task of its own, when [`Session::take_news`] or the status may have something new.
    pub async fn start(picture: fn(&Grid) -> String, wake: impl Fn() + 'static) -> &'static Session {
        let mut shelf = Shelf::new(picture);
        let (mut fresh, mut roster) = (Profile::roll(), shelf.roster().await.unwrap_or_default());
        let mut stored = shelf.profile_or(None, &fresh).await;
        let account = roster.account(roster.current).cloned();
        if let Some(account) = &account {
            (shelf.login, fresh) = (Some(account.player), stored.unwrap_or(fresh).roll_beside());
            stored = shelf.profile_or(shelf.login, &fresh).await;
        }
        let login = account.and_then(|account| Some(Credentials { keeper: account.keeper, token: account.token? }));
        let stored_profile = RefCell::new(stored.clone().ok());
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
            revision: Cell::new(0),
            profile: RefCell::new(profile),
            stored_profile,
            play: RefCell::new(None),
            news: RefCell::default(),
            wake,
        }));
        session.recall_backups().await;
        wasm_bindgen_futures::spawn_local(session.watch_standing());
        session
    }

    pub fn profile(&self) -> Profile {
        self.profile.borrow().clone()
    }

    pub fn change_profile(&'static self, change: impl FnOnce(&mut Profile)) {
        let mut profile = self.profile();
        change(&mut profile);
        self.net.set_name(&profile.name);
        self.share_soon();
        self.profile.replace(profile);
        let Some(mut stored) = self.stored_profile.take() else { return };
        wasm_bindgen_futures::spawn_local(async move {
            while stored != *self.profile.borrow() {
                let latest = self.profile();
                // The next change tries again, and an island's own save reports failing storage.
                if self.shelf.keep_profile(stored.clone(), latest.clone()).await.is_err() {
                    break;
                }
                stored = latest;
            }
            self.stored_profile.replace(Some(stored));
        });
    }

    pub fn is_profile_stored(&self) -> bool {
        self.stored_profile.borrow().as_ref() == Some(&*self.profile.borrow())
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

    /// Answered now and after every change, over any number of reconnections, until it is dropped.
    pub fn watch<E: Errand>(&self, errand: &E) -> Answers<E> {
        self.net.watch(errand)
    }

    /// Reads the island that this page is on, if any.
    pub fn with_island<T>(&self, read: impl FnOnce(&Island, Slot, &Replica) -> T) -> Option<T> {
        let play = self.play.borrow();
        let replica = &play.as_ref()?.replica;
        replica.view().map(|(island, me)| read(island, me, replica))
    }

    pub fn send<C: Command>(&self, command: &C) {
        self.with_play(|play| play.replica.send(command));
    }

    pub fn set_flying(&self, flying: bool) {
        self.with_play(|play| play.replica.set_flying(flying));
    }

    /// Moves the player's body on to the present. Frames and ticks both call it.
    pub fn advance(&self, intent: &Intent) {
        self.with_play(|play| _ = play.replica.advance(browser::now(), intent));
    }

    /// Call it every [`isles_play::TICK`], from a clock that runs in a hidden page too.
    pub fn tick(&'static self) {
        self.net.tick();
        self.take_net_events();
        self.tick_hosting();
        self.tick_visiting();
        self.tick_keeping();
    }

    /// Leaves the island as it is: see [`Session::save`].
    pub fn leave(&self) {
        self.net.leave();
        if self.play.replace(None).is_some() {
            self.back_up_now();
        }
        self.news.borrow_mut().clear();
    }

    /// The page is going away: friends hear of it now, not when the link times out.
    pub fn say_goodbye(&self) {
        self.net.leave();
    }

    /// The browser has brought the page back as it was, after [`Session::say_goodbye`].
    pub fn come_back(&self) {
        match self.status() {
            Status { role: Some(Role::Guest), code: Some(code), .. } => self.visit(code, None),
            _ => self.host_afresh(),
        }
    }

    pub fn take_news(&self) -> Vec<News> {
        self.take_net_events();
        let events = self.with_play(|play| play.replica.take_events());
        for event in events.into_iter().flatten() {
            match event {
                Event::TurnedAway(why) => return vec![self.end(Ending::TurnedAway(why))],
                event => self.news.borrow_mut().push(News::Island(event)),
            }
        }
        self.news.take()
    }

    pub fn status(&self) -> Status {
        let (keeper, access, revision) = (self.net.keeper(), self.access(), self.revision.get());
        let idle = Status { role: None, code: None, keeper, route: None, saving: Saving::Saved, access, revision };
        match self.play.borrow().as_ref().map(|play| &play.side) {
            None => idle,
            Some(Side::Host(hosting)) => {
                let routes = hosting.guests.iter().filter_map(|&link| self.net.route(link));
                let route = routes.max_by_key(|&route| route == Route::Relay);
                Status { role: Some(Role::Host), code: hosting.code, route, saving: hosting.saving(), ..idle }
            }
            Some(Side::Guest(visiting)) => {
                let route = visiting.link.and_then(|link| self.net.route(link));
                Status { role: Some(Role::Guest), code: Some(visiting.code), route, ..idle }
            }
        }
    }

    fn tell_of_a_change(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
        (self.wake)();
    }

    fn begin(&self, side: Side, passcode: Option<Passcode>) {
        let replica = Replica::new(Rc::clone(&self.rules), self.profile.borrow().look(), passcode);
        self.play.replace(Some(Play { replica, side }));
    }

    fn end(&self, ending: Ending) -> News {
        self.leave();
        News::Ended(ending)
    }

    fn with_play<T>(&self, act: impl FnOnce(&mut Play) -> T) -> Option<T> {
        let mut play = self.play.borrow_mut();
        let play = play.as_mut()?;
        let result = act(play);
        play.deliver(&self.net);
        Some(result)
    }

    fn take_net_events(&self) {
        while let Some(event) = self.net.next_event() {
            match self.status().role {
                _ if matches!(event, NetEvent::Keeper(_)) => {}
                Some(Role::Host) => self.hear_as_host(event),
                Some(Role::Guest) => self.hear_as_guest(event),
                None => {}
            }
        }
    }
}
