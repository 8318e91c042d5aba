//! The mining bomb.

use isles_catalog::Gear;
use isles_features::bombs::Boom;
use isles_features::looks::ChangeMe;
use isles_features::swings::Swing;
use isles_profile::{Look, Outfit};

use super::*;

const AT: [i32; 3] = [0, 0, 6];

fn lay(party: &mut Party, who: usize) -> IVec3 {
    let at = party.at(AT[0], AT[1], AT[2]);
    party.act(who, &place(BlockId::MINING_BOMB, at));
    at
}

#[test]
fn it_is_in_the_building_tab_beside_the_rails() {
    let building: Vec<BlockId> = Tab::Building.blocks().collect();
    assert!(building.windows(2).any(|pair| pair == [BlockId::RAILS, BlockId::MINING_BOMB]));
}

#[test]
fn everyone_sees_it_stand_for_two_and_a_half_seconds_and_then_the_boom() {
    let mut party = among(&[], &[]);
    let at = lay(&mut party, FRIEND);
    party.wait(2_350);
    assert_eq!(party.view(OWNER).grid().get(at).block(), BlockId::MINING_BOMB);
    party.wait(150);
    assert_eq!(party.view(OWNER).grid().get(at), Cell::AIR);
    assert!([OWNER, FRIEND].iter().all(|&who| party.view(who).get::<Boom>(&Spot::of(at)).is_some()));
    assert!(party.has_sticker(FRIEND, "Kaboom!"));
    party.wait(1_200);
    assert!(party.island().rows::<Boom>().is_empty());
}

#[test]
fn the_hole_is_small_and_round_takes_what_grew_on_it_and_can_be_undone() {
    let mut party = among(&[([1, 0, 7], Cell::of(BlockId::TULIP))], &[]);
    let before = party.island().grid().clone();
    let at = lay(&mut party, OWNER);
    party.wait(3_000);
    let dug = party.island().grid().differences(&before, 100).unwrap();
    assert_eq!(dug.len(), 13 + 5 + 1);
    assert!(dug.iter().all(|&cell| (cell - at).as_vec3().length() <= 2.4 && party.block(cell) == BlockId::AIR));
    party.act(OWNER, &Undo);
    assert_eq!(party.island().grid(), &before);
}

#[test]
fn it_spares_blocks_furniture_farmland_rails_and_the_magic_floor() {
    let built = [
        ([1, 0, 6], BlockId::BRICK_RED),
        ([-1, 0, 6], BlockId::SOFA),
        ([0, -1, 7], BlockId::FARMLAND),
        ([0, -1, 5], BlockId::PLANKS),
        ([0, 0, 5], BlockId::RAILS),
    ];
    let shaft = filled([5, -22, 0], [5, -1, 0], BlockId::AIR);
    let mut party = among(&[&built.map(|(at, block)| (at, Cell::of(block)))[..], &shaft].concat(), &[]);
    let floor = party.count(BlockId::MAGIC_FLOOR);
    lay(&mut party, OWNER);
    party.act(OWNER, &place(BlockId::MINING_BOMB, party.at(5, -22, 0)));
    party.wait(3_000);
    assert!(built.iter().all(|&([x, y, z], block)| party.block(party.at(x, y, z)) == block));
    assert_eq!((party.count(BlockId::MAGIC_FLOOR), party.block(party.at(6, -22, 0))), (floor, BlockId::AIR));
}

#[test]
fn it_spares_stone_that_was_built_with_even_after_undo_and_a_save_but_not_ground_that_undo_put_back() {
    let mut party = among(&[], &[]);
    let (wall, ground) = (party.at(1, 0, 6), party.at(0, -1, 6));
    party.act(OWNER, &place(BlockId::STONE, wall));
    party.act(OWNER, &pick_up(wall));
    party.act(OWNER, &Undo);
    party.act(OWNER, &pick_up(ground));
    party.act(OWNER, &Undo);
    let mut party = Party::of_two_on(file::open(isles_play::rules(), &file::save(party.island())).unwrap());
    assert_eq!(party.block(ground), BlockId::GRASS);
    lay(&mut party, FRIEND);
    party.wait(3_000);
    assert_eq!([wall, ground].map(|at| party.block(at)), [BlockId::STONE, BlockId::AIR]);
}

