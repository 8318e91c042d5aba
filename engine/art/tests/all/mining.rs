//! Rails, the mining bomb, gem rocks and jewels.

use std::collections::HashSet;

use glam::{IVec3, Vec3, ivec3};
use isles_art::{Fit, Piece, Placed, RailPart, Textures, block_image, prop_pieces, standing_in};
use isles_catalog::{BlockId, Cell, Facing, Pattern};
use isles_voxels::Track;

use crate::{assert_winds_outward, bounds, surface_under};

fn step(way: Facing) -> IVec3 {
    ivec3(way.step().0, 0, way.step().1)
}

/// The rails at the origin, with others at `beside`. Both rails must lie along the track all the way.
#[track_caller]
fn laid(beside: &[IVec3], part: RailPart) -> Vec<Placed> {
    let rails = Cell::of(BlockId::RAILS);
    let cells = &|at| if at == IVec3::ZERO || beside.contains(&at) { rails } else { Cell::AIR };
    let pieces = prop_pieces(rails, Fit::at(cells, IVec3::ZERO), 0.0, 0.0);
    let pieces: Vec<_> = pieces.into_iter().map(|placed| placed.within(standing_in(IVec3::ZERO, rails))).collect();
    assert!(pieces.len() == 1 && pieces[0].piece == Piece::Rails(part), "{beside:?}");
    let track = Track::at(cells, IVec3::ZERO).expect("there are rails at the origin");
    for (share, side) in [0.03, 0.33, 0.5, 0.67, 0.97].into_iter().flat_map(|share| [(share, 0.33), (share, -0.33)]) {
        let (middle, ahead) = track.along(share);
        let at = middle + Vec3::new(0.5, 0.0, 0.5) + ahead.cross(Vec3::Y).normalize() * side;
        let top = surface_under(&pieces, at + Vec3::Y);
        assert!(top.is_some_and(|top| (0.05..0.1).contains(&(top - at.y))), "{beside:?} has {top:?} at {at}");
    }
    pieces
}

#[test]
fn rails_by_themselves_lie_flat_and_join_straight_from_edge_to_edge_either_way() {
    assert!(bounds(&laid(&[], RailPart::Straight)).1.y < 0.1);
    for way in Facing::ALL.map(step) {
        laid(&[way], RailPart::Straight);
        laid(&[way, -way], RailPart::Straight);
        laid(&[way - IVec3::Y], RailPart::Straight);
    }
}

#[test]
fn rails_go_round_each_of_the_four_corners() {
    for way in Facing::ALL.map(step) {
        assert!(bounds(&laid(&[way, way.cross(IVec3::Y)], RailPart::Corner)).1.y < 0.1);
    }
}

#[test]
fn rails_go_up_a_slope_to_those_one_higher_on_any_side_and_all_rails_are_light() {
    for way in Facing::ALL.map(step) {
        laid(&[way + IVec3::Y, -way], RailPart::Slope);
    }
    for piece in [RailPart::Straight, RailPart::Corner, RailPart::Slope].map(Piece::Rails) {
        assert_winds_outward(piece);
        assert!(piece.model().indices.len() / 3 < 700, "{piece:?}");
    }
}

#[test]
fn a_bombs_fuse_is_always_sparking() {
    let sparks = |time_s| {
        let mut pieces = prop_pieces(Cell::of(BlockId::MINING_BOMB), Fit::default(), 0.0, time_s);
        pieces.retain(|placed| placed.piece == Piece::Sparkle && placed.place.translation.y > 0.7);
        pieces
    };
    for time_s in [0.0, 0.37, 5.0, 600.0] {
        assert!(sparks(time_s).len() > 3 && sparks(time_s) != sparks(time_s + 0.05));
    }
}

#[test]
fn five_jewels_each_have_their_own_cut_and_turn_and_five_rocks_show_crystals_of_their_colour() {
    let (textures, mut outlines) = (Textures::paint(), HashSet::new());
    let (rocks, jewels): (Vec<_>, Vec<_>) =
        BlockId::all().filter(|block| block.def().precious).partition(|block| block.def().pattern == Pattern::Gems);
    assert_eq!((rocks.len(), jewels.len()), (5, 5));
    for jewel in jewels {
        let [now, later] = [0.0, 0.5].map(|time_s| prop_pieces(Cell::of(jewel), Fit::default(), 0.0, time_s));
        assert!(now[0].place.matrix3 != later[0].place.matrix3 && now[1].piece == Piece::Sparkle);
        assert!(outlines.insert(block_image(jewel).pixels.iter().map(|pixel| pixel[3]).collect::<Vec<_>>()));
    }
    for rock in rocks {
        let pixels = &textures.layers[usize::from(textures.of(rock).side)].pixels;
        for colour in [rock.def().colour, rock.def().accent, [255; 3]] {
            assert!(pixels.iter().any(|pixel| pixel[..3] == colour), "{} lacks {colour:?}", rock.def().key);
        }
    }
}
