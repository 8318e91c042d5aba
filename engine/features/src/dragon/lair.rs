//! Where the wild dragon sleeps: level ground at the foot of the volcano, well away from the start.

use glam::Vec3;
use isles_catalog::Creature;
use isles_island::about::About;
use isles_island::creatures::{Course, CreatureId, MovedIn, Newcomer};
use isles_island::steering::{self, apart};
use isles_island::{Audience, Island, Point, Row, Rules, sky};
use isles_terrain::Kind;
use isles_voxels::{Bulk, Grid};
use serde::{Deserialize, Serialize};

/// These are in cells. Nobody wakes it by building round the start, or fetching a vehicle from there.
const FROM_THE_START: f32 = 34.0;
const FROM_THE_CRATER: f32 = 20.0;
const ANYWHERE: f32 = 364.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lair {
    pub dragon: CreatureId,
    pub bed: Point,
}

impl Row for Lair {
    type Key = ();
    const NAME: &'static str = "dragon-lair";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Lair>();
    rules.settle::<Lair>(|island| {
        let Some(about) = About::of(island).filter(|_| sky::climate(island) == Kind::Volcano) else { return };
        let start = about.start.floor();
        let foot = isles_terrain::crater(island.grid()).map_or(start, |it| it.move_towards(start, FROM_THE_CRATER));
        if let Some(bed) = bed_near(island, foot) {
            island.announce(Newcomer(Creature::Dragon, bed));
        }
    });
    rules.on(|island, &MovedIn(dragon)| {
        if let Some(&course) = island.get::<Course>(&dragon).filter(|course| course.kind == Creature::Dragon) {
            island.put((), Lair { dragon, bed: course.to });
        }
    });
}

/// The island's own, whether it is wild or tame just now.
pub(super) fn dragon(island: &Island) -> Option<(CreatureId, Course)> {
    let id = island.get::<Lair>(&())?.dragon;
    Some((id, *island.get::<Course>(&id).filter(|course| course.kind == Creature::Dragon)?))
}

/// Dry ground for it, at most a step up or two down from `near`.
pub(super) fn footing(grid: &Grid, near: Vec3) -> Option<Vec3> {
    let footing = steering::footing(grid, Bulk::of(Creature::Dragon), 0.0, near, (1.0, 2.0))?;
    (footing.depth == 0.0 && !footing.is_on_furniture).then_some(footing.feet)
}

/// Its own bed, or a new one if that has been built over or dug away.
pub(super) fn bed(island: &mut Island) -> Option<Vec3> {
    let lair = *island.get::<Lair>(&())?;
    let bed = footing(island.grid(), lair.bed.position()).or_else(|| bed_near(island, lair.bed.position()))?;
    island.put((), Lair { bed: Point::of(bed), ..lair });
    Some(bed)
}

/// With room for a fight if there is any, and else wherever it fits.
fn bed_near(island: &Island, near: Vec3) -> Option<Vec3> {
    let (grid, start) = (island.grid(), About::of(island)?.start.floor());
    [3, 2, 1, 0].into_iter().find_map(|room: i32| {
        steering::nearest(grid, near, ANYWHERE, |column| {
            let at = Some(column.floor().as_ivec3().with_y(1)).filter(|&at| grid.contains(at))?;
            let ground = at.with_y(grid.ground_height(at.x, at.z));
            let feet = ground.as_vec3() + Vec3::new(0.5, 1.0, 0.5);
            let is_level = |(x, z)| {
                let at = ground + glam::IVec3::new(x, 0, z);
                let [under, over] = [at, at + glam::IVec3::Y].map(|at| grid.get(at));
                under.is_solid() && under.def().natural && !over.is_solid() && !over.def().thick
            };
            let mut patch = (-room..=room).flat_map(|x| (-room..=room).map(move |z| (x, z)));
            (apart(feet, start) >= FROM_THE_START && (room == 0 || patch.all(is_level))).then(|| footing(grid, feet))?
        })
    })
}
