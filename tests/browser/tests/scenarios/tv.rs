//! Watching TV.

use isles_art::shows::SHOWS;
use isles_art::sound::Sound;
use isles_browser_tests::{Device, Home, Page, Player};
use isles_catalog::{BlockId, Cell};

use crate::hearing::{LISTEN, hears};
use crate::lawn::*;

/// Hundreds of strong colours, where static has only greys.
const HAS_A_PICTURE: &str = "((canvas) => {
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return new Set(pixels.filter((pixel) => Math.abs((pixel & 255) - (pixel >> 16 & 255)) > 80)).size > 300;
})(document.querySelector('.tv canvas'))";

/// Notes the last words painted on any canvas.
const READ_ALONG: &str = "const paint = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (...given) { window.painted = given[0]; paint.apply(this, given) }; true";

#[track_caller]
fn shows(page: &Page, number: usize) {
    page.sees(&format!("{number} · {}", SHOWS[number - 1].name));
    page.finds_that(HAS_A_PICTURE);
}

#[test]
fn q_opens_a_tv_whose_five_shows_are_flipped_every_way_and_counted_and_the_next_tv_remembers() {
    let home = Home::start();
    let sets = vec![([0, 0, -1], Cell::of(BlockId::TV)), ([0, 0, 4], Cell::of(BlockId::RETRO_TV))];
    let mina = on_a_lawn(&home, Device::TABLET, &[sets, filled([-1, 0, 5], [1, 3, 5], BlockId::STONE)].concat());
    [LISTEN, READ_ALONG].into_iter().for_each(|script| _ = mina.read::<bool>(script));
    mina.button_is("Watch TV", "normal");
    mina.press_key("KeyQ");
    mina.window_is(Some("TV"));
    shows(&mina, 1);
    mina.press("Channel before");
    shows(&mina, 5);
    for sound in [Sound::Static, Sound::Groove] {
        hears(&mina, sound);
    }
    mina.press("Next channel");
    shows(&mina, 1);
    mina.press("Change channel");
    shows(&mina, 2);
    mina.press_key("Digit4");
    shows(&mina, 4);
    mina.finds_that("(([, time, sky]) => painted.startsWith(`It is ${time}. Outside: ${sky}`))(document.querySelector('.clock').ariaLabel.split(', '))");
    mina.press_key("ArrowLeft");
    shows(&mina, 3);
    mina.press("Close");
    mina.sees("Channel Surfer");

    mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 3.0));
    mina.press("Watch TV");
    mina.finds_that("!!document.querySelector('.tv.retro')");
    shows(&mina, 3);
}
