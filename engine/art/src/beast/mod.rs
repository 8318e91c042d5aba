//! Animals and pets. Each breed is a rig: a few shared parts on joints. It stands on the origin and looks along +z.

mod dragon;
mod fliers;
mod heads;
mod motion;
mod parts;
mod pets;
mod rig;
mod swimmers;
mod wild;

use glam::{Affine3A, Quat, Vec3};
use isles_catalog::{Act, Creature, Mount, Rgb, rgb};
use isles_profile::{Emote, Look, PetKind};

use crate::bits::{SKULL, on_egg, vector};
use crate::figure::{charms, features, joint, mix};
use crate::sound::Sound;
use crate::{Eye, FigurePart, Mouth, Piece, Placed};
pub use dragon::Temper;
use motion::Joints;
pub use parts::BeastPart;
pub use rig::Coat;
use rig::{Face, Fitting, Paint, Rig, Role};

const EASE_S: f32 = 0.2;
const DROPS: u8 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breed {
    Wild(Creature),
    Pet(PetKind),
}

impl Breed {
    pub fn all() -> impl Iterator<Item = Breed> + Clone {
        Creature::ALL.iter().copied().map(Breed::Wild).chain(PetKind::real().map(Breed::Pet))
    }

    /// In English.
    pub fn name(self) -> &'static str {
        match self {
            Breed::Wild(kind) => kind.def().name,
            Breed::Pet(kind) => kind.name(),
        }
    }

    pub fn coats(self) -> &'static [Coat] {
        self.rig().coats
    }

    pub fn voice(self) -> Sound {
        self.rig().voice
    }

    pub fn mount(self) -> Option<Mount> {
        if let Breed::Wild(kind) = self { kind.def().mount } else { None }
    }

    /// All that it is ever seen doing.
    pub fn acts(self) -> Vec<Act> {
        use Act::*;
        let kind = match self {
            Breed::Wild(kind) => return kind.acts(),
            Breed::Pet(kind) => kind,
        };
        let ways: &[Act] = if kind.flies() { &[Fly] } else { &[Walk, Run, Jump, Swim] };
        [&[Stand], ways, &[Sit, LookUp, Lie, Sleep, Pose, Beg, Spin, Bounce, RollOver]].concat()
    }

    /// How far it reaches from its origin, sideways and up: near enough for a finger or a name tag.
    pub fn extent(self) -> (f32, f32) {
        let (skull, head) = (vector(self.rig().skull), vector(self.rig().head).max_element());
        ((skull.z.abs() + head).max(0.35), skull.y + head * 1.2)
    }

    fn rig(self) -> &'static Rig {
        match self {
            Breed::Wild(kind) => wild::rig(kind),
            Breed::Pet(kind) => pets::rig(kind),
        }
    }
}

/// One animal or pet, as it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beast {
    pub breed: Breed,
    /// Any number is one of its coats.
    pub coat: u8,
    /// A pet's, in its owner's colour.
    pub collar: Rgb,
    pub act: Act,
    /// It has just been petted or fed.
    pub is_delighted: bool,
    /// Cells travelled, which drives the gait.
    pub stride: f32,
    /// How steeply it is going up, in radians. A swimmer points the way that it goes.
    pub climb: f32,
    pub temper: Temper,
    /// What it was doing before, and how much of that still shows.
    fading: (Act, f32),
}

impl Beast {
    pub fn new(breed: Breed, coat: u8, act: Act) -> Beast {
        let collar = crate::shirt_colour(Look::default());
        let temper = Temper::default();
        Beast { breed, coat, collar, act, is_delighted: false, stride: 0.0, climb: 0.0, temper, fading: (act, 0.0) }
    }

    /// The pet in this look, in its coat and its owner's colour.
    pub fn pet_of(look: Look, act: Act) -> Beast {
        Beast { collar: crate::shirt_colour(look), ..Beast::new(Breed::Pet(look.pet.kind), look.pet.coat, act) }
    }

    /// `goal`, with what is left of this one's act after `dt_s`.
    pub fn eased(self, goal: Beast, dt_s: f32) -> Beast {
        let (was, share) = if goal.act == self.act { self.fading } else { (self.act, 1.0) };
        let share = share - dt_s / EASE_S;
        Beast { fading: if share > 0.0 { (was, share) } else { (goal.act, 0.0) }, ..goal }
    }

