//! The others who are logged in on this device, each as a figure to tap.

use isles_profile::Look;
use isles_ui::signals::*;
use isles_ui::widgets::typed;
use isles_ui::{El, dom, el, fill, t};
use isles_wire::PlayerId;

use super::attempt;
use crate::page::{Page, portraits};

#[derive(Clone, Copy)]
pub struct Siblings {
    page: &'static Page,
    found: Signal<Vec<(PlayerId, String, Look)>>,
}

impl Siblings {
    pub fn new(page: &'static Page) -> Siblings {
        let found = create_signal(Vec::new());
        let keeper = create_selector(move || page.status.get().keeper);
        create_effect(move || {
            keeper.track();
            dom::spawn(async move {
                let now = page.session.siblings().await;
                if found.with(|shown| *shown != now) {
                    found.set(now);
                }
            });
        });
        Siblings { page, found }
    }

    pub fn view(self) -> El {
        let Siblings { page, found } = self;
        let figure = move |(player, name, look): (PlayerId, String, Look)| {
            el("button", "sibling")
                .named(&fill(t("Play as {}"), &name))
                .child(portraits::head(look))
                .child(typed("", &name))
                .on_click(move || attempt(page, async move { Ok(page.session.switch_to(Some(player)).await?) }))
        };
        el("div", "siblings")
            .flag("hidden", move || found.with(Vec::is_empty))
            .children_with(move || found.get_clone().into_iter().map(figure))
    }
}
