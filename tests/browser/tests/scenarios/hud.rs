//! Where the buttons are, how they look, and what they tell.

use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell};
use serde::Deserialize;

use crate::lawn::*;
use crate::shop::comes_back_with;

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Spot {
    name: String,
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Spot {
    fn overlaps(&self, other: &Spot) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
            && self.top.max(other.top) < self.bottom.min(other.bottom)
    }
}

/// The buttons, and the thumbstick, that a finger can reach. A hotbar slot that is partly scrolled away is left out.
fn in_reach(page: &Page) -> Vec<Spot> {
    page.finds_that("document.getAnimations().every((one) => one.playState != 'running')");
    page.read(
        "[...document.querySelectorAll('nav button, nav [role=application]')].map((one) => [one, one.getBoundingClientRect()])
            .filter(([one, box]) => one.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
            .filter(([one, box]) => !(one.closest('.wall.bottom > .middle')?.getBoundingClientRect().right < box.right - 0.5))
            .map(([one, { left, top, right, bottom }]) => ({ name: one.ariaLabel, left, top, right, bottom }))",
    )
}

fn named<'a>(spots: &'a [Spot], name: &str) -> &'a Spot {
    spots.iter().find(|spot| spot.name == name).unwrap_or_else(|| panic!("{name} is not among {spots:?}"))
}

#[test]
fn every_button_fits_a_phone_upright_and_sideways_and_none_moves_when_others_come() {
    let home = Home::start();
    let sizes = [(320, 568), (568, 320), (360, 640), (667, 375), (1024, 768)];
    for device in sizes.map(|(width, height)| Device { width, height, ..Device::TABLET }) {
        let mina = on_a_lawn(
            &home,
            device,
            &[([0, 0, 4], Cell::of(BlockId::OAK_DOOR)), ([0, 1, 4], Cell::of(BlockId::OAK_DOOR))],
        );
        let few = in_reach(&mina);
        let thumb = mina.push_thumbstick();
        mina.button_is("Open the door", "normal");
        thumb.lift();
        let beside_the_door = in_reach(&mina);
        mina.press("Hills");
        mina.press("Fly");
        mina.button_is("Down", "normal");
        let mut all = in_reach(&mina);
        assert!(few.iter().all(|spot| all.contains(spot) && beside_the_door.contains(spot)), "{few:?} became {all:?}");
        all.retain(|spot| spot.name != "Open the door");
        all.push(named(&beside_the_door, "Open the door").clone());

        let (width, height) = (f64::from(device.width), f64::from(device.height));
        for (place, spot) in all.iter().enumerate() {
            assert!(spot.left >= 0.0 && spot.top >= 0.0 && spot.right <= width && spot.bottom <= height, "{spot:?}");
            assert!(spot.right - spot.left >= 44.0 && spot.bottom - spot.top >= 44.0, "{spot:?} is too small");
            assert_eq!(all[..place].iter().find(|other| other.overlaps(spot)), None, "over {spot:?}");
        }
        let [menu, door, toys, jump] = ["Menu", "Open the door", "Toy box", "Jump"].map(|name| named(&all, name));
        assert!([menu.left, menu.top, width - door.right, door.top].iter().all(|&gap| gap < 16.0));
        assert!(
            [toys.left, height - toys.bottom, width - jump.right, height - jump.bottom].iter().all(|&gap| gap < 16.0)
        );
        for small in
            ["Talk", "Undo", "Redo", "Build", "Pick up", "Paint", "Hills", "Size: small", "Hills: raise", "Fly"]
        {
            let spot = named(&all, small);
            assert!(spot.bottom - spot.top < menu.bottom - menu.top, "{small} is at a wall's end");
        }
    }
}

#[test]
fn bop_and_the_next_weapon_are_in_reach_on_a_phone_of_any_shape() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    comes_back_with(&mina, &home, "{ 'bought.foam_sword': 1 }");
    mina.press("Next weapon");
    mina.button_is("Bop", "normal");
    for (width, height) in [(320, 568), (568, 320), (375, 667), (640, 360), (667, 375), (844, 390), (932, 430)] {
        mina.resize(width, height);
        isles_browser_tests::until("both buttons to be in reach, and clear of the rest", || {
            let all = in_reach(&mina);
            let is_clear = |name: &str| {
                let spot = all.iter().find(|spot| spot.name == name);
                spot.is_some_and(|spot| all.iter().filter(|other| other.overlaps(spot)).count() == 1)
            };
            ["Bop", "Next weapon"].into_iter().all(is_clear).then_some(()).ok_or(format!("{width} wide: {all:?}"))
        });
    }
}

