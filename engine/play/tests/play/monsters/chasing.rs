//! Being noticed, chased and bumped, and the places that are safe.

use isles_catalog::Creature;
use isles_features::animals::Invite;
use isles_island::Spot;
use isles_island::beside::{Approach, Use};
use isles_island::creatures::Course;

use super::*;

pub(super) const ON_FOOT: [Monster; 4] = [Monster::Blob, Monster::Bruiser, Monster::Spiky, Monster::Spider];

/// A moat four cells wide, all round the middle.
pub(super) fn moat(of: BlockId) -> Vec<([i32; 3], Cell)> {
    [filled([-6, -2, -6], [6, -1, 6], of), filled([-2, -2, -2], [2, -1, 2], BlockId::GRASS)].concat()
}

#[test]
fn a_blob_warns_then_bumps_twenty_hp_off_never_twice_in_a_moment_and_at_last_sends_you_home_whole() {
    let mut party = arena(&[]);
    (0..3).for_each(|_| party.summon(Monster::Blob, [0.0, 0.0, 7.0]));
    party.within(5, |party| party.foe().antic == Antic::WindingUp).expect("it gives a warning");
    let (mut seen, before) = (Vec::new(), party.feet(OWNER));
    assert!(party.within(3, |party| party.hp(OWNER) == 80).unwrap() >= 0.3);
    party.wait(500);
    assert!(party.feet(OWNER).z < before.z - 1.0, "it knocks you back");
    for hp in [60, 40, 20, 100] {
        seen.push(party.within(9, |party| party.hp(OWNER) == hp).expect("another bump"));
        party.put(OWNER, if hp == 100 { [0.0, 0.0, -22.0] } else { [0.0; 3] });
    }
    assert!(seen[0] >= 1.1 && seen[1..].iter().all(|&took| took >= 1.5), "{seen:?}");
    assert!(Health::of(party.island(), party.slot(OWNER)).last_hurt.unwrap().sent_home);
}

#[test]
fn it_notices_you_from_eleven_away_and_gives_up_at_eighteen() {
    let closes_in = |party: &mut Party, away: f32| {
        let beside = party.foe_feet() - party.spot([0.0; 3]) + Vec3::X * away;
        party.put(OWNER, beside.into());
        party.wait(500);
        party.foe().leg.speed(party.island().clock()) > 3.0
    };
    let mut party = arena(&[]);
    party.put(OWNER, [20.0, 0.0, 0.0]);
    party.summon(Monster::Blob, [-12.0, 0.0, 0.0]);
    assert_eq!([12.5, 10.5, 17.0, 21.0].map(|away| closes_in(&mut party, away)), [false, true, true, false]);
}

#[test]
fn it_finds_the_way_round_a_wall_out_of_a_yard_and_up_steps() {
    let wall = filled([-7, 0, 3], [7, 2, 3], BlockId::STONE);
    let yard =
        [wall.clone(), filled([-7, 0, 3], [-7, 2, 10], BlockId::STONE), filled([7, 0, 3], [7, 2, 10], BlockId::STONE)];
    let tower = [
        filled([-1, 0, -1], [1, 2, 1], BlockId::STONE),
        filled([0, 0, -2], [0, 1, -2], BlockId::STONE),
        filled([0, 0, -3], [0, 0, -3], BlockId::STONE),
    ];
    for (cells, up) in [(wall, 0.0), (yard.concat(), 0.0), (tower.concat(), 3.0)] {
        for kind in [Monster::Blob, Monster::Bruiser, Monster::Mosquito, Monster::Mole] {
            let mut party = arena(&cells);
            party.put(OWNER, [0.0, up, 0.0]);
            party.summon(kind, [0.0, 0.0, 6.0]);
            assert!(party.is_bumped_within(20), "{kind:?}, {} cells", cells.len());
        }
    }
}

#[test]
fn nothing_bumps_or_burns_through_the_walls_of_a_shut_house() {
    let house = [filled([-1, 0, -1], [1, 2, 1], BlockId::GLASS), filled([0, 0, 0], [0, 1, 0], BlockId::AIR)];
    let mut party = arena(&house.concat());
    Monster::ALL.iter().for_each(|&kind| party.summon(kind, [0.0, 0.0, 5.0]));
    assert!(!party.is_bumped_within(15));
}

