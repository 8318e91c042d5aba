//! Putting pieces down and moving them, and the editor's buttons over the island.

use std::cell::Cell;

use glam::{IVec3, Vec2, Vec3, ivec3};
use isles_art::sound::Sound;
use isles_catalog::Facing;
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, push, typed};
use isles_ui::{El, el, t};
use isles_worlds::{Piece, PieceId, Place};

use super::{Editor, Tab, changes, scenery, words};
use crate::page::{Nook, rounds, strike_box};

/// Cells ahead and to the side, the best first. Straight ahead, the author would hide it.
const PLACES_AHEAD: [(i32, i32); 9] = [(2, -2), (2, 2), (4, -2), (4, 2), (3, -1), (3, 1), (4, 0), (2, 0), (1, 0)];

pub fn install(editor: &'static Editor) {
    let page = editor.page;
    let is_claimed = move |pixel| {
        untrack(|| editor.here.get().is_some() && (editor.held.get().is_some() || editor.piece_at(pixel).is_some()))
    };
    page.hooks.claim(is_claimed, move |pixel| editor.tapped(pixel));
    let held = create_selector(move || editor.here.get().and(editor.held.get()));
    page.hooks.add(Nook::Rounds, move || {
        let hint = || rounds::sign("editor-bar-hint").child(emoji("👆")).text(t("Tap the ground to move it"));
        el("div", "")
            .children_with(move || editor.here.get().map(|_| held.get().map_or_else(|| bar(editor), |_| hint())))
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "")
            .children_with(move || held.get().and_then(|id| untrack(|| Some(handles(editor, &editor.piece(id)?)))))
    });
}

fn bar(editor: &'static Editor) -> El {
    let open = push("🧩", t("World editor"), Tone::Sun, move || editor.open_workshop(Tab::Pieces));
    el("div", "panel editor-bar")
        .child(open)
        .child(emoji_button("▶️", t("Test Run"), move || editor.test_run()).attr("data-tone", "go"))
}

fn handles(editor: &'static Editor, piece: &Piece) -> El {
    let id = piece.id;
    let arrow = |picture, name, quarters: usize| {
        emoji_button(picture, name, move || {
            let (x, z) = Facing::ALL[(editor.ahead() as usize + quarters) % 4].step();
            editor.nudge(id, ivec3(x, 0, z));
        })
    };
    let turn = move || {
        editor.page.audio.play(Sound::Click);
        editor.change_piece(id, &|it| it.place.facing = Facing::ALL[(it.place.facing as usize + 1) % 4]);
    };
    let moves = el("div", "row")
        .child(arrow("⬅️", t("Move left"), 1))
        .child(arrow("⬆️", t("Move away"), 0))
        .child(arrow("⬇️", t("Move closer"), 2))
        .child(arrow("➡️", t("Move right"), 3))
        .child(emoji_button("🎈", t("Raise"), move || editor.nudge(id, IVec3::Y)))
        .child(emoji_button("⚓", t("Lower"), move || editor.nudge(id, IVec3::NEG_Y)))
        .child(emoji_button("🔄", t("Turn"), turn));
    let name =
        create_selector(move || editor.world.with(|it| it.piece(id).map(|it| it.1.name.clone()).unwrap_or_default()));
    let title = el("b", "grow").child(editor.warning(id)).child(emoji(words::sort_of(&piece.kind).emoji));
    let top = el("div", "row")
        .child(title.children_with(move || [typed("", &name.get_clone())]))
        .child(push("✏️", t("Rules"), Tone::Sun, move || editor.page.ui.windows.open(editor.piece_window(id))))
        .child(push("👍", t("Done"), Tone::Go, move || editor.held.set(None)));

    let history = el("div", "held-history").attr("role", "toolbar").named(t("World editor"));
    el("div", "")
        .child(history.child(editor.history_buttons()))
        .child(el("div", "panel handles").attr("role", "toolbar").named(t("Move the piece")).child(top).child(moves))
}

impl Editor {
    fn ahead(&self) -> Facing {
        let (x, z) = self.page.view.orbit.get().yaw.sin_cos();
        Facing::nearest(x, z)
    }

