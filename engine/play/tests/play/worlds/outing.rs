//! One instance, played by real stays. The keeper is a model of the real one, which has tests of its own.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_features::worlds::{self, Belongings, Notes, Setting};
use isles_island::beside::Use;
use isles_island::players::Player;
use isles_island::{Command, Island, Refusal, Rules, Slot, Spot};
use isles_play::{Ending, Event, Stay, TICK, Terms, Ticket, Traveller, Turn, books};
use isles_voxels::body::Intent;
use isles_wire::net::NetEvent;
use isles_wire::{Millis, PlayerId, WorldId};
use isles_worlds::acts::Note;
use isles_worlds::{Edition, Life, Manifest, Pocket, Post, Save, Stack, Transfer, TransferId, Version, check};

use super::wires::{End, Net, Wires, code};
use crate::party::player_id;

#[derive(Default)]
pub struct Keeper {
    pub save: Save,
    pub saves: usize,
    pub post: Post,
    /// What has gone out through gates.
    pub filed: Vec<Stack>,
    pub gates: Vec<WorldId>,
    pub max_users: u8,
    pub is_away: bool,
    editions: Vec<Rc<Edition>>,
    last_transfer: u64,
}

impl Keeper {
    pub fn pocket(&self, player: PlayerId) -> Pocket {
        self.save.pockets.iter().find(|(of, _)| *of == player).map(|(_, it)| it.clone()).unwrap_or_default()
    }

    pub fn send_in(&mut self, player: PlayerId, things: Vec<Stack>) {
        self.last_transfer += 1;
        self.post.transfers.push(Transfer { id: TransferId(self.last_transfer), player, things });
    }

    pub fn delete_progress(&mut self, player: PlayerId) {
        let life = Life(self.pocket(player).life.0 + 1);
        self.put(player, Pocket { life, ..Pocket::default() });
        self.post.lives.push((player, life));
    }

    fn put(&mut self, player: PlayerId, pocket: Pocket) {
        self.save.pockets.retain(|(of, _)| *of != player);
        self.save.pockets.push((player, pocket));
    }

    fn keep(&mut self, save: &Save) {
        assert!(save.revision > self.save.revision, "a host that has seen the stored save only ever goes on from it");
        for (player, pocket) in &save.pockets {
            let stored = self.pocket(*player);
            if pocket.life >= stored.life {
                let is_new =
                    |it: &&isles_worlds::Crossing| Some(it.number) > stored.crossing.as_ref().map(|it| it.number);
                self.filed.extend(pocket.crossing.iter().filter(is_new).flat_map(|it| it.things.clone()));
                self.post.transfers.retain(|it| it.player != *player || it.id > pocket.received);
                self.put(*player, pocket.clone());
            }
        }
        (self.save.revision, self.save.commons, self.saves) = (save.revision, save.commons.clone(), self.saves + 1);
    }
}

pub struct Page {
    pub stay: Option<Stay>,
    pub intent: Intent,
    pub ending: Option<Ending>,
    pub events: Vec<Event>,
    net: Net,
}

pub struct Outing {
    pub keeper: Keeper,
    pub pages: Vec<Page>,
    pub wires: Rc<RefCell<Wires>>,
    rules: Rc<Rules>,
    now: Millis,
}

impl Outing {
    /// A world for four, in its first version, with nobody in it.
    pub fn in_world(manifest: Manifest, files: Vec<Vec<u8>>) -> Outing {
        let keeper = Keeper { max_users: 4, ..Keeper::default() };
        let (pages, wires, now) = Default::default();
        let mut outing = Outing { keeper, pages, wires, rules: isles_play::rules(), now };
        outing.publish(manifest, files);
        outing
    }

    pub fn publish(&mut self, manifest: Manifest, files: Vec<Vec<u8>>) {
        assert!(check::is_within_limits(&manifest));
        assert_eq!(check::faults(&manifest), []);
        let version = Version(self.keeper.editions.len() as u32 + 1);
        self.keeper.editions.push(Rc::new(Edition { version, manifest, files }));
        self.ticks(3);
    }

    /// A new player, by a page whose number is given back.
    pub fn enter(&mut self) -> usize {
        self.enter_as(self.pages.len())
    }

    /// A new page, for the player who first came by that one.
    pub fn enter_as(&mut self, first_page: usize) -> usize {
        let (who, player, rules) = (self.pages.len(), player_id(first_page), Rc::clone(&self.rules));
        self.wires.borrow_mut().ends.push(End { player, inbox: Default::default(), has_crashed: false });
        let mut net = Net(who, Rc::clone(&self.wires));
        let me = Traveller { player, name: format!("Kid {who}"), look: Default::default(), ticket: Ticket(who as u64) };
        let stay = if self.host().is_some() {
            Stay::visit(self.now, rules, (code(), None), me, &mut net)
        } else {
            let tenure = self.wires.borrow_mut().grant(who);
            net.tell(who, NetEvent::Hosting { code: tenure.code, tenure: Some(tenure) });
            Stay::host(self.now, books::hall(rules, who as u64), me, &mut net)
        };
        self.pages.push(Page { stay: Some(stay), intent: Intent::default(), ending: None, events: Vec::new(), net });
        self.ticks(10);
        who
    }

    pub fn host(&self) -> Option<usize> {
        self.wires.borrow().living_host()
    }

    /// As a page does: a host saves first.
    pub fn leave(&mut self, who: usize) {
        self.serve(who, true);
        let Page { stay, net, .. } = &mut self.pages[who];
        stay.take().unwrap().part(self.now, net);
        self.ticks(20);
    }

