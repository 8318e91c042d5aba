//! Drawing boards, frames and the gallery.

use glam::Vec3;
use isles_art::drawings::CRAYONS;
use isles_browser_tests::{Device, Game, Home, Page, Player, Point, until};
use isles_catalog::{BlockId, Cell, Facing};
use isles_island::about::About;
use isles_island::drawings::{self, Tile};
use isles_island::file;
use isles_wire::IslandId;

use crate::keys::{CTRL, strike};
use crate::lawn::*;
use crate::pad::{self, Pad};

fn dot(page: &Page, x: u8, y: u8) -> Point {
    page.finds_that("document.querySelector('.paper')?.closest('.window').getAnimations().length == 0");
    let [left, top, width]: [f64; 3] =
        page.read("((it) => [it.x, it.y, it.width])(document.querySelector('.paper').getBoundingClientRect())");
    Point { x: left + (f64::from(x) + 0.5) * width / 64.0, y: top + (f64::from(y) + 0.5) * width / 64.0 }
}

#[track_caller]
fn shows(page: &Page, dots: &[(u8, u8, &str)]) {
    for (x, y, name) in dots {
        let ([red, green, blue], _) = CRAYONS.iter().find(|(_, known)| known == name).unwrap();
        let pixel =
            format!("document.querySelector('.paper').getContext('2d').getImageData({x}, {y}, 1, 1).data.join()");
        page.finds_that(&format!("{pixel} == '{red},{green},{blue},255'"));
    }
}

fn colour_at(page: &Page, Point { x, y }: Point) -> [u8; 3] {
    let png = data_encoding::BASE64.encode(&page.screenshot().unwrap());
    page.read(&format!(
        "createImageBitmap(new Blob([Uint8Array.from(atob({png:?}), (it) => it.charCodeAt())]), {x}, {y}, 1, 1).then((pixel) => {{
            const context = new OffscreenCanvas(1, 1).getContext('2d');
            return context.drawImage(pixel, 0, 0), [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        }})"
    ))
}

/// Waits until the island itself has mostly red, green or blue at this place.
#[track_caller]
fn island_shows(page: &Page, place: Vec3, channel: usize) {
    until("the drawing to be on the island", || {
        let seen = colour_at(page, page.pixel(place));
        let stands_out = (0..3).all(|other| other == channel || i32::from(seen[channel]) > i32::from(seen[other]) + 40);
        stands_out.then_some(()).ok_or(format!("{seen:?}"))
    });
}

#[test]
fn a_gamepad_draws_lines_and_lifts_the_pen_between_them() {
    let home = Home::start();
    let mina =
        on_a_lawn(&home, Device::COMPUTER, &[([1, 0, 1], Cell::of(BlockId::DRAWING_BOARD).with_facing(Facing::North))]);
    mina.button_is("Draw", "normal");
    mina.evaluate(pad::PLUG_IN).unwrap();
    let pad = Pad(&mina);
    pad.press(pad::X);
    mina.window_is(Some("Drawing board"));
    pad.drags(dot(&mina, 10, 10), dot(&mina, 50, 10));
    pad.points_at(mina.find("radio", "Blue"));
    pad.press(pad::RIGHT_TRIGGER);
    pad.drags(dot(&mina, 10, 30), dot(&mina, 50, 30));
    shows(&mina, &[(30, 10, "Red"), (30, 20, "White"), (30, 30, "Blue")]);
}

