//! Sitting down, lying down, and rolling about on a desk chair.

use std::cell::Cell;

use isles_catalog::Count;
use isles_features::chairs;
use isles_features::desk_chairs::Push;
use isles_island::bodies::Yaw;
use isles_island::seats;
use isles_play::Event;
use isles_profile::Tally;
use isles_ui::signals::*;
use isles_ui::{Face, Icon, t};

use crate::page::Page;

const CHAIR: Icon =
    Icon(r#"<path stroke-width="2.8" d="M7 3v18M17.5 14v7"/><path class="solid" d="M7 12.5h10.5V14H7z"/>"#);
const BED: Icon = Icon(
    r#"<path stroke-width="2.6" d="M2.5 6v14M21.5 15v5"/><path class="solid" d="M3 15h18.5v2H3zM11.5 10H18l3 3h-9.5z"/>
    <circle class="solid" cx="7" cy="11" r="1.3"/>"#,
);

pub fn install(page: &'static Page) {
    page.hooks.action(chairs::SIT, Face { icon: CHAIR, name: t("Sit down") });
    page.hooks.action(chairs::LIE_DOWN, Face { icon: BED, name: t("Lie down") });
    page.on_event(move |event| match event {
        Event::Earned(Tally::Did(Count::TeaParties), _) => page.ui.toasts.say("🫖", t("It's a tea party!")),
        Event::Earned(Tally::Did(Count::CampOuts), _) => page.ui.toasts.say("⛺", t("You are camping out!")),
        _ => {}
    });
    steer_desk_chairs(page);
}

fn steer_desk_chairs(page: &'static Page) {
    let wanted = &*Box::leak(Box::new(Cell::new(None)));
    page.hooks.steer(move |_, intent| {
        wanted.set((intent.heading.length() > 0.3).then(|| Yaw::of(intent.heading.x.atan2(intent.heading.y))));
    });
    let is_on_wheels = page.select(seats::is_steered);
    let sent = Cell::new(None);
    create_effect(move || {
        page.ticked.track();
        let push = wanted.get().filter(|_| is_on_wheels.get_untracked());
        if sent.replace(push) != push {
            untrack(|| page.send(&Push(push)));
        }
    });
}
