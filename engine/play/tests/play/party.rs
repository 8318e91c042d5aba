//! A host, its players' pages, and the wires between them.

use std::collections::VecDeque;
use std::rc::Rc;

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{BlockId, Cell, Sticker};
use isles_features::tools::{BrushSize, Face, Stroke, Tool};
use isles_features::{animals, vehicles};
use isles_island::about::{About, Spell};
use isles_island::bodies::Body;
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::players::{self, MayJoin, Player};
use isles_island::{Command, Island, Refusal, Rules, Slot, Spot, Viewer, edits, file};
use isles_play::{Event, Host, Outgoing, Replica, TICK, Ticket};
use isles_profile::Progress;
use isles_terrain::{Kind, Size};
use isles_voxels::body::Intent;
use isles_wire::{IslandId, Lane, LinkId, Millis, Passcode, PlayerId};

pub const OWNER: usize = 0;
pub const FRIEND: usize = 1;

/// Messages on their way, each with the time that it arrives.
type Wire = VecDeque<(Millis, Vec<u8>)>;

pub struct Page {
    pub replica: Replica,
    pub intent: Intent,
    pub events: Vec<Event>,
    /// Every message that has reached it, while this is `Some`.
    pub wiretap: Option<Vec<Vec<u8>>>,
    progress: Progress,
    pub is_connected: bool,
    /// Each way.
    pub delay: Millis,
    /// Loses one in this many of its reports, and of the ticks' snapshots, if it is not 0. What is lost does not hang on
    /// how much the host has to say, so two runs can be compared.
    pub loses_one_in: u32,
    reports_sent: u64,
    up: Wire,
    down: Wire,
}

pub struct Party {
    pub host: Host,
    pub pages: Vec<Page>,
    pub now: Millis,
    pub bodies_move: bool,
    /// What the next to knock types at the door.
    pub passcode: Option<Passcode>,
    /// What the host has said to the keeper, and on links that are no page's.
    pub for_others: Vec<Outgoing>,
    swaps_hosts: bool,
}

pub fn player_id(who: usize) -> PlayerId {
    PlayerId([who as u8 + 1; 16])
}

pub fn make(rules: Rc<Rules>, kind: Kind, size: Size, name: &str) -> Island {
    let plan = file::Plan { id: IslandId([7; 16]), owner: player_id(OWNER), name: name.into(), kind, size, seed: 1 };
    file::make(rules, &plan)
}

/// With no host or page, for tests of the island's own verbs.
pub fn arrive(island: &mut Island, who: usize) -> Slot {
    let asking = MayJoin { player: player_id(who), passcode: None };
    players::arrive(island, &asking, "Kid", Default::default()).expect("there is room")
}

pub fn flat_land() -> Island {
    make(isles_play::rules(), Kind::Flat, Size::Cozy, "Test Cove")
}

impl Party {
    pub fn on(mut island: Island) -> Party {
        island.put((), Spell(1));
        Party {
            host: Host::new(island, Millis(0)),
            pages: Vec::new(),
            now: Millis(0),
            bodies_move: true,
            passcode: None,
            for_others: Vec::new(),
            swaps_hosts: false,
        }
    }

    /// The owner and a friend on Flat Land.
    pub fn of_two() -> Party {
        Party::of_two_on(flat_land())
    }

    pub fn of_two_on(island: Island) -> Party {
        let mut party = Party::on(island);
        party.join("Ana");
        party.join("Bo");
        party
    }

    pub fn swap_hosts_every_tick(&mut self) {
        self.swaps_hosts = true;
    }

    pub fn keep_this_host(&mut self) {
        self.swaps_hosts = false;
    }

    pub fn join(&mut self, name: &str) -> usize {
        self.join_as(player_id(self.pages.len()), name)
    }

    pub fn join_as(&mut self, player: PlayerId, name: &str) -> usize {
        let who = self.knock(player, name, Rc::clone(self.island().rules()));
        self.ticks(2);
        who
    }

    /// Opens a link, and lets no time pass.
    pub fn knock(&mut self, player: PlayerId, name: &str, rules: Rc<Rules>) -> usize {
        let who = self.pages.len();
        self.host.connect(self.now, LinkId(who as u32), player, name);
        self.pages.push(Page {
            replica: Replica::new(rules, isles_profile::Look::rolled(who as u32), self.passcode, Ticket(who as u64)),
            intent: Intent::default(),
            events: Vec::new(),
            wiretap: None,
            progress: Progress::default(),
            is_connected: true,
            delay: Millis(0),
            loses_one_in: 0,
            reports_sent: 0,
            up: Wire::new(),
            down: Wire::new(),
        });
        who
    }

