//! The shape of the ground: coast, beaches, hills and ponds, as one height for each column.

use glam::{IVec2, IVec3, Vec2};
use isles_voxels::{Grid, HEIGHT, SEA_LEVEL};

use crate::dice::Dice;
use crate::kind::Size;
use crate::mountain::Mountain;
use crate::noise::{Noise, ease, mix};
use crate::recipes::{Landmark, Recipe};
use crate::square;
use crate::strata::{Ground, MEADOW, Palette};

const SEA_BED: i32 = SEA_LEVEL - 8;
/// Open water kept between the coast and the invisible walls.
const MOAT: f32 = 9.0;
/// The ground is level this far from the start, and is back to its own shape at twice that.
pub(crate) const CLEARING: f32 = 11.0;
const MOUNTAIN_RADIUS: f32 = 22.0;

pub(crate) struct Relief {
    side: i32,
    /// The y of each column's top block and what ground it is, row by row.
    columns: Vec<(u8, Ground)>,
    pub peaks: Vec<IVec2>,
}

/// A round hill or a pond.
struct Spot {
    centre: Vec2,
    radius: f32,
}

struct Sculptor<'a> {
    recipe: &'a Recipe,
    half: f32,
    bays: Noise,
    coves: Noise,
    beaches: Noise,
    hills: Noise,
    mountains: Vec<Mountain>,
    knolls: Vec<Spot>,
    ponds: Vec<Spot>,
}

/// How far a place is from the middle of the clearing. A square's edge counts as a step inside the clearing's.
pub(crate) fn from_start(recipe: &Recipe, from_centre: Vec2) -> f32 {
    match recipe.square {
        Some(_) => CLEARING - 1.0 + (from_centre.abs() - square::REACH as f32).max(Vec2::ZERO).length(),
        None => from_centre.length(),
    }
}

impl Relief {
    pub fn shape(recipe: &Recipe, size: Size, dice: &mut Dice) -> Relief {
        let side = size.side() as i32;
        let sculptor = Sculptor::new(recipe, size, dice);
        let columns = (0..side).flat_map(|z| (0..side).map(move |x| Vec2::new(x as f32, z as f32)));
        let columns =
            columns.map(|place| sculptor.column(place)).map(|(height, ground)| (height as u8, ground)).collect();
        Relief { side, columns, peaks: sculptor.mountains.iter().map(|mountain| mountain.centre.as_ivec2()).collect() }
    }

    pub fn centre(&self) -> IVec2 {
        IVec2::splat(self.side / 2)
    }

    pub fn height(&self, column: IVec2) -> i32 {
        i32::from(self.columns[self.index(column)].0)
    }

    pub fn ground(&self, column: IVec2) -> Ground {
        self.columns[self.index(column)].1
    }

    pub fn reshape(&mut self, column: IVec2, height: i32, ground: Ground) {
        let index = self.index(column);
        self.columns[index] = (height as u8, ground);
    }

    /// Beyond the edge the last column goes on.
    fn index(&self, column: IVec2) -> usize {
        let column = column.clamp(IVec2::ZERO, IVec2::splat(self.side - 1));
        (column.y * self.side + column.x) as usize
    }

    /// The cell that rests on the ground.
    pub fn above(&self, column: IVec2) -> IVec3 {
        IVec3::new(column.x, self.height(column) + 1, column.y)
    }

    pub fn fill(&self, palette: &Palette) -> Grid {
        let made: Vec<_> = (0..HEIGHT).map(|height| Ground::ALL.map(|ground| palette.column(ground, height))).collect();
        let mut cells = Vec::with_capacity(self.columns.len() * HEIGHT as usize);
        for &(height, ground) in &self.columns {
            cells.extend_from_slice(&made[usize::from(height)][ground as usize]);
        }
        Grid::from_cells(self.side as u32, cells).expect("there is one column for each height")
    }
}

