//! The stages of Adventure Isle, and whole adventures played through.

use isles_features::adventure::Difficulty;
use isles_profile::screen_time::Date;

use super::heroes::conquer;
use super::*;

fn by_stage<T>(read: impl Fn(Difficulty) -> T) -> [T; 8] {
    [1, 2, 3, 4, 9, 11, 16, u16::MAX].map(|stage| read(Difficulty(Stage(stage))))
}

#[test]
fn camps_guards_hearts_and_flag_times_grow_with_the_stage_and_each_only_so_far() {
    assert_eq!(by_stage(|it| it.camps(Size::Huge)), [7, 7, 8, 8, 11, 11, 11, 11]);
    assert_eq!(by_stage(|it| it.guards(1, 0).len()), [2, 2, 2, 3, 4, 5, 7, 8]);
    assert_eq!(by_stage(|it| it.guards(32, 0).len()), [5, 5, 5, 6, 7, 8, 8, 8]);
    assert_eq!(by_stage(|it| it.kings_hearts(3)), [30, 36, 42, 48, 78, 90, 120, 120]);
    assert_eq!(by_stage(|it| it.flag_time(1).0 / 1_000), [10, 11, 12, 13, 18, 20, 20, 20]);
    let last = adventure_on(Kind::Candy, Size::Huge, 3, Some(99));
    assert_eq!(quests::of(&last), Some(Quest::Adventure { freed: 0, camps: 11, is_won: false }));
}

#[test]
fn the_knight_and_the_golem_are_tougher_than_a_bruiser_slower_than_a_run_and_guard_camps_from_their_stages() {
    use Monster::*;
    for kind in [Knight, Golem].map(Monster::def) {
        assert!(kind.hearts > Bruiser.def().hearts && kind.harm >= Bruiser.def().harm && kind.cross < 7.0);
    }
    let guards = |stage| (0..3).flat_map(move |camp| Difficulty(Stage(stage)).guards(1, camp));
    let first = |kind| (1..20).find(|&stage| guards(stage).any(|it| it == kind));
    assert_eq!([Blob, Mosquito, Spiky, Knight, Bruiser, Golem, Spider].map(first), [1, 1, 2, 3, 4, 5, 11].map(Some));

    let mut party = Party::of_two_on(adventure_on(Kind::Flat, Size::Cozy, 1, Some(5)));
    party.wait(200);
    assert_eq!(party.kinds(CampId(1)), [Bruiser, Mosquito, Knight, Golem]);
}

fn heroes_conquer(island: Island, heroes: usize) {
    let mut party = Party::on(island);
    (0..heroes).for_each(|nth| _ = party.join(&format!("Hero {nth}")));
    println!("It took {} s", conquer(&mut party));
    party.wait(200);
    assert!(matches!(party.quest(), Some(Quest::Adventure { freed, camps, is_won: true }) if freed == camps));
    assert!((0..heroes).all(|who| party.has_sticker(who, "Island Saver")));
}

#[test]
fn one_new_player_with_bare_fists_frees_a_whole_island() {
    heroes_conquer(adventure_on(Kind::Sunny, Size::Cozy, 5, None), 1);
}

#[test]
fn two_new_players_with_bare_fists_conquer_the_isles_first_six_stages() {
    for stage in (1..=6).map(Stage) {
        heroes_conquer(isles_play::stages::make(isles_play::rules(), Date(20_818), stage), 2);
    }
}

#[test]
fn the_monster_gashapon_never_stands_in_a_camp_even_for_one_who_waits_in_the_middle_of_it() {
    let mut island = adventure_on(Kind::Flat, Size::Cozy, 1, Some(1));
    island.update(CampId(1), |camp: &mut Camp| camp.raised = Camp::TOP);
    let mut party = Party::on(island);
    party.join("Mina");
    party.go_by(OWNER, CampId(1), 0.0);
    let standing = |party: &Party| isles_features::monster_gashapon::standing(party.island());
    party.skip_until(|party| standing(party).is_some());
    assert!(party.camp(CampId(1)).beyond(standing(&party).unwrap().floor()) > 3.0);
}
