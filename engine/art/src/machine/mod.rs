//! Vehicles and rides: a body, and shared parts that move on it. Each stands on the origin and faces +z.

mod boats;
mod design;
mod fliers;
mod parts;
mod rides;
mod road;
mod workers;

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{Going, Rgb, Vehicle, rgb};

use crate::bits::vector;
use crate::colour::WHITE;
use crate::figure::joint;
use crate::{Eye, FigurePart, Mouth, Piece, Placed};
use design::{Design, Fitting, Role};
pub use parts::MachinePart;

/// Red, blue, yellow, green, pink, purple, orange and teal.
const PAINTS: [u32; 8] = [0xf5484f, 0x3f9bf5, 0xffc62e, 0x4cc95a, 0xff86bd, 0xa578f0, 0xff8f33, 0x2fcfc4];
const HONK_S: f32 = 0.6;
const PUFFS: u8 = 4;

/// One vehicle or ride, as it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Machine {
    pub kind: Vehicle,
    /// Any number is one of eight colours, and 0 is its classic one.
    pub paint: u8,
    /// Cells travelled, which turns the wheels.
    pub rolled: f32,
    /// In cells a second.
    pub speed: f32,
    /// From -1 to 1, which is hard left.
    pub steer: f32,
    /// Somebody is driving it.
    pub is_running: bool,
    /// Drilling, mowing or burning.
    pub is_working: bool,
    /// The computer's driver sits in it.
    pub robot: bool,
    /// Since its horn last sounded.
    pub honked_s: f32,
    /// It neither shivers nor bounces, for a player who wants calm.
    pub is_steady: bool,
    /// The island's, which turns the rides.
    pub clock_ms: u64,
}

impl Machine {
    /// Parked.
    pub fn new(kind: Vehicle) -> Machine {
        Machine {
            kind,
            paint: 0,
            rolled: 0.0,
            speed: 0.0,
            steer: 0.0,
            is_running: false,
            is_working: false,
            robot: false,
            honked_s: f32::MAX,
            is_steady: false,
            clock_ms: 0,
        }
    }

    pub fn pieces(&self, time_s: f32) -> Vec<Placed> {
        let design = Design::of(self.kind);
        let mut pieces = self.frame(MachinePart::Body(self.kind));
        pieces.extend(self.moving_parts(time_s));
        self.add_face(&mut pieces, time_s);
        let shaken = if self.is_steady { Affine3A::IDENTITY } else { self.shaken(time_s) };
        pieces.iter_mut().for_each(|placed| *placed = placed.within(shaken));
        if let Some(pipe) = design.exhaust.filter(|_| self.is_running) {
            let drift = vec3(0.0, 0.55, -0.25 - 0.08 * self.speed);
            pieces.extend(stream(WHITE, vector(pipe), drift, 0.15, time_s * 1.3));
        }
        for side in [1.0, -1.0] {
            let row = self.kind.def();
            if row.going == Going::Water && self.speed.abs() > 1.0 {
                let bow = vec3(side * row.radius * 0.6, row.draft, row.reach * 0.8);
                pieces.extend(stream(WHITE, bow, vec3(side * 0.8, 0.1, -1.5), 0.22, time_s * 2.0));
            } else if self.kind == Vehicle::Mower && self.is_working {
                let (from, drift) = (vec3(side * 0.5, 0.2, 0.7), vec3(side * 0.5, 0.6, -0.4));
                pieces.extend(stream(rgb(0x7fdc52), from, drift, 0.08, time_s * 3.0));
            }
        }
        if self.kind == Vehicle::Balloon && (self.is_running || self.is_working) {
            let size = if self.is_working { 2.2 } else { 0.9 } * (1.0 + 0.1 * (time_s * 19.0).sin());
            pieces.push(Placed { piece: Piece::Flame, place: sized(vector(fliers::BURNER), size), tint: WHITE });
        }
        pieces
    }

    /// For when it is far off: a vehicle is one rough piece, though a ride still goes round.
    pub fn far_pieces(&self) -> Vec<Placed> {
        self.frame(if self.kind.is_ride() { MachinePart::Body(self.kind) } else { MachinePart::Whole(self.kind) })
    }

    /// The frame of whoever is in a seat.
    pub fn seat(&self, index: u8) -> Affine3A {
        let seat = self.kind.seat(index, self.clock_ms);
        joint(seat.at.into(), 0.0, seat.yaw, 0.0)
    }

    fn frame(&self, body: MachinePart) -> Vec<Placed> {
        let mut pieces = vec![self.painted(body, Affine3A::IDENTITY, 0)];
        if self.kind.is_ride() {
            rides::add(self, &mut pieces);
        } else if self.robot {
            pieces.push(self.painted(
                MachinePart::Robot,
                self.seat(0) * joint(Vec3::ZERO, 0.0, 0.0, -0.12 * self.steer),
                0,
            ));
        }
        pieces
    }

