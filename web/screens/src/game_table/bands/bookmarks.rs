//! The left wall: views of the table that a player has kept, for each game by its name.

use isles_table::Table;
use isles_ui::signals::*;
use isles_ui::{Button, Face, Key, List, Place, State, Wall, el, fill, t};

use super::camera::{Aim, View};
use super::{Bands, DIGITS, icons};
use crate::page::set_if_new;

const MOST: usize = DIGITS.len();
/// Beyond it, the game whose bookmarks were changed longest ago loses them.
const MOST_GAMES: usize = 16;

/// The game that was last changed comes first.
type Kept = Vec<(String, Vec<View>)>;

#[derive(Clone, Copy)]
struct Bookmarks {
    bands: &'static Bands,
    kept: Signal<Kept>,
    /// Of the game on the table.
    views: ReadSignal<Vec<View>>,
}

pub(super) fn install(bands: &'static Bands) {
    let desk = bands.desk;
    let kept = desk.page.setting("table-bookmarks", Kept::new());
    let views = create_selector(move || {
        let game = desk.game.get_clone();
        let found = game.and_then(|game| kept.get_clone().into_iter().find(|(name, _)| *name == game.0.name));
        found.into_iter().flat_map(|(_, views)| views).filter(View::is_sound).take(MOST).collect::<Vec<_>>()
    });
    let bookmarks = Bookmarks { bands, kept, views };
    let count = create_selector(move || if bands.is_playing.get() { views.with(Vec::len) } else { 0 });
    let reorder = move |from: usize, to: usize| {
        bookmarks.change(&|views| {
            if from.max(to) < views.len() {
                let moved = views.remove(from);
                views.insert(to, moved);
            }
        });
    };
    let numbered = move |place| bookmarks.numbered(place);
    bands.table.add_list(List::shrinking(Wall::Left, t("Bookmarks"), count, numbered, reorder));
    bands.table.add(bookmarks.keeper());
}

impl Bookmarks {
    fn numbered(self, place: usize) -> Button {
        let (desk, number) = (self.bands.desk, move || (place + 1).to_string());
        let look = move || el("span", "bookmark").child(icons::RIBBON.view()).child(el("b", "").text(&number()));
        Button::drawn(Place::Middle(Wall::Left), || t("Bookmark"), look)
            .called(move || Some(fill(t("Bookmark {}"), &number())))
            .keys(DIGITS.get(place).map(|digit| Key::At(digit)).as_slice())
            .state(move || State::active_if(self.stood_on() == Some(place)))
            .on_tap(move || {
                if let Some(view) = self.views.get_clone().get(place) {
                    set_if_new(desk.visited, None);
                    desk.camera.aim(Aim::At(*view));
                }
            })
    }

    /// The one that adds a bookmark, or removes one.
    fn keeper(self) -> Button {
        let desk = self.bands.desk;
        let removable = create_selector(move || self.stood_on().filter(|_| desk.selects_containers.get()));
        let face = create_selector(move || match removable.get() {
            Some(_) => Face { icon: icons::REMOVE_BOOKMARK, name: t("Remove Bookmark") },
            None if desk.read(|table| table.sole_pile().is_some()) => {
                Face { icon: icons::ADD_BOOKMARK, name: t("Bookmark the selected container") }
            }
            None => Face { icon: icons::ADD_BOOKMARK, name: t("Bookmark this view") },
        });
        let wanted = move |table: &Table| {
            let in_view = desk.camera.view.get();
            table.sole_pile().map_or(in_view, |(_, pile)| desk.camera.view_of(table, pile))
        };
        let button = Button::changing(Place::End(Wall::Left), move || face.get())
            .keys(&[Key::Typed('0')])
            .listed_as(t("Add or remove a bookmark"))
            .on_tap(move || {
                let (removed, added) = (removable.get(), desk.read(|table| Some(wanted(table))));
                self.change(&|views| match removed {
                    Some(place) => _ = views.remove(place),
                    None => views.extend(added),
                });
            });
        self.bands.for_players(button, move |table| match self.views.get_clone() {
            _ if removable.get().is_some() => State::Normal,
            views if views.len() >= MOST => State::Disabled(t("Nine bookmarks is the most. Remove one first.")),
            views => State::enabled_if(!views.contains(&wanted(table)), t("That has a bookmark already.")),
        })
    }

    fn stood_on(self) -> Option<usize> {
        let in_view = self.bands.desk.camera.view.get();
        self.views.get_clone().iter().position(|view| *view == in_view)
    }

    fn change(self, change: &dyn Fn(&mut Vec<View>)) {
        let Some(game) = self.bands.desk.game.get_clone() else { return };
        let (mut views, mut kept) = (self.views.get_clone(), self.kept.get_clone());
        change(&mut views);
        kept.retain(|(name, _)| *name != game.0.name);
        if !views.is_empty() {
            kept.insert(0, (game.0.name.clone(), views));
        }
        kept.truncate(MOST_GAMES);
        self.kept.set(kept);
    }
}
