//! The other players' heads along the top wall, and this player's own in the middle of the bottom one.

use isles_table::game::Seat;
use isles_table::{Move, Table, Target};
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{Button, Key, List, Place, State, Wall, el, fill, t};

use super::Desk;
use super::faces;
use super::{Bands, DIGITS};

pub(super) fn install(bands: &'static Bands) {
    let desk = bands.desk;
    let seats = create_selector(move || desk.sight.get_clone().map(|sight| sight.opponents()).unwrap_or_default());
    let count = create_selector(move || if bands.zoom.get().is_some() { 0 } else { seats.with(Vec::len) });
    let make =
        move |place: usize| opponent(desk, place, create_selector(move || seats.get_clone().get(place).copied()));
    bands.table.add_list(List::scrolling(Wall::Top, t("The other players"), count, make));

    let is_at_home = move |table: &Table| {
        let home = table.me.and_then(|me| table.game.area_of(me));
        desk.visited.get().is_none() && table.area_at(desk.camera.view.get().centre) == home
    };
    let own = head(desk, Wall::Bottom, desk.me)
        .keys(&[Key::At("Space")])
        .listed_as(t("Your area, or the shared table"))
        .on_tap(move || desk.go_to(desk.me.get().filter(|_| !desk.read(is_at_home))));
    bands.table.add(bands.for_players(own, move |table| State::active_if(is_at_home(table))));
    // The seat that was being looked at may be the one that they have just been given.
    create_effect(on(desk.me, move || {
        if desk.visited.get().is_some() && desk.visited.get() == desk.me.get() {
            desk.go_to(desk.me.get());
        }
    }));
}

fn opponent(desk: &'static Desk, place: usize, seat: ReadSignal<Option<Seat>>) -> Button {
    let is_visited = move || desk.visited.get() == seat.get();
    head(desk, Wall::Top, seat)
        .keys(DIGITS.get(place).map(|digit| Key::ShiftAt(digit)).as_slice())
        .state(move || State::active_if(is_visited()))
        .on_tap(move || desk.go_to(seat.get().filter(|_| !is_visited())))
        .on_pull(move |_| {
            if let Some(seat) = seat.get().filter(|_| desk.read(|table| table.selected().next().is_some())) {
                desk.play(Move::Put(Target::Head(seat)));
            }
        })
}

fn head(desk: &'static Desk, wall: Wall, seat: ReadSignal<Option<Seat>>) -> Button {
    let name = create_selector(move || Some(desk.sight.get_clone()?.party.sitter(seat.get()?)?.name.clone()));
    let look = create_selector(move || desk.sight.get_clone()?.person_in(seat.get()?).map(|it| (it.slot, it.look)));
    let has_the_turn = create_selector(move || seat.get().is_some() && desk.read(Table::whose_turn) == seat.get());
    let held = create_selector(move || seat.get().map_or(0, |seat| desk.read(|table| table.board.held_by(seat))));
    let number = move || seat.get().map(|seat| (seat.0 + 1).to_string()).unwrap_or_default();
    let picture = move || {
        let (class, inside) = match look.get() {
            Some((slot, look)) => ("table-head", desk.page.head(slot, look)),
            None if name.with(Option::is_some) => ("table-head away", emoji("💤")),
            None => ("table-head vacant", el("b", "").text(&number())),
        };
        let count = el("b", "head-count").flag("hidden", move || held.get() == 0 || wall != Wall::Top);
        el("span", class).child(inside).child(count.attr_with("data-mark", move || Some(held.get().to_string())))
    };
    Button::drawn(Place::Middle(wall), || t("Player"), picture)
        .called(move || name.get_clone().or_else(|| Some(fill(t("Seat {}"), &number()))))
        .marked("aria-description", move || Some(format!("{}: {}", t("Card count"), held.get())))
        .marked("data-drop", move || Some(seat.get()?.0.to_string()))
        .marked("style", move || Some(faces::tinted(seat.get()?.colour())))
        .marked("data-sign", move || Some(faces::sign_of(seat.get()?.colour()).to_owned()))
        .marked("aria-current", move || has_the_turn.get().then(|| true.to_string()))
}
