//! Fingers and the mouse on the table and in the hands.

use chromiumoxide::cdp::browser_protocol::input::{DispatchMouseEventParams, DispatchMouseEventType};
use isles_browser_tests::Game;

use super::looking::*;
use super::*;
use crate::pad::{self, Pad};

const GAME: &str = "game: Felt\nplayers: 2\ntable: 400 x 300\nspot: 0, 0 Here
area: Tray\nat: 130, 90\nsize: 120 x 100
pile: Deck\nat: -140, -80\ncards: red 1 2 3
pile: Loose\nat: 140, -80\ncards: blue 7
pile: Die\nat: 150, 100\ndie: white 1 2 3 4 5 6";

#[test]
fn cards_are_tapped_framed_and_dragged_between_the_table_a_spot_and_the_hands_by_finger_and_by_mouse() {
    let home = Home::start();
    for device in [PHONE, LAPTOP] {
        let page = at_a_table(&home, device, GAME);
        let (spot, hand) = (middle_of(&page, ".spot"), middle_of(&page, LEFT_HAND));
        ["red 3", "blue 7"].iter().for_each(|card| page.tap(piece(&page, card)));
        has_selected(&page, &["red 3", "blue 7"]);
        page.tap(piece(&page, "red 3"));
        has_selected(&page, &["blue 7"]);
        page.tap(piece(&page, "Die showing 1"));
        has_selected(&page, &["Die showing 1"]);
        page.tap(spot);
        has_selected(&page, &[]);

        page.drag(piece(&page, "red 3"), beside(spot, 16.0, 10.0));
        assert!(apart(piece(&page, "red 3"), spot) < 2.0, "it snaps to the spot");
        page.drag(piece(&page, "blue 7"), spot);
        page.finds_that("[...document.querySelectorAll('.pile-count')].map((it) => it.textContent).join() == '2,2'");
        page.drag(piece(&page, "blue 7"), hand);
        shows(&page, LEFT_HAND, &["blue 7"]);
        page.drag(piece(&page, "red 2"), beside(hand, -70.0, 0.0));
        shows(&page, LEFT_HAND, &["red 2", "blue 7"]);
        page.drag(piece(&page, "red 2"), beside(hand, 90.0, 0.0));
        shows(&page, LEFT_HAND, &["blue 7", "red 2"]);
        ["blue 7", "red 2"].iter().for_each(|card| page.tap(piece(&page, card)));
        has_selected(&page, &["blue 7", "red 2"]);
        page.drag(piece(&page, "red 2"), spot);
        shows(&page, LEFT_HAND, &[]);
        assert!(apart(piece(&page, "red 2"), spot) < 2.0, "the whole selection is played");

        page.press("Multi-Select");
        let wide = width_of_the_table(&page);
        page.drag(beside(spot, -0.15 * wide, -0.15 * wide), beside(spot, 0.15 * wide, 0.15 * wide));
        has_selected(&page, &["red 3", "blue 7", "red 2"]);
        assert!(apart(middle_of(&page, ".spot"), spot) < 1.0, "a frame does not pan");

        page.press("Select Containers");
        let (die, tray) = (piece(&page, "Die showing 1"), middle_of(&page, "[aria-label=Tray]"));
        let ground = beside(tray, -0.11 * wide, -0.08 * wide);
        page.tap(ground);
        page.finds_that("!!document.querySelector('[aria-label=Tray].selected')");
        page.drag(ground, beside(ground, -0.6 * wide, 0.0));
        assert!(
            apart(piece(&page, "Die showing 1"), beside(die, -0.6 * wide, 0.0)) < 3.0,
            "an area carries its pieces"
        );
    }
}