    pub fn leave(&mut self, who: usize) {
        self.pages[who].is_connected = false;
        self.host.disconnect(LinkId(who as u32));
    }

    pub fn ticks(&mut self, count: u64) {
        (0..count).for_each(|_| self.tick());
    }

    pub fn wait(&mut self, span_ms: u64) {
        self.ticks(span_ms / TICK.0);
    }

    /// Lets time pass a second to a tick, for slow things.
    pub fn skip(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Millis(1_000 - TICK.0);
            self.tick();
        }
    }

    /// Gives the seconds that it took.
    #[track_caller]
    pub fn skip_until(&mut self, has_happened: impl Fn(&Party) -> bool) -> f32 {
        let took = (0..1_500).find(|_| {
            has_happened(self) || {
                self.skip(1);
                false
            }
        });
        took.expect("it should have happened within 25 minutes") as f32
    }

    /// What this page has added to its player's profile.
    pub fn progress(&self, who: usize) -> &Progress {
        &self.pages[who].progress
    }

    pub fn has_sticker(&self, who: usize, name: &str) -> bool {
        Sticker::ALL.iter().any(|sticker| sticker.name == name && self.progress(who).has(sticker))
    }

    pub fn places_of(&self, block: BlockId) -> Vec<IVec3> {
        let (grid, side) = (self.island().grid(), self.island().grid().side() as i32);
        let column = |x, z| (0..).zip(grid.column(x, z)).map(move |(y, cell)| (IVec3::new(x, y, z), cell));
        let all = (0..side).flat_map(|x| (0..side).flat_map(move |z| column(x, z)));
        all.filter(|(_, cell)| cell.block() == block).map(|(at, _)| at).collect()
    }

    /// Sends a command, and gives the answer once it is back.
    pub fn ask<C: Command>(&mut self, who: usize, command: &C) -> Result<(), Refusal> {
        self.pages[who].events.clear();
        self.pages[who].replica.send(command);
        self.ticks(2 + 2 * self.pages[who].delay.0.div_ceil(TICK.0));
        self.refusals(who).pop().map_or(Ok(()), Err)
    }

    /// [`Party::ask`], for a command that must be obeyed.
    #[track_caller]
    pub fn act<C: Command>(&mut self, who: usize, command: &C) {
        assert_eq!(self.ask(who, command), Ok(()));
    }

    pub fn refusals(&self, who: usize) -> Vec<Refusal> {
        let refusal = |event: &Event| match event {
            Event::Refused(why) | Event::TurnedAway(why) => Some(why.clone()),
            _ => None,
        };
        self.pages[who].events.iter().filter_map(refusal).collect()
    }

    pub fn walk(&mut self, who: usize, heading: Vec2, span_ms: u64) {
        self.pages[who].intent.heading = heading;
        self.wait(span_ms);
        self.pages[who].intent = Intent::default();
        self.wait(600);
    }

    pub fn island(&self) -> &Island {
        self.host.island()
    }

    pub fn view(&self, who: usize) -> &Island {
        self.pages[who].replica.view().expect("the page has been welcomed").0
    }

    pub fn slot(&self, who: usize) -> Slot {
        self.pages[who].replica.view().expect("the page has been welcomed").1
    }

    /// Where the host has this player.
    pub fn feet(&self, who: usize) -> Vec3 {
        self.island().get::<Body>(&self.slot(who)).expect("the player is here").feet.position()
    }

    pub fn names(&self, seen_by: usize) -> Vec<String> {
        self.view(seen_by).rows::<Player>().iter().map(|(_, player)| player.name.clone()).collect()
    }

    /// A cell counted from where the owner starts. `y` is 0 just above the meadow.
    pub fn at(&self, x: i32, y: i32, z: i32) -> IVec3 {
        near_start(self.island(), x, y, z)
    }

    pub fn block(&self, at: IVec3) -> BlockId {
        self.island().grid().get(at).block()
    }

    pub fn count(&self, block: BlockId) -> usize {
        self.island().grid().cells().iter().filter(|cell| cell.block() == block).count()
    }

    /// Animals never all keep still, so the host does, until what it has said has arrived.
    pub fn hear_the_host_out(&mut self) {
        self.now += self.pages.iter().map(|page| page.delay).max().unwrap_or_default();
        self.carry_the_hosts_word();
    }

    /// Every connected page holds exactly what the host would tell a newcomer in its place.
    #[track_caller]
    pub fn assert_all_agree(&self) {
        for who in (0..self.pages.len()).filter(|&who| self.pages[who].is_connected) {
            let viewer = Viewer::Player(self.slot(who));
            assert_eq!(self.pages[who].replica.unanswered(), 0, "page {who} is still waiting");
            assert_eq!(self.view(who).grid(), self.island().grid(), "page {who} has other cells");
            let (held, told) = (self.view(who).rows_seen_by(Viewer::Heir), self.island().rows_seen_by(viewer));
            let only_in =
                |one: &[_], other: &[_]| one.iter().filter(|row| !other.contains(*row)).cloned().collect::<Vec<_>>();
            assert_eq!(only_in(&held, &told), only_in(&told, &held), "page {who} has other rows");
        }
    }

    fn tick(&mut self) {
        self.now += TICK;
        let now = self.now;
        for (link, page) in (0..).map(LinkId).zip(&mut self.pages).filter(|(_, page)| page.is_connected) {
            if self.bodies_move {
                page.replica.advance(now, &page.intent);
            }
            for (lane, bytes) in page.replica.take_outgoing() {
                page.reports_sent += u64::from(lane == Lane::Unreliable);
                if page.gets_through(page.reports_sent, lane) {
                    page.up.push_back((now + page.delay, bytes));
                }
            }
            while let Some((_, bytes)) = page.up.pop_front_if(|(due, _)| *due <= now) {
                self.host.receive(now, link, &bytes);
            }
        }
        self.host.tick(now);
        self.carry_the_hosts_word();
        if self.swaps_hosts {
            let inherited =
                Island::from_portrait(Rc::clone(self.island().rules()), self.island().portrait(Viewer::Heir));
            self.host = Host::new(inherited.expect("a sound portrait"), now);
        }
    }

    fn carry_the_hosts_word(&mut self) {
        let mut closed = Vec::new();
        for outgoing in self.host.take_outgoing() {
            match outgoing {
                Outgoing::Send { link, .. } | Outgoing::Close(link) if link.0 as usize >= self.pages.len() => {
                    self.for_others.push(outgoing)
                }
                Outgoing::Send { link, lane, bytes } => {
                    let page = &mut self.pages[link.0 as usize];
                    if page.gets_through(self.now.0 / TICK.0, lane) {
                        page.down.push_back((self.now + page.delay, bytes));
                    }
                }
                Outgoing::Close(link) => closed.push(link.0 as usize),
                Outgoing::NameHeir(_) => self.for_others.push(outgoing),
            }
        }
        for page in self.pages.iter_mut().filter(|page| page.is_connected) {
            while let Some((_, bytes)) = page.down.pop_front_if(|(due, _)| *due <= self.now) {
                page.replica.receive(self.now, &bytes).expect("a host sends no junk");
                page.wiretap.iter_mut().for_each(|heard| heard.push(bytes.clone()));
            }
            for event in page.replica.take_events() {
                if let Event::Earned(tally, amount) = event {
                    page.progress.earn("test", tally, amount.into());
                }
                page.events.push(event);
            }
        }
        closed.into_iter().for_each(|who| self.pages[who].is_connected = false);
    }
}