#[test]
fn a_hotbar_too_long_for_its_wall_scrolls_under_a_finger_without_being_pressed() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_UPRIGHT, &[]);
    let can_reach = |name: &str| in_reach(&mina).iter().any(|spot| spot.name == name);
    assert!(can_reach("Red brick") && !can_reach("Glass"));
    mina.drag(mina.find("button", "Pink brick"), mina.find("button", "Toy box"));
    isles_browser_tests::until("the wall to scroll", || can_reach("Glass").then_some(()).ok_or("it has not".into()));
    assert!(!can_reach("Red brick"));
    mina.button_is("Red brick", "active");
}

#[test]
fn the_four_states_look_different() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    in_reach(&mina);
    let colour = |name: &str, part: &str| -> [i32; 3] {
        let style = format!("getComputedStyle(document.querySelector('nav [aria-label={name:?}]'))");
        mina.read(&format!("{style}.{part}.match(/\\d+/g).slice(0, 3).map(Number)"))
    };
    let [normal, active, disabled] = ["Paint", "Build", "Undo"].map(|name| colour(name, "backgroundColor"));
    assert!(normal.iter().all(|&part| part < 90) && colour("Paint", "color") == [255; 3], "white on dark");
    assert!(active[1] > active[0] + 60 && active[1] > active[2] + 60, "green");
    assert!(disabled.iter().all(|part| (100..140).contains(part)), "grey");
    mina.button_is("Hills: raise", "hidden");
}

const TIP: &str = "document.querySelector('[role=tooltip]')?.innerText.replace(/\\s+/g, ' ')";

#[test]
fn a_long_press_tells_a_buttons_name_and_why_it_is_dim_and_does_not_press_it() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    for (button, words) in [("Undo", "Undo There is nothing to undo yet."), ("Paint", "Paint")] {
        let finger = mina.finger_down(0, {
            let spot = named(&in_reach(&mina), button).clone();
            isles_browser_tests::Point { x: spot.left + 20.0, y: spot.top + 20.0 }
        });
        mina.finds_that(&format!("{TIP} == {words:?}"));
        finger.lift();
    }
    mina.finds_that(&format!("!{TIP}"));
    mina.button_is("Paint", "normal");
}

#[test]
fn a_mouse_has_no_thumbstick_and_sees_keys_beside_names_and_titles_which_a_touch_screen_does_not() {
    let home = Home::start();
    for (device, title) in [(Device::COMPUTER, "🧸Toy boxE"), (Device::TABLET, "🧸Toy box")] {
        let mina = on_a_lawn(&home, device, &[]);
        let shown = in_reach(&mina);
        assert_eq!(["Thumbstick", "Jump"].map(|name| shown.iter().any(|spot| spot.name == name)), [device.touch; 2]);
        if !device.touch {
            mina.hover(mina.find("button", "Fly"));
            mina.finds_that(&format!("{TIP} == 'Fly F'"));
        }
        mina.press("Toy box");
        mina.finds_that(&format!("document.querySelector('header')?.innerText.replaceAll('\\n', '') == {title:?}"));
    }
}

#[test]
fn every_way_in_has_a_picture_and_fits_a_phone() {
    let home = Home::start();
    let pictured_and_on_screen = "[...document.querySelectorAll('button')].filter((one) => one.offsetWidth && !one.closest('[inert]'))
        .every((one, _, all, box = one.getBoundingClientRect()) => (one.matches('.cover') ? one.parentElement : one).querySelector('.emoji, .icon, img')
            && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight && box.height >= 44)";
    for device in [Device::PHONE_UPRIGHT, Device::PHONE_SIDEWAYS] {
        let mina = Page::open(&home.url(), device);
        for way in ["Visit a friend", "My islands", "Make an island"] {
            mina.find("button", way);
            mina.finds_that(pictured_and_on_screen);
            mina.press(way);
            mina.find("button", "Close");
            mina.finds_that(pictured_and_on_screen);
            mina.press(if way == "Make an island" { "Make it" } else { "Close" });
        }
        mina.arrives_as("host");
    }
}

#[test]
fn a_window_with_more_below_shows_an_arrow_until_it_is_scrolled_to_its_end() {
    let home = Home::start();
    let page = on_a_lawn(&home, Device { height: 320, ..Device::COMPUTER }, &[]);
    let arrow_is_shown = "!document.querySelector('.more-below').hidden";
    page.press("Menu");
    page.finds_that(arrow_is_shown);
    page.evaluate("document.querySelector('.window-body').scrollTo(0, 9999)").unwrap();
    page.finds_that(&format!("!({arrow_is_shown})"));
}
