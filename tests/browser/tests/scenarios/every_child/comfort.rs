use chromiumoxide::cdp::browser_protocol::emulation::{MediaFeature, SetEmulatedMediaParams};
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell};

use super::opens_comfort;
use crate::lawn::*;

#[test]
fn calm_motion_follows_the_device_until_it_is_chosen_and_the_view_can_be_widened() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let is_calm = |is_so: bool| {
        mina.finds_that(&format!(
            "(getComputedStyle(document.querySelector('.window')).animationName == 'none') == {is_so}"
        ));
    };
    opens_comfort(&mina);
    is_calm(false);
    let features = Some(vec![MediaFeature::new("prefers-reduced-motion", "reduce")]);
    mina.command(SetEmulatedMediaParams { media: None, features });
    is_calm(true);
    mina.tap(mina.find("switch", "Calm motion"));
    is_calm(false);

    // The same pixel then shows ground that is further out to the side.
    let built_aside = |page: &Page| {
        page.build(0.68);
        let (bare, island) = (lawn(&[]), page.island());
        let is_new = |x: &i32| {
            (-8..14).any(|z| {
                let at = START + glam::IVec3::new(*x, 0, z);
                island.grid().get(at) != bare.grid().get(at) && island.grid().get(at).def().tab.is_some()
            })
        };
        (-14..0).find(is_new).expect("a block")
    };
    mina.press("Close");
    let usual = built_aside(&mina);
    opens_comfort(&mina);
    mina.tap(mina.find("slider", "Wider view"));
    mina.press_key("End");
    mina.press("Close");
    assert!(built_aside(&mina) < usual);
}

#[test]
fn the_touch_buttons_change_hands_keep_their_size_and_still_work() {
    let home = Home::start();
    for device in [Device::PHONE_UPRIGHT, Device::PHONE_SIDEWAYS] {
        let mina = on_a_lawn(&home, device, &[]);
        let controls = [("application", "Thumbstick"), ("button", "Jump"), ("button", "Build"), ("button", "Fly")];
        let before = controls.map(|(role, name)| mina.find(role, name));
        opens_comfort(&mina);
        mina.tap(mina.find("switch", "Buttons for the left hand"));
        mina.press("Close");
        for ((role, name), before) in controls.into_iter().zip(before) {
            let now = mina.find(role, name);
            assert!((now.x + before.x - f64::from(device.width)).abs() < 1.5 && now.y == before.y, "{name}: {now:?}");
        }
        mina.finds_that(
            "[...document.querySelectorAll('.whole-screen .hud-button:not(.gone)')].every((it) => !it.checkVisibility() || it.offsetWidth >= 44)",
        );
        mina.find("button", "Skip the lesson");
        mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 2.0));
    }
}

#[test]
fn sounds_have_captions_that_point_their_way_with_the_volume_off() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([-4, 0, 1], Cell::of(BlockId::BRICK_RED))]);
    mina.tap(mina.top_of([3, -1, 1]));
    mina.wait_for("a block", |seen| seen.blocks_placed == 1);
    opens_comfort(&mina);
    assert_eq!(mina.read::<String>("document.querySelector('.sound-captions').textContent"), "");
    mina.tap(mina.find("switch", "Sound captions"));
    mina.press("Back");
    mina.tap(mina.find("slider", "Sound"));
    mina.press_key("Home");
    mina.press("Close");
    let shows = |words: &str, degrees: i32| {
        format!(
            "[...document.querySelectorAll('.sound-captions p')]
                .some((it) => it.textContent.includes({words:?}) && it.querySelector('.icon')?.style.rotate == '{degrees}deg')"
        )
    };
    mina.catches(&shows("Building", -90), || mina.tap(mina.top_of([4, -1, 0])));
    mina.press("Pick up");
    mina.catches(&shows("Pop!", 90), || mina.tap(mina.top_of([-4, 0, 1])));
    mina.finds_that("!document.querySelector('.sound-captions p')");
}

#[test]
fn bop_goes_with_jump_to_the_left_hand_on_a_phone_held_sideways() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::PHONE_SIDEWAYS, &[]);
    flips_rule(&mina, "Monsters");
    mina.press("Close");
    opens_comfort(&mina);
    mina.tap(mina.find("switch", "Buttons for the left hand"));
    mina.press("Close");
    let [jump, bop, brick] = ["Jump", "Bop", "Red brick"].map(|name| mina.find("button", name).x);
    assert!(jump < bop && bop < brick, "{jump}, {bop}, {brick}");
}
