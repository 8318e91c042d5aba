//! A camp's monsters, its flag, and the Queen.

use isles_catalog::Count;

use super::*;

#[test]
fn guards_come_out_as_someone_nears_one_more_than_the_friends_up_to_five_with_a_mosquito_on_the_wing() {
    let mut party = Party::on(adventure_on(Kind::Flat, Size::Huge, 1, None));
    party.join("Mina");
    let start = party.feet(OWNER);
    let (id, camp) =
        camps(party.island()).into_iter().rfind(|(_, it)| !it.has_the_queen && it.beyond(start) > 45.0).unwrap();
    let outside = |beyond: f32| camp.flag.floor().move_towards(start, 7.0 + beyond) + Vec3::Y * 9.0;
    party.go(OWNER, outside(35.0));
    party.wait(300);
    assert_eq!(party.kinds(id), []);
    party.go(OWNER, outside(33.0));
    party.wait(300);
    assert_eq!(party.kinds(id), [Monster::Blob, Monster::Mosquito]);
    for (nth, guards) in [3, 4, 5, 5].into_iter().enumerate() {
        let who = party.join(&format!("Friend {nth}"));
        party.go(who, outside(20.0));
        party.wait(300);
        assert_eq!(party.kinds(id), [vec![Monster::Blob; guards - 1], vec![Monster::Mosquito]].concat());
    }
    let mosquito = party.guards(id).into_iter().find(|(_, foe)| foe.kind == Monster::Mosquito).unwrap().1;
    assert!(mosquito.leg.feet(party.island().clock()).y > camp.flag.floor().y + 2.0);
    (0..5).for_each(|who| party.go(who, start));
    party.wait(300);
    assert_eq!(party.kinds(id), []);
}

#[test]
fn guards_keep_to_their_camp_chase_whoever_comes_in_and_go_back_once_they_are_well_out() {
    let (mut party, id) = a_plain_camp();
    party.go_by(OWNER, id, 8.5);
    let is_in = |party: &Party| adventure::monsters_in(party.island(), &party.camp(id), party.island().clock()) == 2;
    party.wait(200);
    assert!(party.within(40, |party| !is_in(party) || party.hp(OWNER) < 100).is_none());
    party.go_by(OWNER, id, 6.0);
    assert!(party.is_bumped_within(6));
    party.go_by(OWNER, id, 10.0);
    party.within(6, |party| !is_in(party)).expect("they follow a little way");
    party.go_by(OWNER, id, 14.0);
    party.within(10, is_in).expect("and go back");
    assert!(!party.is_bumped_within(10) && is_in(&party));
}

#[test]
fn a_flag_rises_only_with_no_monster_in_the_camp_and_someone_on_foot_by_it() {
    let (mut party, id) = a_plain_camp();
    party.go_by(OWNER, id, 1.0);
    party.wait(1_000);
    assert_eq!(party.camp(id).raised, 0);
    party.go_by(OWNER, id, 4.0);
    party.pop_guards(id);
    party.go_by(OWNER, id, 4.0);
    party.wait(1_000);
    assert_eq!(party.camp(id).raised, 0, "too far from it");
    party.pages[OWNER].replica.set_flying(true);
    party.wait(200);
    party.pages[OWNER].intent.heading =
        glam::Vec3Swizzles::xz(party.camp(id).flag.floor() - party.feet(OWNER)).normalize();
    party.within(3, |party| apart(party.feet(OWNER), party.camp(id).flag.floor()) < 2.0).unwrap();
    party.pages[OWNER].intent = Intent::default();
    assert!(party.feet(OWNER).y < party.camp(id).flag.floor().y + 3.5 && party.camp(id).raised == 0, "flying");
    party.go_by(OWNER, id, 3.0);
    party.wait(1_000);
    assert!(party.camp(id).raised > 0);
}

#[test]
fn more_friends_raise_a_flag_faster() {
    for (friends, seconds) in [(1, 10.0), (2, 6.0), (3, 4.5), (4, 4.0), (5, 4.0)] {
        let (mut party, id) = a_plain_camp();
        (1..friends).for_each(|nth| _ = party.join(&format!("Friend {nth}")));
        (0..friends).for_each(|who| party.go_by(who, id, 9.0));
        party.wait(200);
        party.pop_guards(id);
        (0..friends).for_each(|who| party.go_by(who, id, 1.0));
        let left = f32::from(Camp::TOP - party.camp(id).raised) / f32::from(Camp::TOP);
        let took = party.within(12, |party| party.camp(id).is_free()).unwrap() / left;
        assert!((took - seconds).abs() < 0.2, "{friends} took {took}");
    }
}

#[test]
fn popped_guards_and_the_mosquito_come_back_twenty_seconds_after_the_last_pop() {
    let (mut party, id) = a_plain_camp();
    party.go_by(OWNER, id, 9.0);
    party.wait(200);
    party.pop_guards(id);
    let took = party.within(30, |party| !party.kinds(id).is_empty()).unwrap();
    assert!((19.5..20.5).contains(&took), "{took}");
    assert_eq!(party.kinds(id), [Monster::Blob, Monster::Mosquito]);
}

