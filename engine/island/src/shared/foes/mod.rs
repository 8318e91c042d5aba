//! Monsters, whoever has put them there: where each is, how it comes after players, and bopping it.
//!
//! As with creatures, the host tells of one leg of a walk at a time, and every page works out the places along it.

mod blows;
mod lag;
mod mind;
mod orders;
mod ways;

use glam::Vec3;
use isles_catalog::{Antic, Gait, Gear, Monster};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::bodies::Yaw;
use crate::creatures::{CreatureId, Tenths, along, tight};
use crate::{Audience, Brief, Island, Phase, Point, Refusal, Row, Rules, Slot};
pub use blows::{ARM, BOMB_RADIUS, SEEN_AGO_MS, bomb_pops_at, is_in_sight, scorch, strike, swing_reaches};
pub use lag::MyClock;
pub use mind::{FIRE_REACH, HOVER, NOTICES_AT, quarry};
pub use orders::{hold, lead, make_hearts, post, send_marching, sting};
pub use ways::footing;

/// What a veto of [`MayGo`] answers.
pub const KEEP_OUT: Refusal = Refusal::new("monsters-keep-out");

/// A question for vetoes: whether a monster may be at this place, or go after someone who is.
pub struct MayGo(pub Vec3);

/// A fact: a swing has come down, for whatever else there is to bop.
pub struct Swung {
    pub by: Slot,
    pub weapon: Option<Gear>,
    /// The weapon's wear for it has been counted.
    pub is_worn: bool,
}

/// A fact: a monster has struck at a rider, and met their steed.
pub struct SteedStruck {
    pub steed: CreatureId,
    pub rider: Slot,
    pub harm: u16,
}

/// A fact: one has lost its last heart. Its row lasts a moment longer.
pub struct Popped {
    pub id: FoeId,
    pub kind: Monster,
    pub duty: Duty,
    /// Nobody, if it was a tower or it was built over.
    pub by: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// It goes after whoever it notices.
    Roams,
    /// It keeps to a [`Post`].
    Guards,
    /// It goes only where it is led, bumps nobody, and never mends.
    Marches,
}

/// A round place. Its guards go after whoever comes into it, and give up once they are well out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub middle: Point,
    /// In cells.
    pub radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FoeId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Monster,
    pub duty: Duty,
    pub hearts: u16,
    pub most_hearts: u16,
    pub leg: Leg,
    pub antic: Antic,
    /// When its antic began.
    pub since: Millis,
    pub is_cross: bool,
}

impl Row for Foe {
    type Key = FoeId;
    const NAME: &'static str = "foes";
    const AUDIENCE: Audience = Audience::Everyone;
    const BRIEF: Option<Brief> = Some(Brief::CHANGED_BYTES);
}

/// A straight move on one level, or a hop to the next. It waits at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    /// These two are on the ground, or on the water.
    #[serde(with = "tight")]
    from: Point,
    #[serde(with = "tight")]
    to: Point,
    /// How far above them it is, in tenths of a cell.
    lift: [u8; 2],
    pub yaw: Yaw,
    began: Millis,
    travel: Tenths,
}

impl Leg {
    pub fn feet(&self, clock: Millis) -> Vec3 {
        self.ground(clock) + Vec3::Y * self.height(clock)
    }

    /// In cells a second.
    pub fn speed(&self, clock: Millis) -> f32 {
        let length = crate::steering::apart(self.from.position(), self.to.position());
        if self.share(clock) < 1.0 { length / self.travel.millis().seconds() } else { 0.0 }
    }

    pub fn ends(&self) -> Millis {
        self.began + self.travel.millis()
    }

    fn share(&self, clock: Millis) -> f32 {
        (clock.since(self.began).seconds() / self.travel.millis().seconds()).min(1.0)
    }

    fn ground(&self, clock: Millis) -> Vec3 {
        let (from, to) = (self.from.position(), self.to.position());
        along(from, to, if (to.y - from.y).abs() > 0.3 { 0.4 } else { 0.0 }, self.share(clock))
    }

    fn height(&self, clock: Millis) -> f32 {
        let [from, to] = self.lift.map(f32::from);
        (from + (to - from) * self.share(clock)) / 10.0
    }
}

impl Foe {
    /// Whether it can be bopped or landed on.
    pub fn is_there(&self) -> bool {
        !matches!(self.antic, Antic::Underground | Antic::Popped)
    }

    /// How many thirds of its hearts have gone, up to 2.
    pub fn thirds_lost(&self) -> usize {
        (3 * usize::from(self.most_hearts.saturating_sub(self.hearts)) / usize::from(self.most_hearts.max(1))).min(2)
    }

