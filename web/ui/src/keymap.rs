//! Keys that a player has moved. Moving one swaps it with the other, so no job is ever left without a key or shares one.

use std::cell::OnceCell;

use crate::signals::*;

use crate::dom;

/// Besides letters, digits, arrows and the number pad. The rest steer menus, or belong to the browser.
const MOVABLE: &str = "Space ShiftLeft ShiftRight Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash \
    Minus Equal Backquote IntlBackslash Backspace Home End PageUp PageDown Insert Delete";

thread_local! {
    static IN_USE: OnceCell<Signal<Keymap>> = const { OnceCell::new() };
}

/// Pairs of `KeyboardEvent.code`: where a key usually is, and where it is now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<(String, String)>);

impl Keymap {
    /// The one that presses and labels go by.
    pub fn in_use() -> Signal<Keymap> {
        IN_USE.with(|it| *it.get_or_init(|| dom::in_root(|| create_signal(Keymap::default()))))
    }

    /// Whatever the pairs hold, the result is a sound keymap.
    pub fn of(pairs: &[(String, String)]) -> Keymap {
        let mut keymap = Keymap::default();
        pairs.iter().for_each(|(usual, now)| _ = keymap.bind(usual, now));
        keymap
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    pub fn is_movable(code: &str) -> bool {
        let is_one_of = |family, last: std::ops::RangeInclusive<u8>| {
            code.strip_prefix(family).is_some_and(|rest| matches!(rest.as_bytes(), [only] if last.contains(only)))
        };
        // Zero goes by what it types, wherever that is.
        is_one_of("Key", b'A'..=b'Z')
            || is_one_of("Digit", b'1'..=b'9')
            || is_one_of("Numpad", b'1'..=b'9')
            || matches!(code, "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight")
            || MOVABLE.split_whitespace().any(|movable| movable == code)
    }

    /// Puts the key that is usually at `usual` on `code`. False if either must stay where it is.
    pub fn bind(&mut self, usual: &str, code: &str) -> bool {
        if !Keymap::is_movable(usual) || !Keymap::is_movable(code) {
            return false;
        }
        let (ousted, freed) = (self.usual(code).to_owned(), self.now(usual).to_owned());
        for (usual, now) in [(ousted, freed), (usual.to_owned(), code.to_owned())] {
            self.0.retain(|(other, _)| *other != usual);
            if usual != now {
                self.0.push((usual, now));
            }
        }
        true
    }

    pub fn now<'a>(&'a self, usual: &'a str) -> &'a str {
        self.0.iter().find(|(other, _)| other == usual).map_or(usual, |(_, now)| now)
    }

    /// The key that a press of `code` stands for.
    pub fn usual<'a>(&'a self, code: &'a str) -> &'a str {
        self.0.iter().find(|(_, now)| now == code).map_or(code, |(usual, _)| usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_moved_onto_another_swaps_with_it() {
        let mut keymap = Keymap::default();
        assert!(keymap.bind("Space", "KeyJ"));
        assert_eq!([keymap.usual("KeyJ"), keymap.usual("Space"), keymap.usual("KeyW")], ["Space", "KeyJ", "KeyW"]);
        keymap.bind("Space", "Space");
        assert_eq!(keymap, Keymap::default());
    }

    #[test]
    fn after_any_moves_every_key_has_one_place_and_the_stored_pairs_give_the_same_map() {
        let codes = ["KeyA", "KeyB", "Space", "ShiftLeft", "Digit1"];
        let mut keymap = Keymap::default();
        for step in 0..200_usize {
            let (usual, code) = (codes[step * step / 3 % 5], codes[step * 7 / 4 % 5]);
            keymap.bind(usual, code);
            assert_eq!(keymap.now(usual), code);
            assert_eq!(codes.map(|code| keymap.usual(keymap.now(code))), codes);
            let stored = Keymap::of(keymap.pairs());
            assert_eq!(codes.map(|code| stored.now(code)), codes.map(|code| keymap.now(code)));
        }
    }

    #[test]
    fn the_keys_that_steer_menus_stay_put_and_stored_nonsense_is_passed_over() {
        for fixed in ["Escape", "Tab", "Enter", "ControlLeft", "F5", "Digit0", "KeyAB", "", "<b>"] {
            assert_eq!(Keymap::of(&[("KeyW".into(), fixed.into()), (fixed.into(), "KeyW".into())]), Keymap::default());
        }
        let keymap = Keymap::of(&[("KeyA".into(), "KeyC".into()), ("KeyB".into(), "KeyC".into())]);
        assert_eq!((keymap.now("KeyB"), keymap.now("KeyA")), ("KeyC", "KeyB"));
    }
}
