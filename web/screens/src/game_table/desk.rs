//! What the parts of the tabletop share: the table as a signal, and how this player is looking at it.

use std::rc::Rc;

use glam::Vec2;
use isles_features::game_table::{self, Play, Shuffle, Sight};
use isles_island::Island;
use isles_table::game::{AreaId, Seat};
use isles_table::{Angle, Game, Held, Move, Side, Table};
use isles_ui::dom;
use isles_ui::signals::*;

use super::camera::{Aim, Camera};
use super::carrying::Carry;
use crate::page::{Page, set_if_new};

/// Equal only to itself, so that telling whether the game has changed costs nothing.
#[derive(Clone)]
pub(super) struct SameGame(pub Rc<Game>);

impl PartialEq for SameGame {
    fn eq(&self, other: &SameGame) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub(super) struct Desk {
    pub page: &'static Page,
    pub sight: ReadSignal<Option<Rc<Sight>>>,
    /// It follows `sight` a moment late. A view that is built while selectors are catching up reads them stale for good.
    pub is_open: Signal<bool>,
    pub is_a_display: ReadSignal<bool>,
    pub game: ReadSignal<Option<SameGame>>,
    /// `None` for a spectator or a display.
    pub me: ReadSignal<Option<Seat>>,
    pub camera: Camera,
    /// The other player whose area and hands are in view.
    pub visited: Signal<Option<Seat>>,
    pub selects_containers: Signal<bool>,
    /// A drag on the bare table draws a frame.
    pub frames: Signal<bool>,
    /// A swipe on the bare table goes to the next container that way.
    pub navigates: Signal<bool>,
    /// In place of the right hand.
    pub box_is_out: Signal<bool>,
    /// Which half of each hand band a narrow screen shows.
    pub my_half: Signal<Side>,
    pub their_half: Signal<Side>,
    /// How far the Rotate button's strip would turn the selection, while it is held.
    pub dial: Signal<Option<Angle>>,
    pub carry: Signal<Option<Carry>>,
    /// The pixel of whatever is carrying the selection.
    pub finger: Signal<Option<Vec2>>,
}

impl Desk {
    pub fn new(page: &'static Page) -> &'static Desk {
        let is_a_display = create_selector(move || page.status.get().displaying.is_some());
        let sight = create_selector(move || {
            is_a_display.track();
            let on_display = || page.session.with_shown(|shown| game_table::on_display(&shown.island, shown.at));
            page.watch(game_table::sight).or_else(on_display)?.map(Rc::new)
        });
        let game = create_selector(move || sight.get_clone().map(|sight| SameGame(Rc::clone(&sight.table.game))));
        let desk = &*Box::leak(Box::new(Desk {
            page,
            sight,
            is_open: create_signal(false),
            is_a_display,
            game,
            me: create_selector(move || sight.get_clone()?.table.me),
            camera: Camera::new(sight),
            visited: create_signal(None),
            selects_containers: create_signal(false),
            frames: create_signal(false),
            navigates: create_signal(false),
            box_is_out: create_signal(false),
            my_half: create_signal(Side::Left),
            their_half: create_signal(Side::Left),
            dial: create_signal(None),
            carry: create_signal(None),
            finger: create_signal(None),
        }));
        let is_there = create_selector(move || sight.with(Option::is_some));
        create_effect(on(is_there, move || dom::spawn(async move { set_if_new(desk.is_open, is_there.get()) })));
        // A new host sends the same game afresh, and that must not move the camera.
        let shown = create_selector(move || sight.get_clone().map(|sight| (sight.at, sight.table.game.name.clone())));
        create_effect(on(
            shown,
            move || if is_a_display.get() { desk.camera.aim(Aim::Pieces) } else { desk.go_to(None) },
        ));
        desk
    }

    /// Reads the table, and has the caller run again when it changes. Away from one it gives the default.
    pub fn read<T: Default>(&self, read: impl FnOnce(&Table) -> T) -> T {
        self.sight.get_clone().map(|sight| read(&sight.table)).unwrap_or_default()
    }

    /// For rows that change without an event.
    pub fn with_island<T>(&self, read: impl Fn(&Island) -> T) -> Option<T> {
        let session = self.page.session;
        session.with_island(|island, _, _| read(island)).or_else(|| session.with_shown(|shown| read(&shown.island)))
    }

    pub fn play(&self, played: Move) {
        if played.can_be_foreseen() { self.page.send(&Play(played)) } else { self.page.send(&Shuffle) }
    }

    pub fn select(&self, held: Held) {
        if untrack(|| self.read(|table| table.me.is_some() && table.hold.held != held)) {
            self.play(Move::Select(held));
        }
    }

    /// To a seat's area, or with none to the shared table.
    pub fn go_to(&self, seat: Option<Seat>) {
        untrack(|| {
            set_if_new(self.visited, seat.filter(|&seat| Some(seat) != self.me.get()));
            self.camera.aim(Aim::Area(self.read(|table| table.game.area_of(seat?)).unwrap_or(AreaId::SHARED)));
        });
    }
}
