//! Finding a way through the cells, for whatever moves by itself: where a box can stand, and how far it can go.

use std::f32::consts::TAU;

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_catalog::Shape;
use isles_voxels::{Bulk, Grid, Water, is_clear};

use crate::Point;
use crate::creatures::along;

/// How far apart the places are that a line is tried at.
pub const STRIDE: f32 = 0.5;
/// More than a place is rounded by in a row.
const ROUNDING: f32 = 0.03;

/// Somewhere to stand or float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    pub feet: Vec3,
    /// Of the water that it stands or floats in; 0 on dry land.
    pub depth: f32,
    pub is_afloat: bool,
    pub is_lava: bool,
    /// Its middle is held up, and not only an edge.
    pub is_firm: bool,
    /// It is on a fence or a table, which nothing hops onto.
    pub is_on_furniture: bool,
}

/// The highest footing in the column of `near`, from `rise` above it to `drop` below. With a `draft` of 0 it sinks.
pub fn footing(grid: &Grid, bulk: Bulk, draft: f32, near: Vec3, (rise, drop): (f32, f32)) -> Option<Footing> {
    let (highest, lowest) = (near.y + rise + ROUNDING, near.y - drop - ROUNDING);
    let bulk = slimmed(bulk);
    for level in (1.max(lowest.ceil() as i32)..=(highest + draft).floor() as i32).rev() {
        let feet = near.with_y(level as f32);
        let shape = |below: i32| grid.get(feet.floor().as_ivec3() - IVec3::Y * below).def().shape;
        if draft > 0.0 && shape(1) == Shape::Liquid && shape(0) != Shape::Liquid {
            let afloat = feet - Vec3::Y * draft;
            if let Some(water) = Water::under(grid, feet).filter(|_| afloat.y >= lowest && bulk.fits(grid, afloat)) {
                let (depth, is_lava) = (water.depth(), water.is_lava);
                let is_on_furniture = false;
                return Some(Footing { feet: afloat, depth, is_afloat: true, is_lava, is_firm: true, is_on_furniture });
            }
        }
        if feet.y <= highest
            && let Some(standing) = standing(grid, bulk, feet)
        {
            return Some(standing);
        }
    }
    None
}

fn standing(grid: &Grid, bulk: Bulk, feet: Vec3) -> Option<Footing> {
    let (low, high) = bulk.cells_touched(feet);
    let beneath = (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| IVec3::new(x, low.y - 1, z)));
    let mut ground = beneath.map(|at| grid.get(at)).filter(|cell| cell.is_solid()).peekable();
    ground.peek().filter(|_| bulk.fits(grid, feet))?;
    let water = Water::under(grid, feet).filter(|water| water.surface > feet.y);
    Some(Footing {
        feet,
        depth: water.map_or(0.0, |water| water.surface - feet.y),
        is_afloat: false,
        is_lava: water.is_some_and(|water| water.is_lava),
        is_firm: grid.get(feet.floor().as_ivec3() - IVec3::Y).is_solid(),
        is_on_furniture: ground.any(|cell| cell.def().shape != Shape::Cube),
    })
}

/// A little smaller, so that what was clear is still clear once its place has been rounded.
pub fn slimmed(bulk: Bulk) -> Bulk {
    Bulk { radius: bulk.radius - ROUNDING, height: bulk.height - ROUNDING }
}

/// The places on the way from `from` to `to`, a stride apart, for as long as nothing solid is touched.
pub fn line(grid: &Grid, bulk: Bulk, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> {
    let strides = (from.distance(to) / STRIDE).ceil().min(256.0);
    let place = move |stride: f32| rounded(from.lerp(to, stride / strides));
    (1..=strides as u32).map(|stride| stride as f32).map_while(move |stride| {
        let (behind, ahead) = (slimmed(bulk).cells_touched(place(stride - 1.0)), bulk.cells_touched(place(stride)));
        is_clear(grid, (behind.0.min(ahead.0), behind.1.max(ahead.1))).then_some(place(stride))
    })
}

/// Whether the whole of that way is clear.
pub fn reaches(grid: &Grid, bulk: Bulk, from: Vec3, to: Vec3) -> bool {
    line(grid, bulk, from, to).last().unwrap_or(from).distance(to) < ROUNDING
}

/// As a row will hold it, which may be in the next cell.
pub fn rounded(place: Vec3) -> Vec3 {
    Point::of(place).position()
}

/// Whether a hop, a leap or a dive keeps the middle of a body out of everything. Its feet may brush a corner.
pub fn is_clear_arc(grid: &Grid, bulk: Bulk, from: Vec3, to: Vec3, arc: f32) -> bool {
    let middle = Bulk { radius: bulk.radius / 2.0, ..slimmed(bulk) };
    let places = ((from.distance(to) + 2.0 * arc.abs()) * 6.0).clamp(8.0, 96.0) as u8;
    (1..=places).all(|place| middle.fits(grid, along(from, to, arc, f32::from(place) / f32::from(places))))
}

/// A level direction.
pub fn heading(yaw: f32) -> Vec3 {
    Vec3::new(yaw.sin(), 0.0, yaw.cos())
}

pub fn bearing(from: Vec3, to: Vec3) -> f32 {
    (to.x - from.x).atan2(to.z - from.z)
}

/// Leaving height aside.
pub fn apart(one: Vec3, other: Vec3) -> f32 {
    one.xz().distance(other.xz())
}

/// `yaw`, and then further and further to each side of it, by twelfths of a turn.
pub fn fan(yaw: f32, to_each_side: u8) -> impl Iterator<Item = f32> {
    let turn = |index: u8| f32::from(index.div_ceil(2)) * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    (0..=2 * to_each_side).map(move |index| yaw + turn(index) * TAU / 12.0)
}

/// Asks `find` about `centre`, and then about the columns in wider and wider rings. Far out, it skips some.
pub fn nearest<T>(grid: &Grid, centre: Vec3, reach: f32, mut find: impl FnMut(Vec3) -> Option<T>) -> Option<T> {
    /// A ring that leaves the island is pressed against its wall, with this much room.
    const MARGIN: f32 = 1.5;
    if let Some(found) = find(centre) {
        return Some(found);
    }
    let (middle, far_side) = (centre.xz().floor() + 0.5, Vec2::splat(grid.side() as f32 - MARGIN));
    let mut radius = 1.0;
    while radius <= reach {
        let gap = (radius / 10.0).max(1.0);
        let columns = (radius * TAU / gap).ceil();
        for index in 0..columns as u32 {
            let column = middle + (Vec2::from_angle(index as f32 / columns * TAU) * radius).round();
            let column = column.clamp(Vec2::splat(MARGIN), far_side);
            if let Some(found) = find(Vec3::new(column.x, centre.y, column.y)) {
                return Some(found);
            }
        }
        radius += gap;
    }
    None
}

/// Chance for one choice. It is not the island's, so nothing else that happens there changes the choice.
pub struct Dice(u64);

impl Dice {
    pub fn new(seeds: [u64; 2]) -> Dice {
        Dice(crate::chance::mix(seeds[0]) ^ seeds[1])
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(crate::chance::STEP);
        crate::chance::mix(self.0)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.roll() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn percent(&mut self, chance: u64) -> bool {
        self.roll() % 100 < chance
    }

    pub fn yaw(&mut self) -> f32 {
        self.between(0.0, TAU)
    }
}
