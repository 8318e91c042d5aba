//! The browser's Back asks first. On a tablet it is a swipe from the left edge, just where the thumbstick is.

use isles_ui::signals::*;
use isles_ui::widgets::Tone;
use isles_ui::{Answer, Prompt, dom, t};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::page::{Page, Screen};

pub fn install(page: &'static Page) {
    create_effect(move || {
        if page.screen.get() == Screen::Island {
            add_a_step_to_go_back_from();
        }
    });
    dom::listen(&dom::window(), "popstate", move |_: Event| {
        if page.screen.get() == Screen::Island {
            add_a_step_to_go_back_from();
            let answers = vec![
                Answer::new("🧱", t("Keep playing"), Tone::Go, || {}),
                Answer::new("🚪", t("Leave island"), Tone::Stop, move || page.leave()),
            ];
            page.ui.windows.ask(Prompt { emoji: "🏝️", text: t("Leave this island?").to_owned(), answers });
        }
    });
}

fn add_a_step_to_go_back_from() {
    if let Ok(history) = dom::window().history()
        && history.state().is_ok_and(|state| state != JsValue::TRUE)
    {
        _ = history.push_state(&JsValue::TRUE, "");
    }
}
