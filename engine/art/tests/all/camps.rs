//! Flags, and King Grumble's bubble and stomp.

use glam::Vec3Swizzles;
use isles_art::camps::{CampPart, bubble_pieces, flag_pieces, stomp_pieces};
use isles_art::{Grump, Piece};
use isles_catalog::{Antic, Monster};

use crate::{assert_winds_outward, bounds};

#[test]
fn the_monsters_flag_comes_down_as_the_players_goes_up() {
    let heights = |raised| {
        let height = |part| {
            flag_pieces(raised, None, 0.0)
                .iter()
                .find(|it| it.piece == Piece::Camp(part))
                .map(|it| it.place.translation.y.round())
        };
        [CampPart::SunnyFlag, CampPart::GloomyFlag].map(height)
    };
    assert_eq!([0.0, 0.25, 1.0].map(heights), [[None, Some(5.0)], [Some(2.0), Some(4.0)], [Some(5.0), None]]);
    flag_pieces(0.5, None, 0.0).into_iter().for_each(|placed| assert_winds_outward(placed.piece));
}

#[test]
fn the_king_floats_inside_his_bubble_and_lands_as_his_warning_ends_inside_a_ring_as_wide_as_his_stomp() {
    let king = |antic, antic_s| bounds(&Grump { antic_s, ..Grump::new(Monster::King, antic) }.pieces(0.0));
    let ((low, high), bubble) = (king(Antic::Shielded, 0.0), bounds(&bubble_pieces(0.0)));
    assert!(low.y > 0.3 && bubble.0.cmplt(low).all() && bubble.1.cmpgt(high).all());
    assert!(king(Antic::Stomping, 0.6).0.y > 1.5 && king(Antic::Stomping, 0.9).0.y < 0.05);
    assert!(stomp_pieces(6.0, None, 0.0).iter().all(|it| (it.place.translation.xz().length() - 6.0).abs() < 0.01));
    assert_eq!(stomp_pieces(6.0, Some(1.0), 0.0), []);
}
