//! What a secure origin lets the page ask of its device: to start offline, to keep saves, and to stay awake for friends.

use std::cell::RefCell;

use isles_session::Role;
use isles_ui::dom;
use isles_ui::signals::*;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::page::Page;

pub fn install(page: &'static Page) {
    dom::spawn(async { _ = ask("serviceWorker", "register", &["offline.js"]).await });

    // Firefox puts the question to the player, so it waits until there is something to keep.
    let is_playing = create_selector(move || page.status.get().role.is_some());
    create_effect(move || {
        if is_playing.get() {
            dom::spawn(async { _ = ask("storage", "persist", &[]).await });
        }
    });

    // A browser takes the lock away from a hidden page.
    let is_shown = create_signal(!dom::document().hidden());
    dom::listen(&dom::document(), "visibilitychange", move |_: web_sys::Event| is_shown.set(!dom::document().hidden()));
    let is_host = create_selector(move || page.status.get().role == Some(Role::Host));
    let is_watched =
        move || is_host.get() && page.status.get().route.is_some() || page.status.get().displaying.is_some();
    let is_needed = create_selector(move || is_shown.get() && is_watched());
    let held: &RefCell<Vec<JsValue>> = Box::leak(Box::default());
    create_effect(on(is_needed, move || {
        dom::spawn(async move {
            if is_needed.get_untracked() {
                let lock = ask("wakeLock", "request", &["screen"]).await;
                held.borrow_mut().extend(lock);
            }
            if !is_needed.get_untracked() {
                for lock in held.take() {
                    call(&lock, "release", &[]).await;
                }
            }
        });
    }));
}

/// `None` where the browser lacks that part of `navigator`, or says no.
async fn ask(part: &str, method: &str, words: &[&str]) -> Option<JsValue> {
    call(&Reflect::get(&dom::window().navigator(), &part.into()).ok()?, method, words).await
}

async fn call(object: &JsValue, method: &str, words: &[&str]) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    let answer = method.apply(object, &words.iter().copied().map(JsValue::from).collect::<Array>()).ok()?;
    JsFuture::from(Promise::resolve(&answer)).await.ok()
}
