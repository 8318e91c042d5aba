//! A world's card, its pictures and its link, for the Great Wild World and My Worlds alike.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};

use isles_session::errands::Why;
use isles_session::errands::portal::{WorldCard, WorldPicture};
use isles_session::files;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, picture, push, typed};
use isles_ui::{El, Window, dom, el, fill, t};
use isles_wire::{InstanceId, ShareKey, WorldId};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, Url};

use super::{Page, own_address};

/// A picture that has been asked for.
#[derive(Clone, Copy)]
struct Print {
    /// The version of a screenshot, or the mark of a cover.
    mark: u32,
    url: Signal<Option<String>>,
}

thread_local! {
    static PRINTS: RefCell<BTreeMap<(WorldId, bool), Print>> = RefCell::default();
    /// They are fetched one at a time, since the keeper lets a page have only so many errands under way.
    static WANTED: RefCell<VecDeque<WorldPicture>> = RefCell::default();
    static IS_FETCHING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn install() {
    dom::add_style(include_str!("../../style/world_cards.css"));
}

/// It has no button of its own. The screenshot shows while it is pointed at, or has the focus, or its button has.
pub(crate) fn card(page: &'static Page, card: &WorldCard) -> El {
    let words = el("span", "world-words").child(typed("", name(card))).child(byline(card));
    el("span", "world-card").child(pictures(page, card).child(badges(card))).child(words)
}

pub(crate) fn name(card: &WorldCard) -> &str {
    if card.name.is_empty() { t("Mystery world") } else { &card.name }
}

pub(crate) fn byline(card: &WorldCard) -> El {
    let (before, after) = t("by {}").split_once("{}").unwrap_or_default();
    el("small", "").text(before).child(typed("", &card.author)).text(after)
}

pub(crate) fn badges(card: &WorldCard) -> El {
    let (sign, kind) = if card.is_multiplayer { ("👫", t("Multiplayer")) } else { ("🧒", t("Solo")) };
    let crowd = (card.players > 0).then(|| fill(t("{} playing"), &card.players.to_string()));
    el("span", "world-badges")
        .child(el("span", "").child(emoji(sign)).text(kind))
        .children(crowd.map(|crowd| el("span", "lively").text(&crowd)))
}

pub(crate) fn pictures(page: &'static Page, card: &WorldCard) -> El {
    let layer = |class, is_cover, mark: Option<u32>| {
        let url = print(page, WorldPicture { world: card.world, is_cover }, mark?);
        Some(el("span", class).children_with(move || url.get_clone().map(|url| picture(&url))))
    };
    el("span", "world-pictures").child(emoji("🌍")).children(layer("world-cover", true, card.cover)).children(layer(
        "world-shot",
        false,
        card.version.map(|version| version.0),
    ))
}

fn print(page: &'static Page, wanted: WorldPicture, mark: u32) -> Signal<Option<String>> {
    let key = (wanted.world, wanted.is_cover);
    let known = PRINTS.with_borrow(|prints| prints.get(&key).copied());
    let url = known.map_or_else(|| dom::in_root(|| create_signal(None)), |print| print.url);
    if known.is_none_or(|print| print.mark != mark) {
        PRINTS.with_borrow_mut(|prints| prints.insert(key, Print { mark, url }));
        WANTED.with_borrow_mut(|queue| queue.push_back(wanted));
        if !IS_FETCHING.replace(true) {
            dom::spawn(fetch_prints(page));
        }
    }
    url
}

async fn fetch_prints(page: &'static Page) {
    while let Some(wanted) = WANTED.with_borrow_mut(VecDeque::pop_front) {
        let (key, answer) = ((wanted.world, wanted.is_cover), page.session.watch(&wanted).next_with_attached().await);
        match (answer, PRINTS.with_borrow(|prints| prints.get(&key).copied())) {
            (Ok((_, jpeg)), Some(print)) => {
                let old = print.url.replace(files::url_of(&jpeg, "image/jpeg").ok());
                old.iter().for_each(|old| _ = Url::revoke_object_url(old));
            }
            (Err(Why::NotFound), _) | (_, None) => {}
            // The next card that shows it asks again.
            (Err(_), Some(print)) => {
                _ = PRINTS.with_borrow_mut(|prints| prints.insert(key, Print { mark: !print.mark, ..print }));
            }
        }
    }
    IS_FETCHING.set(false);
}

/// Only a public world can do without the key.
pub(crate) fn link_query(world: WorldId, key: Option<ShareKey>, instance: Option<InstanceId>) -> String {
    let key = key.map(|key| format!("&key={key}")).unwrap_or_default();
    let instance = instance.map(|instance| format!("&instance={instance}")).unwrap_or_default();
    format!("world={world}{key}{instance}")
}

/// The link with this query, and a button that copies it.
pub(crate) fn link_box(page: &'static Page, query: &str) -> El {
    let link = page.link_for_others(query).unwrap_or_else(|| format!("{}?{query}", own_address()));
    let field = el("input", "field").named(t("Share link")).attr("readonly", "").attr("value", &link);
    let input: HtmlInputElement = field.node().unchecked_into();
    let copy = move || {
        _ = input.focus();
        input.select();
        match copy_selection() {
            Some(true) => page.ui.toasts.say("📋", t("The link is copied. Send it to a friend!")),
            _ => page.ui.toasts.say("👆", t("Press and hold the link to copy it.")),
        }
    };
    el("div", "row link-box").child(field).child(push("📋", t("Copy"), Tone::Sky, copy))
}

/// The link as a QR code too, with `notes` under it.
pub(crate) fn share_window(page: &'static Page, query: String, notes: [Option<&'static str>; 2]) -> Window {
    Window::new("🔗", t("Share a link"), move || {
        let notes = notes.into_iter().flatten().map(|words| el("p", "note").text(words));
        let words = el("div", "stack").child(link_box(page, &query)).children(notes);
        el("div", "sharing").child(page.qr_view(&query)).child(words)
    })
}

pub(crate) fn warning_of_the_key() -> &'static str {
    t("The link is a key: anyone who has it can come in. Share it only with people you trust.")
}

/// The newer way needs HTTPS, which a keeper at home often lacks.
fn copy_selection() -> Option<bool> {
    let document = dom::document();
    let command: js_sys::Function = js_sys::Reflect::get(&document, &"execCommand".into()).ok()?.dyn_into().ok()?;
    command.call1(&document, &"copy".into()).ok()?.as_bool()
}
