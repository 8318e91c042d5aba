//! The angles of a figure's joints in each pose, in radians.

use std::f32::consts::{FRAC_PI_2, TAU};

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Stand,
    Walk,
    Run,
    Jump,
    Swim,
    Fly,
    /// The origin is the surface sat on.
    Sit,
    /// The origin is the middle of a mattress two cells long, and the feet point along +z.
    Lie,
    /// The origin is the saddle.
    Ride,
    /// Sitting, with both hands on a steering wheel.
    Drive,
    /// The origin is the deck of a kick scooter.
    Scoot,
    /// Sitting, with both hands over a piano's keys.
    Play,
}

/// A pianist's hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    /// From -1 at the lowest key to 1 at the highest.
    pub along: f32,
    /// 1 as it strikes, and 0 once it hovers again.
    pub press: f32,
}

/// An arm or a leg, hanging straight down when all is zero.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Limb {
    pub forward: f32,
    pub out: f32,
    /// At the elbow or knee, the way that it naturally folds.
    pub bend: f32,
    /// Sideways at the elbow.
    pub flap: f32,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Joints {
    /// Of the hips above their standing height, in cells.
    pub lift: f32,
    /// 1 where `lift` is from the origin instead, however long the legs are.
    pub rest: f32,
    /// 1 in bed.
    pub laid: f32,
    /// How far a grown-up stoops to hold what is at a kid's height.
    pub stoop: f32,
    pub lean: f32,
    pub spin: f32,
    pub sway: f32,
    pub twist: f32,
    pub nod: f32,
    pub glance: f32,
    pub tilt: f32,
    /// How far what the right hand holds is tipped forward.
    pub wrist: f32,
    /// Left, then right.
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
}

impl Joints {
    /// For a torso that is `taller` than a kid's by this share.
    pub fn stooped(mut self, taller: f32) -> Joints {
        let stoop = self.stoop * taller;
        self.lean += 0.6 * stoop;
        self.nod -= 0.6 * stoop;
        self.arms.iter_mut().for_each(|arm| arm.forward -= 2.1 * stoop);
        self.legs.iter_mut().for_each(|leg| leg.forward += 0.6 * stoop);
        self
    }
}

/// Walking and running share it, so that the legs keep their place when one turns into the other.
const CELLS_PER_CYCLE: f32 = 2.3;
/// Above the seat.
pub(super) const SEATED_HIPS: f32 = 0.085;
pub(super) const STRAIGHT: Limb = Limb { forward: 0.0, out: 0.0, bend: 0.0, flap: 0.0 };

impl Pose {
    pub const ALL: [Pose; 12] = [
        Pose::Stand,
        Pose::Walk,
        Pose::Run,
        Pose::Jump,
        Pose::Swim,
        Pose::Fly,
        Pose::Sit,
        Pose::Lie,
        Pose::Ride,
        Pose::Drive,
        Pose::Scoot,
        Pose::Play,
    ];

    /// In English.
    pub fn name(self) -> &'static str {
        [
            "Standing",
            "Walking",
            "Running",
            "Jumping",
            "Swimming",
            "Flying",
            "Sitting",
            "Lying",
            "Riding",
            "Driving",
            "Scooting",
            "Playing the piano",
        ][self as usize]
    }

    /// Whether its origin is a seat.
    pub fn is_seated(self) -> bool {
        matches!(self, Pose::Sit | Pose::Ride | Pose::Drive | Pose::Play)
    }

    pub(super) fn joints(self, stride: f32, time_s: f32, has_skates: bool, hands: [Touch; 2]) -> Joints {
        let phase = stride / CELLS_PER_CYCLE * TAU;
        match self {
            Pose::Stand => stand(time_s),
            Pose::Walk | Pose::Run if has_skates => skate(phase / 3.0, f32::from(self == Pose::Run)),
            Pose::Walk => gait(phase, 0.0),
            Pose::Run => gait(phase, 1.0),
            Pose::Jump => jump(time_s),
            Pose::Swim => swim(time_s),
            Pose::Fly => fly(time_s),
            Pose::Sit => sit(time_s),
            Pose::Lie => lie(time_s),
            Pose::Ride => ride(phase, time_s),
            Pose::Drive => drive(time_s),
            Pose::Scoot => scoot(phase / 3.0, time_s),
            Pose::Play => play(hands, time_s),
        }
    }
}

