//! One island in the caretaker's care: standing by, waking, hosting, and going back to sleep.

use std::rc::Rc;
use std::task::Context;

use futures::FutureExt;
use isles_features::keep_open;
use isles_island::players::Player;
use isles_island::{Island, Rules, about, chance, file, quests};
use isles_play::{Turn, Vigil};
use isles_signaling::errands::caretaker::{BeAlwaysOpen, Charge, Wake, Woken};
use isles_signaling::errands::company::{ListIsland, Listing};
use isles_signaling::{Answers, Client, KeeperState, NetEvent};
use isles_wire::{Code, Millis};

use crate::Beat;
use crate::custody::Custody;
use crate::pace::roll;

const BETWEEN_WAKINGS: Millis = Millis(500);
/// An island stays awake for one who has not got in. Asleep, it would forget their wrong guesses at its passcode.
const KNOCKERS_TIME: Millis = Millis(60_000);
/// An idle connection is kept this long, so that its last words get out.
const LINGER: Millis = Millis(2_000);

pub struct Ward {
    rules: Rc<Rules>,
    code: Code,
    client: Client,
    vigil: Vigil,
    charge: Option<Charge>,
    /// While it hosts.
    custody: Option<Custody>,
    /// What it had when another took the island, until the keeper has that.
    forks: Vec<(Custody, Box<Island>)>,
    waking: Option<Answers<Wake>>,
    wake_at: Millis,
    awake_until: Millis,
    busy_at: Option<Millis>,
    listed: Option<(Option<Listing>, Answers<ListIsland>)>,
    closing: Option<Answers<BeAlwaysOpen>>,
}

impl Ward {
    pub fn new(rules: Rc<Rules>, code: Code, client: Client) -> Ward {
        Ward {
            vigil: Vigil::new(Rc::clone(&rules), code, roll()),
            rules,
            code,
            client,
            charge: None,
            custody: None,
            forks: Vec::new(),
            waking: None,
            wake_at: Millis(0),
            awake_until: Millis(0),
            busy_at: None,
            listed: None,
            closing: None,
        }
    }

    pub fn take_charge(&mut self, charge: Option<&Charge>, now: Millis) {
        let called_at = |charge: Option<&Charge>| charge?.called_at;
        if called_at(charge).is_some() && called_at(charge) != called_at(self.charge.as_ref()) {
            self.vigil.note_call(now);
        }
        self.charge = charge.cloned();
    }

    /// Whether a page hosts the island. `None` if this holds anything that nobody else has.
    pub fn standing_by(&self) -> Option<bool> {
        let is_spare = self.custody.is_none() && self.forks.is_empty() && self.waking.is_none();
        is_spare.then(|| self.charge.as_ref().is_some_and(|charge| charge.hosted.is_some()))
    }

    pub fn is_settled(&self) -> bool {
        let hosted = self.custody.as_ref().zip(self.vigil.as_host());
        self.forks.is_empty() && hosted.is_none_or(|(custody, host)| custody.is_settled(host.island()))
    }

    pub fn part(mut self, now: Millis) -> Client {
        self.vigil.part(now, &mut self.client);
        self.client
    }

    /// Says whether there is anything left to do.
    pub fn turn(&mut self, cx: &mut Context<'_>, Beat { now, is_tick }: Beat, is_stopping: bool) -> bool {
        self.client.poll(cx, now);
        self.vigil.note_host(self.charge.as_ref().and_then(|charge| charge.hosted));
        while let Some(event) = self.client.next_event() {
            self.hear(now, event);
        }
        if is_tick {
            self.vigil.tick(now, &mut self.client);
            self.wake(now);
            self.store(now, is_stopping);
            self.list();
        }
        self.client.poll(cx, now);
        if !self.vigil.is_idle(now) || !self.forks.is_empty() || self.waking.is_some() {
            self.busy_at = Some(now);
        }
        now.since(*self.busy_at.get_or_insert(now)) < LINGER
    }

    fn hear(&mut self, now: Millis, event: NetEvent) {
        match event {
            NetEvent::Keeper(KeeperState::Here) => self.listed = None,
            NetEvent::GuestArrived { .. } => self.awake_until = now + KNOCKERS_TIME,
            _ => {}
        }
        match self.vigil.hear(now, event, &mut self.client) {
            Some(Turn::Inherited) => {
                self.custody = self.vigil.as_host().and_then(|host| host.tenure()).map(|it| Custody::new(it, None));
                self.waking = None;
            }
            Some(Turn::Deposed(island)) => self.forks.extend(self.custody.take().map(|custody| (custody, island))),
            Some(Turn::Ended(_)) | None => {}
        }
    }

    fn wake(&mut self, now: Millis) {
        if self.waking.is_none() && now >= self.wake_at && self.vigil.wants_waking(now) {
            self.waking = Some(self.client.ask(&Wake { code: self.code }, Vec::new()));
        }
        let Some(answer) = self.waking.as_mut().and_then(|it| it.next_with_attached().now_or_never()) else { return };
        (self.waking, self.wake_at) = (None, now + BETWEEN_WAKINGS);
        let Ok((Woken { island: id, owner, tenure }, bytes)) = answer else { return };
        self.client.host_under(id, tenure);
        match file::open(Rc::clone(&self.rules), &bytes) {
            // The rule may have been turned off with the keeper away.
            Ok(mut island) if keep_open::is_always_open(&island) && !about::is_read_only(&island) => {
                about::adopt(&mut island, id, owner);
                chance::seed(&mut island, roll());
                self.vigil.wake(now, island, tenure, &mut self.client);
                (self.custody, self.awake_until) = (Some(Custody::new(tenure, Some(0))), now + KNOCKERS_TIME);
            }
            _ => {
                self.vigil.part(now, &mut self.client);
                self.closing =
                    Some(self.client.ask(&BeAlwaysOpen { code: self.code, on: false, listing: None }, Vec::new()));
            }
        }
    }

    fn store(&mut self, now: Millis, is_stopping: bool) {
        self.forks.retain_mut(|(custody, island)| {
            custody.tick(now, island, true, &mut self.client);
            !custody.is_settled(island)
        });
        let (Some(custody), Some(host)) = (&mut self.custody, self.vigil.as_host()) else { return };
        let is_deserted = self.vigil.is_deserted();
        if !host.island().rows::<Player>().is_empty() {
            self.awake_until = now;
        }
        custody.tick(now, host.island(), is_deserted || is_stopping, &mut self.client);
        if is_deserted && now >= self.awake_until && custody.is_settled(host.island()) {
            self.vigil.part(now, &mut self.client);
            self.custody = None;
        } else if let Some(changes) = custody.stored {
            self.vigil.note_stored(changes);
        }
    }

    /// The owner's page has told the keeper the rules. It can be renamed from My islands, with no word of that.
    fn list(&mut self) {
        let Some(host) = self.vigil.as_host() else { return };
        let players = host.island().rows::<Player>().len() as u8;
        let listing = self.charge.as_ref().and_then(|charge| charge.listing.clone()).filter(|_| players > 0);
        let (name, quest) = (about::name(host.island()), quests::of(host.island()).map(Into::into));
        let listing = listing.map(|listing| Listing { players, name, quest, ..listing });
        if self.listed.as_ref().is_none_or(|(told, _)| *told != listing) {
            self.listed = Some((listing.clone(), self.client.ask(&ListIsland { listing }, Vec::new())));
        }
    }
}
