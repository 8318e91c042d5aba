//! The player's HP, and what is seen and heard when anyone loses some.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_island::Slot;
use isles_island::health::{Harm, Health, Hurt, MyLevel};
use isles_render::Burst;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{dom, el, t};
use isles_wire::Millis;

use crate::page::{Nook, Page, hearts};

/// Longer than the host wants between two words of a level.
const BETWEEN_LEVELS: Millis = Millis(1_100);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/health.css"));
    let health = page.select(|island, me| Some(Health::of(island, me)));
    let has_monsters = page.has_monsters();
    let shown = create_selector(move || {
        health.get().map(|it| (it.left(), it.most())).filter(|(left, most)| has_monsters.get() || left < most)
    });
    let last_hurt = create_signal(None::<Hurt>);
    page.hooks.add(Nook::OverIsland, move || {
        let bar = hearts::bar("", "❤️", t("HP"), shown);
        let flash = move || {
            last_hurt.get().map(|hurt| el("div", if hurt.harm == Harm::Bump { "layer ouch" } else { "layer ouch hot" }))
        };
        el("div", "").children_with(flash).child(bar)
    });

    let hurts = page.select(|island, me| {
        let hurt = |(slot, health): &(Slot, Health)| Some((*slot, *slot == me, health.last_hurt?));
        island.rows().iter().filter_map(hurt).collect()
    });
    page.on_new(hurts, move |&(slot, is_me, hurt)| {
        for person in page.people().iter().filter(|person| person.slot == slot) {
            page.view.burst(person.seen.feet.floor().as_ivec3(), isles_catalog::Cell::AIR, Burst::Dust);
            let sound = if hurt.harm == Harm::Bump { Sound::Bump } else { Sound::Fizz };
            page.sound_from(person.seen.feet, if hurt.sent_home { Sound::Whisk } else { sound }, 1.0);
        }
        if is_me {
            last_hurt.set(Some(hurt));
            match hurt {
                Hurt { sent_home: true, .. } => {
                    page.ui.toasts.say("🏠", t("Oof! You are back at the start, all better."))
                }
                Hurt { harm: Harm::Lava, .. } => page.ui.toasts.say("🔥", t("Hot, hot, hot! Lava needs a Fire Suit.")),
                _ => {}
            }
        }
    });

    let (level, quiet_until) =
        (create_selector(move || page.progress.with(|it| it.level().number)), Cell::new(Millis(0)));
    create_effect(on(page.ticked, move || {
        if health.get().is_some_and(|health| health.level() != level.get()) && browser::now() >= quiet_until.get() {
            quiet_until.set(browser::now() + BETWEEN_LEVELS);
            page.send(&MyLevel(level.get()));
        }
    }));
    create_effect(on(page.screen, move || last_hurt.set(None)));
}
