//! Monsters' camps and King Grumble's castle, pitched on an island that is otherwise finished.

mod forts;
mod groundwork;
mod survey;

use glam::{IVec2, IVec3, Vec3Swizzles};
use isles_catalog::{Cell, Facing};
use isles_voxels::Grid;

use crate::kind::Kind;
use crate::sketch::{ring, turn};
use survey::Survey;

/// How far outside its fence the ground is moved to meet a fort's floor.
const BANK: i32 = 3;
/// From the start to any fence, at the least.
const FROM_THE_START: i32 = 18;
const BETWEEN_TRIED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fort {
    Camp,
    Castle,
}

impl Fort {
    /// From its flag to its fence, in cells.
    pub fn radius(self) -> i32 {
        match self {
            Fort::Camp => 7,
            Fort::Castle => 10,
        }
    }

    /// From its flag to the last ground that was moved for it.
    pub fn reach(self) -> i32 {
        self.radius() + BANK
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub fort: Fort,
    /// The cell that its flag stands in.
    pub flag: IVec3,
    pub gate: Facing,
}

impl Site {
    /// The first column outside the gate that is left as it was.
    fn porch(&self) -> IVec2 {
        (self.flag + turn([0, 0, self.fort.reach() + 1], self.gate)).xz()
    }

    fn away(&self, column: IVec2) -> i32 {
        distance(self.flag.xz(), column)
    }
}

fn distance(one: IVec2, other: IVec2) -> i32 {
    ring(one.x - other.x, one.y - other.y)
}

/// The columns within `reach` of `middle`.
fn disc(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    let square = (-reach..=reach).flat_map(move |z| (-reach..=reach).map(move |x| IVec2::new(x, z)));
    square.filter(move |step| step.length_squared() <= reach * (reach + 1)).map(move |step| middle + step)
}

/// The castle and then the camps, and the cells to write. `kept` are places to leave alone, each with its radius.
pub fn pitch_camps(
    kind: Kind,
    grid: &Grid,
    start: IVec3,
    kept: &[(IVec2, i32)],
    camps: usize,
) -> (Vec<Site>, Vec<(IVec3, Cell)>) {
    let (survey, side) = (Survey::of(kind, grid, kept), grid.side() as i32);
    let mut sites = Vec::new();
    for (fort, count) in [(Fort::Castle, 1), (Fort::Camp, camps as i32)] {
        let tried = candidates(&survey, start.xz(), fort);
        for nth in 0..count {
            // The first camp is a short walk, and the castle is the longest.
            let (nearest, furthest) = (FROM_THE_START + 10, side * 3 / 8);
            let walk = if fort == Fort::Castle { furthest } else { nearest + (furthest - nearest) * nth / count };
            sites.extend(choose(&survey, start.xz(), walk, &tried, &sites));
        }
    }
    let mut built = grid.clone();
    for site in &sites {
        groundwork::level(&mut built, &survey, &kind.recipe().palette, site);
        forts::draw(site.fort).build(&mut built, site.flag, site.gate);
    }
    let changed = grid.differences(&built, usize::MAX).unwrap_or_default();
    (sites, changed.into_iter().map(|at| (at, built.get(at))).collect())
}

/// Every place where one could stand, with its gate towards the start if it can be, and the work that it would take.
fn candidates(survey: &Survey, start: IVec2, fort: Fort) -> Vec<(Site, i32)> {
    let walked = survey.walked_from(start, &[]);
    let along = || (fort.reach() + 2..survey.side - fort.reach() - 2).step_by(BETWEEN_TRIED);
    let middles = along().flat_map(|z| along().map(move |x| IVec2::new(x, z)));
    let candidate = |middle: IVec2| {
        let facing = Facing::ALL.map(|gate| Site { fort, flag: middle.extend(0).xzy(), gate });
        let open = facing.into_iter().filter(|site| walked[survey.index(site.porch())]);
        let mut site = open.min_by_key(|site| site.porch().distance_squared(start))?;
        site.flag.y = survey.plot(site.porch()).height + 1;
        let work: Option<i32> = disc(middle, fort.reach()).map(|column| survey.work(&site, column)).sum();
        Some((site, work?))
    };
    middles.filter(|&middle| distance(middle, start) >= FROM_THE_START + fort.radius()).filter_map(candidate).collect()
}

/// The cheapest that is about `walk` from the start, and that cuts off no gate from there.
fn choose(survey: &Survey, start: IVec2, walk: i32, tried: &[(Site, i32)], others: &[Site]) -> Option<Site> {
    let cost = |&(site, work): &(Site, i32)| {
        let gaps = others.iter().map(|other| other.away(site.flag.xz()) - other.fort.reach() - site.fort.reach());
        let gap = gaps.min().unwrap_or(survey.side);
        (gap > 2).then(|| work + 12 * (site.away(start) - walk).abs() + 16 * (survey.side / 6 - gap).max(0))
    };
    let mut costs: Vec<_> = tried.iter().map(cost).collect();
    loop {
        let (_, best) = costs.iter().zip(0..).filter_map(|(cost, nth)| Some(((*cost)?, nth))).min()?;
        let all = [others, &[tried[best].0]].concat();
        let walked = survey.walked_from(start, &all);
        if all.iter().all(|site| walked[survey.index(site.porch())]) {
            return Some(tried[best].0);
        }
        costs[best] = None;
    }
}
