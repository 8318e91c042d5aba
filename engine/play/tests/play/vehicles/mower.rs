//! The lawn mower.

use isles_features::mending::Mend;

use super::*;

fn meadow() -> Cells {
    [
        filled([-3, 0, 5], [3, 0, 6], BlockId::TALL_GRASS),
        filled([-3, 0, 7], [3, 0, 7], BlockId::TULIP),
        filled([-3, 0, 8], [3, 0, 8], BlockId::DAISY),
    ]
    .concat()
}

#[test]
fn it_mows_a_stripe_three_wide_and_the_flowers_go_in_the_basket() {
    let mut party = driving(Vehicle::Mower, &meadow());
    party.walk(OWNER, Vec2::Y, 3_000);
    assert!(meadow().iter().all(|&([x, y, z], _)| (party.block(party.at(x, y, z)) == BlockId::AIR) == (x.abs() <= 1)));
    assert_eq!((party.progress(OWNER).in_basket(Item::Flowers), party.has_sticker(OWNER, "Neat Stripes")), (6, true));
    party.assert_all_agree();
}

#[test]
fn it_spares_builds_rails_farmland_crops_and_sprouts() {
    let spared = [
        ([0, 0, 5], BlockId::RAILS),
        ([0, 0, 6], BlockId::CARPET_RED),
        ([1, -1, 7], BlockId::FARMLAND),
        ([1, 0, 7], BlockId::CARROT_PLANT),
        ([-1, 0, 7], BlockId::TREE_SPROUT),
        ([0, -1, 8], BlockId::BRICK_RED),
        ([0, 0, 8], BlockId::TULIP),
        ([1, 0, 9], BlockId::LOLLIPOP),
    ];
    let mut party = driving(Vehicle::Mower, &spared.map(|(at, block)| (at, Cell::of(block))));
    party.walk(OWNER, Vec2::Y, 3_000);
    assert!(party.offset(IT).z > 11.0);
    assert!(spared.iter().all(|&([x, y, z], block)| party.block(party.at(x, y, z)) == block));
}

#[test]
fn it_spares_a_flower_that_was_planted_among_wild_ones() {
    let mut party = driving(Vehicle::Mower, &meadow());
    let planted = party.at(0, 0, 9);
    party.act(OWNER, &place(BlockId::TULIP, planted));
    party.walk(OWNER, Vec2::Y, 3_000);
    assert!(party.offset(IT).z > 11.0);
    assert_eq!((party.block(planted), party.progress(OWNER).in_basket(Item::Flowers)), (BlockId::TULIP, 6));
}

#[test]
fn a_friend_mows_only_where_they_may_build_and_the_owner_can_take_it_back() {
    let mut party = Party::of_two_on(lawn_with_a(Vehicle::Mower, &meadow()));
    let before = party.island().grid().clone();
    party.act(FRIEND, &Board(IT));
    party.walk(FRIEND, Vec2::Y, 3_000);
    assert_ne!(party.island().grid(), &before);
    party.act(OWNER, &Mend::TakeBack(player_id(FRIEND)));
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    party.walk(FRIEND, Vec2::NEG_Y, 4_000);
    assert!(party.offset(IT).z < 4.0);
    assert_eq!(party.island().grid(), &before);
}
