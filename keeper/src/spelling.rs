//! Which usernames and passwords are allowed, and when two spellings are one.

use isles_signaling::errands::Why;
use isles_signaling::errands::logins::{PASSWORD_CHARS, USERNAME_CHARS};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Longer text is refused unread.
const TYPED_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Username {
    /// As its player typed it, but for extra spaces.
    pub shown: String,
    /// The same in any case or width.
    pub key: String,
}

impl Username {
    pub fn parse(typed: &str) -> Result<Username, Why> {
        if typed.len() > TYPED_BYTES {
            return Err(Why::UsernameLength);
        }
        if typed.chars().any(is_invisible) {
            return Err(Why::UsernameInvisible);
        }
        let shown: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if !USERNAME_CHARS.contains(&shown.chars().count()) {
            return Err(Why::UsernameLength);
        }
        Ok(Username { key: folded(&shown), shown })
    }
}

/// The same from any keyboard. Case counts.
pub struct Password(String);

impl Password {
    /// For checking. One that is too long stands for a wrong one.
    pub fn tried(typed: &str) -> Password {
        Password(if typed.len() > TYPED_BYTES { String::new() } else { typed.nfkc().collect() })
    }

    pub fn chosen(typed: &str, username: &str) -> Result<Password, Why> {
        let password = Password::tried(typed);
        if !PASSWORD_CHARS.contains(&password.0.chars().count()) || password.0.trim().is_empty() {
            return Err(Why::PasswordLength);
        }
        if folded(password.0.trim()) == folded(username) { Err(Why::PasswordIsUsername) } else { Ok(password) }
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// Unicode's compatibility caseless match, which needs two rounds to settle.
pub fn folded(text: &str) -> String {
    let round = |text: String| caseless::default_case_fold_str(&text).nfkd().collect();
    let twice: String = round(round(text.nfd().collect()));
    twice.nfc().collect()
}

/// Controls, formats, line breaks, the other default-ignorable code points, and the blank Braille cell.
fn is_invisible(letter: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    matches!(letter.general_category(), Control | Format | LineSeparator | ParagraphSeparator)
        || matches!(letter,
            '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}' | '\u{2065}'
            | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFF8}'
            | '\u{E0000}'..='\u{E0FFF}')
}
