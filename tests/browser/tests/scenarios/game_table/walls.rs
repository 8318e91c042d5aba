//! The walls whose buttons come and go: bookmarks, the selected pieces and their arrows, and the heads.

use isles_browser_tests::{Game, Point};

use super::looking::*;
use super::*;

const GAME: &str = "game: Walls\nplayers: 8\ntable: 500 x 500\ntrack: -200,180 -140,180 -80,180
pile: Cards\nat: 0, -110\nlayout: row\ncards: red 1 2 3 4 5 6 7 8 9 10 11 12
pile: Tokens\nat: -60,40 0,40 60,40\ncounter: yellow
pile: Pawn\nat: -200, 180\npawns: green";

#[test]
fn bookmarks_are_jumped_to_reordered_removed_and_kept_and_all_nine_fit_their_wall() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    let middle = middle_of(&page, ".felt .clear");
    page.tap(piece(&page, "green pawn"));
    page.press("Bookmark the selected container");
    page.tap(beside(middle, 100.0, 100.0));
    page.press("Bookmark this view");
    stand(&page, ".table .left", &["Bookmark 1", "+Bookmark 2", "-Bookmark this view"]);
    page.press("Bookmark 1");
    assert!(apart(middle_of(&page, "[aria-label='green pawn']"), middle) < 2.0);
    page.drag(page.find("button", "Bookmark 1"), page.find("button", "Bookmark 2"));
    stand(&page, ".table .left .middle", &["Bookmark 1", "+Bookmark 2"]);
    page.press("Select Containers");
    stand(&page, ".table .left .end", &["Remove Bookmark"]);
    ["Remove Bookmark", "Select Containers"].iter().for_each(|name| page.press(name));
    stand(&page, ".table .left .middle", &["Bookmark 1"]);

    let height = || page.read::<u32>(&format!("document.querySelector({:?}).offsetHeight", button("Bookmark 1")));
    let alone = height();
    for _ in 2..=9 {
        page.drag(beside(middle, 0.0, 120.0), beside(middle, -14.0, 120.0));
        page.press("Bookmark this view");
    }
    (1..=9).for_each(|number| _ = page.find("button", &format!("Bookmark {number}")));
    assert!(height() < alone);
    long_press_says(&page, "Bookmark this view", "Nine bookmarks is the most.");
    page.is_saved();
    page.go_to(&home.url());
    page.reopen_island();
    sits_down(&page);
    page.find("button", "Bookmark 9");
}

#[test]
fn the_right_wall_groups_drops_carries_scrolls_and_steps_the_selection() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    page.tap(piece(&page, "green pawn"));
    stand(&page, ".table .right", &["green pawn", "-Previous", "Next", "Zoom Selection"]);
    ["Next", "Next"].iter().for_each(|name| page.press(name));
    stand(&page, ".table .right .end", &["Previous", "-Next", "Zoom Selection"]);
    page.press("Previous");
    assert!(
        apart(middle_of(&page, ".world [aria-label='green pawn']"), middle_of(&page, ".trail + .dot + .dot")) < 2.0
    );

    page.press("Multi-Select");
    let (middle, mm) = (middle_of(&page, ".mat.shared"), width_of_the_table(&page) / 500.0);
    let frames = |top: f64, bottom: f64| {
        page.drag(beside(middle, -110.0 * mm, bottom * mm), beside(middle, 110.0 * mm, top * mm))
    };
    frames(0.0, 90.0);
    stand(&page, ".table .right", &["yellow counter × 3", "Zoom Selection"]);
    page.press("yellow counter × 3");
    let group = page.find("button", "yellow counter × 2");
    let mut finger = page.finger_down(0, group);
    [beside(group, -60.0, 0.0), middle_of(&page, LEFT_HAND)].into_iter().for_each(|to| finger.slide_to(to));
    finger.lift();
    shows(&page, LEFT_HAND, &["yellow counter"; 2]);
    frames(0.0, 90.0);
    page.press("yellow counter");
    stand(&page, ".table .right", &[]);

    page.press("Select Containers");
    page.tap(piece(&page, "red 6"));
    is_reached_by_scrolling(&page, "red 12", ".right", (0.0, -200.0));
}

#[test]
fn many_heads_scroll_along_their_wall_and_a_tap_visits_one() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    is_reached_by_scrolling(&page, "Seat 8", ".top", (-110.0, 0.0));
    page.press("Seat 8");
    stand(&page, ".opponents", &["+Their left hand: 0", "Their right hand: 0"]);
    assert!(apart(middle_of(&page, ".mat[aria-label='Seat 8']"), middle_of(&page, ".felt .clear")) < 2.0);
}

/// The button is out of reach at first, and keeps its size.
fn is_reached_by_scrolling(page: &Page, name: &str, wall: &str, (x, y): (f64, f64)) {
    let is_reached = || {
        let at = middle_of(page, &button(name));
        page.read::<bool>(&format!("document.elementFromPoint({}, {})?.ariaLabel == {name:?}", at.x, at.y))
    };
    assert!(!is_reached());
    page.finds_that(&format!(
        "new Set([{:?}, {:?}].map((it) => document.querySelector(it).offsetHeight)).size == 1",
        button(name),
        button("Menu")
    ));
    for _ in 0..3 {
        let at: Point = page.read(&format!(
            "[...document.querySelectorAll('.band.table {wall} .scrolling .hud-button')].map((it) => [it, it.getBoundingClientRect()])
                .map(([it, box]) => [it, {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }}])
                .findLast(([it, at]) => it.contains(document.elementFromPoint(at.x, at.y)))[1]"
        ));
        page.drag(at, beside(at, x, y));
    }
    assert!(is_reached());
}

#[test]
fn for_the_left_hand_the_walls_and_corners_change_sides_and_so_do_the_drags_from_them() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    page.tap(piece(&page, "red 6"));
    let buttons = ["Menu", "Rotate", "Flip", "Zoom Selection", "Bookmark the selected container"];
    let before = buttons.map(|name| page.find("button", name));
    ["Menu", "Settings", "Comfort"].into_iter().for_each(|button| page.press(button));
    page.tap(page.find("switch", "Buttons for the left hand"));
    page.press("Close");
    for (name, before) in buttons.into_iter().zip(before) {
        let now = page.find("button", name);
        assert!((now.x + before.x - f64::from(PHONE.width)).abs() < 1.5 && now.y == before.y, "{name}: {now:?}");
    }

    let corner = page.find("button", "Rotate");
    let mut finger = page.finger_down(0, corner);
    finger.slide_to(beside(corner, 20.0, 0.0));
    finger.slide_to(middle_of(&page, ".strip.across i:nth-child(3)"));
    page.finds_that("document.querySelector('.turn-dial')?.textContent == '330°'");
    finger.lift();
    let selected = middle_of(&page, ".table .right .scrolling .hud-button");
    let mut finger = page.finger_down(0, selected);
    [beside(selected, 60.0, 0.0), middle_of(&page, LEFT_HAND)].into_iter().for_each(|to| finger.slide_to(to));
    finger.lift();
    shows(&page, LEFT_HAND, &["red 6"]);
}
