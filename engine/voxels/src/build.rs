//! How big a moving body is, and how quick.

use glam::{IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{Creature, Gear, Line, Vehicle, Way};

use crate::Grid;
use crate::body::{CEILING, FLY_SPEED, HEIGHT, JUMP_SPEED, RADIUS, RUN_SPEED, SWIM_SPEED, WALK_SPEED};

/// Touching a cell is not being inside it.
pub(crate) const SKIN: f32 = 1e-3;
/// From the saddle to the top of a rider's head.
const RIDER_HEIGHT: f32 = 1.15;
const MOUNT_SWIM_SPEED: f32 = 3.6;
const SKATES_ACCELERATION: f32 = 16.0;
const SKATES_DRAG: f32 = 4.0;

/// An upright box, placed by the middle of its floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bulk {
    pub radius: f32,
    pub height: f32,
}

impl Bulk {
    pub fn of(kind: Creature) -> Bulk {
        Bulk { radius: kind.def().radius, height: kind.def().height }
    }

    /// Whether it is within the invisible walls and clear of everything solid.
    pub fn fits(self, grid: &Grid, feet: Vec3) -> bool {
        feet.is_finite() && feet.y <= CEILING && is_clear(grid, self.cells_touched(feet))
    }

    pub fn overlaps(self, feet: Vec3, cell: IVec3) -> bool {
        let (low, high) = self.cells_touched(feet);
        cell.cmpge(low).all() && cell.cmple(high).all()
    }

    /// The lowest and the highest.
    pub fn cells_touched(self, feet: Vec3) -> (IVec3, IVec3) {
        let low = feet - Vec3::new(self.radius, 0.0, self.radius) + SKIN;
        let high = feet + Vec3::new(self.radius, self.height, self.radius) - SKIN;
        (low.floor().as_ivec3(), high.floor().as_ivec3())
    }
}

/// Whether the cells from `low` to `high` are all within the invisible walls, and none is solid.
pub fn is_clear(grid: &Grid, (low, high): (IVec3, IVec3)) -> bool {
    let clear = |x, z| (low.y..=high.y).all(|y| !grid.get(IVec3::new(x, y, z)).is_solid());
    let inside = low.min_element() >= 0 && high.xz().max_element() < grid.side() as i32;
    inside && (low.z..=high.z).all(|z| (low.x..=high.x).all(|x| clear(x, z)))
}

/// Speeds are in cells a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub bulk: Bulk,
    pub walk: f32,
    pub run: f32,
    pub swim: f32,
    /// These two are 0 for one that cannot.
    pub jump: f32,
    pub fly: f32,
    /// Flying in a hurry, for one that is any quicker then.
    pub swoop: f32,
    /// On the ground: how quickly it gets going, and how quickly it stops when let go.
    pub acceleration: f32,
    pub drag: f32,
    /// How far under the surface its feet are when it floats.
    pub draft: f32,
    /// For one that lives in the water, the least that it will go into.
    pub needs_depth: Option<u8>,
}

impl Build {
    /// It floats with its chin just dry.
    pub const PERSON: Build = Build {
        bulk: Bulk { radius: RADIUS, height: HEIGHT },
        walk: WALK_SPEED,
        run: RUN_SPEED,
        swim: SWIM_SPEED,
        jump: JUMP_SPEED,
        fly: FLY_SPEED,
        swoop: 0.0,
        acceleration: 45.0,
        drag: 45.0,
        draft: 0.9,
        needs_depth: None,
    };

    /// A mount and its rider, as one. `None` for a kind that nobody rides.
    pub fn ridden(kind: Creature) -> Option<Build> {
        let (row, mount) = (kind.def(), kind.def().mount?);
        Some(Build {
            bulk: Bulk { radius: row.radius, height: row.height.max(mount.saddle + RIDER_HEIGHT) },
            walk: mount.walk,
            run: mount.run,
            swim: MOUNT_SWIM_SPEED,
            jump: mount.jump,
            fly: row.flight.0,
            swoop: row.flight.1,
            draft: row.draft,
            needs_depth: (row.way == Way::Swims).then_some(row.depth),
            ..Build::PERSON
        })
    }

    /// A vehicle, with everyone aboard.
    pub fn driven(kind: Vehicle) -> Build {
        let row = kind.def();
        let bulk = Bulk { radius: row.radius, height: row.height };
        Build { bulk, walk: row.walk, run: row.run, jump: 0.0, fly: 0.0, draft: row.draft, ..Build::PERSON }
    }

    pub fn wearing(self, gear: Gear) -> Build {
        let times = gear.def().speed;
        let (walk, run) = (self.walk * times, self.run * times);
        match gear.def().line {
            Line::Shoes => Build { walk, run, swim: self.swim * times, ..self },
            Line::Skates => Build { walk, run, acceleration: SKATES_ACCELERATION, drag: SKATES_DRAG, ..self },
            Line::Wings => Build { fly: self.fly * times, ..self },
            Line::Suit | Line::Weapons => self,
        }
    }
}

impl Default for Build {
    fn default() -> Build {
        Build::PERSON
    }
}
