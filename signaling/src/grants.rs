//! Who may host under each code: the keeper's rules, free of I/O.
//!
//! Each rule is given the code's stored [`Title`], and may change it. The keeper commits that before it answers or
//! calls [`Grants::seat`], so no epoch is granted twice, whenever it is restarted.

use std::collections::HashMap;

use isles_wire::net::{Epoch, Finding, Search};
use isles_wire::{Code, IslandId, Millis, PageId, PlayerId};

/// How long a host has to answer a probe.
pub const PROBE_TIME: Millis = Millis(2_000);
/// An answer is believed for this long. Guests ask more often.
const ANSWER_LASTS: Millis = Millis(1_500);
/// After a start, every page is taken to be on its way back.
const GATHERING_TIME: Millis = Millis(6_000);
/// How long an heir is given to notice, from the first doubt of its host.
const HEIRS_TIME: Millis = Millis(8_000);
const MOST_DOUBTS: usize = 4_096;
/// How far a page can move a code's epoch on, after the keeper has gone back to a backup.
const LONGEST_LEAP: u64 = 1_000_000;

/// What is stored with a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title {
    pub code: Code,
    pub island: IslandId,
    pub owner: PlayerId,
    pub epoch: Epoch,
    /// `None` once it has said goodbye.
    pub holder: Option<PageId>,
    pub heir: Option<PageId>,
    pub is_inherited: bool,
}

impl Title {
    pub fn is_held(&self, by: PageId, epoch: Epoch) -> bool {
        (self.holder, self.epoch) == (Some(by), epoch)
    }

    /// Says whether it was the holder who asked.
    pub fn name_heir(&mut self, by: PageId, epoch: Epoch, heir: Option<PageId>) -> bool {
        self.is_held(by, epoch).then(|| self.heir = heir).is_some()
    }

    pub fn give_up(&mut self, by: PageId, epoch: Epoch) {
        self.holder = self.holder.filter(|_| !self.is_held(by, epoch));
    }

    /// For an instance that waits for nobody: a solo save, or one whose host has been shut out.
    pub fn take_over(&mut self, page: PageId) {
        self.pass_to(page, true);
    }

    /// What becomes of a page that has been a host, and is one no more.
    pub fn verdict_on_former_host(&self, player: PlayerId) -> Verdict {
        if self.is_inherited || player != self.owner { Verdict::Elsewhere } else { Verdict::Lost }
    }

    fn pass_to(&mut self, page: PageId, is_inherited: bool) {
        *self = Title { epoch: Epoch(self.epoch.0 + 1), holder: Some(page), heir: None, is_inherited, ..*self };
    }
}

/// A page that wants to host.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub page: PageId,
    pub player: PlayerId,
    /// The epoch that it held before its connection broke.
    pub held: Option<Epoch>,
    /// Whether it knows how to join another host instead.
    pub can_join: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Granted,
    /// It should join whoever hosts now.
    Elsewhere,
    /// It may play on by itself, without the code.
    Lost,
    /// It should ask again in a moment.
    Later,
}

/// A holder that is connected. `H` is however the keeper reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grant<H> {
    pub island: IslandId,
    pub owner: PlayerId,
    pub epoch: Epoch,
    pub holder: H,
}

pub trait Holder: PartialEq {
    /// Its answer goes to [`Grants::note_alive`].
    fn probe(&self);
}

struct Doubt {
    epoch: Epoch,
    since: Millis,
    answered_at: Option<Millis>,
}

/// What a restart forgets.
pub struct Grants<H> {
    open: HashMap<Code, Grant<H>>,
    doubts: HashMap<Code, Doubt>,
    /// The number of each page's connections.
    pages: HashMap<PageId, u32>,
    started: Millis,
}

impl<H: Holder> Grants<H> {
    pub fn new(now: Millis) -> Self {
        Grants { open: HashMap::new(), doubts: HashMap::new(), pages: HashMap::new(), started: now }
    }

    pub fn note_connected(&mut self, page: PageId) {
        *self.pages.entry(page).or_default() += 1;
    }

