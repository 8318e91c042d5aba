//! Fix my island: the owner takes back a friend's work or rewinds, and everyone is told.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_features::mending::{Findings, Mend, REWINDS};
use isles_island::ledger::{Scope, Share, Step};
use isles_island::players;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, heading, push};
use isles_ui::{El, Window, dom, el, fill, number, t};

use crate::page::{Nook, Page, nothing_but};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/mending.css"));
    let is_owner = page.select(players::is_owner);
    // Off an island there is no number, and with no step it is 0.
    let latest = page.select(|island, _| {
        Some(island.rows::<Step>().last().map_or((0, String::new()), |(number, step)| (*number, words_for(step))))
    });
    let last_step = move || latest.get_clone().map(|(_, words)| words).filter(|words| !words.is_empty());
    page.hooks.add(Nook::MenuButtons, move || {
        let open = move || {
            page.send(&Mend::Look);
            let window = Window::new("🩹", t("Fix my island"), move || body(page, last_step));
            page.ui.windows.open_further(window.class("mending"));
        };
        push("🩹", t("Fix my island"), Tone::Plain, open).flag("hidden", move || !is_owner.get())
    });

    let (is_fresh, before) = (create_signal(false), Cell::new(None));
    create_effect(move || {
        let now = latest.get_clone();
        let was = before.replace(now.as_ref().map(|&(number, _)| number));
        let news = was.zip(now).filter(|(was, (number, _))| was != number);
        is_fresh.set(news.as_ref().is_some_and(|(was, (number, _))| number > was));
        let Some((was, (number, words))) = news else { return };
        untrack(|| {
            page.audio.play(Sound::TaDa);
            if number < was {
                page.ui.toasts.say("🎉", t("It is back again!"));
            } else if !is_owner.get() {
                page.ui.toasts.say("👑", &words);
            }
        });
    });
    page.hooks.add(Nook::Rounds, move || {
        el("div", "").attr("role", "status").children_with(move || {
            let is_shown = is_fresh.get() && is_owner.get() && !page.ui.windows.covers_the_game();
            let okay = || push("👍", t("OK"), Tone::Go, move || is_fresh.set(false));
            last_step().filter(|_| is_shown).map(|words| undo_card(page, "note-card panel", &words).child(okay()))
        })
    });
}

fn words_for(step: &Step) -> String {
    match step.scope {
        Scope::Visitor(_) => fill(t("What {} did is taken back."), &step.name),
        Scope::LastMinutes(minutes) => fill(t("The island went back {}."), &span(minutes)),
        Scope::Unseen => t("The island is as its owner left it.").to_owned(),
    }
}

fn span(minutes: u8) -> String {
    match minutes {
        1 => t("1 minute").to_owned(),
        60 => t("1 hour").to_owned(),
        _ => fill(t("{} minutes"), &minutes.to_string()),
    }
}

/// The window closes, so that the owner sees what happens.
fn mend(page: &'static Page, asked: Mend) {
    page.ui.windows.close();
    page.send(&asked);
}

fn undo_card(page: &'static Page, class: &str, words: &str) -> El {
    let undo = push("↩️", t("Undo that"), Tone::Sun, move || mend(page, Mend::Undo));
    el("div", class).child(emoji("✨")).child(el("p", "").text(words)).child(undo)
}

fn body(page: &'static Page, last_step: impl Fn() -> Option<String> + 'static) -> El {
    // What was found last time is out of date, and must not move from under a finger.
    let findings = page.select(|island, me| island.get::<Findings>(&me).cloned());
    let has_come = create_signal(false);
    create_effect(move || {
        page.ticked.track();
        if !has_come.get_untracked() && page.session.with_island(|_, _, replica| replica.unanswered()) == Some(0) {
            has_come.set(true);
        }
    });
    let found = move || findings.get_clone().filter(|_| has_come.get()).map(|findings| choices(page, &findings));
    el("div", "stack")
        .children_with(move || last_step().map(|words| undo_card(page, "note-card", &words)))
        .children_with(found)
}

fn choices(page: &'static Page, findings: &Findings) -> El {
    let visitor = |share: &Share| {
        let id = share.player.id;
        let button = push("🧹", t("Take back"), Tone::Sun, move || mend(page, Mend::TakeBack(id)));
        page.share_row(share).child(button.named(&fill(t("Take back what {} did"), &share.player.name)))
    };
    let rewind = |(minutes, cells): (u8, u32)| {
        let changes = if cells == 1 { t("{} change") } else { t("{} changes") };
        el("button", "push")
            .attr("data-tone", "sky")
            .flag("disabled", move || cells == 0)
            .child(el("span", "dial").decorative().attr("style", &format!("--minutes:{minutes}")))
            .child(el("span", "").text(&span(minutes)))
            .child(el("small", "").text(&fill(changes, &number(cells.into()))))
            .on_click(move || mend(page, Mend::Rewind(minutes)))
    };
    let visitors = match findings.visitors.is_empty() {
        true => el("div", "").children(nothing_but(("🌈", t("There is nothing of a friend's to take back.")))),
        false => el("ul", "people").children(findings.visitors.iter().map(visitor)),
    };
    el("div", "stack")
        .child(heading("⏪", t("Turn back the clock")))
        .child(el("div", "rewinds").children(REWINDS.into_iter().zip(findings.rewinds).map(rewind)))
        .child(heading("🧹", t("Take back what a friend did")))
        .child(visitors)
}