pub(super) fn each_side(limb: impl Fn(f32) -> Limb) -> [Limb; 2] {
    [limb(1.0), limb(-1.0)]
}

pub(super) fn stand(time_s: f32) -> Joints {
    let breath = (time_s * 2.2).sin();
    Joints {
        lift: 0.005 * breath,
        glance: 0.22 * (time_s * 0.6).sin() * (time_s * 0.23).sin(),
        tilt: 0.04 * (time_s * 0.9).sin(),
        nod: -0.05,
        arms: [Limb { out: 0.24 + 0.03 * breath, bend: 0.25, ..STRAIGHT }; 2],
        legs: [Limb { out: 0.04, ..STRAIGHT }; 2],
        ..Joints::default()
    }
}

/// `hurry` is 0 for a walk and 1 for a run.
fn gait(phase: f32, hurry: f32) -> Joints {
    let (swing, rising) = phase.sin_cos();
    Joints {
        lift: (0.05 + 0.05 * hurry) * swing.abs() - 0.03,
        lean: 0.06 + 0.2 * hurry,
        sway: 0.04 * rising,
        twist: 0.16 * swing,
        glance: -0.12 * swing,
        nod: -0.06 - 0.14 * hurry,
        wrist: 0.3 + 1.3 * hurry,
        arms: each_side(|side| Limb {
            forward: -(0.75 + 0.3 * hurry) * swing * side,
            out: 0.22,
            bend: 0.45 + 0.9 * hurry,
            ..STRAIGHT
        }),
        legs: each_side(|side| Limb {
            forward: 0.15 + 0.2 * hurry + (0.7 + 0.25 * hurry) * swing * side,
            bend: 0.15 + (0.9 + 0.6 * hurry) * (rising * side).max(0.0),
            ..STRAIGHT
        }),
        ..Joints::default()
    }
}

/// Long glides, each leg in turn pushing out behind.
fn skate(phase: f32, hurry: f32) -> Joints {
    let glide = phase.sin();
    Joints {
        lift: -0.025,
        lean: 0.25 + 0.15 * hurry,
        sway: 0.1 * glide,
        twist: 0.3 * glide,
        glance: -0.25 * glide,
        nod: -0.25 - 0.12 * hurry,
        arms: each_side(|side| Limb { forward: 0.2 - 0.8 * glide * side, out: 0.6, bend: 0.4, ..STRAIGHT }),
        legs: each_side(|side| {
            let push = (-glide * side).max(0.0);
            Limb {
                forward: 0.6 + 0.15 * hurry - 0.8 * push,
                out: 0.04 + 0.55 * push,
                bend: 0.45 - 0.3 * push,
                flap: 0.0,
            }
        }),
        ..Joints::default()
    }
}

fn jump(time_s: f32) -> Joints {
    Joints {
        nod: -0.15,
        wrist: 1.6,
        arms: [Limb { out: 1.95 + 0.12 * (time_s * 14.0).sin(), flap: 0.4, ..STRAIGHT }; 2],
        legs: [
            Limb { forward: 0.95, bend: 1.2, out: 0.1, ..STRAIGHT },
            Limb { forward: -0.25, bend: 0.7, out: 0.1, ..STRAIGHT },
        ],
        ..Joints::default()
    }
}

fn swim(time_s: f32) -> Joints {
    let (pull, reach) = (time_s * 4.5).sin_cos();
    Joints {
        lift: 0.12 + 0.03 * pull,
        lean: 0.85,
        nod: -0.8,
        wrist: 1.6,
        arms: [Limb { forward: 2.0 + 0.4 * reach, out: 0.75 + 0.55 * pull, bend: 0.3, ..STRAIGHT }; 2],
        legs: each_side(|side| Limb { forward: 0.4 * (time_s * 9.0).sin() * side - 0.3, bend: 0.4, ..STRAIGHT }),
        ..Joints::default()
    }
}

