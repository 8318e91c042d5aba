//! The waves: who comes out of the gate, their march, and what becomes of the Star Stone.

use glam::Vec3;
use isles_catalog::{Count, Item, Monster};
use isles_island::creatures::Tenths;
use isles_island::foes::{self, Foe, FoeId, Popped};
use isles_island::players::Player;
use isles_island::{
    Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, about, rewards, rounds,
};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::{Bubble, Defense, Level, Road, STONE_HEARTS, WAVES, towers};

const HEARTS_BACK: u8 = 2;
const MOST_MOSQUITOS: u8 = 5;
/// One for each player after the first.
const MOST_EXTRA_BLOBS: usize = 4;
/// Time to look up from the button.
const FIRST_COMES_AFTER: Millis = Millis(1_000);
/// Of a march that is told at once, in steps.
const LONGEST_LEG: usize = 7;

/// After the last wave, it begins the game afresh.
#[derive(Serialize, Deserialize)]
pub struct StartWave;

impl Command for StartWave {
    const NAME: &'static str = "start-wave";
}

/// There while one is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wave {
    /// Those behind the gate, the next one last.
    pub waiting: Vec<Monster>,
    next_at: Millis,
}

impl Row for Wave {
    type Key = ();
    const NAME: &'static str = "wave";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Begun,
    KingComes,
    StoneStruck,
    Held { bricks: u16 },
    Lost,
    Won,
}

/// The latest news, and when it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tidings(pub News, pub Millis);

impl Row for Tidings {
    type Key = ();
    const NAME: &'static str = "defense-tidings";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct March {
    began: Millis,
    /// The one of the road's that it is making for.
    step: u8,
}

impl Row for March {
    type Key = FoeId;
    const NAME: &'static str = "marches";
    const AUDIENCE: Audience = Audience::Host;
}

/// One as a tower sees it.
pub(super) struct Marcher {
    pub id: FoeId,
    pub feet: Vec3,
    pub hearts: u16,
    /// At the Star Stone.
    pub arrives: Millis,
}

/// How each kind takes part.
struct Part {
    cells_per_s: f32,
    costs_the_stone: u8,
    bricks: u16,
}

fn part(kind: Monster) -> Part {
    match kind {
        Monster::King => Part { cells_per_s: 1.4, costs_the_stone: 5, bricks: 6 },
        Monster::Mosquito => Part { cells_per_s: 3.2, costs_the_stone: 1, bricks: 1 },
        _ => Part { cells_per_s: 2.5, costs_the_stone: 1, bricks: 1 },
    }
}

impl March {
    fn reaches(self, kind: Monster, step: usize) -> Millis {
        self.began + Millis((step as f32 * 1_000.0 / part(kind).cells_per_s) as u64)
    }
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Wave>();
    rules.table::<Tidings>();
    rules.table::<March>();
    rules.command(start);
    rules.tick(Phase::Decide, run);
    rules.on(|island, popped: &Popped| {
        if island.get::<March>(&popped.id).is_some() {
            island.remove::<March>(popped.id);
            Defense::change(island, &|it| it.bricks = it.bricks.saturating_add(part(popped.kind).bricks));
        }
    });
}

pub(super) fn is_on(island: &Island) -> bool {
    island.get::<Wave>(&()).is_some()
}

pub(super) fn marchers(island: &Island) -> Vec<Marcher> {
    let steps = Road::of(island).map_or(0, |road| road.steps.len());
    let see = |&(id, march): &(FoeId, March)| {
        let foe = island.get::<Foe>(&id)?;
        Some(Marcher {
            id,
            feet: foe.leg.feet(island.clock()),
            hearts: foe.hearts,
            arrives: march.reaches(foe.kind, steps),
        })
    };
    island.rows().iter().filter_map(see).collect()
}

fn hearts_in(wave: u8, kind: Monster) -> u16 {
    let before = u16::from(wave) - 1;
    match kind {
        Monster::King if wave == WAVES => 120,
        Monster::King => 40,
        _ => (350 + 160 * before + 12 * before * before) / 100,
    }
}

/// The first out is last. Mosquitos are spread evenly among the blobs, and the King brings up the rear.
fn line_up(wave: u8, players: usize) -> Vec<Monster> {
    let blobs = 5 + usize::from(wave) + players.saturating_sub(1).min(MOST_EXTRA_BLOBS);
    let mosquitos = usize::from((wave / 2).min(MOST_MOSQUITOS));
    let mut line = vec![Monster::Blob; blobs];
    for nth in (1..=mosquitos).rev() {
        line.insert(nth * blobs / (mosquitos + 1), Monster::Mosquito);
    }
    if wave.is_multiple_of(5) {
        line.insert(0, Monster::King);
    }
    line
}

fn tell(island: &mut Island, news: News) {
    island.put((), Tidings(news, island.clock()));
}

