//! My islands: the ones stored in this browser, to play, rename, delete, and take to and from files.

mod shelving;

use isles_session::{Card, CopyKey};
use isles_terrain::Size;
use isles_ui::widgets::{Tone, emoji, emoji_button, file_button, picture, push, typed};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, moment, t};

use crate::page::{Naming, Nook, Page, size_label};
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
    let notice = |picture, text| vec![el("p", "note nothing").child(emoji(picture)).text(text)];
    let cards = move || match shelving.listing.get_clone() {
        Listing::Coming => Vec::new(),
        Listing::Failed => notice("⚠️", t("This browser's storage is not answering. Close this and try again.")),
        Listing::Cards(cards) if cards.is_empty() => notice("🐚", t("No islands yet. Make one!")),
        Listing::Cards(cards) => cards.into_iter().map(|(key, card)| card_view(shelving, &key, &card)).collect(),
    };
    // With no `accept`: iPads grey out files of a type that they do not know.
    let open_a_file = file_button("📂", t("Open a file"), "", move |file| shelving.import(file));
    el("div", "stack").child(el("div", "island-cards").children_with(cards)).child(open_a_file)
}

fn card_view(shelving: Shelving, key: &CopyKey, card: &Card) -> El {
    let name = if card.name.is_empty() { t("Mystery island") } else { &card.name };
    let size = Size::from_side(card.side).map_or("", |size| size_label(size).1);
    let act = |act: fn(Shelving, CopyKey, String)| {
        let (key, name) = (key.clone(), name.to_owned());
        move || act(shelving, key.clone(), name.clone())
    };
    let play = el("button", "island-play")
        .named(&fill(t("Play {}"), name))
        .child(picture(&card.picture))
        .child(
            el("span", "grow")
                .child(typed("", name))
                .child(el("small", "").text(&format!("{size} · {}", moment(card.saved_at_ms)))),
        )
        .child(el("span", "play-arrow"))
        .on_click(act(|shelving, key, _| shelving.play(key)));
    let more = el("div", "row")
        .child(emoji_button("✏️", t("Rename"), act(ask_for_a_name)))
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
    let text = fill(t("Delete {} for ever? It cannot be brought back."), &name);
    shelving.page.ui.windows.ask(Prompt { emoji: "🗑️", text, answers });
}
