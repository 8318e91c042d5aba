//! Selfies, emoji and talking, on an island and at a table.

use isles_browser_tests::{Finger, Point, until};

use super::storage::nothing_is_stored_of;
use super::*;

pub const PHONE: Device = Device { width: 390, height: 760, ..Device::TABLET };

pub fn holds(page: &Page) -> Finger<'_> {
    page.finger_down(0, page.find("button", ROUND_BUTTON))
}

/// Holds the button until the microphone is shown to be running.
pub fn talks(page: &Page) -> Finger<'_> {
    let finger = holds(page);
    page.finds_that("running() == 'audio' && !!document.querySelector('.round-me.talking')");
    finger
}

fn is_at(page: &Page, place: &str) {
    page.finds_that(&format!(
        "((box) => ((x, y) => {place})(box.x + 27, box.y + 27))(document.querySelector('.round-me').getBoundingClientRect())"
    ));
}

#[test]
fn on_an_island_one_holds_the_button_and_is_heard_as_they_speak_or_from_the_relay_as_they_let_go() {
    let home = Home::start();
    let mina = spied_on(hosting_at(&home.secure_url(), Device::TABLET, &lawn(&[])));
    assert!(!mina.names("button").contains(&ROUND_BUTTON.to_owned()));
    let theo = joining(&home, &format!("code={}", mina.code()), Device { direct_route: false, ..Device::TABLET });
    let finger = holds(&theo);
    theo.sees("Voice is off.");
    finger.lift();
    ["Menu", "Voice and image"].iter().for_each(|name| mina.press(name));
    flips(&mina, "Voice");
    theo.press("Allow microphone and camera");
    theo.sees("All set!");
    theo.finds_that("asked.join() == 'audio+video' && running() == ''");
    theo.press("Done");
    mina.press("Done");
    let [minas_name, theos_name] = [&mina, &theo].map(|page| page.inspect().shown_name);

    nothing_is_stored_of(&home, &[&mina, &theo], || {
        let (before, mut finger) = (mina.find("button", ROUND_BUTTON), talks(&mina));
        finger.slide_to(mina.point_at(0.5, 0.5));
        theo.finds_that(&format!("{IS_HEARD} && clips > 10 && !!document.querySelector('.speaker-sign')"));
        let interruption = holds(&theo);
        theo.finds_that(&format!("[...document.querySelectorAll('.toast, .round-caption p')].filter((it) => it.innerText.endsWith('{minas_name} is speaking')).length == 2"));
        interruption.lift();
        finger.lift();
        mina.finds_that("running() == '' && clips == 0");
        assert_eq!(mina.find("button", ROUND_BUTTON), before);
        theo.finds_that("asked.length == 1 && !document.querySelector('.round-caption p')");

        let finger = talks(&theo);
        theo.sees("Talk, then let go to send");
        mina.sees(&format!("{theos_name} is speaking"));
        let ticks = theo.inspect().ticks;
        theo.wait_for("two seconds of speech", |seen| seen.ticks > ticks + 40);
        mina.finds_that("clips == 0");
        finger.lift();
        mina.finds_that(IS_HEARD);
        mina.finds_that("!document.querySelector('.round-caption p')");
    });

    until("Tab to reach the button", || {
        mina.press_key("Tab");
        mina.read::<bool>("document.activeElement.matches('.round-me')").then_some(()).ok_or("it has not".into())
    });
    mina.key_down("Space");
    mina.finds_that("running() == 'audio'");
    mina.key_up("Space");
    mina.finds_that("running() == '' && !document.querySelector('[role=dialog]')");

    let finger = talks(&mina);
    goes_to_the_background(&mina, true);
    mina.finds_that("running() == ''");
    goes_to_the_background(&mina, false);
    finger.lift();
    mina.read::<String>("fault = 'NotReadableError'");
    let finger = holds(&mina);
    mina.sees("Another program is using the microphone.");
    finger.lift();
    mina.press("OK");

    let finger = talks(&theo);
    home.admin(Verb::Voice { off: true });
    theo.finds_that("running() == '' && document.querySelector('.round-mic').hidden");
    finger.lift();
    ["Menu", "Voice and image"].iter().for_each(|name| mina.press(name));
    mina.sees("A grown-up has switched Voice off.");
    mina.finds_that("document.querySelector('.voice-switches .switch').disabled");
}

