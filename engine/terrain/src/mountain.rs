//! Mountains, and the volcano's cone.

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::BlockId;
use isles_voxels::Grid;

use crate::noise::{Noise, ease};
use crate::strata::{Ground, MEADOW};

const CONE_HEIGHT: f32 = 26.0;
const RIM: f32 = 6.5;
const POOL: f32 = 4.2;
/// Lava runs over the rim in these directions, and this far from the middle.
const TONGUES: [(Vec2, f32); 5] = [
    (Vec2::new(-0.6, -0.8), 17.0),
    (Vec2::new(0.6, -0.8), 14.0),
    (Vec2::new(0.96, 0.28), 12.0),
    (Vec2::new(0.0, 1.0), 17.0),
    (Vec2::new(-0.96, 0.28), 13.0),
];

/// The middle of a volcano's pool of lava, unless most of that has been taken away.
pub fn crater(grid: &Grid) -> Option<Vec3> {
    let (side, y) = (grid.side() as i32, MEADOW + CONE_HEIGHT as i32 - 2);
    let layer = (0..side * side).map(|index| IVec3::new(index % side, y, index / side));
    let pool: Vec<_> = layer.filter(|&at| grid.get(at).block() == BlockId::LAVA).collect();
    (pool.len() >= 20).then(|| pool.iter().sum::<IVec3>().as_vec3() / pool.len() as f32 + 0.5)
}

pub(crate) struct Mountain {
    pub centre: Vec2,
    pub radius: f32,
    /// `None` for the volcano.
    pub peak: Option<f32>,
}

impl Mountain {
    /// How far it rises over the meadow at `place`, and what it is there, if that is not turf.
    pub fn at(&self, place: Vec2, crags: &Noise) -> (f32, Option<Ground>) {
        let offset = place - self.centre;
        let distance = offset.length();
        if distance > self.radius * 1.2 {
            return (0.0, None);
        }
        let crag = crags.at(place);
        let Some(peak) = self.peak else { return self.cone(offset, crag) };
        let share = (1.0 - (distance * (1.0 + 0.22 * crag) - 2.0) / (self.radius - 2.0)).clamp(0.0, 1.0);
        let rise = peak * share * (0.55 + 0.45 * share);
        let ground = match rise / peak + 0.13 * crag {
            level if level > 0.66 => Some(Ground::Summit),
            level => (level > 0.27).then_some(Ground::Slope),
        };
        (rise, ground)
    }

    fn cone(&self, offset: Vec2, crag: f32) -> (f32, Option<Ground>) {
        let distance = offset.length();
        if distance < POOL {
            return (CONE_HEIGHT - 2.0, Some(Ground::Lava));
        }
        let down = (distance - RIM).max(0.0);
        let share = (1.0 - down * (1.0 + 0.12 * crag) / (self.radius - RIM)).max(0.0);
        let rise = CONE_HEIGHT * share * (0.5 + 0.5 * share);
        let in_tongue = TONGUES.iter().any(|&(way, reach)| {
            let (along, across) = (offset.dot(way), offset.perp_dot(way) + crag * down * 0.25);
            along > 0.0 && across.abs() < 1.7 * ease((reach - along) / 5.0)
        });
        if in_tongue { (rise - 1.0, Some(Ground::Lava)) } else { (rise, (rise > 3.0).then_some(Ground::Slope)) }
    }
}
