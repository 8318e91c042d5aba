//! What piles up on an island. It is a Cozy Flat Land, so that its own cost hides little.

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_features::drawing::Draw;
use isles_features::game_table::{self, Play};
use isles_island::beside::Use;
use isles_island::drawings;
use isles_island::edits::{self, Cause};
use isles_island::players::Player;
use isles_island::{Command, Island, Slot, Spot, bodies, file, ledger, pastimes};
use isles_play::{Host, Outgoing, Replica, TICK, Ticket};
use isles_profile::Look;
use isles_profile::drawing::{Colour, Dot, Drawing};
use isles_table::{Angle, Held, Move, Target, Xy};
use isles_terrain::{Kind, Size};
use isles_wire::{IslandId, LinkId, Millis, PlayerId, codec};

use crate::{Costs, Outcome, measured};

const OWNER: PlayerId = PlayerId([2; 16]);
const ME: Slot = Slot(0);

fn lawn() -> Island {
    let (id, name) = (IslandId([1; 16]), "Lawn".to_owned());
    file::make(isles_play::rules(), &file::Plan { id, owner: OWNER, name, kind: Kind::Flat, size: Size::Cozy, seed: 1 })
}

fn lawn_with_its_owner() -> Island {
    let mut island = lawn();
    island.put(ME, Player { id: OWNER, name: "Owner".into(), look: Look::default() });
    island
}

/// Strewn through the air, where no two share anything.
fn strewn(nth: usize) -> IVec3 {
    let place = (nth * 7_919 % (100 * 100 * 24)) as i32;
    IVec3::new(14 + place % 100, 34 + place / 10_000, 14 + place / 100 % 100)
}

fn costs(make_ms: f64, island: &Island) -> Outcome<Costs> {
    let (bytes, save_ms, _) = measured(|| file::save(island));
    let rules = isles_play::rules();
    let (opened, open_ms, memory_kb) = measured(|| file::open(rules, &bytes));
    let opened = opened?;
    let (joined, join_ms, _) = measured(|| Alone::on(opened));
    joined?;
    Ok(vec![("make", make_ms), ("save", save_ms), ("open", open_ms), ("join", join_ms), ("memory", memory_kb)])
}

/// Single blocks, each with its line in the ledger.
pub fn edits(count: usize) -> Outcome<Costs> {
    let mut island = lawn_with_its_owner();
    let ((), make_ms, _) = measured(|| {
        for nth in 0..count {
            let brick = [(strewn(nth), Cell::of(BlockId::BRICK_RED))];
            edits::because_of(&mut island, Cause::Player(ME), |island| edits::follow_on(island, &brick));
        }
    });
    if ledger::cells_in(&island, ledger::Scope::LastMinutes(1)) as usize != count {
        return Err("the ledger does not hold every edit".into());
    }
    costs(make_ms, &island)
}

/// Boards that are scribbled all over.
pub fn drawings(count: usize) -> Outcome<Costs> {
    let mut island = lawn_with_its_owner();
    let (drawn, make_ms, _) = measured(|| {
        (0..count).try_for_each(|nth| -> Outcome {
            let (x, z) = (40 + 2 * (nth % 8) as i32, 40 + 2 * (nth / 8) as i32);
            let at = IVec3::new(x, island.grid().ground_height(x, z) + 1, z);
            edits::follow_on(&mut island, &[(at, Cell::of(BlockId::DRAWING_BOARD))]);
            island.spread_facts();
            island.pass_time(Millis(10_000));
            let mut scribble = Drawing::default();
            Dot::all().for_each(|dot| scribble.set(dot, Colour((dot.0 / 3 + dot.1 * 2 + nth as u8) % 12)));
            let (id, bytes) = (island.rules().command_id::<Draw>(), codec::encode(&Draw::PutUp(scribble.to_text())));
            bodies::stand_at(&mut island, ME, at - IVec3::Z, bodies::Yaw::of(0.0));
            island.put(ME, pastimes::Attending(Spot::of(at)));
            island.obey(ME, id, &bytes)?.map_err(|why| format!("{why:?}").into())
        })
    });
    drawn?;
    if drawings::places(&island).len() != count {
        return Err("not every board has its drawing".into());
    }
    costs(make_ms, &island)
}

/// A card carried to and fro, through a host and its replica.
pub fn table_moves(count: usize) -> Outcome<Costs> {
    let feet = Alone::on(lawn())?.page.walker().ok_or("nobody arrived")?.feet();
    let (mut island, at) = (lawn(), feet.floor().as_ivec3() + IVec3::Z);
    edits::follow_on(&mut island, &[(at, Cell::of(BlockId::GAME_TABLE))]);
    island.spread_facts();
    let (mut alone, at) = (Alone::on(island)?, Spot::of(at));
    alone.send(&Use(at))?;
    let board = |alone: &Alone| game_table::true_board(alone.host.island(), at).ok_or("the table is not laid");
    let (moved, make_ms, _) = measured(|| {
        (0..count).try_for_each(|nth| -> Outcome {
            let before = board(&alone)?;
            let top = before.on_the_table().last().and_then(|(_, pile)| pile.pieces.last().map(|piece| piece.id));
            alone.send(&Play(Move::Grab(Held::Pieces(top.into_iter().collect()))))?;
            let to = Xy(if nth % 2 == 0 { 200 } else { -200 }, 100);
            alone.send(&Play(Move::Drop(Target::Table { at: to, angle: Angle(0) })))?;
            if board(&alone)? == before { Err("a move was refused".into()) } else { Ok(()) }
        })
    });
    moved?;
    costs(make_ms, alone.host.island())
}

struct Alone {
    host: Host,
    page: Replica,
    now: Millis,
}

impl Alone {
    fn on(island: Island) -> Outcome<Alone> {
        let page = Replica::new(island.rules().clone(), Look::default(), None, Ticket(0));
        let mut alone = Alone { host: Host::new(island, Millis(0)), page, now: Millis(0) };
        alone.host.connect(Millis(0), LinkId::LOCAL, OWNER, "Owner");
        (0..2).try_for_each(|_| alone.tick())?;
        if alone.page.view().is_none() { Err("the owner was not let in".into()) } else { Ok(alone) }
    }

    fn send(&mut self, command: &impl Command) -> Outcome {
        self.page.send(command);
        self.tick()
    }

    fn tick(&mut self) -> Outcome {
        self.now += TICK;
        self.page.take_outgoing().iter().for_each(|(_, bytes)| self.host.receive(self.now, LinkId::LOCAL, bytes));
        self.host.tick(self.now);
        self.host.note_stored(u64::MAX);
        for outgoing in self.host.take_outgoing() {
            if let Outgoing::Send { bytes, .. } = outgoing {
                self.page.receive(self.now, &bytes)?;
            }
        }
        self.page.take_events();
        Ok(())
    }
}
