//! Dragging the selection: from the table, a hand or a wall, to any of them or to a head.
//!
//! Whatever can be dropped on has `data-drop`: `felt`, `left`, `right`, `box`, or a seat's number from 0.

use std::cell::Cell;

use glam::Vec2;
use isles_art::sound::Sound;
use isles_features::game_table::Hover;
use isles_session::browser;
use isles_table::game::{Layout, Seat};
use isles_table::{Angle, Held, Landing, Move, Piece, Side, Table, Target, Xy};
use isles_ui::dom::pixel_of;
use isles_ui::signals::*;
use isles_ui::{El, dom, el, t};
use isles_wire::Millis;
use web_sys::{Element, Event, PointerEvent};

use super::desk::Desk;
use super::faces::{self, PX_PER_MM};
use super::{felt, hands};
use crate::page::set_if_new;

const TELL_EVERY: Millis = Millis(100);
const MOST_IN_THE_GHOST: usize = 32;
/// Pixels to the millimetre, so that a finger never hides all of what it carries.
const LEAST_GHOST_SCALE: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Carry {
    pointer: i32,
    /// From the finger to the middle of what it carries, in pixels.
    grip: Vec2,
}

impl Desk {
    /// Gives whether the table has let the player take hold of it. From then on this pointer carries it.
    pub fn start_carrying(&self, held: Held, event: &PointerEvent, grip: Vec2) -> bool {
        if self.me.get().is_none() || self.carry.get().is_some() {
            return false;
        }
        self.play(Move::Grab(held));
        let is_carried = self.read(|table| table.hold.is_carried);
        if is_carried {
            self.page.audio.play(Sound::Press);
            self.finger.set(Some(pixel_of(event)));
            self.carry.set(Some(Carry { pointer: event.pointer_id(), grip }));
        }
        is_carried
    }

    fn stop_carrying(&self) {
        set_if_new(self.carry, None);
        set_if_new(self.finger, None);
    }

    fn carried_to(&self) -> Option<Xy> {
        Some(Xy::of(self.camera.point_at(self.finger.get()? + self.carry.get()?.grip)))
    }

    fn drop_at(&self, pixel: Vec2) {
        self.finger.set(Some(pixel));
        let target = zone_at(pixel).and_then(|zone| {
            Some(match zone.get_attribute("data-drop")?.as_str() {
                "felt" => Target::Table { at: self.carried_to()?, angle: self.camera.view.get().angle },
                "left" => Target::Hand(Side::Left, hands::place_at(&zone, pixel)),
                "right" => Target::Hand(Side::Right, hands::place_at(&zone, pixel)),
                "box" => Target::Box,
                seat => Target::Head(Seat(seat.parse().ok()?)),
            })
        });
        self.stop_carrying();
        if matches!(target, Some(Target::Head(seat)) if !self.read(|table| table.chair(seat).is_taken)) {
            self.page.ui.toasts.say("🪑", t("Nobody sits there yet."));
        }
        target.into_iter().for_each(|target| self.play(Move::Drop(target)));
        // Also after a drop that the host may yet refuse.
        self.play(Move::LetGo);
    }
}

fn zone_at(pixel: Vec2) -> Option<Element> {
    dom::document().element_from_point(pixel.x, pixel.y)?.closest("[data-drop]").ok()?
}

pub(super) fn install(desk: &'static Desk) {
    let hear = move |name: &str, act: fn(&Desk, Vec2)| {
        dom::listen(&dom::window(), name, move |event: PointerEvent| {
            if desk.carry.get().is_some_and(|carry| carry.pointer == event.pointer_id()) {
                act(desk, pixel_of(&event));
            }
        });
    };
    let let_go = |desk: &Desk, _| {
        desk.stop_carrying();
        desk.play(Move::LetGo);
    };
    hear("pointermove", |desk, pixel| desk.finger.set(Some(pixel)));
    hear("pointerup", Desk::drop_at);
    hear("pointercancel", let_go);
    // Or a hand that scrolls would take the finger back.
    dom::listen(&dom::window(), "touchmove", move |event: Event| {
        if desk.carry.get().is_some() && event.cancelable() {
            event.prevent_default();
        }
    });
    let (told, lit) = (Cell::new((Millis(0), None)), Cell::new(None::<Element>));
    create_effect(on(desk.page.ticked, move || {
        // Somebody else was quicker, or the move has been taken back.
        if desk.carry.get().is_some() && !desk.read(|table| table.hold.is_carried) {
            desk.stop_carrying();
        }
        let zone = desk.finger.get().and_then(zone_at);
        let before = lit.replace(zone.clone());
        if before != zone {
            before.into_iter().for_each(|it| _ = it.remove_attribute("data-over"));
            zone.into_iter().for_each(|it| _ = it.set_attribute("data-over", ""));
        }
        let (now, at, (then, was)) = (browser::now(), desk.carried_to(), told.get());
        if let Some(at) = at.filter(|_| at != was && now.since(then) >= TELL_EVERY) {
            told.set((now, Some(at)));
            desk.page.send(&Hover(at));
        }
    }));
}

