//! Drawing boards, picture frames and the player's gallery.

mod board;
mod gallery;
mod paper;

use isles_catalog::{BlockId, Cell};
use isles_features::drawing::{self, Draw};
use isles_island::Spot;
use isles_island::drawings::{self, Tile};
use isles_profile::drawing::Drawing;
use isles_render::Hung;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{El, Face, Icon, Window, dom, el, t};

use crate::page::{Nook, Page};

const CRAYON: Icon = Icon(r#"<path d="M15 4l5 5L9 20H4v-5zM12 7l5 5"/><path class="solid" d="M4 17l3 3H4z"/>"#);
const FRAME: Icon = Icon(r#"<path d="M3 7h18v13H3zM8 7l4-4 4 4"/><path class="solid" d="M7 17l3-4 3 3 2-1 2 2z"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/drawing.css"));
    page.hooks.action(drawing::DRAW, Face { icon: CRAYON, name: t("Draw") });
    page.hooks.action(drawing::HANG, Face { icon: FRAME, name: t("Hang a drawing") });
    let full = t("This island has 64 drawings. Wipe one to make room.");
    page.hooks.reason(drawings::TOO_MANY_DRAWINGS, "🖼️", full);
    page.pastime(drawing::action, window);
    page.hooks.add(Nook::StickerBook, move || {
        let open = move || page.ui.windows.open_further(gallery::window(page));
        push("🖼️", t("My gallery"), Tone::Sky, open)
    });
    show_on_the_island(page);
}

fn show_on_the_island(page: &'static Page) {
    let tiles = page.select(|island, _| island.rows::<Tile>().to_vec());
    let before = create_signal(Vec::new());
    create_effect(on(tiles, move || {
        let (before, shown) = (before.replace(tiles.get_clone()), page.view.drawings.take());
        let hung = page.session.with_island(|island, _, _| {
            let hang = |at: Spot| {
                // While one is being drawn on, the other 63 need not be put together again.
                let is_the_same = drawings::tiles_of(&before, at) == drawings::tiles_of(island.rows(), at);
                let kept = shown.iter().find(|Hung(cell, _)| is_the_same && *cell == at.cell());
                kept.cloned().unwrap_or_else(|| Hung(at.cell(), drawings::on(island, at)))
            };
            drawings::places(island).into_iter().map(hang).collect()
        });
        page.view.drawings.replace(hung.unwrap_or_default());
    }));
}

fn window(page: &'static Page, at: Spot, cell: Cell) -> Window {
    let drawing = move || page.select(move |island, _| drawings::on(island, at));
    match cell.block() {
        BlockId::PICTURE_FRAME => {
            Window::new("🖼️", t("Picture frame"), move || frame(page, drawing())).class("drawings")
        }
        _ => Window::new("🖍️", t("Drawing board"), move || board::view(page, drawing()))
            .class("drawing-board keeps-shape")
            .swiped(),
    }
}

fn frame(page: &'static Page, hanging: ReadSignal<Drawing>) -> El {
    let hang = move |drawing: &Drawing| {
        let drawing = drawing.clone();
        gallery::replace(page, &hanging.get_clone(), move || {
            page.send(&if drawing.is_blank() { Draw::Wipe } else { Draw::PutUp(drawing.to_text()) });
            page.ui.windows.close();
        });
    };
    let take_out = push("🧽", t("Empty the frame"), Tone::Plain, move || hang(&Drawing::default()));
    el("div", "stack")
        .child(gallery::to_choose_from(page, hang))
        .child(take_out.flag("hidden", move || hanging.with(Drawing::is_blank)))
}
