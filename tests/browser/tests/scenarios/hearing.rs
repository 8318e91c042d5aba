//! Sounds, music and the island's song. The tests listen in on what the page hands to the browser's audio.

use isles_art::sound::{Sound, samples};
use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

/// Notes the length of each buffer that is started, and each audio element that is played.
pub const LISTEN: &str = "window.heard = []; window.players = [];
    const start = AudioBufferSourceNode.prototype.start, play = HTMLMediaElement.prototype.play;
    AudioBufferSourceNode.prototype.start = function (at) { heard.push(this.buffer.length); window.speaker = this.context; start.call(this, at) };
    HTMLMediaElement.prototype.play = function () { players.push(this); return play.call(this) }; true";
/// Every bar of music is longer than two seconds, and every sound shorter.
const BARS: &str = "heard.filter((samples) => samples > 48000).length";
const SONG_IS_PLAYING: &str = "players.some((one) => !one.paused && one.currentTime > 0.1)";

/// Since [`LISTEN`] was run.
#[track_caller]
pub fn hears(page: &Page, sound: Sound) {
    page.finds_that(&format!("heard.includes({})", samples(sound.notes()).len()));
}

fn listening(home: &Home, device: Device) -> Page {
    let page = Page::open(&home.url(), device);
    page.find("button", "My islands");
    page.read::<bool>(LISTEN);
    page
}

fn picks_song(page: &Page, name: &str, bytes: &[u8], answer: &str) {
    page.choose_file(name, bytes, || page.press("Pick a song"));
    page.sees(answer);
}

/// Silent frames of 128 kbit/s, 38 to a second.
fn mp3(frames: usize) -> Vec<u8> {
    [[0xff, 0xfb, 0x90, 0].as_slice(), &[0; 413]].concat().repeat(frames)
}

#[test]
fn music_plays_acts_have_their_own_sounds_a_tap_wakes_the_speaker_and_the_volumes_are_kept() {
    let home = Home::start();
    let mina = listening(&home, Device::COMPUTER);
    mina.press("My islands");
    mina.open_file(&lawn_with(&[]));
    mina.arrives_as("host");
    mina.finds_that(&format!("{BARS} >= 2"));
    let makes = |sound: Sound, act: &dyn Fn()| {
        // A sound is not repeated within 50 ms by the speaker's clock, which can lag on a busy machine.
        let now_s: f64 = mina.read("speaker.currentTime");
        mina.finds_that(&format!("speaker.currentTime > {now_s} + 0.1"));
        mina.read::<u32>("heard.length = 0");
        act();
        hears(&mina, sound);
    };
    makes(Sound::Click, &|| mina.tap(mina.top_of([2, -1, 2])));
    makes(Sound::Pop, &|| mina.press_key("KeyZ"));
    makes(Sound::Jump, &|| mina.press_key("Space"));
    hears(&mina, Sound::Thump);
    makes(Sound::Press, &|| mina.press_key("Digit2"));

    mina.read::<bool>("speaker.suspend(), true");
    mina.finds_that("speaker.state == 'suspended'");
    mina.press("Menu");
    mina.finds_that("speaker.state == 'running'");

    let volumes = "[...document.querySelectorAll('[type=range]')].map((one) => one.value).join()";
    mina.press("Settings");
    mina.finds_that(&format!("{volumes} == '50,80'"));
    let middle = mina.find("slider", "Music");
    mina.drag(middle, isles_browser_tests::Point { x: 1.0, ..middle });
    mina.finds_that(&format!("{volumes} == '0,80'"));
    mina.is_saved();
    mina.go_to(&home.url());
    mina.press("Settings");
    mina.finds_that(&format!("{volumes} == '0,80'"));
}

#[test]
fn the_owners_song_is_heard_by_friends_stopped_for_all_and_played_again_next_time() {
    for (owners, guests) in EACH_WAY_ROUND {
        share_a_song(owners, guests);
    }
}

fn share_a_song(owners: Device, guests: Device) {
    let home = Home::start();
    let (mina, theo) = (listening(&home, owners), listening(&home, guests));
    mina.make_island();
    theo.visit(&mina);
    mina.press("Menu");
    mina.press("Settings");
    picks_song(&mina, "homework.mp3", b"2 + 2 = 4", "That file is not an MP3 song.");
    picks_song(&mina, "opera.mp3", &mp3(21_000), "That song is too big.");
    picks_song(&mina, "<b>Happy_tune.mp3", &mp3(400), "<b>Happy tune");
    [&mina, &theo].into_iter().for_each(|page| page.finds_that(SONG_IS_PLAYING));
    mina.press("Island music");
    [&mina, &theo].into_iter().for_each(|page| page.finds_that("players.every((one) => one.paused)"));
    theo.read::<u32>("heard.length = 0");
    theo.finds_that(&format!("{BARS} > 0"));

    picks_song(&mina, "second.mp3", &mp3(200), "second");
    mina.press("Back");
    mina.press("Leave island");
    theo.arrives_as("host");
    theo.leave();
    mina.finds_that("players.every((one) => one.paused)");
    mina.reopen_island();
    mina.finds_that(SONG_IS_PLAYING);
    theo.finds_that("players.every((one) => one.paused)");
    theo.visit(&mina);
    theo.finds_that(SONG_IS_PLAYING);
}
