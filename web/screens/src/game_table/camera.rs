//! Which part of the table is on screen, and which way up.

use std::cell::Cell;
use std::rc::Rc;

use glam::Vec2;
use isles_features::game_table::Sight;
use isles_table::game::AreaId;
use isles_table::{Angle, Pile, Table};
use isles_ui::signals::*;
use serde::{Deserialize, Serialize};

use crate::page::set_if_new;

/// Pixels to the millimetre.
const LEAST_SCALE: f32 = 0.08;
const MOST_SCALE: f32 = 5.0;
/// Round what is fitted, in millimetres.
const MARGIN: f32 = 28.0;
/// A container is shown with this much of the table round it.
const SURROUNDINGS: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct View {
    /// The place on the table that is in the middle of the band.
    pub centre: Vec2,
    pub scale: f32,
    /// What lies at this angle is upright on screen.
    pub angle: Angle,
}

impl View {
    /// For one that has been read from a profile.
    pub fn is_sound(&self) -> bool {
        self.centre.is_finite() && (LEAST_SCALE..=MOST_SCALE).contains(&self.scale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Area(AreaId),
    Whole,
    /// The shared table, and whatever lies off it.
    Pieces,
    /// Flown to, like a bookmark.
    At(View),
    /// Moved by hand.
    Free(View),
}

/// The table band on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Frame {
    pub middle: Vec2,
    /// Without what the buttons cover.
    pub clear: Vec2,
}

pub(super) struct Camera {
    pub aimed: Signal<Aim>,
    pub frame: Signal<Frame>,
    pub view: ReadSignal<View>,
    sight: ReadSignal<Option<Rc<Sight>>>,
    before_the_whole: Cell<Aim>,
}

impl Camera {
    pub fn new(sight: ReadSignal<Option<Rc<Sight>>>) -> Camera {
        let (aimed, frame) = (create_signal(Aim::Area(AreaId::SHARED)), create_signal(Frame::default()));
        let view = create_selector(move || {
            let (table, frame) = (sight.get_clone(), frame.get());
            let whole = || {
                fitted(frame, Vec2::ZERO, table.as_ref().map_or(Vec2::ONE, |it| it.table.game.reach() * 2.0), Angle(0))
            };
            match aimed.get() {
                Aim::Area(id) => table.as_ref().and_then(|it| of_area(&it.table, id, frame)).unwrap_or_else(whole),
                Aim::Whole => whole(),
                Aim::Pieces => table.as_ref().and_then(|it| of_pieces(&it.table, frame)).unwrap_or_else(whole),
                Aim::At(view) | Aim::Free(view) => view,
            }
        });
        Camera { aimed, frame, view, sight, before_the_whole: Cell::new(Aim::Area(AreaId::SHARED)) }
    }

    pub fn aim(&self, aim: Aim) {
        set_if_new(self.aimed, aim);
    }

    /// Switched off, it flies back to where it was.
    pub fn toggle_whole(&self) {
        self.before_the_whole.set(match self.aimed.get_untracked() {
            Aim::Whole => return self.aim(self.before_the_whole.get()),
            Aim::Free(view) => Aim::At(view),
            other => other,
        });
        self.aim(Aim::Whole);
    }

    /// To the uppermost area in the middle of the screen.
    pub fn fit_area(&self) {
        let (sight, centre) = (self.sight.get_clone_untracked(), self.view.get_untracked().centre);
        self.aim(Aim::Area(sight.and_then(|it| it.table.area_at(centre)).unwrap_or(AreaId::SHARED)));
    }

    /// One that shows this container well, the way up that the table is now.
    pub fn view_of(&self, table: &Table, pile: &Pile) -> View {
        let size = Vec2::splat(pile.size(&table.game).max_element() + SURROUNDINGS);
        fitted(self.frame.get_untracked(), pile.at.exact(), size, self.view.get_untracked().angle)
    }

    /// The place on the table under a pixel.
    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        let view = self.view.get_untracked();
        view.centre + view.angle.turn(pixel - self.frame.get_untracked().middle) / view.scale
    }

    pub fn pixel_of(&self, point: Vec2) -> Vec2 {
        let view = self.view.get_untracked();
        self.frame.get_untracked().middle + view.angle.back().turn(point - view.centre) * view.scale
    }

    /// By hand: what was under `from` comes to lie under `to`, and `zoom` times as large.
    pub fn drag(&self, from: Vec2, to: Vec2, zoom: f32) {
        let (point, view) = (self.point_at(from), self.view.get_untracked());
        let scale = (view.scale * zoom).clamp(LEAST_SCALE, MOST_SCALE);
        let reach = self.sight.get_clone_untracked().map_or(Vec2::ZERO, |sight| sight.table.game.reach());
        let centre = point - view.angle.turn(to - self.frame.get_untracked().middle) / scale;
        self.aim(Aim::Free(View { centre: centre.clamp(-reach, reach), scale, ..view }));
    }
}

fn of_area(table: &Table, id: AreaId, frame: Frame) -> Option<View> {
    let (area, placement) = (table.game.area(id)?, table.placement(id)?);
    // A board that has been turned round is meant to be seen turned.
    let angle = if area.owner.is_some() { placement.angle } else { Angle(0) };
    let size = placement.angle.plus(angle.back()).turn(area.size.exact()).abs();
    Some(fitted(frame, placement.at.exact(), size + MARGIN, angle))
}

fn of_pieces(table: &Table, frame: Frame) -> Option<View> {
    let half = table.game.area(AreaId::SHARED)?.size.exact() / 2.0;
    let (low, high) = table.board.on_the_table().iter().fold((-half, half), |(low, high), (_, pile)| {
        let half = pile.angle.turn(pile.size(&table.game)).abs() / 2.0;
        (low.min(pile.at.exact() - half), high.max(pile.at.exact() + half))
    });
    Some(fitted(frame, low.midpoint(high), high - low + MARGIN, Angle(0)))
}

fn fitted(frame: Frame, centre: Vec2, size: Vec2, angle: Angle) -> View {
    View { centre, scale: (frame.clear / size).min_element().clamp(LEAST_SCALE, MOST_SCALE / 2.0), angle }
}
