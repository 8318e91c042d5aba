//! Dragging among 500 pieces. `scripts/bench table` builds what it needs, and runs it.

use std::thread;
use std::time::{Duration, Instant};

use isles_browser_tests::{Device, Game, Home, Page, Player, Point, until};

const PIECES: usize = 500;
const DRAG: Duration = Duration::from_secs(5);
const DROPS: usize = 21;

/// Notes when each frame begins.
const WATCH_FRAMES: &str =
    "window.times = []; void (function note(time) { times.push(time); requestAnimationFrame(note); })()";
/// From a finger's lifting until the frame that shows the result has been drawn.
const WATCH_DROPS: &str = "window.drops = []; addEventListener('pointerup', (event) =>
    requestAnimationFrame(() => setTimeout(() => drops.push(performance.now() - event.timeStamp))), true)";

fn main() {
    let home = Home::start();
    let page = Page::open(&home.url(), Device { width: 820, height: 1_180, ..Device::TABLET });
    page.press("Games night");
    page.arrives_as("host");
    ["Close", "Menu", "Game"].iter().for_each(|button| page.press(button));
    let ranks = "A 2 3 4 5 6 7 8 9 10";
    let game = format!(
        "game: Many\ntable: 1900 x 1900\npile: All\nat: 0, 0\nlayout: spread\nsuit: {} x red ♥ {ranks}\nsuit: black ♠ {ranks}",
        PIECES / 10 - 1
    );
    page.choose_file("many.txt", game.as_bytes(), || page.press("Open a game file"));
    until("every piece", || {
        let count = page.evaluate("document.querySelectorAll('.world .piece').length")?;
        (count == PIECES).then_some(()).ok_or(count.to_string())
    });
    let (card, bare) = (page.find("image", "10 ♠"), page.point_at(0.75, 0.67));
    [WATCH_FRAMES, WATCH_DROPS].iter().for_each(|script| _ = page.evaluate(script).expect("a page"));
    println!("table.drag_frame_ms\t{:.1}", slow_frame_ms(&page, card, ".ghost .piece"));

    let mut card = card;
    page.evaluate("drops.length = 0").expect("a page");
    for drop in 1..=DROPS {
        let to = Point { x: card.x + if drop % 2 == 0 { 60.0 } else { -60.0 }, ..card };
        page.drag(card, to);
        until("the drop", || (page.evaluate("drops.length")? == drop).then_some(()).ok_or(String::new()));
        card = to;
    }
    println!("table.drop_ms\t{:.1}", percentile(&page, "drops", 50));
    println!("table.pan_frame_ms\t{:.1}", slow_frame_ms(&page, bare, ".world:not(.flying)"));
}

/// The 95th percentile of the gaps between frames, while a finger goes to and fro and `proof` is on the page.
fn slow_frame_ms(page: &Page, from: Point, proof: &str) -> f64 {
    thread::sleep(Duration::from_secs(2));
    let mut finger = page.finger_down(0, from);
    let (began, away) = (Instant::now(), Point { x: from.x - 150.0, y: from.y - 40.0 });
    page.evaluate("times.length = 0").expect("a page");
    while began.elapsed() < DRAG {
        [away, from].into_iter().for_each(|to| finger.slide_to(to));
    }
    assert_eq!(page.evaluate(&format!("!!document.querySelector({proof:?})")), Ok(true.into()));
    let gap = percentile(page, "times.slice(1).map((time, place) => time - times[place])", 95);
    finger.lift();
    gap
}

fn percentile(page: &Page, list: &str, percent: u8) -> f64 {
    let pick = format!("((all) => all.sort((a, b) => a - b)[Math.floor(all.length * {percent} / 100)])({list})");
    page.evaluate(&pick).expect("a page").as_f64().expect("a number")
}
