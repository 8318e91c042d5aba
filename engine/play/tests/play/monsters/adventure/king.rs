//! King Grumble.

use isles_catalog::{Count, Item};
use isles_wire::Millis;

use super::*;

fn king(party: &Party) -> Foe {
    party.the(Monster::King).1
}

/// Every camp is free, and these players stand outside his gate with plenty of HP.
fn at_the_castle(players: usize) -> Party {
    let (mut party, _) = with_one_left(|camp| camp.is_castle);
    (1..players).for_each(|nth| _ = party.join(&format!("Friend {nth}")));
    for who in 0..players {
        party.act(who, &MyLevel(99));
        party.go_by(who, CASTLE, 12.0);
    }
    party.wait(300);
    party
}

#[test]
fn in_his_bubble_he_neither_bumps_nor_feels_a_bop_and_it_pops_with_the_last_camp() {
    let (mut party, id) = a_plain_camp();
    party.join("Theo");
    party.go_by(OWNER, CASTLE, 0.0);
    party.wait(300);
    party.bop_the(OWNER, Monster::King);
    assert!(!party.is_bumped_within(10));
    assert_eq!((king(&party).antic, king(&party).hearts), (Antic::Shielded, king(&party).most_hearts));
    party.go_by(FRIEND, id, 9.0);
    party.wait(200);
    party.pop_guards(id);
    party.go_by(FRIEND, id, 1.0);
    party.within(11, |party| party.camp(id).is_free()).unwrap();
    assert!(party.is_bumped_within(3) && party.hp(OWNER) == 80);
}

#[test]
fn he_has_six_more_hearts_for_each_player_and_feels_each_ones_bop_once_in_a_moment() {
    assert_eq!([1, 2, 3].map(|players| king(&at_the_castle(players)).hearts), [18, 24, 30]);
    let mut party = at_the_castle(2);
    party.bop_the(OWNER, Monster::King);
    party.bop(OWNER);
    assert_eq!(king(&party).hearts, 23);
    party.bop_the(FRIEND, Monster::King);
    party.bop_the(OWNER, Monster::King);
    assert_eq!(king(&party).hearts, 21);
}

#[test]
fn he_feels_a_star_hammer_twice_a_lava_blade_three_times_and_any_bop_thrice_while_dazed() {
    for (gear, felt) in [(Gear::FoamSword, 1), (Gear::StarHammer, 2), (Gear::LavaBlade, 3)] {
        let mut party = at_the_castle(1);
        party.wield(OWNER, gear);
        party.bop_the(OWNER, Monster::King);
        assert_eq!(king(&party).hearts, 18 - felt);
        party.within(10, |party| king(party).antic == Antic::Dazed).unwrap();
        party.bop_the(OWNER, Monster::King);
        assert_eq!(king(&party).hearts, 18 - 4 * felt);
    }
}

#[test]
fn as_each_third_goes_he_calls_helpers_hurries_and_stomps_sooner() {
    let mut party = at_the_castle(1);
    let id = party.the(Monster::King).0;
    party.go_by(OWNER, CASTLE, 0.0);
    for (sting, helpers, speed, on_his_feet) in [(5, 0, 3.0, 6.5), (1, 2, 3.8, 4.5), (5, 0, 3.8, 4.5), (1, 2, 4.6, 3.2)]
    {
        party.act(OWNER, &Arrange::Sting(id, sting));
        party.wait(100);
        let blobs: Vec<_> = party.guards(CASTLE).into_iter().filter(|(_, foe)| foe.kind == Monster::Blob).collect();
        assert_eq!(blobs.len(), helpers);
        blobs.into_iter().for_each(|(blob, _)| party.act(OWNER, &Arrange::Sting(blob, 9)));
        party.within(12, |party| king(party).antic == Antic::Dazed).unwrap();
        let (middle, feet) = (party.by_the_flag(CASTLE, 0.0), king(&party).leg.feet(party.island().clock()));
        party.go(OWNER, middle + (middle - feet).normalize_or(Vec3::X) * 6.0);
        assert!((party.within(3, |party| king(party).antic != Antic::Dazed).unwrap() - 2.1).abs() < 0.2);
        let mut fastest: f32 = 0.0;
        let took = party.within(8, |party| {
            fastest = fastest.max(king(party).leg.speed(party.island().clock()));
            king(party).antic == Antic::Stomping
        });
        assert!((took.unwrap() - on_his_feet).abs() < 0.15 && (fastest - speed).abs() < 0.3, "{took:?} {fastest}");
    }
}

