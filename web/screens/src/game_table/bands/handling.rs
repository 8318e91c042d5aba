//! What is done to the selection where it lies, and how things are selected.

use glam::Vec2;
use isles_table::game::{Layout, Shape};
use isles_table::{Angle, Held, Move, Table, Xy};
use isles_ui::signals::*;
use isles_ui::{Button, Face, Key, Place, State, Strips, Wall, t};

use super::{Bands, icons, toggle};

const HALF_TURN: i16 = 180;
/// The notches at whole numbers of this have their degrees written on them.
const LABELS_APART: i16 = 45;
/// In millimetres.
const PUSH: f32 = 4.0;
const LONG_PUSH: f32 = 24.0;

pub(super) fn install(bands: &'static Bands) {
    add_lock(bands);
    add_ways_to_select(bands);
    add_flip_and_shuffle(bands);
    add_rotate(bands);
    add_pushes(bands);
}

fn add_lock(bands: &'static Bands) {
    let desk = bands.desk;
    let is_locked = create_selector(move || desk.read(Table::is_selection_locked));
    let face = move || Face {
        icon: if is_locked.get() == Some(true) { icons::LOCKED } else { icons::UNLOCKED },
        name: t("Lock"),
    };
    let lock = Button::changing(Place::End(Wall::Bottom), face)
        .keys(&[Key::At("KeyA")])
        .listed_as(t("Lock or unlock"))
        .on_tap(move || desk.play(Move::Lock));
    bands.table.add(bands.for_players(lock, move |_| {
        is_locked.get().map_or(State::Disabled(t("Select something on the table first.")), State::active_if)
    }));
}

fn add_ways_to_select(bands: &'static Bands) {
    let desk = bands.desk;
    let containers = Button::new(Place::End(Wall::Bottom), icons::CONTAINERS, t("Select Containers"))
        .keys(&[Key::At("KeyR")])
        .on_tap(move || {
            desk.select(Held::Nothing);
            toggle(desk.selects_containers);
        });
    bands.table.add(bands.for_players(containers, move |_| State::active_if(desk.selects_containers.get())));

    let layout = create_selector(move || {
        desk.read(|table| Some(table.sole_pile().filter(|_| matches!(table.hold.held, Held::Piles(_)))?.1.layout))
    });
    // The picture is of what the container would become.
    let next = move || match layout.get() {
        Some(Layout::Stack) | None => (Layout::Fan, icons::FAN),
        Some(Layout::Fan) => (Layout::Row, icons::ROW),
        Some(Layout::Row) => (Layout::Grid, icons::GRID),
        Some(Layout::Grid) => (Layout::Stack, icons::STACK),
    };
    let face = move || match desk.selects_containers.get() {
        true => Face { icon: next().1, name: t("Container Type") },
        false => Face { icon: icons::FRAME, name: t("Multi-Select") },
    };
    let last =
        Button::changing(Place::End(Wall::Bottom), face)
            .keys(&[Key::At("KeyT")])
            .listed_as(t("Multi-Select, or Container Type"))
            .on_tap(move || {
                if desk.selects_containers.get() { desk.play(Move::Arrange(next().0)) } else { toggle(desk.frames) }
            });
    bands.table.add(bands.for_players(last, move |_| match desk.selects_containers.get() {
        true => State::enabled_if(layout.get().is_some(), t("Select just one container first.")),
        false => State::active_if(desk.frames.get()),
    }));
}

fn add_flip_and_shuffle(bands: &'static Bands) {
    let corner = |button: Button, key, played: Move| {
        let button = button.keys(&[Key::At(key)]).acting_on_what_rests();
        button.on_tap(move || bands.desk.play(played.clone()))
    };
    let is_a_die = |table: &Table| table.selected().any(|(_, piece)| piece.shape(&table.game) == Shape::Die);
    let rolls = create_selector(move || bands.desk.read(is_a_die));
    let face = move || Face { icon: if rolls.get() { icons::ROLL } else { icons::SHUFFLE }, name: t("Shuffle") };
    let shuffle = corner(Button::changing(Place::BottomRight, face), "KeyS", Move::Shuffle);
    bands.table.add(bands.for_players(shuffle, |table| State::shown_if(table.can_shuffle())));
    let flip = corner(Button::new(Place::BottomLeft, icons::FLIP, t("Flip")), "KeyF", Move::Flip);
    bands.table.add(bands.for_players(flip, |table| State::shown_if(table.hold.held != Held::Nothing)));
}

fn add_rotate(bands: &'static Bands) {
    let desk = bands.desk;
    let steps = move || desk.read(Table::turning_steps);
    let step = move |sign: i16| steps().into_iter().for_each(|(step, _)| desk.play(Move::Turn(Angle(sign * step))));
    let degrees = move |notch: i16| notch * steps().map_or(0, |(_, apart)| apart);
    let strips = Strips {
        notches: Box::new(move || HALF_TURN.checked_div(degrees(1)).unwrap_or(0)),
        label: Box::new(move |notch| match degrees(notch).abs() {
            turn if turn % LABELS_APART == 0 => format!("{turn}°"),
            _ => String::new(),
        }),
        point: Box::new(move |notch| desk.dial.set(notch.map(|notch| Angle(degrees(notch))))),
        choose: Box::new(move |notch| desk.play(Move::Turn(Angle(degrees(notch))))),
    };
    let clockwise = Button::new(Place::TopRight, icons::ROTATE, t("Rotate"))
        .keys(&[Key::At("KeyD")])
        .acting_on_what_rests()
        .strips(strips)
        .on_tap(move || step(1));
    let back = Button::keys_only(t("Rotate the other way"), &[Key::ShiftAt("KeyD")]).on_tap(move || step(-1));
    for button in [clockwise, back] {
        bands.table.add(bands.for_players(button, |table| State::shown_if(table.turning_steps().is_some())));
    }
}

fn add_pushes(bands: &'static Bands) {
    let desk = bands.desk;
    let can_be_pushed = |table: &Table| !table.hold.is_carried && table.selected().any(|(id, _)| id.is_on_the_table());
    let ways = [("ArrowLeft", Vec2::NEG_X), ("ArrowUp", Vec2::NEG_Y), ("ArrowDown", Vec2::Y), ("ArrowRight", Vec2::X)];
    for (code, way) in ways {
        let pushes =
            [(t("Push the selection"), Key::At(code), PUSH), (t("Push it further"), Key::ShiftAt(code), LONG_PUSH)];
        for (name, key, length) in pushes {
            let push = move || desk.play(Move::Push(Xy::of(desk.camera.view.get().angle.turn(way * length))));
            let button = Button::keys_only(name, &[key]).repeating().on_tap(push);
            bands.table.add(bands.for_players(button, move |table| State::shown_if(can_be_pushed(table))));
        }
    }
}
