//! Playing a world: entering an instance, and passing on what the keeper says of it.

mod saves;

use std::cell::Cell;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use isles_net::errands::Why;
use isles_net::errands::instances::{BeInside, Bulletin, Enter, Entry, FetchVersion, Fetched, InstanceNews};
use isles_net::{KeeperState, Network};
use isles_play::{Stay, Terms, books};
use isles_wire::net::Tenure;
use isles_wire::{InstanceId, Millis, WorldId};
use isles_worlds::{Edition, Post, Save, scenes};
use wasm_bindgen_futures::spawn_local;

use crate::play::Play;
use crate::{News, Session, browser};

/// For as long as the keeper may be unsure whether anybody hosts, and a little more.
const MOST_KNOCKS: u32 = 40;
const BETWEEN_KNOCKS: Millis = Millis(400);
const RETRY_AFTER: Millis = Millis(2_000);

/// What outlasts a stay.
#[derive(Default)]
pub(crate) struct Voyages {
    /// Counts leavings, so that an entry under way can tell that it has been called off.
    pub number: Cell<u32>,
    was_connected: Cell<bool>,
}

/// A stay in a published world.
pub(crate) struct Lodging {
    world: WorldId,
    entry: Entry,
    /// Under which this page hosts. A save can be handed in under it even after the goodbye.
    pub tenure: Option<Tenure>,
    /// The newest that this page has fetched.
    edition: Rc<Edition>,
    bulletin: Option<Bulletin>,
    /// When the next errand for the host may start: never, while one is under way.
    free_at: Option<Millis>,
    watch: AbortHandle,
}

impl Lodging {
    pub fn is_multiplayer(&self) -> bool {
        self.entry.is_multiplayer
    }

    /// A solo player stays in the version that they came into.
    fn terms(&self, is_connected: bool) -> Option<Terms> {
        let Bulletin { version, max_users, gates, post, .. } = self.bulletin.clone()?;
        let version = if self.is_multiplayer() { version.max(self.edition.version) } else { self.edition.version };
        Some(Terms { version, max_users, gates: if is_connected { gates } else { Vec::new() }, post })
    }
}

impl Drop for Lodging {
    fn drop(&mut self) {
        self.watch.abort();
    }
}

impl Session {
    /// `None` if the player has gone elsewhere meanwhile. After an entry, a welcome or an ending follows.
    pub async fn enter_world(&'static self, wish: Enter) -> Option<Result<Entry, Why>> {
        self.leave();
        let voyage = self.voyages.number.get();
        let is_wanted = || self.voyages.number.get() == voyage;
        // Entering begins a new epoch, after which they would be refused.
        self.hand_in_stashed_saves().await;
        let admitted = async {
            let edition = self.fetch_edition(wish.world).await?;
            for _ in (0..MOST_KNOCKS).take_while(|_| is_wanted()) {
                match self.ask(&wish).await {
                    Err(Why::Busy) => browser::pause(BETWEEN_KNOCKS).await,
                    answer => return Ok((answer?, edition)),
                }
            }
            Err(Why::Busy)
        };
        let admitted = admitted.await;
        if !is_wanted() {
            self.tell_where_i_am();
            return None;
        }
        Some(admitted.map(|(entry, edition)| {
            self.lodge(wish.world, entry.clone(), edition);
            entry
        }))
    }

    /// Plays a draft alone. The keeper hears nothing of it, and nothing is saved.
    pub fn test_run(&self, edition: Edition) {
        self.leave();
        let hall = books::hall(Rc::clone(&self.rules), browser::roll());
        let mut stay = Stay::host(browser::now(), hall, self.traveller(), &mut self.net.clone());
        if let Some(host) = stay.as_host_mut() {
            let terms = Terms { version: edition.version, max_users: 1, gates: Vec::new(), post: Post::default() };
            host.brief(terms, &Rc::new(edition));
            host.note_save(&Save::default());
        }
        self.play.replace(Some(Play { stay, custody: None, lodging: None }));
    }

    pub(crate) fn tick_worlds(&'static self) {
        let is_connected = self.net.keeper() == KeeperState::Here;
        if !self.voyages.was_connected.replace(is_connected) && is_connected {
            spawn_local(self.hand_in_stashed_saves());
            if self.instance().is_some() {
                self.tell_where_i_am();
            }
        }
        let mut play = self.play.borrow_mut();
        let Some(Play { stay, lodging: Some(lodging), .. }) = play.as_mut() else { return };
        let Some((host, terms)) = stay.as_host_mut().zip(lodging.terms(is_connected)) else { return };
        let lacks_the_version = terms.version > lodging.edition.version;
        host.brief(terms, &lodging.edition);
        let has_work = lacks_the_version || books::is_in_doubt(host.island()) || books::is_due(host.island());
        if has_work && lodging.free_at.take_if(|at| browser::now() >= *at).is_some() {
            spawn_local(self.serve(lacks_the_version.then_some(lodging.world)));
        }
    }

