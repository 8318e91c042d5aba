use std::collections::HashSet;

use isles_art::{HairStyle, KidPart, Piece, Placed, Pose, kid_pieces, shirt_colour};
use isles_profile::Look;

use crate::bounds;

fn only(part: KidPart, pieces: Vec<Placed>) -> Vec<Placed> {
    pieces.into_iter().filter(|placed| placed.piece == Piece::Kid(part)).collect()
}

#[test]
fn a_standing_kid_has_feet_on_the_ground_and_is_about_as_tall_as_a_body() {
    for look in (0..HairStyle::ALL.len() as u32).map(|style| Look::rolled(style << 4)) {
        let (low, high) = bounds(&kid_pieces(look, Pose::Stand, 0.0, 0.0));
        assert!(low.y.abs() < 0.03 && (1.45..1.75).contains(&high.y), "from {low} to {high}");
    }
}

#[test]
fn a_kid_looks_along_z_in_every_pose_and_no_two_poses_are_alike() {
    let kids = Pose::ALL.map(|pose| kid_pieces(Look::rolled(0), pose, 0.5, 1.0));
    for (index, kid) in kids.iter().enumerate() {
        let [head, eyes] = [KidPart::Head, KidPart::Eyes].map(|part| bounds(&only(part, kid.clone())));
        assert!(eyes.0.z > head.0.z.midpoint(head.1.z));
        assert!(!kids[..index].contains(kid));
    }
}

#[test]
fn a_sitting_kid_rests_their_hips_on_the_seat() {
    assert!(bounds(&only(KidPart::Hips, kid_pieces(Look::rolled(0), Pose::Sit, 0.0, 0.0))).0.y.abs() < 0.03);
}

#[test]
fn the_feet_take_turns_in_front_as_a_kid_walks() {
    let lead = |stride| {
        let shoes = only(KidPart::Shoe, kid_pieces(Look::rolled(0), Pose::Walk, stride, 0.0));
        shoes[0].place.translation.z - shoes[1].place.translation.z
    };
    assert!(lead(0.6) > 0.1 && lead(1.7) < -0.1);
}

#[test]
fn there_are_sixteen_shirts_and_any_number_is_a_look() {
    assert_eq!((0..16).map(Look::rolled).map(shirt_colour).collect::<HashSet<_>>().len(), 16);
    for look in [0, 7, 12_345, u32::MAX].map(Look::rolled) {
        assert_eq!(only(KidPart::Chest, kid_pieces(look, Pose::Stand, 0.0, 0.0))[0].tint, shirt_colour(look));
    }
}
