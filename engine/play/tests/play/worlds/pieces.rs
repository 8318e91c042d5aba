use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Vehicle};
use isles_features::home::GoHome;
use isles_features::worlds::{CAME_IN_ELSEWHERE, NO_BUILDING, NO_FLYING, STAYS_A_GUEST};
use isles_island::beside::Use;
use isles_island::fleet::VehicleId;
use isles_island::players::{ISLAND_FULL, RenameMe};
use isles_island::seats::{MaySit, Seated};
use isles_island::{Refusal, Spot, seats};
use isles_play::Ending;
use isles_worlds::acts::Note;
use isles_worlds::limits::JOURNAL_ENTRIES;
use isles_worlds::{Effect, Kind, Place};

use super::{Draft, Outing, ZONE, at, set, show};
use crate::party::place;

const BY_HAND: Kind = Kind::Door { is_automatic: false };
const AUTOMATIC: Kind = Kind::Door { is_automatic: true };

fn is_open(outing: &Outing, who: usize, door: IVec3) -> bool {
    let grid = outing.view(who).0.grid();
    assert_eq!((grid.get(door).block(), grid.get(door + IVec3::Y)), (BlockId::WORLD_DOOR, grid.get(door)));
    grid.get(door).is_open()
}

fn loops(outing: &Outing, who: usize) -> usize {
    outing.notes(who).iter().filter(|note| matches!(note, Note::Loop(_))).count()
}

#[test]
fn a_start_button_can_wait_for_two_players() {
    let mut draft = Draft::new();
    draft.add("Start", at(0, 1), Kind::Button, "[._players] >= 2", &[show("Go, all [._players] of you!")]);
    let mut outing = draft.played_by(1);
    outing.press(0, at(0, 1));
    assert_eq!(outing.told(0), "No Start");
    let friend = outing.enter();
    outing.press(0, at(0, 1));
    assert_eq!((outing.told(0), outing.told(friend)), ("Go, all 2 of you!".into(), String::new()));
    outing.leave(friend);
    outing.press(0, at(0, 1));
    assert_eq!(outing.told(0), "No Start");
}

#[test]
fn a_lamp_can_follow_the_headcount() {
    let mut draft = Draft::new();
    draft.add("Lamp", at(3, 3), Kind::Lamp { is_automatic: true }, "[._players] >= 2", &[]);
    let mut outing = draft.played_by(1);
    let lamp = |outing: &Outing| outing.view(0).0.grid().get(at(3, 3)).block();
    assert_eq!(lamp(&outing), BlockId::WORLD_LAMP);
    outing.enter();
    assert_eq!(lamp(&outing), BlockId::WORLD_LAMP_LIT);
    outing.leave(1);
    assert_eq!(lamp(&outing), BlockId::WORLD_LAMP);
}

#[test]
fn a_variable_is_each_players_own_or_shared_by_the_instance() {
    let mut draft = Draft::new();
    let (mine, ours) = (draft.variable("mine", false), draft.variable("ours", true));
    draft.0.variables[1].start = 10;
    let effects = [set(mine, "[.mine] + 1"), set(ours, "[.ours] + 1"), show("[.mine] of [.ours]")];
    draft.add("Count", at(0, 1), Kind::Button, "", &effects);
    let mut outing = draft.played_by(2);
    [0, 0, 1].into_iter().for_each(|who| outing.press(who, at(0, 1)));
    assert_eq!((outing.told(0), outing.told(1)), ("2 of 12".into(), "1 of 13".into()));
}

