//! Players' own stamps, kept with their login.

use isles_profile::{Progress, StampBox};
use isles_signaling::errands::Why;
use isles_signaling::errands::logins::{JoinLogin, MyStanding, SharedStamps};

use crate::asking::PASSWORD;
use crate::town::{Player, Town};

pub fn box_of(names: &[&str]) -> StampBox {
    let mut stamps = StampBox::default();
    names.iter().for_each(|name| _ = stamps.keep(name, &format!("cells of {name}")).unwrap());
    stamps
}

pub fn share(town: &mut Town, page: Player, stamps: &StampBox) -> StampBox {
    town.ask(page, SharedStamps { stamps: stamps.clone() }).unwrap().stamps
}

pub fn names(stamps: &StampBox) -> Vec<&str> {
    let mut names: Vec<&str> = stamps.stamps().map(|stamp| &*stamp.name).collect();
    names.sort_unstable();
    names
}

#[test]
fn stamps_reach_another_device_and_one_thrown_away_there_stays_away() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji").page, town.another_device(2, "Minji").page);
    let revision = town.ask(laptop, MyStanding {}).unwrap().profile_revision;
    let on_the_tablet = share(&mut town, tablet, &box_of(&["Barn", "Boat"]));
    assert_ne!(town.ask(laptop, MyStanding {}).unwrap().profile_revision, revision);
    assert_eq!(town.share(laptop, Progress::default()).stamps_digest, Some(on_the_tablet.digest()));
    let mut on_the_laptop = share(&mut town, laptop, &box_of(&["Tower"]));
    assert_eq!(names(&on_the_laptop), ["Barn", "Boat", "Tower"]);
    on_the_laptop.throw_away(on_the_tablet.stamps().next().unwrap().id);
    share(&mut town, laptop, &on_the_laptop);
    assert_eq!(names(&share(&mut town, tablet, &on_the_tablet)), ["Barn", "Tower"]);
}

#[test]
fn a_guests_stamps_join_a_logins() {
    let mut town = Town::new();
    let (minji, guest) = (town.member(1, "Minji").page, town.page(2, ""));
    share(&mut town, minji, &box_of(&["Barn"]));
    share(&mut town, guest, &box_of(&["Boat"]));
    let token = town.log_in(guest, "Minji", PASSWORD).unwrap().token;
    town.ask(guest, JoinLogin { token }).unwrap();
    assert_eq!(names(&share(&mut town, minji, &StampBox::default())), ["Barn", "Boat"]);
}

#[test]
fn the_keeper_keeps_no_garbled_stamp_and_none_for_a_stranger() {
    let mut town = Town::with_logins();
    let (minji, stranger) = (town.member(1, "Minji").page, town.page(2, ""));
    let json = serde_json::to_string(&box_of(&["Barn", "Boat", "Tower"])).unwrap();
    let garbled = json.replace("cells of Boat", "other cells").replace("\"Tower", &format!("\"{}", "o".repeat(33)));
    assert_eq!(names(&share(&mut town, minji, &serde_json::from_str(&garbled).unwrap())), ["Barn"]);
    assert_eq!(town.ask(stranger, SharedStamps { stamps: box_of(&["Barn"]) }), Err(Why::NeedsLogin));
}
