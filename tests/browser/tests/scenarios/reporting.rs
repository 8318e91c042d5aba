//! Telling of a problem.

use isles_browser_tests::{Device, Game, Home, Page, Player, until};
use isles_keeper::admin::shell::Verb;

use crate::lawn::*;

const PICTURE: &str = "The picture that goes with it";

fn begins(page: &Page, words: &str) {
    page.press("How to play");
    page.press("Tell of a problem");
    page.fill_in("What went wrong?", words);
}

fn sends(page: &Page, answer: &str) {
    page.press("Send");
    page.sees(answer);
    page.press("OK");
}

fn picks(page: &Page, bytes: &[u8], then: impl FnOnce()) {
    page.choose_file("picture.png", bytes, || page.press("Pick a picture"));
    then();
}

#[test]
fn problems_reach_the_keeper_with_the_island_or_a_picked_picture_and_one_waits_over_a_reload_while_it_is_away() {
    let mut home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[]);
    mina.press("Menu");
    begins(&mina, "my <b>door</b> is stuck");
    mina.find("image", PICTURE);
    sends(&mina, "Your grown-up has it now.");

    mina.press("Menu");
    begins(&mina, "look at this");
    picks(&mina, b"no picture at all", || mina.sees("That file is not a picture"));
    mina.press("OK");
    let wide = isles_art::Image { width: 2560, height: 64, pixels: vec![[255, 0, 0, 255]; 2560 * 64] };
    picks(&mina, &wide.to_png(), || _ = mina.find("image", PICTURE));
    sends(&mina, "Your grown-up has it now.");

    home.stop_keeper();
    mina.press("Invite a friend");
    mina.sees("The keeper is away");
    mina.press("Close");
    mina.press("Menu");
    begins(&mina, "nobody is there");
    mina.press("No picture");
    sends(&mina, "It will wait here");
    mina.go_to("about:blank");
    home.start_keeper();
    assert_eq!(home.admin(Verb::Reports).lines().count(), 2);
    mina.go_to(&home.url());
    until("the third report", || {
        let told = home.admin(Verb::Reports);
        (told.lines().count() == 3 && told.contains("nobody is there")).then_some(()).ok_or(told)
    });

    let admin = Page::open(&home.keeper().admin_link(), Device { height: 2000, ..Device::COMPUTER });
    admin.tap(admin.find("link", "Reports"));
    admin.sees("my <b>door</b> is stuck");
    admin.finds_that("[...document.images].map((it) => `${it.naturalWidth}x${it.naturalHeight}`) == '1280x32,720x480'");
    // The corner of the hotbar's chosen slot, and the grass beside the bar.
    let [slot, grass]: [[u8; 3]; 2] = admin.read(
        "((pen) => (pen.drawImage(document.images[1], 0, 0),
            [[66, 466], [20, 466]].map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)]))
        )(new OffscreenCanvas(720, 480).getContext('2d'))",
    );
    assert!(slot[0] > 220 && slot[1] > 180 && slot[2] < 120, "{slot:?}");
    assert!(grass[1] > grass[0] && grass[1] > grass[2], "{grass:?}");
}

#[test]
fn one_who_cannot_log_in_can_tell_of_that_and_no_more_than_six_reports_wait() {
    let mut home = Home::with_logins();
    let theo = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    theo.find("button", "Log in");
    begins(&theo, "I forgot my password");
    sends(&theo, "Your grown-up has it now.");
    assert!(home.admin(Verb::Reports).contains("I forgot my password"));
    home.stop_keeper();
    for answer in ["It will wait here"; 6].into_iter().chain(["Six problems are waiting"]) {
        begins(&theo, "Still locked out");
        sends(&theo, answer);
    }
}