    /// In the colour that is `further` on from its own.
    fn painted(&self, part: MachinePart, place: Affine3A, further: u8) -> Placed {
        let paint = self.paint.wrapping_add(Design::of(self.kind).classic + further);
        Placed { piece: Piece::Machine(part), place, tint: rgb(PAINTS[usize::from(paint) % PAINTS.len()]) }
    }

    fn moving_parts(&self, time_s: f32) -> Vec<Placed> {
        let mut pieces = Vec::new();
        for fitting in Design::of(self.kind).fittings {
            for side in [1.0, -1.0].into_iter().take(if fitting.at[0] == 0 { 1 } else { 2 }) {
                let place = sized(vector(fitting.at) * vec3(side, 1.0, 1.0), f32::from(fitting.percent) / 100.0);
                pieces.push(self.painted(fitting.part, place * Affine3A::from_quat(self.turn(fitting, time_s)), 0));
            }
        }
        if !self.kind.is_ride() && !self.kind.def().is_stood_on {
            let column = joint(vec3(0.0, 0.33, 0.33), 0.45, 0.0, -0.8 * self.steer);
            pieces.push(self.painted(MachinePart::Helm, self.seat(0) * column, 0));
        }
        pieces
    }

    fn turn(&self, fitting: &Fitting, time_s: f32) -> Quat {
        let (x, y, z) = (Quat::from_rotation_x, Quat::from_rotation_y, Quat::from_rotation_z);
        // Wheels are modelled half a cell in radius.
        let rolled = self.rolled * 200.0 / f32::from(fitting.percent);
        let (running, working) = (time_s * f32::from(self.is_running), time_s * f32::from(self.is_working));
        match fitting.role {
            Role::Rolls => x(rolled),
            Role::Steers => y(0.45 * self.steer) * x(rolled),
            Role::Cuts => x(rolled + 19.0 * working),
            Role::Drills => z(1.5 * running + 17.0 * working),
            Role::Lifts => y(0.5 + 15.0 * running),
            Role::Steadies => x(21.0 * running) * z(PI / 2.0),
            Role::Pushes => z(rolled + 6.0 * running) * x(-PI / 2.0),
        }
    }

    /// The eyes and mouth are the figures' own, so they cost no draw calls.
    fn add_face(&self, pieces: &mut Vec<Placed>, time_s: f32) {
        let face = Design::of(self.kind).face;
        let blinks = (time_s + f32::from((self.kind as u8 + self.paint % 8) % 6) * 0.7).rem_euclid(4.3) > 4.17;
        let (eye, mouth) = match self.honked_s < HONK_S {
            true => (Eye::Happy, Mouth::Grin),
            false => {
                (if blinks { Eye::Shut } else { Eye::Wide }, if self.is_running { Mouth::Grin } else { Mouth::Smile })
            }
        };
        let size = f32::from(face.percent) / 100.0;
        let [pitch, yaw, chin] = face.turn.map(|degrees| f32::from(degrees).to_radians());
        let mut put = |part, place: Affine3A| {
            pieces.push(Placed { piece: Piece::Figure(part), place: place * sized(Vec3::ZERO, size), tint: WHITE });
        };
        for side in [1.0, -1.0] {
            put(FigurePart::Eye(eye), joint(vector(face.eye) * vec3(side, 1.0, 1.0), pitch, yaw * side, 0.0));
        }
        put(FigurePart::Mouth(mouth), joint(vector(face.mouth), chin, 0.0, 0.0));
    }

    /// The engine's shiver and the horn's bounce. Riders do not share them, so they are slight if anyone may be aboard.
    fn shaken(&self, time_s: f32) -> Affine3A {
        let has_engine = self.is_running && Design::of(self.kind).exhaust.is_some();
        let shiver = if has_engine { 0.005 * (time_s * 47.0).sin() } else { 0.0 };
        let share = (self.honked_s / HONK_S).clamp(0.0, 1.0);
        let strength = match self.kind.seats() {
            1 if !self.is_running && !self.robot => 0.2,
            _ if self.kind.is_ride() => 0.0,
            _ => 0.02,
        };
        let squash = strength * (1.0 - share) * (share * 4.0 * PI).sin();
        let scale = vec3(1.0 + squash, 1.0 - squash, 1.0);
        Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY, Vec3::Y * (shiver + (-squash).max(0.0) * 0.3))
    }
}

fn sized(at: Vec3, size: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::IDENTITY, at)
}

/// Puffs that swell and shrink as they drift, each taking one of `turns` to do it.
fn stream(tint: Rgb, from: Vec3, drift: Vec3, size: f32, turns: f32) -> impl Iterator<Item = Placed> {
    (0..PUFFS).map(move |index| {
        let age = (turns + f32::from(index) / f32::from(PUFFS)).rem_euclid(1.0);
        let place = sized(from + drift * age, size * (0.05 + (age * PI).sin()));
        Placed { piece: Piece::Puff, place: place * Affine3A::from_rotation_y(f32::from(index) + age), tint }
    })
}
