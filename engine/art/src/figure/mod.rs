//! A player's figure: rigid, rounded parts on joints. It stands on the origin and looks along +z.

mod animals;
mod body;
mod emotes;
mod face;
mod gear;
mod hair;
mod hats;
pub mod palettes;
mod pose;
mod posture;
mod sleeper;
mod swings;
mod wearing;

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use isles_catalog::{Gear, Line, Rgb};
use isles_profile::Look;
use isles_profile::look::{Face, HairStyle, Hat, Species};

use crate::{Model, Piece, Placed};
pub use body::BodyPart;
use body::{Build, FOREARM, HIP, NECK, SHIN, SHOULDER, THIGH, UPPER_ARM};
pub use emotes::Charm;
pub(crate) use emotes::charms;
pub(crate) use face::features;
pub use face::{Eye, Mouth};
pub use hats::Cover;
use palettes::Colours;
pub use palettes::shirt_colour;
use pose::Joints;
pub use pose::{Pose, Touch};
pub use posture::Posture;
pub(crate) use posture::mix;
pub use sleeper::sleeper_pieces;
pub(crate) use wearing::gear_pieces;

/// Heads are modelled about the middle of a skull of radius 1, and shrunk by this.
const HEAD_SCALE: f32 = 0.275;
const NECK_TO_SKULL: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FigurePart {
    Body(BodyPart),
    Head(Species),
    Tail(Species),
    Hair(HairStyle, Cover),
    Hat(Hat),
    /// A grown-up's brows, glasses and whiskers.
    Face(Face),
    Eye(Eye),
    Mouth(Mouth),
    Charm(Charm),
    /// One shoe or one wing, where it comes in pairs.
    Gear(Gear),
    /// The Fire Suit's.
    Helmet,
}

impl FigurePart {
    pub(crate) fn model(self) -> Model {
        match self {
            FigurePart::Body(part) => part.model(),
            FigurePart::Head(species) => Model::of(animals::of(species).head),
            FigurePart::Tail(species) => Model::of(animals::of(species).tail),
            FigurePart::Hair(style, cover) => hair::model(style, cover),
            FigurePart::Hat(hat) => Model::of(hats::bits(hat)),
            FigurePart::Face(face) => Model::of(face::grown_up(face)),
            FigurePart::Eye(eye) => eye.model(),
            FigurePart::Mouth(mouth) => mouth.model(),
            FigurePart::Charm(charm) => Model::of(charm.bits()),
            FigurePart::Gear(piece) => Model::seen_at(gear::bits(piece), 2.0),
            FigurePart::Helmet => Model::of(gear::HELMET),
        }
    }

    /// Whether it is too small to be seen from across an island.
    pub fn is_detail(self) -> bool {
        matches!(self, FigurePart::Face(_) | FigurePart::Eye(_) | FigurePart::Mouth(_) | FigurePart::Tail(_))
    }
}

/// Every part of a figure. `stride` is the distance travelled, which moves the legs.
pub fn figure_pieces(look: Look, posture: Posture, stride: f32, time_s: f32) -> Vec<Placed> {
    let look = worn(look, posture.pose());
    // Friends side by side should not breathe and blink in step.
    let time_s = time_s + f32::from(look.shirt) * 0.37;
    let (build, has_skates) = (Build::of(look.species), look.outfit.worn(Line::Skates).is_some());
    let joints = posture.joints(stride, time_s, has_skates).stooped(build.torso - 1.0);
    let mut joints = swings::over(joints, look.outfit.worn(Line::Weapons), posture.swing);
    joints.lift += wearing::raised(look) * (1.0 - joints.rest);
    let mut figure = Assembly { look, posture, time_s, colours: Colours::of(look), pieces: Vec::with_capacity(24) };

    let hips_at = vec3(0.0, build.hips_height() * (1.0 - joints.rest) + joints.lift, joints.laid * build.hips_in_bed());
    let hips = joint(hips_at, joints.lean, joints.spin, joints.sway);
    let chest = hips * joint(Vec3::ZERO, 0.0, joints.twist, 0.0);
    let neck = chest * joint(NECK * build.torso, joints.nod, joints.glance, joints.tilt);
    let skull =
        neck * Affine3A::from_translation(Vec3::Y * NECK_TO_SKULL) * Affine3A::from_scale(Vec3::splat(HEAD_SCALE));
    figure.body(hips, chest, &joints, build);
    figure.wear_on_the_chest(chest, build);
    figure.head(skull, posture.expression(time_s));
    if !animals::of(look.species).tail.is_empty() && posture.pose() != Pose::Lie {
        let wag = joint(vec3(0.0, 0.04, -0.12), 0.0, 0.3 * (time_s * 5.0).sin(), 0.0);
        figure.put(
            FigurePart::Tail(look.species),
            hips * wag * Affine3A::from_scale(Vec3::splat(HEAD_SCALE)),
            figure.colours.skin,
        );
    }
    figure.pieces.extend(posture.charms(skull.translation.into(), time_s));
    figure.pieces
}

/// How high something would sit on a standing figure's head: on its hair or hat, and between any tall ears.
pub fn top_of_head(look: Look) -> f32 {
    let look = worn(look, Pose::Stand);
    let under_hat = if look.species.is_human() { hair::top(look.hair, Cover::of(look.hat)) } else { 0.93 };
    over_skull(look, under_hat.max(hats::top(look)))
}

