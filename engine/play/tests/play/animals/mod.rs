//! The island's animals, and what their tests share.

mod big;
mod care;
mod flying;
mod riding;
mod sea;

use std::sync::LazyLock;

use glam::{IVec3, Vec3};
use isles_catalog::{Act, BlockId, Cell, Creature, Item, Shape, Way};
use isles_features::animals::{self, Feed, Haunts, Invite};
use isles_island::creatures::{self, Course, CreatureId, Sighting};
use isles_island::{Island, Spot, sky, steering};
use isles_terrain::{Kind, Size};
use isles_voxels::{Bulk, Grid, Water};
use isles_wire::Millis;

use crate::party::*;

const STEP: Millis = Millis(200);
const TWENTY_MINUTES: u64 = 20 * 60_000;
/// Long enough for any to have found a bed, or woken.
const SETTLING: Millis = Millis(70_000);

/// One animal at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    seen: Sighting,
    course: Course,
    /// `None` around dusk and dawn.
    is_night: Option<bool>,
}

/// An island that nobody visits for twenty minutes, from mid-morning through a night and into the next day.
struct Watch {
    climate: Kind,
    grid: Grid,
    start: Vec3,
    lives: Vec<Life>,
}

struct Life {
    kind: Creature,
    home: Vec3,
    moments: Vec<Moment>,
}

static WATCHES: LazyLock<Vec<Watch>> =
    LazyLock::new(|| Kind::ALL.map(|kind| watch(new_island(kind), TWENTY_MINUTES)).into());

fn new_island(kind: Kind) -> Island {
    make(isles_play::rules(), kind, Size::Cozy, "Zoo")
}

fn watch(mut island: Island, span_ms: u64) -> Watch {
    let life = |(id, course): &(CreatureId, Course)| Life {
        kind: course.kind,
        home: island.get::<Haunts>(id).unwrap().home.position(),
        moments: Vec::new(),
    };
    let mut lives: Vec<Life> = island.rows().iter().map(life).collect();
    for _ in 0..span_ms / STEP.0 {
        island.pass_time(STEP);
        island.tick();
        island.take_changes();
        // Between ticks, so that the middles of short hops are seen too.
        let now = island.clock() + Millis(island.clock().0 / STEP.0 * 37 % STEP.0);
        let is_night =
            Some(sky::is_night(&island, now)).filter(|&it| it == sky::is_night(&island, now.since(SETTLING)));
        for (life, &(_, course)) in lives.iter_mut().zip(island.rows::<Course>()) {
            life.moments.push(Moment { seen: course.at(now), course, is_night });
        }
    }
    Watch {
        climate: sky::climate(&island),
        start: near_start(&island, 0, 0, 0).as_vec3(),
        grid: island.grid().clone(),
        lives,
    }
}

/// Each with its island. There must be some.
fn lives_of(is_wanted: impl Fn(Creature) -> bool) -> Vec<(&'static Watch, &'static Life)> {
    let all = WATCHES.iter().flat_map(|watch| watch.lives.iter().map(move |life| (watch, life)));
    let wanted: Vec<_> = all.filter(|(_, life)| is_wanted(life.kind)).collect();
    assert!(!wanted.is_empty());
    wanted
}

impl Life {
    /// The share of its days, or of its nights, for which something is so.
    fn share(&self, at_night: bool, is_so: impl Fn(&Sighting) -> bool) -> f32 {
        let moments = || self.moments.iter().filter(|moment| moment.is_night == Some(at_night));
        moments().filter(|moment| is_so(&moment.seen)).count() as f32 / moments().count() as f32
    }

    fn has_been(&self, act: Act) -> bool {
        self.moments.iter().any(|moment| moment.seen.act == act)
    }

    fn distance_covered(&self) -> f32 {
        self.moments.windows(2).map(|pair| pair[0].seen.feet.distance(pair[1].seen.feet)).sum()
    }

    /// Clear of every block, but for a foot that brushes the corner of a step; near home; and never popping about.
    #[track_caller]
    fn assert_behaves(&self, watch: &Watch) {
        let (row, what) = (self.kind.def(), (watch.climate, self.kind));
        for pair in self.moments.windows(2) {
            let Moment { seen, course, .. } = pair[1];
            let radius = if course.arc == 0 { row.radius - 0.05 } else { row.radius / 3.0 };
            let fits = Bulk { radius, height: row.height - 0.15 }.fits(&watch.grid, seen.feet + Vec3::Y * 0.1);
            assert!(fits, "{what:?} is in a block: {:?}", pair[1]);
            assert!(steering::apart(seen.feet, self.home) < row.range + 4.0, "{what:?} has wandered to {seen:?}");
            assert!(seen.feet.distance(pair[0].seen.feet) < 3.5, "{what:?} has popped: {pair:?}");
            assert!(self.kind.acts().contains(&seen.act), "{what:?} has no {:?} among its acts", seen.act);
        }
        assert!(
            self.distance_covered() > 60.0,
            "{what:?} has gone only {} from {}",
            self.distance_covered(),
            self.home
        );
    }
}

fn water_at(grid: &Grid, feet: Vec3) -> Option<Water> {
    Water::under(grid, feet + Vec3::Y * 0.1).filter(|water| water.surface > feet.y + 0.1)
}

