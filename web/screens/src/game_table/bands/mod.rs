//! The table's buttons and keys, on three bands of the HUD.

mod bookmarks;
mod hand_bars;
mod handling;
mod heads;
mod icons;
mod looking;
mod menu;
mod selected;
mod turns;
mod zoom;

use glam::Vec2;
use isles_table::Table;
use isles_ui::signals::*;
use isles_ui::{Button, El, Hud, State, dom};
use web_sys::Event;

use super::desk::Desk;
use super::{camera, connect, faces, games, party};
use crate::page::set_if_new;
use zoom::Zoom;

pub(super) struct Bands {
    desk: &'static Desk,
    pub table: &'static Hud,
    pub mine: &'static Hud,
    pub theirs: &'static Hud,
    zoom: Signal<Option<Zoom>>,
    /// False for a spectator, and under a zoom.
    is_playing: ReadSignal<bool>,
    /// In pixels.
    screen: Signal<Vec2>,
}

impl Bands {
    pub fn new(desk: &'static Desk) -> &'static Bands {
        dom::add_exact_style(include_str!("../../../style/table_bands.css"));
        let (ui, zoom, screen) = (desk.page.ui, create_signal(None), create_signal(screen_size()));
        let is_playing = create_selector(move || desk.me.get().is_some() && zoom.get().is_none());
        let (table, mine, theirs) = (ui.add_band(), ui.add_band(), ui.add_band());
        let bands = &*Box::leak(Box::new(Bands { desk, table, mine, theirs, zoom, is_playing, screen }));
        dom::listen(&dom::window(), "resize", move |_: Event| screen.set(screen_size()));
        create_effect(move || {
            let is_seated = desk.me.get().is_some();
            set_if_new(table.shown, desk.sight.get_clone().is_some_and(|sight| sight.me.is_some()));
            set_if_new(mine.shown, is_seated);
            set_if_new(theirs.shown, is_seated && desk.visited.get().is_some());
        });
        // Not with every move of the finger, since the buttons measure themselves against it.
        create_effect(on(desk.page.ticked, move || set_if_new(ui.carried, desk.finger.get())));
        // Buttons of one place, and the rows of the list of keys, stand in this order.
        let parts = [
            bookmarks::install,
            heads::install,
            looking::install,
            handling::install,
            selected::install,
            zoom::install,
            turns::install,
            menu::install,
            hand_bars::install,
        ];
        parts.into_iter().for_each(|install: fn(&'static Bands)| install(bands));
        bands
    }

    pub fn zoom_view(&'static self) -> El {
        zoom::view(self)
    }

    /// Gives a button a state that follows the table, and hides it from whoever is not playing.
    fn for_players(&'static self, button: Button, state: impl Fn(&Table) -> State + 'static) -> Button {
        self.following(button, Box::new(state))
    }

    fn following(&'static self, button: Button, state: Box<dyn Fn(&Table) -> State>) -> Button {
        button.state(move || {
            let sight = self.is_playing.get().then(|| self.desk.sight.get_clone()).flatten();
            sight.map_or(State::Hidden, |sight| state(&sight.table))
        })
    }
}

fn screen_size() -> Vec2 {
    let all = dom::document().document_element();
    all.map_or(Vec2::ZERO, |all| Vec2::new(all.client_width() as f32, all.client_height() as f32))
}

const DIGITS: [&str; 9] = ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9"];

fn toggle(switch: Signal<bool>) {
    switch.set(!switch.get());
}
