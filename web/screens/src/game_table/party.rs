//! The Party window: who has which seat, who is watching, and whose turn it is.

use isles_features::game_table::{Demote, Person, Promote, Sight};
use isles_table::Move;
use isles_table::game::Seat;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, heading, push, typed};
use isles_ui::{El, Window, el, fill, t};

use super::desk::Desk;
use super::faces::tinted;
use crate::page::Nook;

/// One row. It leaves out the pieces, so that a friend's move does not rebuild a button under the finger.
#[derive(Clone, PartialEq)]
struct Place {
    seat: Option<Seat>,
    name: Option<String>,
    /// `None` while they are away.
    person: Option<Person>,
    may_change: bool,
}

pub(super) fn window(desk: &'static Desk) -> Window {
    Window::new("🧑‍🤝‍🧑", t("Party"), move || view(desk)).class("party")
}

fn view(desk: &'static Desk) -> El {
    let places = create_selector(move || desk.sight.get_clone().map(|sight| places(&sight)).unwrap_or_default());
    let rows = move |are_seated: bool| {
        el("ul", "party-places").children_with(move || {
            let places = places.get_clone().into_iter().filter(|place| place.seat.is_some() == are_seated);
            untrack(|| places.map(|place| row(desk, place)).collect::<Vec<_>>())
        })
    };
    let end_turn = push("✅", t("End Turn"), Tone::Go, move || {
        desk.play(Move::EndTurn);
        desk.page.ui.windows.close();
    });
    let nobody_watches = move || places.with(|places| places.iter().all(|place| place.seat.is_some()));
    el("div", "stack")
        .child(end_turn.flag("hidden", move || !desk.read(|table| table.can_end_turn())))
        .child(rows(true).named(t("Players")))
        .child(heading("👀", t("Watching")).flag("hidden", nobody_watches))
        .child(rows(false).named(t("Watching")).flag("hidden", nobody_watches))
        .children(desk.page.hooks.fill(Nook::Party))
}

fn places(sight: &Sight) -> Vec<Place> {
    let seats = sight.table.seats().map(|seat| {
        let name = sight.party.sitter(seat).map(|sitter| sitter.name.clone());
        let may_change = name.is_some() && (sight.is_host() || sight.table.me == Some(seat));
        Place { seat: Some(seat), name, person: sight.person_in(seat).cloned(), may_change }
    });
    let watching = sight.company.0.iter().filter(|person| person.seat.is_none()).map(|person| Place {
        seat: None,
        name: Some(person.name.clone()),
        person: Some(person.clone()),
        may_change: sight.is_host(),
    });
    seats.chain(watching).collect()
}

fn row(desk: &'static Desk, Place { seat, name, person, may_change }: Place) -> El {
    let number = seat.map(|seat| (seat.0 + 1).to_string()).unwrap_or_default();
    let head = el("span", "party-head").attr("style", &seat.map(|seat| tinted(seat.colour())).unwrap_or_default());
    let head = match &person {
        Some(person) => head.child(desk.page.head(person.slot, person.look)),
        None => head.text(&number),
    };
    let note = match (&name, &person) {
        (None, _) => t("Free"),
        (Some(_), None) => t("Away"),
        (_, Some(person)) if person.is_host => t("Host"),
        _ => "",
    };
    let name = name.unwrap_or_else(|| fill(t("Seat {}"), &number));
    let has_the_turn = move || seat.is_some() && desk.read(|table| table.whose_turn()) == seat;
    let change = match (seat, person) {
        (Some(seat), Some(_)) => {
            emoji_button("👀", &fill(t("Make {} a spectator"), &name), move || desk.page.send(&Demote(seat)))
        }
        (Some(seat), None) => {
            emoji_button("🧹", &fill(t("Free the seat of {}"), &name), move || desk.page.send(&Demote(seat)))
        }
        (None, person) => emoji_button("🪑", &fill(t("Make {} a player"), &name), move || {
            person.iter().for_each(|person| desk.page.send(&Promote(person.slot)));
        }),
    };
    let turn = el("span", "party-turn").child(emoji("⭐")).text(t("To play"));
    el("li", "")
        .child(head)
        .child(el("div", "grow").child(typed("", &name)).child(el("small", "").text(note)))
        .child(turn.flag("hidden", move || !has_the_turn()))
        .children(may_change.then_some(change))
}