#[test]
fn a_pickup_goes_to_the_first_of_two_who_race_for_it() {
    let mut draft = Draft::new();
    let item = draft.item("Star");
    draft.add("Prize", at(0, 5), Kind::Pickup { item, count: 3 }, "", &[]);
    let mut outing = draft.played_by(2);
    assert_eq!(outing.setting(1).markers.len(), 1);
    for who in 0..2 {
        let way = Spot::of(at(0, 5)).floor() - outing.feet(who);
        outing.pages[who].intent.heading = Vec2::new(way.x, way.z).normalize();
    }
    outing.wait(2);
    assert_eq!([outing.bag(0), outing.bag(1)].concat(), ["3 Star"]);
    assert!((0..2).all(|who| outing.setting(who).markers.is_empty()));
    (0..2).for_each(|who| outing.pages[who].intent.heading = Vec2::ZERO);
    let late = outing.enter();
    assert!(outing.walk_to(late, at(0, 5)) && outing.bag(late).is_empty());
}

#[test]
fn a_pickup_whose_condition_fails_stays_for_later() {
    let mut draft = Draft::new();
    let item = draft.item("Star");
    draft.add("Prize", at(0, 4), Kind::Pickup { item, count: 1 }, "read(\"Rules\")", &[]);
    draft.add("Rules", at(1, 0), Kind::Sign { text: "Be kind".into() }, "", &[]);
    let mut outing = draft.played_by(1);
    outing.walk_to(0, at(0, 4));
    assert_eq!((outing.told(0), outing.bag(0).len()), ("No Prize".into(), 0));
    outing.walk_to(0, at(0, 0));
    outing.press(0, at(1, 0));
    outing.walk_to(0, at(0, 4));
    assert_eq!(outing.bag(0), ["1 Star"]);
}

#[test]
fn a_sign_is_recorded_as_read_for_its_reader_alone_and_can_write_in_their_journal() {
    let mut draft = Draft::new();
    let clue = Effect::Write { text: "Look under the tree".into() };
    let sign = draft.add("Clue", at(0, 1), Kind::Sign { text: "Psst".into() }, "", &[clue]);
    let mut outing = draft.played_by(2);
    (0..2).for_each(|_| outing.press(1, at(0, 1)));
    assert_eq!(outing.told(1), "Psst");
    assert_eq!(outing.belongings(1).records, [(sign, "Clue".into(), "Psst".into())]);
    assert_eq!(outing.belongings(1).journal, ["Look under the tree"]);
    assert_eq!(outing.belongings(0), Default::default());
}

#[test]
fn a_full_journal_drops_its_oldest_entry() {
    let mut draft = Draft::new();
    let day = draft.variable("day", false);
    draft.add(
        "Diary",
        at(0, 1),
        Kind::Button,
        "",
        &[set(day, "[.day] + 1"), Effect::Write { text: "Day [.day]".into() }],
    );
    let mut outing = draft.played_by(1);
    (0..=JOURNAL_ENTRIES).for_each(|_| outing.press(0, at(0, 1)));
    let journal = outing.belongings(0).journal;
    assert_eq!((journal.len(), &*journal[0]), (JOURNAL_ENTRIES, "Day 2"));
}

#[test]
fn a_locked_door_stops_a_player_until_it_has_taken_their_key() {
    let mut draft = Draft::new();
    let item = draft.item("Key");
    draft.add("Giver", at(-1, 0), Kind::Button, "", &[Effect::Give { item, count: 2 }]);
    draft.add("Door", at(0, 2), BY_HAND, "has(\"Key\")", &[Effect::Take { item, count: 1 }]);
    let mut outing = draft.played_by(1);
    outing.press(0, at(0, 2));
    assert_eq!(outing.told(0), "No Door");
    assert!(!is_open(&outing, 0, at(0, 2)) && !outing.walk_to(0, at(0, 4)));
    outing.press(0, at(-1, 0));
    outing.press(0, at(0, 2) + IVec3::Y);
    assert!(is_open(&outing, 0, at(0, 2)) && outing.walk_to(0, at(0, 4)));
    assert_eq!(outing.bag(0), ["1 Key"]);
}

