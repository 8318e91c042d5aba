//! What windows are made of. Each has a picture ahead of its words, for those who cannot read yet.

use std::rc::Rc;

use crate::signals::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::keyboard::is_composing;
use crate::{El, Icon, el};

/// A button's colour, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Go,
    Stop,
    Sky,
    Sun,
}

impl Tone {
    fn name(self) -> &'static str {
        match self {
            Tone::Plain => "plain",
            Tone::Go => "go",
            Tone::Stop => "stop",
            Tone::Sky => "sky",
            Tone::Sun => "sun",
        }
    }
}

pub fn emoji(emoji: &str) -> El {
    el("span", "emoji").decorative().text(emoji)
}

pub fn picture(url: &str) -> El {
    el("img", "picture").attr("alt", "").attr("draggable", "false").attr("src", url)
}

pub fn push(picture: &str, name: &str, tone: Tone, act: impl Fn() + 'static) -> El {
    let button = el("button", "push").attr("data-tone", tone.name());
    button.child(emoji(picture)).child(el("span", "").text(name)).on_click(act)
}

/// A round button whose name is only spoken or pointed at.
pub fn emoji_button(picture: &str, name: &str, act: impl Fn() + 'static) -> El {
    round(name).child(emoji(picture)).on_click(act)
}

pub fn icon_button(icon: Icon, name: &str, act: impl Fn() + 'static) -> El {
    round(name).child(icon.view()).on_click(act)
}

fn round(name: &str) -> El {
    el("button", "push round").named(name).attr("title", name)
}

/// For a card that shows more than its name: the button lies over it, so that a screen reader still gets the rest.
/// Its click reaches the card.
pub fn card(class: &str, name: &str) -> El {
    card_with(class, |button| button.named(name))
}

/// The same where the button has more than a name, which `describe` gives it.
pub fn card_with(class: &str, describe: impl FnOnce(El) -> El) -> El {
    el("div", &format!("covered {class}")).child(describe(el("button", "cover")))
}

/// A hint in a button's corner that is no part of its name, such as its key.
pub fn corner_mark(tag: &'static str, class: &str, mark: &str) -> El {
    el(tag, class).decorative().attr("data-mark", mark)
}

pub fn switch(
    picture: &str,
    name: &str,
    is_on: impl Fn() -> bool + Copy + 'static,
    set: impl Fn(bool) + 'static,
) -> El {
    el("button", "switch")
        .attr("role", "switch")
        .state("aria-checked", is_on)
        .child(emoji(picture))
        .child(el("span", "grow").text(name))
        .child(el("span", "knob").decorative())
        .on_click(move || set(!is_on()))
}

/// One of a few, each with its picture and name.
pub fn choice<T: Copy + PartialEq + 'static>(name: &str, chosen: Signal<T>, options: Vec<(T, El, &str)>) -> El {
    let options = options.into_iter().map(|(option, picture, name)| {
        el("button", "option")
            .attr("role", "radio")
            .state("aria-checked", move || chosen.get() == option)
            .child(picture)
            .child(el("span", "").text(name))
            .on_click(move || chosen.set(option))
    });
    el("div", "choice").attr("role", "radiogroup").named(name).children(options)
}

/// One line of text. `enter` hears the Enter key, but not the one that confirms a Korean or Japanese word.
pub fn field(name: &str, text: Signal<String>, most_chars: usize, enter: impl Fn() + 'static) -> El {
    bound(el("input", "field").named(name), text, most_chars)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on("keydown", move |event: KeyboardEvent| {
            if event.key() == "Enter" && !is_composing(&event) && !event.repeat() {
                event.prevent_default();
                enter();
            }
        })
}

/// Several lines. `question` is its name, and shows while it is empty.
pub fn text_area(question: &str, text: Signal<String>, most_chars: usize) -> El {
    bound(el("textarea", "field").named(question).attr("placeholder", question), text, most_chars)
}

fn bound(field: El, text: Signal<String>, most_chars: usize) -> El {
    // A text area's `value` is read and written as an input's is.
    let input: Rc<HtmlInputElement> = Rc::new(field.node().unchecked_into());
    let shown = Rc::clone(&input);
    create_effect(move || {
        // Writing back what is there already would break off a word being composed.
        text.with(|text| {
            if shown.value() != *text {
                shown.set_value(text);
            }
        });
    });
    field
        .attr("maxlength", &most_chars.to_string())
        .attr("dir", "auto")
        .on("input", move |_: Event| text.set(input.value()))
}

/// From 0 to 100.
pub fn slider(picture: &str, name: &str, percent: Signal<u8>) -> El {
    let range = el("input", "").attr("type", "range").attr("step", "10").named(name);
    let input: HtmlInputElement = range.node().unchecked_into();
    input.set_value_as_number(percent.get_untracked().into());
    let range = range
        .attr_with("style", move || Some(format!("--full:{}%", percent.get())))
        .on("input", move |_: Event| percent.set(input.value_as_number() as u8));
    el("label", "switch slider").child(emoji(picture)).child(el("span", "").text(name)).child(range)
}

/// A button that asks for a file. `accept` may be empty.
pub fn file_button(picture: &str, name: &str, accept: &str, chosen: impl Fn(web_sys::File) + 'static) -> El {
    let chooser = el("input", "").attr("type", "file").attr("accept", accept).attr("hidden", "");
    let input: HtmlInputElement = chooser.node().unchecked_into();
    let opener = input.clone();
    let take = move |_: Event| {
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&chosen);
        input.set_value("");
    };
    let button = push(picture, name, Tone::Sky, move || opener.click());
    el("div", "file-button").child(chooser.on("change", take)).child(button)
}

/// What stands where there is nothing to show.
pub fn nothing(picture: &str, words: &str) -> El {
    el("p", "note nothing").child(emoji(picture)).text(words)
}

pub fn heading(picture: &str, text: &str) -> El {
    el("h3", "").child(emoji(picture)).text(text)
}

/// What a player typed, kept from turning the words around it the other way.
pub fn typed(class: &str, text: &str) -> El {
    el("bdi", class).text(text)
}
