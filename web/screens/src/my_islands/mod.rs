//! My islands: the ones stored in this browser, to play, rename, delete, take to and from files, and bring back
//! from the keeper.

mod kept_days;
mod shelving;

use isles_session::{Backup, Card, CopyKey, Setback};
use isles_terrain::Size;
use isles_ui::signals::*;
use isles_ui::widgets::{self, Tone, emoji, emoji_button, file_button, nothing, picture, push, typed};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, moment, t};

use crate::page::{Naming, Nook, Page, size_label, words_for_why};
use shelving::{Listing, Shelving};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/my_islands.css"));
    let shelving = Shelving::new(page);
    page.hooks.add(Nook::WaysToPlay, move || push("🗺️", t("My islands"), Tone::Sun, move || open(shelving)));
}

fn open(shelving: Shelving) {
    shelving.refresh();
    shelving.page.ui.windows.open(Window::new("🗺️", t("My islands"), move || list(shelving)).class("my-islands"));
}

fn list(shelving: Shelving) -> El {
    let notice = |picture, text| vec![nothing(picture, text)];
    let cards = move || match shelving.listing.get_clone() {
        Listing::Coming => Vec::new(),
        Listing::Failed => notice("⚠️", t("This browser's storage is not answering. Close this and try again.")),
        Listing::Cards(cards) if cards.is_empty() => notice("🐚", t("No islands yet. Make one!")),
        Listing::Cards(cards) => cards.into_iter().map(|(key, card)| card_view(shelving, &key, &card)).collect(),
    };
    // With no `accept`: iPads grey out files of a type that they do not know.
    let open_a_file = file_button("📂", t("Open a file"), "", move |file| shelving.import(file));
    let page = shelving.page;
    let revision = create_selector(move || page.status.get().revision);
    create_effect(on(revision, move || dom::spawn(shelving.relist())));
    let setback = move || {
        revision.track();
        if page.session.is_orphaned() {
            return Some(
                el("p", "note")
                    .text(t("The keeper does not know your login, so nothing is backed up. Tap 🔑 to make a new one.")),
            );
        }
        let Some(Setback::Keeper(why)) = page.session.setback() else { return None };
        let (picture, words) = words_for_why(why);
        Some(el("p", "note").child(emoji(picture)).text(" ").text(words))
    };
    let deleted = push("🕰️", t("Deleted islands"), Tone::Plain, move || kept_days::open(shelving, None));
    let more = el("div", "row centred").child(open_a_file).child(deleted.flag("hidden", move || !has_a_keeper(page)));
    el("div", "stack").child(el("div", "island-cards").children_with(cards)).children_with(setback).child(more)
}

fn has_a_keeper(page: &Page) -> bool {
    page.session.account().is_some() || page.standing.with(Option::is_some)
}

/// "Backed up" is said only of what the keeper has committed.
fn details(page: &Page, card: &Card) -> [El; 2] {
    page.status.track();
    let size = Size::from_side(card.side).map_or("", |size| size_label(size).1);
    let saved = format!("{size} · {}", moment(card.saved_at_ms));
    let lines = match page.session.backup_of(card) {
        _ if card.unseen => [saved, format!("🎁 {}", t("Friends played on while you were away"))],
        Backup::Whole(at) => [size.to_owned(), format!("✅ {}", fill(t("Backed up {}"), &moment(at)))],
        Backup::Earlier(at) => [saved, format!("⏳ {}", fill(t("Changed since its backup of {}"), &moment(at)))],
        Backup::None if has_a_keeper(page) => [saved, format!("⏳ {}", t("Only on this device so far"))],
        Backup::None => [saved, String::new()],
    };
    lines.map(|line| el("small", "").text(&line))
}

fn card_view(shelving: Shelving, key: &CopyKey, card: &Card) -> El {
    let name = if card.name.is_empty() { t("Mystery island") } else { &card.name };
    let act = |act: fn(Shelving, CopyKey, String)| {
        let (key, name) = (key.clone(), name.to_owned());
        move || act(shelving, key.clone(), name.clone())
    };
    let (page, shown) = (shelving.page, Card { picture: String::new(), ..card.clone() });
    let picked = (key.clone(), shown.clone());
    let days = card.island.map(|island| {
        emoji_button("🕰️", t("Earlier days"), move || kept_days::open(shelving, Some(island)))
            .flag("hidden", move || !has_a_keeper(page))
    });
    let play = widgets::card("island-play", &fill(t("Play {}"), name))
        .child(picture(&card.picture))
        .child(el("span", "grow").child(typed("", name)).children_with(move || details(page, &shown)))
        .child(el("span", "play-arrow"))
        .on_click(move || shelving.play(picked.0.clone(), picked.1.clone()));
    let more = el("div", "row")
        .child(emoji_button("✏️", t("Rename"), act(ask_for_a_name)))
        .children(days)
        .child(emoji_button("💾", t("Save to a file"), act(Shelving::export)))
        .child(emoji_button("🗑️", t("Delete"), act(ask_before_deleting)));
    el("div", "island-card").attr("role", "group").named(name).child(play).child(more)
}

fn ask_for_a_name(shelving: Shelving, key: CopyKey, name: String) {
    let rename = move |typed| {
        shelving.rename(key.clone(), typed);
        open(shelving);
    };
    shelving.page.ui.windows.open_further(Naming::island().window(name, rename));
}

fn ask_before_deleting(shelving: Shelving, key: CopyKey, name: String) {
    let answers = vec![
        Answer::new("💚", t("Keep it"), Tone::Go, || {}),
        Answer::new("🗑️", t("Delete it"), Tone::Stop, move || shelving.delete(key.clone())),
    ];
    let question = match shelving.page.session.account() {
        Some(_) => t("Delete {}? It goes from your other devices too."),
        None => t("Delete {}? It may be gone for ever."),
    };
    let text = fill(question, &name);
    shelving.page.ui.windows.ask(Prompt { emoji: "🗑️", text, answers });
}
