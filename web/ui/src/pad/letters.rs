//! The board of letters with which a gamepad types into a field.

use crate::signals::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::hangul;
use crate::widgets::{Tone, push};
use crate::{El, Ui, el, language, t};

/// Each has its keys as they are, and with Capitals on.
const LATIN: [&str; 2] =
    ["1234567890áqwertyuiopéasdfghjklñízxcvbnm,.óú", "!?@#&*+_'/ÁQWERTYUIOPÉASDFGHJKLÑÍZXCVBNM-:ÓÚ"];
const KOREAN: [&str; 2] = [
    "1234567890?ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅖㅁㄴㅇㄹㅎㅗㅓㅏㅣㅒㅉㅋㅌㅊㅍㅠㅜㅡㄲㄸㅃㅆ",
    "!~@#&*+_,.-ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅖㅁㄴㅇㄹㅎㅗㅓㅏㅣㅒㅉㅋㅌㅊㅍㅠㅜㅡㄲㄸㅃㅆ",
];
const KEYS: usize = 44;
const MIDDLE_KEY: usize = 26;

/// The field that is being typed into.
#[derive(Clone, Copy)]
pub(super) struct Letters(Signal<Option<HtmlInputElement>>);

impl Letters {
    pub fn new() -> Letters {
        Letters(create_signal(None))
    }

    pub fn is_open(self) -> bool {
        self.0.with(Option::is_some)
    }

    /// A text area's `value` is read and written as an input's is.
    pub fn open_for(self, field: HtmlElement) {
        self.0.set(Some(field.unchecked_into()));
    }

    pub fn close(self) {
        if let Some(field) = self.0.get_clone_untracked() {
            self.0.set(None);
            Event::new("change").iter().for_each(|event| _ = field.dispatch_event(event));
            _ = field.focus();
        }
    }
}

pub(crate) fn view(ui: &'static Ui) -> El {
    let letters = ui.gamepad.letters;
    // Its field goes with its window, and a keyboard or a finger has no use for it.
    create_effect(move || {
        ui.windows.track();
        ui.gamepad.is_in_use.track();
        untrack(|| letters.close());
    });
    el("div", "layer").children_with(move || letters.0.get_clone().map(|field| untrack(|| board(letters, field))))
}

fn board(letters: Letters, field: HtmlInputElement) -> El {
    let (name, is_secret) = (field.get_attribute("aria-label").unwrap_or_default(), field.type_() == "password");
    let (text, is_shifted, field) = (create_signal(field.value()), create_signal(false), create_signal(field));
    let change = move |change: &dyn Fn(&mut String)| {
        let field = field.get_clone();
        let mut typed = field.value();
        change(&mut typed);
        if typed.encode_utf16().count() <= field.max_length() as usize {
            field.set_value(&typed);
            Event::new("input").iter().for_each(|event| _ = field.dispatch_event(event));
            text.set(field.value());
        }
    };
    let is_korean = create_signal(language() == "ko" && !is_secret);
    // What the field already held takes no more letters into its last syllable.
    let has_begun = create_signal(false);
    let add = move |typed: &mut String, letter| {
        if has_begun.replace(true) { hangul::push(typed, letter) } else { typed.push(letter) }
    };
    let key = |place: usize| {
        let keys = move || (if is_korean.get() { KOREAN } else { LATIN })[usize::from(is_shifted.get())];
        let letter = move || keys().chars().nth(place).unwrap_or(' ');
        let key = el("button", "push").text_with(move || letter().into());
        let key = key.on_click(move || change(&|typed| add(typed, letter())));
        if place == MIDDLE_KEY { key.focused() } else { key }
    };
    let shown = move || text.with(|text| if is_secret { "•".repeat(text.chars().count()) } else { text.clone() });
    let shift = push("A?!", t("Capitals"), Tone::Sky, move || is_shifted.set(!is_shifted.get()));
    let korean = push("한", t("Korean"), Tone::Sky, move || is_korean.set(!is_korean.get()));
    let rub_out = move || {
        has_begun.set(true);
        change(&hangul::pop);
    };
    let others = el("div", "row")
        .child(shift.state("aria-pressed", move || is_shifted.get()))
        .child(korean.state("aria-pressed", move || is_korean.get()))
        .child(push("␣", t("Space"), Tone::Plain, move || change(&|typed| typed.push(' '))))
        .child(push("⌫", t("Rub out"), Tone::Sun, rub_out))
        .child(push("👍", t("Done"), Tone::Go, move || letters.close()));
    let panel = el("section", "panel letter-board")
        .attr("role", "dialog")
        .named(&name)
        .child(el("p", "").child(el("small", "").text(&name)).child(el("bdi", "").text_with(shown)))
        .child(el("div", "letter-keys keeps-shape").children((0..KEYS).map(key)))
        .child(others);
    el("div", "shade").child(panel)
}
