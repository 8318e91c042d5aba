//! The toy box: every block, by tab.

use isles_catalog::{BlockId, Tab};
use isles_ui::widgets::emoji;
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};
use sycamore::prelude::*;

use crate::page::Page;

const CHEST: Icon = Icon(
    r#"<path class="solid" d="M3.5 14h17v6.5h-17z"/><g class="solid" stroke-width="1"><circle cx="6.5" cy="8" r="2.8"/>
    <path d="M15.5 1.5l1.5 3 3.3.5-2.4 2.3.6 3.3-3-1.6-3 1.6.6-3.3L10.7 5l3.3-.5z"/></g>"#,
);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/toy_box.css"));
    let tab = create_signal(Tab::Bricks);
    let window = Window::new("🧸", t("Toy box"), move || contents(page, tab)).class("toy-box");
    page.ui.hud.add(Button::new(Place::BottomLeft, CHEST, t("Toy box")).keys(&[Key::At("KeyE")]).opens(window));
}

fn label(tab: Tab) -> (&'static str, &'static str) {
    match tab {
        Tab::Bricks => ("🧱", t("Toy Bricks")),
        Tab::Nature => ("🌳", t("Nature")),
        Tab::Building => ("🏠", t("Building")),
        Tab::Plants => ("🌷", t("Plants")),
        Tab::Home => ("🪑", t("Home")),
    }
}

fn contents(page: &'static Page, open: Signal<Tab>) -> El {
    let tab = |tab: Tab| {
        let (picture, name) = label(tab);
        el("button", "tab")
            .attr("role", "tab")
            .named(name)
            .state("aria-selected", move || open.get() == tab)
            .child(emoji(picture))
            .child(el("span", "").text(name))
            .on_click(move || open.set(tab))
    };
    let toy = move |block: BlockId| {
        el("button", "toy")
            .state("aria-pressed", move || page.hand.block() == block)
            .child(page.block_picture(block))
            .child(el("span", "").text(t(block.def().name)))
            .on_click(move || {
                page.ui.windows.close();
                page.take_block(block);
            })
    };
    el("div", "toy-shelves")
        .child(el("div", "tabs").attr("role", "tablist").children(Tab::ALL.map(tab)))
        .child(el("div", "toys").attr("role", "tabpanel").children_with(move || open.get().blocks().map(toy)))
}
