//! View: from behind, through your own eyes, or from the sky.

use isles_play::Event;
use isles_render::View;
use isles_ui::signals::*;
use isles_ui::widgets::{choice, emoji, heading};
use isles_ui::{Button, Icon, Key, Pad, Place, el, t};
use serde::{Deserialize, Serialize};

use crate::page::{Nook, Page};

const EYE: Icon =
    Icon(r#"<path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0z"/><circle class="solid" cx="12" cy="12" r="2.4"/>"#);

/// As the profile keeps it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Chosen {
    Behind,
    Eyes,
    Sky,
}

pub fn install(page: &'static Page) {
    let chosen = page.setting("view", Chosen::Behind);
    let take = move || {
        let view = match chosen.get() {
            Chosen::Behind => View::Behind,
            Chosen::Eyes => View::FirstPerson,
            Chosen::Sky => View::Sky,
        };
        page.view.move_orbit(|orbit| orbit.take_view(view));
    };
    create_effect(take);
    page.on_event(move |event| {
        if matches!(event, Event::Welcomed) {
            take();
        }
    });
    let next = move || {
        chosen.set(match page.view.orbit.get().view() {
            View::Behind => Chosen::Eyes,
            View::FirstPerson => Chosen::Sky,
            View::Sky => Chosen::Behind,
        });
    };
    page.ui
        .hud
        .add(Button::new(Place::IfRoom, EYE, t("View")).keys(&[Key::At("KeyL")]).pad(Pad::RightStick).on_tap(next));
    page.hooks.add(Nook::Settings, move || {
        let options = [
            (Chosen::Behind, "🧒", t("Behind me")),
            (Chosen::Eyes, "👀", t("My eyes")),
            (Chosen::Sky, "🎈", t("Sky view")),
        ];
        el("div", "stack").child(heading("🔭", t("View"))).child(choice(
            t("View"),
            chosen,
            options.map(|(it, picture, name)| (it, emoji(picture), name)).into(),
        ))
    });
}
