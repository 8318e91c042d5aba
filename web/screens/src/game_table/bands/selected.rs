//! The right wall: what is selected on the table, and the arrows that step it along a track.

use glam::Vec2;
use isles_table::{Held, Move, Piece, PieceId, Table, Way};
use isles_ui::signals::*;
use isles_ui::{Button, Key, List, Place, State, Wall, el, t};

use super::Desk;
use super::faces;
use super::{Bands, icons};

/// Pieces that look the same: the uppermost of them, and how many there are.
type Group = (Piece, usize);

pub(super) fn install(bands: &'static Bands) {
    let desk = bands.desk;
    let groups = create_selector(move || desk.read(grouped));
    let count = create_selector(move || if bands.is_playing.get() { groups.with(Vec::len) } else { 0 });
    let make = move |place: usize| button(desk, create_selector(move || groups.with(|all| all.get(place).copied())));
    bands.table.add_list(List::scrolling(Wall::Right, t("Selected pieces"), count, make));

    let arrows = [
        (Way::Previous, icons::PREVIOUS, t("Previous"), "Comma", t("This is where the track begins.")),
        (Way::Next, icons::NEXT, t("Next"), "Period", t("This is where the track ends.")),
    ];
    for (way, icon, name, key, why_not) in arrows {
        let arrow = Button::new(Place::End(Wall::Right), icon, name).keys(&[Key::At(key)]);
        bands.table.add(bands.for_players(arrow.on_tap(move || desk.play(Move::Step(way))), move |table| {
            table.next_dot(way).map_or(State::Hidden, |dot| State::enabled_if(dot.is_ok(), why_not))
        }));
    }
}

fn grouped(table: &Table) -> Vec<Group> {
    let game = &table.game;
    let looks_like = |one: &Piece, other: &Piece| match one.face(game) {
        None => other.face(game).is_none() && one.back(game) == other.back(game),
        face => face == other.face(game) && one.shape(game) == other.shape(game),
    };
    let mut groups: Vec<Group> = Vec::new();
    for (_, piece) in table.selected().filter(|(id, _)| id.is_on_the_table()) {
        match groups.iter_mut().find(|(other, _)| looks_like(piece, other)) {
            Some(group) => *group = (*piece, group.1 + 1),
            None => groups.push((*piece, 1)),
        }
    }
    groups
}

fn button(desk: &'static Desk, group: ReadSignal<Option<Group>>) -> Button {
    let look = move || {
        let Some(((piece, count), game)) = group.get().zip(desk.game.get_clone()) else { return el("span", "") };
        let longest_px = piece.shape(&game.0).size().max_element() * faces::PX_PER_MM;
        el("span", "selected-piece")
            .decorative()
            .attr("style", &format!("--longest:{longest_px}"))
            .child(faces::piece(&game.0, &piece))
            .children((count > 1).then(|| el("b", "").text(&count.to_string())))
    };
    let name = move || {
        let (piece, count) = group.get()?;
        let name = faces::name(&desk.game.get_clone()?.0, &piece);
        Some(if count > 1 { format!("{name} × {count}") } else { name })
    };
    Button::drawn(Place::Middle(Wall::Right), || t("Selected piece"), look)
        .called(name)
        .as_a_card()
        .on_tap(move || {
            group.get().into_iter().for_each(|(piece, _)| desk.select(desk.read(|table| without(table, piece.id))))
        })
        .on_pull(move |event| _ = desk.start_carrying(desk.read(|table| table.hold.held.clone()), event, Vec2::ZERO))
}

/// What is left of a container is selected piece by piece.
fn without(table: &Table, left_out: PieceId) -> Held {
    let is_alone = |id| table.board.pieces_in(id).iter().all(|piece| piece.id == left_out);
    match &table.hold.held {
        Held::Piles(piles) if piles.iter().any(|&id| is_alone(id)) => {
            Held::Piles(piles.iter().copied().filter(|&id| !is_alone(id)).collect())
        }
        _ => Held::Pieces(table.selected().map(|(_, piece)| piece.id).filter(|&id| id != left_out).collect()),
    }
}
