//! Where a monster can go, and the way round what it cannot cross.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::{Gait, Monster};
use isles_voxels::Bulk;

use super::MayGo;
use crate::steering::{self, STRIDE, apart};
use crate::{Island, Point};

/// How far it steps up, and drops.
const CLIMB: (f32, f32) = (1.0, 3.0);
/// However wide it looks, it squeezes through where a player can.
const WIDEST: f32 = 0.42;
/// A search keeps to a square of this side, and gives up after this many columns.
const WINDOW: usize = 64;
const MOST_TRIED: usize = 500;
/// Of a way that has been found, since whoever it leads to will have moved.
const PLACES_KEPT: usize = 24;

pub(super) fn bulk(kind: Monster) -> Bulk {
    Bulk { radius: kind.def().radius.min(WIDEST), height: kind.def().height }
}

/// The ground, or the surface, that it would be on after a step to the column of `near`.
pub fn footing(island: &Island, kind: Monster, near: Vec3) -> Option<Vec3> {
    const SKIMMING: f32 = 0.01;
    let (grid, gait) = (island.grid(), kind.def().gait);
    let found = steering::footing(grid, bulk(kind), SKIMMING, near, CLIMB)?;
    let feet = found.feet.with_y(found.feet.y.round());
    let can_cross = found.depth == 0.0 || gait == Gait::Flies || gait == Gait::Floats && found.is_lava;
    // A cave under a wall is no way through it.
    let is_open = feet.y >= near.y || bulk(kind).fits(grid, near);
    (can_cross && is_open && !found.is_on_furniture && island.ask(&MayGo(feet)).is_ok()).then_some(feet)
}

/// The places on the straight way, a stride apart, for as long as it can go on.
fn strides(island: &Island, kind: Monster, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> {
    let count = (apart(from, to) / STRIDE).ceil();
    (1..=count as u32).scan(from.y, move |level, stride| {
        let feet = footing(island, kind, steering::rounded(from.lerp(to, stride as f32 / count)).with_y(*level))?;
        *level = feet.y;
        Some(feet)
    })
}

pub(super) fn is_straight(island: &Island, kind: Monster, from: Vec3, to: Vec3) -> bool {
    let end = strides(island, kind, from, to).last().unwrap_or(from);
    apart(end, to) < 0.1 && (end.y - to.y).abs() < 2.0
}

/// Where one leg towards `to` ends: as far as the ground is level, or else a hop away.
pub(super) fn leg_towards(island: &Island, kind: Monster, from: Vec3, to: Vec3, longest: f32) -> Vec3 {
    let mut strides = strides(island, kind, from, from.move_towards(to.with_y(from.y), longest));
    match strides.next() {
        Some(first) if first.y == from.y => strides.take_while(|next| next.y == from.y).last().unwrap_or(first),
        first => first.unwrap_or(from),
    }
}

/// From column to column, the next place last. With no way there, it leads as near as it can.
pub(super) fn detour(island: &Island, kind: Monster, from: Vec3, to: Vec3) -> Vec<Point> {
    let start = (from.xz().floor() + 0.5).extend(from.y).xzy();
    let index = |place: Vec3| {
        let [x, z] = ((place - start).xz().round() + WINDOW as f32 / 2.0).as_ivec2().to_array().map(|it| it as usize);
        (x < WINDOW && z < WINDOW).then(|| z * WINDOW + x)
    };
    // Each with the one before it, and how many steps have led there.
    let mut reached: Vec<(Vec3, usize, u32)> = vec![(start, 0, 0)];
    let (mut is_reached, mut waiting, mut nearest) = (vec![false; WINDOW * WINDOW], BinaryHeap::new(), 0);
    waiting.push(Reverse((0, 0)));
    for _ in 0..MOST_TRIED {
        let Some(Reverse((_, at))) = waiting.pop().filter(|_| reached[nearest].0.distance(to) > 1.0) else { break };
        let (place, _, steps) = reached[at];
        for step in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            if let Some(column) = index(place + step).filter(|&column| !is_reached[column])
                && let Some(next) = footing(island, kind, place + step)
            {
                is_reached[column] = true;
                nearest = if next.distance(to) < reached[nearest].0.distance(to) { reached.len() } else { nearest };
                // Leaning towards the goal tries far fewer columns, for a way that is hardly longer.
                waiting.push(Reverse((steps * 8 + (next.distance(to) * 16.0) as u32, reached.len())));
                reached.push((next, at, steps + 1));
            }
        }
    }
    let back = std::iter::successors(Some(nearest), |&at| (at > 0).then(|| reached[at].1));
    let mut way: Vec<Point> = back.map(|at| Point::of(reached[at].0)).collect();
    way.drain(..way.len().saturating_sub(PLACES_KEPT));
    way
}
