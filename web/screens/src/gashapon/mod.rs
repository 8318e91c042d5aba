//! The two capsule machines, and the collections of their toys.

mod collection;
mod machine;
mod visits;

use isles_features::{gashapon, monster_gashapon};
use isles_island::quests;
use isles_profile::gashapon::Gashapon;
use isles_ui::widgets::{Tone, push};
use isles_ui::{Face, Icon, Window, dom, t};

use crate::page::{Nook, Page};

const CAPSULE: Icon = Icon(r#"<circle cx="12" cy="12" r="9"/><path class="solid" d="M3 12a9 9 0 0 1 18 0z"/>"#);
const TOYS: Gashapon = Gashapon::CAPSULE_TOYS;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/gashapon.css"));
    page.hooks.action(gashapon::GET_A_TOY, Face { icon: CAPSULE, name: t("Get a capsule toy") });
    page.pastime(gashapon::action, |page, _, _| {
        Window::new("🎁", t("Gashapon"), move || machine::view(page, TOYS)).class("gashapon")
    });
    page.hooks.action(monster_gashapon::GET_A_FIGURE, Face { icon: CAPSULE, name: t("Get a monster figure") });
    page.pastime(monster_gashapon::action, |page, _, _| {
        let view = move || machine::view(page, figures(page));
        Window::new("👾", t("Monster Gashapon"), view).class("gashapon monstrous")
    });
    visits::install(page);
    page.hooks.add(Nook::StickerBook, move || {
        let (picture, name, class, machine) = match page.is_on_the_isles_side() {
            true => ("👾", t("Monster figures"), "gashapon monstrous", figures(page)),
            false => ("🧸", t("Capsule toys"), "gashapon", TOYS),
        };
        let window = move || Window::new(picture, name, move || collection::view(page, machine)).class(class);
        push(picture, name, Tone::Sky, move || page.ui.windows.open_further(window()))
    });
}

/// With the odds of the stage that the player is on, or else of the first.
fn figures(page: &Page) -> Gashapon {
    let stage = page.session.with_island(|island, _, _| quests::stage(island)).flatten();
    Gashapon::of_monsters(stage.map_or(1, |stage| stage.0))
}
