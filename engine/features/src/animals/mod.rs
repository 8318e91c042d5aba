//! The island's animals: who lives here, and the tick that has each make up its mind.
//!
//! A kind is a row of the catalog. Its way picks one of three minds, and its habits what that mind likes to do.

mod air;
mod care;
mod habitat;
mod land;
mod mind;
mod riding;
mod sea;
mod settling;

use glam::Vec3;
use isles_catalog::{Creature, Habit};
use isles_island::bodies::{Body, Yaw};
use isles_island::creatures::{self, Course, CreatureId, MayBe, MovedIn, Newcomer, Treated};
use isles_island::edits::Edited;
use isles_island::steering::{self, Dice};
use isles_island::{Audience, Island, Phase, Point, Row, Rules, names, sky};
use isles_terrain::{Kind, Size};
use isles_wire::limits::NAME_CHARS;
use serde::{Deserialize, Serialize};

use care::Fond;
pub use care::{
    FOLLOWS_FOR, FULL_UP, Feed, Fuss, Invite, NO_ROOM, NO_WATER, NOT_FOOD, Occasion, PET, SendAway, Stroke,
};
use mind::Mind;
pub use riding::{LOW_ROOF, RIDE, Trick};

/// An animal stops for a player who comes this near to it.
const NOTICES_AT: f32 = 2.6;
/// With those of kinds that this build does not know, which take up no room.
const MOST_KEPT: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animal {
    /// The key of its kind, as text so that a kind from a later build survives, unseen.
    pub kind: String,
    pub name: String,
}

impl Row for Animal {
    type Key = CreatureId;
    const NAME: &'static str = "animals";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.kind.len() <= NAME_CHARS && self.name.chars().count() <= NAME_CHARS
    }
}

/// What it keeps near, and where it last set off from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Haunts {
    pub home: Point,
    pub last: Point,
    yaw: Yaw,
}