#[test]
fn it_goes_round_the_safe_place_at_the_start_and_never_into_it() {
    for kind in [Monster::Blob, Monster::Mosquito, Monster::Mole] {
        let mut party = arena(&[]);
        party.put(OWNER, [-7.0, 0.0, -15.0]);
        party.summon(kind, [3.0, 0.0, -13.0]);
        let start = party.spot([0.0, 0.0, -22.0]);
        let is_bumped = |party: &Party| {
            assert!(apart(party.foe_feet(), start) > 8.95);
            party.hp(OWNER) < 100
        };
        assert!(party.within(10, is_bumped).is_some(), "{kind:?}");
        party.put(OWNER, [-6.0, 0.0, -16.0]);
        assert!(!party.is_bumped_within(10));
    }
}

#[test]
fn those_on_foot_and_the_mole_keep_out_of_the_water() {
    let mut party = arena(&moat(BlockId::WATER));
    ON_FOOT.into_iter().chain([Monster::Mole]).for_each(|kind| party.summon(kind, [0.0, 0.0, 9.0]));
    assert!(!party.is_bumped_within(20));
    let is_dry = |foe: &Foe| (foe.leg.feet(party.island().clock()) - party.spot([0.0; 3])).abs().max_element() > 6.0;
    assert!(party.foes().len() == 5 && party.foes().iter().all(is_dry));
}

#[test]
fn none_goes_into_a_tent_or_onto_one_or_after_anyone_in_it() {
    let awning = filled([-2, 3, -2], [2, 3, 2], BlockId::CLOTH_RED);
    let mut party = arena(&[awning, filled([4, 0, -2], [8, 0, 2], BlockId::CLOTH_RED)].concat());
    party.put(FRIEND, [-4.0, 0.0, 0.0]);
    party.act(FRIEND, &MyLevel(99));
    Monster::ALL.iter().for_each(|&kind| party.summon(kind, [6.0, 0.0, 3.2]));
    let is_at_a_tent = |party: &Party| {
        let away = party.foes().into_iter().map(|foe| foe.leg.feet(party.island().clock()) - party.spot([0.0; 3]));
        party.hp(OWNER) < 100
            || away.into_iter().any(|away| away.z.abs() < 2.2 && (away.x.abs() < 2.2 || (away.x - 6.0).abs() < 2.2))
    };
    assert_eq!(party.within(15, is_at_a_tent), None);
    assert!(party.hp(FRIEND) < 590);
}

#[test]
fn a_rider_is_never_bumped_nor_someone_busy_at_a_window() {
    let mut party = arena(&[([-1, 0, 0], Cell::of(BlockId::TV))]);
    party.act(OWNER, &Use(Spot::of(party.spot([-1.0, 0.0, 0.0]).as_ivec3())));
    party.summon(Monster::Spider, [0.0, 0.0, -3.0]);
    assert!(!party.is_bumped_within(5));
    party.act(OWNER, &Invite { kind: Creature::Pony, at: Spot::of(party.spot([2.0, 0.0, 0.0]).as_ivec3()) });
    party.act(OWNER, &Approach(party.island().rows::<Course>()[0].0));
    party.walk(OWNER, Vec2::X, 1_000);
    Monster::ALL.iter().for_each(|&kind| party.summon(kind, [7.0, 0.0, 3.0]));
    assert!(!party.is_bumped_within(10));
}

#[test]
fn a_pack_spreads_out_round_you_while_it_waits_its_turn() {
    let mut party = arena(&[]);
    party.act(OWNER, &Arrange::Hurt(1));
    [Monster::Golem, Monster::Knight, Monster::Blob].into_iter().for_each(|kind| party.summon(kind, [0.0, 0.0, 2.0]));
    let is_spread = |party: &Party| {
        let feet: Vec<_> = party.foes().iter().map(|foe| foe.leg.feet(party.island().clock())).collect();
        (0..3).all(|nth| apart(feet[nth], feet[(nth + 1) % 3]) > 1.0)
    };
    assert!(party.within(1, is_spread).is_some());
}
