//! Fists, feet and toy weapons.

use isles_catalog::Count;
use isles_island::rewards;
use isles_profile::Tally;
use isles_wire::Millis;

use super::*;

/// Each monster, and the owner, stands on a post of its own in the sea.
fn penned(kind: Monster, places: &[[i32; 3]]) -> Party {
    let sea = filled([-12, -2, -8], [12, -1, 12], BlockId::WATER);
    let posts = places.iter().chain(&[[0; 3]]).flat_map(|&[x, y, z]| filled([x, -2, z], [x, y - 1, z], BlockId::STONE));
    let mut party = arena(&sea.into_iter().chain(posts).collect::<Vec<_>>());
    for &place in places {
        let at = Point::of(party.spot(IVec3::from(place).as_vec3().into()));
        party.pages[OWNER].replica.send(&Arrange::Summon(kind, at));
    }
    party.ticks(1);
    party
}

fn hearts(party: &Party) -> Vec<u16> {
    party.foes().iter().map(|foe| foe.hearts).collect()
}

/// Follows it about, with a swing each time that it is just ahead.
fn bops_to_pop(party: &mut Party) -> usize {
    let is_popped = |party: &mut Party| {
        let behind = party.foe_feet() - party.spot([0.0; 3]) - Vec3::Z * 1.3;
        party.put(OWNER, behind.with_y(0.0).into());
        party.bop(OWNER);
        party.foe().hearts == 0
    };
    (1..20).find(|_| is_popped(party)).expect("it pops")
}

#[test]
fn a_blob_pops_after_three_bops_a_spiky_or_a_spider_after_four_and_a_bruiser_after_six() {
    use Monster::*;
    for (kind, bops) in [(Blob, 3), (Spiky, 4), (Spider, 4), (Bruiser, 6), (LavaGhost, 3)] {
        let mut party = arena(&[]);
        party.summon(kind, [0.0, 0.0, 3.0]);
        let xp = party.progress(OWNER).xp();
        assert_eq!(bops_to_pop(&mut party), bops, "{kind:?}");
        party.wait(600);
        assert!(party.view(FRIEND).rows::<Foe>().is_empty() && party.has_sticker(OWNER, "Pop!"));
        assert_eq!((party.progress(OWNER).count(Count::Monsters), party.progress(OWNER).xp() - xp), (1, 5 + 25));
    }
}

#[test]
fn a_bop_knocks_it_back_and_makes_it_quicker_than_a_walk_until_it_is_left_alone_and_whole_again() {
    let mut party = arena(&[]);
    party.summon(Monster::Blob, [0.0, 0.0, 1.5]);
    party.act(OWNER, &Swing);
    assert_eq!(party.foe().hearts, 3, "the swing has yet to land");
    party.within(1, |party| party.foe().hearts == 2).unwrap();
    let bopped_at = party.foe_feet();
    party.wait(300);
    assert!(party.foe_feet().z > bopped_at.z + 0.9);
    party.put(OWNER, [14.0, 0.0, 0.0]);
    assert!(party.within(1, |party| party.foe().leg.speed(party.island().clock()) > 6.0).is_some());
    let took = party.within(6, |party| party.foe().hearts == 3).unwrap();
    assert!((4.0..4.7).contains(&took) && !party.foe().is_cross, "{took}");
}

#[test]
fn a_fist_reaches_an_arms_length_ahead_and_to_the_sides_but_not_behind_nor_up_a_ledge() {
    for (place, is_bopped) in [([0, 0, 1], true), ([1, 0, 0], true), ([0, 0, 3], false), ([0, 2, 1], false)] {
        let mut party = penned(Monster::Bruiser, &[place]);
        party.bop(OWNER);
        assert_eq!(hearts(&party) == [5], is_bopped, "{place:?}");
    }
    let mut party = arena(&[]);
    party.summon(Monster::Blob, [0.0, 0.0, -1.6]);
    party.bop(OWNER);
    assert_eq!(hearts(&party), [3]);
}

#[test]
fn swings_sent_all_at_once_never_land_twice_in_a_moment() {
    let mut party = penned(Monster::Bruiser, &[[0, 0, 1]]);
    let mut landed = Vec::new();
    for _ in 0..30 {
        party.pages[OWNER].replica.send(&Swing);
        party.ticks(1);
        landed.extend(Some(party.foe()).filter(|foe| foe.antic == Antic::Bopped).map(|foe| foe.since));
    }
    landed.dedup();
    assert!(landed.len() >= 3 && landed.windows(2).all(|two| two[1].since(two[0]) >= Millis(400)), "{landed:?}");
}

