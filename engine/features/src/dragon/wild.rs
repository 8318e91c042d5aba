//! The fight: asleep, awake and after someone, bopped tame, and home to bed.

use glam::Vec3;
use isles_catalog::{Act, Count, Creature, Weapon};
use isles_island::bodies::{Body, Yaw};
use isles_island::creatures::{Course, CreatureId, Tenths};
use isles_island::foes::{self, MayGo, Swung};
use isles_island::health::{self, Harm};
use isles_island::players::Player;
use isles_island::steering::{self, apart, bearing, heading};
use isles_island::{Audience, Island, Phase, Point, Row, Rules, Slot, rewards, seats};
use isles_profile::Tally;
use isles_voxels::Bulk;
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Breath, lair};

pub const WILD_HEARTS: u8 = 16;
const BURNS_HP: u16 = 30;
/// These are in cells.
const WAKES_AT: f32 = 10.0;
const GIVES_UP_AT: f32 = 22.0;
const FIRE_REACH: u8 = 9;
const REARS_AT: f32 = 7.0;
const STOPS_AT: f32 = 3.4;
/// From its middle to its snout or its wing, which are as good to bop as its side.
const BOPPED_AT: f32 = 1.5;
/// Each half second.
const STEP: f32 = 1.2;
const FLYING_SPEED: f32 = 8.0;

const WAKING: Millis = Millis(1_200);
const REARING_AND_BURNING: [Millis; 2] = [Millis(850), Millis(900)];
/// A guest 200 ms away who steps aside as they see the first flame is heard of this much later.
const FLAMES_ROLL_OUT: Millis = Millis(400);
const BETWEEN_BREATHS: Millis = Millis(3_400);
const HEALS_AFTER: Millis = Millis(12_000);
const TAME_FOR: Millis = Millis(60_000);

/// Only the island's own dragon has one. With no hearts it is tame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mood {
    pub hearts: u8,
    pub is_awake: bool,
    pub bopped: Option<Millis>,
}

impl Row for Mood {
    type Key = CreatureId;
    const NAME: &'static str = "dragon-mood";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Mind {
    /// For where a guest saw it a moment ago.
    last_course: Course,
    target: Option<Slot>,
    /// Not by slot, which passes to a newcomer.
    boppers: Vec<PlayerId>,
    rears_at: Millis,
    /// When it goes back to bed, wild and with all its hearts, if it is left alone.
    bedtime: Millis,
}

impl Row for Mind {
    type Key = CreatureId;
    const NAME: &'static str = "dragon-mind";
    const AUDIENCE: Audience = Audience::Host;
}

struct Dragon {
    id: CreatureId,
    course: Course,
    mood: Mood,
    mind: Mind,
    now: Millis,
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Mood>();
    rules.table::<Mind>();
    rules.tick(Phase::Decide, live);
}

/// Nobody on a mount, not even on another dragon.
fn quarry(island: &Island, slot: Slot) -> Option<Vec3> {
    foes::quarry(island, slot).filter(|_| !seats::is_carried(island, slot))
}

fn live(island: &mut Island) {
    let Some(mut dragon) = Dragon::of(island) else { return };
    if dragon.course.with.is_some() {
        dragon.put_off_bedtime(TAME_FOR);
    } else if dragon.mood.hearts > 0 {
        dragon.fight(island);
    }
    let is_breathing = island.get::<Breath>(&dragon.id).is_some();
    if dragon.mood.is_awake && dragon.now >= dragon.mind.bedtime && !is_breathing {
        dragon.go_to_bed(island);
    }
    dragon.store(island);
}

