//! Playing the piano, and being heard.

use isles_art::sound::{piano_note, samples};
use isles_browser_tests::{Device, Game, Home, Page, Player, Point};
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::piano::SONGS;

use crate::every_child::opens_comfort;
use crate::hearing::LISTEN;
use crate::lawn::*;

/// Waits until these keys, and no others, have sounded since the last time. Each key's sound has its own length.
#[track_caller]
fn hears(page: &Page, keys: &[u8]) {
    let lengths: Vec<usize> = (0..25).map(|key| samples(&[piano_note(key)]).len()).collect();
    let played = format!("heard.map((length) => {lengths:?}.indexOf(length)).filter((key) => key >= 0)");
    page.finds_that(&format!("{played}.join() == {keys:?}.join() && !(heard.length = 0)"));
}

#[test]
fn q_sits_you_at_a_piano_where_fingers_and_keys_play_a_friend_hears_and_a_song_is_followed_to_its_end() {
    let home = Home::start();
    let piano = Cell::of(BlockId::PIANO).with_facing(Facing::North);
    let mina = on_a_lawn(&home, Device::TABLET, &[([1, 0, 1], piano)]);
    let theo = Page::open(&home.url(), Device::COMPUTER);
    theo.visit(&mina);
    opens_comfort(&theo);
    theo.tap(theo.find("switch", "Sound captions"));
    theo.press("Close");
    mina.button_is("Play the piano", "normal");
    mina.press_key("KeyQ");
    mina.window_is(Some("Piano"));
    theo.finds_that("isles.inspect().friends[0].pose == 'Play'");
    [&mina, &theo].into_iter().for_each(|page| _ = page.read::<bool>(LISTEN));
    let both_hear = |keys: &[u8]| [&mina, &theo].into_iter().for_each(|page| hears(page, keys));

    theo.catches("isles.inspect().friends[0].isStriking", || mina.press("Key F♯4"));
    ["KeyQ", "KeyQ", "Digit2"].into_iter().for_each(|code| mina.press_key(code));
    both_hear(&[6, 12, 12, 13]);
    theo.catches("/Music/.test(document.querySelector('.sound-captions').textContent)", || mina.press_key("KeyQ"));
    both_hear(&[12]);

    let low_on = |name| Point { y: mina.find("button", name).y + 25.0, ..mina.find("button", name) };
    let (c, e, g) = (low_on("Key C4"), low_on("Key C5"), low_on("Key F5"));
    let (thumb, mut finger) = (mina.finger_down(0, c), mina.finger_down(1, e));
    finger.slide_to(g);
    mina.finds_that("document.querySelectorAll('.key.held').length == 2");
    [thumb, finger].into_iter().for_each(|finger| finger.lift());
    both_hear(&[0, 12, 14, 16, 17]);

    mina.press("Happy Birthday");
    for &letter in SONGS[3].letters {
        mina.finds_that(&format!(
            "document.querySelector('.key.next .to-type')?.dataset.mark == '{}'",
            char::from(letter)
        ));
        mina.press_key(&format!("Key{}", char::from(letter)));
    }
    mina.sees("Bravo! You played Happy Birthday!");
    mina.press("Close");
    theo.finds_that("isles.inspect().friends[0].pose == 'Stand'");

    theo.press_key("KeyQ");
    theo.window_is(Some("Piano"));
    theo.read::<u32>("heard.length = 0");
    theo.press("Key C6");
    hears(&theo, &[24]);
    mina.sees("Piano Star");
}
