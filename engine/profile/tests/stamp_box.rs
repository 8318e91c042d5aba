#![cfg(test)]

use isles_profile::StampBox;
use isles_profile::stamp_box::{BoxIsFull, MOST_STAMPS};

fn names(stamps: &StampBox) -> Vec<&str> {
    stamps.stamps().map(|stamp| &*stamp.name).collect()
}

fn merged(one: &StampBox, other: &StampBox) -> StampBox {
    let (mut this_way, mut that_way) = (one.clone(), other.clone());
    this_way.merge(other);
    that_way.merge(one);
    assert_eq!((&this_way, this_way.digest()), (&that_way, that_way.digest()));
    this_way
}

#[test]
fn what_two_devices_add_rename_and_throw_away_all_counts() {
    let mut tablet = StampBox::default();
    let [boat, _] = ["Boat", "Barn"].map(|name| tablet.keep(name, name).unwrap());
    let (stale, mut laptop) = (tablet.clone(), tablet.clone());
    tablet.throw_away(boat);
    tablet.keep("Tower", "Tower").unwrap();
    laptop.keep("Red barn", "Barn").unwrap();
    let mut both = merged(&merged(&tablet, &laptop), &stale);
    assert_eq!(names(&both), ["Tower", "Red barn"]);
    both.keep("Boat again", "Boat").unwrap();
    assert_eq!(names(&merged(&both, &tablet))[0], "Boat again");
}

#[test]
fn two_new_names_for_one_stamp_settle_on_the_same() {
    let [one, other] = ["Ship", "Yacht"].map(|name| {
        let mut stamps = StampBox::default();
        stamps.keep(name, "Boat").unwrap();
        stamps
    });
    assert_ne!(one.digest(), other.digest());
    assert_eq!(names(&merged(&one, &other)).len(), 1);
}

#[test]
fn a_full_box_takes_no_more_and_two_full_boxes_merge_whole() {
    let [mut tablet, laptop] = ["tablet", "laptop"].map(|device| {
        let mut stamps = StampBox::default();
        (0..MOST_STAMPS).for_each(|number| _ = stamps.keep("Hut", &format!("{device}{number}")).unwrap());
        stamps
    });
    assert_eq!(tablet.keep("Hut", "one more"), Err(BoxIsFull));
    assert!(tablet.keep("Renamed", "tablet0").is_ok());
    assert_eq!(merged(&tablet, &laptop).stamps().count(), 2 * MOST_STAMPS);
}

#[test]
fn a_box_has_room_for_six_of_the_biggest() {
    let mut stamps = StampBox::default();
    assert_eq!(
        "abcdefg".chars().filter(|letter| stamps.keep("Big", &letter.to_string().repeat(20_000)).is_ok()).count(),
        6
    );
}
