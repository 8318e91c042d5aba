//! Reading the tabletop as a player sees it.

use isles_browser_tests::{Page, Player, Point, until};

use crate::lawn::*;

pub const LEFT_HAND: &str = "[data-drop=left]";
pub const RIGHT_HAND: &str = "[data-drop=right]";
pub const TABLE: &str = ".world";

fn names_in(within: &str) -> String {
    format!(
        "[...document.querySelectorAll('{within} .piece')]
            .sort((a, b) => a.parentNode.style.zIndex - b.parentNode.style.zIndex).map((it) => it.ariaLabel)"
    )
}

pub fn pieces_in(page: &Page, within: &str) -> Vec<String> {
    page.read(&names_in(within))
}

/// From the bottom up, or from the left.
#[track_caller]
pub fn shows(page: &Page, within: &str, names: &[&str]) {
    page.finds_that(&format!("{}.join() == {:?}", names_in(within), names.join(",")));
}

#[track_caller]
pub fn has_selected(page: &Page, names: &[&str]) {
    shows(page, ":is(.world, .band.mine) :is(.sprite, .slot).selected >", names);
}

/// The middle of what this selector finds, once the camera and the pieces have come to rest.
#[track_caller]
pub fn middle_of(page: &Page, selector: &str) -> Point {
    page.finds_that(&format!("!!document.querySelector({selector:?}) && !document.querySelector('.tabletop').getAnimations({{ subtree: true }}).some((it) => it.effect.getComputedTiming().endTime < Infinity)"));
    page.read(&format!(
        "((it) => ({{ x: it.x + it.width / 2, y: it.y + it.height / 2 }}))(document.querySelector({selector:?}).getBoundingClientRect())"
    ))
}

#[track_caller]
pub fn piece(page: &Page, name: &str) -> Point {
    page.find("image", name)
}

pub fn beside(at: Point, x: f64, y: f64) -> Point {
    Point { x: at.x + x, y: at.y + y }
}

pub fn apart(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

/// In pixels.
pub fn width_of_the_table(page: &Page) -> f64 {
    middle_of(page, ".mat.shared");
    page.read("document.querySelector('.mat.shared').getBoundingClientRect().width")
}

/// Waits until just these buttons are in a place, such as `.table .top .end`. `-` marks a dimmed one, `+` an active one.
#[track_caller]
pub fn stand(page: &Page, place: &str, names: &[&str]) {
    let look = format!(
        "[...document.querySelectorAll('.band{place} .hud-button:not(.gone)')].filter((it) => it.offsetParent)
            .map((it) => it.querySelector('.cover') ?? it)
            .map((it) => (it.ariaDisabled == 'true' ? '-' : it.ariaPressed ? '+' : '') + it.ariaLabel)"
    );
    until(&format!("{names:?} in {place}"), || {
        let seen = page.evaluate(&look)?;
        (seen == serde_json::json!(names)).then_some(()).ok_or(seen.to_string())
    });
}

pub fn button(name: &str) -> String {
    format!(".tabletop .hud button[aria-label='{name}']")
}

/// In degrees clockwise, on the table.
#[track_caller]
pub fn is_turned(page: &Page, name: &str, degrees: u32) {
    page.finds_that(&format!(
        "document.querySelector(`.world [aria-label='{name}']`)?.parentNode.style.rotate == '{degrees}deg'"
    ));
}

#[track_caller]
pub fn long_press_says(page: &Page, name: &str, words: &str) {
    let finger = page.finger_down(0, middle_of(page, &button(name)));
    page.finds_that(&format!("document.querySelector('.tip')?.textContent.includes({words:?})"));
    finger.lift();
}
