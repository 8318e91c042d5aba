//! The one button for whatever the player stands beside.

use isles_island::beside::{self, Approach, Board, Thing, Use};
use isles_island::dizziness::HelpUp;
use isles_island::seats;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{Button, Face, Icon, Key, Pad, Place, State, t};

use crate::page::Page;

const STAND: Icon = Icon(
    r#"<circle class="solid" cx="12" cy="4" r="1.8"/><path stroke-width="2.7" d="M12 9v6M5.5 6.5L12 10l6.5-3.5M8.5 22l3.5-7 3.5 7"/>"#,
);

pub fn install(page: &'static Page) {
    page.hooks.action(seats::STAND_UP, Face { icon: STAND, name: t("Stand up") });
    let offer = create_selector(move || {
        page.ticked.track();
        let find = |island: &_, me, replica: &isles_play::Replica| {
            beside::find(island, me, &replica.walker()?.row(), replica.clock(browser::now()))
        };
        page.session.with_island(find).flatten()
    });
    let face = create_selector(move || offer.get().and_then(|offer| page.hooks.face_of(offer.action)));
    let name = t("Use the thing beside you");
    page.ui.hud.add(
        Button::changing(Place::TopRight, move || face.get().unwrap_or(Face { icon: Icon(""), name }))
            .keys(&[Key::At("KeyQ")])
            .pad(Pad::X)
            .listed_as(name)
            .state(move || State::shown_if(face.get().is_some()))
            .on_tap(move || match offer.get().map(|offer| offer.thing) {
                Some(Thing::Cell(at)) => page.send(&Use(at)),
                Some(Thing::Creature(id)) => page.send(&Approach(id)),
                Some(Thing::Vehicle(id)) => page.send(&Board(id)),
                Some(Thing::Friend(slot)) => page.send(&HelpUp(slot)),
                None => {}
            }),
    );
}
