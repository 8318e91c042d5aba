//! The tools, the hotbar and the toy box.

use chromiumoxide::cdp::browser_protocol::input::MouseButton;
use glam::ivec3;
use isles_browser_tests::{Device, Game, Home, Player};
use isles_catalog::{BlockId, Cell};

use crate::lawn::*;

fn every_tool_works(device: Device) {
    let home = Home::start();
    let mina = on_a_lawn(&home, device, &[]);
    let use_on = |cell| mina.changes_cells(|| mina.tap(mina.top_of(cell)));
    mina.press("Size: small");
    use_on([3, -1, 1]);
    mina.press("Size: medium");
    mina.press("Size: big");
    mina.press("Paint");
    mina.press("Blue brick");
    use_on([3, 0, 1]);
    mina.press("Pick up");
    use_on([2, 0, 0]);
    mina.press("Hills");
    use_on([-4, -1, 1]);
    mina.press("Hills: raise");
    use_on([-1, -1, 5]);

    let island = mina.island();
    let grid = island.grid();
    assert_eq!((count(grid, BlockId::BRICK_RED), grid.get(START + ivec3(3, 0, 1)).block()), (7, BlockId::BRICK_BLUE));
    assert_eq!([(-4, 1), (-1, 5)].map(|(x, z)| grid.ground_height(START.x + x, START.z + z) - START.y), [0, -2]);
}

#[test]
fn every_tool_works_by_mouse() {
    every_tool_works(Device::COMPUTER);
}

#[test]
fn every_tool_works_by_touch() {
    every_tool_works(Device::TABLET);
}

#[test]
fn undo_and_redo_are_dim_until_there_is_something_for_them_to_do() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.button_is("Undo", "disabled");
    let (bare, built) = (mina.inspect().cells_hash.unwrap(), mina.build(0.62));
    mina.button_is("Redo", "disabled");
    mina.press("Undo");
    mina.has_cells(&bare);
    mina.press("Redo");
    mina.has_cells(&built);
}

#[test]
fn the_ghost_follows_the_mouse_in_the_size_chosen_and_not_into_the_distance() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.hover(mina.top_of([4, -1, 3]));
    for cells in [1, 9, 25] {
        mina.finds_that(&format!("isles.inspect().ghostCells == {cells}"));
        mina.press_key("Period");
    }
    mina.tap(mina.top_of([0, -1, 30]));
    mina.sees("That is too far away.");
    mina.finds_that("isles.inspect().ghostCells == 0");
}

#[test]
fn a_right_click_picks_up_a_middle_click_copies_and_holding_repeats() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([3, 0, 0], Cell::of(BlockId::HAY))]);
    let click = |button: MouseButton, at| [true, false].map(|is_down| mina.mouse(button.clone(), is_down, at));
    click(MouseButton::Middle, mina.top_of([3, 0, 0]));
    mina.button_is("Hay", "active");
    mina.changes_cells(|| _ = click(MouseButton::Right, mina.top_of([3, 0, 0])));

    let ground = mina.top_of([-4, -1, 4]);
    mina.changes_cells(|| mina.mouse(MouseButton::Left, true, ground));
    mina.changes_cells(|| {});
    mina.mouse(MouseButton::Left, false, ground);
    let island = mina.island();
    assert_eq!(island.grid().get(START + ivec3(3, 0, 0)), Cell::AIR);
    assert!(count(island.grid(), BlockId::HAY) >= 2);
}

#[test]
fn the_toy_picked_is_built_and_stays_on_the_hotbar() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    mina.press("Toy box");
    mina.tap(mina.find("tab", "Building"));
    mina.press("Star block");
    mina.changes_cells(|| mina.tap(mina.top_of([-2, -1, 2])));
    assert_eq!(mina.island().grid().get(START + ivec3(-2, 0, 2)).block(), BlockId::STAR_BLOCK);

    mina.is_saved();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.button_is("Star block", "active");
}
