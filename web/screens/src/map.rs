//! The little map in the corner, and the big one that it opens.

use std::cell::RefCell;

use glam::{Vec2, Vec3};
use isles_art::{MAP_WINDOW, Map};
use isles_island::Slot;
use isles_island::players::Player;
use isles_play::Event;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push, switch, typed};
use isles_ui::{El, Icon, Window, dom, el, t};

use crate::page::{Nook, Page, canvas, shirt_style};

const ARROW: Icon = Icon(r#"<path d="M12 2l8 19-8-4.5L4 21z"/>"#);

#[derive(Clone, Copy)]
struct Atlas {
    page: &'static Page,
    map: &'static RefCell<Option<Map>>,
    /// The island's side. It is set again whenever the map has been painted on.
    side: Signal<u32>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/map.css"));
    let atlas = Atlas { page, map: Box::leak(Box::default()), side: create_signal(MAP_WINDOW) };
    page.on_event(move |event| atlas.hear(event));

    let shown = page.setting("little-map", true);
    let big = move || Window::new("🗺️", t("Map"), move || atlas.sheet(true)).class("big-map keeps-shape");
    page.hooks.add(Nook::OverIsland, move || {
        el("button", "little-map")
            .named(t("Little map"))
            .flag("hidden", move || !shown.get())
            .on_click(move || page.ui.windows.open(big()))
            .children_with(move || shown.get().then(|| untrack(|| atlas.following_me())))
    });
    page.hooks.add(Nook::MenuButtons, move || {
        push("🗺️", t("Map"), Tone::Plain, move || page.ui.windows.open_further(big()))
            .flag("hidden", move || shown.get())
    });
    page.hooks.add(Nook::Settings, move || switch("🗺️", t("Little map"), move || shown.get(), move |on| shown.set(on)));
}

impl Atlas {
    fn hear(self, event: &Event) {
        let side = self.page.session.with_island(|island, _, _| {
            match (event, &mut *self.map.borrow_mut()) {
                (Event::Welcomed, map) => *map = Some(Map::new(island.grid())),
                (Event::Cells(changes), Some(map)) => {
                    map.repaint(island.grid(), &changes.iter().map(|change| change.at.cell()).collect::<Vec<_>>());
                }
                _ => return None,
            }
            Some(island.grid().side())
        });
        side.flatten().into_iter().for_each(|side| self.side.set(side));
    }

    /// Larger than the little map on a big island, and slid about under it.
    fn following_me(self) -> El {
        let style = create_selector(move || {
            let side = self.side.get();
            let corner = self.seen(None).map_or(Vec2::ZERO, |(feet, _)| Map::window(side, feet));
            let [left, top] = thousandths(corner);
            format!("width:{}%;translate:calc({left}*-.1%) calc({top}*-.1%)", side * 100 / MAP_WINDOW)
        });
        self.sheet(false).decorative().attr_with("style", move || Some(style.get_clone()))
    }

    fn sheet(self, with_names: bool) -> El {
        let picture = el("canvas", "");
        let node = picture.node();
        create_effect(move || {
            self.side.track();
            self.map.borrow().as_ref().and_then(|map| canvas::show(&map.image, &node));
        });
        let players = self.page.select(|island, me| {
            island
                .rows::<Player>()
                .iter()
                .map(|(slot, player)| (*slot, player.clone(), *slot == me))
                .collect::<Vec<_>>()
        });
        let marker = move |(slot, player, is_me): (Slot, Player, bool)| {
            let marker = self.marker(slot, &player, is_me);
            if with_names && !is_me { marker.child(typed("map-name", &player.name)) } else { marker }
        };
        let markers = el("div", "").children_with(move || players.get_clone().into_iter().map(marker));
        el("div", "map-sheet").child(picture).children(self.page.hooks.fill(Nook::OnTheMap)).child(markers)
    }

    fn marker(self, slot: Slot, player: &Player, is_me: bool) -> El {
        let shirt = shirt_style(player.look);
        let place = create_selector(move || {
            let (feet, yaw) = self.seen(Some(slot)).filter(|_| self.page.hidden.with(|all| !all.contains(&slot)))?;
            Some((thousandths(Map::place(self.side.get(), feet)), Map::heading(yaw).to_degrees() as i32))
        });
        let style = move || match place.get() {
            Some(([left, top], turn)) => format!("{shirt};left:calc({left}*.1%);top:calc({top}*.1%);--turn:{turn}deg"),
            None => "display:none".to_owned(),
        };
        let marker = el("div", if is_me { "map-me" } else { "map-friend" }).attr_with("style", move || Some(style()));
        if is_me { marker.child(ARROW.view()) } else { marker }
    }

    /// A player's feet, or my own, and the way that I am looking. It follows the ticks.
    fn seen(self, slot: Option<Slot>) -> Option<(Vec3, f32)> {
        self.page.ticked.track();
        let person = self.page.people().into_iter().find(|it| slot.map_or(it.is_me, |slot| slot == it.slot))?;
        Some((person.seen.feet, if person.is_me { self.page.view.orbit.get().yaw } else { 0.0 }))
    }
}

fn thousandths(share: Vec2) -> [i32; 2] {
    (share * 1000.0).round().as_ivec2().to_array()
}
