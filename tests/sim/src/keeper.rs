//! A keeper of one code: the real granting rules, on a title that outlasts a restart.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use isles_signaling::grants::{Claim, Grants, Holder, Title, Verdict};
use isles_signaling::protocol::{FromKeeper, ToKeeper};
use isles_wire::net::{Epoch, Tenure};
use isles_wire::{Millis, PageId, PlayerId, SealKey};

use crate::wires::{Down, Splice, Up, Who, Wires};

const PAGE_SILENCE: Millis = Millis(60_000);

pub fn page_id(who: Who) -> PageId {
    PageId([who as u8; 16])
}

#[derive(Clone)]
struct Seat {
    socket: usize,
    is_probed: Rc<Cell<bool>>,
}

impl PartialEq for Seat {
    fn eq(&self, other: &Seat) -> bool {
        self.socket == other.socket
    }
}

impl Holder for Seat {
    fn probe(&self) {
        self.is_probed.set(true);
    }
}

struct Caller {
    seat: Seat,
    held: Option<Epoch>,
    heard_at: Millis,
}

pub struct Keeper {
    pub title: Title,
    /// Every epoch that a page has been told is its own.
    pub granted: Vec<(Epoch, Who)>,
    /// The planted fault: a new title is not written, and a restart goes back to this one.
    pub stale_title: Option<Title>,
    grants: Grants<Seat>,
    callers: BTreeMap<usize, Caller>,
    back_at: Millis,
}

impl Keeper {
    pub fn new(title: Title) -> Keeper {
        let (grants, callers) = (Grants::new(Millis(0)), BTreeMap::new());
        Keeper { title, granted: Vec::new(), stale_title: None, grants, callers, back_at: Millis(0) }
    }

    pub fn restart(&mut self, wires: &mut Wires, away: Millis) {
        self.callers.keys().copied().collect::<Vec<_>>().into_iter().for_each(|socket| self.hang_up(wires, socket));
        self.back_at = self.back_at.max(wires.air.now + away);
        self.grants = Grants::new(self.back_at);
        self.title = self.stale_title.unwrap_or(self.title);
    }

    pub fn step(&mut self, wires: &mut Wires, players: &dyn Fn(Who) -> PlayerId) {
        let now = wires.air.now;
        for socket in 0..wires.sockets.len() {
            let who = wires.sockets[socket].page;
            while let Some(word) = wires.air.joins(who, None).then(|| wires.sockets[socket].up.take(now)).flatten() {
                self.hear(wires, socket, players(who), word);
            }
        }
        for (socket, caller) in &self.callers {
            if caller.seat.is_probed.take() {
                say(wires, *socket, FromKeeper::Probe);
            }
        }
        if let Some((&socket, _)) = self.callers.iter().find(|(_, caller)| now.since(caller.heard_at) >= PAGE_SILENCE) {
            self.hang_up(wires, socket);
        }
    }

    fn hear(&mut self, wires: &mut Wires, socket: usize, player: PlayerId, word: Up) {
        let now = wires.air.now;
        match (word, self.callers.get_mut(&socket)) {
            (Up::Hello, _) if now < self.back_at => wires.sockets[socket].down.put(&mut wires.air, Down::Gone),
            (Up::Hello, _) => {
                let seat = Seat { socket, is_probed: Rc::default() };
                self.callers.insert(socket, Caller { seat, held: None, heard_at: now });
                self.grants.note_connected(page_id(wires.sockets[socket].page));
                say(wires, socket, FromKeeper::Welcome);
            }
            (_, None) => {}
            (Up::Gone, _) => self.hang_up(wires, socket),
            (Up::Knock(code), _) => introduce(wires, socket, self.grants.get(code).map(|grant| grant.holder.socket)),
            (Up::Said(message), Some(caller)) => {
                caller.heard_at = now;
                let answer = self.answer(wires, socket, player, message);
                answer.into_iter().for_each(|answer| say(wires, socket, answer));
            }
        }
    }

