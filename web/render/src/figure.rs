//! A player, as the page asks to have them drawn.

use glam::{Affine3A, IVec3, Quat, Vec3};
use isles_art::{
    Fit, Joins, Piece, Placed, Pose, Posture, figure_pieces, is_modelled, perch, prop_pieces, sleeper_pieces,
};
use isles_catalog::{BlockId, Rgb, Shape, rgb};
use isles_profile::Look;
use isles_voxels::{Grid, Light, cast_ray};

use crate::cast::{Cast, Pass, Shine, sized};

pub(crate) const REACH: f32 = 200.0;
const DETAIL_REACH: f32 = 48.0;
/// A figure this high above the ground has no shadow left.
const BLOB_REACH: f32 = 10.0;
/// From the seat of a piano's bench.
const BENCH_FEET: Vec3 = Vec3::new(0.0, -0.42, -0.03);
const BENCH: Rgb = rgb(0xb9784a);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Between the feet or, when sitting or lying, on the seat's surface.
    pub position: Vec3,
    pub yaw: f32,
    /// Nose up is positive, as it is for the vehicle that they are in.
    pub pitch: f32,
    pub look: Look,
    pub posture: Posture,
    /// Cells travelled, which drives the gait.
    pub stride: f32,
    /// A cell whose prop, a desk chair, is drawn under the figure and not in its own place.
    pub carries: Option<IVec3>,
}

impl Figure {
    pub fn new(position: Vec3, yaw: f32, look: Look, posture: Posture) -> Figure {
        Figure { position, yaw, pitch: 0.0, look, posture, stride: 0.0, carries: None }
    }

    /// Where something would sit on its head.
    pub fn perch(&self, time_s: f32) -> Vec3 {
        self.position + turn(self.yaw, self.pitch) * perch(self.look, self.posture, self.stride, time_s)
    }

    pub(crate) fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let is_resting = self.posture.pose().is_seated() || self.posture.pose() == Pose::Lie;
        let chest = self.position + Vec3::Y * if is_resting { 0.1 } else { 0.7 };
        if cast.sees(chest, 1.8, REACH) {
            let ((place, bed), shine) = (self.place(grid), Shine::lit(light.at(chest.floor().as_ivec3())));
            let mut pieces = match bed {
                Some((bed, is_long)) => sleeper_pieces(self.look, self.posture, bed, is_long, time_s),
                None => figure_pieces(self.look, self.posture, self.stride, time_s),
            };
            if cast.eye.distance(chest) > DETAIL_REACH {
                pieces.retain(|placed| !matches!(placed.piece, Piece::Figure(part) if part.is_detail()));
            }
            cast.add_all(Pass::Solid, place, pieces, shine);
            if self.posture.pose() == Pose::Play {
                let bench =
                    Placed { piece: Piece::PianoBench, place: Affine3A::from_translation(BENCH_FEET), tint: BENCH };
                cast.add_all(Pass::Solid, place, vec![bench], shine);
            }
            if let Some(chair) = self.carries.map(|at| grid.get(at)).filter(|&cell| is_modelled(cell)) {
                let down = Affine3A::from_translation(Vec3::NEG_Y * chair.def().seat.map_or(0.0, |seat| seat.height));
                cast.add_all(Pass::Solid, place * down, prop_pieces(chair, Fit::default(), 0.0, time_s), shine);
            }
        }
        cast_blob(cast, grid, chest, 0.6);
    }

    /// Someone lying down is in the middle of their bed, whichever cell of it they are in. With the place comes that
    /// bed, and whether it is a long one.
    fn place(&self, grid: &Grid) -> (Affine3A, Option<(BlockId, bool)>) {
        let (turn, at) = (turn(self.yaw, self.pitch), self.position.floor().as_ivec3());
        if self.posture.pose() != Pose::Lie || grid.get(at).def().seat.is_none() {
            return (Affine3A::from_rotation_translation(turn, self.position), None);
        }
        let to_middle = Joins::at(&|at| grid.get(at), at).to_middle();
        let middle = (at.as_vec3() + 0.5).with_y(self.position.y) + turn * Vec3::Z * to_middle;
        (Affine3A::from_rotation_translation(turn, middle), Some((grid.get(at).block(), to_middle != 0.0)))
    }
}

pub(crate) fn turn(yaw: f32, pitch: f32) -> Quat {
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch)
}

/// A soft shadow on the ground under `from`.
pub(crate) fn cast_blob(cast: &mut Cast, grid: &Grid, from: Vec3, radius: f32) {
    if let Some(ground) = cast_ray(grid, from, Vec3::NEG_Y, BLOB_REACH, |cell| cell.def().shape == Shape::Cube) {
        let closeness = 1.0 - ground.distance / BLOB_REACH;
        let at = from - Vec3::Y * (ground.distance - 0.05);
        let blob = sized(Piece::Blob, at, radius * (0.5 + 0.5 * closeness), [255; 3]);
        cast.add(Pass::Blob, blob, Shine::faint(0.42 * closeness));
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use isles_catalog::Cell;

    use super::*;

    #[test]
    fn a_sleeper_is_in_the_middle_of_a_long_bed_from_either_cell_and_of_a_short_one() {
        let mut grid = Grid::new(16);
        let lying = |z: f32| Figure::new(vec3(3.5, 5.45, z), 0.0, Look::default(), Pose::Lie.into());
        grid.set(IVec3::new(3, 5, 3), Cell::of(BlockId::BED));
        let in_bed = |z, is_long| (Affine3A::from_translation(vec3(3.5, 5.45, z)), Some((BlockId::BED, is_long)));
        assert_eq!(lying(3.5).place(&grid), in_bed(3.5, false));
        grid.set(IVec3::new(3, 5, 4), Cell::of(BlockId::BED));
        for z in [3.5, 4.0, 4.5] {
            assert_eq!(lying(z).place(&grid), in_bed(4.0, true));
        }
    }
}
