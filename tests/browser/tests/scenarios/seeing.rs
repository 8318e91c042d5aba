//! Picture, photos, views, the maps, the clock and full screen.

use chromiumoxide::cdp::browser_protocol::emulation::{SetDeviceMetricsOverrideParams, SetUserAgentOverrideParams};
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_island::{about, file};

use crate::lawn::*;

/// Then closes Settings again.
fn in_settings(page: &Page, role: &str, name: &str) {
    page.press("Menu");
    page.press("Settings");
    page.finds_that(&format!(
        "[...document.querySelectorAll('[role={role}]')].find((one) => one.innerText.includes({name:?}))
            .scrollIntoView({{ block: 'center' }}), true"
    ));
    page.tap(page.find(role, name));
    page.press("Close");
    page.window_is(None);
}

/// Saves the photo that is on its way, and gives its file.
fn saved_photo(page: &Page) -> Vec<u8> {
    page.window_is(Some("Photo"));
    page.finds_that(
        "document.querySelector('[role=dialog] img').naturalWidth == document.querySelector('#island').width",
    );
    let (name, png) = page.download(|| page.press("Save"));
    // A blank picture would pack into a few kilobytes.
    assert!(name.ends_with(".png") && png.starts_with(b"\x89PNG") && png.len() > 50_000, "{name}, {}", png.len());
    page.press("Close");
    png
}

#[test]
fn each_picture_quality_has_its_passes_and_a_real_photo_and_the_choice_is_kept() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    let passes = "((it) => [it.quality, it.shadows, it.occlusion, it.depthBlur, it.modelledStuds > 0, it.studs].join())
        (isles.inspect().picture)";
    for (chosen, wanted) in [
        ("Best", "best,true,true,true,true,true"),
        ("Good", "good,true,true,false,true,true"),
        ("Fast", "fast,false,false,false,false,true"),
        ("Auto", "fast,false,false,false,false,true"),
    ] {
        in_settings(&mina, "radio", chosen);
        mina.finds_that(&format!("{passes} == {wanted:?}"));
        mina.press_key("KeyP");
        saved_photo(&mina);
        assert_eq!(mina.read::<u32>("document.querySelector('#island').getContext('webgl2').getError()"), 0);
    }
    in_settings(&mina, "switch", "Studs");
    in_settings(&mina, "radio", "Good");
    mina.is_saved();
    mina.go_to(&home.url());
    mina.finds_that(&format!("window.isles && {passes} == 'good,true,true,false,false,false'"));
}

#[test]
fn l_and_settings_change_the_view_and_the_menu_takes_a_photo_with_a_flash() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    let camera_is = |away: u32| {
        mina.finds_that(&format!(
            "(({{ camera: [x, y, z], position: [a, b, c] }}) => Math.round(Math.hypot(x - a, y - b - 1.3, z - c)))
                (isles.inspect()) == {away}"
        ));
    };
    for away in [0, 18, 8] {
        mina.press_key("KeyL");
        camera_is(away);
    }
    in_settings(&mina, "radio", "Sky view");
    camera_is(18);
    mina.press("Menu");
    // It is over too soon to be caught by looking.
    mina.evaluate(
        "window.flashes = []; addEventListener('animationstart', ({ animationName, target }) => {
            if (animationName == 'flash') flashes.push(target.offsetWidth == innerWidth && target.offsetHeight == innerHeight)
        })",
    )
    .unwrap();
    mina.press("Take a photo");
    mina.finds_that("flashes.join() == 'true' && getComputedStyle(document.querySelector('.flash')).opacity == 0");
    mina.window_is(Some("Photo"));
    assert!(mina.read::<bool>("!document.querySelector('.cheer')"), "the sticker waits until it can be seen");
    saved_photo(&mina);
    mina.sees("Say Cheese");
}

/// Whether the map in `place` has a red brick near its middle, where the lawn is.
fn shows_a_brick(place: &str) -> String {
    format!(
        "document.querySelector('{place} canvas').getContext('2d').getImageData(54, 54, 20, 20).data
            .some((red, at, all) => at % 4 == 0 && red > 220 && all[at + 1] < 120)"
    )
}

