//! Every word that a player sees passes through [`t`], which knows it by its English text.

/// Marks `english` for translation, and gives it in the player's language. English is the only one so far.
pub fn t(english: &'static str) -> &'static str {
    english
}

/// Puts `value` where `sentence` has `{}`. Whatever `value` holds stays as it is.
pub fn fill(sentence: &str, value: &str) -> String {
    sentence.replacen("{}", value, 1)
}

/// A date and a time of day, as the browser's language writes them.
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
    js_sys::Date::new(&(since_1970_ms as f64).into()).to_locale_string("default", &style).into()
}

/// With its thousands marked as the browser's language does.
pub fn number(number: u64) -> String {
    js_sys::Number::from(number as f64).to_locale_string("default").into()
}

/// In a page it goes by the browser's tables, which saves carrying our own.
pub fn small_letters(text: &str) -> String {
    if cfg!(target_arch = "wasm32") { js_sys::JsString::from(text).to_lower_case().into() } else { text.to_lowercase() }
}
