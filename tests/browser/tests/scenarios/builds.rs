//! Stamps of one's own, and `.vox` and `.glb` files.

use glam::IVec3;
use isles_art::sound::Sound;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_builds::{Model, vox};
use isles_catalog::{BlockId, Cell};
use isles_island::{Spot, drawings};
use isles_profile::drawing::Drawing;

use crate::hearing::{LISTEN, hears};
use crate::lawn::*;

/// Nine pink bricks under a stone, with a chair on top.
fn throne() -> Vec<([i32; 3], Cell)> {
    let on_top = [([2, 1, 4], BlockId::STONE), ([2, 2, 4], BlockId::CHAIR)].map(|(at, block)| (at, Cell::of(block)));
    [filled([1, 0, 3], [3, 0, 5], BlockId::BRICK_PINK), on_top.into()].concat()
}

pub fn opens_stamps(page: &Page) {
    page.press("Toy box");
    page.tap(page.find("tab", "Stamps"));
}

fn picks(page: &Page, button: &str, name: &str, bytes: &[u8]) {
    page.choose_file(name, bytes, || page.press(button));
    page.finds_that("!!document.querySelector('.showcase, [role=alertdialog]')");
}

fn pillar(height: i32) -> Model {
    let mut cells = (0..height).map(|y| (IVec3::Y * y, Cell::of(BlockId::BRICK_TEAL)));
    Model::new(IVec3::new(1, height, 1), &mut cells).unwrap()
}

#[test]
fn a_build_is_copied_by_touch_and_put_down_and_its_stamp_comes_and_goes_on_the_logins_other_device() {
    let home = Home::with_logins();
    let phone = Page::open(&home.add_login("Mina"), Device::PHONE_UPRIGHT);
    phone.is_logged_in_as(Some("Mina"));
    phone.press("My islands");
    phone.open_file(&lawn_with(&throne()));
    opens_stamps(&phone);
    phone.press("Copy a build");
    phone.tap(phone.top_of([1, 0, 3]));
    phone.sees("opposite corner");
    phone.tap(phone.top_of([2, 2, 4]));
    phone.sees("Blocks: 6.");
    phone.press("Wider");
    phone.sees("Blocks: 11.");
    phone.press("Copy it");
    phone.tap(phone.find("textbox", "Name"));
    phone.retype("<b>Throne");
    phone.press("Keep it");
    phone.button_is("<b>Throne", "active");
    phone.changes_cells(|| phone.tap(phone.top_of([-3, -1, 6])));
    let counts = [BlockId::BRICK_PINK, BlockId::CHAIR];
    let island = phone.island();
    assert_eq!(counts.map(|block| count(island.grid(), block)), [18, 2]);
    phone.press("Undo");
    phone.has_cells(&built_hash(&lawn_with(&throne())));
    phone.is_backed_up();

    let laptop = Page::open(&home.url(), Device::COMPUTER);
    crate::logins::log_in(&laptop, "Mina", Home::PASSWORD);
    laptop.is_logged_in_as(Some("Mina"));
    laptop.make_island();
    opens_stamps(&laptop);
    laptop.press("Give, save or change <b>Throne");
    laptop.press("Throw away");
    laptop.press("Throw it away");
    phone.button_is("Red brick", "active");
}

