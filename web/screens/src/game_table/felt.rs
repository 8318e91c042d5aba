//! The table band: the mats, and the pieces on them, seen through the camera.

use std::cell::{Cell, RefCell};

use glam::Vec2;
use isles_features::game_table::{Hovering, Sight};
use isles_table::game::{Back, Layout, Seat, Shape};
use isles_table::{Angle, Held, Hold, Identity, Piece, PieceId, Pile, PileId, Table, Xy};
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el};
use web_sys::HtmlElement;

use super::camera::{Aim, Frame};
use super::desk::{Desk, SameGame};
use super::faces::{self, PX_PER_MM};
use super::sprites::{Sprites, Wanted};
use super::{carrying, gestures, mats};
use crate::page::set_if_new;

/// Of a stack, only so many are there to be seen.
const SHOWN_OF_A_STACK: usize = 5;
const LAYERS_APART: u32 = 1_024;
/// Over every container, whose layers wrap round short of it.
const CARRIED_LAYER: u32 = 2_000_000;

#[derive(PartialEq)]
enum Look {
    Piece(Identity, u8),
    /// How many a stack has, and whether anything in it is locked.
    Badge(Option<usize>, bool),
}

pub(super) fn placed(at: Vec2, angle: Angle) -> String {
    format!("translate:{:.1}px {:.1}px;rotate:{}deg;", at.x * PX_PER_MM, at.y * PX_PER_MM, angle.0)
}

pub(super) fn view(desk: &'static Desk) -> El {
    let (camera, turned) = (&desk.camera, Cell::new(0));
    // The short way round, and not back through every other angle.
    let degrees = create_selector(move || {
        turned.set(turned.get() + (i32::from(camera.view.get().angle.0) - turned.get() + 180).rem_euclid(360) - 180);
        turned.get()
    });
    let transform = move || {
        let view = camera.view.get();
        let (scale, Vec2 { x, y }) = (view.scale / PX_PER_MM, -view.centre * PX_PER_MM);
        Some(format!("transform:scale({scale}) rotate({}deg) translate({x}px,{y}px)", -degrees.get()))
    };
    let ground = el("div", "")
        .attr_with("style", move || Some(format!("--upright:{}deg", degrees.get())))
        .child(el("div", "").children_with(move || {
            desk.game.get_clone().map(|SameGame(game)| untrack(|| mats::all(desk, &game))).unwrap_or_default()
        }))
        .child(pieces(desk))
        .child(carrying::landing(desk))
        .child(dial(desk));
    let world = el("div", "world")
        .class_if("flying", move || !matches!(camera.aimed.get(), Aim::Free(_)))
        .attr_with("style", transform)
        .child(ground);
    let clear = el("div", "clear");
    let room = clear.node();
    let first = room.clone();
    on_mount(move || measure(desk, &first));
    // It changes size with the screen, the other bands and the browser's own bars.
    create_effect(on(desk.page.ticked, move || {
        if desk.finger.with(Option::is_none) {
            measure(desk, &room);
        }
    }));
    gestures::listen(desk, el("div", "felt").attr("data-drop", "felt").child(clear.child(world)))
}

fn measure(desk: &Desk, room: &HtmlElement) {
    let edges = room.get_bounding_client_rect();
    let clear = Vec2::new(edges.width() as f32, edges.height() as f32);
    // It has no size under a zoom, and must be where it was when that closes.
    if clear == Vec2::ZERO {
        return;
    }
    set_if_new(
        desk.camera.frame,
        Frame { middle: Vec2::new(edges.left() as f32, edges.top() as f32) + clear / 2.0, clear },
    );
}

fn pieces(desk: &'static Desk) -> El {
    let layer = el("div", "pieces");
    let (sprites, built_for) = (RefCell::new(Sprites::new(&layer)), RefCell::new(None));
    let hovering = create_selector(move || {
        desk.page.ticked.track();
        let sight = desk.sight.get_clone_untracked()?;
        desk.with_island(|island| {
            let others = sight.company.0.iter().filter(|person| Some(*person) != sight.me.as_ref());
            others.filter_map(|it| Some((it.seat?, island.get::<Hovering>(&it.slot)?.at?))).collect::<Vec<_>>()
        })
    });
    create_effect(move || {
        let Some(sight) = desk.sight.get_clone() else { return };
        let (game, mut sprites) = (&sight.table.game, sprites.borrow_mut());
        if built_for.replace(Some(SameGame(game.clone()))).is_some_and(|before| *before.0 != **game) {
            sprites.clear();
        }
        sprites.show(wanted(&sight, &hovering.get_clone().unwrap_or_default()), &|look| match *look {
            Look::Piece(identity, side) => {
                faces::piece(game, &Piece { id: PieceId::UNSEEN, identity, side, is_locked: false })
            }
            Look::Badge(count, is_locked) => el("b", "pile-count")
                .children(is_locked.then(|| emoji("🔒")))
                .text(&count.map(|count| count.to_string()).unwrap_or_default()),
        });
    });
    layer
}

