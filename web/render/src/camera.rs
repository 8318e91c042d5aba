//! Where the island is seen from, and the orbit that follows a player.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use isles_catalog::Shape;
use isles_voxels::{Grid, cast_ray};

const VIEW_DEGREES: f32 = 58.0;
/// An upright phone would see a slit, so its view opens up to this, top to bottom.
const TALLEST_VIEW_DEGREES: f32 = 80.0;
pub(crate) const NEAR: f32 = 0.12;
pub(crate) const FAR: f32 = 2000.0;
const DISSOLVE_REACH: f32 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// Added to the usual view angle.
    pub widened_degrees: f32,
}

impl Camera {
    pub const fn new(eye: Vec3, target: Vec3) -> Camera {
        Camera { eye, target, widened_degrees: 0.0 }
    }

    /// Where a point shows, in CSS pixels from the top left; `None` if it is behind the camera.
    pub fn project(&self, point: Vec3, viewport: Vec2) -> Option<Vec2> {
        let clip = self.view_projection(viewport) * point.extend(1.0);
        (clip.w > NEAR).then(|| (clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * viewport)
    }

    /// The direction, of length 1, from the eye through a CSS pixel.
    pub fn ray(&self, pixel: Vec2, viewport: Vec2) -> Vec3 {
        let screen = (pixel / viewport.max(Vec2::ONE) - 0.5) * Vec2::new(2.0, -2.0);
        let [right, up, forward] = self.lens(viewport);
        (forward + right * screen.x + up * screen.y).normalize()
    }

    /// Blocks this near the eye dissolve. It stops short of the target, so it is 0 in first person.
    pub fn dissolve_reach(&self) -> f32 {
        (self.eye.distance(self.target) - CLOSEST).clamp(0.0, DISSOLVE_REACH)
    }

    /// From the middle of the picture to its right and top edges, one cell ahead, and then ahead itself.
    pub(crate) fn lens(&self, viewport: Vec2) -> [Vec3; 3] {
        let forward = (self.target - self.eye).normalize_or(Vec3::Z);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::NEG_X);
        let half_height = (self.view_angle(viewport) / 2.0).tan();
        [right * half_height * aspect(viewport), right.cross(forward) * half_height, forward]
    }

    pub(crate) fn view_projection(&self, viewport: Vec2) -> Mat4 {
        let [_, up, forward] = self.lens(viewport);
        Mat4::perspective_rh_gl(self.view_angle(viewport), aspect(viewport), NEAR, FAR)
            * Mat4::look_to_rh(self.eye, forward, up.normalize())
    }

    fn view_angle(&self, viewport: Vec2) -> f32 {
        usual_view_angle(viewport) + self.widened_degrees.to_radians()
    }
}

fn aspect(viewport: Vec2) -> f32 {
    viewport.x.max(1.0) / viewport.y.max(1.0)
}

fn usual_view_angle(viewport: Vec2) -> f32 {
    let half_height = (VIEW_DEGREES.to_radians() / 2.0).tan() / aspect(viewport).min(1.0);
    (2.0 * half_height.atan()).min(TALLEST_VIEW_DEGREES.to_radians())
}

/// The four sides of what a camera sees.
pub(crate) struct Frustum([Vec4; 4]);

impl Frustum {
    pub fn of(view_projection: Mat4) -> Frustum {
        let [x, y, w] = [0, 1, 3].map(|row| view_projection.row(row));
        Frustum([w + x, w - x, w + y, w - y])
    }

    pub fn may_see(&self, low: Vec3, high: Vec3) -> bool {
        self.0.iter().all(|side| side.dot(Vec3::select(side.xyz().cmpgt(Vec3::ZERO), high, low).extend(1.0)) >= 0.0)
    }
}

const BEHIND: f32 = 8.0;
const FURTHEST: f32 = 18.0;
/// Any closer and the camera is inside the head, so it jumps to first person.
const CLOSEST: f32 = 1.6;
const STEEPEST_PITCH: f32 = 1.45;
/// Kept between the camera and a wall, so that the near plane does not cut into it.
const WALL_GAP: f32 = 0.3;
/// How quickly the camera drifts back out once a wall is gone.
const RETURN_PER_S: f32 = 5.0;
/// Any nearer, and a standing player's head would fill the picture.
const CRAMPED: f32 = 2.6;
/// The room that the camera looks for round someone sitting or lying, and the least in which it shows them.
const RESTING_ROOM: f32 = 3.0;
const RESTING_CRAMPED: f32 = 0.7;
/// It rises no higher for them, since the top of a head is not much to see.
const RESTING_PITCH: f32 = 0.9;
/// Longer than the gap between two pushes of a desk chair.
const HOLDS_BEARING_S: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Behind,
    FirstPerson,
    Sky,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// The way that the camera looks.
    pub yaw: f32,
    /// Positive looks down.
    pub pitch: f32,
    /// Behind the player, as they chose it; 0 in first person.
    pub distance: f32,
    /// Added to the distance, so that a big vehicle fits in the picture.
    pub stand_off: f32,
    /// Behind the player as last drawn, which walls may have made shorter.
    pub shown_distance: f32,
    /// Whether the player is sitting or lying.
    pub is_resting: bool,
    /// Added to the pitch, to find room round a resting player.
    pub rise: f32,
    /// How much longer the camera keeps its bearing for a player who has steered.
    pub held_s: f32,
    pub widened_degrees: f32,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit {
            yaw: 0.0,
            pitch: 0.36,
            distance: BEHIND,
            stand_off: 0.0,
            shown_distance: BEHIND,
            is_resting: false,
            rise: 0.0,
            held_s: 0.0,
            widened_degrees: 0.0,
        }
    }
}