    pub(crate) fn tell_where_i_am(&self) {
        let mut answer = self.net.ask(&BeInside { instance: self.instance() }, Vec::new());
        spawn_local(async move { _ = answer.next().await });
    }

    fn instance(&self) -> Option<InstanceId> {
        Some(self.play.borrow().as_ref()?.lodging.as_ref()?.entry.instance)
    }

    async fn fetch_edition(&self, world: WorldId) -> Result<Edition, Why> {
        let mut answer = self.net.ask(&FetchVersion { world }, Vec::new());
        let (Fetched { version, manifest, .. }, packed) = answer.next_with_attached().await?;
        Ok(Edition { version, manifest, files: scenes::unpack(&packed).map_err(|_| Why::DamagedIsland)? })
    }

    fn lodge(&'static self, world: WorldId, entry: Entry, edition: Edition) {
        let (now, rules, net, mut me) =
            (browser::now(), Rc::clone(&self.rules), &mut self.net.clone(), self.traveller());
        me.name = entry.guest_name.clone().unwrap_or(me.name);
        let stay = match entry.tenure {
            Some(tenure) => {
                net.host_under(entry.instance.island(), tenure);
                Stay::host(now, books::hall(rules, browser::roll()), me, net)
            }
            None => Stay::visit(now, rules, (entry.code, None), me, net),
        };
        let (following, watch) = abortable(self.follow(entry.instance));
        spawn_local(async { _ = following.await });
        let (tenure, edition, free_at) = (entry.tenure, Rc::new(edition), Some(now));
        let lodging = Lodging { world, entry, tenure, edition, bulletin: None, free_at, watch };
        self.play.replace(Some(Play { stay, custody: None, lodging: Some(lodging) }));
    }

    async fn follow(&'static self, instance: InstanceId) {
        let (mut news, voyage) = (self.net.watch(&InstanceNews { instance }), self.voyages.number.get());
        loop {
            match news.next().await {
                Ok(bulletin) => _ = self.with_lodging(voyage, |lodging, _| lodging.bulletin = Some(bulletin)),
                Err(why) => self.note_refusal(voyage, why),
            }
        }
    }

    /// One round of a host's errands.
    async fn serve(&'static self, newer_version_of: Option<WorldId>) {
        let voyage = self.voyages.number.get();
        let mut outcome = self.sync_save(false).await;
        if let (Some(world), Ok(())) = (newer_version_of, outcome) {
            let keep = |edition| _ = self.with_lodging(voyage, |lodging, _| lodging.edition = Rc::new(edition));
            outcome = self.fetch_edition(world).await.map(keep);
        }
        let wait = if outcome.is_ok() { Millis(0) } else { RETRY_AFTER };
        self.with_lodging(voyage, |lodging, _| lodging.free_at = Some(browser::now() + wait));
        outcome.err().into_iter().for_each(|why| self.note_refusal(voyage, why));
    }

    /// Once the player is in, only some refusals put them out. A host that has lost its grant is told so on its line.
    fn note_refusal(&'static self, voyage: u32, why: Why) {
        let is_final = matches!(why, Why::InstanceGone | Why::NotFound);
        let is_in = self.with_lodging(voyage, |_, stay| stay.replica.view().is_some());
        if is_in.is_some_and(|is_in| is_final || !is_in && why != Why::GrantLost) {
            self.put_out(why);
        }
    }

    pub(crate) fn put_out(&'static self, why: Why) {
        // A host who has been shut out may still hand in everyone's progress.
        self.save_world_soon();
        self.leave();
        self.news.borrow_mut().push(News::PutOut(why));
        let wake = Rc::clone(&self.wake);
        spawn_local(async move { wake() });
    }

    /// Unless the player has left since that voyage began.
    fn with_lodging<T>(&self, voyage: u32, act: impl FnOnce(&mut Lodging, &mut Stay) -> T) -> Option<T> {
        let mut play = self.play.borrow_mut();
        let Play { stay, lodging, .. } = play.as_mut().filter(|_| self.voyages.number.get() == voyage)?;
        Some(act(lodging.as_mut()?, stay))
    }
}
