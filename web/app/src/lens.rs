//! The canvas as a camera: how finely it draws, and the photos that it takes.

use isles_render::{Governor, Picture, Quality};
use isles_screens::Page;
use isles_session::browser;
use isles_ui::dom;
use isles_wire::Millis;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Blob, HtmlCanvasElement, Url};

pub struct Lens {
    governor: Governor,
    last_frame: Option<Millis>,
}

impl Lens {
    pub fn new(has_gpu: bool) -> Lens {
        let screen = dom::window().screen().and_then(|screen| Ok(screen.width()?.min(screen.height()?)));
        let guess = Quality::first_guess(has_gpu, dom::media_matches("(pointer: fine)"), screen.unwrap_or(0));
        Lens { governor: Governor::new(guess, None), last_frame: None }
    }

    pub fn picture(&mut self, page: &Page) -> Picture {
        self.governor.choose(page.view.chosen_quality.get());
        let picture = self.governor.picture();
        Picture { studs: picture.studs && page.view.wants_studs.get(), ..picture }
    }

    /// A hurried page's gaps say nothing of the machine.
    pub fn drew(&mut self, now: Millis) {
        if let Some(last) = self.last_frame.replace(now).filter(|_| !browser::is_in_a_hurry()) {
            self.governor.count_frame(now.since(last).0);
        }
    }
}

/// Call it straight after drawing, before the browser has taken the picture away.
pub fn photograph(canvas: &HtmlCanvasElement, developed: Box<dyn FnOnce(Option<String>)>) {
    let hear = Closure::once_into_js(move |png: Option<Blob>| {
        dom::in_root(|| developed(png.and_then(|png| Url::create_object_url_with_blob(&png).ok())));
    });
    _ = canvas.to_blob(hear.unchecked_ref());
}
