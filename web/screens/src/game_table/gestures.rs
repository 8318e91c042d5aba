//! Fingers and the mouse on the table: a tap selects, a drag carries, frames or pans, and a pinch or the wheel zooms.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;
use isles_art::sound::Sound;
use isles_table::game::{Layout, Shape};
use isles_table::{Held, PieceId, PileId, Table};
use isles_ui::dom::pixel_of;
use isles_ui::signals::*;
use isles_ui::{El, el};
use web_sys::{Event, PointerEvent, WheelEvent};

use super::camera::Aim;
use super::desk::Desk;

pub(super) const DRAG_AFTER_PX: f32 = 8.0;
/// How far a finger may miss a small piece.
const MISS_PX: f32 = 10.0;
const SWIPE_PX: f32 = 30.0;
const ZOOM_PER_WHEEL_PX: f32 = 0.0015;

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    /// It may yet be a tap.
    Resting,
    Panning,
    Framing,
    Swiping,
}

#[derive(Clone, Copy)]
struct Contact {
    id: i32,
    began_at: Vec2,
    at: Vec2,
    doing: Doing,
}

struct Gestures {
    desk: &'static Desk,
    /// At most two.
    contacts: RefCell<Vec<Contact>>,
    /// Two opposite corners, in pixels.
    frame: Signal<Option<(Vec2, Vec2)>>,
}

pub(super) fn listen(desk: &'static Desk, felt: El) -> El {
    let frame = create_signal(None::<(Vec2, Vec2)>);
    let gestures = Rc::new(Gestures { desk, contacts: RefCell::default(), frame });
    let hear = |act: fn(&Gestures, &PointerEvent)| {
        let gestures = Rc::clone(&gestures);
        move |event: PointerEvent| act(&gestures, &event)
    };
    let outline =
        el("div", "marquee").flag("hidden", move || frame.with(Option::is_none)).attr_with("style", move || {
            let (one, other) = frame.get()?;
            let (corner, size) = (one.min(other), (one - other).abs());
            Some(format!("left:{}px;top:{}px;width:{}px;height:{}px", corner.x, corner.y, size.x, size.y))
        });
    let (captor, down) = (felt.node(), hear(Gestures::down));
    felt.child(outline)
        .under_the_pads_finger()
        .on("pointerdown", move |event: PointerEvent| {
            _ = captor.set_pointer_capture(event.pointer_id());
            down(event);
        })
        .on("pointermove", hear(Gestures::moved))
        .on("pointerup", hear(Gestures::up))
        .on("pointercancel", hear(|gestures, event| _ = gestures.forget(event)))
        .on("contextmenu", |event: Event| event.prevent_default())
        .on("wheel", move |event: WheelEvent| {
            event.prevent_default();
            let unit_px = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
            let (at, rolled) = (pixel_of(&event), event.delta_y() as f32);
            desk.camera.drag(at, at, (-(rolled * unit_px).clamp(-160.0, 160.0) * ZOOM_PER_WHEEL_PX).exp());
        })
}

impl Gestures {
    fn down(&self, event: &PointerEvent) {
        let mut contacts = self.contacts.borrow_mut();
        contacts.retain(|contact| contact.id != event.pointer_id());
        if contacts.len() < 2 {
            let pans = !contacts.is_empty() || event.button() != 0 || self.desk.carry.get().is_some();
            contacts.iter_mut().for_each(|first| first.doing = Doing::Panning);
            let (at, doing) = (pixel_of(event), if pans { Doing::Panning } else { Doing::Resting });
            contacts.push(Contact { id: event.pointer_id(), began_at: at, at, doing });
            self.frame.set(None);
        }
    }

    fn moved(&self, event: &PointerEvent) {
        let (at, contacts) = (pixel_of(event), self.contacts.borrow().clone());
        let Some(place) = contacts.iter().position(|contact| contact.id == event.pointer_id()) else { return };
        let Contact { began_at, at: from, mut doing, .. } = contacts[place];
        if doing == Doing::Resting {
            if at.distance(began_at) < DRAG_AFTER_PX {
                return;
            }
            let Some(now) = self.begin_drag(began_at, event) else {
                self.forget(event);
                return;
            };
            doing = now;
        }
        self.contacts.borrow_mut()[place] = Contact { at, doing, ..contacts[place] };
        match (doing, contacts.get(1 - place)) {
            (_, Some(other)) => {
                let zoom = at.distance(other.at).max(1.0) / from.distance(other.at).max(1.0);
                self.desk.camera.drag(from.midpoint(other.at), at.midpoint(other.at), zoom);
            }
            (Doing::Panning, None) => self.desk.camera.drag(from, at, 1.0),
            (Doing::Framing, None) => self.frame.set(Some((began_at, at))),
            (Doing::Swiping | Doing::Resting, None) => {}
        }
    }

    /// `None` if it began on a piece, whether or not that could be picked up.
    fn begin_drag(&self, from: Vec2, event: &PointerEvent) -> Option<Doing> {
        let desk = self.desk;
        let grasp = desk.read(|table| grasp(desk, table, from));
        if let Some((held, middle)) = grasp.filter(|_| desk.me.get().is_some()) {
            desk.start_carrying(held, event, desk.camera.pixel_of(middle) - from);
            return None;
        }
        Some(match () {
            () if desk.me.get().is_none() => Doing::Panning,
            () if desk.frames.get() && !desk.selects_containers.get() => Doing::Framing,
            () if desk.navigates.get() => Doing::Swiping,
            () => Doing::Panning,
        })
    }

