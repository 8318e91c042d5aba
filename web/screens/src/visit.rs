//! Visit a friend: by the keypad, or by an address with `?code=`.

use isles_ui::widgets::{Tone, field, icon_button, push};
use isles_ui::{El, Icon, Window, dom, el, t};
use isles_wire::Code;
use sycamore::prelude::*;

use crate::page::code_pictures::{self, DIGITS};
use crate::page::{Nook, Page};

const RUB_OUT: Icon = Icon(r#"<path d="M20 12H5M11 6l-6 6 6 6"/>"#);
/// Room for a pasted invitation link.
const PASTED_CHARS: usize = 300;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/visit.css"));
    let window = move || Window::new("⛵", t("Visit a friend"), move || keypad(page)).class("visit");
    page.hooks.add(Nook::WaysToPlay, move || {
        push("⛵", t("Visit a friend"), Tone::Sky, move || page.ui.windows.open(window()))
    });
    dom::spawn(async move { follow_invitation(page) });
}

fn follow_invitation(page: &'static Page) {
    let query = dom::window().location().search().unwrap_or_default();
    match code_in_link(&query).map(str::parse) {
        Some(Ok(code)) => page.visit(code),
        Some(Err(_)) => page.ui.windows.tell("🔎", t("That link has no six-digit code. Ask your friend for it again.")),
        None => {}
    }
}

fn code_in_link(link: &str) -> Option<&str> {
    link.split(['?', '&', '#']).find_map(|part| part.strip_prefix("code="))
}

/// The code in whatever was typed or pasted. A Japanese or Korean keyboard may type its digits full width.
fn digits_of(typed: &str) -> String {
    let digit = |typed: char| match typed {
        '0'..='9' => Some(typed),
        '０'..='９' => char::from_digit(u32::from(typed) - u32::from('０'), 10),
        _ => None,
    };
    code_in_link(typed).unwrap_or(typed).chars().filter_map(digit).take(DIGITS).collect()
}

fn keypad(page: &'static Page) -> El {
    let typed = create_signal(String::new());
    let digits = create_selector(move || typed.with(|typed| digits_of(typed)));
    let code = move || digits.with(|digits| digits.parse::<Code>().ok());
    let go = move || code().into_iter().for_each(|code| page.visit(code));
    // The tiles show the code. The field lies unseen over them, for a keyboard and for pasting.
    let entry = field(t("Island code"), typed, PASTED_CHARS, go)
        .attr("inputmode", "none")
        .on("input", move |_: web_sys::Event| typed.set(digits.get_clone()))
        .focused();
    let entry_node = entry.node();
    let key = |digit: char| {
        let press = move || typed.set(digits_of(&format!("{}{digit}", digits.get_clone())));
        el("button", "push").children(code_pictures::digit(digit)).on_click(press)
    };
    let rub_out = move || typed.update(|typed| _ = typed.pop());
    let shown =
        el("div", "code").decorative().children_with(move || digits.with(|digits| code_pictures::tiles(digits)));
    let asking = el("div", "stack")
        .child(el("p", "note").text(t("Tap the code from your friend's screen.")))
        .child(el("div", "code-entry").child(shown).child(entry));
    let keys = el("div", "keypad")
        .children(('1'..='9').map(key))
        .child(icon_button(RUB_OUT, t("Rub out"), rub_out))
        .child(key('0'))
        .child(push("⛵", t("Go"), Tone::Go, go).flag("disabled", move || code().is_none()))
        // After a click on the keypad, typing still goes to the code.
        .on("mousedown", move |event: web_sys::Event| {
            event.prevent_default();
            _ = entry_node.focus();
        });
    el("div", "halves").child(asking).child(keys)
}

#[cfg(test)]
mod tests {
    use super::digits_of;

    #[test]
    fn a_code_is_read_from_whatever_is_typed_or_pasted() {
        for typed in ["012345", " 012 345 ", "012-3456", "０１２３４５", "http://192.168.1.20:8747/?code=012345#top"]
        {
            assert_eq!(digits_of(typed), "012345", "from {typed}");
        }
        assert_eq!(digits_of("hello"), "");
    }
}
