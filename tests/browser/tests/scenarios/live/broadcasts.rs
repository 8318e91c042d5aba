//! What the admin puts on every TV.

use isles_wire::Millis;

use super::storage::nothing_is_stored_of;
use super::*;

const OVERHEAR: &str =
    "addEventListener('message', ({ data }) => window.player = JSON.parse(data).info ?? window.player), true";
const NOTHING_OVER_IT: &str = "((frame) => {
    const { x, y, width, height } = frame.getBoundingClientRect(), shares = [0.02, 0.5, 0.98];
    const isOnTop = (across, down) => document.elementFromPoint(x + width * across, y + height * down) == frame;
    return width >= 200 && height >= 200 && shares.every((across) => shares.every((down) => isOnTop(across, down)))
        && !document.querySelector('.toast')?.offsetParent;
})(document.querySelector('.tv iframe'))";
/// A second or two of changing colours and a tone, as a WebM.
const FILM: &str = "new Promise((give) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 90 }), pen = canvas.getContext('2d');
    const context = new AudioContext(), tone = new OscillatorNode(context), microphone = context.createMediaStreamDestination();
    const stream = canvas.captureStream(), parts = [];
    tone.connect(microphone), tone.start(), stream.addTrack(microphone.stream.getTracks()[0]);
    const painter = setInterval(() => (pen.fillStyle = `hsl(${performance.now() / 5} 90% 60%)`, pen.fillRect(0, 0, 160, 90)), 50);
    const recorder = new MediaRecorder(stream, { mimeType: 'video/webm;codecs=vp8,opus' });
    recorder.ondataavailable = ({ data }) => parts.push(data) == 12 && recorder.stop();
    recorder.onstop = async () => (clearInterval(painter), give([...new Uint8Array(await new Blob(parts).arrayBuffer())]));
    recorder.start(100);
})";

fn put_on(home: &Home, id: &str, start_s: u32) {
    home.admin(Verb::Tv { link: Some(format!("youtu.be/{id}?t={start_s}")), off: false });
}

#[test]
fn a_youtube_link_reaches_a_tv_being_watched_at_everybodys_place_goes_round_and_says_what_is_wrong() {
    let home = Home::start();
    let (mina, parent) = (watching_tv(&home, Device::PHONE_UPRIGHT), admin_at_tv(&home));
    mina.stand_in_for("https://www.youtube-nocookie.com/embed/", include_str!("youtube.html"));
    mina.read::<bool>(OVERHEAR);
    parent.fill_in("YouTube link", "https://youtu.be/a-Otter_042?t=2m10s");
    parent.press("Put it on air");
    mina.sees("6 · Live");
    mina.finds_that(
        "window.player?.videoData.video_id == 'a-Otter_042' && player.currentTime >= 30 && player.currentTime < 60",
    );
    mina.finds_that(&format!("music.value < 0.01 && {NOTHING_OVER_IT}"));

    mina.press("Next channel");
    mina.finds_that("!document.querySelector('iframe')");
    let place_s: f64 = mina.read("[player.currentTime, player = null][0]");
    home.clock().skip(Millis((195.0 - place_s) as u64 * 1000));
    ["Close", "Watch TV", "Live"].iter().for_each(|name| mina.press(name));
    mina.finds_that("player?.playerState == 1 && player.currentTime > 1 && player.currentTime < 29");
    parent.press("Take it off air");
    mina.sees("That broadcast is over.");
    mina.sees("1 · ");

    put_on(&home, "Needs_a_tap", 98);
    mina.finds_that("player.videoData.video_id == 'Needs_a_tap' && player.muted && player.playerState == 1 && player.currentTime < 29");
    mina.finds_that(NOTHING_OVER_IT);
    mina.press("Sound on");
    mina.finds_that("!player.muted");
    put_on(&home, "No_embeding", 0);
    mina.sees("That video's owner lets it be watched only on YouTube itself.");
    mina.press("OK");
    mina.find("button", "Change channel");
    assert!(!mina.names("button").contains(&"Live".to_owned()));
}

#[test]
fn a_video_file_plays_muted_in_the_studio_and_with_its_sound_on_a_tv_until_it_is_taken_off_air() {
    let home = Home::start();
    let (mina, parent) = (watching_tv(&home, Device::TABLET), admin_at_tv(&home));
    parent.find("link", "Open the studio");
    let link: String = parent.read("found.href");
    let studio = parent.another_tab(&link);
    let picks = |name: &str, bytes: &[u8]| studio.choose_file(name, bytes, || studio.press("Pick a video"));
    picks("notes.webm", b"not a film");
    studio.sees("This browser cannot play that file.");
    nothing_is_stored_of(&home, &[&mina], || {
        picks("<b>Birthday.webm", &studio.read::<Vec<u8>>(FILM));
        mina.sees("6 · Live<b>Birthday");
        sees_it_move_and_hears_it(&mina);
        studio.sees("TVs showing it: 1 of 6");
        studio.finds_that("((it) => it.muted && !it.paused)(document.querySelector('video'))");
    });
    parent.tap(parent.find("link", "TV"));
    parent.sees("<b>Birthday, with 1 viewer");
    parent.press("Take it off air");
    studio.sees("It has been taken off air.");
    mina.find("button", "Change channel");
    studio.go_to(&link);
    studio.sees("This link has been used.");

    parent.find("link", "Open the studio");
    studio.command(chromiumoxide::cdp::browser_protocol::page::AddScriptToEvaluateOnNewDocumentParams::new(
        "delete HTMLMediaElement.prototype.captureStream",
    ));
    studio.go_to(&parent.read::<String>("found.href"));
    studio.sees("This browser cannot broadcast a file.");
}