fn start(island: &mut Island, by: Slot, StartWave: StartWave) -> Outcome {
    let defense = Defense::of(island).ok_or(Refusal::NOTHING_TO_DO)?;
    rounds::ALREADY_ON.unless(!is_on(island))?;
    Refusal::READ_ONLY.unless(!about::is_read_only(island))?;
    if defense.is_won() {
        island.ask(&isles_island::edits::MayEdit(by))?;
        let pads = Road::of(island).map(|road| road.pads.clone()).unwrap_or_default();
        Defense::fresh(pads.len()).store(island);
        pads.into_iter().for_each(|pad| towers::set_blocks(island, pad, Level::BARE));
    } else {
        let waiting = line_up(defense.wave(), island.rows::<Player>().len());
        island.put((), Wave { waiting, next_at: island.clock() + FIRST_COMES_AFTER });
        tell(island, News::Begun);
    }
    Ok(())
}

fn run(island: &mut Island) {
    let (Some(wave), Some(road), Some(defense)) = (island.get::<Wave>(&()), Road::of(island), Defense::of(island))
    else {
        return;
    };
    let (mut wave, steps, number) = (wave.clone(), road.steps.clone(), defense.wave());
    if island.rows::<Player>().is_empty() {
        return end(island);
    }
    if island.clock() >= wave.next_at
        && let Some(kind) = wave.waiting.pop()
    {
        let_out(island, kind, hearts_in(number, kind), steps[0]);
        wave.next_at = island.clock() + Millis((1_500 - 70 * u64::from(number)).max(700));
        island.put((), wave.clone());
    }
    for (id, march) in island.rows::<March>().to_vec() {
        if is_on(island) {
            march_on(island, id, march, &steps);
        }
    }
    if is_on(island) && wave.waiting.is_empty() && island.rows::<March>().is_empty() {
        hold(island, number);
    }
}

fn let_out(island: &mut Island, kind: Monster, hearts: u16, gate: Spot) {
    if let Some(id) = foes::add(island, kind, gate.floor()) {
        foes::send_marching(island, id);
        foes::make_hearts(island, id, hearts);
        island.put(id, March { began: island.clock(), step: 0 });
    }
    if kind == Monster::King {
        tell(island, News::KingComes);
    }
}

fn march_on(island: &mut Island, id: FoeId, march: March, steps: &[Spot]) {
    let (now, step) = (island.clock(), usize::from(march.step));
    let Some(&Foe { kind, leg, .. }) = island.get(&id) else { return island.remove::<March>(id) };
    if now < leg.ends() {
        return;
    }
    let Some(next) = steps.get(step + 1) else { return strike_the_stone(island, id, kind) };
    // As far as the road is straight and level, or else one hop.
    let way = next.cell() - steps[step].cell();
    let goes_on = |pair: &&[Spot]| way.y == 0 && pair[1].cell() - pair[0].cell() == way;
    let to = step + steps[step..].windows(2).take(LONGEST_LEG).take_while(goes_on).count().max(1);
    let tenths = (march.reaches(kind, to).since(now).0 + 50) / 100;
    foes::lead(island, id, steps[to].floor(), Tenths(tenths.max(1) as u8));
    island.put(id, March { step: to as u8, ..march });
}

fn strike_the_stone(island: &mut Island, id: FoeId, kind: Monster) {
    send_home(island, id);
    let left = Defense::of(island).map_or(0, |defense| defense.hearts.saturating_sub(part(kind).costs_the_stone));
    Defense::change(island, &|it| it.hearts = if left == 0 { STONE_HEARTS } else { left });
    tell(island, if left == 0 { News::Lost } else { News::StoneStruck });
    if left == 0 {
        end(island);
    }
}

fn hold(island: &mut Island, wave: u8) {
    let bricks = 2 + u16::from(wave.div_ceil(2));
    end(island);
    Defense::change(island, &|it| {
        (it.waves_held, it.hearts) = (wave, (it.hearts + HEARTS_BACK).min(STONE_HEARTS));
        it.bricks = it.bricks.saturating_add(bricks);
    });
    tell(island, if wave == WAVES { News::Won } else { News::Held { bricks } });
    if wave == WAVES {
        for slot in island.rows::<Player>().iter().map(|&(slot, _)| slot).collect::<Vec<_>>() {
            rewards::count(island, slot, Count::Defenses, 1);
            rewards::give(island, slot, Item::Diamond, 1);
        }
    }
}

fn send_home(island: &mut Island, id: FoeId) {
    foes::remove(island, id);
    island.remove::<March>(id);
    towers::call_off_bubbles(island, id);
}

fn end(island: &mut Island) {
    island.rows::<March>().to_vec().into_iter().for_each(|(id, _)| send_home(island, id));
    island.rows::<Bubble>().to_vec().into_iter().for_each(|(pad, _)| island.remove::<Bubble>(pad));
    island.remove::<Wave>(());
}
