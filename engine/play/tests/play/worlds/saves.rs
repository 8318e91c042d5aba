use isles_worlds::{Effect, Kind};

use super::{Draft, Outing, ZONE, at, set, show};
use crate::party::player_id;

/// Something of each kind of progress.
pub(super) fn a_bit_of_everything() -> Draft {
    let mut draft = Draft::new();
    let (mine, ours, item) = (draft.variable("mine", false), draft.variable("ours", true), draft.item("Shell"));
    let door = draft.add("Door", at(6, 6), Kind::Door { is_automatic: false }, "", &[]);
    let effects = [
        set(mine, "7"),
        set(ours, "8"),
        Effect::Write { text: "Dear diary".into() },
        Effect::Open { door, is_open: true },
    ];
    draft.add("Notice", at(0, -1), Kind::Sign { text: "Hello".into() }, "", &effects);
    draft.add("Treasure", at(0, 4), Kind::Pickup { item, count: 1 }, "", &[]);
    draft.add("Spot", at(0, 4), ZONE, "", &[show("X marks the spot")]);
    draft.add("Ask", at(1, 5), Kind::Button, "", &[show("[.mine] and [.ours]")]);
    draft
}

pub(super) fn do_it_all(outing: &mut Outing, who: usize) {
    outing.press(who, at(0, -1));
    assert!(outing.walk_to(who, at(0, 4)));
}

pub(super) fn variables(outing: &mut Outing, who: usize) -> String {
    outing.walk_to(who, at(0, 4));
    outing.press(who, at(1, 5));
    outing.told(who)
}

#[track_caller]
pub(super) fn assert_has_it_all(outing: &mut Outing, who: usize) {
    assert_eq!(outing.feet(who).floor().as_ivec3(), at(0, 4));
    let mine = outing.belongings(who);
    assert_eq!(
        (outing.bag(who), mine.journal, mine.records.len()),
        (vec!["1 Shell".into()], vec!["Dear diary".into()], 1)
    );
    assert!(outing.view(who).0.grid().get(at(6, 6)).is_open());
    assert!(
        outing.setting(who).markers.iter().all(|it| !matches!(it.look, isles_features::worlds::Look::Pickup { .. }))
    );
    assert_eq!(variables(outing, who), "7 and 8");
}

#[test]
fn a_player_comes_back_to_their_place_bag_variables_journal_and_what_was_collected() {
    let mut outing = a_bit_of_everything().played_by(1);
    do_it_all(&mut outing, 0);
    outing.leave(0);
    let again = outing.enter_as(0);
    assert_eq!(outing.notes(again), [], "the zone that they stand in has acted already");
    assert_has_it_all(&mut outing, again);
}

#[test]
fn changes_are_saved_a_minute_after_the_first_and_an_idle_instance_is_not_saved_again() {
    let mut outing = a_bit_of_everything().played_by(1);
    do_it_all(&mut outing, 0);
    outing.wait(55);
    assert_eq!(outing.keeper.saves, 0);
    outing.wait(5);
    assert_eq!((outing.keeper.saves, outing.keeper.pocket(player_id(0)).bag.len()), (1, 1));
    outing.wait(130);
    assert_eq!(outing.keeper.saves, 1);
}

#[test]
fn a_guests_leaving_is_saved_at_once() {
    let mut outing = a_bit_of_everything().played_by(2);
    do_it_all(&mut outing, 1);
    outing.leave(1);
    outing.crash(0);
    let again = outing.enter_as(1);
    assert_has_it_all(&mut outing, again);
}

#[test]
fn an_heir_keeps_and_saves_what_its_host_never_did() {
    let mut outing = a_bit_of_everything().played_by(2);
    do_it_all(&mut outing, 0);
    outing.crash(0);
    outing.crash(1);
    let again = outing.enter_as(0);
    assert_has_it_all(&mut outing, again);
}

#[test]
fn a_crash_with_no_heir_rewinds_a_pickup_and_its_bag_together() {
    let mut outing = a_bit_of_everything().played_by(1);
    do_it_all(&mut outing, 0);
    outing.crash(0);
    let again = outing.enter_as(0);
    assert!(outing.bag(again).is_empty());
    outing.walk_to(again, at(0, 4));
    assert_eq!(outing.bag(again), ["1 Shell"]);
}

#[test]
fn deleting_ones_progress_leaves_the_instance_as_it_is_even_while_a_friend_hosts_it() {
    let mut outing = a_bit_of_everything().played_by(2);
    do_it_all(&mut outing, 1);
    outing.leave(1);
    outing.keeper.delete_progress(player_id(1));
    let again = outing.enter_as(1);
    assert!(outing.feet(again).distance(at(0, 0).as_vec3()) < 2.0);
    assert_eq!(variables(&mut outing, again), "0 and 8");
    assert_eq!(outing.belongings(again), Default::default(), "the pickup has not come back");
}

#[test]
fn progress_deleted_from_another_device_goes_from_under_a_player_who_is_inside() {
    let mut outing = a_bit_of_everything().played_by(1);
    do_it_all(&mut outing, 0);
    outing.keeper.delete_progress(player_id(0));
    outing.ticks(3);
    assert_eq!((outing.belongings(0), outing.feet(0).floor().as_ivec3()), (Default::default(), at(0, 0)));
}
