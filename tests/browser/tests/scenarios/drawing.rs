//! When the browser cannot draw.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

#[test]
fn without_webgl2_the_page_says_what_to_do_and_can_still_be_a_display() {
    let home = Home::start();
    let page = Page::open(&home.url(), Device { webgl2: false, ..Device::TABLET });
    page.sees("it has no WebGL2. Ask a grown-up to update it");
    page.tap(page.find("link", "📺 Be a display"));
    page.sees("This screen will show a Game Table.");
}

#[test]
fn a_lost_picture_that_stays_lost_advises_a_restart_and_one_that_returns_is_drawn_again() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    mina.build(0.38);
    let lose = "(window.context = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()";
    mina.evaluate(lose).unwrap();
    mina.sees("The picture has stopped.");
    mina.press("OK");
    mina.evaluate("context.restoreContext()").unwrap();
    mina.finds_that("!document.querySelector('canvas').getContext('webgl2').isContextLost()");
    mina.build(0.62);
    mina.finds_that(
        "isles.inspect().drawCalls > 0 && document.querySelector('canvas').getContext('webgl2').getError() == 0",
    );
}
