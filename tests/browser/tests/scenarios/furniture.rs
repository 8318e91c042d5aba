//! A door that swings and a chair to sit on.

use glam::{Vec3, ivec3};
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell, Facing};

use crate::lawn::*;

#[test]
fn a_tall_door_is_stacked_and_a_friend_who_may_not_build_swings_it_with_a_tap() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.press("Oak door");
    mina.changes_cells(|| mina.tap(mina.top_of([-1, -1, 3])));
    mina.sees("Tap the top of the door");
    let shut = mina.changes_cells(|| mina.tap(mina.top_of([-1, 0, 3])));
    mina.press("Menu");
    mina.press("Island rules");
    mina.tap(mina.find("switch", "Friends can build"));
    mina.press("Back");
    mina.press("Keep playing");

    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    theo.button_is("Build", "disabled");
    theo.tap(theo.top_of([4, -1, 2]));
    theo.sees("Only the owner builds on this island.");
    theo.has_cells(&shut);
    mina.has_cells(&theo.changes_cells(|| theo.tap(theo.pixel(Vec3::new(-0.5, 1.5, 3.0)))));
    let island = mina.island();
    let open = Cell::of(BlockId::OAK_DOOR).with_facing(Facing::North).with_open(true);
    assert_eq!([0, 1].map(|y| island.grid().get(START + ivec3(-1, y, 3))), [open; 2]);
}

#[test]
fn the_door_beside_you_opens_and_shuts_with_q() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([0, 0, 2], Cell::of(BlockId::BLUE_DOOR))]);
    let shut = mina.inspect().cells_hash.unwrap();
    mina.button_is("Open the door", "normal");
    mina.changes_cells(|| mina.press_key("KeyQ"));
    mina.button_is("Shut the door", "normal");
    mina.press_key("KeyQ");
    mina.has_cells(&shut);
}

#[test]
fn the_button_beside_a_chair_sits_you_down_and_stands_you_up() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[([1, 0, 1], Cell::of(BlockId::CHAIR))]);
    let is_on_the_chair =
        |feet: Option<[f32; 3]>| Vec3::from(feet.unwrap()).floor().as_ivec3() == START + ivec3(1, 0, 1);
    mina.press("Sit down");
    mina.wait_for("to sit", |seen| is_on_the_chair(seen.position));
    mina.button_is("Fly", "disabled");
    mina.press("Stand up");
    mina.wait_for("to stand", |seen| !is_on_the_chair(seen.position));
}

#[test]
fn the_ghost_shows_on_a_doors_top_where_a_click_builds_and_not_on_its_face_where_one_swings_it() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([3, 0, 2], Cell::of(BlockId::OAK_DOOR))]);
    let (top, face) = (mina.top_of([3, 0, 2]), mina.pixel(Vec3::new(3.5, 0.5, 2.0)));
    for (pixel, ghost_cells) in [(top, 1), (face, 0)] {
        mina.hover(pixel);
        mina.finds_that(&format!("isles.inspect().ghostCells == {ghost_cells}"));
    }
    mina.changes_cells(|| mina.tap(face));
    mina.changes_cells(|| mina.tap(top));
    let island = mina.island();
    let [door, lintel] = [0, 1].map(|y| island.grid().get(START + ivec3(3, y, 2)));
    assert_eq!((door.is_open(), lintel.block()), (true, BlockId::BRICK_RED));
}

#[test]
fn a_chalkboard_hangs_on_a_wall_that_is_tapped_from_along_it() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &filled([-4, 0, 4], [-4, 2, 8], BlockId::PLANKS));
    mina.take_toy("Home", "Chalkboard");
    mina.changes_cells(|| mina.tap(mina.pixel(Vec3::new(-3.0, 1.5, 6.5))));
    let hung = Cell::of(BlockId::CHALKBOARD).with_facing(Facing::East);
    assert_eq!(mina.island().grid().get(START + ivec3(-3, 1, 6)), hung);
}
