//! Bops and landings. Each is judged by wherever its player may have seen the monster.

use glam::Vec3;
use isles_catalog::{Antic, Cell, Count, Gait, Gear, Monster, Weapon};
use isles_voxels::drive::turn_between;
use isles_voxels::{Bulk, Grid, body, cast_ray};
use isles_wire::Millis;

use super::{Actor, Duty, ways};
use crate::bodies::{self, Body, Shove, Stance};
use crate::creatures::Tenths;
use crate::steering::{apart, bearing, heading};
use crate::{Island, Slot, rewards, seats};

/// From a player's middle to a monster's side, in cells.
pub const ARM: f32 = 1.2;
pub const BOMB_RADIUS: f32 = 2.0;
const BOMB_THROW: f32 = 3.5;
/// To each side of ahead.
const SWEEP_DEGREES: f32 = 100.0;
const BLASTER_DEGREES: f32 = 45.0;
/// A guest 200 ms away sees a monster that late, and their swing takes as long again to arrive.
pub const SEEN_AGO_MS: [u64; 5] = [0, 100, 200, 300, 400];
const KNOCKED_BACK: f32 = 1.0;
const CROSS_FOR: Millis = Millis(5_000);
const BETWEEN_LANDINGS: Millis = Millis(500);
const LANDING_ON_A_MARCHER: u16 = 3;
/// For each player, so that King Grumble takes friends to pop.
const BETWEEN_BOPS_OF_THE_KING: Millis = Millis(800);
const DAZED_FEELS: u16 = 3;

pub fn bomb_pops_at(body: &Body) -> Vec3 {
    body.feet.position() + Vec3::Y * 0.5 + heading(body.yaw.radians()) * BOMB_THROW
}

/// With no wall in between.
pub fn is_in_sight(grid: &Grid, feet: Vec3, other_feet: Vec3) -> bool {
    let way = other_feet - feet;
    let is_a_wall = |cell: Cell| cell.is_solid() && cell.def().seat.is_none();
    [0.5, body::EYES].iter().any(|up| cast_ray(grid, feet + Vec3::Y * up, way, way.length(), is_a_wall).is_none())
}

fn weapon(gear: Option<Gear>) -> Weapon {
    gear.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST)
}

/// Whether a swing reaches something of this bulk, whose feet are at `seen` and no more than `up` above the player's.
pub fn swing_reaches(grid: &Grid, body: &Body, gear: Option<Gear>, seen: Vec3, bulk: Bulk, up: f32) -> bool {
    let feet = body.feet.position();
    let (gap, rise) = (apart(feet, seen) - bulk.radius, seen.y - feet.y);
    let is_within = |degrees: f32, up: f32| {
        let is_ahead = gap < 0.0 || turn_between(body.yaw.radians(), bearing(feet, seen)).abs() <= degrees.to_radians();
        is_ahead && gap <= ARM + weapon(gear).reach && (-bulk.height - 0.8..=up).contains(&rise)
    };
    is_in_sight(grid, feet, seen)
        && match gear {
            Some(Gear::BombRod) => bomb_pops_at(body).distance(seen + Vec3::Y * 0.5) - bulk.radius <= BOMB_RADIUS,
            Some(Gear::BubbleBlaster) => is_within(BLASTER_DEGREES, up + 2.0),
            _ => is_within(SWEEP_DEGREES, up),
        }
}

/// One bop of this player's for each monster that they may have seen in the flames.
pub fn scorch(island: &mut Island, by: Slot, from: Vec3, is_in_the_flames: &dyn Fn(&Grid, Vec3) -> bool) {
    for mut actor in Actor::all(island) {
        if actor.foe.is_there() && actor.lately_seen().any(|seen| is_in_the_flames(island.grid(), seen)) {
            actor.take_a_swing(island, by, Weapon::FIST, from);
            actor.store(island);
        }
    }
}

