//! Sitting dizzy, and helping a friend up.

use glam::Vec3;
use isles_art::camps::dizzy_pieces;
use isles_art::sound::Sound;
use isles_island::Slot;
use isles_island::bodies::Body;
use isles_island::dizziness::{self, Dizzy, HelpUp};
use isles_island::health::Health;
use isles_island::players::Player;
use isles_render::{Burst, Ornament, Pose, figure_height};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{Face, Icon, dom, el, t};

use crate::page::rounds::sign;
use crate::page::{Nook, Page, SITS_ON_THE_GROUND};

const HELP: Icon = Icon(
    r#"<path class="solid" d="M12 12.5S6.5 9.2 6.5 5.8C6.5 3 10.3 2 12 4.8 13.7 2 17.5 3 17.5 5.8 17.5 9.2 12 12.5 12 12.5z"/><path stroke-width="2.5" d="M3 13l4 6h10l4-6"/>"#,
);

pub fn install(page: &'static Page) {
    dom::add_style(".over-head > .push { bottom: 34px; min-height: 44px; white-space: nowrap; pointer-events: auto; }");
    page.hooks.action(dizziness::HELP_UP, Face { icon: HELP, name: t("Help up") });
    page.hooks.reason(dizziness::TOO_DIZZY, "💫", t("You are too dizzy just now."));
    page.hooks.reason(dizziness::OUT_OF_REACH, "🤝", t("Go right up to your friend to help them up."));
    page.hooks.adorn(|island, clock| {
        let stars = |(slot, _): &(Slot, Dizzy)| {
            let height = figure_height(island.get::<Player>(slot)?.look, Pose::Sit) + SITS_ON_THE_GROUND;
            let head = island.get::<Body>(slot)?.feet.position() + Vec3::Y * height;
            Some(Ornament::solid(head, 1.0, dizzy_pieces(0.45, clock.seconds())))
        };
        island.rows().iter().filter_map(stars).collect()
    });

    let friends = page.select(|island, me| {
        let dizzy = island.rows::<Dizzy>().iter().map(|&(slot, _)| slot);
        dizzy.filter(|_| !dizziness::is_dizzy(island, me)).collect::<Vec<_>>()
    });
    page.hooks.add(Nook::OverIsland, move || {
        let button = move |slot| {
            page.over_head(slot, "").child(push("🤝", t("Help me up!"), Tone::Go, move || page.send(&HelpUp(slot))))
        };
        el("div", "layer").children_with(move || friends.get_clone().into_iter().map(button))
    });

    let mine = page.select(|island, me| island.get::<Dizzy>(&me).copied());
    page.hooks.add(Nook::Rounds, move || {
        let waiting = move |Dizzy { until }| {
            let left = move || until.since(page.clock()).0.div_ceil(1_000).max(1).to_string();
            let words = el("span", "").text(t("Dizzy! A friend can help you up."));
            sign("task").child(emoji("💫")).child(words).child(el("b", "prize").text_with(left))
        };
        el("div", "").children_with(move || mine.get().map(waiting))
    });

    let steady = page.select(|island, _| {
        let slots = island.rows::<Health>().iter().map(|&(slot, _)| slot);
        slots.map(|slot| (slot, dizziness::is_dizzy(island, slot))).collect::<Vec<_>>()
    });
    let were_dizzy = create_signal(Vec::new());
    page.on_new(steady, move |&(slot, is_dizzy)| {
        let was_dizzy = were_dizzy.with(|all| all.contains(&slot));
        were_dizzy.update(|all| if is_dizzy { all.push(slot) } else { all.retain(|&other| other != slot) });
        for person in page.people().iter().filter(|person| person.slot == slot && (is_dizzy || was_dizzy)) {
            page.sound_from(person.seen.feet, if is_dizzy { Sound::Tweet } else { Sound::Cheer }, 1.0);
            page.view.burst(person.seen.feet.floor().as_ivec3(), isles_catalog::Cell::AIR, Burst::Placed);
        }
    });
}
