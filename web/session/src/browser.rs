//! The browser's clocks and dice.

use isles_wire::Millis;
use js_sys::{Array, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Url, Window, Worker};

pub(crate) fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn now() -> Millis {
    Millis(window().performance().map_or(0.0, |clock| clock.now()) as u64)
}

pub(crate) async fn pause(span: Millis) {
    let timer = js_sys::Promise::new(&mut |done, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, span.0 as i32);
    });
    _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser with wasm has getRandomValues, on plain http too");
    bytes
}

pub fn roll() -> u64 {
    u64::from_le_bytes(random())
}

pub fn is_hidden() -> bool {
    window().document().is_some_and(|document| document.hidden())
}

pub(crate) fn reload() {
    _ = window().location().reload();
}

/// Tests set `window.islesHurry`: waits that no player notices are then shorter, and frames are drawn on demand.
pub fn is_in_a_hurry() -> bool {
    is_set("islesHurry")
}

/// With no GPU a host can stall for seconds, so a test that wants a silent one replaced sets `window.islesImpatient`.
pub(crate) fn patience() -> Millis {
    if is_in_a_hurry() && !is_set("islesImpatient") { Millis(20_000) } else { isles_play::PATIENCE }
}

fn is_set(flag: &str) -> bool {
    Reflect::get(&window(), &flag.into()).is_ok_and(|flag| flag.is_truthy())
}

/// Calls `tick` every `period` for as long as the page lives. A hidden page's own timers slow down; a Worker's do not.
pub fn every(period: Millis, tick: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(tick).into_js_value();
    match ticking_worker(period) {
        Ok(worker) => {
            worker.set_onmessage(Some(callback.unchecked_ref()));
            std::mem::forget(worker);
        }
        Err(_) => {
            _ = window()
                .set_interval_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), period.0 as i32);
        }
    }
}

fn ticking_worker(period: Millis) -> Result<Worker, JsValue> {
    let source = format!("setInterval(() => postMessage(0), {})", period.0);
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let script = Blob::new_with_str_sequence_and_options(&Array::of1(&source.into()), &options)?;
    Worker::new(&Url::create_object_url_with_blob(&script)?)
}
