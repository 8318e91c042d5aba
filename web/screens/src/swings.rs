//! Bopping with a fist or a toy weapon, and changing weapons.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_catalog::{Gear, Line, Weapon};
use isles_features::swings::{self, Swing, Swings};
use isles_island::seats;
use isles_render::Burst;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{Button, Icon, Key, Pad, Place, State, dom, t};
use isles_wire::Millis;

use crate::page::Page;

const FIST: Icon = Icon(
    r##"<path class="solid" d="M5 8.5C5 6 7 5.5 8.5 6.5 9 4.5 11.5 4.5 12.2 6c.8-1.5 3.3-1.3 3.6.6 1.5-.8 3.7 0 3.7 2.4v5c0 3.5-2.5 5.5-6 5.5h-3C7 19.5 5 17.5 5 14z"/>
    <path stroke="#3d2e4f" stroke-width="1.2" d="M8.6 7v4M12.2 6.5V11M15.8 7v4M5 12.5h6.5c1.5 0 1.5 2.8-.5 2.8H9"/>"##,
);
const SWORDS: Icon = Icon(
    r#"<path stroke-width="3.2" d="M4 4l12 12M20 4L8 16"/><path d="M13.5 19l5.5-5.5M10.5 19L5 13.5M17 17l3.5 3.5M7 17l-3.5 3.5"/>"#,
);

pub fn install(page: &'static Page) {
    let weapon = create_selector(move || page.look().outfit.worn(Line::Weapons));
    let on_the_island = page.select(swings::weapon_of);
    let has_monsters = page.has_monsters();
    let (ready_at, is_wanted) = &*Box::leak(Box::new((Cell::new(Millis(0)), Cell::new(false))));
    // The island hears of a change of weapon a moment later, and would swing the one before.
    let swing_if_wanted = move || {
        if on_the_island.get() == weapon.get() && is_wanted.take() && browser::now() >= ready_at.get() {
            ready_at.set(browser::now() + Millis(Weapon::SWING_MS));
            page.send(&Swing);
        }
    };
    create_effect(on(page.ticked, swing_if_wanted));
    let bop = move || {
        is_wanted.set(true);
        swing_if_wanted();
    };
    page.ui.hud.add(Button::keys_only(t("Bop"), &[Key::At("KeyX")]).pad(Pad::Right).on_tap(bop));
    let button = Button::new(Place::ByRightThumb, FIST, t("Bop"));
    page.ui.hud.add(button.state(move || State::shown_if(weapon.get().is_some() || has_monsters.get())).on_tap(bop));
    let next_weapon = move || {
        // After the last comes a bare fist.
        let usable = page.progress.with(|progress| progress.usable_weapons());
        match (usable.iter().find(|&&next| Some(next) > weapon.get()), weapon.get()) {
            (Some(&next), _) => page.wear(|outfit| outfit.with(next)),
            (None, Some(last)) => page.wear(|outfit| outfit.without(last)),
            (None, None) => page.ui.toasts.say("🛍️", t("The shop in your basket sells toy weapons.")),
        }
    };
    page.ui.hud.add(Button::keys_only(t("Next weapon"), &[Key::At("KeyN")]).on_tap(next_weapon));
    let has_one = create_selector(move || page.progress.with(|progress| !progress.usable_weapons().is_empty()));
    let button = Button::new(Place::ByRightThumbIfRoom, SWORDS, t("Next weapon")).touch_only();
    page.ui.hud.add(button.state(move || State::shown_if(has_one.get())).on_tap(next_weapon));
    page.on_new(page.select(|island, _| island.rows::<Swings>().to_vec()), move |&(slot, _)| {
        // A rider holds on, and their steed does the rest.
        if page.session.with_island(|island, _, _| seats::steed_of(island, slot)).flatten().is_some() {
            return;
        }
        let mut swings = page.view.swings.borrow_mut();
        swings.retain(|&(other, _)| other != slot);
        swings.push((slot, browser::now()));
        drop(swings);
        page.people()
            .iter()
            .filter(|it| it.slot == slot)
            .for_each(|it| page.sound_from(it.seen.feet, Sound::Swish, 1.0));
        let weapon = page.session.with_island(|island, _, _| swings::weapon_of(island, slot)).flatten();
        if weapon == Some(Gear::BombRod) {
            dom::after(swings::lands_after(weapon).0 as i32, move || pop_a_bomb(page, slot));
        }
    });
}

fn pop_a_bomb(page: &Page, thrower: isles_island::Slot) {
    if let Some(at) = page.session.with_island(|island, _, _| swings::pop_of(island, thrower)).flatten() {
        page.view.burst(at, isles_catalog::Cell::AIR, Burst::Boom);
        page.sound_from(at.as_vec3(), Sound::Pop, 1.0);
    }
}
