use std::collections::{BTreeSet, HashSet};

use glam::Vec3;
use isles_art::{
    BodyPart, Eye, FigurePart, Piece, Placed, Pose, Posture, figure_height, figure_pieces, shirt_colour,
    sleeper_pieces, top_of_head,
};
use isles_catalog::BlockId;
use isles_profile::look::{FURS, Face, HairStyle, Hat, Species};
use isles_profile::{Emote, Look};

use crate::{assert_winds_outward, bounds, points};

const HIPS: FigurePart = FigurePart::Body(BodyPart::Hips);

fn grown_up() -> Look {
    Look { species: Species::GrownUp, ..Look::default() }
}

/// Every species under every hat, with each hair style and face that it can have.
fn everyone() -> Vec<Look> {
    let mut looks = Vec::new();
    for &species in Species::ALL {
        for (&hat, &hair) in Hat::ALL.iter().flat_map(|hat| HairStyle::ALL.iter().map(move |hair| (hat, hair))) {
            let look = |&face| Look { hat, hair, face, ..Look::default().turned_into(species) };
            looks.extend(Face::ALL.iter().map(look).filter(|look| *look == look.tidied()));
        }
    }
    looks
}

fn postures() -> Vec<Posture> {
    let emotes = Emote::ALL.map(|emote| Posture::of(Pose::Stand, Some(emote)));
    Pose::ALL.map(Posture::from).into_iter().chain(emotes).collect()
}

fn posed(look: Look, pose: Pose) -> Vec<Placed> {
    figure_pieces(look, pose.into(), 0.0, 0.0)
}

fn those(pieces: &[Placed], wanted: impl Fn(FigurePart) -> bool) -> Vec<Placed> {
    pieces.iter().copied().filter(|placed| matches!(placed.piece, Piece::Figure(part) if wanted(part))).collect()
}

fn first(pieces: &[Placed], wanted: FigurePart) -> Placed {
    those(pieces, |part| part == wanted)[0]
}

#[test]
fn everyone_is_drawn_whole_in_every_pose_and_emote_and_no_two_of_those_are_alike() {
    let (looks, mut used) = (everyone(), BTreeSet::new());
    assert_eq!(looks.len(), 80 + 80 * 5 + 11 * 10);
    for look in looks {
        let figures: Vec<_> = postures().into_iter().map(|posture| figure_pieces(look, posture, 0.5, 1.0)).collect();
        for (index, figure) in figures.iter().enumerate() {
            assert!(figure.iter().all(|placed| placed.place.is_finite() && placed.place.matrix3.determinant() > 0.0));
            assert!(those(figure, |part| matches!(part, FigurePart::Eye(_) | FigurePart::Mouth(_))).len() >= 3);
            assert!(figure.len() >= 14 && !figures[..index].contains(figure));
            used.extend(figure.iter().map(|placed| placed.piece));
        }
    }
    used.into_iter().for_each(assert_winds_outward);
}

#[test]
fn the_top_of_a_head_is_on_its_hair_or_hat_and_a_name_tag_clears_its_ears_too() {
    for look in everyone().into_iter().filter(|look| look.face == Face::Plain) {
        let pieces = posed(look, Pose::Stand);
        let (low, high) = bounds(&pieces);
        assert!(low.y.abs() < 0.03, "{look:?} stands at {low}");
        assert!((figure_height(look, Pose::Stand) - high.y).abs() < 0.04, "{look:?} reaches {high}");
        if look.species.is_human() {
            assert_eq!(top_of_head(look), figure_height(look, Pose::Stand));
        }
    }
    let bunny = Look::default().turned_into(Species::Bunny);
    assert!(top_of_head(bunny) < figure_height(bunny, Pose::Stand) - 0.3);
}

#[test]
fn a_grown_up_stands_a_head_taller_than_a_kid_and_sits_with_their_hips_in_the_same_place() {
    assert!((top_of_head(grown_up()) - top_of_head(Look::default()) - 0.32).abs() < 0.001);
    let [kids, grown_ups] = [Look::default(), grown_up()].map(|look| first(&posed(look, Pose::Sit), HIPS));
    assert_eq!(kids, grown_ups);
    assert!(bounds(&[kids]).0.y.abs() < 0.03);
}

#[test]
fn a_sleeper_lies_along_a_long_bed_with_eyes_shut_under_their_name_tag() {
    for look in [Look { hat: Hat::Party, ..Look::default() }, grown_up()] {
        let pieces = those(&posed(look, Pose::Lie), |part| !matches!(part, FigurePart::Charm(_)));
        let (low, high) = bounds(&pieces);
        assert!(low.z > -1.0 && high.z < 1.0 && high.y < figure_height(look, Pose::Lie), "from {low} to {high}");
        assert!(first(&pieces, FigurePart::Eye(Eye::Shut)).place.translation.z < -0.3);
    }
}