/// What is carried, over every band.
pub(super) fn ghost(desk: &'static Desk) -> El {
    let carried = create_selector(move || desk.carry.get().map(|_| desk.read(lifted)).unwrap_or_default());
    let area = create_selector(move || {
        desk.carry.get()?;
        desk.read(|table| {
            let Held::Area(id) = table.hold.held else { return None };
            Some(table.placement(id)?.angle.turn(table.game.area(id)?.size.exact()).abs() * PX_PER_MM)
        })
    });
    let style = move || {
        let (at, view) = (desk.finger.get()? + desk.carry.get()?.grip, desk.camera.view.get());
        let scale = if area.with(Option::is_some) { view.scale } else { view.scale.max(LEAST_GHOST_SCALE) * 1.1 };
        Some(format!("transform:translate({}px,{}px) scale({})", at.x, at.y, scale / PX_PER_MM))
    };
    let pieces = move || {
        let Some(game) = desk.game.get_clone() else { return Vec::new() };
        let turn = desk.camera.view.get_untracked().angle.back();
        let sprite = |(piece, at, angle): (Piece, Vec2, Option<Angle>)| {
            let style = felt::placed(turn.turn(at), angle.map_or(Angle(0), |angle| angle.plus(turn)));
            el("div", "sprite").attr("style", &style).child(faces::piece(&game.0, &piece))
        };
        let outline = area.get().map(|size| {
            el("div", "outline").attr("style", &format!("width:{}px;height:{}px;rotate:{}deg", size.x, size.y, turn.0))
        });
        carried.get_clone().into_iter().map(sprite).chain(outline).collect()
    };
    let is_over_a_head = create_selector(move || {
        desk.page.ticked.track();
        desk.finger.get_untracked().and_then(zone_at).is_some_and(|zone| zone.tag_name() == "BUTTON")
    });
    el("div", "ghost")
        .decorative()
        .class_if("over-a-head", move || is_over_a_head.get())
        .attr_with("style", style)
        .children_with(pieces)
}

/// Each with its place from the middle of the first, and its angle if it has one on the table.
fn lifted(table: &Table) -> Vec<(Piece, Vec2, Option<Angle>)> {
    let mut all = Vec::new();
    if let Held::Piles(piles) = &table.hold.held {
        let piles: Vec<_> = piles.iter().filter_map(|id| table.board.pile(*id)).collect();
        for pile in &piles {
            let first = if pile.layout == Layout::Stack { pile.pieces.len().saturating_sub(1) } else { 0 };
            let place = |place: usize| {
                let angle = pile.shape(&table.game).has_a_back().then_some(pile.angle);
                (pile.pieces[place], pile.position(&table.game, place) - piles[0].at.exact(), angle)
            };
            all.extend((first..pile.pieces.len()).map(place));
        }
    } else {
        let selected: Vec<_> = table.selected().collect();
        let shown = &selected[selected.len().saturating_sub(MOST_IN_THE_GHOST / 4)..];
        for (place, (id, piece)) in shown.iter().enumerate() {
            let lies = table.board.pile(*id).filter(|_| id.is_on_the_table() && piece.shape(&table.game).has_a_back());
            all.push((
                **piece,
                Vec2::X * 12.0 * (place as f32 - (shown.len() - 1) as f32 / 2.0),
                lies.map(|it| it.angle),
            ));
        }
    }
    all.split_off(all.len().saturating_sub(MOST_IN_THE_GHOST))
}

/// A glow on the magnet or the container that a drop would go to.
pub(super) fn landing(desk: &'static Desk) -> El {
    let shape = create_selector(move || desk.read(|table| Some(table.selected().next()?.1.shape(&table.game))));
    let glow = create_selector(move || {
        let (at, shape) = (desk.carried_to()?, shape.get()?);
        desk.read(|table| match table.landing(shape, at) {
            Landing::At(to) => table.magnet_near(at).map(|_| (to, Angle(0), shape.size())),
            Landing::In(id, _) => table.board.pile(id).map(|pile| (pile.at, pile.angle, pile.size(&table.game))),
        })
    });
    el("div", "landing").flag("hidden", move || glow.with(Option::is_none)).attr_with("style", move || {
        let (at, angle, size) = glow.get()?;
        let size = (size + 10.0) * PX_PER_MM;
        Some(felt::placed(at.exact(), angle) + &format!("width:{}px;height:{}px", size.x, size.y))
    })
}