#[test]
fn a_door_can_want_a_player_on_each_of_two_plates_and_shuts_on_nobody() {
    let mut draft = Draft::new();
    draft.add("Left", at(-3, 0), ZONE, "", &[]);
    draft.add("Right", at(3, 0), ZONE, "", &[]);
    draft.add("Door", at(0, 3), AUTOMATIC, "inside(\"Left\") and inside(\"Right\")", &[]);
    let mut outing = draft.played_by(3);
    outing.walk_to(0, at(-3, 0));
    assert!(!is_open(&outing, 2, at(0, 3)));
    outing.walk_to(1, at(3, 0));
    outing.walk_to(2, at(0, 1));
    assert!(outing.walk_to(2, at(0, 3)));
    outing.leave(1);
    assert!(is_open(&outing, 2, at(0, 3)));
    outing.walk_to(2, at(0, 5));
    assert!(!is_open(&outing, 2, at(0, 3)));
}

#[test]
fn a_button_opens_a_door_whose_own_steps_light_a_lamp() {
    let mut draft = Draft::new();
    let lamp = draft.add("Lamp", at(4, 4), Kind::Lamp { is_automatic: false }, "no", &[]);
    let door = draft.add("Door", at(2, 4), BY_HAND, "no", &[Effect::Light { lamp, is_lit: true }]);
    draft.add("Opener", at(0, 1), Kind::Button, "", &[Effect::Open { door, is_open: true }]);
    let mut outing = draft.played_by(2);
    outing.press(0, at(0, 1));
    assert!(is_open(&outing, 1, at(2, 4)));
    assert_eq!(outing.view(1).0.grid().get(at(4, 4)).block(), BlockId::WORLD_LAMP_LIT);
}

#[test]
fn a_zone_acts_once_for_each_time_that_a_player_comes_in_and_a_step_can_have_its_own_condition() {
    let mut draft = Draft::new();
    let visits = draft.variable("visits", false);
    let wide = Kind::Zone { size: [3, 2, 3], is_shown: false };
    let zone = draft.add("Porch", at(0, 4), wide, "", &[set(visits, "[.visits] + 1"), show("Hello")]);
    draft.then(zone, "[.visits] > 1", show("Back for time [.visits]"));
    let mut outing = draft.played_by(1);
    outing.walk_to(0, at(0, 5));
    assert_eq!(outing.notes(0), [Note::Said("Hello".into())]);
    outing.walk_to(0, at(0, 0));
    outing.walk_to(0, at(0, 3));
    assert_eq!(outing.told(0), "Back for time 2");
    assert!(outing.setting(0).markers.is_empty());
}

#[test]
fn two_zones_can_move_a_player_to_each_other() {
    let mut draft = Draft::new();
    let near = draft.add("Near", at(0, 2), ZONE, "", &[]);
    let far = draft.add("Far", at(9, 9), ZONE, "", &[Effect::Move { to: near }]);
    draft.then(near, "", Effect::Move { to: far });
    let mut outing = draft.played_by(2);
    outing.walk_to(1, at(0, 2));
    assert_eq!(outing.feet(1).floor().as_ivec3(), at(9, 9));
    assert_eq!(loops(&outing, 1), 0);
}

#[test]
fn a_door_that_opens_itself_again_is_stopped_with_a_message_that_names_it() {
    let mut draft = Draft::new();
    let door = draft.add("Dizzy", at(0, 2), BY_HAND, "", &[]);
    [false, true].into_iter().for_each(|is_open| draft.then(door, "", Effect::Open { door, is_open }));
    draft.add("Bell", at(-1, 0), Kind::Button, "", &[show("Ding")]);
    let mut outing = draft.played_by(1);
    outing.press(0, at(0, 2));
    assert_eq!(outing.notes(0), [Note::Loop("Dizzy".into())]);
    outing.press(0, at(-1, 0));
    assert_eq!(outing.told(0), "Ding");
}

