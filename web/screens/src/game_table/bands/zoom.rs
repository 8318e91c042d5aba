//! The selection, or both hands, as large as the screen allows.

use glam::Vec2;
use isles_table::{Piece, Side, Table};
use isles_ui::signals::*;
use isles_ui::{Button, El, Key, Place, State, Wall, el, t};

use super::faces::{self, PX_PER_MM};
use super::{Bands, icons};

/// Below the least, the zoom scrolls.
const LEAST_SCALE: f32 = 0.62;
const MOST_SCALE: f32 = 3.4;
/// As in the style sheet.
const GAP_PX: f32 = 12.0;
const MARGINS_PX: Vec2 = Vec2::new(24.0, 96.0);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zoom {
    Selection,
    Hand,
}

impl Zoom {
    fn name(self) -> &'static str {
        match self {
            Zoom::Selection => t("Zoom Selection"),
            Zoom::Hand => t("Zoom Hand"),
        }
    }

    fn pieces(self, table: &Table) -> Vec<Piece> {
        match self {
            Zoom::Selection => table.selected().map(|(_, piece)| *piece).collect(),
            Zoom::Hand => Side::BOTH.map(|side| table.hand(side)).concat(),
        }
    }
}

pub(super) fn install(bands: &'static Bands) {
    let (desk, open) = (bands.desk, bands.zoom);
    let kinds = [
        (Zoom::Selection, bands.table, Place::End(Wall::Right), icons::ZOOM, "KeyG", State::Hidden),
        (
            Zoom::Hand,
            bands.mine,
            Place::TopLeft,
            icons::ZOOM,
            "KeyV",
            State::Disabled(t("Both of your hands are empty.")),
        ),
    ];
    for (zoom, band, place, icon, key, with_nothing) in kinds {
        let has_pieces = create_selector(move || desk.read(|table| !zoom.pieces(table).is_empty()));
        let switch = move || open.set(Some(zoom).filter(|_| open.get() != Some(zoom)));
        let button = Button::new(place, icon, zoom.name()).keys(&[Key::At(key)]).sharing().on_tap(switch);
        band.add(bands.for_players(button, move |_| if has_pieces.get() { State::Normal } else { with_nothing }));
        // A zoom covers the button, but its key goes on working.
        let inside = Button::keys_only(zoom.name(), &[Key::At(key)]).sharing().on_tap(switch);
        band.add(inside.state(move || State::shown_if(open.get().is_some() && has_pieces.get())));
        create_effect(on(has_pieces, move || {
            if !has_pieces.get() && open.get() == Some(zoom) {
                open.set(None);
            }
        }));
    }
    let close = Button::new(Place::TopRight, icons::CLOSE, t("Close Zoom")).keys(&[Key::ESCAPE]).sharing();
    bands.table.add(close.state(move || State::shown_if(open.get().is_some())).on_tap(move || open.set(None)));
}

pub(super) fn view(bands: &'static Bands) -> El {
    let (desk, open) = (bands.desk, bands.zoom);
    let pieces =
        create_selector(move || open.get().map(|zoom| desk.read(|table| zoom.pieces(table))).unwrap_or_default());
    let style = move || {
        let (game, pieces) = (desk.game.get_clone()?, pieces.get_clone());
        let largest = pieces.iter().fold(Vec2::ONE, |largest, piece| largest.max(piece.shape(&game.0).size()));
        Some(format!("--zoom:{}", scale(pieces.len(), largest * PX_PER_MM, bands.screen.get() - MARGINS_PX)))
    };
    el("div", "table-zoom")
        .attr("role", "region")
        .attr_with("aria-label", move || Some(open.get()?.name().to_owned()))
        .flag("hidden", move || open.get().is_none())
        .attr_with("style", style)
        .children_with(move || {
            let Some(game) = desk.game.get_clone() else { return Vec::new() };
            pieces.get_clone().iter().map(|piece| faces::piece(&game.0, piece)).collect()
        })
}

/// The largest at which so many of this size fit in rows.
fn scale(count: usize, size: Vec2, room: Vec2) -> f32 {
    let in_columns = |columns: usize| {
        let grid = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
        ((room / grid - GAP_PX) / size).min_element()
    };
    (1..=count).map(in_columns).fold(LEAST_SCALE, f32::max).min(MOST_SCALE)
}
