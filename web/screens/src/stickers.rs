//! The sticker book, the player's level, and the cheer when either grows.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_catalog::{Count, Sticker};
use isles_profile::{Progress, Realm};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, card, emoji, push};
use isles_ui::{El, Window, dom, el, fill, number, t};

use crate::page::{Award, Nook, Page};

const CHEER_MS: i32 = 3_400;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/stickers.css"));
    let open = move || {
        let book = move || {
            book(&page.progress.get_clone_untracked(), page.realm.get_untracked(), page.hooks.fill(Nook::StickerBook))
        };
        page.ui.windows.open_further(Window::new("⭐", t("Stickers"), book).class("sticker-book"));
    };
    page.hooks.add(Nook::MenuButtons, move || push("⭐", t("Stickers"), Tone::Plain, open));
    page.hooks.add(Nook::TitleButtons, move || {
        let level = el("span", "").text_with(move || level_name(page.progress.with(Progress::level).number));
        card("push level-button", t("Stickers"))
            .child(emoji("⭐"))
            .child(level)
            .on_click(open)
            .flag("hidden", move || !page.may_play())
    });

    let begun = Cell::new(None);
    let cheered = create_selector(move || {
        // A window would hide a cheer, so one that has not begun waits.
        let next = page.awards.with(|waiting| waiting.first().copied());
        if next == begun.get() || !page.ui.windows.covers_the_game() {
            begun.set(next);
        }
        next.filter(|_| next == begun.get())
    });
    create_effect(move || {
        if let Some(award) = cheered.get() {
            page.audio.play(if matches!(award, Award::Level(_)) { Sound::LevelUp } else { Sound::Sticker });
            dom::after(CHEER_MS, move || page.awards.update(|waiting| _ = waiting.remove(0)));
        }
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "cheers").attr("aria-live", "polite").children_with(move || cheered.get().map(cheer))
    });
}

fn level_name(level: u32) -> String {
    fill(t("Level {}"), &level.to_string())
}

fn cheer(award: Award) -> El {
    let (picture, what, name) = match award {
        Award::Sticker(sticker) => (sticker.emoji, t("New sticker!"), t(sticker.name).to_owned()),
        Award::Level(level) => ("🏅", t("Level up!"), level_name(level)),
    };
    el("div", "cheer")
        .child(el("span", "badge").child(emoji(picture)))
        .child(el("p", "").child(el("small", "").text(what)).child(el("b", "").text(&name)))
}

fn meter(have: u64, of: u64) -> El {
    el("span", "meter").decorative().attr("style", &format!("--full:{}%", have.min(of) * 100 / of))
}

/// Figures are found only on the isle. There nobody builds, and it has no owner, furniture, rides or dragon.
fn can_grow_in(realm: Realm, count: Count) -> bool {
    use Count::*;
    match count {
        NewFigures => realm == Realm::Isle,
        BlocksPlaced | BlocksPicked | BlocksPainted | Hills | Furniture | Stamps | ChairRolls | Sprouts | Sowings
        | Waterings | Harvests | AnimalsInvited | Drilled | Mown | Jewels | Diamonds | Blasts | Strokes | Laps
        | Races | RacesWon | Towers | Defenses | Bounces | Doors | Naps | Guests | CampOuts | TeaParties | FunRides
        | ArcadeRounds | ArcadeBlobs | ArcadePairs | NewToys | Notes | Songs | Channels | Classes | PerfectClasses
        | RightAnswers | Dishes | Tamings => realm == Realm::Build,
        _ => true,
    }
}

fn book(progress: &Progress, realm: Realm, buttons: Vec<El>) -> El {
    let all = Sticker::ALL.iter().filter(|sticker| progress.has(sticker) || can_grow_in(realm, sticker.count));
    let (have, want): (Vec<&Sticker>, Vec<&Sticker>) = all.partition(|sticker| progress.has(sticker));
    let level = progress.level();
    let won = have.len();
    let to_go = level.xp_needed.map_or(t("The very top!").to_owned(), |needed| {
        fill(t("{} XP to the next level"), &number(needed - level.xp_into))
    });
    let standing = el("div", "grow")
        .child(el("b", "").text(&level_name(level.number)))
        .child(level.xp_needed.map_or_else(|| meter(1, 1), |needed| meter(level.xp_into, needed)))
        .child(el("small", "").text(&to_go));
    let header = el("div", "standing")
        .child(el("span", "badge").child(emoji("🏅")))
        .child(standing)
        .child(el("b", "").child(emoji("⭐")).text(&format!(" {won} / {}", won + want.len())));
    let page_of = |sticker: &Sticker| {
        let (is_won, done) = (progress.has(sticker), progress.count(sticker.count));
        el("li", if is_won { "sticker won" } else { "sticker" })
            .child(el("span", "badge").child(emoji(sticker.emoji)))
            .child(el("b", "").text(t(sticker.name)).text(if is_won { " ✓" } else { "" }))
            .child(el("small", "").text(&fill(t(sticker.how), &number(sticker.needs))))
            .children((!is_won && sticker.needs > 1).then(|| meter(done, sticker.needs)))
    };
    el("div", "stack")
        .child(el("div", "book-top").child(header).children(buttons))
        .child(el("ul", "stickers").children(have.into_iter().chain(want).map(page_of)))
}
