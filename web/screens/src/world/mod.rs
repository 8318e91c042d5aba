//! Being in a world: its pieces, what they say, the bag, and the signs for a Test Run, a gate and a new version.

mod bag;
mod markers;
mod notes;

use isles_art::sound::Sound;
use isles_features::worlds::{self, Passage, Reload};
use isles_session::errands::portal::AboutWorld;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Face, Icon, dom, el, t};
use isles_wire::{manners, text};
use isles_worlds::limits::TEXT_CHARS;

use crate::page::{Nook, Page, Playing, world_cards};

const PRESS: Icon =
    Icon(r#"<path class="solid" d="M7 16a5 4.5 0 0 1 10 0z"/><path d="M4 20h16M12 3v4M5.5 6l2 2.5M18.5 6l-2 2.5"/>"#);
const READ: Icon = Icon(r#"<path d="M4 4h16v11H4zM12 15v6M8 8h8M8 11h5"/>"#);
const DOOR: Icon = Icon(r#"<path d="M6 21V3h12v18zM12 13v2.5"/><circle class="solid" cx="12" cy="11" r="1.2"/>"#);
const LAMP: Icon = Icon(r#"<path d="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"/>"#);
const GATE: Icon = Icon(r#"<path d="M4 21V11a8 8 0 0 1 16 0v10M8.5 14h7M13 11l3 3-3 3"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/world.css"));
    let actions = [
        (worlds::PRESS, PRESS, t("Press the button")),
        (worlds::READ, READ, t("Read the sign")),
        (worlds::TRY_DOOR, DOOR, t("Try the door")),
        (worlds::SWITCH, LAMP, t("Try the lamp")),
        (worlds::CROSS, GATE, t("Go through the gate")),
    ];
    actions.into_iter().for_each(|(action, icon, name)| page.hooks.action(action, Face { icon, name }));
    let reasons = [
        (worlds::NO_BUILDING, "🌍", t("This world is for playing. Only its author can change it.")),
        (worlds::NO_FLYING, "👣", t("There is no flying in this world.")),
        (worlds::STAYS_A_GUEST, "🔑", t("Log in to use your own name in a world.")),
        (worlds::CAME_IN_ELSEWHERE, "📱", t("You are playing this world somewhere else now.")),
        (worlds::SCENE_DAMAGED, "🔧", t("This world cannot be opened. Ask its author to publish it again.")),
    ];
    reasons.into_iter().for_each(|(why, picture, words)| page.hooks.reason(why, picture, words));
    page.hooks.tappable(|island, _, hit| worlds::action(island.grid().get(hit.cell)).is_some());
    bag::install(page);
    markers::install(page);
    notes::install(page);

    let passage = page.select(|island, me| island.get::<Passage>(&me).copied());
    create_effect(on(passage, move || {
        // In a task of its own, since leaving changes what the caller is reading.
        dom::spawn(async move {
            if let Some(Passage { to, is_open: true }) = passage.get_untracked() {
                page.audio.play(Sound::Whisk);
                page.cross_to(to);
            }
        });
    }));
    page.hooks.add(Nook::Inviting, move || el("div", "").children_with(move || link_to_here(page)));
    let is_outdated = page.select(|island, _| worlds::setting(island).is_some_and(|it| it.is_outdated));
    page.hooks.add(Nook::Rounds, move || el("div", "").children_with(move || signs(page, passage, is_outdated)));
}

fn signs(page: &'static Page, passage: ReadSignal<Option<Passage>>, is_outdated: ReadSignal<bool>) -> Vec<El> {
    let sign = |picture, words| {
        el("div", "panel round-sign world-sign")
            .attr("role", "status")
            .child(el("span", "").child(emoji(picture)).text(words))
    };
    let mut signs = Vec::new();
    if page.worlds.playing.get() == Some(Playing::TestRun) {
        signs.push(sign("🧪", t("Test Run: just you")).child(push(
            "✏️",
            t("Back to editing"),
            Tone::Sun,
            move || page.leave(),
        )));
    }
    if is_outdated.get() {
        let reload = push("🔄", t("Reload"), Tone::Go, move || page.send(&Reload));
        signs.push(sign("✨", t("New version published ·")).child(reload));
    }
    signs.extend(passage.get().map(|_| sign("🌀", t("The gate is opening…"))));
    signs
}

/// For one who may hand out a link.
fn link_to_here(page: &'static Page) -> Option<El> {
    let (Playing::World(world), entry) = page.worlds.playing.get().zip(page.worlds.entry.get_clone())? else {
        return None;
    };
    let about = page.follow(&AboutWorld { world });
    Some(el("div", "").children_with(move || {
        let about = about.get_clone()?.ok().filter(|it| it.is_public || it.key.is_some())?;
        let query = world_cards::link_query(world, about.key, entry.is_multiplayer.then_some(entry.instance));
        Some(world_cards::link_box(page, &query))
    }))
}

/// An author's words, as others are shown them.
fn polite(written: &str) -> String {
    text::tidy_line(written, TEXT_CHARS).map(|line| manners::mask(&line)).unwrap_or_default()
}