    /// Where the author stands, facing the way that they look.
    pub fn my_place(&self) -> Option<Place> {
        let feet = self.page.session.with_island(|_, _, replica| replica.walker().map(|me| me.feet()))??;
        Some(Place { at: self.within_the_island((feet + Vec3::Y * 0.2).floor().as_ivec3())?, facing: self.ahead() })
    }

    fn within_the_island(&self, at: IVec3) -> Option<[u8; 3]> {
        self.page
            .session
            .with_island(|island, _, _| island.grid().contains(at))?
            .then(|| at.to_array().map(|it| it as u8))
    }

    /// On the ground, and clear of other pieces, where that can be had.
    fn place_ahead(&self) -> Option<Place> {
        let (me, world) = (self.my_place()?, self.world());
        let (pieces, (x, z)) = (&world.scene(self.here.get()?)?.pieces, me.facing.step());
        let feet = IVec3::from(me.at.map(i32::from));
        let free = self.page.session.with_island(|island, _, _| {
            let is_solid = |at| island.grid().get(at).is_solid();
            let around = PLACES_AHEAD.map(|(on, aside)| feet + ivec3(x * on + z * aside, 0, z * on - x * aside));
            let mut places = around.into_iter().flat_map(|at| [0, 1, -1, 2, -2].map(|up| at + IVec3::Y * up));
            let is_taken = |at: IVec3| pieces.iter().any(|it| it.place.at.map(i32::from) == at.to_array());
            places.find(|&at| !is_solid(at) && is_solid(at - IVec3::Y) && !is_taken(at))
        })?;
        let at = self.within_the_island(free.unwrap_or(feet + ivec3(x, 0, z) * 2)).unwrap_or(me.at);
        Some(Place { at, facing: me.facing.opposite() })
    }

    /// Puts a piece like this one in front of the author, in hand.
    pub fn put_down(&'static self, like: &Piece) {
        let (Some(scene), Some(place)) = (self.here.get(), self.place_ahead()) else { return };
        let id = Cell::default();
        if self.change(&|world| id.set(changes::add_piece(world, scene, Piece { place, ..like.clone() }))) {
            self.page.view.burst(place.at.map(i32::from).into(), isles_catalog::Cell::AIR, Burst::Placed);
            self.hold(id.get());
        }
    }

    pub fn hold(&'static self, id: PieceId) {
        self.page.ui.windows.close();
        self.page.audio.play(Sound::Pop);
        self.held.set(Some(id));
    }

    fn nudge(&'static self, id: PieceId, by: IVec3) {
        self.piece(id).into_iter().for_each(|it| self.move_to(id, IVec3::from(it.place.at.map(i32::from)) + by));
    }

    fn move_to(&'static self, id: PieceId, at: IVec3) {
        if let Some(at) = self.within_the_island(at) {
            self.page.audio.play(Sound::Clunk);
            self.change_piece(id, &|piece| piece.place.at = at);
        }
    }

    /// Of a zone only the middle counts, so that the rest can be built on.
    fn piece_at(&self, pixel: Vec2) -> Option<PieceId> {
        let (view, here) = (&self.page.view, self.here.get()?);
        let (eye, way) = (view.camera.get().eye, view.camera.get().ray(pixel, view.size.get()));
        let wall = self.page.session.with_island(|island, _, _| view.aim(island.grid(), pixel, false))?;
        // One that has been built over can still be tapped.
        let mut nearest = (wall.map_or(f32::MAX, |hit| hit.distance + 0.3), None);
        self.world.with(|world| {
            for piece in world.scene(here).iter().flat_map(|scene| &scene.pieces) {
                let half = Vec3::new(0.45, scenery::height_of(&piece.kind) / 2.0, 0.45);
                if let Some(far) =
                    strike_box(eye, way, scenery::floor_of(piece.place), 0.0, half).filter(|&it| it < nearest.0)
                {
                    nearest = (far, Some(piece.id));
                }
            }
        });
        nearest.1
    }

    fn tapped(&'static self, pixel: Vec2) {
        match (self.piece_at(pixel), self.held.get()) {
            (Some(id), held) if held == Some(id) => self.page.ui.windows.open(self.piece_window(id)),
            (Some(id), _) => self.hold(id),
            (None, Some(id)) => self.page.place_at(pixel, true).into_iter().for_each(|at| self.move_to(id, at.cell())),
            (None, None) => {}
        }
    }
}