#[test]
fn at_a_table_emoji_float_out_of_a_head_and_a_selfie_takes_its_place_through_a_reload_until_its_player_leaves_or_image_is_off()
 {
    let home = Home::start();
    let mina = at_a_table(&home, PHONE);
    let theo = joining(&home, &format!("code={}", mina.code()), Device { touch: false, ..PHONE });
    let (theos_name, own) = (theo.inspect().shown_name, theo.find("button", ROUND_BUTTON));
    assert_eq!(theo.read::<String>("found.innerText.trim()"), theos_name[..1]);
    [ROUND_BUTTON, "🎉", "❤️"].iter().for_each(|name| theo.press(name));
    for (page, kind, Point { x, y }) in
        [(&mina, "float", mina.find("button", &theos_name)), (&theo, "float rising", own)]
    {
        page.finds_that(&format!(
            "floated.map((it) => it.sign).join() == '🎉,❤️' && floated.every((it) => it.kind == '{kind}' && Math.hypot(it.x - {x}, it.y - {y}) < 3)"
        ));
        page.finds_that("!document.querySelector('.float')");
    }

    ["Menu", "Party"].iter().for_each(|name| mina.press(name));
    assert!(mina.read::<bool>("document.querySelector('.round-perch').hidden"));
    flips(&mina, "Image");
    ["Close", "Done"].iter().for_each(|name| mina.press(name));
    theo.press("👏");
    theo.finds_that("floated.length == 3 && asked.length == 0 && !document.querySelector('video')");
    theo.press_key("Escape");
    let shows_selfies = |page: &Page, count: u32| {
        page.finds_that(&format!("[...document.querySelectorAll('.hud-button .selfie')].filter((it) => it.naturalWidth == 256 && it.naturalHeight == 256).length == {count}"));
    };
    nothing_is_stored_of(&home, &[&mina, &theo], || {
        theo.press("Take a selfie");
        let (shutter, outside) = (theo.find("button", "Take the selfie"), theo.point_at(0.5, 0.97));
        theo.finds_that(&format!(
            "running() == 'video' && document.querySelector('video').getBoundingClientRect().right < {}",
            shutter.x
        ));
        theo.tap(outside);
        theo.finds_that("running() == '' && !document.querySelector('.selfie')");
        [ROUND_BUTTON, "Take the selfie"].iter().for_each(|name| theo.press(name));
        shows_selfies(&mina, 1);
        theo.finds_that("running() == '' && document.querySelector('.round-face img')?.naturalWidth == 256");
    });
    let address = format!("{}?code={}", home.secure_url(), mina.code());
    theo.go_to(&address);
    theo.finds_that("document.querySelector('.round-face img')?.naturalWidth == 256");
    ["Menu", "Leave island"].iter().for_each(|name| theo.press(name));
    shows_selfies(&mina, 0);
    theo.go_to(&address);
    theo.press(ROUND_BUTTON);
    theo.find("button", "Take the selfie");
    assert!(theo.read::<bool>("!document.querySelector('.selfie, .round-face img')"));
    theo.press("Take the selfie");
    shows_selfies(&mina, 1);

    mina.read::<String>("fault = 'NotAllowedError'");
    mina.press(ROUND_BUTTON);
    mina.sees("The browser has blocked the camera.");
    ["👍", "Close", "Menu", "Party"].iter().for_each(|name| mina.press(name));
    flips(&mina, "Image");
    [&mina, &theo].into_iter().for_each(|page| page.finds_that("!document.querySelector('.selfie, .round-face img')"));
}

#[test]
fn the_button_is_dragged_to_any_edge_but_no_corner_is_remembered_and_fades_under_a_carried_card() {
    let home = Home::start();
    let mina = at_a_table(&home, PHONE);
    // However slow this machine is, a press then never turns into a hold before the finger moves.
    mina.evaluate(
        "void ((real) => setTimeout = (...given) => window.event?.type == 'pointerdown' ? 0 : real(...given))(setTimeout)",
    )
    .unwrap();
    let drops_at = |x: f64, y: f64| mina.drag(mina.find("button", ROUND_BUTTON), Point { x, y });
    drops_at(200.0, 720.0);
    is_at(&mina, "x == 200 && y == 729");
    drops_at(5.0, 25.0);
    is_at(&mina, "x == 31 && y > 90 && y < 120");
    drops_at(300.0, 350.0);
    mina.window_is(None);
    mina.is_saved();
    mina.go_to(&home.secure_url());
    mina.reopen_island();
    is_at(&mina, "x == 359 && y == 350");

    let (button, mut finger) =
        (mina.find("button", ROUND_BUTTON), mina.finger_down(0, mina.find("image", "Face-down card")));
    finger.slide_to(button);
    mina.finds_that(&format!(
        "getComputedStyle(document.querySelector('.round-perch')).opacity < 0.5 && !document.elementFromPoint({}, {}).closest('.round-me')",
        button.x, button.y
    ));
    finger.lift();
    mina.window_is(None);
}