#[test]
fn his_stomp_knocks_over_whoever_is_on_the_ground_near_him_and_misses_a_jumper_even_one_far_away_by_network() {
    let mut party = at_the_castle(4);
    party.pages[3].delay = Millis(200);
    party.go_by(OWNER, CASTLE, 0.0);
    party.within(8, |party| king(party).antic == Antic::Stomping).unwrap();
    let (began, middle) = (king(&party).since, party.by_the_flag(CASTLE, 0.0));
    let feet = king(&party).leg.feet(party.island().clock());
    let inward = (middle - feet).normalize_or(Vec3::X);
    for (who, away) in [(3, 4.0), (0, 5.0), (1, 7.0), (2, 4.0)] {
        party.pages[who].replica.send(&Arrange::Me(Point::of(feet + inward * away)));
    }
    for _ in 0..32 {
        let since = party.island().clock().since(began).0;
        // Each jumps a little before they see him land.
        party.pages[2].intent.jump = (700..800).contains(&since);
        party.pages[3].intent.jump = (900..1_000).contains(&since);
        party.ticks(1);
    }
    let was_stomped = |who| Health::of(party.island(), party.slot(who)).last_hurt.is_some_and(|hurt| hurt.at > began);
    assert_eq!([0, 1, 2, 3].map(was_stomped), [true, false, false, false]);
}

#[test]
fn left_alone_for_eight_seconds_he_mends_a_heart_every_two() {
    let mut party = at_the_castle(1);
    party.bop_the(OWNER, Monster::King);
    party.act(OWNER, &Arrange::Sting(party.the(Monster::King).0, 1));
    party.go_by(OWNER, CASTLE, 17.0);
    assert_eq!(
        [17, 18].map(|hearts| party.within(9, |party| king(party).hearts == hearts).unwrap().round()),
        [8.0, 2.0]
    );
}

#[test]
fn when_he_pops_the_island_is_free_and_everyone_on_it_has_a_sticker_and_a_diamond() {
    let mut party = at_the_castle(1);
    party.join("Theo");
    party.wait(200);
    party.go_by(OWNER, CASTLE, 0.0);
    party.act(OWNER, &Arrange::Sting(party.the(Monster::King).0, king(&party).hearts - 1));
    party.bop_the(OWNER, Monster::King);
    party.wait(1_000);
    assert_eq!((party.quest(), party.foes()), (Some(Quest::Adventure { freed: 3, camps: 3, is_won: true }), vec![]));
    for who in [OWNER, FRIEND] {
        assert_eq!((party.progress(who).count(Count::Kings), party.progress(who).in_basket(Item::Diamond)), (1, 1));
        assert!(party.has_sticker(who, "Island Saver"));
    }
    assert_eq!(party.block(party.camp(CASTLE).flag.cell() - IVec3::Y), BlockId::GRASS);
}

#[test]
fn a_fight_goes_just_the_same_with_a_new_host_every_tick() {
    let [steady, swapped] = [false, true].map(|swaps| {
        let mut party = at_the_castle(2);
        (0..2).for_each(|who| party.go_by(who, CASTLE, 1.0));
        party.act(OWNER, &Arrange::Sting(party.the(Monster::King).0, 9));
        party.within(7, |party| king(party).antic == Antic::Stomping).unwrap();
        if swaps {
            party.swap_hosts_every_tick();
        }
        party.wait(1_500);
        party.bop_the(FRIEND, Monster::King);
        party.wait(2_000);
        (party.foes(), party.hp(OWNER), party.hp(FRIEND))
    });
    assert!(steady == swapped && steady.0.iter().any(|foe| foe.kind == Monster::King && foe.hearts == 12));
}
