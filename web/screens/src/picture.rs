//! The Picture and Studs rows of Settings.

use isles_render::Quality;
use isles_ui::signals::*;
use isles_ui::widgets::{choice, emoji, heading, switch};
use isles_ui::{el, t, t_as};
use serde::{Deserialize, Serialize};

use crate::page::{Nook, Page};

/// As the profile keeps it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Chosen {
    Auto,
    Best,
    Good,
    Fast,
}

pub fn install(page: &'static Page) {
    let (chosen, studs) = (page.setting("picture", Chosen::Auto), page.setting("studs", true));
    create_effect(move || {
        page.view.wants_studs.set(studs.get());
        page.view.chosen_quality.set(match chosen.get() {
            Chosen::Auto => None,
            Chosen::Best => Some(Quality::Best),
            Chosen::Good => Some(Quality::Good),
            Chosen::Fast => Some(Quality::Fast),
        });
    });
    page.hooks.add(Nook::Settings, move || {
        let options = [
            (Chosen::Auto, "🪄", t("Auto")),
            (Chosen::Best, "🌟", t("Best")),
            (Chosen::Good, "👍", t("Good")),
            (Chosen::Fast, "🐇", t("Fast")),
        ];
        el("div", "stack")
            .child(heading("🖼️", t_as("graphics", "Picture")))
            .child(choice(
                t_as("graphics", "Picture"),
                chosen,
                options.map(|(it, picture, name)| (it, emoji(picture), name)).into(),
            ))
            .child(switch("🧱", t("Studs"), move || studs.get(), move |on| studs.set(on)))
    });
}
