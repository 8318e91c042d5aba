//! The list of a gamepad's controls.

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{El, Pad, Window, el, t};

use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    let pad = &page.ui.gamepad;
    create_effect(on(pad.is_in_use, move || _ = pad.is_in_use.get().then(|| page.audio.wake())));
    let open =
        move || page.ui.windows.open_further(Window::new("🎮", t("Gamepad"), move || controls(page)).class("wide"));
    page.hooks.add(Nook::Comfort, move || push("🎮", t("Gamepad"), Tone::Sky, open));
    page.hooks.add(Nook::Help, move || {
        push("🎮", t("Gamepad"), Tone::Sky, open).flag("hidden", move || !pad.is_in_use.get())
    });
}

fn controls(page: &Page) -> El {
    let buttons = page.ui.hud.pad_list().into_iter().map(|(name, button)| (name, button.view()));
    let rows = [(t("Walk"), Pad::stick("L")), (t("Look around"), Pad::stick("R"))].into_iter().chain(buttons).chain([
        (t("Reach the buttons on the screen"), Pad::Select.view()),
        (t("Choose, in a menu"), Pad::A.view()),
        (t("Go back, in a menu"), Pad::B.view()),
        (t("Draw, or carry a card"), el("span", "row").child(Pad::stick("R")).child(Pad::RightTrigger.view())),
    ]);
    let row = |(name, way)| el("div", "").child(el("dt", "").text(name)).child(el("dd", "").child(way));
    el("div", "stack")
        .child(el("p", "note").text(t("Connect a gamepad, and press any button on it.")))
        .child(el("dl", "facts columns").children(rows.map(row)))
}
