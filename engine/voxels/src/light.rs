//! Sun and lamp light, from 0 to 15, for every cell.
//!
//! Cells with nothing opaque above them have full sun, and lamps have their own light. From those
//! sources light spreads through whatever is not opaque, one level weaker with each step.

use std::collections::VecDeque;

use glam::IVec3;
use isles_catalog::Cell;

use crate::chunk::{ChunkPos, ChunkSet};
use crate::column::{ColumnBits, ones};
use crate::grid::COLUMN;
use crate::{Grid, HEIGHT};

pub const BRIGHTEST: u8 = 15;

const NEIGHBOURS: [IVec3; 6] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::Y, IVec3::NEG_Y];

/// A cell's light: sun in the high four bits, lamp in the low.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glow(pub(crate) u8);

impl Glow {
    pub const DAYLIGHT: Glow = Glow(BRIGHTEST << 4);

    pub fn sun(self) -> u8 {
        self.0 >> 4
    }

    pub fn lamp(self) -> u8 {
        self.0 & BRIGHTEST
    }
}

/// Its value is the shift of its bits in a [`Glow`].
#[derive(Clone, Copy)]
enum Channel {
    Lamp = 0,
    Sun = 4,
}

/// The light of one grid, and the column masks that it was worked out from, which meshing shares.
#[derive(Clone, PartialEq, Eq)]
pub struct Light {
    side: i32,
    columns: Vec<ColumnBits>,
    glows: Vec<Glow>,
}

impl Light {
    /// Lights everything.
    pub fn new(grid: &Grid) -> Light {
        let side = grid.side() as i32;
        let count = grid.cells().len() / COLUMN;
        let mut light = Light { side, columns: Vec::with_capacity(count), glows: Vec::with_capacity(count * COLUMN) };
        let mut lamps = Vec::new();
        let mut shaded_then_sunny = [Glow::DAYLIGHT; 2 * COLUMN];
        shaded_then_sunny[..COLUMN].fill(Glow(0));
        let mut last = (&[][..], (ColumnBits::default(), 0));
        for (index, cells) in (0..).zip(grid.cells().chunks_exact(COLUMN)) {
            // Most of the sea and much of the land is the same as the column before.
            if !same_cells(cells, last.0) {
                last = (cells, ColumnBits::scan(cells));
            }
            let (bits, shining) = last.1;
            light.columns.push(bits);
            light.glows.extend_from_slice(&shaded_then_sunny[bits.opaque.leading_zeros() as usize..][..COLUMN]);
            lamps.extend(ones(shining).map(|y| IVec3::new(index % side, y as i32, index / side)));
        }
        let mut touched = ChunkSet::new(side);
        let doorways = light.let_sun_in();
        light.spread(Channel::Sun, doorways, &mut touched);
        for &at in &lamps {
            light.set(at, Channel::Lamp, grid.get(at).def().light);
        }
        light.spread(Channel::Lamp, lamps.into(), &mut touched);
        light
    }

    /// Daylight outside the grid.
    pub fn at(&self, at: IVec3) -> Glow {
        if self.contains(at) { self.glows[self.index(at)] } else { Glow::DAYLIGHT }
    }

    /// Catches up with a grid that already holds the `changed` cells, touching only the light that
    /// they affect. Returns the chunks whose meshes are now out of date.
    pub fn relight(&mut self, grid: &Grid, changed: &[IVec3]) -> Vec<ChunkPos> {
        let changed: Vec<IVec3> = changed.iter().copied().filter(|&at| self.contains(at)).collect();
        let mut sun_changed = changed.clone();
        for &at in &changed {
            let column = self.index(at) / COLUMN;
            let bits = ColumnBits::scan(grid.column(at.x, at.z)).0;
            let before = std::mem::replace(&mut self.columns[column], bits);
            sun_changed.extend(ones(before.sky() ^ bits.sky()).map(|y| at.with_y(y as i32)));
        }
        let mut touched = ChunkSet::new(self.side);
        for (channel, cells) in [(Channel::Sun, sun_changed), (Channel::Lamp, changed)] {
            let still_lit = self.darken(grid, channel, &cells, &mut touched);
            self.spread(channel, still_lit, &mut touched);
        }
        touched.into_chunks()
    }

    /// `None` outside the grid.
    pub(crate) fn column(&self, x: i32, z: i32) -> Option<(ColumnBits, &[Glow])> {
        let foot = IVec3::new(x, 0, z);
        self.contains(foot)
            .then(|| (self.columns[self.index(foot) / COLUMN], &self.glows[self.index(foot)..][..COLUMN]))
    }

