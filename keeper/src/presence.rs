//! The pages that are connected now, and how those who watch an answer hear that it may have changed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use isles_signaling::errands::Why;
use isles_signaling::errands::company::{Invitation, Listing};
use isles_signaling::keys::PublicKey;
use isles_wire::{Code, InstanceId, PageId, PlayerId, WorldId};
use tokio::sync::{Notify, watch};

use crate::lock;

/// Where a connection comes from. It grants nothing, and serves only to count tries.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Source {
        Source(match address.to_canonical() {
            // One home has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// What the admin is shown of a connection.
#[derive(Clone, Copy)]
pub struct Origin {
    pub address: IpAddr,
    pub browser: &'static str,
}

impl Origin {
    /// Only the kind of device is kept of the `User-Agent`.
    pub fn new(address: IpAddr, user_agent: &str) -> Origin {
        const KINDS: [(&str, &str); 7] = [
            ("iPad", "iPad"),
            ("iPhone", "iPhone"),
            ("Android", "Android"),
            ("CrOS", "Chromebook"),
            ("Macintosh", "Mac or iPad"),
            ("Windows", "Windows"),
            ("Linux", "Linux"),
        ];
        let browser = KINDS.iter().find(|(mark, _)| user_agent.contains(mark)).map_or("Device", |(_, kind)| kind);
        Origin { address: address.to_canonical(), browser }
    }
}

/// A page that has said hello. Who it is stays the same for as long as it is connected.
pub struct Caller {
    pub peer: PublicKey,
    /// Also the player's id while nobody is logged in.
    pub device: PlayerId,
    pub origin: Origin,
    pub login: Option<PlayerId>,
    /// Whose screen time it uses. For a guest that is whoever last played on the device, so logging out gains nothing.
    pub timed_as: Option<PlayerId>,
    /// Why it may not host, visit or store, if so.
    pub barred: Option<Why>,
    pub page: PageState,
}

/// Where in the worlds a page is.
#[derive(Clone, Copy)]
pub struct Inside {
    pub world: WorldId,
    pub instance: InstanceId,
}

#[derive(Default)]
pub struct PageState {
    pub on_screen: AtomicBool,
    pub listing: Mutex<Option<Listing>>,
    /// They count only while the page holds an island's code.
    pub display_codes: Mutex<Vec<Code>>,
    pub invitations: Mutex<Vec<Invitation>>,
    pub nudges: watch::Sender<()>,
    pub dismissal: Notify,
    is_dismissed: AtomicBool,
    inside: Mutex<Option<Inside>>,
    has_been_inside: AtomicBool,
}

impl Caller {
    pub fn player(&self) -> PlayerId {
        self.login.unwrap_or(self.device)
    }

    pub fn is_caretaker(&self) -> bool {
        self.device == PlayerId::CARETAKER
    }

    /// The caretaker, the AI friend or the CTB workers.
    pub fn is_a_peer(&self) -> bool {
        self.device.is_reserved()
    }

    pub fn source(&self) -> Source {
        self.origin.address.into()
    }

    /// The player, if they are a guest whom the keeper lets in or have an approved login.
    pub fn playing(&self) -> Result<PlayerId, Why> {
        match self.barred {
            _ if self.is_dismissed() => Err(Why::NeedsLogin),
            Some(why) => Err(why),
            None => Ok(self.player()),
        }
    }

    /// The player, if they have an approved login.
    pub fn member(&self) -> Result<PlayerId, Why> {
        self.playing().and(self.logged_in())
    }

    /// The player, even while their login waits for approval.
    pub fn logged_in(&self) -> Result<PlayerId, Why> {
        self.login.filter(|_| !self.is_dismissed()).ok_or(Why::NeedsLogin)
    }

    pub fn is_on_screen(&self) -> bool {
        self.page.on_screen.load(Relaxed)
    }

    pub fn is_dismissed(&self) -> bool {
        self.page.is_dismissed.load(Relaxed)
    }

    pub fn be_inside(&self, inside: Option<Inside>) {
        self.page.has_been_inside.fetch_or(inside.is_some(), Relaxed);
        *lock(&self.page.inside) = inside;
    }

    /// It may then have an instance to save, login or no.
    pub fn has_been_inside(&self) -> bool {
        self.page.has_been_inside.load(Relaxed)
    }

    pub fn nudge(&self) {
        self.page.nudges.send_replace(());
    }

    /// Ends the connection. The page dials again, and is then taken for whoever it has become.
    pub fn dismiss(&self) {
        self.page.is_dismissed.store(true, Relaxed);
        self.page.dismissal.notify_one();
    }
}

/// What many pages may be watching.
#[derive(Clone, Copy)]
pub enum Topic {
    /// Only what concerns the watching player.
    Own,
    Islands,
    Players,
    Ranking,
    /// Their lists and pages, and who is in them.
    Worlds,
    /// What those inside are told.
    Instances,
    /// What is on the TVs, and who is watching.
    Air,
}

#[derive(Default)]
pub struct Presence {
    pages: Mutex<HashMap<PlayerId, Vec<Arc<Caller>>>>,
    topics: [watch::Sender<()>; 7],
}

/// The page is present until this is dropped.
pub struct Stay {
    presence: Arc<Presence>,
    pub caller: Arc<Caller>,
}

impl Presence {
    pub fn arrive(self: &Arc<Self>, caller: Caller) -> Stay {
        let caller = Arc::new(caller);
        lock(&self.pages).entry(caller.player()).or_default().push(caller.clone());
        if caller.is_caretaker() {
            self.announce(Topic::Islands);
        }
        Stay { presence: self.clone(), caller }
    }

    pub fn pages_of(&self, player: PlayerId) -> Vec<Arc<Caller>> {
        lock(&self.pages).get(&player).cloned().unwrap_or_default()
    }

    pub fn count(&self) -> usize {
        lock(&self.pages).values().flatten().filter(|page| !page.is_a_peer()).count()
    }

    /// The logins that have a page on screen.
    pub fn playing(&self) -> Vec<PlayerId> {
        let pages = lock(&self.pages);
        pages.values().filter_map(|pages| pages.iter().find(|page| page.is_on_screen())?.login).collect()
    }

    pub fn is_playing(&self, player: PlayerId) -> bool {
        lock(&self.pages).get(&player).is_some_and(|pages| pages.iter().any(|page| page.is_on_screen()))
    }

    /// Each page that is in a world.
    pub fn inside(&self) -> Vec<(Inside, PlayerId, PageId)> {
        let place = |page: &Arc<Caller>| Some(((*lock(&page.page.inside))?, page.player(), page.peer.page()));
        lock(&self.pages).values().flatten().filter_map(place).collect()
    }

    /// Has every watch of this player's look again.
    pub fn nudge(&self, player: PlayerId) {
        self.pages_of(player).iter().for_each(|page| page.nudge());
    }

    pub fn nudge_everyone(&self) {
        lock(&self.pages).values().flatten().for_each(|page| page.nudge());
    }

    pub fn announce(&self, topic: Topic) {
        self.topics[topic as usize].send_replace(());
    }

    /// Something has changed that the player's own pages show, and others' lists may.
    pub fn changed(&self, player: PlayerId) {
        let is_theirs = |page: &&Arc<Caller>| page.player() == player || page.timed_as == Some(player);
        lock(&self.pages).values().flatten().filter(is_theirs).for_each(|page| page.nudge());
        self.announce(Topic::Players);
        self.announce(Topic::Ranking);
    }

    pub fn worlds_changed(&self) {
        self.announce(Topic::Worlds);
        self.announce(Topic::Instances);
    }

    pub fn follow(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics[topic as usize].subscribe()
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        let (player, mut pages) = (self.caller.player(), lock(&self.presence.pages));
        let theirs = pages.entry(player).or_default();
        theirs.retain(|page| !Arc::ptr_eq(page, &self.caller));
        if theirs.is_empty() {
            pages.remove(&player);
        }
        if lock(&self.caller.page.inside).is_some() {
            self.presence.announce(Topic::Worlds);
        }
        if self.caller.login.is_some() || player == PlayerId::FRIEND {
            self.presence.announce(Topic::Players);
        } else if self.caller.is_caretaker() {
            self.presence.announce(Topic::Islands);
        }
    }
}