impl Orbit {
    pub fn turn(&mut self, dyaw: f32, dpitch: f32) {
        if dyaw.is_finite() && dpitch.is_finite() {
            self.yaw = (self.yaw + dyaw).rem_euclid(TAU);
            self.pitch = (self.pitch + dpitch).clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        }
    }

    /// Steering goes by the camera's bearing, so a camera that came round now would turn a desk chair with it.
    pub fn hold_bearing(&mut self) {
        self.held_s = HOLDS_BEARING_S;
    }

    /// Multiplies the distance: below 1 moves in.
    pub fn zoom(&mut self, factor: f32) {
        if self.is_first_person() {
            self.distance = if factor > 1.0 { CLOSEST } else { 0.0 };
        } else if factor > 0.0 {
            let distance = (self.distance * factor).min(FURTHEST);
            self.distance = if distance < CLOSEST { 0.0 } else { distance };
        }
    }

    /// The nearest of the three, since zooming reaches everything between them.
    pub fn view(&self) -> View {
        match self.distance {
            ..CLOSEST => View::FirstPerson,
            distance if distance > (BEHIND + FURTHEST) / 2.0 => View::Sky,
            _ => View::Behind,
        }
    }

    pub fn take_view(&mut self, view: View) {
        (self.distance, self.pitch) = match view {
            View::Behind => (BEHIND, Orbit::default().pitch),
            View::FirstPerson => (0.0, 0.15),
            View::Sky => (FURTHEST, 0.95),
        };
    }

    pub fn is_first_person(&self) -> bool {
        self.distance < CLOSEST
    }

    /// Not in first person, nor when a wall has pushed the camera too close.
    pub fn shows_player(&self) -> bool {
        let cramped = if self.is_resting { RESTING_CRAMPED } else { CRAMPED };
        !self.is_first_person() && self.shown_distance > cramped.min(self.distance * 0.8)
    }

    pub fn camera(&mut self, grid: &Grid, eyes: Vec3, dt_s: f32) -> Camera {
        let widened_degrees = self.widened_degrees;
        if self.is_first_person() {
            self.shown_distance = 0.0;
            return Camera { eye: eyes, target: eyes + looking(self.yaw, self.pitch), widened_degrees };
        }
        let drift = 1.0 - (-RETURN_PER_S * dt_s.max(0.0)).exp();
        let (turn, rise) = if self.is_resting { self.way_to_room(grid, eyes) } else { (0.0, 0.0) };
        // A walker's steering must not delay the camera once they sit down.
        self.held_s = if self.is_resting { (self.held_s - dt_s).max(0.0) } else { 0.0 };
        self.yaw += turn * drift;
        self.rise = if (rise - self.rise).abs() < 0.002 { rise } else { self.rise + (rise - self.rise) * drift };
        let forward = looking(self.yaw, (self.pitch + self.rise).min(STEEPEST_PITCH));
        let eased = self.shown_distance + (self.distance + self.stand_off - self.shown_distance) * drift;
        self.shown_distance = eased.min(room_behind(grid, eyes, forward, eased)).max(0.05);
        Camera { eye: eyes - forward * self.shown_distance, target: eyes, widened_degrees }
    }

    /// The smallest turn and rise that take the camera away from a wall. Both are 0 where it has room already.
    fn way_to_room(&self, grid: &Grid, eyes: Vec3) -> (f32, f32) {
        const WAYS: u8 = 16;
        /// Room to each side counts too, or the camera would look along a wall.
        const ASIDE: f32 = 0.5;
        /// In cells of room, for each radian.
        const COST: f32 = 0.25;
        let (wanted, highest) = (self.distance.min(RESTING_ROOM), (RESTING_PITCH - self.pitch).max(0.0));
        // Fixed bearings, so that the best stays the best while the camera turns to it.
        let turns = (0..WAYS).map(|way| (f32::from(way) * TAU / f32::from(WAYS) - self.yaw + PI).rem_euclid(TAU) - PI);
        let turns = turns.filter(|_| self.held_s <= 0.0);
        let mut best = (f32::MIN, (0.0, 0.0));
        for turn in [0.0].into_iter().chain(turns) {
            for rise in [0.0, highest / 2.0, highest] {
                let cost = COST * (turn.abs() + rise);
                if wanted - cost > best.0 {
                    let room =
                        |aside| room_behind(grid, eyes, looking(self.yaw + turn + aside, self.pitch + rise), wanted);
                    let worth = (2.0 * room(0.0) + room(-ASIDE) + room(ASIDE)) / 4.0 - cost;
                    best = if worth > best.0 { (worth, (turn, rise)) } else { best };
                }
            }
        }
        best.1
    }
}

fn looking(yaw: f32, pitch: f32) -> Vec3 {
    Vec3::new(yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos())
}

/// Five rays, so that the corners of the picture stay out of walls too.
fn room_behind(grid: &Grid, eyes: Vec3, forward: Vec3, wanted: f32) -> f32 {
    let right = forward.cross(Vec3::Y).normalize_or(Vec3::X) * 0.15;
    let up = right.cross(forward);
    [Vec3::ZERO, right + up, right - up, up - right, -right - up]
        .into_iter()
        .filter_map(|offset| {
            cast_ray(grid, eyes + offset, -forward, wanted + WALL_GAP, |cell| cell.def().shape == Shape::Cube)
        })
        .fold(wanted, |room, hit| room.min(hit.distance - WALL_GAP))
}
