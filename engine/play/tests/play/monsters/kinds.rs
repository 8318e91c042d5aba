//! What makes each kind itself.

use isles_island::health::Harm;

use super::chasing::{ON_FOOT, moat};
use super::*;

/// The owner sets off along the meadow with one at their heels.
fn catches(kind: Monster, run: bool) -> bool {
    let mut party = arena(&[]);
    party.put(OWNER, [-18.0, 0.0, 5.0]);
    party.pages[OWNER].intent = Intent { heading: Vec2::X, run, ..Intent::default() };
    party.summon(kind, [-20.0, 0.0, 5.0]);
    party.is_bumped_within(if run { 5 } else { 8 })
}

#[test]
fn a_spider_or_a_mosquito_catches_you_walking_but_nothing_catches_you_running() {
    let walking =
        [Monster::Blob, Monster::Bruiser, Monster::Spider, Monster::Mosquito].map(|kind| catches(kind, false));
    assert_eq!(walking, [false, false, true, true]);
    assert!(Monster::ALL.iter().all(|&kind| !catches(kind, true)));
}

#[test]
fn a_bruisers_bump_takes_twice_the_hp_of_the_others() {
    for (kind, hp) in ON_FOOT.into_iter().chain([Monster::Mosquito, Monster::Mole]).zip([80, 60, 80, 80, 80, 80]) {
        let mut party = arena(&[]);
        party.summon(kind, [0.0, 0.0, 5.0]);
        assert!(party.is_bumped_within(5) && party.hp(OWNER) == hp, "{kind:?}");
    }
}

#[test]
fn a_mosquito_hangs_out_of_reach_of_a_jump_crosses_water_darts_down_and_pops_in_two_bops() {
    let mut party = arena(&moat(BlockId::WATER));
    party.summon(Monster::Mosquito, [0.0, 0.0, 9.0]);
    let (ground, mut heights) = (party.spot([0.0; 3]).y, Vec::new());
    party.within(5, |party| (heights.push(party.foe_feet().y - ground), party.hp(OWNER) < 100).1).unwrap();
    assert!(
        (heights[0] - 2.3).abs() < 0.01
            && heights.iter().all(|&height| height > 0.35)
            && heights[heights.len() - 1] < 0.5
    );
    for hearts in [1, 0] {
        party.put(OWNER, (party.foe_feet() - party.spot([0.0; 3]) - Vec3::Z).with_y(0.0).into());
        party.bop(OWNER);
        assert_eq!(party.foe().hearts, hearts);
    }

    let mut party = arena(&filled([-1, 4, -1], [1, 4, 0], BlockId::CLOTH_RED));
    party.pages[OWNER].intent.jump = true;
    for _ in 0..6 {
        party.summon(Monster::Mosquito, [0.0, 0.0, 1.0]);
        party.bop(OWNER);
    }
    assert!(party.foes().iter().all(|foe| foe.hearts == 2));
}

#[test]
fn the_mole_is_untouchable_under_his_mound_pops_up_beside_you_for_a_moment_and_goes_back_under() {
    let mut party = arena(&[]);
    party.wield(OWNER, Gear::BombRod);
    party.summon(Monster::Mole, [0.0, 0.0, 6.0]);
    party.act(OWNER, &Swing);
    party.within(3, |party| party.foe().antic != Antic::Underground).unwrap();
    assert_eq!((party.foe().antic, party.foe().hearts, party.hp(OWNER)), (Antic::WindingUp, 3, 100));
    assert!(apart(party.foe_feet(), party.feet(OWNER)) < 1.3);
    assert_eq!(party.view(FRIEND).get(&FoeId(0)), Some(&party.foe()));
    assert_eq!(party.within(3, |party| party.foe().antic == Antic::Underground), Some(2.6));
    assert_eq!(party.hp(OWNER), 80);

    party.within(5, |party| party.foe().is_there()).unwrap();
    party.put(OWNER, (party.foe_feet() - party.spot([0.0; 3]) + Vec3::Y * 1.5).into());
    assert!(party.within(1, |party| party.foe().antic == Antic::Popped).is_some());
}

#[test]
fn a_lava_ghost_floats_over_lava_but_never_water() {
    for (liquid, is_burnt) in [(BlockId::LAVA, true), (BlockId::WATER, false)] {
        let mut party = arena(&moat(liquid));
        party.summon(Monster::LavaGhost, [0.0, 0.0, 9.0]);
        assert_eq!(party.is_bumped_within(10), is_burnt);
        assert!((party.foe_feet().y - party.spot([0.0; 3]).y - 0.4).abs() < 0.01);
    }
}

#[test]
fn a_lava_ghost_rears_and_then_burns_whoever_is_ahead_for_thirty_or_fifteen_in_a_suit_and_everyone_is_told() {
    let mut party = arena(&[]);
    let [suited, behind] = ["Cy", "Di"].map(|name| party.join(name));
    party.wield(suited, Gear::FireSuit);
    party.summon(Monster::LavaGhost, [0.0, 0.0, 2.5]);
    assert_eq!(party.foe().antic, Antic::WindingUp);
    party.put(suited, [1.0, 0.0, -1.0]);
    party.put(behind, [0.0, 0.0, 3.3]);
    assert_eq!(party.hp(OWNER), 100);
    party.within(1, |party| party.view(FRIEND).get::<Foe>(&FoeId(0)).unwrap().antic == Antic::Striking).unwrap();
    assert_eq!([OWNER, suited, behind].map(|who| party.hp(who)), [70, 85, 100]);
    let breathed = party.foe().since;
    assert_eq!(Health::of(party.island(), party.slot(OWNER)).last_hurt.unwrap().harm, Harm::Fire);

    party.within(4, |party| party.foe().antic == Antic::WindingUp).unwrap();
    party.put(OWNER, (party.foe_feet() - party.spot([0.0; 3]) + Vec3::X * 2.0).with_y(0.0).into());
    assert!(!party.is_bumped_within(1));
    assert_eq!((party.foe().antic, party.foe().since.since(breathed).0), (Antic::Striking, 3_200));
}
