//! The game in Korean and Spanish.

use chromiumoxide::cdp::browser_protocol::page::AddScriptToEvaluateOnNewDocumentParams;
use isles_browser_tests::{Device, Game, Home, Page, Player};
use isles_island::file;

use crate::lawn::*;

const KOREAN: Device = Device { languages: &["ko-KR", "en"], ..Device::TABLET };
const SPANISH: Device = Device { languages: &["fr", "es-MX", "en"], ..Device::TABLET };
const FILES_FETCHED: &str = "performance.getEntriesByType('resource').filter((it) => it.name.endsWith('.txt')).length";

#[test]
fn friends_in_two_languages_each_read_the_others_phrase_in_their_own() {
    let home = Home::start();
    let mina = Page::open(&home.url(), KOREAN);
    mina.press("내 섬");
    mina.choose_file("lawn.isle", &file::save(&lawn(&[])), || mina.press("파일 열기"));
    mina.arrives_as("host");
    let teo = Page::open(&format!("{}?code={}", home.url(), mina.code()), SPANISH);
    teo.arrives_as("guest");
    mina.finds_that("document.documentElement.lang == 'ko' && /^[가-힣]+ [가-힣]+$/.test(isles.inspect().name)");

    mina.press("말하기");
    mina.press("같이 만들자!");
    teo.press("Hablar");
    teo.sees("¡Construyamos juntos!");
    teo.press("¡Gracias!");
    mina.press("말하기");
    mina.sees("같이 만들자!");
    mina.finds_that("[...document.querySelectorAll('.said')].some((line) => line.innerText.includes('고마워!'))");

    // On an island the choice waits until that is saved and left.
    mina.press("닫기");
    for button in ["메뉴", "설정", "언어"] {
        mina.press(button);
    }
    mina.tap(mina.find("radio", "English"));
    mina.press("섬 나가기");
    mina.reopen_island();
}

#[test]
fn english_fetches_no_language_and_a_chosen_one_outlasts_a_reload_and_the_keeper() {
    let mut home = Home::start();
    let mina = Page::open(&home.secure_url(), Device::TABLET);
    mina.press("Language");
    mina.finds_that("navigator.serviceWorker.getRegistration().then((it) => it?.active?.state == 'activated')");
    let kept = "caches.open('little-isles').then((it) => it.keys()).then((all) => all.filter((it) => it.url.endsWith('.txt')).length)";
    assert_eq!([mina.read::<u32>(FILES_FETCHED), mina.read(kept)], [0, 0]);

    mina.tap(mina.find("radio", "Español"));
    mina.press("Idioma");
    mina.sees("traducciones automáticas");
    mina.finds_that(&format!("{kept}.then((count) => count == 1)"));
    home.stop_keeper();
    mina.command(chromiumoxide::cdp::browser_protocol::network::ClearBrowserCacheParams::default());
    mina.go_to(&home.secure_url());
    mina.press("Idioma");
    assert_eq!(mina.read::<u32>(FILES_FETCHED), 1);
    mina.tap(mina.find("radio", "Auto"));
    mina.find("button", "Make an island");
}

#[test]
fn a_language_whose_file_is_missing_leaves_the_game_in_english_and_says_so() {
    let home = Home::start();
    let mina = Page::open("about:blank", KOREAN);
    mina.command(AddScriptToEvaluateOnNewDocumentParams::new(
        "window.fetch = new Proxy(fetch, {
            apply: (real, it, [file, ...rest]) => real.call(it, `${file}`.replace('.txt', '.gone'), ...rest),
        })",
    ));
    mina.go_to(&home.url());
    mina.press("Language");
    mina.sees("That language did not arrive");
    mina.finds_that("document.documentElement.lang == 'en'");
}
