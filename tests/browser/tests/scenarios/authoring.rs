//! Making a world in the editor, and publishing it.

use isles_browser_tests::{Author, Device, Game, Home, Page, Player};
use isles_catalog::BlockId;
use isles_island::{about, file};
use isles_signaling::errands::authoring::Visibility;
use isles_signaling::errands::instances::FetchVersion;
use isles_signaling::errands::portal::WildWorlds;
use isles_wire::{IslandId, PlayerId};
use isles_worlds::Kind;

use crate::keys::{CTRL, SHIFT, strike};
use crate::lawn::*;
use crate::resting::logged_in;
use crate::worlds::{self, BEYOND};

/// From the start, which is the spawn point. Once both have been stood on together, the door is open while two are in.
pub const PLATES: [[i32; 3]; 2] = [[2, 0, 1], [-2, 0, 1]];
/// In a wall that runs across the way.
pub const DOOR: [i32; 3] = [0, 0, 3];
/// It holds one Gem, for whoever has opened the door.
pub const PRIZE: [i32; 3] = [0, 0, 5];
pub const PUZZLE: &str = "The Lawn";

/// Opens a picker, and takes one of its choices.
fn pick(author: &Page, button: &str, option: &str) {
    author.press(button);
    author.tap(author.find("option", option));
}

fn open_my_worlds(author: &Page) {
    author.press("Worlds");
    author.press("My Worlds");
}

fn tab(author: &Page, name: &str) {
    author.tap(author.find("tab", name));
}

/// Puts a new piece on the ground at that cell, and leaves its window open.
fn put_down(author: &Page, kind: &str, [x, y, z]: [i32; 3]) {
    author.press("World editor");
    author.press(&format!("Add: {kind}"));
    author.tap(author.top_of([x, y - 1, z]));
    author.press("Rules");
}

