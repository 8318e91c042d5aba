//! The lie of the land under its trees, and where a player can walk on it.

use glam::{IVec2, Vec3Swizzles};
use isles_catalog::{Cell, Shape};
use isles_voxels::Grid;

use super::{Site, disc, groundwork};
use crate::kind::Kind;
use crate::mine::Mine;
use crate::square;

const BESIDE_A_MINE: i32 = 5;
const FILLING_WATER: i32 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Plot {
    /// The y of its ground, or of the liquid over that.
    pub height: i32,
    pub is_wet: bool,
    /// A trunk stands on it.
    pub has_a_tree: bool,
    is_open: bool,
    is_kept: bool,
    highest_jewel: i32,
}

pub(super) struct Survey {
    pub side: i32,
    plots: Vec<Plot>,
}

impl Plot {
    fn of(cells: &[Cell]) -> Plot {
        let is_liquid = |cell: &Cell| cell.def().shape == Shape::Liquid;
        let is_ground = |cell: &Cell| cell.is_diggable() || is_liquid(cell);
        let top = cells.iter().rposition(is_ground).unwrap_or(0);
        let (is_wet, over) = (is_liquid(&cells[top]), &cells[top + 1..]);
        Plot {
            height: top as i32,
            is_wet,
            has_a_tree: over.first().is_some_and(|cell| cell.is_solid()),
            is_open: !is_wet && !over.iter().take(3).any(|cell| cell.is_solid()),
            is_kept: false,
            highest_jewel: cells.iter().rposition(|cell| cell.def().precious).unwrap_or(0) as i32,
        }
    }
}

impl Survey {
    pub fn of(kind: Kind, grid: &Grid, kept: &[(IVec2, i32)]) -> Survey {
        let side = grid.side() as i32;
        let plots = (0..side * side).map(|index| Plot::of(grid.column(index % side, index / side))).collect();
        let mut survey = Survey { side, plots };
        let mines = Mine::all_in(grid).into_iter().flat_map(Mine::spine).map(|column| (column, BESIDE_A_MINE));
        for column in mines.chain(kept.iter().copied()).flat_map(|(middle, reach)| disc(middle, reach)) {
            let index = survey.index(column);
            survey.plots[index].is_kept = true;
        }
        if let Some((low, high)) = square::square(kind, grid.side()) {
            for column in (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| IVec2::new(x, z))) {
                let index = survey.index(column);
                survey.plots[index] =
                    Plot { height: square::FLOOR - 1, is_open: true, is_kept: true, ..Plot::default() };
            }
        }
        survey
    }

    /// A column off the island stands for the nearest on it.
    pub fn index(&self, column: IVec2) -> usize {
        let column = column.clamp(IVec2::ZERO, IVec2::splat(self.side - 1));
        (column.y * self.side + column.x) as usize
    }

    pub fn plot(&self, column: IVec2) -> Plot {
        self.plots[self.index(column)]
    }

    /// How much must be dug or filled in this column, unless it must not be touched.
    pub fn work(&self, site: &Site, column: IVec2) -> Option<i32> {
        let plot = self.plot(column);
        let wanted = groundwork::wanted_height(site, column, plot.height);
        let work = (wanted - plot.height).abs() + FILLING_WATER * i32::from(plot.is_wet);
        (!plot.is_kept && plot.highest_jewel < wanted.min(site.flag.y - 1)).then_some(work)
    }

    /// Which columns can be walked to, dry and a step at a time, without crossing any of these sites.
    pub fn walked_from(&self, start: IVec2, sites: &[Site]) -> Vec<bool> {
        let mut is_left: Vec<bool> = self.plots.iter().map(|plot| plot.is_open).collect();
        let taken = sites.iter().flat_map(|site| disc(site.flag.xz(), site.fort.reach()));
        taken.for_each(|column| is_left[self.index(column)] = false);
        let (mut walked, mut waiting) = (vec![false; self.plots.len()], vec![start]);
        while let Some(column) = waiting.pop() {
            for next in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| column + step) {
                let index = self.index(next);
                if is_left[index] && (self.plots[index].height - self.plot(column).height).abs() <= 1 {
                    (is_left[index], walked[index]) = (false, true);
                    waiting.push(next);
                }
            }
        }
        walked
    }
}
