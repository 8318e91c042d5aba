//! Finding a winding way for the road, outwards from the Star Stone, round whatever the island has already.

use glam::{IVec2, IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{Shape, Tab};
use isles_island::about::About;
use isles_island::fleet::Motion;
use isles_island::steering::{self, Dice, apart};
use isles_island::{Island, Spot, sky};
use isles_voxels::SEA_LEVEL;

use super::paving::ground_under;
use super::road::{NARROW, PADS, Road, WIDE, square, squares_apart};
use super::towers::Level;

/// The road is so many straights of so many cells, which leaves room for a pad inside each bend.
const STRAIGHTS: usize = 13;
const STRAIGHT: i32 = 7;
/// These are in cells.
const STONE_FROM_THE_START: f32 = 8.0;
const OFF_THE_START: f32 = 4.0;
const OFF_A_VEHICLE: f32 = 1.5;
const PAD_FROM_THE_MIDDLE: i32 = 3;
const BETWEEN_PADS: i32 = 6;
/// For each place of the Star Stone.
const STRAIGHTS_TRIED: u32 = 300;
/// How deep it may cut or fill, and how far from the start it looks for the Stone's place. It is fussy at first.
const TRIES: [(i32, f32); 4] = [(1, 7.0), (2, 16.0), (4, 18.0), (5, 40.0)];

struct Surveyor<'a> {
    island: &'a Island,
    start: Vec3,
    park: Option<(IVec2, IVec2)>,
    /// For each column that has been looked at, the height that feet are at there, if it may be built on.
    levels: Vec<Option<Option<i32>>>,
    dice: Dice,
    deepest_cut: i32,
    straights_left: u32,
    /// From the Star Stone.
    way: Vec<IVec3>,
}

pub(super) fn find_a_road(island: &Island) -> Option<Road> {
    let (grid, about) = (island.grid(), About::of(island)?);
    let start = about.start.floor();
    let mut surveyor = Surveyor {
        island,
        start,
        park: isles_terrain::square(sky::climate(island), grid.side()),
        levels: vec![None; grid.side().pow(2) as usize],
        dice: Dice::new([grid.hash(), 0]),
        deepest_cut: 0,
        straights_left: 0,
        way: Vec::new(),
    };
    // Ahead of a newcomer, unless a park is there.
    let ahead = start + Vec3::Z * if surveyor.park.is_some() { 0.0 } else { 4.0 };
    TRIES.into_iter().find_map(|(deepest_cut, reach)| {
        surveyor.deepest_cut = deepest_cut;
        steering::nearest(grid, ahead, reach, |place| surveyor.road_from(place))
    })
}

