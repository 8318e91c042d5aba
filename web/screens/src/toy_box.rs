//! The toy box: every block, by tab.

use isles_catalog::{BlockId, Tab};
use isles_ui::widgets::emoji;
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};
use sycamore::prelude::*;

use crate::page::Page;

const TEDDY: Icon = Icon(
    r##"<g class="solid" stroke="none"><circle cx="4.5" cy="5.5" r="3.9"/><circle cx="19.5" cy="5.5" r="3.9"/>
    <ellipse cx="12" cy="13" rx="10" ry="9.3"/></g><g fill="#3d2e4f" stroke="none"><circle cx="8" cy="11.3" r="1.3"/>
    <circle cx="16" cy="11.3" r="1.3"/><ellipse cx="12" cy="14.5" rx="1.9" ry="1.4"/></g>
    <path stroke="#3d2e4f" stroke-width="1.1" d="M9.3 17.5c1.2 1.2 2.7.6 2.7-1.5 0 2.1 1.5 2.7 2.7 1.5"/>"##,
);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/toy_box.css"));
    let tab = create_signal(Tab::Bricks);
    let window = Window::new("🧸", t("Toy box"), move || contents(page, tab)).class("toy-box");
    page.ui.hud.add(Button::new(Place::BottomLeft, TEDDY, t("Toy box")).keys(&[Key::At("KeyE")]).opens(window));
}

fn label(tab: Tab) -> (&'static str, &'static str) {
    match tab {
        Tab::Bricks => ("🧱", t("Toy Bricks")),
        Tab::Nature => ("🌳", t("Nature")),
        Tab::Building => ("🏠", t("Building")),
        Tab::Candy => ("🍭", t("Candy")),
        Tab::Plants => ("🌷", t("Plants")),
        Tab::Farm => ("🥕", t("Farm")),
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
