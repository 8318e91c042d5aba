//! The Game Table, which fills the screen for as long as the player is at one.

mod bands;
mod camera;
mod carrying;
mod connect;
mod desk;
mod display;
mod faces;
mod felt;
mod games;
mod games_night;
mod gestures;
mod hands;
mod mats;
mod news;
mod party;
mod sprites;

use isles_features::game_table;
use isles_ui::signals::*;
use isles_ui::{El, Face, Icon, dom, el, t};

use crate::page::{Nook, Page};
use bands::Bands;
use desk::Desk;
pub use display::is_a_display;

const CARDS: Icon = Icon(
    r#"<rect x="10" y="4" width="10.5" height="15" rx="2" transform="rotate(12 15 12)"/>
    <path d="M8.5 6 4.6 7a1.6 1.6 0 0 0-1.1 2l2.6 9.8a1.6 1.6 0 0 0 2 1.1l1.4-.4"/>
    <path class="solid" stroke="none" d="m15.8 8 1.6 4-3 3-1.6-4z"/>"#,
);

pub fn install(page: &'static Page) {
    dom::add_exact_style(include_str!("../../style/game_table.css"));
    dom::add_exact_style(include_str!("../../style/table_pieces.css"));
    dom::add_style(include_str!("../../style/table_windows.css"));
    page.hooks.action(game_table::SIT, Face { icon: CARDS, name: t("Play at the table") });
    let desk = Desk::new(page);
    create_effect(move || page.island_is_hidden.set(desk.is_open.get() || desk.is_a_display.get()));
    let bands = Bands::new(desk);
    carrying::install(desk);
    news::install(desk);
    connect::install(desk);
    games_night::install(desk);
    display::install(desk);
    page.hooks.add(Nook::InPlaceOfIsland, move || {
        el("div", "").children_with(move || match desk.is_a_display.get() {
            true => Some(untrack(|| display::view(desk))),
            false => desk.is_open.get().then(|| untrack(|| tabletop(desk, bands))),
        })
    });
}

fn tabletop(desk: &'static Desk, bands: &'static Bands) -> El {
    let ui = desk.page.ui;
    let opponents = el("section", "band opponents").flag("hidden", move || desk.visited.get().is_none());
    let mine = el("section", "band mine").flag("hidden", move || desk.me.get().is_none());
    el("div", "tabletop")
        .class_if("carrying", move || desk.finger.with(Option::is_some))
        .child(
            opponents
                .named(t("Their hands"))
                .child(hands::opponents(desk))
                .child(bands.theirs.view(ui, t("Their hands' buttons"))),
        )
        .child(
            el("section", "band table")
                .named(t("Table"))
                .child(felt::view(desk))
                .child(bands.table.view_for_either_hand(ui, t("Table buttons"))),
        )
        .child(mine.named(t("Your hands")).child(hands::mine(desk)).child(bands.mine.view(ui, t("Hand buttons"))))
        .child(bands.zoom_view())
        .child(carrying::ghost(desk))
}