    pub fn note_disconnected(&mut self, page: PageId) {
        match self.pages.get_mut(&page) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.pages.remove(&page),
        }
    }

    pub fn claim(&mut self, title: &mut Title, claim: Claim, now: Millis) -> Verdict {
        match claim.held {
            Some(epoch) if title.is_held(claim.page, epoch) => {
                self.note_alive(title.code, epoch, now);
                return Verdict::Granted;
            }
            Some(epoch) if epoch <= title.epoch => return title.verdict_on_former_host(claim.player),
            _ if claim.player != title.owner => return Verdict::Lost,
            Some(Epoch(later)) => title.epoch = Epoch(later.min(title.epoch.0 + LONGEST_LEAP)),
            None if claim.can_join => {
                if let Some(verdict) = self.reason_to_wait(title, claim.page, now) {
                    return verdict;
                }
            }
            None => {}
        }
        title.pass_to(claim.page, false);
        Verdict::Granted
    }

    /// The owner's newest page has the code at once, unless friends are playing or are about to.
    fn reason_to_wait(&mut self, title: &Title, page: PageId, now: Millis) -> Option<Verdict> {
        let may_be_here = |other: Option<PageId>| other.is_some_and(|it| it != page && self.may_be_connected(it, now));
        let (has_host, has_heir) = (may_be_here(title.holder), may_be_here(title.heir));
        if !(has_heir || has_host && title.is_inherited) {
            return None;
        }
        match self.doubt(title.code, title.epoch, now) {
            None if has_host => Some(Verdict::Elsewhere),
            doubted => (doubted < Some(if has_heir { HEIRS_TIME } else { PROBE_TIME })).then_some(Verdict::Later),
        }
    }

    /// Grants the island to the caretaker, unless another page may be hosting it or about to.
    pub fn wake(&mut self, title: &mut Title, page: PageId, now: Millis) -> bool {
        let is_free = self.reason_to_wait(&Title { is_inherited: true, ..*title }, page, now).is_none();
        is_free.then(|| title.pass_to(page, true)).is_some()
    }

    /// Grants a world's instance to a page that enters it, unless another hosts it or may be about to.
    pub fn enter(
        &mut self,
        title: &mut Title,
        page: PageId,
        is_inside: impl Fn(PageId) -> bool,
        now: Millis,
    ) -> Verdict {
        let is_gathering = now.since(self.started) < GATHERING_TIME;
        let may_be_here = |other: Option<PageId>| other.is_some_and(|it| it != page && (is_gathering || is_inside(it)));
        let is_seated = title.holder.is_some() && self.open.get(&title.code).is_some_and(|it| it.epoch == title.epoch);
        let has_heir = may_be_here(title.heir);
        if title.holder != Some(page) && (is_seated || has_heir || may_be_here(title.holder)) {
            // One that has been granted it and is not yet seated has a world to load.
            let patience = if is_seated && !has_heir { PROBE_TIME } else { HEIRS_TIME };
            match self.doubt(title.code, title.epoch, now) {
                None if is_seated => return Verdict::Elsewhere,
                doubted if doubted < Some(patience) => return Verdict::Later,
                _ => {}
            }
        }
        title.take_over(page);
        Verdict::Granted
    }

    /// Whether a holder is connected and has just answered. If that is not known, it is probed.
    pub fn is_answering(&mut self, code: Code, now: Millis) -> bool {
        self.open.get(&code).map(|grant| grant.epoch).is_some_and(|epoch| self.doubt(code, epoch, now).is_none())
    }

    /// `None` means that the island is now this page's.
    pub fn seek(&mut self, title: &mut Title, page: PageId, search: Search, now: Millis) -> Option<Finding> {
        // The first answer was lost with its connection.
        if title.is_inherited
            && search.heir_of.is_some_and(|Epoch(last)| title.is_held(page, Epoch(last.wrapping_add(1))))
        {
            return None;
        }
        let Some(doubted) = self.doubt(title.code, title.epoch, now).or(title.holder.is_none().then_some(Millis(0)))
        else {
            return Some(Finding::Open(title.epoch));
        };
        let is_gone = title.holder.is_none_or(|holder| match self.open.contains_key(&title.code) {
            true => doubted >= PROBE_TIME,
            false if search.heard_goodbye && !self.pages.contains_key(&holder) => true,
            false => doubted >= PROBE_TIME && now.since(self.started) >= GATHERING_TIME,
        });
        if is_gone && title.heir == Some(page) && search.heir_of == Some(title.epoch) {
            title.pass_to(page, true);
            return None;
        }
        let has_heir = title.heir.is_some_and(|heir| self.may_be_connected(heir, now)) && doubted < HEIRS_TIME;
        Some(if title.holder.is_none() && !has_heir { Finding::Closed } else { Finding::Unsure })
    }

    /// How long the holder has been in doubt, or `None` if it has just answered. A new doubt probes it.
    fn doubt(&mut self, code: Code, epoch: Epoch, now: Millis) -> Option<Millis> {
        match self.doubts.get(&code).filter(|doubt| doubt.epoch == epoch) {
            Some(Doubt { answered_at: None, since, .. }) => return Some(now.since(*since)),
            Some(Doubt { answered_at: Some(at), .. }) if now.since(*at) < ANSWER_LASTS => return None,
            _ => {}
        }
        if self.doubts.len() >= MOST_DOUBTS {
            self.doubts.retain(|_, doubt| now.since(doubt.since) < HEIRS_TIME);
        }
        self.doubts.insert(code, Doubt { epoch, since: now, answered_at: None });
        self.open.get(&code).inspect(|grant| grant.holder.probe());
        Some(Millis(0))
    }

    fn may_be_connected(&self, page: PageId, now: Millis) -> bool {
        self.pages.contains_key(&page) || now.since(self.started) < GATHERING_TIME
    }

    pub fn note_alive(&mut self, code: Code, epoch: Epoch, now: Millis) {
        self.doubts
            .get_mut(&code)
            .filter(|doubt| doubt.epoch == epoch)
            .into_iter()
            .for_each(|it| it.answered_at = Some(now));
    }

    /// Guests are sent to this holder from now on. Gives the one that has lost the code by it.
    pub fn seat(&mut self, title: &Title, holder: H, now: Millis) -> Option<H> {
        let Title { code, island, owner, epoch, .. } = *title;
        if self.open.get(&code).is_some_and(|seated| seated.epoch > epoch) {
            return Some(holder);
        }
        self.doubts.get_mut(&code).into_iter().for_each(|it| *it = Doubt { epoch, since: now, answered_at: Some(now) });
        let lost = self.open.remove(&code).map(|grant| grant.holder).filter(|other| *other != holder);
        self.open.insert(code, Grant { island, owner, epoch, holder });
        lost
    }

    /// Does nothing for a page that has lost the code already.
    pub fn release(&mut self, code: Code, holder: &H) {
        if self.open.get(&code).is_some_and(|held| held.holder == *holder) {
            self.open.remove(&code);
            if self.doubts.get(&code).is_some_and(|doubt| doubt.answered_at.is_some()) {
                self.doubts.remove(&code);
            }
        }
    }

    pub fn get(&self, code: Code) -> Option<&Grant<H>> {
        self.open.get(&code)
    }

    pub fn all(&self) -> impl Iterator<Item = (Code, &Grant<H>)> {
        self.open.iter().map(|(&code, grant)| (code, grant))
    }
}
