//! The browser's callbacks, each run inside the page's reactive root.
//!
//! Generic functions only box their argument, since each caller's copy of them goes into the page.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;

use glam::Vec2;
use sycamore::reactive::{NodeHandle, ReadSignal, create_signal, use_global_scope};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, HtmlElement, MouseEvent};

use crate::scaling::in_rems;
use crate::{El, Take};

thread_local! {
    static ROOT: Cell<Option<NodeHandle>> = const { Cell::new(None) };
}

/// Makes the reactive root, and adds what `build` gives to the document.
pub fn start(build: impl FnOnce() -> El) {
    sycamore::render(|| {
        ROOT.set(Some(use_global_scope()));
        build().into()
    });
}

/// Runs `work` outside any view, so that it may close the very view that it was called from.
pub fn in_root<T>(work: impl FnOnce() -> T) -> T {
    ROOT.get().expect("callbacks are made after `start`").run_in(work)
}

pub fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}

/// Listens for as long as the page lives, ahead of any element's own listener.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, hear: impl Fn(E) + 'static) {
    listen_for_any(target, name, Box::new(move |event: Event| hear(event.unchecked_into())));
}

/// Hears the window lose the focus, but not a button within it.
pub(crate) fn on_window_blur(hear: impl Fn() + 'static) {
    listen(&window(), "blur", move |event: Event| {
        if event.target() == event.current_target() {
            hear();
        }
    });
}

fn listen_for_any(target: &EventTarget, name: &str, hear: Box<dyn Take<Event>>) {
    let callback = Closure::<dyn Fn(Event)>::new(move |event: Event| in_root(|| hear.take(event)));
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        callback.into_js_value().unchecked_ref(),
        &options,
    );
}

pub fn after(wait_ms: i32, work: impl FnOnce() + 'static) {
    after_boxed(wait_ms, Box::new(work));
}

fn after_boxed(wait_ms: i32, work: Box<dyn FnOnce()>) {
    let callback = Closure::once_into_js(move || in_root(work));
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), wait_ms);
}

/// `work` is given the frame's time in milliseconds.
pub(crate) fn next_frame(work: impl FnOnce(f64) + 'static) {
    let callback = Closure::once_into_js(move |now_ms: f64| in_root(|| work(now_ms)));
    _ = window().request_animation_frame(callback.unchecked_ref());
}

/// For work that holds up the page: whatever says "please wait" is on screen before it starts.
pub fn after_paint(work: impl FnOnce() + 'static) {
    const A_FEW_FRAMES_MS: i32 = 50;
    after(A_FEW_FRAMES_MS, work);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(mut task: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(poll_fn(move |cx| in_root(|| task.as_mut().poll(cx))));
}

/// For what a browser may refuse without harm, such as starting a sound. Left alone, a refusal is logged as an error.
pub fn ignore(promise: Result<js_sys::Promise, wasm_bindgen::JsValue>) {
    if let Ok(promise) = promise {
        wasm_bindgen_futures::spawn_local(async move { _ = wasm_bindgen_futures::JsFuture::from(promise).await });
    }
}

/// Each screen brings its own rules. Their pixels grow with the browser's text size.
pub fn add_style(css: &'static str) {
    add_exact_style(&in_rems(css));
}

/// For rules whose pixels must agree with those that the code works out.
pub fn add_exact_style(css: &str) {
    let document = document();
    if let (Some(head), Ok(style)) = (document.head(), document.create_element("style")) {
        style.set_text_content(Some(css));
        _ = head.append_child(&style);
    }
}

/// The whole document has this class for as long as `is_on`.
pub fn class_all_if(class: &'static str, is_on: ReadSignal<bool>) {
    crate::signals::create_effect(move || {
        let root = document().document_element();
        root.iter().for_each(|root| _ = root.class_list().toggle_with_force(class, is_on.get()));
    });
}

/// Where in the window it happened.
pub fn pixel_of(event: &MouseEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(&in_rems(query)).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether it matches, as that changes.
pub fn follow_media(query: &'static str) -> ReadSignal<bool> {
    let matches = create_signal(media_matches(query));
    if let Ok(Some(list)) = window().match_media(query) {
        listen(&list, "change", move |_: Event| matches.set(media_matches(query)));
    }
    *matches
}

pub const PREFERS_CALM: &str = "(prefers-reduced-motion: reduce)";

pub fn all(selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|place| found.get(place)).map(JsCast::unchecked_into).collect()
}

/// The element itself or the nearest round it that matches.
pub fn around(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub fn is_shown(element: &Element) -> bool {
    let edges = element.get_bounding_client_rect();
    let visibility = || window().get_computed_style(element).ok()??.get_property_value("visibility").ok();
    edges.width() + edges.height() > 0.0 && visibility().is_some_and(|it| it == "visible")
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}
