//! Felling the trees on a site, and making its ground level.

use glam::{IVec2, IVec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Shape};
use isles_voxels::{Grid, HEIGHT};

use super::survey::Survey;
use super::{Site, disc};
use crate::strata::Palette;

/// From a trunk to the edge of the widest crown.
const CROWN: i32 = 4;

/// Level inside the fence and up to the gate, with banks of single steps round that.
pub(super) fn wanted_height(site: &Site, column: IVec2, height: i32) -> i32 {
    let (floor, from_the_porch) = (site.flag.y - 1, (column - site.porch()).abs());
    let is_the_way_in = from_the_porch.min_element() <= 1 && from_the_porch.max_element() <= super::BANK + 1;
    let slack = if is_the_way_in { 0 } else { (site.away(column) - site.fort.radius() - 1).max(0) };
    height.clamp(floor - slack, floor + slack)
}

pub(super) fn level(grid: &mut Grid, survey: &Survey, palette: &Palette, site: &Site) {
    let (middle, reach) = (site.flag.xz(), site.fort.reach());
    let at = |column: IVec2, y: i32| IVec3::new(column.x, y, column.y);
    for column in disc(middle, reach + CROWN) {
        let plot = survey.plot(column);
        let trunks = disc(column, CROWN).filter(|&near| survey.plot(near).has_a_tree);
        let trunk = trunks.min_by_key(|near| near.distance_squared(column));
        let is_felled = site.away(column) <= site.fort.radius() + 1 || trunk.is_none_or(|at| site.away(at) <= reach);
        for y in (plot.height + 1..HEIGHT).filter(|_| is_felled && (trunk.is_some() || site.away(column) <= reach)) {
            if grid.get(at(column, y)).def().shape == Shape::Cube {
                grid.set(at(column, y), Cell::AIR);
            }
        }
        let wanted = wanted_height(site, column, plot.height);
        let is_inside = site.away(column) <= site.fort.radius() + 1;
        if site.away(column) > reach || wanted == plot.height && !is_inside {
            continue;
        }
        let was = grid.get(at(column, plot.height)).block();
        for y in 1..=(plot.height + 1).max(wanted + 3) {
            let block = match y - wanted {
                1.. => BlockId::AIR,
                0 if plot.is_wet => palette.dune,
                0 => was,
                _ if y < plot.height && grid.get(at(column, y)).is_solid() => continue,
                _ => palette.soil,
            };
            grid.set(at(column, y), Cell::of(block));
        }
    }
}
