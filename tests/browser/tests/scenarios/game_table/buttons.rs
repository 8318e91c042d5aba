//! The buttons with fixed places: where each stands, when, and what it does.

use chromiumoxide::cdp::browser_protocol::emulation::SetDeviceMetricsOverrideParams;

use super::looking::*;
use super::*;

pub const GAME: &str = "game: Buttons\nplayers: 2\ntable: 400 x 300\ntrack: -150,100 -90,100 -30,100
area: Tray\nat: 130, 90\nsize: 120 x 100
pile: Deck\nat: -140, -80\ncards: red 1 2 3
pile: Loose\nat: 0, -80\ncards: blue 7
pile: Die\nat: 140, -80\ndie: white 1 2 3 4 5 6
pile: Pawn\nat: -150, 100\npawns: green";

/// The place and size of every button, hidden ones too, but for those in lists.
const BOXES: &str = "[...document.querySelectorAll('.tabletop :is(.corner, .wall > *) > .hud-button')]
    .map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight].join())";

fn corners_hold(page: &Page, names: [&[&str]; 3]) {
    for (corner, names) in ["top-right", "bottom-right", "bottom-left"].into_iter().zip(names) {
        stand(page, &format!(".table .{corner}"), names);
    }
}

#[test]
fn each_button_has_its_place_size_and_state_and_none_moves_when_a_neighbour_comes_or_goes() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    let me = page.inspect().name;
    let at_first: [(&str, &[&str]); 14] = [
        (".table .top-left", &["Menu"]),
        (".table .top .start", &[]),
        (".table .top .middle", &["Seat 2"]),
        (".table .top .end", &["-Undo", "-Redo"]),
        (".table .left", &["Bookmark this view"]),
        (".table .right", &[]),
        (".table .bottom .start", &["Whole table", "+Fit Area", "Navigation Mode"]),
        (".table .bottom .middle", &[&me]),
        (".table .bottom .end", &["-Lock", "Select Containers", "Multi-Select"]),
        (".mine .corner", &["-Zoom Hand", "Box", "+Left hand: 0", "Right hand: 0"]),
        (".mine .left .end", &["-To left hand", "Left hand protection"]),
        (".mine .right .end", &["-To right hand", "Right hand protection"]),
        (".mine .across", &[]),
        (".opponents", &[]),
    ];
    at_first.iter().for_each(|(place, names)| stand(&page, place, names));
    corners_hold(&page, [&[], &[], &[]]);
    let widths = ["Menu", &me, "Box", "Undo", "Lock", "To left hand"]
        .map(|name| page.read::<u32>(&format!("document.querySelector({:?}).offsetWidth", button(name))));
    assert!(widths[..3] == [widths[0]; 3] && widths[3..] == [widths[3]; 3] && widths[0] > widths[3], "{widths:?}");
    let boxes: Vec<String> = page.read(BOXES);
    long_press_says(&page, "Lock", "Select something on the table first.");
    long_press_says(&page, "Seat 2", "Seat 2");

    page.tap(piece(&page, "blue 7"));
    corners_hold(&page, [&["Rotate"], &[], &["Flip"]]);
    stand(&page, ".table .right", &["blue 7", "Zoom Selection"]);
    long_press_says(&page, "Rotate", "Rotate");
    is_turned(&page, "blue 7", 0);
    page.tap(piece(&page, "red 3"));
    corners_hold(&page, [&["Rotate"], &["Shuffle"], &["Flip"]]);
    assert_eq!(page.read::<Vec<String>>(BOXES), boxes);
    page.press("Zoom Selection");
    shows(&page, ".table-zoom", &["red 3", "blue 7"]);
    corners_hold(&page, [&["Close Zoom"], &[], &[]]);
    page.press("Close Zoom");
    page.tap(piece(&page, "Die showing 1"));
    stand(&page, ".table .bottom-right", &["Shuffle"]);
    isles_browser_tests::until("another side to come up", || {
        page.press("Shuffle");
        (!pieces_in(&page, TABLE).contains(&"Die showing 1".into())).then_some(()).ok_or("none has".into())
    });

    page.tap(piece(&page, "blue 7"));
    page.press("Lock");
    stand(&page, ".table .bottom .end", &["+Lock", "Select Containers", "Multi-Select"]);
    page.drag(piece(&page, "blue 7"), middle_of(&page, LEFT_HAND));
    page.sees("That is locked in its place.");
    ["Undo", "Select Containers"].iter().for_each(|name| page.press(name));
    stand(&page, ".table .top .end", &["Undo", "Redo"]);
    stand(&page, ".table .bottom .end", &["-Lock", "+Select Containers", "-Container Type"]);
    page.tap(piece(&page, "red 3"));
    corners_hold(&page, [&["Rotate"], &["Shuffle"], &["Flip"]]);
    page.press("Container Type");
    page.finds_that("!document.querySelector('.pile-count')");
    stand(&page, ".table .top .end", &["Undo", "-Redo"]);
    assert_eq!(page.read::<Vec<String>>(BOXES), boxes);
}