#[test]
fn friends_draw_together_and_a_drawing_is_saved_kept_put_up_again_and_taken_down() {
    let home = Home::start();
    let mina =
        on_a_lawn(&home, Device::COMPUTER, &[([1, 0, 1], Cell::of(BlockId::DRAWING_BOARD).with_facing(Facing::North))]);
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    mina.button_is("Draw", "normal");
    mina.press_key("KeyQ");
    mina.window_is(Some("Drawing board"));
    mina.drag(dot(&mina, 32, 0), dot(&mina, 32, 47));
    mina.tap(mina.find("radio", "Fill"));
    mina.tap(dot(&mina, 5, 5));
    mina.tap(mina.find("radio", "Blue"));
    mina.tap(dot(&mina, 60, 5));
    theo.press("Draw");
    theo.tap(theo.find("radio", "Yellow"));
    theo.drag(dot(&theo, 4, 44), dot(&theo, 60, 44));
    let drawn = [(5, 5, "Red"), (32, 20, "Red"), (60, 5, "Blue"), (20, 44, "Yellow"), (47, 44, "Yellow")];
    [&mina, &theo].iter().for_each(|page| shows(page, &drawn));
    ["Digit3", "KeyC", "ArrowUp", "Space"].iter().for_each(|key| mina.press_key(key));
    shows(&theo, &[(32, 22, "Purple")]);
    mina.press_key("KeyZ");
    shows(&theo, &[(32, 22, "Red")]);
    theo.press("Close");
    theo.window_is(None);
    // Facing a board that faces north, east is on the left.
    island_shows(&theo, Vec3::new(1.72, 0.7, 1.45), 0);
    island_shows(&theo, Vec3::new(1.28, 0.7, 1.45), 2);

    let (name, png) = mina.download(|| mina.press("Save"));
    assert_eq!(
        (name.as_str(), &png[16..24]),
        ("Little Isles drawing.png", [640u32, 480].map(u32::to_be_bytes).as_flattened())
    );
    mina.press("Keep");
    mina.sees("It is in your gallery!");
    mina.press("Keep");
    mina.sees("in your gallery already");
    mina.press("Wipe clean");
    shows(&mina, &[(5, 5, "White"), (20, 44, "White")]);
    mina.press("Gallery");
    mina.finds_that("document.querySelectorAll('.exhibit').length == 1");
    mina.press("Drawing 1");
    shows(&mina, &drawn);
    mina.finds_that("isles.inspect().counts.strokes == 5");
    mina.tap(dot(&mina, 5, 5));
    ["Gallery", "Drawing 1", "Keep it"].iter().for_each(|button| mina.press(button));
    shows(&mina, &drawn);
    mina.press("Close");
    assert_eq!(drawings::places(&mina.island()).len(), 1);

    ["Menu", "Stickers", "My gallery", "Take down", "Take it down"].iter().for_each(|button| mina.press(button));
    mina.finds_that("document.querySelectorAll('.exhibit').length == 1");
    mina.press("Close");
    mina.press("Pick up");
    mina.changes_cells(|| mina.tap(mina.top_of([1, 0, 1])));
    assert!(mina.island().rows::<Tile>().is_empty());
}

#[test]
fn ctrl_z_undoes_a_stroke_and_fix_my_island_brings_back_a_drawing_that_a_friend_wiped() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([1, 0, 1], Cell::of(BlockId::DRAWING_BOARD))]);
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    [&mina, &theo].iter().for_each(|page| page.press("Draw"));
    mina.drag(dot(&mina, 32, 0), dot(&mina, 32, 47));
    mina.drag(dot(&mina, 8, 0), dot(&mina, 8, 47));
    shows(&theo, &[(8, 45, "Red")]);
    strike(&mina, "KeyZ", "z", CTRL);
    shows(&theo, &[(8, 2, "White"), (8, 45, "White"), (32, 2, "Red"), (32, 45, "Red")]);
    ["Wipe clean", "Let it go"].iter().for_each(|button| theo.press(button));
    shows(&mina, &[(32, 20, "White")]);

    ["Close", "Menu", "Fix my island"].iter().for_each(|button| mina.press(button));
    mina.sees("1 drawing");
    mina.press("Take back what *");
    shows(&theo, &[(32, 2, "Red"), (32, 45, "Red")]);
    mina.press("Undo that");
    shows(&theo, &[(32, 20, "White")]);
}

#[test]
fn a_drawing_kept_on_one_device_is_hung_in_a_frame_on_another_and_is_there_after_a_reload() {
    let home = Home::with_logins();
    let tablet = Page::open(&home.add_login("Mina"), Device::PHONE_UPRIGHT);
    tablet.is_logged_in_as(Some("Mina"));
    tablet.press("My islands");
    tablet.open_file(&lawn_with(&[([0, 0, 1], Cell::of(BlockId::DRAWING_BOARD))]));
    tablet.press("Draw");
    tablet.drag(dot(&tablet, 2, 40), dot(&tablet, 60, 40));
    tablet.tap(tablet.find("radio", "Fill"));
    tablet.tap(dot(&tablet, 5, 5));
    tablet.press("Keep");

    let laptop = Page::open(&home.url(), Device::COMPUTER);
    crate::logins::log_in(&laptop, "Mina", Home::PASSWORD);
    laptop.is_logged_in_as(Some("Mina"));
    laptop.press("My islands");
    let frame = Cell::of(BlockId::PICTURE_FRAME).with_facing(Facing::North);
    let mut hall = lawn(&[([1, 0, 1], frame), ([1, 0, 2], Cell::of(BlockId::BRICK_WHITE))]);
    hall.update((), |about: &mut About| (about.id, about.name) = (IslandId([8; 16]), "The Hall".into()));
    laptop.open_file(&file::save(&hall));
    laptop.press("Hang a drawing");
    laptop.press("Drawing 1");
    laptop.window_is(None);
    island_shows(&laptop, Vec3::new(1.5, 0.55, 1.92), 0);
    laptop.is_saved();
    laptop.go_to(&home.url());
    laptop.press("My islands");
    laptop.press("Play The Hall");
    island_shows(&laptop, Vec3::new(1.5, 0.55, 1.92), 0);
}
