//! Make an island.

use std::rc::Rc;

use isles_features::house_rules::HouseRules;
use isles_features::monsters::MonstersOn;
use isles_features::{adventure, defense};
use isles_island::file;
use isles_session::browser::{random, roll};
use isles_terrain::{Kind, Size};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, choice, emoji, push, switch};
use isles_ui::{El, Window, dom, el, t};
use isles_wire::IslandId;

use crate::page::{Naming, Nook, Page, size_label};

const PREVIEW_GAP_MS: i32 = 40;

/// An island has one at most.
#[derive(Clone, Copy, PartialEq)]
enum Quest {
    Adventure,
    Defense,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/make.css"));
    let window = move || Window::new("🏝️", t("Make an island"), move || form(page)).class("make");
    page.hooks.add(Nook::WaysToPlay, move || {
        push("🏝️", t("Make an island"), Tone::Go, move || page.ui.windows.open(window()))
    });
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Sunny => t("Sunny"),
        Kind::Snowy => t("Snowy"),
        Kind::Candy => t("Candy"),
        Kind::Volcano => t("Volcano"),
        Kind::FunPark => t("Fun Park"),
        Kind::Racing => t("Racing"),
        Kind::Flat => t("Flat Land"),
    }
}

fn size_option(size: Size) -> (Size, El, &'static str) {
    let (picture, name) = size_label(size);
    (size, emoji(picture), name)
}

fn form(page: &'static Page) -> El {
    let seed = roll();
    let (kind, size) = (create_signal(Kind::default()), create_signal(Size::default()));
    let (name, friends_visit) = (create_signal(Naming::island().roll()), create_signal(true));
    let (has_monsters, quest) = (create_signal(false), create_signal(None::<Quest>));
    let make = move || {
        let (id, owner) = (IslandId(random()), page.session.player);
        let plan = file::Plan { id, owner, name: name.get_clone(), kind: kind.get(), size: size.get(), seed };
        let rules = HouseRules { friends_visit: friends_visit.get(), ..HouseRules::default() };
        let (monsters, quest) = (MonstersOn(has_monsters.get()), quest.get());
        page.please_wait("🏝️", t("Making your island…"));
        dom::after_paint(move || {
            let mut island = file::make(Rc::clone(&page.session.rules), &plan);
            island.put((), rules);
            island.put((), monsters);
            match quest {
                Some(Quest::Adventure) => adventure::begin(&mut island),
                Some(Quest::Defense) => defense::begin(&mut island),
                None => {}
            }
            page.session.host(island, None);
            page.tell_news();
        });
    };
    let kind_option = |kind| {
        let preview = el("img", "picture").attr("alt", "").attr("draggable", "false");
        let node = preview.node();
        // One at a time, once the window is open.
        dom::after(PREVIEW_GAP_MS * (kind as i32 + 1), move || {
            if node.is_connected() {
                let land = isles_terrain::generate(kind, Size::Cozy, seed);
                _ = node.set_attribute("src", &isles_render::island_picture(&land.grid));
            }
        });
        (kind, preview, kind_name(kind))
    };
    let looks = el("div", "stack")
        .child(choice(t("Kind"), kind, Kind::ALL.map(kind_option).into()).attr("data-kinds", ""))
        .child(choice(t("Size"), size, Size::ALL.map(size_option).into()).attr("data-sizes", ""));
    let quest_switch = |picture, name, which| {
        switch(picture, name, move || quest.get() == Some(which), move |on| quest.set(on.then_some(which)))
    };
    let games = el("div", "games")
        .child(quest_switch("⚔️", t("Adventure"), Quest::Adventure))
        .child(quest_switch("🗼", t("Tower defense"), Quest::Defense))
        .child(switch("👾", t("Monsters"), move || has_monsters.get(), move |on| has_monsters.set(on)));
    let rest = el("div", "stack")
        .child(Naming::island().row(name, make))
        .child(switch("🧑‍🤝‍🧑", t("Friends can visit"), move || friends_visit.get(), move |on| friends_visit.set(on)))
        .child(games)
        .child(push("✨", t("Make it"), Tone::Go, make));
    el("div", "halves").child(looks).child(rest)
}
