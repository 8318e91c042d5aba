//! Comfort: the window of Settings for seeing, hearing and holding the game another way. Features add its other rows.

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push, slider, switch};
use isles_ui::{Window, dom, el, t};

use crate::page::{Nook, Page};

/// Where the slider stands for the usual view, and the degrees in each of its hundred steps.
const USUAL_ANGLE: u8 = 30;
const DEGREES_A_STEP: f32 = 0.4;

pub fn install(page: &'static Page) {
    let ui = page.ui;
    let window =
        move || Window::new("🧡", t("Comfort"), move || el("div", "stack").children(page.hooks.fill(Nook::Comfort)));
    page.hooks
        .add_general_setting(move || push("🧡", t("Comfort"), Tone::Sun, move || ui.windows.open_further(window())));

    // The device has the say until the player has had theirs.
    let (chosen, by_default) = (page.setting("calm", None::<bool>), dom::follow_media(dom::PREFERS_CALM));
    create_effect(move || ui.calm.set(chosen.get().unwrap_or(by_default.get())));
    let angle = page.setting("view-angle", USUAL_ANGLE);
    create_effect(move || page.view.move_orbit(|orbit| orbit.widened_degrees = widening(angle.get())));
    let mirrored = page.setting("mirrored", false);
    create_effect(move || ui.mirrored.set(mirrored.get()));
    page.hooks.add(Nook::Comfort, move || {
        el("div", "stack")
            .child(switch("🐢", t("Calm motion"), move || ui.calm.get(), move |on| chosen.set(Some(on))))
            .child(slider("🔭", t("Wider view"), angle))
            .child(switch("🤚", t("Buttons for the left hand"), move || mirrored.get(), move |on| mirrored.set(on)))
    });
}

fn widening(slider: u8) -> f32 {
    (f32::from(slider.min(100)) - f32::from(USUAL_ANGLE)) * DEGREES_A_STEP
}
