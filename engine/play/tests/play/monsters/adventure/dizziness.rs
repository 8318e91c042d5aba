//! Running out of HP on an adventure.

use isles_features::home::GoHome;
use isles_island::dizziness::{self, HelpUp, OUT_OF_REACH, TOO_DIZZY};

use super::*;

fn is_dizzy(party: &Party, who: usize) -> bool {
    dizziness::is_dizzy(party.view(FRIEND), party.slot(who))
}

/// The owner, in the middle of a camp. The friend is at the start.
fn one_dizzy() -> (Party, CampId) {
    let (mut party, id) = a_plain_camp();
    party.join("Theo");
    party.go_by(OWNER, id, 0.0);
    party.act(OWNER, &Arrange::Hurt(90));
    party.within(10, |party| is_dizzy(party, OWNER)).expect("a guard takes the rest");
    (party, id)
}

#[test]
fn out_of_hp_with_a_friend_about_you_sit_dizzy_unbumped_and_go_back_to_the_start_after_ten_seconds() {
    let (mut party, id) = one_dizzy();
    let sat = party.feet(OWNER);
    assert_eq!(party.ask(OWNER, &Swing), Err(TOO_DIZZY));
    party.walk(OWNER, Vec2::X, 1_000);
    assert!(apart(party.feet(OWNER), sat) < 0.1 && !party.is_bumped_within(8) && party.hp(OWNER) == 0);
    party.within(2, |party| !is_dizzy(party, OWNER)).unwrap();
    assert!(party.hp(OWNER) == 100 && party.camp(id).beyond(party.feet(OWNER)) > 15.0);
    let home = party.feet(OWNER);
    party.walk(OWNER, Vec2::Y, 500);
    assert!(apart(party.feet(OWNER), home) > 1.2);
}

#[test]
fn a_friend_beside_you_helps_you_up_with_most_of_your_hp_and_one_far_off_cannot() {
    let (mut party, _) = one_dizzy();
    let (help, sat) = (HelpUp(party.slot(OWNER)), party.feet(OWNER));
    assert_eq!(party.ask(FRIEND, &help), Err(OUT_OF_REACH));
    assert_eq!(party.ask(OWNER, &help), Err(TOO_DIZZY));
    party.go(FRIEND, sat + Vec3::X * 2.0);
    party.act(FRIEND, &help);
    party.act(FRIEND, &help);
    assert!(!is_dizzy(&party, OWNER) && party.hp(OWNER) == 60 && apart(party.feet(OWNER), sat) < 0.1);
    assert_eq!(party.progress(FRIEND).count(isles_catalog::Count::FriendsHelped), 1);
}

#[test]
fn alone_or_with_only_dizzy_friends_or_off_an_adventure_you_go_straight_home() {
    let (mut alone, _) = a_plain_camp();
    let (mut both, _) = one_dizzy();
    for (party, who) in [(&mut alone, OWNER), (&mut both, FRIEND), (&mut arena(&[]), OWNER)] {
        party.act(who, &Arrange::Hurt(100));
        assert!(Health::of(party.island(), party.slot(who)).last_hurt.unwrap().sent_home && party.hp(who) == 100);
    }
}

#[test]
fn take_me_home_ends_the_wait() {
    let (mut party, _) = one_dizzy();
    party.act(OWNER, &GoHome);
    assert!(!is_dizzy(&party, OWNER) && party.hp(OWNER) == 100);
}

#[test]
fn the_wild_dragon_sleeps_on_beside_one_who_is_dizzy() {
    let (mut party, _) = one_dizzy();
    party.act(FRIEND, &Arrange::Dragon(Point::of(party.feet(OWNER) + Vec3::X * 3.0)));
    let is_awake = |party: &Party| party.island().rows::<isles_features::dragon::Mood>().iter().any(|it| it.1.is_awake);
    assert!(party.within(5, is_awake).is_none());
    party.go(FRIEND, party.feet(OWNER));
    assert!(party.within(2, is_awake).is_some());
}
