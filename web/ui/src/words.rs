//! Every word that a player sees passes through [`t`], which knows it by its English text.

/// Marks `english` for translation, and gives it in the player's language. English is the only one so far.
pub fn t(english: &'static str) -> &'static str {
    english
}

/// Puts `value` where `sentence` has `{}`. Whatever `value` holds stays as it is.
pub fn fill(sentence: &str, value: &str) -> String {
    sentence.replacen("{}", value, 1)
}
