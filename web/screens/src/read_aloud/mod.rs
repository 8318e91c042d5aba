//! Read aloud: hints, talk, signs and notices as they come, and any button or words that the player picks.

mod voice;
mod words;

use std::cell::{Cell, RefCell};

use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, switch};
use isles_ui::{dom, el, t};
use isles_wire::Millis;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::page::{Nook, Page, set_if_new};
use voice::Voice;

const BETWEEN_LOOKS: Millis = Millis(200);
const BETWEEN_SEARCHES_FOR_A_VOICE: Millis = Millis(2_000);

pub fn install(page: &'static Page) {
    let (is_on, has_voice) = (page.setting("read-aloud", false), create_signal(Voice::is_there()));
    let voice = &*Box::leak(Box::<Voice>::default());
    // iOS lets a page speak only if its first words answer a tap.
    let turn = move |on| {
        // Or "no voice" could show until the next look, and jolt the window.
        set_if_new(has_voice, Voice::is_there());
        is_on.set(on);
        if on { voice.interrupt(t("I will read to you.")) } else { voice.hush() }
    };
    page.hooks.add(Nook::Comfort, move || {
        let why_not = el("p", "note")
            .text(t("This device has no voice for this language. A grown-up can add one in its settings."))
            .flag("hidden", move || has_voice.get() || !is_on.get());
        el("div", "stack").child(switch("🗣️", t("Read aloud"), move || is_on.get(), turn)).child(why_not)
    });
    page.hooks.add(Nook::BesideHint, move || {
        el("button", "push round")
            .named(t("Read aloud"))
            .state("aria-pressed", move || is_on.get())
            .flag("hidden", move || !has_voice.get())
            .children_with(move || [emoji(if is_on.get() { "🔊" } else { "🔈" })])
            // With the focus, it would take Space away from jumping.
            .on("mousedown", |event: Event| event.prevent_default())
            .on_click(move || turn(!is_on.get()))
    });

    let (next_look, known) = (Cell::new(Millis(0)), RefCell::new(Vec::new()));
    create_effect(on((page.ticked, is_on), move || {
        let now = browser::now();
        if now < next_look.get() && (!is_on.get() || next_look.get().since(now) <= BETWEEN_LOOKS) {
            return;
        }
        next_look.set(now + if is_on.get() { BETWEEN_LOOKS } else { BETWEEN_SEARCHES_FOR_A_VOICE });
        set_if_new(has_voice, Voice::is_there());
        if dom::document().hidden() {
            return;
        }
        let lines = if is_on.get() { words::news() } else { Vec::new() };
        let before = known.replace(lines.iter().map(|line| words::gist(line)).collect());
        lines.iter().filter(|line| !before.contains(&words::gist(line))).for_each(|line| _ = voice.add(line));
    }));

    // The island's own buttons are pressed too often for that. A long press shows their names, which are then read.
    let read = move |event: &Event, what: &str| {
        let target = event.target().filter(|_| is_on.get())?.dyn_into::<Element>().ok()?;
        let picked = dom::around(&target, what).filter(|it| dom::around(it, ".hud, .lesson button").is_none())?;
        voice.interrupt(&words::name_of(&picked));
        Some(())
    };
    dom::listen(&dom::window(), "click", move |event: Event| {
        read(&event, "button, input").or_else(|| read(&event, "p, li, h2, h3, .facts > div, .toy"));
    });
    dom::listen(&dom::window(), "focusin", move |event: Event| {
        read(&event, ":is(button, input):is(:focus-visible, .by-pad :focus)");
    });
}