/// For a logged-in page on the title. It ends in the editor, with version 1 of a public multiplayer world published.
pub fn build_and_publish_the_puzzle(author: &Page) {
    let wall = [filled([1, 0, 3], [3, 1, 3], BlockId::BRICK_SKY), filled([-3, 0, 3], [-1, 1, 3], BlockId::BRICK_SKY)];
    author.press("My islands");
    author.open_file(&lawn_with(&wall.concat()));
    author.press("Menu");
    author.press("Make this a world");

    put_down(author, "Zone", PLATES[0]);
    author.press("Done");
    put_down(author, "Zone", PLATES[1]);
    pick(author, "Add a step", "Change a variable");
    pick(author, "Only if…", "Players in Zone");
    author.press("Done");
    put_down(author, "Pickup", PRIZE);
    pick(author, "Add a check", "score");
    author.press("Done");
    put_down(author, "Door", DOOR);
    author.tap(author.find("switch", "Automatic"));
    pick(author, "Add a check", "Users");
    pick(author, "Add a check", "score");
    author.sees("[._players] >= 2 and [.score] >= 1");
    author.press("Done");

    author.press("World editor");
    author.press("Zone");
    pick(author, "Add a step", "Change a variable");
    pick(author, "Only if…", "Players in Zone 2");
    author.sees(r#"inside("Zone 2") >= 1"#);
    author.press("Done");
    tab(author, "Variables");
    pick(author, "Whose it is*", "Shared by everyone");
    tab(author, "World Settings");
    author.tap(author.find("switch", "Multiplayer world"));
    author.tap(author.find("radio", "Public"));
    publish(author, 1);
}

/// From the editor's window, which stays open.
fn publish(author: &Page, version: u32) {
    author.press("Publish");
    author.sees(&format!("Version {version} is published!"));
    author.press("OK");
}

/// From the title. The variable gets a new name, and keeps its progress.
pub fn change_the_puzzle_and_publish_again(author: &Page) {
    open_my_worlds(author);
    author.press(&format!("Edit {PUZZLE}"));
    author.press("World editor");
    tab(author, "Variables");
    author.tap(author.find("textbox", "Variable name"));
    author.retype("opened");
    publish(author, 2);
    tab(author, "Pieces");
    author.press("Door");
    author.sees("[._players] >= 2 and [.opened] >= 1");
}

#[test]
fn a_mistake_is_shown_where_it_stands_and_a_draft_outlasts_a_reload_a_test_run_and_another_devices_save() {
    let home = Home::with_logins();
    let author = logged_in(&home, "Mina", Device::PHONE_UPRIGHT);
    open_my_worlds(&author);
    author.press("Door puzzle");
    author.press("World editor");
    author.press("Castle door");
    author.press("Write it as text");
    author.tap(author.find("textbox", "Formula"));
    author.press_key("End");
    author.type_text(" or [.luck]");
    author.press("Done");
    author.press("Publish");
    author.press("Show me");
    author.sees("No variable has this name.");
    author.finds_that("document.querySelector('mark').innerText == '[.luck]'");

    author.go_to(&home.url());
    open_my_worlds(&author);
    author.sees("only on this device");
    author.press("Edit Better Together");
    author.press("World editor");
    author.find("image", "Needs fixing");
    tab(&author, "Variables");
    author.press("Add a variable");
    author.retype("luck");
    author.press("Test Run");
    author.finds_that("isles.inspect().screen == 'island' && !document.querySelector('.editor-bar')");
    author.press("Menu");
    author.press("Leave*");
    author.press("World editor");

    let laptop = Page::open(&home.ticket("Mina"), Device::COMPUTER);
    laptop.is_logged_in_as(Some("Mina"));
    open_my_worlds(&laptop);
    laptop.press("Edit Better Together");
    laptop.press("World editor");
    tab(&laptop, "World Settings");
    laptop.fill_in("World name", "!");
    laptop.press("Save Draft");
    laptop.sees("Your draft is saved.");
    author.press("Save Draft");
    author.press("Keep both");
    author.sees("Your draft is saved.");
    changes_the_settings_that_hold_at_once(&laptop);
    laptop.press("Close");
    laptop.leave();
    open_my_worlds(&laptop);
    laptop.find("button", "Edit Better Together");
    laptop.find("button", "Edit Better Together!");
    laptop.press("Delete");
    laptop.press("Delete it");
    laptop.finds_that("document.querySelectorAll('.own-world').length == 1");
}

/// From World Settings, for a multiplayer world with one instance.
fn changes_the_settings_that_hold_at_once(author: &Page) {
    author.tap(author.find("spinbutton", "Max users"));
    author.retype("9");
    author.finds_that("document.activeElement.value == '4'");
    author.press("Delete this instance");
    author.press("Delete it");
    author.sees("Nobody can enter until you add an instance.");
    author.press("Add an instance");
    author.find("textbox", "Instance name");
    let link = "document.querySelector('.link-box input').value";
    let old: String = author.read(link);
    author.press("Reset link");
    author.press("Make a new link");
    author.finds_that(&format!("{link} != {old:?}"));
    author.choose_file("cover.png", &author.screenshot().unwrap(), || author.press("Choose a cover"));
    author.finds_that("document.querySelector('.world-cover img')?.naturalWidth == 600");
    author.press("Remove the cover");
    author.finds_that("!document.querySelector('.world-cover')");
}

#[test]
fn a_guests_draft_joins_their_login_a_test_run_leaves_no_save_building_outdates_a_version_and_its_island_leads_to_it() {
    let home = Home::start();
    let guest = on_a_lawn(&home, Device::COMPUTER, &[]);
    guest.press("Menu");
    guest.press("Make this a world");
    put_down(&guest, "Sign", [1, 0, 1]);
    guest.tap(guest.find("textbox", "It says"));
    guest.type_text(" Users: [._players]!");
    guest.press("Done");
    guest.leave();
    guest.go_to(&home.add_login("Mina"));
    guest.press("Yes, they are mine");
    guest.is_logged_in_as(Some("Mina"));

    open_my_worlds(&guest);
    guest.sees("only on this device");
    guest.press(&format!("Edit {PUZZLE}"));
    guest.press("Test Run");
    guest.press("Read the sign");
    guest.sees("Users: 1!");
    guest.press("Back to editing");
    guest.press("World editor");
    publish(&guest, 1);
    guest.press("Close");
    guest.build(0.62);
    guest.leave();
    open_my_worlds(&guest);
    guest.sees("Version 1, and a newer draft");
    guest.press("Back");
    guest.press("Saves");
    guest.sees("No saves yet.");

    guest.is_backed_up();
    let laptop = Page::open(&home.ticket("Mina"), Device::COMPUTER);
    laptop.is_logged_in_as(Some("Mina"));
    laptop.is_backed_up();
    laptop.reopen_island();
    ["Menu", "Make this a world", "Edit that world", "World editor"].iter().for_each(|button| laptop.press(button));
    laptop.sees("Sign");
}

/// Of the first card's screenshot.
const SHARE_OF_RED: &str = "((img) => {
    const sheet = new OffscreenCanvas(20, 20).getContext('2d');
    sheet.drawImage(img, 0, 0, 20, 20);
    const dots = sheet.getImageData(0, 0, 20, 20).data;
    return dots.filter((red, at) => at % 4 == 0 && red > 1.6 * dots[at + 1]).length / 400;
})(document.querySelector('.world-shot img'))";