#[test]
fn rotate_turns_by_a_tap_and_along_either_strip_and_the_corners_act_on_a_card_that_is_held_over_them() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    page.tap(piece(&page, "blue 7"));
    page.press("Rotate");
    is_turned(&page, "blue 7", 45);
    let corner = page.find("button", "Rotate");
    let slides = |first: (f64, f64), strip: &str, notch: u32, reading: &str| {
        let mut finger = page.finger_down(0, corner);
        finger.slide_to(beside(corner, first.0, first.1));
        finger.slide_to(middle_of(&page, &format!(".strip.{strip} i:nth-child({})", notch + 1)));
        page.finds_that(&format!("document.querySelector('.turn-dial')?.textContent == '{reading}'"));
        finger
    };
    let finger = slides((0.0, 20.0), "upright", 2, "75°");
    is_turned(&page, "blue 7", 45);
    page.finds_that("document.querySelectorAll('.strip i').length == 26");
    finger.lift();
    is_turned(&page, "blue 7", 75);
    slides((-20.0, 0.0), "across", 12, "255°").lift();
    is_turned(&page, "blue 7", 255);
    slides((-20.0, 0.0), "upright", 6, "255°").lift();
    slides((0.0, 20.0), "upright", 0, "255°").lift();
    page.press("Undo");
    is_turned(&page, "blue 7", 75);

    let lay = piece(&page, "blue 7");
    let mut finger = page.finger_down(0, lay);
    finger.slide_to(corner);
    page.finds_that("document.querySelector('.ghost .sprite')?.style.rotate == '120deg'");
    stand(&page, ".table .bottom-right", &["Shuffle"]);
    finger.slide_to(middle_of(&page, &button("Flip")));
    shows(&page, ".ghost", &["Face-down card"]);
    finger.slide_to(lay);
    finger.lift();
    is_turned(&page, "Face-down card", 120);

    page.press("Select Containers");
    page.tap(middle_of(&page, "[aria-label=Tray]"));
    page.press("Rotate");
    let tray_is_at = |degrees| {
        page.finds_that(&format!("document.querySelector('[aria-label=Tray]').style.rotate == '{degrees}deg'"))
    };
    tray_is_at(90);
    slides((0.0, 20.0), "upright", 2, "270°").lift();
    tray_is_at(270);
}

