//! Games night: from the title straight to a table, on an island that is kept for it.

use std::cell::Cell;
use std::rc::Rc;

use isles_features::game_table::hold_a_games_night;
use isles_island::file;
use isles_session::browser::{random, roll};
use isles_terrain::{Kind, Size};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, push};
use isles_ui::{Key, dom, t};
use isles_wire::IslandId;

use super::connect;
use super::desk::Desk;
use crate::page::{Nook, Page, Screen, Trouble};

pub(super) fn install(desk: &'static Desk) {
    let page = desk.page;
    let (kept, is_starting) = (page.setting("games-night", None::<IslandId>), &*Box::leak(Box::new(Cell::new(false))));
    let start = move || {
        page.please_wait("🎲", t("Laying the table…"));
        dom::spawn(async move {
            is_starting.set(true);
            if let Err(trouble) = open_or_make(page, kept).await {
                is_starting.set(false);
                page.explain_trouble(trouble);
            }
        });
    };
    page.hooks
        .add(Nook::WaysToPlay, move || push("🎲", t("Games night"), Tone::Plain, start).attr("data-tone", "berry"));
    // The others have yet to be let in.
    create_effect(on(page.ticked, move || {
        if page.screen.get() == Screen::Island && is_starting.take() && desk.sight.with(Option::is_some) {
            page.ui.windows.open(connect::window(desk).key(Key::At("KeyO")));
        }
    }));
}

/// Last time's game is still on the table, unless its island has been deleted.
async fn open_or_make(page: &'static Page, kept: Signal<Option<IslandId>>) -> Result<(), Trouble> {
    let (session, rules, id) = (page.session, Rc::clone(&page.session.rules), kept.get_untracked());
    let cards = if id.is_some() { session.shelf.cards().await? } else { Vec::new() };
    let key = cards.into_iter().find(|(_, card)| card.island == id).map(|(key, _)| key);
    let stored = match &key {
        Some(key) => session.shelf.file(key).await?,
        None => None,
    };
    match stored {
        Some(bytes) => session.host(file::open(rules, &bytes)?, key),
        None => {
            let (id, name) = (IslandId(random()), t("Games night").to_owned());
            let plan = file::Plan { id, owner: session.player, name, kind: Kind::Flat, size: Size::Cozy, seed: roll() };
            let mut island = file::make(rules, &plan);
            hold_a_games_night(&mut island);
            session.host(island, None);
            kept.set(Some(id));
        }
    }
    page.tell_news();
    Ok(())
}
