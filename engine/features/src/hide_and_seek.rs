//! Hide and seek, over the whole island. Whoever starts it seeks, and everyone else who is there then hides.

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::{Cell, Count};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::{self, Body, Rooted};
use isles_island::players::Player;
use isles_island::rounds::{Game, Stage};
use isles_island::{Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, rewards};
use isles_profile::Tally;
use isles_voxels::{Grid, body, cast_ray};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const GAME: Game = Game {
    name: "hide-and-seek",
    machine: None,
    lining_up: Millis(0),
    counting: Millis(20_000),
    playing: Millis(180_000),
    result: Millis(10_000),
};
pub const NOBODY_TO_HIDE: Refusal = Refusal::new("nobody-to-hide");
/// In coins.
pub const FOR_STAYING_HIDDEN: u32 = 3;
pub const FOR_A_FIND: u32 = 1;
/// In cells.
const FOUND_ACROSS: f32 = 2.5;
const FOUND_UP_OR_DOWN: f32 = 2.0;
/// Over the seat or the bed of one who is resting.
const RESTING_EYES: f32 = 0.8;
const STARTING: Rate = Rate::new("hide-and-seek", 1, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Seeker { finds: u8 },
    Hiding,
    Found,
}

impl Row for Part {
    type Key = Slot;
    const NAME: &'static str = "hide-and-seek";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub enum HideAndSeek {
    Start,
    Stop,
}

impl Command for HideAndSeek {
    const NAME: &'static str = "hide-and-seek";
}

pub fn register(rules: &mut Rules) {
    rules.table::<Part>();
    rules.command(start_or_stop);
    rules.tick(Phase::Tidy, run);
}

pub fn seeker(island: &Island) -> Option<Slot> {
    island.rows::<Part>().iter().find(|(_, part)| matches!(part, Part::Seeker { .. })).map(|&(slot, _)| slot)
}

pub fn hiding(island: &Island) -> Vec<Slot> {
    island.rows::<Part>().iter().filter(|(_, part)| *part == Part::Hiding).map(|&(slot, _)| slot).collect()
}

/// Within reach, and from eye to eye with nothing in between but glass.
pub fn finds(grid: &Grid, seeker: Body, hider: Body) -> bool {
    let eyes = |it: Body| it.feet.position() + Vec3::Y * if it.stance.is_resting() { RESTING_EYES } else { body::EYES };
    let (apart, look) = (hider.feet.position() - seeker.feet.position(), eyes(hider) - eyes(seeker));
    let hides = |cell: Cell| cell.is_solid() && !cell.def().clear;
    apart.xz().length() <= FOUND_ACROSS
        && apart.y.abs() <= FOUND_UP_OR_DOWN
        && cast_ray(grid, eyes(seeker), look, look.length(), hides).is_none()
}

fn start_or_stop(island: &mut Island, by: Slot, asked: HideAndSeek) -> Outcome {
    match asked {
        HideAndSeek::Start => {
            GAME.open(island, by)?;
            NOBODY_TO_HIDE.unless(island.rows::<Player>().len() > 1)?;
            allowance::spend(island, by, STARTING, 1)?;
            for slot in island.rows::<Player>().iter().map(|&(slot, _)| slot).collect::<Vec<_>>() {
                island.put(slot, if slot == by { Part::Seeker { finds: 0 } } else { Part::Hiding });
            }
            GAME.advance(island);
            island.get::<Body>(&by).copied().into_iter().for_each(|body| bodies::place(island, by, body));
            island.put(by, Rooted);
        }
        HideAndSeek::Stop => {
            GAME.may_stop(island, by)?;
            call_off(island);
        }
    }
    Ok(())
}

fn run(island: &mut Island) {
    if GAME.is_on(island) {
        match seeker(island) {
            Some(seeker) if island.rows::<Part>().len() > 1 => seek(island, seeker),
            _ => call_off(island),
        }
    }
    match GAME.advance(island) {
        Some(Stage::Playing) => let_the_seeker_go(island),
        Some(Stage::Result) => award(island),
        _ => {}
    }
    while let (None, Some(&(slot, _))) = (GAME.round(island), island.rows::<Part>().first()) {
        island.remove::<Part>(slot);
    }
}

fn call_off(island: &mut Island) {
    if GAME.stage(island) == Some(Stage::Counting) {
        let_the_seeker_go(island);
    }
    GAME.call_off(island);
}

fn let_the_seeker_go(island: &mut Island) {
    seeker(island).into_iter().for_each(|seeker| island.remove::<Rooted>(seeker));
}

fn seek(island: &mut Island, seeker: Slot) {
    if GAME.stage(island) != Some(Stage::Playing) {
        return;
    }
    for hider in hiding(island) {
        if island.get(&seeker).zip(island.get(&hider)).is_some_and(|(&one, &other)| finds(island.grid(), one, other)) {
            island.put(hider, Part::Found);
            island.update(seeker, |part| {
                if let Part::Seeker { finds } = part {
                    *finds = finds.saturating_add(1);
                }
            });
            rewards::count(island, seeker, Count::HidersFound, 1);
            rewards::add(island, seeker, Tally::CoinsGained, FOR_A_FIND);
        }
    }
    if hiding(island).is_empty() {
        GAME.hurry(island, Millis(0));
    }
}

fn award(island: &mut Island) {
    for (slot, part) in island.rows::<Part>().to_vec() {
        rewards::count(island, slot, Count::HideAndSeeks, 1);
        if part == Part::Hiding {
            rewards::count(island, slot, Count::StayedHidden, 1);
            rewards::add(island, slot, Tally::CoinsGained, FOR_STAYING_HIDDEN);
        }
    }
}