/// A swing lands, with a weapon or a fist. Says whether it has bopped anything.
pub fn strike(island: &mut Island, by: Slot, gear: Option<Gear>) -> bool {
    let Some(&body) = island.get::<Body>(&by) else { return false };
    let (feet, weapon) = (body.feet.position(), weapon(gear));
    let reaches = |actor: &Actor, seen: Vec3| {
        let row = actor.foe.kind.def();
        // One that hangs in the air is out of reach even from the top of a jump.
        let up = if row.gait == Gait::Flies { 0.8 } else { 1.3 };
        swing_reaches(island.grid(), &body, gear, seen, Bulk { radius: row.radius, height: row.height }, up)
    };
    let mut struck = Actor::all(island);
    struck.retain(|actor| actor.foe.is_there() && actor.lately_seen().any(|seen| reaches(actor, seen)));
    if gear == Some(Gear::BubbleBlaster) {
        struck = Vec::from_iter(struck.into_iter().min_by_key(|actor| (actor.feet().distance(feet) * 64.0) as u32));
    }
    let mut has_landed = false;
    for mut actor in struck {
        has_landed |= actor.take_a_swing(island, by, weapon, feet);
        actor.store(island);
    }
    has_landed
}

impl Actor {
    fn lately_seen(&self) -> impl Iterator<Item = Vec3> {
        SEEN_AGO_MS
            .into_iter()
            .map(|ago| self.now.since(Millis(ago)))
            .map(|then| if then < self.foe.leg.began { self.mind.last_leg.feet(then) } else { self.foe.leg.feet(then) })
    }

    /// Whoever comes down on it bounces off.
    pub(super) fn be_landed_on(&mut self, island: &mut Island) {
        let row = self.foe.kind.def();
        let lands = |(slot, body): &&(Slot, Body)| {
            let feet = body.feet.position();
            let is_on_top = |seen: Vec3| {
                apart(feet, seen) <= row.radius + body::RADIUS / 2.0
                    && (row.height * 0.4..=row.height + 0.2).contains(&(feet.y - seen.y))
            };
            body.stance == Stance::Airborne
                && self.lately_seen().any(is_on_top)
                && !seats::is_carried(island, *slot)
                && !crate::dizziness::is_dizzy(island, *slot)
                && island.get::<Shove>(slot).is_none_or(|last| self.now >= last.at + BETWEEN_LANDINGS)
        };
        if row.landing > 0
            && self.foe.is_there()
            && let Some(&(slot, body)) = island.rows::<Body>().iter().find(lands)
        {
            bodies::shove(island, slot, None);
            let hearts = if self.foe.duty == Duty::Marches { LANDING_ON_A_MARCHER } else { row.landing };
            self.take_a_bop(island, slot, hearts, body.feet.position());
        }
    }

    /// Says whether it has felt it.
    fn take_a_swing(&mut self, island: &mut Island, by: Slot, weapon: Weapon, from: Vec3) -> bool {
        let mut hearts = u16::from(weapon.hearts);
        if self.foe.kind == Monster::King {
            self.mind.boppers.retain(|&(_, until)| self.now < until);
            if self.foe.antic == Antic::Shielded || self.mind.boppers.iter().any(|&(slot, _)| slot == by) {
                return false;
            }
            self.mind.boppers.push((by, self.now + BETWEEN_BOPS_OF_THE_KING));
            hearts = u16::from(weapon.on_king) * if self.foe.antic == Antic::Dazed { DAZED_FEELS } else { 1 };
        }
        self.take_a_bop(island, by, hearts, from);
        true
    }

    fn take_a_bop(&mut self, island: &mut Island, by: Slot, hearts: u16, from: Vec3) {
        let (kind, ground) = (self.foe.kind, self.ground());
        self.lose_hearts(island, Some(by), hearts);
        if self.foe.duty == Duty::Marches {
            return;
        }
        let calms_at = self.now + kind.def().mends_after_ms.map_or(CROSS_FOR, Millis);
        (self.foe.is_cross, self.mind.calms_at, self.mind.target) = (true, calms_at, Some(by));
        if kind.def().mends_after_ms.is_none() {
            let away = ground + heading(bearing(from, ground)) * 2.0;
            let to = ways::leg_towards(island, kind, ground, away, KNOCKED_BACK);
            self.set_off(to, (self.foe.leg.height(self.now) * 10.0).round() as u8, bearing(ground, from), Tenths(3));
        }
    }

    pub(super) fn lose_hearts(&mut self, island: &mut Island, by: Option<Slot>, hearts: u16) {
        self.foe.hearts = self.foe.hearts.saturating_sub(hearts);
        // A heavy one carries on with whatever it was about, or a crowd could keep it reeling for ever.
        let reels = self.foe.kind.def().mends_after_ms.is_none() || self.foe.antic == Antic::Roaming;
        if self.foe.hearts == 0 {
            by.inspect(|&by| rewards::count(island, by, Count::Monsters, 1));
            self.pop(island, by);
        } else if reels {
            self.foe.begin(Antic::Bopped, self.now);
        }
    }
}
