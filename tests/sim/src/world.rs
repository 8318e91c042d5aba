//! A keeper, pages and the wires between them, on one clock.

use std::rc::Rc;
use std::sync::LazyLock;

use isles_features::animals;
use isles_island::creatures::Course;
use isles_island::{Rules, file};
use isles_play::{Stay, TICK, Ticket, Traveller};
use isles_profile::Look;
use isles_signaling::grants::Title;
use isles_terrain::{Kind, Size};
use isles_wire::net::Epoch;
use isles_wire::{Code, IslandId, Millis, PlayerId};

use crate::dice::Dice;
use crate::guest_book;
use crate::keeper::{Keeper, page_id};
use crate::net::Net;
use crate::page::{Page, Record};
use crate::wires::{Air, Quality, Who, Wires};

pub const OWNER: PlayerId = PlayerId([1; 16]);
const ISLAND: IslandId = IslandId([7; 16]);
const STEP: Millis = Millis(TICK.0 / 2);

static NEW_ISLAND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let (name, kind, size) = ("Test Cove".into(), Kind::Flat, Size::Cozy);
    let mut island =
        file::make(isles_play::rules(), &file::Plan { id: ISLAND, owner: OWNER, name, kind, size, seed: 1 });
    // Pages are compared once nothing is on its way, and news of animals always is.
    island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
    file::save(&island)
});

pub struct World {
    pub wires: Wires,
    pub keeper: Keeper,
    pub pages: Vec<Page>,
    pub record: Record,
    /// Whether the children walk and build.
    pub is_busy: bool,
    /// What has been done to them, for a failure's message.
    pub story: Vec<String>,
    rules: Rc<Rules>,
}

impl World {
    pub fn new(dice: Dice, quality: Quality, direct_percent: u64) -> World {
        let (code, epoch) = (Code::new(123_456).unwrap(), Epoch(0));
        let title = Title { code, island: ISLAND, owner: OWNER, epoch, holder: None, heir: None, is_inherited: false };
        World {
            wires: Wires { air: Air::new(dice, quality), sockets: Vec::new(), splices: Vec::new(), direct_percent },
            keeper: Keeper::new(title),
            pages: Vec::new(),
            record: Record::default(),
            is_busy: true,
            story: Vec::new(),
            rules: Rc::new(isles_play::rules_with(guest_book::register)),
        }
    }

    pub fn now(&self) -> Millis {
        self.wires.air.now
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.wires.air.dice
    }

    /// A new page: the owner's opens their last save, and a friend's types the code.
    pub fn open_page(&mut self, player: PlayerId) -> Who {
        let (who, now, rules) = (self.pages.len(), self.now(), Rc::clone(&self.rules));
        let mut net = Net::new(who, now);
        let me = Traveller { player, name: "Kid".into(), look: Look::default(), ticket: Ticket(self.dice().roll()) };
        let stay = if player == OWNER {
            let mut island = file::open(rules, &NEW_ISLAND).unwrap();
            let saved = self.record.saves.iter().rfind(|(by, _)| *by == OWNER);
            saved.iter().flat_map(|(_, book)| book.keys()).for_each(|&it| guest_book::sign(&mut island, it));
            Stay::host(now, island, me, &mut net)
        } else {
            Stay::visit(now, rules, (self.keeper.title.code, None), me, &mut net)
        };
        self.pages.push(Page::new(player, net, stay));
        who
    }

    /// Those that have neither gone nor ended their visit.
    pub fn present(&self) -> Vec<Who> {
        (0..self.pages.len()).filter(|&who| self.pages[who].stay.is_some()).collect()
    }

    /// The page that the keeper has granted the island to, if it knows.
    pub fn host(&self) -> Option<Who> {
        let is_holder = |who: &Who| self.keeper.title.holder == Some(page_id(*who));
        self.present().into_iter().find(is_holder).filter(|&who| self.pages[who].hosted().is_some())
    }

    pub fn heir(&self) -> Option<Who> {
        let named = self.pages[self.host()?].stay.as_ref()?.as_host()?.heir();
        self.present().into_iter().find(|&who| named == Some(page_id(who)) && named == self.keeper.title.heir)
    }

    /// Whether these all play under the one host.
    pub fn are_together(&self, pages: &[Who]) -> bool {
        let Some(host) = self.host() else { return pages.is_empty() };
        let links = |who: Who| self.pages[who].stay.as_ref().map_or(&[][..], Stay::links);
        let is_linked = |who: Who| who == host || links(who).first().is_some_and(|link| links(host).contains(link));
        pages.iter().all(|&who| self.pages[who].is_playing() && is_linked(who))
    }

    pub fn wait(&mut self, span: Millis) {
        (0..span.0 / STEP.0).for_each(|_| self.step());
    }

    pub fn wait_until(&mut self, limit: Millis, what: &str, is_so: impl Fn(&World) -> bool) -> Result<Millis, String> {
        let began = self.now();
        while !is_so(self) {
            if self.now().since(began) >= limit {
                return Err(format!("waited {} ms in vain for {what}", limit.0));
            }
            self.step();
        }
        Ok(self.now().since(began))
    }

    pub fn tell(&mut self, what: String) {
        self.story.push(format!("{:>7} ms  {what}", self.now().0));
    }

    fn step(&mut self) {
        self.wires.air.now += STEP;
        let (now, players): (_, Vec<_>) = (self.now(), self.pages.iter().map(|page| page.player).collect());
        self.keeper.step(&mut self.wires, &|who| players[who]);
        for (who, page) in (0..).zip(&mut self.pages).filter(|(_, page)| now >= page.wakes_at) {
            let was = (page.hosted().is_some(), page.is_playing(), page.ending.clone());
            page.net.read(&mut self.wires, &|who| players[who]);
            page.hear(now, &mut self.record);
            if (now.0 / STEP.0 + who).is_multiple_of(2) {
                if self.is_busy {
                    page.play(&mut self.wires.air.dice, &mut self.record);
                } else {
                    page.intent = Default::default();
                }
                page.tick(now, &mut self.record);
            }
            page.net.write(&mut self.wires);
            let is = (page.hosted().is_some(), page.is_playing(), page.ending.clone());
            if is != was {
                self.story
                    .push(format!("{:>7} ms    page {who}: hosts {}, plays {}, ended {:?}", now.0, is.0, is.1, is.2));
            }
        }
    }
}