/// That place on a figure in any posture.
pub fn perch(look: Look, posture: Posture, stride: f32, time_s: f32) -> Vec3 {
    let over_the_skull = (top_of_head(look) - over_skull(look, 0.0)) / HEAD_SCALE;
    let is_the_head = |placed: &Placed| matches!(placed.piece, Piece::Figure(FigurePart::Head(_)));
    let head = figure_pieces(look, posture, stride, time_s).into_iter().find(is_the_head);
    head.map_or(Vec3::ZERO, |head| head.place.transform_point3(Vec3::Y * over_the_skull))
}

/// How high a figure reaches above its origin, ears and all, for whatever floats over it.
pub fn figure_height(look: Look, pose: Pose) -> f32 {
    let standing = top_of_head(look).max(over_skull(look, animals::of(look.species).top));
    match pose {
        Pose::Lie => 0.68,
        _ if pose.is_seated() => standing - Build::of(look.species).hips_height() + pose::SEATED_HIPS,
        _ => standing + wearing::raised(worn(look, pose)),
    }
}

/// The height of a point that is `above` the middle of a standing figure's skull, in the head's own scale.
pub(crate) fn over_skull(look: Look, above: f32) -> f32 {
    let build = Build::of(look.species);
    build.hips_height() + NECK.y * build.torso + NECK_TO_SKULL + above * HEAD_SCALE
}

/// Hats and gear come off in bed, and skates on a scooter. The Fire Suit's helmet is worn as a cap, and gives way
/// to any other hat.
fn worn(look: Look, pose: Pose) -> Look {
    let look = look.tidied();
    match (pose, look.outfit.worn(Line::Skates)) {
        (Pose::Lie, _) => Look { hat: Hat::None, outfit: Default::default(), ..look },
        (Pose::Scoot, Some(skates)) => worn(Look { outfit: look.outfit.without(skates), ..look }, pose),
        _ if look.outfit.has(Gear::FireSuit) && look.hat == Hat::None => Look { hat: Hat::Cap, ..look },
        _ => look,
    }
}

struct Assembly {
    look: Look,
    posture: Posture,
    time_s: f32,
    colours: Colours,
    pieces: Vec<Placed>,
}

impl Assembly {
    fn put(&mut self, part: FigurePart, place: Affine3A, tint: Rgb) {
        self.pieces.push(Placed { piece: Piece::Figure(part), place, tint });
    }

    fn body(&mut self, hips: Affine3A, chest: Affine3A, joints: &Joints, build: Build) {
        let Colours { shirt, shorts, paws, .. } = self.colours;
        let is_grown_up = self.look.species == Species::GrownUp;
        let (mut feet, mut hand) = (Vec::with_capacity(2), chest);
        let mut put = |part, place: Affine3A, longer: f32, tint| {
            self.put(FigurePart::Body(part), place * Affine3A::from_scale(vec3(1.0, longer, 1.0)), tint);
        };
        put(BodyPart::Hips, hips, 1.0, shorts);
        put(if is_grown_up { BodyPart::ButtonedChest } else { BodyPart::Chest }, chest, 1.0, shirt);
        for ((side, arm), leg) in [1.0, -1.0].into_iter().zip(joints.arms).zip(joints.legs) {
            let shoulder_at = SHOULDER * vec3(side, 1.0, 1.0) + NECK * (build.torso - 1.0);
            let shoulder = chest * joint(shoulder_at, -arm.forward, 0.0, arm.out * side);
            let elbow = shoulder * joint(Vec3::NEG_Y * UPPER_ARM * build.torso, -arm.bend, 0.0, arm.flap * side);
            put(BodyPart::Sleeve, shoulder, build.torso, shirt);
            put(BodyPart::Forearm, elbow, build.torso.sqrt(), paws);
            hand = elbow * Affine3A::from_translation(Vec3::NEG_Y * FOREARM * build.torso.sqrt());
            let hip = hips * joint(HIP * side, -leg.forward, 0.0, leg.out * side);
            let knee = hip * joint(Vec3::NEG_Y * THIGH * build.legs, leg.bend, 0.0, 0.0);
            put(BodyPart::Thigh, hip, build.legs, shorts);
            if is_grown_up {
                put(BodyPart::Thigh, knee * Affine3A::from_scale(vec3(0.88, 1.0, 0.88)), 1.25, shorts);
            } else {
                put(BodyPart::Shin, knee, 1.0, paws);
            }
            feet.push(knee * Affine3A::from_translation(Vec3::NEG_Y * SHIN * (build.legs - 1.0)));
        }
        feet.into_iter().for_each(|foot| self.wear_on_a_foot(foot));
        self.hold(hand, joints.wrist);
    }

    fn head(&mut self, skull: Affine3A, expression: face::Expression) {
        let (look, Colours { shirt, skin, hair, .. }) = (self.look, self.colours);
        let is_human = look.species.is_human();
        self.put(FigurePart::Head(if is_human { Species::Kid } else { look.species }), skull, skin);
        if is_human {
            self.put(FigurePart::Hair(look.hair, Cover::of(look.hat)), skull, hair);
        }
        if look.species == Species::GrownUp {
            self.put(FigurePart::Face(look.face), skull, hair);
        }
        if look.hat != Hat::None {
            let is_a_helmet = look.hat == Hat::Cap && look.outfit.has(Gear::FireSuit);
            let hat = if is_a_helmet { FigurePart::Helmet } else { FigurePart::Hat(look.hat) };
            self.put(hat, skull * hats::fit(look), shirt);
        }
        for (part, place) in face::features(look, expression) {
            self.put(part, skull * place, skin);
        }
    }
}

pub(crate) fn joint(at: Vec3, pitch: f32, yaw: f32, roll: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll), at)
}