    fn answer(&mut self, wires: &mut Wires, socket: usize, player: PlayerId, message: ToKeeper) -> Option<FromKeeper> {
        let (now, page) = (wires.air.now, page_id(wires.sockets[socket].page));
        let (Title { island, code, .. }, held) = (self.title, self.callers[&socket].held);
        match message {
            ToKeeper::Host { tenure, can_join, .. } => {
                let claim = Claim { page, player, held: tenure.map(|tenure| tenure.epoch), can_join };
                Some(match self.grants.claim(&mut self.title, claim, now) {
                    Verdict::Granted => FromKeeper::Hosting { island, code, tenure: Some(self.seat(wires, socket)) },
                    verdict => self.refusal(verdict),
                })
            }
            ToKeeper::NameHeir { heir } => Some(match held.map(|epoch| self.title.name_heir(page, epoch, heir)) {
                Some(true) => FromKeeper::HeirNamed { heir },
                Some(false) => self.refusal(self.title.verdict_on_former_host(player)),
                None => FromKeeper::Pong,
            }),
            ToKeeper::Seek { search } => Some(match self.grants.seek(&mut self.title, page, search, now) {
                Some(finding) => FromKeeper::Found { code, finding },
                None => {
                    let will_key = key_of(Epoch(self.title.epoch.0 - 1));
                    FromKeeper::Inherited { island, tenure: self.seat(wires, socket), will_key }
                }
            }),
            ToKeeper::Alive => {
                self.grants.note_alive(code, held?, now);
                None
            }
            ToKeeper::StopHosting => {
                let caller = self.callers.get_mut(&socket)?;
                self.grants.release(code, &caller.seat);
                self.title.give_up(page, caller.held.take()?);
                None
            }
            _ => Some(FromKeeper::Pong),
        }
    }

    fn seat(&mut self, wires: &mut Wires, socket: usize) -> Tenure {
        let (who, Title { code, epoch, .. }) = (wires.sockets[socket].page, self.title);
        let caller = self.callers.get_mut(&socket).unwrap();
        caller.held = Some(epoch);
        self.granted.push((epoch, who));
        let lost = self.grants.seat(&self.title, caller.seat.clone(), wires.air.now);
        if let Some(lost) = lost.filter(|lost| wires.sockets[lost.socket].page != who) {
            // No player has two pages open at once here.
            say(wires, lost.socket, self.refusal(Verdict::Elsewhere));
        }
        Tenure { code, epoch, key: key_of(epoch) }
    }

    fn refusal(&self, verdict: Verdict) -> FromKeeper {
        let Title { island, code, .. } = self.title;
        match verdict {
            Verdict::Elsewhere => FromKeeper::Elsewhere { island, code },
            Verdict::Later => FromKeeper::Later { island },
            Verdict::Lost | Verdict::Granted => FromKeeper::CodeLost { island },
        }
    }

    fn hang_up(&mut self, wires: &mut Wires, socket: usize) {
        let caller = self.callers.remove(&socket).unwrap();
        self.grants.release(self.title.code, &caller.seat);
        self.grants.note_disconnected(page_id(wires.sockets[socket].page));
        wires.sockets[socket].down.put(&mut wires.air, Down::Gone);
        for splice in wires.splices.iter_mut().filter(|it| it.sockets.contains(&socket) && !it.is_relay_over) {
            splice.end_relay(&mut wires.air);
        }
    }
}

fn key_of(Epoch(number): Epoch) -> SealKey {
    SealKey([number as u8; 16])
}

fn say(wires: &mut Wires, socket: usize, message: FromKeeper) {
    wires.sockets[socket].down.put(&mut wires.air, Down::Said(message));
}

fn introduce(wires: &mut Wires, guest: usize, host: Option<usize>) {
    let splice = host.map(|host| {
        let is_direct = wires.air.dice.percent(wires.direct_percent);
        let direct_from = is_direct.then(|| wires.air.now + wires.air.dice.span(500..=2_000));
        wires.splices.push(Splice::new([guest, host].map(|it| wires.sockets[it].page), [guest, host], direct_from));
        wires.splices.len() - 1
    });
    for socket in [guest].into_iter().chain(host) {
        wires.sockets[socket].down.put(&mut wires.air, Down::Introduced(splice));
    }
}
