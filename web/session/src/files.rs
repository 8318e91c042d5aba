//! Islands as files on the player's device.

use isles_island::file::{FILE_BYTES, FileError};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::browser::window;

/// Safari reads the file only once the player has agreed to the download.
const LINK_LASTS_MS: i32 = 10 * 60 * 1000;

/// Hands `bytes` to the browser as a download named after the island. False if the browser would not take it.
#[must_use]
pub fn download(island_name: &str, bytes: &[u8]) -> bool {
    offer(&file_name(island_name), bytes).is_ok()
}

/// The same for text.
#[must_use]
pub fn download_text(name: &str, text: &str) -> bool {
    download_as(name, "txt", text.as_bytes())
}

/// The same for any kind of file.
#[must_use]
pub fn download_as(name: &str, ending: &str, bytes: &[u8]) -> bool {
    offer(&format!("{}.{ending}", stem(name)), bytes).is_ok()
}

pub async fn read(file: &File) -> Result<Vec<u8>, FileError> {
    if file.size() > FILE_BYTES as f64 {
        return Err(FileError::TooBig);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Damaged)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A `blob:` address for `bytes`, which holds them until it is revoked.
pub fn url_of(bytes: &[u8], media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    Url::create_object_url_with_blob(&blob)
}

fn offer(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = url_of(bytes, "application/octet-stream")?;
    let link: HtmlAnchorElement = window().document().ok_or(JsValue::NULL)?.create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    let free = Closure::once_into_js(move || _ = Url::revoke_object_url(&url));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(free.unchecked_ref(), LINK_LASTS_MS).map(drop)
}

fn file_name(island_name: &str) -> String {
    format!("{}.isle", stem(island_name))
}

/// Without the characters that some file system gives a meaning to.
fn stem(name: &str) -> String {
    let plain = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " ");
    let stem = plain.trim_matches([' ', '.']);
    if stem.is_empty() { "Island" } else { stem }.to_owned()
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn a_file_is_named_after_its_island_but_never_a_path() {
        assert_eq!(file_name("무지개 섬"), "무지개 섬.isle");
        assert_eq!(file_name("../a/b"), "a b.isle");
        assert_eq!(file_name("???"), "Island.isle");
    }
}
