//! The page's entry: it joins the session, the screens and the renderer, and runs their clocks.

mod backdrop;
mod figures;
mod gallery;
mod inspect;
mod lens;
mod pace;
mod pointers;
mod stage;

use std::cell::OnceCell;
use std::rc::Rc;

use isles_play::TICK;
use isles_render::Renderer;
use isles_screens::Page;
use isles_session::{Session, browser};
use isles_ui::{Ui, dom, languages, rolled_name, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use inspect::Inspector;
use pointers::Pointers;
use stage::Stage;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        show_notice(Some(t("Oops, the game has tripped over. Reload the page: your saved islands are safe.")));
    }));
    if gallery::is_asked_for() {
        gallery::show();
        return show_notice(None);
    }
    wasm_bindgen_futures::spawn_local(async {
        languages::load().await;
        open();
    });
}

fn open() {
    if isles_screens::is_the_studio() {
        return wasm_bindgen_futures::spawn_local(start_the_studio());
    }
    let canvas: HtmlCanvasElement =
        dom::document().get_element_by_id("island").expect("index.html has the canvas").unchecked_into();
    _ = canvas.set_attribute("aria-label", t("The island"));
    match Renderer::new(&canvas) {
        Ok(renderer) => wasm_bindgen_futures::spawn_local(start(canvas, Some(renderer))),
        // An old TV can show a table, which needs no WebGL.
        Err(_) if isles_screens::is_a_display() => wasm_bindgen_futures::spawn_local(start(canvas, None)),
        Err(_) => {
            show_notice(Some(t(
                "This browser cannot draw the islands: it has no WebGL2. Ask a grown-up to update it, \
                 or to turn on its graphics acceleration. Your saved islands are safe.",
            )));
            _ = offer_to_be_a_display();
        }
    }
}

fn offer_to_be_a_display() -> Option<()> {
    let link = dom::document().create_element("a").ok()?;
    link.set_attribute("href", "?display").ok()?;
    link.set_text_content(Some(&format!("📺 {}", t("Be a display"))));
    dom::document().get_element_by_id("notice")?.append_child(&link).ok().map(drop)
}

async fn start(canvas: HtmlCanvasElement, renderer: Option<Renderer>) {
    let started: Rc<OnceCell<&'static Page>> = Rc::default();
    let woken = Rc::clone(&started);
    let wake = move || woken.get().into_iter().for_each(|page| dom::in_root(|| page.tell_news()));
    let session = Session::start(isles_render::island_picture, rolled_name, wake).await;
    dom::start(|| {
        let page = *started.get_or_init(|| Page::new(Ui::new(), session));
        let interface = isles_screens::install(page);
        let pointers = Pointers::listen(page, &canvas);
        let inspector = renderer.map(|renderer| Inspector::offer(page, Stage::run(page, canvas, renderer)));
        browser::every(TICK, move || {
            dom::in_root(|| {
                page.tick();
                pointers.tick();
                inspector.into_iter().for_each(Inspector::tick);
            });
        });
        interface
    });
    show_notice(None);
}

async fn start_the_studio() {
    let session = Session::start(isles_render::island_picture, rolled_name, || {}).await;
    dom::start(|| {
        Ui::new();
        isles_screens::studio(session)
    });
    show_notice(None);
}

/// The sheet that index.html starts with. It needs nothing else of the page to be working.
fn show_notice(text: Option<&str>) {
    if let Some(notice) = dom::document().get_element_by_id("notice") {
        notice.set_text_content(text);
        _ = notice.toggle_attribute_with_force("hidden", text.is_none());
    }
}
