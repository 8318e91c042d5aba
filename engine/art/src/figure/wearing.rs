//! Where gear goes on a figure, and how it moves.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec3, vec3};
use isles_catalog::{Gear, Line, rgb};
use isles_profile::{Look, Outfit};

use super::body::{Build, SHIN};
use super::{Assembly, BodyPart, FigurePart, Pose, figure_pieces, joint, swings};
use crate::colour::WHITE;
use crate::{Piece, Placed};

/// From a skate's sole to the ground.
const WHEELS: f32 = 0.1;
/// In these there is a seat's back where wings would be.
const BACKED: [Pose; 2] = [Pose::Sit, Pose::Drive];
/// In these a weapon is put away, except to swing it.
const HANDS_FULL: [Pose; 5] = [Pose::Sit, Pose::Ride, Pose::Drive, Pose::Scoot, Pose::Play];

/// How much taller someone stands in their gear.
pub(super) fn raised(look: Look) -> f32 {
    if look.outfit.worn(Line::Skates).is_some() { WHEELS } else { 0.0 }
}

fn scaled(size: f32) -> Affine3A {
    Affine3A::from_scale(Vec3::splat(size))
}

impl Assembly {
    /// `foot` is the frame of a kid's knee.
    pub(super) fn wear_on_a_foot(&mut self, foot: Affine3A) {
        let Some(gear) = self.look.outfit.worn(Line::Shoes).or(self.look.outfit.worn(Line::Skates)) else {
            return self.put(FigurePart::Body(BodyPart::Shoe), foot, self.colours.shirt);
        };
        let sole = foot * Affine3A::from_translation(Vec3::NEG_Y * SHIN);
        // Light-up wheels run through the rainbow.
        let tint = [0.0, 2.1, 4.2].map(|phase: f32| (175.0 + 80.0 * (self.time_s * 5.0 + phase).sin()) as u8);
        self.put(FigurePart::Gear(gear), sole, tint);
        if gear == Gear::RocketBoots {
            let heel = sole * joint(vec3(0.0, 0.11, -0.17), -FRAC_PI_2, 0.0, 0.0);
            self.flame(heel, 0.55 * self.share_of(&[Pose::Run, Pose::Jump, Pose::Fly]));
        }
    }

    pub(super) fn wear_on_the_chest(&mut self, chest: Affine3A, build: Build) {
        if self.look.outfit.has(Gear::FireSuit) {
            self.put(
                FigurePart::Gear(Gear::FireSuit),
                chest * Affine3A::from_scale(vec3(1.0, build.torso, 1.0)),
                WHITE,
            );
        }
        let (size, flying) = (1.0 - self.share_of(&BACKED), self.posture.share_of(Pose::Fly));
        let Some(gear) = self.look.outfit.worn(Line::Wings).filter(|_| size > 0.0) else { return };
        let back = chest * joint(vec3(0.0, 0.27 * build.torso, -0.15), 0.0, 0.0, 0.0) * scaled(size);
        if gear == Gear::JetPack {
            self.put(FigurePart::Gear(gear), back, WHITE);
            return [0.1, -0.1]
                .into_iter()
                .for_each(|x| self.flame(back * joint(vec3(x, -0.24, -0.11), PI, 0.0, 0.0), flying));
        }
        let beat = (self.time_s * if gear == Gear::FairyWings { 20.0 } else { 9.0 }).sin();
        let swept = 0.6 + 0.5 * flying * beat + 0.1 * (1.0 - flying) * (self.time_s * 2.0).sin();
        // A wing is the same on both faces, so the other one is it turned round.
        for yaw in [swept, PI - swept] {
            self.put(FigurePart::Gear(gear), back * joint(Vec3::ZERO, 0.0, yaw, 0.0), WHITE);
        }
    }

    pub(super) fn hold(&mut self, hand: Affine3A, wrist: f32) {
        let swing = self.posture.swing;
        let size = (1.0 - self.share_of(&HANDS_FULL)).max((5.0 * swing.min(1.0 - swing)).min(1.0));
        let Some(weapon) = self.look.outfit.worn(Line::Weapons).filter(|_| size > 0.0) else { return };
        // At rest it leans outward, clear of the head.
        let grip = hand * joint(Vec3::ZERO, 1.05 + wrist, 0.0, 0.2 - 0.1 * wrist) * scaled(size);
        self.put(FigurePart::Gear(weapon), grip, WHITE);
        let lands = swings::lands(Some(weapon));
        if weapon == Gear::BubbleBlaster && swing > lands {
            let age = (swing - lands) / (1.0 - lands);
            self.pieces.extend([1.0, 2.0, 3.0, 4.0].map(|nth: f32| {
                let drift = vec3(0.15 * (nth * 2.4).sin(), 0.15 * (nth * 2.4).cos(), 0.7 * nth) * age;
                let at = Vec3::from(hand.translation).with_z(0.85) + drift;
                let place = joint(at, 0.0, 0.0, 0.0) * scaled((0.07 + 0.025 * nth) * (age * PI).sin());
                Placed { piece: Piece::Droplet, place, tint: rgb(0xbfeeff) }
            }));
        }
    }

    fn share_of(&self, poses: &[Pose]) -> f32 {
        poses.iter().map(|&pose| self.posture.share_of(pose)).sum()
    }

    fn flame(&mut self, nozzle: Affine3A, size: f32) {
        if size > 0.0 {
            let lick = 1.2 + 0.25 * (self.time_s * 29.0).sin();
            let place = nozzle * Affine3A::from_scale(vec3(0.65, lick, 0.65) * size);
            self.pieces.push(Placed { piece: Piece::Flame, place, tint: WHITE });
        }
    }
}

/// A piece of gear with nobody in it, showing its best side to +z.
pub(crate) fn gear_pieces(gear: Gear) -> Vec<Placed> {
    let (line, look) = (gear.def().line, Look { outfit: Outfit::of([gear]), ..Look::default() });
    if line == Line::Weapons {
        let is_aimed = gear == Gear::BubbleBlaster;
        let turn = Affine3A::from_rotation_z(if is_aimed { -1.2 } else { -0.7 });
        let place = turn * Affine3A::from_rotation_y(FRAC_PI_2);
        return vec![Placed { piece: Piece::Figure(FigurePart::Gear(gear)), place, tint: WHITE }];
    }
    let mut pieces = figure_pieces(look, Pose::Stand.into(), 0.0, 0.0);
    pieces.retain(|placed| match placed.piece {
        Piece::Figure(FigurePart::Body(_)) => line == Line::Suit,
        piece => matches!(piece, Piece::Figure(FigurePart::Gear(_) | FigurePart::Helmet)),
    });
    for placed in &mut pieces {
        if line == Line::Wings {
            *placed = placed.within(Affine3A::from_rotation_y(PI));
        } else if placed.piece == Piece::Figure(FigurePart::Helmet) {
            placed.place.translation.y -= 0.24;
        }
    }
    pieces
}
