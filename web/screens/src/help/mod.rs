//! How to play, and the first minute's lesson.

mod lesson;

use isles_ui::widgets::{Tone, emoji, emoji_button, push};
use isles_ui::{Button, El, Icon, Key, Keymap, Place, Window, dom, el, t};

use crate::page::{Nook, Page, Screen};
use lesson::Lesson;

const QUESTION: Icon =
    Icon(r#"<path stroke-width="3.2" d="M7 8a5 4.7 0 1 1 7.5 4c-1.7 1-2.5 1.7-2.5 3.5M12 20.7v.1"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/help.css"));
    let lesson = Lesson::install(page);
    let window = move || Window::new("❓", t("How to play"), move || cards(page, lesson)).class("wide");
    page.ui.hud.add(Button::new(Place::IfRoom, QUESTION, t("How to play")).keys(&[Key::At("KeyH")]).opens(window()));
    let open = move || page.ui.windows.open_further(window());
    page.hooks.add(Nook::TitleButtons, move || emoji_button("❓", t("How to play"), open));
    page.hooks.add(Nook::MenuButtons, move || push("❓", t("How to play"), Tone::Plain, open));
}

/// A button as it looks on the screen, for those who cannot read its name.
fn likeness(page: &Page, button: Option<&str>, or_else: &str) -> El {
    button.and_then(|name| page.ui.hud.likeness(name)).unwrap_or_else(|| emoji(or_else))
}

fn are_moved(codes: &[&str]) -> bool {
    Keymap::in_use().with(|keymap| codes.iter().any(|&code| keymap.now(code) != code))
}

fn cards(page: &'static Page, lesson: Lesson) -> El {
    let by = |touch, mouse| if page.ui.touch.get() { touch } else { mouse };
    let naming = |codes: &[&str], words| {
        if are_moved(codes) { t("You have changed its keys. See Keyboard shortcuts.") } else { words }
    };
    let cards = [
        (
            "🚶",
            None,
            t("Walk"),
            by(
                t("Push the round stick. Push it all the way to run."),
                naming(&["KeyW", "KeyA", "KeyS", "KeyD", "KeyR"], t("Hold W, A, S, D or the arrows. Hold R to run.")),
            ),
        ),
        (
            "👀",
            None,
            t("Look around"),
            by(t("Slide a finger. Pinch to come closer."), t("Drag with the mouse. Roll its wheel to come closer.")),
        ),
        (
            "🕊️",
            Some(t("Fly")),
            t("Fly"),
            by(
                t("Then hold the arrows to go up and down."),
                naming(&["KeyF", "Space", "ShiftLeft"], t("Press F. Space goes up, and Shift goes down.")),
            ),
        ),
        (
            "🧱",
            Some(t("Build")),
            t("Build"),
            by(t("Pick a block, then tap where it goes."), t("Pick a block, then click where it goes.")),
        ),
        ("🖐️", Some(t("Pick up")), t("Pick up"), t("Takes blocks away again.")),
        ("🧸", Some(t("Toy box")), t("Toy box"), t("Every block, furniture, and stamps that make a whole house.")),
        ("↩️", Some(t("Undo")), t("Undo"), t("Oops! Takes back what you just did.")),
        ("🏠", Some(t("Take me home")), t("Take me home"), t("Lost or stuck? This brings you back.")),
        ("🧺", Some(t("Basket")), t("Gather"), t("Tap fruit and shells. Look for star pieces at night.")),
        ("🥕", None, t("Grow"), t("Plant a vegetable, water it, and tap it when it is ripe.")),
        (
            "🛋️",
            None,
            t("Sit and lie down"),
            by(
                t("Stand beside furniture and tap the top corner."),
                naming(&["KeyQ"], t("Stand beside furniture and press Q.")),
            ),
        ),
        ("🐰", None, t("Make friends"), t("Tap an animal to pet it. Feed it from the basket, and it follows you.")),
        (
            "🐴",
            None,
            t("Ride"),
            by(
                t("Stand beside a big animal and tap the top corner."),
                naming(&["KeyQ"], t("Stand beside a big animal and press Q.")),
            ),
        ),
        (
            "👊",
            None,
            t("Bop"),
            by(
                t("Go right up to a monster and tap the fist."),
                naming(&["KeyX"], t("Go right up to a monster and press X.")),
            ),
        ),
        ("🚩", None, t("Free a camp"), t("On an adventure, pop its monsters. Then stand by the flag.")),
        ("⛵", None, t("Play together"), t("Show a friend the code at the top of the screen.")),
    ];
    let of_building = [t("Fly"), t("Build"), t("Pick up"), t("Toy box"), t("Undo"), t("Grow")];
    let cards = cards.into_iter().filter(|(_, _, name, _)| page.has_building() || !of_building.contains(name));
    let card = |(picture, button, name, how)| {
        let words = el("p", "").child(el("b", "").text(name)).child(el("span", "").text(how));
        el("li", "").child(likeness(page, button, picture)).child(words)
    };
    let again = push("🎓", t("Show me how"), Tone::Go, move || {
        page.ui.windows.close();
        lesson.begin_again();
    })
    .flag("hidden", move || page.screen.get() != Screen::Island);
    el("div", "stack")
        .child(el("ul", "help-cards").children(cards.map(card)))
        .child(el("div", "row centred").child(again).children(page.hooks.fill(Nook::Help)))
}
