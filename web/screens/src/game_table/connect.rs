//! The Connect window: the codes by which players and displays come to this table.

use isles_features::game_table::displays::{self, DisplayCode, LetDisplaysIn};
use isles_features::game_table::table_of;
use isles_session::browser::roll;
use isles_ui::signals::*;
use isles_ui::widgets::{choice, emoji, switch};
use isles_ui::{El, Window, el, fill, t};
use isles_wire::Code;

use super::desk::Desk;
use crate::page::{Nook, Page, code_pictures, nothing_but};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Players,
    Displays,
}

pub(super) fn install(desk: &'static Desk) {
    let page = desk.page;
    let watching = page.select(|island, me| {
        let at = table_of(island, me)?;
        Some((at, displays::count(island, at)))
    });
    let mut before = None;
    create_effect(on(watching, move || {
        let both = std::mem::replace(&mut before, watching.get()).zip(watching.get());
        if both.is_some_and(|((was_at, was), (at, count))| was_at == at && count > was) {
            page.ui.toasts.say("📺", t("A display is showing this table now."));
        }
    }));
}

pub(super) fn window(desk: &'static Desk) -> Window {
    Window::new("📺", t("Connect"), move || view(desk)).class("connect")
}

fn view(desk: &'static Desk) -> El {
    let tab = create_signal(Tab::Players);
    let tabs = vec![(Tab::Players, emoji("📱"), t("Players")), (Tab::Displays, emoji("📺"), t("Displays"))];
    el("div", "stack").child(choice(t("Connect"), tab, tabs)).children_with(move || match tab.get() {
        Tab::Players => untrack(|| desk.page.hooks.fill(Nook::WayToJoin)),
        Tab::Displays if desk.page.is_in_a_world() => {
            nothing_but(("🌍", t("A table in a world cannot have displays.")))
        }
        Tab::Displays => untrack(|| vec![for_displays(desk)]),
    })
}

fn for_displays(desk: &'static Desk) -> El {
    let page = desk.page;
    let code = page.select(|island, me| Some(island.get::<DisplayCode>(&table_of(island, me)?)?.0));
    let count = page.select(|island, me| table_of(island, me).map_or(0, |at| displays::count(island, at)));
    let is_host = create_selector(move || desk.sight.get_clone().is_some_and(|sight| sight.is_host()));
    let choose =
        move |on: bool| page.send(&LetDisplaysIn(Code::new((roll() % u64::from(Code::COUNT)) as u32).filter(|_| on)));
    let tally =
        el("p", "display-tally").text_with(move || fill(t("Displays showing it: {}"), &count.get().to_string()));
    el("div", "stack")
        .child(
            switch("📺", t("Show this table on a TV"), move || code.get().is_some(), choose)
                .flag("hidden", move || !is_host.get()),
        )
        .children_with(move || match code.get() {
            Some(code) => vec![way_in(page, code)],
            None if is_host.get() => nothing_but(("🛋️", t("A TV shows the table for everybody, and nobody's hand."))),
            None => nothing_but(("🛋️", t("The table's host can show it on a TV."))),
        })
        .child(tally.flag("hidden", move || count.get() == 0))
        .children(page.hooks.fill(Nook::Displays))
}

fn way_in(page: &'static Page, code: Code) -> El {
    let query = format!("display={code}");
    let words = el("div", "stack")
        .child(code_pictures::view(code))
        .child(el("p", "note").text(t("On the TV, open the game, press 📺 Be a display, and then these six.")))
        .child(page.link_view(&query));
    el("div", "way-in").child(page.qr_view(&query)).child(words)
}
