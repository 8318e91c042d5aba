//! The bag, the journal and the signs that have been read.

use isles_features::worlds::Belongings;
use isles_ui::widgets::{emoji, heading, typed};
use isles_ui::{Button, El, Icon, Key, Pad, Place, State, Window, el, number, t};
use isles_worlds::Stack;

use super::polite;
use crate::page::Page;

const BAG: Icon = Icon(
    r#"<path d="M9 6V5a3 3 0 0 1 6 0v1M5 12a6 6 0 0 1 6-6h2a6 6 0 0 1 6 6v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2z"/>
    <path class="solid" d="M9 14h6v3.5H9z"/>"#,
);
/// An empty bag still shows its pockets.
const FEWEST_POCKETS: usize = 4;

pub(super) fn install(page: &'static Page) {
    let mine = page.select(|island, me| island.get::<Belongings>(&me).cloned().unwrap_or_default());
    let window = Window::new("🎒", t("Bag and journal"), move || {
        el("div", "stack").children_with(move || mine.with(contents))
    });
    let button =
        Button::new(Place::BottomLeft, BAG, t("Bag and journal")).keys(&[Key::At("KeyE")]).pad(Pad::Y).sharing();
    page.ui.hud.add(button.state(move || State::shown_if(page.is_in_a_world())).opens(window.class("bag")));
}

fn contents(Belongings { bag, journal, records }: &Belongings) -> Vec<El> {
    let spare =
        (bag.len()..bag.len().next_multiple_of(FEWEST_POCKETS).max(FEWEST_POCKETS)).map(|_| el("li", "").decorative());
    let entries = journal.iter().rev().map(|entry| el("li", "").child(typed("", &polite(entry))));
    let records = records.iter().rev().map(|(_, name, text)| {
        el("li", "").child(el("b", "").child(typed("", &polite(name)))).child(typed("", &polite(text)))
    });
    vec![
        el("ul", "bag-things").named(t("Bag")).children(bag.iter().map(thing)).children(spare),
        heading("📖", t("Journal")),
        list("journal", t("Journal"), entries.collect(), t("Nothing is written here yet.")),
        heading("📜", t("Signs you have read")),
        list("records", t("Signs you have read"), records.collect(), t("Walk up to a sign and read it.")),
    ]
}

fn thing(Stack { item, name, picture, count }: &Stack) -> El {
    let from_afar =
        item.is_none().then(|| el("span", "from-afar").attr("role", "img").named(t("From another world")).text("🌀"));
    el("li", "")
        .child(emoji(picture))
        .child(typed("", &polite(name)))
        .child(el("b", "").text(&format!("×{}", number((*count).into()))))
        .children(from_afar)
}

fn list(class: &str, name: &str, lines: Vec<El>, if_none: &str) -> El {
    if lines.is_empty() { el("p", "note").text(if_none) } else { el("ul", class).named(name).children(lines) }
}
