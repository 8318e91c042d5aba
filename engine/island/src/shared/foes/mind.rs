//! What a monster does: wandering, noticing, chasing, its warning and its strike.

use glam::Vec3;
use isles_catalog::{Antic, Gait, Monster};
use isles_voxels::Grid;
use isles_voxels::drive::turn_between;
use isles_wire::Millis;

use super::blows::is_in_sight;
use super::{Actor, Duty, Foe, MayGo, Post, SteedStruck, remove, ways};
use crate::bodies::{Body, Rooted};
use crate::creatures::Tenths;
use crate::health::{self, Harm};
use crate::steering::{Dice, STRIDE, apart, bearing, fan, heading};
use crate::{Island, Slot, pastimes, seats};

/// These are in cells.
pub const NOTICES_AT: f32 = 11.0;
const GIVES_UP_AT: f32 = 18.0;
pub const HOVER: f32 = 2.3;
const LOW: f32 = 0.4;
pub const FIRE_REACH: f32 = 4.5;
const FIRE_DEGREES: f32 = 30.0;
/// How far from a player's side it gives its warning, and drops it.
const WARNS_AT: f32 = 2.2;
const LOSES_HEART_AT: f32 = 3.6;
const TOUCHING: f32 = 0.3;
const MOLES_REACH: f32 = 0.9;
/// Beyond the edge of a post.
const WELL_OUT: f32 = 5.0;
const ELBOW: f32 = 0.6;
const AMBLE: f32 = 1.2;

const WARNING: Millis = Millis(450);
const REARING: Millis = Millis(850);
const GLOATING: Millis = Millis(1_000);
const BREATHING: Millis = Millis(600);
const BETWEEN_BREATHS: Millis = Millis(3_200);
const REELING: Millis = Millis(300);
const POPPING: Millis = Millis(500);
const MOLE_STAYS_UP: Millis = Millis(2_600);
const MOLE_STAYS_DOWN: Millis = Millis(1_500);
const BETWEEN_HEARTS: Millis = Millis(2_000);
const BETWEEN_SEARCHES: Millis = Millis(1_200);

/// How high it keeps over this ground, in tenths of a cell.
pub(super) fn lift(grid: &Grid, kind: Monster, ground: Vec3, is_darting: bool) -> u8 {
    let height = match kind.def().gait {
        Gait::Flies if !is_darting && ways::bulk(kind).fits(grid, ground + Vec3::Y * HOVER) => HOVER,
        Gait::Flies | Gait::Floats => LOW,
        Gait::Walks | Gait::Burrows => 0.0,
    };
    (height * 10.0).round() as u8
}

/// Where this player is, if monsters may go after them. One who is busy in a window could not see them coming.
pub fn quarry(island: &Island, slot: Slot) -> Option<Vec3> {
    let feet = island.get::<Body>(&slot)?.feet.position();
    let is_excused = seats::is_carried(island, slot) && seats::steed_of(island, slot).is_none()
        || pastimes::spot_of(island, slot).is_some()
        || island.get::<Rooted>(&slot).is_some();
    (!is_excused && island.ask(&MayGo(feet)).is_ok()).then_some(feet)
}

pub(super) fn run(island: &mut Island) {
    // One search for a way in each tick, however many are stuck.
    let mut may_search = true;
    for mut actor in Actor::all(island) {
        if actor.foe.antic == Antic::Popped {
            if actor.has_lasted(POPPING) {
                remove(island, actor.id);
            }
            continue;
        }
        actor.be_landed_on(island);
        if actor.foe.duty == Duty::Marches {
            if actor.foe.antic == Antic::Bopped && actor.has_lasted(REELING) {
                actor.foe.begin(Antic::Roaming, actor.now);
            }
            actor.store(island);
            continue;
        }
        let target = actor.choose_a_target(island);
        actor.mend(target.is_some());
        actor.act(island, target);
        if actor.now >= actor.mind.thinks_at && actor.is_free_to_move() {
            match target {
                _ if actor.is_stranded(island) => actor.pop(island, None),
                Some((_, feet)) => actor.chase(island, feet, &mut may_search),
                None => match actor.mind.post.filter(|post| post.beyond(actor.ground()) > -1.0) {
                    Some(post) => actor.chase(island, post.middle.position(), &mut may_search),
                    None => actor.wander(island),
                },
            }
        }
        actor.store(island);
    }
}