fn block(low: [i32; 3], high: [i32; 3], block: BlockId) -> Vec<([i32; 3], Cell)> {
    let columns = (low[0]..=high[0]).flat_map(|x| (low[2]..=high[2]).map(move |z| (x, z)));
    columns.flat_map(|(x, z)| (low[1]..=high[1]).map(move |y| ([x, y, z], Cell::of(block)))).collect()
}

/// From 5 to 13 cells ahead of the start and 25 wide, with its surface `below` the lawn.
fn pool(depth: i32, below: i32) -> Vec<([i32; 3], Cell)> {
    [
        block([-12, -below, 5], [12, -1, 13], BlockId::AIR),
        block([-12, -below - depth, 5], [12, -below - 1, 13], BlockId::WATER),
    ]
    .concat()
}

fn party_with(cells: &[([i32; 3], Cell)]) -> Party {
    Party::of_two_on(lawn_with(cells))
}

impl Party {
    fn invitation(&self, kind: Creature, [x, y, z]: [i32; 3]) -> Invite {
        Invite { kind, at: Spot::of(self.at(x, y, z)) }
    }

    #[track_caller]
    fn invite(&mut self, kind: Creature, at: [i32; 3]) -> CreatureId {
        self.act(OWNER, &self.invitation(kind, at));
        self.island().rows::<Course>().last().unwrap().0
    }

    #[track_caller]
    fn befriend(&mut self, kind: Creature, at: [i32; 3]) -> CreatureId {
        let id = self.invite(kind, at);
        self.act(OWNER, &Feed(id, Item::Apple));
        id
    }

    /// Counted from the start cell's corner.
    fn sight(&self, id: CreatureId) -> Sighting {
        let seen = creatures::sight(self.island(), id, self.island().clock()).expect("it is here");
        Sighting { feet: seen.feet - self.at(0, 0, 0).as_vec3(), ..seen }
    }

    fn place_of(&self, who: usize) -> Vec3 {
        self.feet(who) - self.at(0, 0, 0).as_vec3()
    }

    fn is_wet(&self, place: Vec3) -> bool {
        let cell: IVec3 = self.at(0, 0, 0) + (place + Vec3::Y * 0.1).floor().as_ivec3();
        self.island().grid().get(cell).def().shape == Shape::Liquid
    }
}

#[test]
fn no_animal_starts_on_a_fun_parks_plaza_or_a_race_track() {
    for watch in WATCHES.iter().filter(|watch| matches!(watch.climate, Kind::FunPark | Kind::Racing)) {
        let (low, high) = isles_terrain::square(watch.climate, watch.grid.side()).unwrap();
        let mut homes = watch.lives.iter().map(|life| glam::vec2(life.home.x, life.home.z).floor().as_ivec2());
        assert!(homes.all(|home| home.clamp(low, high) != home));
    }
}

#[test]
fn a_cozy_sunny_island_starts_with_its_small_animals_and_each_kind_of_island_with_its_own() {
    let count = |climate: usize, kind| WATCHES[climate].lives.iter().filter(|life| life.kind == kind).count();
    let small = [Creature::Bunny, Creature::Chick, Creature::Sheep, Creature::Duck, Creature::Butterfly];
    assert_eq!(small.map(|kind| count(0, kind)), [4, 4, 3, 3, 4]);
    for (index, watch) in WATCHES.iter().enumerate() {
        for &kind in Creature::ALL {
            let starts = kind.def().starts;
            let wanted =
                *[starts.sunny, starts.snowy, starts.candy, starts.volcano].get(index).unwrap_or(&starts.sunny);
            assert_eq!(count(index, kind), wanted.into(), "{kind:?} on {:?}", watch.climate);
        }
        let has = |kind| count(index, kind) > 0;
        let snowy = [Creature::Penguin, Creature::Seal, Creature::Reindeer, Creature::PolarBear];
        assert_eq!(snowy.map(has), [watch.climate == Kind::Snowy; 4]);
        assert_eq!(has(Creature::Unicorn), watch.climate == Kind::Candy);
        assert_eq!(watch.lives.iter().any(|life| life.kind.def().way == Way::Swims), watch.climate != Kind::Volcano);
    }
}

#[test]
fn small_animals_potter_about_by_day_and_sleep_by_night_and_a_duck_takes_to_the_water() {
    for (watch, life) in
        lives_of(|kind| matches!(kind, Creature::Bunny | Creature::Chick | Creature::Sheep | Creature::Duck))
    {
        life.assert_behaves(watch);
        assert_eq!([true, false].map(|at_night| life.share(at_night, |seen| seen.act == Act::Sleep)), [1.0, 0.0]);
        assert!(life.has_been(Act::Eat));
        assert_eq!(life.has_been(Act::Swim), life.kind == Creature::Duck, "{:?}", life.kind);
    }
}

#[test]
fn a_bigger_island_starts_with_more_and_has_room_for_more() {
    let islands = Size::ALL.map(|size| make(isles_play::rules(), Kind::Sunny, size, ""));
    let [cozy, big, huge] = islands.each_ref().map(|island| island.rows::<Course>().len());
    assert_eq!(islands.each_ref().map(animals::most), [64, 96, 128]);
    assert!(cozy < big && big < huge && huge == 2 * cozy && cozy <= 64 - 16);
}