pub(super) fn take_a_bop(island: &mut Island, &Swung { by, weapon, is_worn }: &Swung) {
    let Some(mut dragon) = Dragon::of(island).filter(|dragon| dragon.mood.hearts > 0) else { return };
    let (Some(body), Some(player)) = (island.get::<Body>(&by), island.get::<Player>(&by)) else { return };
    let bulk = Bulk { radius: BOPPED_AT, ..Bulk::of(Creature::Dragon) };
    let reaches = |ago| {
        let then = dragon.now.since(Millis(ago));
        let course = if then < dragon.course.began { dragon.mind.last_course } else { dragon.course };
        foes::swing_reaches(island.grid(), body, weapon, course.at(then).feet, bulk, 2.0)
    };
    if !foes::SEEN_AGO_MS.into_iter().any(reaches) {
        return;
    }
    if !dragon.mind.boppers.contains(&player.id) {
        dragon.mind.boppers.push(player.id);
    }
    let hearts = weapon.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST).hearts;
    (dragon.mood.hearts, dragon.mood.bopped) = (dragon.mood.hearts.saturating_sub(hearts), Some(dragon.now));
    dragon.mind.target = Some(by);
    dragon.rouse(body.feet.position());
    if let Some(weapon) = weapon.filter(|_| !is_worn) {
        rewards::add(island, by, Tally::Wore(weapon), 1);
    }
    if dragon.mood.hearts == 0 {
        dragon.be_tamed(island);
    }
    dragon.store(island);
}

impl Dragon {
    /// On an island that has just been opened, it is due for bed.
    fn of(island: &Island) -> Option<Dragon> {
        let ((id, course), now) = (lair::dragon(island)?, island.clock());
        let mood = island.get(&id).copied().unwrap_or(Mood { hearts: 0, is_awake: true, bopped: None });
        let new = || Mind { last_course: course, target: None, boppers: Vec::new(), rears_at: now, bedtime: now };
        Some(Dragon { id, course, mood, mind: island.get(&id).cloned().unwrap_or_else(new), now })
    }

    fn store(self, island: &mut Island) {
        island.put(self.id, self.course);
        island.put(self.id, self.mood);
        island.put(self.id, self.mind);
    }

    fn feet(&self) -> Vec3 {
        self.course.at(self.now).feet
    }

    /// By half seconds, so that the heir is not told in every tick.
    fn put_off_bedtime(&mut self, span: Millis) {
        self.mind.bedtime = Millis((self.now + span).0.next_multiple_of(500));
    }

    fn set_off(&mut self, to: Vec3, yaw: f32, going: Act, travel: Tenths, arc: i8, then: Act) {
        let idle = Course::idle(Creature::Dragon, Point::of(self.feet()), Yaw::of(yaw), self.now);
        let course = Course { to: Point::of(to), arc, travel, going, then, ..idle };
        self.mind.last_course = std::mem::replace(&mut self.course, course);
    }

    fn face(&mut self, place: Vec3) {
        let (feet, yaw) = (self.feet(), bearing(self.feet(), place));
        if (self.course.yaw, self.course.then) != (Yaw::of(yaw), Act::Stand) {
            self.set_off(feet, yaw, Act::Stand, Tenths(0), 0, Act::Stand);
        }
    }

    fn rouse(&mut self, by: Vec3) {
        self.put_off_bedtime(HEALS_AFTER);
        if !std::mem::replace(&mut self.mood.is_awake, true) {
            self.mind.rears_at = self.now + WAKING;
            if self.now >= self.course.arrives() {
                self.face(by);
                self.course.rest = Tenths::of(WAKING.seconds());
            }
        }
    }

    fn fight(&mut self, island: &mut Island) {
        if let Some(&breath) = island.get::<Breath>(&self.id) {
            return self.burn(island, breath);
        }
        if self.now < self.course.ends() {
            return;
        }
        let here = self.feet();
        if lair::footing(island.grid(), here).is_none_or(|feet| (feet.y - here.y).abs() > 0.1) {
            return self.fly_home(island, self.course.then);
        }
        let within = |slot, reach: f32| Some((slot, quarry(island, slot).filter(|feet| feet.distance(here) <= reach)?));
        let near = island.rows::<Body>().iter().filter(|(_, body)| body.feet.position().distance(here) <= WAKES_AT);
        let nearest = near.filter_map(|&(slot, _)| within(slot, WAKES_AT));
        let nearest = nearest.min_by_key(|(_, feet)| (feet.distance(here) * 64.0) as u32);
        let target = self.mind.target.and_then(|slot| within(slot, GIVES_UP_AT)).or(nearest);
        self.mind.target = target.map(|(slot, _)| slot);
        let Some((_, feet)) = target else { return };
        self.rouse(feet);
        if self.now < self.course.ends() {
            return;
        }
        let breath = Breath::new(self.now, REARING_AND_BURNING, FIRE_REACH);
        let is_in_range =
            apart(here, feet) <= REARS_AT && breath.reaches(island.grid(), here, bearing(here, feet), feet);
        if is_in_range && self.now >= self.mind.rears_at {
            self.face(feet);
            self.mind.rears_at = breath.fires + BETWEEN_BREATHS;
            island.put(self.id, breath);
        } else {
            self.chase(island, feet);
        }
    }