impl Post {
    /// How far outside its edge a place is, and below 0 inside.
    pub fn beyond(self, place: Vec3) -> f32 {
        apart(self.middle.position(), place) - f32::from(self.radius)
    }
}

impl Actor {
    fn mend(&mut self, has_company: bool) {
        let (foe, calms_at) = (&mut self.foe, &mut self.mind.calms_at);
        match foe.kind.def().mends_after_ms {
            Some(alone) if has_company => *calms_at = self.now + Millis(alone),
            _ if self.now < *calms_at || foe.antic == Antic::Popped => {}
            Some(_) if foe.hearts < foe.most_hearts => {
                (foe.is_cross, foe.hearts, *calms_at) = (false, foe.hearts + 1, self.now + BETWEEN_HEARTS);
            }
            _ => (foe.is_cross, foe.hearts) = (false, foe.most_hearts),
        }
    }

    fn speed(&self) -> f32 {
        let row = self.foe.kind.def();
        match self.foe.kind {
            Monster::King => row.chase + (row.cross - row.chase) * self.foe.thirds_lost() as f32 / 2.0,
            _ if self.foe.is_cross => row.cross,
            _ => row.chase,
        }
    }

    fn gait(&self) -> Gait {
        self.foe.kind.def().gait
    }

    fn has_lasted(&self, span: Millis) -> bool {
        self.now >= self.foe.since + span
    }

    /// From its side to a player's.
    fn gap(&self, feet: Vec3) -> f32 {
        apart(self.feet(), feet) - self.foe.kind.def().radius - self.girth
    }

    fn is_level_with(&self, grid: &Grid, feet: Vec3) -> bool {
        let rise = feet.y - self.feet().y;
        (-1.1..=self.foe.kind.def().height.max(1.1)).contains(&rise) && is_in_sight(grid, self.feet(), feet)
    }

    fn is_free_to_move(&self) -> bool {
        match (self.gait(), self.foe.antic) {
            (Gait::Burrows, antic) => antic == Antic::Underground,
            (Gait::Floats, antic) => antic == Antic::Roaming,
            (_, antic) => matches!(antic, Antic::Roaming | Antic::WindingUp),
        }
    }

