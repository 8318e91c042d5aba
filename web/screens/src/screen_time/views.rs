//! The warnings before time is up, and the sleepy sheet after.

use isles_art::sound::Sound;
use isles_render::{Framing, Portrait, Pose};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, picture, push};
use isles_ui::{El, dom, el, fill, t, time_of_day, weekday};

use super::reckoning::{Cause, Outlook, Rest};
use crate::page::{Nook, Page, Screen};

const LAST_SECONDS: u32 = 60;
const EARLY_SECONDS: u32 = 5 * 60;
const EARLY_WARNING_MS: i32 = 10_000;
const BED_PIXELS: usize = 360;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Warning {
    Early,
    LastMinute,
}

/// With the seconds that are left. Off an island an allowance stands still, and only a lock is spoken of.
fn warning(outlook: Outlook, screen: Screen) -> Option<(Warning, u32)> {
    match (outlook, screen) {
        (Outlook::LocksIn(left), _) | (Outlook::SecondsLeft(left @ ..=LAST_SECONDS), Screen::Island) => {
            Some((Warning::LastMinute, left))
        }
        (Outlook::SecondsLeft(left @ ..=EARLY_SECONDS), Screen::Island) => Some((Warning::Early, left)),
        _ => None,
    }
}

pub fn install(page: &'static Page, outlook: ReadSignal<Outlook>, holds_work: ReadSignal<bool>) {
    dom::add_style(include_str!("../../style/screen_time.css"));
    let now = move || warning(outlook.get(), page.screen.get());
    let stage = create_selector(move || now().map(|(stage, _)| stage));
    create_effect(move || stage.get().into_iter().for_each(|_| untrack(|| page.audio.play(Sound::Chirp))));
    let left = move || now().map_or(0, |(_, left)| left);
    page.hooks.add(Nook::Notices, move || {
        el("div", "").attr("role", "status").children_with(move || stage.get().map(|stage| notice(stage, left)))
    });

    let rest = create_selector(move || match outlook.get() {
        Outlook::Over(rest) => Some(rest),
        _ => None,
    });
    page.hooks.add(Nook::Curtain, move || {
        el("div", "").children_with(move || rest.get().map(|rest| untrack(|| sheet(page, rest, holds_work))))
    });
}

fn notice(stage: Warning, left: impl Fn() -> u32 + Copy + 'static) -> El {
    let notice = el("p", "panel time-left");
    if stage == Warning::Early {
        let (words, node) =
            (fill(t("{} minutes left to play"), &untrack(left).div_ceil(60).to_string()), notice.node());
        dom::after(EARLY_WARNING_MS, move || node.remove());
        return el("div", "").child(notice.child(emoji("⏳")).text(&words));
    }
    let dial = el("b", "")
        .attr("role", "timer")
        .attr("aria-live", "off")
        .attr_with("style", move || Some(format!("--full:{}%", left() * 100 / LAST_SECONDS)))
        .text_with(move || left().to_string());
    notice.child(dial).text(t("Nearly time for a rest")).child(emoji("🌙"))
}

fn sheet(page: &'static Page, rest: Rest, holds_work: ReadSignal<bool>) -> El {
    let look = page.session.profile().look();
    let asleep = Portrait { posture: Pose::Lie.into(), yaw: -0.5, ..Portrait::of(look, Framing::Whole) };
    let bed = el("div", "bed")
        .decorative()
        .child(picture(&isles_render::portrait_picture(&asleep, BED_PIXELS)))
        .child(emoji("🌙"))
        .child(emoji("💤"));
    let why = match rest.cause {
        Cause::Locked => t("A grown-up has tucked the islands in."),
        Cause::NotYet => t("The islands are still asleep."),
        Cause::TooLate => t("The islands have gone to sleep for today."),
        Cause::UsedUp => t("That was all of today's play time."),
    };
    let has_a_file = create_signal(false);
    let to_a_file = move || {
        page.save_to_a_file();
        has_a_file.set(true);
    };
    let unsaved = el("div", "panel unsaved")
        .flag("hidden", move || !holds_work.get())
        .child(el("span", "").text(t("This device could not save your island. Keep this page open, or save a file.")))
        .child(push("💾", t("Save to a file"), Tone::Sun, to_a_file));
    // Another player's turn loads the page afresh, and an island that is only in memory would be lost.
    let others = el("div", "others")
        .flag("hidden", move || page.status.get().role.is_some() && !has_a_file.get())
        .children(page.hooks.fill(Nook::OtherLogins));
    let words = el("div", "stack")
        .child(el("h2", "").text(t("Time for a rest")))
        .child(el("p", "").text(why))
        .child(el("p", "row until").child(emoji("☀️")).text(&until(rest)))
        .child(unsaved)
        .child(others);
    let sheet = el("section", "bedtime").attr("role", "dialog").attr("tabindex", "-1").named(t("Time for a rest"));
    sheet.focused().child(bed).child(words)
}

fn until(Rest { until, today, .. }: Rest) -> String {
    let Some(until) = until else { return t("You can play again when a grown-up says so.").to_owned() };
    let (day, time) = (weekday(until.0), time_of_day(until.0));
    match (until.date().0 - today.0, until.second_of_day()) {
        (0, _) => fill(t("See you at {}!"), &time),
        (1, 0) => t("See you tomorrow!").to_owned(),
        (1, _) => fill(t("See you tomorrow at {}!"), &time),
        (_, 0) => fill(t("See you on {}!"), &day),
        (_, _) => fill(&fill(t("See you on {} at {}!"), &day), &time),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_on_an_island_is_warned_at_five_minutes_and_at_one() {
        let stage = |left| warning(Outlook::SecondsLeft(left), Screen::Island).map(|(stage, _)| stage);
        let (early, last) = (Some(Warning::Early), Some(Warning::LastMinute));
        assert_eq!([301, 300, 61, 60, 1].map(stage), [None, early, early, last, last]);
    }

    #[test]
    fn on_the_title_only_a_lock_counts_down() {
        let seen = [Outlook::SecondsLeft(30), Outlook::LocksIn(30)].map(|outlook| warning(outlook, Screen::Title));
        assert_eq!(seen, [None, Some((Warning::LastMinute, 30))]);
    }
}
