//! A profile's two realms stay apart, whatever is done to it.

use isles_catalog::{Count, Gear};
use isles_profile::{Look, Outfit, Realm, Tally};

use super::Profile;

fn sample() -> Profile {
    Profile::read(include_str!("../../../../fixtures/browser/8/profile.json")).unwrap()
}

fn after_popping(mut profile: Profile, realm: Realm, device: &str, monsters: u64) -> Profile {
    let mut progress = profile.progress(realm);
    progress.earn(device, Tally::Did(Count::Monsters), monsters);
    profile.set_progress(realm, &progress);
    profile
}

fn popped(profile: &Profile) -> [u64; 2] {
    Realm::ALL.map(|realm| profile.progress(realm).count(Count::Monsters))
}

#[test]
fn the_eighth_versions_sample_has_coins_and_gear_for_each_realm_and_one_look() {
    let mut profile = sample();
    assert_eq!(Realm::ALL.map(|realm| profile.progress(realm).coins()), [93, 15]);
    let built_in = Outfit::of([Gear::BouncySneakers, Gear::FoamSword]);
    assert_eq!(profile.look_in(Realm::Isle), Look { outfit: Outfit::of([Gear::FeatherWings]), ..profile.look() });
    profile.wear(Realm::Isle, Outfit::default());
    assert_eq!(Realm::ALL.map(|realm| profile.look_in(realm).outfit), [built_in, Outfit::default()]);
}

#[test]
fn three_tabs_in_two_realms_each_add_to_their_own() {
    let mut stored = sample();
    for (realm, monsters) in [(Realm::Isle, 5), (Realm::Build, 2), (Realm::Isle, 1)] {
        stored.catch_up(&sample(), &after_popping(sample(), realm, "tablet", monsters));
    }
    assert_eq!(popped(&stored), [2, 18]);
}

#[test]
fn a_guest_brings_each_realm_into_the_logins_own_and_only_once() {
    let earlier = Profile::read(include_str!("../../../../fixtures/browser/1/profile.json")).unwrap();
    assert!(earlier.has_done_nothing());
    let (guest, mut login) = (after_popping(earlier, Realm::Isle, "laptop", 3), sample());
    assert!(!guest.has_done_nothing());
    (0..2).for_each(|_| login.take_in(&guest, "guest"));
    assert_eq!(popped(&login), [0, 15]);
}
