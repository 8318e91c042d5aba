//! The shape of the ground: coast, beaches, hills and ponds, as one height for each column.

use glam::{IVec2, IVec3, Vec2};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, HEIGHT, SEA_LEVEL};

use crate::dice::Dice;
use crate::kind::{Recipe, Size};
use crate::noise::{Noise, ease, mix};

/// The lowest grass; everything lower is sand.
const MEADOW: i32 = SEA_LEVEL + 2;
const SEA_BED: i32 = SEA_LEVEL - 8;
/// Open water kept between the coast and the invisible walls.
const MOAT: f32 = 9.0;
/// The ground is level this far from the start, and is back to its own shape at twice that.
pub(crate) const CLEARING: f32 = 11.0;
const SOIL_DEPTH: usize = 3;

pub(crate) struct Relief {
    side: i32,
    /// The y of each column's top block, row by row.
    heights: Vec<u8>,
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
    knolls: Vec<Spot>,
    ponds: Vec<Spot>,
}

impl Relief {
    pub fn shape(recipe: &Recipe, size: Size, dice: &mut Dice) -> Relief {
        let side = size.side() as i32;
        let sculptor = Sculptor::new(recipe, size, dice);
        let columns = (0..side).flat_map(|z| (0..side).map(move |x| Vec2::new(x as f32, z as f32)));
        Relief { side, heights: columns.map(|place| sculptor.height(place) as u8).collect() }
    }

    pub fn centre(&self) -> IVec2 {
        IVec2::splat(self.side / 2)
    }

    /// Beyond the edge the last column goes on.
    pub fn height(&self, column: IVec2) -> i32 {
        let column = column.clamp(IVec2::ZERO, IVec2::splat(self.side - 1));
        i32::from(self.heights[(column.y * self.side + column.x) as usize])
    }

    /// The cell that rests on the ground.
    pub fn above(&self, column: IVec2) -> IVec3 {
        IVec3::new(column.x, self.height(column) + 1, column.y)
    }

    /// Layers are even, so that a column saves as a handful of runs.
    pub fn fill(&self) -> Grid {
        let by_height: Vec<_> = (0..HEIGHT).map(column_topped_at).collect();
        let mut cells = Vec::with_capacity(self.heights.len() * HEIGHT as usize);
        for &height in &self.heights {
            cells.extend_from_slice(&by_height[usize::from(height)]);
        }
        Grid::from_cells(self.side as u32, cells).expect("there is one column for each height")
    }
}

fn column_topped_at(height: i32) -> [Cell; HEIGHT as usize] {
    let (top, soil) = if height < MEADOW { (BlockId::SAND, BlockId::SAND) } else { (BlockId::GRASS, BlockId::DIRT) };
    let height = height as usize;
    let mut column = [Cell::AIR; HEIGHT as usize];
    column[..=SEA_LEVEL as usize].fill(Cell::of(BlockId::WATER));
    column[..height].fill(Cell::of(BlockId::STONE));
    column[height.saturating_sub(SOIL_DEPTH)..height].fill(Cell::of(soil));
    column[height] = Cell::of(top);
    column[0] = Cell::of(BlockId::MAGIC_FLOOR);
    column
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
            knolls: Vec::new(),
            ponds: Vec::new(),
        };
        for _ in 0..size.scale(recipe.knolls) {
            let radius = dice.between(15.0, 20.0);
            sculptor.knolls.extend(sculptor.find_spot(dice, radius, 0.7));
        }
        for _ in 0..size.scale(recipe.ponds) {
            let radius = dice.between(4.0, 6.0);
            sculptor.ponds.extend(sculptor.find_spot(dice, radius, 2.6));
        }
        sculptor
    }

    /// Somewhere `margin` radii from the sea, away from the start and from other spots.
    fn find_spot(&self, dice: &mut Dice, radius: f32, margin: f32) -> Option<Spot> {
        let mut tries = (0..200).map(|_| Vec2::new(dice.between(0.0, 2.0), dice.between(0.0, 2.0)) * self.half);
        let is_free = |&centre: &Vec2| {
            self.inland(centre) > radius * margin
                && centre.distance(Vec2::splat(self.half)) > 2.0 * CLEARING + radius * 0.5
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
        let coast = self.half - MOAT - 2.0 - from_centre + bays;
        // A soft minimum, so that a headland is rounded off before the wall and not cut straight.
        let limit = to_wall - MOAT;
        let overlap = (10.0 - (coast - limit).abs()).max(0.0);
        (coast.min(limit) - overlap * overlap / 40.0).max(2.0 * CLEARING + 4.0 - offset.length())
    }

    fn height(&self, place: Vec2) -> i32 {
        let inland = self.inland(place);
        if inland < 0.0 {
            // Wide shallows, then a drop to the sea bed.
            let depth = -inland * 0.22 + inland * inland * 0.075;
            return (SEA_LEVEL - 1 - depth as i32).max(SEA_BED);
        }
        let beach = 5.0 + 10.0 * self.recipe.bays * self.beaches.at(place);
        if inland < beach {
            return if inland < beach * 0.6 { SEA_LEVEL } else { SEA_LEVEL + 1 };
        }
        let mut rise = self.recipe.roll * ease(0.42 + 0.6 * self.hills.at(place));
        for knoll in &self.knolls {
            rise += knoll.radius * 0.5 * ease(1.0 - knoll.centre.distance(place) / knoll.radius);
        }
        rise *= ease((inland - beach) / 12.0);
        let clearing = ease(2.0 - place.distance(Vec2::splat(self.half)) / CLEARING);
        let mut height = MEADOW as f32 + 0.4 + mix(rise, self.recipe.roll / 3.0, clearing);
        for pond in &self.ponds {
            let from_water = pond.centre.distance(place) - pond.radius;
            if from_water < 16.0 {
                let from_water = from_water + 1.8 * self.coves.at(place);
                let bank = SEA_LEVEL as f32 + from_water * if from_water < 0.0 { 0.55 } else { 0.9 };
                let terrace = MEADOW as f32 + 0.4 + from_water.max(0.0) * from_water / 14.0;
                height = mix(height.min(bank.min(terrace)), height, clearing);
            }
        }
        height as i32
    }
}
