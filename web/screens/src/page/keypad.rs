//! A keypad for a few digits, each with its picture.

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, field, icon_button, push};
use isles_ui::{El, Icon, el, t};

use super::code_pictures::{self, code_in_link};

const RUB_OUT: Icon = Icon(r#"<path d="M20 12H5M11 6l-6 6 6 6"/>"#);
/// Room for a pasted invitation link.
const PASTED_CHARS: usize = 300;

#[derive(Clone, Copy)]
pub(crate) struct Keypad {
    pub label: &'static str,
    pub digits: usize,
    pub hint: &'static str,
    /// The last button's picture and name.
    pub go: (&'static str, &'static str),
}

/// The code in whatever was typed or pasted. A Japanese or Korean keyboard may type its digits full width.
fn digits_of(typed: &str, most: usize) -> String {
    let digit = |typed: char| match typed {
        '0'..='9' => Some(typed),
        '０'..='９' => char::from_digit(u32::from(typed) - u32::from('０'), 10),
        _ => None,
    };
    code_in_link(typed).unwrap_or(typed).chars().filter_map(digit).take(most).collect()
}

impl Keypad {
    /// `done` is given all the digits.
    pub fn view(self, done: impl Fn(String) + Copy + 'static) -> El {
        let typed = create_signal(String::new());
        let digits = create_selector(move || typed.with(|typed| digits_of(typed, self.digits)));
        let code = move || Some(digits.get_clone()).filter(|digits| digits.len() == self.digits);
        let go = move || code().into_iter().for_each(done);
        // The tiles show the code. The field lies unseen over them, for a keyboard and for pasting.
        let entry = field(self.label, typed, PASTED_CHARS, go)
            .attr("inputmode", "none")
            .on("input", move |_: web_sys::Event| typed.set(digits.get_clone()))
            .focused();
        let entry_node = entry.node();
        let key = |digit: char| {
            let press = move || typed.set(digits_of(&format!("{}{digit}", digits.get_clone()), self.digits));
            el("button", "push").children(code_pictures::digit(digit)).on_click(press)
        };
        let rub_out = move || typed.update(|typed| _ = typed.pop());
        let shown = el("div", "code keeps-shape")
            .decorative()
            .children_with(move || digits.with(|digits| code_pictures::tiles(digits, self.digits)));
        let asking = el("div", "stack")
            .child(el("p", "note").text(self.hint))
            .child(el("div", "code-entry").child(shown).child(entry));
        let keys = el("div", "keypad keeps-shape")
            .children(('1'..='9').map(key))
            .child(icon_button(RUB_OUT, t("Rub out"), rub_out))
            .child(key('0'))
            .child(push(self.go.0, self.go.1, Tone::Go, go).flag("disabled", move || code().is_none()))
            // After a click on the keypad, typing still goes to the code.
            .on("mousedown", move |event: web_sys::Event| {
                event.prevent_default();
                _ = entry_node.focus();
            });
        el("div", "halves").child(asking).child(keys)
    }
}

#[cfg(test)]
mod tests {
    use super::digits_of;

    #[test]
    fn a_code_is_read_from_whatever_is_typed_or_pasted() {
        for typed in ["012345", " 012 345 ", "012-3456", "０１２３４５", "http://192.168.1.20:8747/?code=012345#top"]
        {
            assert_eq!(digits_of(typed, 6), "012345", "from {typed}");
        }
        assert_eq!(digits_of("hello", 6), "");
    }
}
