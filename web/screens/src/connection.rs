//! The connection: goodbye when the page closes, word of an update, and details for a grown-up who wonders why.

use isles_session::{KeeperState, Role, Route, Saving, Status};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{El, Window, dom, el, t};
use web_sys::{Event, PageTransitionEvent};

use crate::page::{Nook, Page, absence};

pub fn install(page: &'static Page) {
    absence::watch(page);
    dom::listen(&dom::window(), "pagehide", move |_: Event| page.session.say_goodbye());
    dom::listen(&dom::window(), "focus", move |_: Event| page.session.reclaim_code());
    dom::listen(&dom::window(), "online", move |_: Event| page.session.check_the_line());
    dom::listen(&dom::window(), "pageshow", move |event: PageTransitionEvent| {
        if event.persisted() {
            page.session.come_back();
        }
    });
    let is_outdated = create_selector(move || page.status.get().keeper == KeeperState::Outdated);
    create_effect(on(is_outdated, move || {
        if is_outdated.get() {
            page.ui.toasts.say("🔄", t("The game has been updated. Reload the page when you are ready."));
        }
    }));
    page.hooks.add(Nook::MenuButtons, move || {
        let facts = move || el("dl", "facts").children_with(move || facts(page.status.get()));
        let window = Window::new("📶", t("Connection details"), facts);
        push("📶", t("Connection details"), Tone::Plain, move || page.ui.windows.open_further(window.clone()))
    });
}

fn facts(status: Status) -> [El; 5] {
    let is_host = status.role == Some(Role::Host);
    let island = match (is_host, status.has_heir) {
        (true, true) => t("Runs on this device, and a friend's can take over"),
        (true, false) => t("Runs on this device"),
        (false, _) => t("Runs on a friend's device"),
    };
    let link = match status.route {
        _ if status.waiting.is_some() => t("Being mended"),
        None => t("Nobody else is here"),
        Some(Route::Direct) => t("Direct"),
        Some(Route::Relay) => t("Through the keeper"),
    };
    let keeper = match status.keeper {
        KeeperState::Dialling => t("Being called"),
        KeeperState::Here => t("Here"),
        KeeperState::Away => t("Away"),
        KeeperState::Outdated => t("Updated: reload this page"),
    };
    let saving = match status.saving {
        _ if !is_host => t("Done by your friend's device"),
        Saving::Saved => t("Saved on this device"),
        Saving::Soon => t("Saving…"),
        Saving::Failing => t("Not saved"),
    };
    let address = match dom::window().is_secure_context() {
        true => t("Secure"),
        false => t("Not https, so the game cannot start offline or keep the screen awake"),
    };
    [(t("Island"), island), (t("Link"), link), (t("Keeper"), keeper), (t("Saving"), saving), (t("Address"), address)]
        .map(|(name, value)| el("div", "").child(el("dt", "").text(name)).child(el("dd", "").text(value)))
}
