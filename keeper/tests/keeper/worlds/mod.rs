//! Published worlds, and the ways in which tests make and play them.

mod admin;
mod authoring;
mod gates;
mod hosting;
mod placing;
mod saves;
mod visibility;

use isles_signaling::errands::authoring::*;
use isles_signaling::errands::instances::*;
use isles_signaling::errands::portal::*;
use isles_signaling::errands::{Done, Errand, Why};
use isles_signaling::{KeeperState, NetEvent, Network, VisitError};
use isles_wire::net::Tenure;
use isles_wire::{InstanceId, Millis, PlayerId, WorldId};
use isles_worlds::*;

use crate::asking::{Member, island_file};
use crate::town::{ISLAND, Player, Town};

pub const COVE: WorldId = WorldId([0xC0; 16]);
pub const PEAK: WorldId = WorldId([0xEA; 16]);
const JPEG: &[u8] = include_bytes!("../../../../fixtures/keeper/v2/report.jpg");

const SOLO: WorldSettings = WorldSettings { is_multiplayer: false, max_users: 2, visibility: Visibility::Public };
const FOR_TWO: WorldSettings = WorldSettings { is_multiplayer: true, ..SOLO };

fn seen(visibility: Visibility, settings: WorldSettings) -> WorldSettings {
    WorldSettings { visibility, ..settings }
}

/// One scene, with a gate to each of those worlds.
fn manifest(name: &str, gates: &[WorldId]) -> Manifest {
    let mut world = Manifest { name: name.into(), ..Manifest::default() };
    let pieces = gates.iter().zip(0..).map(|(&to, x)| Piece {
        id: world.new_id(),
        name: format!("Gate {x}"),
        place: Place { at: [x, 0, 0], ..Place::default() },
        kind: Kind::Gate { to: Some(to), carries: vec![] },
        condition: String::new(),
        otherwise: String::new(),
        steps: vec![],
    });
    let scene =
        Scene { pieces: pieces.collect(), id: world.new_id(), name: "Beach".into(), island: ISLAND, spawn: None };
    Manifest { scenes: vec![scene], ..world }
}

fn shells(count: u32) -> Vec<Stack> {
    vec![Stack { item: None, name: "Shell".into(), picture: "🐚".into(), count }]
}

fn holding(count: u32) -> Pocket {
    Pocket { bag: shells(count), ..Pocket::default() }
}

/// Mina is the author. Every page that might have been on its way back has had its time.
fn friends<const N: usize>() -> (Town, [Member; N]) {
    let mut town = Town::with_logins();
    town.config.clock.skip(Millis(10_000));
    let members = std::array::from_fn(|at| town.member(at as u8 + 1, ["Mina", "Theo", "Ana", "Ben", "Cleo"][at]));
    (town, members)
}

/// A page that hosts an instance, with the last revision that it has sent.
struct Hosted {
    page: Player,
    entry: Entry,
    tenure: Tenure,
    revision: u64,
}

impl Town {
    fn own(&mut self, author: Player, world: WorldId) -> Option<OwnWorld> {
        self.ask(author, MyWorlds {}).unwrap().worlds.into_iter().find(|own| own.card.world == world)
    }

    fn draft(&mut self, author: Player, world: WorldId, manifest: Manifest, cells: &[u8]) -> Result<DraftNumber, Why> {
        let after = self.own(author, world).map_or(DraftNumber(0), |own| own.draft);
        let files = scenes::pack(&vec![island_file(&[(1, 1)], cells); manifest.scenes.len()]);
        self.ask_with(author, SaveDraft { world, after, manifest }, files).map(|(saved, _)| saved.draft)
    }

    fn publish(&mut self, author: Player, world: WorldId, manifest: Manifest, cells: &[u8]) -> Version {
        let draft = self.draft(author, world, manifest, cells).unwrap();
        self.ask_with(author, Publish { world, draft }, JPEG.into()).unwrap().0.version
    }

    fn set(&mut self, author: Player, world: WorldId, settings: WorldSettings) {
        self.ask(author, SetWorld { world, settings }).unwrap();
    }

    fn make_world(&mut self, author: Player, world: WorldId, settings: WorldSettings, gates: &[WorldId]) {
        self.publish(author, world, manifest("Otter Cove", gates), b"sand");
        self.set(author, world, settings);
    }

    fn instances(&mut self, author: Player, world: WorldId) -> Vec<InstanceId> {
        self.ask(author, AllInstances { world }).unwrap().instances.iter().map(|row| row.instance).collect()
    }