#[test]
fn the_hand_bar_takes_the_selection_into_either_hand_or_the_box_and_counts_shields_and_zooms_them() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    ["red 3", "blue 7"].iter().for_each(|card| page.tap(piece(&page, card)));
    page.press("To right hand");
    stand(&page, ".mine .corner", &["Zoom Hand", "Box", "Left hand: 0", "+Right hand: 2"]);
    has_selected(&page, &[]);
    page.tap(piece(&page, "red 2"));
    page.press("To right hand");
    shows(&page, RIGHT_HAND, &["red 3", "blue 7", "red 2"]);
    page.tap(piece(&page, "red 2"));
    corners_hold(&page, [&[], &[], &["Flip"]]);
    stand(&page, ".table .right", &["Zoom Selection"]);
    page.press("To left hand");
    stand(&page, ".mine .corner", &["Zoom Hand", "Box", "+Left hand: 1", "Right hand: 2"]);
    page.press("Zoom Hand");
    shows(&page, ".table-zoom", &["red 2", "red 3", "blue 7"]);
    ["Close Zoom", "Box", "Right hand protection"].iter().for_each(|name| page.press(name));
    stand(&page, ".mine .right", &["-To box", "+Right hand protection"]);
    page.tap(piece(&page, "red 1"));
    stand(&page, ".mine .left", &["To left hand", "Left hand protection"]);
    page.press("To box");
    stand(&page, ".mine .corner", &["Zoom Hand", "+Hand", "Left hand: 1", "+Box: 1"]);
    has_selected(&page, &[]);
    ["Hand", "Left hand: 1"].iter().for_each(|name| page.press(name));
    page.find("image", "red 2");
    stand(&page, ".mine .corner", &["Zoom Hand", "Box", "+Left hand: 1", "Right hand: 2"]);
}

#[test]
fn whole_table_flies_back_and_it_and_fit_area_go_out_when_the_camera_is_moved_by_hand() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    let (me, wide) = (page.inspect().name, width_of_the_table(&page));
    let looking = |names: [&str; 3]| stand(&page, ".table .bottom .start", &names);
    page.press("Whole table");
    looking(["+Whole table", "Fit Area", "Navigation Mode"]);
    let whole = width_of_the_table(&page);
    page.press("Whole table");
    assert!(whole < wide && (width_of_the_table(&page) - wide).abs() < 1.0);
    for name in ["Whole table", "Fit Area"] {
        page.press(name);
        let (bare, wide) = (middle_of(&page, ".mat.shared"), width_of_the_table(&page));
        page.drag(bare, beside(bare, 20.0, 0.0));
        looking(["Whole table", "Fit Area", "Navigation Mode"]);
        assert!((width_of_the_table(&page) - wide).abs() < 1.0, "it does not jump back");
    }
    let middle = middle_of(&page, ".felt .clear");
    for area in ["[aria-label='Seat 1']", ".mat.shared"] {
        page.press(&me);
        assert!(apart(middle_of(&page, area), middle) < 2.0, "{area}");
    }
}

#[test]
fn no_button_is_small_or_off_the_screen_or_under_another_on_a_screen_of_any_shape() {
    const CLASHES: &str = "((all) => all.filter(([one, a], place) => a.left < 0 || a.top < 0 || a.right > innerWidth
        || a.bottom > innerHeight || all.slice(0, place).some(([, b]) =>
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        ).map(([it]) => it.ariaLabel))([...document.querySelectorAll('.tabletop .hud-button:not(.gone)')]
            .filter((it) => it.offsetParent).map((it) => [it, it.getBoundingClientRect()]))";
    const UNDER_44: &str = "[...document.querySelectorAll('.tabletop .hud-button:not(.gone)')]
        .filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.ariaLabel)";
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    page.tap(piece(&page, "green pawn"));
    page.press("Seat 2");
    for (width, height) in [(320, 568), (375, 667), (461, 800), (667, 375), (820, 1_180), (1_280, 720)] {
        page.command(SetDeviceMetricsOverrideParams::new(width, height, 1.0, true));
        page.finds_that(&format!("innerWidth == {width}"));
        middle_of(&page, ".tabletop");
        assert_eq!(page.read::<Vec<String>>(CLASHES), [""; 0], "at {width} by {height}");
        assert_eq!(page.read::<Vec<String>>(UNDER_44), [""; 0], "at {width} by {height}");
    }
}