impl Sculptor<'_> {
    fn new<'a>(recipe: &'a Recipe, size: Size, dice: &mut Dice) -> Sculptor<'a> {
        let half = size.side() as f32 / 2.0;
        let mut sculptor = Sculptor {
            recipe,
            half,
            bays: Noise::new(dice, half * 0.62),
            coves: Noise::new(dice, 17.0),
            beaches: Noise::new(dice, 40.0),
            hills: Noise::new(dice, 30.0),
            mountains: Vec::new(),
            knolls: Vec::new(),
            ponds: Vec::new(),
        };
        if recipe.peaks > 0.0 {
            sculptor.raise_mountains(size, dice);
        }
        for _ in 0..size.scale(recipe.ponds) {
            let radius = dice.between(4.0, 6.0);
            sculptor.ponds.extend(sculptor.find_spot(dice, radius, 2.6));
        }
        for _ in 0..size.scale(recipe.knolls) {
            let radius = dice.between(15.0, 20.0);
            sculptor.knolls.extend(sculptor.find_spot(dice, radius, 0.7));
        }
        sculptor
    }

    /// The first stands ahead of a newcomer, a little to one side; the others are spread round the start.
    fn raise_mountains(&mut self, size: Size, dice: &mut Dice) {
        let mirror = Vec2::new(dice.pick(&[-1.0, 1.0]), 1.0);
        let spread = self.half * 0.5;
        let places = [Vec2::new(20.0, 27.0), Vec2::new(-0.95, 0.1) * spread, Vec2::new(0.6, -0.8) * spread];
        for (index, place) in places.into_iter().take(size.mountains()).enumerate() {
            let stray = Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)) * (1.0 + 4.0 * index as f32);
            let is_cone = index == 0 && self.recipe.landmark == Landmark::Cone;
            self.mountains.push(Mountain {
                centre: (place * mirror + stray + self.half).floor(),
                radius: MOUNTAIN_RADIUS + if is_cone { 2.0 } else { 0.0 },
                peak: (!is_cone).then_some(self.recipe.peaks),
            });
        }
    }

    /// Somewhere `margin` radii from the sea, away from the start and from other spots.
    fn find_spot(&self, dice: &mut Dice, radius: f32, margin: f32) -> Option<Spot> {
        let mut tries = (0..200).map(|_| Vec2::new(dice.between(0.0, 2.0), dice.between(0.0, 2.0)) * self.half);
        let is_free = |&centre: &Vec2| {
            self.inland(centre) > radius * margin
                && from_start(self.recipe, centre - self.half) > 2.0 * CLEARING + radius * 0.5
                && self.mountains.iter().all(|it| it.centre.distance(centre) > it.radius + radius * 0.5 + 6.0)
                && self.knolls.iter().chain(&self.ponds).all(|spot| spot.centre.distance(centre) > spot.radius + radius)
        };
        tries.find(is_free).map(|centre| Spot { centre, radius })
    }

    /// Roughly how many cells a place is from the coast; negative at sea.
    fn inland(&self, place: Vec2) -> f32 {
        let offset = place - self.half;
        let squarish = (offset * offset).length().sqrt();
        let from_centre = mix(offset.length(), squarish, self.recipe.squareness);
        let bays = self.recipe.bays * (self.half * (self.bays.at(place) - 0.15) + 11.0 * self.coves.at(place));
        let to_wall = self.half - offset.abs().max_element();
        let feet = self.mountains.iter().map(|mountain| mountain.radius + 7.0 - mountain.centre.distance(place));
        let coast = feet.fold(self.half - MOAT - 2.0 - from_centre + bays, f32::max);
        // A soft minimum, so that a headland is rounded off before the wall and not cut straight.
        let limit = to_wall - MOAT;
        let overlap = (10.0 - (coast - limit).abs()).max(0.0);
        (coast.min(limit) - overlap * overlap / 40.0).max(2.0 * CLEARING + 4.0 - from_start(self.recipe, offset))
    }

    fn column(&self, place: Vec2) -> (i32, Ground) {
        let inland = self.inland(place);
        if inland < 0.0 {
            // Wide shallows, then a drop to the sea bed.
            let depth = -inland * 0.22 + inland * inland * 0.075;
            return ((SEA_LEVEL - 1 - depth as i32).max(SEA_BED), Ground::Turf);
        }
        let beach = 5.0 + 10.0 * self.recipe.bays * self.beaches.at(place);
        if inland < beach {
            return (if inland < beach * 0.6 { SEA_LEVEL } else { SEA_LEVEL + 1 }, Ground::Turf);
        }
        let mut rise = self.recipe.roll * ease(0.42 + 0.6 * self.hills.at(place));
        for knoll in &self.knolls {
            rise += knoll.radius * 0.5 * ease(1.0 - knoll.centre.distance(place) / knoll.radius);
        }
        rise *= ease((inland - beach) / 12.0);
        let from_start = from_start(self.recipe, place - self.half);
        let clearing = ease(2.0 - from_start / CLEARING);
        let is_patch = self.coves.at(place) + 0.25 * clearing > 0.28;
        let mut ground = if is_patch { Ground::Patch } else { Ground::Turf };
        let mut height = MEADOW as f32 + 0.4 + mix(rise, self.recipe.roll / 3.0, clearing);
        for pond in &self.ponds {
            let from_water = pond.centre.distance(place) - pond.radius;
            if from_water < 16.0 {
                let from_water = from_water + 1.8 * self.coves.at(place);
                let bank = SEA_LEVEL as f32 + from_water * if from_water < 0.0 { 0.55 } else { 0.9 };
                let terrace = MEADOW as f32 + 0.4 + from_water.max(0.0) * from_water / 14.0;
                height = mix(height.min(bank.min(terrace)), height, clearing);
                if height < SEA_LEVEL as f32 {
                    ground = Ground::Pond;
                }
            }
        }
        for mountain in &self.mountains {
            let (rise, its_ground) = mountain.at(place, &self.coves);
            let slope =
                MEADOW as f32 + 0.4 + rise * ease((inland - beach + 1.0) / 6.0) * ease((from_start - CLEARING) / 5.0);
            if rise > 0.0 && slope > height && height >= MEADOW as f32 {
                (height, ground) = (slope, its_ground.unwrap_or(ground));
            }
        }
        (height as i32, ground)
    }
}
