//! Gear on figures, and swings.

use std::collections::HashSet;

use glam::Vec3;
use isles_art::{BodyPart, FigurePart, Moulds, Piece, Placed, Portrait, Pose, Posture, figure_height, figure_pieces};
use isles_catalog::{Gear, Line, Weapon};
use isles_profile::look::Species;
use isles_profile::{Look, Outfit};

use crate::{assert_winds_outward, bounds};

fn wearing(species: Species, gear: Option<Gear>) -> Look {
    Look { outfit: Outfit::of(gear), ..Look::default() }.turned_into(species)
}

fn copies(pieces: &[Placed], part: FigurePart) -> Vec<Placed> {
    pieces.iter().copied().filter(|placed| placed.piece == Piece::Figure(part)).collect()
}

fn posed(gear: Gear, pose: Pose, time_s: f32) -> Vec<Placed> {
    figure_pieces(wearing(Species::Kid, Some(gear)), pose.into(), 0.0, time_s)
}

fn swung(look: Look, pose: Pose, share: f32) -> Vec<Placed> {
    figure_pieces(look, Posture::from(pose).swinging(share), 0.4, 0.0)
}

fn right_hand(pieces: &[Placed]) -> Vec3 {
    copies(pieces, FigurePart::Body(BodyPart::Forearm))[1].place.transform_point3(Vec3::NEG_Y * 0.17)
}

/// A fist, and then each weapon.
fn arms() -> impl Iterator<Item = Option<Gear>> {
    [None].into_iter().chain(Line::Weapons.gear().map(Some))
}

#[test]
fn all_fourteen_pieces_of_gear_have_a_picture_of_their_own_and_are_on_every_species_except_in_bed() {
    let mut pictures = HashSet::new();
    for &gear in Gear::ALL {
        assert_winds_outward(Piece::Figure(FigurePart::Gear(gear)));
        let pixels = Portrait::of_gear(gear).image(48, &mut Moulds::default()).pixels;
        assert!(pixels.iter().filter(|pixel| pixel[3] > 128).count() > pixels.len() / 12 && pictures.insert(pixels));
        let is_single = gear == Gear::JetPack || matches!(gear.def().line, Line::Suit | Line::Weapons);
        for &species in Species::ALL {
            let count = |pose| copies(&swung(wearing(species, Some(gear)), pose, 0.0), FigurePart::Gear(gear)).len();
            assert_eq!([Pose::Stand, Pose::Lie].map(count), [if is_single { 1 } else { 2 }, 0], "{gear:?}");
        }
    }
    assert_eq!(pictures.len(), 14);
    assert_winds_outward(Piece::Figure(FigurePart::Helmet));
}

#[test]
fn whatever_is_worn_the_feet_are_on_the_ground_and_a_name_tag_clears_the_head() {
    for &gear in Gear::ALL {
        let (low, high) = bounds(&posed(gear, Pose::Stand, 0.0));
        let height = figure_height(wearing(Species::Kid, Some(gear)), Pose::Stand);
        assert!(low.y.abs() < 0.03 && (height - high.y).abs() < 0.05, "{gear:?} is from {low} to {high}");
    }
}

#[test]
fn wings_flap_and_a_jet_pack_flames_in_flight_and_a_driver_wears_neither_nor_holds_a_weapon() {
    for wings in [Gear::FeatherWings, Gear::FairyWings] {
        let spread = |pose, time_s| {
            let pair = copies(&posed(wings, pose, time_s), FigurePart::Gear(wings));
            pair[0].place.matrix3.x_axis.angle_between(pair[1].place.matrix3.x_axis)
        };
        let beat = |pose| (spread(pose, 0.0) - spread(pose, 0.1)).abs();
        assert!(beat(Pose::Fly) > 0.4 && beat(Pose::Stand) < 0.1);
    }
    let flames = |pose| posed(Gear::JetPack, pose, 0.0).iter().filter(|placed| placed.piece == Piece::Flame).count();
    assert_eq!([Pose::Stand, Pose::Fly].map(flames), [0, 2]);
    for gear in Line::Wings.gear().chain(Line::Weapons.gear()) {
        assert_eq!(copies(&posed(gear, Pose::Drive, 0.0), FigurePart::Gear(gear)), []);
    }
}

