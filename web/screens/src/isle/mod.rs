//! Adventure Isle: the way in from the title, and sailing on from stage to stage.

mod onward;
mod way_in;

use isles_features::isle::NO_BUILDING;
use isles_ui::signals::*;
use isles_ui::{dom, el, t};

use crate::page::{Nook, Page, Screen};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/isle.css"));
    page.hooks.reason(NO_BUILDING, "⚔️", t("There is no building on Adventure Isle."));
    // The keeper is asked only while this side of the title shows.
    let is_shown = create_selector(move || page.is_on_the_isles_side() && page.screen.get() == Screen::Title);
    page.hooks.add(Nook::WayToTheIsle, move || {
        el("div", "").children_with(move || is_shown.get().then(|| way_in::view(page)))
    });
    onward::install(page);
}