#[test]
fn a_world_gets_a_second_scene_a_spawn_point_and_a_gate_and_is_photographed_in_its_main_scene() {
    let home = Home::start();
    let mut ada = Author::new(&home, "Ada");
    worlds::publish(&mut ada, BEYOND, &worlds::world("Party", &[("Hall", &[])]), true, Visibility::Public);
    let author = on_a_lawn(&home, Device::COMPUTER, &filled([-8, 0, 7], [8, 7, 7], BlockId::BRICK_RED));
    author.leave();
    let mut cave = lawn(&[]);
    about::adopt(&mut cave, IslandId([8; 16]), PlayerId([1; 16]));
    about::rename(&mut cave, "The Cave");
    author.press("My islands");
    author.open_file(&file::save(&cave));
    author.press("Menu");
    author.press("Make this a world");

    put_down(&author, "Pickup", PRIZE);
    author.press("Done");
    put_down(&author, "Gate", PLATES[0]);
    pick(&author, "It leads to*", "Party");
    author.tap(author.find("switch", "Gem"));
    author.press("Done");
    author.press("World editor");
    tab(&author, "Scenes");
    author.press("Spawn where I stand");
    author.press("World editor");
    tab(&author, "Scenes");
    pick(&author, "Add a scene", "The Lawn");
    author.press("Make it the main scene");
    tab(&author, "World Settings");
    author.tap(author.find("radio", "Public"));
    publish(&author, 1);

    let world = ada.ask(WildWorlds {}, &[]).worlds.iter().map(|card| card.world).find(|&it| it != BEYOND).unwrap();
    let made = ada.ask(FetchVersion { world }, &[]).manifest;
    let [main, second] = &made.scenes[..] else { panic!("{made:?}") };
    assert_eq!([&main.name, &second.name], ["The Lawn", "The Cave"]);
    assert_eq!(second.spawn.map(|spawn| spawn.at.map(i32::from)), Some(START.to_array()));
    assert_eq!(second.pieces[1].kind, Kind::Gate { to: Some(BEYOND), carries: vec![made.items[0].id] });
    author.press("Close");
    author.leave();
    open_my_worlds(&author);
    author.finds_that(&format!("document.querySelector('.world-shot img')?.naturalWidth > 0 && {SHARE_OF_RED} > 0.15"));
}

#[test]
fn undo_and_redo_step_through_a_typed_name_a_deletion_and_a_new_piece_and_escape_closes_only_a_picker() {
    let home = Home::with_logins();
    let author = logged_in(&home, "Mina", Device::PHONE_UPRIGHT);
    author.press("My islands");
    author.open_file(&lawn_with(&[]));
    let presses = |buttons: &[&str]| buttons.iter().for_each(|button| author.press(button));
    presses(&["Menu", "Make this a world", "World editor", "Add: Sign", "Rules"]);
    author.fill_in("Name", "post");
    author.press("Undo");
    author.finds_that("document.querySelector('.naming input').value == 'Sign'");
    author.press("Redo");
    author.finds_that("document.querySelector('.naming input').value == 'Signpost'");
    author.press("Add a step");
    author.find("listbox", "*");
    author.press_key("Escape");
    author.finds_that("!document.querySelector('.picking')");

    presses(&["Delete", "Delete it", "World editor"]);
    for (button, piece) in [("Undo", "Signpost"), ("Undo", "Sign"), ("Undo", ""), ("Redo", "Sign")] {
        author.press(button);
        author.finds_that(&format!("(document.querySelector('.piece-row')?.ariaLabel ?? '') == '{piece}'"));
    }
    for (code, typed, modifiers, piece) in
        [("KeyY", "y", CTRL, "Signpost"), ("KeyZ", "z", CTRL, "Sign"), ("KeyZ", "Z", CTRL | SHIFT, "Signpost")]
    {
        strike(&author, code, typed, modifiers);
        author.finds_that(&format!("document.querySelector('.piece-row')?.ariaLabel == '{piece}'"));
    }
    presses(&["Add: Door", "Move left", "Undo"]);
    author.finds_that("document.querySelector('.held-history [aria-label=Redo]').ariaDisabled == 'false'");
    strike(&author, "KeyZ", "z", CTRL);
    author.window_is(Some("World editor"));
    author.finds_that("document.querySelectorAll('.piece-row').length == 1");
    presses(&["Add: Lamp", "Rules"]);
    author.finds_that("document.querySelector('.editor-history [aria-label=Redo]').ariaDisabled == 'true'");
}

#[test]
fn a_private_world_offers_its_link_and_qr_code_as_soon_as_it_is_published() {
    let home = Home::with_logins();
    let author = logged_in(&home, "Mina", Device::TABLET);
    open_my_worlds(&author);
    ["Door puzzle", "World editor", "Publish", "Share it"].into_iter().for_each(|button| author.press(button));
    author.finds_that("document.querySelector('.sharing .qr')?.naturalWidth > 0");
    author.finds_that("document.querySelector('.sharing input').value.includes('&key=')");
    author.press("Back");
    author.window_is(Some("World editor"));
}
