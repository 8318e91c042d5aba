//! Where each creature is, and what it is doing.
//!
//! The host tells of a whole move at once, and every page works out the places along it. So a creature costs a few
//! bytes every few seconds, however smoothly it is drawn.

use std::f32::consts::PI;

use glam::Vec3;
use isles_catalog::{Act, Creature};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::bodies::{Body, Stance, Yaw};
use crate::{Audience, Brief, Island, Point, Row, Rules, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId(pub u16);

/// A question for vetoes: whether this creature can be treated as any other animal is.
pub struct MayBe(pub CreatureId, pub Treated);

#[derive(Clone, Copy, PartialEq)]
pub enum Treated {
    /// Left to make up its own mind. A feature that refuses writes its courses.
    Roaming,
    /// Or fed.
    Petted,
    Ridden,
    SentAway,
}

/// A fact: one of this kind is to live here. [`MovedIn`] follows.
pub struct Newcomer(pub Creature, pub Vec3);

/// A fact: who a [`Newcomer`] has become.
pub struct MovedIn(pub CreatureId);

/// A move in a line or an arc, and then a rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub kind: Creature,
    #[serde(with = "tight")]
    pub from: Point,
    #[serde(with = "tight")]
    pub to: Point,
    /// How far the middle of the move is above the straight line, in eighths of a cell.
    pub arc: i8,
    pub yaw: Yaw,
    pub began: Millis,
    pub travel: Tenths,
    pub going: Act,
    pub rest: Tenths,
    pub then: Act,
    /// The player who rides it, or whose head it sits on. It is then wherever they are.
    pub with: Option<Slot>,
}

impl Row for Course {
    type Key = CreatureId;
    const NAME: &'static str = "courses";
    const AUDIENCE: Audience = Audience::Everyone;
    const BRIEF: Option<Brief> = Some(Brief::CHANGED_BYTES);
}

/// A point in six bytes, where its three numbers would take nine.
pub(crate) mod tight {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Point;

    pub fn serialize<S: Serializer>(point: &Point, out: S) -> Result<S::Ok, S::Error> {
        point.0.map(u16::to_le_bytes).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Point, D::Error> {
        <[[u8; 2]; 3]>::deserialize(input).map(|bytes| Point(bytes.map(u16::from_le_bytes)))
    }
}

/// Of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tenths(pub u8);

impl Tenths {
    /// Rounded up, and 25.5 s at most.
    pub fn of(seconds: f32) -> Tenths {
        Tenths((seconds * 10.0).ceil() as u8)
    }

    pub fn millis(self) -> Millis {
        Millis(u64::from(self.0) * 100)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub feet: Vec3,
    pub yaw: f32,
    pub act: Act,
}

impl Sighting {
    /// A mount, from its rider's body.
    pub fn under(feet: Vec3, yaw: f32, stance: Stance) -> Sighting {
        let act = match stance {
            Stance::Walking => Act::Walk,
            Stance::Running => Act::Run,
            Stance::Airborne => Act::Jump,
            Stance::Flying => Act::Fly,
            Stance::Swimming => Act::Swim,
            Stance::Standing | Stance::Sitting | Stance::Lying => Act::Stand,
        };
        Sighting { feet, yaw, act }
    }
}

impl Course {
    /// With nothing in mind, so that it makes up its mind in the next tick.
    pub fn idle(kind: Creature, at: Point, yaw: Yaw, now: Millis) -> Course {
        let (travel, rest, act) = Default::default();
        Course { kind, from: at, to: at, arc: 0, yaw, began: now, travel, going: act, rest, then: act, with: None }
    }

    pub fn arrives(&self) -> Millis {
        self.began + self.travel.millis()
    }

    pub fn ends(&self) -> Millis {
        self.arrives() + self.rest.millis()
    }

    /// Leaving aside whoever it is with.
    pub fn at(&self, clock: Millis) -> Sighting {
        let yaw = self.yaw.radians();
        if clock >= self.arrives() || self.travel == Tenths(0) {
            return Sighting { feet: self.to.position(), yaw, act: self.then };
        }
        let share = clock.since(self.began).seconds() / self.travel.millis().seconds();
        let feet = along(self.from.position(), self.to.position(), f32::from(self.arc) / 8.0, share);
        Sighting { feet, yaw, act: self.going }
    }
}

/// A place on a move. A hop goes up before it goes on, or on before it goes down, and so clears the step's corner.
pub fn along(from: Vec3, to: Vec3, arc: f32, share: f32) -> Vec3 {
    let across = match to.y - from.y {
        0.3.. if arc > 0.0 => share * share,
        ..-0.3 if arc > 0.0 => share * (2.0 - share),
        _ => share,
    };
    from.lerp(to, across).with_y(from.y + (to.y - from.y) * share + arc * (share * PI).sin())
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Course>();
}

/// Where the host has it.
pub fn sight(island: &Island, id: CreatureId, clock: Millis) -> Option<Sighting> {
    let course = island.get::<Course>(&id)?;
    Some(match course.with.and_then(|slot| island.get::<Body>(&slot)) {
        Some(body) if course.kind.def().mount.is_some() => {
            Sighting::under(body.feet.position(), body.yaw.radians(), body.stance)
        }
        Some(body) => Sighting {
            feet: body.feet.position() + Vec3::Y * isles_voxels::body::HEIGHT,
            yaw: body.yaw.radians(),
            act: Act::Stand,
        },
        None => course.at(clock),
    })
}

/// Whether a flier is sitting on this player's head.
pub fn sits_on(island: &Island, slot: Slot) -> bool {
    island.rows::<Course>().iter().any(|(_, course)| course.with == Some(slot) && course.kind.def().mount.is_none())
}