#[test]
fn a_lamp_that_is_lit_only_while_it_is_out_is_stopped_and_stays_quiet() {
    let mut draft = Draft::new();
    draft.add("Flicker", at(3, 3), Kind::Lamp { is_automatic: true }, "not on(\"Flicker\")", &[]);
    let mut outing = draft.played_by(1);
    let told = loops(&outing, 0);
    outing.wait(5);
    assert!(told > 0 && loops(&outing, 0) == told);
}

#[test]
fn zones_that_throw_a_player_to_and_fro_let_go_of_them() {
    let mut draft = Draft::new();
    let marks = [at(0, 3), at(8, 8)].map(|cell| draft.add(&format!("Mark {}", cell.x), cell, ZONE, "", &[]));
    draft.add("To", at(0, 3), ZONE, "", &[Effect::Move { to: marks[1] }]);
    draft.add("Fro", at(8, 8), ZONE, "", &[Effect::Move { to: marks[0] }]);
    let mut outing = draft.played_by(1);
    outing.walk_to(0, at(0, 3));
    outing.wait(2);
    assert_eq!(loops(&outing, 0), 1);
    assert!(outing.walk_to(0, at(4, 5)));
}

#[test]
fn nobody_builds_in_a_world_presses_from_afar_or_flies_unless_it_is_allowed() {
    let mut draft = Draft::new();
    draft.add("Far", at(0, 9), Kind::Button, "", &[]);
    let mut outing = draft.played_by(1);
    assert_eq!(outing.send(0, &place(BlockId::STONE, at(2, 2))), Err(NO_BUILDING));
    assert_eq!(outing.send(0, &Use(Spot::of(at(0, 9)))), Err(Refusal::TOO_FAR));
    let can_fly = |outing: &Outing| seats::build_of(outing.view(0).0, outing.view(0).1).fly > 0.0;
    let may_drive = |outing: &Outing, kind| outing.view(0).0.ask(&MaySit(Seated::Aboard(VehicleId(0), kind, 0)));
    assert!(!can_fly(&outing));
    assert_eq!(may_drive(&outing, Vehicle::Helicopter), Err(NO_FLYING));
    assert_eq!(may_drive(&outing, Vehicle::FerrisWheel), Ok(()));
    draft.0.allows_flying = true;
    let outing = draft.played_by(1);
    assert!(can_fly(&outing) && may_drive(&outing, Vehicle::Helicopter).is_ok());
}

#[test]
fn a_guest_cannot_take_another_name() {
    let mut outing = Draft::new().played_by(1);
    assert_eq!(outing.send(0, &RenameMe("Guest·12AB".into())), Ok(()));
    assert_eq!(outing.send(0, &RenameMe("Mina".into())), Err(STAYS_A_GUEST));
}

#[test]
fn players_start_side_by_side_at_the_spawn_point_and_go_home_to_it() {
    let mut draft = Draft::new();
    draft.0.scenes[0].spawn = Some(Place { at: at(6, -6).to_array().map(|it| it as u8), ..Place::default() });
    let mut outing = draft.played_by(2);
    assert_eq!([0, 1].map(|who| outing.feet(who).floor().as_ivec3()), [at(6, -6), at(7, -6)]);
    outing.walk_to(0, at(0, 0));
    assert_eq!(outing.send(0, &GoHome), Ok(()));
    assert_eq!(outing.feet(0).floor().as_ivec3(), at(6, -6));
}

#[test]
fn a_full_instance_turns_the_next_away_but_a_players_newer_device_takes_their_place() {
    let mut outing = Draft::new().played_by(0);
    outing.keeper.max_users = 2;
    let [_, old, third] = [(); 3].map(|()| outing.enter());
    assert_eq!(outing.pages[third].ending, Some(Ending::TurnedAway(ISLAND_FULL)));
    let new = outing.enter_as(old);
    assert_eq!(outing.pages[old].ending, Some(Ending::TurnedAway(CAME_IN_ELSEWHERE)));
    assert_eq!((outing.company(new), outing.setting(new).users), (2, 2));
}
