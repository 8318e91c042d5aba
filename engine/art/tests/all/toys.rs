use glam::Affine3A;
use isles_art::{Keepsake, Moulds, Piece, Placed, Portrait};
use isles_catalog::CapsuleToy;

use crate::{assert_winds_outward, bounds};

#[test]
fn every_capsule_toy_is_a_figure_that_stands_about_a_unit_tall() {
    assert_eq!(CapsuleToy::TOYS.len(), 18);
    for piece in CapsuleToy::TOYS.iter().copied().map(Piece::Toy) {
        assert_winds_outward(piece);
        let (low, high) = bounds(&[Placed { piece, place: Affine3A::IDENTITY, tint: [255; 3] }]);
        assert!(low.y.abs() < 0.04 && (0.95..1.06).contains(&high.y), "{piece:?} is from {low} to {high}");
        assert!(high.z - low.z > 0.35, "{piece:?} is flat");
    }
}

#[test]
fn every_capsule_toy_has_a_shadow_of_its_own_and_stays_in_its_picture_as_it_turns() {
    const SIDE: usize = 48;
    let (mut moulds, mut shadows) = (Moulds::default(), Vec::<Vec<bool>>::new());
    for &toy in CapsuleToy::TOYS {
        let mut shadow_at = |yaw| -> Vec<bool> {
            let image = Portrait { yaw, ..Portrait::of_toy(toy) }.image(SIDE, &mut moulds);
            image.pixels.iter().map(|pixel| pixel[3] > 128).collect()
        };
        for shadow in [-1.0, -0.3, 0.4].map(&mut shadow_at) {
            let edges = (0..SIDE).flat_map(|nth| [nth, nth * SIDE, nth * SIDE + SIDE - 1, SIDE * SIDE - 1 - nth]);
            assert!(edges.into_iter().all(|index| !shadow[index]), "{toy:?} is cut off");
        }
        let shadow = shadow_at(-0.3);
        let unlike = |other: &Vec<bool>| other.iter().zip(&shadow).filter(|(one, other)| one != other).count();
        assert!(shadows.iter().all(|other| unlike(other) > 60), "{toy:?} is like another");
        shadows.push(shadow);
    }
}

#[test]
fn every_monster_figure_is_the_real_monster_about_a_unit_tall_and_stays_in_its_picture() {
    const SIDE: usize = 48;
    let mut seen = Vec::new();
    for (&toy, is_disguised) in CapsuleToy::FIGURES.iter().flat_map(|toy| [(toy, false), (toy, true)]) {
        let figure = Keepsake { toy, is_disguised };
        let (grump, pieces) = (figure.grump().unwrap(), figure.pieces());
        assert!(toy.def().name.ends_with(grump.kind.def().name));
        let looks = |pieces: &[Placed]| pieces.iter().map(|it| (it.piece, it.tint)).collect::<Vec<_>>();
        assert_eq!(looks(&pieces[1..]), looks(&grump.pieces(0.1)));
        let (low, high) = bounds(&pieces);
        assert!(low.y.abs() < 0.04 && (0.9..1.1).contains(&high.y), "{figure:?} is from {low} to {high}");
        for yaw in [-1.0, -0.3, 0.4] {
            let image = Portrait { yaw, ..Portrait::of_toy(figure) }.image(SIDE, &mut Moulds::default());
            let mut edges = (0..SIDE).flat_map(|nth| [nth, nth * SIDE, nth * SIDE + SIDE - 1, SIDE * SIDE - 1 - nth]);
            assert!(edges.all(|index| image.pixels[index][3] <= 128), "{figure:?} is cut off");
        }
        assert!(is_disguised || !seen.contains(&looks(&pieces)), "{toy:?} is like another");
        seen.push(looks(&pieces));
    }
}
