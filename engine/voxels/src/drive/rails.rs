//! A mine cart on its rails. Any push sends it the way that it faces, and a fresh pull back turns it round.

use glam::{IVec3, Vec2, Vec3, Vec3Swizzles};

use super::{Drive, SOFTEST_BUMP};
use crate::body::{Intent, Stepped};
use crate::{Grid, Track};

pub(super) const FASTEST: f32 = 16.0;
/// Down a slope, in cells a second each second. It is more than a cart's drag and less than a push.
const SLOPE_PULL: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OnRails {
    at: IVec3,
    track: Track,
    share: f32,
    /// It faces the track's second end.
    faces_on: bool,
}

impl OnRails {
    /// The nearest place on the rails that `floor` rests on, facing as near to `ahead` as they allow.
    pub fn under(grid: &Grid, floor: Vec3, ahead: Vec3) -> Option<OnRails> {
        const PLACES: u8 = 32;
        let on = |up: f32| {
            let at = (floor + Vec3::Y * up).floor().as_ivec3();
            let track = Track::at(&|at| grid.get(at), at)?;
            let place = |step: u8| OnRails { at, track, share: f32::from(step) / f32::from(PLACES), faces_on: true };
            let gap = |rails: &OnRails| rails.place().0.xz().distance_squared(floor.xz());
            let nearest = (0..=PLACES).map(place).min_by(|one, other| gap(one).total_cmp(&gap(other)))?;
            let (place, way) = nearest.place();
            (floor.y < place.y + 0.4).then_some(OnRails { faces_on: way.dot(ahead) >= 0.0, ..nearest })
        };
        on(0.05).or_else(|| on(-0.3))
    }

    /// Of the cart's floor, and the way that it faces.
    pub fn place(self) -> (Vec3, Vec3) {
        let (offset, way) = self.track.along(self.share);
        (self.at.as_vec3() + Vec3::new(0.5, 0.0, 0.5) + offset, if self.faces_on { way } else { -way })
    }

    /// Goes less than a rail's length. Returns false at the end of the line, which is the middle of its last rail.
    fn go(&mut self, grid: &Grid, distance: f32) -> bool {
        let onwards = if self.faces_on { distance } else { -distance };
        let (share, end) = (self.share + onwards / self.track.length(), usize::from(onwards > 0.0));
        let beyond = self.track.beyond(&|at| grid.get(at), self.at, end);
        let Some((at, track, met)) = beyond.filter(|&(at, ..)| !grid.get(at + IVec3::Y).is_solid()) else {
            let was = self.share;
            self.share = if end == 1 { share.min(was.max(0.5)) } else { share.max(was.min(0.5)) };
            return self.share == share;
        };
        let over = (share - end as f32).abs() * self.track.length() / track.length();
        *self = match (0.0..=1.0).contains(&share) {
            true => OnRails { share, ..*self },
            false => OnRails { at, track, share: (met as f32 - over).abs(), faces_on: self.faces_on == (met != end) },
        };
        true
    }
}

/// `None` off the rails.
pub(super) fn advance(cart: &mut Drive, grid: &Grid, intent: &Intent, top: f32, dt_s: f32) -> Option<Stepped> {
    let is_still_laid = |rails: &OnRails| Track::at(&|at| grid.get(at), rails.at) == Some(rails.track);
    cart.rails = cart.rails.filter(is_still_laid).or_else(|| OnRails::under(grid, cart.body.position, cart.ahead()));
    let (mut rails, row, is_pushed) = (cart.rails?, cart.kind.def(), intent.heading != Vec2::ZERO);
    if is_pushed && !cart.was_pushed && intent.heading.normalize().dot(cart.ahead().xz()) < -0.4 {
        (rails.faces_on, cart.speed) = (!rails.faces_on, -cart.speed);
    }
    cart.was_pushed = is_pushed;

    let wanted = top * intent.heading.length();
    cart.speed -= SLOPE_PULL * rails.place().1.y / std::f32::consts::FRAC_1_SQRT_2 * dt_s;
    let most = if is_pushed && cart.speed < wanted { row.acceleration } else { row.drag } * dt_s;
    cart.speed = (cart.speed + (wanted - cart.speed).clamp(-most, most)).clamp(-FASTEST, FASTEST);
    let is_at_the_end = !rails.go(grid, cart.speed * dt_s);
    let bumped = is_at_the_end && cart.speed.abs() > SOFTEST_BUMP;
    if is_at_the_end {
        cart.speed = 0.0;
    }
    let (floor, way) = rails.place();
    (cart.rails, cart.yaw, cart.body.position, cart.body.velocity) =
        (Some(rails), way.x.atan2(way.z), floor, Vec3::ZERO);
    (cart.body.on_ground, cart.body.swimming) = (true, false);
    Some(Stepped { bumped, ..Stepped::default() })
}
