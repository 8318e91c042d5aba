//! The toy box: every block, stamp, animal and vehicle, by tab or by name.

use isles_catalog::{BlockId, Creature, Sort, Tab};
use isles_profile::StampBox;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, field, nothing};
use isles_ui::{Button, El, Icon, Key, Pad, Place, State, Window, dom, el, small_letters, t};

use crate::page::{Nook, Page, Toy};

const TEDDY: Icon = Icon(
    r##"<g class="solid" stroke="none"><circle cx="4.5" cy="5.5" r="3.9"/><circle cx="19.5" cy="5.5" r="3.9"/>
    <ellipse cx="12" cy="13" rx="10" ry="9.3"/></g><g fill="#3d2e4f" stroke="none"><circle cx="8" cy="11.3" r="1.3"/>
    <circle cx="16" cy="11.3" r="1.3"/><ellipse cx="12" cy="14.5" rx="1.9" ry="1.4"/></g>
    <path stroke="#3d2e4f" stroke-width="1.1" d="M9.3 17.5c1.2 1.2 2.7.6 2.7-1.5 0 2.1 1.5 2.7 2.7 1.5"/>"##,
);
const SEARCH_CHARS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Blocks(Tab),
    Stamps,
    Animals,
    Vehicles,
    Search,
}

impl Shelf {
    fn label(self) -> (&'static str, &'static str) {
        match self {
            Shelf::Blocks(Tab::Bricks) => ("🧱", t("Toy Bricks")),
            Shelf::Blocks(Tab::Nature) => ("🌳", t("Nature")),
            Shelf::Blocks(Tab::Building) => ("🏠", t("Building")),
            Shelf::Blocks(Tab::Candy) => ("🍭", t("Candy")),
            Shelf::Blocks(Tab::Plants) => ("🌷", t("Plants")),
            Shelf::Blocks(Tab::Farm) => ("🥕", t("Farm")),
            Shelf::Blocks(Tab::Home) => ("🛋️", t("Home")),
            Shelf::Stamps => ("🏰", t("Stamps")),
            Shelf::Animals => ("🐰", t("Animals")),
            Shelf::Vehicles => ("🚗", t("Vehicles")),
            Shelf::Search => ("🔍", t("Search")),
        }
    }

    /// Vegetables are with the farm things as well as in the basket, so that a gardener finds all in one place.
    fn of(toy: Toy) -> Option<Shelf> {
        match toy {
            Toy::Block(block) => block.def().tab.map(Shelf::Blocks),
            Toy::Stamp(_) | Toy::Own(_) => Some(Shelf::Stamps),
            Toy::Animal(_) => Some(Shelf::Animals),
            Toy::Vehicle(_) => Some(Shelf::Vehicles),
            Toy::Seed(item) => matches!(item.def().sort, Sort::Vegetable { .. }).then_some(Shelf::Blocks(Tab::Farm)),
        }
    }
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/toy_box.css"));
    let shelf = create_signal(Shelf::Blocks(Tab::Bricks));
    let window = Window::new("🧸", t("Toy box"), move || contents(page, shelf)).class("toy-box");
    let button = Button::new(Place::BottomLeft, TEDDY, t("Toy box")).keys(&[Key::At("KeyE")]).pad(Pad::Y).sharing();
    page.ui.hud.add(button.state(move || page.when_building(State::Normal)).opens(window));
}

/// What a child might call it instead.
fn other_names(toy: Toy) -> &'static str {
    match toy {
        Toy::Seed(_) => t("seed"),
        Toy::Block(BlockId::SOFA) => t("couch"),
        Toy::Block(BlockId::RAILS) => t("train track"),
        Toy::Vehicle(_) => t("drive"),
        Toy::Block(BlockId::GLASS) => t("window"),
        Toy::Block(block) if block.def().sprouts => t("seed"),
        Toy::Block(block) if block.def().light > 0 => t("light"),
        Toy::Block(block) if block.def().flat && !block.def().turns => t("rug"),
        Toy::Animal(Creature::Pony) => t("horse ride"),
        Toy::Animal(Creature::Bunny) => t("rabbit"),
        Toy::Animal(kind) if kind.def().mount.is_some() => t("ride"),
        Toy::Block(_) | Toy::Stamp(_) | Toy::Own(_) | Toy::Animal(_) => "",
    }
}