impl Page {
    fn gets_through(&self, number: u64, lane: Lane) -> bool {
        lane == Lane::Reliable || self.loses_one_in == 0 || !number.is_multiple_of(self.loses_one_in.into())
    }
}

pub fn near_start(island: &Island, x: i32, y: i32, z: i32) -> IVec3 {
    island.get::<About>(&()).expect("every island has one").start.cell() + IVec3::new(x, y, z)
}

/// Flat Land with no animals, no vehicles and nothing growing near the start, and then these cells, counted from the start.
pub fn lawn_with(cells: &[([i32; 3], Cell)]) -> Island {
    let mut island = flat_land();
    let span = || -14..=14;
    let above = span().flat_map(|x| span().flat_map(move |z| (0..14).map(move |y| ([x, y, z], Cell::AIR))));
    let all: Vec<_> =
        above.chain(cells.iter().copied()).map(|([x, y, z], cell)| (near_start(&island, x, y, z), cell)).collect();
    edits::follow_on(&mut island, &all);
    island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
    island.rows::<Motion>().to_vec().into_iter().for_each(|(id, _)| vehicles::remove(&mut island, id));
    // As it would come from the shelf, with nothing left to react to.
    file::open(isles_play::rules(), &file::save(&island)).expect("it was just saved")
}

pub fn two_on_a_lawn() -> Party {
    Party::of_two_on(lawn_with(&[]))
}

pub fn stroke(tool: Tool, size: BrushSize, at: IVec3) -> Stroke {
    Stroke { tool, size, at: Spot::of(at), face: Face::Top }
}

/// Builds one block in `at`, by aiming at the top of the cell below.
pub fn place(block: BlockId, at: IVec3) -> Stroke {
    stroke(Tool::Build(Cell::of(block)), BrushSize::Small, at - IVec3::Y)
}

pub fn pick_up(at: IVec3) -> Stroke {
    stroke(Tool::PickUp, BrushSize::Small, at)
}
