//! The dragon's temper.

use isles_art::{Beast, BeastPart, Breed, MonsterPart, Piece, Placed, Temper};
use isles_catalog::{Act, Creature};

use crate::bounds;

fn pieces(temper: Temper, is_wanted: impl Fn(Piece) -> bool) -> Vec<Placed> {
    let mut dragon = Beast::new(Breed::Wild(Creature::Dragon), 0, Act::Stand);
    dragon.temper = temper;
    dragon.pieces(0.3).into_iter().filter(|placed| is_wanted(placed.piece)).collect()
}

#[test]
fn a_wild_dragon_has_no_saddle_rears_well_up_and_breathes_orange_flames_as_far_as_they_burn() {
    let wild = Temper { is_wild: true, ..Temper::default() };
    let saddles = |temper| pieces(temper, |piece| piece == Piece::Beast(BeastPart::Saddle)).len();
    assert_eq!([wild, Temper::default()].map(saddles), [0, 1]);
    let head = |temper| bounds(&pieces(temper, |piece| piece == Piece::Beast(BeastPart::DragonHead))).1.y;
    assert!(head(Temper { rearing: 1.0, ..wild }) > head(wild) + 0.6);
    let flames = pieces(Temper { fire: 9.0, ..wild }, |piece| piece == Piece::Monster(MonsterPart::Wisp));
    let (low, high) = bounds(&flames);
    assert!(low.z > 1.0 && (8.0..9.6).contains(&high.z), "{low} {high}");
    assert!(flames.iter().all(|flame| flame.tint[0] == 255 && flame.tint[2] < flame.tint[1]));
}
