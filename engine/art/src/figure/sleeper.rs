//! A figure tucked into a bed or a sleeping bag.

use glam::{Affine3A, Vec3, vec3};
use isles_catalog::BlockId;
use isles_profile::Look;

use super::{BodyPart, FigurePart, Posture, figure_pieces, joint};
use crate::{Piece, Placed};

/// A sleeper shrinks to this in a bed one cell long, and is moved this far from its headboard.
const SHORT_BED: (f32, f32) = (0.7, 0.2);
/// From the top of a sleeping bag down to where its sleeper lies.
const BAG_DEPTH: f32 = 0.18;

/// The origin is the middle of the top of the whole bed, which is one cell long or two.
///
/// Only the head and hands show. The rest is left out, so that no length of leg can poke through the covers.
pub fn sleeper_pieces(look: Look, posture: Posture, bed: BlockId, is_long: bool, time_s: f32) -> Vec<Placed> {
    let mut pieces = figure_pieces(look, posture, 0.0, time_s);
    let mut side = 1.0;
    pieces.retain_mut(|placed| match placed.piece {
        Piece::Figure(FigurePart::Body(BodyPart::Forearm)) => {
            side = -side;
            placed.place = joint(vec3(0.25 * side, 0.17, -0.36), -2.1, -0.3 * side, 0.0);
            true
        }
        piece => !matches!(piece, Piece::Figure(FigurePart::Body(_))),
    });
    let is_a_bag = bed == BlockId::SLEEPING_BAG;
    if !is_a_bag {
        let breath = Affine3A::from_scale(vec3(1.0, 1.0 + 0.03 * (time_s * 1.6).sin(), 1.0));
        pieces.push(Placed { piece: Piece::Quilt { is_long }, place: breath, tint: bed.def().colour });
    }
    let (size, ahead) = if is_long { (1.0, 0.0) } else { SHORT_BED };
    let shift = vec3(0.0, if is_a_bag { -BAG_DEPTH } else { 0.0 }, ahead);
    let tucked = Affine3A::from_translation(shift) * Affine3A::from_scale(Vec3::splat(size));
    pieces.iter_mut().for_each(|placed| placed.place = tucked * placed.place);
    pieces
}