#[test]
fn a_guest_far_away_bops_a_monster_where_they_saw_it_though_it_has_since_run_on() {
    let mut party = arena(&[]);
    party.put(FRIEND, [0.0, 0.0, -1.5]);
    party.put(OWNER, [9.0, 0.0, 0.0]);
    party.pages[FRIEND].delay = Millis(200);
    party.summon(Monster::Spider, [8.0, 0.0, 0.0]);
    party.put(OWNER, [-8.0, 0.0, 0.0]);
    let as_seen = |party: &Party| {
        let foe = party.view(FRIEND).get::<Foe>(&FoeId(0))?;
        Some(foe.leg.feet(party.pages[FRIEND].replica.clock(party.now)) - party.feet(FRIEND))
    };
    party.within(5, |party| as_seen(party).is_some_and(|away| away.x < 0.2)).unwrap();
    party.pages[FRIEND].replica.send(&Swing);
    party.within(1, |party| party.foe().hearts == 3).expect("it lands");
    assert!(apart(party.foe_feet(), party.feet(FRIEND)) > foes::ARM + Monster::Spider.def().radius + 0.3);
}

#[test]
fn landing_pops_a_blob_takes_three_hearts_from_a_bruiser_and_two_from_a_spider_and_bounces_you_up() {
    use Monster::*;
    for (kind, left) in [(Blob, 0), (Bruiser, 3), (Spider, 2), (Spiky, 4), (Mosquito, 2), (LavaGhost, 3)] {
        let mut party = penned(kind, &[[0, 0, 4]]);
        party.wait(1_000);
        let over_it = party.foe_feet() - party.spot([0.0; 3]) + Vec3::Y * 2.0;
        party.put(OWNER, over_it.into());
        party.wait(450);
        assert_eq!(party.foe().hearts, left, "{kind:?}");
        assert!(kind.def().landing == 0 || party.feet(OWNER).y > party.foe_feet().y + kind.def().height);
    }
}

#[test]
fn each_weapon_takes_more_hearts_from_further_than_a_fist_and_none_from_across_the_meadow() {
    use Gear::*;
    for (weapon, taken, reach) in
        [(FoamSword, 2, 3), (StarHammer, 3, 2), (LavaBlade, 4, 3), (BubbleBlaster, 2, 6), (BombRod, 2, 6)]
    {
        for (away, left) in [(reach, 6 - taken), (reach + 2, 6)] {
            let mut party = penned(Monster::Bruiser, &[[0, 0, away]]);
            party.wield(OWNER, weapon);
            party.bop(OWNER);
            let wear = rewards::total(party.island(), party.slot(OWNER), Tally::Wore(weapon));
            assert_eq!((hearts(&party), wear), (vec![left], u32::from(left < 6)), "{weapon:?} from {away}");
        }
    }
}

#[test]
fn a_sword_sweeps_all_in_reach_a_blaster_hits_the_nearest_ahead_and_a_bomb_all_in_its_blast_for_one_use() {
    let places = [[-2, 0, 0], [1, 0, 3], [0, 0, 5], [-2, 0, 4], [5, 0, 5]];
    for (weapon, left) in
        [(Gear::LavaBlade, [2, 2, 6, 6, 6]), (Gear::BubbleBlaster, [6, 4, 6, 6, 6]), (Gear::BombRod, [6, 4, 4, 4, 6])]
    {
        let mut party = penned(Monster::Bruiser, &places);
        party.wield(OWNER, weapon);
        party.bop(OWNER);
        assert_eq!(hearts(&party), left, "{weapon:?}");
        assert_eq!(rewards::total(party.island(), party.slot(OWNER), Tally::Wore(weapon)), 1);
    }
}

#[test]
fn a_far_off_guest_who_ran_in_time_by_their_own_screen_is_missed_and_one_who_stood_is_bumped() {
    let is_bumped = |tells_the_time: bool, runs: bool| {
        let mut party = arena(&[]);
        party.put(FRIEND, [0.0; 3]);
        party.act(OWNER, &isles_features::home::GoHome);
        party.pages[FRIEND].delay = Millis(200);
        party.wait(5_000);
        if tells_the_time {
            party.act(FRIEND, &foes::MyClock(party.pages[FRIEND].replica.clock(party.now)));
        }
        party.summon(Monster::Blob, [-6.0, 0.0, 0.0]);
        let gap = |party: &Party| {
            let foe = party.view(FRIEND).get::<Foe>(&FoeId(0))?;
            Some(apart(foe.leg.feet(party.pages[FRIEND].replica.clock(party.now)), party.feet(FRIEND)))
        };
        party.within(5, |party| gap(party).is_some_and(|gap| gap < 1.9)).unwrap();
        party.pages[FRIEND].intent = Intent { heading: Vec2::X * f32::from(runs), run: true, ..Intent::default() };
        party.within(1, |party| party.hp(FRIEND) < 100).is_some()
    };
    assert_eq!([is_bumped(false, true), is_bumped(true, true), is_bumped(true, false)], [true, false, true]);
}
