//! Animals and pets: every model in every act, and where riders sit.

use std::collections::{BTreeSet, HashSet};

use glam::Vec3;
use isles_art::{Beast, BeastPart, BodyPart, Breed, Eye, FigurePart, Framing, Moulds, Piece, Placed, Portrait, Pose};
use isles_catalog::{Act, Creature, Way};
use isles_profile::{Look, PetKind};

use crate::{assert_winds_outward, bounds, points};

fn mounts() -> impl Iterator<Item = (Creature, isles_catalog::Mount)> {
    Creature::ALL.iter().filter_map(|&kind| Some((kind, kind.def().mount?)))
}

fn striding(breed: Breed, coat: u8, act: Act) -> Beast {
    let mut beast = Beast::new(breed, coat, act);
    beast.stride = 0.3;
    beast
}

fn count(pieces: &[Placed], wanted: impl Fn(Piece) -> bool) -> usize {
    pieces.iter().filter(|placed| wanted(placed.piece)).count()
}

/// The height of the highest triangle over a point on the middle line.
fn top_at(pieces: &[Placed], z: f32) -> f32 {
    let hits = pieces.iter().flat_map(|placed| {
        let corners = points(&[*placed]);
        let indices = placed.piece.model().indices;
        let triangles: Vec<_> =
            indices.as_chunks::<3>().0.iter().map(|three| three.map(|at| corners[usize::from(at)])).collect();
        triangles.into_iter().filter_map(move |triangle| {
            let [a, b, c] = triangle.map(|corner| corner - Vec3::new(0.001, 0.0, z));
            let shares = Vec3::new(b.cross(c).y, c.cross(a).y, a.cross(b).y);
            (shares.min_element() >= 0.0).then(|| shares.dot(Vec3::new(a.y, b.y, c.y)) / shares.element_sum())
        })
    });
    hits.fold(0.0, f32::max)
}

#[test]
fn every_animal_and_pet_has_two_eyes_in_every_act_moves_in_it_and_no_two_acts_are_alike() {
    let mut used = BTreeSet::new();
    for breed in Breed::all() {
        let mut seen = Vec::new();
        for act in breed.acts() {
            let pieces = striding(breed, 0, act).pieces(1.0);
            assert!(pieces.iter().all(|placed| placed.place.is_finite() && placed.place.matrix3.determinant() > 0.0));
            assert_eq!(count(&pieces, |piece| matches!(piece, Piece::Figure(FigurePart::Eye(_)))), 2, "{breed:?}");
            assert!(!seen.contains(&pieces), "{breed:?} {act:?} is like another act");
            let mut later = striding(breed, 0, act);
            later.stride += 0.2;
            assert_ne!(later.pieces(1.3), pieces, "{breed:?} {act:?} is frozen");
            used.extend(pieces.iter().map(|placed| placed.piece));
            seen.push(pieces);
        }
    }
    used.into_iter().for_each(assert_winds_outward);
}

#[test]
fn every_breed_looks_and_sounds_like_no_other() {
    let mut moulds = Moulds::default();
    let picture = |breed| Portrait::of_beast(Beast::new(breed, 0, Act::Stand)).image(24, &mut moulds).pixels;
    assert_eq!(Breed::all().map(picture).collect::<HashSet<_>>().len(), Breed::all().count());
    // A pet bunny is a bunny.
    assert_eq!(Breed::all().map(Breed::voice).collect::<BTreeSet<_>>().len(), Breed::all().count() - 1);
}

#[test]
fn each_stands_on_the_ground_about_as_tall_as_the_catalog_says_and_sleeps_with_its_eyes_shut() {
    for &kind in Creature::ALL {
        let (low, high) = bounds(&Beast::new(Breed::Wild(kind), 0, Act::Stand).pieces(0.0));
        let floor = if kind.def().way == Way::Walks { 0.03 } else { 0.12 };
        assert!(low.y.abs() < floor, "{kind:?} stands at {low}");
        // Ears and antlers may stick out.
        assert!((0.65..1.5).contains(&(high.y / kind.def().height)), "{kind:?} reaches {high}");
        let asleep = Beast::new(Breed::Wild(kind), 0, Act::Sleep).pieces(0.0);
        assert_eq!(count(&asleep, |piece| piece == Piece::Figure(FigurePart::Eye(Eye::Shut))), 2);
    }
}