#[test]
fn a_skater_pushes_out_sideways_and_a_scooter_rider_kicks_with_one_foot() {
    let shins = |gear, pose: Pose, stride| {
        let pieces = figure_pieces(wearing(Species::Kid, gear), pose.into(), stride, 0.0);
        let shins = copies(&pieces, FigurePart::Body(BodyPart::Shin));
        [0, 1].map(|side| shins[side].place.transform_point3(Vec3::NEG_Y * 0.3))
    };
    let apart = |[left, right]: [Vec3; 2]| left.x - right.x;
    for pose in [Pose::Walk, Pose::Run] {
        assert!(apart(shins(Some(Gear::RollerSkates), pose, 1.7)) > apart(shins(None, pose, 1.7)) + 0.15);
    }
    let [ahead, behind] = [1.7, 5.2].map(|stride| shins(None, Pose::Scoot, stride));
    assert!(ahead[0] == behind[0] && ahead[0].y.abs() < 0.03 && ahead[1].z > behind[1].z + 0.4);
}

#[test]
fn each_weapon_is_in_the_hand_of_every_species_and_is_swung_with_the_arm() {
    for (weapon, &species) in Line::Weapons.gear().flat_map(|weapon| Species::ALL.iter().map(move |it| (weapon, it))) {
        let tips = [0.0, 0.25, 0.5, 0.75].map(|share| {
            let pieces = swung(wearing(species, Some(weapon)), Pose::Stand, share);
            let held = copies(&pieces, FigurePart::Gear(weapon))[0].place;
            assert!(right_hand(&pieces).distance(held.translation.into()) < 0.01, "{species:?} {weapon:?}");
            held.transform_point3(Vec3::Y * 0.5)
        });
        assert!(tips.windows(2).all(|pair| pair[0].distance(pair[1]) > 0.1), "{weapon:?}");
    }
}

#[test]
fn every_swing_starts_and_ends_in_the_pose_it_is_laid_over_with_no_jumps_between() {
    const STEPS: u16 = 400;
    let limbs = |pieces: Vec<Placed>| {
        let rigid = pieces.into_iter().filter(|placed| matches!(placed.piece, Piece::Figure(FigurePart::Body(_))));
        rigid.map(|placed| placed.place.transform_point3(Vec3::splat(0.2))).collect::<Vec<_>>()
    };
    for (weapon, pose) in arms().flat_map(|weapon| Pose::ALL.map(|pose| (weapon, pose))) {
        let look = wearing(Species::Kid, weapon);
        let plain = figure_pieces(look, pose.into(), 0.4, 0.0);
        assert!(swung(look, pose, 0.0) == plain && swung(look, pose, 1.0) == plain && swung(look, pose, 0.5) != plain);
        let path: Vec<_> =
            (0..=STEPS).map(|step| limbs(swung(look, pose, f32::from(step) / f32::from(STEPS)))).collect();
        for pair in path.windows(2) {
            assert!(pair[0].iter().zip(&pair[1]).all(|(from, to)| from.distance(*to) < 0.04), "{weapon:?} {pose:?}");
        }
    }
}

#[test]
fn every_swing_is_its_own_and_has_the_arm_furthest_forward_when_it_lands() {
    for species in [Species::Kid, Species::GrownUp] {
        let mut wound_up: Vec<Vec3> = Vec::new();
        for weapon in arms() {
            let lands_ms = weapon.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST).lands_ms;
            let hand =
                |pose, ms: u64| right_hand(&swung(wearing(species, weapon), pose, ms as f32 / Weapon::SWING_MS as f32));
            for pose in [Pose::Stand, Pose::Walk, Pose::Run, Pose::Jump, Pose::Sit] {
                let times = (0..=Weapon::SWING_MS).step_by(10);
                let furthest = times.max_by(|&one, &other| hand(pose, one).z.total_cmp(&hand(pose, other).z));
                assert_eq!(furthest, Some(lands_ms), "{species:?} {weapon:?} {pose:?}");
            }
            let own = hand(Pose::Stand, lands_ms / 2);
            assert!(wound_up.iter().all(|other| other.distance(own) > 0.05), "{weapon:?}");
            wound_up.push(own);
        }
    }
}
