//! Races on a racing island: everyone who is in a go-kart when the lining up ends, and the computer in the rest.

mod laps;
mod robots;

use glam::Vec3;
use isles_catalog::{Count, Vehicle};
use isles_island::bodies::{self, Body, Rooted, Stance};
use isles_island::fleet::{self, Stand};
use isles_island::rounds::{Game, Stage};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, rewards, sky};
use isles_profile::Tally;
use isles_terrain::Oval;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use laps::{CHECKPOINTS, LapClock};
pub use robots::{ROBOT_SPEEDS, Robot};

pub const RACE: Game = Game {
    name: "race",
    machine: None,
    lining_up: Millis(10_000),
    counting: Millis(3_000),
    playing: Millis(240_000),
    result: Millis(10_000),
};
pub const LAPS: u8 = 3;
/// In coins, for first, second and third.
pub const PRIZES: [u32; 3] = [5, 3, 1];
pub const KART_ONLY: Refusal = Refusal::new("race-needs-a-kart");
/// How long the others have once a player has finished. A robot's finish hurries nobody.
const WAIT_FOR_THE_REST: Millis = Millis(30_000);
/// From the middle of the track, in cells.
const TRACKSIDE: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Racer {
    Player(Slot),
    Robot(u8),
}

/// How a racer is doing. It is kept until the next race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub laps: u8,
    /// From the start to their finish.
    pub took: Option<Millis>,
    /// From 0, once the race is over.
    pub place: Option<u8>,
}

