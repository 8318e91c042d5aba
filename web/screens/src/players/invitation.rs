//! The card that pops up for a player who is invited.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_session::browser;
use isles_session::errands::company::{Invitation, MyInvitations};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push, typed};
use isles_ui::{El, dom, el, fill, t};
use isles_wire::Millis;
use web_sys::Event;

use crate::page::{Nook, Page, thumbnails};

/// Its buttons wake only once nothing has been tapped for this long, so that a building finger never lands on one.
const STILLNESS: Millis = Millis(1_000);
const SHOWN_FOR: Millis = Millis(120_000);

pub fn install(page: &'static Page) {
    let shown = create_signal(None::<Invitation>);
    dom::spawn(async move {
        let (mut news, mut last) = (page.session.watch(&MyInvitations {}), None);
        loop {
            let Some(newest) = news.next().await.ok().and_then(|mut all| all.invitations.pop()) else { continue };
            if last.replace(newest.number) != Some(newest.number) {
                page.audio.play(Sound::TaDa);
                shown.set(Some(newest));
            }
        }
    });
    let tapped_at = &*Box::leak(Box::new(Cell::new(Millis(0))));
    dom::listen(&dom::window(), "pointerdown", move |_: Event| tapped_at.set(browser::now()));
    page.hooks.add(Nook::Notices, move || {
        el("div", "").attr("role", "status").children_with(move || {
            shown.get_clone().map(|invitation| untrack(|| card(page, &invitation, shown, tapped_at)))
        })
    });
}

fn card(
    page: &'static Page,
    invitation: &Invitation,
    shown: Signal<Option<Invitation>>,
    tapped_at: &'static Cell<Millis>,
) -> El {
    let (code, came_at, is_awake) = (invitation.code, browser::now(), create_signal(false));
    create_effect(move || {
        page.ticked.track();
        let now = browser::now();
        if now.since(came_at) >= SHOWN_FOR || page.is_resting() || page.status.get().code == Some(code) {
            dom::spawn(async move { shown.set(None) });
        } else if !is_awake.get_untracked() && now.since(came_at.max(tapped_at.get())) >= STILLNESS {
            is_awake.set(true);
        }
    });
    let go = move || {
        shown.set(None);
        page.leave_for(Some(code));
    };
    let is_asleep = move || !is_awake.get();
    let words = el("p", "grow")
        .child(typed("", &fill(t("{} invites you to"), &invitation.name)))
        .child(typed("island", &invitation.island_name));
    let buttons = el("div", "row")
        .child(push("👋", t("Not now"), Tone::Plain, move || shown.set(None)).flag("disabled", is_asleep))
        .child(push("⛵", t("Go"), Tone::Go, go).flag("disabled", is_asleep));
    el("section", "panel by-post invitation")
        .named(t("Invitation"))
        .child(thumbnails::face(invitation.look))
        .child(words)
        .child(buttons)
}