#[test]
fn a_freed_camp_counts_for_everyone_there_and_turns_to_grass_and_flowers_where_no_monster_comes() {
    let (mut party, id) = a_plain_camp();
    let (near, far) = (party.join("Near"), party.join("Far"));
    party.go_by(OWNER, id, 9.0);
    party.go_by(near, id, 9.0);
    party.wait(200);
    let (gloom, daisies) = (party.count(BlockId::GLOOM), party.count(BlockId::DAISY));
    party.pop_guards(id);
    party.go_by(OWNER, id, 1.0);
    party.within(11, |party| party.camp(id).is_free()).unwrap();
    party.wait(200);
    assert_eq!([OWNER, near, far].map(|who| party.progress(who).count(Count::Camps)), [1, 1, 0]);
    assert!(party.has_sticker(near, "Flag Raiser"));
    assert!(gloom - party.count(BlockId::GLOOM) > 170 && party.count(BlockId::DAISY) > daisies);
    assert_eq!(party.block(party.camp(id).flag.cell() - IVec3::Y), BlockId::GRASS);
    party.go_by(near, id, 0.0);
    party.go_by(OWNER, id, 6.0);
    party.act(OWNER, &Arrange::Summon(Monster::Spiky, Point::of(party.by_the_flag(id, 9.0))));
    assert!(!party.is_bumped_within(25) && party.kinds(id).is_empty());
    party.assert_all_agree();
}

#[test]
fn turning_the_monsters_rule_off_leaves_a_camps_own() {
    let (mut party, id) = a_plain_camp();
    party.go_by(OWNER, id, 9.0);
    party.act(OWNER, &MonstersOn(true));
    party.within(20, |party| party.foes().iter().any(|foe| foe.duty == Duty::Roams)).unwrap();
    party.act(OWNER, &MonstersOn(false));
    assert!(party.foes().iter().all(|foe| foe.duty == Duty::Guards) && party.kinds(id).len() == 2);
}

fn at_the_queens() -> (Party, CampId) {
    let (mut party, id) = with_one_left(|camp| camp.has_the_queen);
    party.go_by(OWNER, id, 9.0);
    party.wait(200);
    let plain = party.guards(id).into_iter().filter(|(_, foe)| foe.kind != Monster::Queen);
    plain.for_each(|(foe, _)| party.act(OWNER, &Arrange::Sting(foe, 99)));
    (party, id)
}

#[test]
fn the_queen_has_many_hearts_and_a_hard_bump_is_not_landed_on_and_is_too_heavy_to_knock_back() {
    let (mut party, id) = at_the_queens();
    let (foe, queen) = party.the(Monster::Queen);
    assert_eq!((queen.hearts, party.view(OWNER).get::<Foe>(&foe).unwrap().kind), (14, Monster::Queen));
    party.go(OWNER, queen.leg.feet(party.island().clock()) + Vec3::Y * 2.0);
    party.wait(300);
    assert_eq!(party.the(Monster::Queen).1.hearts, 14);
    party.go_by(OWNER, id, 0.0);
    assert!(party.is_bumped_within(6) && party.hp(OWNER) == 60);
    party.wait(200);
    let before = party.the(Monster::Queen).1.leg;
    party.bop_the(OWNER, Monster::Queen);
    let after = party.the(Monster::Queen).1;
    assert_eq!((after.hearts, after.leg), (13, before));
}

#[test]
fn the_queen_mends_a_heart_every_two_seconds_only_once_left_alone_and_no_further_than_full() {
    let (mut party, id) = at_the_queens();
    party.act(OWNER, &MyLevel(99));
    party.go_by(OWNER, id, 0.0);
    party.act(OWNER, &Arrange::Sting(party.the(Monster::Queen).0, 3));
    let hearts = |party: &Party| party.the(Monster::Queen).1.hearts;
    assert!(party.within(8, |party| hearts(party) > 11).is_none());
    party.go_by(OWNER, id, 15.0);
    let waits = [12, 13, 14].map(|mended| party.within(6, |party| hearts(party) == mended).unwrap().round());
    assert_eq!(waits, [4.0, 2.0, 2.0]);
    assert!(party.within(6, |party| hearts(party) != 14).is_none());
}

#[test]
fn popping_the_queen_pays_five_coins_and_she_stays_popped_unless_she_was_only_built_over() {
    let (mut party, id) = at_the_queens();
    party.act(OWNER, &Arrange::Sting(party.the(Monster::Queen).0, 99));
    party.wait(700);
    assert_eq!((party.kinds(id), party.progress(OWNER).coins()), (vec![Monster::Queen], 0));
    party.go_by(OWNER, id, 0.0);
    assert!(party.is_bumped_within(6));
    party.act(OWNER, &Arrange::Sting(party.the(Monster::Queen).0, 13));
    party.bop_the(OWNER, Monster::Queen);
    party.go_by(OWNER, id, 14.0);
    party.wait(21_000);
    assert_eq!((party.kinds(id), party.progress(OWNER).coins()), (vec![Monster::Blob, Monster::Mosquito], 5));
    assert!(party.has_sticker(OWNER, "Buzz Off!") && !party.camp(id).has_the_queen);
}