fn wanted(sight: &Sight, hovering: &[(Seat, Xy)]) -> Vec<Wanted<Look>> {
    let (table, mut all) = (&sight.table, Vec::new());
    let carriers = table.others.iter().filter(|(_, hold)| hold.is_carried && !matches!(hold.held, Held::Area(_)));
    let carriers: Vec<(Seat, &Hold, Xy)> = carriers
        .filter_map(|(seat, hold)| Some((*seat, hold, hovering.iter().find(|(other, _)| other == seat)?.1)))
        .collect();
    for (id, pile) in table.board.on_the_table() {
        let is_aloft = |piece: &Piece| {
            table.hold.is_carried && table.hold.held.has(*id, piece.id)
                || carriers.iter().any(|(_, hold, _)| hold.held.has(*id, piece.id))
        };
        let lying: Vec<usize> = (0..pile.pieces.len()).filter(|&place| !is_aloft(&pile.pieces[place])).collect();
        add_pile(&mut all, table, (*id, pile), &lying);
    }
    for (seat, hold, at) in carriers {
        let held = table.board.piles.iter().flat_map(|(id, pile)| {
            pile.pieces.iter().filter(move |piece| hold.held.has(*id, piece.id)).map(|piece| (*piece, pile.angle))
        });
        let mut held: Vec<(Piece, Angle)> = held.collect();
        if held.is_empty() {
            let hands = table.board.piles.iter().filter(|(id, _)| id.holder() == Some(seat));
            let back = hands.flat_map(|(_, pile)| &pile.pieces).next().map_or(Back::PLAIN, |it| it.back(&table.game));
            let id = PieceId(u32::MAX - u32::from(seat.0));
            held.push((Piece { id, identity: Identity::Hidden(back), side: 1, is_locked: false }, Angle(0)));
        }
        for (height, (piece, angle)) in held[held.len().saturating_sub(SHOWN_OF_A_STACK)..].iter().enumerate() {
            let style = placed(at.exact() - 3.0 * height as f32, *angle)
                + &format!(
                    "z-index:{};--ring:{}",
                    CARRIED_LAYER * LAYERS_APART + height as u32,
                    faces::css(seat.colour())
                );
            all.push(Wanted {
                key: piece.id.0.into(),
                look: Look::Piece(piece.identity, piece.side),
                class: "sprite ringed",
                style,
            });
        }
    }
    all
}

fn add_pile(all: &mut Vec<Wanted<Look>>, table: &Table, (id, pile): (PileId, &Pile), lying: &[usize]) {
    let (game, is_a_stack) = (&table.game, pile.layout == Layout::Stack);
    let shown = if is_a_stack { &lying[lying.len().saturating_sub(SHOWN_OF_A_STACK)..] } else { lying };
    let lowest = pile.layer % CARRIED_LAYER * LAYERS_APART;
    let thickness = if pile.shape(game) == Shape::Counter { 4.0 } else { (0.6 + lying.len() as f32 / 40.0).min(1.8) };
    for (height, &place) in shown.iter().enumerate() {
        let piece = &pile.pieces[place];
        let lift =
            if is_a_stack { Vec2::new(0.4, 1.0) * thickness * (shown.len() - 1 - height) as f32 } else { Vec2::ZERO };
        let mut style =
            placed(pile.position(game, place) + lift, pile.angle) + &format!("z-index:{};", lowest + height as u32);
        let theirs = table.others.iter().find(|(_, hold)| hold.held.has(id, piece.id));
        let class = match theirs {
            _ if table.hold.held.has(id, piece.id) => "sprite selected",
            Some((seat, _)) => {
                style += &format!("--ring:{}", faces::css(seat.colour()));
                "sprite ringed"
            }
            None => "sprite",
        };
        all.push(Wanted { key: piece.id.0.into(), look: Look::Piece(piece.identity, piece.side), class, style });
    }
    let count = Some(lying.len()).filter(|&count| is_a_stack && count > 1);
    let is_locked = !lying.is_empty() && (pile.is_locked || pile.pieces.iter().any(|piece| piece.is_locked));
    if count.is_some() || is_locked {
        let foot = pile.at.exact() + pile.angle.turn(pile.size(game) * Vec2::new(0.0, 0.5));
        let style = placed(foot, Angle(0)) + &format!("z-index:{}", lowest + LAYERS_APART - 1);
        all.push(Wanted {
            key: 1 << u32::BITS | u64::from(id.0),
            look: Look::Badge(count, is_locked),
            class: "sprite",
            style,
        });
    }
}

/// A ring round the selection, with a needle at the angle that it would come to.
fn dial(desk: &'static Desk) -> El {
    let around = |table: &Table| match table.hold.held {
        Held::Area(id) => {
            table.placement(id).zip(table.game.area(id)).map(|(it, area)| (it.at.exact(), it.angle, area.size.exact()))
        }
        _ => table.selected().find(|(id, _)| id.is_on_the_table()).and_then(|(id, piece)| {
            let pile = table.board.pile(id)?;
            Some(match table.hold.held {
                Held::Piles(_) => (pile.at.exact(), pile.angle, pile.size(&table.game)),
                _ => {
                    let place = pile.pieces.iter().position(|other| other.id == piece.id)?;
                    (pile.position(&table.game, place), pile.angle, piece.shape(&table.game).size())
                }
            })
        }),
    };
    el("div", "").children_with(move || {
        let by = desk.dial.get()?;
        let (at, angle, size) = desk.read(around)?;
        let (across, ends_at) = ((size.length() + 14.0) * PX_PER_MM, angle.plus(by));
        let style = placed(at, Angle(0)) + &format!("--across:{across}px;--needle:{}deg", ends_at.0);
        let reading = el("b", "").text(&format!("{}°", ends_at.0));
        Some(el("div", "turn-dial").attr("style", &style).child(el("i", "")).child(reading))
    })
}