impl Surveyor<'_> {
    fn road_from(&mut self, place: Vec3) -> Option<Road> {
        let column = place.floor().as_ivec3();
        let stone = column.with_y(self.level(column)?);
        (self.way, self.straights_left) = (vec![stone], STRAIGHTS_TRIED);
        if apart(place, self.start) < STONE_FROM_THE_START || !self.suits(stone, WIDE) || !self.go_on(IVec3::ZERO) {
            return None;
        }
        let steps = self.way[1..].iter().rev().map(|&at| Spot::of(at)).collect();
        let mut road = Road { steps, stone: Spot::of(stone), pads: Vec::new() };
        self.add_pads(&mut road);
        PADS.contains(&road.pads.len()).then_some(road)
    }

    /// Adds straights until it is long enough and far enough, and takes them back if it cannot be.
    fn go_on(&mut self, last_way: IVec3) -> bool {
        let (laid, here) = (self.way.len(), self.way[self.way.len() - 1]);
        let to_come = STRAIGHTS - laid / STRAIGHT as usize;
        let gate_from_the_start = 24.0 + self.island.grid().side() as f32 / 10.0;
        // Bends gain less ground than straights do.
        if apart(here.as_vec3(), self.start) + 0.7 * (to_come as i32 * STRAIGHT) as f32 <= gate_from_the_start {
            return false;
        }
        if to_come == 0 {
            return self.suits(here, WIDE);
        }
        let mut ways = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];
        ways.rotate_left((self.dice.roll() % 4) as usize);
        // It would rather bend, since a tower in a bend has more of the road to watch.
        if let Some(straight_on) = ways.iter().position(|&way| way == last_way) {
            ways[straight_on..].rotate_left(1);
        }
        ways.into_iter().any(|way| {
            self.way.truncate(laid);
            self.straights_left = self.straights_left.saturating_sub(1);
            let is_new = self.way.iter().all(|&at| squares_apart(at, here + way * STRAIGHT) > 0);
            self.straights_left > 0 && is_new && self.lay_a_straight(here, way) && self.go_on(way)
        })
    }

    fn lay_a_straight(&mut self, mut at: IVec3, way: IVec3) -> bool {
        (1..=STRAIGHT).all(|nth| {
            at += way;
            // Bends and ends are level.
            if nth > WIDE && nth <= STRAIGHT - WIDE {
                at.y += self.level(at + way).map_or(0, |level| (level - at.y).signum());
            }
            self.way.push(at);
            self.suits(at, NARROW)
        })
    }

    /// Those with the most of the road in reach come first, and then they are numbered from the Star Stone.
    fn add_pads(&mut self, road: &mut Road) {
        let mut places = Vec::new();
        for pair in self.way.clone().windows(2) {
            let along = pair[1] - pair[0];
            for side in [PAD_FROM_THE_MIDDLE, -PAD_FROM_THE_MIDDLE] {
                let at = pair[0] + IVec3::new(along.z, 0, along.x) * side;
                if !road.is_near(at, NARROW) && self.suits(at, NARROW) {
                    let is_in_reach = |step: &&Spot| apart(step.floor(), Spot::of(at).floor()) <= Level(1).reach();
                    places.push((at, road.steps.iter().filter(is_in_reach).count()));
                }
            }
        }
        let mut chosen: Vec<IVec3> = Vec::new();
        while chosen.len() < *PADS.end() {
            let has_room =
                |(at, _): &&(IVec3, usize)| chosen.iter().all(|&pad| squares_apart(pad, *at) >= BETWEEN_PADS);
            let Some(&(best, _)) = places.iter().filter(has_room).max_by_key(|(_, watched)| watched) else { break };
            chosen.push(best);
        }
        for (at, _) in places {
            if chosen.contains(&at) && !road.pads.contains(&Spot::of(at)) {
                road.pads.push(Spot::of(at));
            }
        }
    }

    fn suits(&mut self, middle: IVec3, half: i32) -> bool {
        square(middle, half).all(|at| self.level(at).is_some_and(|level| (level - middle.y).abs() <= self.deepest_cut))
    }

    fn level(&mut self, column: IVec3) -> Option<i32> {
        let grid = self.island.grid();
        let index = grid.contains(column.with_y(0)).then(|| (column.z * grid.side() as i32 + column.x) as usize)?;
        if self.levels[index].is_none() {
            self.levels[index] = Some(self.look_at(column));
        }
        self.levels[index].flatten()
    }

    /// Dry, wild ground, with nothing on it but what has grown there.
    fn look_at(&self, column: IVec3) -> Option<i32> {
        let (grid, place) = (self.island.grid(), Spot::of(column).floor());
        let ground = ground_under(grid, column);
        let is_in_the_park =
            self.park.is_some_and(|(low, high)| column.xz().cmpge(low - 1).all() && column.xz().cmple(high + 1).all());
        let is_by_a_vehicle = self
            .island
            .rows::<Motion>()
            .iter()
            .any(|(_, vehicle)| apart(vehicle.to.0.position(), place) < vehicle.kind.def().reach + OFF_A_VEHICLE);
        let is_wild = (0..).zip(grid.column(column.x, column.z)).all(|(y, cell)| {
            let (block, is_a_cave) = (cell.def(), y < ground && !cell.is_solid());
            !is_a_cave && block.shape != Shape::Liquid && !matches!(block.tab, Some(Tab::Bricks | Tab::Building))
        });
        let is_free = !is_in_the_park && !is_by_a_vehicle && apart(place, self.start) >= OFF_THE_START;
        (ground >= SEA_LEVEL && is_wild && is_free).then_some(ground + 1)
    }
}