#[test]
fn every_sleeper_is_tucked_in_with_only_head_and_hands_out_and_nothing_past_the_foot_of_the_bed() {
    for &species in Species::ALL {
        for (bed, is_long) in
            [BlockId::BED, BlockId::SLEEPING_BAG].into_iter().flat_map(|bed| [(bed, false), (bed, true)])
        {
            let mut pieces = sleeper_pieces(Look::default().turned_into(species), Pose::Lie.into(), bed, is_long, 0.0);
            pieces.retain(|placed| !matches!(placed.piece, Piece::Figure(FigurePart::Charm(_))));
            let ((low, high), end) = (bounds(&pieces), if is_long { 1.0 } else { 0.5 });
            assert!(low.z > -end - 0.05 && high.z < end - 0.05, "{species:?} is from {low} to {high}");
            let body = those(&pieces, |part| matches!(part, FigurePart::Body(_)));
            assert!(body.len() == 2 && body == those(&pieces, |part| part == FigurePart::Body(BodyPart::Forearm)));
            assert_eq!(pieces.iter().any(|placed| placed.piece == Piece::Quilt { is_long }), bed == BlockId::BED);
        }
    }
}

/// How far along a ray from `from` the last triangle in its way is.
fn last_hit(triangles: &[[Vec3; 3]], from: Vec3, along: Vec3) -> Option<f32> {
    let hit = |triangle: &[Vec3; 3]| {
        let [a, b, c] = triangle.map(|corner| corner - from);
        let normal = (b - a).cross(c - a);
        let is_inside = [a.cross(b), b.cross(c), c.cross(a)].iter().all(|side| side.dot(along) > 0.0);
        is_inside.then(|| normal.dot(a) / normal.dot(along))
    };
    triangles.iter().filter_map(hit).filter(|&distance| distance > 0.0).reduce(f32::max)
}

#[test]
fn no_hair_pokes_through_any_hat() {
    for look in everyone().into_iter().filter(|look| look.species == Species::Kid && look.hat != Hat::None) {
        let pieces = posed(look, Pose::Stand);
        let (hat, skull) = (first(&pieces, FigurePart::Hat(look.hat)), first(&pieces, FigurePart::Head(Species::Kid)));
        let (corners, middle) = (points(&[hat]), Vec3::from(skull.place.translation));
        let indices = hat.piece.model().indices;
        let triangles: Vec<_> =
            indices.as_chunks::<3>().0.iter().map(|three| three.map(|at| corners[usize::from(at)])).collect();
        for hair in points(&those(&pieces, |part| matches!(part, FigurePart::Hair(..)))).into_iter().step_by(5) {
            let beyond =
                last_hit(&triangles, middle, (hair - middle).normalize()).map(|hat| hair.distance(middle) - hat);
            assert!(
                beyond.is_none_or(|beyond| beyond < 0.025),
                "{:?} {:?} {beyond:?} at {}",
                look.hair,
                look.hat,
                hair - middle
            );
        }
    }
}

#[test]
fn each_emote_moves_and_changes_the_face_and_leaves_a_sitter_in_their_seat() {
    let face = |pieces: &[Placed]| {
        let features = those(pieces, |part| matches!(part, FigurePart::Eye(_) | FigurePart::Mouth(_)));
        features.into_iter().map(|placed| placed.piece).collect::<Vec<_>>()
    };
    let (kid, sitting) = (Look::default(), posed(Look::default(), Pose::Sit));
    for emote in Emote::ALL {
        let [now, later] =
            [0.0, 0.3].map(|time_s| figure_pieces(kid, Posture::of(Pose::Sit, Some(emote)), 0.0, time_s));
        assert!(now != later && face(&now) != face(&sitting));
        assert_eq!(first(&later, HIPS), first(&sitting, HIPS));
    }
}

#[test]
fn one_pose_eases_into_the_next_and_then_is_exactly_it() {
    let (standing, sitting) = (Posture::from(Pose::Stand), Posture::from(Pose::Sit));
    let hips = |posture| first(&figure_pieces(Look::default(), posture, 0.0, 0.0), HIPS).place.translation.y;
    let halfway = standing.eased(sitting, 0.08);
    assert!(hips(sitting) + 0.1 < hips(halfway) && hips(halfway) < hips(standing) - 0.1);
    assert_eq!(halfway.eased(sitting, 0.1), sitting);
}

#[test]
fn the_feet_take_turns_in_front_as_a_kid_walks() {
    let lead = |stride| {
        let pieces = figure_pieces(Look::default(), Pose::Walk.into(), stride, 0.0);
        let shoes = those(&pieces, |part| part == FigurePart::Body(BodyPart::Shoe));
        shoes[0].place.translation.z - shoes[1].place.translation.z
    };
    assert!(lead(0.6) > 0.1 && lead(1.7) < -0.1);
}

#[test]
fn there_are_sixteen_shirts_and_any_number_is_a_look() {
    assert_eq!((0..16).map(Look::rolled).map(shirt_colour).collect::<HashSet<_>>().len(), 16);
    for look in [0, 7, 12_345, u32::MAX].map(Look::rolled) {
        assert_eq!(first(&posed(look, Pose::Stand), FigurePart::Body(BodyPart::Chest)).tint, shirt_colour(look));
    }
}

#[test]
fn there_are_thirteen_furs_and_a_frog_starts_out_green() {
    let frog = Look::default().turned_into(Species::Frog);
    let colour = |look| first(&posed(look, Pose::Stand), FigurePart::Head(Species::Frog)).tint;
    assert_eq!((0..FURS).map(|fur| colour(Look { fur, ..frog })).collect::<HashSet<_>>().len(), 13);
    let [red, green, blue] = colour(frog);
    assert!(green > red + 60 && green > blue + 60);
}
