//! Hide and seek.

use isles_art::sound::Sound;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::BlockId;

use crate::hearing::{LISTEN, hears};
use crate::lawn::*;

const FRIEND_IS_MARKED: &str = "[...document.querySelectorAll('.name-tag:not(.mine) .name-chip, .map-friend')]
    .filter((it) => it.getClientRects().length).length";

#[test]
fn the_seeker_counts_blind_sees_no_tag_or_dot_and_finds_a_friend_by_walking_round_the_wall() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &filled([1, 0, -1], [1, 2, 0], BlockId::BRICK_RED));
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    mina.finds_that(&format!("{FRIEND_IS_MARKED} == 2"));
    theo.press("Menu");
    theo.press("Hide and seek");
    mina.sees("Quick, hide!");
    mina.read::<bool>(LISTEN);
    theo.press("Stop");
    mina.sees("Hide and seek has stopped.");
    hears(&mina, Sound::Goodbye);

    mina.press("Menu");
    mina.press("Hide and seek");
    mina.sees("No peeking!");
    theo.sees("Quick, hide!");
    assert!(!theo.names("button").contains(&"Stop".to_owned()));
    mina.sees("Find them!");
    theo.sees("Stay hidden");
    mina.finds_that(&format!("{FRIEND_IS_MARKED} == 0"));
    theo.finds_that(&format!("{FRIEND_IS_MARKED} == 2"));

    let (thumb, start) = (theo.push_thumbstick(), START.z as f32);
    theo.wait_for("Theo to leave the wall", |seen| seen.position.unwrap()[2] > start + 1.5);
    thumb.lift();
    mina.key_down("KeyW");
    mina.sees("Everyone is found!");
    mina.key_up("KeyW");
    theo.sees("Everyone is found!");
    theo.sees("Ready or Not");
    mina.finds_that("isles.inspect().counts.hiders_found == 1");
}
