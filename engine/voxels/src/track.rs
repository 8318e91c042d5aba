//! How rails join up: straight, round a corner or up a slope, by the rails around them.

use std::f32::consts::{FRAC_PI_2, SQRT_2};

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Facing};

use crate::towards;

/// The rails in one cell, which run from the middle of one side to the middle of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    pub ends: [Facing; 2],
    /// The second end is a whole cell higher. Only a straight one rises.
    pub rises: bool,
}

impl Track {
    /// `None` where there are no rails. Straight on is preferred, so that two lines can run side by side.
    pub fn at(cells: &dyn Fn(IVec3) -> Cell, at: IVec3) -> Option<Track> {
        let has_rails = |at: IVec3| cells(at).block() == BlockId::RAILS;
        if !has_rails(at) {
            return None;
        }
        let level = |way: Facing| [0, 1, -1].into_iter().find(|&up| has_rails(at + towards(way) + IVec3::Y * up));
        let joined = || Facing::ALL.into_iter().filter(|&way| level(way).is_some());
        let through = joined().find(|way| level(way.opposite()).is_some());
        let straight = through.or_else(|| joined().find(|&way| level(way) == Some(1)));
        if let (None, Some(one), Some(other)) = (straight, joined().next(), joined().nth(1)) {
            return Some(Track { ends: [one, other], rises: false });
        }
        let way = straight.or_else(|| joined().next()).unwrap_or_default();
        let way = if level(way.opposite()) == Some(1) { way.opposite() } else { way };
        Some(Track { ends: [way.opposite(), way], rises: level(way) == Some(1) })
    }

    pub fn is_corner(self) -> bool {
        self.ends[0].opposite() != self.ends[1]
    }

    pub fn length(self) -> f32 {
        match (self.is_corner(), self.rises) {
            (true, _) => FRAC_PI_2 / 2.0,
            (false, true) => SQRT_2,
            (false, false) => 1.0,
        }
    }

    /// The place that is `share` of the way from the first end to the second, seen from the middle of the cell's floor,
    /// and the way that the rails run there.
    pub fn along(self, share: f32) -> (Vec3, Vec3) {
        let [first, second] = self.ends.map(|end| towards(end).as_vec3());
        if self.is_corner() {
            let (sin, cos) = (share * FRAC_PI_2).sin_cos();
            return ((first * (1.0 - sin) + second * (1.0 - cos)) / 2.0, second * sin - first * cos);
        }
        let run = second + Vec3::Y * f32::from(self.rises);
        (first / 2.0 + run * share, run.normalize())
    }

    /// The rails beyond one end, if they lead back here: their cell, their track, and which of its ends is met.
    pub fn beyond(self, cells: &dyn Fn(IVec3) -> Cell, at: IVec3, end: usize) -> Option<(IVec3, Track, usize)> {
        let height = |track: Track, at: IVec3, end: usize| at.y + i32::from(track.rises && end == 1);
        [0, 1, -1].into_iter().find_map(|up| {
            let next = at + towards(self.ends[end]) + IVec3::Y * up;
            let track = Track::at(cells, next)?;
            let met = track.ends.iter().position(|&way| way == self.ends[end].opposite())?;
            (height(track, next, met) == height(self, at, end)).then_some((next, track, met))
        })
    }
}