    pub fn crash(&mut self, who: usize) {
        self.pages[who].stay = None;
        self.wires.borrow_mut().ends[who].has_crashed = true;
        self.ticks(20);
    }

    pub fn ticks(&mut self, count: u64) {
        for _ in 0..count {
            self.now += TICK;
            for who in 0..self.pages.len() {
                self.serve(who, false);
                self.tick_page(who);
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.ticks(seconds * 1_000 / TICK.0);
    }

    pub fn send<C: Command>(&mut self, who: usize, command: &C) -> Result<(), Refusal> {
        let page = &mut self.pages[who];
        page.events.clear();
        page.stay.as_mut().unwrap().replica.send(command);
        self.ticks(4);
        let refusal = |event: &Event| if let Event::Refused(why) = event { Some(why.clone()) } else { None };
        self.pages[who].events.iter().find_map(refusal).map_or(Ok(()), Err)
    }

    #[track_caller]
    pub fn press(&mut self, who: usize, cell: IVec3) {
        assert_eq!(self.send(who, &Use(Spot::of(cell))), Ok(()));
    }

    /// Heads straight for that cell for up to 15 s, until there or carried off. Says whether they are there.
    pub fn walk_to(&mut self, who: usize, cell: IVec3) -> bool {
        let way = |outing: &Outing| (Spot::of(cell).floor() - outing.feet(who)).xz();
        for _ in 0..300 {
            let (before, room) = (self.feet(who), self.setting(who).room);
            if way(self).length() < 0.3 {
                break;
            }
            self.pages[who].intent.heading = way(self).clamp_length_max(1.0);
            self.ticks(1);
            if self.feet(who).xz().distance(before.xz()) > 1.5 || self.setting(who).room != room {
                break;
            }
        }
        self.pages[who].intent.heading = Vec2::ZERO;
        self.ticks(10);
        way(self).length() < 0.8
    }

    pub fn view(&self, who: usize) -> (&Island, Slot) {
        self.pages[who].stay.as_ref().and_then(|stay| stay.replica.view()).expect("the page is in the world")
    }

    pub fn feet(&self, who: usize) -> Vec3 {
        self.pages[who].stay.as_ref().and_then(|stay| stay.replica.walker()).expect("the page is in the world").feet()
    }

    pub fn setting(&self, who: usize) -> &Setting {
        worlds::setting(self.view(who).0).unwrap()
    }

    pub fn belongings(&self, who: usize) -> Belongings {
        let (island, me) = self.view(who);
        island.get(&me).cloned().unwrap_or_default()
    }

    /// Each thing's name, and how many.
    pub fn bag(&self, who: usize) -> Vec<String> {
        self.belongings(who).bag.iter().map(|stack| format!("{} {}", stack.count, stack.name)).collect()
    }

    pub fn notes(&self, who: usize) -> Vec<Note> {
        let (island, me) = self.view(who);
        island.get::<Notes>(&me).into_iter().flat_map(|notes| &notes.0).map(|(.., note)| note.clone()).collect()
    }

    /// The last words that a piece has shown them.
    pub fn told(&self, who: usize) -> String {
        let words = |note| match note {
            Note::Said(text) | Note::NotYet(text) | Note::Sign { text, .. } => Some(text),
            _ => None,
        };
        self.notes(who).into_iter().rev().find_map(words).unwrap_or_default()
    }

    pub fn company(&self, who: usize) -> usize {
        self.view(who).0.rows::<Player>().len()
    }

    /// What a hosting page's session does.
    fn serve(&mut self, who: usize, is_last: bool) {
        let (keeper, is_granted) = (&mut self.keeper, self.wires.borrow().host == Some(who));
        let Some(host) = self.pages[who].stay.as_mut().and_then(Stay::as_host_mut) else { return };
        let edition = Rc::clone(keeper.editions.last().unwrap());
        let gates = if keeper.is_away { Vec::new() } else { keeper.gates.clone() };
        host.brief(
            Terms { version: edition.version, max_users: keeper.max_users, gates, post: keeper.post.clone() },
            &edition,
        );
        if keeper.is_away || !is_granted {
            return;
        }
        if books::is_in_doubt(host.island()) {
            host.note_save(&keeper.save);
        }
        if let Some(save) = books::unsaved(host.island()).filter(|_| is_last || books::is_due(host.island())) {
            keeper.keep(&save);
            host.note_saved(save.revision);
        }
    }

    fn tick_page(&mut self, who: usize) {
        let Page { stay: slot, intent, ending, events, net } = &mut self.pages[who];
        let Some(stay) = slot else { return };
        let inbox = std::mem::take(&mut self.wires.borrow_mut().ends[who].inbox);
        let mut turns: Vec<Turn> = inbox.into_iter().filter_map(|event| stay.hear(self.now, event, net)).collect();
        stay.replica.advance(self.now, intent);
        stay.deliver(self.now, net);
        turns.extend(stay.tick(self.now, net));
        events.extend(stay.replica.take_events());
        let turned_away = |it: &Event| if let Event::TurnedAway(why) = it { Some(why.clone().into()) } else { None };
        let ended = turns.into_iter().find_map(|turn| if let Turn::Ended(how) = turn { Some(how) } else { None });
        *ending = ended.or(events.iter().find_map(turned_away));
        if ending.is_some() {
            stay.part(self.now, net);
            *slot = None;
        }
    }
}
