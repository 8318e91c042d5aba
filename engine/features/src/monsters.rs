//! Monsters that come out round the players, on an island whose owner has turned them on.

use glam::Vec3;
use isles_catalog::{Antic, Monster};
use isles_island::about::About;
use isles_island::bodies::Body;
use isles_island::foes::{self, Duty, Foe, FoeId, KEEP_OUT, MayGo};
use isles_island::steering::{Dice, apart, heading};
use isles_island::{
    Audience, Command, Island, Outcome, Phase, Refusal, Row, Rules, Slot, chance, health, players, sky,
};
use isles_terrain::Kind;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const MOST: usize = 16;
/// These are in cells. No monster comes nearer to the start.
pub const SAFE_ROUND_THE_START: f32 = 9.0;
const COMES_OUT_BETWEEN: (f32, f32) = (14.0, 30.0);
const FORGOTTEN_AT: f32 = 45.0;
/// For each player, by day and by night.
const EACH: [usize; 2] = [2, 4];
const ONE_EVERY: Millis = Millis(3_500);
const GHOSTS_PERCENT: u64 = 30;
const PLACES_TRIED: usize = 12;

/// As a command, the owner's new choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonstersOn(pub bool);

impl Row for MonstersOn {
    type Key = ();
    const NAME: &'static str = "monsters-on";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

impl Command for MonstersOn {
    const NAME: &'static str = "set-monsters";
    const SHOWS_AT_ONCE: bool = true;
}

/// When the next may come out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Next(Millis);

impl Row for Next {
    type Key = ();
    const NAME: &'static str = "next-monster";
    const AUDIENCE: Audience = Audience::Host;
}

pub fn register(rules: &mut Rules) {
    rules.table::<MonstersOn>();
    rules.table::<Next>();
    rules.command(choose);
    rules.tick(Phase::Decide, come_and_go);
    rules.veto(|island, &MayGo(place)| {
        KEEP_OUT.unless(About::of(island).is_none_or(|about| apart(about.start.floor(), place) >= SAFE_ROUND_THE_START))
    });
}

pub fn are_on(island: &Island) -> bool {
    island.get(&()) == Some(&MonstersOn(true))
}

fn choose(island: &mut Island, by: Slot, chosen: MonstersOn) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    island.put((), chosen);
    if !chosen.0 {
        roamers(island).into_iter().for_each(|(id, _)| foes::remove(island, id));
        health::heal_everyone(island);
    }
    Ok(())
}

/// A camp's monsters, and a wave's, are none of this rule's business.
fn roamers(island: &Island) -> Vec<(FoeId, Foe)> {
    island.rows::<Foe>().iter().filter(|(_, foe)| foe.duty == Duty::Roams).copied().collect()
}

fn from_the_nearest_player(island: &Island, place: Vec3) -> f32 {
    island.rows::<Body>().iter().map(|(_, body)| apart(body.feet.position(), place)).fold(f32::MAX, f32::min)
}

fn come_and_go(island: &mut Island) {
    let now = island.clock();
    if !are_on(island) || island.get(&()).is_some_and(|&Next(due)| now < due) {
        return;
    }
    island.put((), Next(now + ONE_EVERY));
    let is_night = sky::is_night(island, now);
    let wanted = (island.rows::<Body>().len() * EACH[usize::from(is_night)]).min(MOST);
    for (id, foe) in roamers(island).into_iter().filter(|(_, foe)| foe.antic != Antic::Popped) {
        let limit = if roamers(island).len() > wanted { COMES_OUT_BETWEEN.0 } else { FORGOTTEN_AT };
        if from_the_nearest_player(island, foe.leg.feet(now)) > limit {
            foes::remove(island, id);
        }
    }
    if roamers(island).len() < wanted {
        let mut dice = Dice::new([chance::draw(island), 0]);
        let kind = draw_a_kind(&mut dice, sky::climate(island), is_night);
        let place = (0..PLACES_TRIED).find_map(|_| draw_a_place(island, &mut dice, kind));
        place.and_then(|place| foes::add(island, kind, place));
    }
}

pub fn draw_a_kind(dice: &mut Dice, climate: Kind, is_night: bool) -> Monster {
    if climate == Kind::Volcano && dice.percent(GHOSTS_PERCENT) {
        return Monster::LavaGhost;
    }
    let mut left = (dice.roll() % 100) as i32;
    let is_drawn = |kind: &Monster| {
        left -= i32::from(kind.def().percent[usize::from(is_night)]);
        left < 0
    };
    Monster::ALL.iter().copied().find(is_drawn).unwrap_or(Monster::Blob)
}

/// On open ground, and never up a tree or on a roof.
fn draw_a_place(island: &Island, dice: &mut Dice, kind: Monster) -> Option<Vec3> {
    let (grid, bodies) = (island.grid(), island.rows::<Body>());
    let (_, near) = bodies.get(dice.roll() as u32 as usize % bodies.len().max(1))?;
    let away = heading(dice.yaw()) * dice.between(COMES_OUT_BETWEEN.0, COMES_OUT_BETWEEN.1);
    let column = Some((near.feet.position() + away).floor().as_ivec3().with_y(1)).filter(|&at| grid.contains(at))?;
    let top = column.with_y(grid.ground_height(column.x, column.z));
    let place = foes::footing(island, kind, top.as_vec3() + Vec3::new(0.5, 1.0, 0.5))?;
    (grid.get(top).def().natural && from_the_nearest_player(island, place) >= COMES_OUT_BETWEEN.0).then_some(place)
}
