use std::cell::Cell;
use std::rc::Rc;

use isles_signaling::grants::{Claim, Grants, Holder, PROBE_TIME, Title, Verdict};
use isles_wire::net::{Epoch, Finding, Search};
use isles_wire::{Code, IslandId, Millis, PageId, PlayerId};

const MINA: u8 = 1;
const THEO: u8 = 2;
const ANA: u8 = 3;
const MINAS_OTHER_PAGE: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
struct Line {
    who: u8,
    probes: Rc<Cell<u32>>,
}

impl Holder for Line {
    fn probe(&self) {
        self.probes.set(self.probes.get() + 1);
    }
}

/// A keeper that has long been running, on which Mina hosts her island and Theo is its heir.
struct Desk {
    grants: Grants<Line>,
    title: Title,
    probes: Rc<Cell<u32>>,
    now: Millis,
}

fn page(who: u8) -> PageId {
    PageId([who; 16])
}

impl Desk {
    fn new() -> Desk {
        let (code, island, owner) = (Code::new(123_456).unwrap(), IslandId([7; 16]), PlayerId([MINA; 16]));
        let title = Title { code, island, owner, epoch: Epoch(0), holder: None, heir: None, is_inherited: false };
        let mut desk = Desk { grants: Grants::new(Millis(0)), title, probes: Rc::default(), now: Millis(60_000) };
        [MINA, THEO, ANA, MINAS_OTHER_PAGE].into_iter().for_each(|who| desk.grants.note_connected(page(who)));
        assert_eq!(desk.claim(MINA, None), Verdict::Granted);
        assert!(desk.title.name_heir(page(MINA), Epoch(1), Some(page(THEO))));
        desk
    }

    fn line(&self, who: u8) -> Line {
        Line { who, probes: self.probes.clone() }
    }

    fn claim(&mut self, who: u8, held: Option<u64>) -> Verdict {
        let player = PlayerId([if who == MINAS_OTHER_PAGE { MINA } else { who }; 16]);
        let claim = Claim { page: page(who), player, held: held.map(Epoch), can_join: true };
        let verdict = self.grants.claim(&mut self.title, claim, self.now);
        if verdict == Verdict::Granted {
            self.grants.seat(&self.title, self.line(who), self.now);
        }
        verdict
    }

    /// Everyone claims to be the heir of the first host.
    fn seek(&mut self, who: u8) -> Option<Finding> {
        let search = Search { code: self.title.code, heir_of: Some(Epoch(1)), heard_goodbye: false };
        let finding = self.grants.seek(&mut self.title, page(who), search, self.now);
        if finding.is_none() {
            self.grants.seat(&self.title, self.line(who), self.now);
        }
        finding
    }

    fn leave(&mut self, who: u8) {
        self.title.give_up(page(who), self.title.epoch);
        self.grants.release(self.title.code, &self.line(who));
    }

    fn answer_the_probe(&mut self) {
        self.grants.note_alive(self.title.code, self.title.epoch, self.now);
    }

    fn seated(&self) -> Option<u8> {
        self.grants.get(self.title.code).map(|grant| grant.holder.who)
    }
}

#[test]
fn after_a_goodbye_the_heir_and_nobody_else_has_the_next_epoch_at_once() {
    let mut desk = Desk::new();
    desk.leave(MINA);
    assert_eq!(desk.seek(ANA), Some(Finding::Unsure));
    assert_eq!((desk.seek(THEO), desk.title.epoch, desk.seated()), (None, Epoch(2), Some(THEO)));
    assert_eq!(desk.seek(ANA), Some(Finding::Open(Epoch(2))));
}

#[test]
fn an_heir_that_asks_again_is_given_the_same_epoch() {
    let mut desk = Desk::new();
    desk.leave(MINA);
    assert_eq!((desk.seek(THEO), desk.seek(THEO), desk.title.epoch), (None, None, Epoch(2)));
}

#[test]
fn a_host_that_answers_its_probe_keeps_the_island() {
    let mut desk = Desk::new();
    assert_eq!((desk.seek(THEO), desk.seek(ANA), desk.probes.get()), (Some(Finding::Unsure), Some(Finding::Unsure), 1));
    desk.now += Millis(PROBE_TIME.0 - 1);
    assert_eq!(desk.seek(THEO), Some(Finding::Unsure));
    desk.answer_the_probe();
    desk.now += Millis(1_000);
    assert_eq!((desk.seek(THEO), desk.seated()), (Some(Finding::Open(Epoch(1))), Some(MINA)));
}

#[test]
fn a_host_that_fails_its_probe_is_replaced_and_can_then_only_join() {
    let mut desk = Desk::new();
    desk.seek(THEO);
    desk.now += PROBE_TIME;
    assert_eq!(desk.seek(THEO), None);
    assert_eq!(desk.claim(MINA, Some(1)), Verdict::Elsewhere);
    assert!(!desk.title.name_heir(page(MINA), Epoch(1), Some(page(ANA))));
    desk.leave(MINA);
    assert_eq!((desk.title.holder, desk.seated()), (Some(page(THEO)), Some(THEO)));
}

#[test]
fn a_restarted_keeper_gives_the_host_time_to_come_back_to_its_epoch() {
    let mut desk = Desk::new();
    desk.grants = Grants::new(desk.now);
    desk.seek(THEO);
    desk.now += Millis(5_000);
    assert_eq!(desk.seek(THEO), Some(Finding::Unsure));
    assert_eq!((desk.claim(MINA, Some(1)), desk.title.epoch), (Verdict::Granted, Epoch(1)));
    assert_eq!(desk.title.heir, Some(page(THEO)));
}

#[test]
fn an_owner_who_opens_the_island_joins_the_friends_who_are_playing_on_it() {
    let mut desk = Desk::new();
    desk.leave(MINA);
    assert_eq!(desk.claim(MINAS_OTHER_PAGE, None), Verdict::Later);
    desk.seek(THEO);
    assert_eq!(desk.claim(MINAS_OTHER_PAGE, None), Verdict::Elsewhere);
}

#[test]
fn an_owner_waits_only_so_long_for_an_heir_and_not_at_all_for_one_that_has_gone() {
    let mut desk = Desk::new();
    desk.leave(MINA);
    assert_eq!(desk.claim(MINA, None), Verdict::Later);
    desk.now += Millis(8_000);
    assert_eq!((desk.seek(ANA), desk.claim(MINA, None)), (Some(Finding::Closed), Verdict::Granted));
    assert_eq!((desk.seek(THEO), desk.title.epoch), (Some(Finding::Open(Epoch(2))), Epoch(2)));

    let mut desk = Desk::new();
    desk.grants.note_disconnected(page(THEO));
    assert_eq!(desk.claim(MINAS_OTHER_PAGE, None), Verdict::Granted);
    assert_eq!(desk.claim(MINA, Some(1)), Verdict::Lost);
}

#[test]
fn a_keeper_put_back_to_a_backup_goes_on_from_the_owners_epoch_and_nobody_elses() {
    let mut desk = Desk::new();
    assert_eq!((desk.claim(ANA, Some(40)), desk.title.epoch), (Verdict::Lost, Epoch(1)));
    assert_eq!((desk.claim(MINA, Some(40)), desk.title.epoch), (Verdict::Granted, Epoch(41)));
}
