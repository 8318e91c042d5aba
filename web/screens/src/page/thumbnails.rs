//! Pictures in lists. Each is drawn once, when it comes into view, and one at a time: a list may have 200 rows.

use std::cell::RefCell;

use isles_catalog::{Antic, Monster};
use isles_profile::Look;
use isles_render::{Framing, Portrait};
use isles_terrain::{Kind, Size};
use isles_ui::{El, dom, el};
use web_sys::HtmlElement;

const FACE_PIXELS: usize = 128;
const MONSTER_PIXELS: usize = 256;
const BETWEEN_DRAWINGS_MS: i32 = 40;
const MOST_KEPT: usize = 256;
const LAND_SEED: u64 = 7;
/// A GIF of one clear pixel. An image with no source gets a frame.
const BLANK: &str = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Face(Look),
    Land(Kind),
    Monster(Monster),
}

thread_local! {
    static DRAWN: RefCell<Vec<(Subject, String)>> = const { RefCell::new(Vec::new()) };
    /// A timer is running while there are any.
    static WAITING: RefCell<Vec<(Subject, HtmlElement)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn face(look: Look) -> El {
    thumbnail(Subject::Face(look), "face")
}

/// Some island of this kind.
pub(crate) fn land(kind: Kind) -> El {
    thumbnail(Subject::Land(kind), "land")
}

pub(crate) fn monster(kind: Monster) -> El {
    thumbnail(Subject::Monster(kind), "monster")
}

fn thumbnail(subject: Subject, class: &str) -> El {
    let image = el("img", class).attr("alt", "").attr("draggable", "false");
    if let Some(url) = drawn(subject) {
        return image.attr("src", &url);
    }
    WAITING.with_borrow_mut(|waiting| {
        if waiting.is_empty() {
            dom::after(BETWEEN_DRAWINGS_MS, draw_the_next);
        }
        waiting.push((subject, image.node()));
    });
    image.attr("src", BLANK)
}

fn drawn(subject: Subject) -> Option<String> {
    DRAWN.with_borrow(|drawn| drawn.iter().find(|(known, _)| *known == subject).map(|(_, url)| url.clone()))
}

fn draw_the_next() {
    let bottom = dom::window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(f64::MAX);
    let is_in_view = |image: &HtmlElement| (-100.0..bottom).contains(&image.get_bounding_client_rect().top());
    WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|(_, image)| image.is_connected());
        if let Some(&(next, _)) = waiting.iter().find(|(_, image)| is_in_view(image)) {
            let url = draw(next);
            waiting.retain(|(subject, image)| *subject != next || image.set_attribute("src", &url).is_err());
        }
        if !waiting.is_empty() {
            dom::after(BETWEEN_DRAWINGS_MS, draw_the_next);
        }
    });
}

fn draw(subject: Subject) -> String {
    let url = match subject {
        Subject::Face(look) => isles_render::portrait_picture(&Portrait::of(look.tidied(), Framing::Head), FACE_PIXELS),
        Subject::Monster(kind) => {
            isles_render::portrait_picture(&Portrait::of_monster(kind, Antic::Roaming), MONSTER_PIXELS)
        }
        Subject::Land(kind) => isles_render::island_picture(&isles_terrain::generate(kind, Size::Cozy, LAND_SEED).grid),
    };
    DRAWN.with_borrow_mut(|drawn| {
        drawn.insert(0, (subject, url.clone()));
        drawn.truncate(MOST_KEPT);
    });
    url
}
