//! The dial that shows the time of day and the weather, and the owner's rule for the time.

use isles_features::time_rule::SetTime;
use isles_island::sky::{self, DAWN_HOUR, DUSK_HOUR, Time};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{choice, emoji, heading};
use isles_ui::{El, dom, el, t};

use crate::page::skies::{arc, weather_label};
use crate::page::{Nook, Page};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/clock.css"));
    page.hooks.add(Nook::OverIsland, move || dial(page));
    page.hooks.add(Nook::IslandRules, move || time_rule(page));
}

fn dial(page: &'static Page) -> El {
    let half_hours = create_selector(move || {
        page.ticked.track();
        let hour = page.session.with_island(|island, _, replica| sky::hour(island, replica.clock(browser::now())));
        (hour.unwrap_or(12.0) * 2.0) as u32
    });
    let hour = move || half_hours.get() as f32 / 2.0;
    let is_night = move || !(DAWN_HOUR..DUSK_HOUR).contains(&hour());
    let turn = move || Some(format!("--turn:{}deg", ((arc(hour()) - 0.5) * 150.0) as i32));
    let weather = page.select(|island, _| weather_label(sky::weather(island), sky::climate(island)));
    let time = move || format!("{}:{}0", half_hours.get() / 2, half_hours.get() % 2 * 3);
    let name = move || [if is_night() { t("Night") } else { t("Day") }, &time(), weather.get().1].join(", ");
    let orbit = el("span", "emoji").text_with(move || if is_night() { "🌙" } else { "☀️" }.to_owned());
    el("div", "clock")
        .attr("role", "img")
        .attr_with("aria-label", move || Some(name()))
        .class_if("night", is_night)
        .child(el("div", "clock-face").attr_with("style", turn).child(orbit))
        .child(
            el("span", "emoji clock-weather")
                .flag("hidden", move || weather.get().0.is_empty())
                .text_with(move || weather.get().0.to_owned()),
        )
        .child(el("span", "clock-time").text_with(time))
}

fn time_rule(page: &'static Page) -> El {
    let rule = page.select(|island, _| island.get::<Time>(&()).copied().unwrap_or_default());
    let chosen = create_signal(rule.get());
    create_effect(move || chosen.set(rule.get()));
    let options = [
        (Time::Cycle, "🌗", t("Day and night")),
        (Time::AlwaysDay, "☀️", t("Always day")),
        (Time::AlwaysNight, "🌙", t("Always night")),
    ];
    let options = choice(t("Time"), chosen, options.map(|(time, picture, name)| (time, emoji(picture), name)).into());
    // The click reaches the group after the option has heard it.
    el("div", "stack")
        .child(heading("🕰️", t("Time")))
        .child(options.on_click(move || page.send(&SetTime(chosen.get()))))
}