    fn begin(&mut self, antic: Antic, now: Millis) {
        (self.antic, self.since) = (antic, now);
    }
}

/// What only the host needs to know of one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Mind {
    /// For where a guest saw it a moment ago.
    last_leg: Leg,
    post: Option<Post>,
    target: Option<Slot>,
    /// Who has just bopped King Grumble, and when they may again.
    boppers: Vec<(Slot, Millis)>,
    /// Round something that is in its way, the next place last.
    detour: Vec<Point>,
    thinks_at: Millis,
    searches_at: Millis,
    strikes_at: Millis,
    calms_at: Millis,
    /// When one that burrows goes back under.
    sinks_at: Millis,
}

impl Row for Mind {
    type Key = FoeId;
    const NAME: &'static str = "foe-minds";
    const AUDIENCE: Audience = Audience::Host;
    const BRIEF: Option<Brief> = Some(Brief::CHANGED_BYTES);
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Foe>();
    rules.table::<Mind>();
    rules.tick(Phase::Move, mind::run);
    lag::register(rules);
}

/// At a place that [`footing`] has given.
pub fn add(island: &mut Island, kind: Monster, ground: Vec3) -> Option<FoeId> {
    let id = (0..=u8::MAX).map(FoeId).find(|id| island.get::<Foe>(id).is_none())?;
    let (row, now, at) = (kind.def(), island.clock(), Point::of(ground));
    let lift = [mind::lift(island.grid(), kind, ground, false); 2];
    let leg = Leg { from: at, to: at, lift, yaw: Yaw::default(), began: now, travel: Tenths(0) };
    let antic = if row.gait == Gait::Burrows { Antic::Underground } else { Antic::Roaming };
    let (hearts, most_hearts) = (row.hearts, row.hearts);
    island.put(id, Foe { kind, duty: Duty::Roams, hearts, most_hearts, leg, antic, since: Millis(0), is_cross: false });
    let mind = Mind {
        last_leg: leg,
        post: None,
        target: None,
        boppers: Vec::new(),
        detour: Vec::new(),
        thinks_at: now,
        searches_at: now,
        strikes_at: now,
        calms_at: now,
        sinks_at: now,
    };
    island.put(id, mind);
    Some(id)
}

pub fn remove(island: &mut Island, id: FoeId) {
    island.remove::<Foe>(id);
    island.remove::<Mind>(id);
}

/// One monster's two rows, while they are being changed.
struct Actor {
    id: FoeId,
    foe: Foe,
    mind: Mind,
    now: Millis,
    /// The radius of whoever it is after, with their steed.
    girth: f32,
}

impl Actor {
    fn of(island: &Island, id: FoeId) -> Option<Actor> {
        let (now, girth) = (island.clock(), isles_voxels::body::RADIUS);
        Some(Actor { id, foe: *island.get(&id)?, mind: island.get::<Mind>(&id)?.clone(), now, girth })
    }

    fn all(island: &Island) -> Vec<Actor> {
        island.rows::<Foe>().iter().filter_map(|&(id, _)| Actor::of(island, id)).collect()
    }

    fn store(self, island: &mut Island) {
        island.put(self.id, self.foe);
        island.put(self.id, self.mind);
    }

    fn pop(&mut self, island: &mut Island, by: Option<Slot>) {
        self.foe.begin(Antic::Popped, self.now);
        island.announce(Popped { id: self.id, kind: self.foe.kind, duty: self.foe.duty, by });
    }

    fn feet(&self) -> Vec3 {
        self.foe.leg.feet(self.now)
    }

    /// In the middle of a hop, where that ends.
    fn ground(&self) -> Vec3 {
        let (leg, to) = (&self.foe.leg, self.foe.leg.to.position());
        if leg.from.position().y == to.y { leg.ground(self.now) } else { to }
    }

    fn set_off(&mut self, to: Vec3, lift: u8, yaw: f32, travel: Tenths) {
        let lift = [(self.foe.leg.height(self.now) * 10.0).round() as u8, lift];
        let (from, to, yaw) = (Point::of(self.ground()), Point::of(to), Yaw::of(yaw));
        self.mind.thinks_at = self.now + travel.millis();
        let before = self.foe.leg;
        if before.ends() > self.now || (before.to, before.lift[1], before.yaw) != (to, lift[1], yaw) {
            (self.mind.last_leg, self.foe.leg) = (before, Leg { from, to, lift, yaw, began: self.now, travel });
        }
    }
}