    /// How far its back, and so its rider, is raised by its gait.
    pub fn bob(&self) -> f32 {
        self.joints(0.0).lift
    }

    pub fn pieces(&self, time_s: f32) -> Vec<Placed> {
        // A flock should not blink and wag in step.
        let time_s = time_s + f32::from(self.coat) * 0.61;
        let (rig, joints) = (self.breed.rig(), self.joints(time_s));
        let coat = rig.coats[usize::from(self.coat) % rig.coats.len()];
        let body = rig.body_frame(&joints);
        let neck = body * joint(vector(rig.neck), joints.nod, joints.glance, joints.tilt);
        let skull = if rig.neck == rig.skull {
            body * joint(vector(rig.skull), 0.0, 0.0, 0.0)
        } else {
            neck * joint(vector(rig.skull) - vector(rig.neck), 0.0, 0.0, 0.0)
        };
        let head = skull * Affine3A::from_scale(vector(rig.head));
        let mut pieces = Vec::with_capacity(20);
        let mut spout = body.transform_point3(vector(rig.skull) + vector(rig.head) * Vec3::new(0.0, 0.8, 0.45));
        for fitting in rig.fittings.iter().filter(|fitting| !self.temper.is_wild || fitting.part != BeastPart::Saddle) {
            let tint = match fitting.paint {
                Paint::Fur => rgb(coat.fur),
                Paint::Trim => rgb(coat.trim),
                Paint::Collar => self.collar,
                Paint::Fixed(colour) => rgb(colour),
            };
            let frame = if fitting.role.is_on_the_head() { head } else { body };
            for side in [1.0, -1.0].into_iter().take(if fitting.at[0] == 0 { 1 } else { 2 }) {
                let place = frame * fitting.place(&joints, side);
                pieces.push(Placed { piece: Piece::Beast(fitting.part), place, tint });
                if fitting.role == Role::Trunk {
                    spout = place.transform_point3(vector(heads::TRUNK_TIP));
                }
            }
        }
        self.add_face(&mut pieces, skull, rgb(coat.fur), time_s);
        self.temper.add(&mut pieces, head, self.act, time_s);
        if self.act == Act::Spout {
            pieces.extend((0..DROPS).map(|index| drop(spout, index, time_s)));
        }
        let emote =
            if self.is_delighted { Some(Emote::Love) } else { (self.act == Act::Sleep).then_some(Emote::Sleepy) };
        let size = (0.45 + vector(rig.head).y).min(1.6);
        let over = joint(Vec3::from(skull.translation) + Vec3::Y * vector(rig.head).y, 0.0, 0.0, 0.0)
            * Affine3A::from_scale(Vec3::splat(size));
        let floating = emote.into_iter().flat_map(|emote| charms(emote, Vec3::ZERO, 1.0, time_s));
        pieces.extend(floating.map(|charm| Placed { place: over * charm.place, ..charm }));
        pieces
    }

    fn joints(&self, time_s: f32) -> Joints {
        let of = |act| motion::joints(self.breed.rig(), &Beast { act, ..*self }, time_s);
        let (was, share) = self.fading;
        if share > 0.0 { mix(of(self.act), of(was), share) } else { of(self.act) }
    }

