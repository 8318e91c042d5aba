//! The animals that an island starts with.

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::{Creature, Haunt};
use isles_island::about::About;
use isles_island::creatures::Course;
use isles_island::quests::{Claimed, IsClear};
use isles_island::steering::{self, Dice};
use isles_island::{Island, Point, sky};
use isles_terrain::Kind;
use isles_voxels::{Build, Bulk, Grid, SEA_LEVEL, Water};

use super::{Haunts, habitat};

const TRIES: usize = 600;
/// From the start, in cells: in sight of a newcomer, and not under their first blocks.
const MEADOW: (f32, f32) = (17.0, 34.0);
const PASTURE: (f32, f32) = (24.0, 48.0);

pub(super) fn bring_the_first(island: &mut Island) {
    let Some(&About { id, start, .. }) = About::of(island) else { return };
    let (climate, most) = (sky::climate(island), super::most(island));
    for &kind in Creature::ALL {
        let starts = kind.def().starts;
        let on_a_cozy_one = match climate {
            Kind::Sunny | Kind::Flat | Kind::FunPark | Kind::Racing => starts.sunny,
            Kind::Snowy => starts.snowy,
            Kind::Candy => starts.candy,
            Kind::Volcano => starts.volcano,
        };
        for index in 0..usize::from(on_a_cozy_one) * most / 64 {
            let mut dice = Dice::new([u128::from_le_bytes(id.0) as u64, (kind as u64) << 32 | (index as u64) << 48]);
            if let Some(feet) = find_a_home(island, kind, start.floor(), &mut dice) {
                super::add(island, kind, feet, &mut dice);
            }
        }
    }
}

/// Each finds a new home, as it would have on the island as it is now.
pub(super) fn make_way(island: &mut Island, Claimed: &Claimed) {
    let Some(start) = About::of(island).map(|about| about.start.floor()) else { return };
    for (id, Course { kind, to, yaw, .. }) in island.rows::<Course>().to_vec() {
        if island.ask(&IsClear(to.position())).is_ok() || kind.def().haunt == Haunt::Lair {
            continue;
        }
        match find_a_home(island, kind, start, &mut Dice::new([id.0.into(), 0])) {
            Some(feet) => {
                island.put(id, Haunts { home: Point::of(feet), last: Point::of(feet), yaw });
                island.put(id, Course::idle(kind, Point::of(feet), yaw, island.clock()));
            }
            None => super::remove(island, id),
        }
    }
}

fn find_a_home(island: &Island, kind: Creature, start: Vec3, dice: &mut Dice) -> Option<Vec3> {
    let square = isles_terrain::square(sky::climate(island), island.grid().side());
    let is_wild = |feet: &Vec3| {
        let column = feet.xz().floor().as_ivec2();
        square.is_none_or(|(low, high)| column.clamp(low, high) != column) && island.ask(&IsClear(*feet)).is_ok()
    };
    (0..TRIES).find_map(|_| try_a_place(island.grid(), kind, start, dice).filter(is_wild))
}

fn try_a_place(grid: &Grid, kind: Creature, start: Vec3, dice: &mut Dice) -> Option<Vec3> {
    let (row, side) = (kind.def(), grid.side() as f32);
    // A bigger island spreads them further.
    let mut within = |(nearest, furthest): (f32, f32)| {
        start + steering::heading(dice.yaw()) * dice.between(nearest, furthest * side / 128.0)
    };
    let column = match row.haunt {
        Haunt::Meadow | Haunt::Flowers => within(MEADOW),
        Haunt::Pasture => within(PASTURE),
        Haunt::Shore | Haunt::Sea => within((PASTURE.0, 90.0)),
        Haunt::Lair => return None,
    };
    let top = (column.floor() + 0.5).with_y(habitat::top(grid, column));
    let is_ground = grid.get((top - Vec3::Y).floor().as_ivec3()).def().natural;
    let water_at = |place: Vec3| Water::under(grid, place).filter(|water| !water.is_lava);
    let suits = match row.haunt {
        Haunt::Meadow | Haunt::Lair => is_ground && top.y > SEA_LEVEL as f32 + 2.0,
        Haunt::Pasture => {
            let ridden = Build::ridden(kind).map_or(Bulk::of(kind), |build| build.bulk);
            let with_room_to_turn = Bulk { radius: ridden.radius + 1.0, ..ridden };
            is_ground && top.y > SEA_LEVEL as f32 + 2.0 && with_room_to_turn.fits(grid, top)
        }
        Haunt::Flowers => is_ground && habitat::flowers_near(grid, top, 1).next().is_some(),
        Haunt::Shore => {
            is_ground && top.y <= SEA_LEVEL as f32 + 1.0 && steering::nearest(grid, top, 2.0, water_at).is_some()
        }
        // Near enough to the coast to be seen from it.
        Haunt::Sea => water_at(top).is_some_and(|water| water.depth() <= f32::from(row.depth) + 3.0),
    };
    suits.then(|| habitat::place(grid, kind, top)).flatten()
}