#[test]
fn the_maps_show_a_new_brick_and_a_friend_and_the_owners_night_shows_on_the_clock_and_brings_a_shooting_star() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.finds_that(&format!("!{}", shows_a_brick(".little-map")));
    mina.changes_cells(|| mina.tap(mina.top_of([2, -1, 1])));
    mina.finds_that(&shows_a_brick(".little-map"));

    let bo = Page::open(&home.url(), Device::COMPUTER);
    bo.visit(&mina);
    for page in [&mina, &bo] {
        page.press("Little map");
        page.window_is(Some("Map"));
        page.finds_that(&shows_a_brick("[role=dialog]"));
        page.finds_that(
            "['.map-me', '.map-friend'].map((it) => document.querySelector('[role=dialog] ' + it))
                .every((it) => it && Math.abs(it.offsetLeft / it.parentNode.offsetWidth - 0.5) < 0.05)",
        );
        page.press("Close");
    }
    in_settings(&mina, "switch", "Little map");
    mina.finds_that("!document.querySelector('.little-map').offsetWidth");

    let clock_says = |page: &Page, words: &str| {
        page.finds_that(&format!(
            "((it) => it.offsetWidth > 0 && it.ariaLabel.startsWith({words:?}))(document.querySelector('.clock'))"
        ));
    };
    clock_says(&mina, "Day");
    assert_eq!([&mina, &bo].map(|page| page.read::<u32>("isles.inspect().shootingStars")), [0, 0]);
    mina.press("Menu");
    mina.press("Island rules");
    mina.finds_that("document.querySelector('[role=radiogroup][aria-label=Time]').scrollIntoView(), true");
    mina.tap(mina.find("radio", "Always night"));
    [&mina, &bo].into_iter().for_each(|page| clock_says(page, "Night, 0:00, Clear"));
    // One is due within a minute. The host takes up to ten seconds in a tick.
    mina.evaluate(
        "void ((real) => performance.now = () => real() + (window.lead ?? 0))(performance.now.bind(performance))",
    )
    .unwrap();
    for leaps in 1..=6 {
        let ticks: u64 = mina.read(&format!("window.lead = {leaps} * 10000, isles.inspect().ticks"));
        mina.wait_for("a tick", |seen| seen.ticks > ticks);
    }
    [&mina, &bo].into_iter().for_each(|page| page.finds_that("isles.inspect().shootingStars > 0"));
}

#[test]
fn the_little_map_and_the_clock_cover_no_button_on_screens_of_every_shape() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    fits_every_screen(&mina);
    flips_rule(&mina, "Monsters");
    mina.press("Close");
    mina.find("button", "Bop");
    fits_every_screen(&mina);
}

fn fits_every_screen(mina: &Page) {
    for (width, height) in [(320, 568), (568, 320), (375, 667), (667, 375), (480, 480), (768, 1024), (1180, 820)] {
        mina.command(SetDeviceMetricsOverrideParams::new(width, height, 1.0, true));
        mina.finds_that(&format!(
            "innerWidth == {width} && ['.little-map', '.clock'].map((it) => document.querySelector(it)).every((mine) => {{
                const a = mine.getBoundingClientRect();
                return a.width >= 44 && a.left >= innerWidth * 0.4 && a.right <= innerWidth && a.bottom <= innerHeight / 2
                    && [...document.querySelectorAll('main button, nav [role=application]')].every((other) => {{
                        const b = other.getBoundingClientRect();
                        return other == mine || b.right <= a.left || b.left >= a.right || b.bottom <= a.top || b.top >= a.bottom;
                    }});
            }})"
        ));
    }
}

#[test]
fn full_screen_goes_on_and_off_and_an_iphone_saves_its_islands_on_the_way_to_the_home_screen() {
    let home = Home::start();
    let mina = Page::open(&home.url(), Device::TABLET);
    mina.press("Full screen");
    mina.finds_that("!!document.fullscreenElement");
    mina.press("My islands");
    mina.open_file(&lawn_with(&[]));
    in_settings(&mina, "switch", "Full screen");
    mina.finds_that("!document.fullscreenElement");
    mina.is_saved();

    mina.command(SetUserAgentOverrideParams::new("Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"));
    mina.go_to(&home.url());
    mina.press("Full screen");
    mina.sees("The Home Screen keeps its own islands.");
    let (_, bytes) = mina.download(|| mina.press("Save The Lawn to a file"));
    assert_eq!(about::name(&file::open(isles_play::rules(), &bytes).unwrap()), "The Lawn");
    mina.press("Show me how");
    mina.sees("Tap Add to Home Screen.");
    mina.evaluate("void fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json()).then((it) => window.launch = it)").unwrap();
    mina.finds_that("window.launch?.display == 'fullscreen'");
}

#[test]
fn the_way_to_the_home_screen_says_whether_every_island_is_backed_up() {
    let mut home = Home::with_logins();
    let mina = Page::open(&home.add_login("Mina"), Device::TABLET);
    mina.is_logged_in_as(Some("Mina"));
    mina.command(SetUserAgentOverrideParams::new("Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"));
    mina.go_to(&home.url());
    mina.find("button", "My islands");
    home.stop_keeper();
    mina.press("My islands");
    mina.open_file(&lawn_with(&[]));
    mina.leave();
    mina.press("Full screen");
    mina.sees("Some are not backed up yet.");
    home.start_keeper();
    mina.sees("All your islands are backed up.");
}