impl Row for Haunts {
    type Key = CreatureId;
    const NAME: &'static str = "animal-haunts";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

/// Something has happened that will not wait for the end of its course.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stirred;

impl Row for Stirred {
    type Key = CreatureId;
    const NAME: &'static str = "stirred-animals";
    const AUDIENCE: Audience = Audience::Host;
}

/// So that a late command about an animal that has gone does not find another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct NextId(u16);

impl Row for NextId {
    type Key = ();
    const NAME: &'static str = "next-animal";
    const AUDIENCE: Audience = Audience::Host;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Animal>();
    rules.table::<Haunts>();
    rules.table::<Stirred>();
    rules.table::<NextId>();
    rules.settle::<Animal>(settling::bring_the_first);
    rules.tick(Phase::Move, live);
    rules.on(settling::make_way);
    rules.on(stir_those_in_the_way);
    rules.on(|island, &Newcomer(kind, feet)| {
        let id = add(island, kind, feet, &mut Dice::new([feet.x.to_bits().into(), feet.z.to_bits().into()]));
        island.announce(MovedIn(id));
    });
    care::register(rules);
    riding::register(rules);
}

/// How many an island has room for.
pub fn most(island: &Island) -> usize {
    match Size::from_side(island.grid().side()) {
        Some(Size::Huge) => 128,
        Some(Size::Big) => 96,
        Some(Size::Cozy) | None => 64,
    }
}

/// Makes `feet` a new animal's home.
fn add(island: &mut Island, kind: Creature, feet: Vec3, dice: &mut Dice) -> CreatureId {
    let after_the_saved = island.rows::<Animal>().last().map_or(0, |(last, _)| last.0.wrapping_add(1));
    let next = island.get::<NextId>(&()).map_or(after_the_saved, |next| next.0);
    let mut ids = (0..=u16::MAX).map(|step| CreatureId(next.wrapping_add(step)));
    let id = ids.find(|id| island.get::<Animal>(id).is_none()).unwrap_or(CreatureId(next));
    island.put((), NextId(id.0.wrapping_add(1)));
    let (at, yaw) = (Point::of(feet), Yaw::of(dice.yaw()));
    island.put(id, Animal { kind: kind.def().key.to_owned(), name: names::for_creature(dice.roll()) });
    island.put(id, Haunts { home: at, last: at, yaw });
    island.put(id, Course::idle(kind, at, yaw, island.clock()));
    id
}

pub fn remove(island: &mut Island, id: CreatureId) {
    island.remove::<Animal>(id);
    island.remove::<Haunts>(id);
    island.remove::<Course>(id);
    island.remove::<Stirred>(id);
    island.remove::<Fond>(id);
    island.remove::<Fuss>(id);
}

fn live(island: &mut Island) {
    wake_the_saved(island);
    let now = island.clock();
    for index in 0..island.rows::<Course>().len() {
        let (id, mut course) = island.rows::<Course>()[index];
        if course.with.is_some() {
            let Some(let_go) = riding::carry(island, id, course) else { continue };
            course = let_go;
        }
        // A leap is seen through first.
        let can_stop = course.arc == 0 || now >= course.arrives();
        let is_due = now >= course.ends() || can_stop && island.get::<Stirred>(&id).is_some();
        if is_due && island.ask(&MayBe(id, Treated::Roaming)).is_ok() {
            think(island, id, course);
        }
    }
}

/// A file has no courses. One with more animals than there is room for shows only the first.
fn wake_the_saved(island: &mut Island) {
    let animals = &island.rows::<Animal>()[..island.rows::<Animal>().len().min(MOST_KEPT)];
    // A Volcano that was full before it had a dragon has one more.
    let most = most(island) + usize::from(sky::climate(island) == Kind::Volcano);
    let room = most.min(animals.len()).saturating_sub(island.rows::<Course>().len());
    if room == 0 {
        return;
    }
    let asleep = animals.iter().filter(|(id, _)| island.get::<Course>(id).is_none());
    let woken = asleep.filter_map(|(id, animal)| {
        let haunts = island.get::<Haunts>(id)?;
        Some((*id, Course::idle(Creature::by_key(&animal.kind)?, haunts.last, haunts.yaw, island.clock())))
    });
    woken.take(room).collect::<Vec<_>>().into_iter().for_each(|(id, course)| island.put(id, course));
}

fn think(island: &mut Island, id: CreatureId, course: Course) {
    let (now, kind) = (island.clock(), course.kind);
    let at = Point::of(course.at(now).feet);
    let friend = care::friend_of(island, id);
    // One that has been led somewhere lives there now.
    let home = island.get::<Haunts>(&id).filter(|_| friend.is_none()).map_or(at, |haunts| haunts.home);
    let players = island.rows::<Body>().iter().map(|(_, body)| body.feet.position());
    let is_beside = |feet: &Vec3| {
        steering::apart(*feet, at.position()) < NOTICES_AT + kind.def().radius && (feet.y - at.position().y).abs() < 4.0
    };
    let mut mind = Mind {
        grid: island.grid(),
        kind,
        at: at.position(),
        home: home.position(),
        last: course,
        dice: Dice::new([id.0.into(), now.0]),
        is_bedtime: sky::is_night(island, now) != kind.has(Habit::Nocturnal),
        friend: friend.map(|(_, feet)| feet),
        company: care::admirer_of(island, id).or_else(|| players.into_iter().find(is_beside)),
        is_admired: care::admirer_of(island, id).is_some(),
    };
    let plan = mind.plan();
    let perch = friend.map(|(slot, _)| slot).filter(|&slot| plan.perches && !creatures::sits_on(island, slot));
    let course = Course { with: perch, ..plan.course(kind, at, course.yaw, now) };
    island.put(id, course);
    island.put(id, Haunts { home: if plan.moves_house { course.to } else { home }, last: course.to, yaw: course.yaw });
    island.remove::<Stirred>(id);
}

fn stir_those_in_the_way(island: &mut Island, edited: &Edited) {
    let places = || edited.changes.iter().map(|change| change.at.centre());
    let (low, high) = (places().fold(Vec3::MAX, Vec3::min), places().fold(Vec3::MIN, Vec3::max));
    for index in 0..island.rows::<Course>().len() {
        let (id, course) = island.rows::<Course>()[index];
        let (from, to, row) = (course.from.position(), course.to.position(), course.kind.def());
        let margin = Vec3::splat(row.radius + 1.0).with_y(row.height.max(row.depth.into()) + 1.0);
        if (from.min(to) - margin).cmple(high).all() && (from.max(to) + margin).cmpge(low).all() {
            island.put(id, Stirred);
        }
    }
}
