//! What a breed is made of. Lengths are in hundredths of a cell or, on the head, of the head's size.

use glam::{Affine3A, Vec3};
use isles_profile::look::Species;

use super::BeastPart;
use super::motion::Joints;
use crate::bits::{Point, vector};
use crate::figure::joint;
use crate::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coat {
    /// In English.
    pub name: &'static str,
    pub fur: u32,
    /// Of a mane, wings, patches or a shell.
    pub trim: u32,
}

pub(super) const fn coat(name: &'static str, fur: u32, trim: u32) -> Coat {
    Coat { name, fur, trim }
}

pub(super) struct Rig {
    pub fittings: &'static [Fitting],
    /// Where the head turns. One that is all head has it at the middle of its skull, and it does not turn.
    pub neck: Point,
    pub skull: Point,
    /// As percentages of a figure's skull.
    pub head: Point,
    pub face: Face,
    /// The height of the middle of its body, and how far that comes down when it lies.
    pub middle: i16,
    pub belly: i16,
    /// How far its head goes down to eat, in degrees.
    pub stoop: i16,
    pub gait: Gait,
    pub coats: &'static [Coat],
    pub voice: Sound,
}

#[derive(Clone, Copy)]
pub(super) enum Face {
    /// A figure's whole head.
    Of(Species),
    /// The left eye's place as a stuck bit, and its size.
    Stuck(Point, i16),
    /// The same for one that stands clear of the skull, and looks straight ahead.
    Stalked(Point, i16),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    Trots,
    Hops,
    Waddles,
    /// Upright on land, and flat in the water.
    Toddles,
    /// Flat wherever it is, and pointing the way that it goes.
    Glides,
    /// Level, whichever way it goes.
    Drifts,
    /// Its wings are a blur.
    Buzzes,
}

/// Which joint a part hangs from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Body,
    Fore,
    Hind,
    /// Folds along the body.
    Wing,
    /// A wing that closes upwards.
    Flutter,
    Fin,
    /// A claw or a tentacle.
    Arm,
    Tail,
    Flukes,
    Head,
    Ear,
    Trunk,
}

impl Role {
    pub fn is_on_the_head(self) -> bool {
        matches!(self, Role::Head | Role::Ear | Role::Trunk)
    }

    /// Its part lies along +x, and is the same above as below.
    pub fn is_sideways(self) -> bool {
        matches!(self, Role::Wing | Role::Flutter | Role::Fin | Role::Ear)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fur,
    Trim,
    Collar,
    Fixed(u32),
}

/// One that is off the middle line is a pair.
#[derive(Clone, Copy)]
pub(super) struct Fitting {
    pub role: Role,
    pub part: BeastPart,
    pub at: Point,
    pub percent: Point,
    pub turn: Point,
    pub paint: Paint,
}

pub(super) const fn fit(role: Role, part: BeastPart, at: Point, percent: Point) -> Fitting {
    Fitting { role, part, at, percent, turn: [0; 3], paint: Paint::Fur }
}

/// A part that is modelled about the skull.
pub(super) const fn head(part: BeastPart) -> Fitting {
    fit(Role::Head, part, [0; 3], [100; 3])
}

/// From a hip or a shoulder at `at`, down to the ground.
pub(super) const fn leg(role: Role, part: BeastPart, at: Point, girth: i16) -> Fitting {
    fit(role, part, at, [girth, 2 * at[1], girth])
}

impl Fitting {
    pub const fn turned(self, turn: Point) -> Fitting {
        Fitting { turn, ..self }
    }

    pub const fn trim(self) -> Fitting {
        Fitting { paint: Paint::Trim, ..self }
    }

    pub const fn painted(self, colour: u32) -> Fitting {
        Fitting { paint: Paint::Fixed(colour), ..self }
    }
}

impl Rig {
    /// The top of a leg with this role.
    pub fn hip(&self, role: Role) -> Option<Vec3> {
        self.fittings.iter().find(|fitting| fitting.role == role).map(|fitting| vector(fitting.at).with_x(0.0))
    }

    pub fn body_frame(&self, joints: &Joints) -> Affine3A {
        let middle = vector([0, self.middle, 0]);
        let hip = |role| self.hip(role).unwrap_or(middle);
        let pivot = middle + (hip(Role::Fore) - middle) * joints.on_fore + (hip(Role::Hind) - middle) * joints.on_hind;
        let about = |point: Vec3, pitch, roll| joint(point, pitch, 0.0, roll) * Affine3A::from_translation(-point);
        let raised = Vec3::Y * (joints.lift - joints.sink * f32::from(self.belly) / 100.0);
        joint(raised, 0.0, joints.spin, 0.0) * about(middle, 0.0, joints.roll) * about(pivot, -joints.pitch, 0.0)
    }
}
