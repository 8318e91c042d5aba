//! The buttons to either side of this player's hands, and of another player's.

use isles_features::game_table::Shield;
use isles_table::{Held, Move, PileId, Side, Table, Target};
use isles_ui::signals::*;
use isles_ui::{Button, Face, Key, Place, State, Wall, el, t};

use super::{Bands, icons, toggle};
use crate::page::set_if_new;

/// From here the style sheet shows both halves of a hand band.
const WIDE_PX: f32 = 700.0;

pub(super) fn install(bands: &'static Bands) {
    let desk = bands.desk;
    for side in Side::BOTH {
        bands.mine.add(to_hand(bands, side));
        bands.mine.add(shield(bands, side));
        bands.mine.add(my_count(bands, side));
        let name = move || if side == Side::Left { t("Their left hand") } else { t("Their right hand") };
        let pile = create_selector(move || Some(PileId::hand(desk.visited.get()?, side)));
        bands.theirs.add(count(bands, side, desk.their_half, pile, Box::new(name)));
    }
    let face = move || match desk.box_is_out.get() {
        true => Face { icon: icons::HAND, name: t("Hand") },
        false => Face { icon: icons::BOX, name: t("Box") },
    };
    let swap =
        Button::changing(Place::TopRight, face).keys(&[Key::At("KeyB")]).listed_as(t("Box / Hand")).on_tap(move || {
            toggle(desk.box_is_out);
            desk.my_half.set(Side::Right);
        });
    bands.mine.add(bands.for_players(swap, move |_| State::active_if(desk.box_is_out.get())));
}

fn foot_of(side: Side) -> Place {
    Place::End(if side == Side::Left { Wall::Left } else { Wall::Right })
}

fn is_the_box(bands: &Bands, side: Side) -> bool {
    side == Side::Right && bands.desk.box_is_out.get()
}

fn to_hand(bands: &'static Bands, side: Side) -> Button {
    let desk = bands.desk;
    let face = move || match side {
        Side::Left => Face { icon: icons::TO_LEFT_HAND, name: t("To left hand") },
        Side::Right if is_the_box(bands, side) => Face { icon: icons::TO_BOX, name: t("To box") },
        Side::Right => Face { icon: icons::TO_RIGHT_HAND, name: t("To right hand") },
    };
    let (key, listed_as) = match side {
        Side::Left => ("KeyX", t("To left hand")),
        Side::Right => ("KeyC", t("To right hand, or to the box")),
    };
    let button = Button::changing(foot_of(side), face).keys(&[Key::At(key)]).listed_as(listed_as).on_tap(move || {
        desk.play(Move::Put(if is_the_box(bands, side) { Target::Box } else { Target::Hand(side, None) }));
        if desk.read(|table| table.hold.held == Held::Nothing) {
            set_if_new(desk.my_half, side);
        }
    });
    bands.for_players(button, |table| State::enabled_if(table.selected().next().is_some(), t("Select a piece first.")))
}

fn shield(bands: &'static Bands, side: Side) -> Button {
    let desk = bands.desk;
    let is_up = move |table: &Table| table.me.is_some_and(|me| table.chair(me).shields[side as usize]);
    let name = if side == Side::Left { t("Left hand protection") } else { t("Right hand protection") };
    let button = Button::new(foot_of(side), icons::SHIELD, name)
        .on_tap(move || desk.page.send(&Shield(side, !desk.read(is_up))));
    bands.for_players(button, move |table| State::active_if(is_up(table)))
}

fn my_count(bands: &'static Bands, side: Side) -> Button {
    let desk = bands.desk;
    let name_and_zone = move || match side {
        Side::Left => (t("Left hand"), "left"),
        Side::Right if is_the_box(bands, side) => (t("Box"), "box"),
        Side::Right => (t("Right hand"), "right"),
    };
    let pile = create_selector(move || {
        if is_the_box(bands, side) { Some(PileId::BOX) } else { Some(PileId::hand(desk.me.get()?, side)) }
    });
    count(bands, side, desk.my_half, pile, Box::new(move || name_and_zone().0))
        .marked("data-drop", move || Some(name_and_zone().1.to_owned()))
}

/// It opens its half of the band, on a screen that has room for only one.
fn count(
    bands: &'static Bands,
    side: Side,
    open: Signal<Side>,
    pile: ReadSignal<Option<PileId>>,
    name: Box<dyn Fn() -> &'static str>,
) -> Button {
    let held =
        create_selector(move || pile.get().map_or(0, |id| bands.desk.read(|table| table.board.pieces_in(id).len())));
    let look = move || {
        let class = if pile.get() == Some(PileId::BOX) { "held-count boxed" } else { "held-count" };
        el("b", class).text(&held.get().to_string())
    };
    let place = if side == Side::Left { Place::BottomLeft } else { Place::BottomRight };
    let button = Button::drawn(place, || t("Card count"), look)
        .called(move || Some(format!("{}: {}", name(), held.get())))
        .on_tap(move || open.set(side));
    bands.for_players(button, move |_| State::active_if(open.get() == side || bands.screen.get().x >= WIDE_PX))
}
