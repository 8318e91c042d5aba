//! Full screen, on the title and in Settings.

mod guide;
mod way;

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, icon_button, push, switch};
use isles_ui::{Icon, dom, t};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use crate::page::{Nook, Page};
use guide::Guide;
use way::{Calls, Way};

const CORNERS: Icon = Icon(r#"<path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/full_screen.css"));
    let navigator = dom::window().navigator();
    let (agent, is_launched) = (navigator.user_agent().unwrap_or_default(), read(&navigator, "standalone").is_truthy());
    match Way::of(&agent, navigator.max_touch_points(), is_launched, &document_has) {
        Way::Ask(calls) => {
            let is_on = create_signal(false);
            dom::listen(&dom::document(), calls.event, move |_: web_sys::Event| is_on.set(document_has(calls.element)));
            page.hooks.add(Nook::TitleButtons, move || {
                icon_button(CORNERS, t("Full screen"), move || ask(calls, !is_on.get()))
                    .state("aria-pressed", move || is_on.get())
            });
            page.hooks.add_general_setting(move || {
                switch("📺", t("Full screen"), move || is_on.get(), move |on| ask(calls, on))
            });
        }
        Way::HomeScreen(calls) => {
            let guide = Guide::new(page, calls);
            page.hooks.add(Nook::TitleButtons, move || icon_button(CORNERS, t("Full screen"), move || guide.open()));
            page.hooks.add_general_setting(move || push("📺", t("Full screen"), Tone::Plain, move || guide.open()));
        }
        Way::None => {}
    }
}

/// A browser that refuses leaves the switch as it was.
fn ask(calls: &Calls, on: bool) {
    let document = dom::document();
    let (target, name) =
        if on { (document.document_element().into(), calls.request) } else { (JsValue::from(document), calls.exit) };
    let answer = read(&target, name).dyn_into::<Function>().and_then(|call| call.call0(&target));
    if let Ok(promise) = answer.and_then(JsCast::dyn_into::<Promise>) {
        let shrug = Closure::new(|_| {});
        _ = promise.catch(&shrug);
        shrug.forget();
    }
}

fn document_has(name: &str) -> bool {
    read(&dom::document(), name).is_truthy()
}

fn read(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
