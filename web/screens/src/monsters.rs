//! Monsters: the owner's switch, each player's own for bugs, and the hearts and noises of those about.

use std::cell::Cell;

use glam::Vec3;
use isles_catalog::{Antic, BlockId, Gait};
use isles_features::monsters::{self, MonstersOn};
use isles_island::foes::{Duty, Foe, FoeId, MyClock, NOTICES_AT};
use isles_render::Burst;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::switch;
use isles_ui::{El, Key, dom, el, fill, t};
use isles_wire::Millis;

use crate::page::{Nook, Page, Poke, hearts};

/// Before it bursts.
const SWELLS_MS: i32 = 340;
const BETWEEN_GRUMBLES: Millis = Millis(2_600);

pub fn install(page: &'static Page) {
    let are_on = page.select(|island, _| monsters::are_on(island));
    page.hooks.add(Nook::IslandRules, move || {
        switch("👾", t("Monsters"), move || are_on.get(), move |on| page.send(&MonstersOn(on)))
    });
    let hides_bugs = page.setting("hide-bugs", false);
    create_effect(move || page.view.hides_bugs.set(hides_bugs.get()));
    page.hooks.add(Nook::Settings, move || {
        switch("🧸", t("No spiders or mosquitos"), move || hides_bugs.get(), move |on| hides_bugs.set(on))
    });
    page.hooks.on_poke(move |poke| {
        if poke == Poke::Monster {
            page.ui
                .toasts
                .say("👊", &fill(t("Get right up close, and bop it with the fist or {}!"), &Key::At("KeyX").label()));
        }
    });

    let marked = page.select(|island, _| {
        let is_marked = |(_, foe): &&(FoeId, Foe)| foe.is_there() && foe.hearts < foe.most_hearts;
        let mark = |&(id, foe): &(FoeId, Foe)| (id, foe.hearts, foe.most_hearts, foe.duty);
        island.rows().iter().filter(is_marked).map(mark).collect::<Vec<_>>()
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer")
            .decorative()
            .children_with(move || marked.get_clone().into_iter().map(move |it| tag(page, it)))
    });
    make_a_noise(page);
    mind_those_near(page);
}

fn tag(page: &'static Page, (id, left, of, duty): (FoeId, u16, u16, Duty)) -> El {
    let top = move || {
        let (_, monster) = page.monsters().into_iter().find(|(other, _)| *other == id)?;
        Some(monster.feet + Vec3::Y * (monster.grump.kind.def().height + 0.3))
    };
    // Those of a wave are too close together for rows.
    let hearts =
        if duty == Duty::Marches { hearts::number("foe-hearts", left) } else { hearts::row("foe-hearts", left, of) };
    page.over(Box::new(top)).child(hearts)
}

fn make_a_noise(page: &'static Page) {
    let antics = page.select(|island, _| {
        let is_news = |(_, foe): &&(FoeId, Foe)| foe.antic != Antic::Roaming;
        island.rows().iter().filter(is_news).map(|(id, foe)| (*id, foe.antic, foe.since)).collect()
    });
    page.on_new(antics, move |&(id, antic, _)| {
        let Some((_, monster)) = page.monsters().into_iter().find(|(other, _)| *other == id) else { return };
        let (cell, dirt) = ((monster.feet + Vec3::Y * 0.3).floor().as_ivec3(), isles_catalog::Cell::of(BlockId::DIRT));
        page.sound_from(monster.feet, monster.grump.sound(), 1.0);
        match antic {
            Antic::WindingUp if monster.grump.kind.def().gait == Gait::Burrows => {
                page.view.burst(cell, dirt, Burst::Removed)
            }
            Antic::Bopped => page.view.burst(cell, isles_catalog::Cell::AIR, Burst::Placed),
            Antic::Popped => {
                dom::after(SWELLS_MS, move || page.view.burst(cell, isles_catalog::Cell::AIR, Burst::Confetti))
            }
            _ => {}
        }
    });
}

/// Now and then one grumbles, and the host is told how late this page sees them.
fn mind_those_near(page: &'static Page) {
    let quiet_until = Cell::new(Millis(0));
    create_effect(on(page.ticked, move || {
        if browser::now() >= quiet_until.get() {
            quiet_until.set(browser::now() + BETWEEN_GRUMBLES);
            let (mut near, here) = (page.monsters(), page.view.camera.get().target);
            near.retain(|(_, it)| it.feet.distance(here) < 1.5 * NOTICES_AT);
            if !near.is_empty() {
                page.session.send(&MyClock(page.clock()));
            }
            near.retain(|(_, it)| it.grump.antic == Antic::Roaming);
            if let Some((_, one)) = near.get(browser::roll() as usize % near.len().max(1)) {
                page.sound_from(one.feet, one.grump.sound(), 0.6);
            }
        }
    }));
}