    fn up(&self, event: &PointerEvent) {
        let (desk, at) = (self.desk, pixel_of(event));
        let Some(Contact { began_at, doing, .. }) = self.forget(event) else { return };
        match doing {
            Doing::Resting if desk.me.get().is_some() => {
                let held = desk.read(|table| tapped(desk, table, began_at));
                if held != Held::Nothing {
                    desk.page.audio.play(Sound::Press);
                }
                desk.select(held);
            }
            Doing::Framing => desk.select(desk.read(|table| framed(desk, table, began_at.min(at), began_at.max(at)))),
            Doing::Swiping if at.distance(began_at) >= SWIPE_PX => step_towards(desk, began_at - at),
            _ => {}
        }
    }

    fn forget(&self, event: &PointerEvent) -> Option<Contact> {
        self.frame.set(None);
        self.contacts.borrow_mut().extract_if(.., |contact| contact.id == event.pointer_id()).next()
    }
}

/// Of a stack, it is the top piece that a friend has not lifted off.
fn under(desk: &Desk, table: &Table, pixel: Vec2) -> Option<(PileId, usize)> {
    let point = desk.camera.point_at(pixel);
    let (id, place) =
        table.piece_at(point, 0.0).or_else(|| table.piece_at(point, MISS_PX / desk.camera.view.get().scale))?;
    let pile = table.board.pile(id)?;
    let is_there =
        |&place: &usize| table.others.iter().all(|(_, it)| !it.is_carried || !it.held.has(id, pile.pieces[place].id));
    Some((id, (0..=place).rfind(is_there).filter(|_| pile.layout == Layout::Stack).unwrap_or(place)))
}

/// What a drag from here would carry, and where the middle of that is.
fn grasp(desk: &Desk, table: &Table, pixel: Vec2) -> Option<(Held, Vec2)> {
    let Some((id, place)) = under(desk, table, pixel) else {
        let area = table.area_at(desk.camera.point_at(pixel)).filter(|&area| table.hold.held == Held::Area(area))?;
        return Some((Held::Area(area), table.placement(area)?.at.exact()));
    };
    let pile = table.board.pile(id)?;
    let held = match pile.pieces[place].id {
        piece if table.hold.held.has(id, piece) => table.hold.held.clone(),
        _ if desk.selects_containers.get() => Held::Piles(vec![id]),
        piece => Held::Pieces(vec![piece]),
    };
    let middle = match &held {
        Held::Piles(piles) => table.board.pile(*piles.first()?)?.at.exact(),
        _ => pile.position(&table.game, place),
    };
    Some((held, middle))
}

fn tapped(desk: &Desk, table: &Table, pixel: Vec2) -> Held {
    match (under(desk, table, pixel), &table.hold.held) {
        (Some((id, _)), Held::Piles(piles)) if desk.selects_containers.get() => Held::Piles(toggled(piles, id)),
        (Some((id, _)), _) if desk.selects_containers.get() => Held::Piles(vec![id]),
        (Some((id, place)), _) => with_or_without(table, table.board.pieces_in(id)[place].id),
        (None, Held::Nothing) if desk.selects_containers.get() => {
            table.area_at(desk.camera.point_at(pixel)).map_or(Held::Nothing, Held::Area)
        }
        (None, _) => Held::Nothing,
    }
}

/// A tap adds a piece to others of its shape, or takes it out. Pawns and counters are moved one at a time.
pub(super) fn with_or_without(table: &Table, tapped: PieceId) -> Held {
    let all = table.board.piles.iter().flat_map(|(_, pile)| &pile.pieces);
    let shape = all.into_iter().find(|piece| piece.id == tapped).map(|piece| piece.shape(&table.game));
    let joins = |other: Shape| Some(other) == shape && !matches!(other, Shape::Pawn | Shape::Counter);
    match &table.hold.held {
        Held::Pieces(pieces)
            if pieces.contains(&tapped) || table.selected().all(|(_, piece)| joins(piece.shape(&table.game))) =>
        {
            Held::Pieces(toggled(pieces, tapped))
        }
        _ => Held::Pieces(vec![tapped]),
    }
}

fn toggled<T: Copy + PartialEq>(all: &[T], one: T) -> Vec<T> {
    all.iter().copied().filter(|&other| other != one).chain((!all.contains(&one)).then_some(one)).collect()
}

fn framed(desk: &Desk, table: &Table, low: Vec2, high: Vec2) -> Held {
    let open = table.board.on_the_table().iter().filter(|(_, pile)| !table.is_protected(pile.at));
    let pieces = open.flat_map(|(_, pile)| {
        let is_inside = move |place: &usize| {
            let pixel = desk.camera.pixel_of(pile.position(&table.game, *place));
            pixel.cmpge(low).all() && pixel.cmple(high).all()
        };
        (0..pile.pieces.len()).filter(is_inside).map(|place| pile.pieces[place].id)
    });
    Held::Pieces(pieces.collect())
}

/// To the nearest container that lies about this way from the middle of the screen.
fn step_towards(desk: &Desk, way: Vec2) {
    let (camera, way) = (&desk.camera, way.normalize_or_zero());
    let next = desk.read(|table| {
        let rated = table.board.on_the_table().iter().filter_map(|(_, pile)| {
            let offset = camera.pixel_of(pile.at.exact()) - camera.frame.get().middle;
            let (ahead, aside) = (offset.dot(way), offset.perp_dot(way).abs());
            (ahead > 1.0 && aside < 2.0 * ahead).then_some((ahead + 2.0 * aside, pile))
        });
        rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, pile)| camera.view_of(table, pile))
    });
    next.into_iter().for_each(|view| camera.aim(Aim::At(view)));
}
