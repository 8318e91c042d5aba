//! The register of everything that mechanisms and features add to the game. It holds no state.

use std::any::{Any, TypeId};

use isles_catalog::BlockId;
use isles_wire::codec::{self, Malformed};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::beside::{Approachable, Boardable, Usable};
use crate::edits::Edited;
use crate::store::Table;
use crate::{Island, Outcome, Row, Slot, Spot, shared};

/// Something that a player asks of the host.
pub trait Command: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    /// Whether the sender's page runs it at once too, and takes it back if the host refuses.
    const SHOWS_AT_ONCE: bool = false;
}

/// A command's place in the register, which is how it is named on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandId(u16);

/// When a function runs in the host's tick, so that no feature depends on its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Decide,
    Move,
    Tidy,
}

type Run = Box<dyn Fn(&mut Island, Slot, &[u8]) -> Result<Outcome, Malformed>>;
type Hear = Box<dyn Fn(&mut Island, &dyn Any)>;
type Veto = Box<dyn Fn(&Island, &dyn Any) -> Outcome>;
type Work = fn(&mut Island);

pub struct Rules {
    pub(crate) tables: Vec<fn() -> Table>,
    pub(crate) ticks: Vec<(Phase, Work)>,
    pub(crate) settlers: Vec<(&'static str, Work)>,
    pub(crate) listeners: Vec<(TypeId, Hear)>,
    pub(crate) vetoes: Vec<(TypeId, Veto)>,
    pub(crate) usables: Vec<Usable>,
    pub(crate) approachables: Vec<Approachable>,
    pub(crate) boardable: Option<Boardable>,
    commands: Vec<(&'static str, Run)>,
}

impl Rules {
    /// The shared mechanisms, and then each of `features`.
    pub fn new(features: &[fn(&mut Rules)]) -> Rules {
        let mut rules = Rules {
            tables: Vec::new(),
            ticks: Vec::new(),
            settlers: Vec::new(),
            listeners: Vec::new(),
            vetoes: Vec::new(),
            usables: Vec::new(),
            approachables: Vec::new(),
            boardable: None,
            commands: Vec::new(),
        };
        for register in shared::ALL.iter().chain(features) {
            register(&mut rules);
        }
        rules
    }

    pub fn table<R: Row>(&mut self) {
        self.add_table(Table::of::<R>);
    }

    /// A table whose rows each belong to a cell, and go with its block.
    pub fn cell_table<R: Row<Key = Spot>>(&mut self) {
        self.table::<R>();
        self.on(|island, edited: &Edited| {
            for change in edited.changes.iter().filter(|change| change.is_replacement()) {
                island.remove::<R>(change.at);
            }
        });
    }

    fn add_table(&mut self, make: fn() -> Table) {
        let name = make().kind.name;
        assert!(self.tables.iter().all(|other| other().kind.name != name), "two tables are named {name}");
        self.tables.push(make);
    }

    /// If `run` refuses, whatever it wrote is rolled back.
    pub fn command<C: Command>(&mut self, run: fn(&mut Island, Slot, C) -> Outcome) {
        self.add_command(C::NAME, Box::new(move |island, by, bytes| Ok(run(island, by, codec::decode(bytes)?))));
    }

    fn add_command(&mut self, name: &'static str, run: Run) {
        assert!(self.commands.iter().all(|(other, _)| *other != name), "two commands are named {name}");
        self.commands.push((name, run));
    }

    pub fn tick(&mut self, phase: Phase, work: Work) {
        let after = self.ticks.partition_point(|(earlier, _)| *earlier <= phase);
        self.ticks.insert(after, (phase, work));
    }

    /// Runs `work` once for each island: when it is made, or opened from a file that has no section for `R`.
    pub fn settle<R: Row>(&mut self, work: Work) {
        assert!(R::SAVED, "{} is not saved, so it would settle in at every opening", R::NAME);
        self.settlers.push((R::NAME, work));
    }

    /// Hears each fact of type `F` given to [`Island::announce`].
    pub fn on<F: 'static>(&mut self, hear: fn(&mut Island, &F)) {
        let hear_any = move |island: &mut Island, fact: &dyn Any| {
            if let Some(fact) = fact.downcast_ref() {
                hear(island, fact);
            }
        };
        self.listeners.push((TypeId::of::<F>(), Box::new(hear_any)));
    }

    /// Has a say in each question of type `Q` given to [`Island::ask`].
    pub fn veto<Q: 'static>(&mut self, judge: fn(&Island, &Q) -> Outcome) {
        let judge_any =
            move |island: &Island, asked: &dyn Any| asked.downcast_ref().map_or(Ok(()), |asked| judge(island, asked));
        self.vetoes.push((TypeId::of::<Q>(), Box::new(judge_any)));
    }

    /// Gives some blocks an action for a player who stands beside them.
    pub fn usable(&mut self, usable: Usable) {
        self.usables.push(usable);
    }

    /// The same for some creatures.
    pub fn approachable(&mut self, approachable: Approachable) {
        self.approachables.push(approachable);
    }

    /// The same for vehicles.
    pub fn boardable(&mut self, boardable: Boardable) {
        self.boardable = Some(boardable);
    }

    pub fn command_id<C: Command>(&self) -> CommandId {
        let place = self.commands.iter().position(|(name, _)| *name == C::NAME);
        CommandId(place.expect("a command that is sent has been registered") as u16)
    }

    pub(crate) fn runner(&self, id: CommandId) -> Result<&Run, Malformed> {
        self.commands.get(usize::from(id.0)).map(|(_, run)| run).ok_or(Malformed)
    }

    /// Differs between two builds that number their tables, commands or blocks differently.
    pub fn fingerprint(&self) -> u32 {
        let tables = self.tables.iter().map(|make| make().kind).map(|kind| (kind.name, kind.version));
        let commands = self.commands.iter().map(|(name, _)| (*name, 0));
        let blocks = BlockId::all().map(|block| (block.def().key, 0));
        hash(&codec::encode(&tables.chain(commands).chain(blocks).collect::<Vec<_>>()))
    }
}

/// FNV-1a: the same in every build, and usable in constants.
pub(crate) const fn hash(bytes: &[u8]) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    let mut at = 0;
    while at < bytes.len() {
        hash = (hash ^ bytes[at] as u32).wrapping_mul(0x0100_0193);
        at += 1;
    }
    hash
}
