//! An author with no browser, who puts worlds on a keeper by its errands.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use isles_signaling::errands::authoring::{
    AllInstances, DraftNumber, MyWorlds, NameInstance, OwnWorld, Publish, SaveDraft, SetWorld, WorldSettings,
};
use isles_signaling::errands::logins::{LogIn, SharedProfile};
use isles_signaling::errands::{Errand, Why};
use isles_signaling::{Client, Credentials, DeviceKey, websocket};
use isles_wire::{InstanceId, Millis, WorldId};
use isles_worlds::{Manifest, scenes};
use tokio::runtime::Runtime;

use crate::{Home, Verb};

const SCREENSHOT: &[u8] = include_bytes!("../../../fixtures/keeper/v2/report.jpg");
const PATIENCE: Duration = Duration::from_secs(60);

/// It is heard from only while it asks something, so the keeper drops it after a minute of that silence.
pub struct Author {
    client: Client,
    started: Instant,
    runtime: Runtime,
}

impl Author {
    /// A new login of that name, which is also what others see.
    pub fn new(home: &Home, name: &str) -> Author {
        home.admin(Verb::AddLogin { name: name.into() });
        let device = DeviceKey::from_seed(std::array::from_fn(|at| name.as_bytes().get(at).copied().unwrap_or(0)));
        let mut stranger = Author::dial(home.address(), &device, None, name);
        let token = stranger.ask(LogIn { username: name.into(), password: Home::PASSWORD.into() }, &[]).token;
        let login = stranger.client.keeper_key().map(|keeper| Credentials { keeper, token });
        let mut author = Author::dial(home.address(), &device, login, name);
        author.ask(SharedProfile { name: Some(name.into()), ..Default::default() }, &[]);
        author
    }

    fn dial(address: SocketAddr, device: &DeviceKey, login: Option<Credentials>, name: &str) -> Author {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let client = Client::new(Box::new(websocket::RelayOnly(address)), device, login, name);
        Author { client, started: Instant::now(), runtime }
    }

    /// Any errand, which must be done.
    #[track_caller]
    pub fn ask<E: Errand>(&mut self, errand: E, attached: &[u8]) -> E::Answer {
        self.try_ask(errand, attached).unwrap_or_else(|why| panic!("{} was refused: {why:?}", E::KIND))
    }

    /// It waits for a keeper that is coming back.
    pub fn try_ask<E: Errand>(&mut self, errand: E, attached: &[u8]) -> Result<E::Answer, Why> {
        let (Author { client, started, runtime }, asked) = (self, Instant::now());
        loop {
            let mut answers = client.ask(&errand, attached.to_vec());
            let answer = runtime.block_on(async {
                let (mut ticks, mut answer) = (tokio::time::interval(Duration::from_millis(20)), pin!(answers.next()));
                poll_fn(|cx| {
                    while ticks.poll_tick(cx).is_ready() {}
                    client.poll(cx, Millis(started.elapsed().as_millis() as u64));
                    while client.next_event().is_some() {}
                    answer.as_mut().poll(cx)
                })
                .await
            });
            if !matches!(answer, Err(Why::KeeperAway)) || asked.elapsed() > PATIENCE {
                return answer;
            }
        }
    }

    /// Makes the world, or its next version. `files` are island files, one for each scene.
    pub fn publish(
        &mut self,
        world: WorldId,
        manifest: &Manifest,
        files: &[Vec<u8>],
        settings: WorldSettings,
    ) -> OwnWorld {
        let after = self.own(world).map_or(DraftNumber(0), |own| own.draft);
        let draft = self.ask(SaveDraft { world, after, manifest: manifest.clone() }, &scenes::pack(files)).draft;
        self.ask(Publish { world, draft }, SCREENSHOT);
        self.ask(SetWorld { world, settings }, &[]);
        self.own(world).expect("the world that was just published")
    }

    /// Beside the one that every world starts with.
    pub fn add_instance(&mut self, world: WorldId, name: &str) -> InstanceId {
        self.ask(NameInstance { world, instance: None, name: name.into() }, &[]);
        self.instances(world).pop().expect("the instance that was just added")
    }

    pub fn instances(&mut self, world: WorldId) -> Vec<InstanceId> {
        self.ask(AllInstances { world }, &[]).instances.iter().map(|row| row.instance).collect()
    }

    fn own(&mut self, world: WorldId) -> Option<OwnWorld> {
        self.ask(MyWorlds {}, &[]).worlds.into_iter().find(|own| own.card.world == world)
    }
}