    fn add_instance(&mut self, author: Player, world: WorldId, name: &str) -> InstanceId {
        self.ask(author, NameInstance { world, instance: None, name: name.into() }).unwrap();
        self.instances(author, world).pop().unwrap()
    }

    fn wild(&mut self, page: Player) -> Vec<WorldId> {
        self.ask(page, WildWorlds {}).unwrap().worlds.iter().map(|card| card.world).collect()
    }

    fn follow_link(&mut self, page: Player, author: Player, world: WorldId) {
        let key = self.own(author, world).unwrap().key;
        self.ask(page, ShowKey { world, key }).unwrap();
    }

    /// As a page does: it asks until the keeper is sure, and then hosts if it is to.
    fn enter(&mut self, page: Player, world: WorldId, instance: Option<InstanceId>) -> Result<Entry, Why> {
        let entry = loop {
            match self.ask(page, Enter { world, instance }) {
                Err(Why::Busy) => self.config.clock.skip(Millis(100)),
                answer => break answer?,
            }
        };
        if let Some(tenure) = entry.tenure {
            self.client(page).host_under(entry.instance.island(), tenure);
            self.expect(page, NetEvent::Hosting { code: tenure.code, tenure: Some(tenure) });
        }
        Ok(entry)
    }

    fn placed(&mut self, page: Player, world: WorldId) -> Result<InstanceId, Why> {
        self.enter(page, world, None).map(|entry| entry.instance)
    }

    fn go_out(&mut self, page: Player) {
        self.client(page).leave();
        self.ask(page, BeInside { instance: None }).unwrap();
    }

    fn hosting(&mut self, page: Player, world: WorldId, instance: Option<InstanceId>) -> Hosted {
        let entry = self.enter(page, world, instance).unwrap();
        let mut host = Hosted { page, tenure: entry.tenure.expect("the grant"), entry, revision: 0 };
        host.revision = self.stored(&host).revision.0;
        host
    }

    fn stored(&mut self, host: &Hosted) -> Save {
        self.ask(host.page, FetchSave { instance: host.entry.instance, tenure: host.tenure }).unwrap()
    }

    fn pocket(&mut self, host: &Hosted, player: PlayerId) -> Pocket {
        self.stored(host).pockets.into_iter().find(|(whose, _)| *whose == player).map(|it| it.1).unwrap_or_default()
    }

    /// The next revision, in which piece 7 has been collected.
    fn keep(&mut self, host: &mut Hosted, pockets: &[(PlayerId, Pocket)]) -> Result<Done, Why> {
        host.revision += 1;
        let commons = Commons { collected: vec![Id(7)], ..Commons::default() };
        let save = Save { revision: Revision(host.revision), commons, pockets: pockets.into() };
        self.ask(host.page, KeepSave { instance: host.entry.instance, tenure: host.tenure, save })
    }

    fn bulletin(&mut self, host: &Hosted) -> Bulletin {
        self.ask(host.page, InstanceNews { instance: host.entry.instance }).unwrap()
    }

    fn post(&mut self, host: &Hosted) -> Vec<Vec<Stack>> {
        self.bulletin(host).post.transfers.into_iter().map(|transfer| transfer.things).collect()
    }

    fn saves(&mut self, page: Player) -> Vec<InstanceId> {
        self.ask(page, MySaves {}).unwrap().saves.iter().map(|save| save.instance).collect()
    }

    /// Everyone has gone, the keeper has started again, and these come back on new pages.
    fn next_day<const N: usize>(&mut self, members: [(u8, Member); N]) -> [Player; N] {
        members.iter().for_each(|(_, member)| self.close(member.page));
        self.restart_keeper();
        self.config.clock.skip(Millis(10_000));
        members.map(|(device, member)| self.page_with(device, Some(member.credentials), "A player"))
    }

    /// On new pages of that device's, since one page's errands are slowed after the first sixty.
    fn ask_all<E: Errand + Clone>(&mut self, (device, member): (u8, Member), errands: &[E]) {
        for some in errands.chunks(50) {
            let page = self.page_with(device, Some(member.credentials), "A player");
            some.iter().for_each(|errand| _ = self.ask(page, errand.clone()).unwrap());
            self.close(page);
        }
    }

    fn count_rows(&self, table: &str) -> u32 {
        let database = rusqlite::Connection::open(crate::recovery::database(self)).unwrap();
        database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }
}
