//! Which language the page is in, and fetching its file.

use std::cell::OnceCell;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::dictionary::Dictionary;
use crate::dom;

/// Codes, and what each language calls itself. All but English have a file, which index.html names.
pub const LANGUAGES: [(&str, &str); 3] = [(ENGLISH, "English"), ("ko", "한국어"), ("es", "Español")];

const ENGLISH: &str = "en";
/// In `localStorage`, which is the device's, whoever is logged in.
const CHOICE: &str = "little-isles.language";
const LONGEST_WAIT_MS: i32 = 10_000;

struct Spoken {
    code: &'static str,
    /// With the browser's region, if it gave one.
    locale: String,
    words: Dictionary,
}

thread_local! {
    static SPOKEN: OnceCell<&'static Spoken> = const { OnceCell::new() };
}

fn spoken() -> Option<&'static Spoken> {
    SPOKEN.with(|spoken| spoken.get().copied())
}

/// The code of the language that the words are in now.
pub fn language() -> &'static str {
    spoken().map_or(ENGLISH, |spoken| spoken.code)
}

pub(super) fn locale() -> &'static str {
    spoken().map_or(ENGLISH, |spoken| &spoken.locale)
}

pub(super) fn look_up(english: &str) -> Option<&'static str> {
    spoken()?.words.get(english)
}

/// Call it before any word is asked for. If the file does not come, the page is in English.
pub async fn load() {
    let code = wanted();
    let (code, words) = fetch(code).await.map_or((ENGLISH, Dictionary::default()), |words| (code, words));
    let locale = asked_for().into_iter().find(|tag| code_of(tag) == Some(code)).unwrap_or(code.to_owned());
    SPOKEN.with(|spoken| _ = spoken.set(Box::leak(Box::new(Spoken { code, locale, words }))));
    dom::document().document_element().into_iter().for_each(|html| _ = html.set_attribute("lang", code));
}

/// This device's choice, or else the first of the browser's languages that we have.
pub fn wanted() -> &'static str {
    chosen().or_else(|| asked_for().iter().find_map(|tag| code_of(tag))).unwrap_or(ENGLISH)
}

/// `None` follows the browser.
pub fn chosen() -> Option<&'static str> {
    code_of(&call(&part(&dom::window(), "localStorage")?, "getItem", &[CHOICE])?.as_string()?)
}

/// It holds from the page's next start. False if the browser will not keep it.
pub fn choose(code: Option<&str>) -> bool {
    let kept = part(&dom::window(), "localStorage").and_then(|storage| match code {
        Some(code) => call(&storage, "setItem", &[CHOICE, code]),
        None => call(&storage, "removeItem", &[CHOICE]),
    });
    kept.is_some()
}

fn asked_for() -> Vec<String> {
    let tags = part(&dom::window(), "navigator").and_then(|navigator| part(&navigator, "languages"));
    let tags: Array = tags.and_then(|tags| tags.dyn_into().ok()).unwrap_or_default();
    // Linux can give `en-US@posix`, at which dates would throw.
    tags.iter().filter_map(|tag| Some(tag.as_string()?.split(['@', '.', '_']).next()?.to_owned())).collect()
}

fn code_of(tag: &str) -> Option<&'static str> {
    let first = tag.split('-').next()?;
    LANGUAGES.into_iter().map(|(code, _)| code).find(|code| code.eq_ignore_ascii_case(first))
}

async fn fetch(code: &str) -> Option<Dictionary> {
    // The page names the file by a hash of its contents, as it does the wasm, so the two are always of one build.
    let links = part(&dom::document().get_element_by_id("languages")?.into(), "content")?;
    let link = call(&links, "querySelector", &[&format!("[lang={code}] link")])?;
    let address = call(&link, "getAttribute", &["href"])?.as_string()?;
    let late = Promise::new(&mut |_, give_up| {
        _ = dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(&give_up, LONGEST_WAIT_MS);
    });
    let in_time = |answer: JsValue| JsFuture::from(Promise::race(&Array::of2(&answer, &late)));
    let response = in_time(call(&dom::window(), "fetch", &[&address])?).await.ok()?;
    part(&response, "ok").filter(JsValue::is_truthy)?;
    let words = Dictionary::read(&in_time(call(&response, "text", &[])?).await.ok()?.as_string()?)?;
    wasm_bindgen_futures::spawn_local(async move { _ = keep_for_offline(&address).await });
    Some(words)
}

/// On a first visit the service worker starts too late to see which file was fetched.
async fn keep_for_offline(address: &str) -> Option<JsValue> {
    let ready = part(&part(&part(&dom::window(), "navigator")?, "serviceWorker")?, "ready")?;
    let registration = JsFuture::from(Promise::resolve(&ready)).await.ok()?;
    call(&part(&registration, "active")?, "postMessage", &[address])
}

/// By name, since a browser may lack any of these parts, or throw at the mention of its storage.
fn part(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

fn call(object: &JsValue, method: &str, words: &[&str]) -> Option<JsValue> {
    let method: Function = part(object, method)?.dyn_into().ok()?;
    method.apply(object, &words.iter().copied().map(JsValue::from).collect::<Array>()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_known_by_its_language_whatever_its_region() {
        let codes = ["es-419", "KO", "en-GB", "kok-IN", "fr", ""].map(code_of);
        assert_eq!(codes, [Some("es"), Some("ko"), Some("en"), None, None, None]);
    }
}
