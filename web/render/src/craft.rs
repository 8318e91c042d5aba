//! A vehicle or a ride, as the page asks to have it drawn.

use glam::{Affine3A, Quat, Vec3};
use isles_art::Machine;
use isles_catalog::Going;
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};
use crate::figure::{self, cast_blob, turn};

/// How far off a parked one is still drawn: so much, and so much more for each cell of its size.
const REACH: (f32, f32) = (30.0, 30.0);
/// Beyond this a parked one is a single piece. One that is driven keeps its moving parts twice as far.
const DETAIL_REACH: f32 = 30.0;
/// Higher than any passenger's eyes.
const OVER_A_SEAT: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Craft {
    /// The middle of its floor.
    pub floor: Vec3,
    pub yaw: f32,
    /// Nose up is positive.
    pub pitch: f32,
    pub machine: Machine,
}

impl Craft {
    /// A seat is at `floor + turn * seat`.
    pub fn turn(&self) -> Quat {
        turn(self.yaw, self.pitch)
    }

    pub(crate) fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let (kind, row) = (self.machine.kind, self.machine.kind.def());
        let (size, middle) = (row.reach.max(row.height / 2.0), self.floor + Vec3::Y * row.height / 2.0);
        // Nobody should be seen sitting on thin air.
        let (reach, detail_reach) = if self.machine.is_running || kind.is_ride() {
            (figure::REACH, 2.0 * DETAIL_REACH)
        } else {
            (REACH.0 + REACH.1 * size, DETAIL_REACH)
        };
        if !cast.sees(middle, size + 1.5, reach) {
            return;
        }
        // From inside a parked balloon's envelope, its far side would hide the player.
        let eye = cast.eye - self.floor;
        let is_overhead = (OVER_A_SEAT..row.height).contains(&eye.y) && eye.with_y(0.0).length() < size;
        if is_overhead && !self.machine.is_running && !kind.is_ride() {
            return;
        }
        let is_near = cast.eye.distance(middle) < detail_reach;
        let pieces = if is_near { self.machine.pieces(time_s) } else { self.machine.far_pieces() };
        let inside = self.floor + Vec3::Y * 0.7;
        let shine = Shine::lit(light.at(inside.floor().as_ivec3()));
        cast.add_all(Pass::Solid, Affine3A::from_rotation_translation(self.turn(), self.floor), pieces, shine);
        if !kind.is_ride() && row.going != Going::Water {
            cast_blob(cast, grid, inside, row.radius + 0.4 * row.reach);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec3};
    use isles_catalog::Vehicle;

    use super::*;
    use crate::Camera;
    use crate::camera::Frustum;

    /// For these side by side, seen from so far off.
    fn draw_calls(machines: impl Iterator<Item = Machine>, away: f32) -> usize {
        let (grid, floor) = (Grid::new(16), vec3(8.0, 5.0, 8.0));
        let (camera, light) = (Camera::new(floor + Vec3::Z * away, floor), Light::new(&grid));
        let mut cast = Cast::new(camera.eye, Frustum::of(camera.view_projection(Vec2::ONE)));
        machines.for_each(|machine| Craft { floor, yaw: 0.0, pitch: 0.0, machine }.cast(&mut cast, &grid, &light, 0.0));
        cast.batches.len()
    }

    #[test]
    fn a_parked_balloon_is_left_out_only_while_the_camera_is_in_its_envelope() {
        let is_drawn = |eye: Vec3| {
            let (grid, floor) = (Grid::new(16), vec3(8.0, 5.0, 8.0));
            let camera = Camera::new(floor + eye, floor);
            let mut cast = Cast::new(camera.eye, Frustum::of(camera.view_projection(Vec2::ONE)));
            let balloon = Craft { floor, yaw: 0.0, pitch: 0.0, machine: Machine::new(Vehicle::Balloon) };
            balloon.cast(&mut cast, &grid, &Light::new(&grid), 0.0);
            !cast.batches.is_empty()
        };
        assert_eq!([vec3(0.0, 4.5, 1.0), vec3(0.0, 1.6, 0.6), vec3(0.0, 4.5, 8.0)].map(is_drawn), [false, true, true]);
    }

    #[test]
    fn all_eleven_vehicles_take_few_draw_calls_one_each_from_afar_and_none_when_tiny_unless_driven() {
        let parked = || Vehicle::ALL.iter().filter(|kind| !kind.is_ride()).map(|&kind| Machine::new(kind));
        assert!((12..=18).contains(&draw_calls(parked(), 12.0)));
        assert_eq!(draw_calls(parked(), 40.0), 11);
        assert_eq!(draw_calls(parked(), 140.0), 0);
        assert_eq!(draw_calls(parked().map(|machine| Machine { is_running: true, ..machine }), 140.0), 11);
    }
}
