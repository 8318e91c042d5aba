//! Each digit of a code has a picture, so that a child who knows no numbers can copy it from a friend's screen.

use isles_ui::widgets::emoji;
use isles_ui::{El, el};
use isles_wire::Code;

const PICTURES: [&str; 10] = ["🌙", "🍎", "🐟", "⭐", "🌸", "🐰", "🚀", "🍌", "🐢", "🎈"];
pub(crate) const DIGITS: usize = 6;

pub(crate) fn digit(digit: char) -> [El; 2] {
    let picture = digit.to_digit(10).map_or("", |number| PICTURES[number as usize]);
    [emoji(picture), el("b", "").text(&digit.to_string())]
}

/// `count` tiles, empty where `digits` has run out.
pub(crate) fn tiles(digits: &str, count: usize) -> impl Iterator<Item = El> + use<> {
    let digits: Vec<char> = digits.chars().collect();
    (0..count).map(move |place| match digits.get(place) {
        Some(&typed) => el("span", "code-tile").children(digit(typed)),
        None => el("span", "code-tile empty"),
    })
}

pub(crate) fn view(code: Code) -> El {
    let digits = code.to_string();
    el("div", "code keeps-shape").attr("role", "img").named(&digits).children(tiles(&digits, DIGITS))
}

pub(crate) fn code_in_link(link: &str) -> Option<&str> {
    link.split(['?', '&', '#']).find_map(|part| part.strip_prefix("code="))
}
