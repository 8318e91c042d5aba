//! The toy box, a tent, a trampoline, a bed and a desk chair.

use glam::{Vec3, Vec3Swizzles, ivec3};
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell, Creature, Tab};
use isles_features::tents::is_in_a_tent;
use isles_terrain::Stamp;

use crate::lawn::*;

fn on_the_shelf(page: &Page) -> Vec<String> {
    page.read(
        "[...document.querySelectorAll('[role=tabpanel] button')].filter((toy) => toy.matches('.cover:has(~ .picture)'))
            .map((toy) => toy.ariaLabel)",
    )
}

#[test]
fn every_tab_of_the_toy_box_shows_its_things_with_pictures_and_a_search_finds_one() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    let names = ["Toy Bricks", "Nature", "Building", "Candy", "Plants", "Farm", "Home"];
    let blocks = Tab::ALL.map(|tab| tab.blocks().map(|block| block.def().name).collect::<Vec<_>>());
    mina.press("Toy box");
    let animals = Creature::ALL.iter().map(|kind| kind.def().name).collect();
    let others = [("Stamps", Stamp::ALL.map(Stamp::name).into()), ("Animals", animals)];
    for (tab, mut things) in names.into_iter().zip(blocks).chain(others) {
        if tab == "Farm" {
            things.extend(["Carrot", "Strawberry", "Tomato", "Corn", "Pumpkin", "Watermelon"]);
        }
        mina.tap(mina.find("tab", tab));
        mina.finds_that("document.querySelector('[role=tabpanel]').scrollTop == 0");
        mina.find("button", things[0]);
        mina.finds_that("[...document.querySelectorAll('[role=tabpanel] img')].every((img) => img.naturalWidth)");
        assert_eq!(on_the_shelf(&mina), things);
        mina.evaluate("document.querySelector('[role=tabpanel]').scrollTop = 9999").unwrap();
    }
    mina.tap(mina.find("tab", "Search"));
    mina.retype("<b>zebra");
    mina.sees("No toy has that name.");
    mina.retype("snowm");
    mina.press("Snowman");
    mina.button_is("Snowman", "active");
    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.button_is("Snowman", "normal");
}

#[test]
fn a_circus_tent_is_put_down_and_walked_into_where_a_night_is_a_camp_out_and_home_is_a_tap_away() {
    let home = Home::start();
    for device in [Device::COMPUTER, Device::TABLET] {
        let mina = on_a_lawn(&home, device, &[]);
        let start = mina.feet();
        mina.take_toy("Stamps", "Circus Tent");
        mina.changes_cells(|| mina.tap(mina.top_of([0, -1, 4])));
        mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > start.z + 6.0));
        assert!(is_in_a_tent(mina.island().grid(), mina.feet()));
        mina.press("Menu");
        mina.press("Island rules");
        mina.tap(mina.find("radio", "Always night"));
        mina.press("Close");
        mina.sees("Camp Out");
        mina.press("Take me home");
        mina.wait_for("to be home", |seen| seen.position == Some(start.into()));
    }
}

#[test]
fn a_trampoline_throws_higher_and_higher_with_jump_held_and_down_stops_it() {
    let home = Home::start();
    let height = |seen: &isles_browser_tests::Inspection| seen.position.unwrap()[1] - START.y as f32;
    for device in [Device::COMPUTER, Device::TABLET] {
        let mina = on_a_lawn(&home, device, &[([0, -1, 0], Cell::of(BlockId::TRAMPOLINE))]);
        let is_high = || mina.wait_for("a high bounce", |seen| height(seen) > 6.5);
        if device.touch {
            let thumb = mina.finger_down(0, mina.find("button", "Jump"));
            is_high();
            mina.finger_down(1, mina.find("button", "Down"));
            thumb.lift();
        } else {
            mina.key_down("Space");
            is_high();
            mina.key_up("Space");
            mina.key_down("ShiftLeft");
        }
        mina.wait_for("to land", |seen| height(seen) == 0.0);
        mina.button_is("Down", "hidden");
        assert_eq!(height(&mina.inspect()), 0.0);
    }
}

#[test]
fn a_desk_chair_rolls_its_sitter_to_a_wall_and_the_bed_there_is_lain_in() {
    let home = Home::start();
    let room = [([0, 0, 1], BlockId::DESK_CHAIR), ([0, 0, 6], BlockId::STONE), ([1, 0, 4], BlockId::BED)];
    for device in [Device::COMPUTER, Device::TABLET] {
        let mina = on_a_lawn(&home, device, &room.map(|(at, block)| (at, Cell::of(block))));
        mina.press("Sit down");
        mina.button_is("Stand up", "normal");
        mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 5.4));
        let island = mina.island();
        assert_eq!(island.grid().get(START + ivec3(0, 0, 5)).block(), BlockId::DESK_CHAIR);
        assert_eq!(count(island.grid(), BlockId::DESK_CHAIR), 1);
        mina.press("Stand up");
        let chair = START + ivec3(0, 0, 5);
        mina.wait_for("to be off the chair", |seen| {
            seen.position.is_some_and(|feet| Vec3::from(feet).floor().as_ivec3().xz() != chair.xz())
        });
        mina.press("Pick up");
        mina.changes_cells(|| mina.tap(mina.top_of([0, 0, 5])));
        mina.press("Lie down");
        mina.button_is("Stand up", "normal");
        isles_browser_tests::until("to lie in the bed", || {
            let cell = mina.feet().floor().as_ivec3() - START;
            (cell.xz() == [1, 4].into()).then_some(()).ok_or(format!("at {cell}"))
        });
    }
}