    fn chase(&mut self, island: &Island, goal: Vec3) {
        let here = self.feet();
        let step = |yaw| lair::footing(island.grid(), steering::rounded(here + heading(yaw) * STEP));
        let mut steps = steering::fan(bearing(here, goal), 3).filter_map(step);
        match steps.find(|&to| apart(here, goal) > STOPS_AT && island.ask(&MayGo(to)).is_ok()) {
            Some(to) => {
                let arc = if (to.y - here.y).abs() > 0.3 { 4 } else { 0 };
                self.set_off(to, bearing(here, to), Act::Walk, Tenths(5), arc, Act::Stand);
            }
            None => {
                self.face(goal);
                (self.course.from, self.course.began) = (self.course.to, self.now);
                (self.course.travel, self.course.rest) = (Tenths(0), Tenths(4));
            }
        }
    }

    /// Once for each, since the flames are over before anyone can be hurt again.
    fn burn(&self, island: &mut Island, breath: Breath) {
        let (here, yaw) = (self.feet(), self.course.yaw.radians());
        for (slot, _) in island.rows::<Body>().to_vec() {
            let is_in_it = quarry(island, slot).is_some_and(|feet| breath.reaches(island.grid(), here, yaw, feet));
            if is_in_it && self.now >= breath.fires + FLAMES_ROLL_OUT {
                health::hurt(island, slot, Harm::Fire, BURNS_HP, Some(here));
            }
        }
    }

    fn be_tamed(&mut self, island: &mut Island) {
        let tamers = island.rows::<Player>().iter().filter(|(_, player)| self.mind.boppers.contains(&player.id));
        for slot in tamers.map(|&(slot, _)| slot).collect::<Vec<_>>() {
            rewards::count(island, slot, Count::Tamings, 1);
        }
        island.remove::<Breath>(self.id);
        self.put_off_bedtime(TAME_FOR);
        // Long enough to be cheered, before it does as other animals do.
        (self.course.then, self.course.rest) = (Act::Stand, Tenths(40));
    }

    fn go_to_bed(&mut self, island: &mut Island) {
        self.mood = Mood { hearts: WILD_HEARTS, is_awake: false, bopped: None };
        (self.mind.target, self.mind.boppers) = (None, Vec::new());
        self.fly_home(island, Act::Sleep);
    }

    /// Through the air if the way is clear, and else in a twinkle.
    fn fly_home(&mut self, island: &mut Island, then: Act) {
        let here = self.feet();
        let Some(bed) = lair::bed(island) else {
            self.set_off(here, self.course.yaw.radians(), then, Tenths(0), 0, then);
            // Looking all over the island is slow.
            self.course.rest = Tenths(u8::MAX);
            return;
        };
        let far = here.distance(bed);
        let is_clear = |&arc: &i8| {
            steering::is_clear_arc(island.grid(), Bulk::of(Creature::Dragon), here, bed, f32::from(arc) / 8.0)
        };
        match [16, 56, 120].into_iter().filter(|_| far > 1.0).find(is_clear) {
            Some(arc) => {
                self.set_off(bed, bearing(here, bed), Act::Fly, Tenths::of(1.0 + far / FLYING_SPEED), arc, then)
            }
            None => self.set_off(bed, self.course.yaw.radians(), then, Tenths(0), 0, then),
        }
    }
}
