//! Why there is no keeper. On a static host, it may be running and only out of this page's reach.

use std::cell::OnceCell;

use isles_session::{Hindrance, KeeperState, hindrance};
use isles_ui::signals::*;
use isles_ui::{dom, t};

use super::{Page, set_if_new};

type Words = (&'static str, &'static str);

thread_local! {
    static HINDRANCE: OnceCell<Signal<Option<Hindrance>>> = const { OnceCell::new() };
}

fn known() -> Signal<Option<Hindrance>> {
    HINDRANCE.with(|it| *it.get_or_init(|| dom::in_root(|| create_signal(None))))
}

/// Looks for the reason whenever the keeper cannot be had, and tells of one when it is found.
pub(crate) fn watch(page: &'static Page) {
    let is_away = create_selector(move || page.status.get().keeper == KeeperState::Away);
    let look = move || dom::spawn(async move { set_if_new(known(), hindrance().await.filter(|_| is_away.get())) });
    create_effect(on(is_away, look));
    // The browser's question, or its settings, had the focus.
    dom::listen(&dom::window(), "focus", move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            look();
        }
    });
    create_effect(move || {
        hint().into_iter().for_each(|(picture, words)| untrack(|| page.ui.toasts.say(picture, words)))
    });
}

/// `away`, unless something else is in the way.
pub(crate) fn words(away: Words) -> Words {
    hint().unwrap_or(away)
}

fn hint() -> Option<Words> {
    Some(match known().get()? {
        Hindrance::Forbidden => (
            "🚧",
            t("This browser keeps the game off your home network. Ask a grown-up to allow it in the site's settings."),
        ),
        Hindrance::BadlyNamed => {
            ("🔧", t("This page has a mistake in its keeper's address or key. Please tell a grown-up."))
        }
    })
}
