//! A headless browser has no voices, so a script stands in for them and notes what is said.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use super::opens_comfort;
use crate::lawn::*;

/// `voices` is a script for a list of them.
fn has_voices(page: &Page, voices: &str) {
    let stand_in = format!(
        "window.spoken = [];
        window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
        Object.defineProperty(window, 'speechSynthesis', {{ configurable: true, value: {{
            getVoices: () => {voices}, speaking: false, cancel() {{}},
            speak: (line) => spoken.push(`${{line.voice.name}}: ${{line.text}}`),
        }} }}), true"
    );
    page.evaluate(&stand_in).unwrap();
}

const FAR_AWAY: &str = "{ name: 'Server', lang: 'en-US', localService: false, default: true }";
const KOREAN: &str = "{ name: 'Yuna', lang: 'ko-KR', localService: true, default: false }";
const ENGLISH: &str = "{ name: 'Sam', lang: 'en-GB', localService: true, default: false }";

/// From an island.
pub fn is_read_to(page: &Page) {
    has_voices(page, &format!("[{ENGLISH}]"));
    opens_comfort(page);
    page.tap(page.find("switch", "Read aloud"));
    page.press("Close");
}

#[track_caller]
pub fn hears(page: &Page, words: &str) {
    page.finds_that(&format!("spoken.includes('Sam: ' + {words:?}) || spoken"));
}

#[test]
fn hints_talk_and_buttons_are_read_aloud_once_each_by_a_voice_on_the_device() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    has_voices(&mina, &format!("[{FAR_AWAY}, {KOREAN}, {ENGLISH}]"));
    mina.press("Read aloud");
    hears(&mina, "Push the round stick to walk.");

    let kai = Page::open(&home.url(), Device::COMPUTER);
    kai.visit(&mina);
    for line in ["Come and see 🏰", "Over here"] {
        kai.press_key("KeyT");
        kai.find("textbox", "What to say");
        kai.type_text(line);
        kai.press_key("Enter");
        hears(&mina, &format!("{} {}", kai.inspect().shown_name, line.trim_end_matches(" 🏰")));
    }
    assert_eq!(mina.read::<u32>("spoken.filter((line) => /Come and see|round stick/.test(line)).length"), 2);

    mina.press("Invite a friend");
    let digits: String = mina.code().to_string().chars().flat_map(|digit| [digit, ' ']).collect();
    hears(&mina, &format!("{digits}Your friend taps Visit a friend, and then these six."));
    mina.press("Close");

    mina.press("Menu");
    hears(&mina, "Menu");
    mina.press("How to play");
    mina.tap(mina.read(
        "(({ x, y }) => ({ x: x + 9, y: y + 9 }))(document.querySelector('.help-cards p').getBoundingClientRect())",
    ));
    hears(&mina, "Walk Push the round stick. Push it all the way to run.");
}

#[test]
fn with_only_a_voice_that_needs_a_server_nothing_is_read_and_the_switch_says_why() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::TABLET, &[]);
    has_voices(&mina, &format!("[{FAR_AWAY}, {KOREAN}]"));
    opens_comfort(&mina);
    mina.tap(mina.find("switch", "Read aloud"));
    mina.sees("This device has no voice for this language.");
    assert_eq!(mina.read::<Vec<String>>("spoken"), [""; 0]);
}
