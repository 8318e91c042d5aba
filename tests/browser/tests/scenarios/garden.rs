//! The basket: growing vegetables, picking fruit, and what that earns.

use glam::{Vec3, ivec3};
use isles_browser_tests::{Device, Game, Home, Player};
use isles_catalog::{BlockId, Cell};
use isles_island::{Island, file};
use isles_play::Host;
use isles_wire::Millis;

use crate::lawn::*;

const BED: [i32; 3] = [2, 0, 2];

/// The island as it would be after being left open for a while.
fn later(island: Island, seconds: u64) -> Vec<u8> {
    let mut host = Host::new(island, Millis(0));
    (1..=seconds).for_each(|second| host.tick(Millis(second * 1_000)));
    file::save(host.island())
}

#[test]
fn a_carrot_from_the_basket_is_planted_watered_and_picked_by_touch_and_by_mouse() {
    let home = Home::start();
    for device in [Device::TABLET, Device::COMPUTER] {
        let mina = on_a_lawn(&home, device, &[]);
        let seedling = mina.pixel(Vec3::new(2.5, 0.4, 2.5));
        mina.press("Basket");
        mina.press("Carrot");
        mina.changes_cells(|| mina.tap(mina.top_of([2, -1, 2])));
        mina.tap(seedling);
        mina.sees("It is still growing.");
        mina.take_toy("Farm", "Watering can");
        mina.changes_cells(|| mina.tap(seedling));
        has_in_basket(&mina, "Carrot", 2);

        let ripe = later(mina.island(), 75);
        mina.press("Menu");
        mina.press("Leave island");
        mina.press("My islands");
        mina.open_file(&ripe);
        mina.arrives_as("host");
        mina.changes_cells(|| mina.tap(seedling));
        mina.sees("+2 Carrot");
        has_in_basket(&mina, "Carrot", 4);
        let island = mina.island();
        let [soil, plant] = [-1, 0].map(|y| island.grid().get(START + ivec3(BED[0], y, BED[2])).block());
        assert_eq!((soil, plant), (BlockId::WET_FARMLAND, BlockId::AIR));
    }
}

#[test]
fn fruit_and_treasures_go_in_the_basket_earn_stickers_and_a_level_and_are_kept_over_a_reload() {
    let home = Home::start();
    let things = [([-2, 0, 3], BlockId::PEAR_LEAVES), ([2, 0, 2], BlockId::SHELL), ([-1, 0, 1], BlockId::STAR_PIECE)];
    let mina = on_a_lawn(&home, Device::TABLET, &things.map(|(at, block)| (at, Cell::of(block))));
    mina.changes_cells(|| mina.tap(mina.top_of([-2, 0, 3])));
    mina.tap(mina.pixel(Vec3::new(2.5, 0.4, 2.5)));
    mina.sees("Beachcomber");
    mina.press("Put it in the basket");
    mina.press("Basket");
    mina.finds_that("document.querySelector('[aria-label=Pumpkin] ~ * img')?.naturalWidth > 0");
    mina.press("Pear");
    mina.changes_cells(|| mina.tap(mina.top_of([3, -1, 5])));
    mina.tap(mina.top_of([2, -1, 2]));
    mina.sees("You have none left.");
    mina.take_toy("Toy Bricks", "Teal brick");
    mina.changes_cells(|| mina.tap(mina.top_of([2, -1, 2])));
    mina.sees("Level up!");
    mina.is_saved();

    mina.go_to(&home.url());
    mina.sees("Level 2");
    mina.press("Stickers");
    let won: Vec<String> = mina.read("[...document.querySelectorAll('.sticker.won b')].map((one) => one.innerText)");
    assert_eq!(won, ["First Block ✓", "First Fruit ✓", "Tree Friend ✓", "Beachcomber ✓", "Make a Wish ✓"]);
    mina.press("Close");
    mina.reopen_island();
    [("Shell", 1), ("Star piece", 1), ("Pear", 0)]
        .into_iter()
        .for_each(|(thing, count)| has_in_basket(&mina, thing, count));
}
