//! The hand bands: the player's two hands, or one and the box; and the backs of another player's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec2;
use isles_art::sound::Sound;
use isles_table::{Held, Identity, Piece, PieceId, PileId, Side};
use isles_ui::dom::pixel_of;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el, t};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::desk::Desk;
use super::faces::{self, PX_PER_MM};
use super::gestures::{DRAG_AFTER_PX, with_or_without};
use super::sprites::{Sprites, Wanted};

/// What a piece is, and which side of it is up.
type Look = (Identity, u8);

pub(super) fn mine(desk: &'static Desk) -> El {
    let half = |side: Side| {
        let is_the_box = move || side == Side::Right && desk.box_is_out.get();
        let pile =
            create_selector(
                move || if is_the_box() { Some(PileId::BOX) } else { Some(PileId::hand(desk.me.get()?, side)) },
            );
        let (zone, name, picture) = match side {
            Side::Left => ("left", t("Left hand"), "🤚"),
            Side::Right => ("right", t("Right hand"), "✋"),
        };
        let hint = el("div", "hand-hint").children_with(move || [emoji(if is_the_box() { "📦" } else { picture })]);
        touchable(desk, pile, half(desk, pile).child(hint))
            .attr_with("aria-label", move || Some(if is_the_box() { t("Box") } else { name }.to_owned()))
            .attr_with("data-drop", move || Some(if is_the_box() { "box" } else { zone }.to_owned()))
            .class_if("box", is_the_box)
            .class_if("shut", move || desk.my_half.get() != side)
    };
    el("div", "hands").children(Side::BOTH.map(half))
}

pub(super) fn opponents(desk: &'static Desk) -> El {
    let half = |side: Side| {
        half(desk, create_selector(move || Some(PileId::hand(desk.visited.get()?, side))))
            .named(if side == Side::Left { t("Their left hand") } else { t("Their right hand") })
            .class_if("shut", move || desk.their_half.get() != side)
    };
    el("div", "hands")
        .attr_with("data-drop", move || Some(desk.visited.get()?.0.to_string()))
        .attr_with("style", move || Some(faces::tinted(desk.visited.get()?.colour())))
        .children(Side::BOTH.map(half))
}

/// Before which piece of a hand something that is dropped here goes.
pub(super) fn place_at(zone: &Element, pixel: Vec2) -> Option<u16> {
    let slots = zone.query_selector_all(".slot").ok()?;
    let slots = (0..slots.length()).filter_map(|place| slots.item(place)?.dyn_into::<Element>().ok());
    let is_before = |slot: &Element| {
        let edges = slot.get_bounding_client_rect();
        edges.left() + edges.width() / 4.0 < f64::from(pixel.x)
    };
    Some(slots.filter(is_before).count() as u16)
}

fn half(desk: &'static Desk, pile: ReadSignal<Option<PileId>>) -> El {
    let fan = el("div", "fan");
    let (sprites, built_for) = (RefCell::new(Sprites::<Look>::new(&fan)), RefCell::new(None));
    let pieces = move || pile.get().map(|id| desk.read(|table| table.board.pieces_in(id).to_vec())).unwrap_or_default();
    let count = create_selector(move || pieces().len());
    create_effect(move || {
        let (Some(sight), Some(id)) = (desk.sight.get_clone(), pile.get()) else { return };
        let (table, mut sprites) = (&sight.table, sprites.borrow_mut());
        if built_for.replace(Some(table.game.clone())).is_some_and(|before| !Rc::ptr_eq(&before, &table.game)) {
            sprites.clear();
        }
        let wanted = |(place, piece): (usize, &Piece)| {
            let class = match table.hold.held.has(id, piece.id) {
                true if table.hold.is_carried => "slot lifted",
                true => "slot selected",
                false => "slot",
            };
            let key = if piece.id == PieceId::UNSEEN { 1 << u32::BITS | place as u64 } else { piece.id.0.into() };
            let style =
                format!("--place:{place};z-index:{place};--wide:{}px", piece.shape(&table.game).size().x * PX_PER_MM);
            Wanted { key, look: (piece.identity, piece.side), class, style }
        };
        sprites.show(table.board.pieces_in(id).iter().enumerate().map(wanted).collect(), &|&(identity, side)| {
            faces::piece(&table.game, &Piece { id: PieceId::UNSEEN, identity, side, is_locked: false })
        });
    });
    el("div", "half")
        .attr("role", "group")
        .class_if("bare", move || count.get() == 0)
        .child(fan.attr_with("style", move || Some(format!("--count:{}", count.get()))))
}

/// A tap selects a piece, and a drag carries it. Along a hand that is too long for the screen, a drag scrolls.
fn touchable(desk: &'static Desk, pile: ReadSignal<Option<PileId>>, half: El) -> El {
    let pressed = Rc::new(Cell::new(None::<(i32, Vec2, PieceId)>));
    let ([down, moved, up, cancelled], node) = ([(); 4].map(|()| Rc::clone(&pressed)), half.node());
    let scroller = node.clone();
    half.under_the_pads_finger()
        .on("pointerdown", move |event: PointerEvent| {
            let slot = event.target().and_then(|target| target.unchecked_into::<Element>().closest(".slot").ok()?);
            let place = slot.and_then(|slot| {
                slot.get_attribute("style")?.strip_prefix("--place:")?.split(';').next()?.parse().ok()
            });
            let piece = desk.read(|table| Some(table.board.pieces_in(pile.get()?).get::<usize>(place?)?.id));
            down.set(piece.filter(|_| event.button() == 0).map(|piece| (event.pointer_id(), pixel_of(&event), piece)));
            _ = node.set_pointer_capture(event.pointer_id());
        })
        .on("pointermove", move |event: PointerEvent| {
            let Some((_, from, piece)) = moved.get().filter(|(id, ..)| *id == event.pointer_id()) else { return };
            let way = (pixel_of(&event) - from).abs();
            let scrolls = event.pointer_type() != "mouse" && scroller.scroll_width() > scroller.client_width() + 1;
            if way.length() >= DRAG_AFTER_PX && !(scrolls && way.x > way.y) {
                moved.set(None);
                let selection =
                    desk.read(|table| Some(table.hold.held.clone()).filter(|held| held.has(PileId::BOX, piece)));
                desk.start_carrying(selection.unwrap_or(Held::Pieces(vec![piece])), &event, Vec2::ZERO);
            }
        })
        .on("pointerup", move |event: PointerEvent| {
            if let Some((.., piece)) = up.take().filter(|(_, from, _)| from.distance(pixel_of(&event)) < DRAG_AFTER_PX)
            {
                desk.page.audio.play(Sound::Press);
                desk.select(desk.read(|table| with_or_without(table, piece)));
            }
        })
        .on("pointercancel", move |_: Event| cancelled.set(None))
        .on("contextmenu", |event: Event| event.prevent_default())
}
