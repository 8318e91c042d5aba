//! What there is to read. It goes by the roles that a screen reader goes by, so no feature has to know of it.

use isles_ui::dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

/// What turns up by itself: a window's title, a question, a notice, a hint, talk, a sign, or a button's name.
const NEWS: &str = "[role=dialog] > header h2, [role=alertdialog] > p, [role=status], [role=alert], [aria-live=polite], \
    [role=log] p, [role=tooltip]";
const MOST_CHARS: usize = 1_000;

pub(super) fn news() -> Vec<String> {
    let is_news = |it: &web_sys::HtmlElement| dom::is_shown(it) && dom::around(it, "[inert]").is_none();
    let lines = dom::all(NEWS).into_iter().filter(is_news).map(|it| inside(&it));
    lines.filter(|line| line.chars().any(char::is_alphabetic)).collect()
}

/// A countdown or a score is read once, not at every change.
pub(super) fn gist(line: &str) -> String {
    line.chars().filter(|letter| !letter.is_ascii_digit()).collect()
}

/// With the rest of a card, such as a price.
pub(super) fn name_of(element: &Element) -> String {
    let name = element.get_attribute("aria-label").map_or_else(|| inside(element), |label| speakable(&label));
    let card = element.parent_element().filter(|_| element.class_name() == "cover").map(|card| inside(&card));
    match card {
        Some(more) if !name.contains(&more) => format!("{name}. {more}"),
        _ => name,
    }
}

fn inside(element: &Element) -> String {
    let mut text = String::new();
    gather(element, &mut text);
    speakable(&text)
}

fn gather(parent: &Node, text: &mut String) {
    for node in std::iter::successors(parent.first_child(), Node::next_sibling) {
        match node.dyn_ref::<Element>() {
            Some(it) if it.matches("[aria-hidden=true], [hidden], button, kbd") == Ok(true) => {}
            Some(it) => {
                text.push(' ');
                gather(it, text);
                text.push(' ');
            }
            None if node.node_type() == Node::TEXT_NODE => text.extend(node.text_content()),
            None => {}
        }
    }
}

/// Without pictures and arrows, whose long official names a voice would read out.
fn speakable(text: &str) -> String {
    let is_a_picture =
        |letter: &char| matches!(*letter, '\u{200d}' | '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..);
    let text: String = text.chars().filter(|letter| !is_a_picture(letter)).take(MOST_CHARS).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_are_left_out_and_words_of_any_language_kept() {
        assert_eq!(speakable(" Mina  👋 ¡Hola, 안녕! ❤️ 🧑‍🤝‍🧑"), "Mina ¡Hola, 안녕!");
        assert_eq!(speakable("🎉"), "");
    }

    #[test]
    fn a_line_that_only_counts_down_is_the_same_news() {
        assert_eq!(gist("Hide! 10 seconds left"), gist("Hide! 9 seconds left"));
        assert_ne!(gist("Hide!"), gist("Seek!"));
    }
}