impl Row for Entry {
    type Key = Racer;
    const NAME: &'static str = "race-entries";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Racer) -> Option<Slot> {
        if let Racer::Player(slot) = key { Some(*slot) } else { None }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Race {
    Start,
    Stop,
}

impl Command for Race {
    const NAME: &'static str = "race";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Entry>();
    rules.command(start_or_stop);
    rules.tick(Phase::Move, run);
    laps::register(rules);
    robots::register(rules);
}

pub fn oval(island: &Island) -> Option<Oval> {
    Oval::of(sky::climate(island), island.grid().side())
}

fn is_at_the_track(oval: Oval, place: Vec3) -> bool {
    oval.locate(place).1 <= TRACKSIDE
}

/// In a go-kart, at the track.
pub fn is_ready(island: &Island, slot: Slot) -> bool {
    let is_there = oval(island)
        .zip(island.get::<Body>(&slot))
        .is_some_and(|(oval, body)| is_at_the_track(oval, body.feet.position()));
    is_there && is_in_a_kart(island, slot)
}

fn is_in_a_kart(island: &Island, slot: Slot) -> bool {
    matches!(fleet::driven_by(island, slot), Some((_, Vehicle::Kart)))
}

/// The leader first.
pub fn standings(island: &Island) -> Vec<(Racer, Entry)> {
    let mut all = island.rows::<Entry>().to_vec();
    let rank = |&(racer, entry): &(Racer, Entry)| {
        (
            entry.place,
            entry.took.unwrap_or(Millis(u64::MAX)),
            -(distance(island, racer, entry).unwrap_or(0.0) * 16.0) as i32,
        )
    };
    isles_wire::sort_by_key(&mut all, rank);
    all
}

/// From the line. A player is credited with no more than the checkpoints that they have passed allow.
fn distance(island: &Island, racer: Racer, entry: Entry) -> Option<f32> {
    let (oval, round) = (oval(island)?, RACE.round(island)?);
    match racer {
        Racer::Robot(number) => {
            let raced = if round.stage == Stage::Playing { island.clock().since(round.since) } else { Millis(0) };
            Some(robots::distance(oval, number, *island.get(&number)?, raced.seconds()))
        }
        Racer::Player(slot) => {
            let (along, _) = oval.locate(island.get::<Body>(&slot)?.feet.position());
            let passed = island.get::<LapClock>(&slot).map_or(0, |clock| clock.checkpoints);
            let is_ahead_of_them = along > f32::from(passed + 1) / f32::from(CHECKPOINTS + 1) * Oval::LENGTH + 4.0;
            Some((f32::from(entry.laps) - f32::from(is_ahead_of_them)) * Oval::LENGTH + along)
        }
    }
}

fn start_or_stop(island: &mut Island, by: Slot, race: Race) -> Outcome {
    match race {
        Race::Start => {
            KART_ONLY.unless(is_ready(island, by))?;
            RACE.open(island, by)?;
            forget_entries(island);
        }
        Race::Stop => {
            RACE.may_stop(island, by)?;
            call_off(island);
        }
    }
    Ok(())
}

fn players(island: &Island) -> Vec<(Slot, Entry)> {
    island.rows::<Entry>().iter().filter_map(|(racer, entry)| Some((Entry::player(racer)?, *entry))).collect()
}

fn run(island: &mut Island) {
    let Some(oval) = oval(island) else { return };
    let lapped = laps::time(island, oval);
    // Whoever gets out before the finish has left the race.
    for (slot, entry) in players(island) {
        if RACE.is_on(island) && entry.took.is_none() && !is_in_a_kart(island, slot) {
            island.remove::<Entry>(Racer::Player(slot));
            island.remove::<Rooted>(slot);
        }
    }
    if let Some(round) = RACE.round(island).filter(|round| round.stage == Stage::Playing) {
        race_on(island, oval, island.clock().since(round.since), &lapped);
    }
    // By the result the robots have stopped, so the order is taken first.
    let is_due = RACE.round(island).is_some_and(|round| round.until <= island.clock());
    let order = if is_due { standings(island) } else { Vec::new() };
    match RACE.advance(island) {
        Some(Stage::Counting) => line_up(island, oval),
        Some(Stage::Playing) => players(island).into_iter().for_each(|(slot, _)| island.remove::<Rooted>(slot)),
        Some(Stage::Result) => award(island, &order),
        _ => {}
    }
    let is_under_way = RACE.round(island).is_some_and(|round| matches!(round.stage, Stage::Counting | Stage::Playing));
    if is_under_way && players(island).is_empty() {
        call_off(island);
    }
}

fn line_up(island: &mut Island, oval: Oval) {
    let ready: Vec<Slot> =
        island.rows::<Body>().iter().map(|&(slot, _)| slot).filter(|&slot| is_ready(island, slot)).collect();
    for (place, &slot) in ready.iter().enumerate() {
        let (along, aside) = oval.grid_place(place);
        let (floor, yaw) = oval.at(along, aside);
        let (feet, yaw) = Stand { floor, yaw }.rounded();
        bodies::place(island, slot, Body { feet, yaw, stance: Stance::Standing });
        laps::reset(island, slot);
        island.put(slot, Rooted);
        island.put(Racer::Player(slot), Entry::default());
    }
    for number in 0..robots::line_up(island, oval, ready.len() as u8) {
        island.put(Racer::Robot(number), Entry::default());
    }
}

fn race_on(island: &mut Island, oval: Oval, raced: Millis, lapped: &[Slot]) {
    let note = |island: &mut Island, racer: Racer, laps: &dyn Fn(u8) -> u8| {
        island.update(racer, |entry: &mut Entry| {
            entry.laps = laps(entry.laps).min(LAPS);
            entry.took = entry.took.or((entry.laps == LAPS).then_some(raced));
        });
    };
    for (number, laps) in robots::drive(island, oval, raced) {
        note(island, Racer::Robot(number), &|_| laps);
    }
    lapped.iter().for_each(|&slot| note(island, Racer::Player(slot), &|laps| laps.saturating_add(1)));
    let players = players(island);
    match players.iter().filter(|(_, entry)| entry.took.is_some()).count() {
        0 => {}
        finished => RACE.hurry(island, if finished == players.len() { Millis(0) } else { WAIT_FOR_THE_REST }),
    }
}

fn award(island: &mut Island, order: &[(Racer, Entry)]) {
    for (place, &(racer, entry)) in (0..).zip(order) {
        island.put(racer, Entry { place: Some(place), ..entry });
        if let (Racer::Player(slot), Some(_)) = (racer, entry.took) {
            rewards::count(island, slot, Count::Races, 1);
            rewards::count(island, slot, Count::RacesWon, u32::from(place == 0));
            rewards::add(island, slot, Tally::CoinsGained, PRIZES.get(usize::from(place)).copied().unwrap_or(0));
        }
    }
    robots::go_home(island);
}

fn call_off(island: &mut Island) {
    RACE.call_off(island);
    forget_entries(island);
    robots::go_home(island);
}

fn forget_entries(island: &mut Island) {
    while let Some(&(racer, _)) = island.rows::<Entry>().first() {
        island.remove::<Entry>(racer);
        Entry::player(&racer).into_iter().for_each(|slot| island.remove::<Rooted>(slot));
    }
}