/// The toys with every typed word in their name or their tab's.
fn found(typed: &str, own: &StampBox) -> Vec<Toy> {
    let typed = small_letters(typed);
    let is_a_toy = |toy: &Toy| !matches!(toy, Toy::Seed(item) if !item.is_food());
    let is_found = |&toy: &Toy| {
        let tab = Shelf::of(toy).map_or("", |shelf| shelf.label().1);
        let given = if let Toy::Own(id) = toy { own.get(id).map(|stamp| &*stamp.name) } else { None };
        let names = small_letters(&format!("{} {tab} {}", given.unwrap_or(toy.name()), other_names(toy)));
        typed.split_whitespace().all(|word| names.contains(word.strip_suffix('s').unwrap_or(word)))
    };
    let all = own.stamps().map(|stamp| Toy::Own(stamp.id)).chain(Toy::all());
    if typed.trim().is_empty() { Vec::new() } else { all.filter(is_a_toy).filter(is_found).collect() }
}

fn contents(page: &'static Page, open: Signal<Shelf>) -> El {
    // Opened by its key, a field with the focus would take that key.
    if open.get_untracked() == Shelf::Search {
        open.set(Shelf::of(page.hand.toy()).unwrap_or(Shelf::Blocks(Tab::Bricks)));
    }
    let typed = create_signal(String::new());
    let tab = |shelf: Shelf| {
        let (picture, name) = shelf.label();
        el("button", "tab")
            .attr("role", "tab")
            .named(name)
            .state("aria-selected", move || open.get() == shelf)
            .child(emoji(picture))
            .child(el("span", "").text(name))
            .on_click(move || open.set(shelf))
    };
    let search = move || {
        (open.get() == Shelf::Search).then(|| {
            let field = field(t("Find a toy"), typed, SEARCH_CHARS, || {});
            field.attr("placeholder", t("What are you looking for?")).focused()
        })
    };
    let toys = move || {
        let toys = match open.get() {
            Shelf::Search => typed.with(|typed| found(typed, &page.session.profile().stamps())),
            shelf => Toy::all().filter(|&toy| Shelf::of(toy) == Some(shelf)).collect(),
        };
        let is_in_vain = toys.is_empty() && typed.with(|typed| !typed.trim().is_empty());
        let no_toy = is_in_vain.then(|| nothing("🧸", t("No toy has that name.")));
        let own = if open.get() == Shelf::Stamps { page.hooks.fill(Nook::OwnStamps) } else { Vec::new() };
        own.into_iter().chain(toys.into_iter().map(|toy| page.toy_button(toy))).chain(no_toy).collect::<Vec<_>>()
    };
    let shelves =
        Tab::ALL.map(Shelf::Blocks).into_iter().chain([Shelf::Stamps, Shelf::Animals, Shelf::Vehicles, Shelf::Search]);
    let shelf = el("div", "toys").attr("role", "tabpanel");
    let scrolled = shelf.node();
    create_effect(move || {
        open.track();
        scrolled.set_scroll_top(0);
    });
    el("div", "toy-shelves")
        .child(el("div", "tabs").attr("role", "tablist").children(shelves.map(tab)))
        .child(el("div", "toy-search").children_with(search))
        .child(
            shelf
                .class_if("large", move || matches!(open.get(), Shelf::Stamps | Shelf::Animals | Shelf::Vehicles))
                .children_with(toys),
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_toys_by_any_part_of_their_name_or_tab_in_any_case() {
        let mut own = StampBox::default();
        let rocket = own.keep("Moon Rocket", "cells").unwrap();
        assert_eq!(found("moon stamp", &own), [Toy::Own(rocket)]);
        let names = |typed| found(typed, &own).into_iter().map(Toy::name).collect::<Vec<_>>();
        assert_eq!(names(" CHAIRS "), ["Chair", "Rocking chair", "Desk chair"]);
        assert_eq!(names("tent stamp"), ["Circus Tent", "Camping Tent"]);
        assert_eq!((names("couch"), names("rug").len()), (vec!["Sofa"], 4));
        assert!(names("magic floor").is_empty() && names("  ").is_empty());
    }
}