#[test]
fn a_bomb_rods_pop_takes_only_the_jewels_of_gem_rocks_in_it_and_wears_the_rod_only_then() {
    let rocks = [
        ([0, 0, 4], BlockId::RUBY_ROCK),
        ([0, -1, 4], BlockId::DIAMOND_ROCK),
        ([0, 0, 8], BlockId::RUBY_ROCK),
        ([1, 0, 4], BlockId::RUBY),
    ];
    let built = [([-1, 0, 4], BlockId::BRICK_RED), ([1, 0, 3], BlockId::TULIP), ([-1, 0, 3], BlockId::SOFA)];
    let mut party = among(&built.map(|(at, block)| (at, Cell::of(block))), &rocks);
    let before = party.island().grid().clone();
    for weapon in [Gear::LavaBlade, Gear::BombRod, Gear::BombRod] {
        party.act(OWNER, &ChangeMe(Look { outfit: Outfit::of(Some(weapon)), ..Look::default() }));
        party.act(OWNER, &Swing);
        party.wait(500);
        assert_eq!(party.island().grid() == &before, weapon != Gear::BombRod);
    }
    let changed = party.island().grid().differences(&before, 100).unwrap();
    assert_eq!(changed.iter().map(|&at| party.block(at)).collect::<Vec<_>>(), [BlockId::STONE; 2]);
    assert_eq!([Item::Ruby, Item::Diamond].map(|jewel| party.progress(OWNER).in_basket(jewel)), [1, 1]);
    assert_eq!(rewards::total(party.island(), party.slot(OWNER), Tally::Wore(Gear::BombRod)), 1);
    party.assert_all_agree();
}

#[test]
fn gem_rocks_caught_in_it_go_to_whoever_laid_it_and_stay_if_they_have_left() {
    let rocks =
        [([0, -2, 6], BlockId::RUBY_ROCK), ([1, -1, 6], BlockId::DIAMOND_ROCK), ([0, -3, 6], BlockId::RUBY_ROCK)];
    let mut party = among(&[], &rocks);
    lay(&mut party, FRIEND);
    party.wait(3_000);
    let basket = |who| [Item::Ruby, Item::Diamond].map(|jewel| party.progress(who).in_basket(jewel));
    assert_eq!((basket(FRIEND), basket(OWNER), precious(party.island()).len()), ([1, 1], [0, 0], 1));

    let mut party = among(&[], &rocks);
    let at = lay(&mut party, FRIEND);
    party.leave(FRIEND);
    party.wait(3_000);
    assert_eq!((party.block(at), precious(party.island()).len()), (BlockId::AIR, 3));
}

#[test]
fn one_that_is_picked_up_in_time_does_not_go_off_and_the_owner_can_take_a_friends_hole_back() {
    let mut party = among(&[], &[]);
    let before = party.island().grid().clone();
    let at = lay(&mut party, FRIEND);
    party.act(OWNER, &pick_up(at));
    party.wait(3_000);
    assert_eq!(party.island().grid(), &before);
    lay(&mut party, FRIEND);
    party.wait(3_000);
    party.act(OWNER, &Mend::TakeBack(player_id(FRIEND)));
    party.wait(3_000);
    assert_eq!(party.island().grid(), &before);
}

#[test]
fn it_breaks_wild_ice_and_spares_ice_that_was_built() {
    let mut party = among(&[], &[([1, -1, 6], BlockId::ICE)]);
    let (wild, built) = (party.at(1, -1, 6), party.at(-1, 0, 6));
    party.act(OWNER, &place(BlockId::ICE, built));
    lay(&mut party, OWNER);
    party.wait(3_000);
    assert_eq!([wild, built].map(|at| party.block(at)), [BlockId::AIR, BlockId::ICE]);
}