fn fly(time_s: f32) -> Joints {
    let drift = (time_s * 2.6).sin();
    Joints {
        lift: 0.1 + 0.05 * drift,
        lean: 0.65,
        sway: 0.08 * (time_s * 1.3).sin(),
        nod: -0.55,
        wrist: 1.0,
        arms: [Limb { out: 1.5 - 0.16 * drift, flap: 0.15, ..STRAIGHT }; 2],
        legs: each_side(|side| Limb {
            forward: 0.12 * drift * side - 0.2,
            bend: 0.5 + 0.25 * side,
            out: 0.08,
            ..STRAIGHT
        }),
        ..Joints::default()
    }
}

fn sit(time_s: f32) -> Joints {
    Joints {
        lift: SEATED_HIPS,
        rest: 1.0,
        arms: [Limb { forward: 0.35, out: 0.15, bend: 0.7, ..STRAIGHT }; 2],
        legs: each_side(|side| Limb {
            forward: FRAC_PI_2,
            bend: 0.75 + 0.25 * (time_s * 3.0).sin() * side,
            out: 0.08,
            ..STRAIGHT
        }),
        ..stand(time_s)
    }
}

fn ride(phase: f32, time_s: f32) -> Joints {
    Joints {
        lean: 0.1 + 0.04 * (phase / 2.0).sin(),
        arms: [Limb { forward: 0.85, out: 0.05, bend: 0.55, ..STRAIGHT }; 2],
        legs: [Limb { forward: 0.55, out: 1.2, bend: 0.8, ..STRAIGHT }; 2],
        ..sit(time_s)
    }
}

fn drive(time_s: f32) -> Joints {
    Joints {
        stoop: 0.35,
        arms: [Limb { forward: 1.15, out: -0.1, bend: 0.4, ..STRAIGHT }; 2],
        legs: [Limb { forward: FRAC_PI_2, bend: 0.3, out: 0.08, ..STRAIGHT }; 2],
        ..sit(time_s)
    }
}

fn play([left, right]: [Touch; 2], time_s: f32) -> Joints {
    let arm = |hand: Touch, side: f32| Limb {
        forward: 0.9 + 0.05 * hand.press,
        bend: 0.75 - 0.65 * hand.press,
        out: -0.55 * side * hand.along - 0.15,
        flap: 0.0,
    };
    Joints {
        stoop: 0.5,
        lean: 0.06 + 0.04 * (left.press + right.press),
        nod: 0.1 + 0.08 * left.press.max(right.press),
        sway: 0.05 * (right.press - left.press),
        glance: -0.3 * (left.along * left.press + right.along * right.press),
        arms: [arm(left, 1.0), arm(right, -1.0)],
        legs: [Limb { forward: 1.25, bend: 1.2, out: 0.1, ..STRAIGHT }; 2],
        ..sit(time_s)
    }
}

/// The left foot stays on the deck, and the right one kicks beside it.
fn scoot(phase: f32, time_s: f32) -> Joints {
    let (swing, rising) = phase.sin_cos();
    Joints {
        lift: -0.015,
        stoop: 1.0,
        lean: 0.15,
        nod: -0.15,
        arms: [Limb { forward: 1.4, bend: 0.25, ..STRAIGHT }; 2],
        legs: [
            Limb { forward: 0.4, bend: 0.3, out: -0.1, ..STRAIGHT },
            Limb { forward: 0.7 * swing - 0.1, bend: 0.1 + 0.7 * rising.max(0.0), out: 0.25, ..STRAIGHT },
        ],
        ..stand(time_s)
    }
}

fn lie(time_s: f32) -> Joints {
    let breath = (time_s * 1.6).sin();
    Joints {
        lift: 0.13 + 0.006 * breath,
        rest: 1.0,
        laid: 1.0,
        lean: -FRAC_PI_2,
        nod: 0.7,
        glance: 0.2,
        arms: [Limb { forward: 0.25, out: 0.3, bend: 0.5 + 0.05 * breath, flap: -1.1 }; 2],
        legs: [Limb { out: 0.1, ..STRAIGHT }; 2],
        ..Joints::default()
    }
}