#[test]
fn a_stamp_copied_by_mouse_has_a_ghost_and_is_given_to_a_friend_who_takes_none_from_one_they_have_muted() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &throne());
    mina.press("Copy");
    mina.tap(mina.top_of([4, -1, 2]));
    mina.tap(mina.top_of([0, -1, 6]));
    mina.sees("Blocks: 11.");
    mina.press("Shorter");
    mina.sees("Blocks: 10.");
    mina.press("Copy it");
    mina.find("button", "Keep it");
    mina.press_key("Enter");
    mina.window_is(None);
    mina.hover(mina.top_of([-3, -1, 3]));
    mina.finds_that("isles.inspect().ghostCells == 10");
    mina.press_key("Comma");
    mina.finds_that("isles.inspect().ghostCells == 0");
    mina.press("Stop copying");

    let theo = Page::open(&home.url(), Device::PHONE_SIDEWAYS);
    theo.visit(&mina);
    let gives = || {
        opens_stamps(&mina);
        ["Give, save or change *", "Give to a friend", "Give it to *"].iter().for_each(|button| mina.press(button));
    };
    gives();
    theo.find("button", "Take it");
    mina.read::<bool>(LISTEN);
    theo.press("Take it");
    mina.sees("took your stamp!");
    hears(&mina, Sound::TaDa);
    opens_stamps(&theo);
    theo.press("Give, save or change *");
    let (_, saved) = theo.download(|| theo.press("Save as .vox"));
    assert_eq!(vox::read(&saved).map(|model| (model.size(), model.cells().len())), Ok((IVec3::new(3, 2, 3), 10)));
    theo.press("Rename");
    theo.retype("Pink Seat");
    theo.press("Done");
    theo.finds_that("document.querySelector('.window .showcase-name')?.innerText == 'Pink Seat'");
    ["Give to a friend", "Give it to *"].iter().for_each(|button| theo.press(button));
    mina.sees("Pink Seat");
    mina.press("No thanks");
    theo.sees("said no thanks this time.");
    mina.finds_that("!document.querySelector('.stamp-gift')");

    ["Menu", "Mute *", "Keep playing"].iter().for_each(|button| theo.press(button));
    gives();
    mina.sees("on its way");
    // Until Theo's page has turned it down, another would only be told to wait. The walk reaches him after the gift.
    mina.walk_in_sight_of(&theo);
    let ticks = theo.inspect().ticks;
    theo.wait_for("the host to have his no", |seen| seen.ticks > ticks + 1 && seen.unconfirmed == Some(0));
    gives();
    mina.sees("does not want a gift just now");
    theo.finds_that("!document.querySelector('.stamp-gift')");
}

#[test]
fn a_vox_opens_as_an_island_or_a_stamp_that_is_there_after_a_reload_and_a_bad_one_gets_its_reason() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.press("My islands");
    picks(&mina, "Open a file", "tall_tower.vox", &vox::write(&pillar(50)));
    mina.sees("Too big for a stamp");
    mina.press("Make it an island");
    mina.arrives_as("host");
    ["Menu", "Save as a model"].iter().for_each(|button| mina.press(button));
    let (name, saved) = mina.download(|| mina.press("Save as .vox"));
    let teal = vox::read(&saved).unwrap().cells().filter(|(_, cell)| cell.block() == BlockId::BRICK_TEAL).count();
    assert_eq!((name.as_str(), teal), ("tall tower.vox", 50));
    let (name, saved) = mina.download(|| mina.press("Save as .glb"));
    assert!(name == "tall tower.glb" && saved.starts_with(b"glTF"));
    mina.press("Close");

    opens_stamps(&mina);
    let post = vox::write(&pillar(3));
    for (bytes, words) in [(&post[..60], "cut off"), (&[][..], "nothing in this file")] {
        picks(&mina, "Open a .vox file", "bad.vox", bytes);
        mina.sees(words);
        mina.press("OK");
    }
    picks(&mina, "Open a .vox file", "Post.vox", &post);
    mina.press("Make a stamp");
    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.button_is("Post", "normal");
}

#[test]
fn a_copied_board_keeps_its_drawing() {
    let home = Home::start();
    let (board, drawing) = (Cell::of(BlockId::DRAWING_BOARD), Drawing::from_text("d1536b1536").unwrap());
    let mut island = lawn(&[([2, 0, 4], board), ([3, 0, 4], Cell::of(BlockId::BRICK_PINK))]);
    drawings::show(&mut island, Spot::of(START + IVec3::new(2, 0, 4)), &drawing);
    let mina = hosting(&home, Device::COMPUTER, &island);
    mina.press("Copy");
    [[4, -1, 2], [0, -1, 6]].into_iter().for_each(|corner| mina.tap(mina.top_of(corner)));
    ["Copy it", "Keep it"].into_iter().for_each(|button| mina.press(button));
    mina.changes_cells(|| mina.tap(mina.top_of([-3, -1, 4])));
    let island = mina.island();
    let shown: Vec<_> = drawings::places(&island).into_iter().map(|at| drawings::on(&island, at)).collect();
    assert_eq!(shown, [drawing.clone(), drawing]);
}