    fn add_face(&self, pieces: &mut Vec<Placed>, skull: Affine3A, tint: Rgb, time_s: f32) {
        let (rig, size) = (self.breed.rig(), vector(self.breed.rig().head));
        let is_glad = matches!(self.act, Act::Spin | Act::Bounce | Act::RollOver | Act::Spout | Act::Slide);
        let (eye, mouth) = match self.act {
            _ if self.is_delighted || is_glad => (Eye::Happy, Mouth::Grin),
            _ if self.temper.reeling > 0.0 => (Eye::Wide, Mouth::Round),
            _ if self.temper.fire > 0.0 => (Eye::Shut, Mouth::Round),
            Act::Sleep => (Eye::Shut, Mouth::Smile),
            Act::Flop => (Eye::Wide, Mouth::Round),
            _ if time_s.rem_euclid(4.1) > 3.98 => (Eye::Shut, Mouth::Smile),
            Act::Beg | Act::Pose | Act::Run => (Eye::Open, Mouth::Grin),
            _ => (Eye::Open, Mouth::Smile),
        };
        let mut put = |part, place| pieces.push(Placed { piece: Piece::Figure(part), place: skull * place, tint });
        let (at, percent, is_stuck) = match rig.face {
            Face::Of(species) => {
                let head = Affine3A::from_scale(size);
                put(FigurePart::Head(species), head);
                let features = features(Look { species, ..Look::default() }, (eye, mouth));
                return features.into_iter().for_each(|(part, place)| put(part, head * place));
            }
            Face::Stuck(at, percent) => (at, percent, true),
            Face::Stalked(at, percent) => (at, percent, false),
        };
        for side in [1.0, -1.0] {
            let at = vector(at) * size * Vec3::new(side, 1.0, 1.0);
            let place = if is_stuck { on_egg(at, vector(SKULL) * size) } else { Affine3A::from_translation(at) };
            put(FigurePart::Eye(eye), place * Affine3A::from_scale(Vec3::splat(size.y * f32::from(percent) / 100.0)));
        }
    }
}

impl Fitting {
    /// `side` is 1 for the left of a pair, and -1 for the right.
    fn place(&self, joints: &Joints, side: f32) -> Affine3A {
        let index = usize::from(side < 0.0);
        let (x, y, z) = (Quat::from_rotation_x, Quat::from_rotation_y, Quat::from_rotation_z);
        let folded = 1.0 - joints.spread;
        let (turn, size) = match self.role {
            Role::Body | Role::Head => (Quat::IDENTITY, Vec3::ONE),
            Role::Fore => (x(-joints.fore[index]), Vec3::ONE.with_y(1.0 - joints.tuck)),
            Role::Hind => (x(-joints.hind[index]), Vec3::ONE.with_y(1.0 - joints.tuck)),
            Role::Wing => (
                x(-0.25 * folded) * y(1.42 * folded) * z(joints.flap) * x(-1.35 * folded),
                Vec3::splat(1.0 - 0.38 * folded),
            ),
            Role::Flutter => (z(joints.flap + folded * (1.0 + joints.paddle)), Vec3::ONE),
            Role::Fin => (z(0.45 * joints.paddle + joints.raise), Vec3::ONE),
            Role::Ear => (y(0.25 * joints.wag), Vec3::ONE),
            Role::Arm => (x(0.3 * joints.paddle * if self.at[2] > 0 { side } else { -side } - joints.raise), Vec3::ONE),
            Role::Trunk => (z(0.3 * joints.wag) * x(-1.9 * joints.raise), Vec3::ONE),
            Role::Tail => (y(joints.wag), Vec3::ONE),
            Role::Flukes => (x(0.4 * joints.paddle), Vec3::ONE),
        };
        let [pitch, yaw, roll] = self.turn.map(|degrees| f32::from(degrees).to_radians());
        let rests = y(yaw) * x(pitch) * z(roll);
        let left = if self.role == Role::Tail { turn * rests } else { rests * turn };
        // A mirror image would be inside out. A flat part that sticks out sideways is turned over instead.
        let over = if self.role.is_sideways() { z(std::f32::consts::PI) } else { Quat::IDENTITY };
        let turn = if side > 0.0 { left } else { Quat::from_xyzw(left.x, -left.y, -left.z, left.w) * over };
        Affine3A::from_scale_rotation_translation(
            size * vector(self.percent),
            turn,
            vector(self.at) * Vec3::new(side, 1.0, 1.0),
        )
    }
}

/// One drop of a fountain.
fn drop(from: Vec3, index: u8, time_s: f32) -> Placed {
    let age = (time_s * 1.1 + f32::from(index) / f32::from(DROPS)).rem_euclid(1.0);
    let out = Quat::from_rotation_y(f32::from(index) * 2.4) * Vec3::Z * 0.75 + Vec3::Z * 0.5;
    let at = from + out * age * age + Vec3::Y * (4.6 * age - 3.8 * age * age);
    let size = Vec3::splat(0.07 + 0.09 * (age * std::f32::consts::PI).sin());
    let tint = rgb(if index.is_multiple_of(3) { 0xffffff } else { 0x7fd8ff });
    Placed { piece: Piece::Droplet, place: Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, at), tint }
}
