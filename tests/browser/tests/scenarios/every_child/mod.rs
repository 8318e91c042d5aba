//! Playing without reading, hearing, a mouse or a steady stomach.

mod comfort;
mod gamepad;
mod keys;
pub mod reading;

use isles_browser_tests::{Page, Player};

/// From an island.
pub fn opens_comfort(page: &Page) {
    ["Menu", "Settings", "Comfort"].into_iter().for_each(|button| page.press(button));
}

/// A script for the name of whatever has the focus.
pub const FOCUSED: &str = "((it) => it.ariaLabel ?? [...it.childNodes].filter((part) => part.ariaHidden != 'true')
    .map((part) => part.textContent).join(''))(document.activeElement)";
