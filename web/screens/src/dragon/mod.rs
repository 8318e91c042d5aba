//! Dragons: their temper and noises, the wild one's hearts, and those of the one that the player rides.

mod hearts;

use std::cell::Cell;

use glam::Vec3;
use isles_art::Temper;
use isles_art::sound::Sound;
use isles_catalog::Act;
use isles_features::dragon::{self, Breath, Mood, Weariness};
use isles_island::creatures::CreatureId;
use isles_island::{Island, seats};
use isles_render::Burst;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{dom, t};
use isles_wire::Millis;

use crate::page::{Page, Sighted, Whose};

const REELS_S: f32 = 0.5;
const REJOICES_S: f32 = 4.0;
const BETWEEN_SNORES: Millis = Millis(3_900);
/// In cells. A player is told only of what happens this near.
const NEARBY: f32 = 24.0;

pub fn install(page: &'static Page) {
    page.hooks.reason(dragon::WILD, "🐲", t("It is too grumpy! Bop it until it is tame."));
    page.hooks.reason(dragon::RESTING, "💤", t("The dragon is having a little rest."));
    page.hooks.reason(dragon::LIVES_HERE, "🌋", t("This volcano is its home."));
    page.hooks.groom(move |beasts| {
        page.session.with_island(|island, _, replica| {
            let clock = replica.clock(browser::now());
            beasts.iter_mut().for_each(|beast| show_its_temper(island, clock, beast));
        });
    });
    hearts::install(page);
    tell_of_the_fight(page);
    tell_of_the_ride(page);
    snore(page);
}

fn show_its_temper(island: &Island, clock: Millis, sighted: &mut Sighted) {
    let Whose::Island(id) = sighted.whose else { return };
    let (beast, is_wild) = (&mut sighted.critter.beast, dragon::is_wild(island, id));
    let since = |moment: Option<Millis>| moment.map_or(f32::MAX, |moment| clock.since(moment).seconds());
    let bopped_s = since(island.get::<Mood>(&id).and_then(|mood| mood.bopped));
    let struck_s = since(island.get::<Weariness>(&id).map(|weariness| weariness.struck));
    let reeling = (1.0 - bopped_s.min(struck_s) / REELS_S).max(0.0);
    beast.is_delighted |= !is_wild && bopped_s < REJOICES_S;
    beast.temper = Temper { is_wild, reeling, ..Temper::default() };
    if let Some(breath) = island.get::<Breath>(&id) {
        let ramp = |from: Millis, to: Millis, span_s: f32| (to.since(from).seconds() / span_s).min(1.0);
        // With a rider it rears only a little.
        let most = if is_wild { 1.0 } else { 0.5 };
        beast.temper.rearing = most * ramp(breath.rears, clock, 0.25) * (1.0 - ramp(breath.fires, clock, 0.12));
        beast.temper.fire = f32::from(breath.reach) * ramp(breath.fires, clock, 0.25) * ramp(clock, breath.ends, 0.1);
    }
}

fn feet_of(page: &Page, id: CreatureId) -> Option<Vec3> {
    page.find_beast(Whose::Island(id)).map(|beast| beast.critter.feet)
}

fn sound(page: &Page, id: CreatureId, sound: Sound) {
    feet_of(page, id).into_iter().for_each(|feet| page.sound_from(feet, sound, 1.0));
}

fn say_if_near(page: &'static Page, id: CreatureId, picture: &'static str, words: &'static str) {
    if feet_of(page, id).is_some_and(|feet| feet.distance(page.view.camera.get().target) <= NEARBY) {
        page.ui.toasts.say(picture, words);
    }
}

fn tell_of_the_fight(page: &'static Page) {
    let awake = page.select(|island, _| {
        island.rows::<Mood>().iter().filter(|(_, mood)| mood.is_awake).map(|&(id, _)| id).collect()
    });
    page.on_new(awake, move |&id| {
        sound(page, id, Sound::DragonRumble);
        say_if_near(page, id, "🐲", t("Bop the dragon, and dodge its fire!"));
    });
    page.on_new(page.select(|island, _| island.rows::<Mood>().to_vec()), move |&(id, mood)| {
        let Some(feet) = feet_of(page, id).filter(|_| mood.bopped.is_some()) else { return };
        page.sound_from(feet, if mood.hearts > 0 { Sound::DragonHiccup } else { Sound::TaDa }, 1.0);
        if mood.hearts == 0 {
            page.view.burst((feet + Vec3::Y * 2.0).as_ivec3(), isles_catalog::Cell::AIR, Burst::Confetti);
            say_if_near(page, id, "💚", t("The dragon is tame! Hop on."));
        }
    });
    page.on_new(page.select(|island, _| island.rows::<Breath>().to_vec()), move |&(id, breath)| {
        sound(page, id, Sound::DragonGasp);
        dom::after(breath.fires.since(breath.rears).0 as i32, move || sound(page, id, Sound::DragonFire));
    });
}

fn tell_of_the_ride(page: &'static Page) {
    let has_been_told = Cell::new(false);
    page.on_new(page.select(|island, me| Vec::from_iter(seats::steed_of(island, me))), move |_| {
        if !has_been_told.replace(true) {
            page.ui.toasts.say("🔥", t("Fly to take off, and bop to breathe fire!"));
        }
    });
    let blows = page.select(|island, _| {
        island.rows::<Weariness>().iter().map(|&(id, it)| (id, it.struck, it.is_spent())).collect()
    });
    page.on_new(blows, move |&(id, _, is_spent)| {
        sound(page, id, Sound::DragonHiccup);
        if is_spent {
            say_if_near(page, id, "💤", t("The dragon is having a little rest."));
        }
    });
}

/// It is heard before it is woken.
fn snore(page: &'static Page) {
    let due = Cell::new(Millis(0));
    create_effect(on(page.ticked, move || {
        if browser::now() >= due.get() {
            due.set(browser::now() + BETWEEN_SNORES);
            for Sighted { critter, .. } in page.beasts() {
                if critter.beast.temper.is_wild && critter.beast.act == Act::Sleep {
                    page.sound_from(critter.feet, Sound::DragonSnore, 0.8);
                }
            }
        }
    }));
}