#[test]
fn a_rider_sits_on_the_top_of_each_back_and_a_pet_right_on_top_behind_them() {
    let mut wrong = Vec::new();
    for (kind, mount) in mounts() {
        let pieces = Beast::new(Breed::Wild(kind), 0, Act::Stand).pieces(0.0);
        let (saddle, pillion) = (top_at(&pieces, 0.0), top_at(&pieces, -mount.pillion.0));
        if (saddle - mount.saddle).abs() > 0.025 || (pillion - mount.pillion.1).abs() > 0.025 || mount.pillion.0 < 0.45
        {
            wrong.push((kind, saddle, pillion));
        }
        let galloping = striding(Breed::Wild(kind), 0, Act::Run);
        assert!((top_at(&galloping.pieces(0.0), 0.0) - saddle - galloping.bob()).abs() < 0.06, "{kind:?}");
    }
    assert_eq!(wrong, []);
    let hips = isles_art::figure_pieces(Look::default(), Pose::Ride.into(), 0.0, 0.0);
    let hips: Vec<_> =
        hips.into_iter().filter(|it| it.piece == Piece::Figure(FigurePart::Body(BodyPart::Hips))).collect();
    assert!(bounds(&hips).0.y.abs() < 0.03);
}

#[test]
fn every_mount_is_pictured_in_every_act_with_a_rider_and_without() {
    let mut moulds = Moulds::default();
    for (kind, act) in mounts().flat_map(|(kind, _)| kind.acts().into_iter().map(move |act| (kind, act))) {
        let beast = Beast::new(Breed::Wild(kind), 0, act);
        let alone = Portrait::of_beast(beast);
        let [alone, ridden] =
            [alone, Portrait { framing: Framing::Riding(beast), ..alone }].map(|it| it.image(24, &mut moulds).pixels);
        assert!(alone != ridden && alone.iter().filter(|pixel| pixel[3] > 0).count() > 60, "{kind:?} {act:?}");
    }
}

#[test]
fn the_elephant_sprays_from_its_raised_trunk_and_the_whale_spouts_over_its_back() {
    for kind in [Creature::Elephant, Creature::Whale] {
        let drops = |act| {
            let mut pieces = Beast::new(Breed::Wild(kind), 0, act).pieces(0.0);
            pieces.retain(|placed| placed.piece == Piece::Droplet);
            pieces
        };
        let (low, high) = bounds(&drops(Act::Spout));
        assert!(
            drops(Act::Stand).is_empty() && low.y > 1.8 && high.y > kind.def().height + 0.8,
            "{kind:?} {low} {high}"
        );
    }
}

#[test]
fn every_pet_comes_in_each_of_its_coats_and_wears_its_owners_colour_in_every_pose() {
    for kind in PetKind::real() {
        let breed = Breed::Pet(kind);
        assert_eq!(breed.coats().iter().map(|coat| coat.fur).collect::<HashSet<_>>().len(), usize::from(kind.coats()));
        for (coat, act) in (0..kind.coats()).flat_map(|coat| breed.acts().into_iter().map(move |act| (coat, act))) {
            let mut pet = Beast::new(breed, coat, act);
            pet.collar = [1, 2, 3];
            let (pieces, fur) = (pet.pieces(0.0), isles_catalog::rgb(breed.coats()[usize::from(coat)].fur));
            assert!(pieces.iter().any(|it| it.piece == Piece::Beast(BeastPart::Collar) && it.tint == [1, 2, 3]));
            assert!(pieces.iter().filter(|placed| placed.tint == fur).count() >= 2);
        }
    }
}

#[test]
fn one_act_eases_into_the_next_and_then_is_exactly_it() {
    let [standing, asleep] = [Act::Stand, Act::Sleep].map(|act| Beast::new(Breed::Wild(Creature::Pony), 0, act));
    let back = |beast: Beast| beast.pieces(0.0)[0].place.translation.y;
    let halfway = standing.eased(asleep, 0.1);
    assert!(back(asleep) + 0.1 < back(halfway) && back(halfway) < back(standing) - 0.1);
    assert_eq!(halfway.eased(asleep, 0.11), asleep);
}
