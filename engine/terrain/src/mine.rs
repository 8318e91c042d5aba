//! The mine in each mountain. It is drawn from its doorway: the yard is towards +z, and the tunnel towards -z.

use glam::{IVec2, IVec3, Vec3Swizzles};
use isles_catalog::{BlockId as B, Cell, Facing};
use isles_voxels::{Grid, HEIGHT};

use crate::dice::Dice;
use crate::jewels::COMMON_ROCKS;
use crate::relief::Relief;
use crate::sketch::{At, Sketch, turn};
use crate::strata::{Ground, MEADOW};

/// The tunnel's last cell. The doorway is its first.
const END: i32 = -13;
const YARD: i32 = 7;
const HALF_YARD: i32 = 3;
/// How far the rails run out into the yard.
const SIDING: i32 = 3;
/// From the tunnel's floor to the ground over it, at the least.
const COVER: i32 = 5;
/// How far from the yard and the tunnel the ground may be moved.
const BANKS: i32 = 5;

#[derive(Clone, Copy)]
pub(crate) struct Mine {
    /// The cell of the rails in the doorway.
    door: IVec3,
    /// The way out.
    pub front: Facing,
}

impl Mine {
    /// Where the least ground has to be moved, on a side that can be seen from the start if that will do.
    pub fn site(relief: &Relief, peak: IVec2) -> Mine {
        let mut best = (i32::MAX, Mine { door: relief.above(peak), front: Facing::North });
        for front in Facing::ALL {
            for (aside, out) in [0, -3, 3].into_iter().flat_map(|aside| (11..=18).map(move |out| (aside, out))) {
                let door = peak + turn([aside, 0, out], front).xz();
                let floor = relief.above(door + turn([0, 0, YARD], front).xz()).y;
                let mine = Mine { door: IVec3::new(door.x, floor, door.y), front };
                let walk = mine.column(0, YARD).distance_squared(relief.centre()).isqrt();
                let cost = mine.earthworks(relief) + 8 * walk;
                if cost < best.0 {
                    best = (cost, mine);
                }
            }
        }
        best.1
    }

    fn at(&self, at: At) -> IVec3 {
        self.door + turn(at, self.front)
    }

    fn column(&self, x: i32, z: i32) -> IVec2 {
        self.at([x, 0, z]).xz()
    }

    /// Every column that may be moved, and how far it is from the yard or the tunnel.
    fn surroundings() -> impl Iterator<Item = (i32, i32, i32)> {
        let row = |z: i32| {
            let beyond = (z - YARD).max(END - 2 - z).max(0);
            (-HALF_YARD - BANKS..=HALF_YARD + BANKS).map(move |x| (x, z, (x.abs() - HALF_YARD).max(0) + beyond))
        };
        (END - 2 - BANKS..=YARD + BANKS).flat_map(row)
    }

    /// The yard is level, the tunnel is covered, and banks of single steps lead away from both.
    fn wanted(&self, z: i32, away: i32, height: i32) -> i32 {
        let floor = self.door.y - 1;
        if z >= 0 { height.clamp(floor - away, floor + away) } else { height.max(floor + COVER - away) }
    }

    fn earthworks(&self, relief: &Relief) -> i32 {
        let cost = |(x, z, away): (i32, i32, i32)| {
            let column = self.column(x, z);
            let height = relief.height(column);
            let is_unfit = height < MEADOW || (z >= -1 && relief.ground(column) == Ground::Lava);
            (self.wanted(z, away, height) - height).abs() + if is_unfit && away <= 2 { 200 } else { 0 }
        };
        Mine::surroundings().map(cost).sum()
    }

    pub fn landscape(&self, relief: &mut Relief) {
        for (x, z, away) in Mine::surroundings() {
            let column = self.column(x, z);
            let (height, ground) = (relief.height(column), relief.ground(column));
            let wanted = self.wanted(z, away, height);
            // Beaches and lava keep their shape.
            if wanted != height && height >= MEADOW && ground != Ground::Lava {
                relief.reshape(column, wanted.max(MEADOW), if z < 0 && away <= 1 { Ground::Slope } else { ground });
            }
        }
    }

    /// The columns that trees keep away from.
    pub fn way_in(&self) -> [IVec2; 2] {
        [1, YARD].map(|z| self.column(0, z))
    }

    pub fn dig(&self, grid: &mut Grid, rock: B, dice: &mut Dice) {
        let mut sketch = Sketch::default();
        sketch.fill([-2, 0, END - 1], [2, 3, -1], rock);
        sketch.fill([-1, 0, END], [1, 2, 0], B::AIR);
        sketch.fill([-1, -1, END], [1, -1, YARD], B::PEBBLES);
        sketch.fill([0, 0, END], [0, 0, SIDING], B::RAILS);
        for z in [0, -4, -8, -12] {
            (0..3).for_each(|y| sketch.pair([2, y, z], B::TRUNK));
            sketch.fill([-2, 3, z], [2, 3, z], B::PLANKS);
            sketch.put([0, 3, z], B::LAMP);
        }
        let gable = ["   r   ", "  r*r  ", " r###r ", "r#####r", " |   | ", " |   | ", " |   | "];
        sketch.picture(0, &gable, &[(b'r', B::BRICK_RED), (b'#', B::PLANKS), (b'|', B::TRUNK), (b'*', B::STAR_BLOCK)]);
        for (y, block) in (0..).zip([B::FENCE, B::FENCE, B::LAMP]) {
            sketch.pair([HALF_YARD, y, 1], block);
        }
        // Two between each pair of props, of every common kind, and the diamond at the very end.
        let walls = [-2, -6, -10].into_iter().flat_map(|z| [(-2, z), (2, z)]);
        for ((x, z), &gem) in walls.zip(COMMON_ROCKS.iter().cycle().skip(dice.among(0..=3) as usize)) {
            sketch.put([x, dice.among(0..=2), z + dice.among(-1..=1)], gem);
        }
        sketch.put([0, 1, END - 1], B::DIAMOND_ROCK);
        sketch.build(grid, self.door, self.front);
    }

    /// Those that still have their doorway and all their rails.
    pub fn all_in(grid: &Grid) -> Vec<Mine> {
        let side = grid.side() as i32;
        let mut mines = Vec::new();
        for (x, z) in (0..side * side).map(|index| (index % side, index / side)) {
            let column = grid.column(x, z);
            for y in (MEADOW..HEIGHT).filter(|&y| column[y as usize] == Cell::of(B::RAILS)) {
                let door = IVec3::new(x, y, z);
                mines.extend(Facing::ALL.map(|front| Mine { door, front }).into_iter().filter(|it| it.stands_in(grid)));
            }
        }
        mines
    }

    fn stands_in(&self, grid: &Grid) -> bool {
        let is = |at: At, block: B| grid.get(self.at(at)).block() == block;
        // The props further in have a lamp where the doorway has a plank.
        is([0, 3, 0], B::PLANKS)
            && [-2, 2].into_iter().all(|x| is([x, 0, 0], B::TRUNK))
            && (END..=SIDING).all(|z| is([0, 0, z], B::RAILS) && is([0, -1, z], B::PEBBLES))
    }

    /// The columns down the middle of its tunnel and its yard.
    pub fn spine(self) -> impl Iterator<Item = IVec2> {
        (END..=YARD).map(move |z| self.column(0, z))
    }

    /// The cell where its cart waits.
    pub fn mouth(&self) -> IVec3 {
        self.at([0, 0, SIDING - 1])
    }
}
