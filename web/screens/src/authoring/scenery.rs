//! The draft's pieces as the author sees them on the island: models, with their names over them.

use glam::{Affine3A, IVec3, Vec3};
use isles_art::{DoorPart, Fit, pieces, prop_pieces};
use isles_catalog::{Cell, Facing};
use isles_island::about::About;
use isles_render::Ornament;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, typed};
use isles_ui::{El, el};
use isles_wire::Millis;
use isles_worlds::{Kind, Piece, PieceId, Place, Scene};

use super::{Editor, words};
use crate::page::Nook;

/// From the camera, in cells.
const TAG_REACH: f32 = 22.0;

pub fn install(editor: &'static Editor) {
    let page = editor.page;
    page.hooks.adorn(move |island, clock| {
        let (Some(here), Some(about)) = (editor.here.get_untracked(), About::of(island)) else { return Vec::new() };
        let held = editor.held.get_untracked();
        editor.world.with_untracked(|world| {
            let Some(scene) = world.scene(here) else { return Vec::new() };
            let spawn = spawn_of(scene, about);
            let mut all = vec![Ornament::solid(floor_of(spawn), 1.0, pieces::spawn_point(spawn.facing.yaw()))];
            all.extend(scene.pieces.iter().filter_map(|piece| ornament(piece, clock)));
            let held = scene.pieces.iter().find(|piece| Some(piece.id) == held);
            all.extend(held.map(|piece| Ornament::solid(top_of(piece), 1.0, pieces::pointer(clock))));
            all
        })
    });
    let shown = create_selector(move || {
        let here = editor.here.get();
        editor.world.with(|world| here.and_then(|id| world.scene(id)).map(|it| it.pieces.clone()).unwrap_or_default())
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer")
            .decorative()
            .children_with(move || shown.get_clone().iter().map(|it| tag(editor, it)).collect::<Vec<_>>())
    });
}

pub fn spawn_of(scene: &Scene, about: &About) -> Place {
    scene.spawn.unwrap_or(Place { at: about.start.cell().to_array().map(|it| it as u8), facing: Facing::South })
}

pub fn floor_of(place: Place) -> Vec3 {
    IVec3::from(place.at.map(i32::from)).as_vec3() + Vec3::new(0.5, 0.0, 0.5)
}

pub fn height_of(kind: &Kind) -> f32 {
    match kind {
        Kind::Zone { .. } => 0.25,
        Kind::Door { .. } | Kind::Gate { .. } => 2.1,
        _ => 1.0,
    }
}

fn top_of(piece: &Piece) -> Vec3 {
    floor_of(piece.place) + Vec3::Y * height_of(&piece.kind)
}

/// A zone that players will not see is faint.
pub fn ornament(piece: &Piece, clock: Millis) -> Option<Ornament> {
    let at = floor_of(piece.place);
    Some(match piece.kind {
        Kind::Pickup { .. } => Ornament::solid(at, 1.5, pieces::pickup(clock)),
        Kind::Zone { size, is_shown } => {
            let (low, high) = piece.bounds();
            let at = ((IVec3::from(low) + IVec3::from(high) + 1).as_vec3() / 2.0).with_y(at.y);
            let opacity = if is_shown { 1.0 } else { 0.35 };
            Ornament { at, pieces: pieces::zone(size, clock), extent: size[0].max(size[2]).into(), opacity }
        }
        _ => {
            let (cell, turn) = (Cell::of(words::sort_of(&piece.kind).block?), piece.place.facing.yaw());
            let parts = prop_pieces(cell, Fit { part: DoorPart::Lower, ..Fit::default() }, 0.0, clock.seconds());
            Ornament::solid(at, 2.5, parts.into_iter().map(|it| it.within(Affine3A::from_rotation_y(turn))).collect())
        }
    })
}

fn tag(editor: &'static Editor, piece: &Piece) -> El {
    let (view, over, id): (_, _, PieceId) = (&editor.page.view, top_of(piece) + Vec3::Y * 0.1, piece.id);
    let item = match piece.kind {
        Kind::Pickup { item, .. } => editor.world.with_untracked(|it| it.item(item).map(|it| emoji(&it.picture))),
        _ => None,
    };
    let pixel = create_selector(move || {
        editor.page.drawn.track();
        let camera = view.camera.get();
        let is_shown = camera.eye.distance(over) < TAG_REACH && editor.held.get() != Some(id);
        camera.project(over, view.size.get()).filter(|_| is_shown).map(|at| at.as_ivec2())
    });
    let chip = el("span", "piece-tag").child(editor.warning(id)).children(item).child(typed("", &piece.name));
    el("div", "over-head").child(chip).attr_with("style", move || {
        Some(pixel.get().map_or_else(|| "display:none".to_owned(), |at| format!("translate:{}px {}px", at.x, at.y)))
    })
}