    /// It has been built over, or its ground has been dug away or flooded.
    fn is_stranded(&self, island: &Island) -> bool {
        let near = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|step| self.ground() + step * STRIDE);
        near.iter().all(|&place| ways::footing(island, self.foe.kind, place).is_none())
    }

    fn choose_a_target(&mut self, island: &Island) -> Option<(Slot, Vec3)> {
        let here = self.ground();
        let is_within = |feet: Vec3, (roaming, guarding): (f32, f32)| match self.mind.post {
            Some(post) => post.beyond(feet) <= guarding && (feet.y - here.y).abs() <= NOTICES_AT,
            None => feet.distance(here) <= roaming,
        };
        let noticed = || {
            let near =
                island.rows::<Body>().iter().filter(|(_, body)| is_within(body.feet.position(), (NOTICES_AT, 0.0)));
            near.filter_map(|&(slot, _)| Some((slot, quarry(island, slot)?)))
                .min_by_key(|(_, feet)| (feet.distance(here) * 64.0) as u32)
        };
        let followed = self.mind.target.and_then(|slot| Some((slot, quarry(island, slot)?)));
        let target = followed.filter(|&(_, feet)| is_within(feet, (GIVES_UP_AT, WELL_OUT))).or_else(noticed);
        if std::mem::replace(&mut self.mind.target, target.map(|(slot, _)| slot)).is_none() && target.is_some() {
            self.mind.thinks_at = self.now;
        }
        self.girth = target.map_or(self.girth, |(slot, _)| seats::build_of(island, slot).bulk.radius);
        target
    }

    fn act(&mut self, island: &mut Island, target: Option<(Slot, Vec3)>) {
        let (gait, now) = (self.gait(), self.now);
        let open = target.filter(|&(slot, _)| now >= self.mind.strikes_at && !health::is_safe_for_now(island, slot));
        let within = |reach: f32| open.filter(|&(_, feet)| self.gap(feet) <= reach);
        let level = |&(_, feet): &(Slot, Vec3)| self.is_level_with(island.grid(), feet);
        match (gait, self.foe.antic) {
            (_, Antic::Popped | Antic::Shielded | Antic::Stomping | Antic::Dazed) => {}
            (Gait::Burrows, Antic::Underground) => {
                if let Some((_, feet)) = within(MOLES_REACH / 2.0).filter(level) {
                    self.mind.sinks_at = now + MOLE_STAYS_UP;
                    self.halt(Antic::WindingUp, feet);
                }
            }
            (Gait::Burrows, _) if now >= self.mind.sinks_at => {
                self.mind.strikes_at = now + MOLE_STAYS_DOWN;
                self.foe.begin(Antic::Underground, now);
            }
            // Once each time that he comes up.
            (Gait::Burrows, Antic::Roaming) => {}
            (Gait::Floats, Antic::Roaming) => {
                if let Some((_, feet)) = within(WARNS_AT).filter(level) {
                    self.mind.strikes_at = now + BETWEEN_BREATHS;
                    self.halt(Antic::WindingUp, feet);
                }
            }
            (Gait::Floats, Antic::WindingUp) => {
                if self.has_lasted(REARING) {
                    self.breathe(island);
                }
            }
            (_, Antic::Roaming) => {
                if within(WARNS_AT).is_some_and(|(_, feet)| is_in_sight(island.grid(), self.ground(), feet)) {
                    self.foe.begin(Antic::WindingUp, now);
                    self.mind.thinks_at = now;
                }
            }
            (_, Antic::WindingUp) => match within(if gait == Gait::Burrows { MOLES_REACH } else { TOUCHING }) {
                Some((slot, feet)) if self.has_lasted(WARNING) && level(&(slot, feet)) => {
                    self.harm(island, slot, Harm::Bump);
                    self.halt(Antic::Striking, feet);
                }
                _ if within(LOSES_HEART_AT).is_none() => self.foe.begin(Antic::Roaming, now),
                _ => {}
            },
            (_, antic) => {
                let striking = if gait == Gait::Floats { BREATHING } else { GLOATING };
                if self.has_lasted(if antic == Antic::Striking { striking } else { REELING }) {
                    self.foe.begin(Antic::Roaming, now);
                }
            }
        }
    }

    fn harm(&self, island: &mut Island, slot: Slot, how: Harm) {
        let harm = self.foe.kind.def().harm;
        match seats::steed_of(island, slot) {
            None if how == Harm::Bump => super::lag::bump(island, slot, harm, self.feet()),
            None => health::hurt(island, slot, how, harm, Some(self.feet())),
            Some(_) if health::is_safe_for_now(island, slot) => {}
            Some(steed) => {
                health::spare(island, slot, health::SAFE_FOR);
                island.announce(SteedStruck { steed, rider: slot, harm });
            }
        }
    }

    /// Stops, and faces this place.
    fn halt(&mut self, antic: Antic, facing: Vec3) {
        self.foe.begin(antic, self.now);
        self.set_off(self.ground(), self.foe.leg.lift[1], bearing(self.ground(), facing), Tenths(2));
    }

    /// The way that it has been facing, whoever is there by now.
    fn breathe(&mut self, island: &mut Island) {
        self.foe.begin(Antic::Striking, self.now);
        for (slot, _) in island.rows::<Body>().to_vec() {
            let is_in_the_flames = quarry(island, slot).is_some_and(|feet| {
                let aside = turn_between(self.foe.leg.yaw.radians(), bearing(self.feet(), feet)).abs();
                apart(self.feet(), feet) <= FIRE_REACH
                    && aside <= FIRE_DEGREES.to_radians()
                    && self.is_level_with(island.grid(), feet)
            });
            if is_in_the_flames {
                self.harm(island, slot, Harm::Fire);
            }
        }
    }

    fn chase(&mut self, island: &Island, feet: Vec3, may_search: &mut bool) {
        let (kind, here) = (self.foe.kind, self.ground());
        let speed = self.speed();
        let keeps_off = kind.def().radius + self.girth + if self.gait() == Gait::Floats { WARNS_AT - 0.4 } else { 0.0 };
        let is_in_sight = is_in_sight(island.grid(), here, feet);
        // To strike it heads right for them, or it would never catch one who walks away.
        let beside = feet.move_towards(here.with_y(feet.y), if self.is_about_to_strike() { 0.0 } else { keeps_off });
        let room = self.elbow_room(island, feet).filter(|_| is_in_sight);
        let goal = if let Some(room) = room {
            room
        } else if is_in_sight && self.gap(feet) <= 0.0 {
            here
        } else if ways::is_straight(island, kind, here, beside) && (is_in_sight || apart(here, beside) > 1.0) {
            self.mind.detour.clear();
            beside
        } else {
            if self.now >= self.mind.searches_at && std::mem::take(may_search) {
                self.mind.detour = ways::detour(island, kind, here, feet);
                self.mind.searches_at = self.now + BETWEEN_SEARCHES;
            }
            self.next_on_the_detour(island).unwrap_or(feet)
        };
        // From further off it looks up less often, which is less to tell.
        let longest = speed * if self.gap(feet) > 2.0 * WARNS_AT { 0.6 } else { 0.2 };
        self.walk(island, goal, speed, longest, bearing(here, feet));
    }

    /// While it is in the same place as an earlier one, a free place further round the player.
    fn elbow_room(&self, island: &Island, feet: Vec3) -> Option<Vec3> {
        let (kind, here) = (self.foe.kind, self.ground());
        let is_taken = |place: Vec3| {
            let mut earlier = island.rows::<Foe>().iter().take_while(|(id, _)| *id < self.id).map(|(_, other)| other);
            earlier.any(|it| {
                it.is_there() && apart(it.leg.to.position(), place) < it.kind.def().radius + kind.def().radius
            })
        };
        (self.gait() != Gait::Burrows && self.gap(feet) < WARNS_AT && is_taken(here)).then_some(())?;
        let out = kind.def().radius + self.girth + ELBOW;
        let places = fan(bearing(feet, here), 6).map(|yaw| (feet + heading(yaw) * out).with_y(here.y));
        places.filter(|&place| !is_taken(place)).find(|&place| ways::is_straight(island, kind, here, place))
    }

    fn is_about_to_strike(&self) -> bool {
        self.foe.antic == Antic::WindingUp || self.foe.antic == Antic::Underground && self.now >= self.mind.strikes_at
    }

    /// The furthest of the next few places that it can go straight to.
    fn next_on_the_detour(&mut self, island: &Island) -> Option<Vec3> {
        const LOOKS_AHEAD: usize = 5;
        let (here, places) = (self.ground(), &mut self.mind.detour);
        places.pop_if(|place| apart(place.position(), here) < 0.1);
        let is_straight = |&at: &usize| ways::is_straight(island, self.foe.kind, here, places[at].position());
        if let Some(furthest) = (places.len().saturating_sub(LOOKS_AHEAD)..places.len()).find(is_straight) {
            places.truncate(furthest + 1);
        }
        places.last().map(|place| place.position())
    }

    fn wander(&mut self, island: &Island) {
        let mut dice = Dice::new([self.id.0.into(), self.now.0]);
        let (yaw, length) = (dice.yaw(), dice.between(1.0, 4.0));
        let goal = self.ground() + heading(yaw) * length;
        let goal = self.mind.post.filter(|post| post.beyond(goal) > -2.0).map_or(goal, |post| post.middle.position());
        self.walk(island, goal, AMBLE, length, yaw);
        self.mind.thinks_at += Millis(dice.between(300.0, 2_000.0) as u64);
    }

    /// With nowhere to go it stands, and looks along `idle_yaw`.
    fn walk(&mut self, island: &Island, goal: Vec3, speed: f32, longest: f32, idle_yaw: f32) {
        let (kind, here) = (self.foe.kind, self.ground());
        let to = ways::leg_towards(island, kind, here, goal, longest);
        let lift = lift(island.grid(), kind, to, self.foe.antic == Antic::WindingUp);
        let is_level = to.y == here.y && lift == self.foe.leg.lift[1] && apart(here, to) > 0.05;
        let tenths = (apart(here, to) / speed * 10.0 - 0.1).ceil().max(if is_level { 1.0 } else { 2.0 });
        let yaw = if apart(here, to) > 0.05 { bearing(here, to) } else { idle_yaw };
        self.set_off(to, lift, yaw, Tenths(tenths as u8));
    }
}