    /// Lights the covered cells that have open sky right beside them, a whole column at a time.
    fn let_sun_in(&mut self) -> VecDeque<IVec3> {
        let mut lit = VecDeque::new();
        for index in 0..self.columns.len() as i32 {
            let bits = self.columns[index as usize];
            let covered = !bits.opaque & !bits.sky();
            if covered == 0 {
                continue;
            }
            let foot = IVec3::new(index % self.side, 0, index / self.side);
            let beside = NEIGHBOURS[..4].iter().filter_map(|step| self.column(foot.x + step.x, foot.z + step.z));
            let sky_beside = beside.fold(0, |sky, (bits, _)| sky | bits.sky());
            for y in ones(covered & sky_beside) {
                let at = foot.with_y(y as i32);
                self.set(at, Channel::Sun, BRIGHTEST - 1);
                lit.push_back(at);
            }
        }
        lit
    }

    /// Takes away all light that may have come through `cells`. Returns the cells to spread it again from:
    /// the sources among those darkened, and the lit rim around them.
    fn darken(&mut self, grid: &Grid, channel: Channel, cells: &[IVec3], touched: &mut ChunkSet) -> VecDeque<IVec3> {
        let mut still_lit = VecDeque::new();
        let mut darkened = Vec::new();
        for &at in cells {
            darkened.push((at, self.level(at, channel)));
            self.set(at, channel, 0);
        }
        let mut next = 0;
        while let Some(&(at, was)) = darkened.get(next) {
            next += 1;
            touched.mark(at);
            for beside in NEIGHBOURS.map(|step| at + step) {
                let level = if self.contains(beside) { self.level(beside, channel) } else { 0 };
                if level > 0 && level < was {
                    self.set(beside, channel, 0);
                    darkened.push((beside, level));
                } else if level > 0 {
                    still_lit.push_back(beside);
                }
            }
        }
        for (at, _) in darkened {
            let own = match channel {
                Channel::Sun => BRIGHTEST * (self.columns[self.index(at) / COLUMN].sky() >> at.y & 1) as u8,
                Channel::Lamp => grid.get(at).def().light,
            };
            if own > 0 {
                self.set(at, channel, own);
                still_lit.push_front(at);
            }
        }
        still_lit
    }

    fn spread(&mut self, channel: Channel, mut queue: VecDeque<IVec3>, touched: &mut ChunkSet) {
        while let Some(at) = queue.pop_front() {
            touched.mark(at);
            let weaker = self.level(at, channel).saturating_sub(1);
            for step in NEIGHBOURS {
                let beside = at + step;
                if self.contains(beside) && self.level(beside, channel) < weaker && !self.is_opaque(beside) {
                    self.set(beside, channel, weaker);
                    queue.push_back(beside);
                }
            }
        }
    }

    #[inline]
    fn contains(&self, at: IVec3) -> bool {
        (at.x as u32) < self.side as u32 && (at.z as u32) < self.side as u32 && (at.y as u32) < HEIGHT as u32
    }

    #[inline]
    fn index(&self, at: IVec3) -> usize {
        ((at.z * self.side + at.x) * HEIGHT + at.y) as usize
    }

    #[inline]
    fn is_opaque(&self, at: IVec3) -> bool {
        self.columns[self.index(at) / COLUMN].opaque >> at.y & 1 != 0
    }

    #[inline]
    fn level(&self, at: IVec3, channel: Channel) -> u8 {
        self.glows[self.index(at)].0 >> channel as u8 & BRIGHTEST
    }

    #[inline]
    fn set(&mut self, at: IVec3, channel: Channel, level: u8) {
        let index = self.index(at);
        let glow = &mut self.glows[index];
        glow.0 = glow.0 & !(BRIGHTEST << channel as u8) | level << channel as u8;
    }
}

/// Four cells to a word and with no early exit, so that it compiles to a few wide compares, in wasm too.
fn same_cells(a: &[Cell], b: &[Cell]) -> bool {
    let word = |four: &[Cell; 4]| bytemuck::cast::<_, u64>(four.map(|cell| cell.0));
    let words = a.as_chunks().0.iter().zip(b.as_chunks().0);
    a.len() == b.len() && words.fold(0, |differ, (a, b)| differ | (word(a) ^ word(b))) == 0
}
