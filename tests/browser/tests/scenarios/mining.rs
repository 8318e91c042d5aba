//! Jewels, and the ways to dig them out.

use glam::{IVec3, Vec3};
use isles_art::sound::Sound;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell, Vehicle};
use isles_island::{Island, edits};

use crate::hearing::{LISTEN, hears};
use crate::lawn::*;
use crate::vehicles::{lawn_with_a, sights};

pub fn with_a_ruby(mut island: Island, at: [i32; 3]) -> Island {
    edits::lay(&mut island, &[(START + IVec3::from(at), Cell::of(BlockId::RUBY_ROCK))]);
    island
}

#[test]
fn a_digger_is_driven_through_a_wall_of_stone_and_the_ruby_in_it_goes_in_the_basket() {
    let home = Home::start();
    let wall = filled([-5, 0, 7], [5, 3, 9], BlockId::STONE);
    let mina = hosting(&home, Device::COMPUTER, &with_a_ruby(lawn_with_a(Vehicle::Digger, &wall), [-1, 1, 8]));
    mina.press("Drive");
    sights(&mina, Vehicle::Digger, |it| it.riders.len() == 1);
    mina.walk_until(&|seen| seen.vehicles[0].position[2] > START.z as f32 + 11.0);
    has_in_basket(&mina, "Ruby", 1);
    let island = mina.island();
    for ([x, y, z], _) in wall {
        let is_tunnel = (-2..=0).contains(&x) && y < 3;
        assert_eq!(island.grid().get(START + IVec3::new(x, y, z)) == Cell::AIR, is_tunnel, "at {x}, {y}, {z}");
    }
}

#[test]
fn a_gem_rock_is_tapped_into_the_basket_and_kept_through_undo_and_its_jewel_is_put_down_and_picked_up() {
    let home = Home::start();
    for device in [Device::COMPUTER, Device::TABLET] {
        let mina = hosting(&home, device, &with_a_ruby(lawn(&[]), [2, 0, 3]));
        mina.changes_cells(|| mina.tap(mina.top_of([2, 0, 3])));
        mina.sees("Something Shiny");
        let with_stone = mina.changes_cells(|| mina.press("Undo"));
        has_in_basket(&mina, "Ruby", 1);

        mina.press("Basket");
        mina.press("Ruby");
        mina.changes_cells(|| mina.tap(mina.top_of([-2, -1, 2])));
        mina.tap(mina.top_of([-4, -1, 2]));
        mina.sees("You have none left.");
        mina.tap(mina.pixel(Vec3::new(-1.5, 0.3, 2.5)));
        mina.has_cells(&with_stone);
        has_in_basket(&mina, "Ruby", 1);
        assert_eq!(mina.island().grid().get(START + IVec3::new(2, 0, 3)).block(), BlockId::STONE);
    }
}

#[test]
fn a_friend_lays_a_bomb_and_gets_the_ruby_from_a_hole_that_both_see_and_the_owner_hears_it_fizz_and_boom() {
    let home = Home::start();
    let mina = hosting(&home, Device::COMPUTER, &with_a_ruby(lawn(&[]), [-3, -2, 4]));
    let theo = Page::open(&home.url(), Device::TABLET);
    theo.visit(&mina);
    mina.read::<bool>(LISTEN);
    theo.take_toy("Building", "Mining bomb");
    theo.tap(theo.top_of([-3, -1, 4]));
    theo.sees("Kaboom!");
    for sound in [Sound::Fizz, Sound::Boom] {
        hears(&mina, sound);
    }
    has_in_basket(&theo, "Ruby", 1);
    mina.has_cells(&theo.inspect().cells_hash.unwrap());
    let island = mina.island();
    assert!((-2..=0).all(|y| island.grid().get(START + IVec3::new(-3, y, 4)) == Cell::AIR));
}
