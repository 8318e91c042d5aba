//! Every word that a player sees passes through [`t`], which knows it by its English text.
//!
//! `tests/languages` reads the source for these calls, and fails if a language file lacks one's words.

mod dictionary;
mod gaps;
pub mod languages;

pub use gaps::fill;

/// Marks `english` for translation, and gives it in the player's language. Text that is not ours comes back as it is.
pub fn t(english: &str) -> &str {
    languages::look_up(english).unwrap_or(english)
}

/// Like [`t`], for English that may mean something else elsewhere. Its line begins `english @sense`.
pub fn t_as<'a>(sense: &str, english: &'a str) -> &'a str {
    languages::look_up(&[english, " @", sense].concat()).unwrap_or(english)
}

/// For `text` that arrives with its gaps already filled: its translation, if it was made from `english`.
pub fn t_filled(english: &str, text: &str) -> Option<String> {
    let values = gaps::values_in(text, english)?;
    Some(values.into_iter().fold(t(english).to_owned(), |sentence, value| fill(&sentence, value)))
}

/// A name that the game has rolled, of one word or of an adjective and a noun.
pub fn rolled_name(english: &str) -> String {
    let word = |word| t_as("name", word);
    match english.split_once(' ') {
        Some((adjective, noun)) => fill(&fill(t_as("name", "{} {}"), word(adjective)), word(noun)),
        None => word(english).to_owned(),
    }
}

/// A date and a time of day, as the player's language writes them.
pub fn moment(since_1970_ms: u64) -> String {
    dated(since_1970_ms, r#"{"dateStyle": "medium", "timeStyle": "short"}"#)
}

/// Of a wall clock's reading, whatever this device's time zone is.
pub fn time_of_day(since_1970_s: u64) -> String {
    dated(since_1970_s * 1000, r#"{"timeStyle": "short", "timeZone": "UTC"}"#)
}

/// Of a wall clock's reading, like [`time_of_day`].
pub fn weekday(since_1970_s: u64) -> String {
    dated(since_1970_s * 1000, r#"{"weekday": "long", "timeZone": "UTC"}"#)
}

fn dated(since_1970_ms: u64, style: &str) -> String {
    let style = js_sys::JSON::parse(style).unwrap_or_default();
    js_sys::Date::new(&(since_1970_ms as f64).into()).to_locale_string(languages::locale(), &style).into()
}

/// With its thousands marked as the player's language does.
pub fn number(number: u64) -> String {
    js_sys::Number::from(number as f64).to_locale_string(languages::locale()).into()
}

/// As a search compares text: with no accents or soft hyphens either, which children leave out.
pub fn small_letters(text: &str) -> String {
    // In a page it goes by the browser's tables, which saves carrying our own.
    let small: String = if cfg!(target_arch = "wasm32") {
        js_sys::JsString::from(text).to_lower_case().into()
    } else {
        text.to_lowercase()
    };
    let plain =
        |letter| "áéíóúü".chars().zip("aeiouu".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    small.chars().filter(|&letter| letter != '\u{ad}').map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_needs_no_capitals_or_accents() {
        assert_eq!(small_letters("Árbol Pingüino Espanta\u{ad}pájaros 토끼"), "arbol pinguino espantapajaros 토끼");
    }
}
