//! Looks over every screen and admin page that the other scenarios have passed through. It runs after them.

use std::{env, fs};

use isles_browser_tests::{Device, Page, Player, Screen, checkout};

use crate::lawn::*;

/// A laptop, and a tablet held upright.
const WITH_A_KEYBOARD: [(u32, u32); 2] = [(1280, 720), (768, 1024)];
const A_PHONE: [(u32, u32); 2] = [(390, 760), (844, 390)];

fn inspector() -> Page {
    let page = Page::open("about:blank", Device::COMPUTER);
    let axe = fs::read_to_string(env::var_os("ISLES_TEST_AXE").expect("ISLES_TEST_AXE to name axe.min.js")).unwrap();
    page.evaluate(&format!("{axe};{};true", include_str!("checks.js"))).unwrap();
    page
}

/// Fails with all that `look` finds on any screen, and leaves a picture of each such screen.
fn finds_nothing(page: &Page, look: impl Fn() -> Vec<String>) {
    let (screens, mut faults) = (Screen::all(), Vec::new());
    assert!(!screens.is_empty(), "no scenario has added to the album");
    for screen in screens {
        page.show(&screen);
        let found = look();
        if !found.is_empty() {
            let folder = checkout().join("target/screenshots");
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(format!("{}.png", screen.name)), page.screenshot().unwrap()).unwrap();
            faults.push(format!("{}\n  {}", screen.name, found.join("\n  ")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn axe_finds_nothing_serious_and_every_button_has_a_picture_and_room_for_a_finger() {
    let page = inspector();
    finds_nothing(&page, || {
        page.read("checks.axe().then((it) => [...it, ...checks.wordsAlone(), ...checks.tooSmall()])")
    });
}

fn holds_large_text(sizes: [(u32, u32); 2], checks: &str) {
    let page = inspector();
    page.set_text_size(200);
    finds_nothing(&page, || {
        let at = |(width, height)| {
            page.resize(width, height);
            page.read::<Vec<String>>(checks).into_iter().map(move |fault| format!("{width}: {fault}"))
        };
        sizes.into_iter().flat_map(at).collect()
    });
}

#[test]
fn with_text_at_twice_the_size_every_menu_holds_its_words_and_its_buttons_can_be_reached() {
    holds_large_text(WITH_A_KEYBOARD, "checks.outOfPlace()");
}

#[test]
fn on_a_phone_either_way_up_the_words_in_a_window_reach_twice_the_size_too() {
    holds_large_text(A_PHONE, "[...checks.outOfPlace(), ...checks.smallWords()]");
}

#[test]
fn each_check_finds_its_fault_on_a_screen_that_has_them_all() {
    let page = inspector();
    page.show(&Screen::of(
        "<div class=ui><div role=dialog class=window><button style='width:20px;color:#ccc'>Leave</button>
        <button style='position:fixed;left:-99px'>Away</button></div></div>",
    ));
    let faults = [("axe", "color-contrast"), ("wordsAlone", "no picture"), ("tooSmall", "under 44 px")];
    let when_large = [("outOfPlace", "out of reach"), ("outOfPlace", "its words spill"), ("smallWords", "small words")];
    for (check, fault) in faults.into_iter().chain(when_large) {
        let found: Vec<String> = page.read(&format!("checks.{check}()"));
        assert!(found.iter().any(|line| line.starts_with(fault)), "{check} found {found:?}");
    }
}
