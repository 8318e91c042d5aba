//! Keys as buttons declare them, and how a press is matched to one.

use crate::{Keymap, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its place on the keyboard, whatever is printed on it: a `KeyboardEvent.code`.
    At(&'static str),
    ShiftAt(&'static str),
    /// By the character that it types, wherever the layout keeps that.
    Typed(char),
    /// With Ctrl or Cmd, by the printed letter, as in every other program.
    Ctrl(char),
    CtrlShift(char),
}

/// What matters of a keyboard event.
#[derive(Clone, Debug, Default)]
pub(crate) struct Press {
    pub code: String,
    pub typed: String,
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub ctrl: bool,
    pub alt: bool,
}

impl Press {
    /// As if the keys were where they usually are. With Ctrl they always are.
    pub(crate) fn unmoved(self, keymap: &Keymap) -> Press {
        let usual = keymap.usual(&self.code).to_owned();
        if self.ctrl || usual == self.code {
            return self;
        }
        Press { shift: self.shift && !self.code.starts_with("Shift"), code: usual, typed: String::new(), ..self }
    }

    fn types(&self, letter: char) -> bool {
        self.typed.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]))
    }
}

impl Key {
    pub const ESCAPE: Key = Key::At("Escape");

    pub(crate) fn is_tapped_by(self, press: &Press) -> bool {
        !press.alt
            && match self {
                Key::At(code) => press.code == code && !press.shift && !press.ctrl,
                Key::ShiftAt(code) => press.code == code && press.shift && !press.ctrl,
                Key::Typed(letter) => press.types(letter) && !press.ctrl,
                Key::Ctrl(letter) => press.types(letter) && press.ctrl && !press.shift,
                Key::CtrlShift(letter) => press.types(letter) && press.ctrl && press.shift,
            }
    }

    /// Shift is itself held, to fly down, so it does not stop the other held keys.
    pub(crate) fn is_held_by(self, press: &Press) -> bool {
        self.is_tapped_by(&Press { shift: false, ..press.clone() })
    }

    /// As `aria-keyshortcuts` spells it, if it is one of those that stay where they are.
    pub(crate) fn for_aria(self) -> Option<String> {
        match self {
            Key::Ctrl(letter) => Some(format!("Control+{}", letter.to_ascii_uppercase())),
            Key::CtrlShift(letter) => Some(format!("Control+Shift+{}", letter.to_ascii_uppercase())),
            Key::At(_) | Key::ShiftAt(_) | Key::Typed(_) => None,
        }
    }

    /// It follows the key when that is moved.
    pub fn label(self) -> String {
        let printed_on = |usual| Keymap::in_use().with(|keymap| printed_on(keymap.now(usual)).to_owned());
        match self {
            Key::At(code) => printed_on(code),
            Key::ShiftAt(code) => format!("{} + {}", t("Shift"), printed_on(code)),
            Key::Typed(letter) => letter.to_string(),
            Key::Ctrl(letter) => format!("{} + {}", t("Ctrl"), letter.to_ascii_uppercase()),
            Key::CtrlShift(letter) => format!("{} + {} + {}", t("Ctrl"), t("Shift"), letter.to_ascii_uppercase()),
        }
    }
}

fn printed_on(code: &str) -> &str {
    match code {
        "Escape" => t("Esc"),
        "Space" => t("Space"),
        "ShiftLeft" | "ShiftRight" => t("Shift"),
        "Enter" | "NumpadEnter" => t("Enter"),
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Semicolon" => ";",
        "Quote" => "'",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Backslash" | "IntlBackslash" => "\\",
        "Minus" => "-",
        "Equal" => "=",
        "Backquote" => "`",
        "Backspace" => "⌫",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: &str, typed: &str) -> Press {
        Press { code: code.into(), typed: typed.into(), ..Press::default() }
    }

    #[test]
    fn letters_and_digits_go_by_their_place_on_a_french_keyboard() {
        assert!(Key::At("KeyW").is_tapped_by(&press("KeyW", "z")));
        assert!(!Key::At("KeyZ").is_tapped_by(&press("KeyW", "z")));
        assert!(Key::At("Digit1").is_tapped_by(&press("Digit1", "&")));
    }

    #[test]
    fn zero_goes_by_what_it_types() {
        assert!(Key::Typed('0').is_tapped_by(&press("Backquote", "0")));
        assert!(!Key::Typed('0').is_tapped_by(&press("Digit0", "ö")));
    }

    #[test]
    fn shift_makes_another_command_and_caps_lock_does_not() {
        let shifted = Press { shift: true, ..press("KeyZ", "Z") };
        assert!(Key::ShiftAt("KeyZ").is_tapped_by(&shifted) && !Key::At("KeyZ").is_tapped_by(&shifted));
        assert!(Key::At("KeyZ").is_tapped_by(&press("KeyZ", "Z")));
    }

    #[test]
    fn walking_goes_on_with_shift_down() {
        assert!(Key::At("KeyW").is_held_by(&Press { shift: true, ..press("KeyW", "W") }));
    }

    #[test]
    fn a_moved_key_does_its_new_job_alone_and_ctrl_z_stays_put() {
        let keymap = Keymap::of(&[("KeyF".into(), "ShiftLeft".into()), ("KeyE".into(), "Slash".into())]);
        let shift = Press { shift: true, ..press("ShiftLeft", "Shift") }.unmoved(&keymap);
        assert!(Key::At("KeyF").is_tapped_by(&shift) && !Key::At("ShiftLeft").is_held_by(&shift));
        assert!(!Key::Typed('?').is_tapped_by(&press("Slash", "?").unmoved(&keymap)));
        assert!(Key::Ctrl('z').is_tapped_by(&Press { ctrl: true, ..press("Slash", "z") }.unmoved(&keymap)));
    }

    #[test]
    fn ctrl_and_alt_leave_a_key_to_the_browser() {
        assert!(!Key::At("KeyW").is_held_by(&Press { ctrl: true, ..press("KeyW", "w") }));
        assert!(!Key::At("KeyE").is_tapped_by(&Press { alt: true, ..press("KeyE", "e") }));
    }

    #[test]
    fn ctrl_z_follows_the_printed_letter() {
        let on_a_german_keyboard = Press { ctrl: true, ..press("KeyY", "z") };
        assert!(Key::Ctrl('z').is_tapped_by(&on_a_german_keyboard));
        assert!(!Key::Ctrl('y').is_tapped_by(&on_a_german_keyboard));
        assert!(!Key::CtrlShift('z').is_tapped_by(&on_a_german_keyboard));
    }
}