#[test]
fn a_gamepads_finger_selects_carries_to_the_hand_and_back_and_presses_buttons() {
    let home = Home::start();
    let page = at_a_table(&home, LAPTOP, GAME);
    let (pad, spot, hand) = (Pad(&page), middle_of(&page, ".spot"), middle_of(&page, LEFT_HAND));
    page.evaluate(pad::PLUG_IN).unwrap();
    pad.press(pad::A);
    pad.points_at(piece(&page, "red 3"));
    pad.press(pad::RIGHT_TRIGGER);
    has_selected(&page, &["red 3"]);
    pad.drags(piece(&page, "blue 7"), hand);
    shows(&page, LEFT_HAND, &["blue 7"]);
    pad.drags(piece(&page, "blue 7"), spot);
    shows(&page, LEFT_HAND, &[]);
    assert!(apart(piece(&page, "blue 7"), spot) < 2.0, "it snaps to the spot");
    pad.points_at(page.find("button", "Undo"));
    pad.press(pad::RIGHT_TRIGGER);
    shows(&page, LEFT_HAND, &["blue 7"]);
    pad.press(pad::START_BUTTON);
    page.finds_that("document.querySelector('.pad-finger').hidden");
}

#[test]
fn the_table_is_panned_pinched_wheeled_and_swiped_from_container_to_container() {
    let home = Home::start();
    let page = at_a_table(&home, PHONE, GAME);
    let (spot, wide) = (middle_of(&page, ".spot"), width_of_the_table(&page));
    page.drag(spot, beside(spot, 30.0, 60.0));
    assert!(apart(middle_of(&page, ".spot"), beside(spot, 30.0, 60.0)) < 2.0);
    let (thumb, mut finger) = (page.finger_down(0, spot), page.finger_down(1, beside(spot, 0.0, 60.0)));
    finger.slide_to(beside(spot, 0.0, 90.0));
    [finger, thumb].into_iter().for_each(|it| it.lift());
    assert!((width_of_the_table(&page) / wide - 1.5).abs() < 0.02);
    let mut wheel = DispatchMouseEventParams::new(DispatchMouseEventType::MouseWheel, spot.x, spot.y);
    (wheel.delta_x, wheel.delta_y) = (Some(0.0), Some(120.0));
    page.command(wheel);
    page.finds_that(&format!("document.querySelector('.mat.shared').getBoundingClientRect().width < {}", 1.4 * wide));

    ["Fit Area", "Navigation Mode"].iter().for_each(|button| page.press(button));
    let middle = middle_of(&page, ".felt .clear");
    let bare = beside(middle, 0.0, 130.0);
    for (swipe, reached) in [((60.0, 40.0), "red 3"), ((-70.0, 0.0), "blue 7"), ((0.0, -70.0), "Die showing 1")] {
        page.drag(bare, beside(bare, swipe.0, swipe.1));
        assert!(apart(piece(&page, reached), middle) < 2.0, "{reached}");
    }
}

#[test]
fn a_friend_sees_a_card_being_carried_and_cannot_snatch_it_or_touch_a_protected_mat() {
    let home = Home::start();
    let mina = at_a_table(&home, PHONE, GAME);
    let theo = Page::open(&home.url(), LAPTOP);
    theo.visit(&mina);
    sits_down(&theo);
    let (lay, spot) = (piece(&theo, "blue 7"), middle_of(&theo, ".spot"));
    let mut finger = mina.finger_down(0, piece(&mina, "blue 7"));
    finger.slide_to(middle_of(&mina, ".spot"));
    mina.finds_that("!document.querySelector('.landing').hidden");
    isles_browser_tests::until("the card to float", || {
        Some(middle_of(&theo, ".ringed [aria-label='blue 7']"))
            .filter(|at| apart(*at, spot) < 12.0)
            .ok_or("it has not".into())
    });
    theo.drag(lay, middle_of(&theo, LEFT_HAND));
    theo.sees("Somebody else has got hold of that.");
    mina.cancel_touches();
    theo.finds_that("!document.querySelector('.sprite:not(.ringed) [aria-label=\"blue 7\"]') && !document.querySelector('.ghost .piece')");

    mina.drag(piece(&mina, "blue 7"), middle_of(&mina, "[aria-label='Seat 1']"));
    theo.finds_that("!document.querySelector('.ringed')");
    theo.press("Whole table");
    theo.drag(piece(&theo, "blue 7"), middle_of(&theo, LEFT_HAND));
    theo.sees("That place is protected.");
    shows(&theo, LEFT_HAND, &[]);
}
